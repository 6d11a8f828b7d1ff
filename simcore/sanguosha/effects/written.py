"""The abilities that card text makes: their common part, triggers and moves."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.ability import Ability, Skill
from simcore.sanguosha.cards import NO_CARDS, Play, pull, virtual
from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.frame import Frame, Memory
from simcore.sanguosha.effects.node import (
    ON_CHOICES,
    Amount,
    Node,
    Step,
    Who,
    is_possible,
    run_block,
)
from simcore.sanguosha.effects.steps.choosing import Choose
from simcore.sanguosha.effects.triggers import Trigger
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Aim, Event, Use
from simcore.sanguosha.kinds import ACTIVATION
from simcore.sanguosha.moments import (
    EACH_TARGET,
    FREE_MOVE,
    GAME_SPAN,
    PHASE_SPAN,
    ROUND_SPAN,
    SPAN_IDS,
    TURN_SPAN,
    UNTIL_FIRED,
)
from simcore.sanguosha.rules.standing import release
from simcore.sanguosha.rules.targets import is_forbidden
from simcore.sanguosha.rules.zones import clear_cards

NO_LIMIT: Final = -1
# A note is a count beside the serial of the span in which it was made. Its key is the ability's
# plus the span, or plus this.
_HANDLED_NOTE: Final = 5
_COUNTS: Final = 4096


@final
class Plan(Node):
    """An ability's node. The copies that hold for a time share it."""

    limit: Amount

    def __init__(self) -> None:
        super().__init__()
        self.body: Step | None = None
        self.triggers: list[Trigger] = []
        self.limit_span: i64 = NO_LIMIT
        self.counted_spans: list[int] = []
        self.counts_handled = False
        self.x_is_personal = False  # X is about whichever character is acting
        self.is_lasting = False
        self.is_armour = False
        self.borrower: Who | None = None  # to whom it is lent for a time, as their own
        self.lender = ""  # the skill in whose text it stands
        self.is_next_only = False  # a lasting one that ends at its first chance
        self.opinion: object = None  # for bots

    def prepare(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.is_next_only = "next" in self.given
        if self.limit_span != NO_LIMIT and self.limit_span != EACH_TARGET:
            self.counted_spans.append(self.limit_span)
        for node in self.descendants():
            if (
                node.op == "uses"
                and node.span
                and SPAN_IDS.index(node.span) not in self.counted_spans
            ):
                self.counted_spans.append(SPAN_IDS.index(node.span))
            self.counts_handled = self.counts_handled or node.op == "first_reaches"
            if node.op == "kept" and not self.is_lasting:
                self._keep_first(node.word)
            if node.op == "x":
                for inner in node.descendants():
                    if inner.op == "actor" or inner.depends & ON_CHOICES:
                        self.x_is_personal = True

    def _keep_first(self, verb: str) -> None:
        for node in self.descendants():
            if node.op == verb and isinstance(node, Step):
                node.is_kept = True
                return


class Written(Ability):
    def __init__(self, skill: Skill, key: i64, plan: Plan, memory: Memory | None) -> None:
        super().__init__(skill, key)
        self.plan = plan
        self.memory = memory
        self.is_locked = "locked" in plan.given
        self.is_armour = skill.is_armour or plan.is_armour

    def comes_unasked(self) -> bool:
        return self.is_locked or self.memory is not None

    def begun(self, memory: Memory) -> Written:
        """A copy that holds for a time."""
        raise NotImplementedError

    def holders(self, frame: Frame) -> i64:
        """On whom such a copy lies."""
        return frame.actor.bit

    def new_frame(self, game: Game, holder: Character) -> Frame:
        frame = Frame(game, self, holder)
        if self.memory is not None:
            self.memory.restore(frame)
        return frame

    def _serial(self, game: Game, span: i64) -> i64:
        if span == PHASE_SPAN:
            return game.phase_serial
        if span == TURN_SPAN:
            return game.outcome.turns
        if span == ROUND_SPAN:
            return game.outcome.rounds
        return i64(0) if self.memory is None else self.memory.serial

    def _noted(self, game: Game, owner: Character, note: i64, span: i64) -> i64:
        if not owner.notes or (span == PHASE_SPAN and owner.noted_in != game.phase_serial):
            return 0
        noted: i64 = owner.notes.get(self.key + note, 0)
        return noted % _COUNTS if noted // _COUNTS == self._serial(game, span) else i64(0)

    def _add_to_note(self, frame: Frame, note: i64, span: i64, more: i64) -> None:
        count = min(self._noted(frame.game, frame.owner, note, span) + more, _COUNTS - 1)
        frame.owner.notes[self.key + note] = self._serial(frame.game, span) * _COUNTS + count
        frame.owner.noted_in = frame.game.phase_serial

    def uses(self, frame: Frame, span: i64) -> i64:
        return self._noted(frame.game, frame.owner, span, span)

    def handled_before(self, frame: Frame) -> i64:
        return self._noted(frame.game, frame.owner, _HANDLED_NOTE, PHASE_SPAN)

    def is_used_up(self, frame: Frame) -> bool:
        span = self.plan.limit_span
        if span == NO_LIMIT or span == EACH_TARGET:
            return False
        return self.uses(frame, span) >= self.plan.limit.value(frame)

    def _target_key(self, target: Character) -> i64:
        return -64 * self.key - target.seat

    def is_used_up_on(self, frame: Frame, target: Character) -> bool:
        if self.plan.limit_span != EACH_TARGET:
            return False
        return frame.owner.notes.get(self._target_key(target), 0) >= self.plan.limit.value(frame)

    def note_target(self, frame: Frame, target: Character) -> None:
        if self.plan.limit_span == EACH_TARGET:
            notes = frame.owner.notes
            notes[self._target_key(target)] = notes.get(self._target_key(target), 0) + 1

    def note_use(self, frame: Frame) -> None:
        frame.has_fired = True
        for span in self.plan.counted_spans:
            self._add_to_note(frame, span, span, 1)

    def fire(self, frame: Frame, about: Character | None, by_choice: bool) -> None:
        """Its use has begun."""
        game = frame.game
        target = None if about is frame.owner else about
        self.note_use(frame)
        if by_choice or self.plan.word == "awakening":
            game.invoke(frame.owner, self, target)
        else:
            game.fire(frame.owner, self, target)
        if not by_choice:
            game.count_use(self.skill.chances_tally)

    def conduct(self, frame: Frame, first: Step | None) -> None:
        game = frame.game
        outer = game.frame
        frame.is_acting = True
        frame.is_waiting = False
        run_block(frame, first)
        game.frame = outer
        if frame.is_waiting:
            return
        if self.plan.counts_handled:
            self._add_to_note(frame, _HANDLED_NOTE, PHASE_SPAN, frame.handled_in_phase)
        if frame.revealed:
            tidy_revealed(frame)
        if frame.stakes:
            clear_cards(game, frame.stakes)


def tidy_revealed(frame: Frame) -> None:
    """Cards that were looked at go back as they lay, and those turned up are discarded."""
    game = frame.game
    if frame.goes_back:
        game.disclose()
        for card in frame.revealed[::-1]:
            if pull(game.table, card):
                game.draw_pile.append(card)
    else:
        clear_cards(game, frame.revealed)
    frame.revealed = NO_CARDS


@final
class When(Written):
    def __init__(self, skill: Skill, key: i64, plan: Plan, memory: Memory | None) -> None:
        super().__init__(skill, key, plan, memory)
        first = plan.triggers[0]
        self.lies_on_subject = plan.is_lasting and len(plan.triggers) == 1 and not first.who.is_open
        self.has_choice = False
        self.supplies = 0
        for trigger in plan.triggers:
            self.supplies |= trigger.kind.kinds
            if trigger.is_own or (self.lies_on_subject and not trigger.who.is_owner):
                self.hears |= trigger.moment
            else:
                self.overhears |= trigger.moment
        if plan.limit_span == EACH_TARGET:
            self.has_choice = plan.depends & ON_CHOICES != 0

    def begun(self, memory: Memory) -> Written:
        return When(self.skill, self.key, self.plan, memory)

    def holders(self, frame: Frame) -> i64:
        return self.plan.triggers[0].who.seats(frame) if self.lies_on_subject else frame.owner.bit

    def frame_for(self, game: Game, holder: Character, event: Event) -> Frame | None:
        """If the event is one for it."""
        for trigger in self.plan.triggers:
            frame = self._frame_if_fitting(game, holder, event, trigger)
            if frame is not None:
                return frame
        return None

    def _frame_if_fitting(
        self, game: Game, holder: Character, event: Event, trigger: Trigger
    ) -> Frame | None:
        if not trigger.may_fit(event) or (trigger.is_own and event.who is not holder):
            return None
        frame = self.new_frame(game, holder)
        if not trigger.fits(frame, event) or self.is_used_up(frame):
            return None
        return frame if self.plan.test.holds(frame) else None

    def is_ready(self, game: Game, owner: Character, event: Event) -> bool:
        frame = self.frame_for(game, owner, event)
        if frame is None:
            return False
        step = self.plan.body
        while step is not None and step.op == "if" and step.next is None:
            step = step.body if step.test.holds(frame) else step.otherwise
        return step is not None and (step.is_deed or step.is_possible(frame))

    def hear(self, game: Game, owner: Character, event: Event) -> None:
        for trigger in self.plan.triggers:
            whole = self._frame_if_fitting(game, owner, event, trigger)
            if whole is not None:
                if self.span == UNTIL_FIRED or self.plan.is_next_only:
                    release(game, owner, self)
                self._repeat(owner, event, trigger, whole)
                return

    def _repeat(self, holder: Character, event: Event, trigger: Trigger, whole: Frame) -> None:
        """Once for each point, card or target if it says so, and again when it starts over."""
        game = whole.game
        was_alive = holder.alive
        times = trigger.times(whole)
        place: i64 = 0
        frame: Frame | None = whole.copy() if trigger.is_each else whole
        while frame is not None and game.may_go_on(holder, self):
            if trigger.is_each:
                trigger.narrow(frame, whole, place)
            self._use(frame, holder)
            if not frame.starts_over:
                place += 1
            if place >= times or holder.alive != was_alive or event.is_over():
                return
            frame = self._frame_if_fitting(game, holder, event, trigger)

    def _use(self, frame: Frame, holder: Character) -> None:
        game = frame.game
        counts_concerned = self.plan.limit_span == EACH_TARGET and not self.has_choice
        if counts_concerned and self.is_used_up_on(frame, frame.concerned()):
            return
        game.depth += 1
        self.conduct(frame, self.plan.body)
        game.depth -= 1
        if not frame.has_fired:
            return
        if counts_concerned:
            self.note_target(frame, frame.concerned())
        if self.plan.limit_span == GAME_SPAN and self.is_used_up(frame):
            if self.memory is not None:
                release(game, holder, self)
            elif self.plan.word == "awakening" and len(self.skill.abilities) == 1:
                holder.lose_skill(self.skill.id)


class Aimed(Written):
    """One whose first choice of a character comes with the move."""

    def __init__(self, skill: Skill, key: i64, plan: Plan, memory: Memory | None) -> None:
        super().__init__(skill, key, plan, memory)
        first = plan.body
        self.choice: Choose | None = None
        if isinstance(first, Choose) and first.is_cost and first.who.is_owner and first.is_needed:
            self.choice = first
            self.needs_target = True

    def is_open(self, frame: Frame) -> bool:
        return not self.is_used_up(frame) and self.plan.test.holds(frame)


@final
class Active(Aimed):
    def __init__(self, skill: Skill, key: i64, plan: Plan, memory: Memory | None) -> None:
        super().__init__(skill, key, plan, memory)
        self.hears = FREE_MOVE
        self.play = virtual(ACTIVATION, self)

    def begun(self, memory: Memory) -> Written:
        return Active(self.skill, self.key, self.plan, memory)

    def can_activate(self, game: Game, owner: Character) -> bool:
        frame = self.new_frame(game, owner)
        if not self.is_open(frame):
            return False
        if self.choice is None:
            return is_possible(frame, self.plan.body)
        step = self.choice.next
        while step is not None and step.is_cost:
            if not step.depends & ON_CHOICES and step.op != "choose":
                if not step.is_possible_alone(frame):
                    return False
            step = step.next
        return True

    def can_aim_at(self, game: Game, owner: Character, play: Play, target: Character) -> bool:
        choice = self.choice
        return choice is not None and choice.allows(self.new_frame(game, owner), 0, target)

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        frame = self.new_frame(game, owner)
        self.note_use(frame)
        frame.preset = target.bit if self.needs_target else i64(0)
        self.conduct(frame, self.plan.body)
        while frame.starts_over and owner.alive and game.may_go_on(owner, self):
            frame = self.new_frame(game, owner)
            frame.ask(self.plan.body or Step())
            if not is_possible(frame, self.plan.body):
                return
            if not owner.strategy.confirm(game, owner, self, owner):
                return
            frame.has_fired = True
            self.conduct(frame, self.plan.body)


@final
class Usage(Aimed):
    """What a basic card or a trick does. Its body opens with its choice of targets."""

    def effect(self) -> Step | None:
        return self.plan.body if self.choice is None else self.choice.next

    def can_aim_at(self, game: Game, owner: Character, play: Play, target: Character) -> bool:
        frame = self.new_frame(game, owner)
        if not self.is_open(frame):
            return False
        if play.row.is_delayed and (target.is_objective or target.awaits(play.kind)):
            return False
        if self.choice is None:
            return self.targets(frame, play) != 0
        hand = owner.hand
        if target is owner:  # legality is tested as if the card had left the hand
            spent = hand[:1] if play.ability is not None and play.ability.is_bluff else play.cards
            owner.hand = [card for card in hand if card not in spent]
        allows = self.choice.allows(frame, 0, target)
        owner.hand = hand
        return allows

    def targets(self, frame: Frame, play: Play) -> i64:
        """Where they are given."""
        seats = self.plan.whom.seats(frame)
        for each in frame.each_of(seats):
            if is_forbidden(frame.game, each, play, frame.owner):
                seats -= each.bit
        return seats

    def aim_card(self, game: Game, use: Use, target: Character) -> None:
        frame = self.new_frame(game, use.user)
        self.note_use(frame)
        frame.play = use.play
        if self.choice is None:
            seats = self.targets(frame, use.play)
        else:
            frame.preset = target.bit
            self.choice.run(frame)
            seats = frame.choice_0
        use.aims = [Aim(each) for each in frame.each_of(seats)]

    def frame_on(self, game: Game, user: Character, play: Play, target: Character) -> Frame:
        """A delayed trick has no user by now, and counts as its holder's."""
        frame = self.new_frame(game, target if play.row.is_delayed else user)
        frame.has_fired = True
        frame.subject = user.bit
        frame.party = frame.choice_0 = target.bit
        frame.play = play
        frame.this = play.cards
        return frame

    def take_effect(self, game: Game, use: Use, target: Character) -> None:
        self.conduct(self.frame_on(game, use.user, use.play, target), self.effect())
