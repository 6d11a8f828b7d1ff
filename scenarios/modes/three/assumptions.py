"""What we chose where the 3v3 text is silent, and no parameter offers another reading."""

from typing import Final

from scenarios.description import Named
from scenarios.modes.three.layout import is_drafted
from scenarios.modes.three.rules import ThreeSchema
from scenarios.names import named
from scenarios.scenario import Scenario

_ALWAYS: Final = [
    named(
        "edition",
        "The deck and the skills are those of the 2013 3v3 edition, and lord skills are off.",
        "牌堆和技能采用 2013 年的 3v3 版本；主公技不生效。",
    ),
    named(
        "clock",
        "The time limit is measured on the clock model, from the first turn.",
        "比赛时限按计时模型估算，从第一个回合开始计时。",
    ),
    named(
        "out_of_cards",
        "If both piles together have too few cards for a draw, the game is drawn.",
        "牌堆与弃牌堆合计不够摸牌时，对局记为平局。",
    ),
]
_SECRET_LINEUPS: Final = named(
    "secret_lineups",
    "Each side seats its three in secret. Both line-ups are shown before the first move is chosen.",
    "双方秘密排阵，同时亮出阵容后再决定先手。",
)
_BANS: Final = named(
    "ban_order",
    "The first pick is settled before the bans, and that side bans first.",
    "先确定先选方再禁将，由先选方先禁。",
)
_CONCEDING: Final = named(
    "conceding",
    "A side is asked whether it concedes as each of its play phases begins.",
    "每当己方角色的出牌阶段开始时，该方决定是否认输。",
)


def assumptions(scenario: Scenario) -> list[Named]:
    """Those that bear on this scenario."""
    rules, drafted = ThreeSchema.of(scenario), is_drafted(scenario)
    optional = [
        (_SECRET_LINEUPS, drafted),
        (_BANS, drafted and rules.bans > 0),
        (_CONCEDING, rules.concede),
    ]
    return _ALWAYS + [assumption for assumption, applies in optional if applies]
