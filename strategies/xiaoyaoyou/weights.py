"""What the scripted bot values. A point is one point of score.

These are where training starts. The mode ships the weights that training reached.
"""

from __future__ import annotations

from typing import Final, final

from strategies.tables import hundredths

DEFAULT_WEIGHTS: Final[dict[str, float]] = {
    # Worth, in points of score.
    "hp": 0.2,  # one HP, apart from the risk of dying
    "life": 6.0,  # a character, apart from its pets
    "last_life": 14.0,  # more for a player's last character
    "card": 0.8,  # an unknown hand card
    "power": 1.3,  # one more power, for the rest of the game
    "hit": 0.45,
    "gear": 0.9,  # the skill of a worn card or a pet
    "turn": 2.5,
    "foresight": 1.0,  # choosing the next monster
    # The worth of holding each kind of card.
    "keep_music": 0.9,  # 天玄五音
    "keep_silkworm": 1.0,  # 金蚕王
    "keep_aura": 1.3,  # 天罡战气
    "keep_escape": 0.45,  # 金蝉脱壳
    "keep_cancel": 0.9,  # 冰心诀
    "keep_ward": 0.65,  # 隐蛊
    "keep_pill": 1.1,  # 灵葫仙丹
    "keep_mirror": 0.4,  # 洞冥宝镜
    "keep_trick": 0.6,  # a skill card
    # Shares, from 0 to 1.
    "rivalry": 0.5,  # how much an opponent's loss is one's own gain
    "envy": 0.03,  # more for each point that it leads the other opponent by
    "fear": 0.01,  # and for each point that it leads oneself by
    "peril": 1.0,  # scales the chance of dying at low HP
    "threat": 0.1,  # the chance that an opponent's hand card spoils a narrow win
    "teamwork": 0.25,  # the chance that the other opponent adds a card
    "surplus": 0.5,  # what a card is still worth in a hand that will overflow
    "contentment": 0.3,  # what more points are worth once the lead is safe
    # Leanings, in points.
    "boldness": 1.0,  # toward fighting
    "meddling": 0.1,  # toward hindering
    "melee_caution": 0.5,
    "overshoot": 0.12,  # for each point of power beyond what is needed
    "safe_lead": 4.0,  # for each monster left
    "event": 1.2,  # flipping an event with no cards or pets
    "event_per_card": 0.25,
    "event_per_pet": 0.08,
    "event_dread": 0.3,  # while 破除禁咒空间 is in the deck
    # Choosing characters.
    "pick_hp": 0.3,
    "pick_power": 1.3,
    "pick_hit": 0.5,
    "pick_whim": 4.0,  # the most that chance adds, as tastes differ
    "pick_skill": 1.0,  # scales the ratings of skills
}

STYLES: Final[dict[str, dict[str, float]]] = {
    "aggressive": {
        "rivalry": 0.8,
        "peril": 0.6,
        "boldness": 2.0,
        "meddling": 0.8,
        "melee_caution": -0.5,
        "teamwork": 0.5,
    },
    "cautious": {
        "rivalry": 0.3,
        "peril": 1.5,
        "hp": 0.4,
        "boldness": 0.2,
        "meddling": -0.3,
        "melee_caution": 2.5,
    },
}


@final
class Weights:
    """In hundredths."""

    def __init__(self, weights: dict[str, float]) -> None:
        self.hp = hundredths(weights["hp"])
        self.life = hundredths(weights["life"])
        self.last_life = hundredths(weights["last_life"])
        self.card = hundredths(weights["card"])
        self.power = hundredths(weights["power"])
        self.hit = hundredths(weights["hit"])
        self.gear = hundredths(weights["gear"])
        self.turn = hundredths(weights["turn"])
        self.foresight = hundredths(weights["foresight"])
        self.keep_music = hundredths(weights["keep_music"])
        self.keep_silkworm = hundredths(weights["keep_silkworm"])
        self.keep_aura = hundredths(weights["keep_aura"])
        self.keep_escape = hundredths(weights["keep_escape"])
        self.keep_cancel = hundredths(weights["keep_cancel"])
        self.keep_ward = hundredths(weights["keep_ward"])
        self.keep_pill = hundredths(weights["keep_pill"])
        self.keep_mirror = hundredths(weights["keep_mirror"])
        self.keep_trick = hundredths(weights["keep_trick"])
        self.rivalry = hundredths(weights["rivalry"])
        self.envy = hundredths(weights["envy"])
        self.fear = hundredths(weights["fear"])
        self.peril = hundredths(weights["peril"])
        self.threat = hundredths(weights["threat"])
        self.teamwork = hundredths(weights["teamwork"])
        self.surplus = hundredths(weights["surplus"])
        self.contentment = hundredths(weights["contentment"])
        self.boldness = hundredths(weights["boldness"])
        self.meddling = hundredths(weights["meddling"])
        self.melee_caution = hundredths(weights["melee_caution"])
        self.overshoot = hundredths(weights["overshoot"])
        self.safe_lead = hundredths(weights["safe_lead"])
        self.event = hundredths(weights["event"])
        self.event_per_card = hundredths(weights["event_per_card"])
        self.event_per_pet = hundredths(weights["event_per_pet"])
        self.event_dread = hundredths(weights["event_dread"])
        self.pick_hp = hundredths(weights["pick_hp"])
        self.pick_power = hundredths(weights["pick_power"])
        self.pick_hit = hundredths(weights["pick_hit"])
        self.pick_whim = hundredths(weights["pick_whim"])
        self.pick_skill = hundredths(weights["pick_skill"])
