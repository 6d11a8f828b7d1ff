"""The features of a position in Xiaoyaoyou. None is a character's or a skill's name."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.outcome import Event
from simcore.watcher import Watcher
from simcore.xiaoyaoyou.action import CANCEL, REVIVE, WARD
from simcore.xiaoyaoyou.content import BATTLE_CARD, SKILL_CARD, Card
from simcore.xiaoyaoyou.game import START_STEP, Game
from simcore.xiaoyaoyou.rules.turn import advance
from simcore.xiaoyaoyou.seats import Character, Player
from simcore.xiaoyaoyou.settings import SEATS
from strategies.position import Position, Sheet, log2_percent
from strategies.xiaoyaoyou.handbook import Handbook
from strategies.xiaoyaoyou.tables import (
    POSITION,
    POSITION_CHARACTER,
    POSITION_HAND,
    POSITION_HP,
    SPREAD,
)

_MOST: Final = 15  # of any figure that still makes a difference


class TablePosition(Position):
    def __init__(self, game: Game, book: Handbook) -> None:
        super().__init__(game.outcome, SEATS)
        self.game = game
        self.book = book

    def is_between_turns(self) -> bool:
        return self.game.step == START_STEP

    def play_until(self, turns: i64) -> None:
        game = self.game
        outcome = game.outcome
        while not outcome.over and (outcome.turns < turns or game.step != START_STEP):
            advance(game)

    def watch(self, watcher: Watcher) -> None:
        self.game.watcher = watcher

    def log(self) -> list[Event] | None:
        return self.game.events if self.game.logging else None

    def note_side(self, sheet: Sheet, side: i64) -> bool:
        game = self.game
        player = game.players[side]
        if not player.alive:
            return False
        left: i64 = len(game.monsters_left)
        # In percent: of what pays in every battle to come, and of what pays once.
        lasting = 100 * min(left, 20) // 20 + 50 * min(left, 5) // 5
        soon = 100 * min(left + 1, 6) // 6
        sheet.add(POSITION, player.score)
        sheet.share(POSITION + 1, lasting if len(player.living) == 1 else i64(0))
        sheet.share(POSITION + 2, soon if player.tapped else i64(0))
        _note_team(sheet, player, lasting)
        _note_turn_order(sheet, game, player)
        for character in player.living:
            self._note_character(sheet, character, lasting, soon)
        for card in player.hand:
            sheet.share(POSITION_HAND + _column_of(card), soon)
        sheet.share(POSITION_HAND + 7, soon * max(player.hand_size() - 3, 0))
        return True

    def _note_character(self, sheet: Sheet, who: Character, lasting: i64, soon: i64) -> None:
        sheet.share(POSITION_CHARACTER, min(who.power, _MOST) * lasting)
        sheet.share(POSITION_CHARACTER + 1, min(who.hit, 6) * lasting)
        sheet.share(
            POSITION_CHARACTER + 2, self.book.heroes[who.hero.number].skills * lasting // 100
        )
        sheet.share(POSITION_CHARACTER + 3, len(who.equipment) * soon)
        sheet.share(POSITION_CHARACTER + 4, len(who.npcs) * soon)
        sheet.share(POSITION_CHARACTER + 5, min(who.max_hp, _MOST) * lasting)
        if who.hp <= 8:
            column = max(who.hp, 1) - 1 if who.hp <= 4 else (who.hp + 3) // 2
            sheet.share(POSITION_HP + column, (soon + lasting) // 2)
            sheet.share(POSITION_HP + 6 + column, who.score * soon)

    def note_spread(self, sheet: Sheet) -> None:
        game = self.game
        sheet.add(SPREAD)
        sheet.share(SPREAD + 1, log2_percent(len(game.monsters_left) + 1))
        sheet.share(SPREAD + 2, log2_percent(min(len(game.monster_deck), 8)))
        sheet.add(SPREAD + 3, len(game.leads()) - 2)
        sheet.add(SPREAD + 4, 0 if game.settings.advanced else 1)


def _note_team(sheet: Sheet, player: Player, lasting: i64) -> None:
    """A supporter counts by its chance of landing."""
    best: i64 = 0
    team: i64 = 0
    hit: i64 = 0
    for trigger in player.living:
        mate = trigger.teammate()
        support = i64(0) if mate is trigger else mate.power * min(mate.hit, 6)
        best = max(best, trigger.power)
        team = max(team, 6 * trigger.power + support)
        hit = max(hit, trigger.power * min(trigger.hit, 6))
    sheet.share(POSITION + 3, min(best, _MOST) * lasting)
    sheet.share(POSITION + 4, min(team, 6 * _MOST) * lasting // 6)
    sheet.share(POSITION + 5, min(hit, 6 * _MOST) * lasting // 6)
    sheet.share(POSITION + 6, player.pet_count() * lasting)


def _note_turn_order(sheet: Sheet, game: Game, player: Player) -> None:
    wait = (player.seat - game.current.seat) % SEATS
    cards: i64 = len(game.monster_deck)
    if game.monsters_left and wait < min(cards, 2):
        sheet.add(POSITION + 7 + wait)
        sheet.add(POSITION + 9 + wait, 1 if cards <= 2 + wait else 0)


def _column_of(card: Card) -> i64:
    if card.type == SKILL_CARD or card.type == BATTLE_CARD:
        return card.type
    if card.is_equipment():
        return 2
    return (
        3
        if card.answers & CANCEL
        else 4
        if card.answers & WARD
        else 5
        if card.answers & REVIVE
        else 6
    )
