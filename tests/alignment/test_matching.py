"""The matching of speakers to labels, against SciPy's."""

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from misheard.alignment.matching import best_matching


@pytest.mark.parametrize("unit", [1, 0.01], ids=["words", "seconds"])
@pytest.mark.parametrize("most", [2, 5, 100_000])
def test_the_matching_gains_as_much_as_any_can(most, unit):
    chance = np.random.default_rng(most)
    for shape in [*chance.integers(0, 9, size=(300, 2)), (3, 500), (500, 3), (200, 200)]:
        gains = chance.integers(0, most, size=shape) * unit
        matching = best_matching(gains)
        gained = [gains[pair] for pair in matching.items()]
        assert len(set(matching.values())) == len(matching)
        assert all(gained)
        assert sum(gained) == pytest.approx(gains[linear_sum_assignment(gains, maximize=True)].sum())
