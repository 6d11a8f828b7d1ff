"""A document as PDF/A. It reaches the template as JSON, so no text is ever read as markup."""

import json
import re
import shlex
from dataclasses import asdict
from importlib.resources import files
from typing import Any

import typst
from rich.cells import cell_len

from reports.charts import Chart
from reports.document import Block, Command, Document, Table
from reports.render import figures, fonts
from reports.render.text import map_strings

_COMMAND_WIDTH = 94


def to_pdf(document: Document) -> bytes:
    document = map_strings(document, fonts.drawable)
    data = {
        **asdict(document.summary),
        "font": fonts.FAMILY,
        "tiles": [asdict(tile) for tile in document.tiles],
        "headline": _block(document.headline) if document.headline else None,
        "sections": [
            {"title": section.title, "blocks": [_block(block) for block in section.blocks]}
            for section in document.sections
        ],
    }
    pdf = typst.compile(
        (files("reports.render") / "report.typ").read_bytes(),
        format="pdf",
        font_paths=typst.Fonts(include_system_fonts=False, font_paths=[str(fonts.FILE.parent)]),
        sys_inputs={"report": json.dumps(data)},
        pdf_standards="a-2b",
        timestamp=0,
        pdf_tags=False,
    )
    assert isinstance(pdf, bytes)
    return pdf


def _block(block: Block) -> dict[str, Any]:
    kind = {"kind": type(block).__name__}
    if isinstance(block, Chart):
        figure = figures.draw(block)
        return kind | {
            "title": block.title,
            "caption": block.caption,
            # Typst takes an SVG's "normal" weight for the variable font's default, its thinnest.
            "svg": figures.svg(figure, fonts.FAMILY).replace("<svg ", '<svg font-weight="500" ', 1),
            "aspect": figure.get_figheight() / figure.get_figwidth(),
        }
    if isinstance(block, Table):
        return kind | {
            "title": block.title,
            "note": block.note,
            "header": block.header,
            "align": block.alignments,
            "rows": [[vars(cell) for cell in row] for row in block.rows],
            "highlight": sorted(block.highlight),
            "stacked": block.crowded,
        }
    if isinstance(block, Command):
        return kind | {"purpose": block.purpose, "lines": continued(block.line)}
    return kind | asdict(block)


def continued(command: str) -> list[str]:
    """Lines that fit the page and, pasted into a shell, are still the one command."""
    lines = [""]
    for option in re.split(r"(?= --)", command):
        fits = cell_len(lines[-1] + option) <= _COMMAND_WIDTH
        if fits or not lines[-1] or _inside_quotes(lines[-1]):
            lines[-1] += option
        else:
            lines[-1] += " \\"
            lines.append(option.lstrip())
    return lines


def _inside_quotes(start: str) -> bool:
    try:
        shlex.split(start)
    except ValueError:
        return True
    return False
