"""The verbs that move hand cards and equipment."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.errors import UnplayableError
from simcore.xiaoyaoyou import strategy as asks
from simcore.xiaoyaoyou.action import AT_NOBODY, AT_PLAYER, SKILL_PHASE, Action, Move
from simcore.xiaoyaoyou.content import (
    ARMOUR,
    BATTLE_CARD,
    BLIND,
    SKILL_CARD,
    SPECIAL_CARD,
    WEAPON,
    Card,
    holds,
)
from simcore.xiaoyaoyou.effects.hand_cards import THUNDER_DAMAGE, Tianleipo
from simcore.xiaoyaoyou.rules import cards
from simcore.xiaoyaoyou.rules.asking import maybe_card, pick_card
from simcore.xiaoyaoyou.rules.moves import resolve_card
from simcore.xiaoyaoyou.seats import Character
from simcore.xiaoyaoyou.texts.frame import Frame
from simcore.xiaoyaoyou.texts.nodes import Tree
from simcore.xiaoyaoyou.texts.queries import MAX_AMOUNT, amount, amount_for
from simcore.xiaoyaoyou.texts.step import Step

ANY_TYPE: Final = 31
_GEAR: Final = 1 << WEAPON | 1 << ARMOUR
# Each kind of card: the types that count in the hand, and among the equipment.
KINDS: Final[dict[str, tuple[int, int]]] = {
    "card": (ANY_TYPE, ANY_TYPE),
    "hand": (ANY_TYPE, 0),
    "worn": (0, ANY_TYPE),
    "gear": (_GEAR, _GEAR),
    "weapon": (0, 1 << WEAPON),
    "armour": (0, 1 << ARMOUR),
    "skill": (1 << SKILL_CARD, 0),
    "battle": (1 << BATTLE_CARD, 0),
    "special": (1 << SPECIAL_CARD, 0),
    "non_battle": (ANY_TYPE ^ 1 << BATTLE_CARD, 0),
}


class Handling(Step):
    """Of `amount` cards of a kind; or of all of them, or any number."""

    def __init__(self, tree: Tree) -> None:
        super().__init__(tree)
        self.in_hand: i64 = KINDS[tree["kind"]][0]
        self.worn: i64 = KINDS[tree["kind"]][1]
        self.takes_all = self.word == "all"
        self.takes_any = self.word == "any"
        self.is_counted = False  # a later step asks how many it moved

    def record(self, f: Frame, subject: Character, count: i64) -> None:
        if self.is_counted:
            f.count_cards(subject, count)

    def held(self, holder: Character) -> list[Card]:
        found = [card for card in holder.player.hand if self.in_hand >> card.type & 1]
        if self.worn != 0:
            found += [card for card in holder.equipment if self.worn >> card.type & 1]
        return found

    def wanted(self, f: Frame) -> i64:
        return i64(MAX_AMOUNT) if self.takes_all or self.takes_any else amount(self.amount, f)

    def has_enough(self, f: Frame, holder: Character) -> bool:
        needed = amount(self.amount, f) if self.is_cost else i64(1)
        if self.in_hand == ANY_TYPE:
            return len(holder.player.hand) + (len(holder.equipment) if self.worn else 0) >= needed
        if self.in_hand != 0:
            for card in holder.player.hand:
                needed -= self.in_hand >> card.type & 1
        for card in holder.equipment:
            needed -= self.worn >> card.type & 1
        return needed <= 0

    def apply(self, f: Frame) -> None:
        if self.is_counted:
            f.forget_cards()
        super().apply(f)


@final
class Discard(Handling):
    def __init__(self, tree: Tree) -> None:
        super().__init__(tree)
        self.harms = True
        self.feeds: Step | None = None  # the healing that these cards pay for

    def suits(self, f: Frame, subject: Character) -> bool:
        return self.has_enough(f, subject)

    def apply_to(self, f: Frame, subject: Character, other: Character) -> None:
        game = f.game
        wanted = self.wanted(f)
        count: i64 = 0
        if self.in_hand == ANY_TYPE and self.worn == 0 and not self.takes_any:
            count = max(min(wanted, subject.player.hand_size()), 0)
            cards.discard_chosen(game, subject.player, count)
        else:
            while count < wanted:
                card = self._next(f, subject, count)
                if card is None:
                    break
                cards.discard_held(game, subject, card)
                count += 1
        self.record(f, subject, count)

    def _next(self, f: Frame, subject: Character, count: i64) -> Card | None:
        options = self.held(subject)
        if len(options) == 0:
            return None
        if self.takes_all:
            return options[0]
        if not self.takes_any or (self.is_cost and count == 0):
            return pick_card(f.game, subject.player, asks.TO_DISCARD, subject, options)
        so_far = f.copy()
        so_far.count_cards(subject, count)
        feeds = self.feeds
        if feeds is None:
            self.pose(so_far, None)
            card = maybe_card(f.game, subject.player, asks.TO_SPEND, subject, count, options)
            f.game.asking = None
            return card
        healed = amount_for(feeds.amount, so_far, subject)
        so_far.count_cards(subject, 1)
        more = min(amount_for(feeds.amount, so_far, subject), subject.lost_hp()) - healed
        if healed >= subject.lost_hp():
            return None
        return maybe_card(f.game, subject.player, asks.TO_FEAST, subject, more, options)


@final
class Seize(Handling):
    """`take` or `destroy` cards of `whom`'s. Those in another's hand are picked blind."""

    def __init__(self, tree: Tree) -> None:
        super().__init__(tree)
        self.harms = True
        self.keeps = self.verb == "take"

    def reaches(self, f: Frame, subject: Character, other: Character) -> bool:
        return self.has_enough(f, other)

    def apply_to(self, f: Frame, subject: Character, other: Character) -> None:
        game = f.game
        player = subject.player
        count = max(min(self.wanted(f), i64(len(self.held(other)))), 0)
        for _ in range(count):
            options = [card for card in other.equipment if self.worn >> card.type & 1]
            if self.in_hand != 0 and other.player.hand_size() > 0:
                options.append(BLIND)
            if self.keeps:
                cards.plunder(game, player, other, options)
            else:
                cards.destroy(game, player, other, options)
        self.record(f, subject, count)


@final
class Give(Handling):
    """`give` cards to another player's hand, or `equip` another character with worn ones."""

    def __init__(self, tree: Tree) -> None:
        super().__init__(tree)
        self.ask = asks.TO_DRAW
        self.equips = self.verb == "equip"
        if self.equips:
            self.worn &= _GEAR

    def suits(self, f: Frame, subject: Character) -> bool:
        return self.has_enough(f, subject) and super().suits(f, subject)

    def reaches(self, f: Frame, subject: Character, other: Character) -> bool:
        return other is not subject if self.equips else other.player is not subject.player

    def apply_to(self, f: Frame, subject: Character, other: Character) -> None:
        game = f.game
        player = subject.player
        count = max(min(self.wanted(f), i64(len(self.held(subject)))), 0)
        if other is subject or (other.player is player and not self.equips):
            count = 0
        for _ in range(count):
            card = pick_card(game, player, asks.TO_GIVE, other, self.held(subject))
            source = player.hand
            if not holds(source, card):
                cards.unequip(game, subject, card)
                source = [card]
            if self.equips:
                cards.wear(game, other, card)
            else:
                cards.hand_over(game, player, source, card, other.player)
        self.record(f, subject, count)


@final
class Draw(Step):
    """So many cards; or, as `adjust`, up to so many, and unless its word is "up", down to them."""

    def __init__(self, tree: Tree) -> None:
        super().__init__(tree)
        self.ask = asks.TO_DRAW
        self.adjusts = self.verb == "adjust"
        self.is_plain = not self.adjusts

    def change(self, f: Frame, subject: Character) -> i64:
        count = max(amount(self.amount, f), 0)
        if self.adjusts:
            count -= subject.player.hand_size()
        return max(count, 0) if self.word == "up" else count

    def suits(self, f: Frame, subject: Character) -> bool:
        return self.change(f, subject) != 0

    def apply_to(self, f: Frame, subject: Character, other: Character) -> None:
        count = self.change(f, subject)
        if count < 0:
            cards.discard_chosen(f.game, subject.player, -count)
        else:
            cards.draw(f.game, subject.player, count)


@final
class Swap(Step):
    """Whole hands. The trigger's player swaps even if the trigger has died."""

    def reaches(self, f: Frame, subject: Character, other: Character) -> bool:
        return other.player is not subject.player

    def apply(self, f: Frame) -> None:
        whom = self.whom
        assert whom is not None
        for subject in self.resolve(self.who, f):
            f.it = subject
            if subject.alive or (subject is f.battle.trigger and subject.player.alive):
                for other in self.resolve(whom, f):
                    if other.alive and other.player is not subject.player:
                        cards.swap_hands(f.game, subject.player, other.player)


@final
class Use(Step):
    """As if a card of the skill phase were played."""

    def __init__(self, tree: Tree, card: Action) -> None:
        super().__init__(tree)
        if not card.timing & SKILL_PHASE:
            raise UnplayableError("only a card of the skill phase can be used without being held")
        if (card.aims == AT_NOBODY) != (self.whom is None):
            raise UnplayableError("name a target if the card has one, and only then")
        self.card = card
        self.harms = card.harms
        self.is_plain = isinstance(card, Tianleipo)
        self.ask = asks.TO_THUNDER if self.is_plain else self.ask if card.harms else asks.TO_DRAW

    def stake(self, f: Frame) -> i64:
        return THUNDER_DAMAGE if self.ask == asks.TO_THUNDER else 1

    def move(self, subject: Character, other: Character) -> Move:
        target = other.player.lead() if self.card.aims == AT_PLAYER else other
        return Move(self.card, subject, None, target, 0)

    def suits(self, f: Frame, subject: Character) -> bool:
        return self.card.can_use(f.game, subject) and super().suits(f, subject)

    def reaches(self, f: Frame, subject: Character, other: Character) -> bool:
        return self.card.allows(f.game, self.move(subject, other))

    def apply_to(self, f: Frame, subject: Character, other: Character) -> None:
        if self.card.can_use(f.game, subject) and self.reaches(f, subject, other):
            resolve_card(f.game, self.move(subject, other))
