"""What a battle is worth before its monster is known: an average over those that are left."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou.action import CARD_STEP
from simcore.xiaoyaoyou.battle import Battle
from simcore.xiaoyaoyou.content import NO_MONSTER, PLAIN, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.fighting import melee_aid
from simcore.xiaoyaoyou.rules.power import hit_in
from simcore.xiaoyaoyou.rules.texts import modified
from simcore.xiaoyaoyou.seats import NO_ONE, Character
from strategies.xiaoyaoyou.edges import ANY_POWER, NO_EDGES
from strategies.xiaoyaoyou.finish import after_a_monster, is_near, points_if_won, worth_of_chance
from strategies.xiaoyaoyou.handbook import MonsterLore, Toll
from strategies.xiaoyaoyou.mind import NEVER, Mind
from strategies.xiaoyaoyou.odds import (
    OTHERS_BATTLE,
    OWN_BATTLE,
    greed,
    next_monster,
    threat_to,
    win_chance,
)
from strategies.xiaoyaoyou.tables import FINISH, FORESEEN

_ALWAYS_LANDS: Final = 1_000_000


def reserve(game: Game, mind: Mind, trigger: Character, supporter: Character) -> i64:
    """The power that the trigger's player could add, or else a guess from its hand size."""
    player = trigger.player
    if player is not mind.me:
        return min(player.hand_size(), 2)
    best: i64 = 0
    for card in player.hand:
        if card.timing & CARD_STEP:
            best = max(best, mind.advice[card.action.number].reserve(game, mind, trigger))
    if player.timing & CARD_STEP:
        for user in player.living:
            if user.timing & CARD_STEP and (user is trigger or user is supporter):
                for skill in user.skills:
                    if skill.timing & CARD_STEP:
                        best = max(best, mind.advice[skill.number].reserve(game, mind, user))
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


def aid_from(game: Game, mind: Mind, second: Monster) -> i64:
    """The power to count on, with this card next for a melee."""
    if not (second.is_npc and game.settings.melee):
        return 0
    return mind.times(FORESEEN + 3, melee_aid(game, second))


def _under(game: Game, mind: Mind, card: Monster) -> Monster:
    """The card beneath this one, if the player has seen it."""
    deck = game.monster_deck
    for place in range(i64(1), mind.me.foresight):
        if deck[-place] is card:
            return deck[-place - 1]
    return NO_MONSTER


def _reach(game: Game, battle: Battle, helper: Character) -> i64:
    """The highest dodge against which it would land."""
    if (helper.texts | game.texts >> masks.SHARED) & masks.LANDS:
        if modified(game, battle, masks.LANDS, helper, 0, 0, False) > 0:
            return _ALWAYS_LANDS
    return hit_in(game, battle, helper, False)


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
        self.greed = greed(game, mind) if trigger.player is mind.me else i64(100)
        is_finishing = trigger.player is mind.me and mind.me is game.current and is_near(game)
        self.finish: Final = after_a_monster(game, mind) if is_finishing else None
        self.row: i64 = OWN_BATTLE if trigger.player is mind.me else OTHERS_BATTLE
        self.threat = threat_to(game, mind, trigger.player)
        self.trigger_light = mind.harm(trigger, 2, PLAIN)
        self.trigger_heavy = mind.harm(trigger, 3, PLAIN)
        mate = trigger.teammate()
        self.mate_supports = mate is supporter
        self.mate_light = i64(0) if mate is trigger else mind.harm(mate, 2, PLAIN)
        self.mate_heavy = i64(0) if mate is trigger else mind.harm(mate, 3, PLAIN)
        self.supporter: Final = supporter
        self.capture_perk = self.trigger_lore.capture_perk
        if mate is not trigger:
            self.capture_perk += mind.lore(mate).teammate_perk
        battle = mind.imagination.cast(trigger, supporter, hinderer)
        edges = self.edges = mind.imagination.edges(game) if game.texts & ANY_POWER else NO_EDGES
        self.varies = len(edges.by_monster) > 0
        self.edge = trigger.power + self.trigger_lore.as_fighter + edges.alone
        self.edge += reserve(game, mind, trigger, supporter)
        self.supporter_power = supporter.power + self.supporter_lore.as_fighter + edges.supported
        self.hinderer_power = hinderer.power + mind.lore(hinderer).as_fighter - edges.hindered
        self.support_reach = i64(-1) if supporter is NO_ONE else _reach(game, battle, supporter)
        self.hinder_reach = i64(-1) if hinderer is NO_ONE else _reach(game, battle, hinderer)

    def margin(self, monster: Monster, lore: MonsterLore) -> i64:
        margin = self.edge - lore.power
        supported = self.support_reach >= monster.dodge
        hindered = self.hinder_reach >= monster.dodge
        if supported:
            margin += self.supporter_power + lore.supporter_bonus
        if hindered:
            margin -= self.hinderer_power
        return margin + self.edges.against(monster, supported, hindered) if self.varies else margin

    def _toll(self, toll: Toll) -> i64:
        value = toll.unless_allies_hurt
        if toll.hurts_allies:
            value -= _wound(toll.trigger, self.trigger_light, self.trigger_heavy)
            mate = toll.supporter if self.mate_supports else toll.bench
            value -= _wound(mate, self.mate_light, self.mate_heavy)
        return value

    def _if_won(self, game: Game, mind: Mind, monster: Monster, lore: MonsterLore) -> i64:
        value = self._toll(lore.victory) + self.trigger_lore.won_perk
        if lore.victory.trigger >= self.trigger.hp:
            return value
        gain = mind.capture_worth(game, self.trigger, monster, lore)
        finish = self.finish
        if finish is not None:
            points = points_if_won(game, mind, self.trigger, monster, NO_MONSTER)
            value += worth_of_chance(mind, FINISH, finish.chance_with(points) - finish.chance)
        return value if gain == 0 else value + (gain + self.capture_perk) * self.greed // 100

    def worth(self, game: Game, mind: Mind, monster: Monster, aid: i64 = 0) -> i64:
        """Of facing this monster, times a hundred."""
        lore = mind.book.monsters[monster.number]
        chance = win_chance(mind, self.row, self.margin(monster, lore) + aid, self.threat)
        total = self._toll(lore.entrance) * 100 if lore.entrance.matters else i64(0)
        if chance < 100:
            total += (100 - chance) * (self._toll(lore.defeat) + self.trigger_lore.lost_perk)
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
        seen = next_monster(game, mind.me)
        if seen is NO_MONSTER:
            return self.average(game, mind)
        return self.worth(game, mind, seen, aid_from(game, mind, _under(game, mind, seen))) // 100

    def weigh(self, game: Game, mind: Mind, hindrances: list[Hindrance]) -> None:
        """Fill in what each would come to, in a battle that has no hinderer yet."""
        seen = next_monster(game, mind.me)
        monsters = game.monsters_left if seen is NO_MONSTER else [seen]
        for monster in monsters:
            lore = mind.book.monsters[monster.number]
            margin = self.margin(monster, lore)
            unhindered = win_chance(mind, self.row, margin, self.threat)
            swing: i64 = NEVER  # between winning and losing, which only some monsters need
            for each in hindrances:
                chance = unhindered
                if each.reach >= monster.dodge and chance > 0:
                    lowered = margin - self._setback(each, monster)
                    chance = win_chance(mind, self.row, lowered, self.threat)
                if chance != unhindered:
                    if swing == NEVER:
                        swing = self._if_won(game, mind, monster, lore) - self._toll(lore.defeat)
                    each.denied += (chance - unhindered) * (swing - self.trigger_lore.lost_perk)
                if lore.hurts_hinderer:
                    each.suffer(chance, lore.victory)
                    each.suffer(100 - chance, lore.defeat)
        vengeance = max(self.trigger_lore.vengeance, self.supporter_lore.vengeance)
        for each in hindrances:
            each.battles = len(monsters)
            # The trigger loses about half of the battles that are worth hindering.
            each.suffered += 50 * each.battles * mind.harm(each.helper, vengeance, PLAIN)

    def _setback(self, hindrance: Hindrance, monster: Monster) -> i64:
        edges = hindrance.edges
        if len(edges.by_monster) == 0:
            return hindrance.weight
        supported = self.support_reach >= monster.dodge
        before = self.edges.against(monster, supported, False)
        return hindrance.weight + before - edges.against(monster, supported, True)


@final
class Hindrance:
    """One of the thinking player's own as the hinderer. Its sums are over the monsters left."""

    def __init__(self, game: Game, mind: Mind, ahead: Forecast, helper: Character) -> None:
        self.helper: Final = helper
        self.player: Final = ahead.trigger.player
        battle = mind.imagination.cast(ahead.trigger, ahead.supporter, helper)
        self.reach = _reach(game, battle, helper)
        edges = self.edges = mind.imagination.edges(game) if game.texts & ANY_POWER else NO_EDGES
        self.weight = helper.power + mind.lore(helper).as_fighter - edges.hindered
        self.weight += ahead.edges.alone - edges.alone
        self.light = mind.harm(helper, 2, PLAIN)
        self.heavy = mind.harm(helper, 3, PLAIN)
        self.denied: i64 = 0  # to the trigger's player
        self.suffered: i64 = 0
        self.battles: i64 = 0

    def suffer(self, chance: i64, toll: Toll) -> None:
        self.suffered += chance * _wound(toll.for_hindering, self.light, self.heavy)

    def worth(self, mind: Mind, cell: i64) -> i64:
        """The cell and the next are the shares of what it denies, and of what it risks."""
        total = mind.times(cell, mind.for_me(self.player, self.denied))
        return (total - mind.times(cell + 1, self.suffered)) // (100 * max(self.battles, 1))


def forecast(game: Game, mind: Mind) -> Forecast:
    """For the roles that have been named."""
    battle = game.battle
    return Forecast(game, mind, battle.trigger, battle.supporter, battle.hinderer)
