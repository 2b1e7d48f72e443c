"""The limits on a whole recording, which hold when it is written as well as when it is read."""

from game.recording.blocks import MEGABYTE
from game.recording.errors import check_limit
from game.recording.recording import Recording
from game.sim.units import ticks

MOST_HOURS = 32
MOST_TICKS = ticks(MOST_HOURS * 3600)
MOST_INPUTS = 200_000
MOST_STATES = 2048 * MEGABYTE
"""The most bytes that the states unpack to. They are never all held at once."""
MOST_CONTENT = 64 * MEGABYTE
"""The most bytes that the editions unpack to. Each is held from its first use on."""
MOST_CONTENT_VALUES = 500_000
"""The most values in one edition. Checking content costs far more than parsing it."""


def check_length(length: int, inputs: int) -> None:
    """Raises `RecordingError` if a match of that many ticks and inputs is too long."""
    detail = f"it has {length:,} ticks, and the limit is {MOST_TICKS:,} ({MOST_HOURS} hours)"
    check_limit(length, MOST_TICKS, detail)
    check_limit(inputs, MOST_INPUTS, f"it has {inputs:,} inputs, and the limit is {MOST_INPUTS:,}")


def check_limits(recording: Recording) -> None:
    """Raises `RecordingError` at the first limit that is passed, and unpacks nothing further."""
    check_length(*recording.end)
    editions = [edition.block for edition in recording.editions]
    for what, blocks, most in (
        ("configs", editions, MOST_CONTENT),
        ("keyframes", [keyframe.state for keyframe in recording.states], MOST_STATES),
    ):
        total = 0
        for block in blocks:
            total += block.size
            check_limit(total, most, f"its {what} unpack to over {most // MEGABYTE:,} MB")
    for block in editions:
        detail = f"its config holds over {MOST_CONTENT_VALUES:,} values"
        check_limit(block.values, MOST_CONTENT_VALUES, detail)
