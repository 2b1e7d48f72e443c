"""Lays any campaign out as islands on sheets of a map, with a road through its levels.

Places are complex numbers, in design units from the top left corner of the map.
"""

import math
import random
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from game.widgets import Box

LAIR = 35 - 15j
"""Where a boss stands, from its level's place."""
_SHAPES: dict[int, tuple[tuple[complex, ...], ...]] = {
    1: ((0.5 + 0.5j,),),
    2: ((0.8j, 1 + 0.2j),),
    3: ((0.95j, 1 + 0.52j, 0.3 + 0.04j),),
    4: ((0.78j, 0.8 + 0.96j, 0.3 + 0.28j, 1 + 0.06j),),
    5: (
        (0.04 + 0.9j, 0.8 + 1j, 0.62 + 0.5j, 0.08 + 0.12j, 0.9 + 0.02j),
        (0.06 + 0.08j, 0.0 + 0.72j, 0.66 + 1j, 0.66 + 0.47j, 1.04 + 0.0j),
    ),
    6: ((0.96j, 0.8 + 1j, 1 + 0.52j, 0.22 + 0.5j, 0.12 + 0.02j, 0.95 + 0.04j),),
}
"""Where the levels of an island lie in a unit square, by their number. Islands take turns."""
_WIDTHS = {1: 1.25, 2: 1.8, 3: 2.3, 4: 2.8, 5: 3.0, 6: 3.2}
"""An island's width in columns, by its number of levels. A column has room for one name."""
_COLUMNS = 10.3
"""The columns of one sheet."""
_WIDEST_COLUMN = 145
_ISLETS_DOWN = 3
_ABOVE, _BELOW = 134, 102
"""The room that is kept clear of levels, for the heading and the regions' names."""
_LEAST_HEIGHT = 192
"""The height that three rows of markers need."""
_STEP = 2
"""The distance between a road's points."""


class Island(NamedTuple):
    """Some levels of one region. With no region it is a column of islets, off the road."""

    region: str | None
    levels: tuple[str, ...]

    @property
    def columns(self) -> float:
        return _WIDTHS[1 if self.region is None else len(self.levels)]


class Stop(NamedTuple):
    """A level's place on the map."""

    level: str
    place: complex
    land: str
    """The first level on the piece of land that it stands on."""


class Leg(NamedTuple):
    """The stretch of road that leads to a level."""

    to: str
    points: tuple[complex, ...]


class Layout(NamedTuple):
    """One sheet of the map, at one size."""

    size: tuple[float, float]
    stops: tuple[Stop, ...]
    legs: tuple[Leg, ...]
    banners: tuple[tuple[Island, Box], ...]
    """The room for each island's name."""
    column: float
    """The width of a column."""


Sheet = tuple[Island, ...]


def sheets_of(regions: Mapping[str, Sequence[str]], extras: Sequence[str]) -> tuple[Sheet, ...]:
    """Cuts the regions into islands, and fills each sheet with as many as fit.

    >>> [[len(i.levels) for i in sheet] for sheet in sheets_of({"a": "x" * 20, "b": "yy"}, "z")]
    [[5, 5, 5], [5, 2, 1]]
    """
    islands = [
        Island(region, part)
        for region, keys in regions.items()
        for part in _parts(keys, len(_SHAPES))
    ]
    islands += [Island(None, part) for part in _parts(extras, _ISLETS_DOWN)]
    sheets: list[Sheet] = []
    for island in islands:
        if sheets and sum(each.columns for each in (*sheets[-1], island)) <= _COLUMNS:
            sheets[-1] += (island,)
        else:
            sheets.append((island,))
    return tuple(sheets)


def _parts(keys: Sequence[str], most: int) -> Iterator[tuple[str, ...]]:
    count = math.ceil(len(keys) / most)
    for part in range(count):
        yield tuple(keys[len(keys) * part // count : len(keys) * (part + 1) // count])


@lru_cache(maxsize=4)
def lay_out(sheets: tuple[Sheet, ...], number: int, size: tuple[float, float]) -> Layout:
    """Places one sheet's levels. The road runs off its edges towards the other sheets."""
    width, height = size
    columns = sum(island.columns for island in sheets[number])
    column = min(_WIDEST_COLUMN, (width - 28) / columns)
    left = (width - column * columns) / 2
    tall = max(_LEAST_HEIGHT, min(height - _ABOVE - _BELOW, 2.7 * column))
    top = (height + _ABOVE - _BELOW - tall) / 2
    stops: list[Stop] = []
    road: list[tuple[str, complex]] = []
    banners = []
    for turn, island in enumerate(sheets[number]):
        room = Box(left, top, island.columns * column, tall)
        left = room.right
        places = _places(island, turn, room.inset(column * 0.62, 0), road[-1][1] if road else None)
        for key, place in zip(island.levels, places, strict=True):
            stops.append(Stop(key, place, key if island.region is None else island.levels[0]))
            if island.region is not None:
                road.append((key, place))
        banners.append((island, Box(room.x, max(p.imag for p in places) + 62, room.w, 30)))
    if road and number:
        road.insert(0, ("", complex(-20, road[0][1].imag)))
    onward = [island for sheet in sheets[number + 1 :] for island in sheet]
    if road and onward and onward[0].region is not None:
        road.append((onward[0].levels[0], complex(width + 20, road[-1][1].imag)))
    return Layout(size, tuple(stops), tuple(_legs(road)), tuple(banners), column)


def _places(island: Island, turn: int, room: Box, entry: complex | None) -> list[complex]:
    """An island's places, turned over if that brings the first nearer to where the road arrives."""
    count = len(island.levels)
    if island.region is None:
        shape = [complex(0.5, row / (count - 1) if count > 1 else 0.8) for row in range(count)]
    else:
        shape = list(_SHAPES[count][turn % len(_SHAPES[count])])
        if entry is not None and (entry.imag < room.center[1]) != (shape[0].imag < 0.5):
            shape = [point.conjugate() + 1j for point in shape]
    return [complex(room.x + point.real * room.w, room.y + point.imag * room.h) for point in shape]


def _legs(road: list[tuple[str, complex]]) -> Iterator[Leg]:
    """Joins the places by curves that meet smoothly, and sway a little between them."""
    places = [place for _, place in road]
    padded = places[:1] + places + places[-1:]
    for number, ((_, start), (key, end)) in enumerate(pairwise(road)):
        out, into = start + (end - padded[number]) / 4, end - (padded[number + 3] - start) / 4
        sway = (end - start) * 1j * random.Random(key).choice((-0.07, 0.07))
        steps = math.ceil(1.3 * abs(end - start) / _STEP)
        curve = (
            (1 - t) ** 3 * start
            + 3 * t * (1 - t) * ((1 - t) * out + t * into)
            + t**3 * end
            + sway * math.sin(math.tau * t) * math.sin(math.pi * t)
            for t in (step / steps for step in range(steps + 1))
        )
        points = [start]
        for point in curve:
            while abs(point - points[-1]) >= _STEP:
                points.append(points[-1] + (point - points[-1]) / abs(point - points[-1]) * _STEP)
        yield Leg(key, tuple(points))
