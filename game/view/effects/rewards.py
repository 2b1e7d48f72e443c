"""A kill's XP floats up as a number, then flies to the bar as orbs."""

import math
from dataclasses import dataclass

import numpy as np
from pygame import Surface

from game.view.camera import Camera, Pixel
from game.view.lettering import lettering
from game.view.scene import Scene
from game.view.sprites import Sprites, blit_centred, stepped
from game.widgets.theme import TP

MOST_NUMBERS = 7
MOST_ORBS = 36
_XP_TEXT = "#d3c2ff"
_MERGE_TILES = 2
_UNSEEN_SECONDS = 0.2
"""A number waits for the burst, so as not to hide it."""
_FLOAT_SECONDS = 0.95
_FLIGHT_SECONDS = 0.7
_ABSORBED_SECONDS = 0.05
"""An orb rests on the bar for this long, so that it is seen to arrive."""
_TRAIL = np.array([0.08, 0.04, 0])
_TRAIL_SIZES = np.array([0.45, 0.7, 1])


@dataclass(slots=True)
class Number:
    point: complex
    xp: float
    tp: float
    age: float = 0
    bump: float = 0
    """1 when it has just grown, falling to 0."""

    @property
    def place(self) -> complex:
        risen = 1 - (1 - min(self.age / _FLOAT_SECONDS, 1)) ** 2
        return self.point - (0.6 + 0.75 * risen) * 1j


@dataclass(slots=True)
class Orb:
    point: complex
    swerve: complex
    xp: float
    age: float


class Rewards:
    """Runs on real time, so that it reads the same at any game speed."""

    def __init__(self) -> None:
        self.numbers: list[Number] = []
        self.orbs: list[Orb] = []
        self.glow = 0.0
        self._launched = 0

    @property
    def in_flight(self) -> float:
        return sum(number.xp for number in self.numbers) + sum(orb.xp for orb in self.orbs)

    def add(self, point: complex, xp: float, tp: float) -> None:
        """Show a reward, as part of a number nearby if there is one or if the board is full."""
        nearest = min(self.numbers, key=lambda number: abs(number.point - point), default=None)
        full = len(self.numbers) >= MOST_NUMBERS
        if nearest and (full or abs(nearest.point - point) < _MERGE_TILES):
            nearest.xp += xp
            nearest.tp += tp
            nearest.bump = 1
        elif xp or tp:
            self.numbers.append(Number(point, xp, tp))

    def advance(self, dt: float) -> bool:
        """Move on by `dt` real seconds, and say whether an orb landed."""
        for number in self.numbers:
            number.age += dt
            number.bump = max(0, number.bump - dt * 7)
            if number.age >= _FLOAT_SECONDS and number.xp:
                self._launch(number)
        self.numbers = [number for number in self.numbers if number.age < _FLOAT_SECONDS]
        for orb in self.orbs:
            orb.age += dt
        flying = [orb for orb in self.orbs if orb.age < _FLIGHT_SECONDS]
        landed = len(flying) < len(self.orbs)
        self.orbs = flying
        self.glow = 1 if landed else max(0, self.glow - dt * 4)
        return landed

    def draw_numbers(self, scene: Scene) -> None:
        for number in self.numbers:
            if number.age < _UNSEEN_SECONDS:
                continue
            swell = 1.2 if number.bump > 0.5 and not scene.reduced_motion else 1
            size = 0.34 + 0.04 * min(int(math.log10(number.xp + 1)), 3)
            if number.xp >= 0.5:
                px = scene.camera.length(size * swell)
                scene.write(lettering(f"+{number.xp:,.0f} XP", px, _XP_TEXT), number.place)
            if number.tp >= 0.5:
                words = lettering(f"+{number.tp:,.0f} TP", scene.camera.length(0.27), TP)
                scene.write(words, number.place + 0.36j)

    def draw_orbs(
        self, surface: Surface, camera: Camera, sprites: Sprites, target: Pixel | None
    ) -> None:
        """With no target, orbs drift up and shrink away."""
        if not self.orbs:
            return
        start = camera.pixels(np.array([orb.point for orb in self.orbs]))[:, None]
        bend = start + np.array([orb.swerve for orb in self.orbs])[:, None] * camera.scale
        ages = np.array([orb.age for orb in self.orbs])[:, None]
        along = ((ages - _TRAIL) / (_FLIGHT_SECONDS - _ABSORBED_SECONDS)).clip(0, 1) ** 1.5
        end = complex(*target) if target else start - 1j * camera.scale
        places = (1 - along) ** 2 * start + 2 * along * (1 - along) * bend + along**2 * end
        sizes = 0.6 * camera.scale * _TRAIL_SIZES * (1 - along * (0.25 if target else 1))
        if len(self.orbs) > MOST_ORBS / 2:
            places, sizes = places[:, -1], sizes[:, -1]
        orbs = [sprites.get("effects/orb", px) for px in stepped(sizes.ravel()).tolist()]
        blit_centred(surface, orbs, places.ravel())

    def _launch(self, number: Number) -> None:
        wanted = min(1 + int(math.log2(number.xp + 1)), 6)
        count = min(wanted, (MOST_ORBS - len(self.orbs)) // 3)
        if not count:
            self.orbs[-1].xp += number.xp
        for nth in range(count):
            self._launched += 1
            # The golden angle fans them out evenly, however many there are.
            swerve = 2 * complex(math.cos(self._launched * 2.4), math.sin(self._launched * 2.4))
            self.orbs.append(
                Orb(number.place + swerve / 10, swerve, number.xp / count, -0.05 * nth)
            )
