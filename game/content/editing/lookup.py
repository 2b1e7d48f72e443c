"""Follows a path of keys and indexes through a file, however its author has spelled them."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple, get_origin

from game.content.definitions.fields import Definition, fields_of, nested_model
from game.content.editing.spans import Entry, Span
from game.content.reading.containers import NUMBERED
from game.content.reading.spelling import fold, spellings_of

Step = str | int
ValuePath = tuple[Step, ...]
"""The definitions' own keys, and indexes from 0: `("waves", 2, "groups", 0, "count")`."""


class Shape(NamedTuple):
    """What a value should be: one definition or scalar, a list of them, or a map of them."""

    container: Literal["one", "list", "map"]
    model: type[Definition] | None

    @property
    def definition(self) -> type[Definition] | None:
        """The definition that this is, if it is one and not a list or a map of them."""
        return self.model if self.container == "one" else None

    def key_of(self, word: str) -> str:
        """Returns the key of this definition that a word stands for, or else the word."""
        return spellings_of(self.definition).get(fold(word), word) if self.definition else word

    def inner(self, step: Step) -> "Shape":
        if self.definition and step in fields_of(self.definition):
            return _shape_of_key(self.definition, step)
        return Shape("one", self.model if self.container != "one" else None)


@cache
def _shape_of_key(model: type[Definition], key: str) -> Shape:
    annotation = fields_of(model)[key].annotation
    origin, inner = get_origin(annotation), nested_model(annotation)
    return Shape("list" if origin is tuple else "map" if origin is dict else "one", inner)


class Place(NamedTuple):
    """A value that a path leads to."""

    written: Span
    """The value as it stands there, which may be an alias."""
    shape: Shape
    holder: Span | None = None
    """The list or map in which it is written. That may be one that its parent merges in."""
    entry: Entry | None = None
    """Its entry there. A bare list, and a list's only item written alone, have none."""

    @property
    def span(self) -> Span:
        return self.written.resolved

    @property
    def is_numbered(self) -> bool:
        first = next(self.span.pairs(), None)
        return bool(first and NUMBERED.fullmatch(first[1]))

    @property
    def is_listed(self) -> bool:
        """Whether it is written as a list or as a numbered map."""
        return self.span.kind == "list" or self.is_numbered

    @property
    def bare_key(self) -> str | None:
        """The key whose list stands here alone, in place of a whole definition."""
        model = self.shape.definition
        return model.bare_list if model and self.is_listed else None

    def children(self) -> dict[Step, "Place"]:
        """Returns the values in this one, by key or index."""
        span, shape = self.span, self.shape
        if key := self.bare_key:
            return {key: Place(self.written, shape.inner(key))}
        if shape.container == "list" and not self.is_listed:
            return {0: Place(self.written, shape.inner(0))}
        found: dict[Step, Place] = {}
        if span.kind == "list":
            for index, entry in enumerate(span.entries):
                found[index] = Place(entry.value, shape.inner(index), span, entry)
        for holder, word, entry in span.pairs():
            number = NUMBERED.fullmatch(word) if shape.container == "list" else None
            step: Step = int(number[1]) - 1 if number else shape.key_of(word)
            found.setdefault(step, Place(entry.value, shape.inner(step), holder, entry))
        return found

    def along(self, path: ValuePath) -> list["Place"]:
        """Returns this place and one for each step, as far as the file has them."""
        places = [self]
        for step in path:
            if not (child := places[-1].children().get(step)):
                break
            places.append(child)
        return places

    def walk(self, path: ValuePath = ()) -> Iterator[tuple[ValuePath, "Place"]]:
        """Yields every value that the game reads. A key that only lends anchors is left out."""
        yield path, self
        model = self.shape.definition
        for step, child in self.children().items():
            if not model or step in fields_of(model):
                yield from child.walk((*path, step))
