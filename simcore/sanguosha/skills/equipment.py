"""What weapons and armour do while equipped."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    ARMOUR,
    JINK,
    MINUS_HORSE,
    PLUS_HORSE,
    RED,
    SLASH,
    WEAPON,
    Card,
    Play,
    bit,
)
from simcore.sanguosha.character import NO_GENDER, Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Aim, Damage, Use
from simcore.sanguosha.rules.asking import ask_card_of, ask_play, invokes, offer_cards
from simcore.sanguosha.rules.judging import judge
from simcore.sanguosha.rules.slash import slashes_at_any_distance, use_slash
from simcore.sanguosha.rules.zones import discard, discard_card_of, draw
from simcore.sanguosha.skill import UNLIMITED, Skill

# Each equipment card's slot and attack range.
EQUIPMENT: Final[dict[str, tuple[int, int]]] = {
    "crossbow": (WEAPON, 1),
    "crossbow_3v3": (WEAPON, 1),
    "double_swords": (WEAPON, 2),
    "qinggang_sword": (WEAPON, 2),
    "ice_sword": (WEAPON, 2),
    "blade": (WEAPON, 3),
    "spear": (WEAPON, 3),
    "axe": (WEAPON, 3),
    "halberd": (WEAPON, 4),
    "kylin_bow": (WEAPON, 5),
    "eight_diagram": (ARMOUR, 0),
    "renwang_shield": (ARMOUR, 0),
    "jueying": (PLUS_HORSE, 0),
    "dilu": (PLUS_HORSE, 0),
    "zhuahuangfeidian": (PLUS_HORSE, 0),
    "chitu": (MINUS_HORSE, 0),
    "dayuan": (MINUS_HORSE, 0),
    "zixing": (MINUS_HORSE, 0),
}


def _is_slash(damage: Damage) -> bool:
    return damage.play is not None and damage.play.kind == SLASH


@final
class Crossbow(Skill):
    """诸葛连弩: no Slash limit."""

    def set_up(self) -> None:
        self.extra_slashes = UNLIMITED


@final
class Crossbow3v3(Skill):
    """连弩: four Slashes a play phase."""

    def set_up(self) -> None:
        self.extra_slashes = 3


@final
class DoubleSwords(Skill):
    """雌雄双股剑: a target of the other gender discards a hand card, or lets the user draw 1."""

    def after_aiming(self, game: Game, owner: Character, use: Use) -> None:
        if use.play.kind != SLASH or owner.general.gender == NO_GENDER:
            return
        for aim in use.aims:
            target = aim.target
            gender = target.general.gender
            if gender == NO_GENDER or gender == owner.general.gender:
                continue
            if invokes(game, owner, self, target):
                cards = offer_cards(game, target, self, owner, target.hand, 1)
                if cards:
                    discard(game, target, cards)
                else:
                    draw(game, owner, 1)


@final
class QinggangSword(Skill):
    """青釭剑: the user's Slash ignores armour."""

    def after_aiming(self, game: Game, owner: Character, use: Use) -> None:
        if use.play.kind == SLASH:
            for aim in use.aims:
                aim.ignores_armour = True
                if aim.target.armour is not None:
                    game.fire(owner, self, aim.target)


@final
class IceSword(Skill):
    """寒冰剑: prevent a Slash's damage to discard two of the target's cards, one by one."""

    def before_dealing(self, game: Game, owner: Character, damage: Damage) -> None:
        victim = damage.victim
        if _is_slash(damage) and victim.has_cards() and invokes(game, owner, self, victim):
            damage.prevented = True
            discard_card_of(game, owner, self, victim)
            discard_card_of(game, owner, self, victim)


@final
class Blade(Skill):
    """青龙偃月刀: when a Slash is dodged, use another on the same target."""

    def after_dodged(self, game: Game, owner: Character, use: Use, aim: Aim) -> None:
        target = aim.target
        plays = [
            play
            for play in slashes_at_any_distance(game, owner, target)
            if play.worn is None or play.worn.kind != WEAPON
        ]
        play = ask_play(game, owner, self, target, plays)
        if play is not None:
            game.fire(owner, self, target)
            use_slash(game, owner, play, target)


@final
class Spear(Skill):
    """丈八蛇矛: any two hand cards are a Slash."""

    def set_up(self) -> None:
        self.converts_to = bit(SLASH)
        self.converts_any_hand_cards = 2

    def convert(self, game: Game, owner: Character, card: Card) -> i64:
        return SLASH


@final
class Axe(Skill):
    """贯石斧: when a Slash is dodged, discard two other cards to make it hit."""

    def after_dodged(self, game: Game, owner: Character, use: Use, aim: Aim) -> None:
        others = [card for card in owner.cards() if card is not owner.weapon]
        cost = offer_cards(game, owner, self, aim.target, others, 2)
        if cost:
            game.invoke(owner, self, aim.target)
            discard(game, owner, cost)
            aim.forced = True


@final
class Halberd(Skill):
    """方天画戟: a Slash that is the last hand card may have two more targets."""

    def extra_targets(self, game: Game, owner: Character, play: Play) -> i64:
        is_last = play.worn is None and len(play.cards) > 0 and len(play.cards) == len(owner.hand)
        return 2 if is_last else 0


@final
class KylinBow(Skill):
    """麒麟弓: a Slash that deals damage may also discard one of the target's horses."""

    def before_dealing(self, game: Game, owner: Character, damage: Damage) -> None:
        victim = damage.victim
        horses = [card for card in victim.equipment if card.kind >= PLUS_HORSE]
        if _is_slash(damage) and horses and invokes(game, owner, self, victim):
            horse = ask_card_of(game, owner, self, victim, horses, False)
            if horse is not None:
                discard(game, victim, [horse])


@final
class EightDiagram(Skill):
    """八卦阵: when a Jink is needed, a red judgement is one."""

    def supply(self, game: Game, owner: Character, kind: i64) -> bool:
        if kind != JINK or not invokes(game, owner, self, owner):
            return False
        return judge(game, owner, self, RED, owner)


@final
class RenwangShield(Skill):
    """仁王盾: a black Slash has no effect."""

    def blocks(self, game: Game, owner: Character, use: Use) -> bool:
        return use.play.kind == SLASH and use.play.is_black()
