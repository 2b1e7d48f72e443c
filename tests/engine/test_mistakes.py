"""A newcomer's mistakes get an error that says what to write, or a warning if they can run."""

import warnings
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from game.engine import Emit, Engine, EngineError, Manager, Outcome, Pass, Phase


class Answer(NamedTuple):
    value: object

    def execute(self, ctx):
        return self.value


class Ask(NamedTuple):
    value: object


class Clerk(Manager):
    def init(self, engine):
        self.handle(engine, Ask, lambda ctx, ask: ask.value)


def walk(ctx):
    pass


@pytest.mark.parametrize("value", [5, 0, True, False, ("no",)])
@pytest.mark.parametrize(("kind", "who"), [(Ask, "Clerk"), (Answer, "Answer")])
def test_any_value_that_a_handler_returns_drops_the_command_with_a_warning(kind, who, value):
    engine = Engine({}, commands=[Ask, Answer], schedule={}, managers=[Clerk()])
    engine.submit(kind(value))
    engine.after_input.append((tickets := []).append)
    with pytest.warns(RuntimeWarning, match=f"{who} returned .* the {kind.__name__}: return None"):
        engine.tick()
    assert [(ticket.outcome, ticket.reason) for ticket in tickets] == [(Outcome.DROPPED, value)]


def test_what_a_system_or_an_event_handler_returns_is_ignored_with_a_warning():
    def count(ctx, ask):
        return ask.value

    def pay(ctx):
        return Answer(None)

    systems = Pass("all", walk, pay, lambda ctx: ctx.queue(Emit(Ask(5))))
    engine = Engine({}, commands=[Emit], schedule={Phase.MAIN: [systems]}, events={Ask: [count]})
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        engine.tick()
        engine.tick()
    assert [str(each.message).partition(",")[0] for each in caught] == [
        "pay returned a value of type Answer",
        "count returned a value of type int",
    ]


@pytest.mark.parametrize(
    ("wiring", "advice"),
    [
        (lambda: {"schedule": {Phase.MAIN: [walk]}}, r'outside a pass: write \[Pass\("name", walk'),
        (lambda: {"schedule": {Phase.MAIN: walk}}, "walk stands in the phase main outside a pass"),
        (lambda: {"schedule": {Phase.MAIN: Pass("move", walk)}}, "must be in a list"),
        (lambda: {"schedule": {Phase.MAIN: [Pass("move", [walk])]}}, "is not a system"),
        (lambda: {"managers": [Clerk]}, "Clerk is no manager"),
        (lambda: {"events": {Ask: walk}}, "handlers of Ask must be a list"),
    ],
)
def test_wrong_wiring_is_named_at_start_up(wiring, advice):
    with pytest.raises(EngineError, match=advice):
        Engine({}, **{"commands": [], "schedule": {}, **wiring()})


@pytest.mark.parametrize(
    ("schedule", "advice"),
    [
        (lambda system: {Phase.MAIN: [Pass(system)]}, "starts with its name"),
        (lambda system: {"update": [Pass("move", system)]}, "'update' is no phase"),
    ],
)
def test_a_system_that_never_runs_gets_a_warning(schedule, advice):
    ran = []
    with pytest.warns(RuntimeWarning, match=advice):
        engine = Engine({}, commands=[], schedule=schedule(ran.append))
    engine.tick()
    assert (ran, engine.ctx.tick) == ([], 1)


class Always(list):
    """A condition that cannot be hashed."""

    def __call__(self, ctx):
        return True


@pytest.mark.filterwarnings("error")
def test_wiring_that_is_only_unusual_runs():
    ran = []
    passes = [
        Pass(1, ran.append, when=Always()),
        SimpleNamespace(name="own", systems=[ran.append], when=None),
    ]
    idler = SimpleNamespace(batch=[], init=ran.append)
    managers = (each for each in (Clerk(), idler))
    engine = Engine({}, commands=[Ask], schedule={Phase.MAIN: passes}, managers=managers)
    engine.tick()
    assert ran == [engine, engine.ctx, engine.ctx]


def test_without_owners_a_command_may_replace_the_world():
    class Renew(NamedTuple):
        def execute(self, ctx):
            ctx.world = {"round": 2}

    seen = []
    look = Pass("look", lambda ctx: seen.extend((ctx.world, ctx.snapshot)))
    engine = Engine({"round": 1}, commands=[Renew], schedule={Phase.MAIN: [look]}, snapshot=dict)
    engine.submit(Renew())
    engine.tick()
    assert [*seen, engine.ctx.world] == [{"round": 2}] * 3
