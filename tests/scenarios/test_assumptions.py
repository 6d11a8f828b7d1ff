"""The readings of the rules that a user is shown."""

from pathlib import Path

import pytest

import scenarios.modes
from scenarios.modes.assumed import listed_in
from scenarios.settings.describing import describe
from scenarios.settings.loading import load

EVERYTHING_ON = {
    "dota": {"pool": "all", "retaliation": "slash", "team_size": 2, "npc_count": 3}
    | {
        "upgrades": True,
        "seats_per_player": 2,
        "generals.zhaoyun.skills": "jiuzhu",
        "packs": "all",
    },
    "dota-kingdoms": {"house_rules.a.text": "每轮结束时，落后方的塔回复1点体力。重整时间+1。"},
    "3v3": {"bans": 1, "best_of": 3, "concede": True, "packs": "all"}
    | {
        "cards.a.type": "delayed_trick",
        "cards.a.text": "对你使用。将此牌移至下家。",
        "cards.a.count": 1,
    }
    | {"cards.b.type": "basic", "cards.b.text": "抵消【杀】的效果。", "cards.b.count": 1},
    "xiaoyaoyou": {"concede": True}
    | {"house_rules.a.text": "当一名落后的角色受到伤害后，其被横置，然后游戏结束。怪物的战力+1。"},
    "xiaoyaoyou-beginner": {},
}


def shown(preset, settings):
    ids = [each.id for each in describe(load(preset, settings)).assumptions]
    assert len(ids) == len(set(ids))
    return set(ids)


@pytest.mark.parametrize(
    ("preset", "assumption", "without"),
    [
        ("3v3", "ex_nihilo", {"deck.ex_nihilo": 0}),
        ("3v3", "hongyan_weimu", {"generals.jiaxu.skills": "wansha"}),
        ("dota", "fall_cancels_strike", {"retaliation": "none"}),
        ("xiaoyaoyou", "melee_timing", {"melee": False}),
        ("xiaoyaoyou", "melee_result", {"level": "beginner"}),
        ("xiaoyaoyou", "second_battle_roles", {"level": "beginner"}),
        ("xiaoyaoyou-beginner", "second_battle", {"characters.jiujianxian.beginner": False}),
    ],
)
def test_an_assumption_is_shown_just_where_it_bears(preset, assumption, without):
    assert assumption in shown(preset, {})
    assert assumption not in shown(preset, without)


def test_every_listed_assumption_is_shown_for_some_scenario():
    files = Path(scenarios.modes.__path__[0]).glob("*/assumptions.csv")
    listed = {each.id for file in files for each, _ in listed_in(file.parent)}
    assert listed == set().union(*(shown(*case) for case in EVERYTHING_ON.items()))
