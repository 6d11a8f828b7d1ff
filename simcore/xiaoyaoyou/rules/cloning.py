"""Copies a game, and deals anew what one player cannot see."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.errors import BrokenGameError
from simcore.rng import Rng
from simcore.xiaoyaoyou.action import Action
from simcore.xiaoyaoyou.content import Card, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.figures import refresh_all
from simcore.xiaoyaoyou.seats import Player
from simcore.xiaoyaoyou.strategy import Strategy


def clone(game: Game, strategies: list[Strategy]) -> Game:
    """A copy that keeps no log, usage or watcher. Played on, it repeats the open question."""
    if game.depth != 0:
        raise BrokenGameError("a game can be cloned only at a top-level decision")
    players = [player.clone(strategies[player.seat]) for player in game.players]
    twin = Game(
        game.catalogue,
        game.settings,
        players,
        game.deck_rng.clone(),
        game.event_rng.clone(),
        game.chance.clone(),
        game.catalogue.unread_usage,
    )
    for player in players:
        twin.characters.extend(player.characters)
    twin.outcome = game.outcome.clone()
    twin.lineup = game.lineup
    twin.draw_pile = game.draw_pile.copy()
    twin.discard_pile = game.discard_pile.copy()
    twin.event_deck = game.event_deck.copy()
    twin.event_discards = game.event_discards.copy()
    twin.monster_deck = game.monster_deck.copy()
    twin.monster_discards = game.monster_discards.copy()
    twin.spare_npcs = game.spare_npcs.copy()
    twin.monsters_left = game.monsters_left.copy()
    twin.current = players[game.current.seat]
    twin.step = game.step
    twin.window = game.window
    twin.asked = game.asked
    twin.moves_made = game.moves_made
    twin.triggers = game.triggers
    twin.battles_fought = game.battles_fought
    twin.turn_notes = game.turn_notes.copy()
    twin.battle = game.battle.clone(players, twin.characters)
    twin.has_turn_gains = game.has_turn_gains
    twin.house.notes = game.house.notes
    twin.admirers_spent = game.admirers_spent
    twin.trials = game.trials.copy()
    twin.battles = game.battles
    twin.battles_won = game.battles_won
    twin.declines = game.declines
    twin.melees = game.melees
    twin.npcs_used = game.npcs_used
    twin.deaths = game.deaths
    refresh_all(twin)
    return twin


def redeal(game: Game, viewer: Player, rng: Rng, with_hands: bool = True) -> None:
    """Deal anew every card that `viewer` cannot see, and reseed all later chance.

    The result depends on `rng` and on what the viewer knows, not on where the cards were.
    Hands and the monster deck stay the same lists, since an open effect may be holding them.
    """
    others = [player for player in game.players if player is not viewer and with_hands]
    unseen = game.draw_pile.copy()
    for player in others:
        unseen.extend(player.hand)
    unseen.sort(key=_card_number)
    rng.shuffle(unseen)
    for player in others:
        for place in range(i64(len(player.hand))):
            player.hand[place] = unseen.pop()
    game.draw_pile = unseen
    game.event_deck.sort(key=_tally)
    rng.shuffle(game.event_deck)
    _redeal_monsters(game, viewer.foresight, rng)
    game.deck_rng = rng.fork()
    game.event_rng = rng.fork()
    game.chance = rng.fork()


def _redeal_monsters(game: Game, known: i64, rng: Rng) -> None:
    unknown: i64 = len(game.monster_deck) - known
    hidden = game.monster_deck[:unknown]
    npcs = game.spare_npcs + [card for card in hidden if card.is_npc]
    deck = [card for card in hidden if not card.is_npc]
    npcs.sort(key=_monster_number)
    deck.sort(key=_monster_number)
    rng.shuffle(npcs)
    while len(deck) < unknown:
        deck.append(npcs.pop())
    rng.shuffle(deck)
    game.monster_deck[:unknown] = deck
    game.spare_npcs = npcs


def _card_number(card: Card) -> int:
    return card.number


def _monster_number(monster: Monster) -> int:
    return monster.number


def _tally(action: Action) -> int:
    return action.tally
