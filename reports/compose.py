"""Puts a study's own story into the one report design."""

import math
from dataclasses import replace
from typing import Final

from reports.charts import Chart
from reports.document import (
    Block,
    Bullets,
    Decision,
    Document,
    Paragraph,
    Section,
    Summary,
    Table,
    is_empty,
)
from reports.sections import basis, cards, framing, house_rules, texts
from reports.sections.eagerness import tuning_notice
from reports.sections.fun import fun_finding, is_dull
from reports.sections.health import health_blocks, health_table
from reports.sections.mode_figures import mode_blocks
from reports.sections.robust import RobustSection
from reports.sections.trimming import paged, with_ends_only
from reports.studies.base import BaseStory
from reports.words import Words

_ROWS_ON_PAGE_ONE: Final = 14
_FEWEST_ROWS: Final = 8


def has_games(story: BaseStory) -> bool:
    return any(point.usable for point in story.points)


def robust_section(story: BaseStory, w: Words) -> RobustSection | None:
    found = story.robustness
    return RobustSection(w, found, story.points[0].description) if found else None


def title(story: BaseStory, w: Words) -> str:
    description = story.points[0].description
    return description.title or w.of(description.mode)


def _decision(story: BaseStory, w: Words) -> Decision:
    found, robust = story.decision(w), robust_section(story, w)
    return replace(found, risk=robust.risk(found.risk)) if robust else found


def headline(story: BaseStory, w: Words, rows: int = _ROWS_ON_PAGE_ONE) -> Chart | None:
    chart = story.headline(w) if has_games(story) else None
    if not (chart and chart.plots):
        return None
    stacked = math.ceil(len(chart.plots) / chart.columns)
    decision = story.decision(w)
    stacked += len(decision.faces) + decision.lists_settings
    return with_ends_only(w, chart, max(rows // stacked, _FEWEST_ROWS))


def summary(story: BaseStory, w: Words) -> Summary:
    nothing = w("No game was completed, so there is no answer.", "没有完成的对局，无法得出结论。")
    answer = story.findings(w) if has_games(story) else [nothing]
    if story.judges_fun and is_dull(story.focus):
        answer += [fun_finding(w, story.focus, w.point(story.focus) * (len(story.points) > 1))]
    robust = robust_section(story, w)
    checked = robust.scope(len(story.points)) if robust else basis.not_checked(w)
    tuning = tuning_notice(w, story.study.details.get("tuning", {}))
    return Summary(
        lang=w.lang,
        title=title(story, w),
        subtitle=framing.subtitle(w, story, title(story, w)),
        question=story.question(w),
        alerts=framing.alerts(w, story.study, story.points)
        + (house_rules.alerts(w, story.study.points) if has_games(story) else [])
        + (cards.alerts(w, story.study.points) if has_games(story) else [])
        + (texts.alerts(w, story.study.points) if has_games(story) else []),
        decision=_decision(story, w)
        if has_games(story)
        else Decision(nothing, "plain", [], "", ""),
        notices=basis.notices(w, story.points),
        answer=[sentence for sentence in answer if sentence]
        + (robust.findings() if robust else []),
        caveats=[line for line in (tuning, *basis.caveats(w, story.points), checked) if line],
    )


def summary_tables(story: BaseStory, w: Words) -> list[Table]:
    if not has_games(story):
        return []
    tables = story.tables(w)
    if len(story.points) == 1 and story.shows_health:
        health = health_table(w, story.focus, story.points)
        tables = [*tables, Table(w("Game health", "对局健康度"), health.header, health.rows)]
    tables = [
        *tables,
        *(each.usage_table(w, story.study.points) for each in (house_rules, cards, texts)),
    ]
    if robust := robust_section(story, w):
        tables = [*tables, robust.table()]
    return [table for table in tables if table.rows]


def document(story: BaseStory, w: Words) -> Document:
    study, points, focus = story.study, story.points, story.focus
    played = has_games(story)
    parts: list[tuple[str, list[Block]]] = []
    first, whole = headline(story, w), story.headline(w) if played else None
    in_full = [whole] if first and whole and first.caption != whole.caption else []
    first = replace(first, name=f"{first.name}-ends") if first and in_full else first
    if played:
        typed: list[Block] = []
        for each in (house_rules, cards, texts):
            typed += [each.usage_table(w, study.points), each.readings(w, study.points)]
        parts.append((w("The evidence", "数据依据"), [*in_full, *story.evidence(w), *typed]))
    if played and story.shows_health:
        own = [block for block in mode_blocks(w, focus) if not is_empty(block)]
        which = _which_point(story, w)
        parts += [
            (w("Game health", "对局健康度"), [which, *health_blocks(w, focus, points)]),
            (w("Inside a game", "对局细节"), [which, *own] if own else []),
        ]
    robust = robust_section(story, w)
    checks = robust.blocks(len(points)) if robust else [Paragraph(basis.not_checked(w), "warn")]
    notes = framing.reading_notes(w, study.margin, len(points)) + story.reading_notes(w)
    parts += [
        (
            w("What the answer depends on", "结论的前提"),
            [*checks, *basis.basis_blocks(w, points)],
        ),
        (w("How to read this", "如何阅读本报告"), [Bullets(notes)]),
        (w("Run it again", "复现与回放"), framing.commands(w, study, focus)),
    ]
    sections = [Section(name, _set_out(w, blocks)) for name, blocks in parts]
    return Document(summary(story, w), first, [section for section in sections if section.blocks])


def _set_out(w: Words, blocks: list[Block]) -> list[Block]:
    kept = (block for block in blocks if not is_empty(block))
    return [
        part
        for block in kept
        for part in (paged(w, block) if isinstance(block, Chart) else [block])
    ]


def _which_point(story: BaseStory, w: Words) -> Paragraph:
    number, name = story.focus.number, w.point(story.focus)
    text = w(f"For variant {number}: {name}.", f"以方案 {number} 为例：{name}。")
    return Paragraph(text if len(story.points) > 1 else "", "muted")
