"""Compressed pieces of a recording. Each is packed once, so a save only has to join them."""

import json
import zlib
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

from game.recording.errors import Fault, RecordingError, cause_of

MEGABYTE = 2**20
MOST_UNPACKED = 64 * MEGABYTE
MOST_VALUES = 4_000_000

# zlib releases the interpreter's lock, so a large keyframe is packed while the game goes on.
_packer = ThreadPoolExecutor(1, "packer")


class Block:
    def __init__(self, packed: bytes | Future[bytes]) -> None:
        self._packed = packed

    @classmethod
    def of_bytes(cls, raw: bytes) -> "Block":
        return cls(_packer.submit(_pack, raw))

    @classmethod
    def of(cls, plain: Any) -> "Block":
        return cls(_packer.submit(_pack_json, json.dumps(plain, separators=(",", ":")).encode()))

    @property
    def packed(self) -> bytes:
        return self._packed.result() if isinstance(self._packed, Future) else self._packed

    def raw(self) -> bytes:
        """Raises `RecordingError`, as does `plain`."""
        unpacker = zlib.decompressobj()
        try:
            raw = unpacker.decompress(self.packed, MOST_UNPACKED + 1)
        except zlib.error:
            raise RecordingError(Fault.DAMAGED, "a block does not unpack") from None
        _check_size(raw)
        if not unpacker.eof:
            raise RecordingError(Fault.DAMAGED, "a block ends early")
        return raw

    def plain(self) -> Any:
        return from_json(self.raw())


def from_json(raw: bytes) -> Any:
    """Raises `RecordingError`."""
    _check_values(raw)
    try:
        return json.loads(raw, parse_constant=_refuse_constant)
    except (ValueError, RecursionError) as error:
        raise RecordingError(Fault.DAMAGED, f"bad JSON ({cause_of(error)})") from None


def _refuse_constant(name: str) -> None:
    raise ValueError(f"{name} is not a number")


def _pack_json(raw: bytes) -> bytes:
    _check_values(raw)
    return _pack(raw)


def _check_values(raw: bytes) -> None:
    # A few megabytes of empty lists would take gigabytes to hold.
    if sum(map(raw.count, (b",", b"[", b"{"))) > MOST_VALUES:
        raise RecordingError(Fault.OVERSIZED, f"a block holds over {MOST_VALUES:,} values")


def _pack(raw: bytes) -> bytes:
    _check_size(raw)
    return zlib.compress(raw)


def _check_size(raw: bytes) -> None:
    if len(raw) > MOST_UNPACKED:
        limit = MOST_UNPACKED // MEGABYTE
        raise RecordingError(Fault.OVERSIZED, f"a block unpacks to over {limit} MB")
