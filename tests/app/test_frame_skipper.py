import time
from itertools import count
from unittest.mock import Mock

import pygame
import pytest

from game.app.frame_skipper import FrameSkipper
from game.app.main_loop import play_while
from tests.app.driver import key_events, mouse
from tests.app.launching import launch
from tests.app.scenes import GENTLE, SCENES, launch_with_waves, start

SMALL = (640, 360)


class Loop:
    """Runs the main loop's frames, a fifth of a second at a time, and counts those shown."""

    def __init__(self, user, monkeypatch):
        self.skipper, self.shown = FrameSkipper(user.app), 0
        monkeypatch.setattr(user.app.window, "show", self.count)
        monkeypatch.setattr("game.app.frame_skipper.thread_time", lambda: 0)

    def count(self):
        self.shown += 1

    def shows(self, *events, frames=1):
        """The number of frames shown, out of so many."""
        self.shown = 0
        for number in range(frames):
            self.skipper.frame([] if number else list(events), 0.2)
        return self.shown

    def settle(self):
        for _ in range(100):
            if not self.shows():
                return
        raise AssertionError("The picture never holds still.")


@pytest.mark.parametrize(
    "scene", ["levels", "bestiary", "settings", "first match", "match", "map editor"]
)
def test_a_menu_or_a_paused_match_comes_to_rest_and_input_wakes_it_at_once(scene, monkeypatch):
    user = launch(size=SMALL)
    SCENES[scene](user)
    if user.match_screen:
        user.match_screen.controller.paused = True
    loop = Loop(user, monkeypatch)
    loop.settle()
    assert loop.shows(frames=8) == 0
    assert loop.shows(mouse(pygame.MOUSEMOTION, (9, 9))) == 1


def test_a_running_match_is_never_skipped(monkeypatch):
    user = launch(size=SMALL)
    match = start(user).controller.match
    user.app.preferences.change(tutorial=False, reduced_motion=True)
    loop = Loop(user, monkeypatch)
    loop.shows(*key_events("space"))
    loop.settle()
    before = match.ticks
    assert loop.shows(*key_events("space"), frames=20) == 20
    assert match.ticks > before


def test_the_titles_demo_plays_only_while_the_window_is_in_front(monkeypatch):
    user = launch(size=SMALL)
    loop = Loop(user, monkeypatch)
    assert loop.shows(frames=16) == 16
    loop.shows(pygame.Event(pygame.WINDOWFOCUSLOST))
    loop.settle()
    before = user.app.demo.match.ticks
    assert loop.shows(pygame.Event(pygame.WINDOWFOCUSGAINED), frames=4) == 4
    assert user.app.demo.match.ticks > before


def test_a_change_that_no_event_announces_is_found_by_a_trial_frame(monkeypatch):
    user = launch(size=SMALL)
    SCENES["settings"](user)
    loop = Loop(user, monkeypatch)
    loop.settle()
    user.app.preferences.change(volume=0.1)
    assert loop.shows(frames=2) > 0
    loop.settle()


def test_a_saved_file_and_its_toast_are_shown_with_no_trial_frame(tmp_path, monkeypatch):
    user = launch_with_waves(tmp_path, GENTLE, size=SMALL)
    SCENES["levels"](user)
    loop = Loop(user, monkeypatch)
    # Each frame seems to cost hours, so that the next trial frame is far off.
    monkeypatch.setattr("game.app.frame_skipper.thread_time", count(step=10**4).__next__)
    loop.settle()
    (tmp_path / "waves.yaml").write_text(GENTLE.replace("count: 2", "count: 20"))
    deadline = time.monotonic() + 30
    while not loop.shows():
        assert time.monotonic() < deadline
        time.sleep(0.02)
    assert user.ui.toasts.shown and user.sees(user.ui.toasts.shown[0].text[:10])
    loop.settle()
    assert not user.ui.toasts.shown


def test_a_slow_machine_comes_to_rest_in_a_few_frames(monkeypatch):
    app = launch(size=SMALL).app
    app.navigator.act("levels")
    monkeypatch.setattr(app.window, "_clock", Mock(tick=lambda rate: 1000))
    frames = iter(range(6, -1, -1))
    pygame.event.clear()
    play_while(app, lambda: next(frames))
    assert app.is_calm
