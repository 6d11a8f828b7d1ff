"""`balancesim list`. Internal."""

from balancesim.cli import output
from balancesim.cli.shared import JsonOption, LangOption


def command(lang: LangOption = None, as_json: JsonOption = False) -> None:
    """Which games and presets are there?"""
    from balancesim.language import choose_language
    from balancesim.views.presets import preset_list
    from scenarios.listing import presets

    language, found = choose_language(lang), presets()
    if as_json:
        entries = [
            {"name": p.name, "mode": p.mode.id, "summary": p.summary(language)} for p in found
        ]
        output.write_json({"format": 1, "presets": entries})
    else:
        output.show(preset_list(found, language))
