"""The value of a Slash, a Duel or a mass attack on one target."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from simcore.sanguosha.cards import PLAIN, Play, virtual
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Aim, Damage, Use
from simcore.sanguosha.kinds import JINK, SLASH
from simcore.sanguosha.moments import DEALING, IMMUNE, TAKING, USES
from simcore.sanguosha.rules.targets import may_slash
from simcore.sanguosha.rules.using import shield_against
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.odds import chance_of, known_count
from strategies.sanguosha.stakes import damage_value, gain_value, loss_value
from strategies.sanguosha.tables import MASS
from strategies.sanguosha.traits import (
    CHANGES_DAMAGE_DEALT,
    CHANGES_DAMAGE_TAKEN,
    GAINS_BY_DODGING,
    HALF_DODGES,
    HALF_UNDODGEABLE,
    HINDERS_SOME,
    KINDLES,
    NEEDS_TWO_JINKS,
    NEEDS_TWO_SLASHES,
    PASSES_SLASH_ON,
    PIERCES_ARMOUR,
    PUNISHES_DODGE,
    TAXES_SLASH,
    advice_on,
    flags_of,
    own_flags,
    profile_of,
)
from strategies.sanguosha.weights import Weights, share

_ANY_JINK: Final = virtual(JINK)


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


def card_damage(game: Game, user: Character, play: Play, target: Character, base: i64 = 1) -> i64:
    """What the card would deal, by the abilities that change that without being asked."""
    return _changed_damage(game, user, play, target, flags_of(user), flags_of(target), base)


def _changed_damage(
    game: Game,
    user: Character,
    play: Play,
    target: Character,
    attack: i64,
    defence: i64,
    amount: i64,
) -> i64:
    if attack & CHANGES_DAMAGE_DEALT:
        amount = _changed_by(game, user, CHANGES_DAMAGE_DEALT, user, play, target, amount)
    if game.overheard & (DEALING | TAKING):
        for owner in game.with_house(game.living):
            if owner.overhears & DEALING and owner is not user:
                amount = _changed_by(game, owner, CHANGES_DAMAGE_DEALT, user, play, target, amount)
            if owner.overhears & TAKING and owner is not target:
                amount = _changed_by(game, owner, CHANGES_DAMAGE_TAKEN, user, play, target, amount)
    if defence & CHANGES_DAMAGE_TAKEN:
        if attack & PIERCES_ARMOUR and play.kind == SLASH:
            if not own_flags(target) & CHANGES_DAMAGE_TAKEN:
                return amount
        amount = _changed_by(game, target, CHANGES_DAMAGE_TAKEN, user, play, target, amount)
    return amount


def _changed_by(
    game: Game,
    owner: Character,
    flag: i64,
    user: Character,
    play: Play,
    target: Character,
    amount: i64,
) -> i64:
    for ability in owner.abilities:
        advice = advice_on(ability)
        if advice.flags & flag and amount > 0:
            damage = Damage(user, target, amount, play)
            damage.element = play.element
            damage.by_user = True
            amount = advice.changed_damage(game, owner, ability, damage)
    return amount


def taken_by(
    game: Game, source: Character | None, victim: Character, amount: i64, element: i64
) -> i64:
    """What damage comes to by the victim's abilities and the house's, if no card is aimed at it."""
    if flags_of(victim) & CHANGES_DAMAGE_TAKEN or game.house is not None:
        for owner in game.with_house([victim]):
            for ability in owner.abilities:
                advice = advice_on(ability)
                if advice.flags & CHANGES_DAMAGE_TAKEN and amount > 0:
                    damage = Damage(source, victim, amount)
                    damage.element = element
                    amount = advice.changed_damage(game, owner, ability, damage)
    return amount


def elemental_damage_value(
    w: Weights,
    game: Game,
    me: Character,
    source: Character | None,
    victim: Character,
    amount: i64,
    element: i64,
) -> i64:
    """Of so much damage taken, with what a chain would carry to others."""
    value = damage_value(w, game, me, source, victim, amount)
    if victim.chained and element != PLAIN:
        for each in game.living:
            if each.chained and each is not victim:
                carried = taken_by(game, source, each, amount, element)
                value += damage_value(w, game, me, source, each, carried)
    return value


def is_immune(game: Game, user: Character, play: Play, target: Character) -> bool:
    if not game.rules(target, IMMUNE):
        return False
    with_armour = play.kind != SLASH or not flags_of(user) & PIERCES_ARMOUR
    return shield_against(game, target, user, play, with_armour) is not None


def slash_value(
    w: Weights, game: Game, me: Character, user: Character, play: Play, target: Character
) -> i64:
    """One that is yet to be used."""
    value = struck_value(w, game, me, user, play, target)
    if user.hears & USES and flags_of(user) & KINDLES:
        for ability in user.abilities:
            if advice_on(ability).flags & KINDLES:
                kindled = advice_on(ability).kindled(game, user, ability, play)
                other = struck_value(w, game, me, user, kindled, target)
                value = max(value, other) if is_friend(me, user) else min(value, other)
    defence = own_flags(target)
    if defence & TAXES_SLASH:
        for ability in target.own_abilities:
            if advice_on(ability).flags & TAXES_SLASH:
                toll = advice_on(ability).toll(w, game, me, user, play)
                value = i64(0) if toll < 0 else value - gain_value(me, user, toll)
    return value // 3 if defence & PASSES_SLASH_ON and target.has_cards() else value


def _jinks_demanded(game: Game, user: Character, play: Play, target: Character) -> i64:
    use = Use(user, play, [Aim(target)])
    most: i64 = 1
    for owner in (user, target):
        for ability in owner.abilities:
            advice = advice_on(ability)
            if advice.flags & HINDERS_SOME:
                most = max(most, advice.jinks_demanded(game, owner, ability, use))
    return most


def _gain_by_dodging(w: Weights, game: Game, who: Character) -> i64:
    gain: i64 = 0
    for page in profile_of(who).use_bonus_pages:
        gain += page.advice.use_bonus(w, game, who, _ANY_JINK)
    return gain


def struck_value(
    w: Weights, game: Game, me: Character, user: Character, play: Play, target: Character
) -> i64:
    """A Slash that stays on this target."""
    if is_immune(game, user, play, target):
        return 0
    attack = flags_of(user)
    defence = flags_of(target)
    hits = _changed_damage(game, user, play, target, attack, defence, 1)
    if target.is_objective or (hits == 0 and game.house is not None):
        return damage_value(w, game, me, user, target, hits)
    armoured = not attack & PIERCES_ARMOUR
    needed: i64 = 2 if attack & NEEDS_TWO_JINKS else 1
    if (attack | defence) & HINDERS_SOME:
        needed = max(needed, _jinks_demanded(game, user, play, target))
    burnt = chance_of(w, game, me, target, JINK, needed)
    lands = 100 - burnt
    if armoured and defence & HALF_DODGES and needed <= 2:
        lands = lands * (needed + 1) // 4
        burnt = burnt // 2
    if attack & HALF_UNDODGEABLE:
        lands = 50 + lands // 2
        burnt = burnt // 2
    hit = elemental_damage_value(w, game, me, user, target, hits, play.element)
    # The last Jink of a weak target clears the way for the next blow.
    jink = w.burn * needed + (40 if target.is_vital else 0)
    if target.hp <= 2:
        jink += w.low_hp
    value = share(hit, lands) + share(loss_value(w, me, target, jink), burnt)
    if defence & GAINS_BY_DODGING:
        value += share(gain_value(me, target, _gain_by_dodging(w, game, target)), 100 - lands)
    if attack & PUNISHES_DODGE and user.card_count() > 2:
        value += share(hit // 3, 100 - lands)
    return value


def best_slash(w: Weights, game: Game, me: Character, play: Play, floor: i64) -> Best:
    """Among those in range."""
    best = Best(floor)
    for target in game.living:
        if not is_friend(me, target) and may_slash(game, me, target, play):
            best.consider(target, slash_value(w, game, me, me, play, target))
    for target in game.objectives:
        if not is_friend(me, target) and may_slash(game, me, target, play):
            best.consider(target, slash_value(w, game, me, me, play, target))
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
    for target in options:
        best.consider(target, slash_value(w, game, me, user, play, target))
    return best


def _demanded_by(who: Character) -> i64:
    return 2 if own_flags(who) & NEEDS_TWO_SLASHES else 1


def duel_value(
    w: Weights, game: Game, me: Character, user: Character, play: Play, target: Character
) -> i64:
    if is_immune(game, user, play, target):
        return 0
    hits = card_damage(game, user, play, target)
    if target.is_objective:
        return damage_value(w, game, me, user, target, hits)
    slashes = known_count(game, me, user, SLASH)
    if not me.sees(user):
        slashes += (user.hand_size() - len(user.shown) + 1) // 3
    to_win = (slashes // _demanded_by(target) + 1) * _demanded_by(user)
    loses = chance_of(w, game, me, target, SLASH, to_win)
    value = share(damage_value(w, game, me, user, target, hits), 100 - loses)
    if loses:
        backfire = damage_value(w, game, me, target, user, 1) + loss_value(w, me, target, w.burn)
        value += share(backfire, loses)
    return value


def mass_attack_value(
    w: Weights, game: Game, me: Character, user: Character, target: Character, answer: i64
) -> i64:
    hits: i64 = i64(1) if game.house is None else taken_by(game, user, target, 1, PLAIN)
    if hits == 0:
        return 0
    burnt = chance_of(w, game, me, target, answer)
    lands = 100 - burnt
    if answer == JINK and flags_of(target) & HALF_DODGES:
        lands //= 2
        burnt //= 2
    card = w.burn if answer == JINK else share(w.burn, 75)
    value = share(loss_value(w, me, target, card), burnt)
    if lands:
        cell = MASS + (1 if is_friend(me, target) else 0) + (2 if target.is_vital else 0)
        value += share(damage_value(w, game, me, user, target, hits) + w.at(cell), lands)
    if answer == JINK and own_flags(target) & GAINS_BY_DODGING:
        value += share(gain_value(me, target, _gain_by_dodging(w, game, target)), 100 - lands)
    return value
