"""Stores of drawn images that cannot outgrow their budgets."""

import math
from collections.abc import Callable
from typing import Any, Protocol, TypeVar, TypeVarTuple

from numpy.typing import NDArray
from pygame import Surface

_OVERHEAD = 256
"""What an entry costs beyond its pixels, so that tiny surfaces are bounded too."""


class _Sized(Protocol):
    @property
    def size(self) -> tuple[int, int]: ...


Made = TypeVar("Made", bound=_Sized)
Parts = TypeVarTuple("Parts")


class ImageCache(dict[tuple[Any, ...], Made]):
    """A dict that makes `draw(*key)` on first use, so that a hit runs no Python.

    Past `budget` pixels it drops its older half.
    """

    def __init__(self, draw: Callable[..., Made], budget: int = 12_000_000) -> None:
        self._draw, self._budget = draw, budget
        self.pixels = 0
        self.made = 0
        """The number of images that it has made in all."""

    def __missing__(self, key: tuple[Any, ...]) -> Made:
        made = self[key] = self._draw(*key)
        self.pixels += math.prod(made.size) + _OVERHEAD
        self.made += 1
        while self.pixels > self._budget and len(self) > 1:
            for old in list(self)[: len(self) // 2]:
                self.pixels -= math.prod(self.pop(old).size) + _OVERHEAD
        return made

    def pick(self, *columns: NDArray[Any]) -> list[Made]:
        """Gives an image for each row of the columns, which hold the parts of the keys."""
        keys = zip(*(column.tolist() for column in columns), strict=True)
        return list(map(self.__getitem__, keys))


class SurfaceCache(ImageCache[Surface]):
    """A cache for any drawing function, which keeps the most recently used surfaces."""

    def __init__(self, budget: int) -> None:
        super().__init__(lambda draw, *parts: draw(*parts), budget)

    def drawn(self, draw: Callable[[*Parts], Surface], *parts: *Parts) -> Surface:
        """Gives `draw(*parts)`, which is called only if its result is not kept."""
        surface = self[key := (draw, *parts)]
        self[key] = self.pop(key)
        return surface
