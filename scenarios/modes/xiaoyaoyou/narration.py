"""Tells a replay as a game log."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Final, cast

from scenarios.content.tables import row_name
from scenarios.contract.commentary import Commentator
from scenarios.contract.mode import Event
from scenarios.description import Text
from scenarios.film import Scene
from scenarios.language import Lang
from scenarios.modes.xiaoyaoyou import words
from scenarios.modes.xiaoyaoyou.layout import REASONS
from scenarios.modes.xiaoyaoyou.tables import CARDS, CHARACTERS, EVENTS, MONSTERS
from scenarios.modes.xiaoyaoyou.texts import labels
from scenarios.scenario import Scenario

if TYPE_CHECKING:
    from strategies.position import Position
    from strategies.xiaoyaoyou.position import TablePosition

# `who` is the acting character with its seat, or the seat alone; `whom` is the target likewise.
PHRASES: Final = {
    "dealt": ("{who} is dealt {characters}.", "{who}抽到{characters}。"),
    "pick": ("{who} keeps {general}.", "{who}选择{general}。"),
    "turn": (
        "Round {round}, {who}: {team}. Hand: {cards}. "
        "Scores {scores}; monster deck {monsters_left}.",
        "第 {round} 轮，{who}：{team}。手牌：{cards}。"
        "比分 {scores}，怪物牌堆剩 {monsters_left} 张。",
    ),
    "turn_skipped": (
        "Round {round}, {who} is tapped and skips the turn.",
        "第 {round} 轮，{who}被横置，跳过回合。",
    ),
    "event": ("{who} flips the event {action}.", "{who}翻出事件{action}。"),
    "draw": ("{who} draws {cards}.", "{who}补牌：{cards}。"),
    "discard": ("{who} discards {cards}.", "{who}弃掉{cards}。"),
    "give": ("{who} hands {cards} to {whom}.", "{who}把{cards}交给{whom}。"),
    "keep": ("{who} takes {cards}.", "{who}拿走{cards}。"),
    "take": ("{who} takes {cards} from {whom}.", "{who}从{whom}处拿走{cards}。"),
    "equip": ("{who} puts on {cards}.", "{who}装备{cards}。"),
    "unequip": ("{who} loses the equipped {cards}.", "{who}失去装备{cards}。"),
    "pawn": ("{who} pawns {card}.", "{who}典当{card}。"),
    "play": ("{who} plays {played}{aim}.", "{who}{aim}使用{played}。"),
    "use": ("{who} uses {action}{aim}.", "{who}{aim}发动{action}。"),
    "skill": ("{who}: {skill}.", "{who}触发{skill}。"),
    "house_rule": ("House rule: {rule}.", "村规{rule}生效。"),
    "points": ("{who} scores {amount:+}; score {score}.", "{who}得分 {amount:+}，现为 {score}。"),
    "cancel": ("{who} cancels that with {card}.", "{who}用{card}将其抵消。"),
    "protect": ("{who} plays {card} to save {whom}.", "{who}为{whom}使用{card}。"),
    "look": (
        "{who} sees the top of the monster deck: {monsters}.",
        "{who}查看怪物牌堆顶：{monsters}。",
    ),
    "roll": ("{who} rolls {amount}.", "{who}掷出 {amount} 点。"),
    "swear": ("{who} swears a bond with {whom}.", "{who}与{whom}结拜。"),
    "swap_hands": ("{who} and {whom} swap hands.", "{who}与{whom}交换手牌。"),
    "tapped": ("{who} is tapped.", "{who}被横置。"),
    "decline": ("{who} declines to fight.", "{who}放弃战斗。"),
    "fight": ("{who} triggers a battle.", "{who}触发战斗。"),
    "support": ("{who} supports.", "{who}支援。"),
    "hinder": ("{who} hinders.", "{who}妨碍。"),
    "flip": ("{who} flips {monster} ({figures}).", "{who}翻出{monster}（{figures}）。"),
    "melee": (
        "{who} starts a melee with {monster} (power {power}).",
        "{who}发起混战，翻出{monster}（战力 {power}）。",
    ),
    "lands": ("{who} lands, with hit {amount}.", "{who}命中（命中值 {amount}）。"),
    "misses": ("{who} misses, with hit {amount}.", "{who}未命中（命中值 {amount}）。"),
    "powers": ("Power: {attack} against {defence}.", "双方战力 {attack} 比 {defence}。"),
    "victory": ("{who} wins, {attack} to {defence}.", "{who}以 {attack} 比 {defence} 获胜。"),
    "defeat": ("{who} loses, {attack} to {defence}.", "{who}以 {attack} 比 {defence} 落败。"),
    "pet": (
        "{who} keeps {monster} as a pet; score {score}.",
        "{who}收{monster}为宠物，得分 {score}。",
    ),
    "pet_lost": (
        "{who} loses the pet {monster}; score {score}.",
        "{who}失去宠物{monster}，得分 {score}。",
    ),
    "monster_discarded": ("{monster} is discarded.", "{monster}被弃置。"),
    "damage": (
        "{whom} takes {amount} damage, down to {hp} HP.",
        "{whom}受到 {amount} 点伤害，剩 {hp} 点体力。",
    ),
    "heal": ("{who} heals {amount}, up to {hp} HP.", "{who}回复 {amount} 点体力，现有 {hp} 点。"),
    "audit": (
        "Audit: {who}, {asked}: {did}. Search would rather: {better}.",
        "复盘：{who}（{asked}）：{did}。搜索认为更好的是：{better}。",
    ),
    "dying": ("{who} is dying.", "{who}濒死。"),
    "admirer": (
        "{who} gives 1 HP for {whom}, and has {hp} left.",
        "{who}因倾慕{whom}失去 1 点体力，剩 {hp} 点。",
    ),
    "admiring_monster": ("{monster} comes to the rescue of {whom}.", "{monster}前来救援{whom}。"),
    "transform": (
        "{seat}'s character becomes {character}, at {hp} HP.",
        "{seat}的角色变身为{character}，体力 {hp}。",
    ),
    "join": ("{character} joins {seat}, at {hp} HP.", "{character}加入{seat}，体力 {hp}。"),
    "death": ("{who} dies.", "{who}阵亡。"),
    "remains": ("To the discard pile: {cards}.", "{cards}进入弃牌堆。"),
    "eliminated": ("{who} is out of the game.", "{who}出局。"),
    "end": (
        "{reason}. Won by {winners}; scores {scores}.",
        "{reason}，{winners}获胜，比分 {scores}。",
    ),
}
# A bot's answer, by the move that it makes or else by the first of its details.
_ANSWERS: Final = {
    "flip_event": ("flip an event with {character}", "由{character}翻事件"),
    "fight": ("fight as {character}{supported}", "由{character}触发战斗{supported}"),
    "hinder": ("hinder with {character}", "由{character}妨碍"),
    "melee": ("start a melee", "发起混战"),
    "pawn": ("pawn {card}", "典当{card}"),
    "action": ("{played}{aim} ({character})", "{character}{aim}使用{played}"),
    "target": ("{whom}", "{whom}"),
    "cards": ("{cards}", "{cards}"),
    "monster": ("{monster}", "{monster}"),
    "unseen": ("a hand card", "一张手牌"),
    "agrees": ("yes", "是"),
}
_HEADINGS = {"dealt", "turn", "turn_skipped", "end"}
_FOR_SIDE = {
    "trigger": Text(en=" for the trigger's side", zh="为触发方"),
    "monster": Text(en=" for the monster's side", zh="为怪物方"),
}


def _merged(events: list[Event]) -> list[tuple[int, Event]]:
    """One player's draws, or discards, in a row make one line, in the place of the last."""
    merged: list[tuple[int, Event]] = []
    for at, event in enumerate(events):
        last = merged[-1][1] if merged else {}
        if event["event"] in ("draw", "discard") and last | {"cards": event["cards"]} == event:
            merged[-1] = at, last | {"cards": last["cards"] + event["cards"]}
        else:
            merged.append((at, event))
    return merged


class Narrator(Commentator):
    def __init__(self, scenario: Scenario, lang: Lang) -> None:
        self.lang = lang
        self.chinese = lang == "zh"
        tables = {
            table: {str(row["id"]): row_name(row).label(lang) for row in scenario.content[table.id]}
            for table in (CARDS, CHARACTERS, EVENTS, MONSTERS)
        }
        self.cards = tables[CARDS]
        self.characters = tables[MONSTERS] | tables[CHARACTERS]  # a pet can stand in
        npc = "{}的 NPC 牌" if self.chinese else "NPC {}"
        self.monsters = {f"npc_{key}": npc.format(name) for key, name in tables[CHARACTERS].items()}
        self.monsters |= tables[MONSTERS]
        self.skills = {card.id: card.label(lang) for card in words.played_cards()}
        self.skills |= {key: label(lang) for key, label in labels(scenario).items()}
        self.events = tables[EVENTS]
        self.seats = {side.id: side.label(lang) for side in words.SIDES}

    def tell(self, events: list[Event]) -> list[str]:
        return [line for _, line in self.lines(events)]

    def lines(self, events: list[Event]) -> Iterator[tuple[int, str]]:
        for at, event in _merged(events):
            kind = event["event"]
            if kind == "give" and event["actor"] == event["target"]:
                kind = "keep"
            line = PHRASES[kind][self.chinese].format_map(event | self._in_words(event))
            yield at, line if kind in _HEADINGS else f"  {line}"

    def question(self, asked: Event) -> str:
        who, what = self.seats[asked["actor"]], self._topic(asked)
        return f"{who}：{what}" if self.chinese else f"{who}: {what}"

    def _topic(self, asked: Event) -> str:
        topic = next(each for each in words.DECISIONS if each.id == asked["topic"]).label(self.lang)
        return topic[:1].lower() + topic[1:]

    def scene(self, position: "Position") -> Scene:
        from scenarios.modes.xiaoyaoyou.scene import table_scene  # it imports the engine

        return table_scene(cast("TablePosition", position).game, self)

    def _marked(self, name: str) -> str:
        return f"【{name}】" if self.chinese else name

    def _listed(self, names: list[str]) -> str:
        return ("、" if self.chinese else ", ").join(names) or ("无" if self.chinese else "none")

    def _person(self, seat: str | None, character: str | None) -> str:
        place = self.seats.get(seat or "", "")
        if character is None:
            return place
        name = self.characters[character]
        return f"{name}（{place}）" if self.chinese else f"{name} ({place})"

    def _in_words(self, event: Event) -> dict[str, str]:
        seat = event.get("actor") or event.get("side")
        said = {
            "seat": self._person(seat, None),
            "who": self._person(seat, event.get("character")),
            "whom": self._person(event.get("target"), event.get("target_character")),
            "cards": self._listed(
                [self._marked(self.cards[each]) for each in event.get("cards", [])]
            ),
            "monsters": self._listed([self.monsters[each] for each in event.get("monsters", [])]),
            "winners": self._listed([self.seats[each] for each in event.get("winners", [])]),
            "scores": " : ".join(map(str, event.get("scores", []))),
        }
        for key, names in (
            ("character", self.characters),
            ("general", self.characters),
            ("monster", self.monsters),
        ):
            if key in event:
                said[key] = names[event[key]]
        actions = self.events if event["event"] == "event" else self.skills
        for key, names in (
            ("card", self.cards),
            ("action", actions),
            ("skill", self.skills),
            ("rule", self.skills),
        ):
            if key in event:
                said[key] = self._marked(names.get(event[key], str(event[key])))
        team = [self.characters[each] for each in event.get("characters", [])]
        said["characters"] = self._listed(team)
        return said | self._particulars(event, said, team)

    def answer(self, label: Event) -> str:
        said = self._in_words({"event": "answer", **label})
        if phrase := next(
            (_ANSWERS[key] for key in (label.get("action"), *label) if key in _ANSWERS), None
        ):
            whom = self.characters.get(label.get("target_character", ""), "")
            said["supported"] = (" with {}", "，{}支援")[self.chinese].format(whom) if whom else ""
            said["played"] = said.get("card") or said.get("action", "")
            said["side"] = _FOR_SIDE[label["side"]](self.lang) if "side" in label else ""
            said["aim"] = (
                (" on {}", "对{}")[self.chinese].format(said["whom"]) if whom else said["side"]
            )
            return phrase[self.chinese].format_map(said)
        return ("pass", "放弃")[self.chinese]

    def _particulars(self, event: Event, said: dict[str, str], team: list[str]) -> dict[str, str]:
        match event["event"]:
            case "turn":
                unit = "点体力" if self.chinese else "HP"
                members = zip(team, event["hps"], strict=True)
                return {"team": self._listed([f"{name} {hp} {unit}" for name, hp in members])}
            case "play" | "use":
                aim = _FOR_SIDE[event["side"]](self.lang) if "side" in event else ""
                if said["whom"]:
                    whom = said["whom"]
                    if whom == said["who"]:
                        whom = "自己" if self.chinese else "itself"
                    aim = f"对{whom}" if self.chinese else f" on {whom}"
                return {"aim": aim, "played": said.get("card", said["action"])}
            case "audit":
                answers = {key: self.answer(event[key]) for key in ("did", "better")}
                return {"asked": self._topic(event), **answers}
            case "flip":
                power, dodge = event["power"], event["dodge"]
                figures = f"战力 {power}" if self.chinese else f"power {power}"
                if dodge is not None:
                    figures += f"，闪避 {dodge}" if self.chinese else f", dodge {dodge}"
                return {"figures": figures}
            case "end":
                return {
                    "reason": next(r for r in REASONS if r.id == event["reason"]).label(self.lang)
                }
        return {}
