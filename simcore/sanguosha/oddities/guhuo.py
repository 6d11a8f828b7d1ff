"""蛊惑: any hand card, face down, as a card that its user names and others may challenge."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from simcore.sanguosha.ability import Ability, Skill
from simcore.sanguosha.cards import HEART, NO_CARDS, Card, Play, labels
from simcore.sanguosha.catalogue import Printing
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.kinds import bit
from simcore.sanguosha.rules.asking import ask_cards
from simcore.sanguosha.rules.health import lose_hp
from simcore.sanguosha.rules.zones import announce_loss, clear_cards, draw, lift


@final
class Claim:
    """For bots: the `game.frame` of the question whether to challenge."""

    def __init__(self, card: Card, about: Character) -> None:
        self.card = card  # only for one who sees its user's hand
        self.about = about
        self.challengers: list[Character] = []


@final
class Guhuo(Ability):
    """The skill has one of these for each card that can be named."""

    def __init__(self, skill: Skill, key: i64, card_id: str, printing: Printing) -> None:
        super().__init__(skill, key)
        self.card_id = card_id
        self.is_bluff = True
        self.converts_to = bit(printing.row.number)
        self.play = Play(printing.row, NO_CARDS, 0, self)
        self.play.element = printing.element

    def is_true(self, card: Card) -> bool:
        return card.id == self.card_id

    def claims_made(self, game: Game, owner: Character) -> i64:
        """In this turn, whatever they named. Anyone at the table could count them."""
        key = self.skill.abilities[0].key
        return owner.notes[key + 1] if owner.notes.get(key) == game.outcome.turns else 0

    def _count_claim(self, game: Game, owner: Character) -> None:
        key = self.skill.abilities[0].key
        owner.notes[key + 1] = self.claims_made(game, owner) + 1
        owner.notes[key] = game.outcome.turns

    def convertible(self, game: Game, owner: Character, hand: list[Card]) -> list[Card]:
        return hand

    def pay(self, game: Game, owner: Character, about: Character, among: list[Card]) -> list[Card]:
        return ask_cards(game, owner, self, owner, among, 1, 1)

    def survives(self, game: Game, owner: Character, play: Play, about: Character) -> bool:
        card = play.cards[0]
        game.depth += 1
        loss = lift(game, owner, play.cards, game.table)
        if game.logging:
            game.log("bluff", actor=owner.name, skill=self.id, card=self.card_id, target=about.name)
        announce_loss(game, loss)
        challengers = self._challengers(game, owner, Claim(card, about))
        game.disclose()
        self._count_claim(game, owner)
        is_true = self.is_true(card)
        works = not challengers or (is_true and play.suits == HEART)
        if game.logging and challengers:
            verdict = "works" if works else "true" if is_true else "false"
            game.log(f"bluff_{verdict}", actor=owner.name, cards=labels(play.cards))
        for challenger in challengers:
            if is_true:
                lose_hp(game, challenger)
            else:
                draw(game, challenger, 1)
        game.depth -= 1
        if works and owner.alive:
            return True
        game.outcome.actions += 1
        game.count_use(self.skill.tally)
        clear_cards(game, play.cards)
        return False

    def _challengers(self, game: Game, owner: Character, claim: Claim) -> list[Character]:
        outer = game.frame
        game.frame = claim
        for other in game.living:
            if other is not owner and other.hp >= 1:
                if other.strategy.confirm(game, other, self, owner):
                    claim.challengers.append(other)
                    game.outcome.responses += 1
                    if game.logging:
                        game.log("challenge", actor=other.name)
        game.frame = outer
        return claim.challengers
