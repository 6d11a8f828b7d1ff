"""Worked cases of cards and core rules. Those that need the 3v3 mode are with its tests."""

import pytest

from sanguosha_table import FILLER, DotaTable, Table, seat


def test_ruling_01_slashes_made_with_a_crossbow_count_after_it_is_gone():
    t = Table(a=seat(hand="slash slash slash blade", wears="crossbow"), b=seat())
    t.a.uses("slash", on=t.b)
    t.a.uses("slash", on=t.b)
    t.a.uses("blade")
    assert not t.a.can_use("slash")


@pytest.mark.parametrize(("general", "more"), [(None, 3), ("zhangfei", 6)])
def test_ruling_02_the_3v3_crossbow_counts_used_slashes_and_not_played_ones(general, more):
    a = seat(general, hand="crossbow_3v3 duel" + " slash" * 8)
    t = Table(a=a, b=seat(hand="slash", max_hp=20), as_in_3v3=True)
    t.a.uses("slash", on=t.b)
    t.a.uses("crossbow_3v3")
    t.a.will(duel="slash")
    t.b.will(duel="slash")
    t.a.uses("duel", on=t.b)
    while t.a.can_use("slash"):
        t.a.uses("slash", on=t.b)
    assert t.b.lost_hp() == 2 + more


def test_ruling_03_a_slash_stopped_by_the_shield_is_spent_and_not_dodged():
    t = Table(
        a=seat(hand="slash:spade slash:heart", wears="blade"),
        b=seat(hand="jink", wears="renwang_shield"),
    )
    t.a.uses("slash:spade", on=t.b)
    assert (t.questions, t.b.hp, t.a.can_use("slash")) == ([], 4, False)


@pytest.mark.parametrize("armour", ["renwang_shield", "eight_diagram"])
def test_ruling_04_qinggang_sword_goes_through_either_armour(armour):
    t = Table(a=seat(hand="slash:spade", wears="qinggang_sword"), b=seat(wears=armour))
    t.a.uses("slash", on=t.b)
    assert (t.b.hp, t.events("judge")) == (3, [])


@pytest.mark.parametrize(("suit", "hp"), [("club", 4), ("heart", 3)])
def test_ruling_05_a_spear_slash_is_black_only_if_both_cards_are(suit, hp):
    t = Table(a=seat(hand=f"duel:spade axe:{suit}", wears="spear"), b=seat(wears="renwang_shield"))
    t.a.uses("by spear", on=t.b)
    assert t.b.hp == hp


def test_ruling_06_the_axe_may_spend_the_horse_that_gave_the_range():
    t = Table(
        a=seat(hand="slash peach", wears="axe chitu"), **{n: seat(hand="jink") for n in "bcdefgh"}
    )
    t.e.will(dodging="jink")
    t.a.will(axe="chitu peach")
    t.a.uses("slash", on=t.e)
    assert (t.e.hp, t.a.distance_to(t.e), t.a.offered["axe"]) == (3, 4, ["peach", "chitu"])


def test_ruling_07_the_axe_answers_eight_diagram():
    t = Table(
        a=seat(hand="slash jink jink", wears="axe"), b=seat(wears="eight_diagram"), top="peach"
    )
    t.a.will(axe="jink jink")
    t.a.uses("slash", on=t.b)
    assert t.b.hp == 3


def test_ruling_08_ice_sword_discards_one_card_after_the_other():
    t = Table(a=seat(hand="slash", wears="ice_sword"), b=seat("sunshangxiang", wears="chitu"))
    t.a.uses("slash", on=t.b)
    assert (t.b.hp, t.b.hand, t.b.wears) == (3, [FILLER], [])


def test_ruling_09_each_target_has_its_own_chain():
    t = Table(a=seat(hand="savage_assault" + " nullification" * 5), b=seat(), c=seat())
    t.a.will(nullifying=[*["nullification"] * 3, None, *["nullification"] * 2])
    t.a.uses("savage_assault")
    assert t.hps == [4, 4, 3]


def test_ruling_10_delayed_tricks_come_due_last_placed_first():
    t = Table(a=seat(hand="nullification " * 2, awaits="indulgence lightning", max_hp=9), b=seat())
    t.a.will(nullifying=["nullification", None, None])
    t.a.starts_turn()
    assert (t.b.awaits, t.events("judge", "reason")) == (["lightning"], ["indulgence"])


def test_ruling_11_lightning_passes_those_who_cannot_hold_it():
    holders = {"b": seat(awaits="lightning:heart:12"), "c": seat()}
    t = Table(a=seat(awaits="lightning:spade:1"), j=seat("jiaxu"), **holders, top="slash:spade:10")
    t.a.starts_turn()
    assert (t.a.hp, [len(each.awaits) for each in t.seats]) == (4, [0, 0, 1, 1])


def test_ruling_12_god_salvation_opens_a_window_only_for_the_wounded():
    t = Table(a=seat(hand="god_salvation nullification"), b=seat(hp=2), c=seat())
    t.a.uses("god_salvation")
    assert (t.asked("nullifying"), t.b.hp) == (["a"], 3)


def test_ruling_15_nobody_is_asked_twice_for_a_rescue():
    red = {"red1": seat(hand="peach", hp=1, awaits="lightning"), "red2": seat(hand="peach peach")}
    t = DotaTable(**red, top="slash:spade:7")
    t.red2.will(rescuing=["peach", "peach"])
    t.red1.starts_turn()
    assert (t.events("recover", "hp"), t.asked("rescuing")) == ([-1, 0], ["red1", "red2", "red2"])
    assert t.events("retreat", "actor", "killer") == [("red1", None)]


def test_ruling_18_guanxing_sees_the_old_pile_and_then_the_shuffled_discards():
    seats = {"a": seat("zhugeliang")} | {name: seat() for name in "bcdef"}
    t = Table(**seats, filler=4, discards="peach " * 4)
    t.a.starts_turn()
    assert t.a.offered["guanxing"] == [*[FILLER] * 4, "peach"]
    t = Table(**seats, filler=4)
    t.a.starts_turn()
    assert t.ending == (None, "out_of_cards")
