from itertools import count

import pygame
import pytest

from game.widgets import Box, button, incremental_panel, scroll_list, sparkline, theme
from tests.app.driver import Driver, Sheet, mouse

BOX = Box(100, 100, 300, 200)


class Panel:
    def __init__(self):
        self.cached = incremental_panel.IncrementalPanel()
        self.page = self.figure = self.paints = 0
        self.pressed = []
        self.hidden = False

    def draw(self, ui):
        if not self.hidden:
            self.cached.draw(ui, BOX, self.paint, self.page, self.figure)

    def paint(self, ui, box):
        self.paints += 1
        ui.fill(box, theme.PANEL)
        head, body = box.cut_top(30)
        sparkline(ui, head, [1, self.figure, 3], theme.GOOD)
        with scroll_list(ui, "list", body, 20, 26) as rows:
            for index, row in rows:
                if button(ui, row, f"{self.page}.{self.figure}.{index}", id=f"row:{index}"):
                    self.pressed.append(index)


@pytest.fixture
def panel():
    return Panel()


@pytest.fixture
def user(panel, monkeypatch):
    """On a machine so slow that a frame has time for one stroke."""
    monkeypatch.setattr(incremental_panel, "perf_counter", count().__next__)
    user = Driver(Sheet(panel.draw, (1920, 1080)))
    user.frames(5, dt=0.1)
    return user


def seen(user):
    return pygame.image.tobytes(user.ui.surface, "RGB"), user.texts()


def test_the_old_picture_stays_until_the_new_one_is_whole_and_as_if_painted_at_once(panel, user):
    old, panel.figure, frames = seen(user), 7, 0
    while seen(user) == old:
        assert user.has("0.0.0") and frames < 30
        user.frames()
        frames += 1
    assert frames > 5 and user.has("0.7.0")
    assert seen(user) == seen(Driver(Sheet(lambda ui: panel.paint(ui, BOX), (1920, 1080))))


def test_a_click_meanwhile_is_taken_and_shows_the_new_figures_at_once(panel, user):
    panel.figure = 7
    user.frames(4)
    user.click("row:2")
    assert panel.pressed == [2] and user.sees("0.7.2")


def test_another_page_shows_at_once_and_no_older_picture_follows_it(panel, user):
    panel.figure = 7
    user.frames(4)
    panel.page = 1
    for _ in range(30):
        user.frames()
        assert user.sees("1.7.0")


def test_the_pointer_repaints_it_only_by_coming_to_another_widget(panel, user):
    user.hover("row:1")
    (x, y), paints = user.point("row:1"), panel.paints
    user.send(mouse(pygame.MOUSEMOTION, (x + 20, y)))
    assert panel.paints == paints
    user.send(mouse(pygame.MOUSEMOTION, user.point("row:2")))
    assert panel.paints == paints + 1


def test_a_panel_that_comes_back_into_sight_shows_no_old_figures(panel, user):
    panel.hidden, panel.figure = True, 7
    user.frames(30)
    panel.hidden = False
    user.frames()
    assert user.sees("0.7.0")
