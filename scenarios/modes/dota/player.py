"""Plays a DOTA scenario on the engine."""

from scenarios.modes.dota.content import NPCS, SKILLS, roster_rows
from scenarios.modes.dota.layout import SIDES, seat_sides, slots
from scenarios.modes.dota.rules import DotaSchema
from scenarios.modes.sanguosha.engine import SanguoshaPlayer, generals_for
from scenarios.modes.sanguosha.lending import Lender
from scenarios.modes.sanguosha.starts import starts
from scenarios.scenario import Scenario
from simcore.sanguosha.game import Game
from simcore.sanguosha.modes.dota_rules import DotaRules, SideRules
from simcore.sanguosha.modes.dota_setup import new_dota_game
from simcore.sanguosha.modes.start import Start


def _side_rules(scenario: Scenario, side: str) -> SideRules:
    own = DotaSchema.of(scenario, side)
    return SideRules(
        towers=own.towers,
        tower_hp=own.tower_hp,
        city_hp=own.city_hp,
        tower_damage=own.tower_damage,
        city_damage=own.city_damage,
        respawn_rounds=own.respawn_rounds,
        generals_dealt=own.generals_dealt,
        kill_reward_cards=own.kill_reward_cards,
        npc_reward_cards=own.npc_reward_cards,
        seats_per_player=own.seats_per_player,
        kingdom=own.red_kingdom if side == "red" else own.blue_kingdom,
    )


class DotaPlayer(SanguoshaPlayer):
    def __init__(self, scenario: Scenario) -> None:
        rules = DotaSchema.of(scenario)
        bots = [scenario.bot(SIDES[slot.side].id, slot.id) for slot in slots(rules.team_size)]
        super().__init__(scenario, SKILLS.catalogue(scenario), bots)
        self.rules = DotaRules(
            catalogue=self.catalogue,
            pool=generals_for(self.catalogue, roster_rows(scenario)),
            npcs=generals_for(self.catalogue, scenario.content[NPCS.id]),
            sides=[_side_rules(scenario, side.id) for side in SIDES],
            starts=[Start(*own) for own in starts(scenario, seat_sides(rules.team_size))],
            team_size=rules.team_size,
            seating=rules.seating,
            turn_order=rules.turn_order,
            retaliation=rules.retaliation,
            npc_count=rules.npc_count,
            npc_respawn_rounds=rules.npc_respawn_rounds,
            npc_near=rules.npc_near,
            npc_far=rules.npc_far,
            upgrades=rules.upgrades,
            returns_face_up=rules.returns_face_up,
            lost_skills_return=rules.lost_skills_return,
            max_rounds=rules.max_rounds,
            random_lineups=scenario.random_lineups,
        )
        self.rules.focus = [
            each for name in scenario.focus for each in self.rules.pool if each.id == name
        ]
        self.lender = Lender(self.catalogue, roster_rows(scenario), scenario.lent_skill, len(bots))

    def new_game(self, seed: int, number: int, logging: bool) -> Game:
        return self.lender.dealt(number, self.rules.pool, lambda: self._deal(seed, number, logging))

    def _deal(self, seed: int, number: int, logging: bool) -> Game:
        strategies = self.seating.strategies(seed, number)
        return new_dota_game(self.rules, strategies, seed, number, logging)
