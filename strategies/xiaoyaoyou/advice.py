"""The base classes of advice: how the scripted bot uses one card, skill or NPC action."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from simcore.xiaoyaoyou.action import AT_CHARACTER, AT_PLAYER, Action, Move
from simcore.xiaoyaoyou.battle import TRIGGER_SIDE
from simcore.xiaoyaoyou.content import Card
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.rules.moves import can_play
from simcore.xiaoyaoyou.seats import Character
from strategies.xiaoyaoyou.mind import Lift, Mind
from strategies.xiaoyaoyou.odds import lead, stake
from strategies.xiaoyaoyou.tables import ACTION_COLUMNS, ACTION_ROWS, ACTIONS, VICTIM


@mypyc_attr(allow_interpreted_subclasses=True)
class Advice:
    """By default an action is worth nothing, and so is never used."""

    def __init__(self, action: Action) -> None:
        self.action = action
        self.boosts = isinstance(self, Boost)
        rows = ACTION_ROWS.split()
        self.row = ACTIONS + ACTION_COLUMNS * (rows.index(action.id) if action.id in rows else 0)

    def is_timely(self, game: Game, mind: Mind) -> bool:
        """A quick test, before the rules are asked whether the skill can be used."""
        return True

    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        """What anyone's use of it does for this player, apart from the cards paid."""
        return 0

    def cost(self, game: Game, mind: Mind, user: Character, card: Card | None) -> i64:
        # A skill card is good for nothing else, and the hand limit is low.
        return i64(0) if card is None else mind.price(game, card) // 3

    def reserve(self, game: Game, mind: Mind, user: Character) -> i64:
        """The power that it would add to a battle that has not begun."""
        return 0

    def propose(self, game: Game, mind: Mind, user: Character, card: Card | None) -> None:
        """Offer the mind its uses. The action is known to be usable."""
        aims = self.action.aims
        cost = self.cost(game, mind, user, card)
        if aims == AT_CHARACTER:
            for target in game.characters if self.action.aims_at_dead else game.living:
                self._weigh(game, mind, user, card, target, cost)
        elif aims == AT_PLAYER:
            for player in game.players:
                if player.alive:
                    self._weigh(game, mind, user, card, player.lead(), cost)
        else:
            self._weigh(game, mind, user, card, user, cost)

    def _leaning(self, game: Game, mind: Mind, target: Character) -> i64:
        row = self.row
        value = mind.at(row + 1) + mind.when(mind.is_late, row + 2)
        value += mind.when(mind.is_hand_full(), row + 3)
        player = target.player
        if not self.action.harms or player is mind.me:
            return value
        value += mind.when(lead(game, player) > 0, VICTIM + 5)
        value += mind.when(player is mind.me.following, VICTIM + 6)
        return value + mind.at(VICTIM + 7) * min(player.hand_size(), 4)

    def _weigh(
        self,
        game: Game,
        mind: Mind,
        user: Character,
        card: Card | None,
        target: Character,
        cost: i64,
    ) -> None:
        action = self.action
        for option in range(action.options):
            value = self.worth(game, mind, user, target, option)
            if value > 0:
                value = mind.times(self.row, value) + self._leaning(game, mind, target)
            value += action.eagerness - cost
            if value > mind.best and action.allows(game, Move(action, user, card, target, option)):
                mind.offer(value, action, user, card, target, option)


class Boost(Advice):
    """It adds power in the card step, and is used only toward changing the result."""

    def power(self, game: Game, mind: Mind, user: Character) -> i64:
        raise NotImplementedError

    def most_power(self, game: Game, mind: Mind, user: Character) -> i64:
        """If it is used as often as it can be."""
        return self.power(game, mind, user)

    def is_battle_card(self, card: Card | None) -> bool:
        return card is not None

    def cost(self, game: Game, mind: Mind, user: Character, card: Card | None) -> i64:
        return i64(0) if card is None else mind.price(game, card)

    def worth(self, game: Game, mind: Mind, user: Character, target: Character, option: i64) -> i64:
        battle = game.battle
        side = option if self.action.options > 1 else battle.side_of(user.player)
        margin = battle.attack - battle.defence
        power = self.power(game, mind, user)
        if side == TRIGGER_SIDE:
            return stake(game, mind) if margin < 0 <= margin + power else i64(0)
        return -stake(game, mind) if margin - power < 0 <= margin else i64(0)

    def propose(self, game: Game, mind: Mind, user: Character, card: Card | None) -> None:
        either_side = self.action.options > 1
        if not either_side and mind.side != game.battle.side_of(user.player):
            return
        power = self.power(game, mind, user)
        if power > 0:
            lift = Lift(self.action, user, card, mind.side if either_side else i64(0))
            lift.power = power
            lift.cost = self.cost(game, mind, user, card) - self.action.eagerness
            lift.is_battle_card = self.is_battle_card(card)
            lift.most = power if lift.is_battle_card else self.most_power(game, mind, user)
            if lift.cost < 2 * mind.stake:
                mind.lifts.append(lift)


def gather(game: Game, mind: Mind, boosts: bool, others: bool) -> None:
    """Hear the advice on each card and skill that can be used now."""
    me = mind.me
    window = game.window
    for card in me.hand:
        if card.timing & window and card.action.timing & window:
            action = card.action
            advice = mind.advice[action.number]
            if boosts if advice.boosts else others:
                for user in me.living:
                    if can_play(game, user, card):
                        advice.propose(game, mind, user, card)
                    if not action.personal:
                        break
    if me.timing & window:
        for user in me.living:
            if not user.timing & window:
                continue
            for skill in user.skills:
                if skill.timing & window:
                    advice = mind.advice[skill.number]
                    if not advice.is_timely(game, mind):
                        continue
                    if (boosts if advice.boosts else others) and skill.can_use(game, user):
                        advice.propose(game, mind, user, None)
