"""What a plugin builds on. See docs/plugins.md.

The names in `__all__` are public, and keep working in later releases. Those releases may add
fields, hooks and kinds of question, so subclass only the bots, the drafter and the skills, and
build none of the other objects yourself. The submodules are internal.
"""

from balancesim.plugin.bots import Option, Question, SanguoshaBot, XiaoyaoyouBot
from balancesim.plugin.drafters import Draft, Drafter, General
from balancesim.plugin.sanguosha_skills import Damage, SanguoshaSkill, SanguoshaTable
from balancesim.plugin.views import (
    Battle,
    Card,
    Monster,
    SanguoshaCharacter,
    SanguoshaView,
    XiaoyaoyouCharacter,
    XiaoyaoyouView,
)
from balancesim.plugin.xiaoyaoyou_skills import XiaoyaoyouSkill, XiaoyaoyouTable

__all__ = [
    "Battle",
    "Card",
    "Damage",
    "Draft",
    "Drafter",
    "General",
    "Monster",
    "Option",
    "Question",
    "SanguoshaBot",
    "SanguoshaCharacter",
    "SanguoshaSkill",
    "SanguoshaTable",
    "SanguoshaView",
    "XiaoyaoyouBot",
    "XiaoyaoyouCharacter",
    "XiaoyaoyouSkill",
    "XiaoyaoyouTable",
    "XiaoyaoyouView",
]
