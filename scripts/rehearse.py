"""The games from which the compiler learns what to make fast. `setup.py` runs this.

Code that none of them reaches is made small instead.
"""

from scenarios.modes.playing import play_batch
from scenarios.settings.loading import load

SEARCHING = {"bots.all": "search", "styles.search.playouts": 4}
REHEARSED: list[tuple[str, dict[str, object], int]] = [
    ("dota", {}, 300),
    ("dota-evening", {}, 50),
    ("dota-full", {}, 100),
    ("3v3", {}, 1000),
    ("3v3", {"packs": "maneuvering+wind+fire+thicket+mountain"}, 300),
    ("xiaoyaoyou", {}, 1500),
    ("xiaoyaoyou-beginner", {}, 200),
    ("dota", SEARCHING, 2),
    ("3v3", SEARCHING, 6),
    ("xiaoyaoyou", SEARCHING, 6),
]

for preset, settings, games in REHEARSED:
    play_batch(load(preset, settings), 0, 0, games)
