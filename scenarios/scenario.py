"""A scenario: all that decides how its games go. It refers to no file."""

from pydantic import Field, JsonValue

from scenarios.description import Clock, Data, Value

Row = dict[str, Value]


class Bot(Data):
    """A player, in full."""

    name: str  # as the user calls it: a kind, a style or a weights file
    kind: str  # "random", "naive", "scripted", "search", or a plugin's
    weights: dict[str, float]  # every one of the game's weights
    mistake_rate: float = 0.0
    playouts: int = 100  # `search`: play-outs a decision
    playout_turns: int = 0  # `search`: player-turns before a play-out is scored; 0 for no limit


class Style(Data):
    """The user's changes to the bot `base`."""

    base: str
    weights: dict[str, float] = Field(default_factory=dict)
    mistake_rate: float | None = None
    playouts: int | None = None
    playout_turns: int | None = None


class Scenario(Data):
    """Never change its dicts or lists: the points of a grid share them.

    `model_dump(mode="json")` and `model_validate` carry it to a manifest and back.
    """

    mode: str
    title: str = ""
    rules: dict[str, Value]  # every parameter
    side_rules: dict[str, dict[str, Value]] = Field(default_factory=dict)  # a side's own values
    bots: dict[str, Bot]  # by "all", side or seat
    styles: dict[str, Style] = Field(default_factory=dict)
    content: dict[str, list[Row]]  # every table, with the edits made
    clock: Clock
    learned: dict[str, JsonValue] = Field(default_factory=dict)  # drafters' values
    random_lineups: bool = False  # chance, not a bot, chooses who plays where

    def rule(self, key: str, side: str) -> Value:
        """The side's own value, or else the common one."""
        return self.side_rules.get(side, {}).get(key, self.rules[key])

    def bot(self, side: str, seat: str = "") -> Bot:
        return self.bots.get(seat) or self.bots.get(side) or self.bots["all"]
