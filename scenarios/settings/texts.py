"""Reading a scenario's typed texts, once, and what is doubtful in them."""

from collections.abc import Iterator, Mapping
from typing import Final

from scenarios.content.texts import Texts, TextTable
from scenarios.errors import Problem, collecting
from scenarios.language import later, tr
from scenarios.scenario import ReadText, Scenario
from scenarios.wording.tree import Tree, nodes

_FILLS: Final = {"stack": later("pile"), "mark": later("mark")}
_READS: Final = {"zone": later("pile"), "marks": later("mark"), "unmark": later("mark")}


def read_typed(texts: Texts, problems: list[Problem]) -> dict[str, ReadText]:
    """By id. Each text that cannot be read, or played, adds one problem."""
    trees: dict[str, Tree] = {}
    for row_id in texts.typed_rows:
        with collecting(problems, texts.key(row_id)):
            trees[row_id] = texts.reading(row_id).tree
    every = {row_id: trees.get(row_id, []) for row_id in texts.typed_rows}
    faults = texts.table.unplayable(texts, every)
    problems += [Problem(why, texts.key(row_id)) for row_id, why in faults.items()]
    return {row_id: ReadText(tree=tree, said=texts.said(tree)) for row_id, tree in trees.items()}


def doubts(table: TextTable, scenario: Scenario) -> Iterator[Problem]:
    """Of texts that are read, but will not do what their writer expects."""
    texts, typed = table.of(scenario), table.trees(scenario)
    if not typed:
        return
    yield from table.doubts(scenario)
    built_in = table.built_in_readings(texts.rules)
    playing = [built_in[each].tree for each in table.in_play(scenario) & set(built_in) - set(typed)]
    playing += [each.tree for found in scenario.texts.values() for each in found.values()]
    filled = set(_stores(playing, _FILLS))
    for row_id, tree in typed.items():
        for kind, name in dict.fromkeys(_stores(tree, _READS)):
            if (kind, name) not in filled:
                message = tr(
                    "no text in this scenario fills the {} “{}”, so it stays empty.", kind, name
                )
                yield Problem(message, texts.key(row_id))


def _stores(trees: object, kinds: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    for node in nodes(trees):
        if node["op"] in kinds and "name" in node:
            yield kinds[node["op"]], node["name"]
