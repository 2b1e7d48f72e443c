import pygame
import pytest

from game.app.match.hud.level_up import draw_flourish
from game.widgets import Box, Ui, glyph

TRACK = Box(300, 20, 240, 12)


def words_over(ground, star, age):
    surface = pygame.Surface((1280, 720), depth=32)
    surface.fill(ground)
    Ui().run(surface, [], 0, lambda ui: draw_flourish(ui, TRACK, age, glyph("star", star)))
    return surface.subsurface(370, 15, 100, 22)


@pytest.mark.parametrize("age", [0.06, 0.1, 0.3, 0.85])
def test_neither_the_bar_nor_a_star_shows_among_the_words(age):
    words, other = words_over("white", "red", age), words_over("blue", "green", age)
    assert pygame.image.tobytes(words, "RGB") == pygame.image.tobytes(other, "RGB")
    assert pygame.mask.from_threshold(words, "black", (60, 60, 60)).count() > 100
