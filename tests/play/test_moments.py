"""Means and intervals against published values."""

import numpy as np
import pytest

from karesansui.studies.moments import Moments


def moments_of(values, unit=1):
    moments = Moments(unit)
    moments.add(np.array(values, np.int64))
    return moments


def test_without_ties_the_interval_is_agresti_and_coulls():
    # By the formula: n = 103.84, p = 26.92 / n = 0.25925, and p +- 1.96 * sqrt(p * (1 - p) / n).
    assert moments_of([1] * 25 + [0] * 75).share_interval == pytest.approx((0.17496, 0.34353), abs=1e-4)


def test_when_everyone_ties_the_interval_is_narrow_but_not_a_point():
    low, high = moments_of([1] * 1000, unit=4).share_interval
    assert 0.245 < low < 0.25 < high < 0.255


def test_sums_stay_exact_past_64_bits():
    moments = moments_of([4 * 10**9, -4 * 10**9, 1])
    assert (moments.total, moments.squares) == (1, 32 * 10**18 + 1)


def test_no_games_say_nothing():
    assert (Moments().mean, Moments().share_interval) == (None, pytest.approx((0, 1)))
