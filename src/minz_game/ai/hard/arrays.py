"""Short names for the kinds of array in use."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Bools = NDArray[np.bool_]
Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
SquareSets = NDArray[np.uint64]
"""Sets of places, a bit for each, in as many words along the last axis as the room needs."""
