"""A document as PDF/A. It reaches the template as JSON, so no text is ever read as markup."""

import json
from dataclasses import asdict
from importlib.resources import files
from typing import Any

import typst

from reports.charts import Chart
from reports.document import Block, Document, Table
from reports.render import figures, fonts
from reports.render.text import map_strings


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
    return kind | asdict(block)
