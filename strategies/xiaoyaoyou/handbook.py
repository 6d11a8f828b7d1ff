"""What a player learns from reading the cards, worked out once for a scenario."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou.action import UNCOUNTED, Action
from simcore.xiaoyaoyou.battle import LOST, WON
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.content import NOBODY, WEAPON, Card, Hero, Monster
from simcore.xiaoyaoyou.skill import Skill
from simcore.xiaoyaoyou.texts.abilities import (
    Ability,
    Activated,
    Conversion,
    Effect,
    Modifier,
    Triggered,
)
from simcore.xiaoyaoyou.texts.nodes import ENEMY, FOUGHT, VICTORY, YOU
from simcore.xiaoyaoyou.texts.step import Step
from strategies.xiaoyaoyou.gist import (
    BENCH,
    HINDERER,
    LEAST_RATING,
    OTHERS,
    SUPPORTER,
    TRIGGER,
    Facts,
    Gist,
    gist_of,
    modifier_gain,
    poor_rolls,
    rating,
)
from strategies.xiaoyaoyou.weights import Weights

# What a skill that is written in Python adds to a character; `gist` rates the texts.
SKILL_WORTH: Final = {
    "zuixianwangyuebu": 200,
    "jiaohua": 80,
    "juedou": 80,
    "zhanbu": 100,
    "hechengshipin": 350,
}
_HIGHEST_RATING: Final = 350  # a text that is rated higher is seldom usable in full
_SORTS: Final = 5


def _whole(hundredths: i64) -> i64:
    return (hundredths + 50) // 100


def _in_points(gist: Gist, weights: Weights) -> i64:
    """All but its damage and power."""
    return gist.perk * weights.card // 100 + gist.points


def _gist(text: Action | None) -> Gist:
    return Gist(text.steps if isinstance(text, Effect) else [], {}, 100)


@final
class Toll:
    """A monster's entrance, victory or defeat: damage by role, and the rest."""

    def __init__(self, gist: Gist, weights: Weights) -> None:
        self.trigger = _whole(gist.damage[TRIGGER])
        self.supporter = _whole(gist.damage[SUPPORTER])
        self.bench = _whole(gist.damage[BENCH])
        self.hinderer = _whole(gist.damage[HINDERER])
        self.enemies = _whole(gist.damage[OTHERS])  # each of the others
        self.perk = _in_points(gist, weights)  # for the trigger's player
        self.hurts_allies = self.trigger > 0 or self.supporter > 0 or self.bench > 0
        self.hurts = self.hurts_allies or self.hinderer > 0 or self.enemies > 0
        self.unless_allies_hurt = self.perk + self.enemies * 2 * weights.hp
        self.matters = self.hurts or self.perk != 0
        self.for_hindering = self.hinderer - self.enemies


@final
class MonsterLore:
    def __init__(self, monster: Monster, weights: Weights) -> None:
        entrance = _gist(monster.entrance)
        self.entrance: Final = Toll(entrance, weights)
        self.victory: Final = Toll(_gist(monster.victory), weights)
        self.defeat: Final = Toll(_gist(monster.defeat), weights)
        self.hurts_hinderer = self.victory.for_hindering > 0 or self.defeat.for_hindering > 0
        self.supporter_bonus = _whole(entrance.power[SUPPORTER])
        self.power = monster.power - _whole(entrance.margin()) + self.supporter_bonus
        self.usefulness = monster.pet_power * weights.power + monster.pet_hit * weights.hit
        skill = monster.skill
        if skill is not None:
            # An ordinary text is worth `gear`, as is a skill in Python.
            rated = _rating(skill.parts)
            self.usefulness += weights.gear * (rated if rated < 0 else max(rated, 150)) // 150


def _rated(skill: Skill) -> i64:
    rated: i64 = rating(skill) if isinstance(skill, Ability) else SKILL_WORTH.get(skill.id, 0)
    return min(rated, _HIGHEST_RATING)


def _sort_of(skill: Skill) -> i64:
    """Its column of `picking`."""
    for column, sort in enumerate([Modifier, Activated, Conversion, Triggered]):
        if isinstance(skill, sort):
            return column
    return _SORTS - 1


def _rating(skills: list[Skill]) -> i64:
    texts: dict[str, int] = {}
    for skill in skills:
        texts[skill.id] = texts.get(skill.id, 0) + _rated(skill)
    return sum([each if each < 0 else max(each, LEAST_RATING) for each in texts.values()])


@final
class HeroLore:
    """A character's worth, and what its skills, with the house rules, add to its battles."""

    def __init__(
        self, hero: Hero, more: list[Skill], house_rules: list[Skill], weights: Weights
    ) -> None:
        skills = hero.skills + more
        self.skills = _rating(skills)
        self.talent = (
            hero.power * weights.pick_power
            + hero.hit * weights.pick_hit
            + self.skills * weights.pick_skill // 100
        )
        self.worth = self.talent + hero.hp * weights.pick_hp
        self.by_sort: list[i64] = [i64(0)] * _SORTS  # its skills' ratings
        for skill in skills:
            self.by_sort[_sort_of(skill)] += _rated(skill)
        self.as_fighter: i64 = 0  # power, from the start of a battle
        self.vengeance: i64 = 0  # damage to the hinderer, if its side loses
        self.likes_solitude = False
        self.pet_bonus: i64 = 0  # to each of its pets' scores
        # In points, to its player: as the trigger; and as the trigger's teammate.
        self.capture_perk: i64 = 0
        self.teammate_perk: i64 = 0
        self.won_perk: i64 = 0
        self.lost_perk: i64 = 0
        self.decline_perk: i64 = 0
        for skill in skills:
            self._learn(skill, False, weights)
        for skill in house_rules:
            self._learn(skill, True, weights)

    def _learn(self, skill: Skill, is_house: bool, weights: Weights) -> None:
        if isinstance(skill, Modifier):
            self.likes_solitude = self.likes_solitude or {"not", "landed"} <= skill.ops
            if skill.word == "pet_score":
                self.pet_bonus += modifier_gain(skill, {})
            elif skill.word == "draws":
                gap = modifier_gain(skill, {FOUGHT: False}) - modifier_gain(skill, {FOUGHT: True})
                self.decline_perk += gap * weights.card // 100
        if not isinstance(skill, Triggered):
            return
        who = skill.who
        if who is not None and who.side == ENEMY:
            return
        if skill.texts == masks.BATTLE_START and not is_house:
            self.as_fighter += _whole(gist_of(skill, {}).margin())
        elif skill.texts == masks.PET_GAINED:
            self.capture_perk += _perk(skill, {}, weights)
            if who is not None and who.code != YOU and not is_house:
                self.teammate_perk += _perk(skill, {}, weights)
        elif skill.texts == masks.BATTLE_END:
            if skill.values != 1 << LOST:
                self.won_perk += _perk(skill, {VICTORY: True}, weights)
            if skill.values != 1 << WON:
                self.lost_perk += _perk(skill, {VICTORY: False}, weights)
                self.vengeance += _whole(gist_of(skill, {VICTORY: False}).damage[HINDERER])
        elif skill.texts == masks.DECLINES:
            self.decline_perk += _perk(skill, {}, weights)
        elif skill.texts & (masks.DRAW_PHASE | masks.TURN_END):
            self.decline_perk += _perk(skill, {FOUGHT: False}, weights)
            self.decline_perk -= _perk(skill, {FOUGHT: True}, weights)


def _perk(skill: Triggered, facts: Facts, weights: Weights) -> i64:
    gist = gist_of(skill, facts)
    own = gist.damage[TRIGGER] + max(gist.damage[SUPPORTER], gist.damage[BENCH])
    return _in_points(gist, weights) + (gist.damage[OTHERS] - own) * 2 * weights.hp // 100


@final
class CardLore:
    def __init__(self, card: Card, weights: Weights) -> None:
        keep = {
            "tianxuanwuyin": weights.keep_music,
            "jincanwang": weights.keep_silkworm,
            "tiangangzhanqi": weights.keep_aura,
            "jinchantuoqiao": weights.keep_escape,
            "bingxinjue": weights.keep_cancel,
            "yingu": weights.keep_ward,
            "linghuxiandan": weights.keep_pill,
            "dongmingbaojing": weights.keep_mirror,
            "shuerguo": 2 * weights.card,
            "toudao": weights.card + weights.keep_trick // 2,
        }
        self.worn = card.power * weights.power + card.hit * weights.hit
        if card.skill is not None:
            self.worn += weights.gear // 2 if card.type == WEAPON else weights.gear
        self.held: i64 = (
            self.worn if card.is_equipment() else keep.get(card.action.id, weights.keep_trick)
        )
        self.held = max(self.held, card.pawn * weights.card)


@final
class Handbook:
    def __init__(self, catalogue: Catalogue, weights: Weights) -> None:
        self.weights = weights
        self._poor_rolls: dict[Step, int] = {}
        self.cards = [CardLore(card, weights) for card in catalogue.kinds]
        self.monsters = [MonsterLore(monster, weights) for monster in catalogue.monster_kinds]
        # A pet that stands in has the hero number -1, and so finds the last entry.
        heroes = [*catalogue.heroes, NOBODY]
        rules = catalogue.house_rules
        lent = catalogue.lent
        self.heroes = [HeroLore(hero, [], rules, weights) for hero in heroes]
        self.borrowers = (
            [HeroLore(hero, lent.parts, rules, weights) for hero in heroes] if lent else []
        )
        # The `event` weights were trained on the shipped events. Others are priced by their text.
        self.typed_events = [each for each in catalogue.events if each.chances_tally != UNCOUNTED]
        self.dreaded = [
            each
            for each in catalogue.events
            if isinstance(each, Effect)
            and len([step for step in each.steps if step.verb == "drop"]) > 0
        ]

    def is_poor_roll(self, roll: Step, face: i64) -> bool:
        if roll not in self._poor_rolls:
            self._poor_rolls[roll] = poor_rolls(roll)
        return self._poor_rolls[roll] >> face & 1 != 0
