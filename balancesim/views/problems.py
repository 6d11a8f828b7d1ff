"""`check`. Internal."""

from collections.abc import Sequence
from itertools import groupby

from rich.console import Group, RenderableType

from balancesim.commandline import value_text
from balancesim.views.parts import bullets, text
from balancesim.views.texts import text_list
from reports.words import Words
from scenarios.description import Description, Parameter, Text
from scenarios.errors import Problem
from scenarios.language import Lang, tr
from scenarios.settings.listing import CardText

_ONE_MISTAKE = Text(en="{source} has 1 mistake.", zh="{source} 有 1 处错误。")
_MISTAKES = Text(en="{source} has {count} mistakes.", zh="{source} 有 {count} 处错误。")
_FINE = Text(en="{source} has no mistakes.", zh="{source} 没有错误。")
_CHANGES = Text(en="It is {} with these changes:", zh="它在{}的基础上有以下改动：")
_CHANGE = Text(en="{key} = {value} (default {default})", zh="{key} = {value}（默认 {default}）")
_READ = Text(en="The typed texts were read so:", zh="输入的描述解读如下：")
_IDLE = Text(en="Nobody who can play has {}.", zh="没有能上场的角色拥有{}。")
_ABSENT = Text(en="The deck has no copy of {}.", zh="牌堆中没有{}。")
_PLAY = Text(en="To play it: {}", zh="开始模拟：{}")


def mistakes(source: str, problems: Sequence[Problem], lang: Lang) -> str:
    """Each on a line of its own, unwrapped, under the name of its file."""
    verdict = _ONE_MISTAKE if len(problems) == 1 else _MISTAKES
    lines = [verdict(lang).format(source=source, count=len(problems))]
    sources = list(dict.fromkeys(problem.source for problem in problems))
    in_order = sorted(problems, key=lambda problem: (sources.index(problem.source), problem.line))
    for place, found in groupby(in_order, key=lambda problem: problem.source):
        lines += ["", place or source]
        for problem in found:
            parts = (problem.spot, problem.subject, problem.message)
            lines.append("  " + tr(": ").join(filter(None, parts)))
    return "\n".join(lines)


def all_clear(source: str, description: Description, texts: list[CardText], lang: Lang) -> Group:
    """With what the file was understood to change, so that a misreading shows."""
    w = Words(lang)

    def change(rule: Parameter) -> str:
        if lang == "en":
            key, (value, default) = rule.id, map(value_text, (rule.value, rule.default))
        else:
            key = w.of(rule)
            value, default = (w.choice(description, rule.id, v) for v in (rule.value, rule.default))
        return _CHANGE(lang).format(key=key, value=value, default=default)

    changes = [change(rule) for rule in description.parameters if rule.value != rule.default] + [
        edit(lang) for edit in description.edits
    ]
    parts: list[RenderableType] = [text(_FINE(lang).format(source=source), "bold green")]
    if changes:
        parts += [text(_CHANGES(lang).format(description.mode.label(lang))), bullets(changes)]
    if texts:
        parts += [text(_READ(lang)), text_list(texts, lang)]
    unowned = [each for each in description.texts if not (each.in_play or each.is_house_rule)]
    if absent := [each.label(lang) for each in unowned if each.card]:
        parts.append(
            text(_ABSENT(lang).format(("、" if lang == "zh" else ", ").join(absent)), "yellow")
        )
    if idle := [each.label(lang) for each in unowned if not each.card]:
        parts.append(
            text(_IDLE(lang).format(("、" if lang == "zh" else ", ").join(idle)), "yellow")
        )
    return Group(*parts)


def how_to_play(command: str, lang: Lang) -> RenderableType:
    return text(_PLAY(lang).format(command), "dim")
