"""The playhead, which records a match or replays it from its recording."""

import traceback
from collections.abc import Callable, Sequence
from functools import partial
from itertools import repeat
from operator import add, sub
from typing import Any, NamedTuple, cast

from game.engine import Journal, Ticket
from game.recording.blocks import StateBlock
from game.recording.checksums import checksums, differing_parts
from game.recording.environment import Environment, current_environment
from game.recording.errors import Fault, RecordingError, headline, reading
from game.recording.recording import (
    Crash,
    Keyframe,
    RecordedContent,
    RecordedInput,
    Recording,
    Reload,
    Stretch,
    TimelinePoint,
    summarise,
)
from game.recording.storable import storable
from game.sim.commands import GROUPS, Command
from game.sim.managers.lifecycle import KEYFRAME
from game.sim.match import Match
from game.sim.saving.match_state import StateError
from game.sim.setup import SetupError
from game.sim.state_machine import MatchState, state_of

_MOST_COUNTED = 2**16 - 1


class Divergence(NamedTuple):
    """The first difference between a replay and its recording."""

    tick: int
    parts: tuple[str, ...]
    """The parts of `Match.state()` that differ, or `keyframe` for one that was not recorded."""
    environment: Environment
    """The environment in which that tick was recorded."""
    error: str | None = None
    """The exception that the rules raised, if they did."""

    @property
    def is_of_release(self) -> bool:
        """Whether another release recorded that tick, so that a difference is to be expected."""
        return "release" in self.environment.differences()

    def __str__(self) -> str:
        how = f"with {self.error}" if self.error else f"in: {', '.join(self.parts)}"
        return f"differs from the recording at tick {self.tick}, {how}"


class Playhead:
    """A match at some point of its recording. It has no match until `begin` or `restore`.

    At the end of the recording it records. Anywhere before, it follows: it gives the recorded
    inputs, compares checksums and keyframes, and after a difference picks up at the next keyframe.
    """

    match: Match

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.divergence: Divergence | None = None
        """The first difference from the recording that it has met."""
        self.on_take_over: Callable[[], None] = lambda: None
        self.on_wave_start: list[Callable[[], None]] = []
        self.edition = 0
        self._inputs = 0
        self._next_keyframe = 0
        self._diverged = False
        """Whether the match has differed from the recording since the last keyframe."""
        self._submitted: Command | None = None
        """The recorded input that the engine has been given and has not yet committed."""
        self._counted: list[int] = []
        """The engine's totals of commands as the last tick ended, by group."""

    @property
    def place(self) -> TimelinePoint:
        """The point of the recording that the match has reached."""
        return TimelinePoint(self.match.ticks, self._inputs)

    @property
    def following(self) -> bool:
        """Whether recorded inputs or ticks lie ahead."""
        return self.place < self.recording.end

    def last_opening(self, wave: int) -> Keyframe | None:
        """The last keyframe so far at which that wave was about to open."""
        keyframes = reversed(self.recording.keyframes)
        return next((k for k in keyframes if k.wave == wave and k.place <= self.place), None)

    def begin(self, journal: Journal | None = None) -> None:
        """Goes to the start by beginning the match anew. Raises `SetupError`."""
        recording = self.recording
        self._adopt(Match(recording.editions[0].content, recording.setup, journal=journal), 0)
        self._inputs, self._next_keyframe, self._diverged = 0, 0, False
        if recording.keyframes:
            self._follow()
        else:
            self._keep_keyframe()

    def restore(self, keyframe: Keyframe, journal: Journal | None = None) -> None:
        """Goes to a keyframe. If that fails, it raises `RecordingError` and stays where it was."""
        self._restore(keyframe, journal)
        self._submit_next_input()

    def apply_inputs(self) -> None:
        """Commits the inputs that are due before the next tick."""
        match = None
        while match is not self.match:
            match = self.match
            match.engine.apply_inputs()

    def tick(self) -> None:
        """Commits the inputs that are due, and runs one tick."""
        self.apply_inputs()
        self.match.tick()

    def note_failure(self, error: Exception) -> None:
        """Counts an exception from the rules as a divergence in the tick that was to run."""
        tick = self.match.ticks
        environment = self.recording.environment_at(self.place._replace(tick=tick + 1))
        self._diverge(Divergence(tick, (), environment, headline(error)))

    def skip_failure(self, error: Exception) -> None:
        """Goes on from the next keyframe, after the rules failed on a recorded stretch."""
        self.note_failure(error)
        if not (keyframe := self._state_ahead()):
            detail = f"its replay {self.divergence}"
            raise RecordingError(Fault.DAMAGED, detail, self.recording.path) from error
        self.restore(keyframe, self.match.ctx.journal)

    def cut(self) -> None:
        """Drops the recorded future, so that the match records from here."""
        engine = self.match.engine
        if engine.inputs and engine.inputs[-1] is self._submitted:
            engine.inputs.pop()
        self._submitted = None
        self.recording = self.recording.until(self.place)
        if self._diverged:
            # The inputs so far do not lead here, so only a keyframe can.
            self._diverged = False
            engine.submit(KEYFRAME)

    def reload(self, edition: RecordedContent, match: Match) -> None:
        """Records that `match`, restored under `edition`, has replaced this one."""
        self._adopt(match, len(self.recording.editions), self._commands())
        self.recording.editions.append(edition)
        self._record_input(Reload(self.edition))

    def keep_ending(self) -> None:
        """Notes the state at the end of the recording, if it is there and between ticks."""
        recording = self.recording
        if self.place == recording.end != recording.keyframes[-1].place:
            recording.ending = recording.ending or self._keyframe()

    def crash_recording(self, error: BaseException) -> Recording:
        """A recording of all that led up to an exception, with any input that was being applied.

        It takes no state, which may be half changed. Running one more tick raises the exception.
        """
        recording = self.recording.until(self.place)
        if ticket := self.match.engine.unfinished_input:
            recording.inputs.append(RecordedInput(self.match.ticks, cast(Command, ticket.message)))
        recording.ending = recording.bookmark = None
        recording.crash = Crash(headline(error), "".join(traceback.format_exception(error)))
        recording.summary = summarise(recording, self.match)
        return recording

    def _after_input(self, match: Match, ticket: Ticket) -> None:
        if match is not self.match:
            return
        if ticket.message is self._submitted:
            self._submitted = None
            self._inputs += 1
            self._follow()
            return
        if self.following:
            self.cut()
            self.on_take_over()
        self._record_input(storable(cast(Command, ticket.message)))

    def _after_tick(self, match: Match) -> None:
        if match is not self.match:
            return
        commands = self._commands()
        self._counted = list(map(add, self._counted, commands))
        recording, tick, found = self.recording, match.ticks - 1, checksums(match)
        if tick >= len(recording.checksums):
            recording.checksums.append(found)
            recording.commands.append([min(count, _MOST_COUNTED) for count in commands])
            self._grow()
            return
        if parts := differing_parts(found, recording.checksums.rows[tick].tolist()):
            self._diverge(Divergence(tick, parts, recording.environment_at(self.place)))
        self._follow()

    def _record_input(self, command: Command | Reload) -> None:
        self.recording.inputs.append(RecordedInput(self.match.ticks, command))
        self._inputs += 1
        self._grow()

    def _grow(self) -> None:
        """Updates the recording after a tick or an input has been added to its end."""
        recording = self.recording
        recording.ending = recording.crash = None
        if recording.stretches[-1].environment != current_environment():
            recording.stretches.append(Stretch(self.place, current_environment()))
        if self.match.at_keyframe:
            self._keep_keyframe()

    def _keep_keyframe(self) -> None:
        keyframes = self.recording.keyframes
        keyframes.append(keyframe := self._keyframe())
        self._next_keyframe = len(keyframes)
        if keyframe.wave is not None:
            for call in self.on_wave_start:
                call()

    def _keyframe(self) -> Keyframe:
        match = self.match
        wave = match.world.waves.upcoming if state_of(match.ctx) == MatchState.OPENING else None
        state = StateBlock.of(match.raw_state())
        return Keyframe(self.place, self.edition, wave, self._commands(), state)

    def _follow(self) -> None:
        """Checks the state, if one was kept at this place, and gives the input that comes next."""
        if (keyframe := self._state_ahead()) and keyframe.place == self.place:
            self._next_keyframe += 1
            self._compare(keyframe)
        elif self.match.at_keyframe:
            place = self.place
            self._diverge(
                Divergence(place.tick, ("keyframe",), self.recording.environment_at(place))
            )
        self._submit_next_input()

    def _state_ahead(self) -> Keyframe | None:
        """The next keyframe that the match has not passed, or else the ending."""
        keyframes, number = self.recording.keyframes, self._next_keyframe
        if number < len(keyframes):
            return keyframes[number]
        return self.recording.ending if number == len(keyframes) else None

    def _compare(self, keyframe: Keyframe) -> None:
        """Compares the match with a kept state, and goes on from that state if it has diverged."""
        if not self._diverged and (found := self.match.state()) != keyframe.state.plain():
            # A state from an earlier release lacks the newer fields. Restoring fills those in.
            kept, place = self._match_at(keyframe, None).state(), keyframe.place
            stored = keyframe.state.plain()
            if parts := tuple(part for part in found if _differs(part, found, kept, stored)):
                self._diverge(Divergence(place.tick, parts, self.recording.environment_at(place)))
        if self._diverged:
            self._restore(keyframe, self.match.ctx.journal)

    def _submit_next_input(self) -> None:
        if self._inputs == len(self.recording.inputs):
            if self._diverged and not self.following:
                self.cut()
            return
        due = self.recording.inputs[self._inputs]
        if due.tick != self.match.ticks:
            return
        if isinstance(due.command, Reload):
            self._follow_reload(due.command.edition)
        else:
            self._submitted = due.command
            self.match.engine.submit(due.command)

    def _follow_reload(self, edition: int) -> None:
        match, content = self.match, self.recording.editions[edition].content
        try:
            reloaded = Match(content, match.setup, match.state(), match.ctx.journal)
        except (SetupError, StateError) as error:
            self.skip_failure(error)
            return
        self._adopt(reloaded, edition, self._commands())
        self._inputs += 1
        self._follow()

    def _match_at(self, keyframe: Keyframe, journal: Journal | None) -> Match:
        recording = self.recording
        with reading(recording.path, SetupError, StateError):
            content = recording.editions[keyframe.edition].content
            match = Match(content, recording.setup, keyframe.state.plain() or {}, journal)
            if match.ticks != keyframe.place.tick:
                raise StateError(f"the keyframe of tick {keyframe.place.tick} holds another")
        return match

    def _restore(self, keyframe: Keyframe, journal: Journal | None) -> None:
        recording, match = self.recording, self._match_at(keyframe, journal)
        if keyframe is recording.ending:
            # The match goes on from this state as restored, which is what makes it a keyframe.
            recording.keyframes.append(keyframe)
            recording.ending = None
        self._adopt(match, keyframe.edition, keyframe.commands)
        self._inputs, self._diverged = keyframe.place.inputs, False
        self._next_keyframe = recording.keyframes.index(keyframe) + 1

    def _adopt(self, match: Match, edition: int, commands: Sequence[int] = ()) -> None:
        """Puts a match under the playhead. Its tick has flushed `commands` already, by group."""
        self.match, self.edition, self._submitted = match, edition, None
        self._counted = [-count for count in commands] or [0] * len(GROUPS)
        # Listening to the engine catches each input and tick, whoever drives the match.
        match.engine.after_input.append(partial(self._after_input, match))
        match.engine.after_tick.append(partial(self._after_tick, match))

    def _commands(self) -> tuple[int, ...]:
        """The number of commands that have flushed since the last tick, by group."""
        by_type = self.match.engine.queues.totals
        totals = (sum(map(by_type.get, kinds, repeat(0))) for kinds in GROUPS.values())
        return tuple(map(sub, totals, self._counted))

    def _diverge(self, divergence: Divergence) -> None:
        self._diverged = True
        self.divergence = self.divergence or divergence


def _differs(key: str, found: Any, kept: Any, stored: Any) -> bool:
    """Whether a field differs from that of a restored state, leaving out what was never stored."""
    if key not in stored:
        return False
    values = found[key], kept[key], stored[key]
    if all(isinstance(each, dict) for each in values) and found[key].keys() == kept[key].keys():
        return any(_differs(inner, *values) for inner in found[key])
    return bool(found[key] != kept[key])
