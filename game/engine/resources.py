"""The registry through which managers find each other."""

from typing import TypeVar, cast

from game.engine.errors import EngineError

T = TypeVar("T")


class Resources:
    """One object of each type.

    >>> resources = Resources()
    >>> _ = resources.add("text")
    >>> resources[str]
    'text'
    """

    def __init__(self) -> None:
        self._by_type: dict[type, object] = {}

    def add(self, resource: T) -> T:
        if type(resource) in self._by_type:
            raise EngineError(f"{type(resource).__name__} is registered twice")
        self._by_type[type(resource)] = resource
        return resource

    def __getitem__(self, kind: type[T]) -> T:
        if kind not in self._by_type:
            raise EngineError(f"{kind.__name__} is not registered")
        return cast(T, self._by_type[kind])
