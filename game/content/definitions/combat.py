"""Defines damage kinds, statuses, pools and the modifiers that change a stat."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.definitions.fields import (
    Color,
    DamageName,
    Damages,
    Definition,
    Effects,
    Share,
    ShortSeconds,
    StatusName,
    Text,
    Tiles,
    TowerName,
    Unit,
)

Stat = Literal[
    "damage", "range", "rate", "push", "cost", "bounty", "xp", "cooldown", "pool_time",
    "early_call", "capacity", "recovery",
]  # fmt: skip


class Modifier(Definition):
    """One term of `(base + flat) × (1 + increased) × (1 + more)`."""

    stat: Stat = "damage"
    """The number that it changes. `capacity` is how much pits and spikes take, and `recovery` is
    the time that they need to empty."""
    kind: DamageName | None = None
    """Only this damage kind. Without it, `flat` goes to a tower's first kind, the rest to all."""
    tower: TowerName | None = None
    """Only this tower."""
    flat: Annotated[float, Field(ge=-1_000_000, le=1_000_000)] = 0
    """Added to the base, in the stat's own unit."""
    increased: Annotated[float, Field(ge=-1, le=1000), Unit("share", unusual=5)] = 0
    """Added to the other increases: 0.2 is 20%."""
    more: Annotated[float, Field(ge=-1, le=1000), Unit("share", unusual=5)] = 0
    """Multiplied with the rest: 0.2 is 20% more."""


class DamageKind(Definition):
    """A kind of damage, and what a hit of that kind does besides."""

    name: Text
    """The name shown to the player."""
    blurb: Text = ""
    """One line on what it does."""
    color: Color = "#eef2f8"
    """The colour of its numbers and sparks."""
    effects: Effects = ()
    """Run on the survivors of each hit, in the next event wave. Status ticks do not run them."""


class Status(Definition):
    """A condition that an enemy carries for a time."""

    name: Text
    """The name shown to the player."""
    blurb: Text = ""
    """One line on what it does."""
    color: Color = "#eef2f8"
    """The colour of its mark on the enemy."""
    seconds: Annotated[ShortSeconds, Field(gt=0)]
    """How long it lasts."""
    stacking: Literal["refresh", "stack", "extend", "ignore"] = "refresh"
    """What a second dose does: `refresh` restarts the time, `stack` also adds a stack, `extend`
    adds its time (up to `max_stacks` doses' worth), `ignore` does nothing."""
    max_stacks: Annotated[int, Field(ge=1, le=100)] = 1
    """The most doses that count, for `stack` and `extend`."""
    slow: Annotated[float, Field(ge=-5, le=1), Unit("share")] = 0
    """Share of speed lost per stack. Below 0 it hastens. Different statuses multiply."""
    weaken: Annotated[float, Field(ge=-1, le=1), Unit("share")] = 0
    """Taken off every resistance per stack."""
    damage: Damages = Field(default_factory=dict)
    """Damage a second per stack, dealt twice a second."""
    steadfast: Share = 0
    """Makes it at least this steadfast."""
    slide: Annotated[float, Field(ge=0.1, le=4)] = 1
    """Multiplies how far it slides when it is thrown."""
    hidden: bool = False
    """Hides it from towers, except those with `sees_hidden`. Splash and pools still reach it."""
    invulnerable: bool = False
    """Lets nothing hurt it, whatever its weaknesses."""
    becomes: StatusName | None = None
    """The status that replaces it at `max_stacks`."""
    removes: tuple[StatusName, ...] = ()
    """Statuses that it ends."""
    immunity: ShortSeconds = 0
    """Seconds after it ends in which it cannot return."""


class PoolKind(Definition, title="Pool"):
    """A ground effect that acts on the walkers who stand in it."""

    name: Text
    """The name shown to the player."""
    color: Color = "#a8e02c"
    """The colour of the puddle."""
    radius: Annotated[Tiles, Field(gt=0)]
    """Its radius, in tiles."""
    seconds: Annotated[ShortSeconds, Field(gt=0)]
    """How long it lasts."""
    damage: Damages = Field(default_factory=dict)
    """Damage a second, dealt twice a second."""
    effects: Effects = ()
    """Run twice a second on those in it."""
