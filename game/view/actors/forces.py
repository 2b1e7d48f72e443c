"""What pushes do to a slime's pose: a throw, a slam, a landing, wind and pressure."""

import math
from collections import deque
from typing import NamedTuple

import numpy as np

from game.sim import events
from game.sim.physics.throws import LANDING_SPEED
from game.sim.units import TICKS_PER_SECOND, Flags, Floats, Ids, Points, ticks
from game.sim.world import World
from game.view.actors.body_sprites import AXES, MOST_SQUASH, SPINS
from game.view.actors.poses import Pose
from game.view.scene import Scene

_WINDUP_TICKS, _CAUGHT_UP_TICKS = 2, 7
"""A thrown body is shown held back and squashed at first, and then catches up with itself."""
_SLAM_TICKS = 7
_PRESS_TICKS = 18
_DIZZY_TICKS = 20
_TURNS_PER_SPEED = 0.2
"""A body spins as its speed runs out, so that it is upright as it lands."""
_MOST_REMEMBERED = 24


class _Blow(NamedTuple):
    tick: int
    targets: Ids
    ways: tuple[complex, ...] = ()


class ForceAnimator:
    """Bends the poses of pushed slimes. It remembers the latest slams and presses."""

    def __init__(self) -> None:
        self._slams: deque[_Blow] = deque(maxlen=_MOST_REMEMBERED)
        self._presses: deque[_Blow] = deque(maxlen=_MOST_REMEMBERED)

    def react(self, event: events.Event, tick: int) -> None:
        if isinstance(event, events.EnemiesSlammed):
            self._slams.append(_Blow(tick, event.targets, event.blows))
        elif isinstance(event, events.EnemiesHit) and event.delivery == "pressure":
            self._presses.append(_Blow(tick, event.targets))

    def bend(self, scene: Scene, world: World, pose: Pose) -> None:
        """Changes the poses of the slimes that something is pushing, or has just pushed."""
        if not (rules := world.content.rules.throwing) or not scene.detail.bent_bodies:
            return
        enemies = pose.enemies
        if (blown := enemies.wind_until > scene.tick).any():
            _lean(scene, pose, blown)
        pose.braced = (enemies.braced_until > scene.tick) & ~enemies.thrown
        if pose.braced.any():
            _land(scene, pose, scene.tick + 1 - enemies.braced_until + ticks(rules.brace))
        since, _ = _latest(self._presses, scene.tick, pose, _PRESS_TICKS)
        if (pressed := since < _PRESS_TICKS).any():
            way = np.where(blown, enemies.wind, enemies.heading)[pressed]
            _squeeze(pose, pressed, -3.4 + 2.6 * since[pressed] / _PRESS_TICKS, way)
        since, ways = _latest(self._slams, scene.tick, pose, _SLAM_TICKS)
        slammed = since < _SLAM_TICKS
        if enemies.thrown.any():
            _fly(scene, pose, slammed)
        if slammed.any():
            flat = 1 - (since[slammed] / _SLAM_TICKS) ** 2
            _squeeze(pose, slammed, -4.4 * flat, ways[slammed])
            pose.lift[slammed] *= 1 - flat
            pose.spin[slammed] = 0


def _latest(blows: deque[_Blow], tick: float, pose: Pose, lasts: int) -> tuple[Floats, Points]:
    """The ticks since each slime's latest blow, and its way. It forgets blows that are over."""
    while blows and tick - blows[0].tick >= lasts:
        blows.popleft()
    since, ways = np.full(len(pose.place), np.inf), np.zeros(len(pose.place), complex)
    for blow in blows:
        for nth, target in enumerate(blow.targets):
            if (n := pose.index.get(target)) is not None:
                since[n], ways[n] = max(tick - blow.tick, 0), blow.ways[nth] if blow.ways else 0
    return since, ways


def _squeeze(pose: Pose, who: Flags, steps: Floats, ways: Points) -> None:
    """Stretches bodies along their ways. Negative steps flatten them."""
    pose.stretch[who] = np.rint(steps)
    pose.axis[who] = np.rint(np.angle(ways) * (AXES / math.pi)) % AXES


def _fly(scene: Scene, pose: Pose, slammed: Flags) -> None:
    enemies, who = pose.enemies, pose.enemies.thrown
    velocity, age = enemies.velocity[who], np.maximum(scene.tick - enemies.thrown_at[who], 0)
    speed = np.maximum(np.abs(velocity) - LANDING_SPEED, 0)
    off = age >= _WINDUP_TICKS
    _squeeze(pose, who, np.where(off, np.minimum(0.5 * speed, 3), -3), velocity)
    rise = np.minimum(0.09 * speed, 0.45) * np.clip((age - _WINDUP_TICKS) / 3, 0, 1)
    pose.lift[who] = np.maximum(pose.lift[who] * enemies.flying[who], rise)
    pose.trail[who] = velocity * (off & ~slammed[who])
    if not scene.reduced_motion:
        held = np.interp(age, (0, _WINDUP_TICKS, _CAUGHT_UP_TICKS), (0, _WINDUP_TICKS, 0))
        pose.place[who] -= velocity * (held * ~slammed[who] / TICKS_PER_SECOND)
        turns = -np.copysign(speed * _TURNS_PER_SPEED, velocity.real) * off
        # Every other step is fine enough at this pace, and takes half the sprites.
        pose.spin[who] = 2 * np.rint(turns * SPINS / 2) % SPINS


def _land(scene: Scene, pose: Pose, since: Floats) -> None:
    """Has the slimes that have landed crouch, and sway while they are dizzy."""
    pose.squash[pose.braced] = MOST_SQUASH - 1
    pose.dizzy = pose.braced & (since < _DIZZY_TICKS)
    if not scene.reduced_motion:
        pose.spin[pose.dizzy] = np.rint(1.3 * np.sin(since[pose.dizzy] * 0.6)) % SPINS


def _lean(scene: Scene, pose: Pose, who: Flags) -> None:
    """Tips slimes over with the wind, and draws them out along it."""
    wind = pose.enemies.wind[who]
    flutter = 0 if scene.reduced_motion else np.sin(scene.now * 16 + pose.enemies.id[who])
    force = np.minimum(0.9 + 0.3 * np.abs(wind), 2) + 0.5 * flutter
    pose.spin[who] = np.rint(force * np.cos(np.angle(wind))) % SPINS
    _squeeze(pose, who, force * 0.6, wind)
