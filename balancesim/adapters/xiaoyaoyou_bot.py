"""A plugin's bot in a Xiaoyaoyou seat. Internal."""

from collections.abc import Sequence
from typing import Any, Final, TypeVar

from balancesim.adapters.answering import YES_OR_NO, Answerer, Offer, or_pass
from balancesim.adapters.calls import Origin
from balancesim.adapters.xiaoyaoyou_view import Show, copier, public_card, view_of
from balancesim.plugin import Option
from simcore.rng import Rng
from simcore.xiaoyaoyou import action as windows
from simcore.xiaoyaoyou import strategy as asks
from simcore.xiaoyaoyou.action import Move
from simcore.xiaoyaoyou.battle import SIDE_IDS
from simcore.xiaoyaoyou.content import BLIND, Card, Hero, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.moves import FIGHT, PAWN, legal_moves
from simcore.xiaoyaoyou.seats import Character, Player

T = TypeVar("T")

# Plugins rely on these words, and a test pins them.
TOPICS: Final[dict[int, str]] = {
    value: name.removeprefix("TO_").lower()
    for name, value in vars(asks).items()
    if name.startswith("TO_")
} | {asks.TO_KEEP_ON_TOP: "put_on_top"}
_WINDOWS: Final = {
    windows.EVENT_WINDOW: "event",
    windows.SKILL_PHASE: "skill_phase",
    windows.OUT_OF_TURN: "out_of_turn",
    windows.BEFORE_FLIP: "before_flip",
    windows.FIGHT_WINDOW: "fight",
    windows.HINDER_WINDOW: "hinder",
    windows.NPC_WINDOW: "npc",
    windows.CARD_STEP: "battle",
    windows.SPARE_MOMENT: "spare_moment",
}


def _move_option(move: Move, show: Show) -> Option[Any]:
    action, card = move.action, move.card
    is_aimed = action.aims != windows.AT_NOBODY or (
        action is FIGHT and move.target is not move.user
    )
    played = None if action is PAWN else card
    return Option(
        kind="action" if played is None else "card",
        id=action.id if played is None else played.id,
        cards=() if card is None else (public_card(card),),
        target=show(move.target) if is_aimed else None,
        user=show(move.user),
        side=SIDE_IDS[move.option] if action.options > 1 else "",
    )


def _gist(option: Option[Any]) -> object:
    """Alike for moves that differ only in which copy of a card they use."""
    return option.id, [card.id for card in option.cards], option.target, option.user, option.side


def _card_option(card: Card) -> Option[Any]:
    return Option("hidden_card") if card is BLIND else Option("card", card.id, (public_card(card),))


class XiaoyaoyouStrategy(asks.Strategy):
    def __init__(self, origin: Origin, scripted: asks.Strategy, rng: Rng) -> None:
        self.answerer = Answerer(origin, rng)
        self.scripted = scripted

    def clone(self) -> asks.Strategy:
        twin = XiaoyaoyouStrategy(self.answerer.origin, self.scripted.clone(), Rng(0, 0, 0))
        twin.answerer = self.answerer.clone()
        return twin

    def _ask(
        self,
        game: Game,
        me: Player,
        kind: str,
        topic: str,
        offers: Sequence[Offer[T]],
        usual: T,
        about: Character | None = None,
        amount: int = 0,
        show: Show | None = None,
    ) -> T:
        show = show or copier(me)
        view = view_of(game, me, show, self.answerer.rng)
        concerned = None if about is None else show(about)
        return self.answerer.ask(view, kind, topic, offers, usual, about=concerned, amount=amount)

    def choose_hero(self, game: Game, me: Player, options: list[Hero]) -> Hero:
        usual = self.scripted.choose_hero(game, me, options)
        offers: list[Offer[Hero]] = [(Option("general", each.id), each) for each in options]
        return self._ask(game, me, "general", "general", offers, usual)

    def choose_move(self, game: Game, me: Player) -> Move | None:
        usual, show = self.scripted.choose_move(game, me), copier(me)
        offers = [(_move_option(move, show), move) for move in legal_moves(game, me)]
        if usual is not None:
            option = _move_option(usual, show)
            offers = [(option, usual), *(o for o in offers if _gist(o[0]) != _gist(option))]
        return self._ask(game, me, "move", _WINDOWS[game.window], or_pass(offers), usual, show=show)

    def confirm(self, game: Game, me: Player, ask: int, about: Character, amount: int) -> bool:
        usual = self.scripted.confirm(game, me, ask, about, amount)
        return self._ask(game, me, "confirm", TOPICS[ask], YES_OR_NO, usual, about, amount)

    def choose_character(
        self,
        game: Game,
        me: Player,
        ask: int,
        amount: int,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        usual = self.scripted.choose_character(game, me, ask, amount, options, optional)
        show = copier(me)
        among = [(Option("character", each.hero.id, target=show(each)), each) for each in options]
        offers = or_pass(among, optional)
        return self._ask(game, me, "character", TOPICS[ask], offers, usual, None, amount, show)

    def choose_card(
        self,
        game: Game,
        me: Player,
        ask: int,
        about: Character,
        amount: int,
        options: list[Card],
        optional: bool,
    ) -> Card | None:
        usual = self.scripted.choose_card(game, me, ask, about, amount, options, optional)
        offers = or_pass([(_card_option(card), card) for card in options], optional)
        return self._ask(game, me, "card", TOPICS[ask], offers, usual, about, amount)

    def choose_monster(
        self, game: Game, me: Player, ask: int, about: Character, options: list[Monster]
    ) -> Monster:
        usual = self.scripted.choose_monster(game, me, ask, about, options)
        offers: list[Offer[Monster]] = [(Option("monster", each.id), each) for each in options]
        return self._ask(game, me, "monster", TOPICS[ask], offers, usual, about)
