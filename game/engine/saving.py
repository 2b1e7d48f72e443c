"""The engine's own state between two ticks, as plain data."""

from dataclasses import dataclass, field
from typing import Any, Literal

from game.engine.errors import EngineError
from game.engine.loop import AnyEngine
from game.engine.plain import decode, encode, from_plain, to_plain
from game.engine.schedule import Stage
from game.engine.tickets import Outcome, Ticket
from game.engine.timers import Timer


@dataclass
class _SavedTicket:
    id: int
    kind: Literal["command", "event"]
    message: dict[str, Any]
    origin: str
    cause: int | None
    outcome: Outcome


@dataclass
class _Saved:
    tick: int
    last_id: int
    states: dict[str, str]
    timers: dict[str, Timer]
    waiting: list[_SavedTicket]
    held: list[_SavedTicket]
    readable: list[_SavedTicket]
    backlog_peak: int
    backlog_rises: int
    streams_used: dict[str, int] = field(default_factory=dict)


def save_engine(engine: AnyEngine) -> dict[str, Any]:
    """Gives the timers, the states, and every held command and carried event, as plain data."""
    if engine.stage is not Stage.IDLE:
        raise EngineError("state can be taken only between ticks")
    ctx = engine.ctx
    saved = _Saved(
        tick=ctx.tick,
        last_id=ctx.last_id,
        states={name: machine.state for name, machine in ctx.machines.items()},
        timers=ctx.timers.by_name,
        waiting=_save(engine.waiting()),
        held=_save([ticket for held in ctx.timers.held.values() for ticket in held]),
        readable=_save(engine.bus.readable),
        backlog_peak=engine.backlog.peak,
        backlog_rises=engine.backlog.rises,
        streams_used=ctx.streams_used,
    )
    return dict(to_plain(saved))


def restore_engine(engine: AnyEngine, data: Any) -> None:
    """Puts a new engine in the state that `save_engine` took. Bad data is a `ValueError`."""
    saved, ctx = from_plain(_Saved, data), engine.ctx
    if ctx.tick or ctx.last_id or engine.stage is not Stage.IDLE:
        raise EngineError("state can be restored only into an engine that has not run")
    ctx.tick, ctx.last_id = saved.tick, saved.last_id
    ctx.streams_used.update(saved.streams_used)
    for name, machine in ctx.machines.items():
        if not any(saved.states.get(name) in pair for pair in machine.transitions):
            raise ValueError(f"{name} has no state {saved.states.get(name)!r}")
        machine.state = saved.states[name]
    ctx.timers.by_name = saved.timers
    for ticket in _restore(engine, saved.waiting):
        (engine.queues if ticket.kind == "command" else engine.bus).add(ticket)
    for ticket in _restore(engine, saved.held):
        ctx.timers.held.setdefault(ticket.gate_timer, []).append(ticket)
    engine.bus.readable = _restore(engine, saved.readable)
    engine.backlog.peak, engine.backlog.rises = saved.backlog_peak, saved.backlog_rises


def _save(tickets: list[Ticket]) -> list[_SavedTicket]:
    return [
        _SavedTicket(t.id, t.kind, encode(t.message), t.origin, t.cause, t.outcome) for t in tickets
    ]


def _restore(engine: AnyEngine, saved: list[_SavedTicket]) -> list[Ticket]:
    kinds = (*engine.queues.order, *engine.bus.reactions)
    tickets = []
    for each in saved:
        ticket = Ticket(each.id, each.kind, decode(each.message, kinds), each.origin, each.cause)
        ticket.outcome = each.outcome
        tickets.append(ticket)
    return tickets
