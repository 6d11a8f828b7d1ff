"""Characters' skills that change figures or permissions, with no choice to make."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.xiaoyaoyou.action import CANCEL
from simcore.xiaoyaoyou.battle import MONSTER_SIDE
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.content import FIRE, SPECIAL_CARD, WATER, Card
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.skill import (
    BIG_HAND,
    FIGHTS_WHEN_DEAD,
    MERCIFUL,
    PLAYS_OUT_OF_TURN,
    PRIZED_PETS,
    QUICK_ORNAMENTS,
    SURE_SUPPORT,
    TWO_WEAPONS,
    Skill,
)


class TeamSkill(Skill):
    """It needs a supporter, a hinderer or a teammate, which beginners do not have."""

    def can_fire(self, advanced: bool) -> bool:
        return advanced


@final
class Xiagurouchang(TeamSkill):
    """侠骨柔肠: hit +1 when supporting a woman."""

    def role_hit(self, owner: Character, trigger: Character) -> i64:
        return 1 if trigger.player is owner.player and trigger.is_female() else 0


@final
class Shuangjian(Skill):
    """双剑: two weapon slots."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.hooks |= TWO_WEAPONS


@final
class Nvwa(Skill):
    """女娲: her side gets +2 in every battle."""

    def boost_side(self, game: Game, owner: Character) -> i64:
        return 2


@final
class Linjiajianfa(Skill):
    """林家剑法: power +1 with a weapon."""

    def extra_power(self, owner: Character, ally: Character) -> i64:
        return 1 if ally is owner and owner.has_weapon() else 0


@final
class Yujianshu(TeamSkill):
    """御剑术: hit +1 with a weapon."""

    def extra_hit(self, owner: Character) -> i64:
        return 1 if owner.has_weapon() else 0


@final
class Shuimoshouheti(Skill):
    """水魔兽合体: power +2 against a water or fire monster."""

    def boost_fighter(self, game: Game, owner: Character, fighter: Character) -> i64:
        elements = game.battle.monster.element | game.battle.second.element
        return 2 if fighter is owner and elements & (WATER | FIRE) else 0


@final
class Jujue(Skill):
    """拒绝: any special card may be a 冰心诀."""

    def converts(self, card: Card, demand: i64, about: Character, owner: Character) -> bool:
        return demand == CANCEL and card.type == SPECIAL_CARD


@final
class Xianxiawuqi(Skill):
    """仙霞五奇: if no helper lands on her side, its trigger or monster gets +3."""

    def boost_fighter(self, game: Game, owner: Character, fighter: Character) -> i64:
        battle = game.battle
        own_trigger = fighter is battle.trigger and fighter.player is owner.player
        return 3 if own_trigger and not battle.supporter.landed else 0

    def boost_side(self, game: Game, owner: Character) -> i64:
        battle = game.battle
        opposes = battle.side_of(owner.player) == MONSTER_SIDE
        return 3 if opposes and not battle.hinderer.landed else 0


@final
class Shensheng(Skill):
    """神圣: each of her pets scores 3 more."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.hooks |= PRIZED_PETS
        self.amount = 3


@final
class Shouxialiuqing(Skill):
    """手下留情: his duels leave 1 HP to whoever had more."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.hooks |= MERCIFUL


@final
class Jianglin(TeamSkill):
    """降临: hit +2 as the hinderer."""

    def role_hit(self, owner: Character, trigger: Character) -> i64:
        return 0 if trigger.player is owner.player else 2


@final
class Zhenfa(TeamSkill):
    """阵法: power +3 as the trigger, if the supporter lands."""

    def boost_fighter(self, game: Game, owner: Character, fighter: Character) -> i64:
        battle = game.battle
        return 3 if fighter is owner and owner is battle.trigger and battle.supporter.landed else 0


@final
class Xiongdi(Skill):
    """兄弟: shares out his teammates' hands. Here teammates already share one hand."""

    def can_fire(self, advanced: bool) -> bool:
        return False


@final
class Mingan(Skill):
    """敏感: she may put on ornaments at any time."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.hooks |= QUICK_ORNAMENTS


@final
class Tianhejian(TeamSkill):
    """天河剑: power +2 if his hit is at least 4 above the dodge."""

    def boost_fighter(self, game: Game, owner: Character, fighter: Character) -> i64:
        keen = fighter is owner and owner.battle_hit - game.battle.monster.dodge >= 4
        return 2 if keen and game.settings.advanced else 0


@final
class Yaowang(Skill):
    """妖王: every allied pet gives its owner power +1."""

    def extra_power(self, owner: Character, ally: Character) -> i64:
        return len(ally.pets)


@final
class Mengkuilei(TeamSkill):
    """梦傀儡: after death she can still support or hinder, with hit 5."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.hooks |= FIGHTS_WHEN_DEAD
        self.amount = 5


@final
class Jianxia(Skill):
    """剑匣: hand limit 5."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.hooks |= BIG_HAND
        self.amount = 5


@final
class Ningbingfenyan(Skill):
    """凝冰焚炎: immune to water and fire damage."""

    def soften(self, owner: Character, amount: i64, nature: i64) -> i64:
        return i64(0) if nature & (WATER | FIRE) else amount


@final
class Yuexingzhishu(TeamSkill):
    """越行之术: his supporter always lands."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.hooks |= SURE_SUPPORT


@final
class Biaoxianyu(Skill):
    """表现欲: power +1 for each woman who takes part."""

    def boost_fighter(self, game: Game, owner: Character, fighter: Character) -> i64:
        women: i64 = 0
        if fighter is owner:
            for each in game.battle.participants():
                if each.is_female() and (each.alive or each.hooks & FIGHTS_WHEN_DEAD):
                    women += 1
        return women


@final
class Wufawutian(Skill):
    """无法无天: she may play skill cards after any other player's skill phase."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.hooks |= PLAYS_OUT_OF_TURN
