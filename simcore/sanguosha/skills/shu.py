"""The skills of Shu (蜀)."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.cards import (
    DUEL,
    JINK,
    NO_KIND,
    RED,
    SLASH,
    Card,
    Play,
    bit,
    holds,
    is_instant_trick,
    labels,
    pull,
)
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.happenings import Damage, Use
from simcore.sanguosha.rules.asking import ask_cards, ask_option, ask_order, invokes, offer_cards
from simcore.sanguosha.rules.health import lose_hp, recover
from simcore.sanguosha.rules.judging import judge
from simcore.sanguosha.rules.slash import demand_slash
from simcore.sanguosha.rules.targets import in_range
from simcore.sanguosha.rules.zones import (
    announce_loss,
    clear_pile,
    discard,
    discard_card_of,
    draw,
    give,
    lift,
    turn_up_many,
)
from simcore.sanguosha.skill import UNLIMITED, Skill
from simcore.sanguosha.skills.awakening import awaken


@final
class Rende(Skill):
    """仁德: give hand cards away; recover 1 when the phase's total first reaches two."""

    def set_up(self) -> None:
        self.needs_target = True

    def can_activate(self, game: Game, owner: Character) -> bool:
        return owner.hand_size() > 0

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        cards = ask_cards(game, owner, self, target, owner.hand, 1, owner.hand_size())
        before = owner.turn_note(self)
        total = before + len(cards)
        owner.turn_notes[self] = total
        give(game, owner, target, cards)
        if before < 2 <= total:
            recover(game, owner)


@final
class Wusheng(Skill):
    """武圣: a red card is a Slash."""

    def set_up(self) -> None:
        self.converts_to = bit(SLASH)
        self.converts_equipped = True

    def convert(self, game: Game, owner: Character, card: Card) -> i64:
        return SLASH if owner.suit_of(card) & RED else NO_KIND


@final
class Zhongyi(Skill):
    """忠义: once a game, set a red hand card aside; while it lies there his side's Slashes
    deal 1 more. It lasts to the round's end in 3v3, and elsewhere to his next turn."""

    def __init__(self, skill_id: str, as_in_3v3: bool) -> None:
        super().__init__(skill_id)
        self.ends_with_round = as_in_3v3

    def can_activate(self, game: Game, owner: Character) -> bool:
        return not owner.game_note(self) and len(owner.hand_cards_in(RED)) > 0

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        owner.game_notes[self] = 1
        cards = ask_cards(game, owner, self, owner, owner.hand_cards_in(RED), 1, 1)
        lift(owner, cards, owner.pile)
        if game.logging:
            game.log("set_aside", actor=owner.name, cards=labels(cards))
        announce_loss(game, owner, 1, 0)

    def boost_damage(self, game: Game, owner: Character, damage: Damage) -> None:
        source = damage.source
        play = damage.play
        if owner.pile and source is not None and source.side == owner.side:
            if play is not None and play.kind == SLASH:
                damage.amount += 1

    def at_round_end(self, game: Game, owner: Character) -> None:
        if self.ends_with_round:
            clear_pile(game, owner)

    def at_turn_start(self, game: Game, owner: Character) -> None:
        clear_pile(game, owner)


@final
class Paoxiao(Skill):
    """咆哮: no Slash limit."""

    def set_up(self) -> None:
        self.extra_slashes = UNLIMITED


@final
class Guanxing(Skill):
    """观星: at the start phase, arrange the top cards on the top and the bottom of the pile."""

    def at_start_phase(self, game: Game, owner: Character) -> None:
        if not invokes(game, owner, self, owner):
            return
        count: i64 = min(5, len(game.living))
        seen = turn_up_many(game, count)
        top = ask_cards(game, owner, self, owner, seen, 0, count)
        bottom = ask_order(game, owner, self, [card for card in seen if not holds(top, card)])
        for card in seen:
            pull(game.table, card)
        game.draw_pile = bottom[::-1] + game.draw_pile + top[::-1]
        if game.logging:
            game.log("arrange", actor=owner.name, top=labels(top), bottom=labels(bottom))


@final
class Kongcheng(Skill):
    """空城: with no hand cards he is no target for a Slash or Duel."""

    def forbids(self, game: Game, owner: Character, play: Play) -> bool:
        return not owner.hand and (play.kind == SLASH or play.kind == DUEL)


@final
class Longdan(Skill):
    """龙胆: a Slash is a Jink, and a Jink a Slash."""

    def set_up(self) -> None:
        self.converts_to = bit(SLASH) | bit(JINK)

    def convert(self, game: Game, owner: Character, card: Card) -> i64:
        return JINK if card.kind == SLASH else SLASH if card.kind == JINK else NO_KIND


@final
class Jiuzhu(Skill):
    """救主: at 2 HP or more, lose 1 HP and discard a card to heal a dying ally by 1."""

    def __init__(self, skill_id: str, repeats: bool) -> None:
        super().__init__(skill_id)
        self.repeats = repeats

    def rescue(self, game: Game, owner: Character, dying: Character) -> None:
        while dying.hp <= 0 and dying.side == owner.side and owner.hp >= 2:
            cost = offer_cards(game, owner, self, dying, owner.cards(), 1)
            if not cost:
                return
            game.invoke(owner, self, dying)
            lose_hp(game, owner)
            discard(game, owner, cost)
            recover(game, dying)
            if not self.repeats:
                return


@final
class Mashu(Skill):
    """马术: others are 1 nearer."""

    def set_up(self) -> None:
        self.closes_distance = 1


@final
class Tieqi(Skill):
    """铁骑: judge for each target of his Slash; on red it cannot be dodged."""

    def after_aiming(self, game: Game, owner: Character, use: Use) -> None:
        if use.play.kind != SLASH:
            return
        for aim in use.aims:
            target = aim.target
            if not target.is_objective and invokes(game, owner, self, target):
                if judge(game, owner, self, RED, target):
                    aim.undodgeable = True


@final
class Jizhi(Skill):
    """集智: draw 1 on using an instant trick."""

    def after_using(self, game: Game, owner: Character, play: Play, used: bool) -> None:
        if used and is_instant_trick(play.kind) and invokes(game, owner, self, owner):
            draw(game, owner, 1)


@final
class Qicai(Skill):
    """奇才: her tricks have no distance limit."""

    def trick_reach(self, kind: i64) -> i64:
        return UNLIMITED


@final
class Tiaoxin(Skill):
    """挑衅: someone who has him in range uses a Slash on him, or he discards a card of theirs."""

    def set_up(self) -> None:
        self.needs_target = self.once_a_turn = True

    def can_aim_at(self, game: Game, owner: Character, target: Character) -> bool:
        if target is owner or target.is_objective:
            return False
        return in_range(game, target, owner, None)

    def activate(self, game: Game, owner: Character, target: Character) -> None:
        if not demand_slash(game, target, owner, self):
            discard_card_of(game, owner, self, target)


RECOVER_OR_DRAW: Final = ["recover", "draw"]


@final
class Zhiji(Skill):
    """志继: awakens at a start phase with no hand: recover 1 or draw 2, and gain 观星."""

    def set_up(self) -> None:
        self.grants = ["guanxing"]

    def at_start_phase(self, game: Game, owner: Character) -> None:
        if owner.hand:
            return
        game.invoke(owner, self)
        if owner.is_wounded() and ask_option(game, owner, self, owner, RECOVER_OR_DRAW) == 0:
            recover(game, owner)
        else:
            draw(game, owner, 2)
        awaken(game, owner, self)
