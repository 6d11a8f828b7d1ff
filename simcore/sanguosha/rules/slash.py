"""Using a Slash, freely or on demand."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.sanguosha.cards import JINK, SLASH, Play
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import MAX_REPEATS, Game
from simcore.sanguosha.happenings import Aim, Damage, Use
from simcore.sanguosha.rules.asking import ask_play, offer_character
from simcore.sanguosha.rules.health import deal
from simcore.sanguosha.rules.plays import plays_of, with_cards_chosen
from simcore.sanguosha.rules.responses import answers
from simcore.sanguosha.rules.targets import may_attack, may_slash
from simcore.sanguosha.rules.using import begin_use, end_use, fix_targets, has_effect, use_on
from simcore.sanguosha.skill import AFTER_DODGED, EXTRA_TARGETS, REDIRECT
from simcore.sanguosha.topic import DODGING, EXTRA_TARGET, Topic


def use_slash(game: Game, user: Character, play: Play, target: Character, damage: i64 = 1) -> None:
    use = use_on(user, with_cards_chosen(game, user, play, target), target)
    use.damage = damage
    if user.hooks & EXTRA_TARGETS:
        _add_targets(game, use)
    _sort_aims(game, use)
    outer = begin_use(game, use)
    for aim in use.aims:
        _offer_redirection(game, use, aim)
    _sort_aims(game, use)
    fix_targets(game, use)
    for aim in use.aims:
        if has_effect(game, use, aim):
            _strike(game, use, aim)
    end_use(game, use, outer)


def slashes_at(game: Game, user: Character, victim: Character) -> list[Play]:
    """The Slashes that the user could use on this victim."""
    return [play for play in plays_of(game, user, SLASH) if may_slash(game, user, victim, play)]


def demand_slash(game: Game, user: Character, victim: Character, topic: Topic) -> bool:
    """Whether the user, told to, uses a Slash on the victim. It counts toward no limit."""
    play = ask_play(game, user, topic, victim, slashes_at(game, user, victim))
    if play is not None:
        use_slash(game, user, play, victim)
    return play is not None


def slashes_at_any_distance(game: Game, user: Character, victim: Character) -> list[Play]:
    return [play for play in plays_of(game, user, SLASH) if may_attack(game, user, victim, play)]


def _add_targets(game: Game, use: Use) -> None:
    user = use.user
    for skill in user.skills:
        for _extra in range(skill.extra_targets(game, user, use.play)):
            taken = [aim.target for aim in use.aims]
            options = [
                each
                for each in game.living + game.objectives
                if each not in taken and may_slash(game, user, each, use.play)
            ]
            extra = offer_character(game, user, EXTRA_TARGET, user, options)
            if extra is None:
                return
            game.fire(user, skill, extra)
            use.aims.append(Aim(extra))


def _sort_aims(game: Game, use: Use) -> None:
    """Seat order, then the objectives."""
    if len(use.aims) > 1:
        order = game.living + game.objectives
        use.aims = [aim for character in order for aim in use.aims if aim.target is character]


def _offer_redirection(game: Game, use: Use, aim: Aim) -> None:
    for _ in range(MAX_REPEATS):
        target = aim.target
        if not (target.hooks & REDIRECT and target.alive):
            return
        for skill in target.skills:
            if aim.target is target:
                skill.redirect(game, target, use, aim)
        if aim.target is target:
            return


def _is_dodged(game: Game, use: Use, aim: Aim) -> bool:
    if aim.undodgeable:
        return False
    while aim.answers_needed > 0:
        if not answers(game, aim.target, JINK, DODGING, use.user, not aim.ignores_armour):
            return False
        aim.answers_needed -= 1
    return True


def _strike(game: Game, use: Use, aim: Aim) -> None:
    user = use.user
    if _is_dodged(game, use, aim):
        if user.hooks & AFTER_DODGED:
            for skill in user.skills:
                if user.alive and aim.target.alive:
                    skill.after_dodged(game, user, use, aim)
        if not aim.forced:
            return
    damage = Damage(user, aim.target, use.damage, use.play)
    damage.by_user = True
    deal(game, damage)
