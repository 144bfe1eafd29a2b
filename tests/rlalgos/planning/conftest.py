import numpy as np
import pytest


@pytest.fixture
def lake(write):
    def of_side(side):
        tiles = np.where(np.random.default_rng(0).random((side, side)) < 0.1, "H", "F")
        tiles[:2, :2] = tiles[-2:, -2:] = "F"
        tiles[0, 0], tiles[-1, -1] = "S", "G"
        return write("lake.txt", "\n".join(map("".join, tiles)))

    return of_side
