"""All that the runner, the store, the studies and the reports know of a mode.

A description is plain data. A run folder keeps it, so a later release can report the run
without the rules that played it. This module imports no engine.
"""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict

from scenarios.language import Lang

Value = bool | int | float | str | list[str] | None

HOUSE_RULES = "house_rules"  # the id of their table
CARDS = "cards"  # and of Sanguosha's typed cards
# The last columns of an audited game. `scenarios.contract.study_columns` says what each holds.
AUDIT_COLUMNS = tuple(f"audit_{x}" for x in ("weight", "kind", "skill", "round", "gain", "error"))


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Text(Data):
    """One phrase in English and in Simplified Chinese."""

    en: str
    zh: str

    def __call__(self, lang: Lang) -> str:
        return self.zh if lang == "zh" else self.en


class Named(Data):
    id: str
    label: Text


class Reason(Named):
    """A way for a game to end."""

    capped: bool = False  # stopped by the simulator's round cap: a stall, and a lower bound


class Slot(Named):
    """A place in the line-up. Its column holds a position in the roster, or -1."""

    side: int
    role: Named | None = None


class PrintedCard(Data):
    """What a general's card says."""

    facts: Text  # "Wei · male · HP 4"
    texts: list[Text]  # of its skills, in order
    is_typed: bool  # it is new, or has a typed skill


class Member(Named):
    """A general or character who can be in a line-up."""

    key: str  # the settings that edit it start with this: "generals.guojia"
    hp: int
    skills: list[Named]
    card: PrintedCard | None = None  # of one that is typed, or that a study is about


class Column(Named):
    """One of a mode's own integer columns.

    count: a quantity, reported as a mean.
    flag: 0 or 1, reported as a share of games.
    side: a side's position, or -1. With `win_rate_key`, that side's win rate is reported.
    round: the round in which something happened, or 0; a group of these is a timeline.
    trial: 0 if not tried, 1 if failed, 2 if succeeded; a group of these is a table of rates.
    member: a position in the roster, or -1.
    """

    kind: Literal["count", "flag", "side", "round", "trial", "member"]
    group: Named | None = None
    side: int | None = None  # the side that it concerns
    win_rate_key: str | None = None  # "first_pick_win_rate"
    reported: bool = True  # False: only exported, or read by a study


class Pile(Named):
    """Cards, monsters or events, which chance deals to some places. Its label is one's noun."""

    items: list[Named]
    sides: list[int]  # of each place. The column "dealt_1" and on has a position in `items`, or -1
    dealt: Text  # where those places are

    @classmethod
    def of_opening_hands(cls, noun: Text, cards: list[Named], hands: list[tuple[int, int]]) -> Self:
        """For each hand, its side and its size."""
        sides = [side for side, size in hands for _ in range(size)]
        dealt = Text(en="in one's opening hand", zh="在自己的起始手牌中")
        return cls(id=CARDS, label=noun, items=cards, sides=sides, dealt=dealt)

    @property
    def columns(self) -> list[str]:
        return [f"dealt_{place + 1}" for place in range(len(self.sides))]


class Parameter(Named):
    """A rule's setting in this scenario."""

    value: Value
    default: Value
    source: Literal["text", "assumed", "house rule"]
    meaning: Text
    other_readings: list[Value] = []  # what --robust tries
    choices: list[Named] = []  # the words that it may be, with their labels


class CardFacts(Data):
    """What a typed card is, besides its text."""

    kind: Text  # "weapon of range 3"
    is_equipment: bool
    copies: int
    faces: str  # "♠5 ♣9"

    def summary(self, lang: Lang) -> str:
        if lang == "zh":
            return f"{self.kind.zh}，{self.copies} 张" + f"（{self.faces}）" * bool(self.copies)
        copies = "1 copy" if self.copies == 1 else f"{self.copies} copies"
        return f"{self.kind.en}, {copies}" + f" ({self.faces})" * bool(self.copies)


class TypedText(Named):
    """A card text that the user typed or changed. Its id is as in keys: "skills.jianren"."""

    text: str
    said: Text  # how it was read
    counter: str  # of its uses: "skill.jianren"
    in_play: bool  # of a house rule: it is on
    card: CardFacts | None = None

    @property
    def is_house_rule(self) -> bool:
        return self.id.startswith(f"{HOUSE_RULES}.")


class Clock(Data):
    turn_seconds: float
    action_seconds: float
    response_seconds: float
    calibrated_on: int = 0  # real games; 0 if the clock is assumed


class Description(Data):
    """A mode, as one scenario sets it up."""

    mode: Named
    title: str  # the user's text
    sides: list[Named]
    reasons: list[Reason]  # the `reason` column is a position in this list
    slots: list[Slot]
    roster: list[Member]
    roster_noun: Text  # "general"
    columns: list[Column]
    usable: list[Named]  # cards and skills that can fire here: "card.slash", "skill.yiji"
    parameters: list[Parameter]
    edits: list[Text]  # changes to the shipped content, in words
    assumptions: list[Named]  # assumed rules that have no parameter
    notices: list[Text]  # what every summary must say, such as an assumed card subset
    bots: dict[str, str]  # by side, or by seat where they differ
    styles: list[str]  # the other bots that --robust tries
    clock: Clock
    first_blood: Text  # what the `first_blood` column means here
    lead: Text  # what being ahead means here
    # Labels for the settings that a study varies ("generals.guojia.hp"), and for bots' names.
    setting_labels: dict[str, Text] = {}
    bot_labels: dict[str, Text] = {}
    texts: list[TypedText] = []
    decisions: list[Named] = []  # of an audit: `audit_kind` is a position in this list
    pile: Pile | None = None  # of `strength --of`
    focus: list[str] = []  # members of the roster. Game N deals the Nth of these, counting round
