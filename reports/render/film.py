"""A film of one game as one HTML page, with nothing to fetch.

The game reaches the script as JSON, and the script sets only `textContent`, so no text is ever
read as markup.
"""

import base64
import hashlib
import json
from collections.abc import Hashable
from dataclasses import asdict
from html import escape
from importlib.resources import files
from typing import Any

from reports.render import palette
from reports.render.text import map_strings, printable
from reports.words import Words
from scenarios.film import Film


def _asset(name: str) -> str:
    return (files("reports.render") / name).read_text(encoding="utf-8")


def _words(w: Words) -> dict[str, str]:
    return {
        "previousTurn": w("« Turn", "« 上回合"),
        "previous": w("◀ Step", "◀ 上一步"),
        "play": w("▶ Play", "▶ 播放"),
        "pause": w("■ Pause", "■ 暂停"),
        "next": w("Step ▶", "下一步 ▶"),
        "nextTurn": w("Turn »", "下回合 »"),
        "byAction": w("Plays by action", "逐步播放"),
        "byTurn": w("Plays by turn", "逐回合播放"),
        "round": w("Round {}", "第 {} 轮"),
        "setUp": w("Set-up", "准备"),
        "chart": w("Chance of winning (click to go there)", "获胜概率（点击跳到该时刻）"),
        "why": w("Why the bot chose so", "机器人为什么这样选"),
        "noChoice": w("Nobody had a choice to make here.", "这一步没有人需要作选择。"),
        "log": w("This turn", "本回合"),
        "keys": w(
            "Keys: ← → an action, ↑ ↓ a turn, space to play, Home and End. An answer's figure is "
            "what the bot reckons it worth: in cards in Sanguosha, in points in Xiaoyaoyou. The "
            "chances are estimates, which see every hand.",
            "按键：← → 逐步，↑ ↓ 逐回合，空格播放，Home 和 End 到首尾。"
            "选项后的数字是机器人的估值，三国杀以一张牌为 1，逍遥游以一分为 1。"
            "获胜概率是看过所有手牌后的估计。",
        ),
    }


def _data(film: Film) -> dict[str, Any]:
    """Few pieces change from one frame to the next, so each is written once."""
    pieces: dict[Hashable, int] = {}
    areas: dict[Hashable, int] = {}

    def numbered(known: dict[Hashable, int], item: Hashable) -> int:
        return known.setdefault(item, len(known))

    frames = []
    for frame in film.frames:
        scene = [
            numbered(areas, (a.title, a.side, a.note, tuple(numbered(pieces, p) for p in a.pieces)))
            for a in frame.scene
        ]
        frames.append(
            {
                "line": printable(frame.line),
                "round": frame.round,
                "turn": frame.starts_turn,
                "scene": scene,
                "chances": [round(each, 3) for each in frame.chances],
                "choices": [asdict(map_strings(each, printable)) for each in frame.choices],
            }
        )
    sides = [
        {"name": name, "colour": palette.look(side).colour} for side, name in enumerate(film.sides)
    ]
    return {
        "words": _words(Words(film.lang)),
        "sides": sides,
        "start": film.start,
        "pieces": [vars(piece) for piece in pieces],
        "areas": list(areas),
        "frames": frames,
    }


def to_page(film: Film) -> str:
    script = _asset("film.js")
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    data = json.dumps(_data(film), ensure_ascii=False, separators=(",", ":"))
    title, subtitle, *notes = (
        escape(printable(t)) for t in (film.title, film.subtitle, *film.notes)
    )
    found = "".join(f'<p class="found">{note}</p>' for note in notes)
    inert = data.replace("<", "\\u003c")
    return (
        f'<!doctype html>\n<html lang="{"zh-Hans" if film.lang == "zh" else "en"}">\n'
        '<head><meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        f"<title>{title}</title>\n<style>{_asset('film.css')}</style></head>\n"
        f'<body><main class="balancesim">\n'
        f"<header><h1>{title}</h1><p>{subtitle}</p>{found}</header>\n{_asset('film.html')}</main>\n"
        f'<script type="application/json" id="film">{inert}</script>\n'
        f"<script>{script}</script></body></html>\n"
    )
