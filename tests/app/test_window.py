from unittest.mock import Mock

import pygame
import pytest

from game.app.navigator import NEW_LEVEL
from game.app.placement import Placement, fitted
from game.app.window import Window, WindowError
from tests.app.driver import click_events
from tests.app.launching import launch


def test_no_display_is_an_error_unless_nobody_is_watching(monkeypatch):
    pygame.display.init()
    monkeypatch.delenv("SDL_VIDEODRIVER")
    with pytest.raises(WindowError, match="no display"):
        Window()
    assert Window((960, 540), unattended=True).surface.get_size() == (960, 540)


LAPTOP, ON_THE_LEFT = pygame.Rect(0, 0, 1440, 900), pygame.Rect(-2560, -200, 2560, 1440)


@pytest.mark.parametrize(
    ("remembered", "screens", "expected"),
    [
        ((50, 60, 1000, 600), [LAPTOP], (50, 60, 1000, 600)),
        ((-2400, -100, 2000, 1200), [LAPTOP, ON_THE_LEFT], (-2400, -100, 2000, 1200)),
        ((-2400, -100, 1000, 600), [LAPTOP], (220, 150, 1000, 600)),
        ((50, -300, 1000, 600), [LAPTOP], (220, 150, 1000, 600)),
        ((0, 30, 2000, 1200, True), [LAPTOP], (80, 90, 1280, 720, True)),
        ((10**30, 0, -5, 0), [LAPTOP], (80, 90, 1280, 720)),
    ],
    ids=["kept", "second screen", "screen gone", "title bar off top", "too large", "nonsense"],
)
def test_a_remembered_placement_never_strands_the_window(remembered, screens, expected):
    assert fitted(Placement(*remembered), screens) == Placement(*expected)


def drag_to(user, x, y, width, height, *said):
    desktop_window = user.app.window._window
    desktop_window.position, desktop_window.size = (x, y), (width, height)
    for kind in (pygame.WINDOWSIZECHANGED, *said):
        pygame.event.post(pygame.Event(kind))
    user.send(*user.app.window.events())
    user.frames(2, dt=0.6)


def test_the_window_opens_where_it_was_left_unless_a_size_is_given():
    user = launch(size=None)
    drag_to(user, 30, 40, 800, 500)
    drag_to(user, 0, 20, 1024, 748, pygame.WINDOWMAXIMIZED)
    drag_to(user, 0, 20, 1024, 748, pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED)
    user.press("f11")
    user.frames()
    user.app.close()

    sized = launch(size=(960, 540))
    assert (sized.ui.surface.size, sized.app.window.full_screen) == ((960, 540), False)
    drag_to(sized, 5, 5, 700, 400)
    sized.app.close()

    again = launch(size=None)
    assert again.app.window.full_screen
    again.press("f11")
    again.frames()
    assert again.app.window.placement() == Placement(30, 40, 800, 500, maximized=True)


@pytest.fixture
def dense_screen(monkeypatch):
    """Gives the surface two pixels to a point, as a Retina screen does."""
    monkeypatch.setattr(Window, "surface", pygame.Surface((1280, 720)))
    return Window((640, 360))


def test_on_a_dense_screen_the_pointer_is_given_in_pixels(dense_screen):
    pygame.event.clear()
    for event in click_events((100, 75)):
        pygame.event.post(event)
    assert [event.pos for event in dense_screen.events()] == [(200, 150)] * 3


def test_an_input_method_is_told_a_fields_place_in_points(dense_screen, monkeypatch):
    told = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", told.append)
    dense_screen.take_text_in(pygame.Rect(200, 100, 400, 60))
    assert told == [[100, 50, 200, 30]]


def test_text_input_is_on_only_while_a_field_has_the_focus(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    user = launch()
    user.app.navigator.act("levels")
    user.app.navigator.act("editor", NEW_LEVEL)
    user.frames(2)
    user.click(next(region.id for region in user.widgets() if region.typing))
    assert calls == ["off", "on"]
    user.press("escape", "escape")
    assert calls == ["off", "on", "off"]


def test_the_frame_cap_follows_the_screen_that_the_window_is_on(monkeypatch):
    caps = []
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [0, 144])
    monkeypatch.setattr(pygame, "Clock", lambda: Mock(tick=lambda rate: caps.append(rate) or 0))
    window = Window((960, 540))
    window.wait()
    pygame.event.post(pygame.Event(pygame.WINDOWDISPLAYCHANGED, display_index=1))
    window.events()
    window.wait()
    window.wait(idle=True)
    assert caps == [62, 146, 60]
