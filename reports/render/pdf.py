"""A document as PDF/A, or a handout as a page or a picture.

It reaches the template as JSON, so no text is ever read as markup.
"""

import json
from dataclasses import asdict, replace
from importlib.resources import files
from typing import Any

import typst
from rich.cells import cell_len

from reports.charts import Chart
from reports.document import Block, Command, Document, Table, advised_table, headings
from reports.handout import Handout
from reports.render import figures, fonts
from reports.render.stamp import stamped
from reports.render.text import map_strings
from scenarios.description import Text
from scenarios.language import Lang

# A command stays on one line, since a copy of it keeps any break. To fit, its type shrinks.
_COMMAND_WIDTH, _COMMAND_SIZE, _SMALLEST_SIZE = 94, 8.0, 4.4
_A4_WIDTH, _PHONE_WIDTH = 175, 96  # of the text, in millimetres
_PHONE_PPI = 254  # 1,080 pixels across
_FRONT_CHART_INCHES, _PHONE_CHART_INCHES = 6.2, 3.3  # enlarged to fit, and their labels with them
_AS_PDF: dict[str, Any] = {
    "format": "pdf",
    "pdf_standards": "a-2b",
    "timestamp": 0,
    "pdf_tags": False,
}
_CREDIT = Text(en="Simulated by bots, with balancesim.", zh="由 balancesim 用机器人模拟得出。")
_TOO_LONG = Text(en=" (join these lines into one)", zh="（请把这几行连成一行）")


def to_pdf(document: Document) -> bytes:
    document = map_strings(document, fonts.drawable)
    summary, lang = document.summary, document.summary.lang
    listed = advised_table(lang, summary.decision)
    data = {
        **asdict(summary),
        "settings": _block(listed, lang) if listed.rows else None,
        "headline": _block(document.headline, lang, _FRONT_CHART_INCHES)
        if document.headline
        else None,
        "sections": [
            {"title": section.title, "blocks": [_block(block, lang) for block in section.blocks]}
            for section in document.sections
        ],
    }
    return _typeset("report.typ", data, _A4_WIDTH, **_AS_PDF)


def handout_pdf(handout: Handout) -> bytes:
    return _typeset(
        "handout.typ", _handout_data(handout, _FRONT_CHART_INCHES), _A4_WIDTH, **_AS_PDF
    )


def handout_png(handout: Handout) -> bytes:
    data = _handout_data(handout, _PHONE_CHART_INCHES)
    return stamped(_typeset("handout.typ", data, _PHONE_WIDTH, format="png", ppi=_PHONE_PPI))


def _handout_data(handout: Handout, inches: float) -> dict[str, Any]:
    handout, lang = map_strings(handout, fonts.drawable), handout.lang
    parts = [
        {
            **asdict(replace(part, chart=None)),
            "chart": _block(part.chart, lang, inches) if part.chart else None,
        }
        for part in handout.parts
    ]
    plain = asdict(replace(handout, parts=[]))
    return plain | {
        "parts": parts,
        "settings": _block(handout.settings, lang),
        "credit": _CREDIT(lang),
    }


def _typeset(template: str, data: dict[str, Any], width: int, **options: Any) -> bytes:
    source = b"".join((files("reports.render") / n).read_bytes() for n in ("parts.typ", template))
    data = data | {"font": fonts.FAMILY, "width": width, "headings": headings(data["lang"])}
    made = typst.compile(
        source,
        font_paths=typst.Fonts(include_system_fonts=False, font_paths=[str(fonts.FILE.parent)]),
        sys_inputs={"report": json.dumps(data)},
        **options,
    )
    assert isinstance(made, bytes)
    return made


def _block(block: Block, lang: Lang, inches: float = figures.WIDTH) -> dict[str, Any]:
    kind = {"kind": type(block).__name__}
    if isinstance(block, Chart):
        figure = figures.draw(block, inches=inches)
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
        size = _COMMAND_SIZE * min(1, _COMMAND_WIDTH / max(1, cell_len(block.line)))
        if size < _SMALLEST_SIZE:
            block, size = Command(block.purpose + _TOO_LONG(lang), block.line), _COMMAND_SIZE
        return kind | asdict(block) | {"size": size}
    return kind | asdict(block)
