"""What standing rules would add to the trigger's lead in a battle that is only imagined."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou.battle import MONSTER_SIDE, TRIGGER_SIDE, Battle
from simcore.xiaoyaoyou.content import Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.seats import NO_ONE, Character
from simcore.xiaoyaoyou.texts.abilities import Modifier

_SHARED: Final = (masks.POWER | masks.SIDE) << masks.SHARED
ANY_POWER: Final = masks.POWER | _SHARED


@final
@mypyc_attr(free_list_len=1)
class Edge:
    """A rule's part in the lead: if no helper lands, and what each one's landing adds."""

    def __init__(self) -> None:
        self.alone: i64 = 0
        self.supported: i64 = 0
        self.hindered: i64 = 0


@final
class Case:
    """What one rule adds in one case of who fights: by monster, if it asks about that."""

    def __init__(self, key: i64, edges: list[Edge]) -> None:
        self.key = key
        self.edges = edges


_NO_TABLES: Final[list[list[Edge]]] = []
_UNKEPT: Final = -1
_SLOTS: Final = 4093  # a prime, so that keys spread over them


@final
@mypyc_attr(free_list_len=1)
class Edges:
    def __init__(self) -> None:
        self.alone: i64 = 0
        self.supported: i64 = 0
        self.hindered: i64 = 0
        self.by_monster = _NO_TABLES  # of the rules that ask about the monster

    def against(self, monster: Monster, supported: bool, hindered: bool) -> i64:
        """The part that depends on the monster."""
        total: i64 = 0
        for table in self.by_monster:
            edge = table[monster.number]
            total += edge.alone + (edge.supported if supported else i64(0))
            total += edge.hindered if hindered else i64(0)
        return total


NO_EDGES: Final = Edges()


def _sex(fighter: Character) -> i64:
    return fighter.hero.sex if fighter.can_fight() else i64(3)


@final
class Imagination:
    """A rule that asks only about roles and the monster is worked out once for each case."""

    def __init__(self) -> None:
        self.battle: Final = Battle()
        self.battle.is_imagined = True
        self._known = [Case(_UNKEPT, [])] * _SLOTS  # not a dict, which would box each key

    def cast(self, trigger: Character, supporter: Character, hinderer: Character) -> Battle:
        battle = self.battle
        battle.trigger = trigger
        battle.supporter = supporter
        battle.hinderer = hinderer
        battle.supported = battle.hindered = False
        return battle

    def edges(self, game: Game) -> Edges:
        """For the battle that was cast last."""
        battle = self.battle
        edges = NO_EDGES
        for owner in game.owners:
            if owner.texts & _SHARED or (owner.texts & masks.POWER and battle.involves(owner)):
                for rule in owner.skills:
                    if rule.texts & ANY_POWER and isinstance(rule, Modifier):
                        edges = Edges() if edges is NO_EDGES else edges
                        table = self._table(game, owner, rule)
                        if len(table) > 1:
                            edges.by_monster = [*edges.by_monster, table]
                        else:
                            edges.alone += table[0].alone
                            edges.supported += table[0].supported
                            edges.hindered += table[0].hindered
        return edges

    def _table(self, game: Game, owner: Character, rule: Modifier) -> list[Edge]:
        battle = self.battle
        key: i64 = _UNKEPT
        if rule.is_positional:
            role: i64 = 3 if owner.player is battle.trigger.player else 4
            role += 2 if owner.player is battle.hinderer.player else 0
            if battle.involves(owner):
                role = 0 if owner is battle.trigger else 1 if owner is battle.supporter else 2
            key = (owner.hit if rule.asks_hit else i64(0)) * 4096 + rule.number
            key *= 256
            if rule.asks_sex:
                key += _sex(owner) + 4 * _sex(battle.trigger)
                key += 16 * _sex(battle.supporter) + 64 * _sex(battle.hinderer)
            key = key * 32 + role * 4 + (2 if battle.supporter is NO_ONE else 0)
            key += 1 if battle.hinderer is NO_ONE else 0
            known = self._known[key % _SLOTS]
            if known.key == key:
                return known.edges
        kinds = game.catalogue.monster_kinds
        table = [
            self._edge(game, owner, rule, m) for m in (kinds if rule.asks_monster else kinds[:1])
        ]
        if rule.is_positional:
            self._known[key % _SLOTS] = Case(key, table)
        return table

    def _edge(self, game: Game, owner: Character, rule: Modifier, monster: Monster) -> Edge:
        battle = self.battle
        edge = Edge()
        if not monster.is_npc:
            battle.monster = monster
            edge.alone = self._lead(game, owner, rule, False, False)
            if battle.supporter is not NO_ONE:
                edge.supported = self._lead(game, owner, rule, True, False) - edge.alone
            if battle.hinderer is not NO_ONE:
                edge.hindered = self._lead(game, owner, rule, False, True) - edge.alone
            battle.monster = battle.second
        return edge

    def _lead(
        self, game: Game, owner: Character, rule: Modifier, supported: bool, hindered: bool
    ) -> i64:
        battle = self.battle
        battle.supported = supported
        battle.hindered = hindered
        trigger = battle.trigger
        if rule.figure == masks.SIDE:
            attack = rule.modify(game, battle, owner, trigger, 0, TRIGGER_SIDE)
            return attack - rule.modify(game, battle, owner, trigger, 0, MONSTER_SIDE)
        is_shared = rule.texts != masks.POWER
        lead: i64 = 0
        if is_shared or owner is trigger:
            lead = rule.modify(game, battle, owner, trigger, 0, 0)
        if supported and (is_shared or owner is battle.supporter):
            lead += rule.modify(game, battle, owner, battle.supporter, 0, 0)
        if hindered and (is_shared or owner is battle.hinderer):
            lead -= rule.modify(game, battle, owner, battle.hinderer, 0, 0)
        return lead
