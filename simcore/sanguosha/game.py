"""The state of one game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from simcore.errors import BrokenGameError, GameOver
from simcore.outcome import NO_SIDE, Event, Outcome
from simcore.rng import Rng
from simcore.sanguosha.cards import Card, Play, bit, holds
from simcore.sanguosha.character import NO_STRATEGY, Character
from simcore.sanguosha.happenings import Damage, Judgement, Use
from simcore.sanguosha.mode import Mode
from simcore.sanguosha.skill import Skill
from simcore.sanguosha.strategy import Strategy

if TYPE_CHECKING:
    from simcore.sanguosha.catalogue import Catalogue

START_PHASE: Final = 0
JUDGE_PHASE: Final = 1
DRAW_PHASE: Final = 2
PLAY_PHASE: Final = 3
DISCARD_PHASE: Final = 4
FINISH_PHASE: Final = 5
BETWEEN_PHASES: Final = -1
PHASE_IDS: Final = ["start", "judge", "draw", "play", "discard", "finish"]

CARDS_A_TURN: Final = 2

# Compiled code does not survive runaway recursion.
MAX_DEPTH: Final = 64
# Edited decks and generals can loop for ever. Whatever a player may repeat at will stops here:
# moves in a turn, answers in a Duel, redirections of a Slash, judgements of one skill.
MAX_REPEATS: Final = 300


@final
class Game:
    def __init__(
        self,
        catalogue: Catalogue,
        mode: Mode,
        characters: list[Character],
        deck_rng: Rng,
        chance: Rng,
    ) -> None:
        self.catalogue = catalogue
        self.mode = mode
        self.characters = characters  # the seats counter-clockwise, then the objectives
        self.deck_rng = deck_rng
        self.chance = chance
        self.outcome = Outcome()
        self.usage = catalogue.unread_usage
        self.logging = False
        self.events: list[Event] = []

        self.draw_pile: list[Card] = []  # the top card is last
        self.discard_pile: list[Card] = []
        self.table: list[Card] = []
        self.bereaved_sides: i64 = 0  # those that have ever lost a character

        self.current: Character | None = None  # the turn player
        self.first_seat: i64 = 0  # where seat order starts: the latest turn player's
        self.phase: i64 = BETWEEN_PHASES
        self.coming_phase: i64 = START_PHASE  # while between phases
        self.skipped_phases: i64 = 0
        self.cards_to_draw: i64 = 0
        self.moves_made: i64 = 0
        self.slashes_counted: i64 = 0  # toward the limit
        self.slashed_in_play_phase = False  # used or played one, counted or not
        self.offered: list[Play] = []  # filled anew for each move, to spare making a list

        # Derived by `reseat`. Within a turn replaced, never changed: a loop checks `alive`.
        self.living: list[Character] = []  # in seat order
        self.objectives: list[Character] = []  # those in play
        self.living_on_side_0: i64 = 0
        self.hooks: i64 = 0  # at least those of the living's own skills

        # The innermost of each that is being resolved.
        self.use: Use | None = None
        self.damage: Damage | None = None
        self.judgement: Judgement | None = None
        self.depth: i64 = 0

    def reseat(self) -> None:
        """Close or open the ring, after anyone has left, entered, or changed skills."""
        ring: list[Character] = []
        self.living_on_side_0 = self.hooks = 0
        for character in self.characters:
            if character.alive and not character.is_objective:
                character.ring_place = len(ring)
                character.cover = 0
                ring.append(character)
                if character.side == 0:
                    self.living_on_side_0 += 1
        for guard in ring:
            for skill in guard.own_skills:
                self.hooks |= skill.hooks
                if skill.covers_allies:
                    for ally in ring:
                        if ally.side == guard.side and ally is not guard:
                            ally.cover += skill.covers_allies
        self.living = ring
        self.start_order_at(self.first_seat)
        self.list_objectives()

    def list_objectives(self) -> None:
        """The part of `reseat` that is enough when only an objective has come or gone."""
        self.objectives = [each for each in self.characters if each.is_objective and each.alive]

    def start_order_at(self, seat: i64) -> None:
        """Put `living` in seat order from `seat`, or from the next living seat."""
        self.first_seat = seat
        living = self.living
        first = self.characters[seat]
        while living and (not first.alive or first.is_objective):
            first = self.characters[(first.seat + 1) % len(self.characters)]
        for _step in range(i64(len(living))):
            if living[0] is first:
                break
            living.append(living.pop(0))

    def others(self, character: Character) -> list[Character]:
        return [other for other in self.living if other is not character]

    def living_on(self, side: i64) -> i64:
        return self.living_on_side_0 if side == 0 else len(self.living) - self.living_on_side_0

    def skip(self, phase: i64) -> None:
        self.skipped_phases |= bit(phase)

    def is_skipped(self, phase: i64) -> bool:
        return self.skipped_phases & bit(phase) != 0

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise BrokenGameError(f"effects are nested more than {MAX_DEPTH} deep")

    def count_use(self, tally: i64) -> None:
        self.usage[tally].uses += 1

    def fire(self, owner: Character, skill: Skill, target: Character | None = None) -> None:
        """Record that a skill took effect."""
        self.count_use(skill.tally)
        if self.logging:
            self.log("skill", actor=owner.name, skill=skill.id, target=name_of(target))

    def invoke(self, owner: Character, skill: Skill, target: Character | None = None) -> None:
        """Record that a player chose to use a skill, which takes time at the table."""
        self.outcome.actions += 1
        self.fire(owner, skill, target)

    def log(self, event: str, **details: object) -> None:
        """Call only if `logging`: building the details is the cost."""
        self.events.append({"round": self.outcome.rounds, "event": event, **details})

    def end(self, winner: i64, reason: str) -> None:
        """Stop everything. `winner` is a side, or NO_SIDE for a draw."""
        outcome = self.outcome
        outcome.over = True
        outcome.winners = 0 if winner == NO_SIDE else bit(winner)
        outcome.reason = self.mode.reason_ids.index(reason)
        if self.logging:
            side = None if winner == NO_SIDE else self.mode.side_ids[winner]
            self.log("end", winner=side, reason=reason)
        raise GameOver

    def clone(self, strategy: Strategy | None = None) -> Game:
        """A copy that plays on as this game would, with no log, and its usage not counted.

        With `strategy`, that one bot plays every seat of the copy.
        Only between steps or at a top-level decision: nested effects live on the call stack.
        """
        if self.depth != 0 or self.table:
            raise BrokenGameError("a game can be cloned only at a top-level decision")
        characters = [
            each.clone(NO_STRATEGY if each.is_objective else strategy or each.strategy.clone())
            for each in self.characters
        ]
        twin = Game(
            self.catalogue,
            self.mode.clone(),
            characters,
            self.deck_rng.clone(),
            self.chance.clone(),
        )
        twin.outcome = self.outcome.clone()
        twin.draw_pile = self.draw_pile.copy()
        twin.discard_pile = self.discard_pile.copy()
        twin.bereaved_sides = self.bereaved_sides
        twin.current = None if self.current is None else characters[self.current.seat]
        twin.first_seat = self.first_seat
        twin.phase = self.phase
        twin.skipped_phases = self.skipped_phases
        twin.cards_to_draw = self.cards_to_draw
        twin.moves_made = self.moves_made
        twin.slashes_counted = self.slashes_counted
        twin.slashed_in_play_phase = self.slashed_in_play_phase
        twin.reseat()
        return twin

    def redeal(self, viewer: Character, rng: Rng) -> None:
        """Deal anew every card that `viewer` cannot see, and reseed all later chance.

        The result depends on `rng` and on what the viewer knows, not on where the cards were.
        """
        hidden = [each for each in self.living if not viewer.sees(each)]
        unseen = self.draw_pile.copy()
        for character in hidden:
            unseen.extend([card for card in character.hand if not holds(character.shown, card)])
        unseen = self.catalogue.in_deck_order(unseen)
        rng.shuffle(unseen)
        for character in hidden:
            hand = character.shown.copy()
            while len(hand) < len(character.hand):
                hand.append(unseen.pop())
            character.set_hand(hand)
        self.draw_pile = unseen
        self.deck_rng = rng.fork()
        self.chance = rng.fork()
        self.mode.reseed(rng)


def name_of(character: Character | None) -> str | None:
    return None if character is None else character.name
