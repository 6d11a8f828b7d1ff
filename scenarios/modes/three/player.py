"""Plays a 3v3 scenario on the engine."""

from typing import Final

import numpy as np

from scenarios.contract.registry import ADDITIONS
from scenarios.modes.pick_orders import ban_steps, letters
from scenarios.modes.sanguosha import words
from scenarios.modes.sanguosha.engine import SanguoshaPlayer, generals_for
from scenarios.modes.sanguosha.lending import Lender
from scenarios.modes.sanguosha.starts import starts
from scenarios.modes.three.content import SKILLS
from scenarios.modes.three.layout import SEAT_SIDES, SIDES, SLOTS, is_drafted
from scenarios.modes.three.rules import ThreeSchema
from scenarios.modes.three.values import CERTAIN_WIN, LearnedValues, values_for
from scenarios.scenario import Scenario
from simcore.outcome import NO_SIDE
from simcore.sanguosha.character import General
from simcore.sanguosha.game import Game
from simcore.sanguosha.modes.draft import LINEUP_SIZE, Drafter
from simcore.sanguosha.modes.start import Start
from simcore.sanguosha.modes.three_rules import (
    BY_CHANCE,
    BY_CHOICE,
    COOL,
    WARM,
    SideRules,
    ThreeRules,
    TimeLimit,
)
from simcore.sanguosha.modes.three_setup import choose_lineups, new_three_game
from strategies.sanguosha.drafting.makers import drafter_rng, make_drafter
from strategies.sanguosha.drafting.values import Rating, Values

_SETTLED: Final = {"warm": WARM, "cool": COOL, "choose": BY_CHOICE, "random": BY_CHANCE}


def pickers(order: str) -> list[int]:
    return ["AB".index(letter) for letter in letters(order)]


def _side_rules(own: ThreeSchema, pool: list[General]) -> SideRules:
    by_id = {general.id: general for general in pool}
    return SideRules(
        leader_bonus_hp=own.leader_bonus_hp,
        kill_reward_cards=own.kill_reward_cards,
        lineup=[by_id[general] for general in own.lineup or []],
    )


def _values(learned: LearnedValues, pool: list[General]) -> Values:
    rows = {general: row for row, general in enumerate(learned.generals)}
    places = [rows.get(general.id, -1) for general in pool]
    # The last row and column, which place -1 finds, stay 0.
    square = np.zeros((len(rows) + 1, len(rows) + 1), dtype=np.int64)
    for place, earlier in enumerate(learned.pairs):
        square[place, :place] = earlier
    pairs = (square + square.T)[np.ix_(places, places)].tolist()
    ratings = [
        Rating(
            general,
            learned.leader[place] if place >= 0 else 0,
            learned.vanguard[place] if place >= 0 else 0,
            allies,
        )
        for general, place, allies in zip(pool, places, pairs, strict=True)
    ]
    return Values(ratings, learned.first_move)


class ThreePlayer(SanguoshaPlayer):
    def __init__(self, scenario: Scenario) -> None:
        rules, clock = ThreeSchema.of(scenario), scenario.clock
        bots = [scenario.bot(SIDES[slot.side].id, slot.id) for slot in SLOTS]
        super().__init__(scenario, SKILLS.catalogue(scenario), bots)
        pool = generals_for(self.catalogue, scenario.content["generals"])
        sides = [ThreeSchema.of(scenario, side.id) for side in SIDES]
        self.rules = ThreeRules(
            catalogue=self.catalogue,
            pool=pool,
            sides=[_side_rules(own, pool) for own in sides],
            starts=[Start(*own) for own in starts(scenario, SEAT_SIDES)],
            pick_order=pickers(rules.pick_order),
            generals_shown=rules.shown(),
            bans=rules.bans,
            timeout_rate=rules.timeout_rate,
            first_pick=_SETTLED[rules.first_pick],
            first_move=_SETTLED[rules.first_move],
            higher_seed=_SETTLED[rules.higher_seed],
            second_move_bonus_cards=rules.second_move_bonus_cards,
            time_limit=TimeLimit(
                60 * rules.time_limit_minutes,
                clock.turn_seconds,
                clock.action_seconds,
                clock.response_seconds,
            ),
            concede=rules.concede,
            max_rounds=rules.max_rounds,
            random_lineups=scenario.random_lineups,
        )
        self.rules.focus = [each for name in scenario.focus for each in pool if each.id == name]
        self.rules.ban_steps = ban_steps(rules.pick_order)
        self.rules.draftable = [each for each in pool if each.id not in (rules.banned or [])]
        self.is_drafted = is_drafted(scenario)
        self.values = _values(values_for(scenario), pool)
        self.drafter_kinds = [own.drafter for own in sides]
        self.added_drafters = ADDITIONS[words.GAME].drafters
        self.lender = Lender(
            self.catalogue, scenario.content["generals"], scenario.lent_skill, len(SLOTS)
        )

    def own_columns(self, state: Game) -> list[int]:
        row = state.mode.row(state)
        if not self.is_drafted:
            return [*row, NO_SIDE]
        generals, worth = [self.rules.pool[at] for at in row[: len(SLOTS)]], self.values.of_lineup
        edge = worth(generals[:LINEUP_SIZE]) - worth(generals[LINEUP_SIZE:])
        return [*row, NO_SIDE if edge == 0 else WARM if edge > 0 else COOL]

    def drafters(self, seed: int, number: int) -> list[Drafter]:
        return [self._drafter(seed, number, WARM), self._drafter(seed, number, COOL)]

    def _drafter(self, seed: int, number: int, side: int) -> Drafter:
        kind = self.drafter_kinds[side]
        if added := self.added_drafters.get(kind):
            drafter: Drafter = added.make(self.values, drafter_rng(seed, number, side))
            return drafter
        return make_drafter(kind, self.values, seed, number, side)

    def new_game(self, seed: int, number: int, logging: bool) -> Game:
        return self.lender.dealt(number, self.rules.pool, lambda: self._deal(seed, number, logging))

    def _deal(self, seed: int, number: int, logging: bool) -> Game:
        strategies, drafters = self.seating.strategies(seed, number), self.drafters(seed, number)
        return new_three_game(self.rules, strategies, drafters, seed, number, logging)


class ThreeForecaster:
    def __init__(self, scenario: Scenario) -> None:
        self.player = ThreePlayer(scenario)
        self.player.rules.first_pick = BY_CHANCE

    def __call__(self, order: str, seed: int, numbers: range) -> list[float]:
        """The order must have as many picks as the scenario's."""
        player, worth = self.player, self.player.values.of_lineup
        player.rules.pick_order = pickers(order)
        player.rules.ban_steps = ban_steps(order)
        rates = []
        for number in numbers:
            draft = choose_lineups(player.rules, player.drafters(seed, number), seed, number, None)
            first, lineups = draft.first_picker, draft.lineups
            rates.append(0.5 + (worth(lineups[first]) - worth(lineups[1 - first])) / CERTAIN_WIN)
        return rates
