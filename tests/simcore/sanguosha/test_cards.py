"""Basic cards and tricks."""

import pytest

from sanguosha_table import FILLER, Table, seat


def test_slash_deals_one_damage_in_range():
    t = Table(a=seat(hand="slash"), b=seat(), c=seat(), d=seat())
    assert t.a.targets("slash") == ["b", "d"]
    t.a.uses("slash", on=t.b)
    assert (t.hps, t.a.hand, t.discards) == ([4, 3, 4, 4], [], ["slash"])


def test_jink_cancels_a_slash_and_cannot_be_used_at_will():
    t = Table(a=seat(hand="slash jink"), b=seat(hand="jink"))
    assert not t.a.can_use("jink")
    t.b.will(dodging="jink")
    t.a.uses("slash", on=t.b)
    assert (t.b.hp, t.b.hand, t.discards) == (4, [], ["jink", "slash"])


def test_peach_heals_only_its_wounded_user():
    t = Table(a=seat(hand="peach peach", hp=3), b=seat(hp=1))
    t.a.uses("peach")
    assert t.hps == [4, 1]
    assert not t.a.can_use("peach")


def test_peach_saves_anyone_who_is_dying():
    t = Table(a=seat(hand="slash peach"), b=seat(hp=1))
    t.a.will(rescuing="peach")
    t.a.uses("slash", on=t.b)
    assert (t.b.alive, t.b.hp) == (True, 1)


ZONES = [("hand", "peach"), ("axe", "axe"), ("indulgence", "indulgence")]


def with_a_card_in_each_zone():
    return seat(hand="peach", wears="axe", awaits="indulgence")


@pytest.mark.parametrize(("choice", "card"), ZONES)
def test_dismantlement_discards_from_any_zone_at_any_distance(choice, card):
    t = Table(a=seat(hand="dismantlement"), b=seat(), c=with_a_card_in_each_zone(), d=seat())
    assert t.a.targets("dismantlement") == ["c"]
    t.a.will(dismantlement=choice)
    t.a.uses("dismantlement", on=t.c)
    assert t.discards == [card, "dismantlement"]


@pytest.mark.parametrize(("choice", "card"), ZONES)
def test_snatch_takes_from_any_zone_at_distance_one(choice, card):
    far = seat(hand="jink")
    t = Table(a=seat(hand="snatch", wears="blade"), b=with_a_card_in_each_zone(), c=far, d=seat())
    assert t.a.targets("snatch") == ["b"]
    t.a.will(snatch=choice)
    t.a.uses("snatch", on=t.b)
    assert t.a.hand == [card]


def test_a_card_taken_from_a_hand_is_random():
    taken = set()
    for seed in range(20):
        t = Table(a=seat(hand="snatch"), b=seat(hand="slash jink peach"), seed=seed, filler=0)
        t.a.uses("snatch", on=t.b)
        taken.update(t.a.hand)
    assert taken == {"slash", "jink", "peach"}


def test_a_trick_finds_nothing_if_its_target_spent_the_last_card():
    t = Table(a=seat(hand="snatch nullification"), b=seat(hand="nullification"))
    t.a.will(nullifying=[None, "nullification"])
    t.b.will(nullifying="nullification")
    t.a.uses("snatch", on=t.b)
    assert (t.a.hand, t.events("nullified")) == ([], [])


def test_ex_nihilo_draws_two():
    t = Table(a=seat(hand="ex_nihilo"), b=seat(), c=seat(), top="slash jink")
    t.a.uses("ex_nihilo")
    assert t.a.hand == ["slash", "jink"]


@pytest.mark.parametrize(
    ("own", "theirs", "damage"), [(0, 0, ("a", "c")), (0, 1, ("c", "a")), (1, 1, ("a", "c"))]
)
def test_duel_hurts_whoever_first_plays_no_slash(own, theirs, damage):
    t = Table(
        a=seat(hand="duel" + " slash" * own), b=seat(), c=seat(hand="slash " * theirs), d=seat()
    )
    t.a.will(duel=["slash"] * own)
    t.c.will(duel=["slash"] * theirs)
    t.a.uses("duel", on=t.c)
    assert t.events("damage", "actor", "target", "amount") == [(*damage, 1)]


def test_collateral_makes_the_holder_slash_the_named_victim():
    t = Table(a=seat(hand="collateral"), b=seat(), c=seat(hand="slash", wears="crossbow"), d=seat())
    t.a.will(collateral=t.d)
    t.c.will(collateral="slash")
    t.a.uses("collateral", on=t.c)
    assert t.a.offered["collateral"] == ["b", "d"]
    assert (t.events("damage", "actor", "target"), t.c.wears) == ([("c", "d")], ["crossbow"])


def test_collateral_takes_the_weapon_of_a_holder_who_declines():
    t = Table(a=seat(hand="collateral"), b=seat(hand="slash", wears="axe"))
    t.a.uses("collateral", on=t.b)
    assert (t.a.hand, t.b.wears, t.hps) == (["axe"], [], [4, 4])


def test_collateral_needs_a_weapon_with_a_victim_in_range():
    mounted = [seat(hand="collateral", wears="jueying"), seat(wears="jueying")]
    t = Table(a=mounted[0], b=seat(wears="crossbow"), c=mounted[1], d=seat(wears="axe"))
    assert t.a.targets("collateral") == ["d"]


def test_collateral_tests_the_victim_again():
    victim = seat("zhugeliang", hand="nullification")
    t = Table(a=seat(hand="collateral nullification"), b=seat(hand="slash", wears="axe"), c=victim)
    t.a.will(collateral=t.c, nullifying=[None, "nullification"])
    t.c.will(nullifying="nullification")
    t.a.uses("collateral", on=t.b)
    assert (t.b.asked, t.a.hand) == ([], ["axe"])


def test_nullification_cancels_a_trick_and_cannot_be_used_at_will():
    t = Table(a=seat(hand="ex_nihilo"), b=seat(hand="nullification"))
    assert not t.b.can_use("nullification")
    t.b.will(nullifying="nullification")
    t.a.uses("ex_nihilo")
    assert (t.a.hand, t.discards) == ([], ["nullification", "ex_nihilo"])


def test_savage_assault_hurts_each_other_who_plays_no_slash():
    t = Table(a=seat(), b=seat(hand="savage_assault"), c=seat(hand="slash"), d=seat(hand="jink"))
    t.c.will(mass_attack="slash")
    t.b.uses("savage_assault")
    assert t.events("damage", "actor", "target") == [("b", "d"), ("b", "a")]


def test_archery_attack_hurts_each_other_who_plays_no_jink():
    t = Table(a=seat(hand="archery_attack"), b=seat(hand="jink"), c=seat(hand="slash"))
    t.b.will(mass_attack="jink")
    t.a.uses("archery_attack")
    assert t.hps == [4, 4, 3]


def test_god_salvation_heals_everyone_from_its_user_on():
    t = Table(a=seat(hp=1), b=seat(hand="god_salvation", hp=2), c=seat())
    t.b.uses("god_salvation")
    assert (t.events("recover", "target"), t.hps) == (["b", "a"], [2, 3, 4])


def test_amazing_grace_lets_each_take_one_and_discards_the_rest():
    t = Table(
        a=seat(hand="amazing_grace nullification"), b=seat(), c=seat(), top="slash jink peach"
    )
    t.a.will(amazing_grace="peach", nullifying=[None, "nullification"])
    t.c.will(amazing_grace="jink")
    t.a.uses("amazing_grace")
    assert (t.a.hand, t.b.hand, t.c.hand) == (["peach"], [], ["jink"])
    assert t.discards == ["nullification", "slash", "amazing_grace"]


@pytest.mark.parametrize("suit", ["spade", "heart", "club", "diamond"])
def test_indulgence_skips_the_play_phase_unless_hearts(suit):
    t = Table(a=seat(hand="indulgence"), b=seat(), c=seat(), d=seat(), top=f"jink:{suit}")
    t.a.uses("indulgence", on=t.c)
    t.c.starts_turn()
    assert t.c.is_playing == (suit == "heart")
    assert (t.c.hand, t.c.awaits, t.discards) == ([FILLER] * 2, [], ["jink", "indulgence"])


@pytest.mark.parametrize("suit", ["spade", "heart", "club", "diamond"])
def test_supply_shortage_skips_the_draw_phase_unless_clubs(suit):
    t = Table(a=seat(hand="supply_shortage"), b=seat(), c=seat(), d=seat(), top=f"jink:{suit}")
    assert t.a.targets("supply_shortage") == ["b", "d"]
    t.a.uses("supply_shortage", on=t.b)
    t.b.starts_turn()
    assert (len(t.b.hand), t.b.awaits, t.b.is_playing) == (2 if suit == "club" else 0, [], True)


@pytest.mark.parametrize(
    ("card", "strikes"),
    [
        ("spade:1", False),
        ("spade:2", True),
        ("spade:9", True),
        ("spade:10", False),
        ("club:5", False),
    ],
)
def test_lightning_strikes_on_spades_two_to_nine_or_moves_on(card, strikes):
    t = Table(a=seat(hand="lightning"), b=seat(), c=seat(), top=f"slash:{card}")
    t.a.uses("lightning")
    t.a.starts_turn()
    assert t.events("damage", "actor", "amount") == ([(None, 3)] if strikes else [])
    assert (t.a.awaits, t.b.awaits) == ([], [] if strikes else ["lightning"])


def test_lightning_stays_when_nobody_else_may_hold_it():
    t = Table(a=seat(awaits="lightning"), b=seat(awaits="lightning"))
    t.a.starts_turn()
    assert (t.a.awaits, t.b.awaits, len(t.events("judge"))) == (["lightning"], ["lightning"], 1)
