"""Puts a study's own story into the one report design."""

from reports.document import Block, Bullets, Document, Paragraph, Section, Summary, Table, is_empty
from reports.sections import basis, cards, framing, house_rules, texts
from reports.sections.eagerness import tuning_notice
from reports.sections.fun import fun_finding, is_dull
from reports.sections.health import health_blocks, health_table
from reports.sections.mode_figures import mode_blocks
from reports.sections.robust import RobustSection
from reports.studies.base import BaseStory
from reports.words import Words


def has_games(story: BaseStory) -> bool:
    return any(point.usable for point in story.points)


def robust_section(story: BaseStory, w: Words) -> RobustSection | None:
    found = story.robustness
    return RobustSection(w, found, story.points[0].description) if found else None


def summary(story: BaseStory, w: Words) -> Summary:
    description = story.points[0].description
    title = description.title or w.of(description.mode)
    nothing = w("No game was completed, so there is no answer.", "没有完成的对局，无法得出结论。")
    answer = story.findings(w) if has_games(story) else [nothing]
    if story.judges_fun and is_dull(story.focus):
        answer += [fun_finding(w, story.focus, w.point(story.focus) * (len(story.points) > 1))]
    robust = robust_section(story, w)
    checked = robust.scope(len(story.points)) if robust else basis.not_checked(w)
    tuning = tuning_notice(w, story.study.details.get("tuning", {}))
    return Summary(
        lang=w.lang,
        title=title,
        subtitle=framing.subtitle(w, story.study, title),
        question=story.question(w),
        alerts=framing.alerts(w, story.study, story.points)
        + (house_rules.alerts(w, story.study.points) if has_games(story) else [])
        + (cards.alerts(w, story.study.points) if has_games(story) else [])
        + (texts.alerts(w, story.study.points) if has_games(story) else []),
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
    if played:
        typed: list[Block] = []
        for each in (house_rules, cards, texts):
            typed += [each.usage_table(w, study.points), each.readings(w, study.points)]
        parts.append((w("The evidence", "数据依据"), [*story.evidence(w), *typed]))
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
    sections = [Section(title, [b for b in blocks if not is_empty(b)]) for title, blocks in parts]
    headline = story.headline(w) if played else None
    return Document(
        summary(story, w),
        story.tiles(w) if played else [],
        headline if headline and headline.plots else None,
        [section for section in sections if section.blocks],
    )


def _which_point(story: BaseStory, w: Words) -> Paragraph:
    number, name = story.focus.number, w.point(story.focus)
    text = w(f"For variant {number}: {name}.", f"以方案 {number} 为例：{name}。")
    return Paragraph(text if len(story.points) > 1 else "", "muted")
