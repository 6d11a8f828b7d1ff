"""The table of skills that are typed as text, as both Sanguosha modes have it."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Final

from scenarios.content.tables import row_name, words_in
from scenarios.content.texts import Content, RuleValues, Texts, TextTable, text_fields
from scenarios.description import CARDS, Named, Text
from scenarios.files.fields import Field
from scenarios.language import tr
from scenarios.modes.refusals import engine_refusal
from scenarios.modes.sanguosha import texts, words
from scenarios.modes.sanguosha.nouns import Absent, house_trees, in_mode
from scenarios.modes.sanguosha.typed_cards import TYPE, USED_UP, for_engine, whole_deck
from scenarios.names import Vocabulary
from scenarios.scenario import Row, Scenario
from scenarios.wording import Names, Reading, Tree
from scenarios.wording.tree import nodes

if TYPE_CHECKING:
    from simcore.sanguosha.catalogue import Catalogue

_EXAMPLE: Final[Row] = {
    "name_en": "Fortitude",
    "name_zh": "坚忍",
    "text": "当你受到伤害后，你可以摸两张牌，然后弃置一张牌。",
}
_TEXTS: Final = Text(
    en="Type a skill as it would be printed, here or in {table}.csv, and name it in a general's "
    "skills. A roster's own cell may hold it too, as NAME: TEXT. `balancesim phrases` lists the "
    "wording.",
    zh="按卡牌上的写法输入技能（写在这里或 {table}.csv 中），再把它的名字填进武将的技能列。"
    "也可以直接写在武将表的单元格里：名称：描述。balancesim phrases 会列出可用的措辞。",
)
_NUMBERS: Final = Text(
    en="A text's numbers are n1, n2 and so on, from the left. A built-in skill's id changes that "
    "skill: its numbers, or its whole text.",
    zh="描述中的数字从左到右依次是 n1、n2……写内置技能的标识，就能修改它的数字或整段描述。",
)


@cache
def _with_equipment(skills: Vocabulary) -> Vocabulary:
    """A piece of equipment's effect is a skill with the card's id."""
    equipment = texts.text_names().equipment & set(texts.shipped_texts())
    return skills.extended(card for card in words.cards().items.values() if card.id in equipment)


def _skills_named(tree: Tree) -> Iterator[str]:
    return (node["name"] for node in nodes(tree) if node["op"] in ("gain_skill", "has_skill"))


@dataclass(frozen=True, eq=False, kw_only=True)
class SkillTable(TextTable):
    id: str = "skills"
    noun: Text = Text(en="skill", zh="技能")  # noqa: RUF009 (it is frozen)
    fields: tuple[Field, ...] = text_fields("技能", "技能名", "技能名称", "skill", "skill name")
    counter: str = "skill"
    examples: tuple[tuple[str, Row], ...] = (("jianren", _EXAMPLE), ("yiji", {"n1": 3}))
    notes: tuple[Text, ...] = (_TEXTS, _NUMBERS)
    absent: Absent = ()

    @abstractmethod
    def characters_skills(self) -> Vocabulary: ...

    @abstractmethod
    def variants(self, rules: RuleValues) -> tuple[str, ...]: ...

    @abstractmethod
    def owners(self, scenario: Scenario) -> list[Row]:
        """The generals and NPCs who can play."""

    def built_in_names(self) -> Vocabulary:
        return _with_equipment(self.characters_skills())

    def built_in_texts(self, rules: RuleValues) -> Mapping[str, str]:
        return texts.shipped_texts(self.variants(rules))

    def built_in_readings(self, rules: RuleValues) -> Mapping[str, Reading]:
        return texts.shipped_readings(self.variants(rules))

    def lexicon(self, content: Content) -> Names:
        built_in, cards = self.built_in_names().items, content.get(CARDS, [])
        new = [row_name(row) for row in content.get(self.id, []) if row["id"] not in built_in]
        worn = tuple(str(row["id"]) for row in cards if row[TYPE.id] not in USED_UP)
        return in_mode(texts.text_names(tuple(new), tuple(map(row_name, cards)), worn), self.absent)

    def unplayable(self, texts: Texts, trees: Mapping[str, Tree]) -> dict[str, str]:
        cards = set(words.cards().items) - set(self.built_in_names().items)
        found = {
            each: tr("{} is a card's id; give the skill another", each) for each in cards & {*trees}
        }
        return found | self.faults(texts, {k: v for k, v in trees.items() if k not in found})

    def faults(self, texts: Texts, trees: Mapping[str, Tree]) -> dict[str, str]:
        """Why some of these typed skills or cards cannot be built. The rest are left blank."""
        from scenarios.modes.sanguosha.engine import catalogue_for

        taken = {*words.cards().items, *self.names(texts.content.get(self.id, [])).items}
        rows = [row for row in texts.content.get(CARDS, []) if row["id"] not in taken]
        cards = [for_engine(row, [])[0] for row in rows if row[TYPE.id]]
        typed = [*texts.content.get(self.id, []), *cards]
        blank: dict[str, Tree] = {
            str(row["id"]): [] for row in typed if row["id"] not in words.cards().items
        }

        def fault(tried: Mapping[str, Tree]) -> str:
            try:
                catalogue_for([], self.variants(texts.rules), blank | dict(tried), cards)
            except ValueError as error:
                return tr("it is read, but cannot be played: {}", engine_refusal(error))
            return ""

        if texts.table is not self:
            trees = {card: tree for card, tree in trees.items() if card not in taken}
        together = fault(trees)
        if not together or fault({}):  # the table of cards says what is wrong with its rows
            return {}
        found = {each: why for each, tree in trees.items() if (why := fault({each: tree}))}
        lenders = [each for each, tree in trees.items() if any(_skills_named(tree))]
        return found or dict.fromkeys(lenders or trees, together)

    def _typed(self, scenario: Scenario) -> tuple[dict[str, Tree], list[Row]]:
        """For the engine: the trees of the typed skills and cards, and the cards' rows."""
        read = scenario.texts.get(CARDS, {})
        rows = [row for row in scenario.content.get(CARDS, []) if row["id"] in read]
        cards = [for_engine(row, read[str(row["id"])].tree) for row in rows]
        trees = self.trees(scenario) | {str(row["id"]): tree for row, tree in cards}
        return trees | house_trees(scenario), [row for row, _ in cards]

    def catalogue(self, scenario: Scenario) -> "Catalogue":
        from scenarios.modes.sanguosha.engine import catalogue_for

        variants = self.variants(scenario.rules)
        return catalogue_for(whole_deck(scenario.content), variants, *self._typed(scenario))

    def usable(self, scenario: Scenario) -> list[Named]:
        from scenarios.modes.sanguosha.engine import usable

        deck, names = whole_deck(scenario.content), self.of(scenario).names
        cards = words.cards().extended(map(row_name, scenario.content.get(CARDS, [])))
        return usable(deck, self._holders(scenario), names, cards, self._typed(scenario))

    def printed_owners(self, scenario: Scenario) -> list[Row]:
        """Without their typed skills, on which no reading of a printed card bears."""
        typed = self.trees(scenario)
        kept = (
            [s for s in words_in(row, "skills") if s not in typed] for row in self.owners(scenario)
        )
        return [{"skills": skills} for skills in kept]

    def _holders(self, scenario: Scenario) -> list[Row]:
        borrower: Row = {"skills": [scenario.lent_skill] if scenario.lent_skill else []}
        return [*self.owners(scenario), borrower]

    def in_play(self, scenario: Scenario) -> set[str]:
        trees = texts.shipped_trees(self.variants(scenario.rules)) | self._typed(scenario)[0]
        waiting = [skill for row in self._holders(scenario) for skill in words_in(row, "skills")]
        waiting += {str(row["card"]) for row in whole_deck(scenario.content)}
        waiting += house_trees(scenario)
        found: set[str] = set()
        while waiting:
            if (skill := waiting.pop()) not in found:
                found.add(skill)
                waiting += _skills_named(trees.get(skill, []))
        return found
