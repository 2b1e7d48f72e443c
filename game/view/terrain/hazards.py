"""Draws how worn the hazards are: slime that fills a pit, and goo that gums up spikes."""

import cmath
import math
import random

import numpy as np
import pygame
from pygame import Rect, Surface

from game.content.definitions.levels import Cell, Level
from game.sim.navigation.routes import SIDES
from game.sim.queries.hazards import HazardFacts, hazard_facts
from game.sim.units import centre
from game.sim.world import World
from game.view.cache import ImageCache
from game.view.camera import TILE_BOX, Camera
from game.view.scene import Scene
from game.view.sprites import Sprite, blit_all
from game.view.terrain.brush import Band, Brush
from game.view.terrain.padded_map import PaddedMap, middle_of
from game.widgets.theme import INK, WHITE, mix

_GOO, _DEEP_GOO = "#c3e336", "#4d4a10"
"""Yellower than any grass, so that a full pit does not pass for a lawn."""
_LEVELS = 10
"""The number of heights at which a pit's slime is drawn. One more than that is the plug."""
_CLEARS_BELOW = 0.08
"""A spent hazard is a wall until it is empty, so it looks full until this little is left."""
_MOST_DECORATED = 40
"""The number of a pit's tiles that show bubbles and eyes."""


class HazardRenderer:
    """Draws the wear of the pits and spikes, over the baked terrain."""

    def __init__(self) -> None:
        self._fills = ImageCache(_fill, budget=6_000_000)

    def draw(self, scene: Scene, world: World) -> None:
        if not world.hazards.wear:
            return
        for facts in hazard_facts(world, math.ceil(scene.tick)):
            if not facts.share:
                continue
            hazard = facts._replace(cells=_brink(world, facts.cells)) if facts.chasm else facts
            shown = min(hazard.share / _CLEARS_BELOW, 1) if hazard.spent else hazard.share
            if hazard.chasm:
                _draw_clog(scene, hazard, shown)
            elif hazard.kind == "pit":
                self._draw_pit(scene, hazard, shown)
            else:
                _draw_gum(scene, hazard, shown)
            if hazard.spent:
                _draw_dial(scene, hazard)

    def _draw_pit(self, scene: Scene, pit: HazardFacts, shown: float) -> None:
        camera, sprites = scene.camera, scene.sprites
        plugged = pit.spent and shown == 1
        level = _LEVELS + 1 if plugged else math.ceil(shown * _LEVELS)
        fill = self._fills[pit.cells, camera.scale, level]
        blit_all(scene.surface, [fill.at(*camera.pixel(0))])
        parts = []
        for x, y in pit.cells[:: math.ceil(len(pit.cells) / _MOST_DECORATED)]:
            rng = random.Random(x * 7919 + y * 104_729)
            at = centre((x, y)) + cmath.rect(0.13, rng.uniform(0, math.tau))
            if plugged:
                side, tilt = camera.length(rng.choice((0.6, 0.75))), rng.uniform(-0.7, 0.7)
                parts.append((sprites.get("effects/goo", side * 1.3, _GOO, turn=tilt), at))
                parts.append((sprites.get("effects/dead_eyes", side * 0.6, turn=tilt), at))
            elif not scene.reduced_motion and shown > 0.4:
                swell = int((scene.now * 0.8 + rng.random()) % 1 * 6) / 6
                bubble = sprites.get("effects/bubble", camera.length(0.08 + 0.2 * swell), "#f4ffb8")
                parts.append((bubble, at + 0.16j * (1 - shown)))
        scene.put_all(parts)


def _fill(cells: tuple[Cell, ...], scale: int, level: int) -> Sprite:
    """The slime in a pit, placed from the board's corner. It widens and brightens as it rises."""
    xs, ys = np.array(cells).T
    left, top = int(xs.min()) - 1, int(ys.min()) - 1
    tiles = np.full((ys.max() - top + 2, xs.max() - left + 2), ".")
    tiles[ys - top, xs - left] = "o"
    patch = Level.model_construct(name="", map="\n".join(map("".join, tiles)))
    rect = Rect(0, 0, tiles.shape[1] * scale, tiles.shape[0] * scale)
    surface, area = Surface(rect.size, pygame.SRCALPHA), PaddedMap(patch, Camera(rect, rect, scale))
    brush, mask = Brush(surface, area, np.random.default_rng(0)), np.pad(tiles == "o", 1)
    brim = brush.depths(mask) + 0.02 * brush.noise(1.1)
    if level > _LEVELS:
        brush.paint(brim, Band(-0.11, INK), Band(-0.05, mix(_GOO, _DEEP_GOO, 0.45)))
        brush.paint(np.minimum(brim, brush.depths(mask, drop=-0.12)), Band(-0.03, _GOO))
    else:
        low = 1 - level / _LEVELS
        color = mix(_GOO, _DEEP_GOO, 0.25 + 0.75 * low)
        floor = np.minimum(brim, brush.depths(mask, drop=0.14 + 0.3 * low))
        # A puddle with darkness round it, so that a pit with room in it does not look shut.
        pool = floor - 0.05 - low * (0.7 * floor.max() + 0.1 * brush.noise(0.5))
        brush.paint(pool, Band(0, mix(color, WHITE, 0.25)), Band(0.05, color))
    ink = surface.get_bounding_rect()
    image = surface.subsurface(ink).copy().premul_alpha()
    return Sprite(image, left * scale + ink.x, top * scale + ink.y)


def _brink(world: World, cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    """The tiles of a chasm that a slime can be pushed on to, or all of them if there are none."""
    ways = world.board.open_cells
    return tuple((x, y) for x, y in cells if any((x + a, y + b) in ways for a, b in SIDES)) or cells


def _draw_clog(scene: Scene, chasm: HazardFacts, shown: float) -> None:
    """Draws the slime that gathers along a chasm's brink, since its bottom is out of sight."""
    side = scene.camera.length(math.ceil(shown * 8) / 8 * (1.7 if chasm.spent else 0.7) + 0.4)
    parts = []
    # More and more of the brink is smeared, until all of it is.
    for x, y in (cell for n, cell in enumerate(chasm.cells, 1) if n * 0.618 % 1 <= shown):
        splat = scene.sprites.get(f"effects/splat_{1 + (x + 2 * y) % 3}", side, _GOO, turn=x + y)
        parts.append((splat, centre((x, y))))
    if chasm.spent and shown == 1:
        eyes = scene.sprites.get("effects/dead_eyes", scene.camera.length(0.45))
        parts += [(eyes, centre(cell)) for cell in chasm.cells[::2]]
    scene.put_all(parts)


def _draw_gum(scene: Scene, spikes: HazardFacts, shown: float) -> None:
    parts = []
    for x, y in sorted(spikes.cells, key=lambda cell: cell[1]):
        if spikes.spent:
            side = scene.camera.length(TILE_BOX)
            gum = scene.sprites.get("scenery/spikes_gummed", side, opacity=shown)
        else:
            side = scene.camera.length(0.4 + math.ceil(shown * 8) / 10)
            gum = scene.sprites.get(f"effects/splat_{1 + (x + 2 * y) % 3}", side, _GOO)
        parts.append((gum, centre((x, y))))
    scene.put_all(parts)


def _draw_dial(scene: Scene, hazard: HazardFacts) -> None:
    """Draws a dial that runs down until a spent hazard works again."""
    middle = middle_of(hazard.cells)
    nearest = min(map(centre, hazard.cells), key=lambda point: abs(point - middle))
    at = middle if abs(nearest - middle) < 0.75 else nearest
    pixel = scene.camera.pixel(at)
    pygame.draw.aacircle(scene.surface, INK, pixel, scene.camera.length(0.25))
    arc = (at - 1j * cmath.rect(0.19, -math.tau * hazard.share * step / 24) for step in range(25))
    pygame.draw.polygon(scene.surface, WHITE, [pixel, *map(scene.camera.pixel, arc)])
