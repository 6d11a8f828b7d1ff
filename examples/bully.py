"""A Sanguosha bot that aims every Slash at the enemy with the least HP."""

from balancesim.plugin import SanguoshaBot


class Bully(SanguoshaBot):
    id = "bully"
    name_zh = "欺软"

    def choose(self, view, question):
        usual = question.scripted
        if question.kind != "move" or usual.id != "slash" or usual.target.is_objective:
            return usual
        slashes = [
            option
            for option in question.find("card", "slash")
            if option.cards == usual.cards
            and option.target.side != view.me.side
            and not option.target.is_objective
        ]
        return min(slashes, key=lambda option: option.target.hp, default=usual)
