"""The state of one game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from simcore.errors import BrokenGameError
from simcore.outcome import Event, Outcome
from simcore.rng import Rng
from simcore.tally import Tally
from simcore.watcher import Watcher
from simcore.xiaoyaoyou.action import Action, Move
from simcore.xiaoyaoyou.battle import Battle
from simcore.xiaoyaoyou.content import NOBODY, Card, Hero, Monster
from simcore.xiaoyaoyou.seats import NO_ONE, Character, Player
from simcore.xiaoyaoyou.settings import Settings

if TYPE_CHECKING:
    from simcore.xiaoyaoyou.catalogue import Catalogue
    from simcore.xiaoyaoyou.texts.frame import Frame

# The steps of a turn. A game between two steps is all in its `Game`, so it can be cloned.
START_STEP: Final = 0
EVENT_STEP: Final = 1
SKILL_STEP: Final = 2
OUT_OF_TURN_STEP: Final = 3
PEEK_STEP: Final = 4
FIGHT_STEP: Final = 5
HINDER_STEP: Final = 6
FLIP_STEP: Final = 7
NPC_STEP: Final = 8
CARDS_STEP: Final = 9
DRAW_STEP: Final = 10

# Compiled code does not survive runaway recursion.
MAX_DEPTH: Final = 64
# After so many moves in a turn, no more cards or skills are offered: edited decks can loop.
MAX_MOVES: Final = 200
# Skills can set each other off for ever. None is set off deeper than this, or later in a turn.
MAX_CHAIN: Final = 16
MAX_TRIGGERS: Final = 500
_HOUSE_NUMBER: Final = 6


@final
class Game:
    def __init__(
        self,
        catalogue: Catalogue,
        settings: Settings,
        players: list[Player],
        deck_rng: Rng,
        event_rng: Rng,
        chance: Rng,
        usage: list[Tally],
    ) -> None:
        self.catalogue = catalogue
        self.settings: Final = settings
        self.players: Final = players
        preceding = players[-1]
        for player in players:
            player.preceding = preceding
            preceding.following = player
            preceding = player
        self.deck_rng = deck_rng
        self.event_rng = event_rng
        self.chance = chance
        self.usage = usage
        self.outcome = Outcome()
        self.logging = False
        self.events: list[Event] = []
        self.watcher: Watcher | None = None

        self.characters: list[Character] = []
        self.lineup: list[Hero] = []  # as the game began
        # The top card of a deck is its last.
        self.draw_pile: list[Card] = []
        self.discard_pile: list[Card] = []
        self.table: list[Card] = []  # face up, being shared out
        self.event_deck: list[Action] = []
        self.event_discards: list[Action] = []
        self.monster_deck: list[Monster] = []
        self.monster_discards: list[Monster] = []
        self.spare_npcs: list[Monster] = []  # left in the box, unseen
        self.monsters_left: list[Monster] = []  # the deck without its NPCs, in table order

        self.current = players[0]
        self.step: i64 = START_STEP
        self.window: i64 = 0
        self.asked: i64 = 0  # whose go it is within the step, in seats after the current one
        self.moves_made: i64 = 0
        self.triggers: i64 = 0  # skills set off in this turn
        self.battles_fought: i64 = 0  # in this turn
        self.cards_to_draw: i64 = 0
        self.turn_notes: dict[int, int] = {}
        self.battle = Battle()
        self.admirers_spent = False

        self.depth: i64 = 0
        self.pending: Move | None = None  # the card that may be cancelled
        self.just_hurt: list[Character] = []
        self.asking: Frame | None = None  # the text that is asking a question, for the bots
        self.is_rescuing = False
        self.has_turn_gains = False
        self.house = NO_ONE  # stands for the table, and has the house rules as its skills
        if len(catalogue.house_rules) > 0:
            self.house = Character(NO_ONE.player, _HOUSE_NUMBER, NOBODY)
            self.house.skills = catalogue.house_rules
            for rule in catalogue.house_rules:
                self.house.texts |= rule.texts

        # Derived by `rules.figures`. The lists are replaced, never changed.
        self.living: list[Character] = []
        self.owners = self.living  # with the house, if it has rules
        self.hooks: i64 = 0
        self.texts: i64 = 0  # see `masks`

        # For the record.
        self.trials: list[i64] = catalogue.no_trials.copy()  # by monster: see `battle.LOST`
        self.battles: i64 = 0
        self.battles_won: i64 = 0
        self.declines: i64 = 0
        self.melees: i64 = 0
        self.npcs_used: i64 = 0
        self.deaths: i64 = 0

    def seated(self, start: Player, steps: i64) -> Player:
        """The player up to three seats after `start`, living or not."""
        return start.following if steps == 1 else start.preceding if steps == 2 else start

    def next_seat(self, player: Player) -> Player:
        """The next living player, who makes the choices that fall to the enemies (X10)."""
        return player.following if player.following.alive else player.preceding

    def in_turn_order(self) -> list[Character]:
        """The living characters, from the current player's on."""
        return self.current.living + self.enemies_of(self.current)

    def enemies_of(self, player: Player) -> list[Character]:
        return player.following.living + player.preceding.living

    def leads(self) -> list[Character]:
        """One character for each living player."""
        return [player.lead() for player in self.players if player.alive]

    def enemy_pets(self, player: Player) -> i64:
        """The pets of the opponent who has most."""
        return max(player.following.pet_count(), player.preceding.pet_count())

    def noted(self, action: Action, owner: Character) -> i64:
        """What a skill has noted in this turn."""
        if len(self.turn_notes) == 0:
            return 0
        return self.turn_notes.get(action.tally * 8 + owner.number, 0)

    def note(self, action: Action, owner: Character, value: i64) -> None:
        self.turn_notes[action.tally * 8 + owner.number] = value

    def put_away(self) -> None:
        """Let it be freed at once. It cannot be read or played afterwards."""
        for player in self.players:
            player.leave()

    def descend(self) -> None:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise BrokenGameError(f"effects are nested more than {MAX_DEPTH} deep")

    def may_set_off(self, skill: Action) -> bool:
        """Count a trigger against the limits that end a loop."""
        if self.depth >= MAX_CHAIN or self.triggers >= MAX_TRIGGERS:
            self.count_use(skill.loops_tally)
            return False
        self.triggers += 1
        return True

    def count_use(self, tally: i64) -> None:
        self.usage[tally].uses += 1

    def fire(self, owner: Character, skill: Action) -> None:
        """Record that a skill took effect."""
        self.count_use(skill.tally)
        if self.logging and owner is self.house:
            self.log("house_rule", rule=skill.id)
        elif self.logging:
            self.log_by("skill", owner, skill=skill.id)

    def fire_standing(self, owner: Character, skill: Action) -> None:
        """A standing rule takes every chance that it has."""
        self.count_use(skill.chances_tally)
        self.fire(owner, skill)

    def log(self, event: str, **details: object) -> None:
        """Call only if `logging`: building the details is the cost."""
        self.events.append({"round": self.outcome.rounds, "event": event, **details})
        if self.watcher is not None:
            self.watcher.logged()

    def log_by(self, event: str, by: Character, **details: object) -> None:
        self.log(event, actor=by.player.name(), character=by.hero.id, **details)
