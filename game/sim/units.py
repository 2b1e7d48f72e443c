"""Ticks, tiles and points. A point is a complex number, x + yj in tiles, with y downward.

numpy picks its kernels by the CPU, and those for `abs` of a complex array and for the product of
two complex arrays round differently, as do `np.exp`, `np.sin` and the like. So that a match is the
same on every CPU, the rules use `dot`, `lengths` and `directions` instead. It is safe to scale
points by real numbers, and to divide them by a direction, which turns them into its frame.
"""

import math
from typing import Annotated, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from pydantic import BeforeValidator

from game.content.definitions.levels import Cell

TICKS_PER_SECOND = 30
PULSE = TICKS_PER_SECOND // 2
"""The ticks between two doses of a status or a pool."""
PULSE_SECONDS = PULSE / TICKS_PER_SECOND
GRIP = 0.15
"""The share of the gap to its wanted velocity that a body closes each tick."""
SPEED_PER_TILE = GRIP * TICKS_PER_SECOND
"""The speed from which a body slides one tile before its grip stops it."""
TOP_SPEED = 13.5
"""The most tiles a second: under half a tile a tick, so that no body crosses a wall unseen."""
NEVER = 2**62
PLAYER = 0
"""The source of what no entity did. Entity ids start at 1."""


def _from_pair(value: Any) -> Any:
    if isinstance(value, list) and all(isinstance(part, int | float) for part in value):
        x, y = value
        if math.isfinite(x + y):
            return complex(x, y)
    raise ValueError("a point is [x, y]")


Point = Annotated[complex, BeforeValidator(_from_pair)]
Id = Annotated[int, "entity"]
"""An entity's id, or 0 for none. By this type the inspector finds whom a command touches."""
Ids = tuple[Id, ...]
Rows = NDArray[np.intp]
Points = NDArray[np.complex128]
Floats = NDArray[np.float64]
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]


def ticks(seconds: float) -> int:
    """The whole number of ticks that is nearest to a time.

    >>> ticks(2.5)
    75
    """
    return round(seconds * TICKS_PER_SECOND)


def in_tiles(length: float) -> str:
    """A length in words for the player.

    >>> in_tiles(1), in_tiles(1.0799)
    ('1 tile', '1.08 tiles')
    """
    figure = f"{length:.3g}"
    return f"{figure} tile" if figure == "1" else f"{figure} tiles"


def centre(cell: Cell) -> complex:
    return complex(cell[0] + 0.5, cell[1] + 0.5)


def cell_at(point: complex) -> Cell:
    return math.floor(point.real), math.floor(point.imag)


def direction(vector: complex) -> complex:
    """Scales a vector to length 1. A vector of length 0 gives one that points right."""
    return complex(vector / abs(vector)) if vector else 1 + 0j


def clamped(values: NDArray[Any], least: ArrayLike, most: ArrayLike) -> NDArray[Any]:
    """Does what `np.clip` does, which is several times slower on a short array."""
    kept: NDArray[Any] = np.minimum(np.maximum(values, least), most)
    return kept


def dot(a: Points, b: Points | complex) -> Floats:
    """The dot products of vectors: how far each of `a` goes along `b`, times the length of `b`.

    >>> dot(np.array([3 + 4j, 2 + 0j]), 1j)
    array([4., 0.])
    """
    return a.real * b.real + a.imag * b.imag


def lengths(vectors: Points) -> Floats:
    """The length of each vector.

    >>> lengths(np.array([3 + 4j, 0j]))
    array([5., 0.])
    """
    x, y = vectors.real, vectors.imag
    return np.sqrt(x * x + y * y)


def directions(vectors: Points, fallback: complex = 1) -> Points:
    """Scales each vector to length 1. One of length 0 gives `fallback`."""
    sizes = lengths(vectors)
    return np.divide(vectors, sizes, out=np.full_like(vectors, fallback), where=sizes > 0)
