"""Bursts of sprites that fly, grow and fade. A particle's state follows from its age alone."""

import cmath
import math
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby
from typing import Literal, NamedTuple

import numpy as np

from game.view.camera import Camera
from game.view.scene import Scene
from game.view.sprites import FADES, TURNS, Blit, blit_all, side_at, step_of

_MOMENTS = 64
_RANDOM: list[float] = np.random.default_rng(7).random(256).tolist()
_POINTINGS = 16
_LONGEST_REST = 0.06
"""The seconds by which a burst may fall behind while it waits for its turn to move."""
_PATTERNS = 32
"""How many different ways a burst can scatter."""


class _Phase(NamedTuple):
    """How a spray's particles stand for a while."""

    size_step: int
    fade: int
    reach: float
    height: float
    ends: int
    """The first moment of the next phase."""


@dataclass(frozen=True, eq=False)
class Spray:
    """How one kind of burst behaves. Lengths are in radii of whatever burst.

    A curve lists evenly spaced values from birth to death.
    """

    picture: str
    seconds: float
    size: tuple[float, ...]
    opacity: tuple[float, ...] = (1,)
    count: int = 1
    reach: tuple[float, ...] = (0,)
    """How far out the particles are."""
    height: tuple[float, ...] = (0,)
    pointed: bool = False
    """Whether a particle points the way it flies."""
    spread: float = 1
    """The share of a full turn over which the particles fan out, round the burst's heading."""
    color: str | None = None
    """A colour of its own, which is used in place of the burst's."""
    layer: Literal["ground", "low", "air"] = "air"
    """Whether it is a stain, lies over the towers but under the slimes, or flies over all."""

    @cached_property
    def path(self) -> str:
        return f"effects/{self.picture}"

    @cached_property
    def phases(self) -> list[_Phase]:
        """The phase at each moment. A puddle has few, so it is seldom laid out again."""
        moments = np.linspace(0, 1, _MOMENTS)
        size, opacity, reach, height = (
            np.interp(moments, np.linspace(0, 1, len(curve)), curve).tolist()
            for curve in (self.size, self.opacity, self.reach, self.height)
        )
        fades = [math.ceil(share * FADES) for share in opacity]
        phases: list[_Phase] = []
        for look, run in groupby(zip(map(step_of, size), fades, reach, height, strict=True)):
            length = len(list(run))
            phases += [_Phase(*look, ends=len(phases) + length)] * length
        return phases


class _Particle(NamedTuple):
    across: float
    down: float
    """With `across`, the particle's offset at a reach of 1."""
    vigour: float
    """A factor on the particle's size, reach and height."""
    size_step: int
    turn: int


@cache
def _scatter(count: int, pointed: bool, pattern: int, spread: float, aim: int) -> list[_Particle]:
    particles = []
    for nth in range(count):
        draw = _RANDOM[(pattern * 31 + nth * 7) % len(_RANDOM)]
        vigour = 0.55 + 0.6 * draw if count > 1 else 1
        heading = _RANDOM[pattern] + (nth + 0.6 * draw) / count
        if spread < 1:
            heading = aim / _POINTINGS + spread * ((nth + draw) / count - 0.5)
        way = cmath.rect(vigour, math.tau * heading)
        pointing = round(heading * _POINTINGS) % _POINTINGS if pointed else 0
        turn = pointing * TURNS // _POINTINGS
        particles.append(_Particle(way.real, way.imag, vigour, step_of(vigour), turn))
    return particles


@dataclass(slots=True)
class _Burst:
    spray: Spray
    color: str
    point: complex
    radius: float
    born: float
    particles: list[_Particle]
    parity: int
    x: float = 0
    y: float = 0
    pixels: float = 0
    """Its radius on the screen, or 0 until it is placed there."""
    size_step: int = 0
    blits: Sequence[Blit] = ()
    stale_at: float = -math.inf
    """The time at which `blits` must be laid out again."""

    def lay_out(self, scene: Scene) -> None:
        spray = self.spray
        moment = math.floor((scene.now - self.born) / spray.seconds * _MOMENTS)
        if not 0 <= moment < _MOMENTS:
            self.blits, self.stale_at = [], self.born if moment < 0 else math.inf
            return
        if not self.pixels:
            self._place(scene.camera)
        growth, fade, reach, height, ends = spray.phases[moment]
        motion = self.pixels * (0.4 if scene.reduced_motion else 1)
        reach, height, size = reach * motion, height * motion, self.size_step + growth
        cache, picture, color = scene.sprites.cache, spray.path, self.color
        grain = scene.detail.particle_grain
        fade += fade % grain
        self.blits = blits = []
        for across, down, vigour, own_size, turn in self.particles:
            sprite = cache[picture, color, side_at((size + own_size) // grain * grain), fade, turn]
            blits.append(
                sprite.at(self.x + across * reach, self.y + down * reach - vigour * height)
            )
        self.stale_at = self.born + spray.seconds * ends / _MOMENTS

    def _place(self, camera: Camera) -> None:
        self.x = camera.board.x + self.point.real * camera.scale
        self.y = camera.board.y + self.point.imag * camera.scale
        self.pixels = self.radius * camera.scale
        self.size_step = step_of(self.pixels)


class Particles:
    """Holds the last `bursts` bursts, each of which costs next to nothing until it is drawn.

    Unless `takes_turns` is false, sparse bursts take turns to move.
    """

    def __init__(self, bursts: int, takes_turns: bool = True) -> None:
        self._newest_first: deque[_Burst] = deque(maxlen=bursts)
        self._takes_turns = takes_turns
        self._frames = 0
        self._busy = False
        self._added = 0
        self._over_at = 0.0
        self._laid_out_for: object = None

    def add(
        self,
        spray: Spray,
        color: str,
        point: complex,
        radius: float,
        born: float,
        heading: complex = 0,
    ) -> None:
        # In a busy scene each burst is thinner, so that all of them still get their share.
        count = (spray.count + 2) // 3 if self._busy else spray.count
        aim = round(cmath.phase(heading) / math.tau * _POINTINGS) if spray.spread < 1 else 0
        particles = _scatter(count, spray.pointed, self._added % _PATTERNS, spray.spread, aim)
        color = spray.color or color
        burst = _Burst(spray, color, point, radius, born, particles, self._added % 2)
        self._newest_first.appendleft(burst)
        self._added += 1
        self._over_at = max(self._over_at, born + spray.seconds)

    def draw(self, scene: Scene, most: int) -> None:
        """Draws the newest bursts, up to about `most` particles."""
        blit_all(scene.surface, self.arrange(scene, most, scene.detail.new_burst_sprites))

    def arrange(self, scene: Scene, most: int, new_sprites: float) -> list[Blit]:
        """Gives about `most` of the newest particles, oldest first, making few `new_sprites`."""
        now = scene.now
        if now >= self._over_at:
            self._busy = False
            self._newest_first.clear()
            return []
        cache = scene.sprites.cache
        most_made = cache.made + new_sprites
        setting = scene.camera.board, scene.reduced_motion
        if setting != self._laid_out_for:
            # No burst has a look that it could keep, so none may be put off.
            self._laid_out_for, most_made = setting, math.inf
            for burst in self._newest_first:
                burst.pixels, burst.blits, burst.stale_at = 0, (), -math.inf
        self._frames += 1
        resting = self._frames % 2 if scene.detail.sparse_bursts and self._takes_turns else None
        blits: list[Blit] = []
        shown = 0
        for burst in self._newest_first:
            stale = (now - _LONGEST_REST if burst.parity == resting else now) >= burst.stale_at
            if stale and cache.made < most_made:
                burst.lay_out(scene)
            if burst.blits:
                blits += burst.blits
                shown += 1
                if len(blits) >= most:
                    break
        self._busy = scene.detail.sparse_bursts or shown > most / 8 or len(blits) >= most
        return blits[::-1]
