"""What a character's cards can be used or played as, and handing them in."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.ability import Ability
from simcore.sanguosha.cards import Card, Play, holds, labels
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Event, Use
from simcore.sanguosha.kind_counts import count_in
from simcore.sanguosha.kinds import (
    ACTIVATION,
    ANY_KIND,
    JINK,
    MINUS_HORSE,
    NULLIFICATION,
    PEACH,
    SLASH,
    WEAPON,
    bit,
)
from simcore.sanguosha.moments import CANNOT_PLAY, CANNOT_USE, FREE_MOVE, PLAYS, SUIT, USES
from simcore.sanguosha.rules.events import announce
from simcore.sanguosha.rules.standing import applies, slash_limit
from simcore.sanguosha.rules.targets import can_target, has_range, is_usable
from simcore.sanguosha.rules.zones import announce_loss, lift

NO_PLAYS: Final[list[Play]] = []
_AT_WILL: Final = ANY_KIND & ~(1 << JINK) & ~(1 << NULLIFICATION)
CHANCE_NOTE: Final = 7


def made_of(owner: Character, model: Play, cards: list[Card]) -> Play:
    """These cards of the owner's, as the card that `model` is."""
    suits: i64 = 0
    for card in cards:
        suits |= owner.suit_of(card)
    play = model.remade(cards, suits)
    for card in cards:
        if not holds(owner.hand, card):
            play.worn = card
    return play


def _lends_range(owner: Character, card: Card) -> bool:
    return (card.kind == WEAPON or card.kind == MINUS_HORSE) and holds(owner.equipment, card)


def _add_conversions(game: Game, owner: Character, ability: Ability, plays: list[Play]) -> None:
    model = ability.play
    cards = ability.convertible(game, owner, owner.hand)
    if ability.converts_cards > 1 or ability.is_bluff:
        if has_range(model):
            cards = [card for card in cards if not _lends_range(owner, card)]
        if len(cards) >= ability.converts_cards:
            plays.append(model)
        return
    for card in cards:
        plays.append(_converted(owner, model, card))


def _converted(owner: Character, model: Play, card: Card) -> Play:
    """A card is mostly offered as the same thing again and again, so it keeps the latest."""
    if owner.rules & SUIT or not holds(owner.hand, card):
        return made_of(owner, model, [card])
    if card.as_converted.ability is not model.ability or card.as_converted.row is not model.row:
        card.as_converted = made_of(owner, model, [card])
    return card.as_converted


def _with_plays(
    game: Game, owner: Character, kinds: i64, used: bool, plays: list[Play]
) -> list[Play]:
    """Add every way for the owner to use, or to play, a card of one of these kinds."""
    for card in owner.hand:
        if kinds & bit(card.kind):
            plays.append(owner.reads(card))
    if owner.converts_to & kinds:
        for ability in owner.abilities:
            if ability.converts_to & kinds:
                if ability.converts_for_use if used else ability.converts_for_play:
                    _add_conversions(game, owner, ability, plays)
    barring: i64 = CANNOT_USE if used else CANNOT_PLAY
    barred = game.barred | owner.bars
    if barred & kinds:
        for play in plays:
            if barred & bit(play.kind):
                return [each for each in plays if not applies(game, barring, owner, None, each)]
    return plays


def may_produce(owner: Character, kind: i64) -> bool:
    """Whether it holds a card of this kind, or has a skill that converts to it."""
    return owner.in_hand(kind) > 0 or owner.converts_to & bit(kind) != 0


def plays_of(game: Game, owner: Character, kind: i64, used: bool = True) -> list[Play]:
    """Every way for the owner to use, or to play, a card of this kind."""
    return _with_plays(game, owner, bit(kind), used, []) if may_produce(owner, kind) else NO_PLAYS


def card_plays(game: Game, owner: Character) -> list[Play]:
    """Every card that it could use in a play phase, whatever the limits. For bots."""
    return _with_plays(game, owner, _AT_WILL, True, [])


def plays_at_will(game: Game, owner: Character) -> list[Play]:
    """The cards and skills that the play phase allows now, if they have a legal target.

    The list is good until the next call.
    """
    kinds: i64 = _AT_WILL
    if game.slashes_counted >= slash_limit(game, owner):
        kinds &= ~bit(SLASH)
    if not owner.is_wounded():
        kinds &= ~bit(PEACH)
    game.offered.clear()
    plays = _with_plays(game, owner, kinds, True, game.offered)
    if game.slashes_counted and owner.converts_to & kinds & bit(SLASH):
        plays = [
            play
            for play in plays
            if play.kind != SLASH or game.slashes_counted < slash_limit(game, owner, play.worn)
        ]
    if owner.hears & FREE_MOVE:
        for ability in owner.abilities:
            if ability.hears & FREE_MOVE and ability.can_activate(game, owner):
                plays.append(ability.play)
    if count_in(owner.hand_counts, ACTIVATION):
        for row in game.catalogue.kinds:
            recast = row.recast
            if recast is not None and owner.in_hand(row.number):
                plays.append(recast.play)
    return plays


def note_chances(game: Game, owner: Character, plays: list[Play], at_will: bool) -> None:
    """Count a chance for each watched skill on offer: once in a phase, and again after a use."""
    stamp = game.phase_serial if at_will else -1 - game.uses_begun - game.outcome.responses
    for play in plays:
        ability = play.ability
        if ability is not None and ability.skill.is_watched:
            if owner.notes.get(ability.key + CHANCE_NOTE) != stamp:
                if not at_will or is_usable(game, owner, play):
                    owner.notes[ability.key + CHANCE_NOTE] = stamp
                    game.count_use(ability.skill.chances_tally)


def note_taken(owner: Character, play: Play) -> None:
    ability = play.ability
    if ability is not None and ability.skill.is_watched:
        owner.notes.pop(ability.key + CHANCE_NOTE, 0)


def with_cards_chosen(game: Game, owner: Character, play: Play, about: Character) -> Play:
    """Ask for the cards of a conversion that takes several, or of a bluff."""
    ability = play.ability
    if ability is None or play is not ability.play or not ability.converts_to:
        return play
    if ability.is_bluff:
        game.conceal(owner)
    among: list[Card] = []
    may_spend_range = True
    for card in ability.convertible(game, owner, owner.hand):
        if has_range(play) and _lends_range(owner, card):
            if not may_spend_range:
                continue
            if not can_target(game, owner, made_of(owner, play, [card]), about):
                continue
            may_spend_range = False
        among.append(card)
    return made_of(owner, play, ability.pay(game, owner, about, among))


def is_called(game: Game, owner: Character, play: Play, about: Character) -> bool:
    """Whether it was a bluff that has failed. Its card is then gone, and was never used."""
    ability = play.ability
    if ability is None or not ability.is_bluff:
        return False
    return not ability.survives(game, owner, play, about)


def can_still_make(game: Game, owner: Character, play: Play) -> bool:
    """Of a play that was on offer before the owner's cards changed."""
    ability = play.ability
    if ability is not None and not play.cards:
        return len(ability.convertible(game, owner, owner.hand)) >= ability.converts_cards
    card = play.cards[0]
    is_stacked = holds([each.card for each in owner.stacked], card)
    return is_stacked or holds(owner.cards(), card)


def hand_in(game: Game, owner: Character, play: Play, use: Use | None, used: bool) -> bool:
    """Move a used or played card to the table, and announce that. False if it is made void."""
    loss: Event | None = None
    if play.cards:
        if not game.table or not holds(game.table, play.cards[0]):
            loss = lift(game, owner, play.cards, game.table)
        ability = play.ability
        if ability is None:
            game.count_use(play.cards[0].tally)
        elif ability.converts_to:
            game.count_use(ability.skill.tally)
    stands = announce_play(game, owner, play, use, used)
    if loss is not None:
        loss.play = play
        announce_loss(game, loss)
    return stands


def announce_play(game: Game, owner: Character, play: Play, use: Use | None, used: bool) -> bool:
    moment: i64 = USES if used else PLAYS
    if game.remembers:
        deed = game.remember(moment, owner, 1, play)
        if use is not None:
            for aim in use.aims:
                deed.on_others = deed.on_others or aim.target is not owner
    if not game.hears(owner, moment):
        return True
    event = card_event(moment, owner, play, use)
    announce(game, event)
    return not event.flag


def card_event(moment: i64, who: Character, play: Play, use: Use | None) -> Event:
    event = Event(moment, who)
    event.play = play
    event.cards = play.cards
    event.use = use
    return event


def log_play(game: Game, event: str, owner: Character, play: Play, at: list[Character]) -> None:
    game.log(
        event,
        actor=owner.name,
        card=play.card_id(),
        cards=labels(play.cards),
        skill=None if play.ability is None else play.ability.id,
        targets=[each.name for each in at],
    )
