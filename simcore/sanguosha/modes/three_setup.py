"""Setting the table for a game of the 3v3 commander mode (C1 to C4)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.errors import GameOver
from simcore.focus import deal_focus, in_focus
from simcore.outcome import Event
from simcore.rng import CHANCE_STREAM, DECK_STREAM, LINEUP_STREAM, MODE_STREAM, Rng
from simcore.sanguosha.character import Character, General
from simcore.sanguosha.game import Game
from simcore.sanguosha.modes.draft import LEADER, LINEUP_SIZE, Draft, Drafter, Referee, some_of
from simcore.sanguosha.modes.three import Three
from simcore.sanguosha.modes.three_rules import (
    BY_CHANCE,
    BY_CHOICE,
    COOL,
    SEAT_NAMES,
    SEAT_SLOTS,
    SIDE_IDS,
    WARM,
    ThreeRules,
    leader_seat,
)
from simcore.sanguosha.rules.house import found_house
from simcore.sanguosha.rules.zones import draw
from simcore.sanguosha.strategy import Strategy

# A stream for each toss, so that a game number has the same coins whatever the settings.
_FIRST_PICK_STREAM: Final = MODE_STREAM
_FIRST_MOVE_STREAM: Final = MODE_STREAM + 1
_HIGHER_SEED_STREAM: Final = MODE_STREAM + 2
_TIMEOUT_STREAM: Final = MODE_STREAM + 3
DRAFTER_STREAM: Final = MODE_STREAM + 4  # plus the side


def new_three_game(
    rules: ThreeRules,
    strategies: list[Strategy],
    drafters: list[Drafter],
    seed: i64,
    number: i64,
    logging: bool = False,
) -> Game:
    """A game ready for its first round. `strategies` follow the line-ups, warm's first."""
    events: list[Event] = []
    draft = choose_lineups(rules, drafters, seed, number, events if logging else None)
    if rules.first_move == BY_CHOICE and not rules.random_lineups:
        first_mover: i64 = COOL if drafters[COOL].moves_first(draft, COOL) else WARM
    else:
        first_mover = _settled(rules.first_move, seed, number, _FIRST_MOVE_STREAM)
    higher_seed = _settled(rules.higher_seed, seed, number, _HIGHER_SEED_STREAM)
    generals = draft.lineups[WARM] + draft.lineups[COOL]
    opening = _numbers(generals + draft.banned + draft.picked)
    opening.extend([draft.first_picker, first_mover, higher_seed])
    mode = Three(rules, higher_seed, opening)
    game = Game(
        rules.catalogue,
        mode,
        _seats(rules, strategies, generals),
        Rng(seed, number, DECK_STREAM),
        Rng(seed, number, CHANCE_STREAM),
    )
    game.reseat()
    game.outcome.first_mover = mode.side_to_move = first_mover
    if logging:
        game.logging = True
        game.events = events
        for seat in game.characters:
            game.log("general", actor=seat.name, general=seat.general.id, hp=seat.hp)
        game.log("first_move", side=SIDE_IDS[first_mover])
    _deal(game, rules, first_mover)
    found_house(game)
    return game


def choose_lineups(
    rules: ThreeRules, drafters: list[Drafter], seed: i64, number: i64, events: list[Event] | None
) -> Draft:
    """The finished draft. If the rules skip it, it has only its line-ups."""
    rng = Rng(seed, number, LINEUP_STREAM)
    if rules.random_lineups:
        six = some_of(rules.pool, 2 * LINEUP_SIZE, rng)
        if rules.focus:
            deal_focus(six, in_focus(rules.focus, number), list(range(len(six))), seed, number)
        return _undrafted(six[:LINEUP_SIZE], six[LINEUP_SIZE:])
    if rules.sides[WARM].lineup:
        return _undrafted(rules.sides[WARM].lineup, rules.sides[COOL].lineup)
    draft = Draft(some_of(rules.draftable, rules.generals_shown, rng), rules.pick_order, rules.bans)
    draft.ban_steps = rules.ban_steps
    if rules.first_pick == BY_CHOICE:
        draft.first_picker = WARM if drafters[WARM].picks_first(draft, WARM) else COOL
    else:
        draft.first_picker = _settled(rules.first_pick, seed, number, _FIRST_PICK_STREAM)
    if events is not None:
        shown = [general.id for general in draft.available]
        events.append({"round": 0, "event": "shown", "generals": shown})
        events.append({"round": 0, "event": "first_pick", "side": SIDE_IDS[draft.first_picker]})
    timeouts = Rng(seed, number, _TIMEOUT_STREAM)
    referee = Referee(drafters, SIDE_IDS, rules.timeout_rate, timeouts, events)
    referee.hold_bans(draft)
    referee.hold_picks(draft)
    referee.hold_lineups(draft)
    return draft


def _undrafted(warm: list[General], cool: list[General]) -> Draft:
    draft = Draft([], [])
    draft.lineups = [warm, cool]
    return draft


def _settled(setting: i64, seed: i64, number: i64, stream: i64) -> i64:
    if setting == BY_CHANCE or setting == BY_CHOICE:
        return Rng(seed, number, stream).below(2)
    return setting


def _numbers(generals: list[General]) -> list[i64]:
    return [general.number for general in generals]


def _seats(
    rules: ThreeRules, strategies: list[Strategy], generals: list[General]
) -> list[Character]:
    seats: list[Character] = []
    for slot in SEAT_SLOTS:
        side = slot // LINEUP_SIZE
        seat = Character(SEAT_NAMES[len(seats)], len(seats), side, strategies[slot])
        seat.player = leader_seat(side)
        seat.alive = True
        seat.become(generals[slot])
        if slot % LINEUP_SIZE == LEADER:
            seat.is_vital = True
            seat.max_hp += rules.sides[side].leader_bonus_hp
        seat.hp = seat.max_hp = rules.starts[slot].hp_for(seat.max_hp)
        seats.append(seat)
    return seats


def _deal(game: Game, rules: ThreeRules, first_mover: i64) -> None:
    game.draw_pile = rules.catalogue.deck.copy()
    game.deck_rng.shuffle(game.draw_pile)
    try:
        for seat in game.characters:
            draw(game, seat, rules.starts[SEAT_SLOTS[seat.seat]].cards)
        draw(game, game.characters[leader_seat(1 - first_mover)], rules.second_move_bonus_cards)
    except GameOver:
        pass  # too few cards for the deal: the outcome says so
