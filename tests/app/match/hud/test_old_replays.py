"""A replay from another release, which may well play differently here."""

from dataclasses import replace

from game.inspector import Mode
from game.inspector.state import Page
from game.recording.recording import RecordedContent
from game.recording.session import Session
from tests.app.match.table import Table
from tests.inspector.desk import run, start
from tests.recording import yard


def diverged():
    recording = run(start(), 90).snapshot()
    [stretch] = recording.stretches
    old = stretch._replace(environment=stretch.environment._replace(release="0.9.0"))
    other_rules = RecordedContent.of(yard.edited(hp=1), "meadow")
    session = Session.watch(replace(recording, editions=[other_rules], stretches=[old]))
    t = Table()
    t.open(session)
    t.run_until(lambda: session.divergence, speed=1)
    t.frames(2)
    return t


def test_it_plays_on_under_a_notice_whose_button_opens_the_diff_page():
    t = diverged()
    inspector = t.screen.inspector
    assert inspector.mode is Mode.OFF and not t.screen.controller.paused
    assert t.sees("made by release 0.9.0") and not t.sees("keyframe") and not t.faults()
    t.click("Show what differs")
    assert inspector.mode is Mode.DOCKED and inspector.state.page is Page.DIFF
    inspector.state.diff.stop()


def test_the_notice_stays_closed_after_a_seek():
    t = diverged()
    t.click("close old replay")
    t.screen.controller.seek(80)
    t.frames(2)
    assert not t.sees("made by release")
