"""The features of a position in Sanguosha. None is a general's or a skill's name."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.outcome import Event
from simcore.sanguosha import kinds
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.rules.turn import step
from simcore.watcher import Watcher
from strategies.position import Position, Sheet, log2_percent
from strategies.sanguosha.attitude import is_friend
from strategies.sanguosha.tables import (
    POSITION,
    POSITION_COLUMNS,
    POSITION_HAND,
    POSITION_SIDE,
    POSITION_STATE,
    POSITION_WORN,
    SPREAD,
)
from strategies.sanguosha.traits import advice_on, profile_of, profile_of_skill
from strategies.sanguosha.worth import written_worth

_MOST_COUNTED: Final = 12  # of HP, cards or rounds
_STRIPS: Final = 1 << kinds.DISMANTLEMENT | 1 << kinds.SNATCH | 1 << kinds.EX_NIHILO
_ATTACKS: Final = 1 << kinds.DUEL | 1 << kinds.SAVAGE_ASSAULT | 1 << kinds.ARCHERY_ATTACK
_DELAYS: Final = 1 << kinds.INDULGENCE | 1 << kinds.SUPPLY_SHORTAGE


class TablePosition(Position):
    def __init__(self, game: Game) -> None:
        super().__init__(game.outcome, 2)
        self.game = game

    def is_between_turns(self) -> bool:
        return self.game.current is None

    def play_until(self, turns: i64) -> None:
        game = self.game
        outcome = game.outcome
        while not outcome.over and (outcome.turns < turns or game.current is not None):
            step(game)

    def watch(self, watcher: Watcher) -> None:
        self.game.watcher = watcher

    def log(self) -> list[Event] | None:
        return self.game.events if self.game.logging else None

    def note_side(self, sheet: Sheet, side: i64) -> bool:
        game = self.game
        following = game.current or game.mode.next_player(game)
        peaches: i64 = 0
        leader_hp: i64 = 9
        for who in game.characters:
            if who.is_objective or who.side != side:
                continue
            if not who.alive:
                _note_absence(sheet, game, who)
                continue
            _note_character(sheet, game, who, who is following)
            _note_hand(sheet, who)
            _note_equipment(sheet, game, who)
            _note_state(sheet, game, who)
            peaches += who.in_hand(kinds.PEACH)
            leader_hp = who.hp if who.is_vital else leader_hp
        if 0 < game.living_on(side) < 3:
            sheet.add(POSITION_SIDE + game.living_on(side) - 1)
        sheet.add(POSITION_SIDE + 2, min(peaches, max(3 - leader_hp, 0)))
        left = min(game.mode.structure_hp_left(game, side), 200)
        sheet.add(POSITION_SIDE + 6, left)
        sheet.share(POSITION_SIDE + 7, log2_percent(left + 2))
        sheet.share(POSITION_SIDE + 8, left * log2_percent(game.mode.full_side()))
        sheet.add(POSITION_SIDE + 9, min(left, 3))
        return True

    def note_spread(self, sheet: Sheet) -> None:
        game = self.game
        mode = game.mode
        first = mode.structure_hp_left(game, 0)
        second = mode.structure_hp_left(game, 1)
        sheet.add(SPREAD)
        sheet.share(SPREAD + 1, log2_percent(mode.full_side()))
        sheet.share(SPREAD + 2, log2_percent(len(game.living)))
        sheet.share(SPREAD + 3, log2_percent(first + second))
        sheet.share(SPREAD + 4, log2_percent(min(first, second)))
        sheet.share(SPREAD + 5, log2_percent(mode.usual_wait(game.characters[0])))


def _note_absence(sheet: Sheet, game: Game, who: Character) -> None:
    if game.mode.has_return():
        away = min(game.mode.rounds_away(game, who), _MOST_COUNTED)
        sheet.add(POSITION_SIDE + 3, away)
        sheet.share(POSITION_SIDE + 4, profile_of(who).strength)
        sheet.add(POSITION_SIDE + 5, 1 if away <= 1 else 0)


def _note_character(sheet: Sheet, game: Game, who: Character, is_next: bool) -> None:
    row = POSITION + (POSITION_COLUMNS if who.is_vital else 0)
    hp = max(min(who.hp, _MOST_COUNTED), 1)
    for point in range(hp):
        sheet.add(row + min(point, 4))
    profile = profile_of(who)
    jinks = who.in_hand(kinds.JINK)
    sheet.add(row + 5, min(who.max_hp - hp, 3))
    sheet.share(row + 6, profile.strength)
    sheet.share(row + 7, 4 * profile.threat)
    sheet.add(row + 8, min(hp - 1, 3) if profile.payback_pages else i64(0))
    sheet.add(row + 9, 0 if who.hand else 1)
    sheet.add(row + 10, 1 if hp == 1 and jinks == 0 else 0)
    sheet.add(row + 11, min(jinks, 2) if hp <= 2 else i64(0))
    sheet.add(row + 12, min(who.hand_size(), 4) if who.is_vital else i64(0))
    sheet.add(row + 13, 1 if game.mode.has_turn_left(game, who) else 0)
    sheet.add(row + 14, 1 if is_next else 0)


def _column_of(kind: i64) -> i64:
    if kind <= kinds.PEACH:
        return 1 + kind
    if kind == kinds.NULLIFICATION:
        return 4
    if kind >= kinds.WEAPON:
        return 9
    one = kinds.bit(kind)
    return 5 if one & _STRIPS else 6 if one & _ATTACKS else 7 if one & _DELAYS else 8


def _note_hand(sheet: Sheet, who: Character) -> None:
    sheet.add(POSITION_HAND, who.hand_size())
    for card in who.hand:
        if card.kind >= kinds.FIRST_WRITTEN_KIND:
            sheet.share(POSITION_HAND + 10, written_worth(card.row) - 100)
        else:
            sheet.add(POSITION_HAND + _column_of(card.kind))
    sheet.add(POSITION_HAND + 11, max(who.in_hand(kinds.SLASH) - 1, 0))
    sheet.add(POSITION_HAND + 12, max(who.in_hand(kinds.JINK) - 1, 0))
    sheet.add(POSITION_HAND + 13, max(who.hand_size() - max(who.hp, 0) - 1, 0))
    sheet.add(POSITION_HAND + 14, min(len(who.stacked), 4))


def _note_equipment(sheet: Sheet, game: Game, who: Character) -> None:
    for card in who.equipment:
        sheet.add(POSITION_WORN + card.kind - kinds.WEAPON)
        skill = card.skill
        if skill is not None:
            sheet.share(POSITION_WORN + 4, profile_of_skill(skill).strength)
    if who.slash_limit > 2:
        sheet.add(POSITION_WORN + 5, min(who.in_hand(kinds.SLASH), 4))
    ring: i64 = len(game.living)
    reached: i64 = 0
    for other in game.living:
        if not is_friend(who, other):
            steps = max(who.ring_place - other.ring_place, other.ring_place - who.ring_place)
            if min(steps, ring - steps) - who.closing + other.remoteness <= who.reach:
                reached += 1
    sheet.add(POSITION_WORN + 6, min(reached, 2))


def _note_state(sheet: Sheet, game: Game, who: Character) -> None:
    for trick in who.delayed:
        usage = trick.row.usage
        if usage is not None:
            sheet.share(POSITION_STATE + 4, advice_on(usage).worth_to_holder(trick.row))
        elif trick.kind == kinds.INDULGENCE:
            sheet.add(POSITION_STATE)
            sheet.add(POSITION_STATE + 1, max(min(who.hand_size() + 2 - who.hp, 6), 0))
        else:
            sheet.add(POSITION_STATE + (3 if trick.kind == kinds.LIGHTNING else 2))
    sheet.add(POSITION_STATE + 5, 1 if who.face_down else 0)
    sheet.add(POSITION_STATE + 6, 1 if who.chained else 0)
    mode = game.mode
    if mode.may_besiege(game, who):
        away = mode.rounds_away(game, game.characters[who.opposite_seat])
        sheet.add(POSITION_STATE + 7)
        sheet.add(POSITION_STATE + 8, min(away, _MOST_COUNTED))
    if mode.siege_damage_of(who) > 0:
        for structure in game.objectives:
            if structure.side == 1 - who.side and mode.strike_target(game, structure) is who:
                strike = min(mode.strike_damage(structure), _MOST_COUNTED)
                sheet.add(POSITION_STATE + 9, strike)
                sheet.add(POSITION_STATE + 10, 1 if strike >= who.hp else 0)
