"""What winning or losing the present battle is worth."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from simcore.xiaoyaoyou.content import NO_MONSTER, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.seats import NO_ONE, Character, Player
from strategies.xiaoyaoyou.handbook import Toll
from strategies.xiaoyaoyou.mind import Mind, clamp
from strategies.xiaoyaoyou.tables import CHANCE_COLUMNS, CHANCES

# The rows of `chance`.
OWN_BATTLE: Final = 0
OTHERS_BATTLE: Final = 1
UNDER_WAY: Final = 2


def top_card(game: Game, me: Player) -> Monster:
    """The next card of the monster deck, if the player has seen it."""
    return game.monster_deck[-1] if me.foresight > 0 else NO_MONSTER


def next_monster(game: Game, me: Player) -> Monster:
    """The first that is no NPC, if the player has seen that far."""
    for place in range(i64(1), me.foresight + 1):
        if not game.monster_deck[-place].is_npc:
            return game.monster_deck[-place]
    return NO_MONSTER


def threat_to(game: Game, mind: Mind, player: Player) -> i64:
    """The chance in a hundred that an opponent spoils this player's narrow win."""
    cards = cards_to_play(player.following) + cards_to_play(player.preceding)
    return clamp(cards * mind.weights.threat, 0, 85)


def cards_to_play(player: Player) -> i64:
    return i64(0) if player.played_battle_card else player.hand_size()


def win_chance(mind: Mind, row: i64, margin: i64, threat: i64) -> i64:
    """The trigger's, in a hundred."""
    if margin < -4 or margin > 6:
        return 0 if margin < 0 else 100
    cell = CHANCES + CHANCE_COLUMNS * row + 3 + clamp(margin, -3, 4)
    chance = mind.at(cell) if margin < 0 else mind.at(cell) - mind.times(cell + 5, threat)
    return clamp(chance, 0, 100)


@final
@mypyc_attr(free_list_len=1)
class Matchup:
    """Three fighters, as one player sees their battle."""

    def __init__(
        self, game: Game, mind: Mind, trigger: Character, supporter: Character, hinderer: Character
    ) -> None:
        self.trigger: Final = trigger
        self.supporter: Final = supporter
        self.hinderer: Final = hinderer
        mate = trigger.teammate()
        self.bench = NO_ONE if mate is trigger or mate is supporter else mate
        self.stance = mind.stance(trigger.player)
        self.hinderer_stance = i64(0) if hinderer is NO_ONE else mind.stance(hinderer.player)
        self.greed = greed(game, mind) if trigger.player is mind.me else i64(100)
        self.lore: Final = mind.lore(trigger)
        self.capture_perk = self.lore.capture_perk
        if mate is not trigger:
            self.capture_perk += mind.lore(mate).teammate_perk

    def toll(self, mind: Mind, toll: Toll, element: i64) -> i64:
        theirs = toll.perk
        if not toll.hurts:
            return theirs * self.stance // 100
        if toll.trigger > 0:
            theirs -= mind.harm(self.trigger, toll.trigger, element)
        if toll.supporter > 0:
            theirs -= mind.harm(self.supporter, toll.supporter, element)
        if toll.bench > 0:
            theirs -= mind.harm(self.bench, toll.bench, element)
        value = theirs * self.stance
        if toll.hinderer > 0:
            value -= mind.harm(self.hinderer, toll.hinderer, element) * self.hinderer_stance
        if toll.enemies > 0 and self.stance > 0:
            value += toll.enemies * mind.weights.hp * 200
        elif toll.enemies > 0:
            for own in mind.me.living:
                if own is not self.hinderer:
                    value -= mind.harm(own, toll.enemies, element) * 100
        return value // 100

    def if_won(self, game: Game, mind: Mind, monster: Monster) -> i64:
        if monster.is_npc or monster is NO_MONSTER:
            return 0
        lore = mind.book.monsters[monster.number]
        victory = lore.victory
        gain = mind.capture_worth(game, self.trigger, monster, lore)
        if gain > 0:
            gain += self.capture_perk
        if victory.trigger >= self.trigger.hp:
            gain = 0
        return gain * self.stance * self.greed // 10000 + self.toll(mind, victory, monster.element)

    def if_lost(self, mind: Mind, monster: Monster) -> i64:
        if monster.is_npc or monster is NO_MONSTER:
            return 0
        return self.toll(mind, mind.book.monsters[monster.number].defeat, monster.element)

    def if_lost_too(self, mind: Mind, first: Monster, second: Monster) -> i64:
        """Of a second defeat, whose damage falls on a trigger who is already hurt."""
        if second.is_npc:
            return 0
        before = mind.book.monsters[first.number].defeat.trigger
        more = mind.book.monsters[second.number].defeat.trigger
        value = self.if_lost(mind, second)
        if before < self.trigger.hp <= before + more and more < self.trigger.hp:
            value -= mind.death_cost(self.trigger) // 2
        return value


def lead(game: Game, me: Player) -> i64:
    return me.score - max(me.following.score, me.preceding.score)


def greed(game: Game, mind: Mind) -> i64:
    """What more points are worth, in a hundred. A safe lead is better kept than risked."""
    ahead = lead(game, mind.me)
    if ahead <= 0:
        return 100
    if len(game.monster_deck) == 0:
        return 1
    safe = ahead * 100 > i64(len(game.monsters_left)) * mind.weights.safe_lead
    return mind.weights.contentment if safe else i64(100)


def present(game: Game, mind: Mind) -> Matchup:
    battle = game.battle
    return Matchup(game, mind, battle.trigger, battle.supporter, battle.hinderer)


def result_worth(game: Game, mind: Mind, matchup: Matchup, won: bool) -> i64:
    """Of the present battle being won or lost by the trigger."""
    first = game.battle.monster
    second = game.battle.second
    perk = (matchup.lore.won_perk if won else matchup.lore.lost_perk) * matchup.stance // 100
    if won:
        return perk + matchup.if_won(game, mind, first) + matchup.if_won(game, mind, second)
    return perk + matchup.if_lost(mind, first) + matchup.if_lost(mind, second)


def stake(game: Game, mind: Mind) -> i64:
    """How much better it is for this player if the trigger wins the present battle."""
    matchup = present(game, mind)
    return result_worth(game, mind, matchup, True) - result_worth(game, mind, matchup, False)
