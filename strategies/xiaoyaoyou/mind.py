"""What things are worth to one player, in hundredths of a point, and its best move so far."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simcore.xiaoyaoyou import masks
from simcore.xiaoyaoyou.action import REVIVE, Action, Move
from simcore.xiaoyaoyou.content import BLIND, PLAIN, UNREDUCED, WEAPON, Card, Monster, holds
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.dying import admirers_can_rescue
from simcore.xiaoyaoyou.rules.texts import modified
from simcore.xiaoyaoyou.seats import NO_ONE, Character, Player
from simcore.xiaoyaoyou.skill import SOFTEN
from simcore.xiaoyaoyou.texts.abilities import Triggered
from simcore.xiaoyaoyou.texts.frame import Frame
from simcore.xiaoyaoyou.texts.queries import all_true
from strategies.tables import Tables
from strategies.xiaoyaoyou.edges import Imagination
from strategies.xiaoyaoyou.handbook import Handbook, HeroLore, MonsterLore
from strategies.xiaoyaoyou.tables import DEATH, DYING, FRAILTY, FUTURE, LAYOUT, RIVALRY, VICTIM

if TYPE_CHECKING:
    from strategies.xiaoyaoyou.advice import Advice
    from strategies.xiaoyaoyou.finish import Finish

NEVER: Final = -1_000_000_000
_SAFE_HP: Final = 6
_LATE: Final = 6  # monsters left
_MOST_CHARACTERS: Final = 8
_NO_ACTION: Final = Action("none")


def clamp(value: i64, low: i64, high: i64) -> i64:
    return low if value < low else high if value > high else value


@final
@mypyc_attr(free_list_len=1)
class Lift:
    """A way to add power in the card step: so much at once, and `most` if it is repeated."""

    def __init__(self, action: Action, user: Character, card: Card | None, option: i64) -> None:
        self.action = action
        self.user = user
        self.card = card
        self.option = option
        self.power: i64 = 0
        self.most: i64 = 0
        self.cost: i64 = 0
        self.is_battle_card = False


@final
class Offer:
    def __init__(self, move: Move, value: i64) -> None:
        self.move = move
        self.value = value


@final
class Mind(Tables):
    """Nothing that it keeps from one question to the next changes an answer."""

    def __init__(self, book: Handbook, advice: list[Advice], numbers: dict[str, float]) -> None:
        super().__init__(LAYOUT, numbers)
        self.book: Final = book
        self.weights: Final = book.weights
        self.advice: Final = advice  # by an action's number
        self.imagination: Final = Imagination()
        self.game: Game | None = None
        self.shared: i64 = 0  # the figures that texts change for others than their owners
        self.depth: i64 = 0  # of estimates that look at further skills
        self.me = NO_ONE.player
        self.left: i64 = -1  # monsters, on which the next four rest
        self.future: i64 = 100  # the share of their worth that lasting things still have
        self.is_late = False
        self.peril: i64 = 1024  # scales the risk of dying, in 1024ths
        self.life: i64 = self.weights.life  # of a character, for the rest of the game

        # Worked out at most once for a question.
        self.toward_following: i64 = 0  # its stance, which is never 0 once it is known
        self.toward_preceding: i64 = 0
        self.known_deaths: i64 = 0  # bits, by a character's number
        self.death_costs: Final = vec[i64]([0] * _MOST_CHARACTERS)
        self.finish: Finish | None = None  # after one more monster
        self.knows_odds = False
        self.margin: i64 = 0
        self.threat: i64 = 0
        self.win_worth: i64 = 0

        self.offers: list[Offer] | None = None  # if set, every move's worth is kept, and none made
        self.spurned = _NO_ACTION  # it is not to be used
        self.passing: i64 = 0  # what a move must beat
        self.best: i64 = 0
        self.action = _NO_ACTION
        self.user = NO_ONE
        self.card: Card | None = None
        self.target = NO_ONE
        self.option: i64 = 0

        # In the card step.
        self.side: i64 = 0  # the one that it wants to win
        self.stake: i64 = 0
        self.need: i64 = 0  # the power that this side lacks
        self.lifts: Final[list[Lift]] = []

    def look(self, game: Game, me: Player) -> None:
        left: i64 = len(game.monsters_left)
        self.me = me
        self.game = game
        self.knows_odds = False
        self.finish = None
        self.shared = game.texts >> masks.SHARED
        self.toward_following = self.toward_preceding = self.known_deaths = 0
        if left != self.left or self.is_learning:
            self.left = left
            self.is_late = left <= _LATE
            self.future = max(self._future(left), 0)
            self.peril = self.weights.peril * (min(left * 12, 100) + 25) * 1024 // 12500
            self.life = self.weights.life * self.future // 100
        self.action = self.spurned = _NO_ACTION
        self.card = None
        self.must_beat(0)

    def _future(self, left: i64) -> i64:
        if left <= 3:
            return self.at(FUTURE) * left // 3
        if left <= 8:
            return (self.at(FUTURE) * (8 - left) + self.at(FUTURE + 1) * (left - 3)) // 5
        left = min(left, 20)
        return (self.at(FUTURE + 1) * (20 - left) + self.at(FUTURE + 2) * (left - 8)) // 12

    def _rivalry(self, rival: Player, third: Player) -> i64:
        if not third.alive:
            return 100
        weights = self.weights
        gap = rival.score - third.score
        column: i64 = (
            0 if gap <= -10 else 1 if gap <= -4 else 2 if gap < 4 else 3 if gap < 10 else 4
        )
        rivalry = weights.rivalry + self.at(RIVALRY + column + (5 if self.is_late else 0))
        rivalry += weights.envy * gap + weights.fear * (rival.score - self.me.score)
        return clamp(rivalry, 2, 100)

    def stance(self, player: Player) -> i64:
        """How much of a player's gain is one's own, in a hundred; below 0 for an opponent."""
        me = self.me
        if player is me:
            return 100
        if self.toward_following == 0:
            self.toward_following = -self._rivalry(me.following, me.preceding)
            self.toward_preceding = -self._rivalry(me.preceding, me.following)
        return self.toward_following if player is me.following else self.toward_preceding

    def for_me(self, player: Player, gain: i64) -> i64:
        return self.stance(player) * gain // 100

    # The best move so far.

    def must_beat(self, passing: i64) -> None:
        self.passing = passing
        self.best = passing if self.offers is None else i64(NEVER)

    def offer(
        self,
        value: i64,
        action: Action,
        user: Character,
        card: Card | None,
        target: Character,
        option: i64,
    ) -> None:
        if value <= self.best or action is self.spurned:
            return
        if self.offers is not None:
            self.offers.append(Offer(Move(action, user, card, target, option), value))
        else:
            self.best = value
            self.action = action
            self.user = user
            self.card = card
            self.target = target
            self.option = option

    def best_move(self) -> Move | None:
        if self.action is _NO_ACTION:
            return None
        return Move(self.action, self.user, self.card, self.target, self.option)

    # Characters. These are worths to their own players.

    def lore(self, character: Character) -> HeroLore:
        book = self.book
        return (book.heroes if character.borrowed is None else book.borrowers)[
            character.hero.number
        ]

    def is_reprieved(self, character: Character) -> bool:
        """Whether a text of its own would bring it back when all else fails."""
        game = self.game
        for skill in character.skills:
            if skill.texts & masks.DOOM and isinstance(skill, Triggered) and game is not None:
                f = Frame(game, game.battle, character)
                if "heal" in skill.ops and not skill.is_spent(game, character):
                    if skill.concerns(f) and all_true(skill.guards, f):
                        return True
        return False

    def death_cost(self, character: Character) -> i64:
        if not character.alive:  # a pet that stands in has its owner's number
            return self._death_cost(character)
        if not self.known_deaths >> character.number & 1:
            self.known_deaths |= 1 << character.number
            self.death_costs[character.number] = self._death_cost(character)
        return self.death_costs[character.number]

    def _death_cost(self, character: Character) -> i64:
        if character.texts & masks.DOOM and self.is_reprieved(character):
            return self.weights.life // 6
        cost = self.life + self.at(DEATH) * character.score
        cost += self.at(DEATH + 1) * min(character.player.hand_size(), 5)
        cost += self.at(DEATH + 2) * len(character.equipment)
        return cost + self.weights.last_life if len(character.player.living) == 1 else cost

    def _chance_of_death(self, dying: Character) -> i64:
        player = dying.player
        chance = self.at(DYING + (0 if player is self.me else 1))
        if player is not self.me:
            chance += self.at(DYING + 2) * min(player.hand_size(), 5)
        else:
            for card in player.hand:
                if card.answers & REVIVE:
                    chance += self.at(DYING + 3)
                    break
        game = self.game
        if game is not None and len(dying.hero.admirers) > 0 and admirers_can_rescue(game, dying):
            for other in game.living:
                if holds(dying.hero.admirers, other.hero):
                    chance += self.at(DYING + 4)
                    break
        return clamp(chance, self._risk(1) + 5, 100)

    def _risk(self, hp: i64) -> i64:
        if hp <= 0:
            return 100
        return (
            i64(0) if hp > _SAFE_HP else clamp(self.at(FRAILTY + hp - 1) * self.peril >> 10, 0, 90)
        )

    def harm(self, victim: Character, amount: i64, nature: i64) -> i64:
        if amount <= 0 or not victim.alive:
            return 0
        if (victim.texts | self.shared) & masks.DAMAGE and not nature & UNREDUCED:
            game = self.game
            assert game is not None
            amount = min(
                modified(game, game.battle, masks.DAMAGE, victim, amount, nature, False), 999
            )
        if victim.hooks & SOFTEN:
            for skill in victim.softeners:
                amount = max(skill.soften(victim, amount, nature), 0)
        return self.hp_gap(victim, victim.hp - amount, victim.hp)

    def hp_gap(self, character: Character, low: i64, high: i64) -> i64:
        flat = (high - max(low, 0)) * self.weights.hp
        if low > _SAFE_HP:
            return flat
        risk = self._chance_of_death(character) if low <= 0 < character.hp else self._risk(low)
        risk -= self._risk(high)
        return flat + self.death_cost(character) * risk // 100 if risk else flat

    def cure(self, character: Character, amount: i64) -> i64:
        return self.hp_gap(character, character.hp, character.hp + min(amount, character.lost_hp()))

    def hurting(self, victim: Character, amount: i64) -> i64:
        """What plain damage to anyone is worth to this player."""
        harm = self.harm(victim, amount, PLAIN)
        return self.victim_leaning(victim) - self.for_me(victim.player, harm) if harm else i64(0)

    def victim_leaning(self, victim: Character) -> i64:
        """Toward harming this one, rather than another enemy."""
        if victim.player is self.me:
            return 0
        value = self.when(victim.hp <= 6, VICTIM + max(victim.hp - 1, 0) // 2)
        return value + self.at(VICTIM + (4 if victim.hp <= 4 else 3)) * victim.score // 4

    # Pets.

    def pet_worth(self, owner: Character, pet: Monster) -> i64:
        return self._as_pet(owner, pet, self.book.monsters[pet.number])

    def _as_pet(self, owner: Character, pet: Monster, lore: MonsterLore) -> i64:
        return (pet.score + owner.pet_bonus) * 100 + lore.usefulness * self.future // 100

    def capture_worth(
        self, game: Game, captor: Character, monster: Monster, lore: MonsterLore
    ) -> i64:
        worth = self._as_pet(captor, monster, lore)
        holder = captor
        if game.settings.pets_per_player and not captor.pet_elements & monster.element:
            holder = captor.teammate()
        if holder.pet_elements & monster.element:
            rival = holder.pet_of(monster.element)
            if rival is not None:
                return max(worth - self.pet_worth(holder, rival), 0)
        return worth

    # Cards.

    def is_hand_full(self) -> bool:
        return self.me.hand_size() >= self.me.settings.hand_limit

    def cards_worth(self, count: i64) -> i64:
        return count * self.weights.card

    def held_worth(self, card: Card) -> i64:
        return self.weights.card if card is BLIND else self.book.cards[card.kind].held

    def worn_worth(self, card: Card) -> i64:
        worth = self.book.cards[card.kind].worn if card.is_equipment() else self.weights.power
        return worth * (self.future + 20) // 120

    def wearing_gain(self, game: Game, wearer: Character, card: Card) -> i64:
        gain = self.worn_worth(card)
        slots = wearer.weapon_slots if card.type == WEAPON else i64(1)
        poorest: i64 = -NEVER
        for worn in wearer.equipment:
            if worn.type == card.type:
                slots -= 1
                poorest = min(poorest, self.worn_worth(worn))
            elif game.settings.one_item and worn.is_equipment():
                gain -= self.worn_worth(worn)
        return gain - poorest if slots <= 0 else gain

    def keep_worth(self, game: Game, card: Card) -> i64:
        """A card of one's own hand."""
        if not card.is_equipment():
            return self.held_worth(card)
        worth = self.cards_worth(card.pawn)
        for wearer in self.me.living:
            worth = max(worth, self.wearing_gain(game, wearer, card))
        return worth

    def price(self, game: Game, card: Card) -> i64:
        """What spending a hand card now gives up: less if it would be discarded or never used."""
        me = self.me
        worth = self.keep_worth(game, card)
        if me is game.current and me.hand_size() + 2 > me.settings.hand_limit:
            worth = worth * self.weights.surplus // 100
        return worth * clamp(i64(len(game.monster_deck)) * 34, 1, 100) // 100

    def cheapest(self, game: Game, cards: list[Card]) -> Card:
        choice = cards[0]
        lowest: i64 = -NEVER
        for card in cards:
            worth = self.keep_worth(game, card)
            if worth < lowest:
                choice = card
                lowest = worth
        return choice

    def fodder_price(self, game: Game, count: i64) -> i64:
        """Of discarding so many cards, if the hand has any."""
        lowest = self.price(game, self.cheapest(game, self.me.hand))
        return lowest + (count - 1) * max(lowest, self.weights.card)
