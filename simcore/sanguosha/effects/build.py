"""From an effect tree, which is plain data, to the abilities that run it."""

from __future__ import annotations

from typing import Any, Final, TypeVar, final

from mypy_extensions import i64

from simcore.errors import UnplayableError
from simcore.sanguosha.ability import Ability, Skill
from simcore.sanguosha.cards import ELEMENT_IDS, NO_CARDS, Play
from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.effects.amounts import AMOUNTS
from simcore.sanguosha.effects.card_sets import CARD_SETS
from simcore.sanguosha.effects.card_tests import CARD_TESTS
from simcore.sanguosha.effects.characters import QUALITIES, WHO
from simcore.sanguosha.effects.conditions import TESTS
from simcore.sanguosha.effects.costs import takes_in
from simcore.sanguosha.effects.frame import MAX_CHOICES, MAX_LETTERS
from simcore.sanguosha.effects.lending import as_ones_own
from simcore.sanguosha.effects.linking import link, settle
from simcore.sanguosha.effects.node import (
    ON_DEEDS,
    Amount,
    Cards,
    CardTest,
    Node,
    Quality,
    Step,
    Test,
    Who,
)
from simcore.sanguosha.effects.picking import Pick
from simcore.sanguosha.effects.standing import Conversion, Rule
from simcore.sanguosha.effects.steps.choosing import Choose
from simcore.sanguosha.effects.steps.verbs import STEPS
from simcore.sanguosha.effects.triggers import Trigger
from simcore.sanguosha.effects.written import Active, Plan, Usage, When, Written
from simcore.sanguosha.kinds import ARMOUR, Kind
from simcore.sanguosha.moments import SPAN_IDS

Data = dict[str, Any]
N = TypeVar("N", bound=Node)

_ONE: Final[Data] = {"op": "number", "value": 1}
_YOU: Final[Data] = {"op": "you"}
_ACTOR: Final[Data] = {"op": "actor"}
_FOR_EVERYONE: Final = ["active", "convert", "recastable", "has_skill", "suit_as"]
_OF_HEALTH: Final = [
    "recover",
    "recover_to",
    "lose_hp",
    "raise_max_hp",
    "lower_max_hp",
    "die",
    "each",
]


def _blank(node: N) -> N:
    """With every operand left out."""
    node.who = node.whom = _NOBODY
    node.amount = node.most = _ZERO
    node.cards = _NO_CARDS
    node.kind = _ANY_CARD
    node.test = _ALWAYS
    node.quality = _ANYONE
    return node


_NOBODY: Final = Who()
_ZERO: Final = Amount()
_NO_CARDS: Final = Cards()
_ANY_CARD: Final = CardTest()
_ALWAYS: Final = Test()
_ANYONE: Final = Quality()
_blank(_NO_CARDS)
_blank(_ZERO)
_blank(_NOBODY)


@final
class Builder:
    """Builds one skill. `trees` has every skill's, for texts that lend another's abilities."""

    def __init__(self, catalogue: Catalogue, trees: dict[str, list[Data]], skill: Skill) -> None:
        self.catalogue = catalogue
        self.trees = trees
        self.skill = skill
        self.lenders = [skill.id]
        self.choices: i64 = 0  # those that a step at this place can refer to
        self.choices_made: list[Step] = []  # within the step being built
        self.answers_demand = False
        self.letters: list[Data] = []  # what X, Y and Z stand for in the ability being built

    # Operands.

    def _fill(self, node: N, data: Data) -> N:
        _blank(node)
        node.op = data["op"]
        node.given = list(data)
        node.has_test = "test" in data
        node.word = data.get("word", "")
        node.name = data.get("name", "")
        node.span = data.get("span", "")
        node.zones = data.get("zones", [])
        node.number = min(data.get("value", node.number), 1 << 40)
        if not isinstance(node, Who) or "who" in data:
            node.who = self._who(data.get("who", _ACTOR if node.op == "zone" else _YOU))
        if "whom" in data:
            node.whom = self._who(data["whom"])
        if "cards" in data:
            node.cards = self._cards(data["cards"])
        if "amount" in data:
            node.amount = self._amount(data["amount"])
        if "most" in data:
            node.most = self._amount(data["most"])
        if "kind" in data:
            node.kind = self._card_test(data["kind"])
        if "test" in data:
            node.test = self._test(data["test"])
        if "quality" in data:
            node.quality = self._quality(data["quality"])
        if "card" in data:
            node.made = self._made(data["card"])
        node.parts = [self._part(node, part) for part in data.get("parts", [])]
        operands: list[Node] = [node.who, node.whom, node.cards, node.amount, node.most]
        operands.extend([node.kind, node.test, node.quality])
        for child in operands + node.parts:
            if child.op:
                _adopt(node, child)
        return node

    def _node(self, node: N, data: Data) -> N:
        self._fill(node, data).prepare(self.catalogue)
        return node

    def _part(self, whole: Node, data: Data) -> Node:
        if isinstance(whole, Who):
            return self._who(data)
        if isinstance(whole, Amount):
            return self._amount(data)
        if isinstance(whole, CardTest):
            return self._card_test(data)
        return self._quality(data) if isinstance(whole, Quality) else self._test(data)

    def _who(self, data: Data) -> Who:
        if data["op"] == "choose":
            self.choices_made.append(self._choice(data))
            data = {"op": "chosen"}
        who = WHO[data["op"]]()
        who.number = max(self.choices - (2 if data["op"] == "earlier" else 1), 0)
        if data["op"] == "picked":
            who.number = self.choices
        return self._node(who, data)

    def _choice(self, data: Data) -> Choose:
        choice = self._node(Choose(), data)
        if self.choices >= MAX_CHOICES:
            raise UnplayableError("a text can keep {} choices of characters in mind", MAX_CHOICES)
        choice.number = self.choices
        self.choices += 1
        return choice

    def _amount(self, data: Data) -> Amount:
        amount = self._node(AMOUNTS[data["op"]](), data)
        if amount.op == "x":
            if data not in self.letters:
                self.letters.append(data)
            amount.number = self.letters.index(data) % MAX_LETTERS
        return amount

    def _cards(self, data: Data) -> Cards:
        return self._node(Pick() if data["op"] == "pick" else CARD_SETS[data["op"]](), data)

    def _card_test(self, data: Data) -> CardTest:
        return self._node(CARD_TESTS[data["op"]](), data)

    def _test(self, data: Data) -> Test:
        return self._node(TESTS[data["op"]](), data)

    def _quality(self, data: Data) -> Quality:
        return self._node(QUALITIES[data["op"]](), data)

    def _made(self, data: Data) -> Play:
        play = Play(self.catalogue.printings[data["word"]].row, NO_CARDS, 0)
        play.element = ELEMENT_IDS.index(data.get("name", "plain"))
        return play

    # Steps.

    def _with_target(self, data: Data) -> Data:
        """A card that a text has someone use needs a target, whether or not the text names one."""
        whom = data.get("whom")
        if whom is not None:
            return data | {"in_range": True} if whom["op"] == "choose" else data
        is_aimed = data["op"] == "use_own" or self._made(data["card"]).row.is_aimed
        if not is_aimed or (self.answers_demand and data["op"] == "use"):
            return data
        who = data.get("who", _YOU)
        chooser = {"op": "chosen"} if who["op"] == "choose" else who
        return data | {"whom": {"op": "choose", "amount": _ONE, "who": chooser}, "in_range": True}

    def _steps_of(self, data: Data) -> list[Step]:
        """The step, after the choices that are made in it."""
        known = self.choices
        is_unnamed = False
        if data["op"] == "use" or data["op"] == "use_own":
            is_unnamed = "whom" not in data
            data = self._with_target(data)
            is_unnamed = is_unnamed and "whom" in data
        elif data["op"] == "gain_skill":
            data = data | {"name": self._skill_to_give(data)}
        self.choices_made = []
        step = self._fill(STEPS[data["op"]](), data)
        steps = self.choices_made
        for choice in steps:
            assert isinstance(choice, Choose)
            choice.served = step
        if is_unnamed:
            self.choices = max(self.choices - 1, known)  # no pronoun can mean that target
        step.body = self._block(step, data.get("cost", []), data.get("body", []))
        step.otherwise = self._block(step, [], data.get("otherwise", []))
        for way in data.get("ways", []):
            first = self._block(step, way[:1], way[1:])
            if first is not None:
                step.ways.append(first)
        if step.op == "lasting":
            step.abilities = self.abilities(data["abilities"], True)
            for ability in step.abilities:
                _adopt(step, ability.plan)
        step.prepare(self.catalogue)
        return [*steps, step]

    def _block(self, whole: Node, cost: list[Data], body: list[Data]) -> Step | None:
        known = self.choices
        if cost and body and takes_in(cost, body[0]):
            cost, body = cost + body[:1], body[1:]
        costs = [step for data in cost for step in self._steps_of(data)]
        steps: list[Step] = []
        changes_draw = _changes_draw(costs)
        for data in body:
            if changes_draw:
                steps.append(self._node(STEPS["after_drawing"](), {"op": "after_drawing"}))
            made = self._steps_of(data)
            changes_draw = _changes_draw(made)
            steps.extend(made)
        self.choices = known
        for step in costs + steps:
            _adopt(whole, step)
        return link(whole if isinstance(whole, Step) else None, costs, steps)

    def _skill_to_give(self, data: Data) -> str:
        name: str = data["name"]
        if "abilities" in data and self.trees.get(name, data["abilities"]) != data["abilities"]:
            name = f"{name} ({self.skill.id})"  # another text has that name for something else
        if "abilities" in data and name not in self.catalogue.skills:
            self.trees[name] = data["abilities"]
            defined = self.catalogue.new_skill(name)
            defined.is_watched = self.skill.is_watched
            Builder(self.catalogue, self.trees, defined).build()
        if name not in self.skill.grants:
            self.skill.grants.append(name)
        return name

    # Abilities.

    def abilities(self, tree: list[Data], is_lasting: bool) -> list[Written]:
        return [ability for data in tree for ability in self._abilities_of(data, is_lasting)]

    def _abilities_of(self, data: Data, is_lasting: bool) -> list[Written]:
        if data["op"] == "has_skill":
            return self._lent(data, is_lasting)
        if data["op"] == "recastable":
            data = data | {"op": "active", "cost": [{"op": "recast", "cards": data["cards"]}]}
            del data["cards"]
        elif data["op"] == "usage" and data["whom"]["op"] == "choose":
            data = data | {"cost": [{"op": "select", "whom": data["whom"]}]}
            del data["whom"]
        if not is_lasting and len(self.lenders) == 1:
            self.letters = []
        plan = self._fill(Plan(), data)
        plan.is_lasting = is_lasting
        plan.lender = self.lenders[-1]
        plan.is_armour = "armour" in data
        plan.limit = _ZERO
        if "limit" in data:
            plan.limit = self._amount(data["limit"]["amount"])
            plan.limit_span = SPAN_IDS.index(data["limit"]["span"])
            _adopt(plan, plan.limit)
        plan.triggers = [self._node(Trigger(), trigger) for trigger in data.get("triggers", [])]
        for trigger in plan.triggers:
            _adopt(plan, trigger)
        outer = self.answers_demand
        self.answers_demand = any(trigger.op == "needs" for trigger in plan.triggers)
        plan.body = self._block(plan, data.get("cost", []), data.get("body", []))
        self.answers_demand = outer
        settle(plan.body, 0)
        plan.prepare(self.catalogue)
        _open_to_objectives(plan)
        self.skill.counts_deeds = self.skill.counts_deeds or plan.depends & ON_DEEDS != 0
        return [_ability(self.skill, self.catalogue.new_key(), plan)]

    def _lent(self, data: Data, is_lasting: bool) -> list[Written]:
        """Another skill's abilities, under this one's condition."""
        name: str = data["name"]
        if name in self.lenders or name not in self.trees:
            raise UnplayableError(
                "it cannot lend {}, which lends itself or is not written as text", name
            )
        if "test" in data and any(lent["op"] == "suit_as" for lent in self.trees[name]):
            raise UnplayableError("{} changes suits, which cannot hold under a condition", name)
        printing = self.catalogue.printings.get(name)
        tree: list[Data] = []
        for lent in self.trees[name]:
            if printing is not None and printing.row.number == ARMOUR:
                lent = lent | {"armour": True}
            if "test" in data:
                tests = [data["test"], lent["test"]] if "test" in lent else [data["test"]]
                lent = lent | {"test": {"op": "and", "parts": tests}}
            tree.append(lent)
        known = self.choices
        self.choices = 0
        self.lenders.append(name)
        abilities = self.abilities(tree, False)
        self.lenders.pop()
        self.choices = known
        if is_lasting:
            for ability in abilities:
                ability.plan.name = name
                ability.plan.borrower = self._who(data.get("who", _YOU))
        return abilities

    def build(self) -> None:
        tree = self.trees[self.skill.id]
        if self.skill.is_house_rule:
            lent = [as_ones_own(data) for data in tree if data["op"] in _FOR_EVERYONE]
            self.skill.for_everyone.extend(self.abilities(lent, False))
            tree = [data for data in tree if data["op"] not in _FOR_EVERYONE]
        built: list[Ability] = [*self.abilities(tree, False)]
        self.skill.abilities = built

    def build_card(self, row: Kind) -> None:
        own = {"op": "zone", "zones": ["hand"], "kind": {"op": "card", "word": row.id}}
        copy = {"op": "pick", "cards": own, "amount": _ONE}
        for data in self.trees[row.id]:
            if data["op"] == "recastable":
                row.recast = self._abilities_of(data | {"cards": copy}, False)[0]
            elif data["op"] == "usage":
                usage = self._abilities_of(data, False)[0]
                row.usage = usage
                row.is_aimed = usage.needs_target
                row.passes_on = any(node.op == "pass_on" for node in usage.plan.descendants())
            elif data["op"] == "rescue_usage":
                row.rescue = self._abilities_of(data | {"op": "usage", "whom": _YOU}, False)[0]
                self.catalogue.rescuing_kinds.append(row)
            elif data["op"] == "answer":
                row.in_hand.extend(self._abilities_of(_as_triggered(data, row.id), False))
            else:
                row.in_hand.append(self._as_another(data | {"op": "convert", "cards": copy}))
        self.catalogue.in_any_hand.extend(row.in_hand)

    def _as_another(self, data: Data) -> Written:
        """A card that is used as another counts as used."""
        conversion = self._abilities_of(data, False)[0]
        conversion.skill = Skill(self.skill.id)
        conversion.skill.tally = self.catalogue.printings[self.skill.id].tally
        conversion.skill.loops_tally = self.skill.loops_tally
        return conversion


def _as_triggered(answer: Data, card_id: str) -> Data:
    step = {"op": "use_this", "name": card_id, "whom": answer["whom"], "body": answer["body"]}
    kept = {key: value for key, value in answer.items() if key != "whom"}
    return kept | {"op": "when", "body": [step]}


def _ability(skill: Skill, key: i64, plan: Plan) -> Written:
    if plan.op == "when":
        return When(skill, key, plan, None)
    if plan.op == "active":
        return Active(skill, key, plan, None)
    if plan.op == "usage":
        return Usage(skill, key, plan, None)
    if plan.op == "convert":
        return Conversion(skill, key, plan, None)
    return Rule(skill, key, plan, None)


def _open_to_objectives(plan: Plan) -> None:
    """An objective's HP is changed only by a text that names objectives."""
    nodes = plan.descendants()
    if any(node.op == "objective" for node in nodes):
        for node in nodes:
            if isinstance(node, Step) and node.op in _OF_HEALTH:
                node.suits_objectives = True


def _adopt(whole: Node, part: Node) -> None:
    whole.children.append(part)
    whole.depends |= part.depends


def _changes_draw(steps: list[Step]) -> bool:
    return any(step.op == "draw_more" or step.op == "draw_fewer" for step in steps)


def add_texts(catalogue: Catalogue, trees: dict[str, list[Data]], watched: list[str]) -> None:
    """Build skills, the effects of equipment, and the cards of `Catalogue.add_kind`, by id."""
    trees = trees.copy()
    builders: list[Builder] = []
    for text_id in trees:
        skill = catalogue.new_skill(text_id)
        printing = catalogue.printings.get(text_id)
        skill.from_equipment = printing is not None and printing.row.is_equipment
        skill.is_armour = printing is not None and printing.row.number == ARMOUR
        skill.is_watched = text_id in watched
        builders.append(Builder(catalogue, trees, skill))
    # Cards first: a skill that has one used must know whether it takes a target.
    for builder in builders:
        printing = catalogue.printings.get(builder.skill.id)
        if printing is not None and not printing.row.is_equipment:
            builder.build_card(printing.row)
    for builder in builders:
        skill = builder.skill
        if skill.from_equipment or skill.id not in catalogue.printings:
            builder.build()
        if skill.id in catalogue.printings and skill.counts_deeds:
            catalogue.cards_count_deeds = True
    for skill in catalogue.skills.values():
        for granted in skill.grants:
            skill.counts_deeds = skill.counts_deeds or catalogue.skills[granted].counts_deeds
