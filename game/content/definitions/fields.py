"""Defines the base class of every definition, and the types of value that fields hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Annotated, Any, ClassVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    PlainSerializer,
    SerializationInfo,
)
from pydantic.fields import FieldInfo


class Definition(BaseModel):
    """The base of all checked, frozen content.

    A field's docstring is its text in the schemas and the reference. A definition may add
    validators of pydantic's `after` kind, and their messages are shown at the value's place.
    """

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        validate_default=True,
        defer_build=True,
    )
    bare_list: ClassVar[str | None] = None
    """The key whose list may be written alone, in place of the whole definition."""


@cache
def fields_of(model: type[Definition]) -> dict[str, FieldInfo]:
    """Returns a definition's fields by the keys that YAML uses for them."""
    return {field.alias or name: field for name, field in model.model_fields.items()}


@cache
def defaults_of(model: type[Definition]) -> dict[str, Any]:
    """Returns each key's default as it is declared, with None for a required key."""
    return {
        key: None if field.is_required() else field.get_default(call_default_factory=True)
        for key, field in fields_of(model).items()
    }


def nested_model(annotation: Any) -> type[Definition] | None:
    """Returns the definition that a field holds, looking inside lists, maps and optional values."""
    if isinstance(annotation, type) and issubclass(annotation, Definition):
        return annotation
    return next(filter(None, map(nested_model, get_args(annotation))), None)


def main_key(model: type[Definition]) -> str | None:
    """Returns the key that a lone value fills: the only required one, or the only one."""
    fields = fields_of(model)
    keys = [key for key, field in fields.items() if field.is_required()] or list(fields)
    return keys[0] if len(keys) == 1 else None


class EffectSettings(Definition):
    """The base of the settings that say what an impact does. See `game.sim.behaviors`."""


class WeaponSettings(Definition):
    """The base of the settings that say how a tower shoots. See `game.sim.behaviors`."""


class BehaviorSettings(Definition):
    """The base of the settings that say what an enemy does. See `game.sim.behaviors`."""


FAMILIES: dict[type[Definition], str] = {
    EffectSettings: "effect",
    WeaponSettings: "weapon",
    BehaviorSettings: "behavior",
}
"""The base class of each family of the vocabulary's words, and what the family is called."""


@dataclass(frozen=True)
class Vocabulary:
    """The settings class behind each word that YAML may use, as in `- knockback: {force: 4}`."""

    effects: Mapping[str, type[EffectSettings]]
    weapons: Mapping[str, type[WeaponSettings]]
    behaviors: Mapping[str, type[BehaviorSettings]]

    def words_of(self, family: str) -> Mapping[str, type[Definition]]:
        """Returns the words of one of the `FAMILIES`."""
        words: Mapping[str, type[Definition]] = getattr(self, family + "s")
        return words

    def to_plain(self, definition: Definition) -> dict[str, Any]:
        """Returns a definition as JSON-ready data in YAML's words, with defaults filled in."""
        return definition.model_dump(mode="json", by_alias=True, context=self.word_by_class)

    @cached_property
    def word_by_class(self) -> dict[type[Definition], str]:
        """The word that YAML uses for each settings class."""
        families = map(self.words_of, FAMILIES.values())
        return {settings: word for words in families for word, settings in words.items()}


@dataclass(frozen=True)
class Ref:
    """Marks a value as the name of an entry in one of the content's tables."""

    table: str

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        return _marked(handler(source), table=self.table)


@dataclass(frozen=True)
class Unit:
    """Marks what a number measures, which decides the ways to write it: `1.5s`, `50%`, `2x`."""

    name: str
    unusual: float | None = None
    """A bare number of this size or more was probably meant in another unit, and gets a warning."""

    def __get_pydantic_core_schema__(self, source: Any, handler: GetCoreSchemaHandler) -> Any:
        return _marked(handler(source), unit=self)


def _marked(schema: Mapping[str, Any], **marks: object) -> dict[str, Any]:
    return {**schema, "metadata": {**schema.get("metadata", {}), **marks}}


def _under_its_word(settings: Definition, info: SerializationInfo) -> Any:
    """Dumps settings as `{word: settings}`. The context maps each settings class to its word."""
    word = (info.context or {}).get(type(settings), type(settings).__name__)
    return {word: settings.model_dump(mode=info.mode, by_alias=True, context=info.context)}


Key = Annotated[str, Ref("new")]
"""The name that an entry is given where it is defined."""
EnemyName = Annotated[str, Ref("enemies")]
TowerName = Annotated[str, Ref("towers")]
StatusName = Annotated[str, Ref("statuses")]
PoolName = Annotated[str, Ref("pools")]
PerkName = Annotated[str, Ref("perks")]
AbilityName = Annotated[str, Ref("abilities")]
UpgradeName = Annotated[str, Ref("upgrades")]
RegionName = Annotated[str, Ref("regions")]
OfferedName = Annotated[str, Ref("offers")]
"""A tower or an ability."""
TowerChoice = Annotated[str, Ref("tower_choices")]
"""A tower, or the word `devices`."""
ArsenalName = Annotated[str, Ref("arsenal")]
"""A tower, an ability, or the word `devices`."""
DamageName = Annotated[str, Ref("damage")]
GateName = Annotated[str, Ref("gates")]
DifficultyName = Annotated[str, Ref("difficulties")]
TierNumber = Annotated[int, Field(ge=1), Ref("tiers")]
EventName = Annotated[str, Ref("raised")]
"""A `Custom` event that this field raises."""
AwaitedEvent = Annotated[str, Ref("awaited")]
"""A `Custom` event that this field waits for, so something must raise it."""

Text = Annotated[str, Field(max_length=400)]
Color = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Seconds = Annotated[float, Field(ge=0, le=86_400), Unit("seconds", unusual=240)]
LongSeconds = Annotated[Seconds, Unit("seconds", unusual=500)]
"""A time that may well be several minutes."""
ShortSeconds = Annotated[Seconds, Unit("seconds", unusual=90)]
"""A time that is seldom more than a minute, such as that of a status."""
Moment = Annotated[Seconds, Unit("seconds", unusual=30)]
"""A time that is seldom more than a few seconds."""
Tiles = Annotated[float, Field(ge=0, le=100), Unit("tiles")]
Speed = Annotated[float, Field(ge=0, le=200), Unit("tiles a second")]
Factor = Annotated[float, Field(gt=0, le=1_000_000), Unit("factor", unusual=20)]
OpenFactor = Annotated[Factor, Unit("factor")]
"""A factor for which no size is unusual."""
Share = Annotated[float, Field(ge=0, le=1), Unit("share")]
Amount = Annotated[float, Field(ge=0, le=1_000_000_000)]
Whole = Annotated[int, Field(ge=0, le=1_000_000_000)]

Damages = dict[DamageName, Amount]
Effects = tuple[Annotated[EffectSettings, PlainSerializer(_under_its_word)], ...]
Weapon = Annotated[WeaponSettings, PlainSerializer(_under_its_word)]
Behaviors = tuple[Annotated[BehaviorSettings, PlainSerializer(_under_its_word)], ...]
