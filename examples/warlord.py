"""Three Sanguosha skills: a trigger, a conversion and an active skill."""

from balancesim.plugin import SanguoshaSkill


class Grit(SanguoshaSkill):
    """After taking damage, you may judge: on a red card, draw two."""

    id = "grit"
    name_en = "Grit"
    name_zh = "坚忍"
    payback = 1.0

    def after_damage(self, table, owner, damage):
        if table.confirm() and table.judge("heart", "diamond"):
            table.draw(owner, 2)


class Brawl(SanguoshaSkill):
    """A black trick is a Duel."""

    id = "brawl"
    name_en = "Brawl"
    name_zh = "恶斗"
    converts_to = "duel"

    def converts(self, table, owner, card):
        return card.is_black and card.type == "trick"


class Volley(SanguoshaSkill):
    """Once a turn, discard two hand cards to deal 1 damage within your attack range."""

    id = "volley"
    name_en = "Volley"
    name_zh = "攒射"
    needs_target = True

    def can_activate(self, table, owner):
        return owner.hand_size >= 2

    def can_target(self, table, owner, target):
        return target != owner and table.distance(owner, target) <= owner.attack_range

    def activate(self, table, owner, target):
        table.discard(owner, table.ask_cards(owner, owner.hand, 2))
        table.damage(target)

    def worth(self, table, owner, target):
        has_cards_to_spare = owner.hand_size > owner.hp
        if target.side != owner.side and (target.hp == 1 or has_cards_to_spare):
            return 3 / target.hp
        return 0
