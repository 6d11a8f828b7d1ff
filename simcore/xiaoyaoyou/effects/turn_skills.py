"""Characters' skills that are moves in the skill phase, or at any time."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.xiaoyaoyou.action import ANY_TIME, AT_CHARACTER, SKILL_PHASE, Move
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.content import NO_WARD, SPARING, take_out
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.asking import (
    maybe_character,
    pick_card,
    pick_monster,
)
from simcore.xiaoyaoyou.rules.cards import (
    discard_chosen,
    wear,
)
from simcore.xiaoyaoyou.rules.damage import hurt_all
from simcore.xiaoyaoyou.rules.health import roll_die
from simcore.xiaoyaoyou.rules.pets import discard_top
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.skill import MERCIFUL, QUICK_ORNAMENTS, WEARS_ORNAMENTS, Skill
from simcore.xiaoyaoyou.strategy import (
    TO_DISCARD,
    TO_DUEL,
    TO_KEEP_ON_TOP,
    TO_REROLL_DUEL,
)

MAX_ORNAMENTS: Final = 5


@final
class Juedou(Skill):
    """决斗: the nth use in a turn costs n cards. He dices against one or two characters."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = SKILL_PHASE
        self.aims = AT_CHARACTER
        self.harms = True

    def can_use(self, game: Game, user: Character) -> bool:
        return user.player.hand_size() > game.noted(self, user)

    def allows(self, game: Game, move: Move) -> bool:
        return move.target is not move.user

    def use(self, game: Game, move: Move) -> None:
        user = move.user
        price = game.noted(self, user) + 1
        game.note(self, user, price)
        discard_chosen(game, user.player, price)
        others = [each for each in game.living if each is not user and each is not move.target]
        second = maybe_character(game, user.player, TO_DUEL, user.number, others)
        _duel(game, user, move.target)
        if second is not None:
            _duel(game, user, second)


def _duel(game: Game, user: Character, rival: Character) -> None:
    if not (user.alive and rival.alive):
        return
    own = roll_die(game, user, TO_REROLL_DUEL, None)
    theirs = roll_die(game, rival, TO_REROLL_DUEL, None)
    losers = [user, rival] if own == theirs else [user if own < theirs else rival]
    amount: i64 = 2 if own == theirs else 3
    nature: i64 = NO_WARD
    if user.hooks & MERCIFUL:
        nature |= SPARING
        for loser in losers:
            if 2 <= loser.hp <= amount:
                game.fire(user, user.skill_with(MERCIFUL))
    hurt_all(game, losers, amount, nature)


@final
class Zhanbu(Skill):
    """占卜: once a turn, discard a card to keep one of the top three monster cards."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = SKILL_PHASE

    def can_use(self, game: Game, user: Character) -> bool:
        return user.player.hand_size() > 0 and game.noted(self, user) == 0

    def use(self, game: Game, move: Move) -> None:
        player = move.user.player
        game.note(self, move.user, 1)
        discard_chosen(game, player, 1)
        deck = game.monster_deck
        seen = deck[-3:]
        count: i64 = len(seen)
        player.foresight = max(player.foresight, count)
        kept = pick_monster(game, player, TO_KEEP_ON_TOP, move.user, seen)
        take_out(deck, kept)
        deck.insert(len(deck) - (count - 1), kept)
        for _ in range(count - 1):
            discard_top(game)


@final
class Hechengshipin(Skill):
    """合成饰品: wear up to five cards that are not equipment, each for power +1."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = ANY_TIME
        self.hooks |= WEARS_ORNAMENTS

    def can_use(self, game: Game, user: Character) -> bool:
        if game.window == SKILL_PHASE or user.hooks & QUICK_ORNAMENTS:
            for card in user.player.hand:
                if not card.is_equipment():
                    return user.ornament_count() < MAX_ORNAMENTS
        return False

    def use(self, game: Game, move: Move) -> None:
        user = move.user
        if game.window != SKILL_PHASE:
            game.fire(user, user.skill_with(QUICK_ORNAMENTS))
        options = [card for card in user.player.hand if not card.is_equipment()]
        card = pick_card(game, user.player, TO_DISCARD, user, options)
        take_out(user.player.hand, card)
        wear(game, user, card)
