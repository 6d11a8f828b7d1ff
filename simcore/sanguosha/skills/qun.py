"""The skills of Qun (群)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    DUEL,
    NO_KIND,
    PEACH,
    RED,
    SLASH,
    Card,
    Play,
    bit,
    is_trick,
    virtual,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Aim, Use
from simcore.sanguosha.mode import UNREACHABLE
from simcore.sanguosha.rules.asking import ask_cards, ask_character, invokes, offer_character
from simcore.sanguosha.rules.health import lose_hp, recover
from simcore.sanguosha.rules.slash import demand_slash, slashes_at
from simcore.sanguosha.rules.targets import distance, may_attack
from simcore.sanguosha.rules.tricks import resolve_trick
from simcore.sanguosha.rules.using import use_on
from simcore.sanguosha.rules.zones import discard, discard_card_of, discard_own, draw
from simcore.sanguosha.skill import Skill
from simcore.sanguosha.skills.awakening import awaken


@final
class Qingnang(Skill):
    """青囊: discard a hand card; a wounded character recovers 1."""

    def set_up(self) -> None:
        self.needs_target = self.once_a_turn = True

    def can_activate(self, game: Game, owner: Character) -> bool:
        return owner.hand_size() > 0

    def can_aim_at(self, game: Game, owner: Character, target: Character) -> bool:
        return target.is_wounded() and not target.is_objective

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        discard(game, owner, ask_cards(game, owner, self, target, owner.hand, 1, 1))
        recover(game, target)


@final
class Jijiu(Skill):
    """急救: outside his turn, a red card is a Peach."""

    def set_up(self) -> None:
        self.converts_to = bit(PEACH)
        self.converts_equipped = True

    def convert(self, game: Game, owner: Character, card: Card) -> i64:
        return PEACH if game.current is not owner and owner.suit_of(card) & RED else NO_KIND


@final
class Wushuang(Skill):
    """无双: his Slash takes two Jinks, and a Duel against him two Slashes each time."""

    def set_up(self) -> None:
        self.answers_demanded = 2

    def after_aiming(self, game: Game, owner: Character, use: Use) -> None:
        if use.play.kind == SLASH or use.play.kind == DUEL:
            game.fire(owner, self)
            for aim in use.aims:
                aim.answers_needed = 2


@final
class Zhanshen(Skill):
    """战神: awakens wounded once his side has lost someone: trades his weapon for 马术 and 神戟."""

    def set_up(self) -> None:
        self.grants = ["mashu", "shenji"]

    def at_start_phase(self, game: Game, owner: Character) -> None:
        if owner.is_wounded() and game.bereaved_sides & bit(owner.side):
            game.invoke(owner, self)
            awaken(game, owner, self)
            if owner.weapon is not None:
                discard(game, owner, [owner.weapon])


@final
class Shenji(Skill):
    """神戟: unarmed, his Slash may have two more targets."""

    def extra_targets(self, game: Game, owner: Character, play: Play) -> i64:
        return 2 if owner.weapon is None or owner.weapon is play.worn else 0


_ANY_DUEL: Final = virtual(DUEL, None)


def _may_challenge(game: Game, owner: Character, who: Character, target: Character) -> bool:
    return who is not owner and who.is_male() and may_attack(game, who, target, _ANY_DUEL)


@final
class Lijian(Skill):
    """离间: discard a card to make one male Duel another. The skill's target answers first."""

    def set_up(self) -> None:
        self.needs_target = self.once_a_turn = True

    def can_activate(self, game: Game, owner: Character) -> bool:
        return owner.has_cards()

    def can_aim_at(self, game: Game, owner: Character, target: Character) -> bool:
        if target is owner or not target.is_male():
            return False
        for each in game.living:
            if _may_challenge(game, owner, each, target):
                return True
        return False

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        options = [each for each in game.living if _may_challenge(game, owner, each, target)]
        challenger = ask_character(game, owner, self, target, options)
        discard_own(game, owner, self, target, 1)
        duel = use_on(challenger, virtual(DUEL, self), target)
        duel.nullifiable = False
        resolve_trick(game, duel)


@final
class Biyue(Skill):
    """闭月: draw 1 at the finish phase."""

    def at_finish_phase(self, game: Game, owner: Character) -> None:
        if invokes(game, owner, self, owner):
            draw(game, owner, 1)


@final
class Mengjin(Skill):
    """猛进: when his Slash is dodged, discard one of the target's cards."""

    def after_dodged(self, game: Game, owner: Character, use: Use, aim: Aim) -> None:
        if aim.target.has_cards() and invokes(game, owner, self, aim.target):
            discard_card_of(game, owner, self, aim.target)


@final
class Wansha(Skill):
    """完杀: in his turn, only he and the dying character may use a Peach."""

    def bars_peach(self, game: Game, owner: Character, user: Character, dying: Character) -> bool:
        return user is not owner and user is not dying


def nearest_to(game: Game, character: Character) -> list[Character]:
    nearest: list[Character] = []
    least: i64 = UNREACHABLE
    for other in game.living:
        if other is not character:
            steps = distance(game, character, other, None)
            if steps < least:
                least = steps
                nearest.clear()
            if steps == least:
                nearest.append(other)
    return nearest


@final
class Luanwu(Skill):
    """乱武: once a game, everyone else Slashes one of their nearest or loses 1 HP."""

    def can_activate(self, game: Game, owner: Character) -> bool:
        return not owner.game_note(self)

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        owner.game_notes[self] = 1
        for each in game.others(owner):
            if each.alive:
                options = [near for near in nearest_to(game, each) if slashes_at(game, each, near)]
                victim = offer_character(game, each, self, owner, options)
                if victim is None or not demand_slash(game, each, victim, self):
                    lose_hp(game, each)


@final
class Weimu(Skill):
    """帷幕: he is no target for a black trick."""

    def forbids(self, game: Game, owner: Character, play: Play) -> bool:
        return is_trick(play.kind) and play.is_black()
