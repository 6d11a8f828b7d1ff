"""The phrase book's own words: its scope rules, its sections, and what its examples are made of."""

# ruff: noqa: E501

from dataclasses import dataclass

from scenarios.description import Text


def _t(zh: str, en: str) -> Text:
    return Text(zh=zh, en=en)


PREFACE = _t(
    "# 技能措辞手册\n\n"
    "技能描述由下面的用语拼成。〈 〉处填入对应一节的用语，[ "
    "]里的可以省略。常见的别种写法也能读懂：当/每当、可/可以、两/二/2、有无【】、繁体字、半角标点。"
    "读不懂的描述会被整条拒绝，并指出是哪个分句；照例句改写即可。本页由 "
    "`scripts/phrase_books.py` 生成。[English](phrases.md)\n\n## 分句怎样连在一起",
    "# Phrase book\n\n"
    "A card's text is made of the phrases below. Fill each 〈slot〉 from its section, and leave "
    "out what is in [brackets] if you like. Usual variants are read too. "
    "A text that cannot be read is refused whole, at its clause; reword that clause after an "
    "example. `scripts/phrase_books.py` writes this page. [中文](phrases.zh.md)\n\n## How "
    "clauses join",
)
COLUMNS = _t("| 用语 | 例句 |", "| Phrase | Example |")

SCOPE_RULES = (
    _t(
        "一个技能是“时机，条件，效果”：当…时/后，若…，你可以…。主动技以“出牌阶段”开头；没有时机的句子是常驻规则或转化。每个新时机开始一个新效果。",
        'An ability is a timing, conditions and steps: "After …, if …, you may …". An activated '
        'one begins "During your play phase". A sentence with no timing is a standing rule or a '
        "conversion. Each new timing begins a new ability.",
    ),
    _t(
        "“可以”之后的第一个分句是代价，必须能完整执行才能发动；其后的效果只在发动后执行，做不完的就尽量做。",
        'The first clause after "may" is the cost, and must be possible in full. What follows '
        "happens only if it was paid, and as far as it can.",
    ),
    _t(
        "“若”和“可以”管到句号或分号为止；效果开头的“若”和“可以”管到该效果结束。“；若…”开始并列的另一种情况，“，然后若…”在前一个条件之内。",
        '"If" and "may" reach to the next full stop or semicolon; those that begin an ability '
        'reach to its end. "; if …" begins another case, and ", then if …" stays within the one '
        "before.",
    ),
    _t(
        "“否则”回答最近的“若”或“须”（而不是其中你的“可以”）；“若未如此做”回答最近的“可以”。“选择一项：1.…；2.…。”到句号为止。",
        '"Otherwise" answers the nearest "if" or "must"; "if you do not" answers the nearest '
        '"may". "Choose one: 1. …; 2. …." ends at the full stop.',
    ),
    _t(
        "要改变范围，用括号：“（若你已受伤，你回复1点体力），然后摸一张牌”。",
        'Brackets set any other scope: "(if you are wounded, you recover 1 HP), then draw a card".',
    ),
    _t(
        "“其”和“该角色”是最近提到的别的角色；“此牌”和“之”是最近提到的牌。省略的主语沿用上一分句的；在“令某人…”之后要写明主语。",
        '"That character" and "they" are the other character last named; "that card" and "it" '
        'are the cards last named. A clause with no subject keeps the one before; after "have '
        'someone …", name the subject.',
    ),
    _t(
        "“其他角色”是除你以外的角色，“另一名角色”是除刚提到的以外的角色。一步中的角色和牌由这一步的主语选择；别人的手牌只能盲选。",
        '"Other" and "another" mean other than you; "a different character" is not the one just '
        "named. A step's subject makes its choices. Another's hand cards are picked unseen.",
    ),
    _t(
        "“受到伤害后”每次伤害发动一次，“受到1点伤害后”每点一次。“受到伤害时”在扣减体力之前。“某人受到1点伤害”的来源是你。",
        '"After you take damage" fires once, and "after you take 1 damage" once for each point. '
        '"When you would take damage" comes before the HP is lost. In "that character takes 1 '
        'damage", you are the source.',
    ),
    _t(
        "规则加上“本回合”等时限就成为一个效果。X写在括号里：（X为你的体力值），在第一次用到时确定；还可以用Y和Z。",
        'With a time such as "this turn", a standing rule is a step. Define X in brackets, as in '
        '"(X is your HP)"; it is fixed when first needed. Y and Z serve too.',
    ),
    _t(
        "“下次”在第一次符合时机时结束，即使没有发动；写在时限之后的“限N次”只计发动的次数。有角色濒死或正在死亡时，“终止一切结算”不生效，只结束回合。",
        '"Next" passes at its first chance, even if declined; a limit after a time counts only '
        'uses. While anyone is dying or being removed, "halt everything" only ends the turn.',
    ),
    _t(
        "“视为使用一张【杀】”受距离限制；规则集的写法“视为使用【杀】”不受。新技能可以当场定义：获得“名字”（技能描述）。",
        'A virtual Slash keeps to the attack range unless it says "at any distance". A new skill '
        'can be defined on the spot: gain the skill "Name" (its text).',
    ),
)

SECTIONS = (
    (_t("开头与连接", "Headings and links"), ("heading", "every", "link", "mood", "cause")),
    (_t("时机", "Timings"), ("trigger", "moment", "event", "events", "hurt")),
    (_t("条件", "Conditions"), ("one_test", "predicate", "state", "having", "owning", "measure", "than", "deed", "period")),
    (_t("效果：牌", "Steps: cards"), ("card_act", "act", "use_act", "note")),
    (_t("效果：体力、状态与标记", "Steps: HP, state and marks"), ("body_act",)),
    (_t("效果：阶段与回合", "Steps: phases and turns"), ("turn_act", "phase")),
    (_t("效果：改变伤害、牌或判定", "Steps: changing damage, a card or a judgement"), ("event_act",)),
    (_t("效果：其他", "Steps: the rest"), ("other_act",)),
    (_t("基本牌与锦囊", "Basic cards and tricks"), ("card_use", "delayed_act")),
    (_t("常驻规则", "Standing rules"), ("a_rule", "statement", "harm_rule", "harm_change", "change")),
    (_t("时限", "Times"), ("time",)),
    (_t("角色", "Characters"), ("ref", "picked", "together", "group", "who", "person", "trait", "about")),
    (_t("牌", "Cards"), ("cards", "known_cards", "discards", "the_card", "quantity", "place")),
    (_t("牌的种类", "Kinds of card"), ("noun", "named_noun", "main_type", "card_type", "adjective", "suit", "relation", "comparing", "aspect")),
    (_t("数", "Numbers"), ("how_many", "n", "n_cards", "amount", "total", "stat", "figure")),
)  # fmt: skip


@dataclass(frozen=True)
class SlotWords:
    label: Text
    samples: Text  # alternatives, parted by |


def _slots(categories: str, label: Text, zh: str, en: str) -> dict[str, SlotWords]:
    return dict.fromkeys(categories.split(), SlotWords(label, _t(zh, en)))


_WHO, _CARDS, _KIND = _t("角色", "who"), _t("牌", "cards"), _t("种类", "kind")
_NUMBER, _STEP, _QUALITY = _t("数", "number"), _t("效果", "step"), _t("描述", "quality")
SLOTS = {
    **_slots("who", _WHO, "一名其他角色|你|其|所有角色", "another character|you|that character|all characters"),
    **_slots("picked", _WHO, "一名其他角色", "another character"),
    **_slots("group", _WHO, "所有其他角色", "all other characters"),
    **_slots("ref", _WHO, "你|其|这些角色", "you|that character|those characters"),
    **_slots("whose", _t("某人的", "whose"), "你的|其|一名其他角色的", "your|their|another character's"),
    **_slots("people person", _t("某种角色", "characters"), "魏势力角色", "male character"),
    **_slots("trait", _QUALITY, "女性", "female"),
    **_slots("about abouts", _QUALITY, "有手牌的", "who is wounded"),
    **_slots("predicate predicates state", _QUALITY, "已受伤|处于濒死状态", "is wounded|wounded|are wounded"),
    **_slots("owning having", _t("有…", "what they have"), "没有手牌", "no hand cards"),
    **_slots("measure", _t("比较", "comparison"), "体力值大于1", "HP is greater than 1"),
    **_slots("together", _QUALITY, "势力各不相同", "of different kingdoms"),
    **_slots("lesser", _t("少/多", "fewer/more"), "少", "fewer"),
    **_slots("at_most", _t("不大于/小于", "of at most/below"), "不大于", "of at most"),
    **_slots("vital changes", _t("体力值/体力上限…", "HP/maximum HP/…"), "体力值", "HP"),
    **_slots("discards", _CARDS, "此阶段内被弃置的牌", "the cards discarded this phase"),
    **_slots("gender", _t("男性/女性", "male/female"), "女性", "female"),
    **_slots("kingdom", _t("魏/蜀/吴/群", "Wei/Shu/Wu/Qun"), "魏", "Wei"),
    **_slots("likeness", _t("性别/势力/阵营", "gender/kingdom/side"), "势力", "kingdom"),
    **_slots("cards", _CARDS, "一张手牌|其一张牌|其手牌|场上的一张牌", "a hand card|one of their cards|their hand|a card in play"),
    **_slots("known_cards any_cards", _CARDS, "此牌|这些牌|判定牌", "that card|those cards|the judgement card"),
    **_slots("the_card", _t("此牌", "that card"), "此牌|此【杀】", "that card|that Slash"),
    **_slots("kind kinds one_kind", _KIND, "【杀】|牌|红色牌|手牌", "Slash|card|red card|hand card"),
    **_slots("a_kind", _KIND, "【杀】|【闪】", "a Slash|a Jink"),
    **_slots("noun named_noun", _KIND, "【杀】|牌", "Slash|card"),
    **_slots("sort suit adjective", _t("花色/颜色", "suit/colour"), "红色|黑桃|红桃", "red|spade|heart"),
    **_slots("main_type card_type", _t("类别", "type"), "基本", "basic"),
    **_slots("card_name made", _t("牌名", "card's name"), "【杀】|【八卦阵】|【兵粮寸断】", "Slash|Eight Diagram"),
    **_slots("relation", _QUALITY, "点数大于9的", "of rank above 9"),
    **_slots("comparing", _t("比较", "comparison"), "点数大于9", "of rank above 9"),
    **_slots("aspect nameable", _t("花色/颜色/类别", "suit/colour/type"), "花色|颜色", "suit|colour"),
    **_slots("element", _t("火焰/雷电", "fire/thunder"), "火焰", "fire"),
    **_slots("place", _t("区域", "zone"), "装备区", "equipment zone"),
    **_slots("swapped", _t("手牌/装备", "hands/equipment"), "手牌", "hands"),
    **_slots("handling", _t("弃置/展示/获得…", "discarded/shown/gained…"), "弃置", "discarded"),
    **_slots("label", _t("“名字”", '"name"'), "“粮”", '"Grain"'),
    **_slots("skill", _t("“技能”", '"skill"'), "“马术”|“英姿”", '"Mashu"|"Yingzi"'),
    **_slots("quantity", _t("几张", "how many"), "一张", "a|two"),
    **_slots("n how_many", _NUMBER, "两|一|三", "two|a|three"),
    **_slots("k numeral rival term terms total", _NUMBER, "1|2", "1|2"),
    **_slots("amount", _NUMBER, "你的体力值|2", "your HP|2"),
    **_slots("tallied", _NUMBER, "存活角色数", "the number of living characters"),
    **_slots("n_cards", _t("几张", "number"), "两张", "two"),
    **_slots("points", _t("几点", "number"), "1点", "1"),
    **_slots("n_times", _t("几次", "times"), "两次", "twice"),
    **_slots("letter", _t("X", "X"), "X", "X"),
    **_slots("stat gauge", _t("数值", "their number"), "体力值|手牌|“粮”", 'HP|hand cards|"Grain" card'),
    **_slots("than", _t("大于/小于…", "more than/…"), "大于|小于", "greater than|less than"),
    **_slots("extreme", _t("最多/最少", "most/least"), "最多", "most"),
    **_slots("change", _t("+1/-1/为…", "+1/-1/of …"), "+1", "+1"),
    **_slots("deed", _t("使用/打出/弃置…", "used/played/…"), "使用", "used"),
    **_slots("harm", _t("造成/受到", "dealt/taken"), "造成", "dealt"),
    **_slots("hurt", _t("伤害", "damage"), "伤害", "damage"),
    **_slots("period lifetime", _t("本回合/此阶段", "this turn/phase"), "本回合", "this turn"),
    **_slots("every", _t("每回合/每轮…", "per turn/round/…"), "每回合", "per turn"),
    **_slots("time", _t("时限", "time"), "本回合|于回合外", "this turn|outside your turn"),
    **_slots("phase", _t("阶段", "phase"), "摸牌阶段|弃牌阶段|出牌阶段", "draw phase|discard phase|play phase"),
    **_slots("usage", _t("使用/打出", "use/play"), "使用", "use"),
    **_slots("note", _t("附注", "note"), "无距离限制|不计入次数|不能被响应", "at any distance|not counting toward the limit|which cannot be answered"),
    **_slots("silenced", _t("技能/非锁定技", "skills/non-locked skills"), "非锁定技", "non-locked skills"),
    **_slots("test one_test", _t("条件", "condition"), "你已受伤", "you are wounded"),
    **_slots("event events", _t("事件", "event"), "受到伤害|回复体力", "take damage|recover HP"),
    **_slots("trigger", _t("时机", "timing"), "当你受到伤害后", "after you take damage"),
    **_slots("moment", _t("阶段/回合的时刻", "moment"), "回合开始时", ""),
    **_slots("ending", _t("时/后", "when/after"), "时|后", "when|after"),
    **_slots("mood", _t("可以/须", "may/must"), "须", "must"),
    **_slots("act own_acts card_act", _STEP, "摸一张牌|弃置一张手牌", "draw a card|discard a hand card"),
    **_slots("use_act", _STEP, "视为使用一张【杀】", "use a virtual Slash"),
    **_slots("own_number", _t("数值的变化", "number is changed"), "", "hand limit is increased by 1"),
    **_slots("harm_event", _t("造成的/受到的伤害", "damage dealt by/to"), "你受到的火焰伤害", "fire damage dealt to"),
    **_slots("harm_change", _t("+1/-1", "is increased/reduced by 1"), "-1", "is reduced by 1"),
}  # fmt: skip

# What may stand at a carrier's ¶. The first that makes the example read is taken.
CONTEXTS = (
    _t("出牌阶段限一次，", "once during your play phase, "),
    _t("当你受到一名角色造成的伤害后，", "after you take damage from a character, "),
    _t("当你对一名角色造成伤害时，", "when you would deal damage to a character, "),
    _t("摸牌阶段，", "at the start of your draw phase, "),
    _t("当你使用【杀】指定一个目标后，", "after you choose a target for a Slash, "),
    _t("当你成为【杀】的目标时，", "when you become the target of a Slash, "),
    _t("当你使用【决斗】指定一个目标后，", "after you choose a target for a Duel, "),
    _t("当你使用【杀】时，", "when you use a Slash, "),
    _t("当你使用的【杀】被抵消时，", "when your Slash is dodged, "),
    _t("当一名角色的判定牌生效前，", "before a character's judgement takes effect, "),
    _t("当一名角色进入濒死状态时，", "when a character enters the dying state, "),
    _t("当一名其他角色死亡时，", "when another character dies, "),
    _t("当你死亡时，", "when you die, "),
    _t("当你失去手牌后，", "after you lose one or more hand cards, "),
    _t("弃牌阶段开始前，", "before your discard phase, "),
    _t("结束阶段，你弃置一张牌，然后", "at the start of your end phase, discard a card, then "),
    _t("结束阶段，你判定，然后", "at the start of your end phase, judge, then "),
    _t("结束阶段，你亮出牌堆顶的三张牌，然后", "at the start of your end phase, reveal the top three cards, then "),
    _t("结束阶段，你选择一种花色，然后展示一张手牌，然后", "at the start of your end phase, name a suit, then show a hand card, then "),
    _t("结束阶段，你与一名其他角色拼点，然后", "at the start of your end phase, pindian with another character, then "),
    _t("结束阶段，你选择一名角色，然后", "at the start of your end phase, choose a character, then "),
    _t("结束阶段，你视为使用一张【杀】，然后", "at the start of your end phase, use a virtual Slash, then "),
    _t("结束阶段，你选择两名角色，然后", "at the start of your end phase, choose two characters, then "),
    _t("结束阶段，你选择一名角色，再选择另一名角色，然后", "at the start of your end phase, choose a character, then choose a different character, then "),
)  # fmt: skip


def _carriers(categories: str, *sentences: tuple[str, str]) -> dict[str, tuple[Text, ...]]:
    return dict.fromkeys(categories.split(), tuple(_t(zh, en) for zh, en in sentences))


_DRAW = ("你可以摸一张牌。", "you may draw a card.")
_END = ("结束阶段，", "at the start of your end phase, ")


def _then_draw(zh: str, en: str) -> tuple[str, str]:
    return f"{zh}，{_DRAW[0]}", f"{en}, {_DRAW[1]}"


def _after_a_conversion(zh: str, en: str) -> tuple[str, str]:
    return f"你可以将一张黑色牌当【杀】使用。{zh}", f"you may use a black card as a Slash. {en}"


def _at_end(zh: str, en: str) -> tuple[str, str]:
    return _END[0] + zh, _END[1] + en


def _as_x(zh: str, en: str) -> tuple[str, str]:
    return f"¶你可以摸X张牌（X为{zh}）。", f"¶you may draw X cards (X is {en})."


# Whole texts, with … for the phrase that each shows.
CARRIERS = {
    **_carriers(
        "heading",
        ("…，你可以失去1点体力，然后摸两张牌。", "…, you may lose 1 HP, then draw two cards."),
        ("…，你的手牌上限+1。", "…. Your hand limit is +1."),
        _then_draw("…，当你受到伤害后", "…, after you take damage"),
    ),
    **_carriers(
        "card_use",
        ("出牌阶段，…。目标角色摸两张牌。", "during your play phase, …. The target draws two cards."),
        ("出牌阶段，对你使用。你摸两张牌。…。", "during your play phase, use on you. You draw two cards. …."),
        ("出牌阶段，对一名其他角色使用。…。目标角色判定，若结果为黑色，其跳过摸牌阶段。", "during your play phase, use on another character. …. The target judges. If the result is black, they skip their draw phase."),
        ("…，然后摸一张牌。", "…, then draw a card."),
    ),
    **_carriers("delayed_act", ("出牌阶段，对你使用。将此牌置于你的判定区里。你判定，若结果为黑色，你失去1点体力；否则…。", "during your play phase, use on you. Put this card in your judgement zone. You judge. If the result is black, you lose 1 HP; otherwise, ….")),
    **_carriers("every", ("…限一次，当你受到伤害后，你可以令一名角色摸一张牌。", "once …, after you take damage, you may have a character draw a card.")),
    **_carriers(
        "link",
        _at_end("你可以弃置一张牌，…，你摸两张牌。", "you may discard a card, …, you draw two cards."),
        _at_end("你可以摸X张牌（…）。", "you may draw X cards (…)."),
        _at_end("你可以将一张牌置于武将牌上，…。", "you may put a card on your general, …."),
        _at_end("你与一名其他角色拼点，…，你摸两张牌。", "pindian with another character, …, you draw two cards."),
        _at_end("你判定，若结果为黑色，你回复1点体力；…，你摸两张牌。", "judge. If the result is black, recover 1 HP; …, draw two cards."),
        ("你可以跳过摸牌阶段，…，你回复1点体力。", "you may skip your draw phase. …, recover 1 HP."),
        ("…，你的手牌上限+1。", "…, your hand limit is +1."),
    ),
    **_carriers("mood", ("当你受到伤害后，伤害来源…弃置一张牌，否则你摸一张牌。", "after you take damage, the source … discard a card, otherwise you draw a card.")),
    **_carriers(
        "trigger",
        _then_draw("…", "…"),
        _then_draw("¶你可以弃置一张牌，若如此做，…", "¶you may discard a card. If you do, …"),
    ),
    **_carriers("moment", _then_draw("你的…", "…")),
    **_carriers(
        "event events",
        _then_draw("当你…后", "after you …"),
        _then_draw("当你于回合外…时", "when you … outside your turn"),
        _then_draw("¶你可以弃置一张牌，若如此做，当你…后", "¶you may discard a card. If you do, after you …"),
        _after_a_conversion(*_then_draw("当你…后", "After you …")),
    ),
    **_carriers("hurt", _then_draw("当你受到…后", "after you take …")),
    **_carriers("one_test", _then_draw("¶若…", "¶if …")),
    **_carriers("predicate", _then_draw("¶若你…", "¶if you …")),
    **_carriers("state", _then_draw("¶若其…", "¶if they are …")),
    **_carriers("having owning", _then_draw("¶若你…", "¶if you have …")),
    **_carriers("measure", _then_draw("¶若你的…", "¶if your …")),
    **_carriers("than", _then_draw("¶若你的体力值…2", "¶if your HP is … 2")),
    **_carriers("deed", _then_draw("结束阶段，若你本回合…过【杀】", _END[1] + "if you have … a Slash this turn")),
    **_carriers("period", _then_draw("结束阶段，若你…造成过伤害", _END[1] + "if you have dealt damage …")),
    **_carriers(
        "card_act act use_act body_act turn_act event_act other_act cause",
        ("¶你可以…。", "¶you may …."),
        ("¶你可以令其…。", "¶you may have them …."),
        ("¶…。", "¶…."),
        ("¶其…。", "¶they …."),
        ("¶你可以…：1.摸一张牌；2.回复1点体力。", "¶you may …: 1. draw a card; 2. recover 1 HP."),
        ("¶你可以…：摸一张牌，然后弃置一张牌。", "¶you may …: draw a card, then discard a card."),
    ),
    **_carriers("note", ("¶你可以视为使用一张【决斗】（…）。", "¶you may use a virtual Duel (…).")),
    **_carriers("phase", _then_draw("…开始时", "at the start of your …")),
    **_carriers("a_rule", ("你…。", "you …."), _after_a_conversion("你…。", "You …."), ("¶你可以令一名角色本回合…。", "¶you may have a character … this turn.")),
    **_carriers("statement harm_rule", ("…。", "…."), ("¶你可以弃置一张牌，…。", "¶you may discard a card, then …."), _after_a_conversion("…。", "….")),
    **_carriers("harm_change", ("你造成的伤害…。", "damage dealt by you ….")),
    **_carriers("change", ("你的攻击范围…。", "your attack range is ….")),
    **_carriers(
        "time",
        ("¶你可以弃置一张牌，然后…你的攻击范围+1。", "¶you may discard a card, then your attack range is +1 …."),
        ("你…可以将一张红色牌当【桃】使用。", "… you may use a red card as a Peach."),
    ),
    **_carriers("ref picked group who", ("¶你可以令…摸一张牌。", "¶you may have … draw a card.")),
    **_carriers("together", ("¶你可以令两名…的角色交换手牌。", "¶you may have two characters … swap hands.")),
    **_carriers("person", ("¶你可以令一名…摸一张牌。", "¶you may have one … draw a card.")),
    **_carriers("trait", ("¶你可以令一名…角色摸一张牌。", "¶you may have one … character draw a card.")),
    **_carriers("about", ("¶你可以令一名…角色摸一张牌。", "¶you may have a character … draw a card.")),
    **_carriers("cards known_cards discards the_card", ("¶你可以获得…。", "¶you may take …."), ("¶你可以弃置…。", "¶you may discard ….")),
    **_carriers("quantity", ("¶你可以弃置…手牌。", "¶you may discard … hand cards.")),
    **_carriers("place", ("¶你可以弃置一名角色…里的一张牌。", "¶you may discard a card in a character's ….")),
    **_carriers("noun named_noun", ("¶你可以弃置一张…。", "¶you may discard one ….")),
    **_carriers("main_type card_type suit", _then_draw("当你使用…牌时", "when you use one … card")),
    **_carriers("adjective", _then_draw("当你使用…【杀】时", "when you use one … Slash")),
    **_carriers("relation", ("¶你可以弃置一张…牌。", "¶you may discard a card …."), ("你可以将两张手牌当【杀】使用。你使用…【杀】可以额外选择一个目标。", "you may use two hand cards as a Slash. You can choose one extra target for a Slash ….")),
    **_carriers("comparing", ("¶你可以弃置一张…的牌。", "¶you may discard a card ….")),
    **_carriers("aspect", ("¶你可以弃置一张与此牌…相同的牌。", "¶you may discard a card of the same … as that card.")),
    **_carriers("how_many", ("¶你可以弃置…张牌。", "¶you may discard … cards.")),
    **_carriers("n", ("¶你可以摸…张牌（X为你的体力值）。", "¶you may draw … cards (X is your HP)."), ("¶你可以摸…张牌。", "¶you may draw … cards.")),
    **_carriers("n_cards", ("¶你可以摸…牌。", "¶you may draw … cards.")),
    **_carriers("amount total figure", _as_x("…", "…")),
    **_carriers("stat", _as_x("你的…", "your …")),
}  # fmt: skip
