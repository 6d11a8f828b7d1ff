"""Starting a study, and taking one up again. Internal."""

import uuid
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Unpack

from pydantic import ValidationError

from balancesim import __version__
from balancesim.adapters.active import active_files, plugin_arguments
from balancesim.commandline import settings_arguments, terms_arguments
from balancesim.errors import InputError, RunError, RunInterrupted, warn
from balancesim.fingerprints import checked_scenario, point_document
from balancesim.options import (
    DEFAULT_GAMES,
    Options,
    PathLike,
    ResumeOptions,
    Sitting,
    read_games,
    read_settings,
    read_sitting,
    read_terms,
    refuse_unknown,
)
from balancesim.own_files import refuse_to_replace
from balancesim.result import Result
from balancesim.runner.runner import Runner
from balancesim.store.damage import damaged, first_fault
from balancesim.store.destinations import confined_request, note_destination
from balancesim.store.files import as_unicode, is_for_lack_of_room, why_not_written
from balancesim.store.manifest import MANIFEST, Manifest, read_manifest
from balancesim.store.run import StoredRun
from balancesim.store.writer import lock_folder, make_folder, refuse_unless_free, remove_litter
from balancesim.studies.robust import repeat_headline
from balancesim.studies.session import Session
from balancesim.studies.study import GivenPoint, Study, stored_study
from reports.commands import typed
from reports.report import Report
from scenarios.errors import located
from scenarios.language import tr
from scenarios.scenario import Scenario
from scenarios.settings import loading


class Launch:
    """A study about to start. Making one checks the shared options."""

    def __init__(self, options: Options, default_games: int = DEFAULT_GAMES) -> None:
        refuse_unknown(options, Options.__annotations__)
        out = options.get("out")
        self._out = None if out is None else Path(out).expanduser()
        if self._out is not None:
            with located(source="--out"):
                refuse_unless_free(self._out)
        self._sitting = _checked_sitting(options, self._out)
        self.lang = self._sitting.lang
        self.jobs = self._sitting.jobs
        self.settings = read_settings(options)
        self.terms = read_terms(options, default_games)

    def load(self, source: PathLike) -> Scenario:
        """A preset or a scenario file, with `--set` applied."""
        return loading.load(source if isinstance(source, str) else Path(source), self.settings)

    def taught(self, scenario: Scenario) -> Scenario:
        """With the learned values that a study would give it."""
        with self.scratch() as session:
            return session.scenario(session.add(scenario, {}))

    @contextmanager
    def scratch(self) -> Iterator[Session]:
        """A session whose games are thrown away at the end. No run folder is kept."""
        run = StoredRun(self._manifest("", [], {}))
        # Windows cannot remove a shard that polars still has mapped.
        scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        with scratch as folder, closing(Runner(run, self._sitting)) as runner:
            run.place(Path(folder))
            yield Session(run, runner, lambda: run.path)

    def _manifest(self, kind: str, own: list[str], request: dict[str, Any]) -> Manifest:
        return Manifest(
            id=uuid.uuid4().hex,
            release=__version__,
            created=datetime.now(UTC).isoformat(timespec="seconds"),
            compiled=True,
            kind=kind,
            command=[*map(as_unicode, own), *plugin_arguments(), *terms_arguments(self.terms)],
            request=request,
            terms=self.terms,
            plugins=[file.path for file in active_files()],
        )

    def start(self, study: Study, points: Iterable[GivenPoint], arguments: Sequence[str]) -> Result:
        """`arguments` are the study's own part of the command that repeats it."""
        own = [study.kind, *arguments, *settings_arguments(self.settings)]
        run = StoredRun(self._manifest(study.kind, own, study.model_dump(mode="json")))
        for point in points:
            document = point_document(point.scenario, point.settings)
            run.manifest.given.append(run.points.add(document, point.settings, point.name))
        with ExitStack() as held:

            @cache
            def claim_folder() -> Path:
                mode = run.points.description(0).mode.id
                folder = make_folder(self._out, f"{study.kind}-{mode}")
                held.callback(lock_folder(folder).release)
                refuse_unless_free(folder)  # another process may have got here first
                run.place(folder)
                note_destination(run.manifest)
                return run.path

            runner = held.enter_context(closing(Runner(run, self._sitting)))
            with _saying_how_to_go_on(run, _report_options(self._sitting)):
                _conduct(study, run, Session(run, runner, claim_folder))
        return _result(run, self._sitting)


def resume(folder: PathLike, **options: Unpack[ResumeOptions]) -> Result:
    """Finish a run, or with `games` enlarge it. The result is that of an undisturbed run."""
    refuse_unknown(options, ResumeOptions.__annotations__)
    sitting, path = _checked_sitting(options), Path(folder).expanduser()
    read_manifest(path)  # so that no lock is left in a folder that holds no run
    with ExitStack() as held:
        held.callback(lock_folder(path).release)
        run = StoredRun.open(path)
        held.enter_context(run.distrusted())
        study = _study_to_resume(run)
        again = _report_options(sitting)
        if (games := options.get("games")) is not None:
            _enlarge(run.manifest, read_games(games))
            again += ["--games", run.manifest.terms.games]
        runner = held.enter_context(closing(Runner(run, sitting)))
        with _saying_how_to_go_on(run, again):
            remove_litter(run)
            _conduct(study, run, Session(run, runner, lambda: run.path))
    return _result(run, sitting)


def _checked_sitting(options: ResumeOptions, new_folder: Path | None = None) -> Sitting:
    sitting = read_sitting(options, new_folder)
    if sitting.report is not None:
        refuse_to_replace([sitting.report], sitting.overwrite, "--report")
    return sitting


def _study_to_resume(run: StoredRun) -> Study:
    manifest = run.manifest
    for point in range(len(manifest.points)):
        checked_scenario(run, point)
    request = confined_request(manifest, run.folder)
    try:
        study = stored_study(manifest.model_copy(update={"request": request}))
    except ValidationError as error:
        raise damaged(run.folder / MANIFEST, first_fault(error, "request")) from error
    # They are the same plugins, but may have moved.
    moved = dict(zip(manifest.plugins, (file.path for file in active_files()), strict=False))
    manifest.command = [moved.get(word, word) for word in manifest.command]
    manifest.plugins = [file.path for file in active_files()]
    return study


def _enlarge(manifest: Manifest, games: int) -> None:
    least = manifest.terms.games or 0
    if manifest.terms.precision is not None:
        reported = manifest.outline.points if manifest.outline else []
        least = max((sample.games for sample in reported), default=0)
    if games < least:
        raise InputError(
            tr(
                "--games: this run is of {:,} games a point, and can only grow. Give the new "
                "total, not the number to add.",
                least,
            )
        )
    own = manifest.command[: -len(terms_arguments(manifest.terms))]
    manifest.terms = manifest.terms.model_copy(update={"games": games, "precision": None})
    manifest.command = own + terms_arguments(manifest.terms)


def _conduct(study: Study, run: StoredRun, session: Session) -> None:
    manifest = run.manifest
    manifest.complete, manifest.digest, manifest.outline, manifest.planned = False, "", None, []
    manifest.outline = study.conduct(session)
    if manifest.terms.robust or manifest.terms.expert:
        claims = Report(run.study_games()).story.usable_claims()
        manifest.outline = repeat_headline(session, manifest.outline, claims)
    manifest.digest = run.index.digest(manifest.outline.samples())
    manifest.complete = True
    manifest.write(session.folder)


def _report_options(sitting: Sitting, option: str = "--report") -> list[object]:
    if sitting.report is None:
        return []
    return [option, sitting.report, "--lang", sitting.lang, *["--overwrite"] * sitting.overwrite]


@contextmanager
def _saying_how_to_go_on(run: StoredRun, options: list[object]) -> Iterator[None]:
    def advice() -> str:
        if not run.is_on_disk():
            return tr(
                "No game was played. To start again:\n  {}", typed(*run.manifest.command, *options)
            )
        return tr(
            "{:,} games are safe in {}. To go on:\n  {}",
            run.games_played(),
            run.folder,
            run.resume_command(*options),
        )

    try:
        yield
    except KeyboardInterrupt:
        raise RunInterrupted(tr("Interrupted. {}", advice())) from None
    except RunError as error:
        raise RunError(f"{error} {advice()}") from error
    except Exception as error:
        if not (isinstance(error, OSError) or is_for_lack_of_room(error)):
            raise
        why = why_not_written(error)
        raise RunError(tr("The run could not be written: {}. {}", why, advice())) from error


def _warn_of_broken_games(run: StoredRun) -> None:
    for point, sample in enumerate(run.numbered_samples()):
        for game, message in run.index.errors(sample).items():
            where = ["--point", point, "--game", game, *plugin_arguments()]
            warn(
                tr(
                    "{:,} of {:,} games broke, and enter no statistic. The first is game {}: {}\n"
                    "To see it:\n  {}",
                    run.games_broken(),
                    run.games_played(),
                    game,
                    message,
                    typed("replay", run.folder, *where),
                )
            )
            return


def _result(run: StoredRun, sitting: Sitting) -> Result:
    result = Result(run, sitting.lang)
    if result.errors:
        _warn_of_broken_games(run)
    if sitting.report is not None:
        try:
            result.report(sitting.report, overwrite=sitting.overwrite)
        except (InputError, RunError) as error:
            raise RunError(
                tr(
                    "{}. The games are safe. To try again:\n  {}",
                    str(error).removesuffix("."),
                    typed("report", run.folder, *_report_options(sitting, "--to")),
                )
            ) from error
    return result
