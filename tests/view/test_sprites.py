import pygame
import pytest

from game.view.sprites import Sprite, blit_all


@pytest.mark.parametrize("ink", [(3, 9, 5, 2), (0, 0, 20, 20), (0, 0, 0, 0)])
def test_cutting_off_the_margin_moves_nothing(ink):
    picture = pygame.Surface((20, 20), pygame.SRCALPHA)
    picture.fill("red", ink)
    whole, cut = (pygame.Surface((40, 40), depth=32) for _ in range(2))
    whole.blit(picture, picture.get_rect(center=(25, 15)))
    sprite = Sprite.cut_from(picture)
    blit_all(cut, [sprite.at(25, 15)])
    assert sprite.size == ink[2:]
    assert pygame.image.tobytes(cut, "RGB") == pygame.image.tobytes(whole, "RGB")
