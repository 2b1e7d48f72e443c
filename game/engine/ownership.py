"""Views of the world in which a write raises, unless the writer owns what it changes.

A view copies nothing: it reads through to the real object, and whatever it hands out is a view
too. Methods run on the view, so one that writes raises as well.

>>> world = {"coins": 5, "oven": {"heat": 0}}
>>> view = WriteGuard(["oven.heat"]).view(world)
>>> view["oven"]["heat"] = 200
>>> view["coins"] += 1
Traceback (most recent call last):
game.engine.errors.OwnershipError: world.coins
>>> world
{'coins': 5, 'oven': {'heat': 200}}
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from functools import cache, cached_property
from inspect import getmembers_static
from operator import attrgetter, is_
from types import MemberDescriptorType
from typing import Any, NoReturn, TypeVar, cast

import numpy as np
from pydantic import BaseModel

from game.engine.errors import OwnershipError

T = TypeVar("T")
ANY_ITEM = "*"
"""In a path, this stands for every item of a dict or a list."""


class Shared:
    """A base for objects that systems read all the time, and whose attributes are seldom rebound.

    It tells its views of each assignment, so they need not look for one at every read. It must set
    all its attributes in `__init__`.
    """

    _kept_by_views: tuple[dict[str, object], ...] = ()

    def __setattr__(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)
        for kept in self._kept_by_views:
            if name in kept:
                del kept[name]


class WriteGuard:
    """Makes the views of one place in the world.

    `owned` lists what may be changed below that place, as paths such as `towers.*.ready_at`.
    """

    def __init__(self, owned: Iterable[str] = (), place: str = "world") -> None:
        self._place = place
        self._paths = [path.partition(".") for path in owned]
        self._is_owned = ("", "", "") in self._paths
        self._named = {first for first, _, _ in self._paths}
        self._parts: dict[object, WriteGuard] = {}
        self._classes: dict[type, type] = {}

    def view(self, value: T) -> T:
        """Gives `value` as this place's reader may have it."""
        kind: type = type(value)
        if self._is_owned or _passes_as_it_is(kind):
            return value
        view: Any
        if isinstance(value, np.ndarray):
            view = value.view()
            view.flags.writeable = False
        elif issubclass(kind, tuple(_COLLECTIONS)):
            view = next(v for k, v in _COLLECTIONS.items() if issubclass(kind, k))(value, self)
        else:
            if kind not in self._classes:
                self._classes[kind] = self._view_class(value)
            view = object.__new__(self._classes[kind])
            vars(view)["_target"] = value
            if isinstance(value, Shared):
                value._kept_by_views += (vars(view),)
        return cast(T, view)

    def part(self, name: object) -> "WriteGuard":
        """The guard of one attribute or item of what stands at this place."""
        if name not in self._parts:
            below = [rest for first, _, rest in self._paths if first in (name, ANY_ITEM)]
            self._parts[name] = WriteGuard(below, f"{self._place}.{name}")
        return self._parts[name]

    def item(self, key: object) -> "WriteGuard":
        """The guard of one item. All the items that no path names share one."""
        return self.part(key if isinstance(key, str) and key in self._named else ANY_ITEM)

    def check_write(self, name: object) -> None:
        """Raises unless the attribute or item `name` is owned."""
        if not self.item(name)._is_owned:
            self.refuse(name)

    def refuse(self, name: object) -> NoReturn:
        raise OwnershipError(f"{self._place}.{name}")

    def _view_class(self, sample: object) -> type:
        """A subclass of the sample's class, with a property in place of each attribute."""
        kind = type(sample)
        names = [*_stored_by_class(kind), *getattr(sample, "__dict__", ())]
        members = {name: self._reader(name, sample) for name in names}
        owned = {name for name in members if self.part(name)._is_owned}

        def write(view: Any, name: str, value: object) -> None:
            if name not in owned:
                self.check_write(name)
            setattr(view._target, name, value)

        members["__setattr__"] = write
        members["__delattr__"] = lambda _, name: self.refuse(name)
        if hasattr(sample, "__dict__") and not isinstance(sample, Shared):
            members["__getattr__"] = lambda view, name: self.part(name).view(
                getattr(view._target, name)
            )
        return type(kind.__name__, (kind,), members)

    def _reader(self, name: str, sample: object) -> object:
        """What stands for one attribute in a view's class: the quickest thing that is safe."""
        read, guard = attrgetter(f"_target.{name}"), self.part(name)
        if isinstance(sample, Shared):
            return cached_property(lambda view: guard.view(read(view)))
        is_lazy = isinstance(getattr(type(sample), name, None), cached_property)
        found = None if is_lazy else getattr(sample, name, None)
        if guard._is_owned or (found is not None and _passes_as_it_is(type(found))):
            return property(read)

        def read_through_guard(view: Any) -> object:
            # A view is kept for as long as the attribute holds the same object.
            value, kept = read(view), view.__dict__.get(name)
            if kept is None or kept[0] is not value:
                kept = view.__dict__[name] = value, guard.view(value)
            return kept[1]

        return property(read_through_guard)


@cache
def guard_for(owned: tuple[str, ...] = (), place: str = "world") -> WriteGuard:
    """A guard that engines share, since its classes are slow to make. It holds no world."""
    return WriteGuard(owned, place)


def _is_plain_value(kind: type) -> bool:
    """Numbers, strings, tuples, enums, functions and pydantic models count as plain values."""
    if issubclass(kind, (np.ndarray, *_COLLECTIONS)):
        return False
    return kind.__new__ is not object.__new__ or issubclass(kind, BaseModel)


def _slots_and_cached_properties(kind: type) -> tuple[str, ...]:
    stored = (MemberDescriptorType, cached_property)
    return tuple(name for name, each in getmembers_static(kind) if isinstance(each, stored))


_passes_as_it_is: Callable[[type], bool] = cache(_is_plain_value)
_stored_by_class: Callable[[type], tuple[str, ...]] = cache(_slots_and_cached_properties)


class _CollectionView:
    """What the views of dicts, lists and sets share."""

    def __init__(self, target: Any, guard: WriteGuard) -> None:
        self._target, self._guard = target, guard
        self._kept: dict[object, tuple[object, object]] = {}

    def __len__(self) -> int:
        return len(self._target)

    def __contains__(self, item: object) -> bool:
        return item in self._target

    def __iter__(self) -> Iterator[Any]:
        yield from self._target

    def __getitem__(self, key: Any) -> Any:
        return self._view_of(key, self._target[key])

    def __setitem__(self, key: object, value: object) -> None:
        self._guard.check_write(key)
        self._target[key] = value

    def __delitem__(self, key: object) -> None:
        self._guard.refuse(key)

    def __getattr__(self, name: str) -> Any:
        """The methods that a view lacks, such as `append` and `pop`, are those that write."""
        if name == "copy" or name.startswith("__") or not hasattr(self._target, name):
            raise AttributeError(name)
        self._guard.refuse(f"{name}()")

    def _view_of(self, key: object, value: object) -> Any:
        kept = self._kept.get(key)
        if kept is None or kept[0] is not value:
            if _passes_as_it_is(type(value)):
                return value
            if len(self._kept) > 2 * len(self._target):
                self._kept.clear()
            kept = self._kept[key] = value, self._guard.item(key).view(value)
        return kept[1]


class _DictView(_CollectionView, Mapping[Any, Any]):
    _values: tuple[object, ...] = ()
    _views: tuple[object, ...] = ()

    def get(self, key: Any, default: Any = None) -> Any:
        return self._view_of(key, self._target[key]) if key in self._target else default

    def values(self) -> Any:
        values = tuple(self._target.values())
        # Most ticks find the same entities as the last, and most large tables hold plain values.
        if len(values) != len(self._values) or not all(map(is_, values, self._values)):
            plain = all(map(_passes_as_it_is, set(map(type, values))))
            self._values = values
            self._views = values if plain else tuple(map(self._view_of, self._target, values))
        return self._views


class _ListView(_CollectionView, Sequence[Any]):
    def __iter__(self) -> Iterator[Any]:
        return map(self._view_of, range(len(self._target)), self._target)

    def __getitem__(self, place: Any) -> Any:
        return tuple(self)[place] if isinstance(place, slice) else super().__getitem__(place)

    def __eq__(self, other: object) -> bool:
        return bool(self._target == other)

    def __iadd__(self, other: object) -> NoReturn:
        self._guard.refuse("extend()")


class _SetView(_CollectionView, Set[Any]):
    _from_iterable = frozenset


_COLLECTIONS: dict[type, type] = {dict: _DictView, list: _ListView, deque: _ListView, set: _SetView}
