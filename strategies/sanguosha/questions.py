"""Each kind of question that Sanguosha's rules ask outside the choice of a move, for search."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.outcome import Event
from simcore.sanguosha import topic as topics
from simcore.sanguosha.ability import Ability
from simcore.sanguosha.cards import Card, Play, labels
from simcore.sanguosha.character import Character, General
from simcore.sanguosha.effects.frame import Frame
from simcore.sanguosha.game import Game
from simcore.sanguosha.kinds import ACTIVATION
from simcore.sanguosha.strategy import Strategy
from simcore.sanguosha.topic import Topic
from strategies.sanguosha import prices
from strategies.sanguosha.advice.three import unit_prices
from strategies.sanguosha.estimates.advice import TextAdvice
from strategies.sanguosha.estimates.walk import Look
from strategies.sanguosha.traits import advice_on
from strategies.sanguosha.weights import Weights
from strategies.search.question import DECLINED, UNPRICED, Answer, Question, other_places
from strategies.search.tape import Tape
from strategies.tables import Tables

_A_WHOLE_ROUND: Final = 6
_MOST_OPTIONS: Final = 12  # of a great many cards, only so many are tried in place of another
_KINDS: Final = {
    topics.DODGING: "dodging",
    topics.MASS_ATTACK: "dodging",
    topics.DUELLING: "dodging",
    topics.RESCUING: "rescuing",
    topics.NULLIFYING: "nullifying",
    topics.HAND_LIMIT: "discarding",
    topics.DISMANTLING: "taking",
    topics.SNATCHING: "taking",
    topics.HARVEST: "taking",
    topics.UNIT: "unit",
}


class TableQuestion(Question):
    def __init__(
        self, bot: Strategy, game: Game, me: Character, asker: Topic, about: Character
    ) -> None:
        super().__init__(me.seat, me.player, me.side, asker.id)
        self.bot = bot
        self.game = game
        self.me = me
        self.asker = asker
        self.about = about

    def tape(self) -> Tape | None:
        watcher = self.game.watcher
        return watcher if isinstance(watcher, Tape) else None

    def peeked(self) -> i64:
        frame = self.game.frame
        return frame.peeked if isinstance(frame, Frame) and frame.ability is self.asker else i64(0)

    def prices(self, judge: Tables, answers: list[Answer]) -> list[i64]:
        w = cast(Weights, judge)
        advice = advice_on(self.asker)
        if not isinstance(advice, TextAdvice):
            return [self.price(w, answer) for answer in answers]
        blindfold = advice.blindfold(self.game, self.me, cast(Frame, self.game.frame))
        found = [self.text_price(advice.look(w, self.game, self.me), each) for each in answers]
        if blindfold is not None:
            blindfold.lift()
        return found

    def price(self, w: Weights, answer: Answer) -> i64:
        return UNPRICED

    def text_price(self, look: Look, answer: Answer) -> i64:
        return UNPRICED

    def kind(self, usual: Answer, better: Answer) -> str:
        return "skill" if isinstance(self.asker, Ability) else _KINDS.get(self.asker, "other")

    def skill(self, answer: Answer) -> str:
        return self.topic if isinstance(self.asker, Ability) else ""

    def asked(self) -> Event:
        return {
            "actor": self.me.name,
            "topic": self.topic,
            "target": self.about.name,
            "skill": self.topic if isinstance(self.asker, Ability) else None,
        }


def is_like(one: Play, other: Play) -> bool:
    """Whether the two differ at most in which copy of a card they use."""
    if one.kind != other.kind or one.ability is not other.ability:
        return False
    return not one.cards or one.cards[0].id == other.cards[0].id


def play_label(play: Play) -> Event:
    skill = None if play.ability is None else play.ability.id
    if play.kind == ACTIVATION:
        return {"skill": skill}
    return {"card": play.card_id(), "cards": labels(play.cards), "skill": skill}


@final
class Response(TableQuestion):
    plays: list[Play]

    def own_answer(self) -> Answer:
        play = self.bot.respond(self.game, self.me, self.asker, self.about, self.plays)
        return DECLINED if play is None else [self.plays.index(play)]

    def rivals(self, usual: Answer) -> list[Answer]:
        found = [usual] if not usual else [usual, DECLINED]
        for place in range(len(self.plays)):
            play = self.plays[place]
            if not any(is_like(play, self.plays[each[0]]) for each in found if each):
                found.append([place])
        return found[1:]

    def price(self, w: Weights, answer: Answer) -> i64:
        play = self.plays[answer[0]] if answer else None
        count = len(self.plays)
        return prices.response_price(w, self.game, self.me, self.asker, self.about, play, count)

    def skill(self, answer: Answer) -> str:
        ability = self.plays[answer[0]].ability if answer else None
        return super().skill(answer) or ("" if ability is None else ability.id)

    def label(self, answer: Answer) -> Event:
        return play_label(self.plays[answer[0]]) if answer else {}


@final
class Consent(TableQuestion):
    def own_answer(self) -> Answer:
        return [0] if self.bot.confirm(self.game, self.me, self.asker, self.about) else DECLINED

    def rivals(self, usual: Answer) -> list[Answer]:
        """To give up is never better than to play on, so that is left to good manners."""
        return [] if self.asker is topics.PLAYING_ON else other_places(1, True, usual)

    def text_price(self, look: Look, answer: Answer) -> i64:
        return prices.consent_price(look, len(answer) > 0)

    def label(self, answer: Answer) -> Event:
        return {"agrees": True} if answer else {}


@final
class WhichGeneral(TableQuestion):
    options: list[General]

    def own_answer(self) -> Answer:
        return [self.options.index(self.bot.choose_general(self.game, self.me, self.options))]

    def rivals(self, usual: Answer) -> list[Answer]:
        return other_places(len(self.options), False, usual)

    def label(self, answer: Answer) -> Event:
        return {"general": self.options[answer[0]].id}


@final
class Whom(TableQuestion):
    options: list[Character]
    optional: bool

    def own_answer(self) -> Answer:
        if self.asker is topics.UNIT:
            self.least_turns = _A_WHOLE_ROUND
        who = self.bot.choose_character(
            self.game, self.me, self.asker, self.about, self.options, self.optional
        )
        return DECLINED if who is None else [self.options.index(who)]

    def rivals(self, usual: Answer) -> list[Answer]:
        return other_places(len(self.options), self.optional, usual)

    def prices(self, judge: Tables, answers: list[Answer]) -> list[i64]:
        if self.asker is not topics.UNIT:
            return super().prices(judge, answers)
        found = unit_prices(cast(Weights, judge), self.game, self.me, self.options)
        return [found[answer[0]] for answer in answers]

    def price(self, w: Weights, answer: Answer) -> i64:
        who = self.options[answer[0]] if answer else None
        return prices.character_price(w, self.game, self.me, self.asker, self.about, who)

    def text_price(self, look: Look, answer: Answer) -> i64:
        return prices.chosen_price(look, self.options[answer[0]] if answer else None)

    def label(self, answer: Answer) -> Event:
        return {"target": self.options[answer[0]].name} if answer else {}


@final
class WhichCards(TableQuestion):
    options: list[Card]
    least: i64
    most: i64
    optional: bool

    def cards(self, answer: Answer) -> list[Card]:
        return [self.options[place] for place in answer]

    def own_answer(self) -> Answer:
        cards = self.bot.choose_cards(
            self.game,
            self.me,
            self.asker,
            self.about,
            self.options,
            self.least,
            self.most,
            self.optional,
        )
        return [self.options.index(card) for card in cards]

    def _is_ordered(self) -> bool:
        frame = self.game.frame
        if not isinstance(frame, Frame) or frame.ability is not self.asker or frame.asking is None:
            return False
        verb = frame.asking.op
        return verb == "put_top" or (verb == "arrange" and self.least == 0)

    def _neighbours(self, usual: Answer) -> list[Answer]:
        """With one card more, less, changed or moved."""
        spare = [place for place in range(len(self.options)) if place not in usual][:_MOST_OPTIONS]
        found = [DECLINED, *[[*usual, place] for place in spare]]
        if len(usual) + 1 < self.least:
            found += [(spare * 2)[first : first + self.least] for first in range(len(spare))]
        for at in range(min(len(usual), _MOST_OPTIONS)):
            rest = usual[:at] + usual[at + 1 :]
            found += [rest, *[[*rest[:at], place, *rest[at:]] for place in spare]]
            if self._is_ordered():
                found += [[usual[at], *rest], [*rest, usual[at]]]
        return found

    def _gist(self, answer: Answer) -> list[str]:
        """Answers with one gist are not told apart. Only a text asks about suit and rank."""
        cards = self.cards(answer)
        names = labels(cards) if isinstance(self.asker, Ability) else [card.id for card in cards]
        return names if self._is_ordered() else sorted(names)

    def rivals(self, usual: Answer) -> list[Answer]:
        gists = [self._gist(usual)]
        found: list[Answer] = []
        for answer in self._neighbours(usual):
            is_legal = self.least <= len(answer) <= self.most or (self.optional and not answer)
            if is_legal and self._gist(answer) not in gists:
                gists.append(self._gist(answer))
                found.append(answer)
        return found

    def price(self, w: Weights, answer: Answer) -> i64:
        return prices.cards_price(w, self.game, self.me, self.asker, self.cards(answer))

    def text_price(self, look: Look, answer: Answer) -> i64:
        return prices.handled_price(look, self.cards(answer), self.optional, self.least == 0)

    def label(self, answer: Answer) -> Event:
        return {"cards": labels(self.cards(answer))} if answer else {}


@final
class WhichOfTheirs(TableQuestion):
    """To decline is to take a hand card, unseen."""

    face_up: list[Card]
    hand_too: bool

    def own_answer(self) -> Answer:
        card = self.bot.choose_card_of(
            self.game, self.me, self.asker, self.about, self.face_up, self.hand_too
        )
        return DECLINED if card is None else [self.face_up.index(card)]

    def rivals(self, usual: Answer) -> list[Answer]:
        return other_places(len(self.face_up), self.hand_too, usual)

    def price(self, w: Weights, answer: Answer) -> i64:
        card = self.face_up[answer[0]] if answer else None
        return prices.stripped_price(w, self.game, self.me, self.asker, self.about, card)

    def text_price(self, look: Look, answer: Answer) -> i64:
        return prices.taken_price(look, self.about, self.face_up[answer[0]] if answer else None)

    def label(self, answer: Answer) -> Event:
        return {"cards": [self.face_up[answer[0]].label()]} if answer else {"unseen": True}


@final
class WhichWord(TableQuestion):
    options: list[str]

    def own_answer(self) -> Answer:
        return [self.bot.choose_option(self.game, self.me, self.asker, self.about, self.options)]

    def rivals(self, usual: Answer) -> list[Answer]:
        return other_places(len(self.options), False, usual)

    def text_price(self, look: Look, answer: Answer) -> i64:
        return prices.way_price(look, self.options[answer[0]])

    def label(self, answer: Answer) -> Event:
        return {"option": answer[0] + 1}
