"""Which card to use in the play phase, on whom, and in what order."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.cards import Card, Play, holds
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.kind_counts import count_kind
from simcore.sanguosha.kinds import (
    AMAZING_GRACE,
    ARCHERY_ATTACK,
    COLLATERAL,
    DISMANTLEMENT,
    DUEL,
    EX_NIHILO,
    GOD_SALVATION,
    INDULGENCE,
    JINK,
    LIGHTNING,
    MINUS_HORSE,
    NULLIFICATION,
    PEACH,
    SAVAGE_ASSAULT,
    SLASH,
    SNATCH,
    WEAPON,
    bit,
)
from simcore.sanguosha.rules.plays import card_plays
from simcore.sanguosha.rules.standing import hand_limit, slash_limit
from simcore.sanguosha.rules.targets import (
    ANY_SLASH,
    can_target,
    can_use_unaimed,
    collateral_victims,
    distance,
    in_range,
    is_forbidden,
    needs_target,
)
from strategies.sanguosha import leanings
from strategies.sanguosha.attacks import (
    Best,
    best_slash_among,
    duel_value,
    is_immune,
    mass_attack_value,
    slash_value,
)
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.odds import chance_of, known_count, seen_in_hand
from strategies.sanguosha.stakes import (
    GAME_WON,
    delay_harm,
    gain_value,
    has_last_word,
    healing_worth,
    is_besieging,
    life_worth,
)
from strategies.sanguosha.tables import HOLDING, KEEPING, MASS, STRIPPING_HAND
from strategies.sanguosha.traits import (
    LIKES_LOSING_EQUIPMENT,
    advice_on,
    own_flags,
    profile_of,
    profile_of_skill,
)
from strategies.sanguosha.transfers import can_attack_someone, strip_value
from strategies.sanguosha.weights import CARD, Weights, share
from strategies.sanguosha.worth import (
    equipped_worth,
    extra_slashes,
    kill_at_stake,
    loss_of_equipped,
    play_cost,
)

# Draw first, strip second, strike third. A skill's advice names its own stage.
DRAWING: Final = 0
SADDLING: Final = 1
STRIPPING: Final = 2
HEALING: Final = 3
MASS_ATTACKING: Final = 4
DUELLING: Final = 5
ARMING: Final = 6
RALLYING: Final = 7
STRIKING: Final = 8
SETTLING: Final = 9
SHEDDING: Final = 10

_LOWEST: Final = -(10**18)


def stage_of_kind(kind: i64) -> i64:
    if kind == SLASH:
        return STRIKING
    if kind == DISMANTLEMENT or kind == SNATCH or kind == COLLATERAL:
        return STRIPPING
    if kind == WEAPON:
        return ARMING
    if kind == MINUS_HORSE:
        return SADDLING
    if kind == PEACH or kind == GOD_SALVATION:  # before the attacks, which it would undo
        return HEALING
    if is_mass_attack(kind):
        return MASS_ATTACKING
    if kind == DUEL:
        return DUELLING
    if kind == EX_NIHILO or kind == AMAZING_GRACE:
        return DRAWING
    return SETTLING


def use_bonus(w: Weights, game: Game, me: Character, play: Play) -> i64:
    bonus: i64 = 0
    for page in profile_of(me).use_bonus_pages:
        bonus += page.advice.use_bonus(w, game, me, play)
    return bonus


def best_target(w: Weights, game: Game, me: Character, play: Play) -> Best:
    """With its value before the card's cost. For a card whose targets are given, that is `me`."""
    usage = play.row.usage
    if usage is not None:
        return advice_on(usage).best_use(w, game, me, play)
    best = Best(_LOWEST)
    if not needs_target(play):
        if can_use_unaimed(game, me, play):
            best.consider(me, _unaimed_value(w, game, me, play))
        return best
    kind = play.kind
    strips = kind == DISMANTLEMENT or kind == SNATCH
    for target in game.living:
        is_candidate = not is_friend(me, target) or (strips and _wants_stripping(target))
        if is_candidate and can_target(game, me, play, target):
            best.consider(target, _aimed_value(w, game, me, play, target))
    if kind == SLASH or kind == DUEL:
        for target in game.objectives:
            if not is_friend(me, target) and can_target(game, me, play, target):
                best.consider(target, _aimed_value(w, game, me, play, target))
    return best


def value_at(w: Weights, game: Game, me: Character, play: Play, target: Character | None) -> i64:
    """As `best_target`, of one target; or of a card whose user names none."""
    usage = play.row.usage
    if target is None:
        return best_target(w, game, me, play).value
    if usage is not None:
        return advice_on(usage).effect_value(w, game, me, me, play, target)
    return _aimed_value(w, game, me, play, target)


def net_value(w: Weights, game: Game, me: Character, play: Play, value: i64) -> i64:
    """By how much a use that has this value beats keeping the card."""
    ability = play.ability
    if ability is not None and ability.is_bluff:
        return advice_on(ability).bluff_value(w, game, me, value)
    if value <= 0 and play.worn is None and not profile_of(me).use_bonus_pages:
        return value
    cost = _cost_of_using(w, game, me, play)
    bonus = use_bonus(w, game, me, play)
    if value <= 0:
        return value + bonus - cost
    return leanings.worth_of_use(w, game, me, play, value, cost) + bonus


def prospect(w: Weights, game: Game, me: Character, kinds: i64) -> i64:
    """What its cards of these kinds would gain in this turn's play phase, each by itself."""
    slashes_left = slash_limit(game, me) - game.slashes_counted
    blows: list[int] = []
    weighed: list[Card] = []
    total: i64 = 0
    for play in card_plays(game, me):
        if not kinds & bit(play.kind) or (play.cards and holds(weighed, play.cards[0])):
            continue
        if play.ability is not None and play.ability.is_bluff:
            continue
        best = best_target(w, game, me, play)
        value = i64(0) if best.target is None else net_value(w, game, me, play, best.value)
        if value > 0:
            weighed.extend(play.cards)
            if play.kind == SLASH:
                blows.append(value)
            else:
                total += value
    blows.sort(reverse=True)
    for blow in blows[: max(slashes_left, 0)]:
        total += blow
    return total


def _cost_of_using(w: Weights, game: Game, me: Character, play: Play) -> i64:
    cost = play_cost(w, game, me, play)
    if play.row.is_equipment and play.ability is None:  # in the hand it is only a spare
        cost = min(cost, w.at(KEEPING + 5))
    if play.cards and play.worn is None:
        kind = play.cards[0].kind
        if play.ability is not None and _has_its_own_use(game, me, kind):
            cost = max(cost, max(w.hp, 3 * CARD // 2))
        elif play.ability is None or (kind != JINK and kind != PEACH):
            patience = w.thrift if play.kind == SLASH else w.patience
            cost = share(cost, patience if play.ability is None else 50 + patience // 2)
    if play.kind != SLASH and play.ability is not None and play.cards:
        cost += kill_at_stake(w, game, me, play.cards[0])
    if play.row.recast is not None:  # it could be a fresh card
        cost = max(cost, 4 * CARD // 5)
    return cost


def _has_its_own_use(game: Game, me: Character, kind: i64) -> bool:
    """Whether a card would likely be used as printed later in this phase, if not converted now."""
    if kind == SLASH:
        is_needed = game.slashes_counted < me.slash_limit and me.in_hand(SLASH) == 1
        return is_needed and can_attack_someone(game, me)
    return kind == DUEL or is_mass_attack(kind) or kind == INDULGENCE or kind == EX_NIHILO


def _aimed_value(w: Weights, game: Game, me: Character, play: Play, target: Character) -> i64:
    kind = play.kind
    if kind == COLLATERAL:
        return _collateral_value(w, game, me, play, target)
    card: i64 = leanings.WITH_DELAYED
    if kind == SLASH:
        card = leanings.WITH_SLASH
        value = slash_value(w, game, me, me, play, target)
    elif kind == DUEL:
        card = leanings.WITH_DUEL
        value = duel_value(w, game, me, me, play, target)
    elif kind == DISMANTLEMENT or kind == SNATCH:
        card = leanings.WITH_STRIP
        value = strip_value(w, game, me, target, True) + _setup_value(w, game, me, play, target)
        value += w.when(kind == SNATCH, STRIPPING_HAND + 3)
    else:
        value = -gain_value(me, target, delay_harm(w, game, target, kind))
    return leanings.worth_of_aim(w, game, me, card, target, value)


def _setup_value(w: Weights, game: Game, me: Character, play: Play, target: Character) -> i64:
    """Stripping an enemy whom it can Slash next is worth most if little else defends them."""
    if is_friend(me, target) or game.slashes_counted >= me.slash_limit:
        return 0
    if target.hand_size() > 2 or not in_range(game, me, target, None):
        return 0
    if known_count(game, me, me, SLASH) <= count_kind(play.cards, SLASH):
        return 0
    defences = max(target.hand_size() + (0 if target.armour is None else 1), 1)
    return w.setup * (2 if target.hp == 1 else 1) // defences


def _wants_stripping(ally: Character) -> bool:
    for trick in ally.delayed:
        usage = trick.row.usage
        if usage is None or advice_on(usage).worth_to_holder(trick.row) < 0:
            return True
    return len(ally.equipment) > 0 and own_flags(ally) & LIKES_LOSING_EQUIPMENT != 0


def _collateral_value(w: Weights, game: Game, me: Character, play: Play, holder: Character) -> i64:
    weapon = holder.weapon
    if weapon is None:
        return 0
    victims = collateral_victims(game, me, holder, play)
    slash = best_slash_among(w, game, me, holder, ANY_SLASH, victims, -GAME_WON).value + w.burn
    seized = equipped_worth(w, game, holder, weapon) + 70
    obeys = chance_of(w, game, me, holder, SLASH)
    return share(min(slash, seized), obeys) + share(seized, 100 - obeys)


def _unaimed_value(w: Weights, game: Game, me: Character, play: Play) -> i64:
    kind = play.kind
    if play.row.is_equipment:
        return _equipping_value(w, game, me, play.cards[0])
    if kind == EX_NIHILO:
        return 2 * CARD
    if kind == PEACH:
        return healing_worth(w, me) + CARD - _reserve_worth(w, game, me, play)
    if kind == LIGHTNING:
        return _lightning_value(w, game, me)
    total: i64 = 0
    pick: i64 = 135
    if is_mass_attack(kind):
        for ally in game.living:
            total += w.when(
                is_friend(me, ally) and seen_in_hand(me, ally, NULLIFICATION) > 0, MASS + 4
            )
    for target in game.living:
        if not is_forbidden(game, target, play, me) and not is_immune(game, me, play, target):
            total += mass_trick_value(w, game, me, me, kind, target, pick)
            pick -= (pick - w.harvest) // 3
    return total


def mass_trick_value(
    w: Weights, game: Game, me: Character, user: Character, kind: i64, target: Character, pick: i64
) -> i64:
    """On one target. `pick` is what its pick of Amazing Grace's cards is worth."""
    if kind == GOD_SALVATION:
        return gain_value(me, target, healing_worth(w, target))
    if kind == AMAZING_GRACE:
        return gain_value(me, target, pick)
    if target is user:
        return 0
    return mass_attack_value(w, game, me, user, target, SLASH if kind == SAVAGE_ASSAULT else JINK)


def is_mass_attack(kind: i64) -> bool:
    return kind == SAVAGE_ASSAULT or kind == ARCHERY_ATTACK


def _reserve_worth(w: Weights, game: Game, me: Character, play: Play) -> i64:
    """Of keeping this Peach for a weaker ally."""
    others = me.in_hand(PEACH) - (1 if play.ability is None else 0)
    worth = w.when(me.hp <= 1, HOLDING + 3)
    if (me.is_vital and me.hp <= 3) or others >= hand_limit(game, me):
        return worth
    for ally in game.living:
        if is_friend(me, ally) and ally is not me:
            if ally.is_vital and ally.hp + others <= 2:
                worth += w.at(HOLDING + max(ally.hp + others, 1) - 1)
            elif ally.hp == 1 and me.hp > 2 and others == 0:
                worth += w.at(HOLDING + 2)
    return worth


def _lightning_value(w: Weights, game: Game, me: Character) -> i64:
    last_word = has_last_word(game, me)
    if last_word:
        return 2 * CARD * last_word
    allies = game.living_on(me.side)
    return -w.at(HOLDING + (6 if 2 * (len(game.living) - allies) > 3 * allies else 5))


def _equipping_value(w: Weights, game: Game, me: Character, card: Card) -> i64:
    old = me.equipped(card.kind)
    if old is not None and own_flags(me) & LIKES_LOSING_EQUIPMENT:
        return 2 * CARD
    if card.kind == WEAPON:
        shyness = w.when(_is_safer_in_hand(game, me) and not _makes_slashes(card), HOLDING + 4)
        worth = _weapon_worth(w, game, me, card)
        if old is None:
            return worth - _blows_worth(w, game, me, None) + CARD // 4 - shyness
        return worth - _weapon_worth(w, game, me, old) - 5 - max(shyness, 0)
    worth = equipped_worth(w, game, me, card)
    if old is None:  # in the hand it does nothing
        return max(worth, CARD) if worth > 0 else worth
    return worth - loss_of_equipped(w, game, me, old) - 5


def _is_safer_in_hand(game: Game, me: Character) -> bool:
    """A weapon with no Slash to carry only invites Collateral, and pads the hand against theft."""
    if me.hand_size() > hand_limit(game, me) or own_flags(me) & LIKES_LOSING_EQUIPMENT:
        return False
    return known_count(game, me, me, SLASH) == 0


def _makes_slashes(weapon: Card | None) -> bool:
    skill = None if weapon is None else weapon.skill
    return skill is not None and profile_of_skill(skill).converts_to & bit(SLASH) != 0


def _weapon_worth(w: Weights, game: Game, me: Character, weapon: Card) -> i64:
    return equipped_worth(w, game, me, weapon) + _blows_worth(w, game, me, weapon)


def _blows_worth(w: Weights, game: Game, me: Character, weapon: Card | None) -> i64:
    """Of the Slashes that this weapon, or none, would allow in this phase."""
    limit = me.slash_limit + extra_slashes(weapon) - extra_slashes(me.weapon)
    slashes = known_count(game, me, me, SLASH)
    is_made = slashes == 0 and me.hand_size() > 2 and _makes_slashes(weapon)
    usable = min(i64(1) if is_made else slashes, limit - game.slashes_counted)
    if usable <= 0:
        return 0
    reach: i64 = i64(1) if weapon is None else weapon.reach
    best = w.tower if is_besieging(game, me) else i64(0)
    for enemy in game.living:
        if not is_friend(me, enemy) and distance(game, me, enemy, None) <= reach:
            blow = slash_value(w, game, me, me, ANY_SLASH, enemy)
            if 1 < enemy.hp <= usable - enemy.hand_size() // 3:
                blow += life_worth(w, game, enemy) // (2 * usable)
            best = max(best, blow)
    return max(best - CARD, 0) if is_made else usable * best
