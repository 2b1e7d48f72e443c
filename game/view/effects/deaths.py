"""The death of a slime: a burst, droplets and a puddle, as its killing damage has it."""

from typing import NamedTuple

from game.content.catalog import Content
from game.sim.commands import SpawnAnimation
from game.view.actors.appearance import picture_of
from game.view.effects import sprays
from game.view.effects.particles import Particles, Spray
from game.view.effects.splits import SNAP_SECONDS
from game.widgets.theme import WHITE, mix

_PLAIN_BELOW = 0.17
"""A smaller body leaves only a puddle and one spray."""
_BURST_DELAY = 0.07


class DeathStyle(NamedTuple):
    """How a death by one kind of damage looks."""

    body: Spray
    sprays: tuple[Spray, ...]
    stain: Spray | None = None
    """The mark that is left on the ground. None stands for a puddle."""
    tinge: float = 0
    """How far the sprays take the damage's colour, and not the slime's."""


_SPLAT = DeathStyle(sprays.POP, (sprays.DROPLETS,))
_DEATH_STYLES = {
    "fire": DeathStyle(sprays.MELT, (sprays.EMBERS,), sprays.SCORCH, tinge=1),
    "cold": DeathStyle(sprays.POP, (sprays.SHARDS,), sprays.RIME, tinge=0.9),
    "shock": DeathStyle(sprays.POP, (sprays.SPARKS, sprays.DROPLETS), tinge=0.5),
    "acid": DeathStyle(sprays.MELT, (sprays.BUBBLES,), tinge=0.6),
}


def start_death(
    death: SpawnAnimation,
    born: float,
    *,
    content: Content,
    stains: Particles,
    bursts: Particles,
    splitting: bool,
    flashes: bool,
) -> None:
    """Starts the bursts and the stain that show a death. A body that is `splitting` only spills."""
    picture = picture_of(content, death.subject)
    own, at, radius = content.enemies[death.subject].color, death.at, death.radius
    if death.tint == "fall":
        bursts.add(sprays.SINK, WHITE, at, radius, born, picture)
        return
    style = _DEATH_STYLES.get(death.tint, _SPLAT)
    damage = content.damage.get(death.tint)
    color = mix(own, damage.color, style.tinge) if damage else own
    stain = style.stain or sprays.PUDDLES[death.entity % len(sprays.PUDDLES)]
    if splitting:
        stains.add(sprays.SPILL, own, at, radius, born + SNAP_SECONDS)
        bursts.add(sprays.DROPLETS, own, at, radius * 0.7, born + SNAP_SECONDS)
        return
    charred = stain is sprays.SCORCH
    stains.add(stain, mix(own, "#1c1416", 0.8) if charred else color, at, radius, born)
    if radius < _PLAIN_BELOW:
        bursts.add(style.sprays[0], color, at, radius, born)
        return
    bursts.add(style.body, "#a07868" if charred else WHITE, at, radius, born, picture)
    if style.body is sprays.POP:
        born += _BURST_DELAY
        if flashes:
            bursts.add(sprays.FLASH, mix(color, WHITE, 0.6), at, radius * 1.3, born)
    if charred:
        bursts.add(sprays.SMOKE, "#4a4448", at, radius, born + 0.2)
    for spray in style.sprays:
        bursts.add(spray, color, at, radius, born)
