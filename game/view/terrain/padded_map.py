"""A level's tiles, continued outward until they fill a picture."""

from collections.abc import Callable, Collection
from functools import cached_property
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.definitions.ground import Ground
from game.content.definitions.levels import Cell, Level, Tile
from game.sim.navigation.flow_field import cells_of
from game.sim.navigation.routes import patches
from game.view.camera import Camera
from game.view.terrain.palettes import PALETTES

Mask = NDArray[np.bool_]

_PAST_THE_EDGE = (Tile.WATER, Tile.PIT)
"""What carries on past the map's edge. So does a mass of rock, and the rest gives way to grass."""


class Hollows(NamedTuple):
    """All that lies lower than the ground."""

    chasm: Mask
    water: Mask
    pits: Mask


class PaddedMap:
    """The map with a margin of scenery. Cells keep the level's numbers, so some are negative."""

    def __init__(self, level: Level, camera: Camera, changed: frozenset[str] = frozenset()) -> None:
        self.drawn, self.changed = level, changed
        walls = {mark for mark, ground in level.legend.items() if is_masonry(ground)}
        self.level = level = level.with_changes(changed | walls)
        """The level with its changes, and with the ground that lies under each weak wall."""
        self.camera = camera
        self.left = ceil(max(camera.board.left - camera.rect.left + 1, 1) / camera.scale)
        self.top = ceil(max(camera.board.top - camera.rect.top + 1, 1) / camera.scale)
        margins = ((self.top, self.top), (self.left, self.left))
        own = np.array(level.tiles)
        continued = np.pad(own, margins, mode="edge")
        self.inside: Mask = np.pad(np.ones(own.shape, bool), margins)
        beyond = ~self.inside & ~np.isin(continued, _PAST_THE_EDGE)
        palette = PALETTES[level.theme]
        self.tiles = np.where(beyond, Tile.WATER if palette.aloft else Tile.GRASS, continued)
        if palette.mass:
            self.tiles[beyond & np.isin(continued, (Tile.ROCK, Tile.TREE))] = Tile.ROCK
        chasm = self.where(lambda ground: ground.look == "chasm")
        on_map = chasm[self.top : -self.top, self.left : -self.left]
        self.chasm: Mask = np.pad(on_map, margins, mode="edge")

    @cached_property
    def mass(self) -> Mask:
        """The rocks with the trees among them, where the theme draws those as one solid mass."""
        rocks = self.mask(Tile.ROCK) & bool(PALETTES[self.level.theme].mass)
        return grown(rocks) & (rocks | self.mask(Tile.TREE))

    def where(self, test: Callable[[Ground], object]) -> Mask:
        """The tiles whose entry in the legend passes a test."""
        marks = (mark for mark, ground in self.drawn.legend.items() if test(ground))
        return self.mask_of([cell for mark in marks for cell in self.drawn.marked[mark]])

    def mask_of(self, cells: Collection[Cell]) -> Mask:
        mask = np.zeros_like(self.inside)
        for x, y in cells:
            mask[y + self.top, x + self.left] = True
        return mask

    def mask(self, *kinds: Tile) -> Mask:
        return np.isin(self.tiles, kinds)

    def cells(self, mask: Mask) -> list[Cell]:
        """The cells of a mask, from the top row down."""
        return [(column - self.left, row - self.top) for row, column in np.argwhere(mask).tolist()]

    @cached_property
    def hollows(self) -> Hollows:
        """The chasms, the water and the pits. A bridge's tile counts with the nearest of them."""
        masks = Hollows(self.chasm.copy(), self.mask(Tile.WATER), self.mask(Tile.PIT) & ~self.chasm)
        # A pit beside a bridge over water is a hole in that water, and the bridge does not span it.
        for group in (masks[:2], masks[2:]):
            bridges = self.mask(Tile.BRIDGE) & ~masks.chasm & ~masks.water
            while (grown(np.logical_or.reduce(group)) & bridges).any():
                for mask in group:
                    mask |= grown(mask) & bridges
                    bridges &= ~mask
        return masks


def grown(mask: Mask) -> Mask:
    """The mask and the tiles beside it."""
    wide = np.pad(mask, 1)
    return mask | wide[:-2, 1:-1] | wide[2:, 1:-1] | wide[1:-1, :-2] | wide[1:-1, 2:]


def is_masonry(ground: Ground) -> bool:
    """Whether it is a wall of rock that will break, which is drawn as built of blocks."""
    return ground.tile == "rock" and ground.opens_for_good


def middle_of(cells: Collection[Cell]) -> complex:
    return sum(complex(x + 0.5, y + 0.5) for x, y in cells) / len(cells)


def crystals(level: Level) -> list[complex]:
    """Where crystals stand: one in the middle of each patch of crystal tiles."""
    return [middle_of(cluster) for cluster in patches(cells_of(level, {Tile.CRYSTAL}))]
