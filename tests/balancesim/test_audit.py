"""`audit`, `fit`, `--expert`, and what `strength` and `skill` do about misplayed skills."""

import json
from pathlib import Path

import pytest

import balancesim
from report_checks import check_report
from scenarios.contract.registry import get_mode
from simcore.build import COMPILED

pytestmark = pytest.mark.skipif(not COMPILED, reason="too slow uncompiled")
RANDOM = ("--set", "drafter=random", "--jobs", 1, "--json")


def flawed(cells):
    """The shipped bot of 3v3, with these cells changed."""
    mode = get_mode("3v3")
    tables = {name: value for name, value in mode.numbers().items() if "." in name} | cells
    Path("flawed.json").write_text(json.dumps({"weights": {}, "tables": tables}))
    return "--set", "bots.all=flawed.json"


def test_a_planted_flaw_is_the_largest_loss_and_its_worst_case_replays(cli):
    never_dodges = flawed({"answering.dodging.any": -99, "answering.mass_attack.any": -99})
    summary = cli("audit", "3v3", *never_dodges, "--games", 700, "--playouts", 30, *RANDOM).json()
    assert summary["by_kind"][0]["id"] == "dodging"
    assert 0 < summary["by_kind"][0]["loss"]["low"] < summary["loss"]["value"]
    worst = summary["worst"][0]
    assert worst["what"] in cli("replay", summary["out"], "--game", worst["game"]).out
    check_report(balancesim.load(summary["out"])._study)


def test_a_rating_is_a_lower_bound_if_its_skill_is_thrown_away(cli):
    pool = ["--set", "generals.huatuo.skills=qingnang"]
    never_heals = flawed({"verbs.recover.gain": -5})
    command = ["strength", "3v3", *pool, *never_heals, "--games", 300, "--mend", 0, "--audit", 2500]
    summary = cli(*command, *RANDOM).json()
    marked = {row["id"]: row["thrown_away"] for row in summary["ratings"] if row["lower_bound"]}
    assert marked["huatuo"]["low"] > 0
    assert len(marked) < 8
    assert any("Hua Tuo" in line and "Stronger than rated" in line for line in summary["findings"])


@pytest.mark.parametrize(
    ("cells", "sign"), [({}, 0), ({"verbs.draw.gain": -0.05, "verbs.discard.loss": 0}, 1)]
)
def test_a_typed_skill_is_used_more_eagerly_only_if_that_wins(cli, cells, sign):
    text = "出牌阶段限一次，你可以摸三张牌。"
    summary = cli(
        "skill", text, "--scenario", "3v3", *flawed(cells), "--games", 800, *RANDOM
    ).json()
    assert summary["tuning"]["games"] == 4000
    assert (summary["tuning"]["eagerness"]["tried"] > 0) == sign
    assert summary["worth"]["low"] > 0.1
    assert "4,000 games" in summary["notices"][0]


def test_the_eagerness_is_stored_with_the_run(cli):
    typed = ["skills.rich.text=出牌阶段限一次，你可以摸三张牌。", "generals.machao.skills=rich"]
    options = [*flawed({"verbs.draw.gain": -0.05}), *(x for each in typed for x in ("--set", each))]
    summary = cli(
        "strength", "3v3", *options, "--games", 600, "--audit", 0, "--mend", 0, *RANDOM
    ).json()
    assert summary["tuning"]["eagerness"]["rich"] > 0
    assert summary["points"][0]["texts"]["skills.rich"]["uses"] > 100
    assert cli("replay", summary["out"], "--game", 5).code == 0


def test_a_finding_is_checked_with_the_expert(cli):
    handicap = ["--set", "warm.leader_bonus_hp=9", "--set", "styles.expert.playouts=4"]
    summary = cli("run", "3v3", *handicap, "--games", 150, "--expert", *RANDOM).json()
    claim = summary["robust"]["claims"][0]
    assert ([check["value"] for check in claim["checks"]], claim["verdict"]) == (
        ["expert"],
        "holds",
    )
    assert "expert bots" in summary["notices"][-1]


def test_a_fit_mends_a_planted_flaw_and_its_file_plays(cli):
    flawed({"using.slash.any": -4})
    sizes = ["--rounds", 2, "--decisions", 6000, "--position-games", 1500, "--games", 400]
    summary = cli(
        "fit", "3v3", "--bot", "flawed.json", "--to", "mended.json", *sizes, *RANDOM
    ).json()
    assert summary["check"]["verdict"] == "better"
    assert summary["position"]["explained"] > 0.2
    assert json.loads(Path("mended.json").read_text())["tables"]["using"]["slash"]["any"] > -1.5
    assert cli("run", "3v3", "--set", "bots.all=mended.json", "--games", 20, *RANDOM).code == 0
    assert "already exists" in cli("fit", "3v3", "--to", "mended.json").err


@pytest.mark.parametrize(
    ("command", "why"),
    [
        (["audit", "dice.toml"], "cannot be audited"),
        (["fit", "dice.toml", "--to", "a.json"], "no tables to fit"),
        (["fit", "dota", "3v3", "--to", "a.json"], "of one mode"),
        (["fit", "dota", "--bot", "search", "--to", "a.json"], "cannot be trained"),
        (["run", "3v3", "--set", "bots.all=typo.json"], "using.slash.any"),
    ],
)
def test_refusals(cli, command, why):
    Path("typo.json").write_text('{"weights": {}, "tables": {"using": {"slash": {"anny": 1}}}}')
    outcome = cli(*command)
    assert (outcome.code, why in outcome.err) == (2, True), outcome.err
