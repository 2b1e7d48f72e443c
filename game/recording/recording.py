"""What a recording holds: content, setup and inputs, with checksums and keyframes."""

import json
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.catalog import Content
from game.content.group_sources import restore_sources, sources_to_plain
from game.content.loading import content_from_plain, content_to_plain
from game.content.mods.pictures import Pictures
from game.content.problems import ContentError
from game.engine.plain import encode
from game.recording.blocks import Block, StateBlock
from game.recording.checksums import CHECKSUMS
from game.recording.environment import Environment, current_environment
from game.recording.errors import Fault, RecordingError, reading
from game.recording.shipped.comparison import ContentParts
from game.sim.behaviors import VOCABULARY
from game.sim.commands import GROUPS, Command
from game.sim.match import Match
from game.sim.setup import Setup
from game.sim.state_machine import MatchState, state_of

Table = NDArray[np.uint16]
_SPARE_TICKS = 4096


class TimelinePoint(NamedTuple):
    """A point in a match. Each input between two ticks leads to a point of its own."""

    tick: int
    inputs: int
    """The number of inputs that were given before it."""


START = TimelinePoint(0, 0)


class Reload(NamedTuple):
    """The input that puts a match under other content."""

    edition: int
    """The index of that content in `Recording.editions`."""


@dataclass(frozen=True)
class RecordedInput:
    """A command that was given to a match from outside, or a hot reload, with its tick."""

    tick: int
    """The tick that ran next after the input was given."""
    command: Command | Reload

    @cached_property
    def plain(self) -> dict[str, Any]:
        """The input as plain data. It is cached, so that an autosave encodes only new inputs."""
        return {"tick": self.tick, "command": encode(self.command)}


class Keyframe(NamedTuple):
    """The whole state of a match at one point, from which it can be restored."""

    place: TimelinePoint
    edition: int
    """The index in `Recording.editions` of the content that was in force."""
    wave: int | None
    """The wave that is about to open, if one is."""
    commands: tuple[int, ...]
    """The number of commands that the inputs of its tick have flushed so far, by group."""
    state: StateBlock


class Stretch(NamedTuple):
    """A part of a recording that was played in one environment. It lasts until the next begins."""

    since: TimelinePoint
    """The first point that was reached in this environment."""
    environment: Environment


class WaveStart(NamedTuple):
    """The tick at which a wave opened."""

    wave: int
    tick: int


@dataclass(frozen=True)
class Summary:
    """The facts about a recording that a list of saves or replays shows."""

    level: str
    level_name: str
    difficulty: str
    outcome: Literal["won", "lost", "stopped"]
    wave: int
    last_wave: int | None
    lives: int
    score: int
    ticks: int
    practice: bool
    bot_played: bool
    endless: bool
    sandbox: bool
    throwaway: bool = False
    """Whether its saves give way to those of real matches, as a sandbox's and a bot's do."""
    challenge: str | None = None
    daily: str | None = None


@dataclass(frozen=True)
class Crash:
    """The exception that stopped a match, as text."""

    error: str
    traceback: str


class Origin(NamedTuple):
    """Where an edition came from, as the release that recorded it found."""

    mod: str | None
    """The name of the folder or wave file that it was loaded from. None stands for unknown."""
    change: str
    """The kind of part, such as `waves`, in which the match is not as shipped, or nothing."""


def mod_name(content: Content, level: str) -> str:
    """The name for a level's records if it is changed. Without a mod, that is the config's own."""
    return content.mods.get(level, "config")


@dataclass
class RecordedContent:
    """One edition of a match's content: as it was at the start, or after a hot reload."""

    block: Block
    origin: Origin | None = None
    """Release 1.0.0 stored none."""
    pictures: Pictures = field(default_factory=dict, repr=False)
    """The pictures of its mods. A file holds those of all its editions once."""

    @classmethod
    def of(cls, content: Content, level: str, setup: Setup | None = None) -> "RecordedContent":
        """Packs the content that a match on `level` needs, and notes whether it is as shipped."""
        content = content.as_written
        change = ContentParts(content).change(setup or Setup(level))
        origin = Origin(mod_name(content, level), change)
        plain = content_to_plain(content, level)
        sources = sources_to_plain(content.waves_of(level))
        edition = cls(Block.of(plain | {"sources": sources}), origin, content.pictures)
        edition.content, edition.text = content, json.dumps(plain)
        return edition

    @cached_property
    def text(self) -> str:
        """A text that is the same for two editions that play alike.

        The block will not do for this: an earlier release wrote fewer fields into it.
        """
        return json.dumps(content_to_plain(self.content))

    @cached_property
    def content(self) -> Content:
        """The content, unpacked and checked on first use. Raises `RecordingError`."""
        try:
            content = content_from_plain(plain := self.block.plain(), VOCABULARY)
        except ContentError as error:
            detail = f"its content does not load ({error.errors[0].message})"
            raise RecordingError(Fault.DAMAGED, detail) from None
        if "sources" in plain:
            with reading(None, ValueError):
                [waves] = content.waves.values()
                restore_sources(waves, plain["sources"])
        return replace(content, pictures=self.pictures)


class TickTable:
    """A growing table with a row of 16-bit numbers for each tick."""

    def __init__(self, rows: Table) -> None:
        self._rows = rows
        self._length = len(rows)

    @classmethod
    def empty(cls, columns: int) -> "TickTable":
        """A table with no rows yet."""
        return cls(np.zeros((0, columns), np.uint16))

    def __len__(self) -> int:
        return self._length

    @property
    def rows(self) -> Table:
        return self._rows[: self._length]

    def append(self, row: list[int]) -> None:
        if self._length == len(self._rows):
            spare = np.zeros((_SPARE_TICKS, len(row)), np.uint16)
            self._rows = np.concatenate([self._rows, spare])
        self._rows[self._length] = row
        self._length += 1

    def first(self, ticks: int) -> "TickTable":
        """A table of the first ticks. It shares their rows, which are never written twice."""
        return TickTable(self.rows[:ticks])


@dataclass
class Recording:
    """All that is needed to replay a match or to go on with it. `Session` plays one."""

    setup: Setup
    editions: list[RecordedContent]
    """The content at the start, and then after each hot reload."""
    inputs: list[RecordedInput] = field(default_factory=list)
    keyframes: list[Keyframe] = field(default_factory=list)
    ending: Keyframe | None = None
    """The state at the end, where that is no keyframe. Only a replay that diverged needs it."""
    checksums: TickTable = field(default_factory=lambda: TickTable.empty(len(CHECKSUMS)))
    commands: TickTable = field(default_factory=lambda: TickTable.empty(len(GROUPS)))
    stretches: list[Stretch] = field(
        default_factory=lambda: [Stretch(START, current_environment())]
    )
    """There are several if a save was continued under another release or on another machine."""
    practice: bool = False
    bot_played: bool = False
    bookmark: int | None = None
    """The tick to resume at, if the player had rewound when it was saved."""
    crash: Crash | None = None
    summary: Summary | None = None
    path: Path | None = None
    """The file that it was read from."""

    @property
    def end(self) -> TimelinePoint:
        """The point after the last recorded tick and input."""
        return TimelinePoint(len(self.checksums), len(self.inputs))

    @property
    def states(self) -> list[Keyframe]:
        """Every state that it holds: the keyframes, and then the ending if there is one."""
        return [*self.keyframes, self.ending] if self.ending else list(self.keyframes)

    @property
    def rules(self) -> str:
        """A text that is the same for two recordings that were last played in one environment."""
        return " ".join(filter(None, self.stretches[-1].environment))

    def environment_at(self, place: TimelinePoint) -> Environment:
        """The environment in which the match reached `place`."""
        return next(each.environment for each in reversed(self.stretches) if each.since <= place)

    def wave_keyframes(self) -> list[Keyframe]:
        """The keyframe at each wave's start. A sandbox may start a wave more than once."""
        first_by_tick: dict[int, Keyframe] = {}
        for keyframe in self.keyframes:
            if keyframe.wave is not None:
                first_by_tick.setdefault(keyframe.place.tick, keyframe)
        return list(first_by_tick.values())

    def until(self, place: TimelinePoint) -> "Recording":
        """A copy without what follows `place`. Later changes to either leave the other alone."""
        inputs = self.inputs[: place.inputs]
        reloads = [each.command.edition for each in inputs if isinstance(each.command, Reload)]
        return replace(
            self,
            editions=self.editions[: max(reloads, default=0) + 1],
            inputs=inputs,
            keyframes=[keyframe for keyframe in self.keyframes if keyframe.place <= place],
            stretches=[stretch for stretch in self.stretches if stretch.since <= place],
            ending=self.ending if place == self.end else None,
            checksums=self.checksums.first(place.tick),
            commands=self.commands.first(place.tick),
        )

    def copy(self) -> "Recording":
        """A copy that later changes to this recording leave alone."""
        return self.until(self.end)


def summarise(recording: Recording, match: Match) -> Summary:
    """The summary of a recording whose match stands as `match` does."""
    world, setup = match.world, recording.setup
    opening = state_of(match.ctx) == MatchState.OPENING
    return Summary(
        level=setup.level,
        level_name=world.level.name,
        difficulty=setup.difficulty,
        outcome=match.outcome,
        wave=world.waves.upcoming if opening else world.waves.current,
        last_wave=world.last_wave,
        lives=world.ledger.lives,
        score=world.ledger.score,
        ticks=recording.end.tick,
        practice=recording.practice,
        bot_played=recording.bot_played,
        endless=setup.endless or world.ledger.victory is not None,
        challenge=setup.challenge,
        daily=setup.daily,
        sandbox=setup.sandbox,
    )
