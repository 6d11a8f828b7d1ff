"""Instant tricks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    AMAZING_GRACE,
    ARCHERY_ATTACK,
    COLLATERAL,
    DISMANTLEMENT,
    DUEL,
    EX_NIHILO,
    GOD_SALVATION,
    JINK,
    SAVAGE_ASSAULT,
    SLASH,
    SNATCH,
    Card,
    Play,
    labels,
    pull,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import MAX_REPEATS, Game
from simcore.sanguosha.happenings import Aim, Damage, Use
from simcore.sanguosha.rules.asking import ask_card_of, ask_cards, ask_character, ask_option
from simcore.sanguosha.rules.health import deal, recover
from simcore.sanguosha.rules.responses import answers, is_nullified
from simcore.sanguosha.rules.slash import demand_slash
from simcore.sanguosha.rules.targets import collateral_victims, given_targets, is_mass_trick
from simcore.sanguosha.rules.using import begin_use, end_use, fix_targets, has_effect, use_on
from simcore.sanguosha.rules.zones import (
    clear_card,
    clear_cards,
    discard,
    draw,
    give,
    lift_delayed,
    take_from_table,
    turn_up_many,
)
from simcore.sanguosha.topic import (
    BORROWING,
    DIRECTION,
    DISMANTLING,
    DUELLING,
    HARVEST,
    MASS_ATTACK,
    SNATCHING,
)

DIRECTIONS: Final = ["counter-clockwise", "clockwise"]
CLOCKWISE: Final = 1


def use_trick(game: Game, user: Character, play: Play, target: Character) -> None:
    """`target` is the user for a trick whose targets are given."""
    if is_mass_trick(play.kind):
        use = Use(user, play, [Aim(each) for each in given_targets(game, user, play)])
        if game.mode.chooses_direction:
            _choose_direction(game, use)
    else:
        use = use_on(user, play, target)
    if play.kind == COLLATERAL:
        victims = collateral_victims(game, user, target, play)
        use.victim = ask_character(game, user, BORROWING, target, victims)
    resolve_trick(game, use)


def _choose_direction(game: Game, use: Use) -> None:
    user = use.user
    outer = game.use
    game.use = use
    direction = ask_option(game, user, DIRECTION, user, DIRECTIONS)
    game.use = outer
    if direction == CLOCKWISE:
        use.aims.reverse()
        if use.aims[-1].target is user:
            use.aims.insert(0, use.aims.pop())


def resolve_trick(game: Game, use: Use) -> None:
    outer = begin_use(game, use)
    if use.victim is not None and game.logging:
        game.log("victim", actor=use.user.name, target=use.victim.name)
    fix_targets(game, use)
    kind = use.play.kind
    if kind == AMAZING_GRACE:
        cards = turn_up_many(game, len(use.aims))
        use.revealed = cards
        if game.logging:
            game.log("reveal", actor=use.user.name, cards=labels(cards))
    for aim in use.aims:
        target = aim.target
        if kind == GOD_SALVATION and not target.is_wounded():
            continue
        if has_effect(game, use, aim) and not is_nullified(game, use, target) and target.alive:
            _take_effect(game, use, aim)
    if use.revealed is not None:
        clear_cards(game, use.revealed)
    end_use(game, use, outer)


def _take_effect(game: Game, use: Use, aim: Aim) -> None:
    target = aim.target
    kind = use.play.kind
    if kind == SAVAGE_ASSAULT:
        _answer_or_suffer(game, use, target, SLASH)
    elif kind == ARCHERY_ATTACK:
        _answer_or_suffer(game, use, target, JINK)
    elif kind == AMAZING_GRACE:
        _harvest(game, use, target)
    elif kind == GOD_SALVATION:
        recover(game, target)
    elif kind == EX_NIHILO:
        draw(game, target, game.mode.ex_nihilo_cards(game, target))
    elif kind == DUEL:
        _duel(game, use, aim)
    elif kind == COLLATERAL:
        _collateral(game, use, target)
    elif kind == DISMANTLEMENT:
        _dismantle(game, use.user, target)
    elif kind == SNATCH:
        _snatch(game, use.user, target)


def _card_damage(game: Game, use: Use, source: Character, victim: Character) -> None:
    damage = Damage(source, victim, use.damage, use.play)
    damage.by_user = source is use.user
    deal(game, damage)


def _answer_or_suffer(game: Game, use: Use, target: Character, kind: i64) -> None:
    if not answers(game, target, kind, MASS_ATTACK, use.user):
        _card_damage(game, use, use.user, target)


def _duel(game: Game, use: Use, aim: Aim) -> None:
    defender = aim.target
    opponent = use.user
    for _ in range(MAX_REPEATS):
        aim.answers_needed = opponent.answers_demanded
        while aim.answers_needed > 0:
            if not answers(game, defender, SLASH, DUELLING, opponent):
                _card_damage(game, use, opponent, defender)
                return
            aim.answers_needed -= 1
        defender, opponent = opponent, defender


def _collateral(game: Game, use: Use, holder: Character) -> None:
    victim = use.victim
    if victim is not None and demand_slash(game, holder, victim, BORROWING):
        return
    weapon = holder.weapon
    if weapon is not None and use.user.alive:
        give(game, holder, use.user, [weapon])


def _harvest(game: Game, use: Use, target: Character) -> None:
    revealed = use.revealed
    if revealed:
        chosen = ask_cards(game, target, HARVEST, use.user, revealed, 1, 1)
        pull(revealed, chosen[0])
        take_from_table(game, target, chosen)


def _face_up_cards(target: Character) -> list[Card]:
    if not target.delayed:
        return target.equipment
    return target.equipment + [play.cards[0] for play in target.delayed]


def _dismantle(game: Game, user: Character, target: Character) -> None:
    card = ask_card_of(game, user, DISMANTLING, target, _face_up_cards(target), True)
    if card is None:
        return
    if target.delayed and lift_delayed(game, target, card):
        if game.logging:
            game.log("discard", actor=target.name, cards=[card.label()])
        clear_card(game, card)
    else:
        discard(game, target, [card])


def _snatch(game: Game, user: Character, target: Character) -> None:
    card = ask_card_of(game, user, SNATCHING, target, _face_up_cards(target), True)
    if card is None or not user.alive:
        return
    if target.delayed and lift_delayed(game, target, card):
        take_from_table(game, user, [card])
    else:
        give(game, target, user, [card])
