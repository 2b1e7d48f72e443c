"""What each field may hold, worked out from the models' annotations.

The reader, the schemas and the reference all walk these shapes, so they cannot disagree.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic.fields import FieldInfo

from game.content.definitions.fields import (
    BehaviorSettings,
    Definition,
    EffectSettings,
    Unit,
    Vocabulary,
    WeaponSettings,
)
from game.content.reading.spelling import SYNONYMS, fold


@dataclass(frozen=True)
class Number:
    whole: bool
    least: float | None = None
    above: float | None = None
    most: float | None = None
    below: float | None = None
    unit: Unit | None = None
    table: str | None = None

    @property
    def bounds(self) -> str:
        """In words, such as `from 0 to 1`."""
        if self.least is not None and self.most is not None:
            return f"from {self.least:,} to {self.most:,}"
        limits = {
            "at least": self.least,
            "above": self.above,
            "at most": self.most,
            "below": self.below,
        }
        return " and ".join(f"{word} {at:,}" for word, at in limits.items() if at is not None)


@dataclass(frozen=True)
class Prose:
    """One line of text, or with no `longest` a block that is kept as written."""

    longest: int | None


@dataclass(frozen=True)
class HexColor:
    pattern: str


@dataclass(frozen=True)
class Flag:
    pass


@dataclass(frozen=True)
class Choice:
    options: tuple[str, ...]


@dataclass(frozen=True)
class Name:
    """A reference into `table`, or with none the key of a new entry."""

    table: str | None


@dataclass(frozen=True)
class Maybe:
    inner: "Shape"


@dataclass(frozen=True)
class ListOf:
    item: "Shape"
    fewest: int
    most: int | None


@dataclass(frozen=True)
class MapOf:
    key: Name
    value: "Shape"
    most: int | None = None


@dataclass(frozen=True)
class Worded:
    """One of the vocabulary's effects, weapons or behaviors."""

    family: str

    def words(self, vocabulary: Vocabulary) -> Mapping[str, type[Definition]]:
        words: Mapping[str, type[Definition]] = getattr(vocabulary, self.family + "s")
        return words


@dataclass(frozen=True)
class Slot:
    """One field of a model. `key` is how YAML spells it."""

    attribute: str
    key: str
    shape: "Shape"
    required: bool
    default: Any


@dataclass(frozen=True)
class Record:
    model: type[Definition]

    @cached_property
    def slots(self) -> dict[str, Slot]:
        slots = (_slot(attribute, info) for attribute, info in self.model.model_fields.items())
        return {slot.key: slot for slot in slots}

    def build(self, values: Mapping[str, Any]) -> Definition:
        """From values that fit their shapes. Raises `ValidationError` if its own validators do."""
        if self._has_validators:
            return self.model.model_validate(values)
        # Having pydantic check them again would first build its schema, a few ms a class.
        filled = {key: values.get(key, slot.default) for key, slot in self.slots.items()}
        return self.model.model_construct(**filled)

    @cached_property
    def _has_validators(self) -> bool:
        decorators = self.model.__pydantic_decorators__
        marks = (mark for info in self.model.model_fields.values() for mark in info.metadata)
        is_annotated = any(hasattr(mark, "func") for mark in marks)
        return bool(is_annotated or decorators.field_validators or decorators.model_validators)

    @cached_property
    def main_slot(self) -> Slot | None:
        """The key that a lone value fills: the only required one, or the only one."""
        slots = [slot for slot in self.slots.values() if slot.required] or [*self.slots.values()]
        return slots[0] if len(slots) == 1 else None

    @cached_property
    def spellings(self) -> dict[str, str]:
        """The key that each folded word stands for."""
        synonyms = {w: key for w, keys in SYNONYMS.items() for key in keys if key in self.slots}
        return synonyms | {fold(key): key for key in self.slots}


Leaf = Number | Prose | HexColor | Flag | Choice | Name
Shape = Leaf | Maybe | ListOf | MapOf | Worded | Record
FAMILIES = {
    EffectSettings: Worded("effect"),
    WeaponSettings: Worded("weapon"),
    BehaviorSettings: Worded("behavior"),
}


@cache
def record_of(model: type[Definition]) -> Record:
    return Record(model)


def innermost(shape: Shape) -> Shape:
    """What a list, a map or an optional value finally holds."""
    match shape:
        case Maybe(inner) | ListOf(inner) | MapOf(_, inner):
            return innermost(inner)
    return shape


def _slot(attribute: str, info: FieldInfo) -> Slot:
    shape = _shape(info.annotation, list(info.metadata))
    default: Any = None
    if isinstance(shape, Record) and info.default_factory is shape.model:
        default = shape.build({})
    elif not info.is_required():
        default = _with_floats(info.get_default(call_default_factory=True), shape)
    return Slot(attribute, info.alias or attribute, shape, info.is_required(), default)


def _with_floats(default: Any, shape: Shape) -> Any:
    """A default of `1` as `1.0`, so that a match hashes alike whether or not it was written."""
    held = innermost(shape)
    if not isinstance(held, Number) or held.whole or default is None:
        return default
    if isinstance(default, dict):
        return {key: float(number) for key, number in default.items()}
    return tuple(map(float, default)) if isinstance(default, tuple) else float(default)


def _shape(annotation: Any, marks: list[Any]) -> Shape:
    origin, arguments = get_origin(annotation), get_args(annotation)

    def marked(name: str) -> Any:
        found = (getattr(mark, name, None) for mark in reversed(marks))
        return next((value for value in found if value is not None), None)

    if origin is Annotated:
        return _shape(arguments[0], [*_unpacked(arguments[1:]), *marks])
    if origin in (Union, UnionType) and arguments[1:] == (NoneType,):
        return Maybe(_shape(arguments[0], marks))
    if origin is Literal:
        return Choice(arguments)
    if origin is tuple and arguments[1:] == (...,):
        return ListOf(_shape(arguments[0], []), marked("min_length") or 0, marked("max_length"))
    if origin is dict:
        key = _shape(arguments[0], [])
        name = key if isinstance(key, Name) else Name(None)
        return MapOf(name, _shape(arguments[1], []), marked("max_length"))
    if annotation is bool:
        return Flag()
    if annotation in (int, float):
        unit = next((mark for mark in reversed(marks) if isinstance(mark, Unit)), None)
        least, above = marked("ge"), marked("gt")
        if least is not None and above is not None:  # Only the tighter one says anything.
            least, above = (least, None) if least > above else (None, above)
        bounds = (least, above, marked("le"), marked("lt"))
        return Number(annotation is int, *bounds, unit, marked("table"))
    if annotation is str:
        if marked("table"):
            return Name(marked("table"))
        is_color = (marked("pattern") or "").startswith("^#")
        return HexColor(marked("pattern")) if is_color else Prose(marked("max_length"))
    if isinstance(annotation, type) and issubclass(annotation, Definition):
        return FAMILIES.get(annotation) or record_of(annotation)
    raise TypeError(f"a definition cannot hold a field of type {annotation}")


def _unpacked(marks: tuple[Any, ...]) -> Iterator[Any]:
    for mark in marks:
        yield from mark.metadata if isinstance(mark, FieldInfo) else [mark]
