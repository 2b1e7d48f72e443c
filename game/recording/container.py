"""The container format of a recording: a header line, then blocks that each state their length."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.recording.blocks import MEGABYTE, Block
from game.recording.disk import read_start
from game.recording.errors import Fault, RecordingError, check_limit
from game.recording.migrations.recordings import VERSION

MOST_BYTES = 256 * MEGABYTE
MOST_BLOCKS = 100_000

_MAGIC = b"slimeline-recording "
_ANY_VERSION = re.compile(_MAGIC + rb"([1-9]\d{0,8})[ \n]")
_HEADER = re.compile(_MAGIC + rb"(?P<version>[1-9]\d{0,8}) (?P<size>\d{12}) [0-9a-f]{64}\n")
_LENGTH_BYTES = 4
_GLANCE = 8192
"""The number of bytes that is sure to hold the header and the first block."""


def join_blocks(blocks: Sequence[Block]) -> bytes:
    """The bytes of a file that holds `blocks`. Raises `RecordingError` if it passes a limit."""
    pieces = (block.packed for block in blocks)
    body = b"".join(len(piece).to_bytes(_LENGTH_BYTES, "big") + piece for piece in pieces)
    data = _header(body) + body
    _check_size(len(data))
    _check_count(len(blocks))
    return data


def read_blocks(path: Path) -> list[Block]:
    """Reads a file's blocks. Raises `RecordingError` unless every byte is as it was written."""
    _check_header(*read_start(path, _GLANCE))
    data, size = read_start(path, MOST_BYTES)
    header = _check_header(data, size)
    body, version = data[header.end() :], int(header["version"])
    if header[0] != _header(body, version):
        raise RecordingError(Fault.DAMAGED, "its checksum does not match")
    return list(_split(body, version))


def first_block(path: Path) -> Block:
    """Reads only a file's first block, without testing the checksum. Raises `RecordingError`."""
    data, size = read_start(path, _GLANCE)
    header = _check_header(data, size)
    return next(_split(data[header.end() :], int(header["version"])), Block(b""))


def header_of(path: Path) -> bytes:
    """A file's first line, whose checksum tells it from any other. Raises `RecordingError`."""
    return _check_header(*read_start(path, _GLANCE))[0]


def looks_like_recording(path: Path) -> bool:
    """Whether a file begins as a recording does, sound or not."""
    try:
        return read_start(path, len(_MAGIC))[0] == _MAGIC
    except RecordingError:
        return False


def _header(body: bytes, version: int = VERSION) -> bytes:
    checksum = hashlib.sha256(body).hexdigest()
    return _MAGIC + f"{version} {len(body):012} {checksum}\n".encode()


def _check_header(data: bytes, size: int) -> re.Match[bytes]:
    if not data.startswith(_MAGIC[: len(data)]):
        raise RecordingError(Fault.FOREIGN, "it is not a Slimeline recording")
    if (version := _ANY_VERSION.match(data)) and int(version[1]) > VERSION:
        detail = f"its format is version {int(version[1])}, and this game reads up to {VERSION}"
        raise RecordingError(Fault.NEWER, detail)
    _check_size(size)
    if not (header := _HEADER.match(data)):
        if size < len(_header(b"")):
            raise RecordingError(Fault.CUT, f"it has only {size} bytes")
        raise RecordingError(Fault.DAMAGED, "its first line is garbled")
    promised = header.end() + int(header["size"])
    if size < promised:
        raise RecordingError(Fault.CUT, f"it has {size:,} of its {promised:,} bytes")
    return header


def _split(body: bytes, version: int) -> Iterator[Block]:
    place = count = 0
    while place < len(body):
        start = place + _LENGTH_BYTES
        place = start + int.from_bytes(body[place:start], "big")
        count += 1
        _check_count(count)
        yield Block(body[start:place], version)


def _check_size(size: int) -> None:
    check_limit(size, MOST_BYTES, f"the limit is {MOST_BYTES // MEGABYTE} MB")


def _check_count(blocks: int) -> None:
    check_limit(blocks, MOST_BLOCKS, f"the limit is {MOST_BLOCKS:,} blocks")
