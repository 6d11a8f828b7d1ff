"""The learned tables of `scripted`: what each cell is for. The mode ships their values.

A cell is in points of score, and is added to what the weights make of an option. One that starts
at 1, or whose comment says "share" or "chance", multiplies something instead.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from strategies.tables import Layout

LAYOUT: Final = Layout()

# What things are worth. The chance that so little HP leads to death:
FRAILTY: Final[i64] = LAYOUT.row(
    "frailty", "hp_1=0.42 hp_2=0.3 hp_3=0.18 hp_4=0.09 hp_5=0.06 hp_6=0.03"
)
# And that 0 HP does: for its owner and for others, less for each hand card, a cure and an admirer.
DYING: Final[i64] = LAYOUT.row(
    "dying", "own=0.95 others=0.95 hand_card=-0.05 cure=-0.5 admirer=-0.5"
)
DEATH: Final[i64] = LAYOUT.row("death", "pets=1 hand_card worn_card")
# The share of their worth that lasting things have, with so many monsters left.
FUTURE: Final[i64] = LAYOUT.row("future", "left_3=0.36 left_8=1 left_20=1")
# A share, added to how much an opponent's loss is one's own gain; by its lead over the other.
RIVALRY: Final[i64] = LAYOUT.grid(
    "rivalry", "early late", "far_behind behind level ahead far_ahead"
)
# The trigger's chance by its lead in power; then the share of an opponent's threat that comes off.
CHANCES: Final[i64] = LAYOUT.grid(
    "chance",
    "own_battle others_battle under_way",
    "short_3=0.02 short_2=0.08 short_1=0.08 even=0.98 over_1=0.98 over_2=0.98 over_3=0.98 "
    "over_4=0.98 threat_0=1 threat_1=1 threat_2=0.2 threat_3=0.2 threat_4",
)
CHANCE_COLUMNS: Final = 13

# How far each verb's estimate is to be believed, for what one gains and loses by it.
VERB_ROWS: Final = "hurt heal modify tap look draw discard take destroy give use burst"
VERBS: Final[i64] = LAYOUT.grid("verbs", VERB_ROWS, "gain=1 loss=1")

# Cards, and what NPCs do. `other` is for skills that are written in Python.
ACTION_ROWS: Final = (
    "other shuerguo toudao tongqianbiao tianleipo wuqichaoyuan kuicetianji linghuxiandan "
    "jinchantuoqiao dongmingbaojing jiaru zhuzhan zhiliao xunhua chuangong xiulian xiji daoqie"
)
ACTIONS: Final[i64] = LAYOUT.grid("action", ACTION_ROWS, "effect=1 any late full_hand")
ACTION_COLUMNS: Final = 4
# Harming a character. `pets` is for each point that they score.
VICTIM: Final[i64] = LAYOUT.row("victim", "hp_2 hp_4 hp_6 pets weak_with_pets leader next hand")
# Who wears a card: for each of its HP, and for the card's power or hit times the wearer's.
WEARER: Final[i64] = LAYOUT.row(
    "wearer", "hp=0.04 pets power_by_power power_by_hit hit_by_power=0.06 hit_by_hit=-0.06"
)

# Choosing a character: a share of the rating of each of its skills, by what sort that is.
PICKING: Final[i64] = LAYOUT.row("picking", "standing move converting triggered other")

# Flipping an event, and who does.
EVENT: Final[i64] = LAYOUT.row(
    "event",
    "no_hand one_card overfull no_pet own_frail own_doomed enemy_frail enemy_doomed enemy_card "
    "enemy_pet wounds strongest leading late",
)
ACTOR: Final[i64] = LAYOUT.row("actor", "pet=-0.05 frail=-0.03 female=0.04 armoured_female=-0.12")

# Fighting: by the monsters left, and then by who goes.
FIGHTING: Final[i64] = LAYOUT.grid(
    "fighting", "left_2 left_6 left_12 early", "effect=1 any leading far_ahead far_behind"
)
FIGHTERS: Final[i64] = LAYOUT.row(
    "fighters",
    "hp_2 hp_4 hp_6 pets_at_risk pets power hit alone supporter_frail supporter_power ward revival "
    "escape boost full_hand seen_npc second_battle",
)
HINDERING: Final[i64] = LAYOUT.grid(
    "hindering",
    "asked_first asked_last",
    "denied=1 suffered=1 any against_leader late boost hp_2 hp_4 pets_at_risk power hit",
)
HINDERING_COLUMNS: Final = 11
FLIPPING_ON: Final[i64] = LAYOUT.row("flipping_on", "effect=1 any late leading hindered")

# Adding power: the chance that the result then stands, and what is added besides.
BOOSTING: Final[i64] = LAYOUT.grid(
    "boosting",
    "trigger monster",
    "just=0.9 over_1=0.9 over_2=0.95 each_hostile_card=-0.05 cost=1 card skill in_steps=-0.5 "
    "helped=1 late",
)
BOOSTING_COLUMNS: Final = 10
# A skill that is for once a game, as shares: the power to count on, and the worth of waiting.
ONCE: Final[i64] = LAYOUT.row("once_a_game", "counted_on=0.5 waiting=1")
MELEE_CELLS: Final[i64] = LAYOUT.row("melee", "effect=1 kept=1 short seen late leading far_behind")
ANSWERING: Final[i64] = LAYOUT.grid(
    "answering", "cancel ward revive", "effect=1 any full_hand late"
)

# The last cards. A player's pace is its points for each monster that it meets. The last three
# add up to the lead that doubles its odds.
OUTLOOK: Final[i64] = LAYOUT.row(
    "outlook", "pace=1.76 pace_by_power=0.39 frail_pets=0.44 chasing=2.32 each_card=0.39 any=0.61"
)
# The worth of a tenth of a win then, by what is being weighed.
FINISH: Final[i64] = LAYOUT.row("finish", "flip=1.5 melee=2 divining=2")
# Cards that it has seen. The shares are of an NPC's aid in a melee, and of the next player's luck.
FORESEEN: Final[i64] = LAYOUT.row(
    "foreseen", "npc_action=1 npc_on_top=0.5 declining=-1 aid=0.7 left_behind=0.4"
)

# A position. See `strategies/position.py`. All but `score` count for less as the end nears.
POSITION: Final[i64] = LAYOUT.row(
    "position",
    "score=1 alone=-5 tapped=-2 best_power=1 team_power lead_hit pet next_turn "
    "turn_after last_flip last_but_one",
)
POSITION_CHARACTER: Final[i64] = LAYOUT.row(
    "position_character", "power=0.5 hit=0.3 skills worn npc max_hp"
)
POSITION_HP: Final[i64] = LAYOUT.grid(
    "position_hp", "itself each_pet_point", "hp_1 hp_2 hp_3 hp_4 hp_6 hp_8"
)
POSITION_HAND: Final[i64] = LAYOUT.row(
    "position_hand", "skill=1 battle=1 equipment=1 cancel=1 ward=1 revival=1 other=1 overfull"
)
SPREAD: Final[i64] = LAYOUT.row("spread", "any=1 monsters=0.4 cards players simple")
