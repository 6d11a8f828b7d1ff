"""A Sanguosha game log. A mode adds the phrases for its own events."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any, Final, cast

from scenarios.contract.commentary import Commentator
from scenarios.contract.mode import Event
from scenarios.description import Description, Named
from scenarios.film import Scene
from scenarios.language import Lang
from scenarios.modes.sanguosha import texts, words
from scenarios.modes.sanguosha.answers import answer_in_words, question_in_words
from scenarios.names import Vocabulary

if TYPE_CHECKING:
    from strategies.position import Position
    from strategies.sanguosha.position import TablePosition

# By event, or by the variant that `Narrator.phrase_id` picks: (English, Chinese).
Phrases = Mapping[str, tuple[str, str]]

PHRASES: Final[Phrases] = {
    "general": ("{seat} plays {general} ({hp} HP).", "{seat}选择{general}（{hp}体力）。"),
    "turn": (
        "Turn of {actor}: HP {hp}/{max_hp}. Hand: {hand}. Equipment: {equipment}.",
        "{actor}的回合：体力{hp}/{max_hp}，手牌：{hand}，装备：{equipment}。",
    ),
    "skip": ("{actor} skips the {phase} phase.", "{actor}跳过{phase}阶段。"),
    "phase_ends": ("The {phase} phase of {actor} ends.", "{actor}的{phase}阶段结束。"),
    "turn_ends": ("The turn of {actor} is ended.", "{actor}的回合被结束。"),
    "draw": ("{actor} draws {cards}.", "{actor}摸牌：{cards}。"),
    "discard": ("{actor} discards {cards}.", "{actor}弃置{cards}。"),
    "gain": ("{actor} takes {cards}.", "{actor}获得{cards}。"),
    "gain from": ("{actor} gets {cards} from {source}.", "{actor}获得{source}的{cards}。"),
    "reveal": ("{actor} turns up {cards}.", "{actor}亮出{cards}。"),
    "set_aside": ("{actor} puts {cards} on the general.", "{actor}将{cards}置于武将牌上。"),
    "set_aside as": (
        "{actor} puts {cards} on the general, as {name}.",
        "{actor}将{cards}置于武将牌上，称为“{name}”。",
    ),
    "swap_hand": ("{actor} and {target} exchange hands.", "{actor}与{target}交换手牌。"),
    "swap_equipment": ("{actor} and {target} exchange equipment.", "{actor}与{target}交换装备。"),
    "arrange": (
        "{actor} puts on top: {top}; at the bottom: {bottom}.",
        "{actor}置于牌堆顶：{top}；置于牌堆底：{bottom}。",
    ),
    "look": ("{actor} looks at {cards}.", "{actor}观看{cards}。"),
    "show": ("{actor} shows {cards}.", "{actor}展示{cards}。"),
    "put_away": ("{actor} puts {cards} in the discard pile.", "{actor}将{cards}置入弃牌堆。"),
    "recast": ("{actor} recasts {cards}.", "{actor}重铸{cards}。"),
    "placed": ("{cards} is placed with {target}.", "{cards}置入{target}的区域。"),
    "placed from": ("{cards} moves from {source} to {target}.", "{source}的{cards}移至{target}。"),
    "pindian": (
        "{actor} and {target} compare cards: {cards}. {higher} wins.",
        "{actor}与{target}拼点：{cards}，{higher}赢。",
    ),
    "pindian tied": (
        "{actor} and {target} compare cards: {cards}. Neither wins.",
        "{actor}与{target}拼点：{cards}，双方都没赢。",
    ),
    "void": ("{card} has no effect on {target}.", "{card}对{target}无效。"),
    "also_target": ("{target} is a target of {card} too.", "{target}也成为{card}的目标。"),
    "new_user": ("{actor} becomes the user of {card}.", "{actor}成为{card}的使用者。"),
    "face_down": ("{actor} turns face down.", "{actor}翻至背面。"),
    "turn_lost": ("{actor} is face down, and loses the turn.", "{actor}背面朝上，跳过此回合。"),
    "face_up": ("{actor} turns face up.", "{actor}翻回正面。"),
    "chained": ("{actor} is chained.", "{actor}横置。"),
    "unchained": ("{actor} is unchained.", "{actor}重置。"),
    "marks": ("{actor} now has {count} of the mark {name}.", "{actor}现有{count}枚“{name}”标记。"),
    "gains_skill": ("{actor} gains {skill}.", "{actor}获得{skill}。"),
    "loses_skill": ("{actor} loses {skill}.", "{actor}失去{skill}。"),
    "extra_turn": ("{actor} has an extra turn.", "{actor}进行一个额外的回合。"),
    "extra_phase": ("{actor} has an extra {phase} phase.", "{actor}执行一个额外的{phase}阶段。"),
    "loop": (
        "The rule against endless loops stops {skill} of {actor}.",
        "为避免死循环，{actor}的{skill}不再发动。",
    ),
    "bluff": (
        "{actor} puts a card face down by {skill}, and names {card}.",
        "{actor}发动{skill}，扣置一张牌，声明为{card}。",
    ),
    "bluff on": (
        "{actor} puts a card face down by {skill}, and names {card} for {target}.",
        "{actor}发动{skill}，扣置一张牌，声明为对{target}的{card}。",
    ),
    "challenge": ("{actor} challenges.", "{actor}质疑。"),
    "bluff_false": ("It is {cards}: false, so it does not work.", "亮出{cards}：为假，此牌作废。"),
    "bluff_true": (
        "It is {cards}: true, but no heart, so it does not work.",
        "亮出{cards}：为真，但不是红桃，此牌作废。",
    ),
    "bluff_works": (
        "It is {cards}: true, and a heart, so it works.",
        "亮出{cards}：为真且为红桃，此牌依然生效。",
    ),
    "forms": ("{actor} gains as forms: {generals}.", "{actor}获得化身牌：{generals}。"),
    "guise": ("{actor} takes the form of {general}.", "{actor}化身为{general}。"),
    "guise with": (
        "{actor} takes the form of {general}, and has {skill}.",
        "{actor}化身为{general}，获得{skill}。",
    ),
    "reshuffle": ("The discards are shuffled into the draw pile.", "弃牌堆洗入牌堆。"),
    "use": ("{actor} uses {play}.", "{actor}使用{play}。"),
    "use on": ("{actor} uses {play} on {targets}.", "{actor}对{targets}使用{play}。"),
    "equip": ("{actor} equips {play}.", "{actor}装备{play}。"),
    "respond": ("{actor} answers with {play}.", "{actor}打出{play}。"),
    "victim": ("{actor} names {target} as the victim.", "{actor}指定{target}为【杀】的目标。"),
    "nullified": ("{card} is nullified for {target}.", "{card}对{target}的效果被抵消。"),
    "skill": ("{actor} uses {skill}.", "{actor}发动{skill}。"),
    "skill unasked": ("{skill} of {actor} takes effect.", "{actor}的{skill}生效。"),
    "skill on": ("{actor} uses {skill} on {target}.", "{actor}对{target}发动{skill}。"),
    "house_rule": ("House rule {skill} applies.", "村规{skill}生效。"),
    "house_rule on": ("House rule {skill} applies to {target}.", "村规{skill}对{target}生效。"),
    "house_rule by": ("{actor} uses house rule {skill}.", "{actor}发动村规{skill}。"),
    "house loop": (
        "The rule against endless loops stops {skill}.",
        "为避免死循环，{skill}不再生效。",
    ),
    "name_suit": ("{actor} names {suit}.", "{actor}选择{suit}。"),
    "name_card": ("{actor} names {card}.", "{actor}选择{card}。"),
    "judge": ("{actor} judges for {reason}: {cards}.", "{actor}进行{reason}判定：{cards}。"),
    "retrial": ("{actor} changes the judgement to {cards}.", "{actor}打出{cards}代替判定牌。"),
    "lightning_moves": ("Lightning moves on to {target}.", "【闪电】移至{target}的判定区。"),
    "damage": (
        "{target} takes {amount}{element} damage (HP {hp}).",
        "{target}受到{amount}点{element}伤害（体力{hp}）。",
    ),
    "damage from": (
        "{actor} deals {amount}{element} damage to {target} (HP {hp}).",
        "{actor}对{target}造成{amount}点{element}伤害（体力{hp}）。",
    ),
    "damage chained": (
        "The chain carries {amount}{element} damage to {target} (HP {hp}).",
        "{target}受到连环传导的{amount}点{element}伤害（体力{hp}）。",
    ),
    "hp_loss": (
        "{target} loses {amount} HP (HP {hp}).",
        "{target}失去{amount}点体力（体力{hp}）。",
    ),
    "recover": (
        "{target} recovers {amount} (HP {hp}).",
        "{target}回复{amount}点体力（体力{hp}）。",
    ),
    "max_hp": ("The maximum HP of {target} is now {max_hp}.", "{target}的体力上限变为{max_hp}。"),
    "audit": (
        "Audit: {actor}, {asked}: {did}. Search would rather: {better}.",
        "复盘：{actor}（{asked}）：{did}。搜索认为更好的是：{better}。",
    ),
    "dying": ("{actor} is dying.", "{actor}进入濒死状态。"),
    "death": ("{actor} dies.", "{actor}阵亡。"),
    "end": ("{winner} wins: {ending}.", "{winner}获胜：{ending}。"),
    "end drawn": ("The game is a draw: {ending}.", "平局：{ending}。"),
}
_PHASES = {
    "start": "准备",
    "judge": "判定",
    "draw": "摸牌",
    "play": "出牌",
    "discard": "弃牌",
    "finish": "结束",
}
_MASS_TRICKS = {"savage_assault", "archery_attack", "god_salvation", "amazing_grace"}
_ELEMENTS = {"fire": "火焰", "thunder": "雷电"}
_NAMED = {
    "red": "红色",
    "black": "黑色",
    "basic": "基本牌",
    "trick": "锦囊牌",
    "equipment": "装备牌",
}


def _ranks(event: Event) -> list[int]:
    return [int(label.rpartition(":")[2]) for label in event["cards"]]


class Narrator(Commentator):
    """Tells one game. It follows who sits where, so give it the events in order."""

    unindented = frozenset({"turn", "turn_lost", "end", "end drawn"})

    def __init__(
        self, description: Description, lang: Lang, phrases: Phrases, skills: Vocabulary
    ) -> None:
        self.lang = lang
        self.chinese = lang == "zh"
        self.phrases = {key: pair[self.chinese] for key, pair in {**PHRASES, **phrases}.items()}
        rules = (each for each in description.texts if each.is_house_rule)
        self.house_rules = {each.counter: each.label(lang) for each in rules}
        self.skills = skills
        typed = {
            Named(id=each.id.partition(".")[2], label=each.label): each.card
            for each in description.texts
            if each.card
        }
        self.cards = Vocabulary("card", [*texts.card_names(), *typed])
        self.equipment = texts.text_names().equipment | {
            card.id for card, facts in typed.items() if facts.is_equipment
        }
        self.sides = {side.id: side.label(lang) for side in description.sides}
        self.endings = {reason.id: reason.label(lang) for reason in description.reasons}
        self.generals = {member.id: member.label(lang) for member in description.roster}
        self.seats = {slot.id: slot.label(lang) for slot in description.slots}
        self.names = dict(self.seats)

    def tell(self, events: list[Event]) -> list[str]:
        lines: list[str] = []
        current_round = None
        for at, line in self.lines(events):
            if events[at]["round"] != current_round:
                current_round = events[at]["round"]
                lines += ["", self._heading(current_round)]
            lines.append(line)
        return lines[1:]

    def lines(self, events: list[Event]) -> Iterator[tuple[int, str]]:
        for at, event in enumerate(events):
            is_recast = any(each["event"] == "recast" for each in events[at + 1 : at + 2])
            if not (is_recast and event.get("skill") in self.cards.items):  # which is no use of it
                yield at, self._line(event)

    def question(self, asked: Event) -> str:
        who, what = self.names[asked["actor"]], question_in_words(asked, self.lang, self.in_words)
        return f"{who}：{what}" if self.chinese else f"{who}, {what}"

    def answer(self, label: Event) -> str:
        return answer_in_words(label, self.lang, self.in_words)

    def scene(self, position: "Position") -> Scene:
        from scenarios.modes.sanguosha.scene import table_scene  # it imports the engine

        return table_scene(cast("TablePosition", position).game, self)

    def objective_name(self, place: str, general: str) -> str:
        return self.names[place]

    def _heading(self, number: int) -> str:
        if self.chinese:
            return f"== 第{number}轮 ==" if number else "== 准备 =="
        return f"== Round {number} ==" if number else "== Set-up =="

    def _line(self, event: Event) -> str:
        phrase_id = self.phrase_id(event)
        details = {key: value for key, value in event.items() if key not in ("round", "event")}
        if phrase_id not in self.phrases:  # a plugin's own event
            return f"  {phrase_id} {details}"
        fields = {key: self.in_words(key, value) for key, value in details.items()}
        line = self.phrases[phrase_id].format_map({"element": ""} | fields | self.follow(event))
        return line if phrase_id in self.unindented else f"  {line}"

    def phrase_id(self, event: Event) -> str:
        kind: str = event["event"]
        on_others = event.get("targets", []) not in ([], [event.get("actor")])
        match kind:
            case "use" if event["card"] in self.equipment:
                return "equip"
            case "use" if on_others and event["card"] not in _MASS_TRICKS:
                return "use on"
            case "respond" if event["card"] == "peach":
                return "use on" if on_others else "use"
            case "respond" if event["card"] == "nullification":
                return "use"
            case "skill" if event.get("unasked"):
                return "skill unasked"
            case "skill" if event["target"] not in (None, event["actor"]):
                return "skill on"
            case "house_rule" if event["actor"]:
                return "house_rule by"
            case "house_rule" if event["target"]:
                return "house_rule on"
            case "loop" if event["skill"] in self.house_rules:
                return "house loop"
            case "bluff" if event["target"] != event["actor"] and event["card"] != "jink":
                return "bluff on"
            case "guise" if event["skill"]:
                return "guise with"
            case "gain" if event["source"]:
                return "gain from"
            case "set_aside" if event.get("name"):
                return "set_aside as"
            case "placed" if event.get("source"):
                return "placed from"
            case "pindian" if len(set(_ranks(event))) == 1:
                return "pindian tied"
            case "damage" if event.get("chained"):
                return "damage chained"
            case "damage" if event["actor"]:
                return "damage from"
            case "end" if event["winner"] is None:
                return "end drawn"
        return kind

    def follow(self, event: Event) -> dict[str, str]:
        """Note what the event changes, and give the fields that are made of several of its own."""
        match event["event"]:
            case "general":
                seat, general = self.seats[event["actor"]], self.generals[event["general"]]
                self.names[event["actor"]] = (
                    f"{general}（{seat}）" if self.chinese else f"{general} ({seat})"
                )
                return {"seat": seat}
            case "use" | "respond":
                return {"play": self._play(event)}
            case "audit":
                asked = question_in_words(event, self.lang, self.in_words)
                answers = {key: self.answer(event[key]) for key in ("did", "better")}
                return {"asked": asked, **answers}
            case "pindian":
                first, second = _ranks(event)
                return {"higher": self.names[event["actor" if first > second else "target"]]}
            case "end":
                ending = self.endings[event["reason"]]
                return {"ending": ending[:1].lower() + ending[1:]}
        return {}

    def in_words(self, key: str, value: Any) -> str:
        match key:
            case "actor" | "target" | "source" | "killer":
                return self.names.get(value, str(value))
            case "targets":
                return self._listed([self.names[name] for name in value])
            case "cards" | "hand" | "equipment" | "top" | "bottom":
                return self._listed([self._card(label) for label in value])
            case "card" | "skill" | "reason":
                return self._titled(value) if value else ""
            case "general":
                return self.generals[value]
            case "generals":
                return self._listed([self.generals[general] for general in value])
            case "side" | "winner":
                return self.sides.get(value, "")
            case "element":
                return _ELEMENTS[value] if self.chinese else f" {value}"
            case "suit" if value in _NAMED:
                return _NAMED[value] if self.chinese else str(value)
            case "suit":
                return words.SUITS.label(value)(self.lang)
            case "phase":
                return _PHASES[value] if self.chinese else str(value)
        return str(value)

    def _listed(self, items: list[str]) -> str:
        return ("、".join(items) or "无") if self.chinese else (", ".join(items) or "none")

    def _titled(self, card_or_skill: str) -> str:
        names = self.cards if card_or_skill in self.cards.items else self.skills
        name = self.house_rules.get(card_or_skill) or names.label(card_or_skill)(self.lang)
        return f"【{name}】" if self.chinese else name

    def card_face(self, label: str) -> str:
        card, suit, rank = label.split(":")
        face = words.SUIT_SIGNS[suit] + words.FACE_RANKS.get(int(rank), rank)
        return self.cards.label(card)(self.lang) + ("" if self.chinese else " ") + face

    def _card(self, label: str) -> str:
        return f"【{self.card_face(label)}】" if self.chinese else self.card_face(label)

    def _play(self, event: Event) -> str:
        """The card as it is used, and what it is made of."""
        spent = self.in_words("cards", event["cards"]) if event["cards"] else ""
        card = self._titled(event["card"])
        if event["skill"] is None:
            return spent or card
        skill = self._titled(event["skill"])
        if self.chinese:
            return f"{card}（由{skill}转化{spent}）" if spent else f"{card}（由{skill}产生）"
        return f"{card} ({spent} by {skill})" if spent else f"{card} (by {skill})"
