"""A plugin's skill in Sanguosha's engine, and the advice on it for bots. Internal."""

from functools import partial
from typing import Final

from balancesim import plugin
from balancesim.adapters.calls import Origin, as_bool, as_worth
from balancesim.adapters.sanguosha_table import Table
from balancesim.adapters.sanguosha_view import public_card
from balancesim.adapters.tables import HookCaller
from scenarios.description import Named
from scenarios.errors import InputError, quoted, suggestion
from scenarios.language import tr
from scenarios.modes.dota.content import npc_skills
from scenarios.modes.sanguosha import words
from simcore.sanguosha import moments
from simcore.sanguosha.ability import Ability, Skill
from simcore.sanguosha.cards import Card, Play, virtual
from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Event, Judgement
from simcore.sanguosha.kinds import ACTIVATION, KIND_IDS, bit
from strategies.sanguosha.advice.base import Advice
from strategies.sanguosha.traits import set_advice
from strategies.sanguosha.weights import CARD, Weights

_HOOKS: Final = {
    "at_start_phase": moments.PHASE_START << moments.START_PHASE,
    "at_draw_phase": moments.PHASE_START << moments.DRAW_PHASE,
    "at_finish_phase": moments.PHASE_START << moments.FINISH_PHASE,
    "dealing_damage": moments.DEALING,
    "taking_damage": moments.TAKING,
    "after_damage": moments.TAKEN,
    "after_using": moments.USES | moments.PLAYS,
    "after_losing": moments.LOSES,
    "activate": moments.FREE_MOVE,
}
_TURN_USED: Final = 1  # the note after `table.memory`


def built_in() -> list[Named]:
    """Cards too, since equipment's skills have their ids. A plugin may replace a pack's skill."""
    replaceable = {skill.id for skill in words.names_in(words.FOLDER / "skills-packs.csv")}
    return [
        name
        for names in (words.skills(), words.cards(), npc_skills())
        for name in names.items.values()
        if name.id not in replaceable
    ]


def converted_kind(origin: Origin) -> int | None:
    card = getattr(origin.part, "converts_to", "")
    if not card and not origin.overrides("converts"):
        return None
    if card not in KIND_IDS:
        raise InputError(
            tr("converts_to cannot be {}; {}", quoted(card), suggestion(card, KIND_IDS))
        )
    return KIND_IDS.index(card)


def add_skill(origin: Origin, catalogue: Catalogue) -> None:
    skill = catalogue.new_skill(origin.part.id)
    hooks = _Hooks(skill, catalogue.new_key(), origin)
    skill.abilities = [hooks]
    if (kind := converted_kind(origin)) is not None:
        skill.abilities.append(_Conversion(hooks, catalogue.new_key(), kind))


class _Hooks(Ability):
    def __init__(self, skill: Skill, key: int, origin: Origin) -> None:
        super().__init__(skill, key)
        self.own: plugin.SanguoshaSkill = origin.make()
        self.caller = HookCaller(origin, self.own, partial(Table, self))
        self.hears = sum(moment for name, moment in _HOOKS.items() if origin.overrides(name))
        self.rules = moments.NO_TARGET if origin.overrides("forbids") else 0
        self.extra_slashes = self.own.extra_slashes
        self.closes_distance = self.own.closes_distance
        self.needs_target = self.own.needs_target
        self.play = virtual(ACTIVATION, self)
        set_advice(self, _Hints(self))

    def hear(self, game: Game, owner: Character, event: Event) -> None:
        hook = next(name for name, moment in _HOOKS.items() if moment & event.moment)
        damage, play = event.damage, event.play
        if hook == "dealing_damage" and damage is not None and not damage.by_user:
            return
        if hook == "after_using" and play is not None and _is_supplied(event, play):
            return
        if hook == "at_draw_phase" and (game.draw_given_up or game.cards_to_draw <= 0):
            return
        if not game.may_go_on(owner, self):
            return
        act = partial(self.caller.act, game, owner, hook)
        if hook == "at_draw_phase":
            game.cards_to_draw = act(game.cards_to_draw, amount=game.cards_to_draw)
        elif damage is not None and hook != "after_damage":
            damage.amount = act(damage, amount=damage.amount)
            damage.prevented = event.settled = damage.amount == 0
        elif damage is not None:
            act(damage)
        elif hook == "after_losing":
            act(len(event.cards) - len(event.others), len(event.others))
        else:
            act(*([] if play is None else [play.card_id()]))

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        owner.notes[self.key + _TURN_USED] = game.outcome.turns
        self.caller.act(game, owner, "activate", target)

    def can_activate(self, game: Game, owner: Character) -> bool:
        if self.own.once_a_turn and owner.notes.get(self.key + _TURN_USED) == game.outcome.turns:
            return False
        return self.caller.answer(game, owner, "can_activate", as_bool)

    def can_aim_at(self, game: Game, owner: Character, play: Play, target: Character) -> bool:
        return not target.is_objective and self.caller.answer(
            game, owner, "can_target", as_bool, target
        )

    def adjust(
        self,
        game: Game,
        owner: Character,
        who: Character,
        other: Character | None,
        play: Play,
        value: int,
    ) -> int:
        return value or int(self.caller.answer(game, owner, "forbids", as_bool, play.card_id()))


def _is_supplied(event: Event, play: Play) -> bool:
    """An answer without a card, such as Eight Diagram's, is no card that the owner used."""
    return event.use is None and not play.cards


class _Conversion(Ability):
    def __init__(self, hooks: _Hooks, key: int, kind: int) -> None:
        super().__init__(hooks.skill, key)
        self.hooks = hooks
        self.converts_to = bit(kind)
        self.play = virtual(kind, self)
        advice = Advice()
        advice.strength = 0  # the skill's is counted once
        set_advice(self, advice)

    def convertible(self, game: Game, owner: Character, hand: list[Card]) -> list[Card]:
        cards = [card for card in hand if card.kind != self.play.kind]
        if self.hooks.own.converts_equipped:
            cards += owner.equipment
        ask = partial(self.hooks.caller.answer, game, owner, "converts", as_bool)
        return [card for card in cards if ask(public_card(card))]


class _Hints(Advice):
    def __init__(self, skill: _Hooks) -> None:
        super().__init__()
        self.skill = skill
        self.strength = round(CARD * skill.own.strength)
        self.has_payback = skill.own.payback != 0

    def _worth(self, game: Game, owner: Character, target: Character) -> int:
        return round(CARD * self.skill.caller.answer(game, owner, "worth", as_worth, target))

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
