"""A kill's XP leaves the corpse as an orb and flies to the bar. Its TP floats up as a figure."""

import cmath
import math
from dataclasses import dataclass

import numpy as np
from pygame import Rect, Surface

from game.sim.queries import living_enemies
from game.sim.world import World
from game.view.camera import Camera, Pixel
from game.view.lettering import lettering
from game.view.scene import Scene
from game.view.sprites import FADES, Sprites, blit_all, side_at, step_of
from game.widgets.theme import TP, WHITE

MOST_NUMBERS = 4
MOST_ORBS = 24
_XP_TEXT = "#d3c2ff"
_NUMBERS_MERGE, _ORBS_MERGE = 3.5, 0.6
"""The tiles within which two rewards are shown as one."""
_UNSEEN_SECONDS = 0.5
"""A number waits, so that the death is seen first and its neighbours' can join it."""
_RELETTER_SECONDS = 0.12
"""The least time between two letterings, which are slow to draw and to read."""
_FLOAT_SECONDS = 1.4
_ASIDE = np.array([-1j, 1j, -1 - 0.6j, 1 - 0.6j, -1.7j, 1.7j, -1.8, 1.8]) * 1.15
"""Where a number may stand, as seen from its kill. The first is the best."""
_EMERGES, _LEAVES, _ARRIVES, _ABSORBED = 0.6, 0.95, 1.6, 1.65
"""The seconds at which an orb leaves its corpse, sets off, reaches the bar and is gone."""
_RISE = 0.75
_TRAIL = ((0.09, 0.35), (0.06, 0.5), (0.03, 0.7), (0.0, 1.0))
"""How many seconds behind each image of an orb is, and its size."""
_TALLY_SECONDS = 0.9
"""The XP that has landed is added up until none has for this long."""


@dataclass(slots=True, eq=False)
class RewardNumber:
    """The TP of nearby kills, as a figure that floats up."""

    point: complex
    tp: float
    age: float = 0
    place: complex | None = None
    """Where it stands, which is chosen as it first shows."""
    words: Surface | None = None
    lettered_at: float = -math.inf


@dataclass(slots=True)
class Orb:
    """The XP of one kill, or of a few that lie together, on its way to the bar."""

    point: complex
    swerve: complex
    xp: float
    age: float = 0


class Rewards:
    """Shows the rewards of kills. It runs on real time, to read the same at any game speed."""

    def __init__(self) -> None:
        self.numbers: list[RewardNumber] = []
        self.orbs: list[Orb] = []
        self.glow = 0.0
        self.tally = 0.0
        """The XP that has just landed, which is written under the bar."""
        self._since_landing = 0.0
        self._tally_text, self._since_lettering = "", math.inf
        self._launched = 0

    @property
    def in_flight(self) -> float:
        return sum(orb.xp for orb in self.orbs)

    def add(self, point: complex, xp: float, tp: float) -> None:
        """Shows a reward, as part of one nearby if there is one or if the board is full."""
        if tp:
            gaps = [abs(number.point - point) for number in self.numbers]
            if gaps and (len(gaps) >= MOST_NUMBERS or min(gaps) < _NUMBERS_MERGE):
                self.numbers[gaps.index(min(gaps))].tp += tp
            else:
                self.numbers.append(RewardNumber(point, tp))
        if xp:
            self._add_orb(point, xp)

    def advance(self, dt: float) -> bool:
        """Moves on by `dt` real seconds, and says whether an orb landed."""
        for number in self.numbers:
            number.age += dt
        self.numbers = [number for number in self.numbers if number.age < _FLOAT_SECONDS]
        for orb in self.orbs:
            orb.age += dt
        landed = sum(orb.xp for orb in self.orbs if orb.age >= _ABSORBED)
        self.orbs = [orb for orb in self.orbs if orb.age < _ABSORBED]
        self.glow = 1 if landed else max(0, self.glow - dt * 4)
        self._since_landing = 0 if landed else self._since_landing + dt
        self.tally = self.tally + landed if self._since_landing < _TALLY_SECONDS else 0
        self._since_lettering += dt
        if not self.tally:
            self._tally_text = ""
        elif self._since_lettering >= _RELETTER_SECONDS:
            self._tally_text, self._since_lettering = f"+{self.tally:,.0f} XP", 0
        return bool(landed)

    def draw_numbers(self, scene: Scene, world: World) -> None:
        """Draws the floating numbers. One that would print over an older one joins it."""
        camera = scene.camera
        written: list[tuple[RewardNumber, Rect]] = []
        for number in [each for each in self.numbers if each.age >= _UNSEEN_SECONDS]:
            if number.age - number.lettered_at >= _RELETTER_SECONDS and scene.detail.refreshes:
                number.words = lettering(f"+{number.tp:,.0f}", camera.length(0.33), TP)
                number.lettered_at = number.age
                number.place = number.place or _clear_of_slimes(world, number.point)
            if not number.words or number.place is None:
                continue
            risen = number.place + 0.3j * (1 - number.age / _FLOAT_SECONDS) ** 2
            coin = camera.length(0.3)
            room = number.words.get_rect(center=camera.pixel(risen)).inflate(coin, 0)
            room.clamp_ip(camera.rect)
            if older := next((each for each, taken in written if taken.colliderect(room)), None):
                older.tp += number.tp
                self.numbers.remove(number)
                continue
            written.append((number, room))
            scene.surface.blit(number.words, room)
            icon = scene.sprites.get("icons/coin", coin)
            blit_all(scene.surface, [icon.at(room.right - coin / 2, room.centery)])

    def draw_orbs(
        self, surface: Surface, camera: Camera, sprites: Sprites, target: Pixel | None
    ) -> None:
        """Draws the orbs flying to `target`. With no target, they drift up and shrink away."""
        trail = _TRAIL[-1:] if len(self.orbs) > MOST_ORBS / 2 else _TRAIL
        corner, scale = complex(*camera.board.topleft), camera.scale
        shrinking = 0.2 if target else 1
        blits = []
        for orb in self.orbs:
            if orb.age < _EMERGES:
                continue
            out = 1 - (1 - min((orb.age - _EMERGES) / (_LEAVES - _EMERGES), 1)) ** 3
            start = corner + (orb.point - 1j * _RISE * out) * scale
            bend = start + orb.swerve * scale
            end = complex(*target) if target else start - 1j * scale
            width = scale * min(0.55 + 0.07 * math.log2(orb.xp + 1), 1) * (0.3 + 0.7 * out)
            for lag, size in trail if orb.age > _LEAVES else _TRAIL[-1:]:
                flown = (orb.age - lag - _LEAVES) / (_ARRIVES - _LEAVES)
                along = min(flown, 1) ** 1.7 if flown > 0 else 0
                place = start + along * (2 * (1 - along) * (bend - start) + along * (end - start))
                side = side_at(step_of(width * size * (1 - along * shrinking)))
                sprite = sprites.cache["effects/orb", WHITE, side, FADES, 0]
                blits.append(sprite.at(place.real, place.imag))
        if target and self.glow:
            side = side_at(step_of(scale * (1.1 - 0.7 * self.glow)))
            ring = sprites.get("effects/ring", side, _XP_TEXT, self.glow)
            blits.append(ring.at(*target))
        blit_all(surface, blits)

    def draw_tally(self, surface: Surface, camera: Camera, target: Pixel) -> None:
        """Writes the XP that has just landed, at the top of the board under `target`."""
        if self._tally_text:
            words = lettering(self._tally_text, camera.length(0.4), _XP_TEXT)
            surface.blit(words, words.get_rect(midtop=target).clamp(camera.rect))

    def _add_orb(self, point: complex, xp: float) -> None:
        orbs = self.orbs
        # The fuller the air, the wider an orb gathers, so that a long fight has an even stream.
        reach = _ORBS_MERGE * (1 + (len(orbs) / 6) ** 3)
        for orb in reversed(orbs):
            if orb.age >= _EMERGES:
                break
            if abs(orb.point - point) < reach:
                orb.xp += xp
                return
        if len(orbs) >= MOST_ORBS:
            orbs[-1].xp += xp
            return
        self._launched += 1
        # The golden angle fans them out evenly, however many there are.
        orbs.append(Orb(point, cmath.rect(1.5, self._launched * 2.4) - 1j, xp))


def _clear_of_slimes(world: World, point: complex) -> complex:
    """The place beside a point at which a number hides the fewest slimes."""
    offsets = living_enemies(world).position - point
    near = offsets[np.abs(offsets) < 3]
    return complex(point + _ASIDE[(np.abs(near - _ASIDE[:, None]) < 0.9).sum(axis=1).argmin()])
