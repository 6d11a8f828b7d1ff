import numpy as np
import pytest

from sanguosha_table import seat
from scenarios.contract.registry import get_mode
from scenarios.modes.playing import play_batch
from scenarios.modes.three.player import ThreePlayer
from scenarios.settings.loading import load
from simcore.sanguosha.character import General
from simcore.sanguosha.modes.draft import Draft
from simcore.sanguosha.modes.three_setup import choose_lineups
from simcore.sanguosha.topic import PLAYING_ON, UNIT
from strategies.sanguosha.bots import BotMaker
from strategies.sanguosha.drafting.planner import Planner
from strategies.sanguosha.drafting.simple import GreedyDrafter
from strategies.sanguosha.drafting.values import Rating, Values
from three_table import ThreeTable

NAMES = "abcdefghij"
GENERALS = {name: General(name, number, "", 0, 4, []) for number, name in enumerate(NAMES)}
SCRIPTED = BotMaker("scripted", get_mode("3v3").numbers()).make(0, 0, 0)


def values(pairs=None, leaders=None, first_move=1, worth=range(900, -1, -100)):
    """Each letter is worth a point more than the next, unless `worth` says otherwise."""

    def row(name):
        return [(pairs or {}).get("".join(sorted(name + other)), 0) for other in NAMES]

    ratings = [
        Rating(GENERALS[name], (leaders or {}).get(name, own), own, row(name))
        for name, own in zip(NAMES, worth, strict=True)
    ]
    return Values(ratings, first_move)


def draft_after(picked, order="ABBAABBA"):
    """Side 0 picks first."""
    draft = Draft(list(GENERALS.values())[::-1], ["AB".index(letter) for letter in order])
    draft.first_picker = 0
    for position, name in enumerate(picked):
        draft.available.remove(GENERALS[name])
        draft.picked.append(GENERALS[name])
        draft.picks[draft.side_at(position)].append(GENERALS[name])
    return draft


def test_greedy_takes_the_best_left_and_the_planner_completes_a_pair():
    paired = values({"ah": 900})
    assert GreedyDrafter(paired).pick(draft_after("abc"), 0).id == "d"
    assert Planner(paired).pick(draft_after("abcd"), 0).id == "h"


def test_the_planner_spends_a_late_pick_on_spoiling_a_pair():
    draft = draft_after("abcdef")
    assert Planner(values({"aj": 2000})).pick(draft, 1).id == "j"
    assert Planner(values()).pick(draft, 1).id == "g"


def test_the_planner_uses_a_double_pick_to_take_a_pair_whole():
    assert Planner(values({"de": 1500})).pick(draft_after("a"), 1).id in "de"


def test_the_planner_fields_its_best_trio_under_its_best_leader():
    planner = Planner(values({"dh": 900}, {"h": 600}))
    lineup = [general.id for general in planner.line_up(draft_after("abcdefgh"), 0)]
    assert (lineup[1], sorted(lineup)) == ("h", ["a", "d", "h"])


@pytest.mark.parametrize("drafter", [Planner, GreedyDrafter])
def test_the_first_pick_and_move_are_taken_only_if_they_are_worth_it(drafter):
    one_star = values(worth=[2000] + [0] * 9)
    three_stars = values(worth=[2000] * 3 + [0] * 7, first_move=-1)
    draft = draft_after("")
    assert drafter(one_star).picks_first(draft, 0)
    assert not drafter(three_stars).picks_first(draft, 0)
    assert drafter(one_star).moves_first(draft, 1)
    assert not drafter(three_stars).moves_first(draft, 1)


@pytest.mark.parametrize("drafter", [Planner, GreedyDrafter])
def test_only_the_second_picker_bans_a_lone_star(drafter):
    one_star = values(worth=[2000] + [0] * 9)
    assert drafter(one_star).ban(draft_after(""), 1).id == "a"
    assert drafter(one_star).ban(draft_after(""), 0).id != "a"


def match(warm, cool):
    tossed = {"first_pick": "random", "first_move": "random"}
    return load("3v3", tossed | {"warm.drafter": warm, "cool.drafter": cool})


@pytest.mark.parametrize("drafter", ["planner", "greedy"])
def test_learned_values_beat_random_drafting_in_real_games(drafter):
    winners = play_batch(match(drafter, "random"), 0, 0, 200).columns["winners"]
    assert np.mean(winners == 1) > 0.65


def test_the_planner_drafts_better_trios_than_greedy():
    player = ThreePlayer(match("planner", "greedy"))
    drafts = [choose_lineups(player.rules, player.drafters(0, n), 0, n, None) for n in range(400)]
    edges = [np.subtract(*map(player.values.of_lineup, draft.lineups)) for draft in drafts]
    assert np.mean(edges) > 3 * np.std(edges) / np.sqrt(len(edges))


def next_to_move(table):
    game, leader = table.game, table.warm_leader.character
    return SCRIPTED.choose_character(game, leader, UNIT, leader, game.mode.waiting(game, 0), False)


def test_scripted_moves_the_unit_that_can_free_the_other():
    held = seat(hand="jink jink jink jink", awaits="indulgence")
    freeing = seat(hand="dismantlement")
    assert next_to_move(ThreeTable(warm_leader=freeing, warm_left=held)).name == "warm_leader"
    assert next_to_move(ThreeTable(warm_leader=held, warm_left=freeing)).name == "warm_left"


@pytest.mark.parametrize(("hp", "plays_on"), [(1, False), (3, True)])
def test_scripted_concedes_only_a_lost_game(hp, plays_on):
    table = ThreeTable(warm_leader=seat(hp=hp))
    leader = table.warm_leader.character
    assert SCRIPTED.confirm(table.game, leader, PLAYING_ON, leader)
    table.warm_left.falls()
    table.warm_right.falls()
    assert SCRIPTED.confirm(table.game, leader, PLAYING_ON, leader) == plays_on


@pytest.mark.parametrize("drafter", [Planner, GreedyDrafter])
def test_the_first_pick_is_judged_on_those_whom_the_bans_will_leave(drafter):
    three_stars = drafter(values(worth=[2000] * 3 + [0] * 7))
    draft = Draft(list(GENERALS.values()), [0, 1, 1, 0, 0, 1], bans=1)
    assert three_stars.picks_first(draft, 0)


@pytest.mark.parametrize("bans", [0, 2])
def test_choosing_the_first_pick_is_better_than_always_or_never_taking_it(bans):
    def warms_edge(first_pick):
        player = ThreePlayer(load("3v3", {"bans": bans, "first_pick": first_pick}))
        drafts = [
            choose_lineups(player.rules, player.drafters(0, n), 0, n, None) for n in range(60)
        ]
        worth = player.values.of_lineup
        return sum(worth(each.lineups[0]) - worth(each.lineups[1]) for each in drafts)

    assert warms_edge("choose") > max(warms_edge("warm"), warms_edge("cool"))
