"""The Search and Diff pages, with their jobs in real processes."""

from dataclasses import replace

from game.engine import Outcome
from game.inspector import Mode
from game.inspector.state import Page
from game.recording.analysis.query import Query
from game.recording.recording import RecordedContent
from game.recording.session import Session
from game.sim.commands import Build, SpawnEnemy
from tests.inspector.desk import Desk, run, start
from tests.recording import yard


def answered(desk, task):
    task.job.wait()
    desk.frames(3, dt=0.1)
    return task.job.result


def test_a_line_leads_to_its_spawns_and_a_spawn_rewinds_to_its_moment():
    desk = Desk(run(start(), 100))
    desk.session.mark_practice()
    for name in ("page:Search", "search:file", "line:4"):
        desk.click(name)
    found = answered(desk, desk.state.search)
    assert found.count == 6 and desk.sees("6 FOUND") and desk.sees("enemy: drip, count: 6")
    desk.click("found:2")
    spawn = found.rows[2].ticket
    assert desk.match.ticks == spawn.tick + 1 and desk.state.ticket.id == spawn.id
    assert desk.has("meadow.yaml:4") and desk.faults(long_names=True) == []


def test_a_breakpoint_takes_a_searchs_filters():
    desk = Desk()
    desk.click("page:Search")
    desk.state.search.query = Query(wave=1, line=4)
    desk.click("search:type")
    desk.type("spawnenemy")
    desk.click("search:break")
    desk.run_to_break()
    ticket, breakpoints = desk.state.ticket, desk.state.tracer.breakpoints
    assert isinstance(ticket.message, SpawnEnemy) and ticket.outcome is Outcome.QUEUED
    breakpoints.queries = {Query(outcome=Outcome.DROPPED, where=(("payload.tower", "nope"),))}
    desk.controller.give(Build("dart", (3, 3)))
    desk.controller.give(Build("nope", (5, 3)))
    desk.run_to_break()
    assert desk.state.ticket.message == Build("nope", (5, 3))


def test_a_replay_that_diverges_opens_the_diff_page():
    other_rules = RecordedContent.of(yard.edited(hp=1), "meadow")
    recording = replace(run(start(), 90).snapshot(), editions=[other_rules])
    desk = Desk(Session.watch(recording), presses=0)
    desk.run_to(40)
    assert desk.inspector.mode is Mode.DOCKED and desk.state.page is Page.DIFF
    result = answered(desk, desk.state.diff)
    assert result.state_tick == desk.session.divergence.tick
    assert desk.sees("The state differs") and desk.faults(long_names=True) == []


def test_a_match_is_compared_before_and_after_its_last_edit():
    session = run(start(), 90)
    session.reload(edit := yard.edited(hp=1))
    desk = Desk(session)
    desk.app.config.content = edit
    desk.click("page:Diff")
    desk.click("diff:edit")
    result = answered(desk, desk.state.diff)
    assert result.b.waves[1].kills > result.a.waves[1].kills and desk.sees("dart at 3,3")
