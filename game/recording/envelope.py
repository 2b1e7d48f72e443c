"""The outside of a recording's file: one line of text, then blocks that each state their length."""

import hashlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.recording.blocks import MEGABYTE, Block
from game.recording.disk import read_start
from game.recording.errors import Fault, RecordingError

VERSION = 1
MOST_BYTES = 256 * MEGABYTE
MOST_BLOCKS = 100_000

_MAGIC = b"slimeline-recording "
_ANY_VERSION = re.compile(_MAGIC + rb"([1-9]\d{0,8})[ \n]")
_HEADER = re.compile(_MAGIC + rb"\d+ (?P<size>\d{12}) (?P<checksum>[0-9a-f]{64})\n")
_LENGTH_BYTES = 4
_GLANCE = 8192
"""Enough for the header and the first block."""


def seal(blocks: Sequence[Block]) -> bytes:
    """Raises `RecordingError` rather than make a file that could not be opened."""
    pieces = (block.packed for block in blocks)
    body = b"".join(len(piece).to_bytes(_LENGTH_BYTES, "big") + piece for piece in pieces)
    data = _header(body) + body
    _check_size(len(data))
    _check_count(len(blocks))
    return data


def unseal(path: Path) -> list[Block]:
    """Raises `RecordingError` unless every byte of the file is as it was written."""
    _check_header(*read_start(path, _GLANCE))
    data, size = read_start(path, MOST_BYTES)
    header = _check_header(data, size)
    body = data[header.end() :]
    if header[0] != _header(body):
        raise RecordingError(Fault.DAMAGED, "its checksum does not match")
    return list(_split(body))


def first_block(path: Path) -> Block:
    """Quick, as it neither reads the rest nor tests the checksum."""
    data, size = read_start(path, _GLANCE)
    return next(_split(data[_check_header(data, size).end() :]), Block(b""))


def looks_like_recording(path: Path) -> bool:
    try:
        return read_start(path, len(_MAGIC))[0] == _MAGIC
    except RecordingError:
        return False


def _header(body: bytes) -> bytes:
    checksum = hashlib.sha256(body).hexdigest()
    return _MAGIC + f"{VERSION} {len(body):012} {checksum}\n".encode()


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


def _split(body: bytes) -> Iterator[Block]:
    place = count = 0
    while place < len(body):
        start = place + _LENGTH_BYTES
        place = start + int.from_bytes(body[place:start], "big")
        count += 1
        _check_count(count)
        yield Block(body[start:place])


def _check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise RecordingError(Fault.OVERSIZED, f"the limit is {MOST_BYTES // MEGABYTE} MB")


def _check_count(blocks: int) -> None:
    if blocks > MOST_BLOCKS:
        raise RecordingError(Fault.OVERSIZED, f"the limit is {MOST_BLOCKS:,} blocks")
