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
        use_attribute_docstrings=True,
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


EnemyName = Annotated[str, Ref("enemies")]
TowerName = Annotated[str, Ref("towers")]
StatusName = Annotated[str, Ref("statuses")]
PoolName = Annotated[str, Ref("pools")]
PerkName = Annotated[str, Ref("perks")]
DamageName = Annotated[str, Ref("damage")]

Text = Annotated[str, Field(max_length=400)]
Color = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Seconds = Annotated[float, Field(ge=0, le=86_400)]
Tiles = Annotated[float, Field(ge=0, le=100)]
Speed = Annotated[float, Field(ge=0, le=200)]
Factor = Annotated[float, Field(gt=0, le=1_000_000)]
Share = Annotated[float, Field(ge=0, le=1)]
Amount = Annotated[float, Field(ge=0, le=1_000_000_000)]
Whole = Annotated[int, Field(ge=0, le=1_000_000_000)]

Damages = dict[DamageName, Amount]
Effects = tuple[EffectSettings, ...]
Weapon = WeaponSettings
Behaviors = tuple[BehaviorSettings, ...]
