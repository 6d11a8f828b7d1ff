"""All the cards of one scenario, built once from rows of plain data."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from simcore.tally import Tally
from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou.action import Action
from simcore.xiaoyaoyou.content import (
    ELEMENTS,
    FEMALE,
    MALE,
    NO_SEX,
    PLAIN,
    TYPE_IDS,
    WEAPON,
    Card,
    Hero,
    Monster,
)
from simcore.xiaoyaoyou.skill import STANDS_IN, Skill

ANY_ADMIRER: Final = "any"


@final
class Catalogue:
    """Add the monsters, then the heroes, then relate them. A row with no copies is out of play."""

    def __init__(self, actions: dict[str, Callable[[str], Action]]) -> None:
        self._makers = actions
        self._made: dict[str, Action] = {}
        self.counted: list[str] = [""]  # by tally: "card.toudao", "skill.juedou"
        self.unread_usage = [Tally()]  # shared by the games whose usage nobody wants
        self.actions: list[Action] = []
        self.kinds: list[Card] = []  # one card of each row
        self.cards: list[Card] = []
        self.events: list[Action] = []
        self.monster_kinds: list[Monster] = []  # one of each row, the NPCs last
        self.monsters: list[Monster] = []
        self.npcs: list[Monster] = []
        self.heroes: list[Hero] = []
        self.dealable: list[Hero] = []
        self.house_rules: list[Skill] = []
        self.lent: Skill | None = None  # one character of each game has it too, to measure it
        self.focus: list[Hero] = []  # each game deals one of these, in turn
        self.texts: list[Skill] = []
        self.no_trials: list[i64] = []

    def action(self, action_id: str, group: str) -> Action:
        """The one instance of an action. Its uses are counted as `group.id`."""
        action = self._made.get(action_id)
        if action is None:
            action = self._made[action_id] = self._makers[action_id](action_id)
            self.enrol(action, f"{group}.{action_id}", False)
            if isinstance(action, Skill):
                action.find_hooks()
            action.set_up(self)
        return action

    def enrol(self, action: Action, counter: str, is_typed: bool) -> None:
        """Give it a number, and count its uses; for a typed text, its chances too."""
        action.number = len(self.actions)
        self.actions.append(action)
        action.tally = self._tally(counter)
        action.loops_tally = self._tally(f"loop.{action.id}")
        if is_typed:
            action.chances_tally = self._tally(f"chance.{action.id}")

    def add_text(self, skill: Skill, counter: str, is_typed: bool) -> None:
        """From now on its id means this skill."""
        self._made[skill.id] = skill
        self.texts.append(skill)
        for part in skill.parts:
            self.enrol(part, counter, is_typed)
            if is_typed and part.timing != 0:
                part.texts |= masks.COUNTED

    def skill(self, skill_id: str) -> Skill:
        skill = self.action(skill_id, "skill")
        if not isinstance(skill, Skill):
            raise TypeError(f"{skill_id} is not a skill")
        return skill

    def _tally(self, name: str) -> i64:
        if name not in self.counted:
            self.counted.append(name)
            self.unread_usage.append(Tally())
        return self.counted.index(name)

    def new_usage(self) -> list[Tally]:
        return [Tally() for _ in self.counted]

    def add_card(
        self,
        card_id: str,
        card_type: str,
        copies: int,
        effect: str,
        power: int,
        hit: int,
        pawn: int,
    ) -> None:
        type_number = TYPE_IDS.index(card_type)
        worn = type_number >= WEAPON
        action = self.action("wear", "rule") if worn else self.action(effect, "card")
        kind = len(self.kinds)
        for copy in range(max(copies, 1)):
            card = Card(card_id, kind, type_number, action)
            card.tally = self._tally(f"card.{card_id}")
            card.loops_tally = self._tally(f"loop.{card_id}")
            card.power = power
            card.hit = hit
            card.allow_pawning(pawn)
            if worn and effect:
                card.skill = self.skill(effect)
            if copy == 0:
                self.kinds.append(card)
            if copy < copies:
                card.number = len(self.cards)
                self.cards.append(card)

    def add_event(self, event: Action, copies: int) -> None:
        self.events.extend([event] * copies)

    def add_monster(
        self, monster_id: str, copies: int, element: str, power: int, dodge: int, score: int
    ) -> Monster:
        monster = Monster(monster_id, len(self.monster_kinds), ELEMENTS[element], power, dodge)
        monster.score = score
        self.monster_kinds.append(monster)
        self.monsters.extend([monster] * copies)
        self.no_trials.append(0)
        return monster

    def tame(self, monster: Monster, power: int, hit: int, skill_id: str) -> None:
        """Set what a monster gives as a pet."""
        monster.pet_power = power
        monster.pet_hit = hit
        if skill_id:
            skill = monster.skill = self.skill(skill_id)
            if skill.hooks & STANDS_IN:
                monster.hero = Hero(monster.id, -1, NO_SEX, 0, monster.power, skill.amount)

    def add_hero(
        self, hero_id: str, female: bool, hp: int, power: int, hit: int, skills: list[str]
    ) -> Hero:
        hero = Hero(hero_id, len(self.heroes), FEMALE if female else MALE, hp, power, hit)
        hero.skills = [part for skill_id in skills for part in self.skill(skill_id).parts]
        self.heroes.append(hero)
        return hero

    def relate(self, hero: Hero, admirers: list[str], form_of: str) -> None:
        hero.names_admirer = ANY_ADMIRER in admirers
        hero.admirers = [each for each in self.heroes if each.id in admirers]
        hero.admiring_monsters = [each for each in self.monster_kinds if each.id in admirers]
        for origin in self.heroes:
            if origin.id == form_of:
                hero.person = origin.number
                hero.other_form = origin
                origin.other_form = hero

    def add_npc(self, hero: Hero, actions: list[str]) -> None:
        npc = Monster(f"npc_{hero.id}", len(self.monster_kinds), PLAIN, hero.power, 0)
        npc.is_npc = True
        npc.hero = hero
        npc.actions = [self.action(action_id, "npc") for action_id in actions]
        npc.skill = self.skill("npc_aid")
        self.monster_kinds.append(npc)
        self.npcs.append(npc)
