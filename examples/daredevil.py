"""A Xiaoyaoyou bot that flips an event half of the times when the scripted bot would not."""

from balancesim.plugin import XiaoyaoyouBot


class Daredevil(XiaoyaoyouBot):
    id = "daredevil"
    name_zh = "冒险"

    def choose(self, view, question):
        flips = question.find("action", "flip_event")
        if flips and question.scripted.kind == "pass" and view.rng.random() < 0.5:
            return max(flips, key=lambda option: option.user.hp)
        return question.scripted
