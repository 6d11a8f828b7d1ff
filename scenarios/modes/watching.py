"""Playing one game again with an onlooker, who notes the chances, the table and the choices."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from typing import Final

from scenarios.contract.commentary import Commentator
from scenarios.contract.mode import Event, Player
from scenarios.contract.registry import get_mode
from scenarios.errors import InputError
from scenarios.film import Choice, Frame, Option, Scene
from scenarios.language import Lang, speaking, tr
from scenarios.scenario import Bot, Scenario
from strategies.position import CERTAIN, Position
from strategies.search.question import UNPRICED, Answer, Question
from strategies.search.searcher import SEARCHING_KINDS
from strategies.search.tape import Listener, Tape
from strategies.tables import Tables

_MOST_OPTIONS: Final = 6


@dataclass(frozen=True)
class _Decision:
    asked: Event
    bot: Bot
    labels: list[Event]  # the answer given, then the others
    prices: list[int]


class Course(Listener):
    """How one game went: its events, and each side's chance between its steps."""

    def __init__(self, scenario: Scenario, player: Player) -> None:
        self.scenario, self.player = scenario, player
        self.mode = get_mode(scenario.mode)
        self.events: list[Event] = []
        self.places: list[int] = []  # of each glance: how many events came before it
        self.chances: list[list[float]] = []
        self.at_event: dict[int, list[float]] = {}  # within a step, and so rougher
        self._judge = player.judge(self.mode.numbers())
        self._positions: list[Position] = []
        self._earlier = 0

    def play(self, seed: int, game: int) -> None:
        try:
            self.player.play_watched(seed, game, self.events, self)
        except Exception:  # a game that broke is shown as far as it went, and `replay` says why
            if not self.events:
                raise
        else:
            self.before_step()

    def sit(self, position: Position) -> None:
        if self._positions:  # the game of a series before this one
            self.before_step()
        self._positions.append(position)
        self._earlier = 0 if position.log() is self.events else len(self.events)
        position.taped().listener = self

    @property
    def position(self) -> Position:
        return self._positions[-1]

    def logged_so_far(self) -> int:
        return self._earlier + len(self.position.log() or [])

    def hear(self, question: Question, answer: Answer, tape: Tape) -> None:
        pass

    def before_step(self) -> None:
        self.places.append(self.logged_so_far())
        self.chances.append(self._chances())

    def logged(self) -> None:
        self.at_event[self.logged_so_far() - 1] = self._chances()

    def _chances(self) -> list[float]:
        sides = range(self.position.sides)
        return [self.position.chance(self._judge, side) / CERTAIN for side in sides]

    def around(self, event: int) -> tuple[list[float], list[float]]:
        """The chances before and after the step in which this event came."""
        after = min(bisect_right(self.places, event), len(self.places) - 1)
        return self.chances[max(after - 1, 0)], self.chances[after]


class _Filming(Course):
    def __init__(self, scenario: Scenario, player: Player, commentator: Commentator) -> None:
        super().__init__(scenario, player)
        self.commentator = commentator
        self.scenes: list[Scene] = []  # one for each event
        self.decisions: dict[int, list[_Decision]] = defaultdict(list)  # by the event that follows
        self._judges: dict[str, Tables] = {}

    def sit(self, position: Position) -> None:
        super().sit(position)
        self.logged()

    def logged(self) -> None:
        scene = self.commentator.scene(self.position)
        self.scenes += [scene] * (self.logged_so_far() - len(self.scenes))

    def hear(self, question: Question, answer: Answer, tape: Tape) -> None:
        if rivals := question.rivals(answer):
            asked, answers = question.asked(), [answer, *rivals]
            bot = self.scenario.bot(self.mode.sides[question.side].id, str(asked["actor"]))
            if bot.name not in self._judges:
                self._judges[bot.name] = self.player.judge(self.mode.numbers(bot))
            prices = question.prices(self._judges[bot.name], answers)
            decision = _Decision(asked, bot, [question.label(each) for each in answers], prices)
            self.decisions[self.logged_so_far()].append(decision)


def watchable(scenario: Scenario) -> Player:
    mode = get_mode(scenario.mode)
    if not mode.decisions:
        raise InputError(tr("The games of {} can be read as a log, but not watched.", mode.name.id))
    return mode.player(scenario)


def frames(
    scenario: Scenario, seed: int, game: int, events: list[Event], lang: Lang
) -> list[tuple[int, Frame]]:
    """`events` are the game's log. Each frame comes with the place there of its last event."""
    player = watchable(scenario)
    with speaking(lang):
        film = _Filming(scenario, player, get_mode(scenario.mode).commentator(scenario, lang))
        film.play(seed, game)
        remarks = [at for at, event in enumerate(events) if event["event"] == "audit"]
        found, told = [], -1
        for at, line in film.commentator.lines(events):
            own = max(at - bisect_right(remarks, at), 0)
            heard = [each for place in range(told + 1, own + 1) for each in film.decisions[place]]
            starts_turn = events[at]["event"] in ("turn", "turn_lost", "turn_skipped")
            before, after = film.around(own)
            is_last = at == len(events) - 1
            frame = Frame(
                line.strip(),
                events[at]["round"],
                starts_turn,
                film.scenes[min(own, len(film.scenes) - 1)],
                after if is_last or own + 1 in film.places else before,
                [_choice(each, film.commentator) for each in heard],
            )
            found.append((at, frame))
            told = own
    return found


def _choice(decision: _Decision, commentator: Commentator) -> Choice:
    options: dict[str, Option] = {}
    for label, price in zip(decision.labels, decision.prices, strict=True):
        words, worth = commentator.answer(label), None if price == UNPRICED else price / 100
        options.setdefault(words, Option(words, worth, not options))
    chosen, *others = options.values()
    others.sort(key=lambda each: float("inf") if each.worth is None else -each.worth)
    why = _why(decision, chosen, others)
    return Choice(commentator.question(decision.asked), [chosen, *others][:_MOST_OPTIONS], why)


def _why(decision: _Decision, chosen: Option, others: list[Option]) -> str:
    worths = [each.worth for each in others if each.worth is not None]
    if decision.bot.kind in SEARCHING_KINDS:
        return tr("It tried the answers out in its head. The figures are its first impression.")
    if decision.bot.kind != "scripted":
        return tr("This bot does not weigh its answers. The figures are the default bot's.")
    if chosen.worth is None or not worths:
        return tr("It goes by a rule of thumb here, and weighs nothing.")
    if chosen.worth > max(worths):
        return tr("It reckons this the best, by {:.2f}.", chosen.worth - max(worths))
    if chosen.worth == max(worths):
        return tr("It reckons none better.")
    if decision.bot.mistake_rate:
        return tr("Another scores higher. This bot makes mistakes on purpose, now and then.")
    return tr(
        "Another scores higher, but the figures are not all that it goes by: it plays kinds of "
        "card in a fixed order, and keeps some rules of thumb."
    )
