"""The scenario file that a study writes as its answer. Internal."""

import os
from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Self

from pydantic import BaseModel

from balancesim.adapters.active import plugin_arguments
from balancesim.commandline import settings_arguments
from balancesim.errors import InputError, warn
from balancesim.options import Options, PathLike, read_settings
from balancesim.store.files import is_for_lack_of_room
from balancesim.targets import check_target
from reports.commands import typed
from scenarios.description import Value
from scenarios.errors import located
from scenarios.language import tr
from scenarios.scenario import Scenario
from scenarios.settings import loading
from scenarios.settings.changes import entries
from scenarios.settings.writing import write_scenario


class ScenarioFile(BaseModel):
    """It extends the study's scenario, with `--set` and then the study's own settings."""

    source: str  # a preset, or a full path
    settings: dict[str, Value]
    to: str  # a full path, or a name in the run folder

    @classmethod
    def plan(cls, source: PathLike, to: PathLike | None, name: str, options: Options) -> Self:
        if to is not None:
            out = options.get("out")
            with located(source="--to"):
                path = check_target(to, [".toml"], None if out is None else Path(out).expanduser())
                if os.path.lexists(path):
                    raise InputError(tr("{} already exists; choose another name", path))
            name = str(path.absolute())
        found = loading.find_source(source if isinstance(source, str) else Path(source))
        origin = found.stem if found.parent == loading.PRESETS else str(found.absolute())
        settings = loading.read_editor(origin).apply(entries(read_settings(options), "--set"))
        return cls(source=origin, settings=settings, to=name)

    def write(
        self, folder: Path, own: Mapping[str, Value], played: Scenario | None, comment: str
    ) -> str | None:
        """Where it is, as `to` says it. A file from an earlier sitting is kept, never replaced.

        `played` is what it must load as, if that very scenario was played.
        """
        settings = {key: value for key, value in self.settings.items() if key not in own} | {**own}
        wanted = Path(self.to)
        if played is None:
            with suppress(InputError):  # which is met again, and told, below
                played = loading.load(self.source, settings)
        for number in count(1):
            name = wanted if number == 1 else wanted.with_stem(f"{wanted.stem}-{number}")
            if not os.path.lexists(folder / name):
                break
            if _loads_as(played, folder / name):
                return str(name)
        try:
            if not _loads_as(played, self.source, settings):
                raise InputError(tr("{} has changed or moved since the run began", self.source))
            write_scenario(folder / name, self.source, settings, comment)
        except InputError as error:
            if is_for_lack_of_room(error):
                raise
            instead = typed("run", self.source, *settings_arguments(settings), *plugin_arguments())
            warn(tr("No scenario file was written: {}. It stood for:\n  {}", error, instead))
            return None
        return str(name)


def _loads_as(
    played: Scenario | None, source: str | Path, settings: Mapping[str, Value] | None = None
) -> bool:
    try:
        # Drafters' values, and how a study deals, are no part of a file.
        as_written: dict[str, object] = {"learned": {}, "random_lineups": False, "focus": []}
        return loading.load(source, settings) == (played and played.model_copy(update=as_written))
    except InputError:
        return False
