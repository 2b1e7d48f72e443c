"""Runs one match for its clients: the HUD, the inspector, the workshop and the replay bar."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from enum import StrEnum
from functools import partial

from game.content.catalog import Content
from game.control.pacing import Pacer
from game.control.save_service import SaveService
from game.engine import Journal, Stage
from game.recording.errors import RecordingError
from game.recording.recording import RecordedContent
from game.recording.session import Session
from game.sim.commands import CallWave, Command
from game.sim.match import Match
from game.sim.state_machine import MatchState, state_of
from game.sim.units import ticks

_LONGEST_STEP = ticks(10)


class StepSize(StrEnum):
    """How far one step of a paused match goes."""

    TICK = "tick"
    PHASE = "phase"
    PASS = "pass"
    WAVE = "wave"
    STAGE = "stage"


_ENDS_AT = {StepSize.PHASE: Stage.COMMIT, StepSize.PASS: Stage.PASS, StepSize.WAVE: Stage.EVENTS}


class DebugHooks:
    """The calls through which a debugger follows a controller. This base class does nothing."""

    def before_running(self) -> bool:
        """Called before each tick or stage. True asks for `should_break` after every stage."""
        return False

    def should_break(self) -> bool:
        """Called after a stage. True pauses the match there, even inside a tick."""
        return False

    def tick_skipped(self) -> None:
        """Called once the rest of a tick has been run with no regard to breakpoints."""

    def rewinding(self, tick: int) -> AbstractContextManager[Journal | None]:
        """Wraps a rewind to `tick`, and gives the journal that its re-simulation should fill."""
        return nullcontext()


class MatchController:
    """Owns a session, its pause and its speed. Every tick of a match on screen runs through it.

    With `saves`, the match is saved at the start of each wave.
    """

    def __init__(
        self,
        session: Session,
        saves: SaveService | None = None,
        *,
        paused: bool = False,
        speed: float = 1.0,
    ) -> None:
        self.session = session
        self.paused = paused
        self.speed = speed
        self.pacer = Pacer()
        self.hooks = DebugHooks()
        self.notice = ""
        """Why the last step or rewind fell short, if it did."""
        self.rewinds = 0
        """The number of rewinds so far, by which a client can tell that it is out of date."""
        self.on_advance: Callable[[Match], None] = lambda match: None
        """Called after each tick or input, while its events can still be read."""
        self.on_jump: Callable[[], None] = lambda: None
        """Called after a seek or a rewind."""
        self.on_reload: Callable[[], None] = lambda: None
        """Called once the match goes on under edited content."""
        if saves:
            saves.autosave(session)

    @property
    def match(self) -> Match:
        """The match as it stands. It is another object after a rewind or a reload."""
        return self.session.match

    @property
    def inside_tick(self) -> bool:
        """Whether a step or a breakpoint has stopped the match in the middle of a tick."""
        return self.match.engine.stage is not Stage.IDLE

    @property
    def tick_before(self) -> int:
        """The tick that a step back leads to: the interrupted one, or else the one before."""
        return self.match.ticks - (not self.inside_tick)

    @property
    def player_in_charge(self) -> bool:
        """Whether the next orders come from the player, and not from a bot or a recording."""
        return not (self.session.watching or self.session.following or self.session.bot)

    @property
    def _has_stakes(self) -> bool:
        """Whether the match counts for the campaign, or for a mod's own records."""
        return self.session.earns or self.session.standing.mod is not None

    @property
    def practice_warning(self) -> str:
        """What the player would lose by making the match practice, or nothing.

        A victory is recorded already, but a defeat can still be retried for its stars.
        """
        if not self._has_stakes or self.match.outcome == "won":
            return ""
        return "This match becomes practice: it can no longer earn stars or set a record."

    @property
    def restart_warning(self) -> str:
        """What the player would lose by restarting the match, or nothing."""
        world = self.match.world
        if not self._has_stakes or self.match.over or not (world.towers or world.waves.current):
            return ""
        return "You give up this match and its stars, and begin again with no towers."

    def give(self, command: Command) -> None:
        """Gives an order. It applies at once, even while paused, or else as this tick ends."""
        self.session.give(command)
        self.on_advance(self.match)

    def run(self, dt: float, *, auto_wave: bool = False, held: bool = False) -> None:
        """Runs the ticks that `dt` seconds make due at the current speed.

        `auto_wave` calls each wave once the field is clear. While `held`, no time passes although
        the match is not paused, as under the perk tree.
        """
        if self.paused:
            self.pacer.stop()
        elif not held:
            self.pacer.run(dt, self.speed, partial(self._paced_tick, auto_wave))

    def tick(self) -> None:
        """Runs to the end of the tick, unless a breakpoint is met."""
        self.notice = ""
        if self.hooks.before_running():
            self._run_by_stages(StepSize.TICK)
        else:
            self.session.tick()
            self.on_advance(self.match)

    def step(self, size: StepSize) -> None:
        """Pauses, and runs one step of that size or up to a breakpoint."""
        self.paused, self.notice = True, ""
        self._run_by_stages(size)

    def finish_tick(self) -> None:
        """Runs the rest of an interrupted tick, past any breakpoint, and the waiting inputs."""
        if not self.inside_tick:
            return
        while self.inside_tick or (self.match.engine.inputs and not self.session.following):
            self.session.step()
        self.on_advance(self.match)
        self.hooks.tick_skipped()

    def rewind(self, tick: int) -> None:
        """Pauses at any recorded tick. Going back makes a played match practice.

        The later ticks stay until the player gives an order. A failure is left in `notice`.
        """
        self.paused = True
        self.finish_tick()
        tick, now = max(0, min(tick, self.session.length)), self.match.ticks
        if tick == now:
            return
        try:
            with self.hooks.rewinding(tick) as journal:
                self.seek(tick, journal)
        except RecordingError as error:
            self.notice = str(error)
            return
        if tick < now:
            self.session.mark_practice()
        self.rewinds += 1

    def seek(self, tick: int, journal: Journal | None = None) -> None:
        """Moves a replay to a tick, and leaves the pause as it is. Raises `RecordingError`."""
        try:
            self.session.seek(max(0, tick), journal)
        finally:
            self.on_jump()

    def take_over(self) -> None:
        """Drops the recorded future and pauses, so that the player can play on from here."""
        self.session.take_over()
        self.paused = True

    def reload(self, content: Content, edition: RecordedContent | None = None) -> bool:
        """Goes on under edited content, and says whether that changes this level.

        Raises `StateError`, and changes nothing, if the match cannot go on under it.
        """
        self.finish_tick()
        if changed := self.session.reload(content, edition):
            self.on_reload()
        return changed

    def replay_wave(self, content: Content | None = None, wave: int | None = None) -> int:
        """Runs a wave, or else the latest, again against the same towers, and gives its number.

        With `content` the wave is played as edited. Raises like `reload`.
        """
        self.finish_tick()
        wave = self.session.replay_wave(content, wave)
        self.paused = False
        return wave

    def _paced_tick(self, auto_wave: bool) -> bool:
        # The wave is called between ticks, not frames, so that it falls alike at any speed.
        if auto_wave and self._field_is_clear():
            self.session.give(CallWave())
        before = self.match.ticks
        self.tick()
        return not self.paused and self.match.ticks != before

    def _field_is_clear(self) -> bool:
        world = self.match.world
        if world.waves.active or not world.waves.current or world.setup.sandbox:
            return False
        waiting = state_of(self.match.ctx) == MatchState.COUNTDOWN
        return waiting and self.player_in_charge and not self.inside_tick

    def _run_by_stages(self, size: StepSize) -> None:
        start = self.match.ticks
        while not self.notice:
            self.hooks.before_running()
            before = self.match.ticks, self.match.engine.stage
            stage = self.session.step()
            if stage is Stage.IDLE:
                self.on_advance(self.match)
            if self.hooks.should_break():
                self.paused = True
                return
            ended = size is StepSize.TICK and self.match.ticks > start
            if ended or size is StepSize.STAGE or stage is _ENDS_AT.get(size):
                return
            if stage is Stage.IDLE and before == (self.match.ticks, stage):
                self.notice = "The replay ends here."
            elif self.match.ticks - start >= _LONGEST_STEP:
                self.notice = f"No event was raised in {_LONGEST_STEP} ticks."
