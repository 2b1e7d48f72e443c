"""Small pictures of levels, baked one a frame so that no menu stalls on opening or resizing."""

import math
from functools import lru_cache

import pygame

from game.content.definitions.levels import Level
from game.view.art import Art
from game.view.terrain import preview
from game.widgets import Box, Ui, theme
from game.widgets.shapes import with_round_corners

_HEIGHT_STEP = 80


def draw_thumbnail(ui: Ui, art: Art, box: Box, key: str, level: Level) -> None:
    """Draws a level's small picture, which is kept until its size or its map changes."""
    if not ui.visible:
        return
    baked: dict[str, tuple[object, pygame.Surface]] = ui.memory("thumbnails", dict)
    width, height = ui.px(box.w), ui.px(box.h)
    # Sizes come in steps, so that most resizes only stretch what is baked already.
    tall = math.ceil(height / _HEIGHT_STEP) * _HEIGHT_STEP
    size = max(1, round(tall * round(width / height, 1))), tall
    wanted = size, level.map, level.legend, level.theme, art.scenery_edition
    outdated = key not in baked or baked[key][0] != wanted
    if outdated and ui.first_in_frame("thumbnail"):
        baked[key] = wanted, preview(art, level, size)
    if key in baked:
        ui.image(box, _framed(baked[key][1], (width, height), ui.px(9)))
    else:
        ui.panel(box, theme.INK, 9)


@lru_cache(maxsize=32)
def _framed(image: pygame.Surface, size: tuple[int, int], radius: int) -> pygame.Surface:
    return with_round_corners(pygame.transform.smoothscale(image, size), radius)
