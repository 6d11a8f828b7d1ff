"""The scripted bot's move in a battle's card step: adding power, fleeing, or a melee."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.xiaoyaoyou.battle import MONSTER_SIDE, TRIGGER_SIDE
from simcore.xiaoyaoyou.content import NO_MONSTER, Monster
from simcore.xiaoyaoyou.effects.hand_cards import Dongmingbaojing
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.fighting import melee_aid
from simcore.xiaoyaoyou.rules.moves import MELEE, can_melee, can_play
from strategies.xiaoyaoyou.advice import gather
from strategies.xiaoyaoyou.mind import NEVER, Lift, Mind
from strategies.xiaoyaoyou.odds import (
    UNDER_WAY,
    Matchup,
    cards_to_play,
    lead,
    present,
    result_worth,
    threat_to,
    top_card,
    win_chance,
)
from strategies.xiaoyaoyou.tables import BOOSTING, BOOSTING_COLUMNS, MELEE_CELLS

_TYPICAL_NPC_POWER: Final = 3


def plan_card_step(game: Game, mind: Mind) -> None:
    battle = game.battle
    me = mind.me
    margin = battle.attack - battle.defence
    triggering = me is battle.trigger.player
    if margin < 0 and not triggering:
        return
    if not _can_act(game, mind) and not (triggering and _melee_might_pay(mind, margin)):
        return
    matchup = present(game, mind)
    won = result_worth(game, mind, matchup, True)
    lost = result_worth(game, mind, matchup, False)
    mind.side = TRIGGER_SIDE if won > lost else MONSTER_SIDE
    mind.stake = won - lost if won > lost else lost - won
    mind.need = -margin if mind.side == TRIGGER_SIDE else margin + 1
    if mind.need <= 0 and not triggering:
        return
    within_reach = _plan_boosts(game, mind)
    if mind.best <= 0 and triggering and can_melee(game):
        if _melee_might_pay(mind, margin + within_reach):
            _plan_melee(game, mind, matchup, margin + within_reach, won, lost)
            _peek_first(mind, margin + within_reach)
    gather(game, mind, False, True)


def _can_act(game: Game, mind: Mind) -> bool:
    """Whether any card or skill might be usable: a cheap test before the stake is worked out."""
    me = mind.me
    if me.timing & game.window:
        return True
    for card in me.hand:
        if card.timing & game.window:
            for user in me.living:
                if can_play(game, user, card):
                    return True
    return False


def _plan_boosts(game: Game, mind: Mind) -> i64:
    """Gives all the power that it could add. Only one battle card can be played."""
    mind.lifts.clear()
    gather(game, mind, True, False)
    by_card: i64 = 0
    by_skills: i64 = 0
    for lift in mind.lifts:
        if lift.is_battle_card:
            by_card = max(by_card, lift.power)
        else:
            by_skills += lift.most
    if mind.need > 0:
        for lift in mind.lifts:
            reach = by_skills + (lift.power if lift.is_battle_card else by_card)
            value = _lift_worth(game, mind, lift, reach)
            mind.offer(value, lift.action, lift.user, lift.card, lift.user, lift.option)
    return by_card + by_skills


def _lift_worth(game: Game, mind: Mind, lift: Lift, reach: i64) -> i64:
    """`reach` is the power that it can add with this as the first step."""
    row = BOOSTING + BOOSTING_COLUMNS * mind.side
    me = mind.me
    over = lift.power - mind.need
    hostile = cards_to_play(game.current)
    friendly = cards_to_play(me.preceding if me.following is game.current else me.following)
    if me is game.current:
        hostile = cards_to_play(me.following) + cards_to_play(me.preceding)
        friendly = 0
    chance: i64 = 0
    worth = mind.at(row + (5 if lift.is_battle_card else 6)) - mind.times(row + 4, lift.cost)
    if reach >= mind.need:
        chance = mind.at(row + max(min(over, 2), 0))
        chance += mind.at(row + 3) * min(hostile, 6) // (1 if over < 2 else 3)
        worth += mind.when(over < 0, row + 7) + max(min(over, 4), -4) * mind.weights.overshoot
    elif reach + 2 >= mind.need and friendly > 0 and mind.side == MONSTER_SIDE:
        chance = mind.times(row + 8, mind.weights.teamwork * min(friendly, 3))
    else:
        return NEVER
    return worth + mind.stake * chance // 100 + mind.when(mind.is_late, row + 9)


def _melee_might_pay(mind: Mind, margin: i64) -> bool:
    """With power to spare for a second monster, or too little unless an NPC comes."""
    return mind.me.foresight > 0 or margin >= 2 or -2 * _TYPICAL_NPC_POWER <= margin < 0


def _plan_melee(game: Game, mind: Mind, matchup: Matchup, margin: i64, won: i64, lost: i64) -> None:
    me = mind.me
    battle = game.battle
    is_short = battle.attack < battle.defence
    holding = i64(0) if is_short else win_chance(mind, UNDER_WAY, margin, threat_to(game, mind, me))
    gain = mind.times(MELEE_CELLS, _melee_worth(game, mind, matchup, margin, won, lost) - lost)
    gain -= mind.times(MELEE_CELLS + 1, holding * (won - lost) // 100) + mind.weights.melee_caution
    gain += mind.when(is_short, MELEE_CELLS + 2) + mind.when(me.foresight > 0, MELEE_CELLS + 3)
    gain += mind.when(mind.is_late, MELEE_CELLS + 4)
    ahead = lead(game, me)
    gain += mind.when(ahead > 0, MELEE_CELLS + 5) + mind.when(ahead < -8, MELEE_CELLS + 6)
    mind.offer(gain, MELEE, battle.trigger, None, battle.trigger, 0)


def _peek_first(mind: Mind, margin: i64) -> None:
    """A look at the next card comes before any melee worth a thought."""
    me = mind.me
    if me.foresight == 0 and mind.offers is None and (mind.best > 0 or margin < 0 or margin >= 4):
        for card in me.hand:
            if isinstance(card.action, Dongmingbaojing):
                mind.offer(-NEVER, card.action, me.lead(), card, me.lead(), 0)


def _melee_worth(game: Game, mind: Mind, matchup: Matchup, margin: i64, won: i64, lost: i64) -> i64:
    threat = threat_to(game, mind, mind.me)
    seen = top_card(game, mind.me)
    if seen is not NO_MONSTER:
        swing = melee_aid(game, seen) if seen.is_npc else -seen.power
        chance = win_chance(mind, UNDER_WAY, margin + swing, threat)
        return _melee_with(game, mind, matchup, seen, chance, won, lost)
    cards: i64 = len(game.monster_deck)
    npcs = cards - i64(len(game.monsters_left))
    chance = 0
    for power in range(i64(_TYPICAL_NPC_POWER - 1), _TYPICAL_NPC_POWER + 2):
        chance += win_chance(mind, UNDER_WAY, margin + power, threat)
    total = npcs * (chance * won + (300 - chance) * lost) // 300
    for monster in game.monsters_left:
        chance = win_chance(mind, UNDER_WAY, margin - monster.power, threat)
        total += _melee_with(game, mind, matchup, monster, chance, won, lost)
    return total // cards


def _melee_with(
    game: Game, mind: Mind, matchup: Matchup, second: Monster, chance: i64, won: i64, lost: i64
) -> i64:
    total: i64 = 0
    if chance > 0:
        same = second.element == game.battle.monster.element
        extra = matchup.if_won(game, mind, second)
        total += chance * (max(won, extra) if same else won + extra)
    if chance < 100:
        total += (100 - chance) * (lost + matchup.if_lost_too(mind, game.battle.monster, second))
    return total // 100
