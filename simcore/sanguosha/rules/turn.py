"""A turn's phases, and the loop that plays a game.

Between two calls of `step` nothing is on the call stack: the game is either between turns
or in a play phase. That is what lets it be cloned.
"""

from __future__ import annotations

from mypy_extensions import i64

from simcore.errors import GameOver
from simcore.sanguosha.cards import (
    ACTIVATION,
    PEACH,
    SLASH,
    is_delayed_trick,
    is_instant_trick,
    labels,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import (
    BETWEEN_PHASES,
    CARDS_A_TURN,
    DISCARD_PHASE,
    DRAW_PHASE,
    FINISH_PHASE,
    JUDGE_PHASE,
    MAX_REPEATS,
    PHASE_IDS,
    PLAY_PHASE,
    START_PHASE,
    Game,
)
from simcore.sanguosha.happenings import Move
from simcore.sanguosha.rules.asking import ask_cards, illegal, in_chosen_order, offers
from simcore.sanguosha.rules.delayed import place_delayed, resolve_delayed_tricks
from simcore.sanguosha.rules.health import recover
from simcore.sanguosha.rules.plays import plays_at_will, with_cards_chosen
from simcore.sanguosha.rules.slash import use_slash
from simcore.sanguosha.rules.targets import is_legal
from simcore.sanguosha.rules.tricks import use_trick
from simcore.sanguosha.rules.using import begin_use, end_use, use_on
from simcore.sanguosha.rules.zones import discard, draw, equip
from simcore.sanguosha.skill import (
    AFTER_DRAW_PHASE,
    AT_DRAW_PHASE,
    AT_FINISH_PHASE,
    AT_ROUND_END,
    AT_START_PHASE,
    AT_TURN_START,
    BEFORE_PHASE,
    Skill,
)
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
    player = game.current
    if player is None:
        game.mode.advance(game)
        return
    plays = plays_at_will(game, player)
    move = player.strategy.choose_move(game, player, plays) if plays else None
    if move is not None and not (offers(plays, move.play) and is_legal(game, player, move)):
        raise illegal(player, "the play phase", move)
    play_move(game, player, move)


def play_move(game: Game, player: Character, move: Move | None) -> None:
    """Make a legal move, and finish the turn if it is None or nothing more is allowed."""
    if move is not None:
        _make_move(game, player, move)
        game.moves_made += 1
        if player.alive and not game.is_skipped(PLAY_PHASE) and game.moves_made < MAX_REPEATS:
            return
    _finish_turn(game, player)


def begin_turn(game: Game, player: Character) -> None:
    """Play the turn up to its play phase, or to its end if it has none."""
    game.current = player
    game.start_order_at(player.seat)
    game.skipped_phases = game.moves_made = game.slashes_counted = 0
    game.slashed_in_play_phase = False
    game.outcome.turns += 1
    if game.logging:
        game.log(
            "turn",
            actor=player.name,
            hp=player.hp,
            max_hp=player.max_hp,
            hand=labels(player.hand),
            equipment=labels(player.equipment),
        )
    if player.hooks & AT_TURN_START:
        for skill in player.skills:
            skill.at_turn_start(game, player)
    if _enters(game, player, START_PHASE) and player.hooks & AT_START_PHASE:
        _start_phase(game, player)
    if _enters(game, player, JUDGE_PHASE) and player.delayed:
        resolve_delayed_tricks(game, player)
    if _enters(game, player, DRAW_PHASE):
        _draw_phase(game, player)
    if not _enters(game, player, PLAY_PHASE):
        _finish_turn(game, player)


def end_round(game: Game, leader: i64) -> None:
    """`leader` is the side that is ahead, or NO_SIDE."""
    game.outcome.leaders.append(leader)
    for character in game.living:
        if character.hooks & AT_ROUND_END:
            for skill in character.skills:
                skill.at_round_end(game, character)


def _enters(game: Game, player: Character, phase: i64) -> bool:
    if player.hooks & BEFORE_PHASE:
        game.phase = BETWEEN_PHASES
        game.coming_phase = phase
        for skill in player.skills:
            if player.alive and not game.is_skipped(phase):
                skill.before_phase(game, player, phase)
    if not player.alive:
        return False
    if game.is_skipped(phase):
        if game.logging:
            game.log("skip", actor=player.name, phase=PHASE_IDS[phase])
        return False
    game.phase = phase
    return True


def _start_phase(game: Game, player: Character) -> None:
    skills = in_chosen_order(game, player, AT_START_PHASE)
    had: list[Skill] = player.own_skills
    for skill in skills:
        if player.alive:
            skill.at_start_phase(game, player)
    if player.own_skills is not had:  # a skill gained at a moment may be used at that moment
        for skill in player.own_skills:
            if player.alive and skill not in had:
                skill.at_start_phase(game, player)


def _draw_phase(game: Game, player: Character) -> None:
    game.cards_to_draw = CARDS_A_TURN
    if player.hooks & AT_DRAW_PHASE:
        for skill in in_chosen_order(game, player, AT_DRAW_PHASE):
            if game.cards_to_draw > 0 and player.alive:
                skill.at_draw_phase(game, player)
    draw(game, player, game.cards_to_draw)
    if player.hooks & AFTER_DRAW_PHASE and player.alive:
        for skill in player.skills:
            skill.after_draw_phase(game, player)


def _finish_turn(game: Game, player: Character) -> None:
    if _enters(game, player, DISCARD_PHASE):
        excess = player.hand_size() - player.hand_limit()
        if excess > 0:
            cards = ask_cards(game, player, HAND_LIMIT, player, player.hand, excess, excess)
            discard(game, player, cards)
    if _enters(game, player, FINISH_PHASE) and player.hooks & AT_FINISH_PHASE:
        for skill in in_chosen_order(game, player, AT_FINISH_PHASE):
            if player.alive:
                skill.at_finish_phase(game, player)
    if len(player.turn_notes) > 0:
        player.turn_notes.clear()
    game.phase = BETWEEN_PHASES
    game.current = None


def _make_move(game: Game, player: Character, move: Move) -> None:
    play = move.play
    kind = play.kind
    target = move.target or player
    skill = play.skill
    if kind == SLASH:
        game.slashes_counted += 1
        use_slash(game, player, play, target)
    elif kind == ACTIVATION and skill is not None:
        if skill.once_a_turn:
            player.turn_notes[skill] = 1
        game.invoke(player, skill, move.target)
        game.descend()
        skill.activate(game, player, target)
        game.depth -= 1
    elif is_instant_trick(kind):
        use_trick(game, player, with_cards_chosen(game, player, play, target), target)
    else:
        use = use_on(player, with_cards_chosen(game, player, play, target), target)
        outer = begin_use(game, use)
        if kind == PEACH:
            recover(game, player)
        elif is_delayed_trick(kind):
            place_delayed(game, use.play, target)
        elif player.alive:
            equip(game, player, use.play.cards[0])
        end_use(game, use, outer)
