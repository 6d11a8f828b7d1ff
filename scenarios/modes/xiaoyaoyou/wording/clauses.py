"""Phrases for whole clauses: headings, timings, links and steps."""

# ruff: noqa: E501

from scenarios.wording.patterns import Row, also, row, same, terms

_IF = "(若|如果|假如)"
_WHEN = "<当|每当>"
_AFTER = "(after|when|whenever)"
_DRAW = "(补|摸|抽|补充)"
_DISCARD = "(弃置|弃掉|弃)"
_DRAWING = "[(于|在)(补牌|摸牌)阶段|每[个]回合]"
_EACH_TURN = "[in (the|your|their) draw phase|(each|every|per) turn]"
_PIECES = "(张|件|个)"
_HP = "(体力[值]|HP)"
_OWN = "[各自的|自己的|其|你的]"
_THEIR = "[their|your]"
_ANYONE = "all(quality=players)"
_IN_OWN = "(每名|每个|每位|所有){people}[在|于](其|各自的|自己的)"
_AT_HOME = "does(who=all(quality=and_(belongs(who=subject), people)), acts=acts)"

_LINKS = {
    "line": [
        row("line(lead=lead, body=clause)", "[{lead}]{clause}", "[{lead}] {clause}"),
        row("line(lead=lead)", "{lead}", "{lead}"),
        also("line(lead='and', body=also(test=test))", "(且|并且|而且){test}", "and {test}"),
        also("line(lead='or', body=also(test=test))", "或[者]{test}", "or {test}"),
    ],
    "lead": terms(**{
        "then": ("然后|再|最后|之后|随后|接着|则", "[and] then|finally|afterwards"),
        "and": ("并|且|并且|同时", "and"),
        "or": ("或|或者", "or"),
    }),
    "clause": [
        same("heading"),
        same("timing"),
        same("link"),
        same("sentence"),
        same("lifetime"),
        also("list(timing, sentence)", "{timing}{sentence}", "{sentence} {timing}"),
        also("list(if_(test=test), sentence)", _IF + "{test}则{sentence}", "if {test} then {sentence}|{sentence} (if|while) {test}"),
        also("list(otherwise, sentence)", "否则{sentence}", "otherwise {sentence}"),
        also("list(otherwise, if_(test=test))", "否则若{test}", "otherwise if {test}"),
        also("list(active(word='skill'), limit(amount=n_times, span='turn'))", "[你的](技牌|出牌)阶段限{n_times}", "{n_times} (during|in) your (skill|play) phase|{n_times} per skill phase"),
        also("list(active(word='cards'), limit(amount=n_times, span='battle'))", "战牌阶段限{n_times}", "{n_times} (during|in) (the|a|each) card step"),
        also("list(on(word='battle_start'), if_(test=holds(who=ref, quality=participant)))", "[当|每当]{ref}参战时", "(when|whenever) {ref} take part in a battle"),
        also(
            "list(if_(test=compare(amount=round, word='=', most=k)), does(who=who, acts=standing(rule=rule)))",
            "{who}[在|于|的]第{k}(轮|[个]回合)[内|中]{rule}",
            "{who} {rule} in round {k}",
        ),
        also("list(on(word='round_start'), if_(test=compare(amount=round, word='=', most=k)))", "[当|在]第{k}轮开始时", "at the start of round {k}"),
        also("list(on(word='round_end'), if_(test=compare(amount=round, word='=', most=k)))", "[当|在]第{k}轮结束(时|后)", "at the end of round {k}"),
        also("list(on(word='round_end'), does(who=group, acts=body_act))", "{group}每轮[各]{body_act}", "{group} {body_act} (each|every) round"),
        also(f"list(on(word='turn_start', who={_ANYONE}), {_AT_HOME})", _IN_OWN + "回合开始时{acts}", "(each|every) {people} {acts} at the start of their [own] turn"),
        also(f"list(on(word='turn_end', who={_ANYONE}), {_AT_HOME})", _IN_OWN + "回合结束时{acts}", "(each|every) {people} {acts} at the end of their [own] turn"),
        also("list(if_(test=element(elements=elements)), does(who=who, acts=standing(rule=rule)))", "", "{who} {rule} against [a] {elements} monster"),
        also("list(if_(test=element(elements=elements)), does(acts=standing(rule=modify(word='monster_side', how=sign, amount=k))))", "[所有]{elements}[属性][的]怪物[的]战力{sign}{k}", "[all] {elements} monster (get|have) {sign} {k} power"),
        also("list(for_each(amount=tally), does(who=who, acts=acts))", "", "{who} {acts} for each {tally}"),
        also("list(for_each(amount=tally), sentence)", "{tally}{sentence}"),
        also("for_each(amount=tally)", "{tally}", "for each {tally}"),
        also("list(if_(test=compare(amount=round, word='=', most=1)), does(who=who, acts=standing(rule=rule)))", "", "{who} {rule} in their first turn"),
    ],
    "heading": [
        row("active(word='skill')", "[在][你的](技牌|出牌)阶段[内]", "(during|in) your (skill|play) phase|skill phase"),
        row("active(word='cards')", "[在]战牌阶段[内]|比拼战牌时", "(during|in) (the|any|a) card step|card step"),
        row("active(word='any')", "任何时候|任意时刻|随时", "at any time"),
        row("limit(amount=n_times, span=every)", "{every}限[发动]{n_times}", "{n_times} {every}"),
        also("limit(amount=1, span='game')", "限定技", "limited"),
        row("tag(word='battle_card')", "(代替|占用)战牌[名额]", "in place of a battle card"),
        row("tag(word='burst')", "爆发", "burst"),
        also("tag(word='locked')", "锁定技", "locked|compulsory"),
        row("tag(word='since', amount=k)", "[从|自]第{k}轮(起|开始)", "from round {k} <on>"),
    ],
    "every": terms(
        turn=("每[个]回合", "(per|each) turn"),
        battle=("每(场战斗|次战斗|场)", "(per|each) battle"),
        round=("每轮", "(per|each) round"),
        game=("每局[游戏]|整局游戏", "(per|each) game"),
        target=("<每回合><对>每名(角色|玩家)", "<per turn> for each (character|player)"),
    ),
    "timing": [
        row("on(word='game_start')", "[当]游戏开始时", "at the start of the game"),
        row("on(word='round_start')", "[当]每[一]轮开始时", "at the start of (each|every) round"),
        row("on(word='round_end')", "[当]每[一]轮结束时", "at the end of (each|every) round"),
        row("on(word='turn_start', who=holder)", "[当|在][{holder}](回合开始<时|阶段>|准备阶段[开始时])", "at the start of {holder} turn"),
        also(f"on(word='turn_start', who={_ANYONE})", "[当|在]每[个]回合开始时", "at the start of (a|each|every) turn"),
        row("on(word='draw_phase', who=holder)", "[当|在][{holder}](补牌|摸牌)阶段<开始时>", "(at the start of|in|during) {holder} draw phase"),
        also(f"on(word='draw_phase', who={_ANYONE})", "[当|在]每[个](补牌|摸牌)阶段<开始时>", "(at the start of|in) (a|each|every) draw phase"),
        row("on(word='turn_end', who=holder)", "[当|在][{holder}](回合结束<时|阶段>|结束阶段[开始时])", "at the end of {holder} turn"),
        also(f"on(word='turn_end', who={_ANYONE})", "[当|在]每[个]回合结束时", "at the end of (a|each|every) turn"),
        row("on(word='declines', who=who)", _WHEN + "[{who}]放弃战斗(后|时)", _AFTER + " {who}^ decline~ (to fight|a battle)"),
        row("on(word='uses', who=who, kind=used)", _WHEN + "[{who}](使用|打出)[一张]{used}(后|时)", _AFTER + " {who}^ (use~|play~) {used}"),
        row("on(word='flips_event', who=who)", _WHEN + "[{who}]翻(出|看|开)事件[牌]后", _AFTER + " {who}^ flip~ an event"),
        row("on(word='battle_start')", "[当|每场]战斗开始<时|阶段>", "at the start of (a|each|the) battle"),
        row("on(word='battle_start', who=who)", _WHEN + "{who}触发(的战斗开始时|战斗时)", "(when|whenever) {who}^ trigger~ a battle"),
        row("on(word='battle_end')", "[当|每场]战斗结束(时|后)", "at the end of (a|each|the) battle"),
        row("on(word='battle_end', who=who, kind='won')", _WHEN + "[{who}]<触发的>战斗(胜利|获胜)(后|时)", _AFTER + " {who}^ win~ a battle <as the trigger>"),
        also("on(word='battle_end', who=who, kind='won')", _WHEN + "[{who}](击败|打败|战胜)[一只|一个]怪物(后|时)", _AFTER + " {who} (defeat|beat) a monster"),
        row("on(word='battle_end', who=who, kind='lost')", _WHEN + "[{who}]<触发的>战斗失败(后|时)", _AFTER + " {who}^ lose~ a battle <as the trigger>"),
        row("on(word='damaged', who=who)", _WHEN + "[{who}]受到伤害后", "after {who}^ take~ damage"),
        also("on(word='damaged', who=who)", _WHEN + "[{who}]受到一次伤害[后]|每当[{who}]受到伤害", "whenever {who} take damage"),
        row("on(word='pet_gained', who=who)", _WHEN + "[{who}](获得|得到|收服)[一只|一个]宠物(后|时)", _AFTER + " {who}^ (gain~|capture~) a pet"),
        row("on(word='pets_change')", _WHEN + "[场上[的]]宠物[数]变(动|化)后", "after (pets change|the number of pets changes)"),
        row("on(word='doom', who=who)", _WHEN + "[{who}](即将|将要)(阵亡|死亡)时", "when {who} would die"),
        row("on(word='death', who=who)", _WHEN + "[{who}](阵亡|死亡)(后|时)", _AFTER + " {who}^ die~"),
    ],
    "holder": [row("you", "", "your"), row("who", "{who}<的>", "{who}'s")],
    "used": terms(
        card=("牌", "a card"), skill=("技牌", "a skill card"), battle=("战牌", "a battle card"),
        special=("特殊牌", "a special card"), gear=("装备牌", "an equipment card"),
    ),
    "link": [
        row("if_(test=test)", _IF + "{test}[的话]", "(if|while|as long as) {test}"),
        also("if_(test=test)", "当{test}时"),
        also("if_(test=holds(who=ref, quality=is_(who=role)))", "{ref}作为{role}时"),
        also("if_(test=holds(who=ref, quality=is_(who=supporter)))", "[当]{ref}支援时"),
        also("if_(test=holds(who=ref, quality=is_(who=hinderer)))", "[当]{ref}妨碍时"),
        also("if_(test=element(elements=elements))", "(与|和){elements}[属性][的]怪物战斗时"),
        also("if_(test=compare(amount=round, word='=', most=k))", "[在]第{k}轮[内|中]", "(in|during) round {k}"),
        also("if_(test=compare(amount=round, word='<=', most=k))", "[在]前{k}轮[内|中]", "(in|during|for) the first {k} round#"),
        row("otherwise", "否则|反之", "otherwise|if not"),
        row("so", "若[你|其]如此做|若[你|其]这[么|样]做", "if (so|(you|they) do [so])"),
        row("not_so", "若[你|其](未|不|没有)如此做", "if (declined|(you|they) do not [do so])"),
        row("define(letter=letter, amount=total)", "[其中]{letter}(为|等于|是|=){total}", "[where] {letter} (is [equal to]|=|equals) {total}"),
    ],
    "tally": [
        also("stat(word='pets', who=ref)", "{ref}每(有|拥有)一(只|个)宠物", "pet {ref} have"),
        also("stat(word='equipment', who=ref)", "{ref}每(有|拥有)一(件|张)装备", "(equipped card|piece of equipment) {ref} have"),
        also("stat(word='hand', who=ref)", "{ref}每(有|拥有)一张手牌", "hand card {ref} have"),
    ],
    "lifetime": [
        row("span(word='battle')", "(本场|此次|本次)<战斗>[中|内]", "[for|in] this battle"),
        row("span(word='turn')", "本回合[内]|直到回合结束", "[for] this turn|until the end of the turn"),
        row("span(word='game')", "永久|本局[游戏][内|中]", "permanently|for the rest of the game"),
    ],
    "sentence": [
        row("does(acts=standing(rule=modify(word=side, how=sign, amount=k, span=lifetime)))", "[{lifetime}]{side}[的][总]战力[额外]{sign}{k}|{side}{lifetime}[的]战力{sign}{k}", "{side} (gets|has) {sign} {k} power [{lifetime}]|{side}'s power is {sign} {k} [{lifetime}]"),
        row("does(who=who, acts=standing(rule=rule))", "{who}{rule}", "{who}^ {rule}"),
        row("does(who=who, mood=mood, acts=acts, time=lifetime)", "[{lifetime}][{who}¦e][各|分别|均][{mood}]{acts}", "[{lifetime}] [{who}^] [each] [{mood} ¦!] {acts}"),
        also("does(who=holder, acts=standing(rule=modify(word=scale, how=sign, amount=k, span=lifetime)))", "", "{holder} {scale} is {sign} {k} [{lifetime}]"),
        also("does(who=holder, acts=standing(rule=modify(word='hand_limit', how='set', amount=k)))", "", "{holder} hand limit is {k}"),
        row("does(acts=end)", "游戏[立即]结束|(得分|分数)最高(的玩家|者)获胜", "the game ends|the player with the highest score wins"),
        also("does(who=all(quality=characters), acts=standing(rule=modify(word='damage', how=sign, amount=k)))", "(所有|全部|一切)[的]伤害{sign}{k}", "all damage is {sign} {k}"),
        also("shorthand", "{shorthand}", "{shorthand}"),
    ],
    "mood": terms(may=("可以|可", "may|can"), must=("须|必须|需", "must")),
    "acts": [
        same("own_acts"),
        same("cause"),
        also("list(act, cause)", "{act}[并]{cause}", "{act} and {cause}"),
        also("list(joint_acts, list(afterwards, acts))", "{joint_acts}(以|后|再|然后){acts}", "{joint_acts} (to|[and] then) {acts}"),
    ],
    "cause": [
        row("does(caused=True, who=who, acts=standing(rule=rule))", "令{who}{rule}", "have~ {who} ¦!{rule}"),
        row("does(caused=True, who=who, mood=mood, acts=own_acts)", "(令|让|使){who}¦e[各|分别][{mood}]{own_acts}", "(have~|make~|let~) {who} [each] ¦![{mood}] {own_acts}"),
        also("does(caused=True, who=picked, acts=own_acts)", "(指定|选择){picked}[各]{own_acts}", "choose {picked} to {own_acts}"),
    ],
    "own_acts": [same("joint_acts"), also("options(ways=[[act], [act2]])", "{act}或[者]{act2}", "[either] {act} or {act2}")],
    "joint_acts": [same("act"), row("list(act, joint_acts)", "{act}(并|、|且|并且){joint_acts}", "{act} and {joint_acts}")],
}  # fmt: skip


def _of_cards(verb: str, zh: str, en: str) -> list[Row]:
    """With … for the cards: so many of a kind, as many as an amount, or all."""
    ways = [
        ("amount=n", "{n}" + _PIECES + "{kind}", "{n} {kind}"),
        ("amount=same", "(等量|相同数量)<的>{kind}", "(that|as) many ¦*{kind}"),
        ("amount=total", "[数量]等同于{total}的{kind}", "a number of ¦*{kind} equal to {total}"),
        ("word='all'", "(所有|全部)[的]{kind}", "all [of] " + _THEIR + " ¦*{kind}"),
    ]
    return [
        row(f"{verb}kind=kind, {how})", zh.replace("…", these), en.replace("…", those))
        for how, these, those in ways
    ]


_STEPS = {
    "act": [same("body_act"), same("card_act"), same("other_act"), row("standing(rule=rule)", "{rule}", "{rule}")],
    "body_act": [
        row("hurt(amount=k, elements=elements)", "[额外|再]受到{k}点[{elements}<属性>]伤害", "take~ {k} [more] [{elements}] damage"),
        row("hurt(amount=total, elements=elements)", "受到等同于{total}的[{elements}<属性>]伤害", "take~ [{elements}] damage equal to {total}"),
        row("hurt(amount=k, word='sure')", "受到{k}点不(可|能)[被|用][隐蛊]抵消的伤害", "take~ {k} damage that cannot be warded off"),
        also("hurt(amount=k)", "[的]" + _HP + "[额外|再|各](-|减[少]){k}[点]|(失去|扣除|扣减|损失){k}点" + _HP, "(lose~ {k} HP|HP -{k})"),
        row("deal(whom=who, amount=k, elements=elements)", "对{who}[各]造成{k}点[{elements}<属性>]伤害", "deal~ {k} [{elements}] damage to {who}"),
        row("drop(amount=k)", "[的]" + _HP + "(降至|降为|减至){k}[点]", "drop~ to {k} HP"),
        row("heal(amount=stat(word='lost_hp'))", "将" + _HP + "回复至上限|回复(所有|全部)" + _HP, "(recover~|heal~) (all|to full) HP"),
        row("heal(amount=k)", "(回复|恢复){k}点" + _HP + "|[的]" + _HP + "[各]+{k}", "(recover~|heal~|gain~) {k} HP|heal {k}|HP +{k}"),
        row("heal(amount=total)", "(回复|恢复)等同于{total}的" + _HP, "(recover~|heal~) HP equal to {total}"),
        row("transform", "变身", "transform~"),
    ],
    "card_act": [
        row("draw(amount=n)", _DRAW + "{n}张[手]牌", "draw~ {n} card#"),
        row("draw(amount=same)", _DRAW + "(等量|相同数量)<的>[手]牌", "draw~ (that|as) many cards"),
        row("draw(amount=total)", _DRAW + "[数量]等同于{total}的[手]牌", "draw~ [a number of] cards equal to {total}"),
        row("adjust(amount=n, word='up')", "将手牌" + _DRAW + "(至|到){n}张|" + _DRAW + "[牌](至|到){n}张[手牌]", "draw~ up to a hand of {n} card#"),
        row("adjust(amount=n)", "将手牌[数]调整(为|至|到){n}<张>", "draw~ or discard~ to {n} card#"),
        row("discard(kind='worn', amount=n)", "弃置{n}件装备", ""),
        *_of_cards("discard(", _DISCARD + _OWN + "…", "discard~ …"),
        row("discard(kind=kind, word='any')", _DISCARD + "任意(张|数量的|件){kind}", "discard~ any number of ¦*{kind}"),
        also("discard(kind='worn', amount=n)", "失去{n}(件|张)装备", "lose {n} (equipped card|[piece of] equipment)"),
        also("discard(kind='worn', word='all')", "失去(所有|全部)[的]装备", "lose all " + _THEIR + " equipment"),
        also("discard(kind='hand', word='all')", "", "discard (their|your) hand"),
        row("redraw", "重(摸|抽|补)手牌", "redraw~ <the whole> " + _THEIR + " hand"),
        *_of_cards("take(whom=who, ", "(获得|抽取|拿走|夺取){who}<的>…|从{who}[处|手中](获得|抽取|拿走)…", "(take~|steal~) … from {who}"),
        *_of_cards("destroy(whom=who, ", _DISCARD + "{who}<的>…", "(destroy~|discard~) … (of|from) {who}"),
        *_of_cards("give(whom=who, ", "将…交给{who}|(交给|给){who}…", "give~ … to {who}"),
        row("equip(whom=who, kind='worn', amount=n)", "将{n}(件|张)装备[牌](置入|移至){who}的装备区", "move~ {n} equipped card# to {who}"),
        row("swap(whom=who)", "(与|和){who}(交换|互换|对换)[全部|所有]手牌", "swap~ hands with {who}"),
        row("use(name=card_name, whom=who)", "视为[对{who}]使用[一张]{card_name}", "use~ a virtual ¦1{card_name} [on {who}]"),
        row("use(cards=kind, amount=n, name=card_name, other=card_name2)", "将[任意]{n}张{kind}当[作|做]{card_name}[或{card_name2}](使用|打出)", "(use~|play~) [any] {n} {kind} as ¦1[a] {card_name} [or [a] {card_name2}]"),
    ],
    "kind": terms(
        hand=("手牌", "hand card#"),
        card=("手牌或装备|装备或手牌|牌", "hand or equipped card#|card#"),
        worn=("装备|装备区[里|内]的牌", "equipped card#|[piece# of] equipment"),
        gear=("装备牌", "equipment card#"),
        weapon=("武器", "weapon#"),
        armour=("防具", "armour"),
        skill=("技牌", "skill card#"),
        battle=("战牌", "battle card#"),
        special=("特殊牌", "special card#"),
        non_battle=("非战牌<的手牌>", "non-battle <hand> card#"),
    ),
    "other_act": [
        row("tap", "<被>横置|跳过下[一]个回合", "be~ tapped|skip (their|your) next turn"),
        row("look(amount=n)", "(观看|查看)怪物牌堆顶<的>{n}张牌", "look~ at the top {n} card# of the monster deck"),
        row("points(amount=k)", "(获得|得|加){k}分", "(gain~|score~) {k} point#"),
        row("points(amount=k, word='less')", "(失去|扣|减){k}分", "lose~ {k} point#"),
        row("release(word='alike')", "(" + _DISCARD + "|失去)[一只]同属性<的>宠物", "(discard~|lose~) <a> " + _THEIR + " pet of that element"),
        row("release", "(" + _DISCARD + "|失去)一(只|个)宠物", "(discard~|lose~) (a|one) pet"),
        row("adopt", "用同属性<的>宠物(交换|换取)(此|该)怪物", "trade~ <a> " + _THEIR + " pet of its element for (the|this) monster"),
        row("burst", _DISCARD + "(此|本)宠物", "discard~ this pet"),
        row("roll", "(掷|投)[一次|一枚|一个]骰子", "roll~ (a|the) die"),
        row("select(whom=picked)", "(选择|指定){picked}", "choose~ {picked}"),
        row("end", "结束游戏", "end~ the game"),
        row("options", "选择一项", "choose~ one"),
        row("standing(rule=modify(word=side, how=sign, amount=k, span=lifetime))", "(令|使)[{lifetime}]{side}[的]战力{sign}{k}|(令|使){side}{lifetime}战力{sign}{k}", "give~ {side} {sign} {k} power [{lifetime}]"),
    ],
    "rule": [
        row("modify(word='damage', how=sign, amount=k, elements=elements)", "受到的[{elements}<属性>]伤害{sign}{k}", "get~ {sign} {k} [{elements}] damage taken"),
        row("modify(word=scale, how=sign, amount=k, span=lifetime)", "<的>{scale}[{lifetime}][额外|各]{sign}{k}|{lifetime}[的]{scale}{sign}{k}", "(get~|have~|gain~) {sign} {k} {scale} [{lifetime}]"),
        row("modify(word='hand_limit', how='floor', amount=k)", "<的>手牌上限至少为{k}[张]", "have~ a hand limit of at least {k}"),
        row("modify(word='hand_limit', how='set', amount=k)", "<的>手牌上限(为|是|改为){k}[张]", "have~ a hand limit of {k}"),
        row("modify(word='damage', how='set', amount=0, elements=elements)", "(不受|不会受到|免疫)[{elements}<属性>[的]]伤害", "take~ no [{elements}] damage|be immune to [{elements}] damage"),
        row("modify(word='lands', how='set', amount=1)", "(必定|必然|总是|一定)命中", "always land~"),
        also("modify(word='draws', how='more', amount=n)", _DRAWING + "(多|额外)" + _DRAW + "{n}张[牌]", "draw {n} (more|extra) card " + _EACH_TURN),
        also("modify(word='draws', how='less', amount=n)", _DRAWING + "少" + _DRAW + "{n}张[牌]", "draw {n} (fewer|less) card " + _EACH_TURN),
        also("modify(word='damage', how='less', amount=k)", "", "take {k} less damage"),
        also("modify(word='damage', how='more', amount=k)", "", "take {k} extra damage"),
    ],
    "scale": terms(
        power=("战力", "power"),
        hit=("命中", "hit"),
        damage=("受到的伤害", "damage taken"),
        healing=("[每次]回复量", "HP per heal"),
        draws=("补牌数|摸牌数", "cards per draw phase"),
        hand_limit=("手牌上限", "hand limit"),
        pet_score=("每只宠物[的](计分|得分)", "score per pet"),
        weapon_slots=("武器栏[位]", "weapon slot#"),
    ),
    "sign": terms(more=("+|加|增加|提高", "+|increased by"), less=("-|减|减少|降低", "-|(reduced|decreased) by")),
    "side": terms(
        our_side=("我方|己方", "your side"),
        their_side=("敌方", "the (other|enemy) side"),
        trigger_side=("触发方", "the trigger's side"),
        monster_side=("[此|该|本|所有|每只]怪物[方]", "(the|this) monster['s side]|[all|each|every] monster"),
    ),
}  # fmt: skip

PHRASES = _LINKS | _STEPS
