"""`balance`, `strength --focus` and `rating.NAME`: on made-up rosters, and on planted generals."""

import numpy as np
import pytest

import balancesim
from balancesim.patching.knobs import is_locked, knobs_of, notes, read_locks
from balancesim.patching.search import Trial, narrow
from balancesim.studies.focusing import dealt_at_random, focused
from balancesim.studies.study import GivenPoint
from balancesim.studies.target_options import parse_targets
from patch_problems import MARGIN, Roster, mending_record, narrowing_record
from report_checks import check_report
from reports.stats.estimates import around
from reports.stats.patches import spread
from scenarios.settings.describing import describe
from scenarios.settings.loading import load
from simcore.build import COMPILED

compiled = pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
PLAIN = "id,hp,kingdom,gender,skills\n" + "".join(f"g{n},4,wei,male,\n" for n in range(7))
GREEDY = "出牌阶段限一次，你可以摸四张牌。"


def test_narrowing_comes_near_the_best_and_seldom_does_harm():
    ratio, harmful = narrowing_record(range(4))
    assert ratio < 1.1
    assert harmful < 0.03


def test_a_level_roster_is_left_alone():
    assert [Roster(seed, spread=0).narrowed() for seed in range(4)] == [{}] * 4


def test_a_mend_that_exists_is_nearly_always_offered():
    found, outliers = mending_record(range(15))
    assert outliers > 10
    assert found > 0.85


def test_no_skill_is_tuned_away():
    roster = Roster(1)
    silencing = next(knob for knob in roster.narrowed() if knob.is_text)

    def measure(patches):
        return [
            Trial(roster.trial(patch, 0.005).ratings, {k.part for k in patch if k == silencing})
            for patch in patches
        ]

    assert silencing not in narrow(roster.knobs, roster.trial({}, 0.005), measure, 12, MARGIN)[0]


@pytest.mark.parametrize("width", [0, 0.01, 0.07])
def test_the_spreads_interval_holds_the_truth_and_not_the_noise(width):
    rng = np.random.default_rng(0)
    truth = rng.normal(0, width, 32)
    found = [spread([around(x, 0.01, 5000) for x in rng.normal(truth, 0.01)]) for _ in range(300)]
    assert np.mean([each.low <= truth.std() <= each.high for each in found]) > 0.92


def test_a_change_is_printed_as_its_sentence():
    scenario, description = dealt_at_random(load("3v3"))
    place = [member.id for member in description.roster].index("guojia")
    hp, cards = knobs_of(scenario, description, [place])
    assert (hp.reach, cards.reach) == ((2, 4), (1, 3, 4))
    [note] = notes(scenario, description, {cards: 3})
    assert "两张" in note["before"]["zh"]
    assert "三张" in note["after"]["zh"]
    assert "three" in note["after"]["en"]


@pytest.mark.parametrize(
    ("lock", "left"),
    [
        ("郭嘉", []),
        ("guojia", []),
        ("遗计", ["generals.guojia.hp"]),
        ("texts", ["generals.guojia.hp"]),
        ("skills.yiji.n1", ["generals.guojia.hp"]),
        ("体力", ["skills.yiji.n1"]),
        ("generals.郭嘉.hp", ["skills.yiji.n1"]),
    ],
)
def test_locks(lock, left):
    scenario, description = dealt_at_random(load("3v3"))
    place = [member.id for member in description.roster].index("guojia")
    locks = read_locks(scenario, description, [lock])
    knobs = knobs_of(scenario, description, [place])
    assert [knob.key for knob in knobs if not is_locked(knob, description, locks)] == left


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("strength 3v3 --focus guojiaa", "did you mean guojia"),
        ("balance 3v3 --lock guojiaa", "guojia"),
        ("balance 3v3 --lock hp --lock texts", "nothing is left"),
        ("balance 3v3 --changes 0", "--changes"),
        ("sweep 3v3 --vary bans=0,1 --measure rating.guojiaa", "did you mean guojia"),
        ("tune 3v3 --vary bans=0,1 --target rating.guojia=0.5", "0.5% or 50%"),
        ("strength 3v3 --of monsters", "this scenario has cards"),
    ],
)
def test_bad_input_is_refused_with_the_nearest(cli, command, said):
    refused = cli(*command.split())
    assert (refused.code, said in refused.err) == (2, True)


@pytest.mark.parametrize(
    "text",
    ["rating.guojia=0", "rating.郭嘉=-2..2", "评分.郭嘉=0±2%", "rating.guojia=-0.02..0.02"],
)
def test_a_rating_target_is_read_in_points_or_as_a_fraction(text):
    [point] = focused([GivenPoint(load("3v3"))], [text])
    [target] = parse_targets([text], [describe(point.scenario)])
    assert (target.metric, target.span) == ("rating.guojia", (-0.02, 0.02))


@pytest.fixture
def planted(tmp_path):
    """Seven generals with no skill, and one who draws far too much."""
    (tmp_path / "generals.csv").write_text(PLAIN + "rich,4,wei,male,greed\n", "utf-8")
    path = tmp_path / "planted.toml"
    skill = f'[skills.greed]\ntext = "{GREEDY}"\n'
    head = 'extends = "3v3"\n[rules]\npick_order = "ABBAAB"\n[content]\ngenerals = "generals.csv"\n'
    path.write_text(head + skill, "utf-8")
    return path


@compiled
def test_focus_finds_the_planted_skill_and_offers_less_of_it(cli, planted):
    summary = cli("strength", planted, "--focus", "rich", "--games", 500, "--json").json()
    focus = summary["focus"]
    assert (focus["verdict"], focus["rank"]["worst"]) == ("too strong", 1)
    assert focus["skills"]["greed"]["low"] > 0.15
    best = focus["offers"][0]
    assert best["settings"]["skills.greed.n2"] < 4
    assert abs(best["effect"]["value"]) < focus["effect"]["value"] / 3
    check_report(balancesim.load(summary["out"])._study)


@compiled
def test_balance_mends_the_planted_general_and_its_file_runs(cli, planted):
    sizes = ("--changes", 1, "--games", 1500, "--set", "skills.greed.n2=2", "--lock", "hp")
    summary = cli("balance", planted, *sizes, "--json").json()
    [change] = summary["changes"]
    assert (change["key"], change["old"], change["new"]) == ("skills.greed.n2", 2, 1)
    assert summary["spread"]["after"]["high"] < summary["spread"]["before"]["low"]
    assert "摸一张牌" in load(summary["scenario_file"]).content["skills"][0]["text"]
    check_report(balancesim.load(summary["out"])._study)


@compiled
def test_a_rating_is_a_measure_and_a_target(cli, planted):
    vary = ("--vary", "generals.g1.hp=2,4,7", "--set", "generals.rich.mute=greed", "--games", 1500)
    swept = cli("sweep", planted, *vary, "--measure", "rating.g1", "--json").json()
    weak, even, strong = swept["measures"]["rating.g1"]
    assert weak["high"] < 0 < strong["low"]
    assert even["low"] - 0.01 < 0 < even["high"] + 0.01
    check_report(balancesim.load(swept["out"])._study, ["zh"])
    tuned = cli("tune", planted, *vary, "--target", "rating.g1=0+-6", "--json").json()
    assert (tuned["met"], tuned["best"]["settings"]) == (True, {"generals.g1.hp": 4})
    assert not load(tuned["scenario_file"]).random_lineups
