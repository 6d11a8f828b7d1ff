"""The options that studies share, as the Python API takes them, and their checks. Internal."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, TypedDict

from balancesim.adapters.active import PluginPaths
from balancesim.language import choose_language
from balancesim.store.manifest import Terms
from balancesim.targets import check_target
from reports.report import REPORT_SUFFIXES
from scenarios.errors import InputError, located, suggestion
from scenarios.files.values import as_bool, as_float, as_int
from scenarios.language import Lang, tr
from scenarios.names import wording
from scenarios.settings.options import parse_count, parse_settings

DEFAULT_GAMES: Final = 10_000
DEFAULT_MARGIN: Final = 0.02
MAX_SEED: Final = 2**63 - 1

PathLike = str | os.PathLike[str]


class ResumeOptions(TypedDict, total=False):
    """Each is the command-line option of the same name; None stands for its default."""

    games: int | float | str | None
    jobs: int | str | None
    cluster: str | None
    report: PathLike | None
    overwrite: bool | None  # let `report` replace a file that balancesim did not write
    lang: str | None
    plugins: PluginPaths  # `balancesim` puts them in force around the call
    progress: bool  # on standard error; True by default


class Options(ResumeOptions, total=False):
    """Each is the command-line option of the same name; None stands for its default."""

    precision: float | str | None
    seed: int | str | None
    margin: float | str | None
    set: Mapping[str, object] | Sequence[str] | None
    out: PathLike | None
    robust: bool | None
    expert: bool | None
    learn_games: int | float | str | None
    learn_each: bool | None


@dataclass(frozen=True)
class Sitting:
    """The options that change no result, and so may differ when a run is resumed."""

    jobs: int | None  # None: all usable cores, once there is work enough for them
    cluster: str | None
    report: Path | None
    overwrite: bool
    lang: Lang
    progress: bool


def refuse_unknown(options: Mapping[str, object], known: Mapping[str, object]) -> None:
    for name in options:
        if name not in known:
            raise InputError(tr("unknown option {}; {}", name, suggestion(name, known)))


def read_terms(options: Options, default_games: int) -> Terms:
    games, precision = options.get("games"), options.get("precision")
    seed, margin = options.get("seed"), options.get("margin")
    with located(source="--precision"):
        precision = None if precision is None else _read_leeway(precision, 0.0001)
    with located(source="--seed"):
        seed = 0 if seed is None else read_seed(seed)
    with located(source="--margin"):
        margin = DEFAULT_MARGIN if margin is None else _read_leeway(margin, 0)
    with located(source="--robust"):
        robust = as_bool(options.get("robust") or False)
    with located(source="--expert"):
        expert = as_bool(options.get("expert") or False)
    if games is None and precision is None:
        games = default_games
    return Terms(
        games=None if games is None else read_games(games),
        precision=precision,
        seed=seed,
        margin=margin,
        robust=robust,
        expert=expert,
        learn_games=read_learn_games(options.get("learn_games")),
        learn_each=bool(options.get("learn_each")),
    )


def _read_leeway(given: float | str, low: float) -> float:
    """Of a win rate, either way: 0.02, 2%, ±2% or 2个百分点."""
    if isinstance(given, str):
        given = re.sub("个?百分点$", "%", re.sub(r"^(?:±|\+/?-|正负)", "", wording(given)))
    try:
        return as_float(given, low, 0.25)
    except InputError as error:
        raise InputError(tr("{}, or a percentage such as 2%", error)) from None


def read_games(games: int | float | str) -> int:
    return parse_count(str(games))


def read_learn_games(games: int | float | str | None) -> int | None:
    return None if games is None else parse_count(str(games), "--learn-games")


def read_seed(seed: int | str) -> int:
    number = as_int(str(seed))
    if not 0 <= number <= MAX_SEED:
        raise InputError(tr("{} will not do; give a whole number from 0 to {:,}", number, MAX_SEED))
    return number


def read_sitting(options: ResumeOptions, new_folder: Path | None = None) -> Sitting:
    jobs, report = options.get("jobs"), options.get("report")
    with located(source="--jobs"):
        jobs = None if jobs is None else as_int(str(jobs), 1)
    with located(source="--report"):
        report = None if report is None else check_target(report, REPORT_SUFFIXES, new_folder)
    if jobs is not None and options.get("cluster") is not None:
        raise InputError(tr("--jobs has no meaning with --cluster, where every worker plays"))
    return Sitting(
        jobs=jobs,
        cluster=options.get("cluster"),
        report=report,
        overwrite=bool(options.get("overwrite")),
        lang=choose_language(options.get("lang")),
        progress=options.get("progress", True),
    )


def read_settings(options: Options) -> dict[str, object]:
    """What `--set` asks for."""
    settings = options.get("set") or {}
    return dict(settings if isinstance(settings, Mapping) else parse_settings(listed(settings)))


def listed(texts: str | Sequence[str]) -> list[str]:
    """A repeatable option's values, where one string is one value."""
    return [texts] if isinstance(texts, str) else list(texts)
