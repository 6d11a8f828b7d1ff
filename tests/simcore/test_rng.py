from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from scipy.stats import chisquare

from simcore.rng import Rng

LARGEST = 2**63 - 1


def words(rng, count):
    return [rng.word() for _ in range(count)]


def is_uniform(samples, cells):
    counts = Counter(samples)
    return set(counts) == set(cells) and chisquare(list(counts.values())).pvalue > 0.001


def test_it_gives_the_published_sequence_of_xoshiro128_starstar():
    rng = Rng(0, 0, 0)
    rng.a, rng.b, rng.c, rng.d = 1, 2, 3, 4
    assert words(rng, 10) == [
        *(11520, 0, 5927040, 70819200, 2031721883),
        *(1637235492, 1287239034, 3734860849, 3729100597, 4258142804),
    ]


def test_seeding_is_the_same_in_every_build():
    """Stored runs replay only while these hold. Compiled integers wrap; interpreted ones do not."""
    assert words(Rng(1, 17, 2), 2) + words(Rng(LARGEST, LARGEST, 40), 2) == [
        274604410,
        1569045059,
        1648041355,
        3248925974,
    ]


def test_every_bit_of_the_seed_game_and_stream_matters():
    keys = [(1 << bit, 0, 0) for bit in range(63)] + [(0, 1 << bit, 0) for bit in range(63)]
    keys += [(0, 0, stream) for stream in range(64)]
    assert len({Rng(*key).word() for key in keys}) == len(keys)


@pytest.mark.parametrize("neighbour", [(1, 0, 0), (0, 1, 0), (0, 0, 1)])
def test_the_first_draws_of_neighbouring_streams_are_independent(neighbour):
    seed, game, stream = neighbour
    pairs = [
        (Rng(5, n, 1).below(4), Rng(5 + seed, n + game, 1 + stream).below(4))
        for n in range(0, 8000, 2)
    ]
    assert is_uniform(pairs, np.ndindex(4, 4))


@pytest.mark.parametrize("limit", [2, 7, 108])
def test_below_is_uniform(limit):
    rng = Rng(1, 2, 3)
    assert is_uniform([rng.below(limit) for _ in range(10_000)], range(limit))


def test_every_order_of_a_shuffle_is_as_likely():
    def shuffled(game):
        items = [0, 1, 2, 3]
        Rng(1, game, 2).shuffle(items)
        return tuple(items)

    assert is_uniform(map(shuffled, range(6000)), permutations(range(4)))


@pytest.mark.parametrize(("probability", "slack"), [(0.0, 0), (0.3, 150), (1.0, 0)])
def test_chance(probability, slack):
    rng = Rng(1, 2, 3)
    assert abs(sum(rng.chance(probability) for _ in range(10_000)) - 10_000 * probability) <= slack


def test_a_clone_repeats_its_stream_and_a_fork_does_not():
    rng = Rng(1, 2, 3)
    fork, twin = rng.fork(), rng.clone()
    coming = words(rng, 50)
    assert words(twin, 50) == coming
    assert not set(words(fork, 50)) & set(coming)
