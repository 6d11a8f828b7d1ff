"""What a player learns from reading the cards, worked out once for a scenario."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.xiaoyaoyou import effect
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.content import NOBODY, WEAPON, Card, Hero, Monster
from simcore.xiaoyaoyou.effect import Effect
from strategies.xiaoyaoyou.weights import Weights

# What a skill adds to a character, in hundredths of a point.
SKILL_WORTH: Final = {
    "feilongtanyunshou": 60,
    "mengshe": 200,
    "linjiajianfa": 40,
    "jieruchou": 40,
    "wangushitian": 60,
    "zuixianwangyuebu": 200,
    "shuimoshouheti": 100,
    "zhaohuanshuimoshou": 130,
    "fahuibuwending": 300,
    "jiaohua": 80,
    "jujue": 60,
    "xianxiawuqi": 250,
    "shengmingxianji": 120,
    "lianji": 200,
    "guanai": 150,
    "shensheng": 300,
    "juedou": 80,
    "zhanbu": 100,
    "shelingfazhen": 100,
    "zhenfa": 200,
    "pengren": 40,
    "hechengshipin": 350,
    "tianhejian": 80,
    "houyisherigong": 150,
    "sounangtanbao": 100,
    "jiefujipin": 80,
    "yaowang": 250,
    "zengjian": 80,
    "jianxia": 60,
    "ningbingfenyan": 60,
    "yuexingzhishu": 150,
    "biaoxianyu": 130,
    "huoli": 150,
}
_ORDINARY_SKILL: Final = 20

# Verbs that do no damage, as hundredths of a card gained by their target for each of the amount.
_PERKS: Final = {
    "draw": 100,
    "draw_per_equipment": 100,
    "heal": 30,
    "feast": 20,
    "unequip": -80,
    "trade_equipment": -60,
    "plunder": -200,
    "plundered_by": 200,
    "tap": -300,
}
_TYPICAL_HAND: Final = 2
_TYPICAL_POWER: Final = 4


@final
class Toll:
    """The gist of a monster's entrance, victory or defeat: damage by role, and the rest."""

    def __init__(self, effects: list[Effect], weights: Weights) -> None:
        self.hurts = False
        self.trigger: i64 = 0
        self.supporter: i64 = 0
        self.bench: i64 = 0  # the trigger's teammate, if it takes no part
        self.hinderer: i64 = 0
        self.enemies: i64 = 0  # each of the others
        self.perk: i64 = 0  # for the trigger's player
        for clause in effects:
            if clause.verb == "hurt" or clause.verb == "hurt_two":
                self._add_damage(clause.who, clause.amount)
            elif clause.verb == "hurt_by_hand":
                self._add_damage(clause.who, _TYPICAL_HAND)
            elif clause.verb == "hurt_by_power":
                self._add_damage(clause.who, max(_TYPICAL_POWER - clause.amount, 0))
            else:
                perk: i64 = _PERKS.get(clause.verb, 0)
                perk = perk * max(clause.amount, 1) * weights.card // 100
                self.perk += -perk // 2 if _reaches_enemies(clause.who) else perk
        self.hurts_allies = self.trigger > 0 or self.supporter > 0 or self.bench > 0
        self.unless_allies_hurt = self.perk + self.enemies * 2 * weights.hp
        self.for_hindering = self.hinderer - self.enemies

    def _add_damage(self, who: i64, amount: i64) -> None:
        self.hurts = True
        allies = who == effect.ALLIES or who == effect.EVERYONE
        enemies = who == effect.ENEMIES or who == effect.EVERYONE
        if allies or who == effect.TRIGGER or who == effect.PARTY:
            self.trigger += amount
        if allies or who == effect.SUPPORTER or who == effect.PARTY:
            self.supporter += amount
        if allies or who == effect.BYSTANDERS:
            self.bench += amount
        if enemies or who == effect.HINDERER:
            self.hinderer += amount
        if enemies or who == effect.BYSTANDERS:
            self.enemies += amount
        if who >= effect.CHOSEN:
            self.perk += amount * 20


def _reaches_enemies(who: i64) -> bool:
    return who == effect.HINDERER or who == effect.ENEMIES or who > effect.CHOSEN


@final
class MonsterLore:
    def __init__(self, monster: Monster, weights: Weights) -> None:
        self.entrance: Final = Toll(monster.entrance, weights)
        self.victory: Final = Toll(monster.victory, weights)
        self.defeat: Final = Toll(monster.defeat, weights)
        self.hurts_hinderer = self.victory.for_hindering > 0 or self.defeat.for_hindering > 0
        self.power = monster.power
        self.supporter_bonus: i64 = 0
        for clause in monster.entrance:
            if clause.verb == "enrage":
                self.power += clause.amount
            elif clause.verb == "empower" and clause.who == effect.SUPPORTER:
                self.supporter_bonus += clause.amount
        self.usefulness = monster.pet_power * weights.power + monster.pet_hit * weights.hit
        if monster.skill is not None:
            self.usefulness += weights.gear


@final
class HeroLore:
    """A character's worth, and the power that its skills may be expected to add."""

    def __init__(self, hero: Hero, weights: Weights) -> None:
        ids = [skill.id for skill in hero.skills]
        skills: i64 = sum([SKILL_WORTH.get(each, _ORDINARY_SKILL) for each in ids])
        self.talent = (
            hero.power * weights.pick_power
            + hero.hit * weights.pick_hit
            + skills * weights.pick_skill // 100
        )
        self.worth = self.talent + hero.hp * weights.pick_hp
        self.as_fighter: i64 = (2 if "fahuibuwending" in ids else 0) + (
            1 if "biaoxianyu" in ids else 0
        )
        self.for_side: i64 = 2 if "nvwa" in ids else 0
        self.unaided: i64 = 3 if "xianxiawuqi" in ids else 0
        self.aided: i64 = 3 if "zhenfa" in ids else 0
        self.elemental: i64 = 2 if "shuimoshouheti" in ids else 0
        self.keen: i64 = 2 if "tianhejian" in ids else 0
        self.specialist = self.elemental > 0 or self.keen > 0
        self.vengeful = "jieruchou" in ids
        self.capture_perk: i64 = 2 * weights.card if "guanai" in ids else 0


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
        self.cards = [CardLore(card, weights) for card in catalogue.kinds]
        self.monsters = [MonsterLore(monster, weights) for monster in catalogue.monster_kinds]
        # A pet that stands in has the hero number -1, and so finds the last entry.
        self.heroes = [HeroLore(hero, weights) for hero in [*catalogue.heroes, NOBODY]]
