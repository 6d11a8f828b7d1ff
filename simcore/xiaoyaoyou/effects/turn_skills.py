"""Characters' skills that are moves in the skill phase, or at any time."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.xiaoyaoyou.action import ANY_TIME, AT_CHARACTER, AT_PLAYER, SKILL_PHASE, Move
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.content import NO_WARD, PLAIN, SKILL_CARD, SPARING, Card, take_out
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.asking import (
    confirms,
    maybe_character,
    pick_card,
    pick_monster,
)
from simcore.xiaoyaoyou.rules.cards import (
    discard,
    discard_chosen,
    discard_held,
    draw,
    hand_over,
    unequip,
    wear,
)
from simcore.xiaoyaoyou.rules.damage import hurt_all
from simcore.xiaoyaoyou.rules.health import heal, roll_die
from simcore.xiaoyaoyou.rules.moves import resolve_card
from simcore.xiaoyaoyou.rules.pets import discard_top
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.skill import MERCIFUL, QUICK_ORNAMENTS, WEARS_ORNAMENTS, Skill
from simcore.xiaoyaoyou.strategy import (
    TO_COOK,
    TO_DISCARD,
    TO_DUEL,
    TO_GIVE,
    TO_PUT_ON_TOP,
    TO_REROLL_DUEL,
)

MAX_ORNAMENTS: Final = 5
AS_TOUDAO: Final = 0
AS_TONGQIANBIAO: Final = 1


class OncePerTarget(Skill):
    """A skill that may be aimed at each character once a turn."""

    def is_fresh(self, game: Game, user: Character, target: Character) -> bool:
        return not game.noted(self, user) & (1 << target.number)

    def mark(self, game: Game, user: Character, target: Character) -> None:
        game.note(self, user, game.noted(self, user) | (1 << target.number))


@final
class Guilingjing(Skill):
    """鬼灵精: give a hand card to another player."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = SKILL_PHASE
        self.aims = AT_PLAYER

    def can_use(self, game: Game, user: Character) -> bool:
        return user.player.hand_size() > 0

    def allows(self, game: Game, move: Move) -> bool:
        return move.target.player is not move.user.player

    def use(self, game: Game, move: Move) -> None:
        player = move.user.player
        card = pick_card(game, player, TO_GIVE, move.target, player.hand)
        hand_over(game, player, player.hand, card, move.target.player)


@final
class Yuanlingguixinshu(Skill):
    """元灵归心术: discard a skill card to heal anyone 2."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = SKILL_PHASE
        self.aims = AT_CHARACTER

    def can_use(self, game: Game, user: Character) -> bool:
        for card in user.player.hand:
            if card.type == SKILL_CARD:
                return True
        return False

    def allows(self, game: Game, move: Move) -> bool:
        return move.target.lost_hp() > 0

    def use(self, game: Game, move: Move) -> None:
        player = move.user.player
        options = [card for card in player.hand if card.type == SKILL_CARD]
        discard(game, player, pick_card(game, player, TO_DISCARD, move.user, options))
        heal(game, move.target, 2)


@final
class Lashoucuihua(OncePerTarget):
    """辣手摧花: with 2 HP or more, he and a woman each take 1."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = SKILL_PHASE
        self.aims = AT_CHARACTER

    def can_use(self, game: Game, user: Character) -> bool:
        return user.hp >= 2

    def allows(self, game: Game, move: Move) -> bool:
        target = move.target
        return (
            target.is_female()
            and target is not move.user
            and self.is_fresh(game, move.user, target)
        )

    def use(self, game: Game, move: Move) -> None:
        self.mark(game, move.user, move.target)
        hurt_all(game, [move.user, move.target], 1, PLAIN)


@final
class Juedou(Skill):
    """决斗: the nth use in a turn costs n cards. He dices against one or two characters."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = SKILL_PHASE
        self.aims = AT_CHARACTER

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
    own = roll_die(game, user, TO_REROLL_DUEL)
    theirs = roll_die(game, rival, TO_REROLL_DUEL)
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
        kept = pick_monster(game, player, TO_PUT_ON_TOP, move.user, seen)
        take_out(deck, kept)
        deck.insert(len(deck) - (count - 1), kept)
        for _ in range(count - 1):
            discard_top(game)


@final
class Pengren(Skill):
    """烹饪: any two hand cards may be a 灵葫仙丹."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = SKILL_PHASE
        self.pill = catalogue.action("linghuxiandan", "card")

    def can_use(self, game: Game, user: Character) -> bool:
        return user.player.hand_size() >= 2 and self.pill.can_use(game, user)

    def use(self, game: Game, move: Move) -> None:
        discard_chosen(game, move.user.player, 2)
        resolve_card(game, Move(self.pill, move.user, None, move.user, 0))

    def supply_pill(self, game: Game, owner: Character, dying: Character) -> bool:
        if owner.player.hand_size() < 2 or not confirms(game, owner.player, TO_COOK, dying, 2):
            return False
        game.fire(owner, self)
        discard_chosen(game, owner.player, 2)
        return True


@final
class Taotie(Skill):
    """饕餮: discard a hand or equipped card to heal herself 2."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = SKILL_PHASE

    def can_use(self, game: Game, user: Character) -> bool:
        return user.lost_hp() > 0 and len(user.player.hand) + len(user.equipment) > 0

    def use(self, game: Game, move: Move) -> None:
        user = move.user
        options = user.player.hand + user.equipment
        discard_held(game, user, pick_card(game, user.player, TO_DISCARD, user, options))
        heal(game, user, 2)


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


@final
class Sounangtanbao(Skill):
    """搜囊探宝: once a turn, play any hand card as 偷盗 (option 0) or 铜钱镖 (option 1)."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = SKILL_PHASE
        self.aims = AT_CHARACTER
        self.options = 2
        self.cards = [catalogue.action("toudao", "card"), catalogue.action("tongqianbiao", "card")]

    def can_use(self, game: Game, user: Character) -> bool:
        return user.player.hand_size() > 0 and game.noted(self, user) == 0

    def allows(self, game: Game, move: Move) -> bool:
        if move.option == AS_TOUDAO and move.target is not move.target.player.lead():
            return False
        return self.cards[move.option].allows(game, move)

    def use(self, game: Game, move: Move) -> None:
        game.note(self, move.user, 1)
        discard_chosen(game, move.user.player, 1)
        resolve_card(game, Move(self.cards[move.option], move.user, None, move.target, 0))


@final
class Jiefujipin(Skill):
    """劫富济贫: once a turn, draw 1; then, holding 2 or more, discard 1."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = SKILL_PHASE

    def can_use(self, game: Game, user: Character) -> bool:
        return game.noted(self, user) == 0

    def use(self, game: Game, move: Move) -> None:
        player = move.user.player
        game.note(self, move.user, 1)
        draw(game, player, 1)
        if player.hand_size() >= 2:
            discard_chosen(game, player, 1)


def giftable(character: Character) -> list[Card]:
    return [card for card in character.equipment if card.is_equipment()]


@final
class Zengjian(OncePerTarget):
    """赠剑: move an equipped card of his to another character, and draw 2."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = SKILL_PHASE
        self.aims = AT_CHARACTER

    def can_use(self, game: Game, user: Character) -> bool:
        return i64(len(user.equipment)) > user.ornament_count()

    def allows(self, game: Game, move: Move) -> bool:
        return move.target is not move.user and self.is_fresh(game, move.user, move.target)

    def use(self, game: Game, move: Move) -> None:
        user = move.user
        self.mark(game, user, move.target)
        card = pick_card(game, user.player, TO_GIVE, move.target, giftable(user))
        unequip(game, user, card)
        wear(game, move.target, card)
        draw(game, user.player, 2)


@final
class Lianyao(Skill):
    """炼药: at any time, discard 2 for any player to draw 1."""

    def set_up(self, catalogue: Catalogue) -> None:
        self.timing = ANY_TIME
        self.aims = AT_PLAYER

    def can_use(self, game: Game, user: Character) -> bool:
        return user.player.hand_size() >= 2

    def use(self, game: Game, move: Move) -> None:
        discard_chosen(game, move.user.player, 2)
        draw(game, move.target.player, 1)
