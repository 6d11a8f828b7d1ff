"""What HP, lives, structures and phases are worth.

A `value` is signed from the deciding seat's side; a `harm` is what its victim's side loses.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.cards import Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.kinds import DUEL, INDULGENCE, SLASH
from simcore.sanguosha.moments import DEATH, DESTROYED, DESTROYS, FALLS, JUDGING
from simcore.sanguosha.oddities.buqu import WOUNDS
from simcore.sanguosha.rules.standing import hand_limit
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.house import aftermath, death_toll, spoils
from strategies.sanguosha.odds import known_count, rescue_chance
from strategies.sanguosha.tables import LIFE, PHASE, POINT, SIEGE
from strategies.sanguosha.traits import ARRANGES_JUDGEMENT, advice_on, own_flags, profile_of
from strategies.sanguosha.weights import CARD, Weights, share

GAME_WON: Final = 60 * CARD
MOST_POINTS: Final = 50  # of HP or of cards: a text's larger numbers are reckoned as this
# Added to a blow at a structure. They are no weights: training counts only wins, and would teach
# a side that is far ahead to take its time, as no player at a table does.
_HASTE_A_ROUND: Final = 5
_HASTE_WHEN_AHEAD: Final = 50  # times the square of its lead in characters


def gain_value(me: Character, who: Character, gain: i64) -> i64:
    return gain if is_friend(me, who) else -gain


def loss_value(w: Weights, me: Character, who: Character, harm: i64) -> i64:
    return -share(harm, w.own_side) if is_friend(me, who) else harm


def point_worth(w: Weights, who: Character, point: i64) -> i64:
    """The worth of having `point` HP rather than one less, for a point above 1."""
    worth = w.hp + w.low_hp * max(4 - point, 0)
    cell = POINT + max(min(point - 2, 3), 0)
    return share(worth, w.leader_hp) + w.at(cell + 4) if who.is_vital else worth + w.at(cell)


def healing_worth(w: Weights, who: Character) -> i64:
    return point_worth(w, who, who.hp + 1) if who.is_wounded() else i64(0)


def is_besieging(game: Game, who: Character) -> bool:
    """Whether it may attack a structure."""
    return game.mode.may_besiege(game, who)


def life_worth(w: Weights, game: Game, who: Character) -> i64:
    edge = game.living_on(who.side) - game.living_on(1 - who.side)
    if who.is_vital:  # the further a side is ahead, the more it has to lose
        rival_hp: i64 = 3
        for each in game.living:
            rival_hp = min(each.hp, 4) if each.is_vital and each is not who else rival_hp
        return max(w.at(LIFE) + w.at(LIFE + 6) * edge + w.at(LIFE + 7) * (rival_hp - 3), w.kill)
    worth = w.kill + w.at(LIFE + 1) * min(who.card_count(), MOST_POINTS)
    worth += w.times(LIFE + 2, profile_of(who).strength)
    worth += w.when(edge < 0, LIFE + 3) + w.when(edge > 0, LIFE + 4)
    if game.mode.has_return():  # either it opens a siege, or it ends one
        worth += w.opening + w.when(is_besieging(game, who), LIFE + 5)
    else:
        worth *= 2  # there is no coming back
    return max(worth, w.hp)  # a sum of learned parts may fall below 0


def death_harm(w: Weights, game: Game, me: Character, who: Character) -> i64:
    worth = life_worth(w, game, who)
    return worth if game.house is None else worth + death_toll(w, game, me, who)


def recovery_worth(w: Weights, game: Game, me: Character, who: Character, points: i64) -> i64:
    """Of so many points, to one who may be dying."""
    hp = min(who.hp + min(points, MOST_POINTS), who.max_hp)
    worth: i64 = 0
    for point in range(max(who.hp, 1) + 1, hp + 1):
        worth += point_worth(w, who, point)
    if who.hp <= 0 and who.lingers:
        worth += (min(hp, 1) - who.hp) * w.hp
    elif who.hp <= 0:
        needed = who.points_to_live()
        saved_anyway = rescue_chance(w, game, me, who, needed)
        saved = rescue_chance(w, game, me, who, needed - hp + who.hp)
        worth += share(death_harm(w, game, me, who), saved - saved_anyway)
        worth += share((min(hp, 1) - who.hp) * w.peach, saved_anyway)
    return worth


def _chance_of_lingering(who: Character, hp: i64) -> i64:
    """That it would have no two wounds of one rank, at this HP below 1."""
    chance: i64 = 100
    for wounds in range(len(who.pile(WOUNDS)), 1 - hp):
        chance = chance * max(13 - wounds, 0) // 13
    return chance


def hp_harm(w: Weights, game: Game, me: Character, who: Character, amount: i64) -> i64:
    """Losing so much HP, with the chance of death."""
    amount = min(amount, MOST_POINTS)
    harm: i64 = 0
    for point in range(max(who.hp - amount, 1) + 1, who.hp + 1):
        harm += point_worth(w, who, point)
    peaches = amount - who.hp + 1
    if peaches > 0 and who.hears & FALLS:
        lingers = _chance_of_lingering(who, who.hp - amount)
        saved = rescue_chance(w, game, me, who, 1)
        harm += share(min(peaches, amount) * w.hp, lingers) + share(w.peach, 100 - lingers)
        harm += share(death_harm(w, game, me, who), share(100 - saved, 100 - lingers))
    elif peaches > 0:
        saved = rescue_chance(w, game, me, who, peaches)
        rescue = peaches * max(w.peach, point_worth(w, who, 1))
        harm += share(rescue, saved) + share(death_harm(w, game, me, who), 100 - saved)
    return harm


def _payback(w: Weights, game: Game, who: Character, source: Character | None, amount: i64) -> i64:
    if not who.hears:
        return 0
    total: i64 = 0
    for page in profile_of(who).payback_pages:
        total += page.advice.payback(w, game, who, source, amount)
    return share(total, w.payback)


def damage_harm(
    w: Weights, game: Game, me: Character, source: Character | None, who: Character, amount: i64
) -> i64:
    harm = hp_harm(w, game, me, who, amount)
    if not is_friend(me, who):
        threat = profile_of(who).threat
        if is_besieging(game, who):
            threat += w.besieger
        harm += share(harm, share(threat, w.threat))
    if amount < who.hp:
        harm -= _payback(w, game, who, source, amount)
    elif who.hears & DEATH and source is not None and source.skills:
        harm -= min(share(profile_of(who).revenge, w.payback), harm // 2)
    return harm


def damage_value(
    w: Weights, game: Game, me: Character, source: Character | None, who: Character, amount: i64
) -> i64:
    if amount <= 0:
        return 0
    if who.is_objective:
        value = objective_value(w, game, me, source or me, who, amount)
    else:
        value = loss_value(w, me, who, damage_harm(w, game, me, source, who, amount))
    return value if game.house is None else value + aftermath(w, game, me, source, who, amount)


def objective_value(
    w: Weights, game: Game, me: Character, attacker: Character, objective: Character, amount: i64
) -> i64:
    """Of taking so much HP off it. Each point earns its share of what its fall would set off."""
    bounty = game.mode.bounty(objective, attacker.side)
    if bounty >= 0:
        value = gain_value(me, attacker, _npc_worth(w, game, bounty, attacker, objective, amount))
    else:
        value = -gain_value(me, objective, _siege_worth(w, game, me, attacker, objective, amount))
    if game.hears(attacker, DESTROYED | DESTROYS):
        value += spoils(w, game, me, attacker, objective) * amount // max(objective.hp, amount)
    return value


def _npc_worth(
    w: Weights, game: Game, bounty: i64, attacker: Character, npc: Character, amount: i64
) -> i64:
    reward = share(bounty * CARD, w.npc)
    if amount >= npc.hp:
        return reward
    sting: i64 = 0
    for page in profile_of(npc).payback_pages:
        sting += page.advice.payback(w, game, npc, attacker, amount)
    return w.times(SIEGE + 2, reward * amount // npc.hp) - w.times(SIEGE + 3, sting)


def danger_to(game: Game, who: Character) -> i64:
    """HP matters less the fewer enemies are left to take it: the percent of it that still does."""
    full_side = game.mode.full_side()
    if full_side == 0:
        return 100
    enemies = 100 * game.living_on(1 - who.side) // full_side
    return 10 + share(enemies, enemies)


def _siege_worth(
    w: Weights,
    game: Game,
    me: Character,
    attacker: Character,
    structure: Character,
    amount: i64,
) -> i64:
    mode = game.mode
    if amount >= structure.hp and mode.is_last_structure(structure):
        return GAME_WON
    left = mode.structure_hp_left(game, structure.side)
    lead = max(game.living_on(attacker.side) - game.living_on(structure.side), 0)
    haste = _HASTE_A_ROUND * game.outcome.rounds + _HASTE_WHEN_AHEAD * lead * lead
    point = w.tower + haste + w.at(SIEGE) // max(left, 1)
    worth = min(amount, structure.hp) * point
    if mode.strike_damage(structure) == 0:
        return worth
    blows = _blows_left(game, me, attacker)
    if amount * blows >= structure.hp:  # it will not be there to strike back
        return worth + w.at(SIEGE + 1)
    return worth - share(_strike_risk(w, game, me, attacker, structure, amount, blows), w.strike)


def _blows_left(game: Game, me: Character, attacker: Character) -> i64:
    """The Slashes and Duels that it can still bring against a structure in this turn."""
    if attacker is not me or me is not game.current:
        return 1
    slashes = min(known_count(game, me, me, SLASH), me.slash_limit - game.slashes_counted)
    return max(max(slashes, 0) + me.in_hand(DUEL), 1)


def _strike_risk(
    w: Weights,
    game: Game,
    me: Character,
    attacker: Character,
    structure: Character,
    amount: i64,
    blows: i64,
) -> i64:
    """What one more blow adds to the harm of the structure's strike at the round's end."""
    mode = game.mode
    struck = mode.strike_target(game, structure)
    if struck is attacker:
        return 0
    strike = mode.strike_damage(structure)
    risk = damage_harm(w, game, me, None, attacker, strike)
    if struck is not None:
        if mode.siege_damage_of(attacker) + amount < mode.siege_damage_of(struck):
            return 0
        risk -= damage_harm(w, game, me, None, struck, strike)
    if strike < attacker.hp:
        risk = share(risk, danger_to(game, attacker))
    return risk // blows  # a volley draws only one strike


def has_last_word(game: Game, who: Character) -> i64:
    """1 if only its side can change judgements, -1 if only the other can, else 0."""
    if not game.overheard & JUDGING:
        return 0
    own = False
    other = False
    for character in game.living:
        if character.overhears & JUDGING and character.has_cards():
            if is_friend(who, character):
                own = True
            else:
                other = True
    return 0 if own == other else 1 if own else -1


def play_phase_worth(w: Weights, game: Game, who: Character) -> i64:
    excess = min(max(who.hand_size() + 2 - hand_limit(game, who), 0), 6)
    worth = w.at(PHASE) + w.at(PHASE + 1) * excess + w.at(PHASE + 2) * min(who.hand_size(), 6)
    worth += w.times(PHASE + 3, profile_of(who).play_phase)
    if is_besieging(game, who):
        worth += w.tower // 2
    return share(worth, w.delay)


def draw_phase_worth(w: Weights, who: Character) -> i64:
    return share(2 * CARD + (30 if who.hand_size() <= 1 else 0), w.delay)


def delay_harm(w: Weights, game: Game, who: Character, kind: i64) -> i64:
    """An Indulgence or Supply Shortage that has yet to be judged."""
    bites = 75 - 15 * has_last_word(game, who)
    if own_flags(who) & ARRANGES_JUDGEMENT:
        bites = 30
    phase = play_phase_worth(w, game, who) if kind == INDULGENCE else draw_phase_worth(w, who)
    if not game.mode.has_turn_left(game, who):  # much can happen before it bites
        bites -= bites // 5
    return share(phase, bites)


def pending_harm(w: Weights, game: Game, me: Character, who: Character, play: Play) -> i64:
    """Any delayed trick but Lightning. One that is written as text may be a boon, below 0."""
    usage = play.row.usage
    if usage is None:
        return delay_harm(w, game, who, play.kind)
    return -gain_value(me, who, advice_on(usage).effect_value(w, game, me, who, play, who))


def lightning_harm(w: Weights, game: Game, me: Character, who: Character) -> i64:
    return share(hp_harm(w, game, me, who, 3), 16 - 13 * has_last_word(game, who))
