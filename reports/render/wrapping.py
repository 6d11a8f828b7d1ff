"""Line breaks in a chart's labels, in English and Chinese."""

import re
from collections.abc import Sequence

from rich.cells import cell_len, chop_cells

CELLS_AN_INCH = 16  # of 8-point text; a Chinese character is two cells

# Where a line may break, best first: between phrases; between words, but not around "="; between
# any words or Chinese characters, keeping punctuation with what it belongs to.
_BREAKS = (
    re.compile(r"(?<=, )|(?<=，)|(?=（)"),
    re.compile(r"(?<=[^=] )(?!=)|(?<=[，。；、])|(?=（)"),
    re.compile(r"(?<= )|(?<=[\u4e00-\u9fff，。；：、）])(?![，。；：、）”])"),
)


def wrapped(text: str, inches: float, most_lines: int = 3) -> str:
    """Broken where it reads best, and cut short with an ellipsis as a last resort."""
    cells = max(6, int(inches * CELLS_AN_INCH))
    words = _BREAKS[-1].split(text)
    lines = _filled([piece for word in words for piece in chop_cells(word, cells)], cells)
    for breaks in _BREAKS[:-1]:
        neater = _filled(breaks.split(text), cells)
        if len(neater) <= min(len(lines), most_lines) and max(map(cell_len, neater)) <= cells:
            return "\n".join(neater)
    return "\n".join(lines[:most_lines]) + ("…" if len(lines) > most_lines else "")


def _filled(pieces: Sequence[str], cells: int) -> list[str]:
    lines = [""]
    for piece in pieces:
        if lines[-1].strip() and cell_len((lines[-1] + piece).strip()) > cells:
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines]
