"""Estimates of the verbs that bring unseen cards from the draw pile."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from simcore.sanguosha.character import Character
from simcore.sanguosha.effects.node import ON_FACES, Step
from simcore.sanguosha.effects.steps.cards import Drawing
from simcore.sanguosha.kinds import INDULGENCE, SLASH
from simcore.sanguosha.moments import PLAY_PHASE
from simcore.sanguosha.rules.targets import ANY_SLASH
from strategies.sanguosha.attacks import best_slash
from strategies.sanguosha.card_play import DRAWING, SETTLING
from strategies.sanguosha.estimates.typical import UNKNOWN_CARDS
from strategies.sanguosha.estimates.walk import (
    Estimate,
    Look,
    block_worth,
)
from strategies.sanguosha.odds import known_count
from strategies.sanguosha.stakes import MOST_POINTS
from strategies.sanguosha.tables import DRAWN
from strategies.sanguosha.weights import CARD, share
from strategies.sanguosha.worth import (
    overflow,
)

CARDS_TO_SPARE: Final = 8  # a draw that leaves fewer in the piles risks ending the game


def draw_value(look: Look, who: Character, count: i64) -> i64:
    w = look.w
    game = look.game
    if count <= 0 or (who.hp <= 0 and not who.lingers):
        return 0
    if count + CARDS_TO_SPARE > len(game.draw_pile) + len(game.discard_pile):
        return -3 * CARD
    count = min(count, MOST_POINTS)
    if who is game.current and game.phase <= PLAY_PHASE and not game.is_skipped(PLAY_PHASE):
        each = w.at(DRAWN) + w.at(DRAWN + 1) * min(overflow_after(look, who), 6)
        return look.signed(who, count * (max(each, 10) + _slash_wanted(look, who)))
    each = w.at(DRAWN + 2) + w.at(DRAWN + 3) * min(who.hand_size(), 15)
    if who.awaits(INDULGENCE):
        each = share(each, 60)
    return look.signed(who, count * max(each, 10) + w.when(who.hp <= 2 or who.is_vital, DRAWN + 4))


def overflow_after(look: Look, who: Character) -> i64:
    excess = overflow(look.game, who)
    return max(excess + look.hand_change, 0) if who is look.me and excess else excess


def _slash_wanted(look: Look, who: Character) -> i64:
    """What the chance that a fresh card is a Slash adds to it."""
    game = look.game
    if who is not look.me or game.phase != PLAY_PHASE or game.slashes_counted >= who.slash_limit:
        return 0
    if known_count(game, who, who, SLASH) > 0:
        return 0
    blow = best_slash(look.w, game, who, ANY_SLASH, 0).value
    return blow // 3 - 25 if who.slash_limit > 2 and blow > 100 else blow // 10


def with_unknown_cards(look: Look, step: Step, count: i64, revealed: bool) -> i64:
    """The worth of what follows, on average over cards that are yet to be seen."""
    frame = look.frame
    frame.handled_count = count
    if step.next is None:
        return 0
    if not revealed and not step.later_depends & ON_FACES:
        return block_worth(look, step.next)
    tries: i64 = 4 if count <= 2 else 1
    total: i64 = 0
    for first in range(tries):
        frame.handled = UNKNOWN_CARDS[first : first + min(count, 12)]
        frame.handled_count = count
        if revealed:
            frame.revealed = frame.handled
        total += block_worth(look, step.next)
    return total // tries


@final
class Draws(Estimate):
    def stage(self, step: Step) -> i64:
        return DRAWING if step.who.is_owner else SETTLING

    def worth(self, look: Look, step: Step, who: Character) -> i64:
        return draw_value(look, who, cast(Drawing, step).wanted(look.frame, who))

    def onward(self, look: Look, step: Step) -> i64:
        worth = self.by_itself(look, step)
        who = step.who.one(look.frame)
        if step.next is None or who is None:
            return worth
        count = min(cast(Drawing, step).wanted(look.frame, who), MOST_POINTS)
        change = count if who is look.me else i64(0)
        look.hand_change += change
        look.drawer = who.bit
        look.drawn = count
        worth += with_unknown_cards(look, step, count, False)
        look.drawer = 0
        look.hand_change -= change
        return worth


@final
class Reveals(Estimate):
    def stage(self, step: Step) -> i64:
        return DRAWING

    def onward(self, look: Look, step: Step) -> i64:
        return with_unknown_cards(look, step, look.amount(step), True)


@final
class RevealsUntil(Estimate):
    def stage(self, step: Step) -> i64:
        return DRAWING

    def onward(self, look: Look, step: Step) -> i64:
        frame = look.frame
        fitting = [card for card in UNKNOWN_CARDS if step.kind.passes(frame, card.as_printed)]
        frame.revealed = (fitting or UNKNOWN_CARDS)[:1]
        frame.handle(frame.revealed, frame.actor)
        return block_worth(look, step.next)
