"""Characters' skills that are moves in the card step."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.xiaoyaoyou.action import CARD_STEP, Move
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.content import BATTLE_CARD, NO_WARD
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.asking import pick_card
from simcore.xiaoyaoyou.rules.cards import discard, discard_chosen, draw
from simcore.xiaoyaoyou.rules.damage import hurt
from simcore.xiaoyaoyou.rules.figures import refresh
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.skill import Skill
from simcore.xiaoyaoyou.strategy import TO_DISCARD

SUMMONED_POWER: Final = 5
COMBO_POWER: Final = 2
BOW_POWER: Final = 8


@final
class Zhaohuanshuimoshou(Skill):
    """召唤水魔兽: as a participant, discard 2 in place of a battle card, for +5 to his side."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = CARD_STEP

    def can_use(self, game: Game, user: Character) -> bool:
        player = user.player
        return game.battle.involves(user) and not player.played_battle_card and len(player.hand) > 1

    def use(self, game: Game, move: Move) -> None:
        player = move.user.player
        discard_chosen(game, player, 2)
        player.played_battle_card = True
        game.battle.add(game.battle.side_of(player), SUMMONED_POWER)


@final
class Lianji(Skill):
    """连击: as a participant, discard a card other than a battle card for power +2."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = CARD_STEP

    def can_use(self, game: Game, user: Character) -> bool:
        if game.battle.involves(user):
            for card in user.player.hand:
                if card.type != BATTLE_CARD:
                    return True
        return False

    def use(self, game: Game, move: Move) -> None:
        player = move.user.player
        options = [card for card in player.hand if card.type != BATTLE_CARD]
        discard(game, player, pick_card(game, player, TO_DISCARD, move.user, options))
        move.user.late_bonus += COMBO_POWER


@final
class Haosheng(Skill):
    """好胜: once a battle, as a participant with 2 HP or more, take 2 and draw 2."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = CARD_STEP

    def can_use(self, game: Game, user: Character) -> bool:
        return (
            game.battle.involves(user) and user.hp >= 2 and game.noted(self, user) != game.battles
        )

    def use(self, game: Game, move: Move) -> None:
        user = move.user
        game.note(self, user, game.battles)
        hurt(game, user, 2, NO_WARD)
        if user.alive:
            draw(game, user.player, 2)


@final
class Houyisherigong(Skill):
    """后羿射日弓: once a game, in any card step, +8 to his side; his base hit becomes 0."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = CARD_STEP

    def can_use(self, game: Game, user: Character) -> bool:
        return user.noted(self) == 0

    def use(self, game: Game, move: Move) -> None:
        user = move.user
        user.note(self, 1)
        refresh(game, user.player)
        game.battle.add(game.battle.side_of(user.player), BOW_POWER)

    def extra_hit(self, owner: Character) -> i64:
        return -owner.hero.hit if owner.noted(self) > 0 else i64(0)
