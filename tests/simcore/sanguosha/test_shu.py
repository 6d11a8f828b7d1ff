import pytest

from sanguosha_table import FILLER, Table, seat
from simcore.sanguosha.rules.turn import end_round


def test_rende_gives_hand_cards_and_heals_once_in_each_turn():
    t = Table(a=seat("liubei", hand="slash jink", wears="axe", hp=1), b=seat())
    t.a.will(rende="slash jink")
    t.a.activates("rende", on=t.b)
    assert (t.a.hp, t.b.hand, t.a.can_use("by rende")) == (2, ["slash", "jink"], False)
    t.a.ends_turn()
    t.a.starts_turn()
    t.a.will(rende=f"{FILLER} {FILLER}")
    t.a.activates("rende", on=t.b)
    assert t.a.hp == 3


def test_rende_wastes_its_recovery_if_he_is_unwounded_then():
    t = Table(a=seat("liubei", hand="jink " * 4), b=seat())
    t.a.will(rende="jink jink")
    t.a.activates("rende", on=t.b)
    t.a.suffers()
    t.a.will(rende="jink jink")
    t.a.activates("rende", on=t.b)
    assert t.a.hp == 3


def test_wusheng_uses_or_plays_a_red_card_as_a_slash():
    t = Table(a=seat("guanyu", hand="peach duel:spade", wears="chitu"), b=seat(hand="slash"))
    assert not t.a.can_use("duel by wusheng")
    t.a.uses("peach by wusheng", on=t.b)
    t.a.will(duel="chitu by wusheng")
    t.b.will(duel="slash")
    t.a.uses("duel", on=t.b)
    assert (t.hps, t.a.wears) == ([4, 2], [])


def with_zhongyi(as_in_3v3):
    guanyu = seat(skills="zhongyi", hand="jink peach slash")
    ally = seat(side=0, hand="slash slash slash duel", wears="crossbow")
    t = Table(a=guanyu, b=ally, c=seat(hand="slash", max_hp=9), as_in_3v3=as_in_3v3)
    t.a.will(zhongyi="jink")
    t.a.activates("zhongyi")
    return t


def test_zhongyi_adds_one_to_his_sides_slashes_once_a_game():
    t = with_zhongyi(as_in_3v3=True)
    assert (t.a.offered["zhongyi"], t.a.can_use("by zhongyi")) == (["jink", "peach"], False)
    t.a.uses("slash", on=t.c)
    t.b.uses("slash", on=t.c)
    t.b.uses("duel", on=t.c)
    t.c.uses("slash", on=t.a)
    assert t.events("damage", "amount") == [2, 2, 1, 1]


@pytest.mark.parametrize(("as_in_3v3", "damage"), [(True, [1, 1]), (False, [2, 1])])
def test_zhongyi_ends_with_the_round_in_3v3_and_at_his_next_turn_elsewhere(as_in_3v3, damage):
    t = with_zhongyi(as_in_3v3)
    end_round(t.game)
    t.b.uses("slash", on=t.c)
    t.a.starts_turn()
    t.b.uses("slash", on=t.c)
    assert (t.events("damage", "amount"), t.discards.count("jink")) == (damage, 1)


def test_paoxiao_lifts_the_slash_limit():
    t = Table(a=seat("zhangfei", hand="slash " * 3), b=seat())
    for _ in range(3):
        t.a.uses("slash", on=t.b)
    assert t.b.hp == 1


def test_guanxing_orders_the_top_and_the_bottom():
    t = Table(
        a=seat("zhugeliang"), **{n: seat() for n in "bcdef"}, top="slash jink peach duel axe blade"
    )
    t.a.will(guanxing=["axe peach jink", "duel slash"])
    t.a.starts_turn()
    assert (t.a.hand, t.pile[:2], t.pile[-2:]) == (
        ["axe", "peach"],
        ["jink", "blade"],
        ["duel", "slash"],
    )


def test_guanxing_sees_no_more_cards_than_there_are_living():
    t = Table(a=seat("zhugeliang"), b=seat(), c=seat(), top="slash jink peach")
    t.c.falls()
    t.a.starts_turn()
    assert t.a.offered["guanxing"] == ["slash", "jink"]


@pytest.mark.parametrize("hand", ["", "jink"])
def test_kongcheng_bars_slash_and_duel_with_an_empty_hand(hand):
    t = Table(
        a=seat(hand="slash duel savage_assault"), b=seat("zhugeliang", hand=hand, wears="axe")
    )
    assert t.a.can_use("slash") == t.a.can_use("duel") == bool(hand)
    t.a.uses("savage_assault")
    assert t.b.hp == 2


def test_longdan_swaps_slash_and_jink():
    t = Table(a=seat("zhaoyun", hand="jink peach"), b=seat("zhaoyun", hand="slash"))
    assert not t.a.can_use("peach by longdan")
    t.b.will(dodging="slash by longdan")
    t.a.uses("jink by longdan", on=t.b)
    assert (t.b.hp, t.discards) == (4, ["slash", "jink"])


@pytest.mark.parametrize(("repeats", "hps"), [(False, [3, 0]), (True, [2, 1])])
def test_jiuzhu_works_once_for_each_dying_unless_it_repeats(repeats, hps):
    t = Table(
        a=seat(skills="jiuzhu", hand="jink", wears="axe"),
        b=seat(side=0, hp=1),
        jiuzhu_repeats=repeats,
    )
    t.a.will(jiuzhu=["axe", "jink"] if repeats else "axe")
    t.b.suffers(2)
    assert (t.hps, t.a.wears) == (hps, [])


def test_jiuzhu_may_be_followed_by_his_peach():
    t = Table(a=seat(skills="jiuzhu", hand="jink peach"), b=seat(side=0, hp=1))
    t.a.will(rescuing=[None, "peach"], jiuzhu="jink")
    t.b.suffers(2)
    assert t.hps == [3, 1]


def test_jiuzhu_saves_neither_an_enemy_nor_himself():
    t = Table(a=seat(skills="jiuzhu", hand="jink"), b=seat())
    t.b.falls()
    t.a.falls()
    assert t.a.asked == []


def test_mashu_brings_others_nearer():
    t = Table(a=seat("machao"), b=seat(), c=seat("pangde"), d=seat())
    assert (t.a.distance_to(t.c), t.c.distance_to(t.a), t.b.distance_to(t.d)) == (1, 1, 2)


@pytest.mark.parametrize(
    ("suit", "asked"), [("diamond", []), ("club", ["eight_diagram", "dodging"])]
)
def test_tieqi_bars_every_jink_on_red(suit, asked):
    t = Table(
        a=seat("machao", hand="slash"),
        b=seat(hand="jink", wears="eight_diagram"),
        top=f"axe:{suit}",
    )
    t.a.uses("slash", on=t.b)
    assert (t.b.asked, t.events("judge", "actor")[0]) == (asked, "a")


def test_jizhi_draws_before_an_instant_trick_resolves():
    t = Table(a=seat("huangyueying", hand="duel indulgence"), b=seat(), top="nullification peach")
    t.a.will(nullifying="nullification")
    t.a.uses("duel", on=t.b)
    t.a.uses("indulgence", on=t.b)
    assert (t.a.hand, t.b.hp) == (["peach"], 4)


def test_qicai_lifts_the_distance_limit_of_tricks_alone():
    a = seat("huangyueying", hand="snatch supply_shortage slash")
    t = Table(a=a, **{name: seat(hand="jink") for name in "bcdef"})
    assert t.a.targets("snatch") == t.a.targets("supply_shortage") == list("bcdef")
    assert t.a.targets("slash") == ["b", "f"]


@pytest.mark.parametrize(("answer", "hp", "wears"), [("slash", 3, ["axe"]), (None, 4, [])])
def test_tiaoxin_draws_a_slash_or_costs_a_card(answer, hp, wears):
    t = Table(
        a=seat("jiangwei"),
        b=seat(wears="chitu"),
        c=seat(hand="slash", wears="axe"),
        d=seat(),
        e=seat(),
    )
    assert t.a.targets("by tiaoxin") == ["b", "c", "e"]
    t.c.will(tiaoxin=answer)
    t.a.activates("tiaoxin", on=t.c)
    assert (t.a.hp, t.c.wears, t.a.can_use("by tiaoxin")) == (hp, wears, False)


@pytest.mark.parametrize(("choice", "hp", "cards"), [("recover", 3, 2), ("draw", 2, 4)])
def test_zhiji_awakens_once_with_an_empty_hand(choice, hp, cards):
    t = Table(a=seat("jiangwei", hp=2), b=seat())
    t.a.will(zhiji=choice)
    t.a.starts_turn()
    assert (t.a.hp, t.a.max_hp, len(t.a.hand), t.a.skills) == (
        hp,
        3,
        cards,
        ["tiaoxin", "guanxing"],
    )


def test_zhiji_sleeps_while_he_has_a_hand():
    t = Table(a=seat("jiangwei", hand="jink"), b=seat())
    t.a.starts_turn()
    assert (t.a.max_hp, t.a.skills) == (4, ["tiaoxin", "zhiji"])
