"""Advice on answering cards: dodging, duelling, rescuing and nullifying."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    COLLATERAL,
    DISMANTLEMENT,
    DUEL,
    EX_NIHILO,
    LIGHTNING,
    SLASH,
    SNATCH,
    Play,
    is_delayed_trick,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Use
from strategies.sanguosha.advice.base import Advice
from strategies.sanguosha.attacks import card_damage, duel_value
from strategies.sanguosha.card_play import is_mass_attack, mass_trick_value, use_bonus
from strategies.sanguosha.odds import rescue_chance
from strategies.sanguosha.stakes import damage_harm, delay_harm, gain_value, lightning_harm
from strategies.sanguosha.traits import HALF_DODGES, flags_of
from strategies.sanguosha.transfers import strip_value
from strategies.sanguosha.weights import CARD, Weights, share
from strategies.sanguosha.worth import cheapest_play, play_cost


def _if_worth(w: Weights, game: Game, me: Character, plays: list[Play], gain: i64) -> Play | None:
    play = cheapest_play(w, game, me, plays)
    return play if gain > play_cost(w, game, me, play) else None


def _answers_needed(game: Game) -> i64:
    use = game.use
    return i64(1) if use is None or use.aim is None else use.aim.answers_needed


def _own_harm(w: Weights, game: Game, me: Character, source: Character, amount: i64) -> i64:
    return share(damage_harm(w, game, me, source, me, amount), w.own_side)


@final
class Dodging(Advice):
    def respond(
        self, w: Weights, game: Game, me: Character, about: Character, plays: list[Play]
    ) -> Play | None:
        if _answers_needed(game) > len(plays) and not flags_of(me) & HALF_DODGES:
            return None
        amount = card_damage(game, about, SLASH)
        if game.use is not None:
            amount += game.use.damage - 1
        # A Jink kept is only a dodge put off, so it counts for less than its price in hand.
        return _if_worth(w, game, me, plays, share(_own_harm(w, game, me, about, amount), w.answer))


@final
class MassAttack(Advice):
    def respond(
        self, w: Weights, game: Game, me: Character, about: Character, plays: list[Play]
    ) -> Play | None:
        return _if_worth(w, game, me, plays, share(_own_harm(w, game, me, about, 1), w.answer))


@final
class Duelling(Advice):
    def respond(
        self, w: Weights, game: Game, me: Character, about: Character, plays: list[Play]
    ) -> Play | None:
        if _answers_needed(game) > len(plays):
            return None
        spared = _own_harm(w, game, me, about, card_damage(game, about, DUEL))
        dealt = damage_harm(w, game, me, me, about, 1)
        if about.side == me.side:
            return _if_worth(w, game, me, plays, spared - share(dealt, w.own_side))
        return _if_worth(w, game, me, plays, spared + dealt // 2)


@final
class Rescuing(Advice):
    def respond(
        self, w: Weights, game: Game, me: Character, about: Character, plays: list[Play]
    ) -> Play | None:
        if about.side != me.side:
            return None
        if not about.is_vital:
            if rescue_chance(game, me, about, 1 - about.hp) < 50:
                return None
            for ally in game.living:
                if ally.is_vital and ally.side == me.side and ally.hp == 1:
                    if rescue_chance(game, me, ally, 2 - about.hp) < 100:
                        return None
        return cheapest_play(w, game, me, plays)


def _effect_value(w: Weights, game: Game, me: Character, use: Use, target: Character) -> i64:
    """The trick taking effect on this target."""
    kind = use.play.kind
    user = use.user
    if kind == LIGHTNING:
        return gain_value(me, target, -lightning_harm(w, game, me, target))
    if is_delayed_trick(kind):
        return gain_value(me, target, -delay_harm(w, game, target, kind))
    if kind == DISMANTLEMENT or kind == SNATCH:
        taken: i64 = gain_value(me, user, 90 if kind == SNATCH else 0)
        if user.side == me.side:
            return max(strip_value(w, game, me, target, True), 0) + taken
        return -_expected_strip(w, game, me, target) + taken
    if kind == EX_NIHILO:
        return gain_value(me, target, 2 * CARD - 10 * target.hand_size())
    if kind == DUEL:
        return duel_value(w, game, me, user, use.play, target)
    if kind == COLLATERAL:
        return gain_value(me, user, 150)
    return mass_trick_value(w, game, me, user, kind, target, 90)


def _expected_strip(w: Weights, game: Game, me: Character, target: Character) -> i64:
    """What an enemy's Dismantlement or Snatch would cost this side."""
    if target.side != me.side:
        if not target.delayed:
            return CARD
        return delay_harm(w, game, target, target.delayed[-1].kind)
    if target is me and me.card_count() == 1:
        return 10 * CARD  # the Nullification itself would go
    worst: i64 = w.strip + (40 if target.hp <= 2 else 0) + (30 if target.is_vital else 0)
    return max(worst, 160 if target.armour is not None else 0)


@final
class Nullifying(Advice):
    def respond(
        self, w: Weights, game: Game, me: Character, about: Character, plays: list[Play]
    ) -> Play | None:
        use = game.use
        if use is None:
            return None
        value = _effect_value(w, game, me, use, about)
        gain = value if use.cancelled else -value
        if gain <= 0:
            return None
        if is_mass_attack(use.play.kind) and len(plays) == 1 and _leader_waits(me, use, about):
            return None
        gain += use_bonus(w, game, me, plays[0])
        return _if_worth(w, game, me, plays, gain)


def _leader_waits(me: Character, use: Use, target: Character) -> bool:
    """Whether a leader of this side, at 1 HP, has yet to answer the attack."""
    passed = False
    for aim in use.aims:
        later = aim.target
        if passed and later.is_vital and later.side == me.side and later.hp == 1:
            return True
        passed = passed or later is target
    return False
