"""What a study may add to the end of a mode's row: things dealt by chance, or an audit."""

from typing import Final

from scenarios.contract.mode import Mode
from scenarios.description import AUDIT_COLUMNS, Column, Description, Pile
from scenarios.names import named
from scenarios.scenario import Scenario

_LABELS: Final = (
    (
        "Hundredths of decisions that the judged one stands for",
        "所评判的决策代表的决策数（百分之一）",
    ),
    ("Kind of mistake, or -1", "失误的类别，无则为 -1"),
    ("Its skill, or -1", "失误涉及的技能，无则为 -1"),
    ("Its round", "所在轮次"),
    ("Chance of winning lost, in millionths", "损失的胜率（百万分之一）"),
    ("Its standard error", "其标准误"),
)


def pile_of(mode: Mode, scenario: Scenario) -> Pile | None:
    piles = mode.piles(scenario) if scenario.pile else []
    return next((pile for pile in piles if pile.id == scenario.pile), None)


def description_of(mode: Mode, scenario: Scenario) -> Description:
    description, pile = mode.describe(scenario), pile_of(mode, scenario)
    added = [named(each, each, each) for each in pile.columns] if pile else []
    if scenario.audit:
        added += [named(each, *label) for each, label in zip(AUDIT_COLUMNS, _LABELS, strict=True)]
    columns = [Column(id=each.id, label=each.label, kind="count", reported=False) for each in added]
    return description.model_copy(
        update={
            "columns": description.columns + columns,
            "decisions": list(mode.decisions) if scenario.audit else [],
            "pile": pile,
            "focus": scenario.focus,
        }
    )


def positions_in(pile: Pile) -> dict[str, int]:
    return {item.id: place for place, item in enumerate(pile.items)}
