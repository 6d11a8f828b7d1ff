"""Learns the 3v3 preset's draft values again, and writes them into this checkout.

    python scripts/learn_values.py [--games N]

Run it on a compiled build of this checkout whenever the rules or the bots change, then record
the golden games again.
"""

import argparse
import json
import os
from pathlib import Path
from tempfile import TemporaryDirectory

from balancesim.store.cache import CACHE_VARIABLE
from balancesim.studies.launch import Launch

SHIPPED_GAMES = 400_000
TARGET = Path(__file__).parents[1] / "scenarios" / "modes" / "three" / "values.json"


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the shipped draft values again.")
    parser.add_argument("--games", type=int, default=SHIPPED_GAMES)
    launch = Launch({"learn_games": parser.parse_args().games})
    with TemporaryDirectory() as empty_cache:
        os.environ[CACHE_VARIABLE] = empty_cache
        values = launch.taught(launch.load("3v3")).learned
    lines = [f'"{key}": {json.dumps(value)}' for key, value in values.items() if key != "lesson"]
    text = "{\n" + ",\n".join(lines).replace("], [", "],\n  [") + "\n}\n"
    TARGET.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {TARGET}")


if __name__ == "__main__":
    main()
