import re
from pathlib import Path

import pytest

from scenarios.contract.schema import rules_in
from scenarios.contract.suspense import SUSPENSE_COLUMNS
from scenarios.modes.dota import narration
from scenarios.modes.dota.player import DotaPlayer
from scenarios.modes.dota.rules import DotaSchema
from scenarios.modes.playing import narrate, play_batch, replay
from scenarios.modes.sanguosha.narration import PHRASES
from scenarios.settings.describing import describe
from scenarios.settings.loading import load
from simcore.sanguosha.modes.dota_rules import REASON_IDS

RULES = rules_in(DotaSchema)


@pytest.mark.parametrize(
    ("key", "value"),
    [(key, 2) for key, rule in RULES.items() if int in rule.types and not rule.about.per_side],
)
def test_a_common_number_reaches_the_engine(key, value):
    assert getattr(DotaPlayer(load("dota", {key: value})).rules, key) == value


@pytest.mark.parametrize(
    "key", [key for key, rule in RULES.items() if rule.about.per_side and not rule.about.per_seat]
)
def test_a_sides_own_value_reaches_that_side_alone(key):
    default = RULES[key].default
    value = 1 if default == 2 else 2
    red, blue = DotaPlayer(load("dota", {f"blue.{key}": value})).rules.sides
    assert (getattr(red, key), getattr(blue, key)) == (default, value)


def test_the_other_rules_reach_the_engine():
    words = {"seating": "interleaved", "turn_order": "alternate", "retaliation": "slash"}
    rules = DotaPlayer(load("dota-kingdoms", words | {"upgrades": True})).rules
    assert rules.seat_names[:4] == ["red1", "blue1", "blue2", "red2"]
    assert [rules.seat_names[seat] for seat in rules.turn_seats[:3]] == ["red1", "blue1", "red2"]
    assert (rules.retaliation, rules.upgrades) == ("slash", True)
    assert [side.kingdom for side in rules.sides] == ["shu", "wei"]


def test_the_description_matches_the_engines_columns():
    scenario = load(
        "dota-3v3",
        {"red.towers": 0, "blue.towers": 4, "house_rules.a.text": "第9轮结束时，领先方获胜。"},
    )
    description, rules = describe(scenario), DotaPlayer(scenario).rules
    assert [column.id for column in description.columns] == rules.column_ids() + [
        each.id for each in SUSPENSE_COLUMNS
    ]
    assert [slot.id for slot in description.slots] == rules.slot_names
    assert [reason.id for reason in description.reasons] == REASON_IDS


def test_pools():
    def roster(**settings):
        return [member.id for member in describe(load("dota", settings)).roster]

    assert (len(roster()), len(roster(pool="all"))) == (25, 35)
    assert roster(pool="贾诩, caocao", team_size=1, generals_dealt=1) == ["caocao", "jiaxu"]


def test_the_lineup_columns_name_the_generals_who_played():
    scenario = load("dota-kingdoms", {"max_rounds": 1})
    told, roster = replay(scenario, 1, 0), describe(scenario).roster
    seated = [e for e in told.events if e["event"] == "general" and e["round"] == 0]
    assert len(seated) == 8
    assert all(roster[told.row[e["actor"]]].id == e["general"] for e in seated)


def test_random_lineups_do_not_depend_on_the_bots():
    def lineups(bot):
        scenario = load("dota", {"bots.all": bot, "max_rounds": 1})
        columns = play_batch(scenario.model_copy(update={"random_lineups": True}), 0, 0, 6).columns
        return [columns[seat].tolist() for seat in ("red1", "blue4")]

    assert lineups("random") == lineups("scripted")


def test_only_what_can_fire_is_usable():
    scenario = load("dota", {"npc_count": 0, "deck.blade": 0, "generals.guojia.mute": "yiji"})
    usable = {item.id for item in describe(scenario).usable}
    assert {"card.slash", "skill.tiandu", "skill.axe"} <= usable
    assert not usable & {"card.blade", "skill.blade", "skill.yiji", "skill.likui", "skill.mashu"}


EVENTS = [
    {"event": "general", "actor": "red1", "general": "guanyu", "hp": 4},
    {"event": "npc", "actor": "npc1", "npc": "likui", "side": "blue", "hp": 4},
    {"event": "use", "actor": "red1", "card": "slash", "cards": ["peach:heart:12"]}
    | {"skill": "wusheng", "targets": ["blue_tower1"]},
    {"event": "damage", "actor": "red1", "target": "npc1", "amount": 1, "hp": 3},
    {"event": "end", "winner": None, "reason": "max_rounds"},
]


def test_a_log_in_both_languages():
    scenario = load("dota", {"generals.guanyu.name_en": "{Guan} Yu"})
    events = [event | {"round": 1} for event in EVENTS]
    assert narrate(scenario, events, "en") == [
        "== Round 1 ==",
        "  Red 1 plays {Guan} Yu (4 HP).",
        "  NPC Li Kui (4 HP) appears on Blue's ground.",
        "  {Guan} Yu (Red 1) uses Slash (Peach ♥Q by Wusheng) on Blue tower 1.",
        "  {Guan} Yu (Red 1) deals 1 damage to NPC Li Kui (HP 3).",
        "The game is a draw: round cap reached.",
    ]
    assert narrate(scenario, events, "zh")[3:] == [
        "  关羽（红1）对蓝方一塔使用【杀】（由【武圣】转化【桃♥Q】）。",
        "  关羽（红1）对野将李逵造成1点伤害（体力3）。",
        "平局：达到轮数上限。",
    ]


def test_a_chinese_log_has_no_english_word():
    scenario = load("dota-upgrades", {"pool": "all", "max_rounds": 15, "retaliation": "slash"})
    for game in range(6):
        log = "\n".join(narrate(scenario, replay(scenario, 0, game).events, "zh"))
        assert re.findall(".*[a-z].*", log) == []


ROOT = Path(__file__).parents[2]


def test_every_event_that_the_engine_logs_has_a_phrase():
    engine = ROOT / "simcore" / "sanguosha"
    patterns = ("*.py", "rules/*.py", "skills/*.py", "modes/dota*.py", "modes/kingdom_war.py")
    source = "".join(p.read_text("utf-8") for pattern in patterns for p in engine.glob(pattern))
    logged = set(re.findall(r'\.log\(\s*"(\w+)"', source))
    assert "turn" in logged
    assert logged - {*PHRASES, *narration.PHRASES} == set()
