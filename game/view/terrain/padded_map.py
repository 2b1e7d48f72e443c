"""A level's tiles, continued outward until they fill a picture."""

from collections.abc import Collection, Iterator
from math import ceil

import numpy as np
from numpy.typing import NDArray

from game.content.definitions.levels import Cell, Level, Tile
from game.sim.navigation.flow_field import cells_of
from game.sim.navigation.routes import SIDES
from game.view.camera import Camera

Mask = NDArray[np.bool_]

_PAST_THE_EDGE = (Tile.WATER, Tile.PIT)
"""What carries on past the map's edge. Everything else gives way to grass."""


class PaddedMap:
    """The map with a margin of scenery. Cells keep the level's numbers, so some are negative."""

    def __init__(self, level: Level, camera: Camera) -> None:
        self.level = level
        self.camera = camera
        self.left = ceil(max(camera.board.left - camera.rect.left + 1, 1) / camera.scale)
        self.top = ceil(max(camera.board.top - camera.rect.top + 1, 1) / camera.scale)
        margins = ((self.top, self.top), (self.left, self.left))
        own = np.array(level.tiles)
        continued = np.pad(own, margins, mode="edge")
        self.inside: Mask = np.pad(np.ones(own.shape, bool), margins)
        self.tiles = np.where(
            self.inside | np.isin(continued, _PAST_THE_EDGE), continued, Tile.GRASS
        )

    def mask(self, *kinds: Tile) -> Mask:
        return np.isin(self.tiles, kinds)

    def cells(self, mask: Mask) -> list[Cell]:
        """The cells of a mask, from the top row down."""
        return [(column - self.left, row - self.top) for row, column in np.argwhere(mask).tolist()]

    def beneath(self, kind: Tile) -> Mask:
        """Gives the tiles of a kind, with the bridges that cross them."""
        mask, bridges = self.mask(kind), self.mask(Tile.BRIDGE)
        while (further := grown(mask) & bridges & ~mask).any():
            mask |= further
        return mask


def grown(mask: Mask) -> Mask:
    """The mask and the tiles beside it."""
    wide = np.pad(mask, 1)
    return mask | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]


def clusters(cells: Collection[Cell]) -> Iterator[list[Cell]]:
    """The groups of cells that touch side to side."""
    left = set(cells)
    while left:
        cluster = [min(left)]
        left.remove(cluster[0])
        for x, y in cluster:
            beside = [(x + dx, y + dy) for dx, dy in SIDES if (x + dx, y + dy) in left]
            left.difference_update(beside)
            cluster.extend(beside)
        yield cluster


def middle_of(cells: Collection[Cell]) -> complex:
    return sum(complex(x + 0.5, y + 0.5) for x, y in cells) / len(cells)


def crystals(level: Level) -> list[complex]:
    """Where crystals stand: one in the middle of each patch of crystal tiles."""
    return [middle_of(cluster) for cluster in clusters(cells_of(level, {Tile.CRYSTAL}))]
