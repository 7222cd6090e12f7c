"""The one search for the largest setting that fits."""

import pytest

from generator.pdf.typesetting.fitting import Attempt, largest_that_fit, largest_that_fits, still_open

SIZES = range(1, 17)


def halfway(attempts):
    sizes = still_open(SIZES, attempts)
    return sizes[len(sizes) // 2] if sizes else None


@pytest.mark.parametrize("room", range(18))
def test_it_finds_the_largest_or_gives_the_smallest_failure(room):
    best = largest_that_fits(8, lambda size: Attempt(size, None, size <= room), halfway)
    assert (best.setting, best.fits) == (min(max(room, 1), 16), room > 0)


def test_each_round_lays_out_only_the_searches_that_are_still_going():
    rounds = []

    def attempt_all(sizes):
        rounds.append(sizes)
        return [Attempt(size, None, size <= 5) for size in sizes]

    found = largest_that_fit([4, 7, 6], attempt_all, lambda tried: None if tried[-1].fits else tried[-1].setting - 1)
    assert [one.setting for one in found] == [4, 5, 5]
    assert rounds == [[4, 7, 6], [6, 5], [5]]
