"""Draws the ground that moves: running belts, and gusts with their warnings."""

import cmath
import math
import random

from pygame import Surface

from game.content.definitions.ground import WAYS, Gust
from game.content.definitions.levels import WALKABLE, Cell, Level
from game.sim.navigation.ground_forces import GUST_WARNING, ticks_to_gust
from game.sim.units import TICKS_PER_SECOND, centre, ticks
from game.sim.world import World
from game.view.cache import ImageCache
from game.view.scene import Scene
from game.view.sprites import Sprites
from game.view.terrain.features import turned

_MOST_STREAKS = 36
_STREAK_SECONDS, _STREAK_TILES = 0.7, 3.2


class MotionRenderer:
    """Draws a level's belts and gusts. Both follow from the tick alone, so they stop in a pause."""

    def __init__(self, level: Level) -> None:
        entries = [(ground, level.marked[mark]) for mark, ground in level.legend.items()]
        self._belts = [(ground.conveyor, cells) for ground, cells in entries if ground.conveyor]
        self._gusts: dict[Gust, list[Cell]] = {}
        for ground, cells in entries:
            if ground.gust:
                self._gusts.setdefault(ground.gust, []).extend(cells)
        for cells_blown in self._gusts.values():
            random.Random(0).shuffle(cells_blown)
        self._belt_tiles = ImageCache(_belt_tile, budget=3_000_000)

    def draw_belts(self, scene: Scene, world: World) -> None:
        """Draws the belts over their baked pictures, which serve when motion is reduced."""
        camera = scene.camera
        for belt, cells in () if scene.reduced_motion else self._belts:
            run = int(scene.tick / TICKS_PER_SECOND * belt.speed % 1 * camera.scale)
            tile = self._belt_tiles[scene.sprites, camera.scale, run, WAYS[belt.toward]]
            running = (cell for cell in cells if world.board.tile(cell) in WALKABLE)
            scene.surface.fblits([(tile, camera.cell_rect(cell).topleft) for cell in running])

    def draw_warnings(self, scene: Scene, world: World) -> None:
        """Lights arrows on the ground that a gust is about to cross, and while it does."""
        for gust, cells in self._gusts.items():
            if (left := ticks_to_gust(gust, int(scene.tick))) > GUST_WARNING:
                continue
            way, near = WAYS[gust.toward], 1 - max(left, 0) / GUST_WARNING
            steady = left <= 0 or scene.reduced_motion or scene.reduced_flashing
            opacity = 0.35 + 0.55 * near if steady else 0.65 + 0.35 * math.cos(near * 3 * math.tau)
            side = scene.camera.length(0.8)
            arrow = scene.sprites.get("scenery/gust", side, opacity=opacity, turn=cmath.phase(way))
            lit = (c for c in cells if c[0] % 2 == c[1] % 2 and c in world.board.open_cells)
            scene.put_all([(arrow, centre(cell)) for cell in lit])

    def draw_streaks(self, scene: Scene) -> None:
        """Draws the wind of each gust that blows."""
        for gust, cells in () if scene.reduced_motion else self._gusts.items():
            if (left := ticks_to_gust(gust, int(scene.tick))) > 0:
                continue
            way, side = WAYS[gust.toward], scene.camera.length(1.7)
            strength = min(1, (1 - left) / 6, (ticks(gust.lasts) + left) / 6)
            count = min(_MOST_STREAKS, math.ceil(len(cells) / 2), scene.detail.line_effects * 2)
            parts = []
            for n in range(count):
                flight, age = divmod(scene.tick / ticks(_STREAK_SECONDS) + n * 0.618, 1)
                at = centre(cells[(n + int(flight) * count) % len(cells)]) + 0.3j * way * math.sin(
                    n
                )
                opacity = strength * math.sin(math.pi * age) ** 0.5
                streak = scene.sprites.get(
                    "effects/streak", side, "#ffffff", opacity, cmath.phase(way)
                )
                parts.append((streak, at + way * _STREAK_TILES * (age - 0.4)))
            scene.put_all(parts)


def _belt_tile(sprites: Sprites, side: int, run: int, way: complex) -> Surface:
    """One tile of a belt that has run on by `run` pixels."""
    still, tile = sprites.get("scenery/belt", side).image, Surface((side, side))
    tile.fblits([(still, (run, 0)), (still, (run - side, 0))])
    return turned(tile, way)
