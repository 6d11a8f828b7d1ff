"""The state of one game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from simcore.errors import BrokenGameError, GameOver
from simcore.outcome import NO_SIDE, Event, Outcome
from simcore.rng import Rng
from simcore.sanguosha.ability import Ability, Sequel
from simcore.sanguosha.cards import Card, Play, holds
from simcore.sanguosha.character import NO_STEPS, NO_STRATEGY, Character, Stacked
from simcore.sanguosha.happenings import Damage, Deed, Judgement, Use
from simcore.sanguosha.kinds import bit
from simcore.sanguosha.mode import Mode
from simcore.sanguosha.moments import BETWEEN_PHASES, COVER, START_PHASE
from simcore.sanguosha.strategy import Strategy
from simcore.watcher import Watcher

if TYPE_CHECKING:
    from simcore.sanguosha.catalogue import Catalogue

CARDS_A_TURN: Final = 2

# Texts and edited rosters can loop for ever. These are the rules that end a loop.
MAX_DEPTH: Final = 40  # nothing triggers inside so many cards, damages and skills
MAX_TRIGGERS: Final = 1000  # nor after so many triggers and repeats in one turn
MAX_EXTRAS: Final = 10  # extra turns in a row, and extra phases in a turn
MAX_REPEATS: Final = 300  # moves in a phase, answers in a Duel, redirections of a card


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
        self.watcher: Watcher | None = None

        self.draw_pile: list[Card] = []  # the top card is last
        self.discard_pile: list[Card] = []
        self.table: list[Card] = []
        self.bereaved_sides: i64 = 0  # those that have ever lost a character

        self.current: Character | None = None  # the turn player
        self.first_seat: i64 = 0  # where seat order starts: the latest turn player's
        self.phase: i64 = BETWEEN_PHASES
        self.next_phase: i64 = START_PHASE
        self.phase_serial: i64 = 0  # tells the phase from every other of the game
        self.phase_ended = False
        self.skipped_phases: i64 = 0
        self.extra_phases: list[int] = []
        self.extra_phases_granted: i64 = 0
        self.extra_turns: list[int] = []  # seats, the next one last
        self.extra_turns_granted: i64 = 0  # since the mode last moved on
        self.cards_to_draw: i64 = 0
        self.draw_given_up = False
        self.after_drawing: list[Sequel] = []
        self.moves_made: i64 = 0
        self.bookmark: i64 = 0  # that of the phase's latest move
        self.slashes_counted: i64 = 0  # toward the limit
        self.slashes_lent: i64 = 0  # those of them that only a weapon allowed
        self.uses_begun: i64 = 0
        self.triggers: i64 = 0  # in this turn
        self.deeds: list[Deed] = []  # of this turn, if `remembers`
        self.remembers = catalogue.cards_count_deeds
        self.has_lasting = False
        self.has_begun = False
        # Owns the house rules, if there are any. It is the last of `characters`, and no target.
        self.house: Character | None = None
        self.house_is_acting = False
        self.offered: list[Play] = []  # filled anew for each move, to spare making a list

        # Derived by `reseat`. Within a turn replaced, never changed: a loop checks `alive`.
        self.living: list[Character] = []  # in seat order
        self.objectives: list[Character] = []  # those in play
        self.living_on_side_0: i64 = 0
        # At least what anyone hears, or rules, about others.
        self.overheard: i64 = 0
        self.overruled: i64 = 0
        self.barred: i64 = 0  # the kinds of card that someone may be forbidden

        # The innermost of each that is being resolved.
        self.use: Use | None = None
        self.aiming: Use | None = None  # one that is still being given extra targets
        self.damage: Damage | None = None
        self.judgement: Judgement | None = None
        self.frame: object = None  # for bots: the card text that is asking
        self.reckoning = False  # for bots: one is pricing a card's text
        self.foreseeing = False  # for bots: one is pricing what an event would set off
        self.depth: i64 = 0
        self.deaths_under_way: i64 = 0
        self.measuring: i64 = 0  # the measures whose rules are being read

    def reseat(self) -> None:
        """Close or open the ring, after anyone has left, entered, or changed skills."""
        ring: list[Character] = []
        self.living_on_side_0 = self.overheard = self.overruled = self.barred = 0
        for character in self.characters:
            if character.alive:
                self.listen_to(character)
            if character.alive and not character.is_objective:
                character.ring_place = len(ring)
                character.cover = NO_STEPS
                ring.append(character)
                if character.side == 0:
                    self.living_on_side_0 += 1
        self.living = ring
        self.start_order_at(self.first_seat)
        self.list_objectives()
        if self.overruled & COVER:
            for guard in self.with_house(ring):
                for ability in guard.own_abilities:
                    if ability.overrules & COVER:
                        ability.cover(self, guard)

    def listen_to(self, character: Character) -> None:
        """The part of `reseat` that is enough after it has put on equipment."""
        self.overheard |= character.overhears
        self.overruled |= character.overrules
        self.barred |= character.bars
        for skill in character.skills:
            self.remembers = self.remembers or skill.counts_deeds

    def hears(self, who: Character, moment: i64) -> bool:
        """Whether anyone may want to be told of this moment of `who`'s."""
        return (who.hears | self.overheard) & moment != 0

    def rules(self, who: Character, measure: i64) -> bool:
        """Whether any standing rule may change this measure of `who`'s."""
        return (who.rules | self.overruled) & measure != 0

    def list_objectives(self) -> None:
        """The part of `reseat` that is enough when only an objective has come or gone."""
        self.objectives = [each for each in self.characters if each.is_objective and each.alive]
        if self.house is not None:
            self.objectives.pop()

    def with_house(self, owners: list[Character]) -> list[Character]:
        house = self.house
        return owners if house is None else [*owners, house]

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

    def may_go_on(self, owner: Character, ability: Ability) -> bool:
        """Count a trigger or a repeat against the limits that end a loop."""
        self.triggers += 1
        if self.depth < MAX_DEPTH and self.triggers <= MAX_TRIGGERS:
            return True
        self.cut_short(owner, ability)
        return False

    def cut_short(self, owner: Character, ability: Ability) -> None:
        self.count_use(ability.skill.loops_tally)
        if self.logging:
            self.log("loop", actor=owner.name, skill=ability.id)

    def remember(self, moment: i64, who: Character, size: i64, play: Play | None) -> Deed:
        """Call only if `remembers`."""
        deed = Deed(moment, who.seat, self.phase, self.phase_serial, size)
        deed.play = play
        if self.current is not None:  # what happens between turns belongs to none
            self.deeds.append(deed)
        return deed

    def count_use(self, tally: i64) -> None:
        self.usage[tally].uses += 1

    def fire(self, owner: Character, ability: Ability, target: Character | None = None) -> None:
        """Record that a skill took effect."""
        self.count_use(ability.skill.tally)
        if self.logging:
            kind = "house_rule" if ability.skill.is_house_rule else "skill"
            actor = None if owner is self.house else owner.name
            self.log(kind, actor=actor, skill=ability.id, target=name_of(target))
            if ability.comes_unasked():
                self.events[-1]["unasked"] = True

    def invoke(self, owner: Character, ability: Ability, target: Character | None = None) -> None:
        """Record that a player chose to use a skill, which takes time at the table."""
        self.outcome.actions += 1
        self.fire(owner, ability, target)

    def log(self, event: str, **details: object) -> None:
        """Call only if `logging`: building the details is the cost."""
        self.events.append({"round": self.outcome.rounds, "event": event, **details})
        if self.watcher is not None:
            self.watcher.logged()

    def conceal(self, keeper: Character) -> None:
        if self.watcher is not None:
            self.watcher.conceal(keeper.player)

    def disclose(self) -> None:
        if self.watcher is not None:
            self.watcher.disclose()

    def end(self, winner: i64, reason: str) -> None:
        """Stop everything. `winner` is a side, or NO_SIDE for a draw."""
        outcome = self.outcome
        outcome.over = True
        outcome.winners = i64(0) if winner == NO_SIDE else bit(winner)
        outcome.reason = self.mode.reason_ids.index(reason)
        if self.logging:
            side = None if winner == NO_SIDE else self.mode.side_ids[winner]
            self.log("end", winner=side, reason=reason)
        raise GameOver

    def clone(self, strategy: Strategy | None = None) -> Game:
        """A copy that plays on as this game would, with no log or watcher, and no usage counted.

        With `strategy`, that one bot plays every seat of the copy.
        Only between steps: nested effects live on the call stack.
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
        twin.next_phase = self.next_phase
        twin.phase_serial = self.phase_serial
        twin.phase_ended = self.phase_ended
        twin.extra_phases = self.extra_phases.copy()
        twin.extra_phases_granted = self.extra_phases_granted
        twin.extra_turns = self.extra_turns.copy()
        twin.extra_turns_granted = self.extra_turns_granted
        twin.cards_to_draw = self.cards_to_draw
        twin.draw_given_up = self.draw_given_up
        twin.moves_made = self.moves_made
        twin.bookmark = self.bookmark
        twin.slashes_counted = self.slashes_counted
        twin.slashes_lent = self.slashes_lent
        twin.uses_begun = self.uses_begun
        twin.triggers = self.triggers
        twin.deeds = self.deeds.copy()
        twin.remembers = self.remembers
        twin.has_lasting = self.has_lasting
        twin.has_begun = self.has_begun
        twin.house = None if self.house is None else characters[-1]
        twin.reseat()
        return twin

    def redeal(self, viewer: Character, rng: Rng, peeked: i64 = 0) -> None:
        """Deal anew every card that `viewer` cannot see, and reseed all later chance.

        The result depends on `rng` and on what the viewer knows, not on where the cards were.
        `peeked` has the seats whose hands it has been shown.
        """
        hidden = [each for each in self.living if not viewer.sees(each) and not peeked & each.bit]
        unseen = self.draw_pile.copy()
        for character in hidden:
            unseen.extend([card for card in character.hand if not holds(character.shown, card)])
            unseen.extend([each.card for each in character.stacked if each.hidden])
        unseen = self.catalogue.in_deck_order(unseen)
        rng.shuffle(unseen)
        for character in hidden:
            shown = character.shown
            character.set_hand([c if holds(shown, c) else unseen.pop() for c in character.hand])
            character.stacked = [
                Stacked(unseen.pop(), each.pile, True) if each.hidden else each
                for each in character.stacked
            ]
        self.draw_pile = unseen
        self.deck_rng = rng.fork()
        self.chance = rng.fork()
        self.mode.reseed(rng)


def name_of(character: Character | None) -> str | None:
    return None if character is None else character.name
