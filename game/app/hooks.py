"""Where other parts of the game join the app's loop."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from game.widgets import Ui


@dataclass
class Hooks:
    each_frame: list[Callable[[], None]] = field(default_factory=list)
    overlays: list[Callable[[Ui], None]] = field(default_factory=list)
    """Drawn over every screen and menu."""
    dropped: list[Callable[[Path], None]] = field(default_factory=list)
    """Given a file that was dropped on the window, unless it is a recording."""
    closing: list[Callable[[], None]] = field(default_factory=list)
