"""Setting the table for a game of the DOTA mode."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.errors import GameOver
from simcore.focus import deal_focus, in_focus
from simcore.outcome import NO_SIDE
from simcore.rng import CHANCE_STREAM, DECK_STREAM, LINEUP_STREAM, MODE_STREAM, Rng
from simcore.sanguosha.character import NO_STRATEGY, Character, General
from simcore.sanguosha.game import Game
from simcore.sanguosha.modes.dota import Dota
from simcore.sanguosha.modes.dota_rules import BLUE_SIDE, RED_SIDE, DotaRules
from simcore.sanguosha.modes.kingdom_war import seat_general
from simcore.sanguosha.rules.asking import ask_general
from simcore.sanguosha.rules.house import found_house
from simcore.sanguosha.rules.zones import draw
from simcore.sanguosha.strategy import Strategy


def new_dota_game(
    rules: DotaRules, strategies: list[Strategy], seed: i64, number: i64, logging: bool = False
) -> Game:
    """A game ready for its first round. `strategies` follow `rules.slot_names`."""
    mode = Dota(rules, Rng(seed, number, MODE_STREAM))
    game = Game(
        rules.catalogue,
        mode,
        _seats(rules, strategies) + _objectives(rules),
        Rng(seed, number, DECK_STREAM),
        Rng(seed, number, CHANCE_STREAM),
    )
    game.logging = logging
    game.outcome.first_mover = RED_SIDE
    seats = [game.characters[seat] for seat in rules.turn_seats]
    _choose_generals(game, rules, seats, seed, number)
    mode.lineup = [game.characters[seat].general.number for seat in rules.slot_seats]
    for seat in seats:
        seat.alive = True
    game.reseat()
    _place_npcs(game, mode)
    game.draw_pile = rules.catalogue.deck.copy()
    game.deck_rng.shuffle(game.draw_pile)
    try:
        for seat in seats:
            draw(game, seat, rules.starts[seat.seat].cards)
    except GameOver:
        pass  # too few cards for the deal: the outcome says so
    found_house(game)
    return game


def _seats(rules: DotaRules, strategies: list[Strategy]) -> list[Character]:
    seats: list[Character] = []
    for name in rules.seat_names:
        slot: i64 = rules.slot_names.index(name)
        side = slot // rules.team_size
        seat = Character(name, len(seats), side, strategies[slot])
        shared = rules.sides[side].seats_per_player
        seat.player = rules.slot_seats[slot - slot % rules.team_size % shared]
        seat.opposite_seat = rules.opposite_seats[seat.seat]
        seats.append(seat)
    return seats


def _objectives(rules: DotaRules) -> list[Character]:
    objectives: list[Character] = []
    first = rules.first_structures[RED_SIDE]
    for side in (RED_SIDE, BLUE_SIDE):
        own = rules.sides[side]
        for name in rules.structure_names(side):
            structure = Character(name, first + len(objectives), side, NO_STRATEGY)
            rank = structure.seat - rules.first_structures[side]
            structure.hp = structure.max_hp = own.tower_hp if rank < own.towers else own.city_hp
            structure.alive = rank == 0
            structure.in_reserve = rank > 0
            objectives.append(structure)
    for place in range(rules.npc_count):
        name = f"npc{place + 1}"
        objectives.append(Character(name, first + len(objectives), NO_SIDE, NO_STRATEGY))
    for objective in objectives:
        objective.is_objective = True
    return objectives


def _choose_generals(
    game: Game, rules: DotaRules, seats: list[Character], seed: i64, number: i64
) -> None:
    pool = rules.pool.copy()
    Rng(seed, number, LINEUP_STREAM).shuffle(pool)
    chosen: list[General] = []
    for seat in seats:
        own = rules.sides[seat.side]
        if own.kingdom is None:
            options = [pool.pop() for _ in range(own.generals_dealt)]
        else:
            options = [general for general in pool if general.kingdom == own.kingdom]
        general = options[0] if rules.random_lineups else ask_general(game, seat, options)
        chosen.append(general)
        if own.kingdom is not None:
            pool.remove(general)
    if rules.focus:
        wanted = in_focus(rules.focus, number)
        kingdoms = [rules.sides[seat.side].kingdom for seat in seats]
        places = [at for at in range(len(seats)) if kingdoms[at] in (None, wanted.kingdom)]
        deal_focus(chosen, wanted, places, seed, number)
    # Shown together, so that no seat chooses knowing another's dealt choice.
    for seat, general in zip(seats, chosen, strict=True):
        seat_general(game, seat, general, rules.starts[seat.seat])


def _place_npcs(game: Game, mode: Dota) -> None:
    count = mode.rules.npc_count
    odd_ground = mode.npc_rng.below(2)
    for place in range(count):
        is_odd_one = place == count - 1 and count % 2 == 1
        mode.npc_grounds.append(odd_ground if is_odd_one else place % 2)
        mode.send_in_npc(game, game.characters[mode.rules.first_npc + place])
