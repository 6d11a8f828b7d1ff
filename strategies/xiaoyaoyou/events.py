"""Whether the scripted bot flips an event, and who acts in it."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.xiaoyaoyou.content import ARMOUR, holds, take_out
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.moves import FLIP_EVENT
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.texts.abilities import Effect
from simcore.xiaoyaoyou.texts.frame import Frame
from strategies.xiaoyaoyou.estimates import steps_worth
from strategies.xiaoyaoyou.mind import Mind
from strategies.xiaoyaoyou.odds import lead
from strategies.xiaoyaoyou.tables import ACTOR, EVENT


def plan_event(game: Game, mind: Mind) -> None:
    usual = _usual_worth(game, mind)
    for actor in mind.me.living:
        value = usual + mind.at(ACTOR) * len(actor.pets) + mind.when(actor.hp <= 2, ACTOR + 1)
        if actor.is_female():
            value += mind.at(ACTOR + 2)
            for card in actor.equipment:
                value += mind.when(card.type == ARMOUR, ACTOR + 3)
        if len(mind.book.typed_events) > 0:
            value += _typed_events_gain(game, mind, actor, usual)
        mind.offer(value, FLIP_EVENT, actor, None, actor, 0)


def _usual_worth(game: Game, mind: Mind) -> i64:
    """Of one of the shipped events, which mostly even things out."""
    me = mind.me
    weights = mind.weights
    cards = me.hand_size()
    pets = me.pet_count()
    value = weights.event - weights.event_per_card * cards - weights.event_per_pet * pets
    for event in mind.book.dreaded:
        value -= i64(0) if holds(game.event_discards, event) else weights.event_dread
    value += mind.when(cards <= 1, EVENT + cards) + mind.when(cards > 3, EVENT + 2)
    value += mind.when(pets == 0, EVENT + 3)
    strongest = me.lead()
    for each in game.living:
        cell = EVENT + (4 if each.player is me else 6)
        value += mind.when(each.hp <= 3, cell) + mind.when(each.hp <= len(each.pets), cell + 1)
        if each.player is me:
            value += mind.at(EVENT + 10) * min(each.lost_hp(), 3)
        else:
            value += mind.at(EVENT + 9) * len(each.pets)
        strongest = each if each.power > strongest.power else strongest
    value += mind.at(EVENT + 8) * min(me.following.hand_size() + me.preceding.hand_size(), 10)
    value += mind.when(strongest.player is me, EVENT + 11)
    return value + mind.when(lead(game, me) > 0, EVENT + 12) + mind.when(mind.is_late, EVENT + 13)


def _typed_events_gain(game: Game, mind: Mind, actor: Character, usual: i64) -> i64:
    """How far the typed events that are left raise a flip's worth above that of a usual one."""
    events = game.catalogue.events
    left = mind.book.typed_events.copy()
    is_spent = len(game.event_discards) == len(events)
    for event in [] if is_spent else game.event_discards:
        if holds(left, event):
            take_out(left, event)
    total: i64 = 0
    for event in left:
        if isinstance(event, Effect):
            total += steps_worth(event.steps, Frame(game, game.battle, actor), mind) - usual
    return total // (len(events) if is_spent else len(events) - len(game.event_discards))
