"""The game's name, in letters that drip and bob."""

import cmath
import math
from functools import lru_cache

import pygame

from game.widgets import Box, Ui, theme
from game.widgets.fonts import main_font

NAME = "Slimeline"
_GREEN = ("#d6ff9e", "#6fdc7c", "#2fa866")
_GOLD = ("#fff3c4", "#ffd166", "#f09a3e")
_DRIPS = {0: (0.45, 0.17), 2: (0.5, 0.26), 3: (0.5, 0.13), 4: (0.55, 0.21)}
"""For a letter's place in the name: how far across it a drip hangs, and how far down."""


def draw_logo(ui: Ui, box: Box) -> None:
    """Draws the game's name, centred and as large as the box's width allows."""
    if not ui.visible:
        return
    size = ui.px(box.w / 4.5)
    letters = [_letter(place, size) for place in range(len(NAME))]
    tuck = round(size * 0.125)
    area = ui.rect(box)
    x = area.centerx - (sum(each.get_width() - tuck for each in letters) + tuck) // 2
    for place, letter in enumerate(letters):
        bob = ui.liveliness * math.sin(ui.time * 2.4 - place * 0.6) * size * 0.03
        ui.surface.blit(letter, (x, area.centery - size * 0.72 + bob))
        x += letter.get_width() - tuck


@lru_cache(maxsize=2 * len(NAME))
def _letter(place: int, size: int) -> pygame.Surface:
    shape = _shape(place, size)
    rim = max(1, round(size * 0.065))
    framed = pygame.Surface(shape.get_rect().inflate(2 * rim, 3 * rim).size, pygame.SRCALPHA)
    dark = _tinted(shape, (theme.INK,))
    around = [cmath.rect(rim, math.tau * step / 20) for step in range(20)]
    for drop in (rim * 0.9, 0):
        framed.fblits([(dark, (round(rim + z.real), round(rim + z.imag + drop))) for z in around])
    colors = _GREEN if place < len("Slime") else _GOLD
    framed.blit(_tinted(shape, (theme.WHITE,)), (rim, rim))
    framed.blit(_tinted(shape, colors), (rim, rim + max(1, size // 40)))
    return framed


def _shape(place: int, size: int) -> pygame.Surface:
    font = main_font("title", size)
    plain = font.render(NAME[place], True, theme.WHITE)
    shape = pygame.Surface((plain.get_width(), round(size * 1.4)), pygame.SRCALPHA)
    shape.fill((255, 255, 255, 0))
    if place in _DRIPS:
        across, down = _DRIPS[place]
        x, top = plain.get_width() * across, font.get_ascent() - size * 0.05
        tip = top + size * down
        shape.fill(theme.WHITE, (x - size * 0.028, top, size * 0.062, tip - top))
        pygame.draw.aacircle(shape, theme.WHITE, (x, tip), max(1, size * 0.05))
    shape.blit(plain)
    return shape


def _tinted(shape: pygame.Surface, colors: tuple[str, ...]) -> pygame.Surface:
    """Shades a shape through `colors`, from top to bottom."""
    ramp = pygame.Surface((2, len(colors) + 1), pygame.SRCALPHA)
    for row, color in enumerate((colors[0], *colors)):
        ramp.fill(color, (0, row, 2, 1))
    tinted = pygame.transform.smoothscale(ramp, shape.get_size())
    tinted.blit(shape, special_flags=pygame.BLEND_RGBA_MIN)
    return tinted
