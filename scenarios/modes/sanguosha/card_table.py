"""The table of cards that are typed as text, as both Sanguosha modes have it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from scenarios import wording
from scenarios.content.house_rules import ON, with_switches
from scenarios.content.tables import row_name
from scenarios.content.texts import Content, RuleValues, Texts, TextTable, language_of
from scenarios.description import CARDS, CardFacts, Text, Value
from scenarios.errors import InputError, Problem
from scenarios.files.fields import Field
from scenarios.language import Lang, tr
from scenarios.limits import MAX_CARDS
from scenarios.modes.sanguosha import copies, horses, words
from scenarios.modes.sanguosha.skill_table import SkillTable
from scenarios.modes.sanguosha.typed_cards import (
    COPIES,
    COUNT,
    FIELDS,
    MAX_TYPED_KINDS,
    RANGE,
    RANK,
    SUIT,
    TYPE,
    TYPES,
    USED_UP,
    copies_of,
    for_engine,
    listed_copies,
    whole_deck,
)
from scenarios.names import Vocabulary
from scenarios.scenario import Row, Scenario
from scenarios.wording import Names, Reading, Tree
from scenarios.wording.tree import mentions, nodes

_read = lru_cache(maxsize=1024)(wording.read)
_NONE_BUILT_IN: Final = Vocabulary("typed card", [])
_PER_COPY: Final = (COPIES.id, SUIT.id, RANK.id, COUNT.id)
_MOST_FACES_SHOWN: Final = 8
_EXAMPLE: Final[Row] = {
    "name_en": "Iron Rake",
    "name_zh": "铁耙",
    "type": "weapon",
    "range": 3,
    "text": "当你使用【杀】对目标角色造成伤害后，你可以弃置其一张牌。",
    "copies": ["spade 5", "club 9"],
}
_NOTE: Final = Text(
    en="Type a new card, here or in {table}.csv. Its type is basic, trick, delayed_trick, weapon, "
    "armour or horse. To see what it does: "
    "balancesim sweep scenario.toml --vary {table}.NAME.on=false,true",
    zh="输入一张新牌（写在这里或 {table}.csv 中）。类型是基本牌、锦囊、延时锦囊、武器、防具或坐骑。"
    "要看它的影响：balancesim sweep scenario.toml --vary {table}.名称.on=false,true",
)


@dataclass(frozen=True, eq=False, kw_only=True)
class CardTable(TextTable):
    skills: SkillTable
    id: str = CARDS
    noun: Text = Text(en="card", zh="卡牌")  # noqa: RUF009 (it is frozen)
    fields: tuple[Field, ...] = FIELDS
    counter: str = "card"
    examples: tuple[tuple[str, Row], ...] = (("tiepa", _EXAMPLE),)
    notes: tuple[Text, ...] = (_NOTE,)

    def built_in_names(self) -> Vocabulary:
        return _NONE_BUILT_IN

    def built_in_texts(self, rules: RuleValues) -> Mapping[str, str]:
        return {}

    def built_in_readings(self, rules: RuleValues) -> Mapping[str, Reading]:
        return {}

    def lexicon(self, content: Content) -> Names:
        return self.skills.lexicon(content)

    # Rows.

    def edited(self, row: Row, field: str, value: Value) -> Row:
        is_count = field == COPIES.id and isinstance(value, int)
        return row | {COUNT.id if is_count else field: value}

    def tidy(self, rows: list[Row]) -> list[Row]:
        return with_switches([_settled(row) for row in rows])

    def merged(self, first: Row, again: Row) -> Row | None:
        """A row for each copy."""
        both = [_settled(row) for row in (first, again)]
        same = (key for key in first if key not in _PER_COPY)
        if any(again[key] not in (first[key], None, "") for key in same):
            return None
        if not all(map(listed_copies, both)):
            return None
        faces = [
            copies.face(copy["suit"], copy["rank"])
            for row in both
            for copy in copies_of(row | {ON.id: True}, [])
        ]
        return first | dict.fromkeys(_PER_COPY) | {COPIES.id: faces}

    def hint_for_unknown(self, name: str) -> str:
        if card := words.cards().find(name):
            return _change_built_in(card)
        return ""

    # Texts.

    def read_row(self, row: Row, text: str, names: Names) -> Reading:
        kind, lang = str(row[TYPE.id]), language_of(text)
        is_refused = row[TYPE.id] is None  # and reported
        if is_refused or (not text and kind in ("weapon", horses.PLUS, horses.MINUS)):
            return Reading([], lang, ())
        if not text and kind != "horse":
            return super().read_row(row, text, names)
        own_name = row_name(row).label(lang)
        if kind in USED_UP:
            return _read(text, names, own_name, as_card=True, card_type=kind)
        if not kind.endswith("horse"):
            return _read(text, names, own_name, card_type="equipment")
        tree = horses.tree_of_sign(text) if text else []
        reading = (
            _read(text, names, own_name, card_type="equipment")
            if tree is None
            else Reading(tree, lang, ())
        )
        if kind == "horse" or tree:
            slot = horses.slot_of(reading.tree)
            if kind not in ("horse", slot):
                raise InputError(tr("it says {}, but the type is {}; make them agree", text, kind))
        return reading

    def say(self, tree: Tree, lang: Lang, names: Names) -> str:
        return super().say(tree, lang, names) if tree else ""

    def unplayable(self, texts: Texts, trees: Mapping[str, Tree]) -> dict[str, str]:
        rows = texts.typed_rows
        ready = {card: for_engine(rows[card], tree)[1] for card, tree in trees.items()}
        return self.skills.faults(texts, ready)

    # In a scenario.

    def in_play(self, scenario: Scenario) -> set[str]:
        """In the deck, or made by a text."""
        trees = [each.tree for table in scenario.texts.values() for each in table.values()]
        made = {node["card"]["word"] for node in nodes(trees) if "card" in node}
        return made | {str(row["card"]) for row in whole_deck(scenario.content)}

    def facts(self, row: Row, scenario: Scenario) -> CardFacts:
        found = copies_of(row, scenario.content["deck"])
        faces = [copies.signed(copies.face(copy["suit"], copy["rank"])) for copy in found]
        shown = " ".join(faces[:_MOST_FACES_SHOWN]) + " …" * (len(faces) > _MOST_FACES_SHOWN)
        kind = str(row[TYPE.id])
        if kind == "horse":
            kind = horses.slot_of(scenario.texts[self.id][str(row["id"])].tree)
        label, reach = TYPES.label(kind), row[RANGE.id]
        if reach:
            label = Text(en=f"{label.en} of range {reach}", zh=f"攻击范围为{reach}的{label.zh}")
        return CardFacts(
            kind=label, is_equipment=kind not in USED_UP, copies=len(faces), faces=shown
        )

    def problems(self, scenario: Scenario) -> Iterator[Problem]:
        """Of the rows; those of their texts are found as they are read."""
        rows, deck = scenario.content.get(self.id, []), whole_deck(scenario.content)
        skills = self.skills.of(scenario).names.items
        in_deck = {str(row["card"]) for row in deck}
        for row in rows:
            card, key = str(row["id"]), f"{self.id}.{row['id']}"
            twins = {words.cards().find(str(row[name])) or "" for name in ("name_zh", "name_en")}
            if twin := next(iter(sorted({card} & {*words.cards().items} | twins & in_deck)), None):
                yield Problem(
                    tr("a new card needs a name of its own: {}", _change_built_in(twin)), key
                )
            elif card in skills:
                yield Problem(tr("{} is a skill's id too; give the card another id", card), key)
            if row[TYPE.id] == "weapon" and row[RANGE.id] is None:
                yield Problem(tr("a weapon needs its attack range"), f"{key}.{RANGE.id}")
            elif row[TYPE.id] != "weapon" and row[RANGE.id] is not None:
                message = tr("only a weapon has one; say in the text how far a card reaches")
                yield Problem(message, f"{key}.{RANGE.id}")
            if (row[SUIT.id] is None) != (row[RANK.id] is None):
                missing = SUIT.id if row[SUIT.id] is None else RANK.id
                yield Problem(tr("a copy needs both its suit and its rank"), f"{key}.{missing}")
        if (kinds := sum(row[TYPE.id] in USED_UP for row in rows)) > MAX_TYPED_KINDS:
            yield Problem(
                tr("{} basic cards and tricks are typed; the limit is {}", kinds, MAX_TYPED_KINDS),
                self.id,
            )
        if rows and len(deck) > MAX_CARDS:
            yield Problem(tr("it has {:,} cards; give 1 to {:,}", len(deck), MAX_CARDS), "deck")
        yield from self._lending_problems(scenario)

    def _lending_problems(self, scenario: Scenario) -> Iterator[Problem]:
        """A card and a skill may each be sound, and yet lend each other."""
        lenders = [
            card for card, tree in self.trees(scenario).items() if mentions(tree, "has_skill")
        ]
        skills = self.skills.trees(scenario)
        if lenders and mentions(list(skills.values()), "has_skill"):
            cards = {card: self.trees(scenario)[card] for card in lenders}
            alone = self.skills.faults(self.skills.of(scenario), skills | cards)
            yield from (
                Problem(why, f"{self.id}.{card}") for card, why in alone.items() if card in cards
            )

    def doubts(self, scenario: Scenario) -> Iterator[Problem]:
        in_table = {row["card"] for row in scenario.content["deck"]}
        for row in scenario.content.get(self.id, []):
            if row["id"] in in_table and listed_copies(row) and row[COUNT.id] is None:
                message = tr(
                    "the deck's table lists this card too, and the copies of both are played."
                )
                yield Problem(message, f"{self.id}.{row['id']}.{COPIES.id}")


def _settled(row: Row) -> Row:
    """A file's row, with its faces under `copies` and their number under `count`."""
    if isinstance(given := row[COPIES.id], int):
        if row[COUNT.id] not in (None, given):
            raise InputError(tr("{} has two numbers of copies; keep one", row["id"]))
        row = row | {COPIES.id: [], COUNT.id: given}
    if row[SUIT.id] and row[RANK.id]:
        return row | {COPIES.id: listed_copies(row), SUIT.id: None, RANK.id: None}
    return row


def _change_built_in(card: str) -> str:
    return tr(
        "{} is built in. Its copies are deck.{}, and a piece of equipment's effect is "
        "skills.{}.text",
        card,
        card,
        card,
    )
