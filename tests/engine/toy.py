"""The least game that the engine's tests need. Its world is a list of what has happened."""

from typing import NamedTuple

from game.engine import (
    ChangeState,
    DelayedState,
    Emit,
    Engine,
    Journal,
    Manager,
    Pass,
    Phase,
    StateMachine,
    TimerControl,
    advance_timers,
)


class Note(NamedTuple):
    """Routed to the scribe."""

    text: str


class Shout(NamedTuple):
    text: str

    def execute(self, ctx):
        ctx.world.append(self.text)


class Later(NamedTuple):
    text: str
    gate_timer: str = "egg"

    def execute(self, ctx):
        ctx.world.append(self.text)


class Echo(NamedTuple):
    """An event that is noted, and raised again `left` more times."""

    left: int


class Scribe(Manager):
    def init(self, engine):
        self.handle(engine, Note, self.write)

    def write(self, ctx, note):
        if not note.text:
            return "nothing to write"
        ctx.world.append(note.text)
        return None


def repeat(ctx, echo):
    ctx.queue(Note(f"echo {echo.left}"))
    if echo.left:
        ctx.queue(Emit(Echo(echo.left - 1)))


COMMANDS = (Note, Shout, Later, Emit, ChangeState, DelayedState, TimerControl)


def toy(*, pre=(), main=(), post=(), **settings):
    def key_in_hand(ctx):
        return None if "key" in ctx.world else "it is locked"

    door = StateMachine("door", "shut", {("shut", "open"): key_in_hand, ("open", "shut"): None})
    defaults = {
        "commands": COMMANDS,
        "schedule": {
            Phase.PRE: [Pass("first", advance_timers, *pre)],
            Phase.MAIN: [Pass("second", *main)],
            Phase.POST: [Pass("third", *post)],
        },
        "managers": [Scribe()],
        "events": {Echo: [repeat]},
        "machines": [door],
        "snapshot": tuple,
    }
    engine = Engine([], **defaults | settings)
    engine.ctx.journal = Journal()
    return engine


def once(*commands, tick=0):
    """A system that queues these in one tick."""

    def script(ctx):
        if ctx.tick == tick:
            for command in commands:
                ctx.queue(command)

    return script


def commit(engine, *commands):
    """Applies commands in one commit, with no tick, and returns the tickets of all but the last."""
    tickets = [engine.ctx.queue(command) for command in commands[:-1]]
    engine.submit(commands[-1])
    engine.apply_inputs()
    return tickets


def run(engine, ticks):
    for _ in range(ticks):
        engine.tick()
    return engine.ctx.world


def tickets_of(engine, kind):
    return [ticket for ticket in engine.ctx.journal if type(ticket.message) is kind]
