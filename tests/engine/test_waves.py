"""Event waves: what they share, when they stop, and what is carried."""

import pytest

from game.engine import Emit, Phase, RunawayCascade
from tests.engine.toy import Echo, Note, commit, once, run, tickets_of, toy


def test_an_emitted_event_is_delivered_in_the_same_commit_after_the_whole_flush():
    engine = toy(events={Echo: [lambda ctx, _: ctx.world.append(ctx.snapshot)]})
    commit(engine, Emit(Echo(0)), Note("a"))
    assert engine.ctx.world == ["a", ("a",)]


def test_a_wave_shares_one_snapshot_and_the_next_wave_takes_a_new_one():
    seen = []

    def look(ctx, echo):
        seen.append(ctx.snapshot)
        ctx.queue(Note("x"))
        if echo.left:
            ctx.queue(Emit(Echo(0)))

    commit(toy(events={Echo: [look]}), Emit(Echo(0)), Emit(Echo(1)))
    assert seen == [(), (), ("x", "x")]


def test_each_later_phase_has_a_newer_snapshot():
    seen = []
    systems = [once(Note("x")), lambda ctx: seen.append(ctx.snapshot)]
    run(toy(pre=systems, main=systems, post=systems), 1)
    assert seen == [(), ("x",), ("x", "x")]


def test_a_wave_draws_from_its_own_fork_of_the_seed():
    def draws(by_handler, seed=1):
        def gamble(ctx, _):
            for _ in range(by_handler):
                ctx.rng.random()

        def roll(ctx):
            ctx.world.append(ctx.rng.random())

        return run(
            toy(pre=[once(Emit(Echo(0)))], main=[roll], events={Echo: [gamble]}, seed=seed), 2
        )

    assert draws(0) == draws(5) != draws(0, seed=2)
    assert len(set(draws(0))) == 2


def test_the_next_phase_reads_a_commits_events_and_the_view_the_ticks():
    seen = []

    def phase(count):
        return [lambda ctx: seen.append(len(ctx.events(Echo))), once(*[Emit(Echo(0))] * count)]

    engine = toy(pre=phase(1), main=phase(2), post=phase(3))
    engine.tick()
    assert len(engine.bus.this_tick) == 6
    commit(engine, Note("an input hides nothing from Pre"))
    engine.tick()
    assert (seen, engine.bus.this_tick) == ([0, 1, 2, 3, 0, 0], [])


def test_a_cascade_eight_deep_fits_in_one_commit():
    engine = toy()
    commit(engine, Emit(Echo(7)))
    assert (len(engine.ctx.world), engine.backlog.overflows) == (8, 0)


def test_a_cascade_twenty_deep_is_carried_with_a_warning_and_loses_nothing():
    engine = toy(pre=[once(Emit(Echo(19)))])
    assert run(engine, 1) == [f"echo {left}" for left in range(19, -1, -1)]
    phases = [ticket.phase for ticket in tickets_of(engine, Echo)]
    assert phases == [Phase.PRE] * 8 + [Phase.MAIN] * 8 + [Phase.POST] * 4
    assert (engine.backlog.overflows, engine.waiting()) == (2, [])


def test_a_long_cascade_that_does_not_grow_is_no_error():
    assert len(run(toy(pre=[once(Emit(Echo(999)))]), 42)) == 1000


def test_a_backlog_that_keeps_growing_is_an_error_that_names_the_loop():
    def never_tires(ctx, echo):
        ctx.queue(Emit(echo))

    engine = toy(main=[lambda ctx: ctx.queue(Emit(Echo(0)))], events={Echo: [never_tires]})
    with pytest.raises(RunawayCascade, match=r"keeps growing.*Echo from never_tires"):
        run(engine, 100)


def test_a_loop_that_multiplies_is_stopped_inside_its_commit():
    def breed(ctx, echo):
        for _ in range(500):
            ctx.emit(echo)

    engine = toy(events={Echo: [breed]})
    with pytest.raises(RunawayCascade, match="Echo from breed"):
        commit(engine, Emit(Echo(0)))
