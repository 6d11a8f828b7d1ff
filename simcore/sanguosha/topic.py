"""What a question or a judgement is about: a skill, or one of the rules."""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr


@mypyc_attr(allow_interpreted_subclasses=True)
class Topic:
    def __init__(self, topic_id: str) -> None:
        self.id = topic_id
        self.opinion: object = None  # what bots make of it, once they have looked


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
# Asked of the leader: who moves next. To name a vanguard is to move both, that one first.
UNIT: Final = Topic("unit")
# Asked of the leader in each turn of its side, if the rules let bots concede.
PLAYING_ON: Final = Topic("playing_on")
UPGRADING: Final = Topic("upgrade")
