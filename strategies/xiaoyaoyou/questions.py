"""Each kind of question that Xiaoyaoyou's rules ask, for search."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.outcome import Event
from simcore.rng import Rng
from simcore.xiaoyaoyou import action as windows
from simcore.xiaoyaoyou import strategy as asks
from simcore.xiaoyaoyou.action import AT_NOBODY, Move
from simcore.xiaoyaoyou.battle import SIDE_IDS
from simcore.xiaoyaoyou.content import BLIND, Card, Monster, holds
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.moves import FIGHT, legal_moves
from simcore.xiaoyaoyou.seats import Character, Player
from simcore.xiaoyaoyou.skill import Skill
from simcore.xiaoyaoyou.strategy import Strategy
from strategies.search.question import DECLINED, UNPRICED, Answer, Question, other_places
from strategies.search.tape import Tape
from strategies.tables import Tables
from strategies.xiaoyaoyou import answers as reckon
from strategies.xiaoyaoyou.mind import NEVER, Mind, Offer
from strategies.xiaoyaoyou.naive import is_sensible
from strategies.xiaoyaoyou.planning import plan_move

ABSTAINING: Final = -2  # in place of a hand card's place: from that action, while the window lasts
_WINDOWS: Final = {
    windows.EVENT_WINDOW: "event",
    windows.FIGHT_WINDOW: "fighting",
    windows.HINDER_WINDOW: "hindering",
    windows.NPC_WINDOW: "npc",
    windows.CARD_STEP: "card_step",
}
_ASKS: Final = {
    asks.TO_CANCEL: "cancelling",
    asks.TO_WARD: "protecting",
    asks.TO_REVIVE: "protecting",
    asks.TO_BURST: "protecting",
    asks.TO_AVOID: "protecting",
    asks.TO_DISCARD: "discarding",
}


class TableQuestion(Question):
    def __init__(self, bot: Strategy, game: Game, me: Player, topic: str) -> None:
        super().__init__(me.seat, me.seat, me.seat, topic)
        self.bot = bot
        self.game = game
        self.me = me

    def tape(self) -> Tape | None:
        watcher = self.game.watcher
        return watcher if isinstance(watcher, Tape) else None

    def kind(self, usual: Answer, better: Answer) -> str:
        return self.topic

    def asked(self) -> Event:
        return {"actor": self.me.name(), "topic": self.topic}


def _is_like(one: Move, other: Move) -> bool:
    card = one.card
    twin = other.card
    return (
        one.action is other.action
        and one.user is other.user
        and one.target is other.target
        and one.option == other.option
        and (card is twin or (card is not None and twin is not None and card.kind == twin.kind))
    )


@final
class WhichMove(TableQuestion):
    """An answer is a place among the legal moves, and which of several like hand cards it uses."""

    def __init__(self, bot: Strategy, game: Game, me: Player) -> None:
        super().__init__(bot, game, me, _WINDOWS.get(game.window, "skill_phase"))
        self.moves = legal_moves(game, me)

    def move(self, answer: Answer) -> Move | None:
        if not answer:
            return None
        move = self.moves[answer[0]]
        card = self.me.hand[answer[1]] if answer[1] >= 0 else move.card
        return Move(move.action, move.user, card, move.target, move.option)

    def own_answer(self) -> Answer:
        move = self.bot.choose_move(self.game, self.me)
        if move is None:
            return DECLINED
        hand = self.me.hand
        card = move.card
        place = [_is_like(move, each) for each in self.moves].index(True)
        return [place, hand.index(card) if card is not None and holds(hand, card) else -1]

    def rivals(self, usual: Answer) -> list[Answer]:
        found = [DECLINED] if usual else []
        for place in range(len(self.moves)):
            if usual[:1] != [place] and is_sensible(self.game, self.me, self.moves[place]):
                found.append([place, -1])
        return found

    def lesson(self, usual: Answer, rng: Rng) -> list[Answer]:
        """Where several moves can be made in a row, it is of one action or not that one."""
        answers = [usual, *self.rivals(usual)]
        moves = [answer for answer in answers if answer]
        if self.game.window in _WINDOWS or not moves:
            return answers
        first = rng.pick(moves)[0]
        alike = [each for each in moves if self.moves[each[0]].action is self.moves[first].action]
        return [*alike, [first, ABSTAINING]]

    def prices(self, judge: Tables, answers: list[Answer]) -> list[i64]:
        mind = cast(Mind, judge)
        offers: list[Offer] = []
        mind.offers = offers
        mind.look(self.game, self.me)
        plan_move(self.game, mind)
        mind.offers = None
        found: list[i64] = []
        for answer in answers:
            price: i64 = UNPRICED
            if not answer or answer[1] == ABSTAINING:
                price = _priced(mind.passing)
            else:
                for offer in offers:
                    if _is_like(offer.move, self.moves[answer[0]]):
                        price = _priced(offer.value)
            found.append(price)
        return found

    def skill(self, answer: Answer) -> str:
        action = self.moves[answer[0]].action if answer else FIGHT
        return action.id if isinstance(action, Skill) else ""

    def label(self, answer: Answer) -> Event:
        if not answer:
            return {}
        move = self.moves[answer[0]]
        label: Event = {"action": move.action.id, "character": move.user.hero.id}
        if move.card is not None:
            label["card"] = move.card.id
        if move.action.aims != AT_NOBODY or move.target is not move.user:
            label |= _named(move.target)
        elif move.action.options > 1:
            label["side"] = SIDE_IDS[move.option]
        return label


def _priced(worth: i64) -> i64:
    return worth if NEVER // 2 < worth < -NEVER // 2 else i64(UNPRICED)


def _named(target: Character) -> Event:
    return {"target": target.player.name(), "target_character": target.hero.id}


class Asked(TableQuestion):
    """In the middle of an effect."""

    def __init__(
        self, bot: Strategy, game: Game, me: Player, ask: i64, about: Character, amount: i64
    ) -> None:
        super().__init__(bot, game, me, _ASKS.get(ask, "effect"))
        self.ask = ask
        self.about = about
        self.amount = amount

    def prices(self, judge: Tables, answers: list[Answer]) -> list[i64]:
        mind = cast(Mind, judge)
        mind.look(self.game, self.me)
        return [_priced(self.price(mind, each[0])) if each else i64(0) for each in answers]

    def price(self, mind: Mind, place: i64) -> i64:
        raise NotImplementedError

    def skill(self, answer: Answer) -> str:
        f = self.game.asking
        return "" if f is None or f.step is None else f.step.text.id


@final
class Consent(Asked):
    def own_answer(self) -> Answer:
        agrees = self.bot.confirm(self.game, self.me, self.ask, self.about, self.amount)
        return [0] if agrees else DECLINED

    def rivals(self, usual: Answer) -> list[Answer]:
        """To give up is never better than to play on, so that is left to good manners."""
        return [] if self.ask == asks.TO_CONCEDE else other_places(1, True, usual)

    def price(self, mind: Mind, place: i64) -> i64:
        return reckon.consent_worth(self.game, mind, self.ask, self.about, self.amount)

    def label(self, answer: Answer) -> Event:
        return {"agrees": True} if answer else {}


@final
class Whom(Asked):
    options: list[Character]
    optional: bool

    def own_answer(self) -> Answer:
        who = self.bot.choose_character(
            self.game, self.me, self.ask, self.amount, self.options, self.optional
        )
        return DECLINED if who is None else [self.options.index(who)]

    def rivals(self, usual: Answer) -> list[Answer]:
        return other_places(len(self.options), self.optional, usual)

    def price(self, mind: Mind, place: i64) -> i64:
        if self.game.asking is None and self.ask in (asks.TO_SWEAR, asks.TO_DRAW, asks.TO_HAMPER):
            return UNPRICED  # they are only put in order
        return reckon.character_worth(self.game, mind, self.ask, self.amount, self.options[place])

    def label(self, answer: Answer) -> Event:
        return _named(self.options[answer[0]]) if answer else {}


@final
class WhichCard(Asked):
    options: list[Card]
    optional: bool

    def own_answer(self) -> Answer:
        card = self.bot.choose_card(
            self.game, self.me, self.ask, self.about, self.amount, self.options, self.optional
        )
        return DECLINED if card is None else [self.options.index(card)]

    def rivals(self, usual: Answer) -> list[Answer]:
        kinds = [self.options[place].kind for place in usual]
        found = [DECLINED] if usual and self.optional else []
        for place in range(len(self.options)):
            if self.options[place].kind not in kinds:
                kinds.append(self.options[place].kind)
                found.append([place])
        return found

    def price(self, mind: Mind, place: i64) -> i64:
        gain = reckon.gain_of_any_card(self.game, mind, self.ask, self.about, self.amount)
        worth = reckon.card_worth(self.game, mind, self.ask, self.about, self.options[place])
        return worth if gain == reckon.FORCED else gain + worth

    def label(self, answer: Answer) -> Event:
        if not answer:
            return {}
        card = self.options[answer[0]]
        return {"unseen": True} if card is BLIND else {"cards": [card.id]}


@final
class WhichMonster(Asked):
    options: list[Monster]

    def own_answer(self) -> Answer:
        monster = self.bot.choose_monster(self.game, self.me, self.ask, self.about, self.options)
        return [self.options.index(monster)]

    def rivals(self, usual: Answer) -> list[Answer]:
        return other_places(len(self.options), False, usual)

    def price(self, mind: Mind, place: i64) -> i64:
        return reckon.monster_worth(self.game, mind, self.ask, self.about, self.options[place])

    def label(self, answer: Answer) -> Event:
        return {"monster": self.options[answer[0]].id}
