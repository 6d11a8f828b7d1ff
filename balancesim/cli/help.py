"""`--help` and mistakes of usage, in the language in force. Internal."""

import inspect
import re
from collections.abc import Sequence
from typing import Any, Final

from typer.core import TyperCommand, TyperGroup

from balancesim.errors import InputError
from balancesim.language import choose_language
from scenarios.language import Lang, later, tr, translated

# Typer's own words, which it offers no way to translate.
_FRAME: Final = (
    *(later("Usage: "), later("Arguments:"), later("Options:"), later("Commands:")),
    *(later("[OPTIONS]"), later("COMMAND [ARGS]..."), later("[required]")),
    later("Show this message and exit."),
)
# A row up to its help, or the start of that help's next line.
_ROW: Final = re.compile(r"(?m)^(  \S.*?)  +(?=\S)|^ {8,}")
_TYPE: Final = re.compile(r"<(str|list\[str\])>")
_MOST_WIDE: Final = 5
_MISTAKES: Final = (
    later("No such option: {} (Possible options: {})"),
    later("No such option: {}"),
    later("No such command {}. Did you mean {}?"),
    later("No such command {}."),
    later("Missing argument {}."),
    later("Missing option {}."),
    later("Missing command."),
    later("Option {} requires an argument."),
    later("Option {} does not take a value."),
    later("Got unexpected extra argument(s) ({})"),
)


def language_asked(arguments: Sequence[str]) -> Lang:
    """Before the line is parsed, since parsing may fail or print help."""
    asked = re.findall(r"(?:^|\0)--lang[=\0]([^\0]*)", "\0".join(arguments))
    try:
        return choose_language(asked[-1] if asked else None)
    except InputError:  # the command says so
        return choose_language(None)


def _reframed(text: str) -> str:
    for words in _FRAME:
        text = text.replace(words, translated(words))
    return text if text.isascii() else _ROW.sub(_realigned, _TYPE.sub(_blank, text))


def _blank(words: re.Match[str]) -> str:
    return " " * len(words[0])


def _realigned(row: re.Match[str]) -> str:
    """Typer counts characters, and a Chinese one takes two columns."""
    wide = sum(not character.isascii() for character in row[1] or "")
    return row[0] + " " * max(_MOST_WIDE - wide, 0)


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _reframed(super().get_help(ctx))


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _reframed(super().get_help(ctx))


def help_texts(command: Any) -> list[tuple[Any, str]]:
    """Each object of a command, and of those below it, with an attribute that users read."""
    found = [(command, "help"), (command, "epilog")]
    found += [(each, name) for each in command.params for name in ("help", "metavar")]
    below = getattr(command, "commands", {}).values()
    return [pair for pair in found if getattr(*pair)] + [p for c in below for p in help_texts(c)]


def translate_help(group: Any) -> None:
    for owner, name in help_texts(group):
        setattr(owner, name, translated(inspect.cleandoc(getattr(owner, name))))
    for command in group.commands.values():
        command.short_help = command.help.partition("\n")[0]


def usage_mistake(error: Any) -> str:
    message: str = error.format_message()
    for template in _MISTAKES:
        if found := re.fullmatch(re.escape(template).replace(r"\{\}", "(.*)"), message):
            message = tr(template, *found.groups())
            break
    if (ctx := getattr(error, "ctx", None)) is None:
        return tr("Error: {}", message)
    advice = tr("Try '{} -h' for help.", ctx.command_path)
    return f"{_reframed(ctx.get_usage())}\n{advice}\n\n{tr('Error: {}', message)}"
