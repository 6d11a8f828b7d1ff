"""The commands put together, and the exit codes. Internal."""

import functools
import warnings
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated, Any, Final

import typer

from balancesim import __version__
from balancesim.cli import output
from balancesim.cli.shared import BAD_INPUT, FAILED, INTERRUPTED
from balancesim.errors import InputError, RunError, RunWarning
from balancesim.studies import STUDIES
from scenarios.files.arguments import typed_arguments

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
  balancesim run dota --games 1000
  balancesim sweep dota --vary tower_hp=2..10:2 --report dota.pdf
"""


def run_app(arguments: Sequence[str]) -> None:
    """Run one command line. It ends with `SystemExit`."""
    output.prepare_streams()
    # Rich's help would take longer to import than all the rest of `--help`.
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )
    app.callback(epilog=_EXAMPLES)(_top_level)
    for name in COMMANDS:
        app.command(name)(_with_exit_codes(import_module(f"balancesim.cli.{name}").command))
    app(typed_arguments(arguments), prog_name="balancesim")


def _print_version(wanted: bool) -> None:
    if wanted:
        from simcore.build import COMPILED

        output.write(f"balancesim {__version__} ({'compiled' if COMPILED else 'uncompiled'})\n")
        raise typer.Exit


def _top_level(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """A Monte Carlo balance simulator for card games and house rules."""


def _with_exit_codes(command: Callable[..., None]) -> Callable[..., None]:
    @functools.wraps(command)
    def guarded(**arguments: Any) -> None:
        output.warnings_told.clear()
        try:
            with warnings.catch_warnings(action="always", category=RunWarning):
                warnings.showwarning = lambda message, *_: output.tell_warning(message)
                command(**arguments)
        except InputError as error:
            output.tell(f"Error: {error}".replace("\n", "\n       "))
            raise typer.Exit(BAD_INPUT) from None
        except RunError as error:
            output.tell(f"Error: {error}")
            raise typer.Exit(FAILED) from None
        except OSError as error:  # such as no room for a temporary file
            output.tell(f"Error: {error}")
            raise typer.Exit(FAILED) from None
        except KeyboardInterrupt as interruption:
            output.tell(str(interruption) or "Interrupted.")
            raise typer.Exit(INTERRUPTED) from None

    return guarded
