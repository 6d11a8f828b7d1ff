"""What the arena and training both say about one bot meeting another."""

from collections.abc import Callable, Sequence

from reports.claims import Claim, region
from reports.stats.matches import Standing, record
from reports.words import Words

_DIRECTIONS: dict[Standing, int] = {"better": 1, "worse": -1, "no clear difference": 0}


def standing_word(w: Words, standing: Standing) -> str:
    return {
        "better": w("Better", "更强"),
        "worse": w("Worse", "更弱"),
        "no clear difference": w("No clear difference", "无明显差别"),
    }[standing]


def method_note(w: Words, sides: int) -> str:
    if sides == 2:
        return w(
            "Each deal is played twice, with the sides swapped, and the two games count as one "
            "observation. A score is the win rate plus half of the draws; equal bots score 50%.",
            "每种开局打两次，双方互换阵营，两局合为一次观测。"
            "得分率是胜率加上平局率的一半；水平相同时为 50%。",
        )
    even = w.percent(1 / sides)
    return w(
        "One bot takes each seat in turn while the other plays all the rest, and the games of a "
        "deal count as one observation. A score is the win rate plus an even part of the draws; "
        f"equal bots score {even}.",
        "一个机器人轮流坐每个座位，其余座位都由对手操作；同一开局的几局合为一次观测。"
        f"得分率是胜率加上均分的平局；水平相同时为 {even}。",
    )


def match_claim(
    key: str,
    names: Callable[[Words], tuple[str, str]],
    points: Sequence[int],
    standing: Standing,
    margin: float,
) -> Claim:
    """`points` are those at which the first bot takes the first side, the second, and so on."""

    def says(w: Words) -> str:
        bot, other = names(w)
        size = f"{margin * 100:g}"
        return {
            "better": w(f"{bot} is better than {other}", f"{bot}强于{other}"),
            "worse": w(f"{bot} is worse than {other}", f"{bot}弱于{other}"),
            "no clear difference": w(
                f"{bot} and {other} are within {size} points of even",
                f"{bot}与{other}的差距不超过 {size} 个百分点",
            ),
        }[standing]

    return Claim(
        key,
        says,
        lambda w: w(f"Score of {names(w)[0]}", f"{names(w)[0]}的得分率"),
        points,
        lambda played: record([(played[point], side) for side, point in enumerate(points)]).score,
        "rate",
        *region(_DIRECTIONS[standing], 1 / len(points), margin),
    )
