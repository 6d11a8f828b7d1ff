"""The 3v3 mode up to its first turn. Each test names its rule in docs/3v3.md."""

from collections import Counter

import pytest

from simcore.errors import IllegalChoiceError
from simcore.sanguosha.modes.draft import Drafter
from three_table import events_of, three_game

LINEUPS = {"warm.lineup": "guojia+caocao+lvbu", "cool.lineup": "huatuo+zhouyu+machao"}


class FirstOnShow(Drafter):
    """An interpreted drafter, as a plugin's would be."""

    def __init__(self, takes=True):
        self.takes = takes
        self.asked = []

    def picks_first(self, draft, side):
        self.asked.append("first pick")
        return self.takes

    def pick(self, draft, side):
        return draft.available[0]

    def line_up(self, draft, side):
        self.seen_when_seating = (len(draft.picked), list(draft.lineups))
        return draft.picks[side][-3:]

    def moves_first(self, draft, side):
        self.asked.append("first move")
        self.lineups_seen = len(draft.lineups)
        return self.takes


def drafted(settings=None, takes=True, number=0):
    drafters = [FirstOnShow(takes), FirstOnShow(takes)]
    return three_game(settings, drafters, number), drafters


def test_c1_each_leader_sits_between_its_vanguards_with_one_more_hp():
    seats = [
        (c.name, c.general.id, c.hp, c.max_hp, c.is_vital) for c in three_game(LINEUPS).characters
    ]
    assert seats == [
        ("warm_leader", "caocao", 5, 5, True),
        ("warm_right", "lvbu", 4, 4, False),
        ("cool_left", "huatuo", 3, 3, False),
        ("cool_leader", "zhouyu", 4, 4, True),
        ("cool_right", "machao", 4, 4, False),
        ("warm_left", "guojia", 3, 3, False),
    ]


def test_c1_a_player_sees_its_three_hands_and_no_others():
    seats = three_game().characters
    assert all(a.sees(b) == (a.name[:4] == b.name[:4]) for a in seats for b in seats)


def test_c1_a_side_can_have_its_own_leaders_bonus():
    seats = three_game(LINEUPS | {"cool.leader_bonus_hp": 3}).characters
    assert (seats[0].hp, seats[3].hp) == (5, 6)


@pytest.mark.parametrize(("takes", "letters"), [(True, "wccw" * 4), (False, "cwwc" * 4)])
def test_c2_warm_settles_who_picks_first_from_sixteen(takes, letters):
    game, (warm, cool) = drafted(takes=takes)
    (shown,) = events_of(game, "shown", "generals")
    assert len(set(shown)) == 16
    assert events_of(game, "pick", "general") == shown
    assert "".join(side[0] for side in events_of(game, "pick", "side")) == letters
    assert (warm.asked, cool.asked) == (["first pick"], ["first move"])


def test_c2_every_order_meets_the_same_generals_and_deck():
    one, other = three_game(number=7), three_game({"pick_order": "8-8"}, number=7)
    assert events_of(one, "shown", "generals") == events_of(other, "shown", "generals")
    assert events_of(one, "draw", "cards") == events_of(other, "draw", "cards")
    assert events_of(one, "shown", "generals") != events_of(three_game(), "shown", "generals")


def test_c2_bans_alternate_before_the_picks_and_add_to_those_shown():
    game, _ = drafted({"bans": 2, "first_pick": "cool"})
    (shown,) = events_of(game, "shown", "generals")
    assert events_of(game, "ban", "side") == ["cool", "warm", "cool", "warm"]
    assert events_of(game, "ban", "general") + events_of(game, "pick", "general") == shown
    assert len(shown) == 20


def test_c2_more_can_be_shown_than_are_picked():
    game, _ = drafted({"generals_shown": 32, "pick_order": "3-4"})
    assert len(events_of(game, "shown", "generals")[0]) == 32
    assert events_of(game, "pick", "side") == ["warm"] * 3 + ["cool"] * 4


def test_c2_a_step_runs_out_of_time_as_a_whole_and_is_then_random():
    steps, surprises = Counter(), 0
    for number in range(12):
        game, _ = drafted({"timeout_rate": 0.5}, number=number)
        late = events_of(game, "pick", "late")
        steps.update(zip(late[1:-1:2], late[2::2], strict=True))
        surprises += events_of(game, "pick", "general") != events_of(game, "shown", "generals")[0]
    assert set(steps) == {(True, True), (False, False)}
    assert surprises == 12


def test_c3_each_side_seats_three_of_its_picks_without_seeing_the_others():
    game, drafters = drafted()
    picks = events_of(game, "pick", "side", "general")
    seated = {character.name: character.general.id for character in game.characters}
    for side in ("warm", "cool"):
        own = [general for picker, general in picks if picker == side]
        assert [seated[f"{side}_{place}"] for place in ("left", "leader", "right")] == own[-3:]
    assert [drafter.seen_when_seating for drafter in drafters] == [(16, []), (16, [])]


def test_c3_out_of_time_the_three_are_any_of_its_picks():
    game, drafters = drafted({"timeout_rate": 1})
    picks = events_of(game, "pick", "side", "general")
    assert all((each.name[:4], each.general.id) in picks for each in game.characters)
    assert events_of(game, "late_lineup", "side") == ["warm", "cool"]
    assert not any(hasattr(drafter, "seen_when_seating") for drafter in drafters)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("pick", lambda draft, side: (draft.picked or draft.available)[0]),
        ("ban", lambda draft, side: (draft.banned or draft.available)[0]),
        ("line_up", lambda draft, side: draft.picks[1 - side][:3]),
        ("line_up", lambda draft, side: draft.picks[side][:2]),
        ("line_up", lambda draft, side: draft.picks[side][:2] + draft.picks[side][:1]),
        ("line_up", lambda draft, side: draft.picks[side][:3] + draft.picks[side][:1]),
    ],
)
def test_an_illegal_answer_is_refused(question, answer):
    cheat = type("Cheat", (FirstOnShow,), {question: staticmethod(answer)})()
    with pytest.raises(IllegalChoiceError, match=r"the drafter of cool gave .* illegal"):
        three_game({"bans": 1}, [FirstOnShow(), cheat])


@pytest.mark.parametrize(("takes", "mover"), [(True, "cool"), (False, "warm")])
def test_c4_cool_settles_the_first_move_knowing_both_lineups(takes, mover):
    game, (_, cool) = drafted(takes=takes)
    assert events_of(game, "first_move", "side") == [mover]
    assert cool.lineups_seen == 2
    assert [len(character.hand) for character in game.characters] == [4] * 6


def test_c4_the_rules_can_settle_both_choices_and_pay_the_second_mover():
    settings = {"first_pick": "cool", "first_move": "warm", "second_move_bonus_cards": 2}
    game, drafters = drafted(settings | {"warm.starting_cards": 3})
    assert [drafter.asked for drafter in drafters] == [[], []]
    assert events_of(game, "first_pick", "side") == ["cool"]
    assert [len(character.hand) for character in game.characters] == [3, 3, 4, 6, 4, 3]


def test_fixed_lineups_skip_the_draft():
    game, (warm, cool) = drafted(LINEUPS)
    assert events_of(game, "pick", "general") == []
    assert (warm.asked, cool.asked) == ([], ["first move"])
