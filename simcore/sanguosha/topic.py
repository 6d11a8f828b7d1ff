"""What a question or a judgement is about: a skill, or one of the rules."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

_NUMBERS: Final[dict[str, int]] = {}


def topic_number(topic_id: str) -> i64:
    """A small number for the id, to index tables by. It never affects play."""
    return _NUMBERS.setdefault(topic_id, len(_NUMBERS))


@mypyc_attr(allow_interpreted_subclasses=True)
class Topic:
    def __init__(self, topic_id: str) -> None:
        self.id = topic_id
        self.number: i64 = topic_number(topic_id)


HAND_LIMIT: Final = Topic("hand_limit")
SKILL_ORDER: Final = Topic("skill_order")
EXTRA_TARGET: Final = Topic("extra_target")
DIRECTION: Final = Topic("direction")
DODGING: Final = Topic("dodging")
RESCUING: Final = Topic("rescuing")
NULLIFYING: Final = Topic("nullifying")
DISMANTLING: Final = Topic("dismantlement")
SNATCHING: Final = Topic("snatch")
DUELLING: Final = Topic("duel")
BORROWING: Final = Topic("collateral")
MASS_ATTACK: Final = Topic("mass_attack")
HARVEST: Final = Topic("amazing_grace")
INDULGING: Final = Topic("indulgence")
STARVING: Final = Topic("supply_shortage")
THUNDER: Final = Topic("lightning")
