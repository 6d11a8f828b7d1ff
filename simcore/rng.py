"""A random generator that gives the same numbers compiled and interpreted.

It is xoshiro128** on masked 32-bit words: `i64` wraps only when compiled, so no
intermediate value may reach 2**63.
"""

from __future__ import annotations

from typing import Final, TypeVar, final

from mypy_extensions import i64

T = TypeVar("T")

# Separate streams keep a game's line-up and opening deck the same at every point of a sweep.
LINEUP_STREAM: Final = 1
DECK_STREAM: Final = 2
CHANCE_STREAM: Final = 3
ONLOOKER_STREAM: Final = 4
FOCUS_STREAM: Final = 5
MODE_STREAM: Final = 8  # 8 to 31 are a mode's own
BOT_STREAM: Final = 32  # plus the seat

_WORD: Final = 0xFFFFFFFF


def _scramble(word: i64) -> i64:
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & _WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & _WORD
    return word ^ (word >> 15)


def _state_word(lane: i64, seed: i64, game: i64, stream: i64) -> i64:
    word = _scramble((lane * 0x9E3779B9) & _WORD)
    word = _scramble(word ^ (seed & _WORD))
    word = _scramble(word ^ ((seed >> 32) & _WORD))
    word = _scramble(word ^ (game & _WORD))
    word = _scramble(word ^ ((game >> 32) & _WORD))
    return _scramble(word ^ (stream & _WORD))


@final
class Rng:
    """One stream of one game. Seeds and game numbers run from 0 to 2**63 - 1."""

    def __init__(self, seed: i64, game: i64, stream: i64) -> None:
        self.a: i64 = _state_word(1, seed, game, stream)
        self.b: i64 = _state_word(2, seed, game, stream)
        self.c: i64 = _state_word(3, seed, game, stream)
        self.d: i64 = _state_word(4, seed, game, stream) | 1  # the state is never all zero

    def clone(self) -> Rng:
        twin = Rng(0, 0, 0)
        twin.a, twin.b, twin.c, twin.d = self.a, self.b, self.c, self.d
        return twin

    def fork(self) -> Rng:
        """A new stream seeded from this one."""
        return Rng(self.word(), self.word(), self.word())

    def word(self) -> i64:
        """32 random bits."""
        scaled = (self.b * 5) & _WORD
        result = ((((scaled << 7) & _WORD) | (scaled >> 25)) * 9) & _WORD
        shifted = (self.b << 9) & _WORD
        self.c ^= self.a
        self.d ^= self.b
        self.b ^= self.c
        self.a ^= self.d
        self.c ^= shifted
        self.d = ((self.d << 11) & _WORD) | (self.d >> 21)
        return result

    def below(self, limit: i64) -> i64:
        """From 0 to `limit` - 1, for a limit under 2**31; the bias is under limit / 2**32."""
        return (self.word() * limit) >> 32

    def chance(self, probability: float) -> bool:
        return float(self.word()) < probability * 4294967296.0

    def pick(self, items: list[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: list[T]) -> None:
        last = i64(len(items)) - 1
        while last > 0:
            other = self.below(last + 1)
            held = items[last]
            items[last] = items[other]
            items[other] = held
            last -= 1
