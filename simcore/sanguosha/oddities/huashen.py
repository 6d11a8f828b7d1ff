"""化身 and 新生: a pile of generals who are not in play, and one skill borrowed from among them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.ability import Ability, Skill
from simcore.sanguosha.character import NO_GUISE, Character, General, Guise
from simcore.sanguosha.effects.written import Written
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Event
from simcore.sanguosha.moments import GAME_SPAN, GAME_START, TAKEN, TURN_END, TURN_START
from simcore.sanguosha.rules.asking import ask_option

_FIRST_FORMS: Final = 2


def _can_be_borrowed(skill: Skill) -> bool:
    """Not a limited or awakening skill, nor one that the pile itself rests on."""
    for ability in skill.abilities:
        if isinstance(ability, (Huashen, Xinsheng)):
            return False
        if isinstance(ability, Written) and ability.plan.limit_span == GAME_SPAN:
            return False
    return True


def guises_of(owner: Character) -> list[Guise]:
    """All that it could choose."""
    forms = owner.guise.forms
    found: list[Guise] = []
    for form in forms:
        skills = [skill for skill in form.skills if _can_be_borrowed(skill)]
        found.extend([Guise(forms, form, skill) for skill in skills] or [Guise(forms, form, None)])
    return found


def _word_for(guise: Guise) -> str:
    form = guise.shown
    skill = guise.skill
    return f"{'' if form is None else form.id} {'' if skill is None else skill.id}".strip()


def _unused_generals(game: Game) -> list[General]:
    taken: list[str] = []
    for each in game.characters:
        taken.append(each.general.id)
        taken.extend([form.id for form in each.guise.forms])
    return [general for general in game.mode.generals if general.id not in taken]


def _add_forms(game: Game, owner: Character, count: i64) -> None:
    unused = _unused_generals(game)
    forms = [unused.pop(game.chance.below(len(unused))) for _ in range(min(count, len(unused)))]
    guise = owner.guise
    owner.guise = Guise(guise.forms + forms, guise.shown, guise.skill)
    if game.logging and forms:
        game.log("forms", actor=owner.name, generals=[form.id for form in forms])


def _put_on(game: Game, owner: Character, guise: Guise) -> None:
    old = owner.guise.skill
    new = guise.skill
    owner.guise = guise
    is_given_up = old is not None and old is not new and old not in owner.general.skills
    if old is not None and is_given_up:
        owner.lose_skill(old.id)
    if new is not None:
        owner.gain_skill(new)
    game.reseat()
    if old is not None and is_given_up:
        for ability in old.abilities:
            ability.leave(game, owner)


@final
class Huashen(Ability):
    def __init__(self, skill: Skill, key: i64) -> None:
        super().__init__(skill, key)
        self.hears = TURN_START | TURN_END
        self.overhears = GAME_START

    def hear(self, game: Game, owner: Character, event: Event) -> None:
        if owner.is_objective:
            return
        if owner.guise.shown is None:  # also when it has come into a game that is under way
            _add_forms(game, owner, _FIRST_FORMS)
        guises = guises_of(owner)
        if not guises:
            return
        words = [_word_for(guise) for guise in guises]
        guise = guises[ask_option(game, owner, self, owner, words) if len(words) > 1 else i64(0)]
        form = guise.shown
        if form is not None and _word_for(guise) != _word_for(owner.guise):
            game.invoke(owner, self)
            if game.logging:
                skill = None if guise.skill is None else guise.skill.id
                game.log("guise", actor=owner.name, general=form.id, skill=skill)
            _put_on(game, owner, guise)

    def leave(self, game: Game, owner: Character) -> None:
        _put_on(game, owner, NO_GUISE)


@final
class Xinsheng(Ability):
    def __init__(self, skill: Skill, key: i64) -> None:
        super().__init__(skill, key)
        self.hears = TAKEN

    def is_ready(self, game: Game, owner: Character, event: Event) -> bool:
        return not owner.is_objective and len(_unused_generals(game)) > 0

    def hear(self, game: Game, owner: Character, event: Event) -> None:
        for _point in range(event.size):
            if not self.is_ready(game, owner, event):
                return
            if owner.strategy.confirm(game, owner, self, owner):
                game.invoke(owner, self)
                _add_forms(game, owner, 1)
