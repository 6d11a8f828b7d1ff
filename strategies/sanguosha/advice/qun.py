"""Advice on the skills of Qun."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from simcore.sanguosha.cards import DUEL, SLASH, Play, virtual
from simcore.sanguosha.character import Character
from simcore.sanguosha.game import Game
from simcore.sanguosha.rules.targets import ANY_SLASH, may_slash
from simcore.sanguosha.skill import Skill
from simcore.sanguosha.skills.qun import nearest_to
from strategies.sanguosha.advice.base import Rated
from strategies.sanguosha.advice.cards import SlashTarget, plain_slash_value
from strategies.sanguosha.attacks import Best, duel_value
from strategies.sanguosha.card_play import DUELLING, HEALING
from strategies.sanguosha.odds import chance_of
from strategies.sanguosha.stakes import GAME_WON, gain_value, healing_worth, hp_harm, loss_value
from strategies.sanguosha.weights import Weights, share
from strategies.sanguosha.worth import cheapest_play, least_cost

_ANY_DUEL: Final = virtual(DUEL, None)


@final
class Qingnang(Rated):
    def set_up(self) -> None:
        self.stage = HEALING

    def activation_cost(self, w: Weights, game: Game, me: Character) -> i64:
        return least_cost(w, game, me, me.hand, 1)

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        return gain_value(me, target, healing_worth(w, target)) + (30 if target is me else 0)


@final
class Lijian(Rated):
    """Asked first for who must answer, with `about` as herself; then for the challenger."""

    def set_up(self) -> None:
        self.stage = DUELLING

    def activation_cost(self, w: Weights, game: Game, me: Character) -> i64:
        return least_cost(w, game, me, me.cards(), 1)

    def target_value(
        self, w: Weights, game: Game, me: Character, about: Character, target: Character
    ) -> i64:
        if about is not me:
            return self._duel(w, game, me, target, about)
        best: i64 = -GAME_WON
        if target.side != me.side:
            for challenger in game.living:
                if challenger is not target and challenger is not me and challenger.is_male():
                    best = max(best, self._duel(w, game, me, challenger, target))
        return best

    def _duel(self, w: Weights, game: Game, me: Character, user: Character, foe: Character) -> i64:
        return duel_value(w, game, me, user, _ANY_DUEL, foe)


@final
class Luanwu(SlashTarget):
    def set_up(self) -> None:
        self.stage = DUELLING
        self.strength = 90

    def activation(self, w: Weights, game: Game, me: Character, skill: Skill) -> Best:
        # Worth saving for a better moment, unless he may not live to see one.
        saving = max(w.hp * (5 - game.outcome.rounds) // 3, w.hp // 2)
        best = Best(i64(0) if me.hp == 1 else saving)
        total: i64 = 0
        for each in game.others(me):
            total += self._outcome(w, game, me, each)
        best.consider(me, total)
        return best

    def _outcome(self, w: Weights, game: Game, me: Character, who: Character) -> i64:
        """What `who` will do, choosing for its own side."""
        refusal = loss_value(w, me, who, hp_harm(w, game, me, who, 1))
        choice = refusal
        for near in nearest_to(game, who):
            if may_slash(game, who, near, ANY_SLASH):
                slash = plain_slash_value(w, game, me, who, near) + loss_value(w, me, who, w.burn)
                choice = max(choice, slash) if who.side == me.side else min(choice, slash)
        able = chance_of(game, me, who, SLASH)
        return share(choice, able) + share(refusal, 100 - able)

    def activation_cost(self, w: Weights, game: Game, me: Character) -> i64:
        return w.slash - hp_harm(w, game, me, me, 1)

    def respond(
        self, w: Weights, game: Game, me: Character, about: Character, plays: list[Play]
    ) -> Play | None:
        return cheapest_play(w, game, me, plays)
