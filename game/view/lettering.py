"""Outlined words, which read over any ground."""

import font_fredoka_one
import pygame
from pygame import Surface

from game.view.cache import SurfaceCache

_INK = "#141a26"
_LONGEST = 60
_words = SurfaceCache(2_000_000)


def lettering(text: str, px: int, color: str) -> Surface:
    """One line of outlined text. The surface is shared."""
    return _words.get(_outlined, text, max(px, 4), color)


def _outlined(text: str, px: int, color: str) -> Surface:
    pygame.font.init()
    font = pygame.Font(font_fredoka_one.font_files["FredokaOne"], px)
    face, ink = font.render(text, True, color), font.render(text, True, _INK)
    edge = max(1, round(px / 9))
    words = Surface((face.width + 2 * edge, face.height + 2 * edge), pygame.SRCALPHA)
    words.fblits((ink, (x, y)) for x in (0, edge, 2 * edge) for y in (0, edge, 2 * edge))
    words.blit(face, (edge, edge))
    return words
