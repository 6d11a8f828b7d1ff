"""Golden games for every preset. Run this file to record them again.

    python tests/support/goldens.py [--force] [PRESET...]

It refuses to record changed play under an unchanged behaviour version. `--force` is for a
version that has never been released.
"""

import argparse
import hashlib
import json
from pathlib import Path

from scenarios.contract.registry import get_mode
from scenarios.modes.playing import fingerprint, narrate, play_batch, replay
from scenarios.settings.bots import built_in_bots
from scenarios.settings.changes import with_bots
from scenarios.settings.loading import load, preset_names

FOLDER = Path(__file__).parents[1] / "scenarios" / "golden"
SEED = 2024
GAMES = 12
SEARCHERS = ("search", "expert")
_BUDGET = {"playouts": 2, "playout_turns": 1}
SMALL_SEARCH = {f"styles.{bot}.{key}": size for bot in SEARCHERS for key, size in _BUDGET.items()}
OPENING_LINES, CLOSING_LINES = 120, 15


def _hash(data):
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def _results(scenario, games):
    batch = play_batch(scenario, SEED, 0, games)
    assert not batch.errors, batch.errors
    return _hash({name: column.tolist() for name, column in batch.columns.items()})


def record(preset):
    """The fingerprint and a hash of each bot's results; then a game's opening and end."""
    scenario = load(preset, SMALL_SEARCH)
    mode = get_mode(scenario.mode)
    lines = [fingerprint(scenario), f"as shipped: {_results(scenario, GAMES)}"]
    if preset == scenario.mode:
        for bot in built_in_bots(mode):
            against_scripted = with_bots(scenario, {mode.sides[0].id: bot.id})
            lines.append(f"{bot.id}: {_results(against_scripted, 1 if bot.id in SEARCHERS else 3)}")
    events = replay(scenario, SEED, 0).events
    log = narrate(scenario, events)
    if len(log) > OPENING_LINES + CLOSING_LINES:
        log[OPENING_LINES:-CLOSING_LINES] = ["[...]"]
    return "\n".join([*lines, "", f"{len(events)} events: {_hash(events)}", *log, ""])


def recorded(preset):
    path = FOLDER / f"{preset}.txt"
    return path.read_text(encoding="utf-8") if path.exists() else ""


def needs_new_version(old, new):
    """Whether a result differs although the fingerprint is the same."""
    old_print, *old_results = old.split("\n\n")[0].split("\n")
    new_print, *new_results = new.split("\n\n")[0].split("\n")
    before = dict(line.split(": ") for line in old_results)
    after = dict(line.split(": ") for line in new_results)
    return old_print == new_print and any(before[bot] != after.get(bot) for bot in before)


def main():
    parser = argparse.ArgumentParser(description="Record the golden games again.")
    parser.add_argument("presets", nargs="*", default=preset_names())
    parser.add_argument("--force", action="store_true")
    arguments = parser.parse_args()
    for preset in arguments.presets:
        new = record(preset)
        if needs_new_version(recorded(preset), new) and not arguments.force:
            raise SystemExit(f"{preset} plays differently: raise its mode's `version` first")
        (FOLDER / f"{preset}.txt").write_text(new, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
