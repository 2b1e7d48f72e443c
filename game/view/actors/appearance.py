"""How the content's enemies and statuses look, as arrays by kind and by status."""

import numpy as np
import pygame
from pygame import Surface

from game.content.catalog import Content
from game.sim.queries import EnemyArrays
from game.sim.units import Ints
from game.view.actors.body_sprites import BOX, tinted
from game.view.sprites import Sprites, blit_all
from game.widgets.theme import INK, WHITE, faded, mix

_FLASHING, _FIRST_STATUS = 1, 2
"""The indices of tints: 0 is none, and each status has one, in the content's order."""
_FLASH_TICKS = 2.5
_FACE_PX = 11
"""The least width at which a picture's face can be made out."""


def picture_of(content: Content, enemy: str) -> str:
    return f"enemies/{content.enemies[enemy].art or enemy}"


class EnemyAppearance:
    """The picture, tint and badges of each kind of enemy and each status."""

    def __init__(self, content: Content, sprites: Sprites) -> None:
        self._sprites = sprites
        self._colors = [kind.color for kind in content.enemies.values()]
        washes = [faded(status.color, 0.38) for status in content.statuses.values()]
        self.tints = np.array(["", faded(WHITE, 0.7), *washes], object)
        self.pictures = np.array([picture_of(content, key) for key in content.enemies], object)
        self.icons = np.array([f"statuses/{key}" for key in content.statuses], object)
        self.icy = np.array([key == "frozen" for key in content.statuses], bool)
        self.trails = np.array([mix(color, WHITE, 0.45) for color in self._colors], object)
        covers = {f"covers/{key}": status.hidden for key, status in content.statuses.items()}
        self.covers = np.array(list(covers), object)
        self.covering = np.array([hides and sprites.has(c) for c, hides in covers.items()], bool)
        """Whether each status hides a slime, and has a picture to be drawn in its place."""
        self.boss = np.array([kind.boss for kind in content.enemies.values()], bool)
        # The last entry is no tint, for the -1 of an enemy that has no status.
        self._status_tints = np.append(np.arange(len(self.icons)) + _FIRST_STATUS, 0)
        self.count = len(self.pictures) * len(self.tints)

    def tints_of(self, enemies: EnemyArrays, tick: float, flashes: bool) -> Ints:
        """Gives each enemy's tint: the flash of a hit, or else that of the last of its statuses."""
        tints = self._status_tints.take(enemies.last_status())
        if flashes:
            struck = (enemies.hit_at > int(tick - _FLASH_TICKS)).nonzero()[0]
            # A boss is hit all the time, and would be white all the time.
            tints[struck[~self.boss[enemies.kind[struck]]]] = _FLASHING
        return tints

    def stamp(self, look: int, width: int) -> Surface:
        """Draws a tiny slime for `Stamps`. Its `look` is `kind × len(tints) + tint`."""
        kind, tint = divmod(look, len(self.tints))
        color = self._colors[kind]
        large = Surface((48, 48), pygame.SRCALPHA)
        large.fill(mix(color, INK, 0.62))
        rim = 40 / width
        pygame.draw.circle(large, mix(color, INK, 0.15), (24, 23), 24 - rim)
        pygame.draw.circle(large, color, (23, 21), 21 - rim)
        pygame.draw.circle(large, mix(color, WHITE, 0.7), (18, 15), 6)
        if width >= _FACE_PX:
            face = self._sprites.get(self.pictures[kind], 24 * BOX)
            blit_all(large, [face.at(24, 22)])
        elif width >= 8:
            for x in (20, 33):
                pygame.draw.ellipse(large, INK, (x - 3, 20, 6, 11))
        if tint:
            large = tinted(large, self.tints[tint])
        return pygame.transform.smoothscale(large, (width, width))
