"""The verbs in which monsters' texts are written. Damage has the monster's element."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.xiaoyaoyou.content import Monster, holds, take_out
from simcore.xiaoyaoyou.effect import Effect
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.asking import confirms, maybe_card, pick_character
from simcore.xiaoyaoyou.rules.cards import (
    discard_held,
    discard_one_worn,
    discard_worn,
    draw,
    plunder,
    redraw,
)
from simcore.xiaoyaoyou.rules.damage import aftermath, hurt_all, strike
from simcore.xiaoyaoyou.rules.health import heal
from simcore.xiaoyaoyou.rules.pets import gain_pet, release
from simcore.xiaoyaoyou.rules.power import power_of
from simcore.xiaoyaoyou.seats import Character, Player
from simcore.xiaoyaoyou.strategy import TO_DRAW, TO_FEAST, TO_HEAL, TO_HURT, TO_SWAP_PET


def players_of(characters: list[Character]) -> list[Player]:
    players: list[Player] = []
    for character in characters:
        if character.alive and not holds(players, character.player):
            players.append(character.player)
    return players


def tap(game: Game, player: Player) -> None:
    player.tapped = True
    if game.logging:
        game.log("tapped", actor=player.name())


@final
class Hurt(Effect):
    def ask(self) -> i64:
        return TO_HURT

    def apply(self, game: Game, monster: Monster, targets: list[Character]) -> None:
        hurt_all(game, targets, self.amount, monster.element)


@final
class HurtTwo(Effect):
    """The enemies pick two of the targets."""

    def apply(self, game: Game, monster: Monster, targets: list[Character]) -> None:
        victims = [target for target in targets if target.alive]
        if len(victims) > 2:
            chooser = game.next_seat(game.current)
            first = pick_character(game, chooser, TO_HURT, self.amount, victims)
            take_out(victims, first)
            victims = [first, pick_character(game, chooser, TO_HURT, self.amount, victims)]
        hurt_all(game, victims, self.amount, monster.element)


@final
class HurtByPower(Effect):
    """By the trigger's power less the amount."""

    def apply(self, game: Game, monster: Monster, targets: list[Character]) -> None:
        hurt_all(game, targets, power_of(game, game.battle.trigger) - self.amount, monster.element)


@final
class HurtByHand(Effect):
    """Each by its player's hand size, as it was before anyone answered."""

    def apply(self, game: Game, monster: Monster, targets: list[Character]) -> None:
        sizes = [player.hand_size() for player in game.players]
        hurt = [
            each for each in targets if strike(game, each, sizes[each.player.seat], monster.element)
        ]
        aftermath(game, hurt)


@final
class Heal(Effect):
    def ask(self) -> i64:
        return TO_HEAL

    def apply_to(self, game: Game, monster: Monster, target: Character) -> None:
        heal(game, target, self.amount)


@final
class Draw(Effect):
    def ask(self) -> i64:
        return TO_DRAW

    def apply_to(self, game: Game, monster: Monster, target: Character) -> None:
        draw(game, target.player, self.amount)


@final
class DrawPerEquipment(Effect):
    def ask(self) -> i64:
        return TO_DRAW

    def apply_to(self, game: Game, monster: Monster, target: Character) -> None:
        draw(game, target.player, i64(len(target.equipment)) * self.amount)


@final
class Redraw(Effect):
    def apply(self, game: Game, monster: Monster, targets: list[Character]) -> None:
        for player in players_of(targets):
            redraw(game, player)


@final
class Tap(Effect):
    def apply(self, game: Game, monster: Monster, targets: list[Character]) -> None:
        for player in players_of(targets):
            tap(game, player)


@final
class SwapHands(Effect):
    """With the trigger."""

    def apply_to(self, game: Game, monster: Monster, target: Character) -> None:
        one = game.battle.trigger.player
        other = target.player
        if one.alive and one is not other:
            one.hand, other.hand = other.hand, one.hand
            if game.logging:
                game.log("swap_hands", actor=one.name(), target=other.name())


@final
class Plunder(Effect):
    """The trigger takes a hand or equipped card of the target's."""

    def apply_to(self, game: Game, monster: Monster, target: Character) -> None:
        if game.battle.trigger.alive:
            plunder(game, game.battle.trigger.player, target)


@final
class PlunderedBy(Effect):
    """The target takes a hand or equipped card of the trigger's."""

    def apply_to(self, game: Game, monster: Monster, target: Character) -> None:
        if game.battle.trigger.alive:
            plunder(game, target.player, game.battle.trigger)


@final
class Unequip(Effect):
    def apply_to(self, game: Game, monster: Monster, target: Character) -> None:
        for _ in range(self.amount):
            discard_one_worn(game, target)


@final
class UnequipRichest(Effect):
    """Those of the targets who are tied for most equipment."""

    def apply(self, game: Game, monster: Monster, targets: list[Character]) -> None:
        most: i64 = 0
        for target in targets:
            most = max(most, i64(len(target.equipment)))
        for target in targets:
            if len(target.equipment) == most:
                for _ in range(self.amount):
                    discard_one_worn(game, target)


@final
class TradeEquipment(Effect):
    """Discard all equipment, and draw as many cards."""

    def apply_to(self, game: Game, monster: Monster, target: Character) -> None:
        worn = target.equipment.copy()
        for card in worn:
            discard_worn(game, target, card)
        draw(game, target.player, len(worn))


@final
class Feast(Effect):
    """Discard any hand or equipped cards, then heal the amount for each."""

    def ask(self) -> i64:
        return TO_HEAL

    def apply_to(self, game: Game, monster: Monster, target: Character) -> None:
        total: i64 = 0
        while total < target.lost_hp():
            options = target.player.hand + target.equipment
            worth = min(self.amount, target.lost_hp() - total)
            card = maybe_card(game, target.player, TO_FEAST, target, worth, options)
            if card is None:
                break
            discard_held(game, target, card)
            total += self.amount
        heal(game, target, total)


@final
class Empower(Effect):
    """A participant gets more power in this battle."""

    def ask(self) -> i64:
        return TO_HEAL

    def apply(self, game: Game, monster: Monster, targets: list[Character]) -> None:
        for target in targets:
            if game.battle.involves(target):
                target.early_bonus += self.amount


@final
class Enrage(Effect):
    """The monster gets more power in this battle."""

    def apply(self, game: Game, monster: Monster, targets: list[Character]) -> None:
        game.battle.defence_bonus += self.amount


@final
class Defect(Effect):
    """The first willing target with a pet of the monster's element trades it for the monster."""

    def apply_to(self, game: Game, monster: Monster, target: Character) -> None:
        pet = target.pet_of(monster.element)
        flipped = game.battle.flipped
        if (
            pet is not None
            and holds(flipped, monster)
            and confirms(game, target.player, TO_SWAP_PET, target, monster.score - pet.score)
        ):
            take_out(flipped, monster)
            release(game, target, pet)
            gain_pet(game, target, monster)
