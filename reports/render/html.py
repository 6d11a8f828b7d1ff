"""A document as one HTML file with no script and nothing to fetch."""

import base64
import re
from collections.abc import Sequence
from html import escape
from importlib.resources import files

from rich.cells import cell_len

from reports.charts import Chart
from reports.document import (
    Block,
    Bullets,
    CardFace,
    Cell,
    Command,
    Decision,
    Document,
    Paragraph,
    Table,
    advised_table,
    headings,
)
from reports.handout import Handout
from reports.render import figures
from reports.render.text import printable, strings_in
from scenarios.language import Lang

_FAMILY = "Report Sans"
_POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:"
_SNIPPET_ROWS = 40
_LONGEST_LABEL = 20  # in terminal cells; longer text may wrap anywhere
_DIGIT_EM = 0.57


def to_html(document: Document) -> str:
    sections = [
        _tag("h2", section.title) + "\n".join(map(_block, section.blocks))
        for section in document.sections
    ]
    headline = _block(document.headline) if document.headline else ""
    summary = document.summary
    body = _front(document, headline) + "".join(f"<section>{each}</section>\n" for each in sections)
    return _page(summary.lang, summary.title, body, strings_in(document))


def handout_html(handout: Handout) -> str:
    lang, settings = handout.lang, _table(handout.settings) if handout.settings.rows else ""
    parts = [
        _tag("h2", part.heading)
        + _decision(lang, part.alerts, part.decision)
        + (_block(part.chart) if part.chart else "")
        for part in handout.parts
    ]
    parts.insert(int(len(parts) == 1), settings)
    body = _header(handout.title, handout.subtitle) + "".join(parts) + _footer(handout.notices)
    return _page(lang, handout.title, body, strings_in(handout))


def _page(lang: Lang, title: str, body: str, texts: list[str]) -> str:
    characters = "".join([*texts, *headings(lang).values()])
    if lang == "en":
        # The font's own are as wide as Chinese characters; the reader's browser has narrow ones.
        characters = re.sub("[“”‘’·]", "", characters)
    faces = figures.font_faces(characters, _FAMILY)
    return (
        f'<!doctype html>\n<html lang="{"zh-Hans" if lang == "zh" else "en"}">\n'
        '<head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
        f"{_tag('title', title)}\n"
        f"<style>{faces}\nbody{{margin:0;background:#eef1f4}}\n{_css()}</style></head>\n"
        f'<body><main class="balancesim">\n{body}</main></body></html>\n'
    )


def to_snippet(document: Document, tables: Sequence[Table]) -> str:
    """Its styles touch nothing else on the page, and its chart is a picture, to suit any host."""
    headline = ""
    if chart := document.headline:
        picture = base64.b64encode(figures.image(figures.draw(chart), "png")).decode()
        image = f'<img alt="{_text(chart.title)}" src="data:image/png;base64,{picture}">'
        headline = _figure(chart, image)
    shown = "".join(
        f"<details>{_tag('summary', table.title)}{_table(table)}</details>"
        if len(table.rows) > _SNIPPET_ROWS
        else _table(table)
        for table in tables
    )
    front = _front(document, headline + shown)
    return f'<style>{_css()}</style><div class="balancesim">{front}</div>'


def _css() -> str:
    return (files("reports.render") / "report.css").read_text(encoding="utf-8")


def _text(text: str) -> str:
    return escape(printable(text))


def _tag(name: str, text: str, style: str = "") -> str:
    attribute = f' class="{style}"' if style and style != "plain" else ""
    return f"<{name}{attribute}>{_text(text)}</{name}>" if text else ""


def _list(items: Sequence[str], style: str = "points") -> str:
    return f'<ul class="{style}">{"".join(_tag("li", item) for item in items)}</ul>'


def _header(title: str, subtitle: str) -> str:
    return f"<header>{_tag('h1', title)}{_tag('p', subtitle, 'muted')}</header>\n"


def _footer(lines: Sequence[str]) -> str:
    return f"<footer>{''.join(_tag('p', line) for line in lines)}</footer>" if lines else ""


def _face(face: CardFace) -> str:
    skills = "".join(f"<p>{_tag('b', name)} {_text(text)}</p>" for name, text in face.skills)
    return (
        f'<div class="face"><div>{_tag("big", face.name)} {_tag("small", face.facts)}{skills}</div>'
        f"<div>{_tag('big', face.verdict, face.tone)}{_tag('p', face.measured)}</div></div>"
    )


def _decision(lang: Lang, alerts: Sequence[str], decision: Decision) -> str:
    names, listed = headings(lang), advised_table(lang, decision)
    tiles = "".join(
        f"<div>{_tag('small', tile.label)}{_tag('b', tile.figure, tile.tone)}"
        f"{_tag('small', tile.detail)}</div>"
        for tile in decision.tiles
    )
    grounds = "".join(
        f"<div>{_tag('h4', names[part])}{_tag('p', words)}</div>"
        for part, words in (("sure", decision.sure), ("risk", decision.risk))
        if words
    )
    figures = f"<h4>{_text(names['tiles'])} {_tag('small', decision.legend)}</h4>"
    return (
        "".join(_tag("p", alert, "alert") for alert in alerts)
        + _tag("h4", names["advice"])
        + _tag("p", decision.advice, "advice")
        + "".join(map(_face, decision.faces))
        + (f'{figures}<div class="tiles">{tiles}</div>\n' if tiles else "")
        + (_table(listed) if listed.rows else "")
        + f'<div class="grounds">{grounds}</div>\n'
    )


def _front(document: Document, body: str) -> str:
    summary = document.summary
    # The class keeps a notebook from reading dollar signs as mathematics.
    return (
        '<div class="tex2jax_ignore mathjax_ignore">'
        + _header(summary.title, summary.subtitle)
        + _tag("p", summary.question, "question")
        + _decision(summary.lang, summary.alerts, summary.decision)
        + body
        + _tag("h2", headings(summary.lang)["answer"])
        + _list(summary.answer, "answer")
        + f"{_footer(summary.caveats)}</div>\n"
    )


def _block(block: Block) -> str:
    match block:
        case Paragraph():
            return _tag("p", block.text, "alert" if block.tone == "warn" else block.tone)
        case Bullets():
            return _tag("h3", block.title) + _list(block.items)
        case Command():
            return _tag("p", block.purpose, "purpose") + _tag("pre", block.line)
        case Table():
            return _table(block)
        case Chart():
            return _figure(block, _inline_svg(block))


def _inline_svg(chart: Chart) -> str:
    svg = figures.svg(figures.draw(chart), _FAMILY)
    # In a page, an SVG's style sheet would reach every element, and its ids must be unique.
    svg = re.sub(r"<style.*?</style>", "", svg, flags=re.DOTALL)
    svg = re.sub(r'<g id="\w+\.?\w*"', "<g", svg)
    return svg.replace("<svg ", f'<svg role="img" aria-label="{_text(chart.title)}" ', 1)


def _figure(chart: Chart, image: str) -> str:
    return (
        f'<figure>{_tag("h3", chart.title)}<div class="chart">{image}</div>'
        f"{_tag('figcaption', chart.caption)}</figure>"
    )


def _table(table: Table) -> str:
    alignments = table.alignments
    header = "".join(
        f'<th class="{align}">{_text(head)}</th>'
        for head, align in zip(table.header, alignments, strict=True)
    )
    # Intervals of one width keep the figures before them in line.
    rooms = [
        max(cell_len(cell.detail) for cell in column) for column in zip(*table.rows, strict=True)
    ]
    rows = "\n".join(
        ('<tr class="highlight">' if index in table.highlight else "<tr>")
        + "".join(_cell(*each) for each in zip(row, alignments, rooms, strict=True))
        + "</tr>"
        for index, row in enumerate(table.rows)
    )
    return (
        f'{_tag("h3", table.title)}<div class="table{" stacked" if table.crowded else ""}">'
        f"<table><thead><tr>{header}</tr></thead><tbody>{rows}</tbody></table></div>"
        + _tag("p", table.note, "note")
    )


def _cell(cell: Cell, align: str, room: int) -> str:
    classes = f"{align} {cell.tone}{' prose' if cell_len(cell.text) > _LONGEST_LABEL else ''}"
    style = f' style="--room:{room * _DIGIT_EM:.1f}em"' if cell.detail else ""
    return f'<td class="{classes}"{style}>{_text(cell.text)} {_tag("small", cell.detail)}</td>'
