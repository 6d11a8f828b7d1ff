"""The learned tables of `scripted`: what each cell is for. Each mode ships its own values.

A cell is in cards, and is added to what the weights make of an option. One that starts at 1, or
whose comment says "share", multiplies something instead.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.kinds import KINDS
from strategies.tables import Layout

LAYOUT: Final = Layout()

# What things are worth.
POINT: Final[i64] = LAYOUT.grid("hp_point", "ordinary leader", "second third fourth further")
LIFE: Final[i64] = LAYOUT.row(
    "life",  # `card` is for each card that it has, and `skills` a share of their rating
    "leader=20 card=0.6 skills outnumbered outnumbering besieging leader_by_edge leader_by_rival",
)
_KINDS: Final = " ".join([kind.id for kind in KINDS[:-1]])
IN_HAND: Final[i64] = LAYOUT.row("in_hand", _KINDS)
TO_PLAY: Final[i64] = LAYOUT.row("about_to_play", _KINDS)  # besides, to one who is about to move
FORESEEING: Final[i64] = LAYOUT.row("foreseeing", "unseen_card=0.95 next_player=0.7")
COPIES: Final[i64] = LAYOUT.grid("copies", "slash jink", "second=0.7 third=0.42 further=0.25")
KEEPING: Final[i64] = LAYOUT.row(
    "keeping",
    "jink_at_1_hp=0.25 jink_at_2_hp=0.25 jink_of_leader=0.25 peach_when_weak armed_slash "
    "spare_equipment=0.45 favoured=1 written=1",
)
WORN: Final[i64] = LAYOUT.grid("worn", "weapon armour plus_horse minus_horse", "any weak leader")
WORN_TEXT: Final[i64] = LAYOUT.row("worn_text", "weapon=1 armour=1 crossbow_a_card=0.22")
STRIPPING_HAND: Final[i64] = LAYOUT.row(
    "stripping",  # the last three are shares
    "last_card=0.25 one_of_two=0.1 each_past_three=-0.05 taken=0.9 at_1_hp=0.5 at_2_hp=0.2 "
    "leader=0.25",
)
DRAWN: Final[i64] = LAYOUT.row(
    "drawn", "to_play=1.05 each_overflowing=-0.12 to_keep=1.08 each_held=-0.04 when_weak=0.1"
)
PHASE: Final[i64] = LAYOUT.row("play_phase", "any=1.1 each_overflowing=0.6 each_card skills=1")
SIEGE: Final[i64] = LAYOUT.row("siege", "last_points=4 felling=0.5 npc_point=1 npc_sting=1")
# The chance that an unseen hand card is this, or can be made so. A `full` hand has been sifted.
UNSEEN: Final[i64] = LAYOUT.row(
    "unseen",
    "slash=0.27 slash_full=0.27 slash_opening=0.27 slash_converted=0.58 "
    "jink=0.33 jink_full=0.33 jink_opening=0.33 jink_converted=0.58 "
    "peach=0.1 peach_full=0.1 peach_opening=0.1 peach_converted=0.58",
)

# How far each verb's estimate is to be believed, for what one's side gains and loses by it.
VERB_ROWS: Final = (
    "draw discard gain give share put_top stack equip move swap arrange retry pindian recover "
    "lose_hp raise_max_hp damage turn_over chain mark gain_skill lasting skip extra_turn draw_more "
    "draw_fewer give_up_draw use use_own add_damage transfer void undodgeable redirect force_hit"
)
VERBS: Final[i64] = LAYOUT.grid("verbs", VERB_ROWS, "gain=1 loss=1")

# Whether to use a card in the play phase.
USING: Final[i64] = LAYOUT.grid(
    "using",
    "slash peach dismantlement snatch ex_nihilo duel collateral mass_attack god_salvation "
    "amazing_grace delayed lightning weapon armour horse written",
    "effect=1 cost=1 any overflowing weak leader converted",
)
USING_COLUMNS: Final = 7
HOLDING: Final[i64] = LAYOUT.row(
    "holding",
    "peach_for_leader_at_1_hp=8 peach_for_leader_at_2_hp=5 peach_for_ally_at_1_hp=4 "
    "peach_at_1_hp=-1 weapon_without_slash=1.5 lightning_even=0.6 lightning_outnumbered=-0.6",
)
# At whom. `skills` is a share of their rating, and `blows` counts those that could follow.
AIMING: Final[i64] = LAYOUT.grid(
    "aiming",
    "slash duel strip delayed text",
    "hp_1 hp_2 hp_3 hand_0 hand_1 hand_2 hand_4 leader weak_leader armoured yet_to_move skills "
    "pays_back besieging opposite objective blows doomed doomed_leader",
)
AIMING_COLUMNS: Final = 19
# At what. `lead` is for each living character more than the enemy has.
OBJECTIVES: Final[i64] = LAYOUT.grid(
    "objective",
    "npc structure",
    "any last_point own_hp_2 own_hp_1 lead unopposed overflowing small_team again closing",
)
OBJECTIVE_COLUMNS: Final = 10
# For each whom a mass attack hurts; and for a Nullification that its user's side holds.
MASS: Final[i64] = LAYOUT.row("mass_attack", "enemy ally enemy_leader own_leader nullification")

# Whether to answer a card.
ANSWERING: Final[i64] = LAYOUT.grid(
    "answering",
    "dodging mass_attack duel rescuing nullify_harm nullify_strip nullify_delay nullify_boon",
    "effect=1 cost=1 any hp_1 hp_2 leader more_in_hand converted",
)
ANSWERING_COLUMNS: Final = 8
RESCUE_RESERVE: Final[i64] = LAYOUT.row("rescuing", "leader_at_1_hp=12")

# Choosing a general: for each ability, by what it is for. `rating` is a share of its rating.
PICKING: Final[i64] = LAYOUT.grid("picking", "other cards healing converting", "any rating")
PICKING_PAYBACK: Final[i64] = LAYOUT.row("picking", "pays_back")

# Who moves next in 3v3. `first` sets one vanguard before the other.
UNITS: Final[i64] = LAYOUT.grid(
    "unit",
    "leader vanguard first",
    "card=0.1 hp_1=1 hp_2=0.5 delayed=-0.5 can_be_freed=-1.5 blow great_blow=0.5 stripper=0.3 "
    "mass_attack peach helper skills attacks in_reach",
)
UNIT_COLUMNS: Final = 14
LEADER_AGAINST: Final[i64] = LAYOUT.row("leader_before", "nobody leader vanguards both")

# A position. See `strategies/position.py`.
POSITION: Final[i64] = LAYOUT.grid(
    "position_hp",
    "ordinary leader",
    "alive=3 second=2 third=1.5 fourth=1.5 further=1.5 wound skills=0.5 threat payback "
    "empty_hand open_at_1_hp jink card yet_to_move next",
)
POSITION_COLUMNS: Final = 15
POSITION_HAND: Final[i64] = LAYOUT.row(
    "position_hand",
    "card=1 slash jink peach nullification strip attack delayed weak_trick equipment written "
    "further_slash further_jink overflowing stacked",
)
POSITION_WORN: Final[i64] = LAYOUT.row(
    "position_worn", "weapon=1 armour=1 plus_horse=1 minus_horse=1 text crossbow_slash in_reach"
)
POSITION_STATE: Final[i64] = LAYOUT.row(
    "position_state",
    "indulgence=-1.5 indulged_card supply_shortage=-1.5 lightning written_delayed=1 face_down=-3 "
    "chained besieging siege_round struck struck_dead",
)
POSITION_SIDE: Final[i64] = LAYOUT.row(
    "position_side",
    "alone pair peach_for_leader round_away=-1 away_skills away_next structure_hp=1 "
    "structure_log structure_by_team last_points",
)
SPREAD: Final[i64] = LAYOUT.row("spread", "any=2.5 team living structures nearest_end wait")
