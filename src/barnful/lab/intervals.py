"""95% confidence intervals from running sums."""

from fractions import Fraction
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Estimate(NamedTuple):
    """A measured value and its 95% confidence interval."""

    value: float
    low: float
    high: float


def estimate(count: int, total: int, squares: int, most: int = 1, least: int = 0) -> Estimate:
    """The mean of independent whole numbers from `least` to `most`, as a share of `most`.

    The interval counts two more values at each extreme, as Agresti and Coull's does for yes or no. So it
    stays honest in short runs, and does not shrink to nothing when a bot has won every game so far.
    """
    padded = count + 4
    mean = Fraction(total + 2 * (least + most), padded)
    variance = Fraction(squares + 2 * (least**2 + most**2), padded) - mean**2
    margin = _Z * sqrt(variance / padded)
    return Estimate(total / count / most, max(least, mean - margin) / most, min(most, mean + margin) / most)


def share(hits: int, count: int) -> Estimate:
    return estimate(count, hits, hits)
