"""Faults in how a game uses the engine. A missing target is never one of them."""


class EngineError(Exception):
    """The engine was set up or called wrongly."""


class OwnershipError(EngineError):
    """A system or an event handler has tried to change something that it does not own."""


class RunawayCascade(EngineError):
    """Commands and events keep making more of each other."""
