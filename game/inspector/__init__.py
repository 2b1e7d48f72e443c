"""The inspector: see every queue, step every commit, and ask why. It only reads the match."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.inspector.inspector import Inspector, Mode

__all__ = ["Inspector", "Mode"]


def __getattr__(name: str) -> Any:
    """Imports the drawing only on demand, so that a terminal can use `messages` without pygame."""
    if name not in __all__:
        raise AttributeError(name)
    return getattr(import_module("game.inspector.inspector"), name)
