"""The words of Xiaoyaoyou's phrase book: its rules, its sections, and what its examples are made of."""

# ruff: noqa: E501

from scenarios.description import Text
from scenarios.wording.guide import SlotWords


def _t(zh: str, en: str) -> Text:
    return Text(zh=zh, en=en)


PREFACE = _t(
    "# 逍遥游措辞手册\n\n"
    "怪物、事件、技能和村规的描述由下面的用语拼成。〈 〉处填入对应一节的用语，[ ]里的可以省略。"
    "常见的别种写法也能读懂：补/摸、弃置/弃掉、HP-2、敌方全体、我方一人。"
    "读不懂的描述会被整条拒绝，并指出是哪个分句。本页由 `scripts/phrase_books.py` 生成。"
    "[English](phrases-xiaoyaoyou.md)\n\n## 分句怎样连在一起",
    "# Xiaoyaoyou's phrase book\n\n"
    "The texts of monsters, events, skills and house rules are made of the phrases below. Fill each 〈slot〉 from its section, "
    "and leave out what is in [brackets] if you like. Usual variants are read too. A text that cannot be read is refused whole, "
    "at its clause. `scripts/phrase_books.py` writes this page. [中文](phrases-xiaoyaoyou.zh.md)\n\n## How clauses join",
)
SCOPE_RULES = (
    _t(
        "怪物的出场、胜利、失败效果和事件只写效果，不写时机：“敌方全体受到1点伤害，然后触发者补一张牌。”怪物效果里的“你”是触发者，伤害带该怪物的属性；事件里的“你”是翻事件的角色。",
        'A monster\'s entrance, victory or defeat, and an event, are steps with no timing: "All enemies take 1 damage, then the trigger draws a card." For a monster "you" is the trigger, and damage has its element; for an event "you" is the character who flips it.',
    ),
    _t(
        "技能和宠物效果是“时机，条件，效果”。主动技以“技牌阶段”“战牌阶段”或“任何时候”开头；没有时机的句子是常驻规则或转化。",
        'A skill or a pet\'s effect is a timing, conditions and steps. One used at will begins "During your skill phase", "During the card step" or "At any time". A sentence with no timing is a standing rule or a conversion.',
    ),
    _t(
        "村规不属于任何人，所以没有“你”：“其”是时机里提到的角色或玩家，“我方”“敌方”也相对于其而言。",
        'A house rule is nobody\'s, so it has no "you". "That character" or "that player" is whom its timing is about, and allies and enemies are theirs.',
    ),
    _t(
        "“可以”之后的第一个分句是代价，必须能完整执行。“若”和“可以”管到句号或分号为止；技能开头的管到该技能结束。要改变范围，用括号。",
        'The first clause after "may" is the cost, and must be possible in full. "If" and "may" reach to the next full stop or semicolon; those that begin a skill reach to its end. Brackets set any other scope.',
    ),
    _t(
        "手牌和得分属于玩家；体力、战力、命中、装备和宠物属于角色。“每名角色补一张牌”按角色各补一次，“每名玩家”只补一次。",
        'The hand and the score are a player\'s; HP, power, hit, equipment and pets are a character\'s. "Each character draws a card" draws once for each character, and "each player" once.',
    ),
    _t(
        "“一名角色”由你选择，除非写明“由敌方选择的”。“其”是最近提到的别人。省略的主语沿用上一分句的；在“令某人…”之后要写明主语。",
        'You choose "a character", unless it is "chosen by the enemies". "That character" is the other one last named. A clause with no subject keeps the one before; after "have someone …", name the subject.',
    ),
    _t(
        "作为效果的“战力+1”持续本场战斗，除非写明“本回合”或“永久”。X写在括号里：（X为你的宠物数）。",
        'As a step, "+1 power" lasts for this battle, unless it says "this turn" or "permanently". Define X in brackets: "(X is your pet count)".',
    ),
)  # fmt: skip
SECTIONS = (
    (_t("开头与连接", "Headings and links"), ("heading", "every", "link", "cause")),
    (_t("时机", "Timings"), ("timing",)),
    (_t("条件", "Conditions"), ("one_test", "predicate", "than")),
    (_t("效果：体力", "Steps: HP"), ("body_act",)),
    (_t("效果：牌", "Steps: cards"), ("card_act", "kind")),
    (_t("效果：宠物、得分与其他", "Steps: pets, points and the rest"), ("other_act",)),
    (_t("数值的变化", "Changes to figures"), ("rule", "scale", "side", "lifetime")),
    (_t("角色与玩家", "Characters and players"), ("ref", "role", "picked", "group", "noun", "camp", "trait", "about")),
    (_t("数", "Numbers"), ("how_many", "total", "stat", "figure")),
)  # fmt: skip


def _slots(categories: str, label: tuple[str, str], zh: str, en: str) -> dict[str, SlotWords]:
    return dict.fromkeys(categories.split(), SlotWords(_t(*label), _t(zh, en)))


_WHO, _NUMBER = ("角色", "who"), ("数", "number")
SLOTS = {
    **_slots("who", _WHO, "一名敌方角色|你|一名玩家|一名其他角色", "an enemy character|you|a player|another character"),
    **_slots("picked", _WHO, "一名敌方角色", "an enemy character"),
    **_slots("ref", _WHO, "你|触发者", "you|the trigger"),
    **_slots("role", ("触发者/支援者/妨碍者", "trigger/supporter/hinderer"), "支援者|触发者", "the supporter|the trigger"),
    **_slots("chooser", ("敌方/某人", "the enemies/who"), "敌方", "the enemies"),
    **_slots("whose holder", ("某人的", "whose"), "你的", "your"),
    **_slots("people kin noun", ("某种角色或玩家", "characters or players"), "女性角色|角色", "female character|character"),
    **_slots("camp", ("我方/敌方", "allied/enemy"), "敌方", "enemy"),
    **_slots("trait", ("描述", "quality"), "敌方", "enemy"),
    **_slots("about", ("…的", "who …"), "没有宠物的", "with no pets"),
    **_slots("predicate", ("状态", "state"), "已受伤|参战", "are wounded|is wounded"),
    **_slots("gender", ("男性/女性", "male/female"), "女性", "female"),
    **_slots("gear", ("武器/防具", "a weapon/armour"), "武器", "a weapon"),
    **_slots("thing", ("手牌/宠物/装备", "hand cards/pets/equipment"), "宠物", "pets"),
    **_slots("extreme", ("最高/最低", "highest/lowest"), "最低", "lowest"),
    **_slots("stat", ("数值", "figure"), "体力", "HP"),
    **_slots("than", ("大于/小于…", "more than/…"), "不小于|不大于", "at least|at most"),
    **_slots("n how_many", _NUMBER, "两|一", "two|a"),
    **_slots("k numeral", _NUMBER, "2|3", "2|3"),
    **_slots("total term terms", _NUMBER, "你的宠物数|2", "your pet count|2"),
    **_slots("n_times", ("几次", "times"), "两次|一次", "twice|once"),
    **_slots("letter", ("X", "X"), "X", "X"),
    **_slots("every", ("每回合/每场战斗…", "per turn/battle/…"), "每回合", "per turn"),
    **_slots("lifetime", ("时限", "time"), "本回合|本场战斗", "this turn|this battle"),
    **_slots("elements", ("属性", "element"), "火", "fire"),
    **_slots("kind", ("牌", "cards"), "手牌", "hand cards|hand card"),
    **_slots("used", ("技牌/战牌…", "a skill card/…"), "技牌", "a skill card"),
    **_slots("card_name", ("牌名", "card's name"), "【五气朝元】|【偷盗】|【天雷破】", "Five Breaths|Theft|Thunderclap"),
    **_slots("scale", ("数值", "figure"), "战力", "power"),
    **_slots("sign", ("+/-", "+/-"), "+", "+"),
    **_slots("side", ("我方/敌方/怪物", "side"), "我方", "your side"),
    **_slots("test", ("条件", "condition"), "你已受伤", "you are wounded"),
    **_slots("mood", ("可以", "may"), "可以", "may"),
    **_slots("rule", ("数值的变化", "change to a figure"), "的战力+1", "get +1 power"),
    **_slots("own_acts", ("效果", "step"), "补一张牌", "draw a card"),
}  # fmt: skip

# What may stand at a carrier's ¶. The first that makes the example read is taken.
CONTEXTS = (
    _t("技牌阶段限一次，", "once during your skill phase, "),
    _t("战斗开始时，", "at the start of a battle, "),
    _t("战斗结束时，", "at the end of a battle, "),
    _t("当一名我方角色受到伤害后，", "after an allied character takes damage, "),
    _t("回合开始时，你弃置所有手牌，然后", "at the start of your turn, discard your hand, then "),
    _t("回合开始时，你掷骰子，然后", "at the start of your turn, roll a die, then "),
    _t("回合开始时，你选择一名角色，然后", "at the start of your turn, choose a character, then "),
)  # fmt: skip


def _carriers(categories: str, *sentences: tuple[str, str]) -> dict[str, tuple[Text, ...]]:
    return dict.fromkeys(categories.split(), tuple(_t(zh, en) for zh, en in sentences))


def _then_draw(zh: str, en: str) -> tuple[str, str]:
    return f"{zh}，你补一张牌。", f"{en}, you draw a card."


def _draws(zh: str, en: str) -> tuple[str, str]:
    return f"¶你可以令{zh}补一张牌。", f"¶you may have {en} draw a card."


def _as_x(zh: str, en: str) -> tuple[str, str]:
    return f"¶你补X张牌（X为{zh}）。", f"¶you draw X cards (X is {en})."


# Whole texts, with … for the phrase that each shows.
CARRIERS = {
    **_carriers(
        "heading",
        ("…，你可以弃置一张手牌，然后回复1点体力。", "…, you may discard a hand card, then recover 1 HP."),
        ("…，你的战力+1。", "…, you get +1 power."),
        ("战牌阶段，…，你可以令我方战力+3。", "during the card step, …, you may give your side +3 power."),
    ),
    **_carriers("every", ("技牌阶段，…限一次，你可以令一名角色回复1点体力。", "during your skill phase, once …, you may have a character recover 1 HP.")),
    **_carriers(
        "link",
        ("¶你可以弃置一张手牌，…，你回复1点体力。", "¶you may discard a hand card, …, you recover 1 HP."),
        ("¶你补X张牌（…）。", "¶you draw X cards (…)."),
    ),
    **_carriers("timing", _then_draw("…", "…"), ("…，每名玩家补一张牌。", "…, each player draws a card.")),
    **_carriers("one_test", _then_draw("¶若…", "¶if …")),
    **_carriers("predicate", _then_draw("¶若你…", "¶if you …")),
    **_carriers("than", _then_draw("¶若你的体力…3", "¶if your HP is … 3")),
    **_carriers(
        "body_act card_act other_act cause",
        ("¶你可以…。", "¶you may …."),
        ("¶你可以…：1.补一张牌；2.回复1点体力。", "¶you may …: 1. draw a card; 2. recover 1 HP."),
        ("一名敌方角色可以…。", "an enemy character may …."),
    ),
    **_carriers("kind", ("¶你可以弃置一张…，然后补一张牌。", "¶you may discard one …, then draw a card.")),
    **_carriers("rule", ("你…。", "you ….")),
    **_carriers("scale", ("你的…+1。", "you get +1 ….")),
    **_carriers("side", ("…战力+1。", "… gets +1 power.")),
    **_carriers("lifetime", ("¶你的战力…+1。", "¶you get +1 power ….")),
    **_carriers("ref role picked group", _draws("…", "…")),
    **_carriers("noun", _draws("一名…", "one …")),
    **_carriers("camp trait", _draws("一名…角色", "one … character")),
    **_carriers("about", _draws("一名…角色", "a character …")),
    **_carriers("how_many", _draws("…名角色各", "… characters")),
    **_carriers("total figure", _as_x("…", "…")),
    **_carriers("stat", _as_x("你的…", "your …")),
}  # fmt: skip
