"""Which rows a scenario puts in play, and the catalogue that they make."""

from scenarios.content.rows import shipped_rows
from scenarios.content.tables import words_in
from scenarios.contract.registry import ADDITIONS, Addition
from scenarios.files.values import as_int
from scenarios.modes.xiaoyaoyou import words
from scenarios.modes.xiaoyaoyou.tables import CARDS, CHARACTERS, EVENTS, MONSTERS, admirers, in_play
from scenarios.modes.xiaoyaoyou.texts import (
    EVENT_TEXTS,
    HOUSE_RULES,
    MONSTER_COLUMNS,
    PET_TEXTS,
    SKILLS,
    engine_id,
    pet_skill_named,
    skill_trees,
)
from scenarios.names import Vocabulary
from scenarios.scenario import Row, Scenario
from simcore.xiaoyaoyou.action import Action
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.effects.registry import new_catalogue
from simcore.xiaoyaoyou.texts.build import build_effect, build_skill


def dealable(scenario: Scenario) -> list[Row]:
    return [row for row in in_play(scenario, CHARACTERS) if not row["form_of"]]


def npc_rows(scenario: Scenario) -> list[Row]:
    return [row for row in scenario.content[CHARACTERS.id] if row["npc_actions"]]


def people(scenario: Scenario) -> Vocabulary:
    """All who can be named as an admirer. One who was left out of a table is just absent."""
    tables = (CHARACTERS, MONSTERS)
    rows = [row for table in tables for row in (*shipped_rows(table), *scenario.content[table.id])]
    return admirers(rows)


class _PluginSkill:
    def __init__(self, addition: Addition) -> None:
        self.addition = addition

    def __call__(self, skill_id: str) -> Action:
        skill: Action = self.addition.make()
        return skill


def catalogue_for(scenario: Scenario) -> Catalogue:
    added = ADDITIONS[words.GAME].skills
    catalogue = new_catalogue({key: _PluginSkill(each) for key, each in added.items()})
    typed = SKILLS.trees(scenario)
    for skill_id, tree in skill_trees(scenario).items():
        skill = build_skill(catalogue, skill_id, tree, False)
        catalogue.add_text(skill, f"skill.{skill_id}", skill_id in typed)
    for counter, tree in HOUSE_RULES.trees_in_force(scenario).items():
        rule = build_skill(catalogue, counter, tree, True)
        catalogue.add_text(rule, counter, False)
        catalogue.house_rules += rule.parts
    if scenario.lent_skill:
        catalogue.lent = catalogue.skill(scenario.lent_skill)
    for row in in_play(scenario, CARDS):
        count, power, hit, pawn = (as_int(row[key]) for key in ("count", "power", "hit", "pawn"))
        effect = str(row["effect"] or "")
        catalogue.add_card(str(row["id"]), str(row["type"]), count, effect, power, hit, pawn)
    _add_events(catalogue, scenario)
    _add_monsters(catalogue, scenario)
    _add_heroes(catalogue, scenario)
    return catalogue


def _add_events(catalogue: Catalogue, scenario: Scenario) -> None:
    trees, typed = EVENT_TEXTS.all_trees(scenario), EVENT_TEXTS.trees(scenario)
    for row in in_play(scenario, EVENTS):
        if (key := str(row["id"])) in trees:
            event: Action = build_effect(catalogue, key, trees[key], None)
            catalogue.enrol(event, EVENT_TEXTS.counter_of(key), key in typed)
        else:
            event = catalogue.action(key, "event")
        catalogue.add_event(event, as_int(row["count"]))


def _add_monsters(catalogue: Catalogue, scenario: Scenario) -> None:
    trees = {column: column.all_trees(scenario) for column in (*MONSTER_COLUMNS, PET_TEXTS)}
    for row in in_play(scenario, MONSTERS):
        key = str(row["id"])
        count, power, dodge = (as_int(row[field]) for field in ("count", "power", "dodge"))
        score = power if row["score"] is None else as_int(row["score"])
        monster = catalogue.add_monster(key, count, str(row["element"]), power, dodge, score)
        for column in (each for each in MONSTER_COLUMNS if key in trees[each]):
            effect = build_effect(catalogue, engine_id(column, row), trees[column][key], monster)
            setattr(monster, column.column.id, effect)
            if key in scenario.texts.get(column.id, {}):
                catalogue.enrol(effect, column.counter_of(key), True)
        skill = pet_skill_named(scenario.content, row)
        if key in trees[PET_TEXTS]:
            skill = engine_id(PET_TEXTS, row)
            text = build_skill(catalogue, skill, trees[PET_TEXTS][key], False)
            catalogue.add_text(text, PET_TEXTS.counter_of(key), True)
        catalogue.tame(monster, as_int(row["pet_power"]), as_int(row["pet_hit"]), skill)


def _add_heroes(catalogue: Catalogue, scenario: Scenario) -> None:
    """Those who can be dealt come first, so that a hero's number is its place in the roster."""
    roster = dealable(scenario)
    dealt = {row["id"] for row in roster}
    rows = roster + [row for row in scenario.content[CHARACTERS.id] if row["id"] not in dealt]
    for row in rows:
        hp, power, hit = (as_int(row[key]) for key in ("hp", "power", "hit"))
        female = row["sex"] == "female"
        catalogue.add_hero(str(row["id"]), female, hp, power, hit, words_in(row, "skills"))
    catalogue.dealable = catalogue.heroes[: len(roster)]
    names = people(scenario)
    for hero, row in zip(catalogue.heroes, rows, strict=True):
        origin = names.resolve(str(row["form_of"])) if row["form_of"] else ""
        catalogue.relate(hero, [names.resolve(name) for name in words_in(row, "admirers")], origin)
        if row["npc_actions"]:
            catalogue.add_npc(hero, words_in(row, "npc_actions"))
