"""`balancesim export`. Internal."""

from typing import Annotated

import balancesim
from balancesim.cli import output
from balancesim.cli.shared import LangOption, OverwriteOption, RunArgument, option
from scenarios.language import tr


def command(
    run: RunArgument,
    to: Annotated[str, option("--to", "FILE", "A .csv, .parquet or .xlsx file to write.")],
    overwrite: OverwriteOption = None,
    lang: LangOption = None,
) -> None:
    """Give me the games, one a row."""
    output.tell(tr("Wrote {}", balancesim.load(run, lang).export(to, overwrite=bool(overwrite))))
