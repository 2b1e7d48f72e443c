"""Defines the perks that the player buys with SP, and the abilities that the player casts."""

from typing import Annotated

from pydantic import Field

from game.content.definitions.combat import Modifier
from game.content.definitions.fields import (
    Damages,
    Definition,
    Effects,
    LongSeconds,
    PerkName,
    Text,
    Tiles,
    TowerName,
    Whole,
)


class Perk(Definition):
    """A node of the perk tree. It lasts for the match."""

    name: Text
    """The name shown to the player."""
    blurb: Text = ""
    """One line on what it does."""
    branch: Text = "Perks"
    """The heading of its part of the tree."""
    cost: Whole = 1
    """Its price, in SP."""
    requires: tuple[PerkName, ...] = ()
    """Perks to buy first."""
    modifiers: tuple[Modifier, ...] = ()
    """Terms that it adds to the sums."""
    effects: Effects = ()
    """Added to the shots of `tower`."""
    tower: TowerName | None = None
    """The tower that gets `effects`. Default: every tower."""
    lives: Whole = 0
    """Lives gained at once."""


class Ability(Definition):
    """Something that the player aims at the board."""

    name: Text
    """The name shown to the player."""
    blurb: Text = ""
    """One line on what it does."""
    art: Text | None = None
    """The picture's name in `art/abilities`. Default: the ability's own key."""
    cooldown: Annotated[LongSeconds, Field(gt=0)]
    """Seconds between casts."""
    radius: Annotated[Tiles, Field(gt=0)]
    """The radius that it covers, in tiles."""
    aimed: bool = False
    """Whether the player drags to give it a direction, which `along_shot` pushes then take."""
    damage: Damages = Field(default_factory=dict)
    """Dealt to each enemy in the radius."""
    effects: Effects = ()
    """Run at the aimed point, on those in the radius."""
