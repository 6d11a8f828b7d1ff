"""What a player would call a blunder, and `scripted` does not do."""

import pytest

from bot_tables import MODES, bot_for, play
from sanguosha_table import DotaTable, Table, seat
from simcore.sanguosha.rules.turn import step


@pytest.fixture(params=MODES)
def bot(request):
    return bot_for(request.param)


def ally(general=None, **more):
    return seat(general, side=0, **more)


KILLS = {
    "a horse closes the distance": {"a": seat(hand="slash chitu"), "b": ally(), "c": seat(hp=1)},
    "a weapon reaches past a horse": {
        "a": seat(hand="slash axe"),
        "c": seat(hp=1, wears="dilu"),
    },
    "the horse is taken first": {
        "a": seat(hand="slash dismantlement"),
        "c": seat(hp=1, wears="dilu"),
    },
    "the last card is taken first": {"a": seat(hand="slash snatch"), "c": seat(hp=1, hand="jink")},
    "a crossbow allows both": {"a": seat(hand="slash slash crossbow"), "c": seat(hp=2)},
    "a Duel and a Slash add up": {"a": seat(hand="slash duel"), "c": seat(hp=2)},
    "the arrows take the Jink": {
        "a": seat(hand="slash archery_attack"),
        "c": seat(hp=1, hand="jink"),
    },
    "a longer weapon replaces the crossbow": {
        "a": seat(hand="slash kylin_bow", wears="crossbow"),
        "b": ally(),
        "c": seat(hp=1),
    },
    "a Peach is turned into a Slash": {"a": seat("guanyu", hand="peach"), "c": seat(hp=1)},
    "the shield is taken first": {
        "a": seat(hand="slash:spade dismantlement"),
        "c": seat(hp=1, wears="renwang_shield"),
    },
}


@pytest.mark.parametrize("seats", KILLS.values(), ids=KILLS)
def test_it_misses_no_kill(bot, seats):
    table = Table(**seats, **({"d": ally()} if "b" in seats else {}))
    play(table, table.a, bot)
    assert not table.c.alive


@pytest.mark.parametrize("rescuer", [ally(hand="peach peach"), ally("huatuo", hand="jink jink")])
def test_it_gives_no_peach_to_an_enemy(bot, rescuer):
    table = Table(a=seat(hand="slash"), b=seat(hp=1), c=rescuer)
    play(table, table.a, bot)
    assert (table.b.alive, len(table.c.hand)) == (False, 2)


def test_it_wastes_no_peach_on_an_ally_whom_one_cannot_save(bot):
    texts = {"heavy": "锁定技，你使用【杀】造成的伤害+1。"}
    a = seat(hand="slash", skills="heavy")
    table = Table(a=a, b=seat(hp=1), c=seat(hand="peach", wears="dilu"), texts=texts)
    table.b.character.player = table.c.player
    play(table, table.a, bot)
    assert table.events("damage", "amount") == [2]
    assert table.c.hand == ["peach"]


def test_it_does_not_heal_the_enemy_more_than_its_own_side(bot):
    table = Table(a=seat(hand="god_salvation", hp=3), b=seat(hp=1), c=ally(), d=seat(hp=1))
    assert play(table, table.a, bot) == []


@pytest.mark.parametrize("card", ["savage_assault", "archery_attack"])
def test_no_mass_trick_kills_an_ally_to_scratch_the_enemy(bot, card):
    table = Table(a=seat(hand=card), b=seat(), c=ally(hp=1), d=seat())
    assert play(table, table.a, bot) == []


def test_a_mass_trick_is_played_when_it_kills_the_enemy_and_scratches_an_ally(bot):
    table = Table(a=seat(hand="savage_assault"), b=seat(hp=1), c=ally(), d=seat(hp=1))
    assert play(table, table.a, bot) == ["savage_assault"]


def test_it_puts_every_blow_on_one_enemy(bot):
    table = Table(a=seat(hand="slash slash duel", wears="crossbow"), b=seat(hp=3), c=seat(hp=3))
    play(table, table.a, bot)
    assert len(set(table.events("damage", "target"))) == 1


def test_it_follows_up_on_the_enemy_whom_an_ally_has_hurt(bot):
    table = Table(a=seat(hand="slash"), b=seat(), c=ally(), d=seat(hp=2))
    play(table, table.a, bot)
    assert table.events("damage", "target") == ["d"]


def test_it_duels_before_it_spends_its_slash(bot):
    table = Table(a=seat(hand="slash duel"), b=seat(hp=3))
    assert play(table, table.a, bot) == ["duel", "slash"]


def test_it_slashes_twice_with_the_crossbow_before_it_changes_weapons(bot):
    table = Table(a=seat(hand="slash slash kylin_bow", wears="crossbow"), b=seat(hp=3))
    assert play(table, table.a, bot)[:2] == ["slash", "slash"]


def test_it_does_not_heal_the_enemy_whom_it_has_just_hurt(bot):
    table = Table(a=seat(hand="slash god_salvation", hp=2), b=seat())
    assert play(table, table.a, bot) == ["god_salvation", "slash"]


def test_it_plays_out_its_hand_before_lianying_would_go_to_waste(bot):
    table = Table(a=seat("luxun", hand="dilu"), b=seat(), top="jink")
    assert play(table, table.a, bot) == ["dilu", "lianying"]


@pytest.mark.parametrize(
    ("trick", "top"),
    [("indulgence", "peach:spade lightning:heart"), ("lightning", "peach:spade:5 lightning:heart")],
)
def test_guanxing_puts_a_safe_card_under_the_coming_judgement(bot, trick, top):
    table = Table(a=seat("zhugeliang", awaits=trick), b=seat(), top=top)
    play(table, table.a, bot, whole_turn=True)
    assert (table.events("skip"), table.a.hp, "peach" in table.a.hand) == ([], 3, True)


@pytest.mark.parametrize(("waiting", "suit"), [("blue1", "spade"), ("red2", "heart")])
def test_guanxing_minds_the_judgement_of_whoever_moves_next(waiting, suit):
    top = "peach:diamond peach:diamond lightning:heart lightning:spade"
    seats = {"red1": seat("zhugeliang"), waiting: seat(awaits="indulgence", hand="dilu " * 5)}
    table = DotaTable({"team_size": 2}, top=top, **seats)
    if waiting == "red2":
        table.blue1.falls()
        table.blue2.falls()
    table.red1.character.strategy = bot_for("dota")
    step(table.game)
    assert table.red1.hand == ["peach", "peach"]
    assert table.game.draw_pile[-1].label().startswith(f"lightning:{suit}")
