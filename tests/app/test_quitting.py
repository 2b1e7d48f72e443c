"""However the game is asked to end, what the player has done is stored."""

import errno
import os
import signal

import pytest

from game.app import main_loop
from game.app.settings import Preferences
from game.app.signals import STOP_SIGNALS
from game.recording.library import Library
from tests.app.launching import launch
from tests.app.scenes import start


@pytest.fixture(params=STOP_SIGNALS, ids=lambda number: number.name)
def stop(request):
    """A signal that would fail the test, and not end it, if the game left it unhandled."""
    before = signal.signal(request.param, lambda *_: pytest.fail("the signal was not handled"))
    yield request.param
    signal.signal(request.param, before)


def playing():
    user = launch()
    user.app.preferences.change(tutorial=False)
    return user, start(user).controller.match


def signal_in_tick(match, tick, *numbers):
    def send(_):
        while match.ticks == tick and waiting:
            signal.raise_signal(waiting.pop())

    waiting = list(numbers)
    match.engine.lap = send


def test_a_signal_inside_a_tick_saves_the_whole_tick_and_more_cannot_stop_that(stop, monkeypatch):
    user, match = playing()
    signal_in_tick(match, 5, stop)
    close = user.app.close
    monkeypatch.setattr(user.app, "close", lambda: (signal.raise_signal(stop), close()))
    assert main_loop.run(user.app, frames=100)
    assert (match.ticks, Library().resume().match.hash()) == (6, match.hash())


def test_an_ignored_signal_stays_ignored(stop):
    signal.signal(stop, signal.SIG_IGN)
    user, match = playing()
    signal_in_tick(match, 5, stop)
    assert main_loop.run(user.app, frames=30) and match.ticks > 10


@pytest.mark.parametrize("stop", [signal.SIGINT], indirect=True)
def test_a_second_ctrl_c_breaks_out_of_a_frame_and_saves_no_half_tick(stop):
    user, match = playing()
    signal_in_tick(match, 5, stop, stop)
    with pytest.raises(KeyboardInterrupt):
        main_loop.run(user.app, frames=100)
    assert Library().latest() is None


def preferences():
    return Preferences(lambda changes: None)


def test_a_setting_that_could_not_be_written_is_written_on_quitting(monkeypatch):
    def refuse(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    user = launch()
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", refuse)
        user.app.preferences.change(volume=0.25)
        user.frames(2)
    assert user.sees("No space left") and preferences().settings.volume != 0.25
    user.app.close()
    assert preferences().settings.volume == 0.25


def rebind(copy, **keys):
    copy.change(keys=keys)
    copy.write()


def test_two_copies_that_each_rebind_a_key_keep_both():
    one, other = preferences(), preferences()
    rebind(one, sell="f1")
    rebind(other, upgrade="f4")
    assert preferences().settings.keys == {"sell": "f1", "upgrade": "f4"}
    rebind(one)
    assert preferences().settings.keys == {"upgrade": "f4"}


def test_two_copies_that_choose_one_key_leave_each_action_a_key_of_its_own():
    one, other = preferences(), preferences()
    rebind(one, sell="f1")
    rebind(other, upgrade="f1")
    assert preferences().settings.keys == {"sell": "u", "upgrade": "f1"}
