"""`balancesim init`. Internal."""

from pathlib import Path
from typing import Annotated

import typer

from balancesim.cli import output
from balancesim.cli.shared import JsonOption, LangOption, PluginOption, ScenarioArgument
from scenarios.language import tr


def command(
    scenario: ScenarioArgument,
    folder: Annotated[
        str, typer.Argument(metavar="NAME", help="The folder to write, or the workbook.")
    ],
    xlsx: Annotated[
        bool, typer.Option("--xlsx", help="Write one workbook, NAME.xlsx, in place of a folder.")
    ] = False,
    plugins: PluginOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Write a scenario of your own, with notes, ready to edit."""
    from balancesim.adapters.active import read_plugins, using
    from balancesim.language import choose_language
    from reports.commands import plugin_options, typed
    from scenarios.settings.starter import init
    from scenarios.settings.starter_workbook import init_workbook

    language, path = choose_language(lang), Path(folder).expanduser()

    def commands(file: Path) -> list[str]:
        options = [*plugin_options(plugins or []), *["--lang", language] * (lang is not None)]
        return [typed(name, file, *options) for name in ("check", "run")]

    with using(read_plugins(plugins)):
        if xlsx or path.suffix.lower() == ".xlsx":
            files = [path if path.suffix.lower() == ".xlsx" else Path(f"{path}.xlsx")]
            init_workbook(scenario, files[0], language, commands(Path(files[0].name)))
        else:
            files = init(scenario, path, language)
    if as_json:
        output.write_json({"format": 1, "files": [str(file) for file in files]})
    else:
        listing = "\n".join(f"  {file}" for file in files)
        next_steps = commands(files[0])
        output.write(tr("Wrote:\n{}\nEdit them, then:\n  {}\n  {}\n", listing, *next_steps))
