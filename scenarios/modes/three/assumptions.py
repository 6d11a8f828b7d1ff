"""What we chose where the 3v3 text is silent, and no parameter offers another reading."""

from pathlib import Path

from scenarios.description import Named
from scenarios.modes.sanguosha.assumptions import with_core_assumptions
from scenarios.modes.three.layout import is_drafted, is_series
from scenarios.modes.three.rules import ThreeSchema
from scenarios.scenario import Row, Scenario


def assumptions(scenario: Scenario, playing: list[Row]) -> list[Named]:
    """Those that bear on this scenario, in which these generals can play."""
    rules, drafted = ThreeSchema.of(scenario), is_drafted(scenario)
    options = {
        "drafted": drafted,
        "bans": drafted and rules.bans > 0,
        "chosen_sides": is_series(scenario) and rules.side_choice in ("loser", "winner"),
        "concede": rules.concede,
        "time_limit": rules.time_limit_minutes > 0,
    }
    return with_core_assumptions(Path(__file__).parent, scenario, playing, options)
