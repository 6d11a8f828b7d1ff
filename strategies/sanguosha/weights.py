"""The numbers that `scripted` judges by. Worths are in cards; the others are multipliers.

These are where training starts. Each mode ships the weights that training reached.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from strategies.sanguosha.tables import LAYOUT
from strategies.tables import Tables, hundredths

DEFAULT_WEIGHTS: Final[dict[str, float]] = {
    "hp": 1.75,  # a point of HP at 4 or more
    "low_hp": 0.4,  # added for each point below that: the reason to focus fire
    "kill": 5.0,  # a character out of play, besides its cards
    "leader_hp": 1.6,  # multiplies the HP of a leader
    "initiative": 2.0,  # moving both vanguards before the leader
    "own_side": 1.0,  # multiplies harm to one's own side
    "threat": 1.0,  # multiplies the preference for hitting healers and enablers
    "payback": 1.0,  # multiplies the respect for skills that answer damage
    "tower": 1.5,  # a point of damage to a tower or city
    "strike": 1.0,  # multiplies the fear of a structure's strike
    "opening": 4.0,  # a retreat that lets someone at a structure
    "besieger": 0.25,  # how much more an enemy matters while it can attack a structure
    "npc": 0.8,  # multiplies an NPC's reward
    "slash": 0.9,
    "jink": 1.3,
    "peach": 2.1,
    "nullification": 1.2,
    "tricks": 1.0,  # multiplies the worth of other tricks in hand
    "harvest": 0.8,  # the last pick of Amazing Grace; the first is always 1.35
    "thrift": 0.7,  # the share of a Slash's worth that using it must beat
    "equipment": 1.0,  # multiplies the worth of equipped cards
    "strip": 1.05,  # an enemy's unseen hand card
    "burn": 0.85,  # a card that an enemy spends to answer
    "setup": 0.6,  # stripping the defences of an enemy whom one can Slash next
    "reach": 0.6,  # the first enemy that a weapon brings into range
    "spare": 0.8,  # taken off a card's worth while the hand is over its limit
    "answer": 1.4,  # multiplies the harm that a Jink, or a Slash played, would spare
    "delay": 1.0,  # multiplies the worth of a skipped phase
    "patience": 0.45,  # the share of a card's worth that using it must beat
    # Choosing among the generals that one is dealt.
    "pick_hp": 1.3,
    "pick_skill": 1.0,  # scales the ratings of skills
    "pick_threat": 4.0,  # and how much they make others fear their owner
}

# A style is the weights in which it differs. It scales trained weights by the same factors.
STYLES: Final[dict[str, dict[str, float]]] = {
    "aggressive": {"own_side": 0.7, "patience": 0.15, "payback": 0.6, "jink": 1.0, "slash": 1.1},
    "cautious": {"own_side": 1.5, "patience": 0.7, "payback": 1.3, "jink": 1.6, "peach": 2.5},
    "pusher": {"tower": 9.0, "strike": 0.3, "opening": 7.0, "npc": 0.4},
    "hunter": {"tower": 0.5, "kill": 10.0, "low_hp": 0.8, "npc": 0.4},
    "farmer": {"npc": 4.0},
}

# Bots reckon in hundredths of a card, and chances in percent: whole numbers are fast, and
# the same on every machine.
CARD: Final = 100


def _weight(numbers: dict[str, float], name: str) -> i64:
    return hundredths(numbers.get(name, DEFAULT_WEIGHTS[name]))


@final
class Weights(Tables):
    """`numbers` has weights and cells, by name. One that it lacks is as it starts."""

    def __init__(self, numbers: dict[str, float]) -> None:
        super().__init__(LAYOUT, numbers)
        self.hp = _weight(numbers, "hp")
        self.low_hp = _weight(numbers, "low_hp")
        self.kill = _weight(numbers, "kill")
        self.leader_hp = _weight(numbers, "leader_hp")
        self.tricks = _weight(numbers, "tricks")
        self.harvest = _weight(numbers, "harvest")
        self.thrift = _weight(numbers, "thrift")
        self.initiative = _weight(numbers, "initiative")
        self.own_side = _weight(numbers, "own_side")
        self.threat = _weight(numbers, "threat")
        self.payback = _weight(numbers, "payback")
        self.pick_hp = _weight(numbers, "pick_hp")
        self.pick_skill = _weight(numbers, "pick_skill")
        self.pick_threat = _weight(numbers, "pick_threat")
        self.tower = _weight(numbers, "tower")
        self.strike = _weight(numbers, "strike")
        self.opening = _weight(numbers, "opening")
        self.npc = _weight(numbers, "npc")
        self.slash = _weight(numbers, "slash")
        self.jink = _weight(numbers, "jink")
        self.peach = _weight(numbers, "peach")
        self.nullification = _weight(numbers, "nullification")
        self.equipment = _weight(numbers, "equipment")
        self.strip = _weight(numbers, "strip")
        self.burn = _weight(numbers, "burn")
        self.besieger = _weight(numbers, "besieger")
        self.setup = _weight(numbers, "setup")
        self.reach = _weight(numbers, "reach")
        self.spare = _weight(numbers, "spare")
        self.answer = _weight(numbers, "answer")
        self.delay = _weight(numbers, "delay")
        self.patience = _weight(numbers, "patience")


def share(value: i64, percent: i64) -> i64:
    return value * percent // 100
