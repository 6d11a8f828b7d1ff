"""The two decks, a row for each physical card; and the suits and ranks of changed copies."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import cycle, islice
from typing import Final

from scenarios.content.packs import pack_rows
from scenarios.content.rows import shipped_rows
from scenarios.content.tables import Deck, count_field
from scenarios.description import CARDS, Text, Value
from scenarios.errors import InputError
from scenarios.files.fields import Field
from scenarios.files.values import as_int
from scenarios.language import tr
from scenarios.limits import MAX_CARDS
from scenarios.modes.sanguosha import packs, words
from scenarios.modes.sanguosha.copies import rank_of
from scenarios.names import Vocabulary
from scenarios.scenario import Row

_SUITS = list(words.SUIT_SIGNS)


class _Rank(Field):
    def read(self, raw: object) -> Value:
        return rank_of(raw)


_FIELDS = (
    Field(
        "card",
        Text(en="card", zh="牌名"),
        "word",
        vocabulary=words.cards,
        headers=("name", "id", "card_name", "牌", "卡牌", "名称", "卡名"),
        named_in=CARDS,
    ),
    Field("suit", Text(en="suit", zh="花色"), "word", vocabulary=lambda: words.SUITS),
    _Rank("rank", Text(en="rank", zh="点数"), "int", headers=("number", "point")),
    count_field(MAX_CARDS, headers=("quantity", "qty", "amount", "数量")),
)


def in_deck_order(rows: list[Row]) -> list[Row]:
    """One order for a deck, however its file was sorted."""
    places = {card: place for place, card in enumerate(words.cards().items)}

    def place(row: Row) -> tuple[int, str, int, int]:
        card = str(row["card"])  # typed cards come last
        return (
            places.get(card, len(places)),
            card,
            _SUITS.index(str(row["suit"])),
            as_int(row["rank"]),
        )

    return sorted(rows, key=place)


def _spread(copies: list[Row]) -> list[Row]:
    """Reorder sorted copies so that the first few, however many, have the suits in proportion."""
    totals = Counter(copy["suit"] for copy in copies)
    seen: Counter[Value] = Counter()
    shares = []
    for copy in copies:
        shares.append(Fraction(2 * seen[copy["suit"]] + 1, totals[copy["suit"]]))
        seen[copy["suit"]] += 1
    return [copies[place] for place in sorted(range(len(copies)), key=shares.__getitem__)]


def _repeated(pattern: list[Row], count: int) -> list[Row]:
    return in_deck_order(list(islice(cycle(pattern), count)))


def resized(copies: list[Row], count: int) -> list[Row]:
    """More or fewer copies of one card, with the suits in proportion."""
    return _repeated(_spread(in_deck_order(copies)), count)


@cache
def _printed(deck: Deck, card: str) -> list[Row]:
    """The card's shipped copies, from the other deck or a pack if this one has none."""
    decks = [shipped_rows(each) for each in (deck, STANDARD_DECK, DECK_3V3)]
    decks += [pack_rows(deck, pack) for pack in deck.packs]
    return _spread(next(filter(None, ([r for r in rows if r["card"] == card] for rows in decks))))


class CardList(Deck):
    def tidy(self, rows: list[Row]) -> list[Row]:
        counts = [as_int(row["count"]) for row in rows]
        if sum(counts) > MAX_CARDS:
            raise InputError(tr("it has {:,} cards; the limit is {:,}", sum(counts), MAX_CARDS))
        cards = [{key: row[key] for key in ("card", "suit", "rank")} for row in rows]
        return in_deck_order(
            [card for card, n in zip(cards, counts, strict=True) for _ in range(n)]
        )

    def ordered(self, rows: list[Row]) -> list[Row]:
        return in_deck_order(rows)

    def cards(self, rows: list[Row]) -> Vocabulary:
        return words.cards()

    def copies(self, rows: list[Row]) -> dict[str, int]:
        return Counter([str(row["card"]) for row in rows])

    def with_copies(self, rows: list[Row], card: str, copies: int) -> list[Row]:
        own = [row for row in rows if row["card"] == card]
        pattern = _printed(self, card)
        if own != _repeated(pattern, len(own)):  # the user chose these suits and ranks
            pattern = _spread(own)
        return in_deck_order(
            [row for row in rows if row["card"] != card] + _repeated(pattern, copies)
        )


_NOUN = Text(en="deck", zh="牌堆")
STANDARD_DECK: Final = CardList(
    "deck", _NOUN, _FIELDS, words.FOLDER / "deck-standard.csv", packs=packs.OF_CARDS
)
DECK_3V3: Final = CardList(
    "deck", _NOUN, _FIELDS, words.FOLDER / "deck-3v3.csv", packs=packs.OF_CARDS
)
