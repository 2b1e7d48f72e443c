"""The board under the actors, baked once for each size."""

import zlib
from collections.abc import Sequence

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.definitions.ground import Ground
from game.content.definitions.levels import Level, Theme
from game.view.art import Art
from game.view.camera import Camera
from game.view.terrain.ground import GroundPainter
from game.view.terrain.padded_map import PaddedMap, crystals
from game.view.terrain.palettes import PALETTES
from game.view.terrain.props import PropPainter

__all__ = ["bake", "crystals", "preview"]

_PREVIEW_SCALE = 14
"""The fewest pixels a tile at which outlines still read. A smaller preview is scaled down."""


def bake(art: Art, level: Level, size: tuple[int, int]) -> Surface:
    """Paints everything that never moves, placed as `Camera.fit` places the level in that size."""
    surface = Surface(size, depth=32)
    area = PaddedMap(level, Camera.fit(level, surface.get_rect()))
    palette = PALETTES[level.theme]
    ground = GroundPainter(
        surface, area, palette, np.random.default_rng(zlib.crc32(level.theme.encode()))
    )
    props = PropPainter(surface, area, palette, art)
    surface.fill(palette.ground)
    ground.paint_grass()
    ground.paint_plots()
    ground.paint_roads()
    ground.paint_pits()
    ground.paint_water()
    ground.paint_portals()
    props.paint_decals()
    props.paint_squares()
    props.paint_bridges()
    props.paint_spikes()
    props.paint_standing()
    ground.shade_margins()
    props.paint_signs()
    return surface


def preview(art: Art, level: Level, size: tuple[int, int]) -> Surface:
    """A small picture of a level, with its crystal. It is shared: copy it before drawing on it."""
    legend = tuple(level.legend.items())
    return art.cache.drawn(_preview, art, level.map, legend, level.theme, (size[0], size[1]))


def _preview(
    art: Art, tiles: str, legend: Sequence[tuple[str, Ground]], theme: Theme, size: tuple[int, int]
) -> Surface:
    level = Level.model_construct(name="", map=tiles, legend=dict(legend), theme=theme)
    width, height = max(size[0], 1), max(size[1], 1)
    scale = min(width / len(level.tiles[0]), height / len(level.tiles))
    zoom = min(max(_PREVIEW_SCALE, np.ceil(scale)) / scale, 4)
    large = Rect(0, 0, np.ceil(width * zoom), np.ceil(height * zoom))
    surface = bake(art, level, large.size)
    camera = Camera.fit(level, large)
    crystal = art.picture("scenery/crystal", camera.length(2))
    for point in crystals(level):
        surface.blit(crystal, crystal.get_rect(center=camera.pixel(point - 0.4j)))
    return pygame.transform.smoothscale(surface, (width, height))
