"""The 3v3 mode's own events in a game log."""

from typing import Final

from scenarios.contract.mode import Event
from scenarios.description import Description
from scenarios.language import Lang
from scenarios.modes.sanguosha.narration import Narrator, Phrases
from scenarios.modes.three.content import SKILLS
from scenarios.scenario import Scenario

PHRASES: Final[Phrases] = {
    "series_game": (
        "Game {number} of the series. The team that began as warm is {side}, at {won}–{lost}.",
        "系列赛第{number}局。首局的暖色方现为{side}，比分 {won}:{lost}。",
    ),
    "shown": ("On show: {generals}.", "展示武将：{generals}。"),
    "first_pick": ("{side} has the first pick.", "{side}先选将。"),
    "ban": ("{side} bans {general}.", "{side}禁用{general}。"),
    "ban late": ("{side} runs out of time and bans {general}.", "{side}超时，随机禁用{general}。"),
    "pick": ("{side} picks {general}.", "{side}选择{general}。"),
    "pick late": ("{side} runs out of time and gets {general}.", "{side}超时，随机得到{general}。"),
    "late_lineup": (
        "{side} runs out of time and fields three at random.",
        "{side}超时，随机排阵。",
    ),
    "general": ("{seat} is {general} ({hp} HP).", "{seat}：{general}（{hp}体力）。"),
    "first_move": ("{side} moves first.", "{side}先行动。"),
    "unit leader": ("{side} moves its leader.", "{side}由主帅行动。"),
    "unit vanguards": ("{side} moves its vanguards.", "{side}由前锋行动。"),
    "death by": ("{killer} kills {actor}.", "{actor}被{killer}杀死。"),
}


class ThreeNarrator(Narrator):
    unindented = Narrator.unindented | {"unit leader", "unit vanguards"}

    def __init__(self, scenario: Scenario, description: Description, lang: Lang) -> None:
        super().__init__(description, lang, PHRASES, SKILLS.of(scenario).names)

    def phrase_id(self, event: Event) -> str:
        match event["event"]:
            case "ban" | "pick" if event["late"]:
                return f"{event['event']} late"
            case "unit":
                return f"unit {event['unit']}"
            case "death" if event["killer"]:
                return "death by"
        return super().phrase_id(event)
