"""Two Xiaoyaoyou skills: a trigger and an active skill."""

from balancesim.plugin import XiaoyaoyouSkill


class Spoils(XiaoyaoyouSkill):
    """After winning a battle that you triggered, draw a card."""

    id = "spoils"
    name_en = "Spoils"
    name_zh = "缴获"

    def after_battle(self, table, owner, trigger_won):
        if trigger_won and table.battle.trigger == owner:
            table.draw(owner)


class Herbs(XiaoyaoyouSkill):
    """Once a turn, discard a hand card: a wounded character recovers 2."""

    id = "herbs"
    name_en = "Herbs"
    name_zh = "采药"
    needs_target = True
    prefers = "ally"

    def can_activate(self, table, owner):
        return owner.hand_size > 0

    def can_target(self, table, owner, target):
        return target.hp < target.max_hp

    def activate(self, table, owner, target):
        table.discard(owner)
        table.recover(target, 2)
