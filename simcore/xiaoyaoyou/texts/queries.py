"""Whom a selector names, what an amount comes to, and whether a condition holds.

None of this changes the game or reads a hidden card, so bots may call it.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.xiaoyaoyou.battle import TRIGGER_SIDE, WON
from simcore.xiaoyaoyou.content import holds
from simcore.xiaoyaoyou.rules.power import own_power
from simcore.xiaoyaoyou.seats import NO_ONE, Character
from simcore.xiaoyaoyou.texts import nodes
from simcore.xiaoyaoyou.texts.frame import Frame
from simcore.xiaoyaoyou.texts.nodes import Query, Selector

MAX_AMOUNT: Final = 1_000_000


def one(who: Selector, f: Frame) -> Character:
    """Whom a reference names, living or not; NO_ONE for an empty role."""
    code = who.code
    if code == nodes.YOU:
        return f.you
    if code == nodes.IT:
        return f.it
    if code == nodes.TRIGGER:
        return f.battle.trigger
    if code == nodes.SUPPORTER:
        return f.battle.supporter
    if code == nodes.HINDERER:
        return f.battle.hinderer
    if code == nodes.SUBJECT:
        return f.subject
    if code == nodes.CURRENT:
        return f.game.current.lead()
    if code == nodes.FOES:
        return f.game.next_seat(f.you.player).lead()
    return f.those[0] if len(f.those) > 0 else NO_ONE


def members(who: Selector, f: Frame) -> list[Character]:
    """For a choice that is still open, its options. Never change the list."""
    code = who.code
    if code <= nodes.IT:
        found = one(who, f)
        return [] if found is NO_ONE else [found]
    if code == nodes.THOSE:
        return f.those
    if code == nodes.BOTH:
        return distinct([each for part in who.parts for each in members(part, f)])
    return [f.aim] if who is f.aimed else qualified(who, f)


def distinct(characters: list[Character]) -> list[Character]:
    found: list[Character] = []
    for each in characters:
        if not holds(found, each):
            found.append(each)
    return found


def qualified(who: Selector, f: Frame) -> list[Character]:
    """A group, in turn order; or the options of a choice, in seat order."""
    game = f.game
    if who.participants:
        pool = [each for each in f.battle.participants() if each.can_fight()]
    elif who.side == nodes.ALLY:
        pool = f.you.player.living
    elif who.side == nodes.ENEMY and not who.players:
        pool = game.enemies_of(f.you.player)
    else:
        pool = game.living if who.code == nodes.CHOOSE else game.in_turn_order()
    if who.is_tested:
        pool = [each for each in pool if _passes(who, f, each)]
    extreme = who.extreme
    return pool if extreme is None else _extremes(extreme, f, pool)


def _passes(who: Selector, f: Frame, character: Character) -> bool:
    if who.others and character is f.you:
        return False
    if who.players and character is not character.player.lead():
        return False
    if who.side != 0 and (character.player is f.you.player) != (who.side == nodes.ALLY):
        return False
    for test in who.tests:
        if not is_true_of(test, f, character):
            return False
    return True


def _extremes(extreme: Query, f: Frame, pool: list[Character]) -> list[Character]:
    found: list[Character] = []
    best: i64 = 0
    for each in pool:
        value = amount_for(extreme.parts[0], f, each) * extreme.value
        if len(found) == 0 or value > best:
            found = [each]
            best = value
        elif value == best:
            found.append(each)
    return [] if extreme.sole and len(found) > 1 else found


def includes(who: Selector, f: Frame, character: Character) -> bool:
    """A selector of players includes all their characters."""
    if who.code <= nodes.IT:
        return one(who, f) is character
    if who.players:
        character = character.player.lead()
    if who.code != nodes.ALL:
        return holds(members(who, f), character)
    return qualifies(who, f, character)


def qualifies(who: Selector, f: Frame, character: Character) -> bool:
    """Whether it is in a group, or among the options of a choice."""
    if who.extreme is not None:
        return holds(qualified(who, f), character)
    return (not who.participants or f.battle.involves(character)) and _passes(who, f, character)


def amount_for(query: Query, f: Frame, character: Character) -> i64:
    if query.code == nodes.NUMBER:
        return query.value
    outer = f.it
    f.it = character
    value = amount(query, f)
    f.it = outer
    return value


def amount(query: Query, f: Frame) -> i64:
    code = query.code
    if code == nodes.NUMBER:
        return query.value
    if code <= nodes.SCORE:
        return max(-MAX_AMOUNT, min(_figure(query, f, one(query.who, f)), MAX_AMOUNT))
    if code >= nodes.HALF:
        return _arithmetic(query, f)
    if code == nodes.LETTER:
        if query.varies or f.is_rule:
            return amount(query.parts[0], f)
        if query.value not in f.notes:
            f.note(query.value, amount(query.parts[0], f))
        return f.notes[query.value]
    if code == nodes.HEADS:
        return len(members(query.who, f))
    if code == nodes.ENEMY_PETS:
        return f.game.enemy_pets(f.you.player)
    if code == nodes.DODGE:
        return f.monster().dodge
    if code == nodes.MONSTER_POWER:
        return f.monster().power
    if code == nodes.ROUND:
        return f.game.outcome.rounds
    if code == nodes.MONSTERS_LEFT:
        return len(f.game.monster_deck)
    if code == nodes.SAME:
        return f.notes.get(f.it.number, f.handled)
    return f.die if code == nodes.DIE else f.size


def _figure(query: Query, f: Frame, of: Character) -> i64:
    code = query.code
    if code == nodes.HAND:
        return of.player.hand_size()
    if code == nodes.PETS:
        return of.player.pet_count() if query.of_player else i64(len(of.pets))
    if code == nodes.HP:
        return of.hp
    if code == nodes.EQUIPMENT:
        count: i64 = 0
        for each in of.player.living if query.of_player else [of]:
            count += len(each.equipment)
        return count
    if code == nodes.SCORE:
        return of.player.score
    if code == nodes.LOST_HP:
        return of.lost_hp()
    if code == nodes.MAX_HP:
        return of.max_hp
    if code == nodes.BASE_HIT:
        return of.hero.hit
    fights = f.battle.is_under_way() and f.battle.involves(of)
    if code == nodes.HIT:
        return of.battle_hit if fights else of.hit
    if not (of.landed or of.can_fight()):
        return 0
    # A rule reads the figure before rules, or two of them could ask each other for ever.
    return own_power(f.game, of) if fights and not f.is_rule else of.power


def _arithmetic(query: Query, f: Frame) -> i64:
    code = query.code
    value = amount(query.parts[0], f)
    if code == nodes.HALF:
        return (value + query.value) >> 1
    for part in query.parts[1:]:
        other = max(-MAX_AMOUNT, min(amount(part, f), MAX_AMOUNT))
        if code == nodes.TIMES:
            value *= other
        else:
            value += other if code == nodes.SUM else -other
        value = max(-MAX_AMOUNT, min(value, MAX_AMOUNT))
    return value


def is_true_of(query: Query, f: Frame, character: Character) -> bool:
    outer = f.it
    f.it = character
    found = _has_quality(query, f, character) if query.code >= nodes.IS else is_true(query, f)
    f.it = outer
    return found


def all_true(queries: list[Query], f: Frame) -> bool:
    for query in queries:
        if not is_true(query, f):
            return False
    return True


def is_true(query: Query, f: Frame) -> bool:
    code = query.code
    if code >= nodes.IS:
        return _has_quality(query, f, f.it)
    if code == nodes.HOLDS:
        about = one(query.who, f)
        return about is not NO_ONE and is_true_of(query.parts[0], f, about)
    if code == nodes.COMPARE:
        if query.needs_hit and not f.game.settings.advanced:
            return False
        left = query.parts[0]
        right = query.parts[1]
        if left.code <= nodes.SCORE:
            of = one(left.who, f)
            if of is NO_ONE:
                return False
            gap = _figure(left, f, of)
        else:
            gap = amount(left, f)
        gap -= right.value if right.code == nodes.NUMBER else amount(right, f)
        return query.value & (nodes.LESS if gap < 0 else nodes.MORE if gap > 0 else nodes.EQUAL) > 0
    if code == nodes.ALL_OF:
        return all_true(query.parts, f)
    if code == nodes.ANY_OF:
        for part in query.parts:
            if is_true(part, f):
                return True
        return False
    if code == nodes.NOT:
        return not is_true(query.parts[0], f)
    if code == nodes.EXISTS:
        return _exists(query.who, f)
    battle = f.battle
    if code == nodes.ELEMENT:
        second = battle.second.element if f.own is None else i64(0)
        return (f.monster().element | second) & query.value != 0
    if code == nodes.FOUGHT:
        return f.game.battles_fought > 0
    attacks = query.value == 1 or battle.side_of(f.you.player) == TRIGGER_SIDE
    return attacks if code == nodes.ATTACKING else attacks == (battle.result == WON)


def _exists(who: Selector, f: Frame) -> bool:
    if who.code != nodes.ALL or who.players or who.participants or who.extreme is not None:
        return len(members(who, f)) > 0
    for each in f.game.living:
        if _passes(who, f, each):
            return True
    return False


def _has_quality(query: Query, f: Frame, it: Character) -> bool:
    code = query.code
    player = it.player
    if code == nodes.IS:
        other = one(query.who, f)
        return other is not NO_ONE and (other.player is player if query.of_player else other is it)
    if code == nodes.GENDER:
        return it.hero.sex == query.value
    if code == nodes.PARTICIPANT:
        return f.battle.involves(it)
    if code == nodes.LANDED:
        return f.battle.has_landed(it)
    if code == nodes.WEARS:
        for card in it.equipment:
            if card.type == query.value:
                return True
        return False
    if code == nodes.ALLY or code == nodes.ENEMY:
        return (player is f.you.player) == (code == nodes.ALLY)
    if code == nodes.EXTREME:
        if query.of_player:
            return holds(_extremes(query, f, f.game.leads()), player.lead())
        return holds(_extremes(query, f, f.game.living), it)
    if code == nodes.RANK:
        beats = False
        for rival in f.game.players:
            gap = (player.score - rival.score) * query.value
            if rival.alive and gap < 0:
                return False
            beats = beats or (rival.alive and gap > 0)
        return beats
    if code == nodes.SEAT:
        return player.seat + 1 == amount(query.parts[0], f)
    return player.tapped if code == nodes.TAPPED else it.hero.person != it.hero.number
