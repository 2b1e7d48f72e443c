"""The marks of a slam: a flash, a puff of dust, and a splat on the wall in the slime's colour."""

from typing import NamedTuple

from game.sim import events
from game.sim.physics.throws import FULL_SLAM
from game.sim.queries import enemy_facts
from game.sim.units import direction
from game.sim.world import World
from game.view.effects import sprays
from game.view.effects.layers import ParticleLayers
from game.view.render_quality import Detail
from game.widgets.theme import INK, WHITE, mix

_DUST = "#f0e4cc"


class _Slam(NamedTuple):
    point: complex
    blow: complex
    against: str
    born: float


class SlamEffects:
    """Starts the bursts of each slam, as many as a frame can afford."""

    def __init__(self, particles: ParticleLayers) -> None:
        self._particles = particles
        self._slams: dict[int, _Slam] = {}
        self._dead: dict[int, tuple[str, float]] = {}
        """The kind and the radius of each slammed slime that has left the board since."""

    def react(self, event: events.Event, now: float) -> None:
        if isinstance(event, events.EnemiesSlammed):
            for target, *facts in zip(*event, strict=True):
                self._slams[target] = _Slam._make((*facts, now))
        elif isinstance(event, events.EnemyKilled) and event.entity in self._slams:
            self._dead[event.entity] = event.corpse.breed.enemy, event.corpse.radius

    def catch_up(self, world: World, flashes: bool, detail: Detail) -> None:
        """Starts the slams since the last frame, those against a wall first."""
        slams = sorted(self._slams.items(), key=lambda item: item[1].against == "body")
        for entity, slam in slams[: detail.slams_started]:
            facts = enemy_facts(world, entity)
            kind, radius = (
                (facts.breed.enemy, facts.radius) if facts else self._dead.get(entity, ("", 0))
            )
            if kind in world.content.enemies:
                self._start(entity, slam, world.content.enemies[kind].color, radius, flashes)
        self._slams.clear()
        self._dead.clear()

    def _start(self, entity: int, slam: _Slam, color: str, radius: float, flashes: bool) -> None:
        add, into = self._particles.add, direction(slam.blow)
        size = radius * min(0.6 + 0.4 * abs(slam.blow) / FULL_SLAM, 1.3)
        if flashes:
            add(
                sprays.SMACK,
                WHITE,
                slam.point,
                size * (0.6 if slam.against == "body" else 1),
                slam.born,
            )
        if slam.against != "body":
            splat = sprays.SPLATS[entity % len(sprays.SPLATS)]
            add(splat, mix(color, INK, 0.12), slam.point + into * size, size, slam.born, into)
            add(sprays.PUFF, _DUST, slam.point, size, slam.born, -into)
        if slam.against == "spikes":
            add(sprays.DROPLETS, color, slam.point, size * 1.2, slam.born)
