"""What an audited game adds to its row."""

from typing import Final

from scenarios.contract.mode import Mode
from scenarios.description import AUDIT_COLUMNS, Column, Description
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


def description_of(mode: Mode, scenario: Scenario) -> Description:
    description = mode.describe(scenario)
    if scenario.audit is None:
        return description
    columns = [
        Column(id=column, label=named(column, *label).label, kind="count", reported=False)
        for column, label in zip(AUDIT_COLUMNS, _LABELS, strict=True)
    ]
    update = {"columns": description.columns + columns, "decisions": list(mode.decisions)}
    return description.model_copy(update=update)
