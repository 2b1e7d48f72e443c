"""Bursts of sprites that fly, grow and fade. A particle's state follows from its age alone."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.view.scene import Scene
from game.view.sprites import FADES, TURNS, blit_centred, stepped

_MOMENTS = 64
_DICE = np.random.default_rng(7).random(256)
_BURST = np.dtype(
    [
        ("born", float),
        ("seconds", float),
        ("point", complex),
        ("radius", float),
        ("count", int),
        ("spray", int),
    ]
)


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
    color: str | None = None
    """Its own, in place of the burst's."""

    @cached_property
    def curves(self) -> NDArray[np.float64]:
        """Size, opacity, reach, height and whether to turn, for each moment."""
        curves = (self.size, self.opacity, self.reach, self.height, (self.pointed,))
        moments = np.linspace(0, 1, _MOMENTS)
        return np.array([np.interp(moments, np.linspace(0, 1, len(c)), c) for c in curves]).T


class Particles:
    """Holds the last `bursts` bursts, and draws their newest `most` particles.

    A hurried scene has fewer: `most_hurried`.
    """

    def __init__(self, bursts: int, most: int, most_hurried: int) -> None:
        self._bursts = np.zeros(bursts, _BURST)
        self._pictures = np.empty(bursts, object)
        self._colors = np.empty(bursts, object)
        self._most, self._most_hurried = most, most_hurried
        self._busy = False
        self._added = 0
        self._over_at = 0.0
        self._sprays: dict[Spray, int] = {}
        self._curves = np.empty((0, _MOMENTS, 5))

    def add(
        self,
        spray: Spray,
        color: str,
        point: complex,
        radius: float,
        born: float,
        picture: str | None = None,
    ) -> None:
        if spray not in self._sprays:
            self._sprays[spray] = len(self._sprays)
            self._curves = np.concatenate((self._curves, [spray.curves]))
        # In a busy scene each burst is thinner, so that all of them still get their share.
        count = (spray.count + 2) // 3 if self._busy else spray.count
        slot = self._added % len(self._bursts)
        self._bursts[slot] = born, spray.seconds, point, radius, count, self._sprays[spray]
        self._pictures[slot] = picture or f"effects/{spray.picture}"
        self._colors[slot] = spray.color or color
        self._added += 1
        self._over_at = max(self._over_at, born + spray.seconds)

    def draw(self, scene: Scene) -> None:
        if scene.now >= self._over_at:
            self._busy = False
            return
        bursts = self._bursts
        age = scene.now - bursts["born"]
        live = np.flatnonzero((age >= 0) & (age < bursts["seconds"]))
        most = self._most_hurried if scene.hurried else self._most
        self._busy = scene.hurried or len(live) > most / 8
        if not len(live):
            return
        live = live[np.argsort((live - self._added) % len(bursts))]
        counts = bursts["count"][live]
        slots = np.repeat(live, counts)[-most:]
        nth = (np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts))[-most:]

        count, radius = bursts["count"][slots], bursts["radius"][slots]
        moment = (age[slots] / bursts["seconds"][slots] * _MOMENTS).astype(int)
        size, opacity, reach, height, pointed = self._curves[bursts["spray"][slots], moment].T
        dice = _DICE[(slots * 31 + nth * 7) % len(_DICE)]
        vigour = np.where(count > 1, 0.55 + 0.6 * dice, 1)
        heading = _DICE[slots % len(_DICE)] + (nth + 0.6 * dice) / count
        flight = np.exp(2j * np.pi * heading) * reach - 1j * height
        if scene.reduced_motion:
            flight *= 0.4
        sprites = scene.sprites.shelf.pick(
            self._pictures[slots],
            self._colors[slots],
            stepped(size * radius * vigour * scene.camera.scale),
            np.ceil(opacity * FADES).astype(int),
            (heading * 12 * pointed).astype(int) * (TURNS // 12) % TURNS,
        )
        places = bursts["point"][slots] + flight * radius * vigour
        blit_centred(scene.surface, sprites, scene.camera.pixels(places))
