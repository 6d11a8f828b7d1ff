"""Drafters for 3v3. Internal; `balancesim.plugin` exports them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random

from balancesim.plugin.parts import Part


@dataclass(frozen=True)
class General:
    """The learned values are changes in its side's win rate, against an average general."""

    id: str
    kingdom: str = field(repr=False)
    gender: str = field(repr=False)
    hp: int = field(repr=False)
    skills: tuple[str, ...] = field(repr=False)
    as_leader: float = field(repr=False)
    as_vanguard: float = field(repr=False)
    with_ally: Mapping[str, float] = field(repr=False, compare=False)  # extra, by the ally's id


@dataclass(frozen=True)
class Draft:
    """A copy of what one side knows at one moment."""

    side: str  # warm or cool
    available: tuple[General, ...]
    mine: tuple[General, ...]
    theirs: tuple[General, ...]
    banned: tuple[General, ...]
    picks_to_come: tuple[bool, ...]  # True for mine; empty until the first picker is settled
    my_lineup: tuple[General, ...]  # empty until both are shown
    their_lineup: tuple[General, ...]
    first_move_value: float
    rng: Random

    def value(self, lineup: Sequence[General]) -> float:
        """The learned value of a left vanguard, a leader and a right vanguard."""
        left, leader, right = lineup
        pairs = left.with_ally[leader.id] + left.with_ally[right.id] + leader.with_ally[right.id]
        return left.as_vanguard + leader.as_leader + right.as_vanguard + pairs


class Drafter(Part):
    """Drafts for one side in one game. `planned` is what the built-in planner would answer."""

    def picks_first(self, draft: Draft, planned: bool) -> bool:
        return planned

    def ban(self, draft: Draft, planned: General) -> General:
        """One of `draft.available`."""
        return planned

    def pick(self, draft: Draft, planned: General) -> General:
        """One of `draft.available`."""
        return planned

    def line_up(self, draft: Draft, planned: Sequence[General]) -> Sequence[General]:
        """Three of `draft.mine`: the left vanguard, the leader and the right vanguard."""
        return planned

    def moves_first(self, draft: Draft, planned: bool) -> bool:
        return planned
