"""Writes a recording to a file, and reads it back. docs/recordings.md describes the format."""

from collections.abc import Collection
from dataclasses import dataclass, field
from itertools import chain, pairwise, repeat
from pathlib import Path
from typing import Annotated, Any

import numpy as np
from pydantic import Field

from game.engine.plain import decode, from_plain, to_plain
from game.recording.blocks import Block, StateBlock
from game.recording.carried_art import art_blocks, pictures_in
from game.recording.checksums import CHECKSUMS, NOT_RECORDED
from game.recording.container import first_block, join_blocks, read_blocks
from game.recording.disk import write_atomically
from game.recording.errors import reading
from game.recording.limits import check_length, check_limits
from game.recording.migrations.recordings import VERSION, migrate_block
from game.recording.recording import (
    START,
    Crash,
    Keyframe,
    Origin,
    RecordedContent,
    RecordedInput,
    Recording,
    Reload,
    Stretch,
    Summary,
    TickTable,
    TimelinePoint,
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
    version: Annotated[int, Field(ge=1, le=VERSION)]


@dataclass
class _Index:
    setup: Setup
    stretches: list[Stretch]
    ticks: _Count
    checksums: list[str]
    groups: list[str]
    editions: _Count
    inputs: list[_StoredInput]
    keyframes: list[_StoredKeyframe]
    ending: _StoredKeyframe | None
    bookmark: _Count | None
    crash: Crash | None
    origins: list[Origin | None] = field(default_factory=list)
    art: bool = False


def write_recording(path: Path, recording: Recording) -> None:
    """Writes a recording atomically, in today's version of the format.

    Raises `OSError`, or `RecordingError` for a match that has outgrown the format.
    """
    with reading(path):
        check_limits(recording)
        write_atomically(path, join_blocks(_to_blocks(recording)))


def read_recording(path: Path) -> Recording:
    """Reads a recording of any version. Raises `RecordingError`.

    Its content and states are parsed and checked later, when they are used.
    """
    with reading(path, ValueError, LookupError, TypeError, OverflowError, RecursionError):
        recording = _from_blocks(read_blocks(path))
        _check_order(recording)
        check_limits(recording)
    recording.path = path
    return recording


def read_summary(path: Path) -> Summary:
    """Reads a recording's summary from the start of its file. Raises `RecordingError`."""
    with reading(path, ValueError):
        return _summary(first_block(path))


def _summary(block: Block) -> Summary:
    return from_plain(Summary, migrate_block("summary", block.plain(), block.version))


def _to_blocks(recording: Recording) -> list[Block]:
    art = art_blocks(edition.pictures for edition in recording.editions)
    index = _Index(
        setup=recording.setup,
        stretches=recording.stretches,
        ticks=recording.end.tick,
        checksums=list(CHECKSUMS),
        groups=list(GROUPS),
        editions=len(recording.editions),
        inputs=[],
        keyframes=[_store(keyframe) for keyframe in recording.keyframes],
        ending=_store(recording.ending) if recording.ending else None,
        bookmark=recording.bookmark,
        crash=recording.crash,
        origins=[edition.origin for edition in recording.editions],
        art=bool(art),
    )
    return [
        Block.of(to_plain(recording.summary)),
        Block.of(to_plain(index) | {"inputs": [each.plain for each in recording.inputs]}),
        _table_block(recording.checksums),
        _table_block(recording.commands),
        *(edition.block for edition in recording.editions),
        *art,
        *(keyframe.state for keyframe in recording.states),
    ]


def _from_blocks(blocks: list[Block]) -> Recording:
    summary_block, index_block, checksums, commands, *rest = blocks
    summary = _summary(summary_block)
    plain = migrate_block("index", index_block.plain(), index_block.version)
    check_length(plain["ticks"], len(plain["inputs"]))
    index = from_plain(_Index, plain)
    editions, states = rest[: index.editions], rest[index.editions :]
    pictures = pictures_in(states.pop(0)) if index.art else {}
    origins = chain(index.origins, repeat(None))
    stored = [*index.keyframes, *([index.ending] if index.ending else [])]
    if len(stored) != len(states):
        raise ValueError(f"it lists {len(stored)} states and holds {len(states)}")
    keyframes = [_keyframe(each, state) for each, state in zip(stored, states, strict=True)]
    return Recording(
        setup=index.setup,
        editions=list(map(RecordedContent, editions, origins, repeat(pictures))),
        inputs=[
            RecordedInput(each.tick, decode(each.command, _INPUT_KINDS)) for each in index.inputs
        ],
        keyframes=keyframes[: len(index.keyframes)],
        ending=keyframes[-1] if index.ending else None,
        checksums=_table(checksums, index.ticks, index.checksums, CHECKSUMS, NOT_RECORDED),
        commands=_table(commands, index.ticks, index.groups, GROUPS, 0),
        stretches=index.stretches,
        practice=summary.practice,
        bot_played=summary.bot_played,
        bookmark=index.bookmark,
        crash=index.crash,
        summary=summary,
    )


def _store(keyframe: Keyframe) -> _StoredKeyframe:
    counts = zip(GROUPS, keyframe.commands, strict=True)
    commands = {group: count for group, count in counts if count}
    return _StoredKeyframe(
        *keyframe.place, keyframe.edition, keyframe.wave, commands, keyframe.state.version
    )


def _keyframe(stored: _StoredKeyframe, block: Block) -> Keyframe:
    commands = tuple(stored.commands.get(group, 0) for group in GROUPS)
    state = StateBlock(block.packed, stored.version)
    return Keyframe(
        TimelinePoint(stored.tick, stored.inputs), stored.edition, stored.wave, commands, state
    )


def _table_block(table: TickTable) -> Block:
    # Column by column, as most columns hardly change from tick to tick.
    return Block.of_bytes(table.rows.astype(_CELL).tobytes(order="F"))


def _table(
    block: Block, ticks: int, stored: list[str], wanted: Collection[str], missing: int
) -> TickTable:
    """Picks the `wanted` columns from those `stored`, by name. An absent one holds `missing`."""
    raw = block.raw()
    if not stored or len(raw) != ticks * len(stored) * _CELL.itemsize:
        raise ValueError(f"a table does not have a row for each of its {ticks:,} ticks")
    columns = np.frombuffer(raw, _CELL).reshape(len(stored), ticks)
    rows = np.full((ticks, len(wanted)), missing, np.uint16)
    for number, name in enumerate(wanted):
        if name in stored:
            rows[:, number] = columns[stored.index(name)]
    return TickTable(rows)


def _check_order(recording: Recording) -> None:
    """Raises `ValueError` unless a replay can pass every input and keyframe in turn."""
    end = recording.end
    ticks = [0, *(each.tick for each in recording.inputs), end.tick]
    if any(earlier > later for earlier, later in pairwise(ticks)):
        raise ValueError("its inputs are out of order")
    editions = [0]
    for each in recording.inputs:
        editions.append(each.command.edition if isinstance(each.command, Reload) else editions[-1])
    if set(editions) != set(range(len(recording.editions))):
        raise ValueError("its reloads do not match its content")
    kept = {keyframe.place.inputs for keyframe in recording.keyframes}
    for number, each in enumerate(recording.inputs, 1):
        if isinstance(each.command, Reload) and number not in kept:
            raise ValueError(f"its reload at tick {each.tick} has no keyframe")
    for what, places in (
        ("keyframes", [keyframe.place for keyframe in recording.keyframes]),
        ("stretches", [stretch.since for stretch in recording.stretches]),
    ):
        if places[:1] != [START] or any(earlier >= later for earlier, later in pairwise(places)):
            raise ValueError(f"its {what} are out of order")
    if recording.ending and recording.ending.place != end:
        raise ValueError("its last state is not at its end")
    for keyframe in recording.states:
        tick, inputs = keyframe.place
        fits = inputs <= end.inputs and ticks[inputs] <= tick <= ticks[inputs + 1]
        if not fits or keyframe.edition != editions[inputs]:
            raise ValueError(f"its keyframe at tick {tick} does not fit its inputs")
