"""A plugin's drafter in 3v3. Internal."""

import reprlib
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from types import MappingProxyType
from typing import Any, TypeVar

from balancesim import plugin
from balancesim.adapters.answering import seeded
from balancesim.adapters.calls import Origin, as_bool
from balancesim.adapters.sanguosha_view import gender_of
from scenarios.modes.three.layout import SIDES
from scenarios.modes.three.values import CERTAIN_WIN
from simcore.outcome import NO_SIDE
from simcore.rng import Rng
from simcore.sanguosha.character import General
from simcore.sanguosha.modes.draft import LINEUP_SIZE, Draft, Drafter
from strategies.sanguosha.drafting.planner import Planner
from strategies.sanguosha.drafting.values import Values

T = TypeVar("T")


@lru_cache(maxsize=8)
def _rated(values: Values) -> list[plugin.General]:
    ids = [rating.general.id for rating in values.ratings]
    return [
        plugin.General(
            id=rating.general.id,
            kingdom=rating.general.kingdom,
            gender=gender_of(rating.general),
            hp=rating.general.hp,
            skills=tuple(skill.id for skill in rating.general.skills),
            as_leader=(rating.vanguard + rating.leading) / CERTAIN_WIN,
            as_vanguard=rating.vanguard / CERTAIN_WIN,
            with_ally=MappingProxyType(
                {ally: pair / CERTAIN_WIN for ally, pair in zip(ids, rating.pairs, strict=True)}
            ),
        )
        for rating in values.ratings
    ]


def _one_of(generals: list[General], where: str, chosen: object) -> General:
    for general in generals:
        if isinstance(chosen, plugin.General) and chosen.id == general.id:
            return general
    raise ValueError(f"{reprlib.repr(chosen)} is not one of {where}")


def _lineup_of(picks: list[General], chosen: Sequence[object]) -> list[General]:
    lineup = [_one_of(picks, "draft.mine", each) for each in chosen]
    if not len(lineup) == len(set(lineup)) == LINEUP_SIZE:
        raise ValueError(f"{lineup} is not {LINEUP_SIZE} different generals")
    return lineup


class PluginDrafter(Drafter):
    def __init__(self, origin: Origin, values: Values, rng: Rng) -> None:
        self.origin = origin
        self.own = origin.make()
        self.values = values
        self.planner = Planner(values)
        self.rng = seeded(rng)

    def _public(self, generals: list[General]) -> tuple[plugin.General, ...]:
        return tuple(_rated(self.values)[general.number] for general in generals)

    def _ask(
        self, draft: Draft, side: int, method: str, read: Callable[[Any], T], planned: object
    ) -> T:
        lineups = draft.lineups or [[], []]
        to_come = range(len(draft.picked), 0 if draft.first_picker == NO_SIDE else len(draft.order))
        view = plugin.Draft(
            side=SIDES[side].id,
            available=self._public(draft.available),
            mine=self._public(draft.picks[side]),
            theirs=self._public(draft.picks[1 - side]),
            banned=self._public(draft.banned),
            picks_to_come=tuple(draft.side_at(position) == side for position in to_come),
            my_lineup=self._public(lineups[side]),
            their_lineup=self._public(lineups[1 - side]),
            first_move_value=self.values.first_move / CERTAIN_WIN,
            rng=self.rng,
        )
        return self.origin.call(self.own, method, read, view, planned)

    def _take(self, draft: Draft, side: int, method: str, planned: General) -> General:
        read = partial(_one_of, draft.available, "draft.available")
        return self._ask(draft, side, method, read, self._public([planned])[0])

    def picks_first(self, draft: Draft, side: int) -> bool:
        return self._ask(draft, side, "picks_first", as_bool, self.planner.picks_first(draft, side))

    def ban(self, draft: Draft, side: int) -> General:
        return self._take(draft, side, "ban", self.planner.ban(draft, side))

    def pick(self, draft: Draft, side: int) -> General:
        return self._take(draft, side, "pick", self.planner.pick(draft, side))

    def line_up(self, draft: Draft, side: int) -> list[General]:
        planned = self._public(self.planner.line_up(draft, side))
        return self._ask(draft, side, "line_up", partial(_lineup_of, draft.picks[side]), planned)

    def moves_first(self, draft: Draft, side: int) -> bool:
        return self._ask(draft, side, "moves_first", as_bool, self.planner.moves_first(draft, side))
