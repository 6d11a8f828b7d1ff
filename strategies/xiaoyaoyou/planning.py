"""The scripted bot's move in each window."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou.action import (
    CARD_STEP,
    EVENT_WINDOW,
    FIGHT_WINDOW,
    HINDER_WINDOW,
    NPC_WINDOW,
    REVIVE,
    SKILL_PHASE,
    WARD,
    Move,
)
from simcore.xiaoyaoyou.content import (
    BATTLE_CARD,
    Card,
)
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.moves import (
    FIGHT,
    HINDER,
    PAWN,
    can_pawn,
    can_trigger,
)
from simcore.xiaoyaoyou.seats import NO_ONE, Character
from simcore.xiaoyaoyou.skill import AT_BATTLE_START
from strategies.xiaoyaoyou.advice import gather
from strategies.xiaoyaoyou.card_step import plan_card_step
from strategies.xiaoyaoyou.events import plan_event
from strategies.xiaoyaoyou.forecast import Forecast, Hindrance, forecast, likely_hinderer
from strategies.xiaoyaoyou.mind import NEVER, Mind
from strategies.xiaoyaoyou.odds import (
    lead,
    top_card,
)
from strategies.xiaoyaoyou.tables import (
    FIGHTERS,
    FIGHTING,
    FLIPPING_ON,
    HINDERING,
    HINDERING_COLUMNS,
)


def plan_move(game: Game, mind: Mind) -> Move | None:
    window = game.window
    if window == CARD_STEP:
        plan_card_step(game, mind)
    elif window == EVENT_WINDOW:
        plan_event(game, mind)
    elif window == FIGHT_WINDOW:
        _plan_fight(game, mind)
    elif window == HINDER_WINDOW:
        _plan_hindering(game, mind)
    elif window == NPC_WINDOW:
        _plan_npc(game, mind)
    else:
        gather(game, mind, True, True)
        if window == SKILL_PHASE:
            _plan_pawning(game, mind)
    return mind.best_move()


def _plan_pawning(game: Game, mind: Mind) -> None:
    me = mind.me
    for card in me.hand:
        if card.pawn > 0:
            _offer_pawn(mind, me.lead(), card, 0)
    for user in me.living:
        for card in user.equipment:
            if card.pawn > 0 and can_pawn(user, card):
                _offer_pawn(mind, user, card, mind.worn_worth(card))


def _offer_pawn(mind: Mind, user: Character, card: Card, loss: i64) -> None:
    mind.offer(mind.cards_worth(card.pawn) * 3 // 4 - loss, PAWN, user, card, user, 0)


def _plan_fight(game: Game, mind: Mind) -> None:
    me = mind.me
    ahead = lead(game, me)
    last_card = len(game.monster_deck) == 1
    if last_card and ahead > 0:
        return
    left: i64 = len(game.monsters_left)
    row = FIGHTING + 5 * (0 if left <= 2 else 1 if left <= 6 else 2 if left <= 12 else 3)
    lure = _lure(game, mind) + mind.at(row + 1) + mind.when(ahead > 0, row + 2)
    lure += mind.when(ahead > 6, row + 3) + mind.when(ahead < -8, row + 4)
    if last_card:
        mind.must_beat(NEVER)  # to decline is to lose
    is_npc = top_card(game, me).is_npc
    for trigger in me.living:
        if not can_trigger(game, trigger):
            continue
        hinderer = likely_hinderer(game, trigger)
        for helper in me.helpers:
            if helper is trigger and not _may_go_alone(mind, trigger):
                continue
            supporter = NO_ONE if helper is trigger else helper
            value = Forecast(game, mind, trigger, supporter, hinderer).prospects(game, mind)
            if is_npc:
                value = max(value, 0) + mind.at(FIGHTERS + 15)  # its action is a way out
            value = mind.times(row, value) + _fitness(mind, trigger, supporter)
            mind.offer(value + lure, FIGHT, trigger, None, helper, 0)


def _lure(game: Game, mind: Mind) -> i64:
    """Of any battle: the cards that it brings, and those in hand that would help in it."""
    me = mind.me
    settings = me.settings
    lure = mind.weights.boldness + mind.when(mind.is_hand_full(), FIGHTERS + 14)
    if game.battles_fought > 0:
        lure += mind.at(FIGHTERS + 16) - mind.cards_worth(1)
    else:
        lure += mind.cards_worth(settings.draw_after_battle - settings.draw_after_decline)
        lure -= min(mind.lore(me.living[0]).decline_perk, mind.lore(me.living[-1]).decline_perk)
    answers: i64 = 0
    boosts = False
    escapes = False
    for card in me.hand:
        answers |= card.answers
        if card.type == BATTLE_CARD:
            boosts = boosts or mind.advice[card.action.number].boosts
            escapes = escapes or not mind.advice[card.action.number].boosts
    lure += mind.when(answers & WARD != 0, FIGHTERS + 10)
    lure += mind.when(answers & REVIVE != 0, FIGHTERS + 11)
    return lure + mind.when(escapes, FIGHTERS + 12) + mind.when(boosts, FIGHTERS + 13)


def _fitness(mind: Mind, trigger: Character, supporter: Character) -> i64:
    value = mind.when(trigger.hp <= 6, FIGHTERS + max(trigger.hp - 1, 0) // 2)
    value += mind.at(FIGHTERS + 3) * trigger.score // 4 if trigger.hp <= 4 else i64(0)
    value += mind.at(FIGHTERS + 4) * len(trigger.pets)
    value += mind.at(FIGHTERS + 5) * (min(trigger.power, 10) - 4)
    value += mind.at(FIGHTERS + 6) * (min(trigger.hit, 6) - 3)
    if supporter is NO_ONE:
        return value + mind.at(FIGHTERS + 7)
    value += mind.when(supporter.alive and supporter.hp <= 3, FIGHTERS + 8)
    return value + mind.at(FIGHTERS + 9) * (min(supporter.power, 10) - 3)


def _may_go_alone(mind: Mind, trigger: Character) -> bool:
    """Whether going without a supporter is worth a thought."""
    mate = trigger.teammate()
    return (
        mate is trigger
        or mate.hp <= 3
        or mind.lore(mate).likes_solitude
        or mind.lore(trigger).likes_solitude
    )


def _plan_hindering(game: Game, mind: Mind) -> None:
    me = mind.me
    is_last = me is game.current.preceding or not game.current.preceding.alive
    row = HINDERING + (HINDERING_COLUMNS if is_last else 0)
    lure = mind.weights.meddling + mind.at(row + 2) + mind.when(mind.is_late, row + 4)
    lure += mind.when(lead(game, game.current) > 0, row + 3)
    for card in me.hand:
        if card.type == BATTLE_CARD and card.action.options > 1:
            lure += mind.at(row + 5)
            break
    unhindered = forecast(game, mind)
    hindrances = [Hindrance(game, mind, unhindered, helper) for helper in me.helpers]
    unhindered.weigh(game, mind, hindrances)
    for hindrance in hindrances:
        helper = hindrance.helper
        value = hindrance.worth(mind, row) + lure
        if helper.hooks & AT_BATTLE_START or helper.texts & masks.BATTLE_START:
            value += mind.weights.card // 2
        if helper.alive and helper.hp <= 4:
            value += mind.at(row + (6 if helper.hp <= 2 else 7))
            value += mind.at(row + 8) * helper.score // 4
        value += mind.at(row + 9) * (min(helper.power, 10) - 3)
        value += mind.at(row + 10) * (min(helper.hit, 6) - 3)
        mind.offer(value, HINDER, helper, None, helper, 0)


def _plan_npc(game: Game, mind: Mind) -> None:
    battle = game.battle
    ahead = lead(game, mind.me)
    passing: i64 = -1
    if len(game.monster_deck) > 0:
        if len(game.monsters_left) == 0 and ahead > 0:
            return  # discarding NPCs runs the deck out
        passing = mind.times(FLIPPING_ON, forecast(game, mind).prospects(game, mind))
        passing += mind.at(FLIPPING_ON + 1) + mind.when(mind.is_late, FLIPPING_ON + 2)
        passing += mind.when(ahead > 0, FLIPPING_ON + 3)
        passing += mind.when(battle.hinderer is not NO_ONE, FLIPPING_ON + 4)
        if len(game.monster_deck) <= 2 and ahead < 0:
            passing = max(passing, mind.weights.turn)  # its last turn
    mind.must_beat(passing)
    for action in battle.monster.actions:
        if action.can_use(game, battle.trigger):
            mind.advice[action.number].propose(game, mind, battle.trigger, None)
