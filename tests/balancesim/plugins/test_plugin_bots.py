import gc
from random import Random
from types import FunctionType, ModuleType

import pytest

from balancesim import plugin
from balancesim.adapters.answering import Answerer
from balancesim.adapters.xiaoyaoyou_bot import TOPICS
from plugin_files import play, replay, rows, write_plugin

GAMES = [
    ("dota", "SanguoshaBot", {}),
    ("3v3", "SanguoshaBot", {"drafter": "random"}),
    ("xiaoyaoyou", "XiaoyaoyouBot", {}),
]
each_game = pytest.mark.parametrize(("preset", "base", "rules"), GAMES)
MINE = {"bots.all": "mine"}
AT_RANDOM = "def choose(self, view, question): return view.rng.choice(question.options)"


@each_game
def test_a_bot_that_overrides_nothing_plays_exactly_as_scripted(preset, base, rules):
    assert rows(play(write_plugin(base), preset, rules | MINE)) == rows(play(None, preset, rules))


@each_game
def test_every_option_is_legal_and_the_rng_is_seeded(preset, base, rules):
    path = write_plugin(base, AT_RANDOM)
    first = rows(play(path, preset, rules | MINE, 2))
    assert first == rows(play(path, preset, rules | MINE, 2))
    assert first != rows(play(None, preset, rules, 2))


def reachable(root):
    seen, waiting = {}, [root]
    while waiting:
        item = waiting.pop()
        if id(item) not in seen and not isinstance(item, type | ModuleType):
            seen[id(item)] = item
            waiting += gc.get_referents(item)
    return seen.values()


@each_game
def test_no_hidden_card_can_be_reached_from_a_view(preset, base, rules, monkeypatch):
    from balancesim.adapters import sanguosha_bot, xiaoyaoyou_bot

    adapter = xiaoyaoyou_bot if preset == "xiaoyaoyou" else sanguosha_bot
    view_of, ask, hidden, checked = adapter.view_of, Answerer.ask, set(), []

    def noting_the_secrets(game, me, *more):
        if preset == "xiaoyaoyou":
            held = [card for each in game.players if each is not me for card in each.hand]
        else:
            others = [each for each in game.characters if not me.sees(each)]
            held = [card for each in others for card in each.hand if card not in each.shown]
        hidden.clear()
        hidden.update(card.number for card in held + game.draw_pile)
        return view_of(game, me, *more)

    def searching(self, view, kind, topic, offers, usual, **more):
        if hidden and len(checked) < 60 and kind != "general":
            found = reachable([view, more, [option for option, _ in offers]])
            packages = {type(item).__module__.split(".")[0] for item in found}
            assert packages <= {"builtins", "balancesim", Random.__module__}
            assert not any(isinstance(item, FunctionType) for item in found)
            cards = {item.number for item in found if isinstance(item, plugin.Card)}
            checked.append((cards, cards & hidden))
        return ask(self, view, kind, topic, offers, usual, **more)

    monkeypatch.setattr(adapter, "view_of", noting_the_secrets)
    monkeypatch.setattr(Answerer, "ask", searching)
    assert play(write_plugin(base), preset, rules | MINE, 1).errors == {}
    assert sum(bool(cards) for cards, _ in checked) > 20
    assert [leaked for _, leaked in checked if leaked] == []


@each_game
@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        ("return 1 / 0", "my.py, line 5: ZeroDivisionError"),
        ("raise SystemExit", "my.py, line 5: SystemExit"),
        ("return self.choose(view, question)", "my.py, line 5: RecursionError"),
        ("return None", "my.py, line 4: Mine.choose gave an illegal answer: None is not among"),
        ("return Option('card', 'ace')", "my.py, line 4: Mine.choose gave an illegal answer"),
    ],
)
def test_a_fault_breaks_the_game_and_names_its_line(preset, base, rules, answer, complaint):
    path = write_plugin(base, f"def choose(self, view, question):\n    {answer}")
    assert complaint in play(path, preset, rules | MINE, 1).errors[0]


@pytest.mark.parametrize(
    ("preset", "base", "seating"),
    [
        ("3v3", "SanguoshaBot", {"drafter": "random", "max_rounds": 1, "bots.cool": "search"}),
        ("xiaoyaoyou", "XiaoyaoyouBot", {"bots.seat2": "search"}),
    ],
)
def test_search_plays_beside_a_plugin_without_asking_it(preset, base, seating):
    small = seating | {"styles.search.playouts": 2, "styles.search.playout_turns": 1}
    beside_plugin = rows(play(write_plugin(base), preset, MINE | small, 1))
    assert beside_plugin == rows(play(None, preset, small, 1))


def test_a_reused_copy_of_a_character_is_never_stale(monkeypatch):
    from balancesim.adapters import sanguosha_bot

    view_of, compared = sanguosha_bot.view_of, []

    def comparing(game, me, rng, copies):
        views = view_of(game, me, rng, copies), view_of(game, me, rng, {})
        reused, fresh = ([vars(each) for each in view.characters] for view in views)
        compared.append(reused == fresh)
        return views[0]

    monkeypatch.setattr(sanguosha_bot, "view_of", comparing)
    assert play(write_plugin("SanguoshaBot"), "dota", MINE, 2).errors == {}
    assert len(compared) > 100
    assert all(compared)


def test_the_topics_of_xiaoyaoyou_keep_their_words():
    promised = (
        "concede replace_monster avoid burst cook swap_pet pursue reroll_power reroll_duel hurt "
        "heal draw drop_to_one swear duel lose_pet hamper thunder discard give take destroy "
        "cancel ward revive feast hand_out keep put_on_top move_pet"
    )
    assert set(promised.split()) <= set(TOPICS.values())


def test_a_drafter_that_overrides_nothing_is_the_planner():
    mine = play(write_plugin("Drafter"), "3v3", {"drafter": "mine", "bans": 1})
    assert rows(mine) == rows(play(None, "3v3", {"drafter": "planner", "bans": 1}))


def test_the_planner_goes_on_from_a_drafters_own_picks():
    body = "def pick(self, draft, planned): return draft.rng.choice([planned, *draft.available])"
    assert play(write_plugin("Drafter", body), "3v3", {"drafter": "mine"}, 10).errors == {}


def test_a_drafter_bans_picks_and_lines_up():
    body = """
        def ban(self, draft, planned): return min(draft.available, key=lambda each: each.id)
        def pick(self, draft, planned):
            assert draft.picks_to_come[0] and any(each.as_leader for each in draft.available + draft.mine)
            return min(draft.available, key=lambda each: each.id)
        def line_up(self, draft, planned): return draft.mine[:3]
    """  # noqa: E501
    played = replay(write_plugin("Drafter", body), "3v3", {"drafter": "mine", "bans": 1})
    taken = [event["general"] for event in played.events if event["event"] in ("ban", "pick")]
    assert played.error is None
    assert len(taken) > 10
    assert taken == sorted(taken)


@pytest.mark.parametrize(
    "body",
    [
        "def pick(self, draft, planned): return (*draft.theirs, planned)[0]",
        "def line_up(self, draft, planned): return [planned[0]] * 3",
        "def line_up(self, draft, planned): return None",
    ],
)
def test_an_illegal_draft_names_its_line(body):
    errors = play(write_plugin("Drafter", body), "3v3", {"drafter": "mine"}, 1).errors
    assert "my.py, line 4: Mine." in errors[0]
