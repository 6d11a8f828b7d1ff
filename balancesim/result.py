"""What a study gives back. Internal; `balancesim` exports `Result` and `load`."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, Literal, ParamSpec, TypeVar

import polars as pl
from rich.console import Console, RenderableType

from balancesim import exports
from balancesim.adapters.active import active_files, using
from balancesim.errors import InputError, warn
from balancesim.game_table import GameTable
from balancesim.language import choose_language
from balancesim.local_code import LocalCodeHidden
from balancesim.options import PathLike
from balancesim.own_files import refuse_to_replace
from balancesim.replays import Replay, replay_stored
from balancesim.store.files import write_whole, writing
from balancesim.store.run import StoredRun
from balancesim.targets import check_target
from reports.handout import MOST_STUDIES
from reports.inputs import StudyGames
from reports.report import CHART_FORMATS, REPORT_SUFFIXES, Report, ReportError, handout_file
from scenarios.errors import quoted
from scenarios.language import Lang, speaking, tr

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

P = ParamSpec("P")
T = TypeVar("T")


def _guarded(
    method: Callable[Concatenate["Result", P], T],
) -> Callable[Concatenate["Result", P], T]:
    """For a method that reads the games, and imports the libraries that it needs for them."""

    @wraps(method)
    def call(self: "Result", /, *arguments: P.args, **options: P.kwargs) -> T:
        with (
            speaking(self._lang),
            LocalCodeHidden(for_plugins=bool(self._plugins)),
            self._run.distrusted(),
        ):
            return method(self, *arguments, **options)

    return call


class Result:
    """A study's run folder. `lang` is "en" or "zh", by default as the study or `load` had it."""

    def __init__(self, run: StoredRun, lang: Lang) -> None:
        self._run = run
        self._plugins = active_files()  # those of the call that made it, for `replay`
        self._lang = lang

    @property
    def folder(self) -> Path:
        return self._run.path

    @property
    def complete(self) -> bool:
        """False if `resume` has games to play."""
        return self._run.is_complete()

    @property
    @_guarded
    def digest(self) -> str:
        """A hash of the games' results."""
        return self._study.digest

    @property
    def errors(self) -> int:
        """How many games broke, in all stages."""
        return self._run.games_broken()

    @_guarded
    def json(self, lang: str | None = None) -> dict[str, Any]:
        """What `--json` prints."""
        return self._report.json(self._language(lang))

    @_guarded
    def findings(self, lang: str | None = None) -> list[str]:
        """The answer, in sentences."""
        return self._report.findings(self._language(lang))

    @_guarded
    def scan_games(self) -> pl.LazyFrame:
        """One row a game, as `export` writes them, without reading them into memory."""
        return GameTable(self._run, self._study.points).scan()

    @_guarded
    def to_polars(self, rows: Literal["games", "points"] = "games") -> pl.DataFrame:
        """One row a game, or one row a point with its estimates."""
        if rows not in ("games", "points"):
            raise InputError(tr('rows: {} will not do; give "games" or "points"', quoted(rows)))
        return self.scan_games().collect() if rows == "games" else self._report.points_table()

    @_guarded
    def to_pandas(self, rows: Literal["games", "points"] = "games") -> "pd.DataFrame":
        """As `to_polars`. It needs pandas and pyarrow, which the `notebooks` extra brings."""
        return self.to_polars(rows).to_pandas()

    @_guarded
    def figures(self, lang: str | None = None) -> dict[str, "Figure"]:
        """The report's charts, by name."""
        return self._report.figures(self._language(lang))

    @_guarded
    def report(
        self,
        to: PathLike,
        lang: str | None = None,
        *,
        overwrite: bool = False,
        brief: bool = False,
        beside: Sequence["Result"] = (),
    ) -> Path:
        """Write the report as .pdf or .html, or a picture of its decision as .png.

        `brief` gives one page, which may have other results `beside` this one. Only `overwrite`
        replaces a file of your own.
        """
        path, language = check_target(to, REPORT_SUFFIXES), self._language(lang)
        suffix = path.suffix.lower()
        is_handout = brief or suffix == ".png"
        if beside and not is_handout:
            raise InputError(
                tr("A whole report is of one run. Add --brief for one page of several.")
            )
        if len(beside) >= MOST_STUDIES:
            raise InputError(tr("One page holds up to {} runs.", MOST_STUDIES))
        refuse_to_replace([path], overwrite)
        for other in beside:
            other.findings()  # so that damage is blamed on the right folder
        with writing(path):
            report = self._report
            if is_handout:
                content = handout_file(
                    [report, *(each._report for each in beside)], language, suffix
                )
            else:
                content = (
                    report.pdf(language) if suffix == ".pdf" else report.html(language).encode()
                )
            write_whole(path, content)
        return path

    @_guarded
    def save_charts(
        self,
        folder: PathLike,
        lang: str | None = None,
        formats: Sequence[str] = CHART_FORMATS,
        *,
        overwrite: bool = False,
    ) -> list[Path]:
        """Write the report's charts as files into a folder, which is made if need be."""
        from reports.render.figures import image

        path, language = Path(folder).expanduser(), self._language(lang)
        if unknown := [name for name in formats if name not in CHART_FORMATS]:
            raise InputError(tr("charts cannot be {}; give png or svg", quoted(unknown[0])))
        try:
            path.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise InputError(tr("{} cannot be a folder of charts: {}", path, error)) from error
        with writing(path):
            # A chart's name comes from the run folder, and must not lead out of this one.
            files = {
                path / re.sub(r"[^\w.-]", "_", f"{name}.{kind}"): (figure, kind)
                for name, figure in self._report.figures(language).items()
                for kind in formats
            }
            refuse_to_replace(list(files), overwrite)
            for file, chart in files.items():
                write_whole(file, image(*chart))
        return list(files)

    @_guarded
    def export(self, to: PathLike, *, overwrite: bool = False) -> Path:
        """Write one row a game, as .csv, .parquet or .xlsx."""
        path = check_target(to, exports.SUFFIXES)
        if path.resolve().parent == self._run.shards.resolve():
            raise InputError(
                tr("{} would lie among the run's own shards; choose another place", path)
            )
        refuse_to_replace([path], overwrite)
        with writing(path):
            exports.write_games(GameTable(self._run, self._study.points), path)
        return path

    @_guarded
    def replay(
        self, game: int = 0, point: int = 0, lang: str | None = None, *, find: str | None = None
    ) -> Replay:
        """Play a stored game again, event by event. `find` picks it, as `replay --find` does."""
        language = self._language(lang)
        with using(self._plugins), speaking(language):
            return replay_stored(self._run, str(find) if find else int(game), point, language)

    @_guarded
    def __rich__(self) -> RenderableType:
        return self._report.summary(self._lang)

    @_guarded
    def __str__(self) -> str:
        console = Console(width=100, color_system=None, force_jupyter=False)
        with console.capture() as capture:
            console.print(self, crop=False)
        return capture.get()

    def __repr__(self) -> str:
        games = f"{self._run.games_played():,} games{'' if self.complete else ' so far'}"
        return f"<balancesim.Result: {self._run.manifest.kind}, {games}, in {self._run.folder}>"

    @_guarded
    def _repr_html_(self) -> str:
        return self._report.html_snippet(self._lang)

    @cached_property
    def _study(self) -> StudyGames:
        return self._run.study_games()

    @cached_property
    def _report(self) -> Report:
        try:
            return Report(self._study)
        except ReportError as error:
            raise InputError(str(error)) from error

    def _language(self, wanted: str | None) -> Lang:
        return self._lang if wanted is None else choose_language(wanted)


def load(folder: PathLike, lang: str | None = None) -> Result:
    """Open a run folder, finished or not. No game is played."""
    language = choose_language(lang)
    with LocalCodeHidden(), speaking(language):
        run = StoredRun.open(Path(folder).expanduser())
        if not run.is_complete():
            warn(
                tr(
                    "{} is a partial run, with {:,} games so far. To finish it: {}",
                    run.folder,
                    run.games_played(),
                    run.resume_command(),
                )
            )
    return Result(run, language)
