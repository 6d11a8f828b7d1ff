"""Advice on answering cards: dodging, duelling, rescuing and nullifying."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.cards import Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Use
from simcore.sanguosha.kinds import (
    AMAZING_GRACE,
    COLLATERAL,
    DISMANTLEMENT,
    EX_NIHILO,
    GOD_SALVATION,
    PEACH,
    SNATCH,
)
from strategies.sanguosha import leanings
from strategies.sanguosha.advice.base import Advice
from strategies.sanguosha.attacks import card_damage, elemental_damage_value
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.card_play import is_mass_attack, use_bonus
from strategies.sanguosha.effects import effect_value
from strategies.sanguosha.odds import rescue_chance
from strategies.sanguosha.stakes import GAME_WON, damage_harm, death_harm
from strategies.sanguosha.tables import RESCUE_RESERVE
from strategies.sanguosha.traits import HALF_DODGES, flags_of
from strategies.sanguosha.weights import CARD, Weights, share
from strategies.sanguosha.worth import cheapest_play, play_cost

_WASTED: Final = -10 * CARD


class Answering(Advice):
    """It answers with its cheapest card, if the price of that is above 0."""

    def price(
        self, w: Weights, game: Game, me: Character, about: Character, play: Play, plays: i64
    ) -> i64:
        """Of this one of so many `plays`, against declining."""
        raise NotImplementedError

    def respond(
        self, w: Weights, game: Game, me: Character, about: Character, plays: list[Play]
    ) -> Play | None:
        play = cheapest_play(w, game, me, plays)
        return play if self.price(w, game, me, about, play, len(plays)) > 0 else None


def _net(
    w: Weights, game: Game, me: Character, to: i64, about: Character, play: Play, gain: i64
) -> i64:
    return leanings.worth_of_answer(w, me, to, about, play, gain, play_cost(w, game, me, play))


def _answers_needed(game: Game) -> i64:
    use = game.use
    return i64(1) if use is None or use.aim is None else use.aim.answers_needed


def _pending_damage(game: Game, source: Character, me: Character) -> i64:
    use = game.use
    return i64(1) if use is None else card_damage(game, source, use.play, me, use.damage)


def _own_harm(w: Weights, game: Game, me: Character, source: Character, amount: i64) -> i64:
    return share(damage_harm(w, game, me, source, me, amount), w.own_side)


@final
class Dodging(Answering):
    def price(
        self, w: Weights, game: Game, me: Character, about: Character, play: Play, plays: i64
    ) -> i64:
        if _answers_needed(game) > plays and not flags_of(me) & HALF_DODGES:
            return _WASTED
        amount = _pending_damage(game, about, me)
        harm = _own_harm(w, game, me, about, amount)
        if me.chained and game.use is not None:
            harm = -elemental_damage_value(w, game, me, about, me, amount, game.use.play.element)
        # A Jink kept is only a dodge put off, so it counts for less than its price in hand.
        return _net(w, game, me, leanings.TO_SLASH, me, play, share(harm, w.answer))


@final
class MassAttack(Answering):
    def price(
        self, w: Weights, game: Game, me: Character, about: Character, play: Play, plays: i64
    ) -> i64:
        gain = share(_own_harm(w, game, me, about, 1), w.answer)
        return _net(w, game, me, leanings.TO_MASS_ATTACK, me, play, gain)


@final
class Duelling(Answering):
    def price(
        self, w: Weights, game: Game, me: Character, about: Character, play: Play, plays: i64
    ) -> i64:
        if _answers_needed(game) > plays:
            return _WASTED
        gain = _own_harm(w, game, me, about, _pending_damage(game, about, me))
        dealt = damage_harm(w, game, me, me, about, 1)
        gain += -share(dealt, w.own_side) if is_friend(me, about) else dealt // 2
        return _net(w, game, me, leanings.TO_DUEL, me, play, gain)


@final
class Rescuing(Answering):
    def respond(
        self, w: Weights, game: Game, me: Character, about: Character, plays: list[Play]
    ) -> Play | None:
        return super().respond(w, game, me, about, plays) if is_friend(me, about) else None

    def price(
        self, w: Weights, game: Game, me: Character, about: Character, play: Play, plays: i64
    ) -> i64:
        needed = about.points_to_live()
        is_bluff = play.ability is not None and play.ability.is_bluff
        if not is_friend(me, about) or needed <= 0:
            return _WASTED
        if is_bluff and play.kind != PEACH and about.in_hand(PEACH) >= needed:
            return _WASTED  # a true card is asked for next
        if about.is_vital:
            return GAME_WON - play_cost(w, game, me, play)
        saved = rescue_chance(w, game, me, about, needed - (1 if is_bluff else 0))
        gain = share(death_harm(w, game, me, about), saved) - (needed - 1) * w.peach
        if play.kind == PEACH:
            for ally in game.living:
                if ally.is_vital and is_friend(me, ally) and ally.hp == 1:
                    gain -= w.when(
                        rescue_chance(w, game, me, ally, needed + 1) < 100, RESCUE_RESERVE
                    )
        return _net(w, game, me, leanings.TO_DYING, about, play, gain)


@final
class Nullifying(Answering):
    def respond(
        self, w: Weights, game: Game, me: Character, about: Character, plays: list[Play]
    ) -> Play | None:
        gain = _nullified_value(w, game, me, about, len(plays))
        if gain <= 0:
            return None
        play = cheapest_play(w, game, me, plays)
        return play if _nullifying_price(w, game, me, about, play, gain) > 0 else None

    def price(
        self, w: Weights, game: Game, me: Character, about: Character, play: Play, plays: i64
    ) -> i64:
        gain = _nullified_value(w, game, me, about, plays)
        return _nullifying_price(w, game, me, about, play, gain)


def _nullified_value(w: Weights, game: Game, me: Character, about: Character, plays: i64) -> i64:
    use = game.use
    if use is None or (
        is_mass_attack(use.play.kind) and plays == 1 and _leader_waits(me, use, about)
    ):
        return _WASTED
    value = effect_value(w, game, me, use.user, use.play, about)
    return value if use.cancelled else -value


def _nullifying_price(
    w: Weights, game: Game, me: Character, about: Character, play: Play, gain: i64
) -> i64:
    trick = (game.use.play if game.use is not None else play).row
    kind = trick.number
    to: i64 = leanings.TO_DELAYED if trick.is_delayed else leanings.TO_HARM
    if kind == DISMANTLEMENT or kind == SNATCH or kind == COLLATERAL:
        to = leanings.TO_STRIP
    elif kind == EX_NIHILO or kind == GOD_SALVATION or kind == AMAZING_GRACE:
        to = leanings.TO_BOON
    bonus = use_bonus(w, game, me, play) if gain > 0 else i64(0)
    return _net(w, game, me, to, about, play, gain) + bonus


def _leader_waits(me: Character, use: Use, target: Character) -> bool:
    """Whether a leader of this side, at 1 HP, has yet to answer the attack."""
    passed = False
    for aim in use.aims:
        later = aim.target
        if passed and later.is_vital and is_friend(me, later) and later.hp == 1:
            return True
        passed = passed or later is target
    return False
