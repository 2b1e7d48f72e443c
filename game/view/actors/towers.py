"""Draws the towers: they turn to their targets, recoil, and show when they are jammed."""

import cmath
import math
from dataclasses import dataclass

from pygame import Surface

from game.sim.entities import Tower
from game.sim.world import World
from game.view.marks import TOWER_BOX
from game.view.scene import Scene
from game.widgets.theme import WHITE

_RECOIL_TICKS = 6
_TURN_RATE = 22
_SPINNING = "towers/vortex/"
"""These heads are spirals, which spin and do not aim."""
_JAMMED = "#7a7488"


@dataclass(slots=True)
class _Standing:
    tower: Tower
    at: complex
    base: str
    head: str | None
    angle: float


class Towers:
    def __init__(self) -> None:
        self._standing: list[_Standing] = []
        self._stats: object = None
        self._drawn_at = 0.0
        self._step = 0.0

    def draw(self, scene: Scene, world: World) -> None:
        # The world makes new stats whenever a tower is built, changed or sold.
        if world.stats is not self._stats:
            self._stats = world.stats
            self._line_up(scene, world)
        self._step, self._drawn_at = scene.now - self._drawn_at, scene.now
        side = scene.camera.length(TOWER_BOX)
        parts: list[tuple[Surface, complex]] = []
        for each in self._standing:
            tower = each.tower
            jammed = tower.jammed_until > scene.tick + 1
            color = _JAMMED if jammed else WHITE
            kick = 0.0
            if tower.fired_at >= 0 and not scene.reduced_motion:
                kick = min(max(1 - (scene.tick - tower.fired_at) / _RECOIL_TICKS, 0), 1)
            if not each.head:
                swell = 1.08 if kick > 0.5 else 1
                parts.append((scene.sprites.get(each.base, side * swell, color), each.at))
            else:
                if not jammed:
                    self._turn(scene, world, each, kick)
                recoil = (
                    0 if each.head.startswith(_SPINNING) else cmath.rect(0.13 * kick, each.angle)
                )
                head = scene.sprites.get(each.head, side, color, turn=each.angle)
                parts.append((scene.sprites.get(each.base, side, color), each.at))
                parts.append((head, each.at - recoil))
            if jammed:
                sway = 0 if scene.reduced_motion else 0.08 * math.sin(scene.now * 7)
                stars = scene.sprites.get("statuses/stunned", side * 0.5)
                parts.append((stars, each.at + sway - 0.42j))
        scene.put_all(parts)

    def _line_up(self, scene: Scene, world: World) -> None:
        angles = {each.tower.id: each.angle for each in self._standing}
        self._standing = []
        for tower in sorted(world.towers.values(), key=lambda tower: tower.cell[1]):
            name = world.content.towers[tower.kind].art or tower.kind
            base, head = scene.sprites.art.tower_parts(name, tower.rank)
            angle = angles.get(tower.id, cmath.phase(tower.aim))
            self._standing.append(_Standing(tower, tower.at, base, head, angle))

    def _turn(self, scene: Scene, world: World, each: _Standing, kick: float) -> None:
        if each.head and each.head.startswith(_SPINNING):
            each.angle += 0 if scene.reduced_motion else self._step * (2 + 14 * kick)
            return
        aim = each.tower.aim
        if not kick and (row := world.enemies.row_of.get(each.tower.target)) is not None:
            aim = world.enemies.position.item(row) - each.at
        left_to_turn = math.remainder(cmath.phase(aim) - each.angle, math.tau)
        # A shot has left already, so the head snaps to where it went.
        each.angle += left_to_turn * (1 if kick else min(self._step * _TURN_RATE, 1))
