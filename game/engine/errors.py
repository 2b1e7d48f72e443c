"""Faults in how a game uses the engine. A missing target is never one of them."""

import warnings


class EngineError(Exception):
    """The engine was set up or called wrongly."""


class OwnershipError(EngineError):
    """A system or an event handler has tried to change something that it does not own."""


class RunawayCascade(EngineError):
    """Commands and events keep making more of each other."""


def warn_of_mistake(message: str) -> None:
    """Names a likely mistake with which a program still runs, and so must go on running."""
    warnings.warn(message, RuntimeWarning, stacklevel=2)
