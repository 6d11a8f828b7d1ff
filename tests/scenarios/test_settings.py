import pytest
from hypothesis import given
from hypothesis import strategies as st

from refusals import refusal
from scenarios.errors import InputError
from scenarios.settings.changes import apply_settings, find_key, value_at, with_bots
from scenarios.settings.describing import describe
from scenarios.settings.grid import make_point
from scenarios.settings.loading import load


@pytest.mark.parametrize(
    ("key", "given", "canonical", "value"),
    [
        ("rules.tower_hp", "４", "tower_hp", 4),
        ("塔的体力", 4.0, "tower_hp", 4),
        ("红方.city-hp", 7, "red.city_hp", 7),
        ("upgrades", "Yes", "upgrades", True),
        ("retaliation", "None", "retaliation", "none"),
        ("red_kingdom", "none", "red_kingdom", None),
        ("seating", "交错就座", "seating", "interleaved"),
        ("generals.郭嘉.体力", "5", "generals.guojia.hp", 5),
        ("generals.guojia.skills", "遗计、马术", "generals.guojia.skills", ["yiji", "mashu"]),
        ("generals.guojia.skills", "none", "generals.guojia.skills", []),
        ("generals.guojia.mute", "遗计", "generals.guojia.mute", "yiji"),
        ("generals.guojia.mute", "none", "generals.guojia.mute", "none"),
        ("npcs.李逵.mute", "likui", "npcs.likui.mute", "likui"),
        ("deck.桃", 0, "deck.peach", 0),
        ("bots.Red1", "RANDOM", "bots.red1", "random"),
        ("bots", "naive", "bots.all", "naive"),
        ("styles.search.playouts", "1e3", "styles.search.playouts", 1000),
        ("clock.turn_seconds", "7.5", "clock.turn_seconds", 7.5),
    ],
)
def test_a_setting_is_read_and_written_canonically(dota, key, given, canonical, value):
    point = make_point(dota, {key: given})
    assert point.settings == {canonical: value}
    assert value_at(point.scenario, find_key(point.scenario, canonical)) == value
    assert describe(point.scenario, [canonical]).setting_labels[canonical].en
    assert dota == load("dota")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"towerhp": 4}, "--set: towerhp: unknown key; did you mean tower_hp?"),
        ({"tower_hp": 0}, "give a whole number from 1 to 999"),
        ({"tower_hp": 4.5}, "give a whole number"),
        ({"tower_hp": True}, "give a whole number"),
        ({"max_rounds": 10_001}, "from 1 to 10,000"),
        ({"red.team_size": 3}, "the same for every side"),
        ({"rad.tower_hp": 3}, "did you mean red?"),
        ({"turn_seconds": 3}, "did you mean clock.turn_seconds?"),
        ({"general.guojia": 3}, "write generals.NAME.FIELD"),
        ({"generals.guojja.hp": 3}, "did you mean guojia?"),
        ({"generals.guojia.hp": 1000}, "from 1 to 999"),
        ({"generals.guojia.mute": "mashu"}, "guojia has no mashu; choose from tiandu, yiji"),
        ({"generals.guojia.skills": "yiji+遗计"}, "yiji is listed twice"),
        ({"pool": "clasic"}, "did you mean classic?"),
        ({"pool": "caocao+liubei"}, "the deal needs 24 generals and the pool has 2"),
        ({"generals_dealt": 4}, "the deal needs 32 generals and the pool has 25"),
        ({"red_kingdom": "shu"}, "set both or neither"),
        ({"red_kingdom": "shu", "blue_kingdom": "蜀"}, "both sides have shu"),
        ({"red_kingdom": "shu", "blue_kingdom": "qun"}, "3 of qun and the team needs 4 generals"),
        ({"team_size": 3, "bots.red4": "random"}, "bots.red4: a team of 3 has no such seat"),
        ({"title": "a\x1b[2J"}, "give one line"),
        ({"clock.turnseconds": 9}, "did you mean turn_seconds?"),
        ({"starting_cards": 14}, "need 114 cards and the deck has 108"),
        ({"deck.slash": 1923}, "it has 2,001 cards"),
        ({"styles.serch.playouts": 5}, "did you mean search?"),
        ({"styles.a.base": "b", "styles.b.base": "a"}, "based on each other"),
        ({"styles.a.base": "a"}, "based on each other"),
        ({"styles.casual.mistake_rate": 2}, "from 0 to 1"),
        ({"styles.casual.weights.zzz": 2}, "unknown weight"),
        ({f"clock.{k}_seconds": 0 for k in ("turn", "action", "response")}, "no time would pass"),
    ],
)
def test_a_bad_setting_is_explained(dota, settings, message):
    assert message in refusal(apply_settings, dota, settings)


def test_an_empty_deck_is_refused(dota):
    nothing = {f"deck.{row['card']}": 0 for row in dota.content["deck"]}
    assert "it has 0 cards" in refusal(apply_settings, dota, nothing)


def test_the_most_specific_bot_plays_and_with_bots_starts_afresh(dota):
    mixed = apply_settings(dota, {"bots.red2": "random", "bots.red": "naive"})
    assert describe(mixed).bots == {"red": "naive", "blue": "scripted", "red2": "random"}
    assert describe(with_bots(mixed, {"all": "casual"})).bots == {"red": "casual", "blue": "casual"}


def test_a_changed_style_reaches_the_bots_that_are_based_on_it(dota):
    deep = apply_settings(dota, {"bots.red": "deep", "styles.deep.base": "search"})
    bot = apply_settings(deep, {"styles.search.playouts": 7}).bot("red")
    assert (bot.name, bot.kind, bot.playouts) == ("deep", "search", 7)


def test_changing_a_calibrated_clock_makes_it_assumed_again(dota):
    timed = apply_settings(dota, {"clock.calibrated_on": 12, "clock.turn_seconds": 20})
    assert timed.clock.calibrated_on == 12
    assert apply_settings(timed, {"clock.turn_seconds": 21}).clock.calibrated_on == 0


def test_edits_and_side_values_are_described(dota):
    changes = {"generals.guojia.hp": 4, "deck.peach": 10, "blue.tower_hp": 3, "seating": "交错就座"}
    description = describe(apply_settings(dota, changes))
    assert [edit.en for edit in description.edits] == [
        "Guo Jia: HP 3 → 4",
        "Copies of Peach: 8 → 10",
    ]
    parameters = {parameter.id: parameter for parameter in description.parameters}
    assert (parameters["blue.tower_hp"].value, parameters["tower_hp"].value) == (3, 6)
    assert parameters["seating"].other_readings == ["rows"]


PARTS = "rules bots styles deck clock content generals npcs red all guojia hp mute skills name base"
WORDS = st.sampled_from([*PARTS.split(), "weights", "pool", "title", "towers"]) | st.text(
    max_size=3
)
SCALARS = WORDS | st.integers() | st.floats() | st.none() | st.booleans()
VALUES = SCALARS | st.lists(SCALARS, max_size=2)


@given(st.dictionaries(st.lists(WORDS, min_size=1, max_size=4).map(".".join), VALUES, max_size=3))
def test_any_setting_is_taken_or_refused_with_its_place(dota, settings):
    try:
        scenario = apply_settings(dota, settings)
    except InputError as error:
        problems = error.problems
    else:
        assert type(scenario).model_validate_json(scenario.model_dump_json()) == scenario
        return
    assert all(problem.source and problem.message for problem in problems)
