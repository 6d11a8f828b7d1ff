"""The value of a Slash, a Duel or a mass attack on one target."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64, mypyc_attr

from simcore.sanguosha.cards import DUEL, JINK, SLASH, Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Use
from simcore.sanguosha.rules.targets import may_slash
from simcore.sanguosha.rules.using import use_on
from simcore.sanguosha.skill import BLOCKS, BOOST_DAMAGE
from strategies.sanguosha.odds import chance_of, known_count
from strategies.sanguosha.stakes import damage_value, loss_value
from strategies.sanguosha.traits import (
    BLOCKS_BLACK,
    HALF_DODGES,
    HALF_UNDODGEABLE,
    NEEDS_TWO_JINKS,
    PASSES_SLASH_ON,
    PIERCES_ARMOUR,
    PUNISHES_DODGE,
    advice_on,
    flags_of,
)
from strategies.sanguosha.weights import Weights, share


@final
@mypyc_attr(free_list_len=1)
class Best:
    """The best target seen so far, if any beat the opening value."""

    def __init__(self, value: i64 = 0) -> None:
        self.value = value
        self.target: Character | None = None

    def consider(self, target: Character, value: i64) -> None:
        if value > self.value:
            self.value = value
            self.target = target


def card_damage(game: Game, user: Character, kind: i64) -> i64:
    amount: i64 = 1
    if not game.hooks & BOOST_DAMAGE:
        return amount
    for character in game.living:
        if character.hooks & BOOST_DAMAGE:
            for skill in character.own_skills:
                amount += advice_on(skill).extra_damage(character, skill, user, kind)
    return amount


def _is_immune(game: Game, user: Character, play: Play, objective: Character) -> bool:
    if objective.hooks & BLOCKS:
        use: Use = use_on(user, play, objective)
        for skill in objective.skills:
            if skill.blocks(game, objective, use):
                return True
    return False


def slash_value(
    w: Weights, game: Game, me: Character, user: Character, play: Play, target: Character, hits: i64
) -> i64:
    """`hits` is the damage that it would deal."""
    if target.is_objective:
        if _is_immune(game, user, play, target):
            return 0
        return damage_value(w, game, me, user, target, hits)
    attack = flags_of(user)
    defence = flags_of(target)
    armoured = not attack & PIERCES_ARMOUR
    if armoured and defence & BLOCKS_BLACK and play.is_black():
        return 0
    needed: i64 = 2 if attack & NEEDS_TWO_JINKS else 1
    burnt = chance_of(game, me, target, JINK, needed)
    lands = 100 - burnt
    if armoured and defence & HALF_DODGES:
        lands = lands * (needed + 1) // 4
        burnt = burnt // 2
    if attack & HALF_UNDODGEABLE:
        lands = 50 + lands // 2
        burnt = burnt // 2
    hit = damage_value(w, game, me, user, target, hits)
    # The last Jink of a weak target clears the way for the next blow.
    jink = w.burn * needed + (40 if target.is_vital else 0)
    if target.hp <= 2:
        jink += w.low_hp
    value = share(hit, lands) + share(loss_value(w, me, target, jink), burnt)
    if attack & PUNISHES_DODGE and user.card_count() > 2:
        value += share(hit // 3, 100 - lands)
    if defence & PASSES_SLASH_ON and target.has_cards():
        value = value // 3
    return value


def best_slash(w: Weights, game: Game, me: Character, play: Play, floor: i64) -> Best:
    """Among those in range."""
    best = Best(floor)
    hits = card_damage(game, me, SLASH)
    for target in game.living:
        if target.side != me.side and may_slash(game, me, target, play):
            best.consider(target, slash_value(w, game, me, me, play, target, hits))
    for target in game.objectives:
        if target.side != me.side and may_slash(game, me, target, play):
            best.consider(target, slash_value(w, game, me, me, play, target, hits))
    return best


def best_slash_among(
    w: Weights,
    game: Game,
    me: Character,
    user: Character,
    play: Play,
    options: list[Character],
    floor: i64,
) -> Best:
    best = Best(floor)
    hits = card_damage(game, user, SLASH)
    for target in options:
        best.consider(target, slash_value(w, game, me, user, play, target, hits))
    return best


def duel_value(
    w: Weights, game: Game, me: Character, user: Character, play: Play, target: Character
) -> i64:
    hits = card_damage(game, user, DUEL)
    if target.is_objective:
        if _is_immune(game, user, play, target):
            return 0
        return damage_value(w, game, me, user, target, hits)
    slashes = known_count(game, me, user, SLASH)
    if not me.sees(user):
        slashes += (user.hand_size() - len(user.shown) + 1) // 3
    to_win = (slashes // target.answers_demanded + 1) * user.answers_demanded
    loses = chance_of(game, me, target, SLASH, to_win)
    value = share(damage_value(w, game, me, user, target, hits), 100 - loses)
    if loses:
        backfire = damage_value(w, game, me, target, user, 1) + loss_value(w, me, target, w.burn)
        value += share(backfire, loses)
    return value


def mass_attack_value(
    w: Weights, game: Game, me: Character, user: Character, target: Character, answer: i64
) -> i64:
    burnt = chance_of(game, me, target, answer)
    lands = 100 - burnt
    if answer == JINK and flags_of(target) & HALF_DODGES:
        lands //= 2
        burnt //= 2
    card = w.burn if answer == JINK else share(w.burn, 75)
    value = share(loss_value(w, me, target, card), burnt)
    if lands:
        value += share(damage_value(w, game, me, user, target, 1), lands)
    return value
