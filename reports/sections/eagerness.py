"""What was done to fit the bots to the typed skills, and what it cost."""

from collections.abc import Mapping
from typing import Any

from reports.words import Words
from scenarios.description import Text

_MOST_NAMED = 5


def tuning_notice(w: Words, account: Mapping[str, Any]) -> str:
    if not account:
        return ""

    def named(sign: int) -> str:
        moved = (each for each in account["skills"] if each["eagerness"] * sign > 0)
        return w.listed((w.of(Text(**each["name"])) for each in moved), _MOST_NAMED)

    games, more, less = w.games(account["games"]), named(1), named(-1)
    return w.sentences(
        w(
            f"First, {games} fitted how eagerly the bots use what was typed.",
            f"事先用 {games}调整了机器人发动新技能的积极程度。",
        ),
        w(f"More eagerly than its text suggests: {more}.", f"调高：{more}。") if more else "",
        w(f"Less eagerly: {less}.", f"调低：{less}。") if less else "",
        ""
        if more or less
        else w("No change won clearly more.", "各种调整都没有明显多赢，故未改动。"),
    )


def tuning_json(account: Mapping[str, Any]) -> dict[str, Any] | None:
    if not account:
        return None
    levels = {each["id"]: each["eagerness"] for each in account["skills"]}
    return {"games": account["games"], "eagerness": levels}
