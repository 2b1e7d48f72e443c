"""Packs a mod's pictures into a block of a recording, so that it looks right without the mod."""

from collections.abc import Iterable

from game.content.mods.pictures import (
    MOST_CARRIED,
    MOST_CARRIED_MEGABYTES,
    Pictures,
    fits_a_recording,
)
from game.recording.blocks import Block
from game.recording.errors import Fault, RecordingError

_TEXT = "utf-8", "surrogateescape"
"""JSON holds text, and this keeps every byte of a picture that is in another encoding."""


def art_blocks(of_each_edition: Iterable[Pictures]) -> list[Block]:
    """Returns one block with the pictures of all editions, or none if they have no picture.

    A later edition's picture wins, and the earlier editions' go if they do not all fit.
    """
    pictures: Pictures = {}
    for own in of_each_edition:
        both = {**pictures, **own}
        pictures = both if fits_a_recording(both) else own
    texts = {name: data.decode(*_TEXT) for name, data in pictures.items()}
    return [Block.of(texts)] if texts else []


def pictures_in(block: Block) -> Pictures:
    """Unpacks the pictures. Raises `RecordingError`, or `ValueError` if it holds something else."""
    texts = block.plain()
    if not isinstance(texts, dict) or not all(isinstance(text, str) for text in texts.values()):
        raise ValueError("its art is not a map of pictures")
    pictures = {name: text.encode(*_TEXT) for name, text in texts.items()}
    if not fits_a_recording(pictures):
        limit = f"{MOST_CARRIED} pictures and {MOST_CARRIED_MEGABYTES} MB"
        raise RecordingError(Fault.OVERSIZED, f"its art is past the limit of {limit}")
    return pictures
