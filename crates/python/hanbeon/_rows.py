"""The puzzles of a batch, in the form that the native module takes."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native


class Arrays(NamedTuple):
    """Flat arrays, with `cells` values for each of `length` rows."""

    length: int
    cells: int
    #: One for all rows, or one for each. With `digits`, only their rules count.
    puzzles: list[_native.Puzzle]
    digits: NDArray[np.uint8] | None = None
    givens: NDArray[np.uint8] | None = None
    candidates: NDArray[np.uint16] | None = None
