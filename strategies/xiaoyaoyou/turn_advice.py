"""Advice on the cards and skills of the skill phase, and on NPC actions."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou.content import NO_WARD, WEAPON, Card, Monster
from simcore.xiaoyaoyou.effects.hand_cards import THUNDER_DAMAGE, THUNDER_NATURE
from simcore.xiaoyaoyou.effects.npc_actions import JOINING_HP_PER_CARD
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.dying import PILL_HP
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.skill import EXTRA_HIT, EXTRA_POWER, MERCIFUL
from strategies.xiaoyaoyou.advice import Advice
from strategies.xiaoyaoyou.finish import hastening, is_near, worth_of_chance
from strategies.xiaoyaoyou.mind import Mind, clamp
from strategies.xiaoyaoyou.odds import lead
from strategies.xiaoyaoyou.tables import FINISH, WEARER


def duel_worth(mind: Mind, user: Character, rival: Character) -> i64:
    """Each loses 15 rolls in 36, and 6 are tied."""
    if user.hp == 1:  # 手下留情 no longer saves him
        return 0
    return _duel_toll(mind, user, user) + _duel_toll(mind, user, rival)


def _duel_toll(mind: Mind, user: Character, loser: Character) -> i64:
    most = loser.hp - 1 if user.hooks & MERCIFUL and loser.hp > 1 else loser.hp
    harm = 15 * mind.harm(loser, min(3, most), NO_WARD) + 6 * mind.harm(
        loser, min(2, most), NO_WARD
    )
    return -mind.for_me(loser.player, harm // 36)


def move_pet_gain(mind: Mind, giver: Character, pet: Monster) -> i64:
    """For the pet's own player: a bonus to scores counts, and so does a safer keeper."""
    taker = giver.teammate()
    rival = taker.pet_of(pet.element)
    score = pet.score - (i64(0) if rival is None else rival.score)
    bonus = (taker.pet_bonus - giver.pet_bonus) * 100 if rival is None else i64(0)
    return bonus + score * (min(taker.hp, 6) - min(giver.hp, 6)) * 6 * mind.future // 100


@final
class Wear(Advice):
    def propose(self, game: Game, mind: Mind, user: Character, card: Card | None) -> None:
        if card is not None:
            gain = mind.wearing_gain(game, user, card)
            if gain > 0:
                gain += mind.at(WEARER) * min(user.hp, 6) + mind.at(WEARER + 1) * len(user.pets)
                for_power = mind.at(WEARER + 2) * user.power + mind.at(WEARER + 3) * user.hit
                for_hit = mind.at(WEARER + 4) * user.power + mind.at(WEARER + 5) * user.hit
                gain += card.power * for_power + card.hit * for_hit
                gains = user.hooks & (EXTRA_POWER | EXTRA_HIT)
                if (
                    gains or user.texts & (masks.KEPT_POWER | masks.KEPT_HIT)
                ) and card.type == WEAPON:
                    gain += mind.weights.hit
                mind.offer(max(gain, 1), self.action, user, card, user, 0)


@final
class DrawTwo(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        return mind.for_me(target.player, mind.cards_worth(2))


@final
class DrawOne(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        return mind.for_me(target.player, mind.cards_worth(1))


@final
class Steal(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        card = mind.weights.card
        return mind.for_me(user.player, card) - mind.for_me(target.player, card)


@final
class Destroy(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        loss = mind.weights.card if target.player.hand_size() > 0 else i64(0)
        for card in target.equipment:
            loss = max(loss, mind.worn_worth(card))
        return -mind.for_me(target.player, loss)


@final
class Thunder(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        harm = mind.harm(target, THUNDER_DAMAGE, THUNDER_NATURE)
        return mind.victim_leaning(target) - mind.for_me(target.player, harm) if harm else i64(0)


@final
class HealAllies(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        total: i64 = 0
        for ally in user.player.living:
            total += mind.cure(ally, 1)
        return mind.for_me(user.player, total)


@final
class Foresee(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        if user.player.foresight >= min(i64(len(game.monster_deck)), 2):
            return 0
        return mind.for_me(user.player, mind.weights.foresight)


@final
class Pill(Advice):
    """Held, it can still revive either character, so it is spent only from a crowded hand."""

    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        return mind.for_me(user.player, mind.cure(user, PILL_HP))

    def cost(self, game: Game, mind: Mind, user: Character, card: Card | None) -> i64:
        price = i64(0) if card is None else mind.price(game, card)
        return (
            price * 2 if user.player.hand_size() >= user.player.settings.hand_limit else price * 4
        )


@final
class Duel(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        return i64(0) if target.player is user.player else duel_worth(mind, user, target)

    def cost(self, game: Game, mind: Mind, user: Character, card: Card | None) -> i64:
        return mind.fodder_price(game, game.noted(self.action, user) + 1)


@final
class Divine(Advice):
    """占卜 also runs the deck down, which suits whoever leads."""

    def cost(self, game: Game, mind: Mind, user: Character, card: Card | None) -> i64:
        return mind.fodder_price(game, 1)

    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        if user.player.foresight > 0 or len(game.monster_deck) < 2:
            return 0
        worth = mind.weights.foresight * 3 // 2 + clamp(lead(game, user.player), -10, 10) * 10
        if is_near(game):
            worth += worth_of_chance(mind, FINISH + 2, hastening(game, mind, 2))
        return worth


def gift_worth(game: Game, mind: Mind, receiver: Character, card: Card) -> i64:
    gain = mind.wearing_gain(game, receiver, card)
    return mind.for_me(receiver.player, gain) - mind.worn_worth(card)


@final
class Join(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        if target.player is not user.player:
            return 0
        hero = game.battle.monster.hero
        cards = user.player.hand_size()
        hp = min(cards * JOINING_HP_PER_CARD, user.player.max_hp_of(hero))
        talent = mind.book.heroes[hero.number].talent
        if not target.alive:
            gain = talent * (hp + 2) * mind.future // 800 + mind.weights.last_life // 5
        else:
            gain = (talent - mind.lore(target).talent) * mind.future // 100
            bonus = mind.book.heroes[hero.number].pet_bonus - 100 * target.pet_bonus
            gain += bonus * i64(len(target.pets))
            gain += (
                mind.hp_gap(target, target.hp, hp)
                if hp > target.hp
                else -mind.hp_gap(target, hp, target.hp)
            )
        return gain - mind.cards_worth(cards)


@final
class KeepNpc(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        return mind.weights.card * mind.future // 100


@final
class Treat(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        return mind.for_me(target.player, mind.cure(target, 1))


@final
class Tame(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        best: i64 = 0
        for pet in target.pets:
            best = max(best, mind.for_me(target.player, move_pet_gain(mind, target, pet)))
        return best


@final
class Train(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        return mind.for_me(target.player, mind.cards_worth(1)) + mind.hurting(user, 1)


@final
class Ambush(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        return mind.hurting(target, 1)


@final
class Pilfer(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        return -mind.for_me(target.player, mind.cards_worth(1))
