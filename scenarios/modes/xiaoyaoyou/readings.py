"""Reading a text. The shipped ones are stored, so that no ordinary run has to parse."""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Final

from scenarios.modes.xiaoyaoyou import words
from scenarios.modes.xiaoyaoyou.wording.lexicon import lexicon
from scenarios.modes.xiaoyaoyou.wording.shorthand import mistake_in
from scenarios.wording import Quantity, Reading, TextError, read

# By kind and text. `scripts/read_texts.py` writes it.
READINGS_FILE: Final = words.FOLDER / "readings.json"
MONSTER_TEXTS: Final = {"entrance": "entrance", "victory": "outcome", "defeat": "outcome"}


def shipped_texts() -> Iterator[tuple[str, str]]:
    """Each with its kind."""
    columns = [("names.csv", "text", "skill"), ("events.csv", "text", "event")]
    columns += [("monsters.csv", column, kind) for column, kind in MONSTER_TEXTS.items()]
    for file_name, column, kind in columns:
        yield from ((kind, text) for text in words.shipped_cells(file_name, column).values())


@cache
def stored_readings() -> dict[str, Reading]:
    stored = json.loads(READINGS_FILE.read_text(encoding="utf-8"))
    return {
        key: Reading(tree, "zh", tuple(Quantity(n, (a, b), part) for n, a, b, part in numbers))
        for key, (tree, numbers) in stored.items()
    }


@lru_cache(maxsize=4096)
def reading(kind: str, text: str) -> Reading:
    try:
        return stored_readings().get(f"{kind} {text}") or read(text, lexicon(kind))
    except TextError as error:
        if error.is_unknown and (why := mistake_in(error.clause)):
            raise TextError(why, text, error.span) from None
        raise
