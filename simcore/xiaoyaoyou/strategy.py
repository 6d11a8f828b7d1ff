"""The base class of bots, and what each question can be for."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

if TYPE_CHECKING:
    from simcore.xiaoyaoyou.action import Move
    from simcore.xiaoyaoyou.content import Card, Hero, Monster
    from simcore.xiaoyaoyou.game import Game
    from simcore.xiaoyaoyou.seats import Character, Player

# `confirm`
TO_CONCEDE: Final = 0  # to the player of `about`
TO_REPLACE_MONSTER: Final = 1
TO_AVOID: Final = 2  # `amount` damage, by a burst
TO_BURST: Final = 3  # to revive `about`, giving up a pet that scores `amount`, or else armour
TO_COOK: Final = 4  # `amount` cards, to revive `about`
TO_SWAP_PET: Final = 5  # for one that scores `amount` more
TO_PURSUE: Final = 6  # a card, for 1 more damage to each of `game.just_hurt`
TO_REROLL_POWER: Final = 7  # a card, to reroll `amount`
TO_REROLL_DUEL: Final = 8
TO_USE_TEXT: Final = 40  # to do what a text says that `about` may
TO_TAKE_WAY: Final = 41  # the way `amount`, from 0, of those of a text's that are open

# `choose_character`
TO_HURT: Final = 10  # by `amount`
TO_HEAL: Final = 11  # by `amount`
TO_DRAW: Final = 12  # its player gains `amount` cards
TO_DROP_TO_ONE: Final = 13
TO_SWEAR: Final = 14
TO_DUEL: Final = 15  # with `game.characters[amount]`
TO_LOSE_PET: Final = 16  # of the element `amount`
TO_HAMPER: Final = 17  # some other harm
TO_THUNDER: Final = 18  # as by the card, for `amount`

# `choose_card`
TO_DISCARD: Final = 20
TO_GIVE: Final = 21
TO_TAKE: Final = 22
TO_DESTROY: Final = 23
TO_CANCEL: Final = 24  # `game.pending`, which stands cancelled if `amount` is 1
TO_WARD: Final = 25  # `amount` damage to `about`
TO_REVIVE: Final = 26  # `about`
TO_FEAST: Final = 27  # discard it to heal `about` by `amount`
TO_HAND_OUT: Final = 28
TO_SPEND: Final = 29  # one more, after `amount`, where a text takes any number

# `choose_monster`
TO_KEEP: Final = 30
TO_PUT_ON_TOP: Final = 31  # of the top two
TO_MOVE_PET: Final = 32
TO_RELEASE: Final = 33
TO_KEEP_ON_TOP: Final = 34  # and discard the others


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """Makes one player's choices. An answer that was not on offer breaks the game.

    `ask` says what a choice is for, `about` whom it concerns, and `amount` how much is at stake.
    A strategy changes nothing that it is given. It may not read another player's hand,
    `game.draw_pile`, `game.event_deck`, `game.spare_npcs`, or `game.monster_deck` below the top
    `me.foresight` cards; their lengths are public.
    """

    def clone(self) -> Strategy:
        """A copy with the same memory and random state, for a cloned game."""
        raise NotImplementedError

    def choose_hero(self, game: Game, me: Player, options: list[Hero]) -> Hero:
        raise NotImplementedError

    def choose_move(self, game: Game, me: Player) -> Move | None:
        """One of `rules.moves.legal_moves` for `game.window`, or None to pass.

        To pass is to decline the event or the battle, or to discard the NPC.
        """
        raise NotImplementedError

    def confirm(self, game: Game, me: Player, ask: i64, about: Character, amount: i64) -> bool:
        raise NotImplementedError

    def choose_character(
        self,
        game: Game,
        me: Player,
        ask: i64,
        amount: i64,
        options: list[Character],
        optional: bool,
    ) -> Character | None:
        """A player is named by its first living character."""
        raise NotImplementedError

    def choose_card(
        self,
        game: Game,
        me: Player,
        ask: i64,
        about: Character,
        amount: i64,
        options: list[Card],
        optional: bool,
    ) -> Card | None:
        """`content.BLIND` among the options is a card from an unseen hand."""
        raise NotImplementedError

    def choose_monster(
        self, game: Game, me: Player, ask: i64, about: Character, options: list[Monster]
    ) -> Monster:
        raise NotImplementedError
