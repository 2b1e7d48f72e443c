"""The journal, stepping, and the engine's own saved state."""

import json
import subprocess
import sys

import pytest

from game.engine import Emit, EngineError, Journal, Stage, TimerControl
from game.engine.journal import trace_line
from game.engine.saving import restore_engine, save_engine
from tests.engine.toy import Echo, Later, Note, commit, once, run, tickets_of, toy


def busy():
    """Has a held command, a carried cascade and random draws."""

    def roll(ctx):
        ctx.queue(Note(f"{ctx.rng.random()} after {len(ctx.events(Echo))} echoes"))

    opening = once(TimerControl("egg", "start", 2), Later("boiled"), Emit(Echo(30)))
    return toy(pre=[roll, opening], post=[roll])


def trace(engine):
    return [trace_line(ticket) for ticket in engine.ctx.journal]


def test_the_journal_has_origin_handler_cause_and_outcome():
    engine = toy(main=[once(Emit(Echo(0)), Note(""))])
    engine.tick()
    keys = ("id", "type", "origin", "handler", "cause", "event_wave", "outcome", "reason")
    assert [tuple(line[key] for key in keys) for line in trace(engine)] == [
        (2, "Note", "script", "Scribe", None, 0, "dropped", "nothing to write"),
        (1, "Emit", "script", "Emit", None, 0, "applied", None),
        (3, "Echo", "script", "repeat", 1, 1, "delivered", None),
        (4, "Note", "repeat", "Scribe", 3, 1, "applied", None),
    ]


def test_a_system_can_name_a_cause_from_an_earlier_tick():
    def follow_up(ctx):
        if ctx.tick == 5:
            ctx.cause = 1
            ctx.queue(Note("follows"))

    engine = toy(main=[once(Note("first")), follow_up, once(Note("unrelated"), tick=5)])
    run(engine, 6)
    assert [(t.tick, t.cause) for t in tickets_of(engine, Note)] == [(0, None), (5, 1), (5, None)]


def test_the_journal_is_bounded_and_forgets_whole_ticks():
    def note_thrice(ctx):
        for _ in range(3):
            ctx.queue(Note("x"))

    engine = toy(main=[note_thrice])
    journal = engine.ctx.journal = Journal(capacity=10)
    run(engine, 50)
    assert (len(journal), len(journal.at(46)), len(journal.at(47))) == (9, 0, 3)


def test_watching_changes_nothing():
    watched, unwatched = busy(), busy()
    unwatched.ctx.journal = None
    assert run(watched, 4) == run(unwatched, 4)
    assert save_engine(watched) == save_engine(unwatched)


def test_a_step_is_a_pass_a_flush_an_event_wave_or_the_end_of_a_commit():
    engine = toy(main=[once(Emit(Echo(0)))])
    assert [engine.step().name for _ in range(12)] == [
        *("PASS", "COMMIT"),
        *("PASS", "QUEUES", "MANAGERS", "EVENTS", "QUEUES", "MANAGERS", "COMMIT"),
        *("PASS", "COMMIT"),
        "IDLE",
    ]


def test_the_loop_can_stop_at_any_step_and_resume_with_the_same_result():
    straight = busy()
    run(straight, 3)
    stepped, steps = busy(), 0
    while stepped.ctx.tick < 3:
        stepped.step()
        steps += 1
        engine = busy()
        for _ in range(steps):
            engine.step()
        run(engine, 3 - engine.ctx.tick)
        assert (engine.ctx.world, trace(engine)) == (straight.ctx.world, trace(straight))


def test_an_input_given_inside_a_tick_waits_for_its_end():
    engine = toy(post=[once(Note("post"))])
    assert engine.step() is Stage.PASS
    commit(engine, Note("input"))
    assert engine.ctx.world == []
    assert run(engine, 2) == ["post", "input"]


def test_a_restored_engine_keeps_held_commands_carried_events_and_its_place_in_the_seed():
    engine, twin = busy(), busy()
    twin.ctx.world += run(engine, 1)
    assert engine.waiting()
    assert engine.ctx.timers.held
    restore_engine(twin, json.loads(json.dumps(save_engine(engine))))
    assert run(twin, 4) == run(engine, 4)
    assert save_engine(twin) == save_engine(engine)


def test_state_is_taken_only_between_ticks():
    engine = busy()
    engine.step()
    with pytest.raises(EngineError, match="only between ticks"):
        save_engine(engine)


def test_the_engine_imports_nothing_of_the_game(pytestconfig):
    listing = "import sys, game.engine; print(*sys.modules)"
    command = [sys.executable, "-c", listing]
    modules = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True).split()
    ours = {name.split(".")[1] for name in modules if name.startswith("game.")}
    assert ours == {"engine"}
    assert not {"pygame", "pymunk"} & set(modules)
