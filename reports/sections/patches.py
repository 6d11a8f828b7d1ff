"""Ratings' verdicts, and changes, in words."""

import re
from collections.abc import Sequence
from typing import Final

from reports.document import Cell, Tone
from reports.stats.patches import Change
from reports.stats.ratings import Placing
from reports.words import Words
from scenarios.description import Description

TONES: Final[dict[Placing, Tone]] = {
    "too strong": "bad",
    "too weak": "bad",
    "in line": "good",
    "unsettled": "muted",
}


def placing_word(w: Words, placing: Placing) -> str:
    chinese = {"too strong": "过强", "too weak": "过弱", "in line": "正常", "unsettled": "尚难判断"}
    return w(placing, chinese[placing])


def placing_cell(w: Words, placing: Placing) -> Cell:
    return Cell(w.title(placing_word(w, placing)), tone=TONES[placing])


def owners(w: Words, description: Description, change: Change) -> str:
    return w.listed(w.of(description.roster[owner]) for owner in change.owners)


def part_name(w: Words, change: Change) -> str:
    return w(w.title(change.part), f"【{change.part.zh}】" if change.is_text else change.part.zh)


def reworded(w: Words, change: Change) -> tuple[str, str]:
    """Before and after: the figures, or only the clauses of the text that differ."""
    if not change.is_text:
        return str(change.old), str(change.new)
    old, new = (
        re.split(r"[，。；：,.;:]\s*", w.of(text)) for text in (change.before, change.after)
    )
    differing = [pair for pair in zip(old, new, strict=False) if pair[0] != pair[1]]
    before, after = ("…".join(pair[side] for pair in differing) for side in (0, 1))
    return f"“{before}”", f"“{after}”"


def changed(w: Words, change: Change) -> str:
    """ "HP 4 → 3", or the skill with its new clause."""
    name, (before, after) = part_name(w, change), reworded(w, change)
    if change.is_text:
        return w(f"{name} reads {after}, not {before}", f"{name}的{before}改为{after}")
    return f"{name} {before} → {after}"


def all_changed(w: Words, changes: Sequence[Change]) -> str:
    """Changes to one text share their wording."""
    return w(", and also ", "，同时").join(dict.fromkeys(changed(w, change) for change in changes))
