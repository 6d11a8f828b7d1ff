"""Sets a game up (X1, X11, X12, X14, X15)."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.focus import deal_focus, in_focus
from simcore.rng import CHANCE_STREAM, DECK_STREAM, LINEUP_STREAM, MODE_STREAM, Rng
from simcore.tally import Tally
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.content import Hero, holds, take_out
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.asking import refusal
from simcore.xiaoyaoyou.rules.cards import draw
from simcore.xiaoyaoyou.rules.figures import refresh_all
from simcore.xiaoyaoyou.seats import Character, Player
from simcore.xiaoyaoyou.settings import SEATS, Settings
from simcore.xiaoyaoyou.skill import ON_ENTERING
from simcore.xiaoyaoyou.strategy import Strategy

EVENT_STREAM: Final = MODE_STREAM
MONSTER_STREAM: Final = MODE_STREAM + 1
NPC_STREAM: Final = MODE_STREAM + 2


def new_game(
    catalogue: Catalogue,
    settings: Settings,
    strategies: list[Strategy],
    seed: i64,
    number: i64,
    usage: list[Tally],
) -> Game:
    """A game with its decks shuffled and nothing dealt."""
    players = [Player(seat, settings.seats[seat], strategies[seat]) for seat in range(SEATS)]
    game = Game(
        catalogue,
        settings,
        players,
        Rng(seed, number, DECK_STREAM),
        Rng(seed, number, EVENT_STREAM),
        Rng(seed, number, CHANCE_STREAM),
        usage,
    )
    game.outcome.first_mover = 0
    game.draw_pile = catalogue.cards.copy()
    game.deck_rng.shuffle(game.draw_pile)
    game.event_deck = catalogue.events.copy()
    game.event_rng.shuffle(game.event_deck)
    game.monsters_left = catalogue.monsters.copy()
    deck = game.monster_deck = catalogue.monsters.copy()
    Rng(seed, number, MONSTER_STREAM).shuffle(deck)
    # NPCs are slipped in afterwards, so the monsters keep their order whatever `npc_count` is.
    rng = Rng(seed, number, NPC_STREAM)
    game.spare_npcs = catalogue.npcs.copy()
    rng.shuffle(game.spare_npcs)
    for _ in range(settings.npc_count):
        deck.insert(rng.below(len(deck) + 1), game.spare_npcs.pop())
    return game


def deal_in(game: Game, seed: i64, number: i64) -> None:
    """Deal the characters, let each player choose in secret, and deal the hands."""
    pool = game.catalogue.dealable.copy()
    Rng(seed, number, LINEUP_STREAM).shuffle(pool)
    offers: list[list[Hero]] = [[], [], []]
    while _deal_one_each(game, pool, offers):
        pass
    lineup: list[Hero] = []
    for player in game.players:
        _choose(game, player, offers[player.seat], lineup)
        player.characters = []
    if game.catalogue.focus:
        wanted = in_focus(game.catalogue.focus, number)
        deal_focus(lineup, wanted, list(range(len(lineup))), seed, number)
    if game.logging:
        for place in range(i64(len(lineup))):
            seat = game.players[place // game.settings.characters_kept]
            game.log("pick", side=seat.name(), general=lineup[place].id)
    seat_heroes(game, lineup)
    if game.catalogue.lent is not None:
        game.characters[number % len(lineup)].borrowed = game.catalogue.lent
        refresh_all(game)
    for player in game.players:
        draw(game, player, player.settings.starting_cards)
    for character in game.characters:
        enter(game, character)


def _deal_one_each(game: Game, pool: list[Hero], offers: list[list[Hero]]) -> bool:
    dealt = False
    for player in game.players:
        if len(offers[player.seat]) < player.settings.characters_dealt:
            offers[player.seat].append(pool.pop())
            dealt = True
    return dealt


def _choose(game: Game, player: Player, offer: list[Hero], lineup: list[Hero]) -> None:
    if game.logging:
        game.log("dealt", actor=player.name(), characters=[hero.id for hero in offer])
    for _ in range(game.settings.characters_kept):
        hero = offer[0]
        if len(offer) > 1 and not game.settings.random_lineups:
            hero = player.strategy.choose_hero(game, player, offer)
            if not holds(offer, hero):
                raise refusal(player, hero, offer)
        take_out(offer, hero)
        lineup.append(hero)
        # The player sees its own first choice while making the second.
        player.characters.append(Character(player, 0, hero))


def seat_heroes(game: Game, lineup: list[Hero]) -> None:
    game.lineup = lineup
    number: i64 = 0
    for hero in lineup:
        player = game.players[number // game.settings.characters_kept]
        character = Character(player, number, hero)
        player.characters.append(character)
        game.characters.append(character)
        number += 1
    refresh_all(game)


def enter(game: Game, character: Character) -> None:
    if character.hooks & ON_ENTERING:
        for skill in character.skills:
            skill.on_entering(game, character)
