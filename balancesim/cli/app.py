"""The commands put together, and the exit codes. Internal."""

import functools
import sys
import warnings
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated, Any, Final

import typer
from typer.exceptions import TyperException

from balancesim import __version__
from balancesim.cli import help, output
from balancesim.cli.shared import BAD_INPUT, FAILED, INTERRUPTED, LangOption
from balancesim.errors import InputError, RunError, RunWarning
from balancesim.studies import STUDIES
from scenarios.files.arguments import typed_arguments
from scenarios.language import Lang, speaking, tr

# Each has a module of its name here, with a function `command`.
COMMANDS: Final = (
    *STUDIES,
    *("skill", "phrases", "fit"),
    *("report", "export", "replay", "resume"),
    *("list", "show", "init", "check"),
)

_EXAMPLES: Final = """\b
To begin:
  balancesim list
  balancesim init dota ours --xlsx
  balancesim run ours.xlsx --report ours.pdf"""
_WIDTHS: Final = {"en": 100, "zh": 68}  # in characters, of which a Chinese one takes two columns


def command_line(lang: Lang = "en") -> Any:
    # Rich's help would take longer to import than all the rest of `--help`.
    app = typer.Typer(
        cls=help.Group,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={
            "help_option_names": ["-h", "--help"],
            "max_content_width": _WIDTHS[lang],
        },
    )
    app.callback(epilog=_EXAMPLES, invoke_without_command=True)(_top_level)
    for name in COMMANDS:
        command = import_module(f"balancesim.cli.{name}").command
        app.command(name, cls=help.Command)(_with_exit_codes(command))
    return typer.main.get_command(app)


def run_app(arguments: Sequence[str]) -> None:
    """Run one command line. It ends with `SystemExit`."""
    output.prepare_streams()
    words = typed_arguments(arguments)
    lang = help.language_asked(words)
    with speaking(lang):
        group = command_line(lang)
        help.translate_help(group)
        try:
            status = group.main(words, prog_name="balancesim", standalone_mode=False)
        except TyperException as error:
            output.tell(help.usage_mistake(error))
            status = BAD_INPUT
    sys.exit(status or 0)


def _print_version(wanted: bool) -> None:
    if wanted:
        from simcore.build import COMPILED

        output.write(f"balancesim {__version__} ({'compiled' if COMPILED else 'uncompiled'})\n")
        raise typer.Exit


def _top_level(
    ctx: typer.Context,
    lang: LangOption = None,
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A Monte Carlo balance simulator for card games and house rules."""
    if ctx.invoked_subcommand is None:
        output.tell(ctx.get_help())
        raise typer.Exit(BAD_INPUT)


def _with_exit_codes(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def guarded(**arguments: Any) -> None:
        output.warnings_told.clear()
        try:
            with warnings.catch_warnings(action="always", category=RunWarning):
                warnings.showwarning = lambda message, *_: output.tell_warning(message)
                command(**arguments)
        except InputError as error:
            output.tell(tr("Error: {}", error).replace("\n", "\n       "))
            raise typer.Exit(BAD_INPUT) from None
        except RunError as error:
            output.tell(tr("Error: {}", error))
            raise typer.Exit(FAILED) from None
        except OSError as error:  # such as no room for a temporary file
            output.tell(tr("Error: {}", error))
            raise typer.Exit(FAILED) from None
        except KeyboardInterrupt as interruption:
            output.tell(str(interruption) or tr("Interrupted."))
            raise typer.Exit(INTERRUPTED) from None

    return guarded
