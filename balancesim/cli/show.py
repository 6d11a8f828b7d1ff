"""`balancesim show`. Internal."""

from balancesim.cli import output
from balancesim.cli.shared import JsonOption, LangOption, PluginOption, ScenarioArgument, SetOption


def command(
    scenario: ScenarioArgument,
    settings: SetOption = None,
    plugins: PluginOption = None,
    lang: LangOption = None,
    as_json: JsonOption = False,
) -> None:
    """What can I change, and what is it now?"""
    from balancesim.adapters.active import read_plugins, using
    from balancesim.language import choose_language
    from balancesim.views.scenario import scenario_json, scenario_sheet
    from scenarios.settings.listing import overview
    from scenarios.settings.loading import load
    from scenarios.settings.options import parse_settings

    language = choose_language(lang)
    with using(read_plugins(plugins)):
        loaded = load(scenario, parse_settings(settings or []))
        found = overview(loaded, translates=language == "en" and not as_json)
    if as_json:
        output.write_json(scenario_json(found, language))
    else:
        output.show(scenario_sheet(found, language))
