"""Advice on the cards and skills of the card step."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.xiaoyaoyou.action import CARD_STEP, REVIVE, SPARE_MOMENT, WARD
from simcore.xiaoyaoyou.content import Card
from simcore.xiaoyaoyou.effects.hand_cards import MUSIC_POWER, SILKWORM_POWER
from simcore.xiaoyaoyou.effects.turn_skills import MAX_ORNAMENTS
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.power import base_power
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.skill import QUICK_ORNAMENTS
from strategies.xiaoyaoyou.advice import Advice, Boost
from strategies.xiaoyaoyou.mind import Mind
from strategies.xiaoyaoyou.odds import present, result_worth


@final
class Music(Boost):
    def power(self, game: Game, mind: Mind, user: Character) -> i64:
        return MUSIC_POWER

    def reserve(self, game: Game, mind: Mind, user: Character) -> i64:
        return MUSIC_POWER


@final
class Silkworm(Boost):
    def power(self, game: Game, mind: Mind, user: Character) -> i64:
        return SILKWORM_POWER

    def reserve(self, game: Game, mind: Mind, user: Character) -> i64:
        return SILKWORM_POWER


@final
class Aura(Boost):
    def power(self, game: Game, mind: Mind, user: Character) -> i64:
        return base_power(game, user)

    def reserve(self, game: Game, mind: Mind, user: Character) -> i64:
        return user.power


@final
class NpcAid(Boost):
    def power(self, game: Game, mind: Mind, user: Character) -> i64:
        return 1

    def most_power(self, game: Game, mind: Mind, user: Character) -> i64:
        return len(user.npcs)

    def cost(self, game: Game, mind: Mind, user: Character, card: Card | None) -> i64:
        return mind.weights.card * mind.future // 200


@final
class Ornament(Boost):
    """A boost in a battle; and at any other time a lasting point of power."""

    def power(self, game: Game, mind: Mind, user: Character) -> i64:
        return 1 if user.landed else 0

    def most_power(self, game: Game, mind: Mind, user: Character) -> i64:
        return min(user.player.hand_size(), MAX_ORNAMENTS - user.ornament_count())

    def propose(self, game: Game, mind: Mind, user: Character, card: Card | None) -> None:
        if game.window == CARD_STEP:
            super().propose(game, mind, user, card)
            return
        spare = mind.cheapest(game, [each for each in user.player.hand if not each.is_equipment()])
        value = mind.worn_worth(spare) - mind.price(game, spare)
        # In the skill phase it waits, as the cards may yet be wanted in the battle.
        if game.window == SPARE_MOMENT or not user.hooks & QUICK_ORNAMENTS:
            mind.offer(
                min(value, 2) if mind.offers is None else value, self.action, user, None, user, 0
            )


@final
class Escape(Advice):
    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        won = game.battle.attack >= game.battle.defence
        return -result_worth(game, mind, present(game, mind), won)

    def cost(self, game: Game, mind: Mind, user: Character, card: Card | None) -> i64:
        return i64(0) if card is None else mind.price(game, card)


@final
class Redraw(Advice):
    """句芒: only when a defeat would kill its owner, and take the pet anyway."""

    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        battle = game.battle
        if (
            game.window != CARD_STEP
            or user is not battle.trigger
            or battle.attack >= battle.defence
        ):
            return 0
        for card in user.player.hand:
            if card.answers & (WARD | REVIVE):
                return 0
        lethal = mind.book.monsters[battle.monster.number].defeat.trigger >= user.hp
        return mind.cards_worth(user.player.hand_size()) if lethal else i64(0)


@final
class Mirror(Advice):
    """洞冥宝镜: before a melee that may pay, or before a flip if the card would go to waste."""

    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        me = mind.me
        if target.player is not me or me is not game.current or me.foresight > 0:
            return 0
        if game.window == CARD_STEP:
            return 0  # `planning` weighs it together with the melee
        wanted = not game.settings.melee or me.hand_size() >= me.settings.hand_limit
        for own in me.living:
            wanted = wanted or own.hp <= 3
        return mind.weights.foresight if wanted else i64(0)
