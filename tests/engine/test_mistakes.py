"""A newcomer's mistakes get an error that says what to write."""

import warnings
from typing import NamedTuple

import pytest

from game.engine import Emit, Engine, EngineError, Manager, Pass, Phase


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
def test_a_handler_returns_nothing_or_a_reason(kind, who, value):
    engine = Engine({}, commands=[Ask, Answer], schedule={}, managers=[Clerk()])
    engine.submit(kind(value))
    with pytest.raises(EngineError, match=f"{who} returned .* for {kind.__name__}: return None"):
        engine.tick()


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
        (lambda: {"schedule": {Phase.MAIN: [Pass(walk)]}}, "starts with its name"),
        (lambda: {"schedule": {Phase.MAIN: [Pass("move", [walk])]}}, "is not a system"),
        (lambda: {"schedule": {"update": [Pass("move", walk)]}}, "'update' is no phase"),
        (lambda: {"managers": [Clerk]}, "Clerk is no manager"),
        (lambda: {"events": {Ask: walk}}, "handlers of Ask must be a list"),
    ],
)
def test_wrong_wiring_is_named_at_start_up(wiring, advice):
    with pytest.raises(EngineError, match=advice):
        Engine({}, **{"commands": [], "schedule": {}, **wiring()})
