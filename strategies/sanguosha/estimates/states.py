"""Estimates of being turned over and of being chained."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.sanguosha.cards import ELEMENT_IDS, PLAIN
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.node import Step
from simcore.sanguosha.effects.steps.characters import Chain
from simcore.sanguosha.game import Game
from simcore.sanguosha.kinds import INDULGENCE, SLASH
from simcore.sanguosha.moments import PHASE_END, PHASE_START, PLAY_PHASE
from simcore.sanguosha.rules.targets import in_range
from strategies.sanguosha.attacks import taken_by
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.card_play import DRAWING
from strategies.sanguosha.estimates.walk import Estimate, Look
from strategies.sanguosha.stakes import is_besieging
from strategies.sanguosha.traits import KINDLES, advice_on, flags_of, profile_of
from strategies.sanguosha.weights import CARD, share

_FIRE: Final = ELEMENT_IDS.index("fire")
_PHASES_OPENING: Final = PHASE_END - PHASE_START
_CHAINED: Final = 60  # the chance of sharing in someone else's damage, before it is undone


def turn_worth(look: Look, who: Character) -> i64:
    """A draw, the chance to use the cards that it has, and what its skills do as phases open."""
    chances = 25 * min(who.hand_size() + 2, 7) + max(profile_of(who).play_phase, 0)
    if is_besieging(look.game, who):
        chances += look.w.tower // 2
    worth = 2 * CARD + (chances // 4 if who.awaits(INDULGENCE) else chances)
    for ability in who.own_abilities:
        if ability.hears & _PHASES_OPENING:
            advice = advice_on(ability)
            worth += max(min(advice.a_round, advice.a_use, 2 * CARD), -2 * CARD)
    return max(worth, CARD // 2)


def _can_spark(game: Game, me: Character) -> bool:
    """Whether it has an elemental Slash for some enemy in this phase."""
    if game.current is not me or game.phase > PLAY_PHASE or game.slashes_counted >= me.slash_limit:
        return False
    kindles = flags_of(me) & KINDLES != 0
    for card in me.hand:
        if card.kind == SLASH and (kindles or card.as_printed.element != PLAIN):
            return True
    return False


def _harm_of_chain(look: Look, who: Character) -> i64:
    """More for the frail and the inflammable; and for the enemy whom a spark at hand can reach."""
    game = look.game
    me = look.me
    harm = _CHAINED * taken_by(game, None, who, 1, _FIRE)
    harm += 15 if who.hp <= 2 or who.is_vital else 0
    if game.living_on(who.side) < 2:  # it can only pass its damage to the other side
        return harm // 4
    if _can_spark(game, me):
        is_fuse = not is_friend(me, who) and in_range(game, me, who, None)
        harm += share(look.w.hp, 40 if is_fuse else 25)
    return harm


@final
class TurnsOver(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        worth = turn_worth(look, who)
        return look.signed(who, worth if who.face_down else -worth)


@final
class Chains(Estimate):
    def stage(self, step: Step) -> i64:
        return DRAWING  # beside the recast, which is the other use of such a card

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        ends_chained = cast(Chain, step).ends_chained(who)
        if ends_chained == who.chained:
            return 0
        harm = _harm_of_chain(look, who)
        return look.signed(who, -harm if ends_chained else harm)


@final
class Resets(Estimate):
    def worth(self, look: Look, step: Step, who: Character) -> i64:
        gain = turn_worth(look, who) if who.face_down else i64(0)
        return look.signed(who, gain + (_harm_of_chain(look, who) if who.chained else i64(0)))
