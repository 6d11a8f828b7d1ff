"""What a battle is worth, before the flip and after it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from simcore.xiaoyaoyou.action import CARD_STEP
from simcore.xiaoyaoyou.content import FIRE, NO_MONSTER, WATER, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.power import hit_against
from simcore.xiaoyaoyou.seats import NO_ONE, Character, Player
from simcore.xiaoyaoyou.skill import BOOST_SIDE, SURE_SUPPORT
from strategies.xiaoyaoyou.handbook import HeroLore, Toll
from strategies.xiaoyaoyou.mind import Mind, clamp

_ALWAYS_LANDS: Final = 1_000_000


def top_card(game: Game, me: Player) -> Monster:
    """The next card of the monster deck, if the player has seen it."""
    return game.monster_deck[-1] if me.foresight > 0 else NO_MONSTER


def threat_to(game: Game, mind: Mind, player: Player) -> i64:
    """The chance in a hundred that an opponent spoils this player's narrow win."""
    cards: i64 = 0
    for other in game.players:
        if other is not player and not other.played_battle_card:
            cards += other.hand_size()
    return clamp(cards * mind.weights.threat, 0, 85)


def win_chance(margin: i64, threat: i64) -> i64:
    """In a hundred. Each opponent's card is worth about 2."""
    if margin < 0:
        return 8 if margin >= -2 else 0
    if margin < 2:
        return 100 - threat
    return 100 - threat * threat // 200 if margin < 4 else 100


def reserve(game: Game, mind: Mind, trigger: Character, supporter: Character) -> i64:
    """The power that the trigger's player could add, or else a guess from its hand size."""
    player = trigger.player
    if player is not mind.me:
        return min(player.hand_size(), 2)
    best: i64 = 0
    for card in player.hand:
        if card.timing & CARD_STEP:
            best = max(best, mind.advice[card.action.tally].reserve(game, mind, trigger))
    if player.timing & CARD_STEP:
        for user in player.living:
            for skill in user.skills:
                if skill.timing & CARD_STEP and (user is trigger or user is supporter):
                    best = max(best, mind.advice[skill.tally].reserve(game, mind, user))
    return best


def likely_hinderer(game: Game, trigger: Character) -> Character:
    hinderer = NO_ONE
    if game.settings.advanced:
        best: i64 = 0
        for helper in game.next_seat(trigger.player).helpers:
            strength = helper.power * min(helper.hit, 6)
            if strength > best:
                hinderer = helper
                best = strength
    return hinderer


def _against(lore: HeroLore, hit: i64, monster: Monster) -> i64:
    power = lore.as_fighter
    if monster.element & (WATER | FIRE):
        power += lore.elemental
    return power + lore.keen if hit - monster.dodge >= 4 else power


@final
@mypyc_attr(free_list_len=1)
class Matchup:
    """Three fighters, as one player sees their battle."""

    def __init__(
        self, game: Game, mind: Mind, trigger: Character, supporter: Character, hinderer: Character
    ) -> None:
        self.trigger = trigger
        self.supporter = supporter
        self.hinderer = hinderer
        mate = trigger.teammate()
        self.bench = NO_ONE if mate is trigger or mate is supporter else mate
        self.stance = mind.stance(trigger.player)
        self.hinderer_stance = 0 if hinderer is NO_ONE else mind.stance(hinderer.player)
        self.greed = _greed(game, mind) if trigger.player is mind.me else 100
        self.capture_perk = mind.lore(trigger).capture_perk + mind.lore(supporter).capture_perk
        # Set by `prepare`.
        self.edge: i64 = 0
        self.unaided: i64 = 0
        self.unhindered: i64 = 0
        self.supporter_hit: i64 = -1
        self.hinderer_hit: i64 = -1
        self.threat: i64 = 0

    def prepare(self, game: Game, mind: Mind) -> None:
        """For a battle whose monster is not yet counted."""
        trigger = self.trigger
        self.edge = trigger.power + reserve(game, mind, trigger, self.supporter)
        self.threat = threat_to(game, mind, trigger.player)
        if self.supporter is not NO_ONE:
            sure = trigger.hooks & SURE_SUPPORT != 0
            self.supporter_hit = _ALWAYS_LANDS if sure else hit_against(self.supporter, trigger)
        if self.hinderer is not NO_ONE:
            self.hinderer_hit = hit_against(self.hinderer, trigger)
        if game.hooks & BOOST_SIDE:
            for owner in game.living:
                lore = mind.lore(owner)
                if owner.player is trigger.player:
                    self.edge += lore.for_side
                    self.unaided += lore.unaided
                else:
                    self.edge -= lore.for_side
                    self.unhindered += lore.unaided

    def margin(self, mind: Mind, monster: Monster) -> i64:
        lore = mind.book.monsters[monster.number]
        own = mind.lore(self.trigger)
        margin = self.edge + _against(own, self.trigger.hit, monster) - lore.power
        if self.supporter_hit >= monster.dodge:
            supporter = self.supporter
            margin += supporter.power + own.aided + lore.supporter_bonus
            margin += _against(mind.lore(supporter), supporter.hit, monster)
        else:
            margin += self.unaided
        if self.hinderer_hit < monster.dodge:
            return margin - self.unhindered
        hinderer = self.hinderer
        return margin - hinderer.power - _against(mind.lore(hinderer), self.hinderer_hit, monster)

    def toll(self, mind: Mind, toll: Toll, element: i64) -> i64:
        theirs = toll.perk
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
        victory = mind.book.monsters[monster.number].victory
        gain = mind.capture_worth(game, self.trigger, monster)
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

    def hindering_worth(self, game: Game, mind: Mind, helper: Character) -> i64:
        """Of adding one's own hinderer to a battle that has none."""
        hit = hit_against(helper, self.trigger)
        lore = mind.lore(helper)
        seen = top_card(game, mind.me)
        total: i64 = 0
        for monster in game.monsters_left if seen is NO_MONSTER or seen.is_npc else [seen]:
            margin = self.margin(mind, monster)
            before = after = win_chance(margin, self.threat)
            if hit >= monster.dodge:
                margin += self.unhindered - helper.power - _against(lore, hit, monster)
                after = win_chance(margin, self.threat)
            if after != before:
                swing = self.if_won(game, mind, monster) - self.if_lost(mind, monster)
                total += (after - before) * swing
            text = mind.book.monsters[monster.number]
            if text.victory.hinderer > text.victory.enemies:
                total -= after * mind.harm(helper, text.victory.hinderer, monster.element)
            if text.defeat.hinderer > text.defeat.enemies:
                total -= (100 - after) * mind.harm(helper, text.defeat.hinderer, monster.element)
        known = seen is not NO_MONSTER and not seen.is_npc
        return total // (100 if known else 100 * max(i64(len(game.monsters_left)), 1))

    def worth(self, game: Game, mind: Mind, monster: Monster) -> i64:
        """Of facing this monster."""
        chance = win_chance(self.margin(mind, monster), self.threat)
        entrance = mind.book.monsters[monster.number].entrance
        total = self.toll(mind, entrance, monster.element) * 100
        if chance > 0:
            total += chance * self.if_won(game, mind, monster)
        if chance < 100:
            total += (100 - chance) * self.if_lost(mind, monster)
        return total // 100

    def prospects(self, game: Game, mind: Mind) -> i64:
        """Of flipping until a monster comes."""
        seen = top_card(game, mind.me)
        if seen is not NO_MONSTER and not seen.is_npc:
            return self.worth(game, mind, seen)
        return self.average(game, mind)

    def average(self, game: Game, mind: Mind) -> i64:
        total: i64 = 0
        for monster in game.monsters_left:
            total += self.worth(game, mind, monster)
        return total // max(i64(len(game.monsters_left)), 1)


def lead(game: Game, me: Player) -> i64:
    return me.score - max(game.seated(me, 1).score, game.seated(me, 2).score)


def _greed(game: Game, mind: Mind) -> i64:
    """What more points are worth, in a hundred. A safe lead is better kept than risked."""
    ahead = lead(game, mind.me)
    if ahead <= 0:
        return 100
    if len(game.monster_deck) == 0:
        return 1
    safe = ahead * 100 > i64(len(game.monsters_left)) * mind.weights.safe_lead
    return mind.weights.contentment if safe else 100


def planned(
    game: Game, mind: Mind, trigger: Character, supporter: Character, hinderer: Character
) -> Matchup:
    matchup = Matchup(game, mind, trigger, supporter, hinderer)
    matchup.prepare(game, mind)
    return matchup


def present(game: Game, mind: Mind) -> Matchup:
    battle = game.battle
    return Matchup(game, mind, battle.trigger, battle.supporter, battle.hinderer)


def result_worth(game: Game, mind: Mind, matchup: Matchup, won: bool) -> i64:
    """Of the present battle being won or lost by the trigger."""
    first = game.battle.monster
    second = game.battle.second
    if won:
        return matchup.if_won(game, mind, first) + matchup.if_won(game, mind, second)
    return matchup.if_lost(mind, first) + matchup.if_lost(mind, second)


def stake(game: Game, mind: Mind) -> i64:
    """How much better it is for this player if the trigger wins the present battle."""
    matchup = present(game, mind)
    return result_worth(game, mind, matchup, True) - result_worth(game, mind, matchup, False)
