"""The value of any card taking effect, whoever uses it."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.sanguosha.cards import Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.kinds import (
    COLLATERAL,
    DISMANTLEMENT,
    DUEL,
    EX_NIHILO,
    LIGHTNING,
    PEACH,
    SLASH,
    SNATCH,
)
from simcore.sanguosha.rules.targets import given_targets
from strategies.sanguosha.attacks import duel_value, struck_value
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.card_play import mass_trick_value
from strategies.sanguosha.stakes import (
    delay_harm,
    gain_value,
    lightning_harm,
    pending_harm,
    recovery_worth,
)
from strategies.sanguosha.traits import advice_on
from strategies.sanguosha.transfers import strip_value
from strategies.sanguosha.weights import CARD, Weights
from strategies.sanguosha.worth import equipped_worth, written_worth


def effect_value(
    w: Weights, game: Game, me: Character, user: Character, play: Play, target: Character
) -> i64:
    """On one target."""
    kind = play.kind
    written = play.row.rescue if target.is_dying() and play.row.rescue else play.row.usage
    if play.row.in_hand and game.use is not None and game.use.is_answer and game.use.play is play:
        return gain_value(me, user, written_worth(play.row) * 5 // 4)
    if written is not None:
        return advice_on(written).effect_value(w, game, me, user, play, target)
    if kind == SLASH:
        return struck_value(w, game, me, user, play, target)
    if kind == PEACH:
        return gain_value(me, target, recovery_worth(w, game, me, target, 1))
    if kind == LIGHTNING:
        return gain_value(me, target, -lightning_harm(w, game, me, target))
    if play.row.is_delayed:
        return gain_value(me, target, -delay_harm(w, game, target, kind))
    if kind == DISMANTLEMENT or kind == SNATCH:
        taken: i64 = gain_value(me, user, 90 if kind == SNATCH else 0)
        if is_friend(me, user):
            return max(strip_value(w, game, me, target, True), 0) + taken
        return -_expected_strip(w, game, me, target) + taken
    if kind == EX_NIHILO:
        return gain_value(me, target, 2 * CARD - 10 * target.hand_size())
    if kind == DUEL:
        return duel_value(w, game, me, user, play, target)
    if kind == COLLATERAL:
        return gain_value(me, user, 150)
    if play.row.is_mass:
        return mass_trick_value(w, game, me, user, kind, target, 90)
    if play.row.is_equipment and play.cards:
        return gain_value(me, target, equipped_worth(w, game, target, play.cards[0]))
    return 0


def use_value(
    w: Weights, game: Game, me: Character, user: Character, play: Play, target: Character
) -> i64:
    """On the target that is named, or on all of a mass trick's."""
    if not play.row.is_mass:
        return effect_value(w, game, me, user, play, target)
    total: i64 = 0
    for each in given_targets(game, user, play):
        total += effect_value(w, game, me, user, play, each)
    return total


def _expected_strip(w: Weights, game: Game, me: Character, target: Character) -> i64:
    """What an enemy's Dismantlement or Snatch would cost this side."""
    if not is_friend(me, target):
        if not target.delayed:
            return CARD
        return max(pending_harm(w, game, me, target, target.delayed[-1]), 0) or i64(CARD)
    if target is me and me.card_count() == 1:
        return 10 * CARD  # the Nullification itself would go
    worst: i64 = w.strip + (40 if target.hp <= 2 else 0) + (30 if target.is_vital else 0)
    return max(worst, 160 if target.armour is not None else 0)
