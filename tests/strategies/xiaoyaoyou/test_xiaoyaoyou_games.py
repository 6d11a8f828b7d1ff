"""Whole games: what holds at every step, whatever the rules and the bots."""

import gc
import random
from collections import Counter
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scenarios.modes.xiaoyaoyou.player import XiaoyaoyouPlayer
from scenarios.settings.loading import load
from simcore.errors import BrokenGameError, GameOver
from simcore.rng import Rng
from simcore.xiaoyaoyou.record import row
from simcore.xiaoyaoyou.rules.cloning import clone, redeal
from simcore.xiaoyaoyou.rules.opening import deal_in
from simcore.xiaoyaoyou.rules.turn import advance, play_on
from simcore.xiaoyaoyou.strategy import Strategy
from xiaoyaoyou_texts import random_settings

SMALL_SEARCH = {"styles.search.playouts": 4, "styles.search.playout_turns": 1}
QUICK_BOTS = st.sampled_from(["random", "naive", "scripted", "casual", "aggressive", "cautious"])
SCENARIOS = st.fixed_dictionaries(
    {f"bots.seat{seat}": QUICK_BOTS for seat in (1, 2, 3)},
    optional={
        "level": st.sampled_from(["advanced", "beginner"]),
        "npc_count": st.integers(0, 26),
        "starting_cards": st.integers(0, 14),  # all but one card of the smallest deck here
        "seat2.hand_limit": st.integers(0, 9),
        "draw_after_battle": st.integers(0, 5),
        "death_gift_cards": st.integers(0, 4),
        "melee": st.booleans(),
        "concede": st.booleans(),
        "pet_limit": st.just("per_player"),
        "hinderer_cards": st.just("participant"),
        "death_discards_hand": st.just("last"),
        "equipment": st.just("one_item"),
        "admirers": st.just("once_per_game"),
        "deck.shuerguo": st.sampled_from([0, 300]),
        "deck.tianleipo": st.sampled_from([0, 30]),
        "monsters.jinchanguimu.count": st.integers(0, 6),
    },
)
NUMBERS = st.integers(0, 10**6)


def started(changes, number, steps=0):
    game = XiaoyaoyouPlayer(load("xiaoyaoyou", changes)).new_game(1, number)
    deal_in(game, 1, number)
    for _ in range(steps):
        step(game)
    return game


def step(game):
    if not game.outcome.over:
        with suppress(GameOver):
            advance(game)


def twin_of(game):
    return clone(game, [player.strategy.clone() for player in game.players])


def check(game):
    box = game.catalogue
    cards = game.draw_pile + game.discard_pile + game.table
    monsters = game.monster_deck + game.monster_discards + game.spare_npcs + game.battle.flipped
    for player in game.players:
        cards += player.hand
        assert player.alive or not player.hand
        pets = sum(p.score + c.pet_bonus for c in player.living for p in c.pets)
        assert player.score == max(pets + player.points * player.alive, 0)
    for character in game.characters:
        cards += character.equipment
        monsters += character.pets + character.npcs
        assert 0 <= character.hp <= character.max_hp
        assert character.alive == (character.hp > 0)
        assert len({pet.element for pet in character.pets}) == len(character.pets)
    assert sorted(card.number for card in cards) == list(range(len(box.cards)))
    assert Counter(monsters) == Counter(box.monsters + box.npcs)
    assert Counter(game.monsters_left) == Counter(m for m in game.monster_deck if not m.is_npc)
    assert Counter(game.event_deck + game.event_discards) == Counter(box.events)


@settings(max_examples=60)
@given(SCENARIOS, NUMBERS)
def test_nothing_is_lost_or_doubled_and_every_game_ends(changes, number):
    game = started(changes, number)
    for _ in range(20_000):
        step(game)
        check(game)
        if game.outcome.over:
            break
    assert game.outcome.winners > 0


@settings(max_examples=40)
@given(SCENARIOS, NUMBERS, st.integers(0, 200))
def test_a_clone_plays_out_as_the_original(changes, number, steps):
    game = started(changes, number, steps)
    if not game.outcome.over:
        twin = twin_of(game)
        game.logging = twin.logging = True
        play_on(twin)
        play_on(game)
        assert (row(twin), twin.events) == (row(game), game.events)


def test_a_game_cannot_be_cloned_inside_an_effect():
    game = started({}, 0)
    game.descend()
    with pytest.raises(BrokenGameError):
        twin_of(game)


def hidden_state(game):
    piles = [game.draw_pile, game.event_deck, game.monster_deck, *(p.hand for p in game.players)]
    return [list(pile) for pile in piles]


@settings(max_examples=25)
@given(NUMBERS, st.integers(0, 60))
def test_a_redeal_keeps_what_is_seen_and_forgets_the_rest(number, steps):
    game = started({}, number, steps)
    game.players[0].foresight = 1
    once, twice = twin_of(game), twin_of(game)
    redeal(twice, twice.players[0], Rng(9, 9, 9))
    for world in (once, twice):
        redeal(world, world.players[0], Rng(1, 2, 3))
        check(world)
    assert hidden_state(once) == hidden_state(twice) != hidden_state(game)
    assert once.players[0].hand == game.players[0].hand
    assert once.monster_deck[-1] is game.monster_deck[-1]


def watched(question):
    def ask(self, game, me, *details):
        return self.ask(question, game, me, details)

    return ask


class Watcher(Strategy):
    """Asks a bot each question twice: once with all that its seat cannot see dealt anew."""

    def __init__(self, bot):
        self.bot = bot
        self.questions = self.peeks = 0

    def ask(self, question, game, me, details):
        piles = ("draw_pile", "spare_npcs", "deck_rng", "event_rng", "chance")
        kept = {name: getattr(game, name) for name in piles}
        changed = [game.event_deck, game.monster_deck, *(player.hand for player in game.players)]
        contents = [list(each) for each in changed]
        self.questions += 1
        redeal(game, me, Rng(7, self.questions, 0))
        blind = getattr(self.bot.clone(), question)(game, me, *details)
        for name, value in kept.items():
            setattr(game, name, value)
        for each, content in zip(changed, contents, strict=True):
            each[:] = content
        answer = getattr(self.bot, question)(game, me, *details)
        self.peeks += repr(blind) != repr(answer)
        return answer

    choose_move = watched("choose_move")
    confirm = watched("confirm")
    choose_character = watched("choose_character")
    choose_card = watched("choose_card")
    choose_monster = watched("choose_monster")


def watch(game, bot=None):
    watcher = game.players[0].strategy = Watcher(bot or game.players[0].strategy)
    play_on(game)
    return watcher


@pytest.mark.parametrize("bot", ["random", "naive", "scripted"])
@settings(max_examples=12)
@given(level=st.sampled_from(["advanced", "beginner"]), number=NUMBERS)
def test_no_bot_peeks(bot, level, number):
    watcher = watch(started({"level": level, "bots.seat1": bot}, number))
    assert (watcher.questions > 0, watcher.peeks) == (True, 0)


def test_the_watcher_catches_a_bot_that_peeks():
    class Cheat:
        def __init__(self, bot):
            self.bot = bot

        def __getattr__(self, name):
            return getattr(self.bot, name)

        def clone(self):
            return Cheat(self.bot.clone())

        def choose_move(self, game, me):
            return (
                None
                if sum(m.power for m in game.monster_deck[-1:]) > 5
                else self.bot.choose_move(game, me)
            )

    game = started({"npc_count": 0, "melee": False}, 0)
    assert watch(game, Cheat(game.players[0].strategy)).peeks > 0


def test_finished_games_leave_nothing_to_the_garbage_collector():
    player = XiaoyaoyouPlayer(load("xiaoyaoyou"))
    gc.collect()
    gc.disable()
    try:
        for number in range(30):
            player.play(1, number)
        assert gc.collect() == 0
    finally:
        gc.enable()


def test_a_beginners_pet_never_stands_in():
    player = XiaoyaoyouPlayer(load("xiaoyaoyou-beginner", {"monsters.jinchanguimu.beginner": True}))
    events = []
    for number in range(20):
        player.play(0, number, events)
    assert any(e["event"] == "pet" and e["monster"] == "jinchanguimu" for e in events)
    assert not any(e["event"] == "support" for e in events)


def test_a_turn_that_could_go_on_for_ever_is_cut_short_and_counted():
    player = XiaoyaoyouPlayer(load("xiaoyaoyou-beginner", {"deck.shuerguo": 500}))
    player.play(0, 0)
    assert player.take_usage()["loop.shuerguo"] > 0


@pytest.mark.parametrize("seed", range(6))
def test_random_texts_lose_nothing_clone_truly_and_show_the_bots_nothing_hidden(seed):
    level = "advanced" if seed else "beginner"
    changes = random_settings(random.Random(seed)) | {"level": level, "bots.seat2": "random"}
    game = started(changes, seed, 25)
    twin, watched_twin = twin_of(game), twin_of(game)
    while not game.outcome.over:
        step(game)
        check(game)
    play_on(twin)
    assert row(twin) == row(game)
    assert watch(watched_twin).peeks == 0
