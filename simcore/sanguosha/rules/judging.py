"""Judgement and retrial."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.sanguosha.cards import Card, holds
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Judgement
from simcore.sanguosha.rules.asking import offer_cards
from simcore.sanguosha.rules.plays import as_printed
from simcore.sanguosha.rules.zones import (
    announce_loss,
    clear_card,
    lift,
    take_from_table,
    turn_up,
)
from simcore.sanguosha.skill import AFTER_JUDGEMENT, RETRY, Skill
from simcore.sanguosha.topic import Topic


def judge(game: Game, subject: Character, topic: Topic, suits: i64, affected: Character) -> bool:
    """Whether the subject's judgement ends on one of these suits."""
    return resolve_judgement(game, Judgement(subject, topic, suits, affected))


def resolve_judgement(game: Game, judgement: Judgement) -> bool:
    subject = judgement.subject
    card = turn_up(game)
    judgement.card = card
    if game.logging:
        game.log("judge", actor=subject.name, reason=judgement.topic.id, cards=[card.label()])
    outer = game.judgement
    game.judgement = judgement
    for character in game.living:
        if character.hooks & RETRY and character.alive:
            for skill in character.skills:
                skill.retry(game, character, judgement)
    game.judgement = outer
    card = judgement.card or card
    judgement.suit = subject.suit_of(card)
    judgement.matched = judgement.would_match(card)
    if judgement.matched and judgement.kept_on_match and subject.alive:
        take_from_table(game, subject, [card])
    elif subject.hooks & AFTER_JUDGEMENT:
        for skill in subject.skills:
            if subject.alive and holds(game.table, card):
                skill.after_judgement(game, subject, card)
    clear_card(game, card)
    return judgement.matched


def offer_retrial(
    game: Game, owner: Character, skill: Skill, judgement: Judgement, options: list[Card]
) -> None:
    """Let the owner play one of `options` in place of the judgement card."""
    chosen = offer_cards(game, owner, skill, judgement.subject, options, 1)
    if not chosen:
        return
    game.invoke(owner, skill, judgement.subject)
    played = as_printed(owner, chosen[0])
    equipped = lift(owner, chosen, game.table)
    if judgement.card is not None:
        clear_card(game, judgement.card)
    judgement.card = chosen[0]
    if game.logging:
        game.log("retrial", actor=owner.name, cards=[chosen[0].label()])
    for each in owner.skills:
        each.after_using(game, owner, played, False)
    announce_loss(game, owner, 1, equipped)
