"""Draws dead bodies as they melt. They lie under the living, so they never hide one."""

import cmath
import math
from dataclasses import dataclass

import pygame
from pygame import Surface

from game.sim.handlers.deaths import DEATH_SECONDS
from game.view.actors import warps
from game.view.actors.body_sprites import BOX, PLUMP, BodySprites, tinted
from game.view.cache import ImageCache
from game.view.effects.melts import FRAMES, Melt, Shape
from game.view.scene import Scene
from game.view.sprites import Sprite, blit_all, side_at, step_of
from game.widgets.theme import faded, mix

_LUMP = "effects/goo"
_LEANS = 16
"""The number of directions in which a body can be flattened."""
_EYES_GO_UNDER = 0.25
"""The height of a lump, as a share of the slime's, below which it has no eyes."""


@dataclass(slots=True)
class MeltingBody:
    """One dead slime, and how it melts."""

    melt: Melt
    picture: str
    color: str
    wash: str
    """The colour of what killed it."""
    at: complex
    radius: float
    blow: complex
    """The way in which it was struck. A melt's `along` of 1 moves it by this many tiles."""
    faces_left: bool
    born: float
    sprite: Sprite | None = None
    shape: Shape | None = None
    """The shape that `sprite` shows."""


class Corpses:
    """Holds the bodies that are melting, and makes their sprites."""

    def __init__(self, bodies: BodySprites) -> None:
        self._bodies = bodies
        self._cache = ImageCache(self._sprite, 6_000_000, bodies.sprites.zoom)
        self._lumps = ImageCache(self._lump, 3_000_000, bodies.sprites.zoom)
        self._melting: list[MeltingBody] = []
        self._scale = 0

    def __len__(self) -> int:
        return len(self._melting)

    def add(self, body: MeltingBody) -> None:
        self._melting.append(body)

    def draw(self, scene: Scene) -> None:
        now, cache = scene.now, self._cache
        self._melting = [each for each in self._melting if now - each.born < DEATH_SECONDS]
        most_made: float = cache.made + scene.detail.new_corpse_sprites
        if scene.camera.scale != self._scale:
            # No body has a sprite that it could keep, so none may be put off.
            self._scale, most_made = scene.camera.scale, math.inf
            for body in self._melting:
                body.shape = None
        shown = []
        for body in reversed(self._melting):
            age, melt = (now - body.born) / DEATH_SECONDS if now > body.born else 0, body.melt
            _, shape, along, down = melt.frames[int(age * FRAMES) % FRAMES]
            if shape is not body.shape:
                key = _sprite_key(scene, body, shape)
                if cache.made < most_made or key in cache:
                    body.sprite, body.shape = cache[key], shape
            moved = body.blow * along
            if melt.orbit and not scene.reduced_motion:
                turned = cmath.rect(1, melt.orbit * age**1.4 * math.tau)
                moved = body.blow * (1 - (1 - along) * turned)
            elif not (melt.aimed or melt.orbit):
                down += 1 - shape.tall  # Its foot stays on the ground.
            if body.sprite:
                shown.append((body.sprite, body.at + moved + 1j * down * body.radius))
        scene.put_all(shown[::-1])

    def _sprite(
        self, picture: str, color: str, wash: str, box: int, left: bool, shape: Shape, lean: int
    ) -> Sprite:
        goo = mix(color, wash, shape.wash)
        if shape.goo >= 1:  # Lumps differ only in colour, and to bend one takes far longer.
            body = _colored(self._lumps[box, shape._replace(wash=0, opacity=1), lean], goo)
        else:
            body = self._bodies.flat[picture, 2 * box, left, ""]
            body = tinted(body, faded(wash, shape.wash)) if shape.wash else body
            if shape.goo:
                lump = warps.dimmed(self._bodies.flat[_LUMP, 2 * box, False, ""], shape.goo)
                body = warps.dimmed(body, 1 - shape.goo)
                body.blit(_colored(lump, goo), special_flags=pygame.BLEND_RGBA_ADD)
            body = _bent(body, shape, lean)
        if shape.goo and shape.tall >= _EYES_GO_UNDER:
            eyes = self._bodies.sprites.get("effects/dead_eyes", box * 0.5, opacity=shape.goo)
            blit_all(body, [eyes.at(body.width / 2, body.height / 2 + box * 0.04 * shape.tall)])
        return Sprite.cut_from(warps.dimmed(body, shape.opacity) if shape.opacity < 1 else body)

    def _lump(self, box: int, shape: Shape, lean: int) -> Surface:
        return _bent(self._bodies.flat[_LUMP, 2 * box, False, ""], shape, lean)


def _colored(white: Surface, color: str) -> Surface:
    colored = white.copy()
    colored.fill(color, special_flags=pygame.BLEND_RGB_MULT)
    return colored


def _bent(body: Surface, shape: Shape, lean: int) -> Surface:
    """Bends a picture of twice the wanted size into a shape."""
    body = warps.slumped(body, shape.flare) if shape.flare else body
    turns = lean / _LEANS * math.tau, shape.spin * math.tau
    return warps.halved(warps.stretched(body, shape.wide, shape.tall, *turns))


def _sprite_key(scene: Scene, body: MeltingBody, shape: Shape) -> tuple[object, ...]:
    """Names a body's sprite. What the shape does not show is left out, so that more are shared."""
    if scene.reduced_motion:
        shape = shape._replace(spin=0)
    lump = shape.goo >= 1
    picture, left = (_LUMP, False) if lump else (body.picture, body.faces_left)
    lean = round(cmath.phase(body.blow / 1j) / math.tau * _LEANS) if body.melt.aimed else 0
    box = side_at(step_of(body.radius * BOX * PLUMP * scene.camera.scale))
    return picture, body.color, body.wash if shape.wash else body.color, box, left, shape, lean
