"""The inspector: see every queue, step every commit, and ask why. It only reads the match."""

from game.inspector.inspector import Inspector, Mode

__all__ = ["Inspector", "Mode"]
