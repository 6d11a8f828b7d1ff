"""`balancesim report`. Internal."""

from typing import Annotated

import balancesim
from balancesim.cli import output
from balancesim.cli.shared import (
    JsonOption,
    LangOption,
    OverwriteOption,
    RunArgument,
    option,
    print_result,
)
from scenarios.language import tr


def command(
    run: RunArgument,
    to: Annotated[str | None, option("--to", "FILE", "A .pdf or .html file to write.")] = None,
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
    result = balancesim.load(run, lang)
    if to is not None:
        output.tell(tr("Wrote {}", result.report(to, overwrite=bool(overwrite))))
    if charts is not None:
        files = result.save_charts(charts, overwrite=bool(overwrite))
        output.tell(tr("Wrote {} files in {}", len(files), charts))
    if as_json or (to is None and charts is None):
        print_result(result, as_json)
