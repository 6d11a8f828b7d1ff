"""Turns a bot's name into the bot in full; reads weights files."""

import json
from collections import Counter
from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Final

from scenarios.contract.mode import Mode, flat_cells
from scenarios.contract.registry import ADDITIONS
from scenarios.description import Named, Text
from scenarios.errors import (
    InputError,
    Problem,
    collecting,
    located,
    notice,
    quoted,
    refuse,
    suggestion,
)
from scenarios.files.fields import Field
from scenarios.files.text import file_error, read_text
from scenarios.files.values import as_float, number_in
from scenarios.language import tr
from scenarios.names import Vocabulary, folded, folded_key, named
from scenarios.scenario import Bot, Style

DEFAULT_BOT: Final = "scripted"
EXPERT: Final = "expert"
EXPERT_PLAYOUTS: Final = 36
UNTRAINED: Final = "untrained"
CASUAL: Final = "casual"
CASUAL_MISTAKE_RATE: Final = 0.1
WEIGHTS_FORMAT: Final = 1
MAX_WEIGHT: Final = 1_000_000

_CHINESE = {
    "random": "随机",
    "naive": "新手",
    "scripted": "熟手",
    "search": "搜索",
    "expert": "高手",
    "casual": "休闲",
    "untrained": "未训练",
    "aggressive": "激进",
    "cautious": "稳健",
    "pusher": "推塔",
    "hunter": "杀将",
    "farmer": "打野",
    "trained": "训练后",
}

STYLE_FIELDS: Final = (
    Field("mistake_rate", Text(en="Mistake rate", zh="失误率"), "float", 0, 1),
    Field("playouts", Text(en="Play-outs a decision", zh="每次决策的推演数"), "int", 1, 100_000),
    Field("playout_turns", Text(en="Turns a play-out", zh="每次推演的回合数"), "int", 0, 100_000),
)


def style_names(mode: Mode) -> list[str]:
    """The shipped variations on `scripted`."""
    return list(dict.fromkeys([*mode.styles(), CASUAL]))


def built_in_bots(mode: Mode) -> list[Named]:
    shipped = [named(n, n, _CHINESE.get(n, n)) for n in (*mode.bot_kinds, *style_names(mode))]
    return shipped + [addition.name for addition in ADDITIONS[mode.game].bots.values()]


def bot_names(mode: Mode, styles: Mapping[str, Style]) -> Vocabulary:
    return Vocabulary(
        "bot",
        {
            n.id: n
            for n in [*(named(s, s, _CHINESE.get(s, s)) for s in styles), *built_in_bots(mode)]
        }.values(),
    )


def _built_in(mode: Mode, name: str) -> Bot:
    weights = mode.default_weights()
    if name not in style_names(mode):
        bot = Bot(name=name, kind=name, weights=weights, playout_turns=mode.playout_turns)
        return bot.model_copy(update={"playouts": EXPERT_PLAYOUTS}) if name == EXPERT else bot
    return Bot(
        name=name,
        kind=DEFAULT_BOT,
        weights=weights | mode.styles().get(name, {}),
        tables={} if name == UNTRAINED else None,
        mistake_rate=CASUAL_MISTAKE_RATE if name == CASUAL else 0.0,
    )


def resolve_bot(mode: Mode, styles: Mapping[str, Style], name: str) -> Bot:
    """A style named like a built-in bot, and based on it, changes that bot."""
    built_in = {bot.id for bot in built_in_bots(mode)}
    chain: list[str] = []
    base = name
    while base in styles and not (chain[-1:] == [base] and base in built_in):
        if base in chain:
            loop = " -> ".join([*chain, base])
            raise InputError(
                tr("styles are based on each other ({}); base one on {}", loop, DEFAULT_BOT)
            )
        chain.append(base)
        base = styles[base].base
    bot = _built_in(mode, base)
    for style in (styles[link] for link in reversed(chain)):
        changes = style.model_dump(exclude={"base", "weights"}, exclude_none=True)
        bot = bot.model_copy(update=changes | {"weights": bot.weights | style.weights})
    return bot.model_copy(update={"name": name})


def weight_name(mode: Mode, given: str) -> str:
    weights = mode.default_weights()
    if given in weights:
        return given
    for name in weights:
        if folded_key(name) == folded_key(given):
            return name
    raise InputError(tr("unknown weight {}; {}", quoted(given), suggestion(given, weights)))


def as_weight(raw: object) -> float:
    return as_float(raw, -MAX_WEIGHT, MAX_WEIGHT)


def names_a_file(bot: str) -> bool:
    return bot.lower().endswith(".json")


def _once_each(path: Path, pairs: list[tuple[str, object]]) -> dict[str, object]:
    for key, count in Counter(key for key, _ in pairs).items():
        if count > 1:
            notice(tr("{} is given {} times; the last one is used.", quoted(key), count), path)
    return dict(pairs)


def read_weights(mode: Mode, path: Path) -> Style:
    """A file as `write_weights` writes it. Keys that it does not know are notes."""
    text = read_text(path)
    try:
        document = json.loads(text, object_pairs_hook=partial(_once_each, path))
    except (ValueError, RecursionError) as error:
        cause = getattr(error, "msg", tr("it is too deep or too long"))
        message = tr("this is not JSON ({}); it may have no comment and no trailing comma", cause)
        raise file_error(path, message, getattr(error, "lineno", 0)) from None
    if not isinstance(document, dict) or not isinstance(document.get("weights"), dict):
        raise file_error(
            path, tr('it has no "weights" object; `balancesim train` writes such files')
        )
    if number_in(str(document.get("format", WEIGHTS_FORMAT))) != WEIGHTS_FORMAT:
        raise file_error(path, tr("its format is not {}; upgrade balancesim", WEIGHTS_FORMAT))
    if folded(game := str(document.get("game", mode.game))) != mode.game:
        raise file_error(path, tr("these weights are for {}, not {}", quoted(game), mode.game))
    settings = [*mode.default_weights(), *(field.id for field in STYLE_FIELDS)]
    for key in document:
        if folded_key(key) in map(folded_key, settings):
            notice(tr('{} is not read: only what is inside "weights" is.', quoted(key)), path)
    problems: list[Problem] = []
    weights = {}
    for name, value in document["weights"].items():
        with collecting(problems, key=f"weights.{name}", source=str(path)):
            weights[weight_name(mode, name)] = as_weight(value)
    tables = None
    if "tables" in document:
        with collecting(problems, key="tables", source=str(path)):
            tables = _read_tables(mode, document["tables"])
    refuse(problems)
    return Style(base=DEFAULT_BOT, weights=weights, tables=tables)


def _read_tables(mode: Mode, given: object) -> dict[str, float]:
    """A cell that is left out is as it was before anything was learned."""
    if not isinstance(given, dict):
        raise InputError(tr("they must be an object; `balancesim fit` writes such files"))
    known, cells = mode.untrained_tables(), flat_cells(given)
    for name in cells:
        if name not in known:
            raise InputError(tr("unknown cell {}; {}", quoted(name), suggestion(name, known)))
    for name, value in cells.items():
        with located(f"tables.{name}"):
            cells[name] = as_weight(value)
    return cells
