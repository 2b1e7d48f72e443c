"""A recording as a file, and back. docs/recordings.md describes the format."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from game.engine.plain import decode, from_plain, to_plain
from game.recording.blocks import Block
from game.recording.checksums import PARTS
from game.recording.disk import write_atomically
from game.recording.envelope import first_block, seal, unseal
from game.recording.errors import Fault, RecordingError, cause_of
from game.recording.recording import (
    Crash,
    Edition,
    Keyframe,
    Place,
    RecordedInput,
    Recording,
    Reload,
    Summary,
    Table,
    TickTable,
)
from game.sim.commands import FLUSH_ORDER, GROUPS
from game.sim.setup import Setup

SUFFIX = ".slime"

_Count = Annotated[int, Field(ge=0, lt=2**31)]
_INPUT_KINDS = (*FLUSH_ORDER, Reload)
_CELL = np.dtype("<u2")


@dataclass
class _StoredInput:
    tick: _Count
    command: dict[str, Any]


@dataclass
class _StoredKeyframe:
    tick: _Count
    inputs: _Count
    edition: _Count
    wave: _Count | None
    commands: dict[str, _Count]


@dataclass
class _Index:
    setup: Setup
    rules: str
    ticks: _Count
    groups: list[str]
    editions: _Count
    inputs: list[_StoredInput]
    keyframes: list[_StoredKeyframe]
    ending: _StoredKeyframe | None
    bookmark: _Count | None
    crash: Crash | None


def write_recording(path: Path, recording: Recording) -> None:
    """Atomic. Raises `OSError`, or `RecordingError` for a match that has outgrown the format."""
    write_atomically(path, seal(_to_blocks(recording)))


def read_recording(path: Path) -> Recording:
    """Raises `RecordingError`. Content and states are checked later, when they are used."""
    try:
        recording = _from_blocks(unseal(path))
        _check_order(recording)
    except RecordingError as error:
        raise error.about(path) from None
    except (ValueError, LookupError, TypeError, OverflowError, RecursionError) as error:
        raise RecordingError(Fault.DAMAGED, cause_of(error), path) from None
    recording.path = path
    return recording


def read_summary(path: Path) -> Summary:
    """Reads only the start of the file. Raises `RecordingError`."""
    try:
        return from_plain(Summary, first_block(path).plain())
    except RecordingError as error:
        raise error.about(path) from None
    except ValueError as error:
        raise RecordingError(Fault.DAMAGED, cause_of(error), path) from None


def _to_blocks(recording: Recording) -> list[Block]:
    ending = recording.ending
    index = _Index(
        setup=recording.setup,
        rules=recording.rules,
        ticks=recording.end.tick,
        groups=list(GROUPS),
        editions=len(recording.editions),
        inputs=[],
        keyframes=[_store(keyframe) for keyframe in recording.keyframes],
        ending=_store(ending) if ending else None,
        bookmark=recording.bookmark,
        crash=recording.crash,
    )
    return [
        Block.of(to_plain(recording.summary)),
        Block.of(to_plain(index) | {"inputs": [each.plain for each in recording.inputs]}),
        _table_block(recording.checksums),
        _table_block(recording.commands),
        *(edition.block for edition in recording.editions),
        *(keyframe.state for keyframe in recording.keyframes),
        *([ending.state] if ending else []),
    ]


def _from_blocks(blocks: list[Block]) -> Recording:
    summary_block, index_block, checksums, commands, *rest = blocks
    summary = from_plain(Summary, summary_block.plain())
    index = from_plain(_Index, index_block.plain())
    editions, states = rest[: index.editions], rest[index.editions :]
    stored = [*index.keyframes, *([index.ending] if index.ending else [])]
    if len(stored) != len(states):
        raise ValueError(f"it lists {len(stored)} states and holds {len(states)}")
    keyframes = [_keyframe(each, state) for each, state in zip(stored, states, strict=True)]
    return Recording(
        setup=index.setup,
        editions=[Edition(block) for block in editions],
        inputs=[
            RecordedInput(each.tick, decode(each.command, _INPUT_KINDS)) for each in index.inputs
        ],
        keyframes=keyframes[: len(index.keyframes)],
        ending=keyframes[-1] if index.ending else None,
        checksums=TickTable(_table(checksums, index.ticks, len(PARTS))),
        commands=TickTable(_by_todays_groups(commands, index)),
        rules=index.rules,
        practice=summary.practice,
        bot_played=summary.bot_played,
        bookmark=index.bookmark,
        crash=index.crash,
        summary=summary,
    )


def _store(keyframe: Keyframe) -> _StoredKeyframe:
    counts = zip(GROUPS, keyframe.commands, strict=True)
    commands = {group: count for group, count in counts if count}
    return _StoredKeyframe(*keyframe.place, keyframe.edition, keyframe.wave, commands)


def _keyframe(stored: _StoredKeyframe, state: Block) -> Keyframe:
    commands = tuple(stored.commands.get(group, 0) for group in GROUPS)
    return Keyframe(Place(stored.tick, stored.inputs), stored.edition, stored.wave, commands, state)


def _table_block(table: TickTable) -> Block:
    # Column by column, as most columns hardly change from tick to tick.
    return Block.of_bytes(table.rows.astype(_CELL).tobytes(order="F"))


def _table(block: Block, ticks: int, columns: int) -> Table:
    raw = block.raw()
    if len(raw) != ticks * columns * _CELL.itemsize:
        raise ValueError(f"a table does not have a row for each of its {ticks:,} ticks")
    return np.frombuffer(raw, _CELL).reshape(columns, ticks).T.astype(np.uint16, order="C")


def _by_todays_groups(block: Block, index: _Index) -> Table:
    stored = _table(block, index.ticks, len(index.groups))
    rows = np.zeros((index.ticks, len(GROUPS)), np.uint16)
    for column, group in enumerate(GROUPS):
        if group in index.groups:
            rows[:, column] = stored[:, index.groups.index(group)]
    return rows


def _check_order(recording: Recording) -> None:
    """A replay must be able to pass every input and keyframe in turn."""
    end = recording.end
    ticks = [0, *(each.tick for each in recording.inputs), end.tick]
    if any(earlier > later for earlier, later in pairwise(ticks)):
        raise ValueError("its inputs are out of order")
    editions = [0]
    for each in recording.inputs:
        editions.append(each.command.edition if isinstance(each.command, Reload) else editions[-1])
    if set(editions) != set(range(len(recording.editions))):
        raise ValueError("its reloads do not match its content")
    places = [keyframe.place for keyframe in recording.keyframes]
    if places[:1] != [Place(0, 0)] or any(earlier >= later for earlier, later in pairwise(places)):
        raise ValueError("its keyframes are out of order")
    if recording.ending and recording.ending.place != end:
        raise ValueError("its last state is not at its end")
    for keyframe in [*recording.keyframes, *([recording.ending] if recording.ending else [])]:
        tick, inputs = keyframe.place
        fits = inputs <= end.inputs and ticks[inputs] <= tick <= ticks[inputs + 1]
        if not fits or keyframe.edition != editions[inputs]:
            raise ValueError(f"its keyframe at tick {tick} does not fit its inputs")
