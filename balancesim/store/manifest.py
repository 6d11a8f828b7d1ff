"""The manifest of a run folder. Internal.

Every later release must read what this one writes. A field may be added if it has a default;
any other change needs a new `FORMAT` and a reader for the old one.
"""

import hashlib
import json
from pathlib import Path
from typing import Annotated, Any, Final, NamedTuple, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from balancesim.errors import InputError, warn
from balancesim.store.damage import damaged, first_fault
from balancesim.store.files import write_whole
from scenarios.description import Value
from scenarios.language import tr
from scenarios.limits import MAX_GAMES

FORMAT: Final = 1
MANIFEST: Final = "manifest.json"

# A path of keys and list positions, and the value to put there.
Change = tuple[list[str | int], Any]
Whole = Annotated[int, Field(ge=0, lt=2**63)]
Games = Annotated[int, Field(ge=1, le=MAX_GAMES)]

_UNSEALED: Final = "0" * 16


class Sample(NamedTuple):
    """Games `start` up to `stop` of one point, on one seed."""

    point: Whole  # a position in `Manifest.points`
    seed: Whole
    start: Whole
    stop: Whole

    @property
    def games(self) -> int:
        return self.stop - self.start


class StoredPoint(BaseModel):
    """A scenario, its description and its fingerprint, as changes to `Manifest.base`."""

    changes: list[Whole]  # positions in `Manifest.changes`
    settings: dict[str, Value] = {}
    name: str = ""


class Outline(BaseModel):
    """What a report shows. With the shards, it stands in for the study's logic."""

    points: list[Sample]
    supporting: dict[str, list[Sample]] = {}
    details: dict[str, Any] = {}

    def samples(self) -> list[Sample]:
        return self.points + [sample for group in self.supporting.values() for sample in group]


class Terms(BaseModel):
    """The shared options that decide a study's games and verdicts."""

    games: Games | None  # None: as many as `precision` takes
    precision: Annotated[float, Field(ge=0.0001, le=0.25)] | None
    seed: Whole
    margin: Annotated[float, Field(ge=0, le=0.25)]
    robust: bool = False
    expert: bool = False
    learn_games: Games | None = None  # None: the shipped values if they fit, else the default
    learn_each: bool = False


class Manifest(BaseModel):
    format: int = FORMAT
    checksum: str = ""  # of the file, with zeros in this place; format 1 may lack it
    id: str  # also in each shard, so that another run's shard is never taken for ours
    release: str
    created: str
    compiled: bool  # False if any of the games was played uncompiled
    kind: str
    command: list[str]
    request: dict[str, Any]  # the study's own arguments
    terms: Terms
    plugins: list[str] = []  # their paths, only ever shown; the fingerprints have their hashes
    complete: bool = False
    digest: str = ""  # of the complete run
    planned: list[Sample] = []  # the stages so far, with adjoining ranges merged
    outline: Outline | None = None
    given: list[Whole] = []  # the points that the study began with; later stages may add others
    lessons: dict[str, dict[str, Any]] = {}  # learned values, by what they were learned from
    points: list[StoredPoint] = []
    changes: list[Change] = []
    base: dict[str, Any] = {}

    def write(self, folder: Path) -> None:
        self.checksum = _UNSEALED
        content = self.model_dump_json().encode()
        sealed = content.replace(_UNSEALED.encode(), _checksum(content).encode(), 1)
        write_whole(folder / MANIFEST, sealed + b"\n")


class _StoredManifest(Manifest):
    @model_validator(mode="after")
    def _parts_fit_together(self) -> Self:
        samples = self.planned + (self.outline.samples() if self.outline else [])
        points = self.given + [sample.point for sample in samples]
        changes = [number for point in self.points for number in point.changes]
        faults = {
            tr("it has no point to begin with"): not self.given,
            tr("it names a point that it lacks"): max(points, default=0) >= len(self.points),
            tr("a point names a change that it lacks"): max(changes, default=-1)
            >= len(self.changes),
            tr("a range of games is impossible"): any(
                not 0 <= s.games <= MAX_GAMES for s in samples
            ),
            tr("it is complete, yet has no outline"): self.complete and not self.outline,
            tr("terms: there is no number of games"): not (
                self.terms.games or self.terms.precision
            ),
            tr("command: it names no scenario"): len(self.command) < 2,
            tr("base: a part is missing"): not all(
                isinstance(self.base.get(part), dict)
                for part in ("scenario", "description", "fingerprint")
            ),
        }
        for fault, is_found in faults.items():
            if is_found:
                raise ValueError(fault)
        return self


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[: len(_UNSEALED)]


def read_manifest(folder: Path) -> Manifest:
    path = folder / MANIFEST
    try:
        if path.exists() and not path.is_file():  # a pipe or a device would never end
            raise OSError(0, tr("it is not a file"))
        content = path.read_bytes()
        data = json.loads(content)
        # Python reads NaN and half characters, which JSON lacks and nothing can print.
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode()
    except (FileNotFoundError, NotADirectoryError):
        problem = tr("it has no {}", MANIFEST) if folder.exists() else tr("it does not exist")
        raise InputError(tr("{} is not a run folder: {}.", folder, problem)) from None
    except OSError as error:
        raise InputError(tr("{} cannot be read: {}.", path, error)) from error
    except (ValueError, RecursionError) as error:
        raise damaged(path, tr("it is not JSON ({})", error)) from error
    version = data.get("format") if isinstance(data, dict) else None
    if not isinstance(version, int) or version < 1:
        raise InputError(tr("{} is not a run folder: its {} names no format.", folder, MANIFEST))
    if version > FORMAT:
        raise InputError(
            tr(
                "{} is a run folder of format {}, and this release reads formats up to {}. "
                "Upgrade balancesim to open it.",
                folder,
                version,
                FORMAT,
            )
        )
    try:
        manifest = _StoredManifest.model_validate(data)
    except ValidationError as error:
        raise damaged(path, first_fault(error)) from error
    unsealed = content.rstrip().replace(manifest.checksum.encode(), _UNSEALED.encode(), 1)
    if manifest.checksum and manifest.checksum != _checksum(unsealed):
        warn(tr("{} has been changed since balancesim wrote it, and may not suit its games.", path))
    return manifest
