import numpy as np
import pygame
from hypothesis import given
from hypothesis import strategies as st

from game.view.actors.stamps import Stamps

COLORS = ("red", "green")


def paint(look, width):
    picture = pygame.Surface((width, width))
    picture.fill(COLORS[look])
    return picture


def stamp(surface, centres, width, looks):
    widths = np.full(len(centres), width)
    Stamps(paint, len(COLORS)).draw(surface, np.array(centres), widths, np.array(looks))


def test_the_lower_slime_is_in_front_whatever_the_order():
    for centres, looks in (([20 + 20j, 20 + 24j], [0, 1]), ([20 + 24j, 20 + 20j], [1, 0])):
        surface = pygame.Surface((40, 40), depth=32)
        stamp(surface, centres, 10, looks)
        assert surface.get_at((20, 17)) == pygame.Color("red")
        assert surface.get_at((20, 22)) == pygame.Color("green")
        assert surface.get_at((15, 15)) == pygame.Color("black")


@given(st.complex_numbers(max_magnitude=200), st.integers(1, 16))
def test_a_stamp_never_leaves_the_clip(centre, width):
    window = pygame.Surface((80, 60), depth=32)
    part = window.subsurface(20, 10, 60, 50)
    part.set_clip(10, 10, 50, 40)
    stamp(part, [centre], width, [0])
    window.set_colorkey("black")
    drawn = window.get_bounding_rect()
    assert drawn.size == (width, width)
    assert pygame.Rect(30, 20, 50, 40).contains(drawn)
