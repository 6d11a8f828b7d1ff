"""The 3v3 commander mode in play: action units, deaths and endings (C5 to C12)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.outcome import NO_SIDE
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game, name_of
from simcore.sanguosha.kinds import bit
from simcore.sanguosha.mode import Mode
from simcore.sanguosha.modes.three_rules import (
    COOL,
    REASON_IDS,
    SEAT_SLOTS,
    SIDE_IDS,
    WARM,
    ThreeRules,
    leader_seat,
)
from simcore.sanguosha.moments import KILL_REWARD
from simcore.sanguosha.rules.asking import ask_character
from simcore.sanguosha.rules.house import ruled
from simcore.sanguosha.rules.turn import begin_round, begin_turn, end_round
from simcore.sanguosha.rules.zones import draw
from simcore.sanguosha.topic import PLAYING_ON, UNIT

_NOBODY: Final = -1
_POSTS: Final = ["left", "leader", "right"]
_ALL_SEATS: Final = 0b111111


@final
class Three(Mode):
    def __init__(self, rules: ThreeRules, higher_seed: i64, opening: list[i64]) -> None:
        super().__init__(SIDE_IDS, REASON_IDS)
        self.chooses_direction = True
        self.rules = rules
        self.generals = rules.pool
        self.higher_seed = higher_seed
        self.opening = opening  # the columns that were settled before play
        self.side_to_move: i64 = WARM  # whose unit comes next, unless it must pass
        self.acted: i64 = _ALL_SEATS  # one bit a seat, set as its turn begins
        self.follower: i64 = _NOBODY  # the vanguard who completes the unit under way

    def clone(self) -> Mode:
        twin = Three(self.rules, self.higher_seed, self.opening)
        twin.side_to_move = self.side_to_move
        twin.acted = self.acted
        twin.follower = self.follower
        return twin

    def row(self, game: Game) -> list[i64]:
        return self.opening + [game.living_on(WARM), game.living_on(COOL)]  # noqa: RUF005

    def ex_nihilo_cards(self, game: Game, user: Character) -> i64:
        return 3 if game.living_on(1 - user.side) > game.living_on(user.side) else 2

    # What the table looks like.

    def leader(self, game: Game, side: i64) -> Character:
        return game.characters[leader_seat(side)]

    def post_of(self, character: Character) -> str:
        return "" if character.is_objective else _POSTS[SEAT_SLOTS[character.seat] % 3]

    def opening_seat(self, game: Game) -> i64:
        return leader_seat(game.outcome.first_mover)

    def usual_kill_reward(self, killer: Character) -> i64:
        return self.rules.sides[killer.side].kill_reward_cards

    def has_turn_left(self, game: Game, character: Character) -> bool:
        return character.alive and self.acted & bit(character.seat) == 0

    def waiting(self, game: Game, side: i64) -> list[Character]:
        """Those of a side who have yet to act in this round."""
        return [c for c in game.characters if c.side == side and self.has_turn_left(game, c)]

    def next_player(self, game: Game) -> Character | None:
        """Where the side that moves next has a choice, one of its options."""
        if self.follower != _NOBODY and game.characters[self.follower].alive:
            return game.characters[self.follower]
        options = self._next_options(game)
        return options[0] if options else self.leader(game, self.side_to_move)

    def side_ahead(self, game: Game) -> i64:
        """By living characters, then by the HP that they have lost."""
        edge = game.living_on(WARM) - game.living_on(COOL)
        if edge == 0:
            for character in game.living:
                edge += character.lost_hp() if character.side == COOL else -character.lost_hp()
        return NO_SIDE if edge == 0 else WARM if edge > 0 else COOL

    # The round.

    def advance(self, game: Game) -> None:
        if self.follower != _NOBODY:
            follower = game.characters[self.follower]
            self.follower = _NOBODY
            if follower.alive:
                self._take_turn(game, follower)
            return
        options = self._next_options(game)
        if not options:
            self._turn_round(game)
            return
        leader = self.leader(game, options[0].side)
        if game.outcome.turns == 0:
            self._start_unit(game, leader)
        else:
            self._start_unit(game, ask_character(game, leader, UNIT, leader, options))

    def _next_options(self, game: Game) -> list[Character]:
        options = self.waiting(game, self.side_to_move)
        return options if options else self.waiting(game, 1 - self.side_to_move)

    def _start_unit(self, game: Game, first: Character) -> None:
        self.side_to_move = 1 - first.side
        if not first.is_vital:
            for other in game.living:
                if other.side == first.side and other is not first and not other.is_vital:
                    self.follower = other.seat
        if game.logging:
            unit = "leader" if first.is_vital else "vanguards"
            game.log("unit", side=SIDE_IDS[first.side], unit=unit)
        self._take_turn(game, first)

    def _take_turn(self, game: Game, character: Character) -> None:
        self.acted |= bit(character.seat)
        begin_turn(game, character)
        if self.rules.concede and game.current is character:
            leader = self.leader(game, character.side)
            if not leader.strategy.confirm(game, leader, PLAYING_ON, leader):
                game.end(1 - leader.side, "conceded")

    def _turn_round(self, game: Game) -> None:
        if game.outcome.rounds > 0:
            self._end_round(game)
        game.outcome.rounds += 1
        self.acted = 0
        begin_round(game)

    def _end_round(self, game: Game) -> None:
        outcome = game.outcome
        ahead = self.side_ahead(game)
        end_round(game)
        for character in game.characters:
            if self.acted & bit(character.seat) == 0 and not character.is_objective:
                outcome.turns_sat_out += 1
        winner = self.higher_seed if ahead == NO_SIDE else ahead
        if self.rules.time_limit.has_passed(outcome.turns, outcome.actions, outcome.responses):
            if game.living_on(WARM) != game.living_on(COOL):
                game.end(winner, "time_survivors")
            game.end(winner, "time_seed" if ahead == NO_SIDE else "time_hp")
        if outcome.rounds >= self.rules.max_rounds:
            game.end(winner, "max_rounds")

    # Death.

    def on_death(self, game: Game, victim: Character, killer: Character | None) -> None:
        if game.logging:
            game.log("death", actor=victim.name, killer=name_of(killer))
        if victim.is_vital:
            game.end(1 - victim.side, "leader_killed")

    def after_death(self, game: Game, victim: Character, killer: Character | None) -> None:
        if killer is not None:
            reward = ruled(game, KILL_REWARD, killer, self.usual_kill_reward(killer), True)
            draw(game, killer, max(reward, 0))
