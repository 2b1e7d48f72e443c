"""Stores of drawn images that cannot outgrow their budgets."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar, TypeVarTuple

from numpy.typing import NDArray
from pygame import Surface

_OVERHEAD = 256
"""What an entry costs beyond its pixels, so that tiny surfaces are bounded too."""
_USUAL_SCALE = 60
"""About the width of a tile in a window of 1080 rows."""
_MOST_ROOM = 4


class _Sized(Protocol):
    @property
    def size(self) -> tuple[int, int]: ...


Made = TypeVar("Made", bound=_Sized)
Parts = TypeVarTuple("Parts")


@dataclass
class Zoom:
    """How large the board is drawn, for the caches whose images grow with it."""

    scale: int = 1
    """The width of a tile in pixels."""

    @property
    def room(self) -> float:
        """The factor on a budget that lets it hold as many images as on a usual screen."""
        return min(max((self.scale / _USUAL_SCALE) ** 2, 1), _MOST_ROOM)


class ImageCache(dict[tuple[Any, ...], Made]):
    """A dict that makes `draw(*key)` on first use, so that a hit runs no Python.

    Past `budget` pixels it drops its older half. With a `zoom`, the budget grows with that.
    """

    def __init__(
        self, draw: Callable[..., Made], budget: int = 12_000_000, zoom: Zoom | None = None
    ) -> None:
        self._draw, self._budget, self._zoom = draw, budget, zoom or Zoom()
        self.pixels = 0
        self.made = 0
        """The number of images that it has made in all."""

    def __missing__(self, key: tuple[Any, ...]) -> Made:
        made = self[key] = self._draw(*key)
        self.pixels += math.prod(made.size) + _OVERHEAD
        self.made += 1
        while self.pixels > self._budget * self._zoom.room and len(self) > 1:
            for old in list(self)[: len(self) // 2]:
                self.pixels -= math.prod(self.pop(old).size) + _OVERHEAD
        return made

    def pick(self, *columns: NDArray[Any]) -> list[Made]:
        """Gives an image for each row of the columns, which hold the parts of the keys."""
        keys = zip(*[column.tolist() for column in columns], strict=True)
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
