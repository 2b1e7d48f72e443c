"""Draws the projectiles in flight, and the pools that they leave."""

import cmath

from game.sim.state.entities import Pool, Projectile
from game.sim.units import TICKS_PER_SECOND
from game.sim.world import World
from game.view.scene import Scene
from game.view.sprites import Sprite
from game.widgets.theme import WHITE, mix

_SHOT_BOX = 0.66
POOL_BOX = 128 / 56
"""The width of a pool's picture, in radii of the pool."""
_MOST_SIMMERING = 14
_BUBBLES = 4


def draw_projectiles(scene: Scene, world: World) -> None:
    shadows: list[tuple[Sprite, complex]] = []
    shots: list[tuple[Sprite, complex]] = []
    side = scene.camera.length(_SHOT_BOX)
    for shot in world.projectiles.values():
        # It first moves in the next tick, and until then it is inside the tower.
        if shot.position == shot.origin:
            continue
        place = shot.previous + (shot.position - shot.previous) * scene.alpha
        heading, size = shot.heading, 1.0
        if shot.launch.lobbed:
            shadows.append((scene.sprites.get("effects/shadow", side / 2), place))
            height, slope = _arc(shot, place)
            place, heading = place - height * 1j, heading - slope * 1j
            size = 1.25 if height > 0.4 else 1.1
        picture = f"projectiles/{shot.launch.art}"
        shots.append((scene.sprites.get(picture, side * size, turn=cmath.phase(heading)), place))
    scene.put_all(shadows + shots)


def _arc(shot: Projectile, place: complex) -> tuple[float, float]:
    """A lobbed shot's height in tiles, and how steeply it climbs."""
    span = max(abs(shot.launch.aim - shot.origin), 0.1)
    along = min(abs(place - shot.origin) / span, 1)
    peak = min(0.3 * span + 0.2, 1.6)
    return 4 * peak * along * (1 - along), 4 * peak * (1 - 2 * along) / span


def draw_pools(scene: Scene, world: World) -> None:
    parts: list[tuple[Sprite, complex]] = []
    for pool in world.pools.values():
        spread = min(0.55 + 0.15 * max(int(scene.tick - pool.born) // 2, 0), 1)
        opacity = min((pool.ends - scene.tick) / (0.6 * TICKS_PER_SECOND), 1)
        side = scene.camera.length(pool.radius * spread * POOL_BOX)
        color = world.content.pools[pool.kind].color
        parts.append((scene.sprites.get("effects/pool", side, color, opacity), pool.at))
    for pool in list(world.pools.values())[-_MOST_SIMMERING:]:
        parts += _simmer(scene, world, pool)
    scene.put_all(parts)


def _simmer(scene: Scene, world: World, pool: Pool) -> list[tuple[Sprite, complex]]:
    """Gives the flames of a pool that burns, or the bubbles of any other."""
    kind = world.content.pools[pool.kind]
    burns = "fire" in kind.damage
    picture, tiles = ("effects/ember", 0.55) if burns else ("effects/bubble", 0.26)
    color = "#ffc14c" if burns else mix(kind.color, WHITE, 0.4)
    time = 0 if scene.reduced_motion else scene.now * 1.3
    parts = []
    for nth in range(_BUBBLES):
        cycle, age = divmod(time + (nth + 0.5) / _BUBBLES, 1)
        turn = (pool.id + cycle * _BUBBLES + nth) * 2.4
        place = pool.at + cmath.rect(pool.radius * (0.25 + 0.15 * nth), turn)
        size = round(4 * age * (1 - age) * 4 + 1) / 5
        sprite = scene.sprites.get(picture, scene.camera.scale * tiles * size, color)
        parts.append((sprite, place - 0.25j * age * burns))
    return parts
