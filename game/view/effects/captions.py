"""Words on the board: short callouts, and what bosses say and threaten."""

import math
from dataclasses import dataclass

import pygame

from game.sim.queries import living_enemies
from game.sim.state.entities import Animation
from game.sim.world import World
from game.view.lettering import lettering
from game.view.scene import Scene
from game.widgets import theme
from game.widgets.theme import INK, TEXT, TP

_CALLOUT_SECONDS = 1.1
_ELBOW_ROOM = 1.8
_MOST_SPEAKERS = 8
_ROWS_TRIED = sorted(range(-2 * _MOST_SPEAKERS, 2 * _MOST_SPEAKERS), key=abs)


@dataclass(slots=True)
class _Callout:
    text: str
    color: str
    point: complex
    age: float = 0


class Callouts:
    """Shows words such as "Shatter!", one a topic at a time, so that they never hide the board."""

    def __init__(self) -> None:
        self._shown: dict[str, _Callout] = {}

    def add(self, topic: str, text: str, color: str, point: complex) -> None:
        """Shows a callout, unless it would print over another."""
        showing = (each for each in self._shown.values() if each.age < _CALLOUT_SECONDS)
        if not any(abs(each.point - point) < _ELBOW_ROOM for each in showing):
            self._shown.setdefault(topic, _Callout(text, color, point))

    def draw(self, scene: Scene, dt: float) -> None:
        for topic, callout in list(self._shown.items()):
            callout.age += dt
            if callout.age > 2 * _CALLOUT_SECONDS:
                del self._shown[topic]
            elif callout.age < _CALLOUT_SECONDS:
                words = lettering(callout.text, scene.camera.length(0.4), callout.color)
                risen = scene.camera.pixel(callout.point - 1j * (1 + 0.5 * math.sqrt(callout.age)))
                scene.surface.blit(words, words.get_rect(center=risen).clamp(scene.camera.rect))


class SpeechBubbles:
    """Shows bosses' words and warnings, on the match's time: a warning ends as its move lands."""

    def __init__(self) -> None:
        self._latest: dict[tuple[int, str], Animation] = {}

    def add(self, animation: Animation) -> None:
        if len(self._latest) < _MOST_SPEAKERS:
            self._latest[animation.shows.entity, animation.shows.name] = animation

    def draw(self, scene: Scene, world: World) -> None:
        drawn: list[pygame.Rect] = []
        for (entity, name), animation in list(self._latest.items()):
            living = living_enemies(world)
            speaker = living[living.id == entity]
            if not speaker or scene.tick >= animation.ends:
                del self._latest[entity, name]
                continue
            place, radius = speaker.places(scene.alpha).item(), speaker.radius.item()
            shows = animation.shows
            if name == "warning":
                due = max(scene.tick - animation.born, 0) / max(animation.ends - animation.born, 1)
                _draw_threat(scene, place, max(shows.radius, radius * 1.6), due)
            if shows.text:
                above = place - 1j * (1.5 * radius + 0.85)
                color = TP if name == "warning" else TEXT
                drawn.append(_draw_bubble(scene, shows.text, color, above, drawn))


def _draw_threat(scene: Scene, place: complex, radius: float, due: float) -> None:
    """Draws the ground that a move will strike, and a ring that reaches its edge as it does."""
    scene.circle(place, radius + 0.03, INK, 0.13)
    scene.circle(place, radius, theme.BAD, 0.07)
    scene.circle(place, radius * due, TP, 0.05)


def _draw_bubble(
    scene: Scene, text: str, color: str, point: complex, others: list[pygame.Rect]
) -> pygame.Rect:
    """Draws a bubble at the nearest height that `others` leave free, and gives its box."""
    camera = scene.camera
    words = lettering(text, camera.length(0.4), color)
    pad = camera.length(0.14)
    box = words.get_rect(center=camera.pixel(point)).inflate(3 * pad, pad).clamp(camera.rect)
    places = [box.move(0, rows * (box.h + pad)) for rows in _ROWS_TRIED]
    box = min(places, key=lambda at: (not camera.rect.contains(at), at.collidelist(others) >= 0))
    x, y = box.centerx, box.bottom - 1
    pygame.draw.rect(scene.surface, INK, box, border_radius=2 * pad)
    pygame.draw.rect(scene.surface, color, box, max(1, pad // 3), border_radius=2 * pad)
    pygame.draw.polygon(scene.surface, color, [(x - pad, y), (x + pad, y), (x, y + pad)])
    scene.surface.blit(words, words.get_rect(center=box.center))
    return box
