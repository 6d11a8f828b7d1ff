"""`balancesim report`. Internal."""

from typing import Annotated

import typer

import balancesim
from balancesim.cli import output
from balancesim.cli.shared import (
    JsonOption,
    LangOption,
    OverwriteOption,
    option,
    print_result,
)
from balancesim.errors import InputError
from scenarios.language import tr


def command(
    runs: Annotated[
        list[str],
        typer.Argument(metavar="RUN", help="A run folder; or several, for one page of them all."),
    ],
    to: Annotated[
        str | None, option("--to", "FILE", "A .pdf or .html file to write, or a .png to post.")
    ] = None,
    brief: Annotated[
        bool, typer.Option("--brief", help="One page, with the settings to play with.")
    ] = False,
    charts: Annotated[
        str | None, option("--charts", "FOLDER", "Write the charts there, as PNG and SVG files.")
    ] = None,
    overwrite: OverwriteOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Give me something to hand to my group.

    Without --to or --charts, prints the run's summary again. No game is played.
    """
    if to is None and (brief or len(runs) > 1):
        raise InputError(tr("Say where to write the page, as with --brief --to brief.pdf"))
    if len(runs) > 1 and (charts is not None or as_json):
        raise InputError(tr("--charts and --json are of one run; give one"))
    result, *others = (balancesim.load(run, lang) for run in runs)
    if to is not None:
        output.tell(
            tr("Wrote {}", result.report(to, overwrite=bool(overwrite), brief=brief, beside=others))
        )
    if charts is not None:
        files = result.save_charts(charts, overwrite=bool(overwrite))
        output.tell(tr("Wrote {} files in {}", len(files), charts))
    if as_json or (to is None and charts is None):
        print_result(result, as_json)
