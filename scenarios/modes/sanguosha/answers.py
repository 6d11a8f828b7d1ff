"""A question to a bot, and an answer to it, in words."""

from collections.abc import Callable
from typing import Any, Final

from scenarios.contract.mode import Event
from scenarios.language import Lang

# One of an event's values in words, by its key.
InWords = Callable[[str, Any], str]

_QUESTIONS: Final = {
    "play_phase": ("in the play phase", "出牌阶段"),
    "dodging": ("asked for a Jink", "被要求出闪"),
    "mass_attack": ("under a mass attack", "响应群体锦囊"),
    "duel": ("in a Duel with {target}", "与{target}决斗"),
    "rescuing": ("asked to save {target}", "{target}求桃"),
    "nullifying": ("asked to nullify for {target}", "是否为{target}使用无懈可击"),
    "hand_limit": ("discarding", "弃牌"),
    "dismantlement": ("discarding a card of {target}", "弃置{target}的牌"),
    "snatch": ("taking a card of {target}", "获得{target}的牌"),
    "collateral": ("in a Collateral", "借刀杀人"),
    "amazing_grace": ("picking from Amazing Grace", "五谷丰登选牌"),
    "unit": ("choosing who moves", "选择行动角色"),
    "direction": ("choosing the direction", "选择结算方向"),
    "extra_target": ("adding a target", "追加目标"),
}


def question_in_words(event: Event, lang: Lang, in_words: InWords) -> str:
    chinese = lang == "zh"
    if event["skill"]:
        return ("for {}", "{}")[chinese].format(in_words("skill", event["skill"]))
    phrase = _QUESTIONS.get(event["topic"], ("choosing", "作选择"))[chinese]
    return phrase.format(target=in_words("target", event["target"]))


def answer_in_words(label: Event, lang: Lang, in_words: InWords) -> str:
    chinese = lang == "zh"
    said = {key: in_words(key, value) for key, value in label.items() if value}
    if "agrees" in said or "unseen" in said:
        return ("yes", "是")[chinese] if "agrees" in said else ("a hand card", "一张手牌")[chinese]
    if "option" in said:
        return ("option {}", "第{}项")[chinese].format(said["option"])
    what = said.get("cards") or said.get("card") or said.get("skill") or said.get("general", "")
    if "card" in said and "skill" in said:
        what = ("{card} by {skill}", "{skill}转化的{card}")[chinese].format_map(said)
        what += (" ({})", "（{}）")[chinese].format(said["cards"]) if "cards" in said else ""
    if what and "target" in said:
        return ("{0} on {1}", "对{1}使用{0}")[chinese].format(what, said["target"])
    return what or said.get("target") or ("pass", "放弃")[chinese]
