"""Defines the player's perks and upgrades, and the abilities that the player casts."""

from collections.abc import Collection
from typing import Annotated

from pydantic import Field

from game.content.definitions.combat import Modifier
from game.content.definitions.fields import (
    AbilityName,
    ArsenalName,
    Color,
    Damages,
    Definition,
    Effects,
    LongSeconds,
    OfferedName,
    PerkName,
    Text,
    Tiles,
    TowerName,
    UpgradeName,
    Whole,
)


class Bonus(Definition):
    """What a perk or an upgrade may hold."""

    name: Text
    """The name shown to the player."""
    blurb: Text = ""
    """One line on what it does."""
    modifiers: tuple[Modifier, ...] = ()
    """Terms that it adds to the sums."""
    effects: Effects = ()
    """Added to the shots of `tower`, or to the casts of `ability`."""
    tower: TowerName | None = None
    """The tower that gets `effects`. Default: every tower, unless it names an `ability`."""
    ability: AbilityName | None = None
    """The ability that gets `effects`."""
    lives: Whole = 0
    """Lives gained at once."""
    needs: tuple[OfferedName, ...] = ()
    """Towers or abilities, without one of which it is of no use. The campaign then does not offer
    it as a perk. Those that its other keys name need not be listed."""

    def arms(self, tower: str) -> bool:
        """Tells whether a kind of tower gets its effects."""
        return self.tower == tower if self.tower or self.ability else True

    def is_of_use(self, offered: Collection[str]) -> bool:
        """Tells whether it does anything for a player with these towers and abilities."""
        if self.needs and not any(name in offered for name in self.needs):
            return False
        subjects = [modifier.tower for modifier in self.modifiers]
        if self.effects:
            subjects += [name for name in (self.tower, self.ability) if name] or [None]
        return bool(self.lives) or not subjects or any(not s or s in offered for s in subjects)


class Perk(Bonus):
    """A bonus that is bought with SP, and lasts for the match."""

    branch: Text = "Perks"
    """The heading of its part of the tree."""
    cost: Whole = 1
    """Its price, in SP."""
    requires: tuple[PerkName, ...] = ()
    """Perks to buy first. The campaign's choice of three asks for none of them, but offers a perk
    that is deep in the tree only after as many picks."""


class StarUpgrade(Bonus, title="Upgrade"):
    """A bonus that is bought with stars, and is brought to every match of the campaign."""

    stars: Whole = 1
    """Its price, in stars."""
    requires: tuple[UpgradeName, ...] = ()
    """Upgrades to buy first."""
    brings: tuple[ArsenalName, ...] = ()
    """Towers and abilities that the campaign offers only with it."""


class Ability(Definition):
    """Something that the player aims at the board."""

    name: Text
    """The name shown to the player."""
    blurb: Text = ""
    """One line on what it does."""
    art: Text | None = None
    """The picture's name in `art/abilities`. Default: the ability's own key."""
    tint: Color | None = None
    """Recolours its picture, keeping the shading."""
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
