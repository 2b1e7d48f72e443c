import pygame
import pytest

from game.app.window import Window, WindowError


def test_plain_pygame_is_named_with_its_cure(monkeypatch):
    monkeypatch.delattr(pygame, "IS_CE")
    with pytest.raises(WindowError, match="pip install pygame-ce"):
        Window()


def test_no_display_is_an_error_unless_nobody_is_watching(monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(WindowError, match="no display"):
        Window()
    assert Window((960, 540), unattended=True).surface.get_size() == (960, 540)
