import pytest

from sanguosha_table import FILLER, Table, seat

RANGES = {"crossbow": 1, "crossbow_3v3": 1, "double_swords": 2, "qinggang_sword": 2}
RANGES |= {"ice_sword": 2, "blade": 3, "spear": 3, "axe": 3, "halberd": 4, "kylin_bow": 5}


@pytest.mark.parametrize(("weapon", "reach"), RANGES.items())
def test_a_weapon_gives_its_range_and_leaves_distance_alone(weapon, reach):
    t = Table(a=seat(hand=f"{weapon} slash"), **{name: seat() for name in "bcdefghijkl"})
    t.a.uses(weapon)
    assert (len(t.a.targets("slash")), t.a.distance_to(t.g)) == (2 * reach, 6)


def test_new_equipment_replaces_only_the_card_in_its_slot():
    t = Table(a=seat(hand="axe", wears="blade eight_diagram chitu jueying"), b=seat())
    t.a.uses("axe")
    assert (t.a.wears, t.discards) == (["eight_diagram", "chitu", "jueying", "axe"], ["blade"])


@pytest.mark.parametrize("horse", ["jueying", "dilu", "zhuahuangfeidian"])
def test_jueying_dilu_and_zhuahuangfeidian_keep_others_further_off(horse):
    t = Table(a=seat(hand=horse), b=seat(), c=seat(), d=seat())
    t.a.uses(horse)
    assert (t.c.distance_to(t.a), t.a.distance_to(t.c)) == (3, 2)


@pytest.mark.parametrize("horse", ["chitu", "dayuan", "zixing"])
def test_chitu_dayuan_and_zixing_bring_others_nearer(horse):
    t = Table(a=seat(hand=horse), b=seat(), c=seat(), d=seat())
    t.a.uses(horse)
    assert (t.c.distance_to(t.a), t.a.distance_to(t.c)) == (2, 1)


def slashes_allowed(weapon):
    t = Table(a=seat(hand="slash " * 6, wears=weapon), b=seat(max_hp=9))
    while t.a.can_use("slash"):
        t.a.uses("slash", on=t.b)
    return t.b.lost_hp()


def test_crossbow_lifts_the_slash_limit():
    assert (slashes_allowed("crossbow"), slashes_allowed("")) == (6, 1)


def test_crossbow_3v3_allows_four_slashes():
    assert slashes_allowed("crossbow_3v3") == 4


@pytest.mark.parametrize(
    ("hand", "answers", "drawn"), [("peach", ["peach"], 0), ("peach", [None], 1), ("", [], 1)]
)
def test_double_swords_make_the_other_gender_discard_or_give_a_draw(hand, answers, drawn):
    t = Table(a=seat(hand="slash", wears="double_swords"), b=seat(hand=hand, gender="female"))
    t.b.will(double_swords=answers)
    t.a.uses("slash", on=t.b)
    assert (t.a.hand, "peach" in t.discards, t.b.hp) == ([FILLER] * drawn, not drawn, 3)


def test_double_swords_do_nothing_to_the_same_gender():
    t = Table(a=seat(hand="slash", wears="double_swords"), b=seat(hand="peach"))
    t.a.uses("slash", on=t.b)
    assert (t.questions, t.a.hand) == ([], [])


def test_qinggang_sword_ignores_armour_but_not_a_jink_or_other_cards():
    a = seat(hand="slash archery_attack", wears="qinggang_sword")
    t = Table(a=a, b=seat(hand="jink", wears="eight_diagram"), top="peach")
    t.b.will(dodging="jink")
    t.a.uses("slash", on=t.b)
    assert t.b.asked == ["dodging"]
    t.a.uses("archery_attack")
    assert (t.b.asked, t.b.hp) == (["dodging", "eight_diagram"], 4)


def test_ice_sword_trades_all_the_damage_for_two_cards():
    t = Table(
        a=seat("xuchu", hand="slash", wears="ice_sword"), b=seat(hand="peach", wears="axe chitu")
    )
    t.a.starts_turn()
    t.a.will(ice_sword=["chitu", "hand"])
    t.a.uses("slash", on=t.b)
    assert (t.b.hp, t.b.hand, t.b.wears) == (4, [], ["axe"])


@pytest.mark.parametrize(("card", "hand"), [("slash", ""), ("duel", "peach")])
def test_ice_sword_needs_a_slash_and_a_card_to_discard(card, hand):
    t = Table(a=seat(hand=card, wears="ice_sword"), b=seat(hand=hand, awaits="indulgence"))
    t.a.uses(card, on=t.b)
    assert (t.b.hp, t.a.asked) == (3, [])


def test_blade_follows_up_each_dodged_slash():
    t = Table(a=seat(hand="slash " * 4, wears="blade"), b=seat(hand="jink jink"))
    t.a.will(blade=["slash", "slash"])
    t.b.will(dodging=["jink", "jink"])
    t.a.uses("slash", on=t.b)
    assert (t.b.hp, t.a.hand, t.game.slashes_counted) == (3, ["slash"], 1)


def test_blade_follows_up_at_any_distance_but_cannot_be_its_own_slash():
    a = seat("guanyu", hand="slash", wears="blade:heart chitu")
    t = Table(a=a, **{name: seat(hand="jink") for name in "bcdefgh"})
    t.e.will(dodging="jink")
    t.a.will(blade="chitu by wusheng")
    t.a.uses("slash", on=t.e)
    assert (t.e.hp, t.a.offered["blade"]) == (3, ["slash by wusheng"])


def test_spear_uses_or_plays_two_hand_cards_as_a_slash():
    t = Table(a=seat(hand="jink peach axe", wears="spear"), b=seat(hand="duel"))
    t.a.will(duel="by spear", spear="peach axe")
    t.b.uses("duel", on=t.a)
    assert (t.hps, t.a.hand, t.a.can_use("by spear")) == ([4, 3], ["jink"], False)
    t = Table(a=seat(hand="jink peach", wears="spear"), b=seat())
    t.a.uses("by spear", on=t.b)
    assert (t.b.hp, t.discards) == (3, ["jink", "peach"])


@pytest.mark.parametrize(("cost", "hp"), [("peach jink", 3), (None, 4)])
def test_axe_forces_a_dodged_slash_for_two_cards(cost, hp):
    t = Table(a=seat(hand="slash peach jink", wears="axe"), b=seat(hand="jink"))
    t.a.will(axe=cost)
    t.b.will(dodging="jink")
    t.a.uses("slash", on=t.b)
    assert (t.b.hp, len(t.a.hand)) == (hp, 0 if cost else 2)


def test_halberd_gives_the_last_hand_card_up_to_three_targets_in_seat_order():
    t = Table(a=seat(hand="slash", wears="halberd"), **{name: seat() for name in "bcdefghij"})
    t.a.will(extra_target=[t.j, t.b])
    t.a.uses("slash", on=t.d)
    assert (t.events("damage", "target"), t.a.asked) == (["b", "d", "j"], ["extra_target"] * 2)
    assert t.a.offered["extra_target"] == list("bceghi")


def test_halberd_does_nothing_with_another_card_in_hand():
    t = Table(a=seat(hand="slash jink", wears="halberd"), b=seat(), c=seat())
    t.a.uses("slash", on=t.b)
    assert (t.a.asked, t.hps) == ([], [4, 3, 4])


def test_halberd_adds_to_the_victim_of_a_forced_slash():
    t = Table(a=seat(hand="collateral"), b=seat(hand="slash", wears="halberd"), c=seat())
    t.a.will(collateral=t.c)
    t.b.will(collateral="slash", extra_target=t.a)
    t.a.uses("collateral", on=t.b)
    assert t.events("damage", "target") == ["a", "c"]


def test_kylin_bow_discards_a_horse_and_still_deals_damage():
    t = Table(a=seat(hand="slash duel", wears="kylin_bow"), b=seat(wears="axe chitu jueying"))
    t.a.will(kylin_bow="jueying")
    t.a.uses("slash", on=t.b)
    t.a.uses("duel", on=t.b)
    assert (t.b.hp, t.b.wears, t.a.offered["kylin_bow"]) == (
        2,
        ["axe", "chitu"],
        ["chitu", "jueying"],
    )


@pytest.mark.parametrize(
    ("card", "topic"), [("slash", "dodging"), ("archery_attack", "mass_attack")]
)
@pytest.mark.parametrize("suit", ["diamond", "club"])
def test_eight_diagram_is_a_jink_on_red_and_leaves_the_card_on_black(card, topic, suit):
    t = Table(a=seat(hand=card), b=seat(hand="jink", wears="eight_diagram"), top=f"peach:{suit}")
    t.b.will(**{topic: ["jink"] if suit == "club" else []})
    t.a.uses(card, on=t.b if card == "slash" else None)
    assert (t.b.hp, t.b.hand) == (4, [] if suit == "club" else ["jink"])


def test_eight_diagram_gives_no_slash():
    t = Table(a=seat(hand="savage_assault"), b=seat(wears="eight_diagram"), top="peach")
    t.a.uses("savage_assault")
    assert (t.b.hp, t.b.asked) == (3, [])


@pytest.mark.parametrize(
    ("card", "hp"), [("slash:spade", 4), ("slash:club", 4), ("slash:heart", 3), ("duel:spade", 3)]
)
def test_renwang_shield_stops_only_a_black_slash(card, hp):
    t = Table(a=seat(hand=card), b=seat(wears="renwang_shield"))
    t.a.uses(card, on=t.b)
    assert t.b.hp == hp


@pytest.mark.parametrize(
    ("weapon", "wears"), [("double_swords", ""), ("ice_sword", "axe"), ("kylin_bow", "chitu")]
)
def test_a_weapons_effect_may_be_declined(weapon, wears):
    t = Table(a=seat(hand="slash", wears=weapon), b=seat(wears=wears, gender="female"))
    t.a.will(**{weapon: False})
    t.a.uses("slash", on=t.b)
    assert (t.a.hand, t.b.hp, t.discards) == ([], 3, ["slash"])
