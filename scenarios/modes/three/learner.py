"""Which games the drafters' values are learned from, and what a summary says of them."""

import hashlib
from functools import cache
from typing import Final

import numpy as np

from scenarios.content.texts import TextTable
from scenarios.contract.learning import Blocks, Columns, Learned, Learner
from scenarios.contract.registry import get_mode
from scenarios.description import Text
from scenarios.modes.three.fitting import Floats, fit_effects
from scenarios.modes.three.layout import SIDES, SLOTS, is_drafted
from scenarios.modes.three.values import CERTAIN_WIN, LearnedValues, shipped_values
from scenarios.scenario import Bot, Scenario
from scenarios.settings.bots import DEFAULT_BOT, EXPERT
from scenarios.settings.editor import Editor

# Any other rule, and all content, is taken to bear on what a general is worth. These settle who
# plays, not how the game then goes; and a tie-break by seed is blind to the line-ups.
_IDLE_RULES: Final = frozenset(
    {"pick_order", "generals_shown", "bans", "first_pick", "first_move", "drafter", "lineup"}
    | {"timeout_rate", "higher_seed", "banned", "best_of", "side_choice"}
    | {"packs"}  # they are in the content
)
# They only cut a game short, and mostly in favour of the side that would have won.
_ENDING_RULES: Final = ("time_limit_minutes", "max_rounds", "concede")
_SLOW_BOTS: Final = ("search", EXPERT)
OPENING_GAMES: Final = 300


@cache
def _preset(mode_id: str) -> Scenario:
    return Editor.of_defaults(get_mode(mode_id)).scenario()


def _stand_in(bot: Bot) -> Bot:
    """The bot without its name. `search` would take days, so the bot that it builds on plays."""
    kind = DEFAULT_BOT if bot.kind in _SLOW_BOTS else bot.kind
    if bot.kind in (*_SLOW_BOTS, DEFAULT_BOT):
        return Bot(
            name=kind,
            kind=kind,
            weights=bot.weights,
            tables=bot.tables,
            mistake_rate=bot.mistake_rate,
        )
    return bot.model_copy(update={"name": kind})


def _is_changed_in_play(table: TextTable, scenario: Scenario) -> bool:
    """No typed text bears on a game unless one that is in play differs from the built-in."""
    typed = scenario.texts.get(table.id, {})
    if not typed:
        return False
    built_in = table.built_in_readings(scenario.rules)
    in_play = table.in_play(scenario.model_copy(update={"random_lineups": True})) & set(typed)
    return not all(e in built_in and built_in[e].tree == typed[e].tree for e in in_play)


def _key(lesson: Scenario) -> str:
    return hashlib.sha256(lesson.model_dump_json().encode()).hexdigest()[:16]


def opening_hash(games: Columns) -> str:
    """Of a lesson's first games. If they now play out otherwise, the values are stale."""
    names = ("winners", "turns", "actions", "responses")
    table = np.column_stack([games[name][:OPENING_GAMES] for name in names])
    return hashlib.sha256(str(table.tolist()).encode()).hexdigest()[:16]


def _whole(effects: Floats) -> list[int]:
    whole: list[int] = np.rint(effects * CERTAIN_WIN).astype(int).tolist()
    return whole


class ThreeLearner(Learner):
    def is_needed(self, scenario: Scenario) -> bool:
        warm, cool = (scenario.rule("drafter", side.id) != "random" for side in SIDES)
        if is_drafted(scenario):
            return warm or cool
        return cool and scenario.rules["first_move"] == "choose" and not scenario.random_lineups

    def lesson(self, scenario: Scenario) -> Scenario:
        preset = _preset(scenario.mode)
        rules = {
            key: default if key in _IDLE_RULES else scenario.rules[key]
            for key, default in preset.rules.items()
        }
        side_rules = {
            side.id: own
            for side in SIDES
            if (
                own := {
                    key: value
                    for key, value in sorted(scenario.side_rules.get(side.id, {}).items())
                    if key not in _IDLE_RULES and value != rules[key]
                }
            )
        }
        for seat in (slot.id for slot in SLOTS if slot.id in scenario.side_rules):
            side_rules[seat] = dict(sorted(scenario.side_rules[seat].items()))
        bots = [_stand_in(scenario.bot(SIDES[slot.side].id, slot.id)) for slot in SLOTS]
        if not side_rules:
            # The table is the same from either side, so a match and its return share a lesson.
            half = len(bots) // 2
            bots = min(bots, bots[half:] + bots[:half], key=repr)
        generals = [
            row | {"name_en": row["id"], "name_zh": row["id"]}
            for row in scenario.content["generals"]
        ]
        content, texts = scenario.content | {"generals": generals}, scenario.texts
        tables = get_mode(scenario.mode).text_tables
        if not any(
            _is_changed_in_play(table, scenario) for table in tables
        ):  # they name each other
            typed = {table.id for table in tables}
            content, texts = {key: rows for key, rows in content.items() if key not in typed}, {}
        timed = get_mode(scenario.mode).clock_decides_games(scenario)
        clock = scenario.clock if timed else preset.clock
        return scenario.model_copy(
            update={
                "title": "",
                "rules": rules | {"first_move": "random", "drafter": "random"},
                "side_rules": side_rules,
                "bots": {"all": bots[0]} | {s.id: b for s, b in zip(SLOTS, bots, strict=True)},
                "styles": {},  # each bot holds its own weights
                "content": content,
                "texts": texts,
                "clock": clock.model_copy(update={"calibrated_on": 0}),
                "learned": {},
                "random_lineups": True,
                "focus": [],
                "audit": None,
                "pile": "",
            }
        )

    def plainer(self, lesson: Scenario) -> Scenario:
        preset = _preset(lesson.mode)
        rules = lesson.rules | {key: preset.rules[key] for key in _ENDING_RULES}
        return lesson.model_copy(update={"rules": rules, "clock": preset.clock})

    def shipped(self, lesson: Scenario) -> Learned | None:
        if lesson != self.lesson(_preset(lesson.mode)):
            return None
        return shipped_values().model_dump() | {"lesson": _key(lesson)}

    def fit(self, lesson: Scenario, seed: int, blocks: Blocks) -> Learned:
        generals = [str(row["id"]) for row in lesson.content["generals"]]
        effects = fit_effects(blocks, len(generals))
        return LearnedValues(
            games=effects.games,
            seed=seed,
            opening_games=opening_hash(next(iter(blocks()))),
            lesson=_key(lesson),
            first_move=round(effects.first_move * CERTAIN_WIN),
            generals=generals,
            leader=_whole(effects.leader),
            vanguard=_whole(effects.vanguard),
            pairs=[_whole(row[:number]) for number, row in enumerate(effects.pairs)],
        ).model_dump()

    def notices(self, scenario: Scenario) -> list[Text]:
        """Where the values come from, unless they are the preset's own, used as they are."""
        if not scenario.learned or not self.is_needed(scenario):
            return []
        games = scenario.learned["games"]
        found = []
        shipped = shipped_values()
        if any(scenario.learned[key] != getattr(shipped, key) for key in ("games", "leader")):
            found.append(
                Text(
                    en=f"The drafters' values were learned anew, from {games:,} games.",
                    zh=f"选将估值已用 {games:,} 局模拟对局重新学习。",
                )
            )
        if any(bot.kind in _SLOW_BOTS for bot in scenario.bots.values()):
            found.append(
                Text(
                    en="In the games that the drafters learned from, scripted stood in for search.",
                    zh="学习选将估值的对局中，搜索机器人由熟手机器人代替。",
                )
            )
        return found


LEARNER: Final = ThreeLearner()
