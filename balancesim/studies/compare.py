"""Is my house rule better than the original? Internal."""

import os
from collections.abc import Mapping, Sequence
from typing import Unpack

from pydantic import Field

from balancesim.commandline import repeated, value_text
from balancesim.errors import InputError
from balancesim.options import Options, PathLike
from balancesim.result import Result
from balancesim.store.manifest import Outline
from balancesim.studies.grids import todays_values
from balancesim.studies.launch import Launch
from balancesim.studies.session import Session, refuse_too_many
from balancesim.studies.study import GivenPoint, Study
from scenarios.description import Value
from scenarios.errors import Problem, collecting, refuse
from scenarios.language import tr
from scenarios.limits import MAX_POINTS
from scenarios.scenario import Scenario
from scenarios.settings.grid import make_point
from scenarios.settings.options import parse_variant

# "tower_hp=4 city_hp=7" or {"tower_hp": 4, "city_hp": 7}
Variant = str | Mapping[str, object]


class Compare(Study):
    kind = "compare"
    today: dict[str, Value] = Field(default_factory=dict)  # of the settings that are varied

    def conduct(self, session: Session) -> Outline:
        details = {"today": self.today}
        return session.measure(
            session.points, outline=lambda samples: Outline(points=samples, details=details)
        )


def compare(
    *scenarios: PathLike, variant: Variant | Sequence[Variant] = (), **options: Unpack[Options]
) -> Result:
    """Measure each further scenario, and each `variant` of the first, against the first."""
    launch = Launch(options)
    variants = [variant] if isinstance(variant, str | Mapping) else list(variant)
    if not all(isinstance(source, str | os.PathLike) for source in scenarios):
        raise InputError(tr('Give each scenario as an argument: compare("dota", "ours.toml")'))
    if not scenarios or not 2 <= len(scenarios) + len(variants) <= MAX_POINTS:
        raise InputError(
            tr(
                "Give 2 to {:,} things to compare: a second scenario, or a change to the first "
                'such as --variant "tower_hp=4 city_hp=7"',
                MAX_POINTS,
            )
        )
    sources = [os.fspath(source) for source in scenarios]
    loaded = [launch.load(source) for source in scenarios]
    _refuse_different_games(sources, loaded)
    titles = [scenario.title for scenario in loaded]
    points = [
        GivenPoint(scenario, name=title if title and titles.count(title) == 1 else source)
        for scenario, title, source in zip(loaded, titles, sources, strict=True)
    ]
    problems: list[Problem] = []
    for each in variants:
        with collecting(problems, source="--variant"):
            points.append(variant_point(loaded[0], each))
    refuse(problems)
    refuse_too_many(len(points) * (launch.terms.games or 0))
    arguments = [*sources, *repeated("--variant", map(variant_text, variants))]
    return launch.start(Compare(today=todays_values(loaded[0], points)), points, arguments)


def _refuse_different_games(sources: Sequence[str], scenarios: Sequence[Scenario]) -> None:
    for source, scenario in zip(sources, scenarios, strict=True):
        if scenario.mode != scenarios[0].mode:
            raise InputError(
                tr(
                    "{} is played as {} and {} as {}. Different games cannot be compared: "
                    "`run` each instead.",
                    sources[0],
                    scenarios[0].mode,
                    source,
                    scenario.mode,
                )
            )


def variant_point(base: Scenario, variant: Variant, source: str = "--variant") -> GivenPoint:
    settings = parse_variant(variant) if isinstance(variant, str) else variant
    if not settings:
        raise InputError(tr("it changes nothing; give a setting, such as tower_hp=4"))
    point = make_point(base, settings, source)
    return GivenPoint(point.scenario, point.settings, str(point.settings.get("title", "")))


def variant_text(variant: Variant) -> str:
    if isinstance(variant, str):
        return variant
    texts = {key: value_text(value) for key, value in variant.items()}
    return " ".join(f'{key}="{v}"' if " " in v else f"{key}={v}" for key, v in texts.items())
