from itertools import count

import pytest

from game.app.match.hud.seek_notice import SeekNotice
from game.recording.session import Session
from game.sim.commands import Build, CallWave
from game.sim.setup import Setup
from tests.app.match.table import Table, yard


@pytest.fixture
def t():
    played = Session.start(yard(), Setup("yard"))
    played.give(Build("sling", (3, 1)))
    played.give(CallWave())
    while not played.match.over:
        played.tick()
    table = Table()
    table.open(Session.watch(played.snapshot()))
    table.press("space")
    return table


def test_a_replay_takes_no_orders(t):
    t.press("c", "s")
    assert t.world.towers and t.sees("take over to play")
    assert not t.build("sling", (5, 1))


def test_the_bar_seeks_to_where_it_is_clicked_or_dragged(t):
    length, bar = t.screen.controller.session.length, t.ui.rect(t.find("seek").box)
    t.click("seek")
    assert t.match.ticks == pytest.approx(length / 2, abs=3)
    t.drag("seek", (bar.left - 40, bar.top - 90))
    t.frames()
    assert t.match.ticks == 0


def test_keys_jump_between_waves(t):
    starts = {start.wave: start.tick for start in t.screen.controller.session.wave_starts}
    t.screen.controller.session.seek(starts[1] + 5)
    t.press("l", "l")
    assert t.match.ticks == starts[3]
    t.press("j")
    assert t.match.ticks == starts[2]


def test_taking_over_makes_it_the_players_own_practice(t):
    t.click("seek")
    t.click("take_over")
    assert t.build("sling", (5, 1)) and t.sees("Practice") and not t.has("seek")


@pytest.mark.parametrize(("seconds_a_tick", "told"), [(0.1, True), (0, False)])
def test_only_a_slow_seek_shows_its_progress(t, monkeypatch, seconds_a_tick, told):
    shown = set()
    window, session = t.app.window, t.screen.controller.session
    assert isinstance(session.on_seeking, SeekNotice)
    session.on_seeking = SeekNotice(window, count(0, seconds_a_tick).__next__)
    monkeypatch.setattr(window, "show", lambda: shown.add(hash(window.surface.get_buffer().raw)))
    session.seek(session.wave_starts[0].tick + 20)
    assert (len(shown) > 5) == told


def test_the_xp_bar_does_not_empty_for_a_moment_after_a_step_back(t):
    t.click("seek")
    t.frames(5)
    share = t.screen.hud.top_bar.share
    t.screen.controller.session.seek(t.match.ticks - 1)
    assert t.screen.hud.top_bar.share == share > 0
