"""A plugin's skill in Sanguosha's engine, and the advice on it for bots. Internal."""

from functools import partial
from typing import Final, cast

from balancesim import plugin
from balancesim.adapters.calls import Origin, as_bool, as_worth
from balancesim.adapters.sanguosha_table import Table
from balancesim.adapters.sanguosha_view import public_card
from balancesim.adapters.tables import HookCaller
from scenarios.description import Named
from scenarios.errors import InputError, quoted, suggestion
from scenarios.modes.dota.content import npc_skills
from scenarios.modes.sanguosha import words
from scenarios.names import named
from simcore.sanguosha import skill as hooks
from simcore.sanguosha.cards import KIND_IDS, NO_KIND, Card, Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Damage, Judgement
from simcore.sanguosha.skills.library import new_catalogue
from simcore.sanguosha.topic import topic_number
from strategies.sanguosha.advice.base import Advice
from strategies.sanguosha.traits import set_advice
from strategies.sanguosha.weights import CARD, Weights

_HOOKS: Final = {
    "at_start_phase": hooks.AT_START_PHASE,
    "at_draw_phase": hooks.AT_DRAW_PHASE,
    "at_finish_phase": hooks.AT_FINISH_PHASE,
    "dealing_damage": hooks.BEFORE_DEALING,
    "taking_damage": hooks.BEFORE_DAMAGE,
    "after_damage": hooks.AFTER_DAMAGE,
    "after_using": hooks.AFTER_USING,
    "after_losing": hooks.AFTER_LOSING,
    "activate": hooks.ACTIVATE,
    "forbids": hooks.FORBIDS,
}


def built_in() -> list[Named]:
    """Cards too, since equipment's skills have their ids."""
    known = [named(each, each, each) for each in new_catalogue().skills]
    for names in (words.skills(), words.cards(), npc_skills()):
        known += names.items.values()
    return known


def converted_kind(origin: Origin) -> int:
    card = getattr(origin.part, "converts_to", "")
    if not card and not origin.overrides("converts"):
        return NO_KIND
    if card not in KIND_IDS:
        raise InputError(f"converts_to cannot be {quoted(card)}; {suggestion(card, KIND_IDS)}")
    return KIND_IDS.index(card)


class PluginSkill(hooks.Skill):
    def __init__(self, origin: Origin) -> None:
        super().__init__(origin.part.id)
        self.origin = origin
        self.own: plugin.SanguoshaSkill = origin.make()
        self.caller = HookCaller(origin, self.own, partial(Table, self))
        self.converted = converted_kind(origin)
        # Advice is kept for the whole process, so each version of a class gets its own page.
        page = f"plugin {id(origin.part)}"
        self.number = topic_number(page)
        set_advice(page, _Hints(self))

    def set_up(self) -> None:
        own = self.own
        self.hooks = sum(bit for name, bit in _HOOKS.items() if self.origin.overrides(name))
        if self.converted != NO_KIND:
            self.hooks |= hooks.CONVERT
            self.converts_to = 1 << self.converted
        self.converts_equipped = own.converts_equipped
        self.extra_slashes = own.extra_slashes
        self.closes_distance = own.closes_distance
        self.needs_target = own.needs_target
        self.once_a_turn = own.once_a_turn

    def at_start_phase(self, game: Game, owner: Character) -> None:
        self.caller.act(game, owner, "at_start_phase")

    def at_draw_phase(self, game: Game, owner: Character) -> None:
        count = game.cards_to_draw
        game.cards_to_draw = self.caller.act(game, owner, "at_draw_phase", count, amount=count)

    def at_finish_phase(self, game: Game, owner: Character) -> None:
        self.caller.act(game, owner, "at_finish_phase")

    def before_dealing(self, game: Game, owner: Character, damage: Damage) -> None:
        damage.amount = self.caller.act(game, owner, "dealing_damage", damage, amount=damage.amount)
        damage.prevented = damage.prevented or damage.amount == 0

    def before_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        damage.amount = self.caller.act(game, owner, "taking_damage", damage, amount=damage.amount)
        damage.prevented = damage.prevented or damage.amount == 0

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        self.caller.act(game, owner, "after_damage", damage)

    def after_using(self, game: Game, owner: Character, play: Play, used: bool) -> None:
        self.caller.act(game, owner, "after_using", play.card_id())

    def after_losing(self, game: Game, owner: Character, from_hand: int, equipped: int) -> None:
        self.caller.act(game, owner, "after_losing", from_hand, equipped)

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        self.caller.act(game, owner, "activate", target)

    def can_activate(self, game: Game, owner: Character) -> bool:
        return self.caller.answer(game, owner, "can_activate", as_bool)

    def can_aim_at(self, game: Game, owner: Character, target: Character) -> bool:
        return not target.is_objective and self.caller.answer(
            game, owner, "can_target", as_bool, target
        )

    def convert(self, game: Game, owner: Character, card: Card) -> int:
        fits = self.caller.answer(game, owner, "converts", as_bool, public_card(card))
        return self.converted if fits else NO_KIND

    def forbids(self, game: Game, owner: Character, play: Play) -> bool:
        return self.caller.answer(game, owner, "forbids", as_bool, play.card_id())


class _Hints(Advice):
    def __init__(self, skill: PluginSkill) -> None:
        super().__init__()
        self.skill = skill
        self.strength = round(CARD * skill.own.strength)

    def _worth(self, game: Game, owner: Character, target: Character) -> int:
        # Each catalogue has its own instance, which is the key to the owner's notes.
        skill = cast(PluginSkill, game.catalogue.skills[self.skill.id])
        return round(CARD * skill.caller.answer(game, owner, "worth", as_worth, target))

    def payback(
        self, w: Weights, game: Game, owner: Character, source: Character | None, amount: int
    ) -> int:
        return round(CARD * self.skill.own.payback * amount)

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> int:
        return self._worth(game, me, target)

    def confirm(self, w: Weights, game: Game, me: Character, about: Character) -> bool:
        return self._worth(game, me, about) > 0

    def payment_value(self, w: Weights, game: Game, me: Character, about: Character) -> int:
        """`about` is the skill's owner. Anyone else pays as if to spare a point of HP."""
        if me is about:
            return CARD + self._worth(game, me, me)
        return super().payment_value(w, game, me, about)

    def match_worth(self, w: Weights, game: Game, me: Character, judgement: Judgement) -> int:
        return CARD
