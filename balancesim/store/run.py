"""A run folder, read without the rules or the study that played it. Internal."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Final

import polars as pl

from balancesim.errors import InputError, warn
from balancesim.store.damage import blaming_misfits_on
from balancesim.store.files import as_unicode
from balancesim.store.games import GameIndex
from balancesim.store.manifest import MANIFEST, Manifest, Outline, Sample, read_manifest
from balancesim.store.points import PointBook
from reports.commands import plugin_options, typed
from reports.inputs import PointGames, StudyGames
from scenarios.language import tr
from scenarios.modes.batch import STANDARD_COLUMNS

SHARDS: Final = "shards"


class StoredRun:
    def __init__(self, manifest: Manifest) -> None:
        self.manifest = manifest
        self.points = PointBook(manifest)
        self.index = GameIndex()
        self.folder = self.path = Path()
        self._placed = self._from_disk = False

    @classmethod
    def open(cls, folder: Path) -> "StoredRun":
        run = cls(read_manifest(folder))
        run.place(folder)
        run._from_disk = True
        with run.distrusted():
            run.points.description(0)
        try:
            run.index.read(run.shards, run.manifest.id)
        except OSError as error:
            raise InputError(tr("{} cannot be read: {}.", error.filename, error)) from error
        for path in run.index.damaged:
            warn(
                tr(
                    "{} is damaged. Its games count as unplayed. To play them again: {}",
                    folder / SHARDS / path.name,
                    run.resume_command(),
                )
            )
        return run

    def distrusted(self) -> AbstractContextManager[None]:
        """For any block that reads the run. What this process has just played needs no doubt."""
        return blaming_misfits_on(self.folder) if self._from_disk else nullcontext()

    def resume_command(self, *options: object) -> str:
        return typed("resume", self.folder, *options, *plugin_options(self.manifest.plugins))

    def place(self, folder: Path) -> None:
        self.folder = folder  # as the user wrote it
        self.path = folder.absolute()  # still right after a change of directory
        self._placed = True

    @property
    def shards(self) -> Path:
        return self.path / SHARDS

    def is_on_disk(self) -> bool:
        return self._placed and (self.path / MANIFEST).exists()

    def games_planned(self) -> int:
        return sum(sample.games for sample in self.manifest.planned)

    def games_played(self) -> int:
        return sum(self.index.count(sample) for sample in self.manifest.planned)

    def games_broken(self) -> int:
        return sum(self.index.broken(sample) for sample in self.manifest.planned)

    def is_complete(self) -> bool:
        return self.manifest.complete and self.games_played() == self.games_planned()

    def outline(self) -> Outline:
        """The study's outline or, if it stopped before it had one, all that it had begun."""
        return self.manifest.outline or Outline(points=self.manifest.planned)

    def numbered_samples(self) -> list[Sample]:
        """The reported samples, the supporting ones, then any others: as `--point` counts."""
        listed = self.outline().samples()
        shown = set(listed)
        return listed + [sample for sample in self.manifest.planned if sample not in shown]

    def frame(self, sample: Sample) -> pl.LazyFrame:
        if (games := self.index.frame(sample)) is not None:
            return games
        description = self.points.description(sample.point)
        own = [column.id for column in (*description.slots, *description.columns)]
        results = dict.fromkeys((*STANDARD_COLUMNS, *own), pl.Int32)
        return pl.LazyFrame(schema={"game": pl.Int64, **results})

    def point_games(self, sample: Sample) -> PointGames:
        point = self.points[sample.point]
        description = self.points.description(sample.point)
        usage = self.index.usage(sample)
        return PointGames(
            settings=point.settings,
            description=description,
            games=self.frame(sample),
            usage={usable.id: usage[usable.id] for usable in description.usable} | +usage,
            errors=self.index.errors(sample),
            name=point.name,
        )

    def digest(self) -> str:
        if self.is_complete():
            return self.manifest.digest
        return self.index.digest(self.outline().samples())

    def study_games(self) -> StudyGames:
        manifest, outline = self.manifest, self.outline()
        played, planned = self.games_played(), self.games_planned()
        # Without its outline, a study's games so far can only be shown as a plain table.
        plain_kind = "run" if len(outline.points) == 1 else "sweep"
        return StudyGames(
            kind=manifest.kind if manifest.outline else plain_kind,
            command=manifest.command,
            folder=as_unicode(str(self.folder)),
            seed=manifest.terms.seed,
            compiled=manifest.compiled,
            digest=self.digest(),
            margin=manifest.terms.margin,
            # A run that stopped between two stages has at least one game to come.
            games_planned=planned if manifest.complete else max(planned, played + 1),
            games_played=played,
            points=[self.point_games(sample) for sample in outline.points],
            supporting={
                purpose: [self.point_games(sample) for sample in samples]
                for purpose, samples in outline.supporting.items()
            },
            details=outline.details,
            plugins=manifest.plugins,
        )
