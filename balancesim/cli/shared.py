"""The arguments, options and the exit codes that commands share, declared once. Internal.

All are taken as text. The Python API reads them, so both give the same messages.
"""

import functools
import inspect
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Annotated, Any, Final

import typer

from balancesim.cli import output
from scenarios.language import tr

if TYPE_CHECKING:
    from balancesim.result import Result

FAILED: Final = 1
BAD_INPUT: Final = 2
INTERRUPTED: Final = 130


def option(flag: str, metavar: str, help: str) -> Any:
    return typer.Option(flag, metavar=metavar, help=help, show_default=False)


ScenarioArgument = Annotated[
    str,
    typer.Argument(metavar="SCENARIO", help="A preset (see `list`), a workbook or a TOML file."),
]
RunArgument = Annotated[str, typer.Argument(metavar="RUN", help="A run folder.")]
VaryOption = Annotated[
    list[str] | None,
    option(
        "--vary",
        "KEY=VALUES",
        "A setting and its values: 3,6 or 2..10 or 2-10 or 2..10:2. Repeatable.",
    ),
]
WhereOption = Annotated[
    list[str] | None,
    option("--where", "TEST", 'Keep only the points where, say, "city_hp>=tower_hp". Repeatable.'),
]
SetOption = Annotated[
    list[str] | None, option("--set", "KEY=VALUE", "Change a setting (see `show`). Repeatable.")
]
SeedOption = Annotated[str | None, option("--seed", "S", "The random seed. [default: 0]")]
LangOption = Annotated[
    str | None, option("--lang", "en|zh", "The language. [default: the locale's]")
]
LearnGamesOption = Annotated[
    str | None,
    option(
        "--learn-games",
        "N",
        "Learn the drafters' values from this many games. [default: 100,000, if rules are changed]",
    ),
]
PluginOption = Annotated[
    list[str] | None,
    option("--plugin", "FILE.py", "Add your own bots, drafters or skills. Repeatable."),
]
OverwriteOption = Annotated[
    bool | None,
    typer.Option("--overwrite", help="Let a report, chart or export replace a file of your own."),
]
JobsOption = Annotated[
    str | None, option("--jobs", "J", "Worker processes. [default: all usable cores]")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for scripts.")]

STUDY_OPTIONS: Final[dict[str, Any]] = {
    "games": Annotated[
        str | None, option("--games", "N", "Games at each point: 500, 100k, 1e6. [default: 10,000]")
    ],
    "precision": Annotated[
        str | None,
        option(
            "--precision", "P", "Play until win rates are this exact, e.g. 0.5%, or to --games."
        ),
    ],
    "set": SetOption,
    "seed": SeedOption,
    "margin": Annotated[
        str | None, option("--margin", "M", "How far from even is still fair. [default: 2%]")
    ],
    "learn_games": LearnGamesOption,
    "learn_each": Annotated[
        bool | None,
        typer.Option("--learn-each", help="Learn drafters' values anew for each bot tried."),
    ],
    "robust": Annotated[
        bool | None,
        typer.Option(
            "--robust", help="Repeat the headline with other bots, rule readings and clocks."
        ),
    ],
    "expert": Annotated[
        bool | None,
        typer.Option("--expert", help="Repeat the headline with the stronger, slower expert bots."),
    ],
    "plugins": PluginOption,
    "out": Annotated[
        str | None, option("--out", "FOLDER", "Where to keep the run. [default: new, under runs/]")
    ],
    "report": Annotated[
        str | None,
        option("--report", "FILE", "Write a .pdf or .html report too, or a .png to post."),
    ],
    "overwrite": OverwriteOption,
    "lang": LangOption,
    "jobs": JobsOption,
    "cluster": Annotated[
        str | None, option("--cluster", "ADDRESS", "Play on a Dask scheduler: tcp://HOST:8786.")
    ],
}


def study_command(
    start: Callable[..., "Result"], shared: Iterable[str] = STUDY_OPTIONS
) -> Callable[..., None]:
    """Make a command that prints a study's result. Its `**options` get the shared options."""

    @functools.wraps(start)
    def command(as_json: bool, **arguments: Any) -> None:
        result = start(**arguments)
        print_result(result, as_json)
        if arguments.get("report"):
            output.tell(tr("Wrote {}", arguments["report"]))
        if result.errors:
            raise typer.Exit(FAILED)

    keyword = functools.partial(inspect.Parameter, kind=inspect.Parameter.KEYWORD_ONLY)
    parameters = [
        *(p for p in inspect.signature(start).parameters.values() if p.kind != p.VAR_KEYWORD),
        *(keyword(name, annotation=STUDY_OPTIONS[name], default=None) for name in shared),
        keyword("as_json", annotation=JsonOption, default=False),
    ]
    command.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    command.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return command


def print_result(result: "Result", as_json: bool) -> None:
    if as_json:
        warned = {"warnings": output.warnings_told} if output.warnings_told else {}
        output.write_json(result.json() | warned)
    else:
        output.show(result)
