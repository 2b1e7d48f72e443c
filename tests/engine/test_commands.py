"""Queues, routing, managers, phases and state machines."""

from typing import NamedTuple

import pytest

from game.engine import ChangeState, EngineError, Manager, Outcome, Pass, Phase, StateChanged
from tests.engine.toy import (
    COMMANDS,
    Later,
    Note,
    Scribe,
    Shout,
    commit,
    once,
    run,
    tickets_of,
    toy,
)


class Orphan(NamedTuple):
    text: str = ""


class Censor(Manager):
    def init(self, engine):
        self.scribe = engine.ctx.resources[Scribe]
        self.handle(engine, Shout, lambda ctx, shout: ctx.world.append(shout.text.lower()))


def test_a_queued_command_changes_nothing_until_its_phase_commits():
    seen = []

    def look(ctx):
        seen.append(list(ctx.world))

    run(toy(pre=[once(Note("a")), look], main=[look]), 1)
    assert seen == [[], ["a"]]


def test_every_phase_may_queue_and_ends_in_a_commit():
    engine = toy(post=[once(Note("c"))], main=[once(Note("b"))], pre=[once(Note("a"))])
    assert run(engine, 1) == ["a", "b", "c"]
    assert [ticket.phase for ticket in engine.ctx.journal] == ["pre", "main", "post"]


def test_passes_run_in_order_and_only_when_their_condition_holds():
    def says(text):
        return lambda ctx: ctx.world.append(text)

    passes = [
        Pass("odd", says("a"), says("b"), when=lambda ctx: ctx.tick % 2),
        Pass("all", says("c")),
    ]
    assert run(toy(schedule={Phase.MAIN: passes}), 2) == ["c", "a", "b", "c"]


@pytest.mark.parametrize(
    ("order", "expected"),
    [(COMMANDS, ["n1", "n2", "s1", "s2"]), (COMMANDS[::-1], ["s1", "s2", "n1", "n2"])],
)
def test_types_flush_in_declared_order_and_each_in_insertion_order(order, expected):
    engine = toy(commands=order)
    commit(engine, Shout("s1"), Note("n1"), Shout("s2"), Note("n2"))
    assert [ticket.message.text for ticket in engine.ctx.journal] == expected


def test_all_queues_flush_before_any_manager_does():
    engine = toy()
    commit(engine, Note("by the manager"), Shout("by itself"))
    assert engine.ctx.world == ["by itself", "by the manager"]


def test_a_handler_wins_over_execute_and_managers_flush_in_their_own_order():
    engine = toy(managers=[Censor(), Scribe()])
    commit(engine, Note("note"), Shout("LOUD"))
    assert engine.ctx.world == ["loud", "note"]


def test_init_can_find_any_manager_in_the_registry():
    censor, scribe = Censor(), Scribe()
    engine = toy(managers=[censor, scribe])
    assert censor.scribe is scribe is engine.ctx.resources[Scribe]


def test_one_manager_may_handle_several_types_and_has_its_whole_batch_before_it_flushes():
    class Clerk(Manager):
        def init(self, engine):
            for kind in (Note, Shout):
                self.handle(engine, kind, lambda ctx, command: ctx.world.append(command.text))

        def flush(self, ctx):
            ctx.world.append(len(self.batch))
            super().flush(ctx)

    engine = toy(managers=[Clerk()])
    commit(engine, Shout("b"), Note("a"), Shout("c"))
    assert engine.ctx.world == [3, "a", "b", "c"]


def test_equal_commands_are_each_applied_once():
    assert run(toy(pre=[once(Note("a"), Note("a"))]), 3) == ["a", "a"]


def test_what_a_flush_queues_waits_for_the_next_wave():
    class Relay(NamedTuple):
        def execute(self, ctx):
            ctx.queue(Shout("relayed"))

    engine = toy(commands=(Relay, *COMMANDS))
    commit(engine, Note("note"), Relay())
    assert engine.ctx.world == ["note", "relayed"]
    assert tickets_of(engine, Shout)[0].event_wave == 1


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"commands": (*COMMANDS, Orphan)}, "no handler and no execute method for Orphan"),
        ({"commands": (*COMMANDS, Note)}, "listed twice"),
        ({"commands": (Shout, Later)}, "Note is not in the flush order"),
        ({"managers": [Scribe(), Scribe()]}, "Scribe is registered twice"),
        ({"managers": [Scribe(), type("Rival", (Scribe,), {})()]}, "both Scribe and Rival"),
        ({"managers": [Censor()]}, "Scribe is not registered"),
    ],
)
def test_a_miswired_engine_is_an_error_at_start_up(settings, message):
    with pytest.raises(EngineError, match=message):
        toy(**settings)


def test_an_undeclared_command_or_event_is_an_error_where_it_is_queued():
    engine = toy()
    for call in (engine.submit, engine.ctx.queue, engine.ctx.emit):
        with pytest.raises(EngineError, match="Orphan is not"):
            call(Orphan())


def test_the_loop_is_not_re_entrant():
    engine = toy(main=[lambda ctx: engine.tick()])
    with pytest.raises(EngineError, match="from inside itself"):
        engine.tick()


def test_inputs_apply_in_the_order_given_whatever_the_flush_order():
    engine = toy(pre=[lambda ctx: ctx.world.append("pre")])
    engine.submit(Note("first"))
    engine.submit(Shout("second"))
    assert run(engine, 1) == ["first", "second", "pre"]


def test_an_input_works_while_paused():
    engine = toy()
    commit(engine, Note("a"))
    assert (engine.ctx.world, engine.ctx.tick) == (["a"], 0)


def test_an_input_from_a_callback_applies_before_the_next_tick():
    engine = toy(pre=[lambda ctx: ctx.world.append(ctx.tick)])
    engine.after_tick.append(lambda: commit(engine, Note("input")))
    assert run(engine, 2) == [0, "input", 1]


def test_a_transition_needs_its_guard_and_raises_an_event():
    engine = toy()
    commit(engine, ChangeState("door", "open"))
    commit(engine, Note("key"))
    commit(engine, ChangeState("door", "open"))
    refused, allowed = tickets_of(engine, ChangeState)
    assert (refused.reason, allowed.outcome) == ("it is locked", Outcome.APPLIED)
    assert engine.ctx.events(StateChanged) == [StateChanged("door", "shut", "open")]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (ChangeState("door", "ajar"), "door cannot go from shut to ajar"),
        (ChangeState("lid", "open"), "there is no state machine called lid"),
    ],
)
def test_an_unknown_transition_is_dropped_with_a_reason(change, reason):
    engine = toy()
    commit(engine, change)
    assert tickets_of(engine, ChangeState)[0].reason == reason
    assert engine.ctx.machines["door"].state == "shut"
