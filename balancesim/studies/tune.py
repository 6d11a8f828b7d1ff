"""Which values should I print on the cards? Internal."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Unpack

from pydantic import Field

from balancesim.commandline import repeated
from balancesim.errors import InputError
from balancesim.options import DEFAULT_GAMES, Options, PathLike
from balancesim.result import Result
from balancesim.store.manifest import Outline, Sample
from balancesim.studies.focusing import focused
from balancesim.studies.game_numbers import RACING
from balancesim.studies.grids import Vary, grid_points, todays_values
from balancesim.studies.launch import Launch
from balancesim.studies.scenario_files import ScenarioFile
from balancesim.studies.session import Session, refuse_too_many
from balancesim.studies.study import GivenPoint, Study
from balancesim.studies.tables import Served, served_tables, table_name
from balancesim.studies.target_options import Targets, parse_targets, target_texts
from reports.stats.estimates import Estimate
from reports.stats.racing import Race, budget, race
from reports.stats.targets import Outcome, Target, measure_targets, overall
from scenarios.description import Value
from scenarios.errors import Problem, located
from scenarios.language import later, tr
from scenarios.settings.describing import describe

_OUTCOMES = {"met": later("met"), "undecided": later("undecided"), "missed": later("missed")}


class Tune(Study):
    kind = "tune"

    targets: list[Target]
    target_texts: list[str]
    file: ScenarioFile
    tables: int = 1  # with `--for`: the points are the grid at each table in turn
    today: dict[str, Value] = Field(default_factory=dict)  # of the settings that are varied
    plays_today: bool = False  # then each table as it is follows the grids

    def conduct(self, session: Session) -> Outline:
        games = session.terms.games or DEFAULT_GAMES
        count = len(session.points) - self.tables * self.plays_today
        candidates, today = session.points[:count], session.points[count:]
        outline = (self._serve_all if self.tables > 1 else self._serve_one)(
            session, candidates, games
        )
        outline.details["today"] = self.today
        outline.supporting["today"] = session.samples(today, outline.points[0].games)
        session.show(outline)
        session.play(outline.supporting["today"])
        return outline

    def _serve_one(self, session: Session, candidates: list[int], games: int) -> Outline:
        result = self._race(session, [candidates], games)
        winner = candidates[result.winner]
        raced = [
            session.samples([point], played, RACING)[0]
            for point, played in zip(candidates, result.games, strict=True)
        ]
        details = {
            "targets": [target.model_dump() for target in self.targets],
            "winner": result.winner,
            "near_ties": result.near_ties,
        }
        session.expect(sum(result.games) + games * (1 + self.plays_today))
        outline = session.measure(
            [winner],
            outline=lambda fresh: Outline(
                points=fresh, supporting={"race": raced}, details=details
            ),
        )
        outcome = self._outcome(session, outline.points[0])
        comment = tr(
            "The best of {:,} candidates, by balancesim tune.\nTargets: {}\nOn {:,} fresh "
            "games: {}.",
            len(raced),
            "  ".join(self.target_texts),
            outline.points[0].games,
            _OUTCOMES[outcome],
        )
        if result.near_ties:
            comment += tr(
                "\nThe race left {:,} tied with it: see the report.", len(result.near_ties)
            )
        outline.details["scenario_file"] = self.file.write(
            session.folder, session.settings(winner), session.scenario(winner), comment
        )
        return outline

    def _serve_all(self, session: Session, candidates: list[int], games: int) -> Outline:
        size = len(candidates) // self.tables
        grids = [candidates[at : at + size] for at in range(0, len(candidates), size)]
        result = self._race(session, grids, games)
        details = {
            "story": "tables",
            "targets": [target.model_dump() for target in self.targets],
            "tied_settings": [session.settings(grids[0][each]) for each in result.near_ties],
        }
        outline = session.measure(
            [grid[result.winner] for grid in grids],
            outline=lambda fresh: Outline(points=fresh, details=details),
        )
        outcome = overall([self._outcome(session, sample) for sample in outline.points])
        if outcome != "met":
            own = [grid[self._race(session, [grid], games).winner] for grid in grids]
            outline.supporting["own"] = session.samples(own, outline.points[0].games)
            session.play(outline.supporting["own"])
        comment = tr(
            "The best of {:,} candidates for {} tables, by balancesim tune.\nTargets: {}\nOn "
            "fresh games at every table: {}.",
            size,
            self.tables,
            "  ".join(self.target_texts),
            _OUTCOMES[outcome],
        )
        settings = session.settings(outline.points[0].point)
        outline.details["scenario_file"] = self.file.write(session.folder, settings, None, comment)
        return outline

    def _outcome(self, session: Session, fresh: Sample) -> Outcome:
        estimates = measure_targets(session.games(fresh), self.targets)
        return overall([t.outcome(e) for t, e in zip(self.targets, estimates, strict=True)])

    def _race(self, session: Session, grids: list[list[int]], games: int) -> Race:
        """A candidate has a point in each grid, and must meet the targets at all of them."""
        size, tables = len(grids[0]), len(grids)
        allowed = budget(size, games)
        refuse_too_many(tables * (allowed + games))
        reached = dict.fromkeys(range(size), 0)

        def measure(field: list[int], count: int) -> list[list[Estimate]]:
            reached.update(dict.fromkeys(field, count))
            session.expect(tables * (max(allowed // 2, sum(reached.values())) + games))
            points = [grid[each] for each in field for grid in grids]
            played = session.play(session.samples(points, count, RACING))
            return [
                [
                    e
                    for point in played[at : at + tables]
                    for e in measure_targets(point, self.targets)
                ]
                for at in range(0, len(played), tables)
            ]

        return race(size, self.targets * tables, games, measure)


def _at_every_table(grids: list[list[GivenPoint]]) -> list[GivenPoint]:
    """`--where` may drop a candidate at one table only."""
    shared = set.intersection(*({repr(point.settings) for point in grid} for grid in grids))
    if not shared:
        raise InputError(
            Problem(tr("no point of the grid meets it at every table"), source="--where")
        )
    return [point for grid in grids for point in grid if repr(point.settings) in shared]


def tune(
    scenario: PathLike,
    vary: Vary,
    target: Targets,
    *,
    where: Sequence[str] = (),
    tables: Sequence[Served] = (),
    to: PathLike | None = None,
    **options: Unpack[Options],
) -> Result:
    """Race the combinations of `vary` toward the targets, and confirm the winner on fresh games.

    The winner is written as a scenario file: `to`, or else tuned.toml in the run folder. With
    `tables` (the command's `--for`), it must meet them in each of those scenarios or settings.
    """
    launch = Launch(options)
    given = [tables] if isinstance(tables, str | os.PathLike | Mapping) else list(tables)
    served, points = served_tables(launch, scenario, given), []
    for name, table in served.items():
        grid, arguments = grid_points(table, vary, where)
        points.append([replace(point, name=name * bool(given)) for point in grid])
    texts = target_texts(target)
    as_they_are = [
        GivenPoint(table, todays_values(table, points[0]), name * bool(given))
        for name, table in served.items()
    ]
    with located(source="--target"):
        candidates = focused(_at_every_table(points), texts)
        as_they_are = focused(as_they_are, texts)
    first, *others = (point.settings for point in as_they_are)
    study = Tune(
        targets=parse_targets(texts, (describe(point.scenario) for point in candidates)),
        tables=len(served),
        today={key: v for key, v in first.items() if all(each.get(key) == v for each in others)},
        plays_today=True,
        target_texts=texts,
        file=ScenarioFile.plan(scenario, to, "tuned.toml", options),
    )
    own = [os.fspath(scenario), *arguments, *repeated("--target", texts)]
    return launch.start(
        study, [*candidates, *as_they_are], own + repeated("--for", map(table_name, given))
    )
