"""The 3v3 mode's parameters."""

from typing import Final, Literal

from scenarios.contract.readings import up_to_double
from scenarios.contract.registry import ADDITIONS
from scenarios.contract.schema import Rules, rule
from scenarios.description import Named
from scenarios.errors import InputError, quoted
from scenarios.language import tr
from scenarios.limits import MAX_HP, MAX_MEMBERS, MAX_ROUNDS
from scenarios.modes.pick_orders import ORDER_NAMES, ban_steps, letters, read_order
from scenarios.modes.sanguosha import words
from scenarios.modes.sanguosha.packs import packs_rule
from scenarios.modes.sanguosha.starts import bonus_hp_rule, starting_hp_rule
from scenarios.names import Vocabulary, named

MAX_DRAW: Final = 50
OFFICIAL_ORDER: Final = "1-2-2-2-2-2-2-2-1"
_DRAFTERS: Final = {
    "planner": ("planner", "谋划"),
    "greedy": ("greedy", "贪心"),
    "random": ("random", "随机"),
}
_SIDES: Final = {"warm": ("warm", "暖色方"), "cool": ("cool", "冷色方")}
_RANDOM: Final = {"random": ("random", "随机")}


def built_in_drafters() -> list[Named]:
    return [named(kind, *labels) for kind, labels in _DRAFTERS.items()]


def _added_drafter(name: str) -> str:
    added = [addition.name for addition in ADDITIONS[words.GAME].drafters.values()]
    drafters = Vocabulary("drafter", built_in_drafters() + added)
    if found := drafters.find(name):
        return found
    raise InputError(tr("unknown drafter {}; {}", quoted(name), drafters.hint(name)))


class ThreeSchema(Rules):
    pick_order: Literal["official", "alternate", "pairs", "thue-morse"] | str = rule(
        OFFICIAL_ORDER,
        ("Pick order", "选将顺序"),
        (
            "Run lengths (1-2-2-2-2-2-2-2-1), letters (ABBA…, where A picks first) or a name. "
            "Bans go anywhere, as ban1, or as X for A's and Y for B's.",
            "可写成每步的张数（1-2-2-2-2-2-2-2-1）、字母（ABBA…，A 为先选方）或名称。"
            "禁将可放在任何位置：写“禁1”，或用 X 表示 A 方禁将、Y 表示 B 方禁将。",
        ),
        "text",
        choices=ORDER_NAMES,
        parse=read_order,
    )
    packs: list[str] = packs_rule()
    generals_shown: int | None = rule(
        None,
        ("Generals shown", "展示的武将数"),
        (
            "Generals on show for the draft. Unless set, the picks plus the bans: 16.",
            "选将时展示的武将数；不设置时等于选将数加禁将数，即 16。",
        ),
        "text",
        low=6,
        high=MAX_MEMBERS,
    )
    bans: int = rule(
        0,
        ("Bans", "禁将数"),
        (
            "Generals that each side bans, in turn, before the picks.",
            "选将前双方轮流禁用的武将数（每方）。",
        ),
        "house rule",
        low=0,
        high=50,
    )
    banned: list[str] | None = rule(
        None,
        ("Standing bans", "常驻禁将"),
        ("Generals who are never shown for the draft.", "选将时从不出现的武将。"),
        "house rule",
        names="generals",
    )
    best_of: int = rule(
        1,
        ("Best of", "系列赛局数"),
        (
            "Games in a series. Above 1, win rates and lengths are of the series.",
            "一场系列赛最多打几局，如三局两胜写 3。大于 1 时，胜率和时长都按整场计。",
        ),
        "house rule",
        low=1,
        high=15,
    )
    side_choice: Literal["loser", "winner", "alternate", "random", "stay"] = rule(
        "loser",
        ("Choice of sides", "选边方式"),
        ("Who takes which side after each game of a series.", "系列赛每局之后如何决定双方的阵营。"),
        "house rule",
        choices={
            "loser": ("the loser chooses", "败方选边"),
            "winner": ("the winner chooses", "胜方选边"),
            "alternate": ("alternate", "轮流换边"),
            "stay": ("no change", "不换边"),
        }
        | _RANDOM,
    )
    first_pick: Literal["choose", "warm", "cool", "random"] = rule(
        "choose",
        ("First pick", "先选方"),
        ("Who picks first. With choose, warm decides.", "哪一方先选将。"),
        "text",
        choices={"choose": ("warm chooses", "暖色方决定")} | _SIDES | _RANDOM,
    )
    first_move: Literal["choose", "warm", "cool", "random"] = rule(
        "choose",
        ("First move", "先手方"),
        ("Who moves first. With choose, cool decides.", "哪一方先行动。"),
        "text",
        choices={"choose": ("cool chooses", "冷色方决定")} | _SIDES | _RANDOM,
    )
    drafter: Literal["planner", "greedy", "random"] | str = rule(
        "planner",
        ("Drafter", "选将策略"),
        (
            "Who bans, picks, seats the three, and chooses the first pick or move.",
            "负责禁将、选将、排阵，以及决定先选和先手的策略。",
        ),
        "assumed",
        per_side=True,
        other_readings=("greedy",),
        choices=_DRAFTERS,
        parse=_added_drafter,
    )
    lineup: list[str] | None = rule(
        None,
        ("Fixed line-up", "固定阵容"),
        (
            "Left vanguard, leader and right vanguard. Set for both sides, it skips the draft.",
            "依次为左前锋、主帅、右前锋；双方都设置后跳过选将。",
        ),
        "house rule",
        per_side="only",
        names="generals",
    )
    timeout_rate: float = rule(
        0.0,
        ("Timeout rate", "超时概率"),
        (
            "The chance that a step of the draft, or a line-up, runs out of time and is random.",
            "选将的每一步或排阵超时、改为随机决定的概率。",
        ),
        "assumed",
        low=0,
        high=1,
        other_readings=(0.1,),
    )
    leader_bonus_hp: int = rule(
        1,
        ("Leader's bonus HP", "主帅额外体力"),
        ("Added to a leader's HP and maximum HP.", "主帅增加的体力和体力上限。"),
        "text",
        low=0,
        high=MAX_HP,
        per_side=True,
    )
    starting_cards: int = rule(
        4,
        ("Starting cards", "起始手牌"),
        ("Cards dealt to each character.", "每名角色的起始手牌数。"),
        "text",
        low=0,
        high=MAX_DRAW,
        per_side=True,
        per_seat=True,
    )
    starting_hp: int | None = starting_hp_rule()
    bonus_hp: int = bonus_hp_rule()
    second_move_bonus_cards: int = rule(
        0,
        ("Second mover's bonus", "后手补偿"),
        (
            "Extra starting cards for the leader of the side that moves second.",
            "后手方主帅额外获得的起始手牌数。",
        ),
        "house rule",
        low=0,
        high=MAX_DRAW,
    )
    kill_reward_cards: int = rule(
        2,
        ("Kill reward", "击杀奖励"),
        ("Cards drawn by whoever kills a vanguard.", "杀死前锋的角色摸牌的张数。"),
        "text",
        low=0,
        high=MAX_DRAW,
        per_side=True,
    )
    time_limit_minutes: float = rule(
        30.0,
        ("Time limit", "比赛时限"),
        (
            "Minutes after which the game ends with the current round; 0 for no limit.",
            "经过这么多分钟后，本轮结束时比赛结束；0 表示不限时。",
        ),
        "text",
        low=0,
        high=100_000,
    )
    higher_seed: Literal["random", "warm", "cool"] = rule(
        "random",
        ("Higher seed", "排名靠前方"),
        (
            "Who wins at the time limit if all else is level.",
            "时间到且其他条件都相同时获胜的一方。",
        ),
        "assumed",
        other_readings=("warm",),
        choices=_SIDES | _RANDOM,
    )
    concede: bool = rule(
        False,
        ("Conceding", "允许认输"),
        ("Whether bots may give up a lost game.", "机器人是否会在败局已定时认输。"),
        "assumed",
        other_readings=(True,),
    )
    jiuzhu_repeats: bool = rule(
        False,
        ("Jiuzhu repeats", "救主可重复发动"),
        (
            "Whether Zhao Yun may use Jiuzhu more than once in one rescue.",
            "赵云在同一次濒死结算中能否多次发动【救主】。",
        ),
        "assumed",
        other_readings=(True,),
    )
    max_rounds: int = rule(
        100,
        ("Round cap", "轮数上限"),
        (
            "Rounds after which the game is decided as at the time limit.",
            "达到此轮数后，按时间到的规则判定胜负。",
        ),
        "assumed",
        plausible=up_to_double,
        low=1,
        high=MAX_ROUNDS,
    )

    def picks(self) -> int:
        return len(letters(self.pick_order))

    def shown(self) -> int:
        return self.generals_shown or self.picks() + self.all_bans()

    def all_bans(self) -> int:
        return 2 * self.bans + len(ban_steps(self.pick_order))
