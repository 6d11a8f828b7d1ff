"""The advice on an ability that is written as text. All of it comes from the tree."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.sanguosha import moments
from simcore.sanguosha.ability import Ability
from simcore.sanguosha.cards import Card, Play, holds
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.amounts import Tally
from simcore.sanguosha.effects.frame import Frame
from simcore.sanguosha.effects.node import ON_HANDS, Step
from simcore.sanguosha.effects.steps.choosing import Choose
from simcore.sanguosha.effects.steps.meddling import ChangeDamage
from simcore.sanguosha.effects.triggers import Trigger
from simcore.sanguosha.effects.written import Aimed, Usage, When, Written
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Aim, Damage, Event, Use
from simcore.sanguosha.kinds import SLASH, Kind, bit
from simcore.sanguosha.rules.health import damage_event
from simcore.sanguosha.rules.plays import card_event
from simcore.sanguosha.rules.standing import hand_limit
from simcore.sanguosha.rules.targets import can_target, can_use_unaimed
from strategies.sanguosha import traits
from strategies.sanguosha.advice.base import Advice
from strategies.sanguosha.attacks import Best
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.estimates import habits, own_card, rating, slashes, typical
from strategies.sanguosha.estimates.flow import best_choice, candidates, is_likely
from strategies.sanguosha.estimates.index import list_estimates
from strategies.sanguosha.estimates.shapes import note_card_target, shape_of
from strategies.sanguosha.estimates.walk import NO_VALUE, Look, block_worth, estimate_of, reserve
from strategies.sanguosha.stakes import danger_to, gain_value
from strategies.sanguosha.weights import Weights, share
from strategies.sanguosha.worth import cheapest_to_convert, overflow

list_estimates()

_MOST_MOVES: Final = 60  # in a phase, after which no skill is worth another
_KEPT_FOR_A_USE: Final = 80  # percent: a card in hand is worth less than what it will do
_PLENTY: Final = 30  # cards left to draw
_UNKNOWN: Final = -(10**9)


def advice_from_text(ability: Written) -> Advice:
    advice = ability.plan.opinion
    if not isinstance(advice, TextAdvice):
        advice = ability.plan.opinion = TextAdvice(ability)
    return advice


@final
class Blindfold:
    """Puts ordinary cards in the hands that `me` cannot see, for a text that asks about them."""

    def __init__(self, game: Game, me: Character, peeked: i64) -> None:
        self.covered = [each for each in game.living if not me.sees(each) and not peeked & each.bit]
        self.hands = [each.hand for each in self.covered]
        for each in self.covered:
            hand = each.shown.copy()
            for place in range(each.hand_size() - len(hand)):
                hand.append(typical.UNKNOWN_HAND[place % len(typical.UNKNOWN_HAND)])
            each.set_hand(hand)

    def lift(self) -> None:
        for place in range(i64(len(self.covered))):
            self.covered[place].set_hand(self.hands[place])


@final
class TextAdvice(Advice):
    def __init__(self, ability: Written) -> None:
        super().__init__()
        self.ability = ability
        self.reads_hands = ability.plan.depends & ON_HANDS != 0
        self.lasts = any(node.op == "lasting" for node in ability.plan.descendants())
        self.reads_others_hands = habits.reads_others_hands(ability)
        self.to_holder: i64 = _UNKNOWN
        self.paybacks = [_UNKNOWN] * 10
        self.use_triggers = habits.use_triggers(ability)
        self.abstention: Tally | None = habits.abstention(ability)
        self.cards_needed = habits.hand_cards_needed(ability)
        self.by_wounds = rating.by_wounds(ability) if habits.grows_with_wounds(ability) else []
        self.toll_step = slashes.toll_of(ability)
        if isinstance(ability, Usage) and ability.choice is not None:
            note_card_target(ability.choice)
        habits.describe(self, ability)
        self.has_use_bonus = (
            len(self.use_triggers) > 0
            or self.abstention is not None
            or self.cards_needed > 0
            or self.flags & traits.LIKES_EMPTY_HAND != 0
        )

    def blindfold(self, game: Game, me: Character, frame: Frame) -> Blindfold | None:
        if self.reads_others_hands or (self.reads_hands and not me.sees(frame.owner)):
            return Blindfold(game, me, frame.peeked)
        return None

    # What anyone knows about it.

    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: i64
    ) -> i64:
        """Priced once for each plight of the source: its HP, and the cards that it can spare."""
        if self.by_wounds:
            return self._growth(owner, amount)
        plight: i64 = 9
        if source is not None and not source.is_objective and not is_friend(owner, source):
            spare = 2 if overflow(game, source) > 1 else 1 if source.hand_size() > 2 else 0
            plight = 3 * (max(min(source.hp, 3), 1) - 1) + spare
        worth: i64 = self.paybacks[plight]
        if worth == _UNKNOWN:
            worth = self.paybacks[plight] = self._payback_in(plight)
        if not self.ability.hears & moments.TAKEN:
            # Always less than the HP: the cards may not be there, and dodging is surer.
            return min(worth, w.hp) * min(owner.hand_size(), 3) // 8
        if owner.is_objective and source is not None and source.hp > 2:
            worth = share(worth, 30 + share(70, danger_to(game, source)))
        return worth * min(amount, 5) if self.ability.plan.triggers[0].is_each else worth

    def _growth(self, owner: Character, amount: i64) -> i64:
        """A part of it: the owner must live to see its turn, and may be healed first."""
        hp = min(owner.hp, len(self.by_wounds))
        gain: i64 = self.by_wounds[max(hp - amount, 1) - 1] - self.by_wounds[max(hp, 1) - 1]
        return max(min(share(gain, 60), 150), -150)

    def _payback_in(self, plight: i64) -> i64:
        ability = cast(When, self.ability)
        game = rating.table_for(ability, 0, [])
        owner = game.characters[0]
        source = game.characters[2 if plight == 9 else 1]
        if plight < 9:
            source.hp = 1 + plight // 3
            source.set_hand(typical.UNKNOWN_HAND[: [1, 3, source.hp + 3][plight % 3]])
        total: i64 = 0
        for trigger in ability.plan.triggers:
            if trigger.moment & rating.DAMAGE_SUFFERED:
                worth = rating.reaction(game, ability, trigger, owner, source)
                total += share(
                    worth, rating.percent_passing(rating.frame_at(game, ability), trigger)
                )
        if plight % 3 == 2 and total > 0 and habits.costs_source_cards(ability):
            total //= 2
        return share(min(total, 600), 80)

    def changed_damage(self, game: Game, owner: Character, ability: Ability, damage: Damage) -> i64:
        when = cast(When, ability)
        source = damage.source or owner
        moment = (ability.hears | ability.overhears) & (moments.DEALING | moments.TAKING)
        if moment & moments.DEALING:
            event = damage_event(moments.DEALING, source, damage.victim, damage)
        elif moment:
            event = damage_event(moments.TAKING, damage.victim, source, damage)
        elif damage.play is not None and (game.use is None or game.use.play is not damage.play):
            use = Use(source, damage.play, [Aim(damage.victim)])
            event = card_event(moments.USES, source, damage.play, use)
        else:
            return damage.amount
        frame = when.frame_for(game, owner, event)
        step = None if frame is None else when.plan.body
        amount = damage.amount
        while frame is not None and step is not None:
            if isinstance(step, ChangeDamage):
                amount = step.changed(frame, amount)
            if step.op == "if" and not step.test.depends & ON_HANDS:
                step = (step.body if step.test.holds(frame) else step.otherwise) or step.next
            else:
                step = step.next
        return amount

    def foreseen(
        self,
        w: Weights,
        game: Game,
        me: Character,
        owner: Character,
        ability: Ability,
        event: Event,
    ) -> i64:
        frame = cast(When, ability).frame_for(game, owner, event)
        if frame is None:
            return 0
        blindfold = self.blindfold(game, me, frame)
        worth = block_worth(Look(w, game, me, frame), self.ability.plan.body)
        if blindfold is not None:
            blindfold.lift()
        return worth

    def kindled(self, game: Game, owner: Character, ability: Ability, play: Play) -> Play:
        return slashes.kindled(game, owner, cast(When, ability), play)

    def jinks_demanded(self, game: Game, owner: Character, ability: Ability, use: Use) -> i64:
        return slashes.jinks_demanded(game, owner, cast(When, ability), use)

    def toll(self, w: Weights, game: Game, me: Character, user: Character, play: Play) -> i64:
        step = self.toll_step
        if step is None or user is not me:
            return w.burn
        return slashes.toll_paid(w, Frame(game, self.ability, me), step, play)

    def use_bonus(self, w: Weights, game: Game, owner: Character, play: Play) -> i64:
        bonus: i64 = 0
        if self.flags & traits.LIKES_EMPTY_HAND and owner.hand_size() == 1 and play.worn is None:
            bonus += 90
        for trigger in self.use_triggers:
            if trigger.kind.may_pass(play) and self._is_set_off(game, owner, trigger, play):
                bonus += self.a_use
        if owner.hand_size() == self.cards_needed and play.worn is None:
            if play.memo <= bit(self.stage):  # or else it has been weighed, and left
                bonus -= self._forgone(w, game, owner)
        tally = self.abstention
        if tally is not None and tally.kind.may_pass(play):
            if tally.value(Frame(game, self.ability, owner)) == 0:
                bonus -= self._lost_by_using(game, owner, play)
        return bonus

    def _forgone(self, w: Weights, game: Game, owner: Character) -> i64:
        """Its worth as a move, which one card less would leave unpaid."""
        if game.reckoning or game.current is not owner or game.depth > 0:
            return 0
        if not self.ability.can_activate(game, owner):
            return 0
        game.reckoning = True
        best = self.activation(w, game, owner, self.ability)
        game.reckoning = False
        return i64(0) if best.target is None else best.value

    def _is_set_off(self, game: Game, owner: Character, trigger: Trigger, play: Play) -> bool:
        if trigger.kind.is_plain and not trigger.has_test:
            return True
        frame = Frame(game, self.ability, owner)
        return trigger.kind.passes(frame, play) and trigger.test.holds(frame)

    def _lost_by_using(self, game: Game, owner: Character, play: Play) -> i64:
        """The ability is for one who has used no such card, so it is lost once for a volley."""
        volley = max(min(owner.in_hand(SLASH), owner.slash_limit), 1) if play.kind == SLASH else 1
        if not self.flags & traits.KEEPS_WHOLE_HAND:
            return self.a_use // volley
        hoard = owner.hand_size() - volley - hand_limit(game, owner)
        if hoard <= 0 or hoard > 16:  # a hoard that large starves the table
            return 0
        return 45 * min(hoard, 6) // volley

    # The play phase.

    def activation(self, w: Weights, game: Game, me: Character, ability: Ability) -> Best:
        active = cast(Aimed, ability)
        look = Look(w, game, me, active.new_frame(game, me))
        best = Best(reserve(look, self.a_use))
        if game.moves_made >= _MOST_MOVES:
            return best
        look.is_rough = not game.reckoning and best.value <= 0
        choice = active.choice
        if choice is None:
            blindfold = self.blindfold(game, me, look.frame)
            best.consider(me, block_worth(look, active.plan.body))
            if blindfold is not None:
                blindfold.lift()
            return best
        # Legality costs more to test than a price, and the best candidate is seldom illegal.
        likely = self._best_target(look, choice, best.value, False)
        if likely.target is None or active.can_aim_at(game, me, active.play, likely.target):
            return likely
        look = Look(w, game, me, active.new_frame(game, me))
        return self._best_target(look, choice, best.value, True)

    def _best_target(self, look: Look, choice: Choose, floor: i64, must_be_legal: bool) -> Best:
        best = Best(floor)
        options = candidates(look, choice, look.me, 0, must_be_legal)
        blindfold = self.blindfold(look.game, look.me, look.frame)
        value = best_choice(look, choice, look.me, 0, options, floor)
        if blindfold is not None:
            blindfold.lift()
        for option in options:
            if look.best_seats & option.bit and value != NO_VALUE:
                best.consider(option, value)
        return best

    def best_use(self, w: Weights, game: Game, me: Character, play: Play) -> Best:
        usage = cast(Usage, self.ability)
        best = Best()
        if game.reckoning:  # a card that is tried on is not tried on within itself
            return best
        frame = usage.new_frame(game, me)
        if usage.choice is None:
            if can_use_unaimed(game, me, play):
                targets = frame.each_of(usage.targets(frame, play))
                best.consider(me, sum(self._effect_values(w, game, me, me, play, targets)))
            return best
        targets = [
            each
            for each in game.characters
            if (each.chained or is_likely(usage.choice, me, each))
            and can_target(game, me, play, each)
        ]
        values = self._effect_values(w, game, me, me, play, targets)
        for place in range(i64(len(targets))):
            best.consider(targets[place], values[place])
        values.sort(reverse=True)
        for value in values[1 : usage.choice.greatest(frame)]:
            best.value += max(value, 0)
        return best

    def effect_value(
        self, w: Weights, game: Game, me: Character, user: Character, play: Play, target: Character
    ) -> i64:
        if game.reckoning:
            is_due = play.row.is_delayed and not typical.is_ordinary(game)
            return gain_value(me, target, self.worth_to_holder(play.row)) if is_due else i64(0)
        return self._effect_values(w, game, me, user, play, [target])[0]

    def _effect_values(
        self,
        w: Weights,
        game: Game,
        me: Character,
        user: Character,
        play: Play,
        targets: list[Character],
    ) -> list[int]:
        usage = cast(Usage, self.ability)
        values: list[int] = []
        is_blind = self.reads_hands and (play.row.is_delayed or not me.sees(user))
        blindfold = Blindfold(game, me, 0) if is_blind or self.reads_others_hands else None
        game.reckoning = True
        hand = me.hand
        if (self.reads_hands or self.lasts) and play.cards:  # the card cannot pay for itself
            me.set_hand([card for card in hand if not holds(play.cards, card)])
        for target in targets:
            look = Look(w, game, me, usage.frame_on(game, user, play, target))
            if play.row.is_delayed:
                values.append(own_card.value_when_due(look, usage))
            else:
                values.append(block_worth(look, usage.effect()))
        if me.hand is not hand:
            me.set_hand(hand)
        game.reckoning = False
        if blindfold is not None:
            blindfold.lift()
        return values

    def worth_in_hand(self, row: Kind) -> i64:
        ability = self.ability
        if isinstance(ability, Usage):
            return share(own_card.typical_use(ability, row), _KEPT_FOR_A_USE)
        if ability.converts_to:
            return rating.favour_of(ability.play) * 2 + 60
        return share(self.a_use, _KEPT_FOR_A_USE)

    def worth_to_holder(self, row: Kind) -> i64:
        if self.to_holder == _UNKNOWN:
            self.to_holder = own_card.typical_to_holder(cast(Usage, self.ability), row)
        return self.to_holder

    # Its questions, which the step that asks knows how to answer.

    def look(self, w: Weights, game: Game, me: Character) -> Look:
        return Look(w, game, me, cast(Frame, game.frame).copy())

    def confirm(self, w: Weights, game: Game, me: Character, about: Character) -> bool:
        step = asking_step(game)
        is_sure = shape_of(step).is_sure and self.ability.skill.eagerness >= 0
        if is_sure and len(game.draw_pile) + len(game.discard_pile) > _PLENTY:
            return True
        look = self.look(w, game, me)
        blindfold = self.blindfold(game, me, look.frame)
        if step.op == "may":
            answer = estimate_of(step).confirm(look, step)
        else:  # whether to start over
            answer = block_worth(look, step) > 0
        if blindfold is not None:
            blindfold.lift()
        return answer

    def choose_character(
        self,
        w: Weights,
        game: Game,
        me: Character,
        about: Character,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        step = asking_step(game)
        frame = cast(Frame, game.frame)
        picked = frame.choice(step.number) if isinstance(step, Choose) else i64(0)
        if picked and picked & ~frame.intended == 0:
            for option in options:
                if frame.intended & option.bit:
                    return option
            if optional:
                return None
        look = self.look(w, game, me)
        play = look.frame.play
        if isinstance(self.ability, Usage) and step is self.ability.choice and play is not None:
            best = Best(0 if optional else NO_VALUE)
            for option in options:
                best.consider(option, self.effect_value(w, game, me, me, play, option))
            return best.target
        blindfold = self.blindfold(game, me, look.frame)
        answer = estimate_of(step).pick_character(look, step, options, optional)
        frame.intended = look.best_seats if isinstance(step, Choose) else i64(0)
        if blindfold is not None:
            blindfold.lift()
        return answer

    def choose_cards(
        self,
        w: Weights,
        game: Game,
        me: Character,
        about: Character,
        options: list[Card],
        least: i64,
        most: i64,
        optional: bool,
    ) -> list[Card]:
        step = asking_step(game)
        if not step.op:  # the cards of a conversion
            return cheapest_to_convert(w, game, me, self.ability, options)[:least]
        look = self.look(w, game, me)
        blindfold = self.blindfold(game, me, look.frame)
        answer = estimate_of(step).pick_cards(look, step, about, options, least, most, optional)
        if blindfold is not None:
            blindfold.lift()
        return answer

    def choose_card_of(
        self,
        w: Weights,
        game: Game,
        me: Character,
        owner: Character,
        face_up: list[Card],
        hand_too: bool,
    ) -> Card | None:
        step = asking_step(game)
        return estimate_of(step).pick_card_of(
            self.look(w, game, me), step, owner, face_up, hand_too
        )

    def respond(
        self, w: Weights, game: Game, me: Character, about: Character, plays: list[Play]
    ) -> Play | None:
        step = asking_step(game)
        look = self.look(w, game, me)
        blindfold = self.blindfold(game, me, look.frame)
        answer = estimate_of(step).pick_play(look, step, plays)
        if blindfold is not None:
            blindfold.lift()
        return answer

    def choose_option(
        self, w: Weights, game: Game, me: Character, about: Character, options: list[str]
    ) -> i64:
        step = asking_step(game)
        look = self.look(w, game, me)
        blindfold = self.blindfold(game, me, look.frame)
        answer = estimate_of(step).pick_option(look, step, about, options)
        if blindfold is not None:
            blindfold.lift()
        return answer


def asking_step(game: Game) -> Step:
    return cast(Step, cast(Frame, game.frame).asking)
