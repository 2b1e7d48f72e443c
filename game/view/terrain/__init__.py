"""The board under the actors, baked once for each size."""

import zlib
from collections.abc import Iterator, Sequence

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.definitions.ground import Ground
from game.content.definitions.levels import Level, Theme
from game.view.art import Art
from game.view.backdrop import new_backdrop
from game.view.camera import Camera
from game.view.terrain.brush import DeferredBrush
from game.view.terrain.features import FeaturePainter
from game.view.terrain.ground import GroundPainter
from game.view.terrain.padded_map import PaddedMap, crystals
from game.view.terrain.palettes import PALETTES
from game.view.terrain.props import PropPainter

__all__ = ["bake", "baking", "crystals", "preview"]

_PREVIEW_SCALE = 14
"""The fewest pixels a tile at which outlines still read. A smaller preview is scaled down."""
_PREVIEW_MARGIN = 40
"""The most tiles of scenery to either side of a preview. A very thin one would hold thousands."""


def bake(
    art: Art, level: Level, size: tuple[int, int], changed: frozenset[str] = frozenset()
) -> Surface:
    """Paints everything that never moves, placed as `Camera.fit` places the level in that size.

    `changed` is the characters of the legend that are shown as what they become.
    """
    *_, surface = baking(art, level, size, changed)
    return surface


def baking(
    art: Art, level: Level, size: tuple[int, int], changed: frozenset[str]
) -> Iterator[Surface]:
    """Does the work of `bake` in small steps, and yields the picture so far after each."""
    surface = new_backdrop(size)
    area = PaddedMap(level, Camera.fit(level, surface.get_rect()), changed)
    palette = PALETTES[level.theme]
    brush = DeferredBrush(surface, area, np.random.default_rng(zlib.crc32(level.theme.encode())))
    ground = GroundPainter(brush, area, palette)
    props = PropPainter(surface, area, palette, art)
    features = FeaturePainter(surface, area, palette, art)
    surface.fill(palette.ground)
    for paint in (
        ground.paint_grass,
        ground.paint_plots,
        ground.paint_roads,
        ground.paint_slopes,
        ground.paint_chasms,
        ground.paint_water,
        ground.paint_tides,
        ground.paint_mass,
        ground.paint_pits,
        ground.paint_portals,
        props.paint_decals,
        props.paint_squares,
        props.paint_bridges,
        features.paint_floors,
        props.paint_parapets,
        props.paint_spikes,
        features.paint_walls,
        props.paint_standing,
        ground.shade_margins,
        props.paint_signs,
    ):
        yield surface
        paint()
        yield from (surface for _ in brush.catch_up())
    yield surface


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
    camera = Camera.fit(level, large)
    reach = 2 * _PREVIEW_MARGIN * camera.scale
    painted = large.clip(camera.board.inflate(reach, reach))
    surface = Surface(large.size, depth=32)
    surface.fill(PALETTES[theme].ground)
    surface.blit(bake(art, level, painted.size, level.changed_in(1)), painted)
    crystal = art.picture("scenery/crystal", camera.length(2))
    for point in crystals(level):
        surface.blit(crystal, crystal.get_rect(center=camera.pixel(point - 0.4j)))
    return pygame.transform.smoothscale(surface, (width, height))
