"""The cards of the generals whom a report shows in full."""

from scenarios.content.packs import printed_rows
from scenarios.content.tables import NAME_FIELDS, Table
from scenarios.content.texts import Texts
from scenarios.contract.registry import get_mode
from scenarios.description import Member, PrintedCard, Text
from scenarios.language import Lang
from scenarios.scenario import Row, Scenario

_MOST_CARDS = 100


def _facts(table: Table, row: Row, lang: Lang) -> str:
    facts = []
    for field in table.fields[len(NAME_FIELDS) :]:
        if field.kind == "word" and field.vocabulary:
            facts.append(field.vocabulary().label(str(row[field.id]))(lang))
        elif field.kind == "int":
            facts.append(f"{field.label(lang)} {row[field.id]}")
    return " · ".join(facts)


def _text(texts: Texts, skill: str) -> Text:
    """A typed one stays as it was typed. One that is written in Python has none."""
    written = texts.text(skill) if texts.row(skill) else ""
    if not written or skill in texts.typed_rows:
        return Text(en=written, zh=written)
    return Text(en=texts.in_english(skill), zh=written)


def with_cards(roster: list[Member], scenario: Scenario) -> list[Member]:
    """Only studies that deal the roster by chance rate it."""
    mode = get_mode(scenario.mode)
    skills = next((table for table in mode.text_tables if table.id == "skills"), None)
    if not (scenario.random_lineups and skills and roster):
        return roster
    table = next(each for each in mode.tables if roster[0].key.startswith(f"{each.id}."))
    texts, rows = skills.of(scenario), {row["id"]: row for row in scenario.content[table.id]}
    shipped = {row["id"] for row in printed_rows(table, scenario.rules)}
    typed = [
        member.id
        for member in roster
        if member.id not in shipped or any(each.id in texts.typed_rows for each in member.skills)
    ]

    def with_card(member: Member) -> Member:
        row = rows[member.id]
        card = PrintedCard(
            facts=Text(en=_facts(table, row, "en"), zh=_facts(table, row, "zh")),
            texts=[_text(texts, skill.id) for skill in member.skills],
            is_typed=member.id in typed,
        )
        return member.model_copy(update={"card": card})

    shown = {*scenario.focus, *typed[:_MOST_CARDS]}
    return [with_card(member) if member.id in shown else member for member in roster]
