"""Timers, and the commands that wait for them."""

from itertools import product

import pytest

from game.engine import DelayedState, Outcome, TimerControl, TimerState
from tests.engine.toy import Later, Note, commit, once, run, tickets_of, toy

GATED = Later("boiled")
START = TimerControl("egg", "start", 3)
PAUSE, RESUME, FINISH, CANCEL, REMOVE = (
    TimerControl("egg", action) for action in ("pause", "resume", "finish", "cancel", "remove")
)
WAYS_TO = {
    TimerState.UNDEFINED: [],
    TimerState.RUNNING: [START],
    TimerState.PAUSED: [START, PAUSE],
    TimerState.FINISHED: [START, FINISH],
    TimerState.CANCELLED: [START, CANCEL],
}


def with_timer(state):
    engine = toy()
    commit(engine, *WAYS_TO[state], Note(""))
    assert engine.ctx.timers.state("egg") is state
    return engine


@pytest.mark.parametrize(
    ("state", "outcome", "reason"),
    [
        (TimerState.RUNNING, Outcome.HELD, None),
        (TimerState.PAUSED, Outcome.HELD, None),
        (TimerState.FINISHED, Outcome.APPLIED, None),
        (TimerState.CANCELLED, Outcome.DROPPED, "timer egg is cancelled"),
        (TimerState.UNDEFINED, Outcome.DROPPED, "timer egg is undefined"),
    ],
)
def test_the_timers_state_decides_a_gated_commands_fate(state, outcome, reason):
    [ticket] = commit(with_timer(state), GATED, Note(""))
    assert (ticket.outcome, ticket.reason) == (outcome, reason)


@pytest.mark.parametrize("state", TimerState)
@pytest.mark.parametrize("commands", [(START, GATED), (GATED, START)])
def test_starting_a_timer_and_gating_on_it_in_one_commit_works(state, commands):
    engine = with_timer(state)
    commit(engine, *commands)
    assert run(engine, 2) == []
    assert run(engine, 1) == ["boiled"]
    assert run(engine, 5) == ["boiled"]


@pytest.mark.parametrize(
    "commands", [(GATED, START._replace(ticks=0)), (START._replace(ticks=0), GATED)]
)
def test_a_timer_of_no_length_lets_its_command_go_in_the_same_commit(commands):
    engine = toy()
    commit(engine, *commands)
    assert engine.ctx.world == ["boiled"]


def test_a_paused_timer_keeps_its_time():
    engine = toy(main=[once(PAUSE, tick=0), once(RESUME, tick=10)])
    commit(engine, START, GATED)
    assert (run(engine, 12), engine.ctx.timers.left("egg")) == ([], 1)
    assert run(engine, 1) == ["boiled"]


@pytest.mark.parametrize(("end", "then"), [(CANCEL, []), (REMOVE, []), (FINISH, ["old"])])
def test_ending_and_restarting_in_one_commit_settles_the_old_and_holds_the_new(end, then):
    engine = toy()
    commit(engine, START, Later("old"))
    commit(engine, end, START, Later("new"))
    assert run(engine, 2) == then
    assert run(engine, 1) == [*then, "new"]


def test_held_commands_go_in_the_order_in_which_they_were_queued():
    engine = toy(pre=[once(Later("third"), tick=2)])
    commit(engine, TimerControl("tea", "start", 3), START, Later("first"), Later("second", "tea"))
    assert run(engine, 3) == ["first", "second", "third"]


@pytest.mark.parametrize("state", TimerState)
def test_in_any_order_of_controls_a_gated_command_is_settled_exactly_once(state):
    controls = (START, PAUSE, RESUME, FINISH, CANCEL, REMOVE)
    for pair, place in product(product(controls, repeat=2), range(3)):
        engine = with_timer(state)
        commit(engine, *pair[:place], GATED, *pair[place:])
        commit(engine, RESUME)
        world = run(engine, 4)
        [ticket] = tickets_of(engine, Later)
        assert world == (["boiled"] if ticket.outcome is Outcome.APPLIED else [])
        assert ticket.outcome is Outcome.APPLIED or ticket.reason
        assert not engine.ctx.timers.held


@pytest.mark.parametrize("control", [PAUSE, RESUME, FINISH, CANCEL, REMOVE])
def test_only_start_makes_a_timer(control):
    [ticket] = commit(toy(), control, Note(""))
    assert ticket.reason == "timer egg is undefined"


def test_a_gate_holds_a_routed_command_too():
    engine = toy()
    scribe = engine.managers[0]
    scribe.handle(engine, Later, scribe.write)
    commit(engine, START, GATED)
    assert (list(run(engine, 2)), run(engine, 1)) == ([], ["boiled"])
    assert tickets_of(engine, Later)[0].handler == "Scribe"


def test_a_delayed_state_change_meets_its_guard_when_the_timer_finishes():
    engine = toy(main=[once(Note("key"), tick=1)])
    commit(engine, DelayedState("door", "open", "egg"), START)
    run(engine, 2)
    assert engine.ctx.machines["door"].state == "shut"
    run(engine, 1)
    assert engine.ctx.machines["door"].state == "open"
