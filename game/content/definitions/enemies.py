"""Defines a kind of enemy."""

from typing import Annotated

from pydantic import Field

from game.content.definitions.fields import (
    Amount,
    Behaviors,
    Color,
    DamageName,
    Definition,
    Share,
    StatusName,
    Text,
    Unit,
    Whole,
)

Resistance = Annotated[float, Field(ge=-10, le=1), Unit("share")]


class EnemyKind(Definition, title="Enemy"):
    """A kind of slime, at tier 1 on normal difficulty."""

    name: Text
    """The name shown to the player."""
    blurb: Text = ""
    """One line on what it does and what answers it."""
    art: Text | None = None
    """The picture's name in `art/enemies`. Default: the enemy's own key."""
    tint: Color | None = None
    """Recolours its picture, keeping the shading."""
    color: Color = "#7be08a"
    """The colour of its droplets and puddle. If it is left out beside a `tint`, it is the tint."""
    hp: Annotated[Amount, Field(gt=0)]
    """Hit points."""
    speed: Annotated[float, Field(ge=0.1, le=10)] = 1.2
    """Tiles a second."""
    radius: Annotated[float, Field(ge=0.02, le=1.5)] = 0.25
    """The radius of its body, in tiles."""
    mass: Annotated[float, Field(ge=0.01, le=1000)] = 1
    """A push changes its speed by force ÷ mass, and the heavier body wins a shove."""
    steadfast: Share = 0
    """Share of every push that it ignores. At 1 it cannot be steered or fall into a pit either."""
    bounce: Share = 0.4
    """How hard it rebounds when thrown, and how hard it kicks those that it hits."""
    sail: Annotated[float, Field(ge=0, le=20)] = 1
    """Multiplies what wind does to it. A flyer catches twice as much again."""
    wind_only: bool = False
    """Whether nothing but wind moves it."""
    tp: Amount = 0
    """TP for killing it."""
    xp: Amount = 0
    """WP for killing it."""
    lives: Whole = 1
    """Lives lost when it leaks."""
    resist: dict[DamageName, Resistance] = Field(default_factory=dict)
    """Share of each damage kind that it ignores. Below 0 it takes extra."""
    armour: Amount = 0
    """Taken off each hit after resistances, at every tier. A tenth of the hit always gets through,
    and so does all the damage of statuses, pools and pressure."""
    immune: tuple[StatusName, ...] = ()
    """Statuses that never take hold."""
    flying: bool = False
    """Flyers cut across walls and towers, and are above pools, pits and ground-only towers."""
    boss: bool = False
    """A boss gets a health bar of its own."""
    behaviors: Behaviors = ()
    """What it does when it spawns, as time passes, when hit and when it dies."""
