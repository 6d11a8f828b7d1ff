"""The DOTA mode's own events in a game log."""

from typing import Final

from scenarios.contract.mode import Event
from scenarios.description import Description, Text
from scenarios.language import Lang
from scenarios.modes.dota.content import NPCS, SKILLS
from scenarios.modes.dota.layout import SIDES, structures
from scenarios.modes.sanguosha.narration import Narrator, Phrases
from scenarios.scenario import Scenario

PHRASES: Final[Phrases] = {
    "npc": (
        "{npc} ({hp} HP) appears on {side}'s ground.",
        "{npc}（{hp}体力）出现在{side}地盘。",
    ),
    "retreat": (
        "{actor} retreats, and regroups until round {returns}.",
        "{actor}撤退，重整至第{returns}轮。",
    ),
    "retreat from": (
        "{killer} defeats {actor}, who regroups until round {returns}.",
        "{actor}被{killer}击败后撤退，重整至第{returns}轮。",
    ),
    "return": ("{actor} returns with {hp} HP.", "{actor}重整完毕，以{hp}点体力重新上场。"),
    "wait": ("{actor} now regroups until round {returns}.", "{actor}改为重整至第{returns}轮。"),
    "strike": ("{actor} strikes back at {target}.", "{actor}反击{target}。"),
    "destroyed": ("{target} is destroyed.", "{target}被摧毁。"),
    "npc killed": ("{target} is killed.", "{target}被击杀。"),
    "npc skill": ("{skill} fires.", "{actor}发动技能。"),
    "curse": ("{skill} comes due for {actor}.", "{actor}结算{skill}。"),
    "upgrade": ("{actor} takes a mark of {mark}.", "{actor}获得一枚“{mark}”标记。"),
}
_MARKS = {"might": "力", "agility": "捷", "wit": "智"}


class DotaNarrator(Narrator):
    unindented = Narrator.unindented | {"return", "strike"}

    def __init__(self, scenario: Scenario, description: Description, lang: Lang) -> None:
        super().__init__(description, lang, PHRASES, SKILLS.of(scenario).names)
        self.npcs = NPCS.names(scenario.content[NPCS.id])
        for side in SIDES:
            self.names |= {each.id: each.label(lang) for each in structures(scenario, side)}

    def phrase_id(self, event: Event) -> str:
        match event["event"]:
            case "retreat" if event["killer"]:
                return "retreat from"
            case "destroyed" if event["target"].startswith("npc"):
                return "npc killed"
            case "skill" if event["actor"].startswith("npc"):
                return "npc skill"
            case "skill" if event["skill"] == "moxi_curse":
                return "curse"
        return super().phrase_id(event)

    def objective_name(self, place: str, general: str) -> str:
        if not place.startswith("npc"):
            return self.names[place]
        npc = self.npcs.label(general)
        return Text(en=f"NPC {npc.en}", zh=f"野将{npc.zh}")(self.lang)

    def follow(self, event: Event) -> dict[str, str]:
        if event["event"] == "npc":
            self.names[event["actor"]] = self.objective_name(event["actor"], event["npc"])
            return {"npc": self.names[event["actor"]]}
        if event["event"] == "upgrade" and self.chinese:
            return {"mark": _MARKS[event["mark"]]}
        return super().follow(event)
