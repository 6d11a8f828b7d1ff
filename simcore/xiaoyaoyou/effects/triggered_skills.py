"""Characters' skills that something sets off."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.xiaoyaoyou.action import BEFORE_FLIP
from simcore.xiaoyaoyou.battle import LOST, TRIGGER_SIDE
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.content import PLAIN, Monster
from simcore.xiaoyaoyou.effects.standing_skills import TeamSkill
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.asking import (
    confirms,
    maybe_character,
    pick_character,
    pick_receiver,
)
from simcore.xiaoyaoyou.rules.cards import discard_chosen, draw, hand_over, shed_misfits, steal
from simcore.xiaoyaoyou.rules.damage import hurt, hurt_all, strike_all
from simcore.xiaoyaoyou.rules.figures import refresh
from simcore.xiaoyaoyou.rules.health import roll_die
from simcore.xiaoyaoyou.rules.moves import interject
from simcore.xiaoyaoyou.rules.pets import release
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.settings import SEATS
from simcore.xiaoyaoyou.skill import SECOND_BATTLE, Skill
from simcore.xiaoyaoyou.strategy import (
    TO_HURT,
    TO_LOSE_PET,
    TO_PURSUE,
    TO_REPLACE_MONSTER,
    TO_REROLL_POWER,
    TO_SWEAR,
)

PETS_TO_TRANSFORM: Final = 3


def transform(game: Game, owner: Character, skill: Skill, full_hp: bool) -> None:
    form = owner.hero.other_form
    if form is None:
        return
    game.fire(owner, skill)
    owner.hero = form
    owner.hp = form.hp if full_hp else min(owner.hp, form.hp)
    refresh(game, owner.player)
    if game.logging:
        game.log_by("transform", owner, hp=owner.hp)
    shed_misfits(game, owner)


@final
class Feilongtanyunshou(TeamSkill):
    """飞龙探云手: on the trigger's side against dodge 2 or less, take a card from the hinderer."""

    def at_battle_start(self, game: Game, owner: Character) -> None:
        battle = game.battle
        attacks = owner is battle.trigger or owner is battle.supporter
        victim = battle.hinderer
        if attacks and battle.monster.dodge <= 2 and victim.alive and victim.player.hand_size() > 0:
            game.fire(owner, self)
            steal(game, owner.player, victim.player)


@final
class Mengshe(Skill):
    """梦蛇: she changes form once an enemy holds 3 pets."""

    def after_pets_change(self, game: Game, owner: Character) -> None:
        if game.enemy_pets(owner.player) >= PETS_TO_TRANSFORM:
            transform(game, owner, self, False)


@final
class Bianshen(Skill):
    """变身: she changes back once no enemy does."""

    def after_pets_change(self, game: Game, owner: Character) -> None:
        if game.enemy_pets(owner.player) < PETS_TO_TRANSFORM:
            transform(game, owner, self, False)


@final
class Jieruchou(TeamSkill):
    """嫉恶如仇: if she took part and lost, 1 damage to each enemy participant."""

    def at_battle_end(self, game: Game, owner: Character) -> None:
        battle = game.battle
        side = battle.side_of(owner.player)
        if (side == TRIGGER_SIDE) == (battle.result == LOST):
            foes = [
                each
                for each in battle.participants()
                if each.alive and battle.side_of(each.player) != side
            ]
            if len(foes) > 0:
                game.fire(owner, self)
                hurt_all(game, foes, 1, PLAIN)


@final
class Wangushitian(Skill):
    """万蛊蚀天: with no hand at her draw phase, draw 1; then every other character takes 1."""

    def at_draw_phase(self, game: Game, owner: Character) -> None:
        if owner.player.hand_size() == 0:
            game.fire(owner, self)
            draw(game, owner.player, 1)
            hurt_all(game, [each for each in game.in_turn_order() if each is not owner], 1, PLAIN)


@final
class Zuixianwangyuebu(Skill):
    """醉仙望月步: he may trigger a second battle; after exactly one, draw 1 more."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.hooks |= SECOND_BATTLE

    def at_draw_phase(self, game: Game, owner: Character) -> None:
        if game.battles_fought == 1:
            game.fire(owner, self)
            game.cards_to_draw += 1


def unsteady_power(roll: i64) -> i64:
    return roll if 2 <= roll <= 5 else 0


@final
class Fahuibuwending(Skill):
    """发挥不稳定: as a participant he rolls a die; 2 to 5 adds that much power."""

    def at_battle_start(self, game: Game, owner: Character) -> None:
        if game.battle.involves(owner):
            game.fire(owner, self)
            owner.early_bonus += unsteady_power(roll_die(game, owner, TO_REROLL_POWER))


@final
class Buqubunao(Skill):
    """不屈不挠: discard a card to reroll a die of his."""

    def reroll(self, game: Game, owner: Character, ask: i64, roll: i64) -> bool:
        player = owner.player
        if player.hand_size() == 0 or not confirms(game, player, ask, owner, roll):
            return False
        game.fire(owner, self)
        discard_chosen(game, player, 1)
        return True


@final
class Jiaohua(Skill):
    """狡猾: once a turn, as the trigger, discard the monster and flip the next card."""

    def replace_monster(self, game: Game, owner: Character) -> bool:
        if game.noted(self, owner) > 0 or len(game.monster_deck) == 0:
            return False
        for steps in range(i64(SEATS)):
            interject(game, game.seated(owner.player, steps), BEFORE_FLIP)
        if not confirms(game, owner.player, TO_REPLACE_MONSTER, owner, 0):
            return False
        game.note(self, owner, 1)
        game.fire(owner, self)
        return True


@final
class Shengmingxianji(Skill):
    """生命献祭: when every rescue fails he takes his other form, at its full HP."""

    def last_resort(self, game: Game, owner: Character) -> None:
        if owner.hero.person == owner.hero.number:
            transform(game, owner, self, True)


@final
class Xushidaifa(Skill):
    """蓄势待发: draw 1 at the start of the turn."""

    def at_turn_start(self, game: Game, owner: Character) -> None:
        game.fire(owner, self)
        draw(game, owner.player, 1)


@final
class Benghuai(Skill):
    """崩坏: take 1 damage at the end of the turn."""

    def at_turn_end(self, game: Game, owner: Character) -> None:
        game.fire(owner, self)
        hurt(game, owner, 1, PLAIN)


@final
class Zhuida(Skill):
    """追打: after any damage, discard a card to deal 1 more to everyone just hurt."""

    def follow_up(self, game: Game, owner: Character, hurt: list[Character]) -> list[Character]:
        player = owner.player
        if player.hand_size() == 0 or not confirms(game, player, TO_PURSUE, owner, 1):
            return []
        game.fire(owner, self)
        discard_chosen(game, player, 1)
        return strike_all(game, hurt, 1, PLAIN)


@final
class Guanai(Skill):
    """关爱: for each pet that her side gains, a player of her choice draws 2."""

    def after_pet_gained(
        self, game: Game, owner: Character, gainer: Character, pet: Monster
    ) -> None:
        game.fire(owner, self)
        draw(game, pick_receiver(game, owner.player, 2), 2)


@final
class Shelingfazhen(Skill):
    """摄灵法阵: on capturing a pet he may destroy an enemy's pet of that element."""

    def after_pet_gained(
        self, game: Game, owner: Character, gainer: Character, pet: Monster
    ) -> None:
        if gainer is not owner or owner is not game.battle.trigger:
            return
        element = pet.element
        holders = [each for each in game.enemies_of(owner.player) if each.pet_elements & element]
        holder = maybe_character(game, owner.player, TO_LOSE_PET, element, holders)
        doomed = None if holder is None else holder.pet_of(element)
        if holder is not None and doomed is not None:
            game.fire(owner, self)
            release(game, holder, doomed)


@final
class Manheng(Skill):
    """蛮横: after losing as the trigger, 2 damage to any character."""

    def at_battle_end(self, game: Game, owner: Character) -> None:
        if owner is game.battle.trigger and game.battle.result == LOST:
            victim = maybe_character(game, owner.player, TO_HURT, 2, game.living)
            if victim is not None:
                game.fire(owner, self)
                hurt(game, victim, 2, PLAIN)


@final
class Daomu(Skill):
    """盗墓: she shares out the cards of those who die, then takes 1."""

    def loot(self, game: Game, owner: Character) -> None:
        game.fire(owner, self)
        player = owner.player
        while len(game.table) > 0:
            hand_over(game, player, game.table, game.table[-1], pick_receiver(game, player, 1))
        hurt(game, owner, 1, PLAIN)


@final
class Jiebai(TeamSkill):
    """结拜: on entering he names a character; hit +1 when he supports or hinders that one."""

    def on_entering(self, game: Game, owner: Character) -> None:
        others = [each for each in game.living if each is not owner]
        sworn = pick_character(game, owner.player, TO_SWEAR, 0, others)
        owner.note(self, sworn.hero.person + 1)
        if game.logging:
            game.log_by("swear", owner, target=sworn.player.name(), target_character=sworn.hero.id)

    def role_hit(self, owner: Character, trigger: Character) -> i64:
        return 1 if owner.noted(self) == trigger.hero.person + 1 else 0


@final
class Huoli(Skill):
    """活力: as a participant, draw 1 at the start of the battle."""

    def at_battle_start(self, game: Game, owner: Character) -> None:
        if game.battle.involves(owner):
            game.fire(owner, self)
            draw(game, owner.player, 1)
