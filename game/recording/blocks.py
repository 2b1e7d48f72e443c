"""Compressed pieces of a recording. Each is packed once, so a save only has to join them."""

import json
import time
import zlib
from base64 import b64encode
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property
from typing import Any, Self

from game.engine.plain import to_plain
from game.recording.errors import Fault, RecordingError, cause_of, check_limit, reading
from game.recording.migrations.recordings import VERSION, migrate_block

MEGABYTE = 2**20
MOST_UNPACKED = 64 * MEGABYTE
MOST_VALUES = 4_000_000
_STEP = 1024
"""The packed bytes that are unpacked at a time. They give a megabyte at most."""
_COLUMN_DEPTH = 3
"""How deep in a state the enemies' columns lie."""
_LARGE_PIECE, _REST_SECONDS = 30_000, 0.012
"""The packer rests at each column of a great horde. Or it would fight for the interpreter in the
very frames that rebuild the physics, and double their time."""

# zlib releases the interpreter's lock, so a large keyframe is packed while the game goes on.
_packer = ThreadPoolExecutor(1, "packer")


class Block:
    """A compressed piece of a recording, and the version of the format that it was written in."""

    def __init__(self, packed: bytes | Future[bytes], version: int = VERSION) -> None:
        self._packed, self.version = packed, version

    @classmethod
    def of_bytes(cls, raw: bytes) -> Self:
        """Starts packing bytes in the background."""
        return cls(_packer.submit(_pack, raw))

    @classmethod
    def of(cls, plain: Any) -> Self:
        """Starts packing plain data, as JSON, in the background."""
        return cls(_packer.submit(_pack_json, _to_json(plain)))

    @property
    def packed(self) -> bytes:
        """The compressed bytes, once they are ready. Raises `RecordingError` past a limit."""
        return self._packed.result() if isinstance(self._packed, Future) else self._packed

    @cached_property
    def size(self) -> int:
        """The number of bytes that it unpacks to. Raises `RecordingError`."""
        return sum(map(len, self._pieces()))

    @cached_property
    def values(self) -> int:
        """About how many JSON values it holds. Raises `RecordingError`."""
        return _count_values(self.raw())

    def raw(self) -> bytes:
        """Unpacks the block to bytes. Raises `RecordingError`."""
        return b"".join(self._pieces())

    def plain(self) -> Any:
        """Unpacks the block to plain data. Raises `RecordingError`."""
        return from_json(self.raw())

    def _pieces(self) -> Iterator[bytes]:
        packed, unpacker, size = self.packed, zlib.decompressobj(), 0
        for start in range(0, len(packed), _STEP):
            try:
                piece = unpacker.decompress(packed[start : start + _STEP])
            except zlib.error:
                raise RecordingError(Fault.DAMAGED, "a block does not unpack") from None
            _check_size(size := size + len(piece))
            yield piece
            if unpacker.eof:
                return
        raise RecordingError(Fault.DAMAGED, "a block ends early")


class StateBlock(Block):
    """A keyframe's state. It stays packed in the version that wrote it, also when saved again."""

    @classmethod
    def of(cls, plain: Any) -> Self:
        """Starts writing and packing a state, raw or not, in the background. It must not change."""
        return cls(_packer.submit(_pack_state, plain))

    def plain(self) -> Any:
        """Unpacks the state and migrates it to today's version. Raises `RecordingError`."""
        with reading(None, ValueError):
            return migrate_block("state", super().plain(), self.version)


def from_json(raw: bytes) -> Any:
    """Parses JSON, within the limit on its number of values. Raises `RecordingError`."""
    _check_values(_count_values(raw))
    try:
        return json.loads(raw, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise RecordingError(Fault.DAMAGED, f"bad JSON ({cause_of(error)})") from None


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")


def _to_json(plain: Any) -> bytes:
    return json.dumps(plain, separators=(",", ":")).encode()


def _json_pieces(plain: Any, depth: int) -> Iterator[bytes]:
    """Writes plain data as JSON, with its tables down to `depth` taken an entry at a time.

    In those tables, bytes are written as base64, and a tuple is made plain first.
    """
    if isinstance(plain, bytes):
        yield from (b'"', b64encode(plain), b'"')
    elif depth and plain and isinstance(plain, dict):
        for number, (key, value) in enumerate(plain.items()):
            yield (b"," if number else b"{") + _to_json(key) + b":"
            yield from _json_pieces(value, depth - 1)
        yield b"}"
    else:
        yield _to_json(to_plain(plain) if isinstance(plain, tuple) else plain)


def _pack_state(state: Any) -> bytes:
    """Packs a state a column at a time. To write a horde's at once would hold up a frame."""
    packer, packed, size, values = zlib.compressobj(), [], 0, 0
    for piece in _json_pieces(state, _COLUMN_DEPTH):
        _check_size(size := size + len(piece))
        _check_values(values := values + _count_values(piece))
        if len(piece) > _LARGE_PIECE:
            time.sleep(_REST_SECONDS)
        packed.append(packer.compress(piece))
    return b"".join([*packed, packer.flush()])


def _pack_json(raw: bytes) -> bytes:
    _check_values(_count_values(raw))
    return _pack(raw)


def _count_values(raw: bytes) -> int:
    return sum(map(raw.count, (b",", b"[", b"{")))


def _check_values(values: int) -> None:
    # A few megabytes of empty lists would take gigabytes to hold.
    check_limit(values, MOST_VALUES, f"a block holds over {MOST_VALUES:,} values")


def _pack(raw: bytes) -> bytes:
    _check_size(len(raw))
    return zlib.compress(raw)


def _check_size(size: int) -> None:
    check_limit(size, MOST_UNPACKED, f"a block unpacks to over {MOST_UNPACKED // MEGABYTE} MB")
