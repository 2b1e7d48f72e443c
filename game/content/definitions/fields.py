"""The base of every definition, and the kinds of value that their fields hold."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field


class Definition(BaseModel):
    """Checked, frozen content. A field's docstring is its text in the schemas and the reference."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        validate_default=True,
        defer_build=True,
    )


class EffectSettings(Definition):
    """What an impact does. `game.sim.behaviors` holds the kinds."""


class WeaponSettings(Definition):
    """How a tower delivers a shot. `game.sim.behaviors` holds the kinds."""


class BehaviorSettings(Definition):
    """What an enemy does. `game.sim.behaviors` holds the kinds."""


@dataclass(frozen=True)
class Vocabulary:
    """The settings class behind each word that YAML may use, as in `- knockback: {force: 4}`."""

    effects: Mapping[str, type[EffectSettings]]
    weapons: Mapping[str, type[WeaponSettings]]
    behaviors: Mapping[str, type[BehaviorSettings]]


@dataclass(frozen=True)
class Ref:
    """Marks a string as the name of an entry in one of the content's tables."""

    table: str


@dataclass(frozen=True)
class Unit:
    """Marks what a number measures, which decides the ways to write it: `1.5s`, `50%`, `2x`."""

    name: str
    unusual: float | None = None
    """From where a bare number was more likely meant in another unit, such as milliseconds."""


EnemyName = Annotated[str, Ref("enemies")]
TowerName = Annotated[str, Ref("towers")]
StatusName = Annotated[str, Ref("statuses")]
PoolName = Annotated[str, Ref("pools")]
PerkName = Annotated[str, Ref("perks")]
DamageName = Annotated[str, Ref("damage")]
GateName = Annotated[str, Ref("gates")]
TierNumber = Annotated[int, Field(ge=1), Ref("tiers")]
EventName = Annotated[str, Ref("raised")]
"""A `Custom` event that this field raises."""
AwaitedEvent = Annotated[str, Ref("awaited")]
"""A `Custom` event that this field waits for, so something must raise it."""

Text = Annotated[str, Field(max_length=400)]
Color = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Seconds = Annotated[float, Field(ge=0, le=86_400), Unit("seconds", unusual=500)]
Tiles = Annotated[float, Field(ge=0, le=100), Unit("tiles")]
Speed = Annotated[float, Field(ge=0, le=200), Unit("tiles a second")]
Factor = Annotated[float, Field(gt=0, le=1_000_000), Unit("factor")]
Share = Annotated[float, Field(ge=0, le=1), Unit("share")]
Amount = Annotated[float, Field(ge=0, le=1_000_000_000)]
Whole = Annotated[int, Field(ge=0, le=1_000_000_000)]

Damages = dict[DamageName, Amount]
Effects = tuple[EffectSettings, ...]
Weapon = WeaponSettings
Behaviors = tuple[BehaviorSettings, ...]
