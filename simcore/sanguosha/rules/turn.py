"""A turn's phases, and the loop that plays a game.

Between two calls of `step` nothing is on the call stack: the game is either between turns
or in a play phase. That is what lets it be cloned.
"""

from __future__ import annotations

from mypy_extensions import i64

from simcore.errors import GameOver, TurnHalted
from simcore.sanguosha.cards import labels
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import CARDS_A_TURN, MAX_REPEATS, Game
from simcore.sanguosha.happenings import Event, Move
from simcore.sanguosha.kinds import ACTIVATION, SLASH
from simcore.sanguosha.moments import (
    BEFORE_PHASE,
    BETWEEN_PHASES,
    CARD_SPAN,
    DISCARD_PHASE,
    DRAW_PHASE,
    FINISH_PHASE,
    FREE_MOVE,
    GAME_START,
    JUDGE_PHASE,
    PHASE_END,
    PHASE_IDS,
    PHASE_SPAN,
    PHASE_START,
    PLAY_PHASE,
    ROUND_END,
    ROUND_SPAN,
    ROUND_START,
    START_PHASE,
    THROUGH_NEXT_TURN,
    TO_NEXT_TURN,
    TURN_END,
    TURN_SPAN,
    TURN_START,
)
from simcore.sanguosha.rules.asking import ask_cards, illegal, offers
from simcore.sanguosha.rules.delayed import resolve_delayed_tricks
from simcore.sanguosha.rules.events import announce, announce_plain
from simcore.sanguosha.rules.health import turn_over
from simcore.sanguosha.rules.plays import (
    is_called,
    note_chances,
    note_taken,
    plays_at_will,
    with_cards_chosen,
)
from simcore.sanguosha.rules.resolving import resolve
from simcore.sanguosha.rules.standing import end_span, hand_limit
from simcore.sanguosha.rules.targets import is_legal
from simcore.sanguosha.rules.using import use_on
from simcore.sanguosha.rules.zones import clear_cards, discard, discardable, draw
from simcore.sanguosha.topic import HAND_LIMIT


def play_out(game: Game) -> None:
    """Play on to the end of the game."""
    try:
        while not game.outcome.over:
            step(game)
    except GameOver:
        pass


def step(game: Game) -> None:
    """Play up to the next top-level decision. Raises `GameOver` at the end."""
    if game.watcher is not None:
        game.watcher.before_step()
    player = game.current
    if player is None:
        _between_turns(game)
        return
    plays = plays_at_will(game, player)
    if player.converts_to or player.hears & FREE_MOVE:
        note_chances(game, player, plays, True)
    move = player.strategy.choose_move(game, player, plays) if plays else None
    if move is not None and not (offers(plays, move.play) and is_legal(game, player, move)):
        raise illegal(player, "the play phase", move)
    play_move(game, player, move)


def _between_turns(game: Game) -> None:
    game.triggers = 0
    if not game.has_begun:
        game.has_begun = True
        _announce_to_all(game, GAME_START)
    if game.extra_turns:
        player = game.characters[game.extra_turns.pop()]
        if player.alive:
            if game.logging:
                game.log("extra_turn", actor=player.name)
            begin_turn(game, player)
    else:
        game.extra_turns_granted = 0
        game.mode.advance(game)


def play_move(game: Game, player: Character, move: Move | None) -> None:
    """Make a legal move, and end the phase if it is None or nothing more is allowed."""
    try:
        if move is not None:
            _make_move(game, player, move)
            game.moves_made += 1
            game.bookmark = move.bookmark
            if player.alive and not game.phase_ended and game.moves_made < MAX_REPEATS:
                return
        _end_phase(game, player, PLAY_PHASE)
        _play_phases(game, player)
    except TurnHalted:
        _end_halted_turn(game, player)


def begin_turn(game: Game, player: Character) -> None:
    """Play the turn up to its play phase, or to its end if it has none."""
    if game.has_lasting:
        end_span(game, TO_NEXT_TURN, player.seat)
        end_span(game, PHASE_SPAN)  # these began between turns, so they belong to none
        end_span(game, TURN_SPAN)
    if player.face_down:
        game.outcome.turns_sat_out += 1
        if game.logging:
            game.log("turn_lost", actor=player.name)
        turn_over(game, player)
        return
    open_turn(game, player)
    if game.logging:
        game.log(
            "turn",
            actor=player.name,
            hp=player.hp,
            max_hp=player.max_hp,
            hand=labels(player.hand),
            equipment=labels(player.equipment),
        )
    try:
        announce_plain(game, TURN_START, player, None)
        _play_phases(game, player)
    except TurnHalted:
        _end_halted_turn(game, player)


def _end_halted_turn(game: Game, player: Character) -> None:
    """Whatever lay on the table is discarded."""
    game.use = game.aiming = game.damage = game.judgement = game.frame = None
    game.after_drawing = []
    game.house_is_acting = False
    game.depth = 0
    game.phase = BETWEEN_PHASES
    for holder in game.characters:
        for ability in holder.lasting:
            if ability.span == CARD_SPAN or ability.span == PHASE_SPAN:
                end_span(game, ability.span, ability.span_of)
    clear_cards(game, game.table.copy())
    _play_phases(game, player)


def open_turn(game: Game, player: Character) -> None:
    game.current = player
    game.start_order_at(player.seat)
    game.next_phase = START_PHASE
    game.skipped_phases = game.extra_phases_granted = game.slashes_counted = game.triggers = 0
    game.outcome.turns += 1
    player.turns_begun += 1


def open_phase(game: Game, phase: i64) -> None:
    game.phase = phase
    game.phase_serial += 1
    game.phase_ended = False
    if phase == PLAY_PHASE:
        game.moves_made = game.bookmark = game.slashes_counted = game.slashes_lent = 0
    elif phase == DRAW_PHASE:
        game.cards_to_draw = CARDS_A_TURN
        game.draw_given_up = False


def close_turn(game: Game, player: Character) -> None:
    if game.has_lasting:
        end_span(game, PHASE_SPAN)
        end_span(game, TURN_SPAN)
        end_span(game, THROUGH_NEXT_TURN, player.seat)
    if game.deeds:
        game.deeds = []
    if game.extra_phases:
        game.extra_phases = []
    game.phase = BETWEEN_PHASES
    game.current = None


def _announce_to_all(game: Game, moment: i64) -> None:
    if game.overheard & moment:
        announce(game, Event(moment, game.characters[game.first_seat]))


def begin_round(game: Game) -> None:
    _announce_to_all(game, ROUND_START)


def end_round(game: Game) -> None:
    _announce_to_all(game, ROUND_END)
    if game.has_lasting:
        end_span(game, ROUND_SPAN)


def _announce_phase(game: Game, moment: i64, player: Character, phase: i64) -> None:
    if game.hears(player, moment << phase) and player.alive:
        event = Event(moment << phase, player)
        event.size = phase
        announce(game, event)


def _play_phases(game: Game, player: Character) -> None:
    """Up to a play phase, or to the end of the turn."""
    while player.alive:
        if game.extra_phases:
            phase: i64 = game.extra_phases.pop(0)
            if game.logging:
                game.log("extra_phase", actor=player.name, phase=PHASE_IDS[phase])
        elif game.next_phase > FINISH_PHASE:
            break
        else:
            phase = game.next_phase
            game.next_phase += 1
            if not _enters(game, player, phase):
                continue
        open_phase(game, phase)
        _announce_phase(game, PHASE_START, player, phase)
        if phase == PLAY_PHASE:
            if player.alive and not game.phase_ended:
                return
        else:
            _conduct_phase(game, player, phase)
        _end_phase(game, player, phase)
    announce_plain(game, TURN_END, player, None)
    close_turn(game, player)


def _enters(game: Game, player: Character, phase: i64) -> bool:
    if not game.is_skipped(phase):
        _announce_phase(game, BEFORE_PHASE, player, phase)
    if player.alive and game.is_skipped(phase) and game.logging:
        game.log("skip", actor=player.name, phase=PHASE_IDS[phase])
    return player.alive and not game.is_skipped(phase)


def _conduct_phase(game: Game, player: Character, phase: i64) -> None:
    if phase == JUDGE_PHASE:
        if player.delayed:
            resolve_delayed_tricks(game, player)
    elif phase == DRAW_PHASE:
        if not game.draw_given_up:
            draw(game, player, game.cards_to_draw)
        while game.after_drawing:
            game.after_drawing.pop(0).resume()
    elif phase == DISCARD_PHASE:
        excess = player.hand_size() - hand_limit(game, player)
        if excess > 0 and player.alive:
            options = discardable(game, player, player, player.hand)
            excess = min(excess, len(options))
            if excess > 0:
                discard(
                    game,
                    player,
                    ask_cards(game, player, HAND_LIMIT, player, options, excess, excess),
                )


def _end_phase(game: Game, player: Character, phase: i64) -> None:
    _announce_phase(game, PHASE_END, player, phase)
    if game.has_lasting:
        end_span(game, PHASE_SPAN)
    game.phase = BETWEEN_PHASES


def _make_move(game: Game, player: Character, move: Move) -> None:
    play = move.play
    target = move.target or player
    ability = play.ability
    if ability is not None:
        note_taken(player, play)
        if play.kind == ACTIVATION:
            game.invoke(player, ability, move.target)
            game.depth += 1
            ability.activate(game, player, target)
            game.depth -= 1
            return
        play = with_cards_chosen(game, player, play, target)
        if is_called(game, player, play, target):
            return
    use = use_on(player, play, target)
    use.counted = play.kind == SLASH
    resolve(game, use)
