"""A series of 3v3 games between two teams, played as one row.

In the row, "warm" is the team that began as warm. The line-ups and the draft are the first game's,
lengths are sums, and the ending and the course of play are the last game's.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import Final

from scenarios.contract.mode import Event, Player
from scenarios.contract.registry import get_mode
from scenarios.contract.suspense import SUSPENSE_COLUMNS
from scenarios.modes.batch import STANDARD_COLUMNS
from scenarios.modes.three.layout import SIDES, SLOTS
from scenarios.modes.three.player import ThreePlayer
from scenarios.modes.three.rules import ThreeSchema
from scenarios.scenario import Scenario
from scenarios.settings.bots import DEFAULT_BOT, resolve_bot
from simcore.outcome import NO_SIDE
from simcore.rng import FOCUS_STREAM, Rng
from strategies.position import Onlooker
from strategies.tables import Tables

_NEXT_GAME: Final = 10**14  # beyond the game numbers of every study
_TRIAL_GAMES: Final = 1_000
_SUMMED: Final = ("rounds", "turns", "actions", "responses", "turns_sat_out")
_OF_LAST: Final = ("reason", "lead_changes", *(column.id for column in SUSPENSE_COLUMNS))
_SIDES_OF_LAST: Final = ("first_blood", "halfway_leader", "favourite")
_OF_TEAMS: Final = ("drafter", "lineup")  # any other rule of a side stays with the side


def _with_sides_changed(scenario: Scenario) -> Scenario:
    half = len(SLOTS) // 2
    bots = [scenario.bot(SIDES[slot.side].id, slot.id) for slot in SLOTS]
    seated = {slot.id: bot for slot, bot in zip(SLOTS, bots[half:] + bots[:half], strict=True)}
    rules = {
        side.id: scenario.side_rules.get(side.id, {})
        | {key: scenario.rule(key, other.id) for key in _OF_TEAMS}
        for side, other in zip(SIDES, reversed(SIDES), strict=True)
    }
    update = {"bots": scenario.bots | seated, "side_rules": scenario.side_rules | rules}
    return scenario.model_copy(update=update)


def _winner(winners: int) -> int:
    return winners - 1 if winners in (1, 2) else NO_SIDE


class SeriesPlayer(Player):
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._rules = ThreeSchema.of(scenario)
        self._players = [ThreePlayer(scenario), ThreePlayer(_with_sides_changed(scenario))]
        description = get_mode(scenario.mode).describe(scenario)
        own = [each.id for each in (*description.slots, *description.columns)]
        self._columns = [*STANDARD_COLUMNS, *own[:-1]]  # the last is the series' own

    @cached_property
    def _better_side(self) -> int:
        """As the teams would know it from practice."""
        scripted = resolve_bot(get_mode(self._scenario.mode), {}, DEFAULT_BOT)
        players = [
            ThreePlayer(each.model_copy(update={"bots": {"all": scripted}}))
            for each in (self._scenario, _with_sides_changed(self._scenario))
        ]
        wins = Counter(players[game % 2].play(0, game)[0] for game in range(_TRIAL_GAMES))
        return int(wins[2] > wins[1])

    def _next_warm(self, warm: int, winner: int, rng: Rng) -> int:
        """The team that is warm in the next game. After a draw they stay as they were."""
        match self._rules.side_choice:
            case "alternate":
                return 1 - warm
            case "random":
                return rng.below(2)
            case "loser" | "winner" as who if winner != NO_SIDE:
                return (winner if who == "winner" else 1 - winner) ^ self._better_side
        return warm

    def play(self, seed: int, game: int, events: list[Event] | None = None) -> Sequence[int]:
        return self.play_watched(seed, game, events, None)

    def judge(self, numbers: dict[str, float]) -> Tables:
        return self._players[0].judge(numbers)

    def play_watched(
        self, seed: int, game: int, events: list[Event] | None, onlooker: Onlooker | None
    ) -> Sequence[int]:
        rng, wins, warm = Rng(seed, game, FOCUS_STREAM), [0, 0], 0
        games: list[dict[str, int]] = []
        while len(games) < self._rules.best_of and 2 * max(wins) <= self._rules.best_of:
            if events is not None:
                news = {"number": len(games) + 1, "side": SIDES[warm].id, "won": wins[0]}
                events.append({"round": 0, "event": "series_game", **news, "lost": wins[1]})
            number = game + len(games) * _NEXT_GAME
            played = self._players[warm].play_watched(seed, number, events, onlooker)
            row = dict(zip(self._columns, played, strict=True))
            row["winners"] = _winner(row["winners"])
            for key in ("winners", *_SIDES_OF_LAST):
                row[key] = row[key] if row[key] == NO_SIDE else row[key] ^ warm
            games.append(row)
            if row["winners"] != NO_SIDE:
                wins[row["winners"]] += 1
            warm = self._next_warm(warm, row["winners"], rng)
        return [*_series_row(games, wins).values(), len(games)]

    def take_usage(self) -> dict[str, int]:
        first, second = (player.take_usage() for player in self._players)
        return {key: count + second[key] for key, count in first.items()}


def _series_row(games: list[dict[str, int]], wins: list[int]) -> dict[str, int]:
    winner = NO_SIDE if wins[0] == wins[1] else int(wins[1] > wins[0])
    last = games[-1]
    row = games[0] | {key: last[key] for key in (*_OF_LAST, *_SIDES_OF_LAST)}
    if last["winners"] != winner:  # its course says nothing of the series' result
        row |= dict.fromkeys(_SIDES_OF_LAST, NO_SIDE)
    row |= {key: sum(game[key] for game in games) for key in _SUMMED}
    return row | {"winners": winner + 1}
