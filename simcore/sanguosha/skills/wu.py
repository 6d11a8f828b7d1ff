"""The skills of Wu (吴)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    BLACK,
    DIAMOND,
    DISMANTLEMENT,
    DUEL,
    HEART,
    INDULGENCE,
    NO_KIND,
    RED,
    SLASH,
    SNATCH,
    SPADE,
    SUIT_IDS,
    Card,
    Play,
    bit,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import DISCARD_PHASE, Game
from simcore.sanguosha.happenings import Aim, Damage, Judgement, Use
from simcore.sanguosha.mode import UNREACHABLE
from simcore.sanguosha.rules.asking import (
    ask_cards,
    ask_option,
    invokes,
    offer_character,
)
from simcore.sanguosha.rules.health import deal, hurt, lose_hp, recover
from simcore.sanguosha.rules.judging import offer_retrial
from simcore.sanguosha.rules.targets import distance, in_range, is_forbidden
from simcore.sanguosha.rules.zones import discard, discard_own, draw, give
from simcore.sanguosha.skill import Skill
from simcore.sanguosha.skills.awakening import awaken


@final
class Zhiheng(Skill):
    """制衡: discard any of his cards and draw as many."""

    def set_up(self) -> None:
        self.once_a_turn = True

    def can_activate(self, game: Game, owner: Character) -> bool:
        return owner.has_cards()

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        cards = ask_cards(game, owner, self, owner, owner.cards(), 1, owner.card_count())
        discard(game, owner, cards)
        draw(game, owner, len(cards))


@final
class Qixi(Skill):
    """奇袭: a black card is a Dismantlement."""

    def set_up(self) -> None:
        self.converts_to = bit(DISMANTLEMENT)
        self.converts_equipped = True

    def convert(self, game: Game, owner: Character, card: Card) -> i64:
        return DISMANTLEMENT if owner.suit_of(card) & BLACK else NO_KIND


@final
class Keji(Skill):
    """克己: skip the discard phase after a play phase with no Slash."""

    def before_phase(self, game: Game, owner: Character, phase: i64) -> None:
        if phase != DISCARD_PHASE or game.slashed_in_play_phase:
            return
        if owner.hand_size() > owner.hand_limit() and invokes(game, owner, self, owner):
            game.skip(DISCARD_PHASE)


@final
class Kurou(Skill):
    """苦肉: lose 1 HP, then draw 2."""

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        lose_hp(game, owner)
        draw(game, owner, 2)


@final
class Yingzi(Skill):
    """英姿: draw 1 more."""

    def at_draw_phase(self, game: Game, owner: Character) -> None:
        if invokes(game, owner, self, owner):
            game.cards_to_draw += 1


@final
class Fanjian(Skill):
    """反间: the target names a suit and takes a random hand card; a wrong guess costs 1 damage.

    An objective names its suit at random, and the card is discarded.
    """

    def set_up(self) -> None:
        self.needs_target = self.once_a_turn = True

    def can_activate(self, game: Game, owner: Character) -> bool:
        return owner.hand_size() > 0

    def can_aim_at(self, game: Game, owner: Character, target: Character) -> bool:
        return target is not owner and distance(game, owner, target, None) != UNREACHABLE

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        if target.is_objective:
            named = game.chance.below(len(SUIT_IDS))
        else:
            named = ask_option(game, target, self, owner, SUIT_IDS)
        if game.logging:
            game.log("name_suit", actor=target.name, suit=SUIT_IDS[named])
        card = game.chance.pick(owner.hand)
        if target.is_objective:
            discard(game, owner, [card])
        else:
            give(game, owner, target, [card], openly=True)
        if target.suit_of(card) != bit(named):
            hurt(game, owner, target)


@final
class Guose(Skill):
    """国色: a ♦ card is an Indulgence."""

    def set_up(self) -> None:
        self.converts_to = bit(INDULGENCE)
        self.converts_equipped = True

    def convert(self, game: Game, owner: Character, card: Card) -> i64:
        return INDULGENCE if owner.suit_of(card) == DIAMOND else NO_KIND


@final
class Liuli(Skill):
    """流离: discard a card to pass a Slash on to someone else in her range."""

    def redirect(self, game: Game, owner: Character, use: Use, aim: Aim) -> None:
        options = [
            each
            for each in game.living
            if each is not owner
            and each is not use.user
            and in_range(game, owner, each, None)
            and not is_forbidden(game, each, use.play)
            and self._costs(game, owner, each)
        ]
        target = offer_character(game, owner, self, use.user, options)
        if target is not None:
            game.invoke(owner, self, target)
            costs = self._costs(game, owner, target)
            discard(game, owner, ask_cards(game, owner, self, target, costs, 1, 1))
            aim.target = target

    def _costs(self, game: Game, owner: Character, target: Character) -> list[Card]:
        """The cards that she can spend and still have the target in range."""
        return owner.hand + [c for c in owner.equipment if in_range(game, owner, target, c)]


@final
class Qianxun(Skill):
    """谦逊: he is no target for Snatch or Indulgence."""

    def forbids(self, game: Game, owner: Character, play: Play) -> bool:
        return play.kind == SNATCH or play.kind == INDULGENCE


@final
class Lianying(Skill):
    """连营: draw 1 after losing his last hand card."""

    def after_losing(self, game: Game, owner: Character, from_hand: i64, equipped: i64) -> None:
        if from_hand and owner.left_empty_handed and invokes(game, owner, self, owner):
            draw(game, owner, 1)


@final
class Jieyin(Skill):
    """结姻: discard two hand cards; she and a wounded male each recover 1."""

    def set_up(self) -> None:
        self.needs_target = self.once_a_turn = True

    def can_activate(self, game: Game, owner: Character) -> bool:
        return owner.hand_size() >= 2

    def can_aim_at(self, game: Game, owner: Character, target: Character) -> bool:
        return target is not owner and target.is_male() and target.is_wounded()

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        discard(game, owner, ask_cards(game, owner, self, target, owner.hand, 2, 2))
        recover(game, owner)
        recover(game, target)


@final
class Xiaoji(Skill):
    """枭姬: draw 2 for each card that leaves her equipment."""

    def after_losing(self, game: Game, owner: Character, from_hand: i64, equipped: i64) -> None:
        for _ in range(equipped):
            if invokes(game, owner, self, owner):
                draw(game, owner, 2)


DRAW_OR_DISCARD_MORE: Final = ["draw more", "discard more"]


@final
class Yinghun(Skill):
    """英魂: with X lost HP, another draws X and discards 1, or draws 1 and discards X."""

    def at_start_phase(self, game: Game, owner: Character) -> None:
        lost = owner.lost_hp()
        if lost == 0:
            return
        target = offer_character(game, owner, self, owner, game.others(owner))
        if target is None:
            return
        game.invoke(owner, self, target)
        generous = lost == 1 or ask_option(game, owner, self, target, DRAW_OR_DISCARD_MORE) == 0
        draw(game, target, lost if generous else 1)
        discard_own(game, target, self, owner, 1 if generous else lost)


@final
class Tianxiang(Skill):
    """天香: discard a ♥ hand card to move damage to another, who then draws their lost HP."""

    def before_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        hearts = owner.hand_cards_in(HEART)
        if not hearts:
            return
        receiver = offer_character(game, owner, self, owner, game.others(owner))
        if receiver is None:
            return
        game.invoke(owner, self, receiver)
        discard(game, owner, ask_cards(game, owner, self, receiver, hearts, 1, 1))
        damage.prevented = True
        deal(game, Damage(damage.source, receiver, damage.amount, damage.play))
        draw(game, receiver, receiver.lost_hp())


@final
class Hongyan(Skill):
    """红颜: her ♠ cards count as ♥."""

    def read_suit(self, suit: i64) -> i64:
        return i64(HEART) if suit == SPADE else suit


@final
class Jiang(Skill):
    """激昂: draw 1 on using, or being the target of, a Duel or a red Slash."""

    def after_aiming(self, game: Game, owner: Character, use: Use) -> None:
        play = use.play
        if play.kind == DUEL or (play.kind == SLASH and play.is_red()):
            if invokes(game, owner, self, owner):
                draw(game, owner, 1)

    def after_aimed_at(self, game: Game, owner: Character, use: Use) -> None:
        self.after_aiming(game, owner, use)


@final
class Hunzi(Skill):
    """魂姿: awakens at a start phase at 1 HP, and gains 英姿 and 英魂."""

    def set_up(self) -> None:
        self.grants = ["yingzi", "yinghun"]

    def at_start_phase(self, game: Game, owner: Character) -> None:
        if owner.hp == 1:
            game.invoke(owner, self)
            awaken(game, owner, self)


@final
class Hongyuan(Skill):
    """弘援: draw 1 fewer; then each other ally draws 1. Outside 3v3, up to two of them do."""

    def __init__(self, skill_id: str, as_in_3v3: bool) -> None:
        super().__init__(skill_id)
        self.reaches_all = as_in_3v3

    def at_draw_phase(self, game: Game, owner: Character) -> None:
        if game.living_on(owner.side) > 1 and invokes(game, owner, self, owner):
            game.cards_to_draw -= 1
            owner.turn_notes[self] = 1

    def after_draw_phase(self, game: Game, owner: Character) -> None:
        if not owner.turn_note(self):
            return
        allies = [each for each in game.others(owner) if each.side == owner.side]
        if not self.reaches_all:
            first = offer_character(game, owner, self, owner, allies)
            if first is None:
                return
            rest = [each for each in allies if each is not first]
            second = offer_character(game, owner, self, first, rest)
            allies = [each for each in allies if each is first or each is second]
        for ally in allies:
            draw(game, ally, 1)


@final
class Huanshi(Skill):
    """缓释: replace an ally's judgement card, or his own, with any card of his."""

    def retry(self, game: Game, owner: Character, judgement: Judgement) -> None:
        if judgement.subject.side == owner.side:
            offer_retrial(game, owner, self, judgement, owner.cards())


@final
class Mingzhe(Skill):
    """明哲: outside his turn, draw 1 for each red card that he uses, plays or has discarded."""

    def after_using(self, game: Game, owner: Character, play: Play, used: bool) -> None:
        if play.is_red():
            self._offer(game, owner)

    def after_discarding(self, game: Game, owner: Character, cards: list[Card]) -> None:
        for card in cards:
            if owner.suit_of(card) & RED:
                self._offer(game, owner)

    def _offer(self, game: Game, owner: Character) -> None:
        if game.current is not owner and invokes(game, owner, self, owner):
            draw(game, owner, 1)
