"""The loop: Pre, Main and Post, each ending in a commit. It can stop after any step."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic

from game.engine.context import Context, Snapshot, World
from game.engine.errors import EngineError, OwnershipError
from game.engine.events import Backlog, EventBus, Reactions, runaway, warn_of_result
from game.engine.managers import Manager
from game.engine.queues import Queues
from game.engine.schedule import Owners, Pass, Phase, Schedule, Stage, name_of, passes_by_phase
from game.engine.states import StateChanged, StateMachine
from game.engine.tickets import Message, Ticket


class Engine(Generic[World, Snapshot]):
    """Runs a world. `commands` is the flush order, and `managers` flush in their own order.

    With `owners`, a system or an event handler that changes what it does not own raises
    `OwnershipError`. Without, nothing is checked.
    """

    def __init__(
        self,
        world: World,
        *,
        commands: Sequence[type],
        schedule: Schedule,
        managers: Sequence[Manager] = (),
        events: Reactions | None = None,
        machines: Sequence[StateMachine] = (),
        snapshot: Callable[[World], Snapshot] | None = None,
        seed: int = 1,
        owners: Owners | None = None,
    ) -> None:
        self.queues = Queues(commands)
        self.bus = EventBus({StateChanged: (), **(events or {})})
        self.ctx = Context(world, self.queues, self.bus, machines, snapshot, seed, owners)
        self.schedule = passes_by_phase(schedule)
        self.managers = (*managers, self.ctx.timers)
        for manager in self.managers:
            if isinstance(manager, type) or not hasattr(manager, "init"):
                raise EngineError(f"{name_of(manager)} is no manager: give an object of its class")
        self.backlog = self.ctx.backlog
        self.inputs: deque[Message] = deque()
        self.stage = Stage.IDLE
        self.pass_name = ""
        self.after_input: list[Callable[[Ticket], None]] = []
        """Called between ticks with each input's ticket, once its commit is done."""
        self.unfinished_input: Ticket | None = None
        """The input whose commit is under way, or was when an exception ended the loop."""
        self.after_tick: list[Callable[[], None]] = []
        """Called between ticks, once a tick is done."""
        self.lap: Callable[[str], None] | None = None
        """For a profiler: called with the name of each piece of work as it ends, and with an
        empty name when the loop resumes. The engine itself never reads a clock."""
        self._running = False
        self._tick_is_new = False
        self._steps = self._run()
        for manager in self.managers:
            self.ctx.resources.add(manager)
        for manager in self.managers:
            manager.init(self)
        self.queues.check_routes()

    def submit(self, command: Message) -> None:
        """Takes a player's input. Each gets a commit of its own, in order, before Pre's passes."""
        if type(command) not in self.queues.order:
            raise EngineError(f"{type(command).__name__} is not in the flush order")
        self.inputs.append(command)

    def apply_inputs(self) -> None:
        """Commits the waiting inputs without starting a tick, so that they work while paused.

        If the loop is running, or stopped inside a tick, they wait for the tick's end.
        """
        while self.inputs and self.stage is Stage.IDLE and not self._running:
            self._resume(until=Stage.IDLE)

    def tick(self) -> None:
        """Runs to the end of the current tick."""
        tick = self.ctx.tick
        while self.ctx.tick == tick:
            self._resume(until=Stage.IDLE)

    def step(self) -> Stage:
        """Runs to the next place where the loop can stop, and says what it did."""
        self._resume(until=None)
        return self.stage

    def waiting(self) -> list[Ticket]:
        """The commands in the queues, then the events not yet delivered."""
        return self.queues.tickets() + self.bus.waiting

    def _resume(self, until: Stage | None) -> None:
        if self._running:
            raise EngineError("the loop cannot be run from inside itself")
        self._running = True
        try:
            if self.lap:
                self.lap("")
            for stage in self._steps:
                self.stage = stage
                if until is None or stage is until:
                    return
            raise EngineError("the loop has ended with an earlier error")
        except (OwnershipError, ValueError) as error:
            # For a write to a read-only array, numpy raises a ValueError of its own.
            if self.ctx.restricted and "read-only" in str(error):
                raise self._trespass("an array") from error
            if isinstance(error, OwnershipError):
                raise self._trespass(str(error)) from error
            raise
        finally:
            self._running = False
            self.ctx.lift_restriction()

    def _trespass(self, what: str) -> OwnershipError:
        return OwnershipError(
            f"{self.ctx.origin} tried to change {what}, which it does not own: "
            "queue a command for that, or name it among the schedule's owners"
        )

    def _run(self) -> Iterator[Stage]:
        while True:
            if self._tick_is_new:
                self._tick_is_new = False
                self.bus.this_tick = []
            yield from self._input() if self.inputs else self._tick()
            yield Stage.IDLE

    def _input(self) -> Iterator[Stage]:
        ctx = self.ctx
        ctx.phase, ctx.event_wave, ctx.cause = Phase.PRE, 0, None
        ctx.origin = ctx.runner = "player"
        ticket = self.unfinished_input = ctx.queue(self.inputs.popleft())
        yield Stage.INPUT
        # No swap: Pre's systems still have the last Post's events to read, and these as well.
        yield from self._commit()
        self.stage, self.unfinished_input = Stage.IDLE, None
        for call in self.after_input:
            call(ticket)

    def _tick(self) -> Iterator[Stage]:
        ctx = self.ctx
        for ctx.phase, passes in self.schedule.items():
            ctx.event_wave = 0
            for each in passes:
                if self._run_pass(each):
                    yield Stage.PASS
            ctx.lift_restriction()
            self.bus.swap()
            yield from self._commit()
        ctx.tick += 1
        ctx.streams_used.clear()
        self._tick_is_new = True
        self.stage = Stage.IDLE
        for call in self.after_tick:
            call()

    def _run_pass(self, each: Pass) -> bool:
        """Runs a pass's systems if it is due, and says whether it was."""
        ctx = self.ctx
        ctx.renew(each.name)
        ctx.origin = each.name
        ctx.restrict_to(each.when)
        if due := not each.when or each.when(ctx):
            self.pass_name = each.name
            for system in each.systems:
                ctx.origin = ctx.runner = system.__name__
                ctx.cause = None
                ctx.restrict_to(system)
                if (result := system(ctx)) is not None:
                    warn_of_result(system, result)
                if self.lap:
                    self.lap(system.__name__)
        return due

    def _commit(self) -> Iterator[Stage]:
        ctx, queues, bus = self.ctx, self.queues, self.bus
        if queues.waiting:
            yield from self._flush()
        while (bus.waiting or queues.waiting) and ctx.event_wave < Backlog.WAVES:
            if len(bus.waiting) + sum(map(len, queues.waiting.values())) > Backlog.MOST_WAITING:
                raise runaway(self.waiting())
            ctx.event_wave += 1
            ctx.renew("events")
            bus.deliver(ctx)
            if self.lap:
                self.lap("event handlers")
            yield Stage.EVENTS
            if queues.waiting:
                yield from self._flush()
        if bus.waiting or queues.waiting:
            self.backlog.carry(ctx.tick, self.waiting())
        else:
            self.backlog.clear()
            if ctx.timers.held:
                ctx.timers.drop_stranded(ctx)
        yield Stage.COMMIT

    def _flush(self) -> Iterator[Stage]:
        self.ctx.renew("flush")
        self.queues.flush(self.ctx)
        if self.lap:
            self.lap("queues")
        yield Stage.QUEUES
        for manager in self.managers:
            if manager.batch:
                manager.flush(self.ctx)
                if self.lap:
                    self.lap(manager.name)
        yield Stage.MANAGERS


AnyEngine = Engine[Any, Any]
