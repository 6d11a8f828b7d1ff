"""The conditions that `--robust` tries, and what each makes of a study's points. Internal."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Final

from balancesim.errors import InputError
from reports.stats.robustness import CLOCK_FACTORS, Condition, scaled_clock
from scenarios.contract.readings import TableReading
from scenarios.contract.registry import get_mode
from scenarios.contract.schema import rules_in
from scenarios.description import Description, Value
from scenarios.files.values import as_int
from scenarios.scenario import Scenario
from scenarios.settings.changes import apply_settings, with_bots
from scenarios.settings.keys import ALL

# With the points under it: None if it would undo what the study varies, or cannot be played.
Trial = tuple[Condition, list[Scenario] | None]

_ENDS: Final = {"low": min, "high": max}


class Conditions:
    def __init__(
        self, scenarios: Sequence[Scenario], descriptions: Sequence[Description], varied: set[str]
    ) -> None:
        """`varied` has the keys that the study set at these points, such as those it tuned."""
        self._scenarios = scenarios
        self._descriptions = descriptions
        self._varied = varied
        self._first = scenarios[0]
        self._mode = get_mode(self._first.mode)

    def trials(self) -> Iterator[Trial]:
        yield from self._styles()
        yield from self._readings()
        yield from self._numbers_together()
        yield from self._tables()
        yield from self._clocks()

    def with_bot(self, bot: str) -> Trial:
        condition = Condition(kind="style", key=f"bots.{ALL.id}", value=bot)
        if any(each.bots != self._first.bots for each in self._scenarios):
            return condition, None
        return condition, [with_bots(each, {ALL.id: bot}) for each in self._scenarios]

    def _styles(self) -> Iterator[Trial]:
        styles = dict.fromkeys(style for each in self._descriptions for style in each.styles)
        return map(self.with_bot, styles)

    def _other_readings(self) -> dict[str, list[Value]]:
        found: dict[str, list[Value]] = {}
        for description in self._descriptions:
            for parameter in description.parameters:
                known = found.setdefault(parameter.id, [])
                known += [each for each in parameter.other_readings if each not in known]
        return found

    def _readings(self) -> Iterator[Trial]:
        for key, readings in self._other_readings().items():
            for reading in readings:
                yield Condition(kind="reading", key=key, value=reading), self._with({key: reading})

    def _numbers_together(self) -> Iterator[Trial]:
        """Guesses that each move an answer a little may move it far between them."""
        ranges = {
            key: [as_int(value) for value in (self._first.rules[key], *readings)]
            for key, readings in self._other_readings().items()
            if readings and self._is_number(key) and not self._is_varied(key)
        }
        for end, farthest in _ENDS.items():
            ends = {key: farthest(values) for key, values in ranges.items()}
            moved = {key: value for key, value in ends.items() if value != self._first.rules[key]}
            if len(moved) > 1:
                yield Condition(kind="numbers", key="numbers", value=end), self._with(moved)

    def _is_number(self, key: str) -> bool:
        return rules_in(self._mode.rules)[key].about.plausible is not None

    def _is_varied(self, key: str) -> bool:
        return key in self._varied or any(
            each.rules[key] != self._first.rules[key] for each in self._scenarios
        )

    def _with(self, rules: Mapping[str, Value]) -> list[Scenario] | None:
        if any(map(self._is_varied, rules)):
            return None
        try:
            return [apply_settings(each, self._settings(each, rules)) for each in self._scenarios]
        except InputError:
            return None

    def _settings(self, scenario: Scenario, rules: Mapping[str, Value]) -> dict[str, Value]:
        """A side's own number moves with the common one, so that a handicap keeps its size."""
        settings = dict(rules)
        for key in filter(self._is_number, rules):
            step = as_int(rules[key]) - as_int(scenario.rules[key])
            for side, own in scenario.side_rules.items():
                if key in own:
                    settings[f"{side}.{key}"] = as_int(own[key]) + step
        return settings

    def _tables(self) -> Iterator[Trial]:
        found: dict[tuple[str, str], TableReading] = {}
        for scenario in self._scenarios:
            for each in self._mode.table_readings(scenario):
                if each.replaced_in(scenario) != each.values:
                    found.setdefault((each.name.id, each.reading.id), each)
        for (key, value), each in found.items():
            labels = each.name.label, each.reading.label
            yield Condition(kind="table", key=key, value=value, labels=labels), self._read_as(each)

    def _read_as(self, reading: TableReading) -> list[Scenario] | None:
        keys = {f"{reading.table}.{row}.{reading.field}" for row in reading.values}
        before = reading.replaced_in(self._first)
        if keys & self._varied or any(reading.replaced_in(s) != before for s in self._scenarios):
            return None
        changed = [reading.applied_to(each) for each in self._scenarios]
        return None if any(map(self._mode.check, changed)) else changed

    def _clocks(self) -> Iterator[Trial]:
        """Where the clock decides nothing, the report just times the same games anew."""
        if not any(map(self._mode.clock_decides_games, self._scenarios)):
            return
        for factor in CLOCK_FACTORS:
            yield (
                Condition(kind="clock", key="clock", value=factor),
                [
                    each.model_copy(update={"clock": scaled_clock(each.clock, factor)})
                    for each in self._scenarios
                ],
            )
