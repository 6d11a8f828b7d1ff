"""`balancesim check`. Internal."""

import typer

from balancesim.cli import output
from balancesim.cli.shared import (
    BAD_INPUT,
    JsonOption,
    LangOption,
    PluginOption,
    ScenarioArgument,
    SetOption,
)
from balancesim.errors import InputError


def command(
    scenario: ScenarioArgument,
    settings: SetOption = None,
    plugins: PluginOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """Is my file right? Lists all its mistakes at once."""
    from balancesim.adapters.active import read_plugins, using
    from balancesim.commandline import repeated
    from balancesim.language import choose_language
    from balancesim.views.problems import all_clear, how_to_play, mistakes
    from balancesim.views.texts import texts_json
    from reports.commands import plugin_options, typed
    from scenarios.settings.describing import describe
    from scenarios.settings.listing import typed_texts
    from scenarios.settings.loading import load
    from scenarios.settings.options import parse_settings

    language = choose_language(lang)
    try:
        with using(read_plugins(plugins)):
            loaded = load(scenario, parse_settings(settings or []))
            description, texts = describe(loaded), typed_texts(loaded)
    except InputError as error:
        if as_json:
            problems = [problem.json() for problem in error.problems]
            _write_verdict(problems, {})
        else:
            output.tell(mistakes(scenario, error.problems, language))
        raise typer.Exit(BAD_INPUT) from None
    if as_json:
        _write_verdict([], texts_json(texts, language))
    else:
        output.show(all_clear(scenario, description, texts, language))
        options = [*repeated("--set", settings or []), *plugin_options(plugins or [])]
        options += ["--lang", language] * (lang is not None)
        output.show(how_to_play(typed("run", scenario, *options), language), wrap=False)


def _write_verdict(problems: list[dict[str, object]], texts: dict[str, object]) -> None:
    verdict = {"format": 1, "ok": not problems, "problems": problems, "texts": texts}
    output.write_json(verdict | {"warnings": output.warnings_told})
