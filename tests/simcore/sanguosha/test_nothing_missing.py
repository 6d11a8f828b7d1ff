"""Whatever is added to one layer of the engine is added to the others. These read the source."""

import ast
import random
from functools import cache
from pathlib import Path

import pytest

from random_trees import random_tree
from scenarios.wording.phrases import TABLE
from scenarios.wording.tree import nodes
from simcore.sanguosha.effects.amounts import AMOUNTS
from simcore.sanguosha.effects.card_sets import CARD_SETS
from simcore.sanguosha.effects.card_tests import CARD_TESTS
from simcore.sanguosha.effects.characters import QUALITIES, WHO
from simcore.sanguosha.effects.conditions import TESTS
from simcore.sanguosha.effects.picking import Pick
from simcore.sanguosha.effects.standing import RULE_OPS
from simcore.sanguosha.effects.steps.verbs import STEPS
from simcore.sanguosha.effects.triggers import MOMENTS
from strategies.sanguosha.estimates.index import list_estimates
from strategies.sanguosha.estimates.walk import ESTIMATES

ROOT = Path(__file__).parents[3]


@cache
def _classes(module):
    source = (ROOT / f"{module.replace('.', '/')}.py").read_text(encoding="utf-8")
    return {each.name: each for each in ast.parse(source).body if isinstance(each, ast.ClassDef)}


def methods_of(kind, *bases_left_out):
    """Its own and those that it inherits, as (name, definition)."""
    return [
        (each.name, each)
        for base in kind.__mro__[:-1]
        if base.__name__ not in bases_left_out
        for each in _classes(base.__module__)[base.__name__].body
        if isinstance(each, ast.FunctionDef)
    ]


def attributes(code, of, context):
    return {
        each.attr
        for each in ast.walk(code)
        if isinstance(each, ast.Attribute) and isinstance(each.ctx, context)
        if of is None or getattr(each.value, "id", None) == of
    }


# Verbs.

MADE_OF_CLAUSES = {"may", "lasting", "after_drawing", "use_this"}  # by the binder or the builder


@pytest.mark.parametrize("verb", STEPS)
def test_a_verb_has_its_phrase_its_apply_and_its_estimate(verb):
    phrased = {
        each["op"] for rows in TABLE.values() for row in rows for each in nodes(row.template)
    }
    assert verb in phrased | MADE_OF_CLAUSES
    assert {"apply", "run"} & dict(methods_of(STEPS[verb], "Step")).keys()
    list_estimates()
    priced_by = dict(methods_of(type(ESTIMATES[verb]), "Estimate"))
    assert {"worth", "alone", "onward"} & priced_by.keys()


def test_no_estimate_is_without_its_verb():
    list_estimates()
    assert set(ESTIMATES) <= set(STEPS)


# Operands.

NODES = [STEPS, AMOUNTS, CARD_SETS, CARD_TESTS, QUALITIES, WHO, TESTS, {"pick": Pick}]
OTHER_OPS = {*MOMENTS, *RULE_OPS, "when", "active", "convert", "has_skill", "recastable"}
FIELDS = {"value": "number", "card": "made", "cost": "body"}


def operands_read(kind):
    """A field that is read, or a flag that is looked for."""
    read = {"who"} if kind in STEPS.values() else set()
    for _, method in methods_of(kind, "Step"):
        read |= attributes(method, "self", ast.Load)
        read |= {each.value for each in ast.walk(method) if isinstance(each, ast.Constant)}
    return read


def ignored_operands(node):
    kinds = [table[node["op"]] for table in NODES if node["op"] in table]
    read = {operand for kind in kinds for operand in operands_read(kind)}
    return {key for key in node.keys() - {"op"} if FIELDS.get(key, key) not in read}


def test_the_engine_reads_every_operand_that_the_parser_writes():
    rng = random.Random(0)
    written = [node for _ in range(300) for node in nodes(random_tree(rng))]
    shapes = {(node["op"], *node): node for node in written}.values()
    ignored = {
        (node["op"], key)
        for node in shapes
        if node["op"] not in {*OTHER_OPS, "limit", "made"}
        for key in ignored_operands(node)
    }
    assert ignored == set()


def test_an_operand_that_is_not_read_is_noticed():
    assert ignored_operands({"op": "lose_hp", "who": {}, "amount": {}, "most": {}}) == {"most"}


# Clones.

NEVER_CHANGED = {"bit", "generals", "chooses_direction"}  # after the constructor
CLONED = {
    ("simcore.sanguosha.game", "Game"): {
        *("usage", "logging", "events", "watcher"),  # a clone is not counted, logged or watched
        *("table", "use", "aiming", "damage", "judgement", "after_drawing"),  # empty between steps
        *("depth", "deaths_under_way", "house_is_acting", "foreseeing"),  # 0 between steps
        *("measuring", "frame", "reckoning", "offered"),  # of one step or question
    },
    ("simcore.sanguosha.character", "Character"): {"ring_place", "cover"},  # set by `reseat`
    ("simcore.sanguosha.modes.dota", "Dota"): set(),
    ("simcore.sanguosha.modes.three", "Three"): set(),
    ("simcore.sanguosha.modes.kingdom_war", "Bench"): set(),
    ("simcore.outcome", "Outcome"): {"halfway_leader", "lead_changes"},  # set once it is over
}


def fields_left_behind(definition):
    """Those that `clone` does not set: itself, by the constructor, or by a method that it calls."""
    methods = {each.name: each for each in definition.body if isinstance(each, ast.FunctionDef)}
    start, clone = methods["__init__"], methods["clone"]
    given = {each.arg for each in start.args.args} - {"self"}
    kept = attributes(clone, "twin", ast.Store)
    for statement in start.body:
        if given & {each.id for each in ast.walk(statement) if isinstance(each, ast.Name)}:
            kept |= attributes(statement, "self", ast.Store) & given
    called = list(attributes(clone, "twin", ast.Load) & methods.keys())
    for name in called:
        kept |= attributes(methods[name], "self", ast.Store)
        called += (attributes(methods[name], "self", ast.Load) & methods.keys()) - set(called)
    return attributes(start, "self", ast.Store) - kept


@pytest.mark.parametrize(("module", "name"), CLONED)
def test_no_field_is_missing_from_a_clone(module, name):
    assert fields_left_behind(_classes(module)[name]) - NEVER_CHANGED == CLONED[module, name]
