"""Estimates of the verbs that change a turn, and of effects that last."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.sanguosha import moments
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.frame import Memory
from simcore.sanguosha.effects.node import Step
from simcore.sanguosha.effects.steps.turns import DrawFewer, Skip
from simcore.sanguosha.effects.written import Written
from simcore.sanguosha.game import CARDS_A_TURN
from simcore.sanguosha.kinds import ANY_KIND, LIGHTNING, bit
from simcore.sanguosha.rules.plays import card_plays
from simcore.sanguosha.rules.standing import hand_limit
from strategies.sanguosha.card_play import RALLYING, prospect
from strategies.sanguosha.estimates.drawing import draw_value
from strategies.sanguosha.estimates.states import turn_worth
from strategies.sanguosha.estimates.typical import UNKNOWN_HAND
from strategies.sanguosha.estimates.walk import NO_VALUE, Estimate, Look, block_worth
from strategies.sanguosha.stakes import lightning_harm, pending_harm, play_phase_worth
from strategies.sanguosha.traits import advice_on
from strategies.sanguosha.weights import share

_STEPS_A_TRIAL: Final = 500
_MANY_STEPS: Final = 2 * _STEPS_A_TRIAL  # so that some are left for the rest of the text


def _play_phase_worth(look: Look, who: Character) -> i64:
    game = look.game
    if who is not look.me or game.next_phase <= moments.DRAW_PHASE:
        return play_phase_worth(look.w, game, who)
    excess = who.hand_size() + look.hand_change - hand_limit(game, who)
    return share(prospect(look.w, game, who, ANY_KIND), 70) + 40 * max(excess, 0) + 40


@final
class Skips(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        game = look.game
        phase = cast(Skip, step).phase(look.frame)
        if game.current is who and game.is_skipped(phase):
            return 0
        gain: i64 = 0
        if phase == moments.JUDGE_PHASE:
            for play in who.delayed:  # they wait for the next turn
                if play.kind == LIGHTNING:
                    gain += lightning_harm(look.w, game, look.me, who) // 3
                else:
                    gain += pending_harm(look.w, game, look.me, who, play) * 2 // 3
        elif phase == moments.DRAW_PHASE:
            return -draw_value(look, who, CARDS_A_TURN)
        elif phase == moments.PLAY_PHASE:
            gain = -_play_phase_worth(look, who)
        elif phase == moments.DISCARD_PHASE:
            gain = 60 * min(max(who.hand_size() + look.hand_change - hand_limit(game, who), 0), 9)
        else:
            gain = -5
        return look.signed(who, gain)


@final
class EndsPhase(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        if not step.can(look.frame, who):
            return 0
        return look.signed(who, -12 * min(who.hand_size(), 12))


@final
class EndsTurn(Estimate):
    """Its player loses the draw and the play that are left, and is spared the discard."""

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        game = look.game
        player = game.current
        if player is None or not step.can(look.frame, who):
            return 0
        gain: i64 = 0
        if game.next_phase <= moments.PLAY_PHASE:
            gain -= play_phase_worth(look.w, game, player)
        elif game.phase == moments.PLAY_PHASE:
            gain -= 12 * min(player.hand_size(), 12)
        if game.next_phase <= moments.DISCARD_PHASE:
            gain += 60 * min(max(player.hand_size() - hand_limit(game, player), 0), 9)
        undrawn: i64 = CARDS_A_TURN if game.next_phase <= moments.DRAW_PHASE else 0
        return look.signed(player, gain) - draw_value(look, player, undrawn)


@final
class ExtraTurns(Estimate):
    """And extra phases."""

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        if step.op == "extra_turn":
            return look.signed(who, turn_worth(look, who))
        return draw_value(look, who, 2) if step.word == "draw" else look.signed(who, 90)


@final
class DrawsMore(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        look.frame.handled_count = look.amount(step)
        return draw_value(look, who, step.amount.count(look.frame))

    def onward(self, look: Look, step: Step) -> i64:
        """What follows comes after the draw, and may ask about the hand."""
        worth = self.by_itself(look, step)
        who = look.game.current
        if step.next is None or who is None:
            return worth + block_worth(look, step.next)
        hand = who.hand
        who.set_hand(hand + UNKNOWN_HAND[: look.game.cards_to_draw + look.amount(step)])
        worth += block_worth(look, step.next)
        who.set_hand(hand)
        return worth


@final
class GivesUpDraw(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        return -draw_value(look, who, look.game.cards_to_draw)


@final
class DrawsFewer(Estimate):
    def onward(self, look: Look, step: Step) -> i64:
        fewer = cast(DrawFewer, step)
        best: i64 = NO_VALUE
        for count in range(fewer.least(look.frame), fewer.greatest(look.frame) + 1):
            value = self._with(look, step, count)
            if look.prefers(look.frame.owner, value, best):
                best = value
        return i64(0) if best == NO_VALUE else best

    def _with(self, look: Look, step: Step, count: i64) -> i64:
        look.frame.handled_count = count
        undrawn = self.believed(look, -draw_value(look, look.frame.owner, count))
        return undrawn + block_worth(look, step.next)

    def pick_option(self, look: Look, step: Step, about: Character, words: list[str]) -> i64:
        values = [self._with(look, step, int(word)) for word in words]
        return values.index(max(values))


def _percent_of_a_round(span: i64) -> i64:
    if span == moments.GAME_SPAN:
        return 250
    return 100 if span >= moments.ROUND_SPAN else 50


def _is_for_turn_end(ability: Written) -> bool:
    return ability.hears | ability.overhears == moments.TURN_END


def _kinds_concerned(abilities: list[Written]) -> i64:
    """The kinds of card whose worth these may change."""
    kinds: i64 = 0
    for ability in abilities:
        if not ability.plan.triggers:
            return ANY_KIND
        for trigger in ability.plan.triggers:
            kinds |= trigger.kind.kinds
    return kinds


@final
class Lasts(Estimate):
    """An effect on the bot's own play phase is tried on; any other goes by its rating."""

    def stage(self, step: Step) -> i64:
        return RALLYING

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        frame = look.frame
        game = look.game
        me = look.me
        is_before_play = game.current is me and game.phase <= moments.PLAY_PHASE
        is_before_play = is_before_play and not game.is_skipped(moments.PLAY_PHASE)
        tried: list[Written] = []
        total: i64 = 0
        for ability in step.abilities:
            advice = advice_on(ability)
            borrower = ability.plan.borrower
            seats = ability.holders(frame) if borrower is None else borrower.seats(frame)
            for holder in frame.each_of(seats):
                rated = share(advice.a_round, _percent_of_a_round(step.number))
                if step.number == moments.UNTIL_FIRED or step.number == moments.CARD_SPAN:
                    rated = advice.a_use
                if step.number == moments.TURN_SPAN and _is_for_turn_end(ability):
                    later = look.branch(
                        ability.begun(Memory(frame, holder)).new_frame(game, holder)
                    )
                    total += block_worth(later, ability.plan.body)
                    continue
                if holder is me and is_before_play and advice.shapes_plays:
                    tried.append(ability)
                    if step.number > moments.TURN_SPAN:
                        rated //= 2
                    else:  # for the cards that it has yet to draw
                        rated = rated // 8 if game.phase < moments.PLAY_PHASE else i64(0)
                elif advice.shapes_plays and step.number <= moments.TURN_SPAN:
                    rated = rated if holder is game.current else i64(0)
                total += look.signed(holder, rated)
        return total + (self._tried_on(look, step, tried) if tried else i64(0))

    def _tried_on(self, look: Look, step: Step, abilities: list[Written]) -> i64:
        me = look.me
        game = look.game
        trials = look.trials or {}
        look.trials = trials
        # Within another such trial, or after many: it goes by the latest one of this step.
        if look.steps_left < (_MANY_STEPS if step in trials else _STEPS_A_TRIAL):
            return trials.get(step, 0)
        look.steps_left -= _STEPS_A_TRIAL
        kinds = _kinds_concerned(abilities)
        if kinds != ANY_KIND and not any(kinds & bit(play.kind) for play in card_plays(game, me)):
            trials[step] = 0
            return 0
        without = prospect(look.w, game, me, kinds)
        lasting = me.lasting
        summary = me.summary
        overheard = game.overheard
        overruled = game.overruled
        memory = Memory(look.frame, me if abilities[0].converts_to else look.frame.owner)
        me.set_lasting([*lasting, *[ability.begun(memory) for ability in abilities]])
        game.listen_to(me)
        gain = prospect(look.w, game, me, kinds) - without
        me.set_lasting(lasting)
        me.summary = summary
        game.overheard = overheard
        game.overruled = overruled
        trials[step] = gain
        return gain
