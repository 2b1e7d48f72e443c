"""Poses the devices: pistons punch, fans spin, bumpers pulse, and dams bulge and sink.

How a device moves follows from its weapon and its body, so a mod's own move too.
"""

import cmath
import math
from collections.abc import Callable
from typing import NamedTuple

from game.content.definitions.towers import Rank, TowerKind
from game.sim.behaviors.weapons.lane import LaneWeapon
from game.sim.state.entities import Tower
from game.sim.units import cell_at, direction
from game.sim.world import World
from game.view.actors.device_sprites import DeviceSprites
from game.view.markers import TOWER_BOX
from game.view.scene import Scene
from game.view.sprites import Sprite, turn_of
from game.widgets.theme import WHITE, mix

_PUNCH_TICKS, _HELD_TICKS, _RESET_TICKS = 2, 5, 32
_DRAWN_BACK = 0.24
_SHORT_OF_RANGE = 1.1
"""The tiles from the end of its lane at which a ram's own middle stops."""
_ROD_STEPS = 12
"""The number of lengths of rod in a tile."""
_SPINS_ON_TICKS = 20
_PULSE_TICKS = 8
_SINK_TICKS = 6
_MOST_BOW = 0.34
_STRAINED = "#ff6a5a"
_POST_BOX = 0.9
_PLAIN_GATE = "towers/dam/1_gate"
"""The gate of a barrier that has no picture of one."""

Parts = list[tuple[Sprite, complex]]


class Device(NamedTuple):
    """A tower to pose, with the names of its pictures and the colour that they are tinted."""

    tower: Tower
    base: str
    head: str | None
    color: str


Poser = Callable[[Scene, World, DeviceSprites, Device], Parts]
"""Gives the moving parts of a device and their places, the lowest first."""


def poser_of(kind: TowerKind, rank: Rank) -> Poser | None:
    """How a rank moves, or None if it turns and recoils as any tower does."""
    if kind.body:
        return _dam if kind.body == "barrier" else _bumper
    if isinstance(rank.weapon, LaneWeapon):
        return _fan if rank.weapon.look == "wind" else _piston
    return None


def is_punching(poser: Poser | None, tower: Tower, tick: float) -> bool:
    """Whether this is a piston whose ram is going out or is at full stretch."""
    return poser is _piston and tower.fired_at >= 0 and tick - tower.fired_at < 2 * _HELD_TICKS


def _piston(scene: Scene, world: World, shapes: DeviceSprites, device: Device) -> Parts:
    tower, camera = device.tower, scene.camera
    stats = world.stats[tower.id]
    weapon = stats.rank.weapon
    back = _wound_up(scene, tower, weapon.windup_ticks if isinstance(weapon, LaneWeapon) else 0)
    tremble = 0 if scene.reduced_motion else 0.02j * back * math.sin(scene.tick * 2.6)
    at = tower.at + tower.aim * (tremble - _DRAWN_BACK * back)
    parts = _head(scene, device, at)
    if scene.sprites.has(ram := f"{device.base}_ram"):
        reach = min(max(stats.range.total - _SHORT_OF_RANGE, 0.3), 8)
        out = round(_punched(scene, tower) * reach * _ROD_STEPS) / _ROD_STEPS
        sizes = max(2, camera.length(TOWER_BOX)), camera.length(out)
        turn = turn_of(cmath.phase(tower.aim))
        parts.insert(0, (shapes.rams[ram, device.color, *sizes, turn], at + tower.aim * out / 2))
    return parts


def _wound_up(scene: Scene, tower: Tower, windup: int) -> float:
    """How far a piston has drawn back: 0 at rest, and 1 as it is about to punch."""
    if not tower.target or not windup or tower.jammed_until > scene.tick:
        return 0
    punches_at = max(tower.armed_at + windup, tower.ready_at)
    return math.sqrt(_share(1 - (punches_at - scene.tick) / windup))


def _punched(scene: Scene, tower: Tower) -> float:
    """How far out a piston's ram is, from 0 to 1."""
    if tower.fired_at < 0:
        return 0
    since = scene.tick - tower.fired_at
    reset = min(_RESET_TICKS, max(0.6 * (tower.ready_at - tower.fired_at), 1))
    returned = _share((since - _HELD_TICKS) / reset)
    return _share((since + 1) / _PUNCH_TICKS) * (1 + math.cos(math.pi * returned)) / 2


def _fan(scene: Scene, world: World, shapes: DeviceSprites, device: Device) -> Parts:
    tower = device.tower
    blowing = tower.fired_at >= 0 and scene.tick - tower.fired_at < _SPINS_ON_TICKS
    if scene.reduced_motion or tower.jammed_until > scene.tick:
        return _head(scene, device, tower.at)
    frame = f"{device.base}_spin{int(scene.now * (28 if blowing else 7)) % 3}_head"
    if scene.sprites.has(frame):
        device = device._replace(head=frame)
    return _head(scene, device, tower.at - tower.aim * blowing * (0.05 + _shake(scene, 0.015)))


def _bumper(scene: Scene, world: World, shapes: DeviceSprites, device: Device) -> Parts:
    tower = device.tower
    kick = 0 if tower.fired_at < 0 else _share(1 - (scene.tick - tower.fired_at) / _PULSE_TICKS)
    box = TOWER_BOX * (1 if scene.reduced_motion else 1 + round(6 * kick**2) / 16)
    side = scene.camera.length(box)
    parts = [(scene.sprites.get(device.base, side, device.color), tower.at)]
    if kick and not scene.reduced_flashing:
        parts.append((scene.sprites.get("effects/glow", side * 1.2, "#fff3b8", kick), tower.at))
    return parts + _head(scene, device, tower.at, box)


def _short_of_crystal(world: World, middle: complex, end: complex) -> complex:
    """Where a barrier is seen to end. No slime stands on a crystal, so none meets the rest."""
    way = direction(end - middle)
    edges = (middle + way * (step + 0.5) for step in range(int(abs(end - middle))))
    return next((edge for edge in edges if cell_at(edge + way / 2) in world.board.crystal), end)


def _dam(scene: Scene, world: World, shapes: DeviceSprites, device: Device) -> Parts:
    tower, camera = device.tower, scene.camera
    start, end = (_short_of_crystal(world, tower.at, end) for end in world.board.across(tower.cell))
    along = (end - start) / abs(end - start)
    downstream = world.board.downstream(tower.cell)
    if (downstream / along).imag < 0:
        start, end, along = end, start, -along
    strain, height = round(_share(tower.strain) * 8) / 8, 1.0
    bow = _MOST_BOW * strain
    if tower.open_until:
        # It is flung outwards as it sinks, and rises straight just before it closes.
        sinking = _share(1 - (scene.tick - tower.fired_at) / _SINK_TICKS)
        rising = _share(1 - (tower.open_until - scene.tick) / _SINK_TICKS)
        height = round(max(sinking, rising) * _SINK_TICKS) / _SINK_TICKS
        bow = 0.7 * math.sqrt(height) if sinking > rising else 0
    shake = 1j * along * _shake(scene, 0.045 * strain**2)
    color = device.color if device.color != WHITE else mix(WHITE, _STRAINED, strain**2)
    gate = f"{device.base}_gate"
    gate = gate if scene.sprites.has(gate) else _PLAIN_GATE
    shape = camera.scale, round(abs(end - start)), camera.length(bow), height
    turn = turn_of(cmath.phase(along))
    parts = [(shapes.gates[gate, color, *shape, turn], (start + end) / 2 + shake)]
    post = scene.sprites.get(device.base, camera.length(_POST_BOX), device.color)
    parts += [(post, start - 0.12 * along - 0.06j), (post, end + 0.12 * along - 0.06j)]
    off_middle = abs(tower.at - (start + end) / 2) / abs(end - start) * 2
    on_gate = tower.at + 1j * along * bow * (1 - off_middle**2) + shake
    return parts + _head(scene, device, on_gate, 1.15)


def _head(scene: Scene, device: Device, at: complex, box: float = TOWER_BOX) -> Parts:
    """The head, which faces its way at once, since the player turns devices while paused too."""
    if not device.head:
        return []
    side, facing = scene.camera.length(box), cmath.phase(device.tower.aim)
    return [(scene.sprites.get(device.head, side, device.color, turn=facing), at)]


def _shake(scene: Scene, tiles: float) -> float:
    return 0 if scene.reduced_motion else tiles * math.sin(scene.now * 55)


def _share(amount: float) -> float:
    return min(max(amount, 0), 1)
