"""A match at some place in its recording.

At the end of the recording it records. Anywhere before, it follows: it gives the recorded inputs,
compares checksums and keyframes, and after a difference picks up at the next keyframe.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from game.engine import Journal
from game.recording.blocks import Block
from game.recording.checksums import PARTS, checksums, rules_fingerprint
from game.recording.errors import Fault, RecordingError, cause_of, headline
from game.recording.recording import Edition, Keyframe, Place, RecordedInput, Recording, Reload
from game.recording.taps import Tap
from game.sim.managers.lifecycle import KEYFRAME
from game.sim.match import Match
from game.sim.saving.match_state import StateError
from game.sim.setup import SetupError
from game.sim.state_machine import MatchState, state_of


class Divergence(NamedTuple):
    """Where a replay first differs from its recording."""

    tick: int
    parts: tuple[str, ...]
    error: str | None = None
    """What the rules raised, if they did."""

    def __str__(self) -> str:
        how = f"with {self.error}" if self.error else f"in: {', '.join(self.parts)}"
        return f"differs from the recording at tick {self.tick}, {how}"


class Playhead:
    match: Match

    def __init__(self, recording: Recording) -> None:
        """It has no match until `begin` or `restore`."""
        self.recording = recording
        self.divergence: Divergence | None = None
        """The first that it met."""
        self.on_take_over: Callable[[], None] = lambda: None
        self.on_wave_start: Callable[[], None] = lambda: None
        self.edition = 0
        self._inputs = 0
        self._next_keyframe = 0
        self._astray = False
        self._fed: Any = None
        self._tap: Tap | None = None

    @property
    def place(self) -> Place:
        return Place(self.match.ticks, self._inputs)

    @property
    def following(self) -> bool:
        return self.place < self.recording.end

    @property
    def unfinished_input(self) -> Any:
        return self._tap.unfinished_input if self._tap else None

    def begin(self, journal: Journal | None = None) -> None:
        """Goes to the start by beginning the match anew. Raises `SetupError`."""
        recording = self.recording
        self._adopt(Match(recording.editions[0].content, recording.setup, journal=journal), 0)
        self._inputs, self._next_keyframe, self._astray = 0, 0, False
        if recording.keyframes:
            self._follow()
        else:
            self._keep_keyframe()

    def restore(self, keyframe: Keyframe, journal: Journal | None = None) -> None:
        """Raises `RecordingError`, and then stays where it was."""
        self._restore(keyframe, journal)
        self._feed()

    def apply_inputs(self) -> None:
        """Commits the inputs that are due before the next tick."""
        match = None
        while match is not self.match:
            match = self.match
            match.engine.apply_inputs()

    def tick(self) -> None:
        self.apply_inputs()
        self.match.tick()

    def skip_failure(self, error: Exception) -> None:
        """Goes on from the next keyframe, after the rules failed on a recorded stretch."""
        self._diverge(Divergence(self.match.ticks, (), headline(error)))
        ahead = self.recording.keyframes[self._next_keyframe :]
        if not (keyframe := ahead[0] if ahead else self.recording.ending):
            detail = f"its replay {self.divergence}"
            raise RecordingError(Fault.DAMAGED, detail, self.recording.path) from error
        self.restore(keyframe, self.match.ctx.journal)

    def cut(self) -> None:
        """Drops the recorded future, so that the match records from here."""
        engine = self.match.engine
        if engine.inputs and engine.inputs[-1] is self._fed:
            engine.inputs.pop()
        self._fed = None
        self.recording = self.recording.until(self.place)
        if self._astray:
            # The inputs so far do not lead here, so only a keyframe can.
            self._astray = False
            engine.submit(KEYFRAME)

    def reload(self, edition: Edition, match: Match) -> None:
        """Records that `match`, restored under `edition`, has replaced this one."""
        self.recording.editions.append(edition)
        number = len(self.recording.editions) - 1
        self._adopt(match, number, self._commands())
        self._record_input(Reload(number))

    def keep_ending(self) -> None:
        """Notes the state at the end of the recording, if it is there and between ticks."""
        recording = self.recording
        if self.place == recording.end != recording.keyframes[-1].place:
            recording.ending = recording.ending or self._keyframe()

    def _after_input(self, command: Any) -> None:
        if command is self._fed:
            self._fed = None
            self._inputs += 1
            self._follow()
            return
        if self.following:
            self.cut()
            self.on_take_over()
        self._record_input(command)

    def _after_tick(self, commands: list[int]) -> None:
        recording, tick, found = self.recording, self.match.ticks - 1, checksums(self.match)
        if tick >= len(recording.checksums):
            recording.checksums.append(found)
            recording.commands.append(commands)
            self._grow()
            return
        expected = recording.checksums.rows[tick].tolist()
        if found != expected:
            pairs = zip(PARTS, found, expected, strict=True)
            self._diverge(Divergence(tick, tuple(part for part, a, b in pairs if a != b)))
        self._follow()

    def _record_input(self, command: Any) -> None:
        self.recording.inputs.append(RecordedInput(self.match.ticks, command))
        self._inputs += 1
        self._grow()

    def _grow(self) -> None:
        recording = self.recording
        recording.ending, recording.crash, recording.rules = None, None, rules_fingerprint()
        if self.match.at_keyframe:
            self._keep_keyframe()

    def _keep_keyframe(self) -> None:
        keyframes = self.recording.keyframes
        keyframes.append(keyframe := self._keyframe())
        self._next_keyframe = len(keyframes)
        if keyframe.wave is not None:
            self.on_wave_start()

    def _keyframe(self) -> Keyframe:
        match = self.match
        wave = match.world.waves.upcoming if state_of(match.ctx) == MatchState.OPENING else None
        return Keyframe(self.place, self.edition, wave, self._commands(), Block.of(match.state()))

    def _follow(self) -> None:
        """Checks the state, if one was kept at this place, and gives the input that comes next."""
        recording, place = self.recording, self.place
        ahead = recording.keyframes[self._next_keyframe : self._next_keyframe + 1]
        if ahead and ahead[0].place == place:
            self._next_keyframe += 1
            self._compare(ahead[0])
        elif recording.ending and recording.ending.place == place:
            self._compare(recording.ending)
        self._feed()

    def _compare(self, keyframe: Keyframe) -> None:
        kept, found = keyframe.state.plain(), self.match.state()
        if not isinstance(kept, dict):
            raise RecordingError(Fault.DAMAGED, "a keyframe holds no state", self.recording.path)
        if parts := tuple(part for part in found if found[part] != kept.get(part)):
            self._diverge(Divergence(keyframe.place.tick, parts))
        if self._astray:
            self._restore(keyframe, self.match.ctx.journal)

    def _feed(self) -> None:
        if self._inputs == len(self.recording.inputs):
            if self._astray and not self.following:
                self.cut()
            return
        due = self.recording.inputs[self._inputs]
        if due.tick != self.match.ticks:
            return
        if isinstance(due.command, Reload):
            self._follow_reload(due.command.edition)
        else:
            self._fed = due.command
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

    def _restore(self, keyframe: Keyframe, journal: Journal | None) -> None:
        recording = self.recording
        try:
            content = recording.editions[keyframe.edition].content
            match = Match(content, recording.setup, keyframe.state.plain() or {}, journal)
            if match.ticks != keyframe.place.tick:
                raise StateError(f"the keyframe of tick {keyframe.place.tick} holds another")
        except (SetupError, StateError) as error:
            raise RecordingError(Fault.DAMAGED, cause_of(error), recording.path) from None
        if keyframe is recording.ending:
            # The match goes on from this state as restored, which is what makes it a keyframe.
            recording.keyframes.append(keyframe)
            recording.ending = None
        self._adopt(match, keyframe.edition, keyframe.commands)
        self._inputs, self._astray = keyframe.place.inputs, False
        self._next_keyframe = recording.keyframes.index(keyframe) + 1

    def _adopt(self, match: Match, edition: int, commands: Sequence[int] = ()) -> None:
        if self._tap:
            self._tap.close()
        self.match, self.edition, self._fed = match, edition, None
        self._tap = Tap(match, self._after_input, self._after_tick, commands)

    def _commands(self) -> tuple[int, ...]:
        return tuple(self._tap.commands()) if self._tap else ()

    def _diverge(self, divergence: Divergence) -> None:
        self._astray = True
        self.divergence = self.divergence or divergence
