"""Defines a kind of tower: its levels, and then a choice of specialisations."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.definitions.combat import Modifier
from game.content.definitions.fields import (
    Color,
    Damages,
    Definition,
    Effects,
    Key,
    Text,
    Tiles,
    Weapon,
    Whole,
)
from game.content.definitions.levels import Site

Targeting = Literal["first", "last", "strongest", "weakest", "closest", "densest"]
FIRST_RANK = "1"
NOT_INHERITED = ("name", "blurb", "cost")


class Rank(Definition):
    """One level or specialisation. What it leaves out carries over from the level before it,
    except `name`, `blurb` and `cost`."""

    name: Text | None = None
    """The name shown to the player. Default: the tower's name and a numeral."""
    blurb: Text = ""
    """One line on what this step adds."""
    cost: Whole
    """TP to build it or to upgrade to it."""
    range: Tiles
    """Its reach in tiles, from the tower's centre to the edge of a body."""
    rate: Annotated[float, Field(ge=0.01, le=30)] = 1
    """Shots a second. Modifiers cannot raise it past 30, one a tick."""
    damage: Damages = Field(default_factory=dict)
    """Base damage of a shot, by kind."""
    hits_air: bool = True
    """Whether its weapon can reach flyers. An `area` effect reaches them either way."""
    sees_hidden: bool = False
    """Whether it can shoot at hidden slimes. An aimed device always can."""
    weapon: Weapon | None = None
    """How a shot gets to its target."""
    effects: Effects = ()
    """Run where a shot lands, on those it struck."""
    aura: tuple[Modifier, ...] = ()
    """Given to the other towers in range. Of each tower kind, only the highest rank counts.
    Where different specialisations reach a tower, it takes the best of each of their terms."""


class TowerKind(Definition, title="Tower"):
    """A kind of tower. A rank's key is its level's number as text, or a specialisation's key."""

    name: Text
    """The name shown to the player."""
    blurb: Text = ""
    """One line on its role."""
    art: Text | None = None
    """The pictures' folder in `art/towers`. Default: the tower's own key."""
    tint: Color | None = None
    """Recolours its pictures, keeping the shading."""
    targeting: Targeting = "first"
    """Whom a new tower shoots at."""
    aimed: bool = False
    """Makes it a device, which faces the way that the player turns it and always pushes so."""
    site: Site = "ground"
    """Where it stands: `ground` is grass or field, `field` is field alone, and `road` is anywhere
    that slimes walk. On a field a tower changes the route, unless its site is `road`."""
    body: Literal["post", "barrier"] | None = None
    """What slimes run into, if it stands on the road: a round `post`, or a `barrier` across it."""
    levels: Annotated[tuple[Rank, ...], Field(min_length=1, max_length=9)]
    """The first is built, the rest are upgrades."""
    specialisations: dict[Key, Rank] = Field(default_factory=dict)
    """The choices after the last level."""

    @model_validator(mode="after")
    def _check_body(self) -> Self:
        if self.body and self.site != "road":
            raise ValueError("only a tower on the road has a `body`; write `site: road`")
        return self

    def rank(self, key: str) -> Rank:
        return self.specialisations.get(key) or self.levels[int(key) - 1]

    def ranks(self) -> tuple[str, ...]:
        return (*(str(n + 1) for n in range(len(self.levels))), *self.specialisations)

    def height(self, rank: str) -> int:
        """Counts the upgrades that lead to a rank. All specialisations are equally high."""
        return min(self.ranks().index(rank), len(self.levels))

    def upgrades(self, key: str) -> tuple[str, ...]:
        """Returns the keys of the ranks that may follow `key`."""
        if key in self.specialisations:
            return ()
        return (str(int(key) + 1),) if int(key) < len(self.levels) else tuple(self.specialisations)

    def title(self, key: str) -> str:
        if key in self.specialisations:
            return self.rank(key).name or key
        numeral = ("", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")[int(key) - 1]
        return self.rank(key).name or f"{self.name} {numeral}".strip()
