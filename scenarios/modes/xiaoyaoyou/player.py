"""Plays a Xiaoyaoyou scenario on the engine."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Final

from scenarios.contract.mode import Event, Mode, Player
from scenarios.contract.registry import ADDITIONS, get_mode
from scenarios.contract.study_columns import pile_of, positions_in
from scenarios.description import CARDS, Pile
from scenarios.modes.xiaoyaoyou.content import catalogue_for
from scenarios.modes.xiaoyaoyou.dealing import deal_on_top
from scenarios.modes.xiaoyaoyou.rules import XiaoyaoyouSchema
from scenarios.modes.xiaoyaoyou.words import GAME, SIDES
from scenarios.scenario import Bot, Scenario
from simcore.rng import BOT_STREAM, Rng
from simcore.xiaoyaoyou.catalogue import Catalogue
from simcore.xiaoyaoyou.game import Game
from simcore.xiaoyaoyou.record import row
from simcore.xiaoyaoyou.rules.opening import deal_in, new_game
from simcore.xiaoyaoyou.settings import Settings
from simcore.xiaoyaoyou.strategy import Strategy
from strategies.position import Onlooker
from strategies.search.searcher import SEARCHING_KINDS
from strategies.suspense import play_to_the_end
from strategies.tables import hundredths
from strategies.xiaoyaoyou.bots import BotMaker
from strategies.xiaoyaoyou.mind import Mind
from strategies.xiaoyaoyou.playouts import Table

_STRIDE: Final = 2  # turns between glances at who is ahead


def settings_for(scenario: Scenario) -> Settings:
    rules = XiaoyaoyouSchema.of(scenario)
    settings = Settings(rules.advanced)
    settings.npc_count = rules.npcs
    settings.melee = rules.advanced if rules.melee is None else rules.melee
    settings.pets_per_player = rules.pet_limit == "per_player"
    settings.hinderer_plays_cards = rules.hinderer_cards == "participant"
    settings.first_death_discards_hand = rules.death_discards_hand == "always"
    settings.one_item = rules.equipment == "one_item"
    settings.admirers_once_per_game = rules.admirers == "once_per_game"
    settings.concede = rules.concede
    settings.random_lineups = scenario.random_lineups
    for side, seat in zip(SIDES, settings.seats, strict=True):
        own = XiaoyaoyouSchema.of(scenario, side.id)
        seat.characters_dealt = own.characters_dealt
        seat.starting_cards = own.starting_cards
        seat.starting_hp = own.starting_hp or 0
        seat.bonus_hp = own.bonus_hp
        seat.hand_limit = own.hand_limit
        seat.draw_after_battle = own.draw_after_battle
        seat.draw_after_decline = own.draw_after_decline
        seat.death_gift_cards = own.death_gift_cards
    return settings


def _maker(mode: Mode, catalogue: Catalogue, advanced: bool, bot: Bot) -> Callable[[Rng], Strategy]:
    added = ADDITIONS[GAME].bots.get(bot.kind)
    kind = bot.kind if added is None else "scripted"  # whose answers a plugin's bot is shown
    maker = BotMaker(
        catalogue,
        advanced,
        kind,
        mode.numbers(bot),
        bot.mistake_rate,
        bot.playouts,
        bot.playout_turns,
    )
    if added is None:
        return maker.make
    return lambda rng: added.make(maker.make(rng.clone()), rng.fork())


def _is_reported(counter: str, count: int) -> bool:
    group = counter.partition(".")[0]
    return count > 0 if group == "loop" else group not in ("", "rule")


class XiaoyaoyouPlayer(Player):
    def __init__(self, scenario: Scenario) -> None:
        self.catalogue = catalogue_for(scenario)
        self.settings = settings_for(scenario)
        mode, bots = get_mode(scenario.mode), [scenario.bot(side.id) for side in SIDES]
        self.makers = [_maker(mode, self.catalogue, self.settings.advanced, bot) for bot in bots]
        self.searches = any(bot.kind in SEARCHING_KINDS for bot in bots)
        self.numbers = mode.numbers()
        heroes = self.catalogue.heroes
        self.catalogue.focus = [
            each for name in scenario.focus for each in heroes if each.id == name
        ]
        for action in [*self.catalogue.actions, *self.catalogue.texts]:
            action.eagerness = hundredths(scenario.eagerness.get(action.id, 0))
        self.usage = self.catalogue.new_usage()
        self.pile = pile_of(mode, scenario)

    def new_game(self, seed: int, number: int) -> Game:
        bots = [make(Rng(seed, number, BOT_STREAM + seat)) for seat, make in enumerate(self.makers)]
        return new_game(self.catalogue, self.settings, bots, seed, number, self.usage)

    def play(self, seed: int, game: int, events: list[Event] | None = None) -> Sequence[int]:
        return self.play_watched(seed, game, events, None)

    def judge(self, numbers: dict[str, float]) -> Mind:
        return BotMaker(self.catalogue, self.settings.advanced, "scripted", numbers, 0, 0, 0).mind

    @cached_property
    def _onlookers_judge(self) -> Mind:
        return self.judge(self.numbers)

    def play_watched(
        self, seed: int, game: int, events: list[Event] | None, onlooker: Onlooker | None
    ) -> Sequence[int]:
        state = self.new_game(seed, game)
        if events is not None:
            state.logging = True
            state.events = events
        deal_in(state, seed, game)
        table = Table(state, self._onlookers_judge.book)
        if self.searches:
            table.taped()
        if onlooker is not None:
            onlooker.sit(table)
        dealt = self._dealt(self.pile, state, seed, game) if self.pile else []
        suspense = play_to_the_end(table, self._onlookers_judge, _STRIDE)
        values = row(state) + suspense + dealt
        state.put_away()
        return values

    def _dealt(self, pile: Pile, state: Game, seed: int, game: int) -> list[int]:
        if pile.id == CARDS:
            hands = [iter([card.id for card in player.hand]) for player in state.players]
            dealt: Sequence[str] = [next(hands[side], "") for side in pile.sides]
        else:
            dealt = deal_on_top(state, pile.id, seed, game)
        positions = positions_in(pile)
        return [positions.get(each, -1) for each in dealt]

    def take_usage(self) -> dict[str, int]:
        usage = dict(zip(self.catalogue.counted, map(int, self.usage), strict=True))
        self.usage = self.catalogue.new_usage()
        return {key: count for key, count in usage.items() if _is_reported(key, count)}
