"""Search, at any decision of any game."""

from collections import Counter

import numpy as np
import pytest

from bot_tables import bot_for, weights_of
from sanguosha_table import seat
from scenarios.contract.registry import get_mode
from scenarios.modes.playing import play_batch
from scenarios.scenario import Audit
from scenarios.settings.loading import load
from simcore.build import COMPILED
from simcore.rng import Rng
from simcore.sanguosha.rules.turn import step
from strategies.position import CERTAIN
from strategies.sanguosha.bots import BotMaker
from strategies.sanguosha.playouts import Table as Watched
from strategies.sanguosha.scripted import Scripted
from strategies.sanguosha.weights import Weights
from strategies.search.pupils import ChoicePupil
from strategies.search.question import UNPRICED
from strategies.search.tape import VOID, Listener
from three_table import ThreeTable

GAMES = {
    "dota-full": {"team_size": 2, "max_rounds": 6},
    "3v3": {"drafter": "random"},
    "xiaoyaoyou": {},
}
needs_speed = pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")


def heard(preset, games, look):
    """`look(question, answer, tape, judge)` for every decision with a choice, where not None."""
    scenario = load(preset, GAMES[preset])
    mode = get_mode(scenario.mode)
    player, found = mode.player(scenario), []
    judge = player.judge(mode.numbers())

    class Ear(Listener):
        def sit(self, position):
            position.taped().listener = self

        def hear(self, question, answer, tape):
            if question.rivals(answer):
                found.append(look(question, answer, tape, judge))

    for game in range(games):
        player.play_watched(0, game, None, Ear())
    return [each for each in found if each is not None]


@pytest.mark.parametrize("preset", GAMES)
def test_an_auditor_changes_no_game(preset):
    scenario = load(preset, GAMES[preset])
    plain = play_batch(scenario, 0, 0, 8)
    audited = play_batch(scenario.model_copy(update={"audit": Audit(playouts=6, deals=2)}), 0, 0, 8)
    assert (audited.errors, audited.usage) == ({}, plain.usage)
    assert all(np.array_equal(audited.columns[name], own) for name, own in plain.columns.items())
    assert audited.columns["audit_weight"].min() > 0


@pytest.mark.parametrize("preset", GAMES)
def test_every_kind_of_decision_can_be_played_out_with_every_rival(preset):
    def look(question, answer, tape, judge):
        fork = tape.fork(question, judge)
        chances = [fork.play_out(each, 1, -1, True) for each in question.rivals(answer)[:3]]
        return type(question).__name__, chances

    found = heard(preset, 40 if COMPILED else 6, look)
    chances = [chance for _, each in found for chance in each]
    assert chances.count(VOID) <= len(chances) // 500
    assert all(0 <= chance <= CERTAIN for chance in chances if chance != VOID)
    assert len({kind for kind, _ in found}) >= 5


@pytest.mark.parametrize("preset", GAMES)
def test_the_bot_mostly_gives_the_answer_that_it_prices_highest(preset):
    def look(question, answer, tape, judge):
        own, *others = question.prices(judge, [answer, *question.rivals(answer)])
        is_ordered_by_stage = question.topic in ("play_phase", "skill_phase")
        return None if own == UNPRICED or is_ordered_by_stage else own >= max(others) - 10

    agreed = Counter(heard(preset, 30 if COMPILED else 5, look))
    assert agreed[True] > 12 * agreed[False]


def chances_at(table, topic):
    """Of each answer to the first such question that cool's left is asked by warm's right."""
    found = []

    class Ear(Listener):
        def hear(self, question, answer, tape):
            if (question.seat, question.topic) == (2, topic) and not found:
                fork = tape.fork(question, weights_of("3v3"))
                answers = sorted([answer, *question.rivals(answer)])
                found.extend(fork.play_out(a, deal, -1, True) for a in answers for deal in range(6))

    for each in table.seats:
        each.character.strategy = bot_for("3v3")
    table.warm_right.enter_play_phase()
    table.warm_right.character.strategy = Scripted(Weights({}))
    Watched(table.game).taped().listener = Ear()
    while table.warm_right.is_playing and not found:
        step(table.game)
    assert VOID not in found
    return found


def with_hidden(own, top, skills, used=""):
    """Warm's right holds `own` besides the card that it uses. The other lies on the pile."""
    wager = "出牌阶段限一次，你可以与一名其他角色拼点，若你赢，你对其造成2点伤害。"
    table = ThreeTable(
        {"skills.wager.text": wager},
        warm_right=seat(hand=f"{used} {own}", skills=skills),
        cool_left=seat(hand="jink:diamond:7 peach:heart:9", hp=2),
        top=top,
        filler=12,
    )
    table.game.catalogue.deck.sort(key=lambda card: card.label())
    for number, card in enumerate(table.game.catalogue.deck):
        card.number = number
    return table


@pytest.mark.parametrize(
    ("skills", "used", "topic"), [("", "slash:spade:7", "dodging"), ("wager", "", "wager")]
)
def test_a_play_out_knows_nothing_that_its_player_cannot_see(skills, used, topic):
    first, second = "jink:heart:13", "nullification:club:12"
    one = chances_at(with_hidden(first, second, skills, used), topic)
    assert len(set(one)) > 1
    assert one == chances_at(with_hidden(second, first, skills, used), topic)


def searching(table, who, **weights):
    numbers = get_mode("3v3").numbers() | weights
    for each in table.seats:
        each.character.strategy = Scripted(Weights({"payback": 0}))
    who.character.strategy = BotMaker("search", numbers, 0.0, 200, 1).make(0, 0, 0)
    Watched(table.game).taped()


def test_search_mends_a_bad_response():
    table = ThreeTable(warm_right=seat(hand="slash"), cool_left=seat(hand="jink", hp=1))
    table.warm_right.enter_play_phase()
    searching(table, table.cool_left, **{"answering.dodging.any": -99})
    step(table.game)
    assert (table.cool_left.alive, table.cool_left.hand) == (True, [])


def test_search_mends_a_bad_choice_within_a_skill():
    table = ThreeTable(
        warm_right=seat(hand="slash"), cool_left=seat("guojia", hp=2), top="peach peach", filler=60
    )
    table.warm_right.enter_play_phase()
    table.game.catalogue.skills["yiji"].eagerness = -9900
    searching(table, table.cool_left)
    step(table.game)
    assert table.events("skill", "skill") == ["yiji"]


@needs_speed
def test_a_decision_is_learned_from_by_the_cells_that_its_price_rests_on():
    scenario = load("3v3", GAMES["3v3"])
    mode = get_mode("3v3")
    player = mode.player(scenario)
    judge = player.judge(mode.numbers())
    before = list(judge.cells)
    pupil = ChoicePupil(judge, [], 1.0, 1, 1, Rng(0, 0, 0))
    for game in range(30):
        player.play_watched(0, game, None, pupil)
    names = list(mode.untrained_tables())
    tables = {names[cell].partition(".")[0] for cell in pupil.slopes[1::3]}
    assert {"using", "aiming", "answering", "in_hand", "verbs", "unit"} <= tables
    assert list(judge.cells) == before
