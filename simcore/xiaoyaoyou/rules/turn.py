"""The turn (X2), as a loop over steps that can be left and taken up again."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.errors import GameOver
from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou.action import (
    BEFORE_FLIP,
    EVENT_WINDOW,
    OUT_OF_TURN,
    SKILL_PHASE,
    SPARE_MOMENT,
    Move,
)
from simcore.xiaoyaoyou.game import (
    CARDS_STEP,
    DRAW_STEP,
    EVENT_STEP,
    FIGHT_STEP,
    FLIP_STEP,
    HINDER_STEP,
    NPC_STEP,
    OUT_OF_TURN_STEP,
    PEEK_STEP,
    SKILL_STEP,
    START_STEP,
    Game,
)
from simcore.xiaoyaoyou.rules.cards import discard_chosen, draw
from simcore.xiaoyaoyou.rules.ending import offer_concession
from simcore.xiaoyaoyou.rules.fighting import (
    decide_to_fight,
    flip,
    meet_npc,
    offer_hindering,
    take_card_step_go,
)
from simcore.xiaoyaoyou.rules.figures import refresh_all
from simcore.xiaoyaoyou.rules.moves import ask_move, interject, takes_a_go
from simcore.xiaoyaoyou.rules.texts import announce, modified
from simcore.xiaoyaoyou.seats import Character, Player
from simcore.xiaoyaoyou.settings import SEATS
from simcore.xiaoyaoyou.skill import (
    AT_DRAW_PHASE,
    AT_TURN_END,
    AT_TURN_START,
    PLAYS_OUT_OF_TURN,
)

_IN_DRAW_PHASE: Final = masks.DRAW_PHASE | masks.DRAWS << masks.SHARED


def play_on(game: Game) -> None:
    """Play to the end. It comes, as every turn that is played out spends a monster card."""
    try:
        while not game.outcome.over:
            advance(game)
    except GameOver:
        pass


def advance(game: Game) -> None:
    """One step, which holds at most one top-level decision, before it changes anything."""
    if game.watcher is not None:
        game.watcher.before_step()
    step = game.step
    if step == CARDS_STEP:
        take_card_step_go(game)
    elif step == START_STEP:
        _start_turn(game)
    elif not game.current.alive:
        _pass_turn(game)
    elif step == SKILL_STEP:
        if not takes_a_go(game, game.current, SKILL_PHASE):
            game.asked = 1 if game.hooks & PLAYS_OUT_OF_TURN else 0
            game.step = OUT_OF_TURN_STEP if game.hooks & PLAYS_OUT_OF_TURN else PEEK_STEP
    elif step == PEEK_STEP:
        _offer_peek(game)
    elif step == EVENT_STEP:
        _event_phase(game)
    elif step == FIGHT_STEP:
        decide_to_fight(game)
    elif step == HINDER_STEP:
        offer_hindering(game)
    elif step == FLIP_STEP:
        flip(game)
    elif step == NPC_STEP:
        meet_npc(game)
    elif step == DRAW_STEP:
        _finish_turn(game)
    else:
        _offer_out_of_turn(game)


def _start_turn(game: Game) -> None:
    player = game.current
    outcome = game.outcome
    if player.seat == 0:
        outcome.rounds += 1
    game.moves_made = game.triggers = game.battles_fought = 0
    if len(game.turn_notes) > 0:
        game.turn_notes.clear()
    if player.seat == 0 and game.texts & (masks.GAME_START | masks.ROUND_START):
        if outcome.rounds == 1:
            announce(game, masks.GAME_START, player.lead(), 0)
        announce(game, masks.ROUND_START, player.lead(), 0)
    if not player.alive or player.tapped:
        outcome.turns_sat_out += 1
        if player.alive:
            player.tapped = False
            if game.logging:
                game.log("turn_skipped", actor=player.name())
            _discard_phase(game, player)
        _pass_turn(game)
        return
    if game.settings.concede:
        offer_concession(game)
    outcome.turns += 1
    if game.logging:
        _log_turn(game, player)
    if player.hooks & AT_TURN_START:
        for owner in player.living:
            for skill in owner.skills:
                skill.at_turn_start(game, owner)
    if game.texts & masks.TURN_START:
        announce(game, masks.TURN_START, player.lead(), 0)
    game.step = EVENT_STEP


def _log_turn(game: Game, player: Player) -> None:
    game.log(
        "turn",
        actor=player.name(),
        characters=[each.hero.id for each in player.living],
        hps=[each.hp for each in player.living],
        cards=[card.id for card in player.hand],
        scores=[each.score for each in game.players],
        monsters_left=len(game.monster_deck),
    )


def _event_phase(game: Game) -> None:
    player = game.current
    if len(game.catalogue.events) > 0:
        if game.settings.advanced:
            move = ask_move(game, player, EVENT_WINDOW)
            if move is not None:
                flip_event(game, move.user)
        else:
            flip_event(game, player.lead())
    game.step = SKILL_STEP


def flip_event(game: Game, actor: Character) -> None:
    if len(game.event_deck) == 0:
        game.event_deck, game.event_discards = game.event_discards, game.event_deck
        game.event_rng.shuffle(game.event_deck)
    event = game.event_deck.pop()
    game.event_discards.append(event)
    game.count_use(event.tally)
    game.count_use(event.chances_tally)
    game.outcome.actions += 1
    if game.logging:
        game.log_by("event", actor, action=event.id)
    game.descend()
    event.use(game, Move(event, actor, None, actor, 0))
    if game.texts & masks.FLIPS_EVENT:
        announce(game, masks.FLIPS_EVENT, actor, 0)
    game.depth -= 1


def _offer_out_of_turn(game: Game) -> None:
    player = game.seated(game.current, game.asked)
    for owner in player.living:
        if owner.hooks & PLAYS_OUT_OF_TURN:
            skill = owner.skill_with(PLAYS_OUT_OF_TURN)
            if takes_a_go(game, player, OUT_OF_TURN):
                game.count_use(skill.tally)
                return
            break
    game.asked += 1
    if game.asked == SEATS:
        game.asked = 0
        game.step = PEEK_STEP


def _offer_peek(game: Game) -> None:
    while game.asked < SEATS:
        if takes_a_go(game, game.seated(game.current, game.asked), BEFORE_FLIP):
            return
        game.asked += 1
    game.step = FIGHT_STEP


def _finish_turn(game: Game) -> None:
    player = game.current
    settings = player.settings
    fought = game.battles_fought > 0
    game.cards_to_draw = settings.draw_after_battle if fought else settings.draw_after_decline
    if player.hooks & AT_DRAW_PHASE or game.texts & _IN_DRAW_PHASE:
        _begin_draw_phase(game, game.house)
        for owner in game.in_turn_order():
            if owner.alive and (owner.hooks & AT_DRAW_PHASE or owner.texts & _IN_DRAW_PHASE):
                _begin_draw_phase(game, owner)
    draw(game, player, game.cards_to_draw)
    _discard_phase(game, player)
    if player.hooks & AT_TURN_END:
        for owner in player.living:
            for skill in owner.skills:
                if owner.alive:
                    skill.at_turn_end(game, owner)
    if game.texts & masks.TURN_END:
        announce(game, masks.TURN_END, player.lead(), 0)
    _pass_turn(game)


def _begin_draw_phase(game: Game, owner: Character) -> None:
    """One owner's skills, in order: one that dies on the way adds no more."""
    lead = game.current.lead()
    for skill in owner.skills:
        if not owner.alive:
            return
        if skill.texts & masks.DRAW_PHASE:
            skill.hear(game, owner, lead, 0)
        elif skill.texts & _IN_DRAW_PHASE:
            count = skill.modify(game, game.battle, owner, lead, game.cards_to_draw, 0)
            if count != game.cards_to_draw:
                game.fire_standing(owner, skill)
                game.cards_to_draw = count
        elif owner.player is game.current:
            skill.at_draw_phase(game, owner)


def hand_limit(game: Game, player: Player, fires: bool) -> i64:
    limit = player.settings.hand_limit
    if game.texts >> masks.SHARED & masks.HAND_BASE:
        limit = modified(game, game.battle, masks.HAND_BASE, player.lead(), limit, 0, fires)
    if game.texts >> masks.SHARED & masks.HAND_LIMIT:
        limit = modified(game, game.battle, masks.HAND_LIMIT, player.lead(), limit, 0, fires)
    return max(limit, 0)


def _discard_phase(game: Game, player: Player) -> None:
    if player.timing & SPARE_MOMENT:
        interject(game, player, SPARE_MOMENT)
    size = player.hand_size()
    if size > player.settings.hand_limit or size > hand_limit(game, player, False):
        discard_chosen(game, player, size - hand_limit(game, player, True))


def _pass_turn(game: Game) -> None:
    if game.has_turn_gains:
        game.has_turn_gains = False
        for character in game.characters:
            character.gain(-character.turn_power, -character.turn_hit, True)
        refresh_all(game)
    if game.current.seat == SEATS - 1 and game.texts & masks.ROUND_END:
        announce(game, masks.ROUND_END, game.current.lead(), 0)
    game.current = game.seated(game.current, 1)
    game.step = START_STEP
