"""Ratings' verdicts, and changes, in words."""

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


def changed(w: Words, change: Change) -> str:
    """ "HP 4 → 3", or the skill with its new sentence."""
    name, after = part_name(w, change), w.of(change.after).rstrip(".。")
    if change.is_text:
        return w(f"{name} reads “{after}”", f"{name}改为“{after}”")
    return f"{name} {change.old} → {change.new}"
