"""A scenario: all that decides how its games go. It refers to no file."""

from typing import Any

from pydantic import Field, JsonValue

from scenarios.description import Clock, Data, Text, Value

Row = dict[str, Value]


class Bot(Data):
    """A player, in full."""

    name: str  # as the user calls it: a kind, a style or a weights file
    kind: str  # one of the mode's `bot_kinds`, or a plugin's
    weights: dict[str, float]  # every one of the game's weights
    tables: dict[str, float] | None = None  # learned cells; None for those that the mode ships
    mistake_rate: float = 0.0
    playouts: int = 100  # `search`: play-outs a decision
    playout_turns: int = 0  # `search`: player-turns before a play-out is scored; 0 for no limit


class Style(Data):
    """The user's changes to the bot `base`."""

    base: str
    weights: dict[str, float] = Field(default_factory=dict)
    tables: dict[str, float] | None = None
    mistake_rate: float | None = None
    playouts: int | None = None
    playout_turns: int | None = None


class ReadText(Data):
    """A typed card text as it was read, so that no worker needs the parser."""

    tree: list[dict[str, Any]]
    said: Text  # the tree in words


class Audit(Data):
    """In each game, search judges one decision."""

    playouts: int
    deals: int = 16  # on which a better answer is then priced
    is_blind: bool = False  # those have unseen hands dealt anew, rather than the true ones
    skills: list[str] = Field(default_factory=list)  # if any, only decisions about those


class Scenario(Data):
    """Never change its dicts or lists: the points of a grid share them.

    `model_dump(mode="json")` and `model_validate` carry it to a manifest and back.
    """

    mode: str
    title: str = ""
    rules: dict[str, Value]  # every parameter
    side_rules: dict[str, dict[str, Value]] = Field(default_factory=dict)  # by side or seat
    bots: dict[str, Bot]  # by "all", side or seat
    styles: dict[str, Style] = Field(default_factory=dict)
    content: dict[str, list[Row]]  # every table, with the edits made; of texts, those typed
    texts: dict[str, dict[str, ReadText]] = Field(default_factory=dict)  # by table, then by id
    clock: Clock
    learned: dict[str, JsonValue] = Field(default_factory=dict)  # drafters' values
    random_lineups: bool = False  # chance, not a bot, chooses who plays where
    lent_skill: str = ""  # game N's slot N (counting round) has it too, to measure its worth
    focus: list[str] = Field(default_factory=list)  # game N deals the Nth of these (counting round)
    eagerness: dict[str, float] = Field(default_factory=dict)  # added to a use's worth, by skill
    audit: Audit | None = None
    pile: str = ""  # the cards, monsters or events whose dealing is recorded

    def rule(self, key: str, side: str, seat: str = "") -> Value:
        """The seat's own value, or else the side's, or else the common one."""
        of_side = self.side_rules.get(side, {}).get(key, self.rules[key])
        return self.side_rules.get(seat, {}).get(key, of_side)

    def bot(self, side: str, seat: str = "") -> Bot:
        return self.bots.get(seat) or self.bots.get(side) or self.bots["all"]
