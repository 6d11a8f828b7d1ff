"""The event cards. A move's user is the acting character."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.xiaoyaoyou.action import Action, Move
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.content import ARMOUR, PLAIN, UNREDUCED
from simcore.xiaoyaoyou.effects.hand_cards import THUNDER_DAMAGE
from simcore.xiaoyaoyou.effects.monster_verbs import tap
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.asking import (
    maybe_character,
    pick_card,
    pick_character,
    pick_receiver,
)
from simcore.xiaoyaoyou.rules.cards import (
    deal,
    discard_chosen,
    discard_hand,
    discard_worn,
    draw,
    hand_over,
)
from simcore.xiaoyaoyou.rules.damage import aftermath, hurt, strike
from simcore.xiaoyaoyou.rules.health import heal
from simcore.xiaoyaoyou.rules.moves import resolve_card
from simcore.xiaoyaoyou.settings import SEATS
from simcore.xiaoyaoyou.strategy import TO_DRAW, TO_DROP_TO_ONE, TO_HAND_OUT, TO_HEAL, TO_THUNDER


@final
class Xianlingdao(Action):
    """仙灵岛的邂逅: a man draws 1 and takes 1; a woman loses her armour and may strike a man."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.thunder = catalogue.action("tianleipo", "card")

    def use(self, game: Game, move: Move) -> None:
        actor = move.user
        if not actor.is_female():
            draw(game, actor.player, 1)
            hurt(game, actor, 1, PLAIN)
            return
        for armour in actor.worn(ARMOUR):
            discard_worn(game, actor, armour)
        men = [each for each in game.living if not each.is_female()]
        target = maybe_character(game, actor.player, TO_THUNDER, THUNDER_DAMAGE, men)
        if target is not None:
            resolve_card(game, Move(self.thunder, actor, None, target, 0))


@final
class Jiangjunzhong(Action):
    """深入将军冢: each character with no pet draws 1."""

    def use(self, game: Game, move: Move) -> None:
        for character in game.in_turn_order():
            if len(character.pets) == 0:
                draw(game, character.player, 1)


@final
class Shengguxiaowu(Action):
    """走出圣姑小屋: the player and an enemy of its choice each draw 2."""

    def use(self, game: Game, move: Move) -> None:
        player = move.user.player
        enemies = [each for each in game.leads() if each.player is not player]
        enemy = pick_character(game, player, TO_DRAW, 2, enemies)
        draw(game, player, 2)
        draw(game, enemy.player, 2)


@final
class Shilianku(Action):
    """闯荡试炼窟: four cards are shown; the sides, enemies first, take turns to hand one out."""

    def use(self, game: Game, move: Move) -> None:
        player = move.user.player
        deal(game, game.table, 4)
        giver = game.next_seat(player)
        while len(game.table) > 0:
            card = pick_card(game, giver, TO_HAND_OUT, giver.lead(), game.table)
            hand_over(game, giver, game.table, card, pick_receiver(game, giver, 1))
            giver = game.next_seat(player) if giver is player else player


@final
class Tianshihuijuan(Action):
    """寻找天使绘卷: each character at 3 HP or less draws 1."""

    def use(self, game: Game, move: Move) -> None:
        for character in game.in_turn_order():
            if character.hp <= 3:
                draw(game, character.player, 1)


@final
class Weishushan(Action):
    """大军围蜀山: the characters of highest power discard 2, and those of lowest draw 2."""

    def use(self, game: Game, move: Move) -> None:
        characters = game.in_turn_order()
        highest = lowest = move.user.power
        for character in characters:
            highest = max(highest, character.power)
            lowest = min(lowest, character.power)
        if highest == lowest:
            return
        for character in characters:
            if character.power == highest:
                discard_chosen(game, character.player, 2)
        for character in characters:
            if character.power == lowest:
                draw(game, character.player, 2)


@final
class Jueshimeiwei(Action):
    """绝世美味的诞生: one ally heals 1 for each enemy pet."""

    def use(self, game: Game, move: Move) -> None:
        player = move.user.player
        pets = game.enemy_pets(player)
        if pets > 0:
            heal(game, pick_character(game, player, TO_HEAL, pets, player.living), pets)


@final
class Shenmozhixi(Action):
    """误闯神魔之隙: a player who alone has the most hand cards is tapped."""

    def use(self, game: Game, move: Move) -> None:
        for player in game.players:
            size = player.hand_size()
            if size > max(game.seated(player, 1).hand_size(), game.seated(player, 2).hand_size()):
                tap(game, player)


@final
class Jinzhoukongjian(Action):
    """破除禁咒空间: an ally drops to 1 HP; then the player draws 1."""

    def use(self, game: Game, move: Move) -> None:
        player = move.user.player
        able = [ally for ally in player.living if ally.hp >= 2]
        if len(able) > 0:
            victim = pick_character(game, player, TO_DROP_TO_ONE, 0, able)
            hurt(game, victim, victim.hp - 1, UNREDUCED)
        draw(game, player, 1)


@final
class Sanshilunhui(Action):
    """三世轮回: every player draws or discards to 3 cards."""

    def use(self, game: Game, move: Move) -> None:
        for steps in range(i64(SEATS)):
            player = game.seated(game.current, steps)
            surplus = player.hand_size() - 3
            if surplus > 0:
                discard_chosen(game, player, surplus)
            else:
                draw(game, player, -surplus)


@final
class Shenshuyuxiyao(Action):
    """神树与夕瑶: the characters of lowest HP heal 2."""

    def use(self, game: Game, move: Move) -> None:
        lowest = move.user.hp
        for character in game.living:
            lowest = min(lowest, character.hp)
        for character in game.living:
            if character.hp == lowest:
                heal(game, character, 2)


@final
class Suoyaota(Action):
    """封印锁妖塔: discard a hand card for each of the character's pets, then draw 1."""

    def use(self, game: Game, move: Move) -> None:
        discard_chosen(game, move.user.player, len(move.user.pets))
        draw(game, move.user.player, 1)


@final
class Shichenxidong(Action):
    """拜访石沉溪洞: discard the hand, then draw 2."""

    def use(self, game: Game, move: Move) -> None:
        discard_hand(game, move.user.player)
        draw(game, move.user.player, 2)


@final
class Huanmingjie(Action):
    """束缚幻暝界: each character takes 1 for each of its pets."""

    def use(self, game: Game, move: Move) -> None:
        characters = game.in_turn_order()
        aftermath(game, [each for each in characters if strike(game, each, len(each.pets), PLAIN)])
