"""The last cards of the monster deck, when a point matters only if it changes who wins."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from simcore.xiaoyaoyou.content import NO_MONSTER, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.pets import clashing_owner
from simcore.xiaoyaoyou.seats import Character, Player
from simcore.xiaoyaoyou.settings import SEATS
from strategies.position import ONE, halved
from strategies.xiaoyaoyou.mind import Mind, clamp
from strategies.xiaoyaoyou.tables import OUTLOOK

_LAST_CARDS: Final = 12
_MOST_DOUBLINGS: Final = 12 * ONE
_LEAST_SPREAD: Final = 10


def _chance_of_turn(cards: int, turn: int) -> int:
    """In a hundred, that the deck lasts until this one: a turn takes 1.4 cards on average."""
    return 100 if turn == 0 else min(500 * max(cards - turn, 0) // (4 * turn + 5), 100)


_COUNTS: Final = range(_LAST_CARDS + 1)
_TURN_CHANCES: Final = vec[i64](
    [_chance_of_turn(cards, turn) for cards in _COUNTS for turn in range(_LAST_CARDS)]
)


def is_near(game: Game) -> bool:
    return len(game.monster_deck) <= _LAST_CARDS


@final
class _Runner:
    """A player, as all can see it. Its figures are in hundredths."""

    def __init__(self, player: Player) -> None:
        self.player: Final = player
        self.turns: i64 = 0
        self.monsters: i64 = 0  # that it can expect to meet
        self.score: i64 = 0  # that it can expect to end with

    def expect(self, mind: Mind, cards: i64, monsters: i64) -> None:
        power: i64 = 0
        at_risk: i64 = 0
        for each in self.player.living:
            power += min(each.power, 12)
            at_risk += each.score if each.hp <= 3 else i64(0)
        self.monsters = monsters
        pace = max(mind.at(OUTLOOK) + mind.at(OUTLOOK + 1) * (power - 7), 0)
        self.score = 100 * self.player.score + monsters * pace // 100
        self.score -= mind.at(OUTLOOK + 2) * at_risk * cards // (cards + 2)


@final
@mypyc_attr(free_list_len=1)
class Finish:
    """The current player's chance of winning, once its turn has taken so many more cards.

    `monsters` is how many of those are monsters, in hundredths.
    """

    def __init__(self, game: Game, mind: Mind, taken: i64, monsters: i64) -> None:
        me = game.current
        self.mind: Final = mind
        self.cards: Final[i64] = clamp(i64(len(game.monster_deck)) - taken, 0, _LAST_CARDS)
        self.own: Final = _Runner(me)
        self.following: Final = _Runner(me.following)
        self.preceding: Final = _Runner(me.preceding)
        turns = max(self._deal_turns(), 1)
        left = clamp(100 * i64(len(game.monsters_left)) - monsters, 0, 100 * self.cards)
        self.own.expect(mind, self.cards, left * self.own.turns // turns)
        self.following.expect(mind, self.cards, left * self.following.turns // turns)
        self.preceding.expect(mind, self.cards, left * self.preceding.turns // turns)
        self.chance = self.chance_with(0)

    def _deal_turns(self) -> i64:
        """Gives their sum."""
        order = [self.following, self.preceding, self.own]
        total: i64 = 0
        turn: i64 = 0
        for place in range(i64(SEATS * (_LAST_CARDS + 1))):
            if turn == self.cards:
                break
            runner = order[place % SEATS]
            if runner.player.alive and not (runner.player.tapped and place < SEATS):
                chance = _TURN_CHANCES[self.cards * _LAST_CARDS + turn]
                runner.turns += chance
                total += chance
                turn += 1
        return total

    def chance_with(self, points: i64) -> i64:
        """In ten-thousandths, if it first scores so many points."""
        own = self.own.score + 100 * points
        odds = self._odds(self.following, own) + self._odds(self.preceding, own)
        return 10_000 * ONE // (ONE + odds)

    def _odds(self, rival: _Runner, own: i64) -> i64:
        if not rival.player.alive:
            return 0
        mind = self.mind
        gap = rival.score - own
        chases = self.own.monsters if gap > 0 else rival.monsters
        spread = mind.at(OUTLOOK + 3) * chases // (chases + 100) + mind.at(OUTLOOK + 4) * self.cards
        spread += mind.when(self.cards > 0, OUTLOOK + 5)
        doublings = gap * ONE // max(spread, _LEAST_SPREAD)
        if doublings <= 0:
            return halved(-doublings)
        return ONE * ONE // halved(min(doublings, _MOST_DOUBLINGS))


def after_a_monster(game: Game, mind: Mind) -> Finish:
    finish = mind.finish
    if finish is None:
        finish = mind.finish = Finish(game, mind, 1, 100)
    return finish


def worth_of_chance(mind: Mind, cell: i64, chance: i64) -> i64:
    """The cell is the worth of a tenth of a win."""
    return mind.at(cell) * chance // 1000


def hastening(game: Game, mind: Mind, more: i64) -> i64:
    """The chance gained by throwing so many cards away, before the turn's own is taken."""
    share = 100 * i64(len(game.monsters_left)) // max(i64(len(game.monster_deck)), 1)
    after = Finish(game, mind, 1 + more, (1 + more) * share)
    return after.chance - Finish(game, mind, 1, share).chance


def points_if_won(
    game: Game, mind: Mind, trigger: Character, first: Monster, second: Monster
) -> i64:
    if mind.book.monsters[first.number].victory.trigger >= trigger.hp:
        return 0
    one = _capture_points(game, trigger, first)
    other = _capture_points(game, trigger, second)
    return max(one, other) if first.element == second.element else one + other


def _capture_points(game: Game, captor: Character, monster: Monster) -> i64:
    if monster.is_npc or monster is NO_MONSTER:
        return 0
    points = monster.score + captor.pet_bonus
    holder = clashing_owner(game, captor, monster)
    rival = None if holder is None else holder.pet_of(monster.element)
    if holder is None or rival is None:
        return points
    return max(points - rival.score - holder.pet_bonus, 0)
