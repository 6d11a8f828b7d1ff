"""The suits and ranks of a typed card's copies, as designers write them: 黑桃5, ♠5, spade 5."""

import re
from collections.abc import Sequence
from typing import Final

from scenarios.description import Text, Value
from scenarios.errors import InputError, quoted
from scenarios.files.fields import Field
from scenarios.files.values import as_int, as_text, is_nothing, number_in
from scenarios.language import later, tr
from scenarios.modes.sanguosha import words
from scenarios.names import wording

MAX_COPIES: Final = 200

_LONG_RANKS: Final = {"ace": 1, "jack": 11, "queen": 12, "king": 13}
_RANKS: Final = {letter.lower(): rank for rank, letter in words.FACE_RANKS.items()} | _LONG_RANKS
_RANK: Final = rf"{'|'.join(_LONG_RANKS)}|\d+|[ajqk]"
_SUIT: Final = r"(?:spade|heart|club|diamond)s?|黑桃|红桃|红心|梅花|草花|方块|方片|[♠♤♥♡❤♣♧♦♢shcd]"
_GAP: Final = r"[\s\ufe0e\ufe0f]*"  # a suit may be typed as an emoji
_COPY: Final = re.compile(
    rf"(?:(?P<suit>{_SUIT}){_GAP}(?P<rank>{_RANK})"
    rf"|(?P<rank2>{_RANK}){_GAP}(?:of )?(?P<suit2>{_SUIT}))"
    rf"{_GAP}(?:[x×*]\s*(?P<times>\d+))?[\s,;+/|、和.]*"
)
_FORM: Final = later("write each copy's suit and rank, as in 黑桃5、梅花9 or spade 5, club 9")


def rank_of(raw: object) -> int:
    try:
        return _RANKS.get(wording(str(raw))) or as_int(raw, 1, 13)
    except InputError:
        raise InputError(tr("{} will not do; give A, J, Q, K or 1 to 13", quoted(raw))) from None


def face(suit: Value, rank: Value) -> str:
    """As a scenario keeps a copy."""
    return f"{suit} {rank}"


def suit_and_rank(copy: str) -> tuple[str, int]:
    suit, rank = copy.split()
    return suit, int(rank)


def signed(copy: str) -> str:
    suit, rank = suit_and_rank(copy)
    return words.SUIT_SIGNS[suit] + words.FACE_RANKS.get(rank, str(rank))


def unnamed(count: int) -> list[str]:
    """For copies whose faces are not given: the suits in turn, and ranks that centre on 7."""
    suits = list(words.SUIT_SIGNS)
    return [
        face(suits[at % 4], (7, 10, 4, 13, 1, 8, 6, 11, 3, 12, 2, 9, 5)[at % 13])
        for at in range(count)
    ]


def _copies_in(text: str) -> list[str]:
    rest, found = wording(text).strip("[]"), []
    while rest:
        copy = _COPY.match(rest)
        if copy is None:
            raise InputError(tr("cannot read {}; {}", quoted(text), _FORM))
        suit = words.SUITS.resolve(copy["suit"] or copy["suit2"])
        times = as_int(copy["times"] or 1, 1, MAX_COPIES)
        found += [face(suit, rank_of(copy["rank"] or copy["rank2"]))] * times
        rest = rest[copy.end() :]
    return found


class Copies(Field):
    """A bare number is read as one, since it says how many."""

    def accepts(self) -> Text:
        return Text(en="suits and ranks, such as spade 5, club 9", zh="花色和点数，如 黑桃5、梅花9")

    def read(self, raw: object) -> Value:
        if isinstance(raw, list | tuple):
            found = [copy for item in raw for copy in _copies_in(as_text(item))]
        elif raw is None or is_nothing(raw):
            return []
        elif number_in(as_text(raw)) is not None:
            return as_int(raw, 0, MAX_COPIES)
        else:
            found = _copies_in(as_text(raw))
        if len(found) > MAX_COPIES:
            raise InputError(tr("it has {:,} copies; the limit is {}", len(found), MAX_COPIES))
        return found

    def read_cells(self, cells: Sequence[str]) -> Value:
        return self.read(cells[0] if len(cells) == 1 else list(cells))
