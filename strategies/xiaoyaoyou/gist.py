"""What a text comes to in general, with no table in view: for monsters, and for rating skills.

"You" are taken to be the trigger. All figures are in hundredths.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou.skill import Skill
from simcore.xiaoyaoyou.texts import nodes
from simcore.xiaoyaoyou.texts.abilities import Ability, Conversion, Modifier, Triggered
from simcore.xiaoyaoyou.texts.card_verbs import Handling
from simcore.xiaoyaoyou.texts.nodes import Query, Selector
from simcore.xiaoyaoyou.texts.step import If, May, Options, Step
from simcore.xiaoyaoyou.texts.verbs import Hurt, Modify

# Roles, as places in `Gist.damage` and as bits.
TRIGGER: Final = 0
SUPPORTER: Final = 1
BENCH: Final = 2  # the trigger's teammate, if it takes no part
HINDERER: Final = 3
OTHERS: Final = 4
_ALLIES: Final = 0b00111
_ENEMIES: Final = 0b11000
_PARTICIPANTS: Final = 0b01011

# What each verb gives its subject for each of its amount, in hundredths of a card.
PERKS: Final[dict[str, int]] = {
    "hurt": -30,
    "drop": -120,
    "heal": 30,
    "modify": 85,
    "tap": -300,
    "redraw": 0,
    "look": 25,
    "points": 55,
    "release": -300,
    "adopt": 0,
    "burst": -150,
    "transform": 1000,
    "roll": 0,
    "end": 0,
    "select": 0,
    "draw": 100,
    "adjust": 25,
    "discard": -80,
    "take": 100,
    "destroy": 50,
    "give": -100,
    "equip": -130,
    "swap": 0,
    "use": 70,
}
_TYPICAL: Final[dict[int, int]] = {
    nodes.HP: 5,
    nodes.LOST_HP: 3,
    nodes.MAX_HP: 8,
    nodes.POWER: 4,
    nodes.HIT: 3,
    nodes.BASE_HIT: 3,
    nodes.HAND: 2,
    nodes.SCORE: 8,
    nodes.ENEMY_PETS: 2,
    nodes.ROUND: 4,
    nodes.MONSTERS_LEFT: 12,
    nodes.MONSTER_POWER: 6,
    nodes.DODGE: 3,
    nodes.SIZE: 2,
}
_MOST: Final = 30
# How often a moment comes in a round, for one character.
_FREQUENCIES: Final[dict[str, int]] = {
    "game_start": 20,
    "declines": 20,
    "uses": 70,
    "flips_event": 50,
    "damaged": 70,
    "pet_gained": 50,
    "pets_change": 25,
    "doom": 20,
    "death": 10,
}
# What one more of a figure adds to a character's rating.
_RATINGS: Final[dict[str, int]] = {
    "hit": 25,
    "lands": 150,
    "damage": -100,
    "healing": 20,
    "draws": 150,
    "hand_limit": 30,
    "pet_score": 100,
    "weapon_slots": 20,
}
_POWER_RATING: Final = 130
LEAST_RATING: Final = 20

Facts = dict[int, bool]  # conditions that are known, by their codes


def typical(query: Query, die: i64) -> i64:
    """In whole numbers."""
    code = query.code
    if code == nodes.NUMBER or code == nodes.DIE:
        return min(query.value, _MOST) if code == nodes.NUMBER else die
    if code < nodes.LETTER:
        return _TYPICAL.get(code, 1)
    value = typical(query.parts[0], die)
    for part in query.parts[1:]:
        other = typical(part, die)
        value = (
            value * other
            if code == nodes.TIMES
            else value + other * (1 if code == nodes.SUM else -1)
        )
        value = max(-_MOST, min(value, _MOST))
    return (value + query.value) >> 1 if code == nodes.HALF else value


def chance(test: Query, facts: Facts, die: i64) -> i64:
    code = test.code
    if code in facts:
        return 100 if facts[code] else 0
    if code == nodes.NOT:
        return 100 - chance(test.parts[0], facts, die)
    if code == nodes.ALL_OF or code == nodes.ANY_OF:
        share: i64 = 100
        for part in test.parts:
            own = chance(part, facts, die)
            share = share * (own if code == nodes.ALL_OF else 100 - own) // 100
        return share if code == nodes.ALL_OF else 100 - share
    if code == nodes.COMPARE and "die" in test.ops:
        gap = typical(test.parts[0], die) - typical(test.parts[1], die)
        outcome = nodes.LESS if gap < 0 else nodes.MORE if gap > 0 else nodes.EQUAL
        return 100 if test.value & outcome else 0
    if code == nodes.COMPARE and test.value == nodes.EQUAL:
        return 25
    if code == nodes.HOLDS and test.who.code == nodes.YOU:
        return chance(test.parts[0], facts, die)
    is_yours = code == nodes.IS and test.who.code == nodes.TRIGGER
    return 100 if is_yours or code == nodes.PARTICIPANT else 50


def _roles(test: Query) -> i64:
    """Those who can have a quality; or -1 if it is not one of role."""
    code = test.code
    if code == nodes.NOT:
        roles = _roles(test.parts[0])
        return roles if roles < 0 else roles ^ (_ALLIES | _ENEMIES)
    if code == nodes.IS and test.who.code <= nodes.SUBJECT:
        return _ALLIES if test.of_player else _reach(test.who, 0)
    return _PARTICIPANTS if code == nodes.PARTICIPANT else -1


def _reach(who: Selector, those: i64) -> i64:
    code = who.code
    if code == nodes.SUPPORTER or code == nodes.HINDERER:
        return 1 << SUPPORTER if code == nodes.SUPPORTER else 1 << HINDERER
    if code < nodes.BOTH:
        return those if code == nodes.THOSE else i64(1 << TRIGGER)
    roles: i64 = 0
    for part in who.parts:
        roles |= _reach(part, those)
    if code != nodes.BOTH:
        roles = _PARTICIPANTS if who.participants else _ALLIES | _ENEMIES
        if who.side != 0:
            roles &= _ALLIES if who.side == nodes.ALLY else _ENEMIES
        if who.others:
            roles &= ~(1 << TRIGGER)
        for test in who.tests:
            roles &= _roles(test)
    return roles


def _share(who: Selector) -> i64:
    """Of those in its roles, how many a group takes in."""
    if who.code != nodes.ALL:
        return 100
    share: i64 = 100 if who.extreme is None else 30
    for test in who.tests:
        share = share if _roles(test) >= 0 else share // 2
    return share


@final
class Gist:
    def __init__(self, steps: list[Step], facts: Facts, weight: i64) -> None:
        self.facts = facts
        self.damage: list[i64] = [0, 0, 0, 0, 0]  # by role
        self.power: list[i64] = [0, 0, 0, 0, 0]  # in this battle; the monster's side's is OTHERS'
        self.perk: i64 = 0  # all else, in cards, for your player
        self.points: i64 = 0
        self.those: i64 = 0
        self.add(steps, weight, 0)

    def margin(self) -> i64:
        power = self.power
        return power[TRIGGER] + power[SUPPORTER] + power[BENCH] - power[HINDERER] - power[OTHERS]

    def worth(self) -> i64:
        """In cards."""
        damage = self.damage
        own = damage[TRIGGER] + max(damage[SUPPORTER], damage[BENCH])
        harm = own * 2 - damage[HINDERER] - 3 * damage[OTHERS]
        total = harm * PERKS["hurt"] // 2 + self.points * PERKS["points"]
        return self.perk + (total + self.margin() * PERKS["modify"]) // 100

    def add(self, steps: list[Step], weight: i64, die: i64) -> None:
        for step in steps if weight > 0 else []:
            if isinstance(step, If):
                share = weight * chance(step.test, self.facts, die) // 100
                self.add(step.body, share, die)
                self.add(step.otherwise, weight - share, die)
            elif isinstance(step, May):
                self._choose(step, [step.steps, step.otherwise], weight, die)
            elif isinstance(step, Options):
                self._choose(step, step.ways, weight, die)
            elif step.verb == "roll" and die == 0:
                for face in range(1, 7):
                    self.add(step.rest, (weight + 3) // 6, face)
                return
            else:
                self._add_verb(step, weight, die)

    def _choose(self, step: Step, ways: list[list[Step]], weight: i64, die: i64) -> None:
        those = _reach(step.who, self.those)
        sign: i64 = 1 if those & _ALLIES else -1
        best: Gist | None = None
        for way in ways:
            gist = Gist([], self.facts, 0)
            gist.those = those if step.who.code >= nodes.THOSE else self.those
            gist.add(way, weight, die)
            if best is None or gist.worth() * sign > best.worth() * sign:
                best = gist
        assert best is not None
        for role in range(5):
            self.damage[role] += best.damage[role]
            self.power[role] += best.power[role]
        self.perk += best.perk
        self.points += best.points

    def _add_verb(self, step: Step, weight: i64, die: i64) -> None:
        who = step.who
        roles = _reach(who, self.those)
        size = max(typical(step.amount, die), 0) * weight * _share(who) // 100
        count = who.count
        if count is not None:
            by = who.by
            is_ours = by is None or (
                _reach(by, self.those) & _ALLIES != 0 and by.code != nodes.FOES
            )
            wanted: i64 = _ENEMIES if step.harms == is_ours else _ALLIES
            roles = roles & wanted if roles & wanted else roles
            if roles & _ENEMIES or typical(count, die) == 1:
                roles = 1 << TRIGGER if roles & _ALLIES else _ENEMIES
        if who.code >= nodes.ALL:
            self.those = roles
        if isinstance(step, Hurt) and not step.drops and (count is None or roles != _ENEMIES):
            self._spread(self.damage, roles, size)
        elif isinstance(step, Modify) and step.span == "battle" and step.word != "draws":
            if step.is_of_side:
                is_own = step.word == "our_side" or step.word == "trigger_side"
                roles = 1 << BENCH if is_own else 1 << OTHERS
            else:
                roles &= _PARTICIPANTS
            self._spread(self.power, roles, -size if step.harms else size)
        else:
            perk = _perk(step) * size // 100
            if step.verb == "points":
                perk = -size if step.harms else size
            if not roles & _ALLIES:
                perk = -perk if step.verb == "take" else -perk // 2
            elif roles & _ENEMIES:
                perk //= 4
            if step.verb == "points":
                self.points += perk
            else:
                self.perk += perk

    def _spread(self, figures: list[i64], roles: i64, size: i64) -> None:
        for role in range(i64(5)):
            if roles >> role & 1:
                figures[role] += size


def _perk(step: Step) -> i64:
    perk: i64 = PERKS[step.verb]
    if isinstance(step, Modify):
        perk = perk * (3 if step.span == "game" else 1) // (4 if step.word == "hit" else 1)
        return -perk if step.harms else perk
    if isinstance(step, Handling) and step.takes_any:
        return perk // 4  # only what can be spared
    if isinstance(step, Handling) and step.is_cost and step.worn == 0:
        return perk // 2  # the cheapest cards
    return perk * 2 if isinstance(step, Handling) and step.takes_all else perk


def poor_rolls(roll: Step) -> i64:
    """A bit for each face that is worse than rolling again."""
    worths: list[i64] = []
    for face in range(i64(1), 7):
        gist = Gist([], {}, 0)
        gist.add(roll.rest, 100, face)
        worths.append(gist.worth())
    return sum([2 << face for face in range(6) if worths[face] * 6 + 200 < sum(worths)])


def gist_of(ability: Ability, facts: Facts) -> Gist:
    """Of one time that its moment comes."""
    weight: i64 = 100
    for guard in ability.guards:
        weight = weight * chance(guard, facts, 0) // 100
    offer = ability.offer
    return Gist(ability.steps if offer is None else [offer], facts, weight)


def modifier_gain(rule: Modifier, facts: Facts) -> i64:
    """How far it may be expected to raise the figure for your side."""
    size = typical(rule.amount_of, 0) * 100
    if rule.how == "less":
        size = -size
    elif rule.word == "hand_limit" and rule.how != "more":
        size -= 300
    elif rule.word == "damage" and rule.how != "more":
        size = -60 if rule.elements != 0 else min(size - 250, 0)
    for guard in rule.guards:
        size = size * chance(guard, facts, 0) // 100
    roles = _reach(rule.who, 0)
    if rule.word == "their_side" or rule.word == "monster_side" or not roles & _ALLIES:
        return -size
    return size * 3 // 2 if roles == _ALLIES else size * _share(rule.who) // 100


def rating(skill: Skill) -> i64:
    """What a text's ability adds to a character: a card in each of its battles is 150."""
    if isinstance(skill, Modifier):
        return modifier_gain(skill, {}) * _RATINGS.get(skill.word, _POWER_RATING) // 100
    if isinstance(skill, Conversion):
        return 120 * len(skill.cards) // (1 + max(typical(skill.cost.amount, 0), 1))
    assert isinstance(skill, Ability)
    often: i64 = 100
    if isinstance(skill, Triggered):
        often = _FREQUENCIES.get(skill.moment, 100) // (2 if skill.values != 0 else 1)
        who = skill.who
        if who is not None and who.code != nodes.YOU and skill.texts != masks.PET_GAINED:
            often *= 2
    if skill.span == "game":
        often = min(often, 20 * skill.limit)
    return gist_of(skill, {}).worth() * often * 3 // 200
