"""Finding the game that `replay` is asked for. Internal; `balancesim` exports `replay`."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

from balancesim.adapters.active import PluginPaths
from balancesim.errors import InputError
from balancesim.language import choose_language
from balancesim.options import MAX_SEED, PathLike, read_seed, read_settings
from balancesim.replays import Replay, replay_scenario, replay_stored
from balancesim.store.manifest import MANIFEST
from balancesim.store.run import StoredRun
from scenarios.contract.registry import get_mode
from scenarios.errors import located
from scenarios.files.values import as_int
from scenarios.language import tr
from scenarios.settings import loading


def replay(
    source: PathLike,
    game: int | str | None = None,
    *,
    find: str | None = None,
    point: int | str | None = None,
    seed: int | str | None = None,
    set: Mapping[str, object] | Sequence[str] | None = None,
    learn_games: int | float | str | None = None,
    lang: str | None = None,
    plugins: PluginPaths = None,  # `balancesim` puts them in force around the call
) -> Replay:
    """A game of a run folder (with `point`) or of a scenario (with the other options).

    `find` picks it: "typical", "longest", "shortest", "comeback", or the name of a skill.
    """
    language, path = choose_language(lang), Path(source).expanduser()
    with located(source="--game"):
        number = as_int(str(game or 0), 0, MAX_SEED) if find is None else str(find)
    if find is not None and game is not None:
        raise InputError(tr("--find picks the game: leave out --game."))
    is_preset = os.fspath(source) in loading.preset_names()
    if os.path.isfile(path / MANIFEST) or (os.path.isdir(path) and not is_preset):
        if seed is not None or set or learn_games is not None:
            raise InputError(
                tr(
                    "A run has its own seed and settings: leave out --seed, --set and "
                    "--learn-games."
                )
            )
        with located(source="--point"):
            position = as_int(str(point or 0), 0)
        run = StoredRun.open(path)
        with run.distrusted():
            return replay_stored(run, number, position, language)
    if point is not None:
        raise InputError(
            tr("--point chooses among a run's points, and {} is no run folder.", source)
        )
    with located(source="--seed"):
        seed = read_seed(seed or 0)
    scenario = loading.load(os.fspath(source), read_settings({"set": set}))
    if get_mode(scenario.mode).learner() is not None:
        from balancesim.studies.launch import Launch  # slow to import, and seldom needed

        scenario = Launch({"learn_games": learn_games, "lang": language}).taught(scenario)
    return replay_scenario(scenario, seed, number, language)
