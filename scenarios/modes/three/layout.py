"""The 3v3 mode's sides, seats, endings and columns, with their labels."""

from typing import Final

from scenarios.description import Column, Reason, Slot, Text
from scenarios.modes.three.rules import ThreeSchema
from scenarios.names import named
from scenarios.scenario import Scenario

SIDES: Final = (named("warm", "Warm", "暖色方"), named("cool", "Cool", "冷色方"))
REASONS: Final = [
    Reason(id=reason, label=Text(en=english, zh=chinese), capped=reason == "max_rounds")
    for reason, english, chinese in (
        ("leader_killed", "Leader killed", "主帅阵亡"),
        ("time_survivors", "Time up, more survivors", "时间到，存活角色更多"),
        ("time_hp", "Time up, less HP lost", "时间到，损失体力更少"),
        ("time_seed", "Time up, higher seed", "时间到，排名靠前"),
        ("conceded", "Concession", "对方认输"),
        ("max_rounds", "Round cap reached", "达到轮数上限"),
        ("out_of_cards", "Out of cards", "牌堆耗尽"),
    )
]
_LEADER = named("leader", "Leader", "主帅")
_VANGUARD = named("vanguard", "Vanguard", "前锋")
SLOTS: Final = [
    Slot(
        id=f"{side.id}_{place}",
        label=Text(en=f"{side.label.en} {place}", zh=f"{side.label.zh[:2]}{chinese}"),
        side=position,
        role=_LEADER if place == "leader" else _VANGUARD,
    )
    for position, side in enumerate(SIDES)
    for place, chinese in (("left", "左前锋"), ("leader", "主帅"), ("right", "右前锋"))
]
SEAT_SIDES: Final = {slot.id: SIDES[slot.side].id for slot in SLOTS}
_BANS = named("bans", "Bans", "禁将")
_PICKS = named("picks", "Picks", "选将")


def is_drafted(scenario: Scenario) -> bool:
    return not (scenario.random_lineups or any(scenario.rule("lineup", s.id) for s in SIDES))


def columns(scenario: Scenario) -> list[Column]:
    rules, drafted = ThreeSchema.of(scenario), is_drafted(scenario)
    draft = [
        Column(
            id=f"{what}{number}",
            label=Text(en=f"{what.title()} {number}", zh=f"第{number}{chinese}"),
            kind="member",
            group=group,
            reported=False,
        )
        for what, chinese, group, count in (
            ("ban", "禁", _BANS, rules.all_bans()),
            ("pick", "选", _PICKS, rules.picks()),
        )
        for number in range(1, count + 1 if drafted else 0)
    ]
    opening = [
        Column(
            id="first_pick",
            label=Text(en="First pick", zh="先选方"),
            kind="side",
            win_rate_key="first_pick_win_rate",
            reported=drafted,
        ),
        Column(
            id="first_move",
            label=Text(en="First move", zh="先手方"),
            kind="side",
            win_rate_key="first_move_win_rate",
        ),
        Column(
            id="higher_seed",
            label=Text(en="Higher seed", zh="排名靠前方"),
            kind="side",
            reported=False,
        ),
    ]
    survivors = [
        Column(
            id=f"{side.id}_survivors",
            label=Text(en=f"{side.label.en} survivors", zh=f"{side.label.zh}存活角色数"),
            kind="count",
            side=position,
        )
        for position, side in enumerate(SIDES)
    ]
    better_draft = Column(
        id="better_draft",
        label=Text(en="The better line-up, as drafters value it", zh="按选将估值阵容更好的一方"),
        kind="side",
        win_rate_key="better_draft_win_rate",
        reported=drafted,
    )
    return [*draft, *opening, *survivors, better_draft]


def is_series(scenario: Scenario) -> bool:
    """Studies of line-ups and of decisions play single games."""
    return scenario.rules["best_of"] != 1 and not (scenario.random_lineups or scenario.audit)


def series_columns(scenario: Scenario) -> list[Column]:
    label = Text(en="Games in a series", zh="每场系列赛的局数")
    return [Column(id="series_games", label=label, kind="count")] * is_series(scenario)


def series_notices(scenario: Scenario) -> list[Text]:
    games = scenario.rules["best_of"]
    notice = Text(
        en=f"With best of {games}, a “game” is the whole series. Warm is who began as warm.",
        zh=f"最多打 {games} 局的赛制中，“一局”指整场系列赛；暖色方指首局为暖色方的队伍。",
    )
    return [notice] * is_series(scenario)
