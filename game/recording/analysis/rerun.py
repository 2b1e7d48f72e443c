"""Gives a recording's orders to a new match, which may be under other content."""

from collections import deque
from collections.abc import Iterator
from typing import Any, cast

from game.content.definitions.levels import Cell
from game.engine import Journal
from game.recording.analysis.runs import Run
from game.recording.analysis.wave_totals import last_state, outcome_of, towers_in
from game.recording.errors import RecordingError, headline, reading
from game.recording.playhead import Playhead
from game.recording.recording import RecordedContent, RecordedInput, Recording, Reload
from game.recording.seeking import run_recovering, seek
from game.recording.session import Session
from game.sim.commands import Build, Command, UndoSale
from game.sim.match import Match
from game.sim.message_fields import made_by, shape_of
from game.sim.setup import SetupError
from game.sim.units import ticks

_LONGEST_OVERTIME = ticks(1200)
"""How long a run may outlast a recording that ended in victory or defeat."""


class Rerun(Run):
    """A recording's orders, each at its tick, all under one `edition` or else under its own.

    Unlike a replay it is never put back on the recorded course. Ids shift when a wave is edited,
    so an order for a tower goes to the tower on the same tile.
    """

    def __init__(self, recording: Recording, edition: RecordedContent | None = None) -> None:
        super().__init__(recording)
        self._edition = edition
        self._cells: dict[int, Cell] = {}

    @property
    def match(self) -> Match:
        return self._session.match

    def recording(self) -> Recording:
        return self._kept or self._session.snapshot()

    def commands_at(self, tick: int) -> list[int]:
        """The number of commands of each group that a finished tick has flushed."""
        return list(self._session.commands_per_tick[tick].tolist())

    def _play(self) -> Iterator[None]:
        original = self.original
        with reading(original.path, SetupError):
            content = (self._edition or original.editions[0]).content
            self._session = session = Session.start(content, original.setup, self)
            self._cells = {
                t.id: t.cell for s in original.states for t in towers_in(s.state.plain())
            }
        self._kept: Recording | None = None
        yield
        inputs, end = deque(original.inputs), original.end.tick
        # An edit may put the end of the match off.
        finished = self._edition and outcome_of(last_state(original)) != "stopped"
        try:
            while True:
                while inputs and inputs[0].tick == self.match.ticks:
                    self._give(inputs.popleft())
                overtime = self.match.ticks - end
                if overtime >= 0 and (self.match.over or not finished):
                    break
                if overtime >= _LONGEST_OVERTIME:
                    self.notes.append("It was stopped twenty minutes after the recording's end.")
                    break
                session.tick()
                yield
        except RecordingError:
            raise
        except Exception as error:
            self.notes.append(f"It failed at tick {self.match.ticks} with {headline(error)}.")
            self._kept = session.crash_recording(error)
        yield

    def _give(self, given: RecordedInput) -> None:
        if not isinstance(order := given.command, Reload):
            self._session.give(self._for_this_match(order, given.tick))
        elif not self._edition:
            edition = self.original.editions[order.edition]
            self._session.reload(edition.content, edition)

    def _for_this_match(self, order: Any, tick: int) -> Command:
        """The same order, with its tower's id in this match. With no such tower, that is 0."""
        kind: type = type(order)
        if "tower" in shape_of(kind).one and (cell := self._cell_of(order.tower, tick)):
            world = self.match.world
            sold = [sale.tower for sale in reversed(world.sales)]
            towers = sold if isinstance(order, UndoSale) else world.towers.values()
            order = order._replace(tower=next((t.id for t in towers if t.cell == cell), 0))
        return cast(Command, order)

    def _cell_of(self, tower: int, tick: int) -> Cell | None:
        """The tile of a recorded tower. One that no keyframe holds is found by a replay."""
        if tower and tower not in self._cells:
            head = Playhead(self.original.copy())
            seek(head, tick - 1)
            self._cells |= {each.id: each.cell for each in head.match.world.towers.values()}
            journal = head.match.ctx.journal = Journal()
            while head.match.ticks < tick:
                run_recovering(head, head.tick)
            run_recovering(head, head.apply_inputs)
            builds = (each for each in journal if isinstance(each.message, Build))
            self._cells |= {made_by(each): cast(Build, each.message).cell for each in builds}
        return self._cells.get(tower) if tower else None
