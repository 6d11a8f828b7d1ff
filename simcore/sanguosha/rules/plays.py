"""What a character's cards can be used or played as, and handing them in."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    ACTIVATION,
    JINK,
    NO_KIND,
    NULLIFICATION,
    PEACH,
    SLASH,
    Card,
    Play,
    bit,
    labels,
    virtual,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import PLAY_PHASE, Game
from simcore.sanguosha.rules.asking import ask_cards
from simcore.sanguosha.rules.zones import announce_loss, lift
from simcore.sanguosha.skill import ACTIVATE, AFTER_USING, READ_SUIT, Skill

NO_PLAYS: Final[list[Play]] = []
_AT_WILL: Final = ((1 << ACTIVATION) - 1) & ~(1 << JINK) & ~(1 << NULLIFICATION)


def as_printed(owner: Character, card: Card) -> Play:
    if owner.hooks & READ_SUIT:
        return Play(card.kind, [card], owner.suit_of(card))
    return card.as_printed


def _add_conversions(
    game: Game, owner: Character, skill: Skill, kinds: i64, plays: list[Play]
) -> None:
    if skill.converts_any_hand_cards:
        if owner.hand_size() >= skill.converts_any_hand_cards:
            plays.append(virtual(skill.convert(game, owner, owner.hand[0]), skill))
        return
    for card in owner.hand:
        kind = skill.convert(game, owner, card)
        if kind != NO_KIND and kind != card.kind and kinds & bit(kind):
            plays.append(Play(kind, [card], owner.suit_of(card), skill))
    if skill.converts_equipped:
        for card in owner.equipment:
            kind = skill.convert(game, owner, card)
            if kind != NO_KIND and kinds & bit(kind):
                plays.append(Play(kind, [card], owner.suit_of(card), skill, card))


def _with_plays(game: Game, owner: Character, kinds: i64, plays: list[Play]) -> list[Play]:
    """Add every way for the owner to produce a card of one of these kinds."""
    for card in owner.hand:
        if kinds & bit(card.kind):
            plays.append(as_printed(owner, card))
    if owner.converts_to & kinds:
        for skill in owner.skills:
            if skill.converts_to & kinds:
                _add_conversions(game, owner, skill, kinds, plays)
    return plays


def may_produce(owner: Character, kind: i64) -> bool:
    """Whether it holds a card of this kind, or has a skill that converts to it."""
    return owner.in_hand(kind) > 0 or owner.converts_to & bit(kind) != 0


def plays_of(game: Game, owner: Character, kind: i64) -> list[Play]:
    """Every way for the owner to produce a card of this kind."""
    return _with_plays(game, owner, bit(kind), []) if may_produce(owner, kind) else NO_PLAYS


def within_slash_limit(game: Game, owner: Character, play: Play) -> bool:
    limit = owner.slash_limit
    worn = play.worn
    if worn is not None and worn.skill is not None:
        limit -= worn.skill.extra_slashes
    return game.slashes_counted < limit


def plays_at_will(game: Game, owner: Character) -> list[Play]:
    """The cards and skills that the play phase allows now, if they have a legal target.

    The list is good until the next call.
    """
    kinds: i64 = _AT_WILL
    if game.slashes_counted >= owner.slash_limit:
        kinds &= ~bit(SLASH)
    if not owner.is_wounded():
        kinds &= ~bit(PEACH)
    game.offered.clear()
    plays = _with_plays(game, owner, kinds, game.offered)
    if game.slashes_counted and owner.converts_to & kinds & bit(SLASH):
        plays = [p for p in plays if p.kind != SLASH or within_slash_limit(game, owner, p)]
    if owner.hooks & ACTIVATE:
        for skill in owner.skills:
            if (
                skill.hooks & ACTIVATE
                and not (skill.once_a_turn and owner.turn_note(skill))
                and skill.can_activate(game, owner)
            ):
                plays.append(skill.activation)
    return plays


def with_cards_chosen(game: Game, owner: Character, play: Play, about: Character) -> Play:
    """Ask for the cards of a conversion that takes any hand cards."""
    skill = play.skill
    if skill is None or not skill.converts_any_hand_cards or play.cards:
        return play
    count = skill.converts_any_hand_cards
    cards = ask_cards(game, owner, skill, about, owner.hand, count, count)
    suits: i64 = 0
    for card in cards:
        suits |= owner.suit_of(card)
    return Play(play.kind, cards, suits, skill)


def hand_in(game: Game, owner: Character, play: Play, used: bool) -> None:
    """Move a used or played card to the table, and fire what waits for that."""
    equipped = lift(owner, play.cards, game.table)
    if play.kind == SLASH and game.phase == PLAY_PHASE and game.current is owner:
        game.slashed_in_play_phase = True
    skill = play.skill
    if play.cards:
        game.count_use(play.cards[0].tally if skill is None else skill.tally)
    if owner.hooks & AFTER_USING:
        for each in owner.skills:
            each.after_using(game, owner, play, used)
    announce_loss(game, owner, len(play.cards), equipped)


def log_play(game: Game, event: str, owner: Character, play: Play, at: list[Character]) -> None:
    game.log(
        event,
        actor=owner.name,
        card=play.card_id(),
        cards=labels(play.cards),
        skill=None if play.skill is None else play.skill.id,
        targets=[each.name for each in at],
    )
