"""What a recording holds: content, setup and inputs, with checksums and keyframes."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.content.catalog import Content
from game.content.loading import content_from_plain, content_to_plain
from game.content.problems import ContentError
from game.engine.plain import encode
from game.recording.blocks import Block
from game.recording.checksums import PARTS, rules_fingerprint
from game.recording.errors import Fault, RecordingError
from game.sim.behaviors import VOCABULARY
from game.sim.commands import GROUPS
from game.sim.match import Match
from game.sim.setup import Setup
from game.sim.state_machine import MatchState, state_of

Table = NDArray[np.uint16]
_SPARE_TICKS = 4096


class Place(NamedTuple):
    """A point in a match. Inputs between two ticks are points of their own."""

    tick: int
    inputs: int
    """How many inputs lie behind it."""


class Reload(NamedTuple):
    """The input that puts a match under other content."""

    edition: int


@dataclass(frozen=True)
class RecordedInput:
    tick: int
    """It was given just before this tick ran."""
    command: Any

    @cached_property
    def plain(self) -> dict[str, Any]:
        """Kept, so that each autosave of a long match encodes only the inputs that are new."""
        return {"tick": self.tick, "command": encode(self.command)}


class Keyframe(NamedTuple):
    place: Place
    edition: int
    wave: int | None
    """The wave that is about to open, if one is."""
    commands: tuple[int, ...]
    """By group: how many the inputs of its tick have flushed so far."""
    state: Block


class WaveStart(NamedTuple):
    wave: int
    tick: int


@dataclass(frozen=True)
class Summary:
    """What a list of saves or replays shows."""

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


@dataclass(frozen=True)
class Crash:
    error: str
    traceback: str


class Edition:
    """The content as it was at the start, or after a hot reload."""

    def __init__(self, block: Block, content: Content | None = None) -> None:
        self.block = block
        self._content = content

    @classmethod
    def of(cls, content: Content, level: str) -> "Edition":
        return cls(Block.of(content_to_plain(content, level)), content)

    @property
    def content(self) -> Content:
        """Raises `RecordingError`."""
        if self._content is None:
            try:
                self._content = content_from_plain(self.block.plain(), VOCABULARY)
            except ContentError as error:
                detail = f"its content does not load ({error.errors[0].message})"
                raise RecordingError(Fault.DAMAGED, detail) from None
        return self._content


class TickTable:
    """A row of small numbers for each tick."""

    def __init__(self, rows: Table) -> None:
        self._rows = rows
        self._length = len(rows)

    @classmethod
    def empty(cls, columns: int) -> "TickTable":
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
        """A table that shares these rows until it grows. Rows are never written twice."""
        return TickTable(self.rows[:ticks])


@dataclass
class Recording:
    setup: Setup
    editions: list[Edition]
    inputs: list[RecordedInput] = field(default_factory=list)
    keyframes: list[Keyframe] = field(default_factory=list)
    ending: Keyframe | None = None
    """The state at the end, where that is no keyframe. Only a replay that diverged needs it."""
    checksums: TickTable = field(default_factory=lambda: TickTable.empty(len(PARTS)))
    commands: TickTable = field(default_factory=lambda: TickTable.empty(len(GROUPS)))
    rules: str = field(default_factory=rules_fingerprint)
    practice: bool = False
    bot_played: bool = False
    bookmark: int | None = None
    """The tick to resume at, if the player had rewound when it was saved."""
    crash: Crash | None = None
    summary: Summary | None = None
    path: Path | None = None
    """Where it was read from."""

    @property
    def end(self) -> Place:
        return Place(len(self.checksums), len(self.inputs))

    def wave_keyframes(self) -> list[Keyframe]:
        """The keyframe at each wave's start. A sandbox may start a wave more than once."""
        first_by_tick: dict[int, Keyframe] = {}
        for keyframe in self.keyframes:
            if keyframe.wave is not None:
                first_by_tick.setdefault(keyframe.place.tick, keyframe)
        return list(first_by_tick.values())

    def until(self, place: Place) -> "Recording":
        """A copy without what follows `place`. Later changes to either leave the other alone."""
        inputs = self.inputs[: place.inputs]
        reloads = [each.command.edition for each in inputs if isinstance(each.command, Reload)]
        return replace(
            self,
            editions=self.editions[: max(reloads, default=0) + 1],
            inputs=inputs,
            keyframes=[keyframe for keyframe in self.keyframes if keyframe.place <= place],
            ending=self.ending if place == self.end else None,
            checksums=self.checksums.first(place.tick),
            commands=self.commands.first(place.tick),
        )

    def copy(self) -> "Recording":
        return self.until(self.end)


def summarise(recording: Recording, match: Match) -> Summary:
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
        endless=setup.endless,
        sandbox=setup.sandbox,
    )
