"""Playing a scenario's games with an auditor at the table."""

from collections.abc import Sequence

from scenarios.contract.mode import Event, Mode, Player
from scenarios.description import Description
from scenarios.scenario import Audit, Scenario
from simcore.rng import ONLOOKER_STREAM, Rng
from strategies.search.auditor import Auditor


class AuditedPlayer(Player):
    """The games are those that would have been played without it."""

    def __init__(self, mode: Mode, scenario: Scenario, audit: Audit, about: Description) -> None:
        self._player = mode.player(scenario)
        self._judge = self._player.judge(mode.numbers(scenario.bots["all"]))
        self._mode = mode
        self._audit = audit
        self._kinds = {kind.id: place for place, kind in enumerate(mode.decisions)}
        self._usable = {each.id: place for place, each in enumerate(about.usable)}

    def play(self, seed: int, game: int, events: list[Event] | None = None) -> Sequence[int]:
        audit, mode = self._audit, self._mode
        auditor = Auditor(self._judge, set(audit.skills), Rng(seed, game, ONLOOKER_STREAM))
        row = self._player.play_watched(seed, game, events, auditor)
        found = auditor.finding(audit.playouts, mode.playout_turns, audit.deals, audit.is_blind)
        if events is not None and found.event is not None:
            events.insert(found.logged, found.event)
        kind, skill = self._kinds.get(found.kind, -1), self._usable.get(f"skill.{found.skill}", -1)
        return [*row, found.stands_for, kind, skill, found.round, found.gain, found.error]

    def take_usage(self) -> dict[str, int]:
        return self._player.take_usage()
