from itertools import pairwise

import pytest

from plugin_files import OWNERS, SKILL_BASES, play, replay, rows, write_plugin

SANGUOSHA, XIAOYAOYOU = "3v3", "xiaoyaoyou"


def with_skill(game, body, games=4, **settings):
    return play(write_plugin(SKILL_BASES[game], body), game, OWNERS[game] | settings, games)


def after_each_use(game, body):
    """The event that follows each use of the skill."""
    plugin = write_plugin(SKILL_BASES[game], body)
    played = [replay(plugin, game, OWNERS[game], number) for number in range(3)]
    assert [each.error for each in played] == [None] * 3
    pairs = pairwise(event for each in played for event in each.events)
    return [then for now, then in pairs if now["event"] == "skill" and now["skill"] == "mine"]


@pytest.mark.parametrize(
    ("game", "hook", "more"),
    [
        *((SANGUOSHA, hook, "") for hook in ("at_start_phase", "at_finish_phase")),
        (SANGUOSHA, "after_damage", "damage"),
        (SANGUOSHA, "after_using", "card"),
        (SANGUOSHA, "after_losing", "hand, equipped"),
        *((XIAOYAOYOU, h, "") for h in ("at_turn_start", "at_turn_end", "at_battle_start")),
        (XIAOYAOYOU, "after_battle", "won"),
        (XIAOYAOYOU, "after_damage", "amount"),
    ],
)
def test_each_trigger_fires(game, hook, more):
    body = f"def {hook}(self, table, owner, {more}): table.draw(owner) if table.round < 6 else None"
    assert {event["event"] for event in after_each_use(game, body)} - {"reshuffle"} == {"draw"}


@pytest.mark.parametrize(
    ("game", "body"),
    [
        (SANGUOSHA, "extra_slashes = 3"),
        (SANGUOSHA, "closes_distance = 2"),
        (SANGUOSHA, "converts_to = 'slash'"),
        (SANGUOSHA, "def forbids(self, table, owner, card): return card == 'slash'"),
        (SANGUOSHA, "def at_draw_phase(self, table, owner, count): return count + 1"),
        (SANGUOSHA, "def dealing_damage(self, table, owner, damage): return damage.amount + 1"),
        (SANGUOSHA, "def taking_damage(self, table, owner, damage): return 0"),
        (XIAOYAOYOU, "extra_power = 3"),
        (XIAOYAOYOU, "extra_hit = 3"),
        (XIAOYAOYOU, "def battle_power(self, table, owner): return 3"),
        (XIAOYAOYOU, "def at_draw_phase(self, table, owner, count): return count + 1"),
        (XIAOYAOYOU, "def taking_damage(self, owner, amount, element): return 0"),
        (XIAOYAOYOU, "def converts(self, owner, card, demand): return True"),
    ],
)
def test_each_modifier_changes_the_games(game, body):
    assert rows(with_skill(game, body)) != rows(with_skill(game, ""))


@pytest.mark.parametrize(
    ("game", "verb", "event"),
    [
        (SANGUOSHA, "table.damage(foe)", "damage"),
        (SANGUOSHA, "table.lose_hp(foe)", "hp_loss"),
        (SANGUOSHA, "owner.hp < owner.max_hp and table.recover(owner)", "recover"),
        (SANGUOSHA, "table.judge('heart')", "judge"),
        (SANGUOSHA, "table.discard(owner, table.ask_cards(owner, owner.hand))", "discard"),
        (SANGUOSHA, "table.give(owner, foe, owner.hand)", "gain"),
        (SANGUOSHA, "foe.hand and table.take_card(foe)", "gain"),
        (SANGUOSHA, "foe.hand and table.destroy_card(foe)", "discard"),
        (XIAOYAOYOU, "table.damage(foe, 1, 'fire')", "damage"),
        (XIAOYAOYOU, "owner.hp < owner.max_hp and table.recover(owner)", "heal"),
        (XIAOYAOYOU, "table.roll()", "roll"),
        (XIAOYAOYOU, "owner.hand and table.discard(owner)", "discard"),
        (XIAOYAOYOU, "foe.hand and table.take_card(foe)", "take"),
        (XIAOYAOYOU, "foe.hand and table.destroy_card(foe)", "discard"),
    ],
)
def test_each_verb_does_what_it_says(game, verb, event):
    hook, purpose = ("at_start_phase", "") if game == SANGUOSHA else ("at_turn_start", "'hurt'")
    body = f"""
        def {hook}(self, table, owner):
            foe = table.ask_character(table.living, {purpose})
            if foe.side != owner.side:
                {verb}
    """
    assert event in {each["event"] for each in after_each_use(game, body)}


@pytest.mark.parametrize("game", OWNERS)
def test_hints_steer_the_bots_and_memory_lasts_one_game(game):
    body = """
        needs_target = True
        once_a_turn = False
        prefers = "ally"
        def activate(self, table, owner, target):
            assert target.side == owner.side and table.memory < 2
            table.memory += 1
        def worth(self, table, owner, target):
            return super().worth(table, owner, target) if table.memory < 2 else 0
    """
    no_newcomers = {} if game == SANGUOSHA else {"npc_count": 0}  # one who joins has its own uses
    first = with_skill(game, body, **no_newcomers)
    with_skill(game, body, 1, **{"clock.turn_seconds": 9})  # another catalogue of the same plugin
    again = with_skill(game, body, **no_newcomers)
    assert rows(first) == rows(again)
    assert again.usage["skill.mine"] == 4 * 2 * (1 if game == SANGUOSHA else 6)


@pytest.mark.parametrize("game", OWNERS)
@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("self.count = 1", "use table.memory"),
        ("owner.hp = 9", "only through the table's verbs"),
        ("table.draw(owner, -1)", "-1 is not a whole number"),
        ("table.draw('me')", "'me' is not a character"),
        ("while True: table.recover(owner)", "more than 10,000 verbs"),
        ("self.activate(table, owner, target)", "RecursionError"),
    ],
)
def test_a_misused_table_names_the_line(game, line, complaint):
    error = with_skill(game, f"def activate(self, table, owner, target):\n    {line}", 1).errors[0]
    assert "my.py, line 5: " in error
    assert complaint in error


@pytest.mark.parametrize("game", OWNERS)
def test_a_hint_can_neither_act_nor_peek(game):
    body = """
        def activate(self, table, owner, target): pass
        def worth(self, table, owner, target):
            assert any(len(each.hand) < each.hand_size for each in table.living)
            table.draw(owner)
    """
    assert "line 7: RuntimeError: this method may only look" in with_skill(game, body, 1).errors[0]


@pytest.mark.parametrize(
    ("game", "body"),
    [
        (SANGUOSHA, "after_damage(self, t, me, _): t.recover(me); t.damage(me)"),
        (SANGUOSHA, "after_losing(self, t, me, *_): t.draw(me); t.discard(me, me.hand)"),
        (XIAOYAOYOU, "after_damage(self, t, me, _): t.recover(me, 9); t.damage(me)"),
    ],
)
def test_a_skill_that_sets_itself_off_is_stopped_by_rule_and_breaks_no_game(game, body):
    batch = with_skill(game, f"def {body}", 2)
    assert not batch.errors
    assert batch.usage["loop.mine"] > 0


@pytest.mark.parametrize("game", OWNERS)
def test_a_plugin_cannot_swallow_the_end_of_the_game(game):
    body = """
        def activate(self, table, owner, target):
            try:
                for foe in [each for each in table.living if each.side != owner.side] * 9:
                    table.damage(foe, 99)
            except {}:
                pass
    """
    swallowing = rows(with_skill(game, body.format("Exception")))
    assert swallowing == rows(with_skill(game, body.format("KeyError")))


@pytest.mark.parametrize("game", OWNERS)
def test_the_games_that_search_imagines_leave_memory_and_counts_alone(game):
    hook = "at_finish_phase" if game == SANGUOSHA else "at_turn_end"
    body = f"""
        def {hook}(self, table, owner):
            if not table.memory:
                table.memory = 1
                table.draw(owner)
    """
    search = {"styles.search.playouts": 2, "styles.search.playout_turns": 3}
    if game == SANGUOSHA:
        search |= {"bots.warm": "search", "max_rounds": 2}
    else:
        search |= {"bots.seat1": "search"}
    plugin, settings = write_plugin(SKILL_BASES[game], body), OWNERS[game] | search
    batch = play(plugin, game, settings, 1)
    assert batch.errors == {}
    joined = sum(event["event"] == "join" for event in replay(plugin, game, settings).events)
    assert batch.usage["skill.mine"] == (1 if game == SANGUOSHA else 6 + joined)
