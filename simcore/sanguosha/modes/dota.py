"""The DOTA mode in play: rounds, retreat and return, structures and NPCs."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.outcome import NO_SIDE
from simcore.rng import Rng
from simcore.sanguosha.character import Character, General
from simcore.sanguosha.game import Game, name_of
from simcore.sanguosha.happenings import Damage
from simcore.sanguosha.mode import UNREACHABLE, Mode
from simcore.sanguosha.modes.dota_rules import (
    BLUE_SIDE,
    REASON_IDS,
    RED_SIDE,
    SIDE_IDS,
    DotaRules,
)
from simcore.sanguosha.modes.kingdom_war import Bench
from simcore.sanguosha.moments import KILL_REWARD, NO_RETURN, RESPAWN_WAIT, RETURNS
from simcore.sanguosha.rules.asking import ask_option
from simcore.sanguosha.rules.events import announce_plain
from simcore.sanguosha.rules.health import hurt
from simcore.sanguosha.rules.house import ruled
from simcore.sanguosha.rules.slash import resolve_slash
from simcore.sanguosha.rules.targets import ANY_SLASH, is_forbidden
from simcore.sanguosha.rules.turn import begin_round, begin_turn, end_round
from simcore.sanguosha.rules.using import use_on
from simcore.sanguosha.rules.zones import discard, draw
from simcore.sanguosha.topic import UPGRADING

MARKS: Final = ["might", "agility", "wit"]
MIGHT: Final = 0
AGILITY: Final = 1
WIT: Final = 2


def _zeros(count: i64) -> list[i64]:
    zero: i64 = 0
    return [zero] * count


@final
class Dota(Mode):
    def __init__(self, rules: DotaRules, npc_rng: Rng) -> None:
        super().__init__(SIDE_IDS, REASON_IDS)
        self.rules = rules
        self.generals = rules.pool
        self.npc_rng = npc_rng
        places = rules.first_npc + rules.npc_count
        self.lineup: list[i64] = []
        self.npc_grounds: list[i64] = []  # the side whose ground each NPC place is on
        self.bench = Bench()
        self.position: i64 = 0  # in the round: 0 is its start, then the seats, then structures
        self.structures = rules.first_structures.copy()  # each side's, in play
        self.fell_in = _zeros(places)  # the round of a character's latest fall
        # Who damaged the structures in play this round: how much, and in what order.
        self.siege_damage = _zeros(places)
        self.besiegers: list[i64] = []
        self.retreats = _zeros(2)
        self.npc_kills = _zeros(2)

    def clone(self) -> Mode:
        twin = Dota(self.rules, self.npc_rng.clone())
        twin.lineup = self.lineup
        twin.npc_grounds = self.npc_grounds
        twin.bench = self.bench.clone()
        twin.position = self.position
        twin.structures = self.structures.copy()
        twin.fell_in = self.fell_in.copy()
        twin.siege_damage = self.siege_damage.copy()
        twin.besiegers = self.besiegers.copy()
        twin.retreats = self.retreats.copy()
        twin.npc_kills = self.npc_kills.copy()
        return twin

    def reseed(self, rng: Rng) -> None:
        self.npc_rng = rng.fork()

    def row(self, game: Game) -> list[i64]:
        fallen = self.fell_in[self.rules.first_structures[0] : self.rules.first_npc]
        return self.lineup + self.retreats + self.npc_kills + fallen

    # What the table looks like.

    def is_npc(self, character: Character) -> bool:
        return character.seat >= self.rules.first_npc

    def is_last_structure(self, structure: Character) -> bool:
        side = structure.side
        return structure.seat == self.rules.first_structures[side] + self.rules.sides[side].towers

    def post_of(self, character: Character) -> str:
        if not character.is_objective:
            return ""
        if self.is_npc(character):
            return "npc"
        return "city" if self.is_last_structure(character) else "tower"

    def seat_number(self, character: Character) -> i64:
        if character.is_objective:
            return 0
        slot: i64 = self.rules.slot_seats.index(character.seat)
        return slot % self.rules.team_size + 1

    def opening_seat(self, game: Game) -> i64:
        return self.rules.turn_seats[0]

    def side_ahead(self, game: Game) -> i64:
        """Compared as shares, so that a handicap is no lead."""
        red = self.structure_hp_left(game, RED_SIDE) * self.rules.sides[BLUE_SIDE].structure_hp()
        blue = self.structure_hp_left(game, BLUE_SIDE) * self.rules.sides[RED_SIDE].structure_hp()
        return NO_SIDE if red == blue else RED_SIDE if red > blue else BLUE_SIDE

    def usual_wait(self, character: Character) -> i64:
        return self.rules.sides[character.side].respawn_rounds

    def usual_kill_reward(self, killer: Character) -> i64:
        return self.rules.sides[killer.side].kill_reward_cards

    def has_return(self) -> bool:
        return True

    def rounds_away(self, game: Game, character: Character) -> i64:
        return self.return_round(character) - game.outcome.rounds

    def full_side(self) -> i64:
        return self.rules.team_size

    def may_besiege(self, game: Game, character: Character) -> bool:
        return not self.opposite(game, character).alive

    def bounty(self, objective: Character, side: i64) -> i64:
        return self.rules.sides[side].npc_reward_cards if self.is_npc(objective) else i64(-1)

    def siege_damage_of(self, attacker: Character) -> i64:
        return self.siege_damage[attacker.seat]

    def opposite(self, game: Game, character: Character) -> Character:
        return game.characters[character.opposite_seat]

    def structure(self, game: Game, side: i64) -> Character:
        return game.characters[self.structures[side]]

    def strike_damage(self, structure: Character) -> i64:
        if not self.rules.strikes_back:
            return 0
        side = self.rules.sides[structure.side]
        return side.city_damage if self.is_last_structure(structure) else side.tower_damage

    def structure_hp_left(self, game: Game, side: i64) -> i64:
        total: i64 = 0
        last = self.rules.first_structures[side] + self.rules.sides[side].towers
        for seat in range(self.structures[side], last + 1):
            total += game.characters[seat].hp
        return total

    def return_round(self, character: Character) -> i64:
        return self.fell_in[character.seat] + character.wait

    def next_player(self, game: Game) -> Character | None:
        seats = self.rules.turn_seats
        for step in range(len(seats)):
            character = game.characters[seats[(self.position - 1 + step) % len(seats)]]
            if character.alive:
                return character
        return None

    def objective_distance(
        self, game: Game, attacker: Character, objective: Character, closing: i64
    ) -> i64:
        rules = self.rules
        if self.is_npc(objective):
            if objective is game.house:
                return UNREACHABLE
            at_home = self.npc_grounds[objective.seat - rules.first_npc] == attacker.side
            return max((rules.npc_near if at_home else rules.npc_far) - closing, 1)
        if objective.side == attacker.side or self.opposite(game, attacker).alive:
            return UNREACHABLE
        return 1

    # The round.

    def advance(self, game: Game) -> None:
        place = self.position - 1
        self.position += 1
        if place < 0:
            self._begin_round(game)
        elif place < len(self.rules.turn_seats):
            self._take_turn(game, game.characters[self.rules.turn_seats[place]])
        else:
            if self.besiegers:
                self._retaliate(game, self.structure(game, RED_SIDE))
                self._retaliate(game, self.structure(game, BLUE_SIDE))
                self._forget_siege(game, RED_SIDE)
                self._forget_siege(game, BLUE_SIDE)
            self._end_round(game)

    def _begin_round(self, game: Game) -> None:
        game.outcome.rounds += 1
        rules = self.rules
        for seat in range(rules.first_npc, rules.first_npc + rules.npc_count):
            place = game.characters[seat]
            if not place.alive:
                if game.outcome.rounds >= self.fell_in[seat] + rules.npc_respawn_rounds:
                    self.send_in_npc(game, place)
        begin_round(game)

    def _end_round(self, game: Game) -> None:
        end_round(game)
        self.position = 0
        if game.outcome.rounds >= self.rules.max_rounds:
            game.end(NO_SIDE, "max_rounds")

    def _take_turn(self, game: Game, character: Character) -> None:
        if character.alive:
            begin_turn(game, character)
            return
        game.outcome.turns_sat_out += 1
        is_due = game.outcome.rounds >= self.return_round(character)
        if is_due and not ruled(game, NO_RETURN, character, 0, True):
            character.alive = True
            character.returned_in = game.outcome.rounds
            character.turns_at_return = character.turns_begun
            character.hp = character.max_hp
            character.face_down = character.face_down and not self.rules.returns_face_up
            if self.rules.lost_skills_return:
                for skill in character.general.skills:
                    character.gain_skill(skill)
            game.reseat()
            if game.logging:
                game.log("return", actor=character.name, hp=character.hp)
            draw(game, character, 2 if character.max_hp >= 4 else 3)
            announce_plain(game, RETURNS, character, None)

    # Retreat.

    def on_death(self, game: Game, victim: Character, killer: Character | None) -> None:
        self.fell_in[victim.seat] = game.outcome.rounds
        self.retreats[victim.side] += 1
        victim.wait = max(ruled(game, RESPAWN_WAIT, victim, self.usual_wait(victim), True), 1)
        if game.logging:
            back = self.return_round(victim)
            game.log("retreat", actor=victim.name, killer=name_of(killer), returns=back)

    def after_death(self, game: Game, victim: Character, killer: Character | None) -> None:
        if killer is not None and killer.side == victim.side:
            discard(game, killer, killer.cards())
        elif killer is not None:
            reward = ruled(game, KILL_REWARD, killer, self.usual_kill_reward(killer), True)
            draw(game, killer, max(reward, 0))
            if self.rules.upgrades:
                _upgrade(game, killer)
        kingdom = self.rules.sides[victim.side].kingdom
        if kingdom is not None:
            generals = [g for g in self.rules.pool if g.kingdom == kingdom]
            self.bench.replace(game, victim, generals, self.rules.starts[victim.seat])

    # Structures and NPCs.

    def on_damage(self, game: Game, damage: Damage) -> None:
        source = damage.source
        victim = damage.victim
        if source is not None and victim.is_objective and victim.alive and not self.is_npc(victim):
            self.siege_damage[source.seat] += damage.amount
            self.besiegers.append(source.seat)

    def on_objective_destroyed(
        self, game: Game, objective: Character, source: Character | None
    ) -> None:
        self.fell_in[objective.seat] = game.outcome.rounds
        if game.logging:
            game.log("destroyed", actor=name_of(source), target=objective.name)
        if self.is_npc(objective):
            if source is not None:
                self.npc_kills[source.side] += 1
                draw(game, source, self.rules.sides[source.side].npc_reward_cards)
        elif self.is_last_structure(objective):
            if not game.house_is_acting:  # or else the other city may yet fall with it
                game.end(1 - objective.side, "city_destroyed")
        elif objective.seat == self.structures[objective.side]:
            self._bring_forward(game, objective.side)
            self._forget_siege(game, objective.side)

    def _bring_forward(self, game: Game, side: i64) -> None:
        structure = self.structure(game, side)
        while not structure.in_reserve and not self.is_last_structure(structure):
            self.structures[side] += 1
            structure = self.structure(game, side)
        structure.alive = structure.in_reserve
        structure.in_reserve = False

    def _has_city(self, game: Game, side: i64) -> bool:
        city = self.rules.first_structures[side] + self.rules.sides[side].towers
        return game.characters[city].is_standing()

    def after_house_rules(self, game: Game) -> None:
        red = self._has_city(game, RED_SIDE)
        blue = self._has_city(game, BLUE_SIDE)
        if not (red and blue):
            game.end(RED_SIDE if red else BLUE_SIDE if blue else NO_SIDE, "city_destroyed")

    def _forget_siege(self, game: Game, side: i64) -> None:
        remaining: list[i64] = []
        for seat in self.besiegers:
            if game.characters[seat].side == side:
                remaining.append(seat)
            else:
                self.siege_damage[seat] = 0
        self.besiegers = remaining

    def strike_target(self, game: Game, structure: Character) -> Character | None:
        """The enemy in play who has damaged it most this round; the latest, on a tie."""
        target: Character | None = None
        most: i64 = 0
        for seat in self.besiegers:
            attacker = game.characters[seat]
            if attacker.side != structure.side and attacker.alive:
                if self.siege_damage[seat] >= most:
                    most = self.siege_damage[seat]
                    target = attacker
        return target

    def _retaliate(self, game: Game, structure: Character) -> None:
        exposed = game.living_on(structure.side) < self.rules.team_size
        if not exposed or not self.rules.strikes_back:
            return
        target = self.strike_target(game, structure)
        if target is None:
            return
        if game.logging:
            game.log("strike", actor=structure.name, target=target.name)
        if self.rules.retaliation == "damage":
            hurt(game, None, target, self.strike_damage(structure))
        elif not is_forbidden(game, target, ANY_SLASH, None):
            strike = use_on(structure, ANY_SLASH, target)
            strike.damage = self.strike_damage(structure)
            resolve_slash(game, strike)

    def send_in_npc(self, game: Game, place: Character) -> None:
        waiting = [npc for npc in self.rules.npcs if not _is_in_play(game, npc)]
        place.become(self.npc_rng.pick(waiting))
        place.alive = True
        game.list_objectives()
        game.listen_to(place)
        if game.logging:
            ground = SIDE_IDS[self.npc_grounds[place.seat - self.rules.first_npc]]
            game.log("npc", actor=place.name, npc=place.general.id, side=ground, hp=place.hp)


def _is_in_play(game: Game, npc: General) -> bool:
    for objective in game.objectives:
        if objective.general is npc:
            return True
    return False


def _upgrade(game: Game, killer: Character) -> None:
    mark = ask_option(game, killer, UPGRADING, killer, MARKS)
    if mark == MIGHT:
        killer.bonus_slashes += 1
    elif mark == AGILITY:
        killer.bonus_closing += 1
    else:
        killer.bonus_hand_limit += 1
    killer.refresh()
    if game.logging:
        game.log("upgrade", actor=killer.name, mark=MARKS[mark])
