"""What a battle is worth before its monster is known: an average over those that are left."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from simcore.xiaoyaoyou.action import CARD_STEP
from simcore.xiaoyaoyou.content import FIRE, NO_MONSTER, PLAIN, WATER, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.power import hit_against
from simcore.xiaoyaoyou.seats import NO_ONE, Character
from simcore.xiaoyaoyou.skill import BOOST_SIDE, SURE_SUPPORT
from strategies.xiaoyaoyou.handbook import HeroLore, MonsterLore, Toll
from strategies.xiaoyaoyou.mind import Mind
from strategies.xiaoyaoyou.odds import greed, threat_to, top_card, win_chance

_ALWAYS_LANDS: Final = 1_000_000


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
            if user.timing & CARD_STEP and (user is trigger or user is supporter):
                for skill in user.skills:
                    if skill.timing & CARD_STEP:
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
    """The power that a specialist has only against some monsters."""
    power = lore.elemental if monster.element & (WATER | FIRE) else i64(0)
    return power + lore.keen if hit - monster.dodge >= 4 else power


def _wound(amount: i64, light: i64, heavy: i64) -> i64:
    """The cost of damage, from those of 2 and of 3: exact costs are too slow to average."""
    if amount <= 0:
        return 0
    return light * amount >> 1 if amount <= 2 else heavy + (heavy - light) * (amount - 3)


@final
@mypyc_attr(free_list_len=1)
class Forecast:
    """Three fighters. Its worths are to the trigger's player."""

    def __init__(
        self, game: Game, mind: Mind, trigger: Character, supporter: Character, hinderer: Character
    ) -> None:
        self.trigger: Final = trigger
        self.trigger_lore: Final = mind.lore(trigger)
        self.supporter_lore: Final = mind.lore(supporter)
        self.hinderer_lore: Final = mind.lore(hinderer)
        self.has_specialist = (
            self.trigger_lore.specialist
            or self.supporter_lore.specialist
            or self.hinderer_lore.specialist
        )
        self.greed = greed(game, mind) if trigger.player is mind.me else i64(100)
        self.threat = threat_to(game, mind, trigger.player)
        self.trigger_light = mind.harm(trigger, 2, PLAIN)
        self.trigger_heavy = mind.harm(trigger, 3, PLAIN)
        mate = trigger.teammate()
        self.mate_supports = mate is supporter
        self.mate_light = i64(0) if mate is trigger else mind.harm(mate, 2, PLAIN)
        self.mate_heavy = i64(0) if mate is trigger else mind.harm(mate, 3, PLAIN)
        self.capture_perk = max(self.trigger_lore.capture_perk, mind.lore(mate).capture_perk)

        self.edge = trigger.power + self.trigger_lore.as_fighter
        self.edge += reserve(game, mind, trigger, supporter)
        self.supporter_power = supporter.power + self.supporter_lore.as_fighter
        self.supporter_power += self.trigger_lore.aided
        self.hinderer_power = hinderer.power + self.hinderer_lore.as_fighter
        self.supporter_hit: i64 = (
            i64(-1) if supporter is NO_ONE else hit_against(supporter, trigger)
        )
        self.hinderer_hit: i64 = i64(-1) if hinderer is NO_ONE else hit_against(hinderer, trigger)
        self.support_reach = self.supporter_hit
        if trigger.hooks & SURE_SUPPORT and supporter is not NO_ONE:
            self.support_reach = _ALWAYS_LANDS
        self.unaided: i64 = 0
        self.unhindered: i64 = 0
        if game.hooks & BOOST_SIDE:
            for owner in game.living:
                lore = mind.lore(owner)
                if owner.player is trigger.player:
                    self.edge += lore.for_side
                    self.unaided += lore.unaided
                else:
                    self.edge -= lore.for_side
                    self.unhindered += lore.unaided

    def margin(self, monster: Monster, lore: MonsterLore) -> i64:
        margin = self.edge - lore.power
        if self.support_reach >= monster.dodge:
            margin += self.supporter_power + lore.supporter_bonus
        else:
            margin += self.unaided
        margin -= self.hinderer_power if self.hinderer_hit >= monster.dodge else self.unhindered
        return margin + self._specialists_margin(monster) if self.has_specialist else margin

    def _specialists_margin(self, monster: Monster) -> i64:
        margin = _against(self.trigger_lore, self.trigger.hit, monster)
        if self.support_reach >= monster.dodge:
            margin += _against(self.supporter_lore, self.supporter_hit, monster)
        if self.hinderer_hit >= monster.dodge:
            margin -= _against(self.hinderer_lore, self.hinderer_hit, monster)
        return margin

    def _toll(self, toll: Toll) -> i64:
        value = toll.unless_allies_hurt
        if toll.hurts_allies:
            value -= _wound(toll.trigger, self.trigger_light, self.trigger_heavy)
            mate = toll.supporter if self.mate_supports else toll.bench
            value -= _wound(mate, self.mate_light, self.mate_heavy)
        return value

    def _if_won(self, game: Game, mind: Mind, monster: Monster, lore: MonsterLore) -> i64:
        value = self._toll(lore.victory)
        if lore.victory.trigger >= self.trigger.hp:
            return value
        gain = mind.capture_worth(game, self.trigger, monster, lore)
        return value if gain == 0 else value + (gain + self.capture_perk) * self.greed // 100

    def worth(self, game: Game, mind: Mind, monster: Monster) -> i64:
        """Of facing this monster, times a hundred."""
        lore = mind.book.monsters[monster.number]
        chance = win_chance(self.margin(monster, lore), self.threat)
        total = self._toll(lore.entrance) * 100
        if chance < 100:
            total += (100 - chance) * self._toll(lore.defeat)
        if chance > 0:
            total += chance * self._if_won(game, mind, monster, lore)
        return total

    def average(self, game: Game, mind: Mind) -> i64:
        total: i64 = 0
        for monster in game.monsters_left:
            total += self.worth(game, mind, monster)
        return total // (100 * max(i64(len(game.monsters_left)), 1))

    def prospects(self, game: Game, mind: Mind) -> i64:
        """Of flipping until a monster comes."""
        seen = top_card(game, mind.me)
        if seen is NO_MONSTER or seen.is_npc:
            return self.average(game, mind)
        return self.worth(game, mind, seen) // 100

    def hindering_worth(self, game: Game, mind: Mind, helper: Character) -> i64:
        """To the thinking player, of adding its own hinderer to a battle that has none."""
        hit = hit_against(helper, self.trigger)
        own = mind.lore(helper)
        light = mind.harm(helper, 2, PLAIN)
        heavy = mind.harm(helper, 3, PLAIN)
        seen = top_card(game, mind.me)
        monsters = game.monsters_left if seen is NO_MONSTER or seen.is_npc else [seen]
        weight = helper.power + own.as_fighter - self.unhindered
        denied: i64 = 0
        suffered: i64 = 0
        for monster in monsters:
            lore = mind.book.monsters[monster.number]
            lands = hit >= monster.dodge
            if not lands and not lore.hurts_hinderer:
                continue
            margin = self.margin(monster, lore)
            chance = win_chance(margin, self.threat)
            if lands and chance > 0:
                before = chance
                chance = win_chance(margin - weight - _against(own, hit, monster), self.threat)
                if chance != before:
                    swing = self._if_won(game, mind, monster, lore) - self._toll(lore.defeat)
                    denied += (chance - before) * swing
            if lore.hurts_hinderer:
                suffered += chance * _wound(lore.victory.for_hindering, light, heavy)
                suffered += (100 - chance) * _wound(lore.defeat.for_hindering, light, heavy)
        if self.trigger_lore.vengeful or self.supporter_lore.vengeful:
            # 嫉恶如仇 strikes if her side loses: about half of the battles worth hindering.
            suffered += 50 * len(monsters) * mind.harm(helper, 1, PLAIN)
        total = mind.for_me(self.trigger.player, denied) - suffered
        return total // (100 * max(i64(len(monsters)), 1))


def forecast(game: Game, mind: Mind) -> Forecast:
    """For the roles that have been named."""
    battle = game.battle
    return Forecast(game, mind, battle.trigger, battle.supporter, battle.hinderer)
