"""What docs/compatibility.md promises of `game.engine`. A release may add to this, never take."""

from inspect import signature

import pytest

import game.engine
from game.engine import Engine, Journal, Manager, Outcome, Phase, Stage, TimerState, UiAction

NAMES = (
    "ChangeState Context DelayedState Emit Engine EngineError Journal Manager Outcome Pass Phase "
    "RunawayCascade Schedule Stage StateChanged StateMachine Ticket TimerControl TimerState "
    "UiAction WorldLifecycle advance_timers"
)
ARGUMENTS = {
    "Engine": "world commands schedule managers events machines snapshot seed",
    "Journal": "capacity",
    "Pass": "name systems when",
    "StateMachine": "name initial transitions",
    "ChangeState": "machine to",
    "DelayedState": "machine to gate_timer",
    "Emit": "event",
    "StateChanged": "machine old new",
    "TimerControl": "timer action ticks",
    "UiAction": "action argument",
    "WorldLifecycle": "action",
}
MEMBERS = {
    Phase: "PRE MAIN POST",
    Stage: "PASS INPUT QUEUES MANAGERS EVENTS COMMIT IDLE",
    Outcome: "QUEUED HELD SUBMITTED APPLIED DELIVERED DROPPED",
    TimerState: "UNDEFINED RUNNING PAUSED FINISHED CANCELLED",
}


def test_the_engine_exports_its_names_and_its_page_lists_each(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "engine.md").read_text(encoding="utf-8")
    assert set(NAMES.split()) <= set(game.engine.__all__)
    assert [name for name in game.engine.__all__ if f"`{name}" not in page] == []


@pytest.mark.parametrize("name", ARGUMENTS)
def test_arguments_keep_their_names_and_order(name):
    promised = ARGUMENTS[name].split()
    assert list(signature(getattr(game.engine, name)).parameters)[: len(promised)] == promised


@pytest.mark.parametrize("kind", MEMBERS, ids=lambda kind: kind.__name__)
def test_enums_keep_their_members(kind):
    assert set(MEMBERS[kind].split()) <= set(kind.__members__)


def test_a_manager_can_work_on_its_whole_batch():
    class Counter(Manager):
        def init(self, engine):
            self.handle(engine, UiAction, lambda ctx, command: None)

        def flush(self, ctx):
            ctx.world.append([ticket.message.action for ticket in self.batch])
            super().flush(ctx)

    engine = Engine([], commands=[UiAction], schedule={}, managers=[Counter()])
    ctx = engine.ctx
    ctx.journal = Journal()
    tickets = [ctx.queue(UiAction(action)) for action in "ab"]
    assert engine.waiting() == tickets
    engine.tick()
    assert (ctx.world, ctx.tick, engine.backlog.overflows) == ([["a", "b"]], 1, 0)
    assert [(t.handler, t.outcome) for t in ctx.journal] == [("Counter", Outcome.APPLIED)] * 2
    assert (ctx.timers.state("none"), ctx.timers.left("none")) == (TimerState.UNDEFINED, 0)
