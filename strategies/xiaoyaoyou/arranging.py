"""Which of the monster cards that it has seen the scripted bot puts on top."""

from __future__ import annotations

from mypy_extensions import i64

from simcore.xiaoyaoyou.content import NO_MONSTER, Monster
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.seats import NO_ONE, Player
from strategies.xiaoyaoyou.forecast import Forecast, aid_from, likely_hinderer
from strategies.xiaoyaoyou.mind import NEVER, Mind
from strategies.xiaoyaoyou.tables import FORESEEN


def worth_on_top(game: Game, mind: Mind, card: Monster, under: Monster) -> i64:
    """`under` is the card that then lies beneath it, if that is known."""
    player = game.current
    if player is not mind.me:
        return -_flip_worth(game, mind, player, card, 0)
    left = _worth_of_leaving(game, mind, under)
    if card.is_npc:
        onward = _flip_worth(game, mind, player, under, 0)
        return max(onward, mind.at(FORESEEN) + left) + mind.at(FORESEEN + 1)
    worth = _flip_worth(game, mind, player, card, aid_from(game, mind, under))
    return max(worth, mind.at(FORESEEN + 2)) + left


def _worth_of_leaving(game: Game, mind: Mind, card: Monster) -> i64:
    """To the next player, in place of an unknown card."""
    if card.is_npc or card is NO_MONSTER:
        return 0
    heir = game.next_seat(mind.me)
    gain = _flip_worth(game, mind, heir, card, 0) - _flip_worth(game, mind, heir, NO_MONSTER, 0)
    return mind.times(FORESEEN + 4, mind.for_me(heir, gain))


def _flip_worth(game: Game, mind: Mind, player: Player, card: Monster, aid: i64) -> i64:
    """To that player, with its better trigger. An NPC stands for the monster that would follow."""
    best: i64 = NEVER
    for trigger in player.living:
        mate = trigger.teammate()
        supporter = NO_ONE if mate is trigger else mate
        ahead = Forecast(game, mind, trigger, supporter, likely_hinderer(game, trigger))
        if card.is_npc or card is NO_MONSTER:
            best = max(best, ahead.average(game, mind))
        else:
            best = max(best, ahead.worth(game, mind, card, aid) // 100)
    return best
