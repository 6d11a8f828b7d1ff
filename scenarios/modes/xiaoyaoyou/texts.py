"""Where Xiaoyaoyou has card text: skills, house rules, and the cells of monsters and events."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Final

from scenarios.content.house_rules import HouseRuleTable
from scenarios.content.tables import Table, row_name, words_in
from scenarios.content.text_columns import TextColumn
from scenarios.content.texts import TEXT, Content, RuleValues, Texts, TextTable, text_fields
from scenarios.description import Text
from scenarios.errors import InputError
from scenarios.files.fields import Field
from scenarios.language import tr
from scenarios.modes.refusals import engine_refusal
from scenarios.modes.xiaoyaoyou import words
from scenarios.modes.xiaoyaoyou.readings import MONSTER_TEXTS, reading
from scenarios.modes.xiaoyaoyou.tables import CARDS, CHARACTERS, EVENTS, MONSTERS, in_play
from scenarios.modes.xiaoyaoyou.wording.lexicon import lexicon
from scenarios.names import Vocabulary
from scenarios.scenario import Row, Scenario
from scenarios.wording import Names, Reading, Tree
from scenarios.wording.tree import nodes
from simcore.xiaoyaoyou.effects import registry
from simcore.xiaoyaoyou.texts.build import build_effect, build_skill

_LONGEST_NAME: Final = 8


@dataclass(frozen=True, eq=False, kw_only=True)
class _Dialect(TextTable):
    kind: str = "skill"

    def lexicon(self, content: Content) -> Names:
        return lexicon(self.kind)

    def read(self, text: str, names: Names, own_name: str) -> Reading:
        return reading(self.kind, text)

    def built_in_readings(self, rules: RuleValues) -> Mapping[str, Reading]:
        return {key: reading(self.kind, text) for key, text in self.built_in_texts(rules).items()}

    def unplayable(self, texts: Texts, trees: Mapping[str, Tree]) -> dict[str, str]:
        found = {}
        for text_id, tree in trees.items():
            try:
                if self.kind in ("skill", "house"):
                    build_skill(registry.new_catalogue({}), text_id, tree, self.kind == "house")
                elif tree:
                    build_effect(registry.new_catalogue({}), text_id, tree, None)
            except ValueError as error:
                found[text_id] = tr("it is read, but cannot be played: {}", engine_refusal(error))
        return found


@cache
def _with_belongings(skills: Vocabulary) -> Vocabulary:
    return skills.extended([*words.in_group("pet"), *words.in_group("equipment")])


@dataclass(frozen=True, eq=False, kw_only=True)
class _Skills(_Dialect):
    def built_in_names(self) -> Vocabulary:
        return _with_belongings(words.skills())

    def built_in_texts(self, rules: RuleValues) -> Mapping[str, str]:
        return words.shipped_cells("names.csv", "text")

    def unplayable(self, texts: Texts, trees: Mapping[str, Tree]) -> dict[str, str]:
        taken = {*registry.CARD_EFFECTS, *registry.NPC_ACTIONS, *registry.EVENTS, "wear", "npc_aid"}
        why = tr("is the id of a card, an NPC action or an event; give the skill another")
        return super().unplayable(texts, trees) | {
            each: f"{each} {why}" for each in taken & {*trees}
        }

    def in_play(self, scenario: Scenario) -> set[str]:
        advanced = scenario.rules["level"] == "advanced"
        rows = scenario.content[CHARACTERS.id] if advanced else in_play(scenario, CHARACTERS)
        found = {skill for row in rows for skill in words_in(row, "skills")}
        found |= {pet_skill_named(scenario.content, row) for row in in_play(scenario, MONSTERS)}
        found |= {str(row["effect"]) for row in in_play(scenario, CARDS)}
        return (found | {scenario.lent_skill}) & set(self.of(scenario).names.items)


SKILLS: Final = _Skills(
    id="skills",
    noun=Text(en="skill", zh="技能"),
    fields=text_fields("技能", "技能名", "技能名称", "skill", "skill name"),
    counter="skill",
    examples=(
        (
            "yuqi",
            {"name_en": "Rally", "name_zh": "御气", "text": "当你触发的战斗失败后，你补一张牌。"},
        ),
        ("zhenfa", {"n1": 2}),
    ),
    notes=(
        Text(
            en="Type a skill as it would be printed, here or in {table}.csv, and name it among a "
            "character's skills. For the wording: balancesim phrases --scenario xiaoyaoyou",
            zh="照牌面写下技能（写在这里或 {table}.csv 中），再把它填进角色的技能一栏。"
            "用语见 balancesim phrases --scenario xiaoyaoyou",
        ),
        Text(
            en="A text's numbers are n1, n2 and so on, from the left. `show` lists them.",
            zh="描述中的数字从左到右依次是 n1、n2……可用 show 查看。",
        ),
    ),
)


def pet_skill_named(content: Content, monster: Row) -> str:
    """The skill that a monster's `pet_skill` names; nothing if that is empty, or a text."""
    cell, typed = str(monster["pet_skill"] or ""), content.get(SKILLS.id, [])
    if not cell or cell in words.pet_skills().items:
        return cell
    skill = SKILLS.names(typed).find(cell)
    has_text = skill in SKILLS.built_in_texts({}) or any(row["id"] == skill for row in typed)
    return skill if skill and has_text else ""


@dataclass(frozen=True, eq=False, kw_only=True)
class _HouseRules(_Dialect, HouseRuleTable):
    kind: str = "house"
    id: str = HouseRuleTable.id
    noun: Text = HouseRuleTable.noun
    fields: tuple[Field, ...] = HouseRuleTable.fields
    counter: str = HouseRuleTable.counter
    notes: tuple[Text, ...] = HouseRuleTable.notes


HOUSE_RULES: Final = _HouseRules(
    examples=(
        (
            "catch_up",
            {"name_en": "Catching up", "name_zh": "追赶", "text": "落后的玩家多补一张牌。"},
        ),
    )
)


@dataclass(frozen=True, eq=False, kw_only=True)
class Column(_Dialect, TextColumn):
    fields: tuple[Field, ...] = TextColumn.fields
    examples: tuple[tuple[str, Row], ...] = ()
    notes: tuple[Text, ...] = ()

    def in_play(self, scenario: Scenario) -> set[str]:
        ids = {str(row["id"]) for row in in_play(scenario, self.host)}
        return ids & set(self.cells(scenario.content))

    def all_trees(self, scenario: Scenario) -> dict[str, Tree]:
        """A run that an earlier release saved has its cells, but not their trees."""
        typed = self.trees(scenario)
        cells = self.cells(scenario.content).items()
        return {key: typed.get(key) or reading(self.kind, text).tree for key, text in cells}


@dataclass(frozen=True, eq=False, kw_only=True)
class _EventColumn(Column):
    def cells(self, content: Content) -> dict[str, str]:
        """A shipped event with no text has its own."""
        shipped = words.shipped_cells("events.csv", TEXT.id)
        ids = [str(row["id"]) for row in content[self.host.id]]
        return {each: shipped[each] for each in ids if each in shipped} | super().cells(content)


@dataclass(frozen=True, eq=False, kw_only=True)
class _PetColumn(Column):
    def cells(self, content: Content) -> dict[str, str]:
        rows = [row for row in content[self.host.id] if not pet_skill_named(content, row)]
        return super().cells({self.host.id: rows})

    def read(self, text: str, names: Names, own_name: str) -> Reading:
        try:
            return super().read(text, names, own_name)
        except InputError as error:
            if text.isidentifier() and (text.isascii() or len(text) <= _LONGEST_NAME):
                hint = words.pet_skills().hint(text)
                raise InputError(
                    tr("it is no pet skill ({}); and as a text, {}", hint, error)
                ) from None
            raise


def _column(made: type[Column], host: Table, column: str, kind: str, counter: str) -> Column:
    field = next(each for each in host.fields if each.id == column)
    table_id = f"{host.id}.{column}"
    return made(id=table_id, noun=host.noun, host=host, column=field, kind=kind, counter=counter)


EVENT_TEXTS: Final = _column(_EventColumn, EVENTS, TEXT.id, "event", "event")
PET_TEXTS: Final = _column(_PetColumn, MONSTERS, "pet_skill", "skill", "skill")
MONSTER_COLUMNS: Final = tuple(
    _column(Column, MONSTERS, column, kind, "monster") for column, kind in MONSTER_TEXTS.items()
)


def skill_trees(scenario: Scenario) -> dict[str, Tree]:
    built_in = SKILLS.built_in_readings(scenario.rules)
    return {key: each.tree for key, each in built_in.items()} | SKILLS.trees(scenario)


def typed_words(scenario: Scenario) -> set[str]:
    """The kinds of node in the typed texts, and their words."""
    trees = [each.tree for table in scenario.texts.values() for each in table.values()]
    return {each[key] for each in nodes(trees) for key in ("op", "word") if key in each}


def labels(scenario: Scenario) -> dict[str, Text]:
    """Of the skills and rules that can fire, and the typed cells, by the engine's ids for them."""
    found = {key: each.label for key, each in words.all_skills().items.items()}
    found |= {str(row["id"]): row_name(row).label for row in scenario.content.get(SKILLS.id, [])}
    found |= {each.id: each.label for each in HOUSE_RULES.counted(scenario)}
    for column in (*MONSTER_COLUMNS, PET_TEXTS):
        for row in column.typed_in(scenario.content):
            found[engine_id(column, row)] = column.label(row)
    return found


def engine_id(column: Column, row: Row) -> str:
    return column.counter_of(str(row["id"])).partition(".")[2]
