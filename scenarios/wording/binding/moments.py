"""What each moment of the game offers to the ability that it triggers."""

from scenarios.language import later

_DEALT, _TAKEN = ("dealing", "dealt"), ("taking", "taken")
AIMS, TARGETED = ("aiming", "aimed"), ("targeting", "targeted", "taking_effect")
DAMAGE = (*_DEALT, *_TAKEN)
_CHANGES_DAMAGE = ("dealing", "taking")
CARD_UNDER_WAY = ("uses", *AIMS, *TARGETED, "dodged")
JUDGEMENTS = ("judging", "judged")
WITH_CARDS = (
    *CARD_UNDER_WAY, "plays", "used", "played", *JUDGEMENTS, "loses", "discards", "gains",
    "piled",
)  # fmt: skip
WITH_SIZE = (*DAMAGE, "loses", "discards", "gains", "recovers", "loses_hp")
PHASES = ("start", "judge", "draw", "play", "discard", "finish")
WITHOUT_WHO = ("game_start", "round_start", "round_end", "piled")
# These have a second party even where the text names none.
WITH_PARTY = (*_DEALT, *AIMS, "dodged", "kill", "destroys")

# A family of events, as it happens and after it.
FAMILIES = {
    "deal": _DEALT,
    "take": _TAKEN,
    "use": ("uses", "used"),
    "play": ("plays", "played"),
    "aim": AIMS,
    "target": TARGETED[:2],
}

# The word for each party of a moment.
ROLES: dict[str, dict[str, str]] = {
    **{moment: {"source": "subject", "victim": "party"} for moment in _DEALT},
    **{moment: {"victim": "subject", "source": "party"} for moment in _TAKEN},
    **{moment: {"user": "subject", "target": "targets"} for moment in ("uses", "used")},
    **{
        moment: {"user": "subject", "target": "party", "rival": "party"}
        for moment in (*AIMS, "dodged")
    },
    **{moment: {"target": "subject", "user": "party", "rival": "party"} for moment in TARGETED},
    **{moment: {"dying": "subject", "source": "party"} for moment in ("dying", "rescue", "saved")},
    "loses": {"loser": "subject"},
    "death": {"dead": "subject", "killer": "party", "source": "party"},
    "kill": {"killer": "subject", "dead": "party"},
    "destroyed": {"dead": "subject", "killer": "party", "destroyer": "party", "source": "party"},
    "destroys": {"killer": "subject", "destroyer": "subject", "dead": "party"},
    "pindian": {"opponent": "party"},
    "usage": {"target": "party", "user": "subject"},
    "rescue_usage": {"target": "subject", "user": "subject"},
}

_IN_DAMAGE = (
    _CHANGES_DAMAGE,
    later("造成伤害时 or 受到伤害时 (when damage would be dealt or taken)"),
)
_AT_TARGET = ((*AIMS, *TARGETED), later("指定目标后 or 成为目标后 (after a card has its target)"))
_AT_AIM = (
    ("aiming", "targeting"),
    later("指定目标时 or 成为目标时 (when a card takes its target)"),
)
_IN_DRAW = (("phase_start",), later("摸牌阶段 (at the start of the draw phase)"))
_IN_JUDGEMENT = (("judging",), later("判定牌生效前 (before a judgement takes effect)"))

# Steps that change the event itself: the moments that allow each, and those in words.
ONLY_UNDER: dict[str, tuple[tuple[str, ...], str]] = {
    **dict.fromkeys(("cut_damage", "set_damage", "prevent", "transfer", "as_hp_loss"), _IN_DAMAGE),
    "add_damage": ((*_CHANGES_DAMAGE, "uses"), _IN_DAMAGE[1]),
    **dict.fromkeys(("undodgeable", "answers", "pierce", "become_source"), _AT_TARGET),
    **dict.fromkeys(("void", "uncount"), ((*_AT_TARGET[0], "uses"), _AT_TARGET[1])),
    **dict.fromkeys(("add_target", "cancel_target"), _AT_AIM),
    "become_user": (("aiming",), later("指定目标时 (when a card takes its target)")),
    "redirect": (("targeting",), later("成为目标时 (when becoming the target)")),
    "force_hit": (("dodged",), later("【杀】被抵消时 (when a Slash is dodged)")),
    "set_element": (("uses",), later("使用【杀】时 (when using a Slash)")),
    **dict.fromkeys(("retry", "retry_and_take"), _IN_JUDGEMENT),
    **dict.fromkeys(("draw_more", "draw_fewer", "give_up_draw"), _IN_DRAW),
}
# Steps that nobody does: they only say how the event goes.
IMPERSONAL = frozenset(ONLY_UNDER) - {
    "retry", "retry_and_take", "draw_more", "draw_fewer", "give_up_draw", "become_source",
    "become_user",
} | {"pass_on", "stay"}  # fmt: skip
