"""From a scenario's rows and bots to the engine's objects."""

import json
from abc import abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from scenarios.content.tables import words_in
from scenarios.contract.mode import Event, Player
from scenarios.contract.registry import ADDITIONS, Addition, get_mode
from scenarios.contract.study_columns import pile_of, positions_in
from scenarios.description import Named
from scenarios.files.values import as_int
from scenarios.modes.sanguosha import texts, words
from scenarios.modes.sanguosha.piles import opening_hands
from scenarios.modes.sanguosha.seating import Seating
from scenarios.names import Vocabulary
from scenarios.scenario import Bot, Row, Scenario
from scenarios.wording import Tree
from simcore.sanguosha.ability import Skill
from simcore.sanguosha.cards import ELEMENT_IDS
from simcore.sanguosha.catalogue import Catalogue
from simcore.sanguosha.character import General
from simcore.sanguosha.effects.build import add_texts
from simcore.sanguosha.game import Game
from simcore.sanguosha.kinds import KINDS
from simcore.sanguosha.oddities.index import add_oddities
from strategies.position import Onlooker
from strategies.sanguosha.playouts import Table
from strategies.sanguosha.weights import Weights
from strategies.suspense import play_to_the_end
from strategies.tables import Tables, hundredths

_NONE_TYPED: Mapping[str, Tree] = {}
_SHORTEST_STRIDE = 3  # turns between glances at who is ahead; each costs a tenth of a turn


def catalogue_for(
    deck: list[Row],
    variants: tuple[str, ...] = (),
    typed: Mapping[str, Tree] = _NONE_TYPED,
    cards: Sequence[Row] = (),
) -> Catalogue:
    """`typed` adds skills or replaces shipped ones, and has the trees of the further `cards`.

    Raises ValueError if one cannot be built.
    """
    catalogue = Catalogue()
    slots = {kind.id: kind for kind in KINDS}
    rows: list[Mapping[str, object]] = [*texts.card_rows(), *cards]
    for card in rows:
        card_id, kind = str(card["id"]), str(card["type"])
        if kind in texts.EQUIPMENT_TYPES:
            catalogue.add_printing(card_id, slots[kind], as_int(card["range"] or 0))
        elif kind:
            catalogue.add_kind(card_id, kind)
    for card_id, element in words.ELEMENTAL_SLASHES.items():
        catalogue.add_printing(card_id, slots["slash"], 0, ELEMENT_IDS.index(element))
    for addition in ADDITIONS[words.GAME].skills.values():
        if addition.name.id not in typed:
            addition.make(catalogue)
    add_oddities(catalogue, [*typed, *catalogue.skills], [str(row["card"]) for row in deck])
    shipped = texts.shipped_trees(variants)
    trees = {name: tree for name, tree in shipped.items() if name not in catalogue.skills}
    add_texts(catalogue, trees | dict(typed), list(typed))
    for row in deck:
        catalogue.add_card(str(row["card"]), str(row["suit"]), as_int(row["rank"]))
    return catalogue


def generals_for(catalogue: Catalogue, rows: list[Row]) -> list[General]:
    """Each is numbered by its place in `rows`, which the line-up's columns then hold."""
    return [
        catalogue.general(
            str(row["id"]),
            number,
            str(row.get("kingdom", "")),
            str(row.get("gender", "")),
            as_int(row["hp"]),
            words_in(row, "skills"),
        )
        for number, row in enumerate(rows)
    ]


@lru_cache(maxsize=16)
def _skills_of(_added: tuple[Addition, ...], typed: str) -> dict[str, Skill]:
    return catalogue_for([], (), *json.loads(typed)).skills


def usable(
    deck: list[Row],
    owners: Iterable[Row],
    skill_names: Vocabulary,
    cards: Vocabulary,
    typed: tuple[Mapping[str, Tree], Sequence[Row]],
) -> list[Named]:
    """The cards in the deck, and the skills of these generals and cards that have uses to count."""
    skills = _skills_of(tuple(ADDITIONS[words.GAME].skills.values()), json.dumps(typed))
    card_ids = list(dict.fromkeys(str(row["card"]) for row in deck))
    owned = [skill for row in owners for skill in words_in(row, "skills")]
    givers = [skills[each] for each in owned + card_ids if each in skills]
    givers += [skill for skill in skills.values() if skill.is_house_rule]
    owned += [granted for giver in givers for granted in giver.grants]
    found = [Named(id=f"card.{card}", label=cards.label(card)) for card in card_ids]
    for skill in dict.fromkeys(owned + card_ids):
        if skill in skills and skills[skill].can_fire():
            names = cards if skill in cards.items else skill_names
            found.append(Named(id=f"skill.{skill}", label=names.label(skill)))
    return found


class SanguoshaPlayer(Player):
    def __init__(self, scenario: Scenario, catalogue: Catalogue, bots: list[Bot]) -> None:
        """`bots` has one for each slot of the line-up."""
        self.catalogue = catalogue
        self.seating = Seating(scenario, bots)
        self.usage = catalogue.new_usage()
        mode = get_mode(scenario.mode)
        self.onlookers_judge = Weights(mode.numbers())
        self.stride = max(len(bots) // 2, _SHORTEST_STRIDE)
        pile = pile_of(mode, scenario)
        self.rated_cards = positions_in(pile) if pile else {}
        self.opening_hands = opening_hands(scenario, mode.describe(scenario)) if pile else {}
        for skill, eagerness in scenario.eagerness.items():
            if skill in catalogue.skills:
                catalogue.skills[skill].eagerness = hundredths(eagerness)

    @abstractmethod
    def new_game(self, seed: int, number: int, logging: bool) -> Game: ...

    def play(self, seed: int, game: int, events: list[Event] | None = None) -> Sequence[int]:
        return self.play_watched(seed, game, events, None)

    def judge(self, numbers: dict[str, float]) -> Tables:
        return Weights(numbers)

    def play_watched(
        self, seed: int, game: int, events: list[Event] | None, onlooker: Onlooker | None
    ) -> Sequence[int]:
        state = self.new_game(seed, game, events is not None)
        table = Table(state)
        if self.seating.searches:
            table.taped()
        if onlooker is not None:
            onlooker.sit(table)
        dealt = self._dealt(state) if self.rated_cards else []
        state.usage = self.usage  # summed in place: nothing is used before play starts
        try:
            suspense = play_to_the_end(table, self.onlookers_judge, self.stride)
        finally:
            if events is not None:
                events += state.events
        return state.outcome.row() + self.own_columns(state) + suspense + dealt

    def own_columns(self, state: Game) -> list[int]:
        return state.mode.row(state)

    def _dealt(self, state: Game) -> list[int]:
        hands = {
            seat.name: [self.rated_cards[c.id] for c in seat.hand] for seat in state.characters
        }
        sizes = self.opening_hands.items()
        return [card for seat, size in sizes for card in (hands[seat] + [-1] * size)[:size]]

    def take_usage(self) -> dict[str, int]:
        usage = dict(zip(self.catalogue.usage_ids, map(int, self.usage), strict=True))
        self.usage = self.catalogue.new_usage()
        return usage
