"""Delayed tricks: placing them, and the judge phase."""

from __future__ import annotations

from typing import Final

from simcore.sanguosha.cards import (
    ANY_SUIT,
    CLUB,
    HEART,
    INDULGENCE,
    LIGHTNING,
    SPADE,
    Play,
    pull,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import DRAW_PHASE, PLAY_PHASE, Game
from simcore.sanguosha.happenings import Damage, Judgement
from simcore.sanguosha.rules.health import deal
from simcore.sanguosha.rules.judging import judge, resolve_judgement
from simcore.sanguosha.rules.responses import is_nullified
from simcore.sanguosha.rules.targets import is_forbidden
from simcore.sanguosha.rules.using import use_on
from simcore.sanguosha.rules.zones import clear_cards, lift_delayed
from simcore.sanguosha.topic import INDULGING, STARVING, THUNDER

LIGHTNING_DAMAGE: Final = 3


def place_delayed(game: Game, play: Play, holder: Character) -> None:
    """Move it from the table to a judgement zone, where it has its printed suit."""
    card = play.cards[0]
    if holder.alive and pull(game.table, card):
        holder.delayed.append(Play(play.kind, play.cards, card.suit, play.skill))


def resolve_delayed_tricks(game: Game, holder: Character) -> None:
    waiting = holder.delayed.copy()
    while waiting:
        play = waiting.pop()
        if holder.alive and lift_delayed(game, holder, play.cards[0]):
            _come_due(game, holder, play)


def _come_due(game: Game, holder: Character, play: Play) -> None:
    use = use_on(holder, play, holder)
    use.aim = use.aims[0]
    use.delayed = True
    game.use = use
    cancelled = is_nullified(game, use, holder)
    if play.kind == LIGHTNING:
        if not cancelled and _lightning_strikes(game, holder):
            deal(game, Damage(None, holder, LIGHTNING_DAMAGE, play))
        else:
            _pass_lightning(game, holder, play)
    elif not cancelled:
        if play.kind == INDULGENCE:
            if judge(game, holder, INDULGING, ANY_SUIT & ~HEART, holder):
                game.skip(PLAY_PHASE)
        elif judge(game, holder, STARVING, ANY_SUIT & ~CLUB, holder):
            game.skip(DRAW_PHASE)
    clear_cards(game, play.cards)
    game.use = None


def _lightning_strikes(game: Game, holder: Character) -> bool:
    judgement = Judgement(holder, THUNDER, SPADE, holder)
    judgement.lowest_rank = 2
    judgement.highest_rank = 9
    return resolve_judgement(game, judgement)


def _pass_lightning(game: Game, holder: Character, play: Play) -> None:
    receiver = holder
    for other in game.living:
        if other is not holder and not other.awaits(LIGHTNING):
            if not is_forbidden(game, other, play):
                receiver = other
                break
    place_delayed(game, play, receiver)
    if game.logging:
        game.log("lightning_moves", actor=holder.name, target=receiver.name)
