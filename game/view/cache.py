"""A store of drawn surfaces that cannot outgrow its budget."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import TypeVarTuple

from pygame import Surface

Parts = TypeVarTuple("Parts")

_OVERHEAD = 256
"""What an entry costs beyond its pixels, so that tiny surfaces are bounded too."""


class SurfaceCache:
    """Keeps the most recently used surfaces, up to `budget` pixels in all."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self.pixels = 0

    def get(self, draw: Callable[[*Parts], Surface], *parts: *Parts) -> Surface:
        """`draw(*parts)`, which is called only if its result is not kept."""
        key = (draw, parts)
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
            return surface
        surface = self._surfaces[key] = draw(*parts)
        self.pixels += _cost(surface)
        while self.pixels > self._budget and len(self._surfaces) > 1:
            self.pixels -= _cost(self._surfaces.popitem(last=False)[1])
        return surface

    def clear(self) -> None:
        self._surfaces.clear()
        self.pixels = 0


def _cost(surface: Surface) -> int:
    return surface.width * surface.height + _OVERHEAD
