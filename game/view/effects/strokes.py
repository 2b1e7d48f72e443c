"""Effects that are lines: beams, lightning, shock rings, whirls and gusts."""

import cmath
import math
from collections.abc import Callable
from itertools import pairwise

import pygame

from game.sim.commands import SpawnAnimation
from game.sim.units import direction
from game.view.scene import Scene
from game.widgets.theme import WHITE, mix

_MUZZLE = 0.42

Stroke = Callable[[Scene, SpawnAnimation, str, float], None]
"""Draws an animation in a colour, at an age from 0 to 1."""


class Strokes:
    """Keeps the line effects that are showing, and draws the newest of them."""

    def __init__(self) -> None:
        self._live: list[tuple[Stroke, SpawnAnimation, str, float]] = []

    def add(self, stroke: Stroke, shows: SpawnAnimation, color: str, born: float) -> None:
        if shows.seconds > 0:
            self._live.append((stroke, shows, color, born))

    def draw(self, scene: Scene) -> None:
        newest, self._live = self._live[-scene.detail.line_effects :], []
        for stroke, shows, color, born in newest:
            if (age := (scene.now - born) / shows.seconds) < 1:
                stroke(scene, shows, color, age)
                self._live.append((stroke, shows, color, born))


def beam(scene: Scene, shows: SpawnAnimation, color: str, age: float) -> None:
    tower, end = shows.points[0], shows.points[-1]
    ends = (tower + direction(end - tower) * _MUZZLE, end)
    width = min(1.7 * shows.radius, 0.5) * (1 - age**2)
    scene.line(ends, color, width)
    if not scene.reduced_flashing:
        scene.line(ends, mix(color, WHITE, 0.85), width * 0.4)
    glow = scene.sprites.get("effects/glow", scene.camera.length(0.7), color, 1 - age)
    scene.put_all([(glow, ends[0])])


def chain(scene: Scene, shows: SpawnAnimation, color: str, age: float) -> None:
    crackle = shows.entity + (0 if scene.reduced_flashing else int(age * 3))
    joints = (shows.points[0] - 0.3j, *shows.points[1:])
    bolt = [joints[0]]
    for start, end in pairwise(joints):
        kinks = min(1 + int(abs(end - start) * 2.2), 7)
        for kink in range(1, kinks):
            swing = (-1) ** kink * (0.12 + 0.09 * math.sin((crackle + len(bolt)) * 12.9))
            bolt.append(start + (end - start) * kink / kinks + direction(end - start) * swing * 1j)
        bolt.append(end)
    scene.line(bolt, mix(color, "#5030c0", 0.4), 0.14 * (1 - age) + 0.02)
    scene.line(bolt, color if scene.reduced_flashing else WHITE, 0.06 * (1 - age))


def ring(scene: Scene, shows: SpawnAnimation, color: str, age: float) -> None:
    """Draws a ring that runs out to the true edge of the effect, and thins away there."""
    if age < 0.8:
        scene.circle(shows.at, shows.radius * (1 - 0.7 * (1 - age) ** 4), color, 0.1 * (0.8 - age))


def whirl(scene: Scene, shows: SpawnAnimation, color: str, age: float) -> None:
    reach = shows.radius * (1 - age**1.5)
    for arm in range(4):
        turn = arm * math.tau / 4 + (0 if scene.reduced_motion else age * 4)
        curl = [shows.at + cmath.rect(reach * (1 - n / 11), turn + n * 0.24) for n in range(9)]
        scene.line(curl, "#5b3fb0", 0.13 * math.sin(age * math.pi))
        if scene.detail.fine_lines:
            scene.line(curl, color, 0.06 * math.sin(age * math.pi))


def gust(scene: Scene, shows: SpawnAnimation, color: str, age: float) -> None:
    along = shows.heading * shows.radius
    for lane in (-0.6, -0.3, 0, 0.3, 0.6):
        head = 1.5 * age - 0.4 - abs(lane) / 2
        places = (head - n * 0.12 * (1 - age) for n in range(6))
        streak = [shows.at + along * complex(x, lane + 0.05 * math.sin(x * 7)) for x in places]
        scene.line(streak, color, 0.09 * math.sin(age * math.pi))


def wind(scene: Scene, shows: SpawnAnimation, color: str, age: float) -> None:
    """Draws two curls of air that run down a lane, each time in another part of its width."""
    start, end = shows.points
    side, opacity = scene.camera.length(0.9), 0.8 * math.sin(age * math.pi)
    curl = scene.sprites.get("effects/streak", side, color, opacity, cmath.phase(shows.heading))
    puff = round((scene.now - age * shows.seconds) * 4) + shows.entity
    curls = []
    for half in (0, 1):
        across = 0.8j * shows.heading * shows.radius * math.sin(puff * 2.4 + half * 3)
        curls.append((curl, start + (end - start) * (0.15 + 0.35 * half + 0.5 * age) + across))
    scene.put_all(curls)


def meteor(scene: Scene, shows: SpawnAnimation, color: str, age: float) -> None:
    """Draws only the trail of a meteor, since its damage is dealt at once."""
    if (left := 1 - age * 2.5) > 0:
        for ink, share in (("#ff7a3c", 1), (color, 0.7), ("#fff6d8", 0.35)):
            corners = ((-0.45 - 0.16j), (0.45 + 0.16j), (3.5 - 10j))
            trail = [scene.camera.pixel(shows.at + corner * left * share) for corner in corners]
            pygame.draw.polygon(scene.surface, ink, trail)
