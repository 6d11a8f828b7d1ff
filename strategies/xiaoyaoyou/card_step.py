"""The scripted bot's move in a battle's card step: adding power, fleeing, or a melee."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.xiaoyaoyou.battle import MONSTER_SIDE, TRIGGER_SIDE
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.moves import can_play
from strategies.xiaoyaoyou.advice import gather
from strategies.xiaoyaoyou.melee import melee_might_pay, plan_melee
from strategies.xiaoyaoyou.mind import NEVER, Lift, Mind
from strategies.xiaoyaoyou.odds import cards_to_play, present, result_worth
from strategies.xiaoyaoyou.tables import BOOSTING, BOOSTING_COLUMNS


def plan_card_step(game: Game, mind: Mind) -> None:
    battle = game.battle
    me = mind.me
    margin = battle.attack - battle.defence
    triggering = me is battle.trigger.player
    if margin < 0 and not triggering:
        return
    if not _can_act(game, mind) and not (triggering and melee_might_pay(game, mind, margin)):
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
    if mind.best <= 0 and triggering and melee_might_pay(game, mind, margin + within_reach):
        plan_melee(game, mind, matchup, margin + within_reach, won, lost)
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
