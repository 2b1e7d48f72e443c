"""The death of a slime: how its body melts, what flies off it and what it leaves, by cause."""

from typing import NamedTuple

from game.content.catalog import Content
from game.sim.commands import SpawnAnimation
from game.sim.units import cell_at, centre
from game.view.actors.appearance import picture_of
from game.view.effects import melts, sprays
from game.view.effects.corpses import Corpses, MeltingBody
from game.view.effects.layers import ParticleLayers
from game.view.effects.melts import Melt
from game.view.effects.particles import Spray
from game.view.effects.splits import SNAP_SECONDS
from game.view.render_quality import Detail
from game.widgets.theme import INK, mix

_LEAST_MELTED = 0.1
"""A body of a smaller radius leaves only a stain and droplets."""
_SOOT = "#3a3034"


class DeathStyle(NamedTuple):
    """How a death by one cause looks."""

    melt: Melt
    bursts: tuple[tuple[float, Spray], ...]
    """Each spray, after the seconds at which it starts."""
    stains: tuple[Spray, ...] = sprays.PUDDLES
    """The marks of which it leaves one."""
    wash: str | None = None
    """The colour that the body turns. None stands for that of the damage kind."""
    tinge: float = 0
    """How far the sprays and the stain take that colour, and not the slime's."""


_SLUMP = DeathStyle(melts.SLUMP, ((0, sprays.DROPLETS),))
"""The style of a damage kind that has none of its own."""
DEATH_STYLES = {
    "physical": _SLUMP,
    "fire": DeathStyle(
        melts.CHAR,
        ((0, sprays.EMBERS), (0.1, sprays.PYRE), (1.1, sprays.SMOKE)),
        (sprays.SCORCH,),
        _SOOT,
        tinge=1,
    ),
    "cold": DeathStyle(
        melts.THAW, ((0, sprays.ICE), (0.8, sprays.SHARDS)), (sprays.RIME,), "#b5e8ff", tinge=0.9
    ),
    "shock": DeathStyle(
        melts.JOLT,
        ((0, sprays.SPARKS), (0.3, sprays.SPARKS), (0.7, sprays.SMOKE)),
        wash="#fff27a",
        tinge=0.2,
    ),
    "acid": DeathStyle(melts.DISSOLVE, ((0, sprays.BUBBLES), (0.9, sprays.BUBBLES)), tinge=0.8),
    "impact": DeathStyle(melts.FLATTEN, ((0, sprays.DROPLETS),)),
    "slam": DeathStyle(melts.SLIDE, ((0.05, sprays.DROPLETS),), ()),
    "pressure": DeathStyle(melts.FLATTEN, ((0.08, sprays.SQUIRT),)),
    "fall": DeathStyle(melts.SPIRAL, (), (), INK),
}
"""The styles, by the delivery of the lethal blow or else by the damage kind."""


def start_death(
    death: SpawnAnimation,
    born: float,
    *,
    content: Content,
    particles: ParticleLayers,
    corpses: Corpses,
    detail: Detail,
    splitting: bool,
) -> None:
    """Starts all that shows a death. A body that is `splitting` only spills."""
    own, at, radius = content.enemies[death.subject].color, death.at, death.radius
    if splitting:
        particles.add(sprays.SPLIT_SPILL, own, at, radius * 0.8, born + SNAP_SECONDS)
        particles.add(sprays.DROPLETS, own, at, radius * 0.7, born + SNAP_SECONDS)
        return
    style = DEATH_STYLES.get(death.delivery) or DEATH_STYLES.get(death.tint, _SLUMP)
    damage = content.damage.get(death.tint)
    wash = style.wash or (damage.color if damage else own)
    color = mix(own, wash, style.tinge)
    room = len(corpses) < detail.corpses or content.enemies[death.subject].boss
    if not room or radius < max(_LEAST_MELTED, detail.stamp_below):
        if style.stains:
            particles.add(sprays.SPILL, color, at, radius, born)
        particles.add(sprays.DROPLETS, color, at, radius, born)
        return
    if style.stains:
        particles.add(style.stains[death.entity % len(style.stains)], color, at, radius, born)
    for delay, spray in style.bursts:
        particles.add(spray, color, at, radius, born + delay)
    into_the_pit = centre(cell_at(at)) + 0.2 * death.heading - at
    blow = into_the_pit if style.melt.orbit else death.heading * radius
    picture, left = picture_of(content, death.subject), death.heading.real < -0.3
    corpses.add(MeltingBody(style.melt, picture, own, wash, at, radius, blow, left, born))
