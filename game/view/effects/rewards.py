"""A kill's XP floats up as a number, then flies to the bar as orbs."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field

from pygame import Rect, Surface

from game.view.camera import Camera, Pixel
from game.view.lettering import lettering
from game.view.scene import Scene
from game.view.sprites import FADES, Sprites, blit_all, side_at, step_of
from game.widgets.theme import TP, WHITE

MOST_NUMBERS = 7
MOST_ORBS = 36
_XP_TEXT = "#d3c2ff"
_MERGE_TILES = 2
_UNSEEN_SECONDS = 0.2
"""A number waits for the burst, so as not to hide it."""
_RELETTER_SECONDS = 0.08
"""The least time between two letterings, which are slow to draw and to read."""
_FLOAT_SECONDS = 0.95
_FLIGHT_SECONDS = 0.7
_ABSORBED_SECONDS = 0.05
"""An orb rests on the bar for this long, so that it is seen to arrive."""
_TRAIL = ((0.08, 0.45), (0.04, 0.7), (0.0, 1.0))
"""How many seconds behind each image of an orb is, and its size."""


@dataclass(slots=True, eq=False)
class RewardNumber:
    """The XP and TP of nearby kills, as a figure that floats up."""

    point: complex
    xp: float
    tp: float
    age: float = 0
    bump: float = 0
    """How swollen the figure is: 1 when it has just grown, falling to 0."""
    lines: list[tuple[Surface, Rect]] = field(default_factory=list)
    """Its lettering, and each line's pixels as seen from its `place`."""
    lettered_at: float = -math.inf

    @property
    def place(self) -> complex:
        risen = 1 - (1 - min(self.age / _FLOAT_SECONDS, 1)) ** 2
        return self.point - (0.6 + 0.75 * risen) * 1j

    def grow(self, xp: float, tp: float) -> None:
        self.xp += xp
        self.tp += tp
        self.bump = 1


@dataclass(slots=True)
class Orb:
    """A share of some XP on its way to the bar."""

    point: complex
    swerve: complex
    xp: float
    age: float


class Rewards:
    """Shows the rewards of kills. It runs on real time, to read the same at any game speed."""

    def __init__(self) -> None:
        self.numbers: list[RewardNumber] = []
        self.orbs: list[Orb] = []
        self.glow = 0.0
        self._launched = 0

    @property
    def in_flight(self) -> float:
        return sum(number.xp for number in self.numbers) + sum(orb.xp for orb in self.orbs)

    def add(self, point: complex, xp: float, tp: float) -> None:
        """Shows a reward, as part of a number nearby if there is one or if the board is full."""
        gaps = [abs(number.point - point) for number in self.numbers]
        if gaps and (len(gaps) >= MOST_NUMBERS or min(gaps) < _MERGE_TILES):
            self.numbers[gaps.index(min(gaps))].grow(xp, tp)
        elif xp or tp:
            self.numbers.append(RewardNumber(point, xp, tp))

    def advance(self, dt: float) -> bool:
        """Moves on by `dt` real seconds, and says whether an orb landed."""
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
        """Draws the floating numbers. One that would print over an older one joins it."""
        written: list[tuple[RewardNumber, Rect]] = []
        for number in [each for each in self.numbers if each.age >= _UNSEEN_SECONDS]:
            if number.age - number.lettered_at >= _RELETTER_SECONDS and scene.detail.refreshes:
                number.lines, number.lettered_at = list(_lines_of(scene, number)), number.age
            if not number.lines:
                continue
            # The lines move as one, or the board's edge would push them onto each other.
            block = number.lines[0][1].union(number.lines[-1][1])
            room = block.move(scene.camera.pixel(number.place)).clamp(scene.camera.rect)
            if older := next((each for each, taken in written if taken.colliderect(room)), None):
                older.grow(number.xp, number.tp)
                self.numbers.remove(number)
                continue
            written.append((number, room))
            for words, rect in number.lines:
                scene.surface.blit(words, rect.move(room.x - block.x, room.y - block.y))

    def draw_orbs(
        self, surface: Surface, camera: Camera, sprites: Sprites, target: Pixel | None
    ) -> None:
        """Draws the orbs flying to `target`. With no target, they drift up and shrink away."""
        trail = _TRAIL[-1:] if len(self.orbs) > MOST_ORBS / 3 else _TRAIL
        corner, scale = complex(*camera.board.topleft), camera.scale
        shrinking = 0.25 if target else 1
        blits = []
        for orb in self.orbs:
            start = corner + orb.point * scale
            bend = start + orb.swerve * scale
            end = complex(*target) if target else start - 1j * scale
            for lag, size in trail:
                flown = (orb.age - lag) / (_FLIGHT_SECONDS - _ABSORBED_SECONDS)
                along = min(flown, 1) ** 1.5 if flown > 0 else 0
                place = start + along * (2 * (1 - along) * (bend - start) + along * (end - start))
                side = side_at(step_of(0.6 * scale * size * (1 - along * shrinking)))
                sprite = sprites.cache["effects/orb", WHITE, side, FADES, 0]
                blits.append(sprite.at(place.real, place.imag))
        blit_all(surface, blits)

    def _launch(self, number: RewardNumber) -> None:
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


def _lines_of(scene: Scene, number: RewardNumber) -> Iterator[tuple[Surface, Rect]]:
    swell = 1.2 if number.bump > 0.5 and not scene.reduced_motion else 1
    size = 0.34 + 0.04 * min(int(math.log10(number.xp + 1)), 3)
    if number.xp >= 0.5:
        words = lettering(f"+{number.xp:,.0f} XP", scene.camera.length(size * swell), _XP_TEXT)
        yield words, words.get_rect(center=(0, 0))
    if number.tp >= 0.5:
        words = lettering(f"+{number.tp:,.0f} TP", scene.camera.length(0.27), TP)
        yield words, words.get_rect(center=(0, scene.camera.length(size + 0.02)))
