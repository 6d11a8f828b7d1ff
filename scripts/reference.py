"""Writes docs/reference.md and its Chinese twin, from the commands and settings themselves.

python scripts/reference.py
"""

from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import Path
from typing import Any

import typer

from balancesim.cli import help
from balancesim.cli.app import command_line
from balancesim.studies import STUDIES
from scenarios.contract.registry import get_mode
from scenarios.description import Text
from scenarios.language import Lang, speaking
from scenarios.settings.describing import key_label
from scenarios.settings.keys import Key, keys_of
from scenarios.settings.listing import presets
from scenarios.settings.loading import load

DOCS = Path(__file__).parent.parent / "docs"
PAGES: dict[Lang, str] = {"en": "reference.md", "zh": "reference.zh.md"}
WORDS = {
    "title": Text(en="Reference", zh="参考"),
    "opening": Text(
        en="[中文](reference.zh.md). This is what `--help`, `list` and `show` print. "
        "[Commands](commands.md) has examples.",
        zh="[English](reference.md)。内容与 `--help`、`list` 和 `show` 的输出相同。",
    ),
    "commands": Text(en="Commands", zh="命令"),
    "shared": Text(en="Options of every study", zh="各项研究共有的选项"),
    "study": Text(
        en="It takes [a study's options](#options-of-every-study).",
        zh="可用[各项研究共有的选项](#各项研究共有的选项)。",
    ),
    "also": Text(en="It takes {}, as a study does.", zh="可用 {}，含义同上。"),
    "unset": Text(en="unset", zh="不设置"),
    "option": Text(en="Option|Meaning", zh="选项|含义"),
    "presets": Text(en="Presets", zh="预设"),
    "preset": Text(en="Name|Game", zh="名称|玩法"),
    "settings": Text(en="Settings", zh="设置"),
    "sides": Text(
        en="A star marks a setting that one side can have its own of: `blue.tower_hp`. "
        "An *assumed* value is our reading, where the rules are silent.",
        zh="带星号的设置可以只给一方，如 `蓝方.塔的体力`。“假定”指规则原文没有写明，由我们补上。",
    ),
    "setting": Text(en="Key|Default|Accepts|Source|Meaning", zh="设置项|默认|可填|来源|含义"),
    "text": Text(en="rule text", zh="规则原文"),
    "assumed": Text(en="assumed", zh="假定"),
    "house rule": Text(en="house rule", zh="村规"),
}


def table(heading: str, rows: Iterable[Iterable[str]]) -> str:
    columns = heading.split("|")
    lines = [columns, ["---"] * len(columns), *rows]
    return "\n".join("| " + " | ".join(c.replace("|", r"\|") for c in row) + " |" for row in lines)


def options_of(command: Any) -> list[tuple[str, str]]:
    context = typer.Context(command)
    options = [each for each in command.params if each.param_type_name == "option"]
    records = filter(None, [each.get_help_record(context) for each in options])
    return [(f"`{flag}`", " ".join(meaning.split())) for flag, meaning in records]


def commands(lang: Lang) -> list[str]:
    """An option that means the same in many commands is explained once."""
    with speaking(lang):
        group = command_line(lang)
        help.translate_help(group)
        options = {name: options_of(command) for name, command in group.commands.items()}
    uses = Counter(chain(*options.values()))
    of_studies = options["run"]
    heading = WORDS["option"](lang)
    parts = [f"## {WORDS['shared'](lang)}", table(heading, of_studies)]
    parts.append(f"## {WORDS['commands'](lang)}")
    for name, command in group.commands.items():
        arguments = [each.metavar for each in command.params if each.param_type_name == "argument"]
        shared = [each for each in options[name] if each in of_studies and uses[each] > 2]
        own = [each for each in options[name] if each not in shared]
        listed = ", ".join(flag.split()[0].rstrip("`") + "`" for flag, _ in shared)
        takes = WORDS["study"](lang) if name in STUDIES else WORDS["also"](lang).format(listed)
        usage = " ".join(["balancesim", name, *arguments])
        parts += [f"### {name}", f"`{usage}`: {' '.join(command.help.split())} {takes}"]
        parts += [table(heading, own)] if own else []
    return parts


def settings(mode_id: str, lang: Lang) -> list[str]:
    mode, scenario = get_mode(mode_id), load(mode_id, {})
    rows = []
    for rule in keys_of(mode).rules.values():
        label = key_label(scenario, Key("rules", "", rule.id)).zh + " " if lang == "zh" else ""
        rows.append([
            f"{label}`{rule.id}`" + r" \*" * bool(rule.about.per_side),
            WORDS["unset"](lang) if rule.default in (None, [], ()) else str(rule.default).lower(),
            rule.accepts()(lang),
            WORDS[rule.about.source](lang),
            rule.about.meaning(lang),
        ])  # fmt: skip
    return [f"### {mode.name.label(lang)}", table(WORDS["setting"](lang), rows)]


def page(lang: Lang) -> str:
    said = {key: text(lang) for key, text in WORDS.items()}
    games = [(f"`{each.name}`", each.summary(lang)) for each in presets()]
    modes = [each.name for each in presets() if each.name == each.mode.id]
    parts = [f"# {said['title']}", said["opening"], *commands(lang)]
    parts += [f"## {said['presets']}", table(said["preset"], games)]
    parts += [f"## {said['settings']}", said["sides"]]
    parts += [part for mode_id in modes for part in settings(mode_id, lang)]
    return "\n\n".join(parts) + "\n"


if __name__ == "__main__":
    for language, name in PAGES.items():
        (DOCS / name).write_text(page(language), encoding="utf-8", newline="\n")
