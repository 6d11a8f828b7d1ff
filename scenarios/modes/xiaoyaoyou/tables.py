"""The four tables of content."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Final, Literal

from scenarios.content.rows import shipped_rows
from scenarios.content.tables import NAME_FIELDS, Deck, Table, count_field, row_name, words_in
from scenarios.content.texts import TEXT
from scenarios.description import Text, Value
from scenarios.files.fields import Field
from scenarios.files.values import is_nothing
from scenarios.limits import MAX_CARDS, MAX_HP
from scenarios.modes.xiaoyaoyou import words
from scenarios.modes.xiaoyaoyou.readings import MONSTER_TEXTS, reading
from scenarios.names import Vocabulary
from scenarios.scenario import Row, Scenario

MAX_FIGURE: Final = 99


def _figure(key: str, en: str, zh: str, default: int | None = None) -> Field:
    optional = default is not None
    return Field(key, Text(en=en, zh=zh), "int", 0, MAX_FIGURE, optional=optional, default=default)


def _word(
    key: str,
    en: str,
    zh: str,
    vocabulary: Callable[[], Vocabulary] | None,
    kind: Literal["word", "words"] = "word",
    optional: bool = True,
) -> Field:
    return Field(key, Text(en=en, zh=zh), kind, vocabulary=vocabulary, optional=optional)


class _TextField(Field):
    def read(self, raw: object) -> Value:
        """People write 无 or a dash for no effect."""
        is_blank = is_nothing(raw) or not any(map(str.isalnum, str(raw)))
        return self.blank() if is_blank else super().read(raw)


class _PetSkillField(_TextField):
    def read(self, raw: object) -> Value:
        """A built-in pet skill; or a typed one's name or a text, which `texts` tells apart."""
        cell = _TextField.read(replace(self, vocabulary=None), raw) if raw is not None else None
        return words.pet_skills().find(str(cell)) or cell if cell else None


def _effect(key: str, en: str, zh: str) -> Field:
    check = partial(reading, MONSTER_TEXTS[key])
    return _TextField(key, Text(en=en, zh=zh), "text", optional=True, check=check, joiner="; ")


@dataclass(frozen=True, eq=False)
class _WithTexts(Table):
    def needed_by_new_row(self) -> list[str]:
        return super().needed_by_new_row() or [TEXT.id]

    def tidy(self, rows: list[Row]) -> list[Row]:
        """A text that says what the shipped one does, in whatever words, is no edit."""
        assert self.shipped
        is_events = self.id == "events"
        for column, kind in ({TEXT.id: "event"} if is_events else MONSTER_TEXTS).items():
            shipped = words.shipped_cells(self.shipped.name, column)
            for at, row in enumerate(rows):
                own, usual = str(row[column]), shipped.get(str(row["id"]))
                if usual and (
                    reading(kind, own).tree == reading(kind, usual).tree if own else is_events
                ):
                    rows[at] = row | {column: usual}
        return rows


@dataclass(frozen=True, eq=False)
class _Characters(Table):
    def names_in(self, field: Field, rows: list[Row]) -> Vocabulary | None:
        is_person = field.id in ("admirers", "form_of")
        return _people(rows) if is_person else super().names_in(field, rows)

    def tidy(self, rows: list[Row]) -> list[Row]:
        """One person, by whichever name, is no edit."""
        names = _people(rows)

        def person(name: str) -> str:
            return (names.find(name) or name) if name else ""

        return [
            row
            | {
                "admirers": [*map(person, words_in(row, "admirers"))],
                "form_of": person(str(row["form_of"])),
            }
            for row in rows
        ]


def _people(characters: list[Row]) -> Vocabulary:
    return admirers([*shipped_rows(MONSTERS), *characters])


def admirers(rows: list[Row]) -> Vocabulary:
    names = {row["id"]: row_name(row) for row in rows}
    return Vocabulary("character", [*names.values(), words.ANYONE])


_POWER = _figure("power", "power", "战力")
_BEGINNER = Field(
    "beginner",
    Text(en="beginner mark", zh="初级标记"),
    "bool",
    optional=True,
    default=False,
    headers=("初",),
    loose_headers=("初级", "新手"),
)

CHARACTERS: Final = _Characters(
    "characters",
    Text(en="character", zh="角色"),
    (
        *NAME_FIELDS,
        _word("sex", "sex", "性别", lambda: words.SEXES, optional=False),
        Field("hp", Text(en="HP", zh="体力"), "int", 1, MAX_HP, headers=("血量", "生命")),
        _POWER,
        _figure("hit", "hit", "命中"),
        replace(_word("skills", "skills", "技能", words.skills, "words"), texts="skills"),
        _word("admirers", "admirers", "倾慕者", None, "words"),
        _BEGINNER,
        Field("form_of", Text(en="form of", zh="变身前"), "text", optional=True),
        _word("npc_actions", "NPC actions", "NPC 效果", words.npc_actions, "words"),
    ),
    words.FOLDER / "characters.csv",
)

MONSTERS: Final = _WithTexts(
    "monsters",
    Text(en="monster", zh="怪物"),
    (
        *NAME_FIELDS,
        _word("element", "element", "属性", lambda: words.ELEMENTS, optional=False),
        _POWER,
        _figure("dodge", "dodge", "闪避"),
        count_field(MAX_FIGURE),
        _BEGINNER,
        _effect("entrance", "entrance", "出场效果"),
        _effect("victory", "victory", "胜利效果"),
        _effect("defeat", "defeat", "失败效果"),
        _figure("pet_power", "pet's power bonus", "宠物战力加成", 0),
        _figure("pet_hit", "pet's hit bonus", "宠物命中加成", 0),
        _PetSkillField(
            "pet_skill",
            Text(en="pet skill", zh="宠物效果"),
            "word",
            vocabulary=words.pet_skills,
            optional=True,
        ),
        Field("score", Text(en="score", zh="计分"), "int", 0, MAX_FIGURE, optional=True),
    ),
    words.FOLDER / "monsters.csv",
)


EVENTS: Final = _WithTexts(
    "events",
    Text(en="event", zh="事件"),
    (
        *NAME_FIELDS,
        count_field(MAX_FIGURE),
        replace(
            TEXT,
            optional=True,
            check=partial(reading, "event"),
            headers=("effect", "效果", "事件效果"),
        ),
    ),
    words.FOLDER / "events.csv",
)
CARDS: Final = Deck(
    "cards",
    Text(en="card", zh="手牌"),
    (
        *NAME_FIELDS,
        _word("type", "type", "类别", lambda: words.CARD_TYPES, optional=False),
        count_field(MAX_CARDS),
        _BEGINNER,
        _word("effect", "effect", "效果", words.card_effects),
        _figure("power", "power", "战力", 0),
        _figure("hit", "hit", "命中", 0),
        _figure("pawn", "cards for pawning", "典当补牌数", 0),
    ),
    words.FOLDER / "cards.csv",
)


def in_play(scenario: Scenario, table: Table) -> list[Row]:
    """The rows that have copies and, for beginners, the mark (X11)."""
    advanced = scenario.rules["level"] == "advanced"
    rows = scenario.content[table.id]
    return [row for row in rows if row.get("count", 1) and (advanced or row.get("beginner", True))]
