"""Which few changes would narrow the whole roster? Internal."""

import os
from collections.abc import Sequence
from itertools import islice
from typing import Any, Final, Unpack

from balancesim.commandline import repeated
from balancesim.errors import InputError
from balancesim.options import Options, PathLike, listed
from balancesim.patching.knobs import is_locked, knobs_of, notes, playable, read_locks, settings_of
from balancesim.patching.search import narrow
from balancesim.patching.trials import Trials, patched_point
from balancesim.result import Result
from balancesim.store.manifest import Outline
from balancesim.studies.eagerness import tuned
from balancesim.studies.focusing import dealt_at_random
from balancesim.studies.game_numbers import CONFIRMING
from balancesim.studies.launch import Launch
from balancesim.studies.scenario_files import ScenarioFile
from balancesim.studies.session import Session, refuse_too_many
from balancesim.studies.study import GivenPoint, Study
from scenarios.language import tr
from scenarios.settings.changes import apply_settings
from scenarios.settings.options import parse_count

DEFAULT_GAMES: Final = 60_000
DEFAULT_CHANGES: Final = 8
MAX_CHANGES: Final = 100
_SAMPLES: Final = 12  # about how many times `--games` the whole study plays


class Balance(Study):
    kind = "balance"
    changes: int
    locks: list[str]
    file: ScenarioFile

    def conduct(self, session: Session) -> Outline:
        games, printed = session.terms.games or DEFAULT_GAMES, session.scenario(session.points[0])
        session.expect(_SAMPLES * games)
        scenario, tuning = tuned(session, printed)
        before = session.add(scenario, {})
        description = session.description(before)
        everyone = range(len(description.roster))
        knobs = knobs_of(scenario, description, everyone)
        free = playable(scenario, [k for k in knobs if not is_locked(k, description, self.locks)])
        trials = Trials(session, session.samples([before], games)[0], everyone, -(-games // 2))
        patch, spreads = narrow(free, trials.unchanged, trials, self.changes, session.terms.margin)

        # It is confirmed as `strength` would play its file, changed skills tuned and all.
        settings = settings_of(patch)
        patched = apply_settings(printed, settings)
        after = session.add(tuned(session, patched)[0], settings)
        sizes = sorted({len(patch) // 3, 2 * len(patch) // 3} - {0})
        partly = [patched_point(session, scenario, dict(islice(patch.items(), n))) for n in sizes]
        details: dict[str, Any] = {
            "changes": notes(printed, description, patch),
            "allowed": self.changes,
            "expected_spreads": spreads,
            "curve_sizes": sizes,
            "tuning": tuning,
        }
        outline = Outline(
            points=session.samples([before, after], games, CONFIRMING),
            supporting={"curve": session.samples(partly, -(-games // 2), CONFIRMING)},
            details=details,
        )
        session.show(outline)
        session.play(outline.samples())
        comment = tr("{} changes that narrow the roster, by balancesim balance.", len(patch))
        outline.details["scenario_file"] = self.file.write(
            session.folder, settings, patched, comment
        )
        return outline


def balance(
    scenario: PathLike,
    *,
    changes: int | str | None = None,
    lock: Sequence[str] = (),
    to: PathLike | None = None,
    **options: Unpack[Options],
) -> Result:
    """Find at most so many small `changes` that narrow the ratings, and confirm them afresh.

    `lock` names generals, skills or keys to leave alone. The patch is written as a scenario file:
    `to`, or else balanced.toml in the run folder.
    """
    launch = Launch(options, DEFAULT_GAMES)
    if launch.terms.precision is not None:
        raise InputError(
            tr("--precision is of win rates, which balance does not ask; give --games")
        )
    most = DEFAULT_CHANGES if changes is None else parse_count(changes, "--changes", 1, MAX_CHANGES)
    dealt, description = dealt_at_random(launch.load(scenario))
    names = [str(name) for name in listed(lock)]
    locks = read_locks(dealt, description, names)
    knobs = knobs_of(dealt, description, range(len(description.roster)))
    if all(is_locked(knob, description, locks) for knob in knobs):
        raise InputError(tr("--lock: nothing is left to change; lock less"))
    refuse_too_many(_SAMPLES * (launch.terms.games or 0))
    file = ScenarioFile.plan(scenario, to, "balanced.toml", options)
    arguments = [os.fspath(scenario), "--changes", str(most), *repeated("--lock", names)]
    return launch.start(
        Balance(changes=most, locks=locks, file=file), [GivenPoint(dealt)], arguments
    )
