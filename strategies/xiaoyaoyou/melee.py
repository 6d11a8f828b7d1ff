"""Whether the scripted bot flips a second card into its battle."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.xiaoyaoyou.content import NO_MONSTER, Monster
from simcore.xiaoyaoyou.effects.hand_cards import Dongmingbaojing
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.fighting import melee_aid
from simcore.xiaoyaoyou.rules.moves import MELEE, can_melee
from strategies.xiaoyaoyou.finish import (
    Finish,
    after_a_monster,
    is_near,
    points_if_won,
    worth_of_chance,
)
from strategies.xiaoyaoyou.mind import NEVER, Mind
from strategies.xiaoyaoyou.odds import UNDER_WAY, Matchup, lead, threat_to, top_card, win_chance
from strategies.xiaoyaoyou.tables import FINISH, MELEE_CELLS

_TYPICAL_NPC_POWER: Final = 3


def melee_might_pay(game: Game, mind: Mind, margin: i64) -> bool:
    """With power to spare for a monster, or too little unless an NPC comes; or near the end."""
    if not can_melee(game):
        return False
    if mind.me.foresight > 0 or is_near(game):
        return True
    return margin >= 2 or -2 * _TYPICAL_NPC_POWER <= margin < 0


def plan_melee(game: Game, mind: Mind, matchup: Matchup, margin: i64, won: i64, lost: i64) -> None:
    me = mind.me
    battle = game.battle
    is_short = battle.attack < battle.defence
    threat = threat_to(game, mind, me)
    holding = i64(0) if is_short else win_chance(mind, UNDER_WAY, margin, threat)
    worth = _melee_worth(game, mind, matchup, margin, threat, won, lost)
    gain = mind.times(MELEE_CELLS, worth - lost)
    gain -= mind.times(MELEE_CELLS + 1, holding * (won - lost) // 100) + mind.weights.melee_caution
    gain += mind.when(is_short, MELEE_CELLS + 2) + mind.when(me.foresight > 0, MELEE_CELLS + 3)
    gain += mind.when(mind.is_late, MELEE_CELLS + 4)
    ahead = lead(game, me)
    gain += mind.when(ahead > 0, MELEE_CELLS + 5) + mind.when(ahead < -8, MELEE_CELLS + 6)
    if is_near(game):
        without = _game_chance(game, mind, Finish(game, mind, 0, 0), NO_MONSTER, holding)
        after = _chance_after_melee(game, mind, margin, threat)
        gain += worth_of_chance(mind, FINISH + 1, after - without)
    mind.offer(gain, MELEE, battle.trigger, None, battle.trigger, 0)
    _peek_first(mind, margin)


def _peek_first(mind: Mind, margin: i64) -> None:
    """A look at the next card comes before any melee worth a thought."""
    me = mind.me
    if me.foresight == 0 and mind.offers is None and (mind.best > 0 or margin < 0 or margin >= 4):
        for card in me.hand:
            if isinstance(card.action, Dongmingbaojing):
                mind.offer(-NEVER, card.action, me.lead(), card, me.lead(), 0)


def _chance_with(game: Game, mind: Mind, margin: i64, threat: i64, second: Monster) -> i64:
    """Of winning the battle."""
    swing = melee_aid(game, second) if second.is_npc else -second.power
    return win_chance(mind, UNDER_WAY, margin + swing, threat)


def _chance_with_any_npc(mind: Mind, margin: i64, threat: i64) -> i64:
    chance: i64 = 0
    for power in range(i64(_TYPICAL_NPC_POWER - 1), _TYPICAL_NPC_POWER + 2):
        chance += win_chance(mind, UNDER_WAY, margin + power, threat)
    return chance // 3


def _melee_worth(
    game: Game, mind: Mind, matchup: Matchup, margin: i64, threat: i64, won: i64, lost: i64
) -> i64:
    seen = top_card(game, mind.me)
    if seen is not NO_MONSTER:
        chance = _chance_with(game, mind, margin, threat, seen)
        return _worth_with(game, mind, matchup, seen, chance, won, lost)
    cards: i64 = len(game.monster_deck)
    npcs = cards - i64(len(game.monsters_left))
    chance = _chance_with_any_npc(mind, margin, threat)
    total = npcs * (chance * won + (100 - chance) * lost) // 100
    for monster in game.monsters_left:
        chance = _chance_with(game, mind, margin, threat, monster)
        total += _worth_with(game, mind, matchup, monster, chance, won, lost)
    return total // cards


def _worth_with(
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


def _chance_after_melee(game: Game, mind: Mind, margin: i64, threat: i64) -> i64:
    """Of winning the game."""
    seen = top_card(game, mind.me)
    if seen is not NO_MONSTER:
        finish = Finish(game, mind, 1, 0) if seen.is_npc else after_a_monster(game, mind)
        chance = _chance_with(game, mind, margin, threat, seen)
        return _game_chance(game, mind, finish, seen, chance)
    cards: i64 = len(game.monster_deck)
    chance = _chance_with_any_npc(mind, margin, threat)
    total = _game_chance(game, mind, Finish(game, mind, 1, 0), NO_MONSTER, chance)
    total *= cards - i64(len(game.monsters_left))
    finish = after_a_monster(game, mind)
    for monster in game.monsters_left:
        chance = _chance_with(game, mind, margin, threat, monster)
        total += _game_chance(game, mind, finish, monster, chance)
    return total // cards


def _game_chance(game: Game, mind: Mind, finish: Finish, second: Monster, chance: i64) -> i64:
    """`chance` is that of winning the battle."""
    if chance == 0:
        return finish.chance
    points = points_if_won(game, mind, game.battle.trigger, game.battle.monster, second)
    return finish.chance + chance * (finish.chance_with(points) - finish.chance) // 100
