"""One page, or one picture, of the decisions of one study or several."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from reports import compose
from reports.charts import Chart
from reports.decisions.parts import rule_text
from reports.document import Cell, Decision, Setting, Table
from reports.studies.base import BaseStory
from reports.words import Words
from scenarios.language import Lang

MOST_STUDIES: Final = 4
_MOST_EDITS: Final = 6
_MOST_ROWS: Final = 12


@dataclass(frozen=True)
class Part:
    """One study's."""

    heading: str  # empty if it is the only one
    alerts: list[str]
    decision: Decision
    chart: Chart | None


@dataclass(frozen=True)
class Handout:
    lang: Lang
    title: str
    subtitle: str
    settings: Table
    parts: list[Part]
    notices: list[str]


def _told_apart(stories: Sequence[BaseStory]) -> list[str]:
    """The rules in which the studies differ."""
    rules = [story.fixed_rules for story in stories]
    shared = [key for key in rules[0] if all(key in each for each in rules)]
    return [key for key in shared if len({repr(each[key].value) for each in rules}) > 1]


def _headings(w: Words, stories: Sequence[BaseStory]) -> list[str]:
    titles = [compose.title(story, w) for story in stories]
    if len(stories) == 1 or len(set(titles)) == len(titles):
        return titles
    apart = _told_apart(stories)[:2]
    by_rules = [
        w(", ", "，").join(
            w.rule(story.points[0].description, key, story.fixed_rules[key].value) for key in apart
        )
        for story in stories
    ]
    if len(set(by_rules)) == len(stories):
        return by_rules
    return [f"{number}. {story.question(w)}" for number, story in enumerate(stories, 1)]


def _to_play_with(
    w: Words, story: BaseStory, decision: Decision, apart: list[str]
) -> list[Setting]:
    """The advised settings; then whatever else is not as in the printed rules."""
    description = story.points[0].description
    fixed = [
        Setting(w.title(rule), w.choice(description, key, rule.value))
        for key, rule in story.fixed_rules.items()
        if rule.value != rule.default or key in apart
    ]
    if not decision.settings:
        kept = story.today_values
        fixed += [
            Setting(
                w.setting(story.points[-1].description, key), w.choice(description, key, kept[key])
            )
            for key in kept
        ]
    rules = [
        text
        for text in description.texts
        if text.is_house_rule
        and text.in_play
        and not any(key.startswith(text.id) for key in story.points[0].settings)
    ]
    typed = [Setting(w.of(rule), rule_text(w, rule)) for rule in rules]
    edits = [w.of(edit) for edit in description.edits]
    edits = [edit for edit in edits if not any(rule.text in edit for rule in rules)]
    names = w.listed((re.split("[:：]", edit)[0] for edit in edits), _MOST_EDITS)
    cards = [Setting(w("Cards that are new or changed", "新增或改动的牌"), names)] * bool(edits)
    return [*decision.settings, *fixed, *typed, *cards]


def _settings_table(w: Words, columns: list[list[Setting]], headings: list[str]) -> Table:
    by_label = [{each.label: each for each in reversed(column)} for column in columns]

    def cell(setting: Setting | None) -> Cell:
        if setting is None:
            return Cell("–", tone="muted")
        if not setting.was or setting.was == setting.value:
            return Cell(setting.value)
        return Cell(setting.value, w(f"was {setting.was}", f"原为 {setting.was}"), "strong")

    labels = dict.fromkeys(each.label for column in columns for each in column)
    rows = [[Cell(label), *(cell(column.get(label)) for column in by_label)] for label in labels]
    header = [w("Rule", "规则"), *(headings if len(columns) > 1 else [w("Play with", "采用")])]
    note = w("All other rules stay as they are.", "其余规则不变。")
    return Table(
        w("Settings to play with", "照这样设置来玩"), header, rows, "l" * len(header), note
    )


def handout(stories: Sequence[BaseStory], w: Words, for_phone: bool = False) -> Handout:
    headings, apart = _headings(w, stories), _told_apart(stories)
    summaries = [compose.summary(story, w) for story in stories]
    parts = []
    for story, heading, summary in zip(stories, headings, summaries, strict=True):
        chart = compose.headline(story, w, _MOST_ROWS) if len(stories) == 1 else None
        if chart and for_phone:
            chart = replace(chart, plots=chart.plots[:2], columns=1)
        parts.append(Part(heading * (len(stories) > 1), summary.alerts, summary.decision, chart))
    columns = [
        _to_play_with(w, story, part.decision, apart)
        for story, part in zip(stories, parts, strict=True)
    ]
    questions = dict.fromkeys(summary.question for summary in summaries)
    return Handout(
        w.lang,
        " / ".join(dict.fromkeys(summary.title for summary in summaries)),
        next(iter(questions)) if len(questions) == 1 else "",
        _settings_table(w, columns, headings),
        parts,
        list(dict.fromkeys(notice for summary in summaries for notice in summary.notices)),
    )
