"""The skills of the DOTA mode's NPCs (野将). Each fires after its owner survives damage."""

from __future__ import annotations

from typing import final

from simcore.sanguosha.cards import (
    ANY_SUIT,
    BLACK,
    CLUB,
    DIAMOND,
    DUEL,
    HEART,
    RED,
    SLASH,
    SPADE,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import PLAY_PHASE, Game
from simcore.sanguosha.happenings import Damage, Judgement, Use
from simcore.sanguosha.rules.asking import offer_cards
from simcore.sanguosha.rules.health import hurt, lose_hp, recover
from simcore.sanguosha.rules.judging import judge, resolve_judgement
from simcore.sanguosha.rules.zones import clear_card, discard, discard_own, draw, turn_up
from simcore.sanguosha.skill import Skill
from simcore.sanguosha.skills.wei import retaliate


def _provoked_by(game: Game, owner: Character, skill: Skill, damage: Damage) -> Character | None:
    """The damage's source, recording that the skill fires against it."""
    source = damage.source
    if source is not None:
        game.fire(owner, skill, source)
    return source


@final
class Likui(Skill):
    """李逵: unless ♥, the source discards two hand cards or takes 1 damage."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        source = _provoked_by(game, owner, self, damage)
        if source is not None:
            retaliate(game, owner, self, source)


@final
class Shangyang(Skill):
    """商鞅: a random card of the source is discarded."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        source = _provoked_by(game, owner, self, damage)
        if source is not None and source.has_cards():
            discard(game, source, [game.chance.pick(source.cards())])


@final
class HunDiaochan(Skill):
    """魂·貂蝉: unless ♥, the source's play phase ends."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        source = _provoked_by(game, owner, self, damage)
        if source is None or not judge(game, owner, self, ANY_SUIT & ~HEART, source):
            return
        if game.current is source and game.phase == PLAY_PHASE:
            game.skip(PLAY_PHASE)
            if game.logging:
                game.log("phase_ends", actor=source.name, phase="play")


@final
class Mozi(Skill):
    """墨子: the source discards a ♥ hand card or loses 1 HP."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        source = _provoked_by(game, owner, self, damage)
        if source is None:
            return
        cards = offer_cards(game, source, self, owner, source.hand_cards_in(HEART), 1)
        if cards:
            discard(game, source, cards)
        else:
            lose_hp(game, source)


@final
class Sunwu(Skill):
    """孙武: ♥ he recovers 1; ♦ the source draws 2; ♠ it loses 1 HP; ♣ it discards 2."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        source = damage.source
        game.fire(owner, self, source)
        judgement = Judgement(owner, self, BLACK, source or owner)
        resolve_judgement(game, judgement)
        if judgement.suit == HEART:
            recover(game, owner)
        elif source is None:
            return
        elif judgement.suit == DIAMOND:
            draw(game, source, 2)
        elif judgement.suit == SPADE:
            lose_hp(game, source)
        elif judgement.suit == CLUB:
            discard_own(game, source, self, owner, 2)


@final
class Shangzhou(Skill):
    """商纣: if no Slash caused the damage, on ♥ the source takes 1 damage."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        if damage.play is not None and damage.play.kind == SLASH:
            return
        source = _provoked_by(game, owner, self, damage)
        if source is not None and judge(game, owner, self, HEART, source):
            hurt(game, owner, source)


@final
class Sudaji(Skill):
    """苏妲己: on black, the source takes as much damage as it dealt."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        source = _provoked_by(game, owner, self, damage)
        if source is not None and judge(game, owner, self, BLACK, source):
            hurt(game, owner, source, damage.amount)


@final
class Mingcheng(Skill):
    """明成皇后: Slash and Duel have no effect on her for the rest of the round."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        game.fire(owner, self)
        owner.game_notes[self] = game.outcome.rounds

    def blocks(self, game: Game, owner: Character, use: Use) -> bool:
        is_attack = use.play.kind == SLASH or use.play.kind == DUEL
        return is_attack and owner.game_note(self) == game.outcome.rounds


@final
class Zhende(Skill):
    """贞德: turn up a card; the source discards a hand card of the other colour, or she heals 1."""

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        source = damage.source
        game.fire(owner, self, source)
        card = turn_up(game)
        if game.logging:
            game.log("reveal", actor=owner.name, cards=[card.label()])
        clear_card(game, card)
        if source is not None:
            options = source.hand_cards_in(BLACK if card.suit & RED else RED)
            cards = offer_cards(game, source, self, owner, options, 1)
            if cards:
                discard(game, source, cards)
                return
        recover(game, owner)


@final
class Moxi(Skill):
    """妺喜: the source judges at the start of its next turn; see `MoxiCurse`."""

    def set_up(self) -> None:
        self.grants = ["moxi_curse"]

    def after_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        source = _provoked_by(game, owner, self, damage)
        if source is not None:
            curse = game.catalogue.skills["moxi_curse"]
            source.gain_skill(curse)
            game.reseat()
            source.game_notes[curse] = source.game_note(curse) + 1


@final
class MoxiCurse(Skill):
    """One judgement for each time that 妺喜 was hurt: on ♠, skip the play phase."""

    def set_up(self) -> None:
        self.ends_at_death = True

    def at_turn_start(self, game: Game, owner: Character) -> None:
        pending = owner.game_note(self)
        owner.lose_skill(self)
        for _ in range(pending):
            game.fire(owner, self)
            if judge(game, owner, self, SPADE, owner):
                game.skip(PLAY_PHASE)
