"""The session: a match with its recording, to play, watch, rewind, reload and save."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from game.content.catalog import Content
from game.engine import Journal, Stage
from game.recording.earning import Standing, is_throwaway, no_stars, standing_of
from game.recording.notices import Notifier
from game.recording.playhead import Divergence, Playhead
from game.recording.recording import (
    Keyframe,
    RecordedContent,
    Recording,
    Table,
    WaveStart,
    summarise,
)
from game.recording.seeking import ProgressCallback, run_recovering, seek
from game.recording.tower_copying import copy_towers_and_perks
from game.sim.commands import Command
from game.sim.managers.lifecycle import KEYFRAME
from game.sim.match import Match
from game.sim.saving.match_state import State, StateError
from game.sim.setup import Setup, SetupError


class Player(Protocol):
    """Anything that can give a match its inputs before each tick, such as a bot."""

    def play(self, match: Match) -> None: ...


class Session(Notifier):
    """A match that is recorded as it is played. Make one with `start`, `resume` or `watch`."""

    def __init__(self, head: Playhead) -> None:
        super().__init__()
        self.key = new_key()
        """The random text that the names of this match's saves share."""
        self.own_saves: set[bytes] = set()
        """The header of each save that it wrote or was opened from. It may replace only those."""
        self.bot: Player | None = None
        self.watching = False
        self.crashed = False
        self.barred = ""
        """Why the player's own progress keeps it from earning, once that has vetted it."""
        self.on_match: list[Callable[[Match], None]] = []
        """Functions that are called when `match` has become another object."""
        self.on_wave_start = head.on_wave_start
        """Functions that are called between ticks as a wave opens, unless it is being replayed."""
        self.on_seeking: ProgressCallback | None = None
        self._head = head
        self._announced = head.match
        self._divergence_told = False
        self._bot_played_at = -1
        head.on_take_over = self._taken_over
        self._announce()

    @classmethod
    def start(
        cls,
        content: Content,
        setup: Setup,
        journal: Journal | None = None,
        bot: Player | None = None,
    ) -> "Session":
        """Begins a new match. Raises `SetupError`."""
        setup.check(content)
        head = Playhead(Recording(setup, [RecordedContent.of(content, setup.level, setup)]))
        head.begin(journal)
        session = cls(head)
        session.hand_to(bot)
        return session

    @classmethod
    def resume(cls, recording: Recording) -> "Session":
        """Opens a recording where it was saved, to play on. Raises `RecordingError`."""
        head = Playhead(recording.copy())
        seek(head, recording.end.tick if recording.bookmark is None else recording.bookmark)
        return cls(head)

    @classmethod
    def watch(cls, recording: Recording) -> "Session":
        """Opens a recording at its start, to watch. Raises `RecordingError`."""
        head = Playhead(recording.copy())
        seek(head, 0)
        session = cls(head)
        session.watching = True
        return session

    @property
    def match(self) -> Match:
        """The match. It is another object after a rewind or a reload, so do not keep it."""
        return self._head.match

    @property
    def setup(self) -> Setup:
        """The choices that the match was begun with."""
        return self._head.recording.setup

    @property
    def length(self) -> int:
        """The number of recorded ticks, including those ahead of the match."""
        return self._head.recording.end.tick

    @property
    def following(self) -> bool:
        """Whether recorded inputs or ticks lie ahead."""
        return self._head.following

    @property
    def divergence(self) -> Divergence | None:
        """The first difference from the recording that the replay has met."""
        return self._head.divergence

    @property
    def practice(self) -> bool:
        """Whether the match was rewound or taken over, so that it earns nothing."""
        return self._head.recording.practice

    @property
    def earns(self) -> bool:
        """Whether it counts for the campaign, as the player's own, whole, unmodded match."""
        return not self.standing.why_no_stars

    @property
    def standing(self) -> Standing:
        """Why the match earns no campaign stars, if so, and the mod that it counts for instead."""
        if self.watching:
            return no_stars("this is a replay")
        return standing_of(self._head.recording, self.barred)

    @property
    def commands_per_tick(self) -> Table:
        """The number of commands flushed: a row a tick, and a column for each of `GROUPS`."""
        return self._head.recording.commands.rows

    @property
    def wave_starts(self) -> list[WaveStart]:
        """The start of each recorded wave, including those ahead of the match."""
        keyframes = self._head.recording.wave_keyframes()
        return [WaveStart(each.wave, each.place.tick) for each in keyframes if each.wave]

    @property
    def edition(self) -> RecordedContent:
        """The content in force, as the recording holds it."""
        return self._head.recording.editions[self._head.edition]

    def content_of_wave(self, wave: int) -> Content | None:
        """The content under which a wave last opened, or None if it has not."""
        keyframe = self._head.last_opening(wave)
        return keyframe and self._head.recording.editions[keyframe.edition].content

    def hand_to(self, bot: Player | None) -> None:
        """Lets a bot play from now on, or with None takes the match back from it."""
        self.bot = bot
        self._head.recording.bot_played |= bot is not None

    def give(self, command: Command) -> None:
        """Gives a player's input. It takes a rewound match over, and a watched one ignores it."""
        if self.watching:
            return
        if self.match.engine.stage is Stage.IDLE:
            self.take_over()
        self.match.give(command)

    def tick(self) -> None:
        """Runs one tick, after the bot's inputs or the recorded ones."""
        self._run(self._head.tick)

    def step(self) -> Stage:
        """Runs to the next place where the engine can stop."""
        self._run(lambda: self.match.engine.step())
        return self.match.engine.stage

    def seek(self, tick: int, journal: Journal | None = None) -> None:
        """Goes to just before a tick and its inputs. A journal gets at least the last seconds."""
        self._settle()
        self._head.keep_ending()
        journal = self._journal_for(tick, journal)
        seek(self._head, tick, journal, onward=True, progress=self.on_seeking)
        self._announce()

    def mark_practice(self) -> None:
        """Marks a rewound match as practice, and keeps its future. A watched one is left alone."""
        self._head.recording.practice |= not self.watching

    def take_over(self) -> None:
        """Ends watching or following: the future is cut, and the match is practice."""
        if self.following or self.watching:
            self._settle()
            self._head.cut()
            self._taken_over()

    def retry(self, wave: int) -> None:
        """Goes back to a wave's start for good. Only after a defeat is that not practice."""
        self._settle()
        keyframe = self._start_of(wave)
        fair = self.match.outcome == "lost" and not self.watching
        edition = self.edition
        self._head.restore(keyframe, self._fresh_journal())
        self._head.cut()
        if not fair:
            self._taken_over()
        try:
            self.reload(edition.content, edition)
        except StateError as error:
            self.notify(f"Wave {wave} is played with the config that it had then: {error}.")
        self._announce()

    def reload(self, content: Content, edition: RecordedContent | None = None) -> bool:
        """Goes on under edited content, and says whether that differs for this level.

        An `edition` that holds the content already is recorded as it is. Raises `StateError`, and
        changes nothing, if the match cannot go on under it.
        """
        self._settle()
        match = self._under(content, self.match.state())
        edition = edition or RecordedContent.of(content, self.setup.level, self.setup)
        if edition.text == self.edition.text:
            return False
        self.take_over()
        match.ctx.journal = self.match.ctx.journal
        self._head.reload(edition, match)
        self._announce()
        return True

    def replay_wave(self, content: Content | None = None, wave: int | None = None) -> int:
        """Starts a wave, or else the latest, again against today's towers. Raises like `reload`."""
        self._settle()
        edition = None if content else self.edition
        model, content = self.match.world, content or self.match.content.as_written
        keyframe = self._start_of(wave)
        self._under(content, keyframe.state.plain())
        self._head.restore(keyframe, self._fresh_journal())
        self._head.cut()
        self._taken_over()
        self.reload(content, edition)
        for refusal in copy_towers_and_perks(model, self.match):
            self.notify(f"A tower could not be put back: {refusal}.")
        self._announce()
        return self.match.world.waves.upcoming

    def snapshot(self, keyframe: bool = False) -> Recording:
        """Copies the recording so far, so that another thread can write it.

        With `keyframe` it takes one first, as an input, so that it opens with no re-simulation.
        Without, the match is not affected.
        """
        self._settle()
        head = self._head
        if not (self.following or self.watching):
            head.apply_inputs()
            if keyframe and not self.match.at_keyframe:
                self.match.give(KEYFRAME)
        head.keep_ending()
        return self.recorded()

    def recorded(self) -> Recording:
        """Copies the recording as it stands. Unlike `snapshot`, it may be called inside a tick."""
        recording = self._head.recording.copy()
        recording.bookmark = self.match.ticks if self.following else None
        summary = summarise(recording, self.match)
        recording.summary = replace(summary, throwaway=is_throwaway(recording))
        return recording

    def crash_recording(self, error: BaseException) -> Recording:
        """A recording that reproduces an exception. The session is not to be saved again."""
        self.crashed = True
        return self._head.crash_recording(error)

    def _prepare_tick(self) -> bool:
        """Lets the bot play, and says whether there is anything to run."""
        head, match = self._head, self.match
        if match.engine.stage is not Stage.IDLE:
            return True
        if self.watching:
            if match.ticks == self.length:
                head.apply_inputs()
            # A crash lies in the tick after the last that was recorded.
            return self.following or head.recording.crash is not None
        if self.bot and self._bot_played_at != match.ticks and not (self.following or match.over):
            self._bot_played_at = match.ticks
            self.bot.play(match)
        return True

    def _run(self, advance: Callable[[], object]) -> None:
        run_recovering(self._head, lambda: self._prepare_tick() and advance())
        self._announce()

    def _settle(self) -> None:
        """Finishes a tick that the inspector has stopped in, and the inputs given meanwhile."""
        while self.match.engine.stage is not Stage.IDLE:
            self.step()
        if not self.following:
            self._head.apply_inputs()

    def _start_of(self, wave: int | None) -> Keyframe:
        for keyframe in reversed(self._head.recording.wave_keyframes()):
            if keyframe.place <= self._head.place and wave in (None, keyframe.wave):
                return keyframe
        raise StateError(f"wave {wave} has not begun" if wave else "no wave has begun yet")

    def _under(self, content: Content, state: State) -> Match:
        if self.watching:
            raise StateError("a replay keeps the config that it was played with")
        level = content.levels.get(self.setup.level)
        if level and level.tiles != self.match.world.level.tiles:
            raise StateError("the map has changed, which takes a restart")
        try:
            return Match(content, self.setup, state)
        except SetupError as error:
            raise StateError(str(error)) from None

    def _journal_for(self, tick: int, given: Journal | None) -> Journal | None:
        current = self.match.ctx.journal
        if given is not None and given is not current:
            return given
        return current if tick >= self.match.ticks else self._fresh_journal()

    def _fresh_journal(self) -> Journal | None:
        current = self.match.ctx.journal
        return None if current is None else Journal(current.capacity)

    def _taken_over(self) -> None:
        if self.watching:
            self.watching, self.key = False, new_key()
        self._head.recording.practice = True

    def _announce(self) -> None:
        if (divergence := self._head.divergence) and not self._divergence_told:
            self._divergence_told = True
            cause = divergence.environment.explain_differences()
            self.notify(f"The replay {divergence}. It picks up at the next keyframe. {cause}")
        if self.match is not self._announced:
            self._announced, self._bot_played_at = self.match, -1
            for call in self.on_match:
                call(self.match)


def new_key() -> str:
    """A key for a match whose saves are to stand apart from all others."""
    return secrets.token_hex(4)
