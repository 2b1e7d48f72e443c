"""Where other parts of the game join the app's loop."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Hooks:
    each_frame: list[Callable[[], None]] = field(default_factory=list)
    dropped: list[Callable[[Path], None]] = field(default_factory=list)
    """Given a file that was dropped on the window, unless it is a recording."""
    closing: list[Callable[[], None]] = field(default_factory=list)
