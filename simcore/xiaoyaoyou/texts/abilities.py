"""What a text can be: an effect, a triggered or activated skill, a conversion, or a modifier."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.errors import UnplayableError
from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou.action import (
    ANY_TIME,
    AT_CHARACTER,
    AT_NOBODY,
    AT_PLAYER,
    CARD_STEP,
    REVIVE,
    SKILL_PHASE,
    Action,
    Move,
)
from simcore.xiaoyaoyou.battle import IN_ANY_ROLE, LOST, WON, Battle
from simcore.xiaoyaoyou.content import ARMOUR, TYPE_IDS, WEAPON, Card, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.asking import confirms
from simcore.xiaoyaoyou.rules.moves import can_aim, resolve_card
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.skill import CONVERTS, SUPPLY_PILL, Skill
from simcore.xiaoyaoyou.strategy import TO_COOK
from simcore.xiaoyaoyou.texts import nodes
from simcore.xiaoyaoyou.texts.card_verbs import Discard
from simcore.xiaoyaoyou.texts.frame import Frame
from simcore.xiaoyaoyou.texts.nodes import Query, Selector, Tree, elements_in, ops_in
from simcore.xiaoyaoyou.texts.queries import all_true, amount, includes, one, qualifies
from simcore.xiaoyaoyou.texts.step import If, May, Step, all_possible, run
from simcore.xiaoyaoyou.texts.verbs import SIDES, side_named

WINDOWS: Final[dict[str, int]] = {"skill": SKILL_PHASE, "cards": CARD_STEP, "any": ANY_TIME}
# What a moment must be announced with, where it matters.
_VALUES: Final[dict[str, int]] = {
    "won": 1 << WON,
    "lost": 1 << LOST,
    "gear": 1 << WEAPON | 1 << ARMOUR,
    **{name: 1 << place for place, name in enumerate(TYPE_IDS)},
}
_USE_BITS: Final = 24
# What a limit is for.
_PERIODS: Final = ["", "target", "turn", "round", "battle", "game"]
_UNLIMITED: Final = 0
_BY_TARGET: Final = 1
_BY_ROUND: Final = 3
_BY_BATTLE: Final = 4
_BY_GAME: Final = 5


@final
class Effect(Action):
    """An event, or a monster's entrance, victory or defeat."""

    def __init__(self, action_id: str, steps: list[Step], monster: Monster | None) -> None:
        super().__init__(action_id)
        self.steps = steps
        self.monster = monster

    def use(self, game: Game, move: Move) -> None:
        f = Frame(game, game.battle, move.user)
        monster = f.own = self.monster
        if monster is not None:
            f.element = monster.element
        run(self.steps, f)


class Ability(Skill):
    """Its steps are what is left once the conditions that open it are taken off, as `guards`."""

    def __init__(self, skill_id: str, tree: Tree, steps: list[Step]) -> None:
        super().__init__(skill_id)
        self.ops = ops_in(tree)
        self.span: str = tree.get("span", "")
        self.period: i64 = _PERIODS.index(self.span)
        self.limit: i64 = tree["limit"]["value"] if self.span else 0
        self.guards: list[Query] = []
        self.offer: May | None = None  # if it is all one "may", of one character's
        while len(steps) == 1:
            first = steps[0]
            if not isinstance(first, If) or len(first.otherwise) > 0:
                if isinstance(first, May) and first.who.code <= nodes.IT and not first.otherwise:
                    self.offer = first
                    steps = first.steps
                break
            self.guards += first.test.parts if first.test.code == nodes.ALL_OF else [first.test]
            steps = first.body
        self.steps = steps
        self.roles: i64 = IN_ANY_ROLE  # that the guards allow its owner; it is quick to check
        self.tests: list[Query] = []  # the other guards
        self.sort_guards()

    def sort_guards(self) -> None:
        for guard in self.guards:
            if guard.roles() == 0:
                self.tests.append(guard)
            else:
                self.roles &= guard.roles()

    def can_fire(self, advanced: bool) -> bool:
        return advanced or not self.needs_team()

    def needs_team(self) -> bool:
        for guard in self.guards:
            if guard.code != nodes.NOT and (guard.needs_hit or "supporter" in guard.ops):
                return True
        for step in self.steps:
            who = step.who
            if "hinderer" not in step.ops and not (who.participants and who.side == nodes.ENEMY):
                return False
        return len(self.steps) > 0

    def _stamp(self, game: Game) -> i64:
        if self.period >= _BY_BATTLE:
            return i64(0) if self.period == _BY_GAME else game.battles
        return game.outcome.rounds * 3 + (i64(0) if self.period == _BY_ROUND else game.current.seat)

    def used(self, game: Game, owner: Character) -> i64:
        """Within its limit's span: how often; or, for a limit by target, on whom."""
        note = owner.noted(self)
        return note & ((1 << _USE_BITS) - 1) if note >> _USE_BITS == self._stamp(game) else i64(0)

    def is_spent(self, game: Game, owner: Character) -> bool:
        return self.period > _BY_TARGET and self.used(game, owner) >= self.limit

    def spend(self, game: Game, owner: Character, target: Character) -> None:
        if self.period != _UNLIMITED:
            step: i64 = 1 << target.number if self.period == _BY_TARGET else i64(1)
            owner.note(self, self._stamp(game) << _USE_BITS | (self.used(game, owner) + step))


@final
class Triggered(Ability):
    def __init__(self, skill_id: str, tree: Tree, steps: list[Step]) -> None:
        super().__init__(skill_id, tree, steps)
        self.moment: str = tree["word"]
        self.texts = masks.MOMENTS[self.moment]
        self.who: Selector | None = Selector(tree["who"]) if "who" in tree else None
        self.values: i64 = _VALUES.get(tree.get("kind", ""), 0)
        self.is_own = tree.get("who") == {"op": "you"} and not self.texts & masks.OF_PLAYERS

    def hear(self, game: Game, owner: Character, subject: Character, value: i64) -> None:
        if self.values != 0 and not self.values >> value & 1:
            return
        if not self.roles & game.battle.role_of(owner) or (self.is_own and subject is not owner):
            return
        f = Frame(game, game.battle, subject if owner is game.house else owner)
        f.subject = subject
        f.size = value
        if self.texts == masks.PET_GAINED:
            f.own = game.catalogue.monster_kinds[value]
        if not self.concerns(f) or not all_true(self.tests, f) or self.is_spent(game, owner):
            return
        offer = self.offer
        if offer is None and len(self.steps) == 1 and not self.steps[0].possible(f):
            return
        if (offer is not None and not all_possible(offer.cost, f)) or not game.may_set_off(self):
            return
        game.count_use(self.chances_tally)
        game.descend()
        if offer is None or offer.is_taken(f, one(offer.who, f)):
            self.spend(game, owner, subject)
            game.fire(owner, self)
            run(self.steps, f)
        game.depth -= 1

    def concerns(self, f: Frame) -> bool:
        who = self.who
        if who is None:
            return True
        if self.texts & masks.OF_PLAYERS:
            return includes_player(who, f, f.subject)
        return includes(who, f, f.subject)


def includes_player(who: Selector, f: Frame, character: Character) -> bool:
    for each in character.player.living:
        if includes(who, f, each):
            return True
    return False


@final
class Activated(Ability):
    """A move. If its user's first choice is of one character, that is the move's target."""

    def __init__(self, skill_id: str, tree: Tree, steps: list[Step]) -> None:
        super().__init__(skill_id, tree, steps)
        offer = self.offer
        if offer is not None and offer.who.code != nodes.YOU:
            self.steps = [offer]
            offer = None
        self.timing = WINDOWS[tree["word"]]
        self.is_battle_card: bool = tree.get("as_battle_card", False)
        self.needs = self.steps[:1] if offer is None else offer.cost.copy()
        if len(self.steps) == len(self.needs) + 1 and self.steps[-1].verb == "heal":
            if self.steps[-1].who.code != nodes.THOSE:
                self.needs.append(self.steps[-1])
        self.choice: Selector | None = None
        for step in self.steps:
            choice = step.sole_choice()
            if choice is not None and choice.by is None and not choice.mentions_earlier:
                self.choice = choice
                self.aims = AT_PLAYER if choice.players else AT_CHARACTER
                self.harms = step.harms
            if "choose" in step.ops or isinstance(step, May):
                break
        if self.span == "target" and (self.choice is None or self.limit != 1):
            raise UnplayableError(
                "a limit for each character is once, and needs one chosen character"
            )

    def can_use(self, game: Game, user: Character) -> bool:
        if (self.is_battle_card and user.player.played_battle_card) or self.is_spent(game, user):
            return False
        if not self.roles & game.battle.role_of(user):
            return False
        f = Frame(game, game.battle, user)
        return all_true(self.tests, f) and all_possible(self.needs, f)

    def is_fresh(self, game: Game, user: Character, target: Character) -> bool:
        return self.period != _BY_TARGET or not self.used(game, user) >> target.number & 1

    def _frame(self, game: Game, move: Move) -> Frame:
        f = Frame(game, game.battle, move.user)
        f.aimed = self.choice
        f.aim = move.target
        return f

    def allows(self, game: Game, move: Move) -> bool:
        choice = self.choice
        if choice is None:
            return True
        f = self._frame(game, move)
        is_option = self.is_fresh(game, move.user, move.target) and qualifies(
            choice, f, move.target
        )
        return is_option and all_possible(self.needs, f)

    def use(self, game: Game, move: Move) -> None:
        self.spend(game, move.user, move.target)
        if self.is_battle_card:
            move.user.player.played_battle_card = True
        run(self.steps, self._frame(game, move))


@final
class Conversion(Ability):
    """Cards used as another. With two to choose from, a move's option says which."""

    def __init__(self, skill_id: str, tree: Tree, steps: list[Step], cards: list[Action]) -> None:
        super().__init__(skill_id, tree, steps)
        cost = self.steps[0]
        assert isinstance(cost, Discard)
        cost.is_cost = True
        self.cost = cost
        self.cards = cards
        first = cards[0]
        self.timing = first.timing & WINDOWS.get(tree.get("word", ""), first.timing)
        self.aims = first.aims if len(cards) == 1 else AT_CHARACTER
        self.options = first.options * len(cards)
        self.harms = first.harms
        self.is_battle_card = first.timing == CARD_STEP
        self.demands = i64(0) if "word" in tree else first.answers
        is_one = cost.amount.code == nodes.NUMBER and cost.amount.value == 1
        if self.demands != 0:
            self.hooks = CONVERTS if is_one else SUPPLY_PILL
        if len(cards) > 1 and (first.aims == AT_NOBODY or cards[1].aims == AT_NOBODY):
            raise UnplayableError("give each of these two cards a sentence of its own")
        if self.demands != 0 and (cost.worn != 0 or not (is_one or self.demands == REVIVE)):
            raise UnplayableError("an answer is made of one hand card, or an elixir of several")
        if self.timing == 0 and self.demands == 0:
            raise UnplayableError("that card cannot be used at that time")

    def is_open(self, game: Game, user: Character) -> bool:
        if self.is_spent(game, user):
            return False
        f = Frame(game, game.battle, user)
        return self.cost.suits(f, user) and all_true(self.guards, f)

    def can_use(self, game: Game, user: Character) -> bool:
        if self.is_battle_card and user.player.played_battle_card:
            return False
        return self.cards[0].can_use(game, user) and self.is_open(game, user)

    def as_card(self, move: Move) -> Move:
        if len(self.cards) == 1:
            return Move(self.cards[0], move.user, None, move.target, move.option)
        return Move(self.cards[move.option], move.user, None, move.target, 0)

    def allows(self, game: Game, move: Move) -> bool:
        played = self.as_card(move)
        card = played.action
        if not (card.timing & game.window and card.can_use(game, move.user)):
            return False
        return can_aim(card, move.user, move.target) and card.allows(game, played)

    def _pay(self, game: Game, user: Character) -> None:
        self.spend(game, user, user)
        self.cost.apply(Frame(game, game.battle, user))

    def use(self, game: Game, move: Move) -> None:
        self._pay(game, move.user)
        if self.is_battle_card:
            move.user.player.played_battle_card = True
        resolve_card(game, self.as_card(move))

    def converts(
        self, game: Game, card: Card, demand: i64, about: Character, owner: Character
    ) -> bool:
        fits = demand == self.demands and self.cost.in_hand >> card.type & 1 != 0
        is_free = self.period == _UNLIMITED and len(self.guards) == 0
        return fits and (is_free or self.is_open(game, owner))

    def supply_pill(self, game: Game, owner: Character, dying: Character) -> bool:
        if not self.is_open(game, owner):
            return False
        game.count_use(self.chances_tally)
        price = amount(self.cost.amount, Frame(game, game.battle, owner))
        if not confirms(game, owner.player, TO_COOK, dying, price):
            return False
        game.fire(owner, self)
        self._pay(game, owner)
        return True


_NEUTRAL: Final = frozenset([
    "modify", "you", "number", "letter", "sum", "minus", "times", "half", "compare", "holds",
    "all_of", "any_of", "and", "or", "not",
])  # fmt: skip
# A figure that rests on nothing else is kept with the character, and so counts outside battles.
_STEADY: Final = _NEUTRAL | frozenset([
    "it", "all", "characters", "players", "ally", "pets", "equipment", "wears", "gender", "seat",
    "base_hit", "max_hp",
])  # fmt: skip
_MONSTER: Final = frozenset(["element", "dodge", "monster_power"])
_ROLES: Final = frozenset(["trigger", "supporter", "hinderer"])
_IN_BATTLE: Final = frozenset([
    "kind", "is", "landed", "participant", "attacking", "hit", "all", "participants", "heads",
    "exists", "gender",
])  # fmt: skip
_POSITIONAL: Final = _NEUTRAL | _MONSTER | _ROLES | _IN_BATTLE


@final
class Modifier(Ability):
    """A standing rule: while its guards hold, it changes one figure of those whom it names."""

    def __init__(self, skill_id: str, tree: Tree, guards: list[Tree], is_house: bool) -> None:
        super().__init__(skill_id, tree, [])
        self.guards = [Query(guard) for guard in guards]
        self.sort_guards()
        self.ops |= ops_in(guards)
        self.word: str = tree["word"]
        self.how: str = tree["how"]
        self.who = Selector(tree.get("who", {"op": "you"}))
        self.amount_of = Query(tree.get("amount", {"op": "number", "value": 0}))
        self.elements: i64 = elements_in(tree)
        self.sign: i64 = 1 if self.how == "more" else -1 if self.how == "less" else 0
        self.asks_monster = not self.ops.isdisjoint(_MONSTER)
        self.asks_hit = "hit" in self.ops
        self.asks_sex = "gender" in self.ops or "all" in self.ops
        # It rests only on the participants' roles and sexes, the monster, and its owner's hit.
        self.is_positional = self.ops <= _POSITIONAL and (
            not self.asks_hit or self.ops.isdisjoint(_ROLES)
        )
        is_own = self.who.code == nodes.YOU and self.word not in SIDES
        is_near = is_own or is_house or self.who.side == nodes.ALLY
        is_steady = is_near and self.ops <= _STEADY
        name = "side" if self.word in SIDES else self.word
        if name == "hand_limit" and self.how != "more" and self.how != "less":
            name = "hand_base"
        if is_steady and name in masks.KEPT_FIGURES:
            self.figure: i64 = masks.KEPT_FIGURES[name]
        elif name in masks.FIGURES:
            self.figure = masks.FIGURES[name]
        else:
            raise UnplayableError("this may rest only on one's own side's equipment and pets")
        is_shared = not is_own or self.figure & masks.OF_PLAYERS != 0
        self.texts = self.figure << masks.SHARED if is_shared else self.figure
        self.is_for_all = not is_shared or self.figure == masks.SIDE  # whom it is asked about
        self.is_flat = self.is_for_all and not self.tests and self.amount_of.code == nodes.NUMBER

    def needs_team(self) -> bool:
        return self.word == "hit" or self.word == "lands" or super().needs_team()

    def modify(
        self, game: Game, battle: Battle, owner: Character, subject: Character, value: i64, of: i64
    ) -> i64:
        figure = self.figure
        if figure == masks.SIDE and side_named(self.word, battle, owner) != of:
            return value
        if not self.roles & battle.role_of(owner):
            return value
        if self.elements != 0 and not self.elements & of:
            return value
        if self.is_flat:
            return self._changed(value, self.amount_of.value)
        f = Frame(game, battle, subject if owner is game.house else owner)
        f.is_rule = True
        f.it = subject
        if figure & masks.OF_PLAYERS:
            if not includes_player(self.who, f, subject):
                return value
        elif not self.is_for_all and not includes(self.who, f, subject):
            return value
        if not all_true(self.tests, f):
            return value
        return self._changed(value, max(amount(self.amount_of, f), 0))

    def _changed(self, value: i64, size: i64) -> i64:
        if self.sign != 0:
            return value + size * self.sign
        return max(value, size) if self.how == "floor" else size
