"""The benchmark's scene: five crowded lanes under fire, kept at a set number of enemies."""

import math
from dataclasses import replace
from itertools import cycle
from random import Random

from game.content.catalog import Content
from game.content.definitions.levels import BUILDABLE, Level, Tile
from game.sim.breeds import Breed
from game.sim.commands import Build, GrantResource, SpawnEnemy, Upgrade
from game.sim.match import Match
from game.sim.navigation.flow_field import cells_of
from game.sim.setup import Setup

SETUP = Setup(level="horde", lives=10**9, endless=True)
COVER = 0.4
"""The share of the road that the bodies fill."""
_LANES = "".join(f"{'.' * 26}\n" + f"{gate}{'#' * 24}*\n" * 2 for gate in "ABCDE")
_LEVEL = Level(name="Horde", waves="meadow", map=_LANES)
MOST_TOWERS = len(cells_of(_LEVEL, BUILDABLE))
_MIX = {"drip": 45, "zip": 10, "mite": 15, "helm": 10, "blob": 15, "wisp": 4, "boulder": 1}
# Area damage grows with the crowd's density, so HP grows with it to keep the deaths steady.
_HP_PER_ENEMY = 1 / 150
_SPEED = 0.5


def horde_content(content: Content, enemies: int) -> Content:
    """The shipped content with the lanes as a level, and bodies sized to cover them."""
    road = len(cells_of(_LEVEL, {Tile.ROAD}))
    areas = (math.pi * content.enemies[kind].radius ** 2 * share for kind, share in _MIX.items())
    size = min(1.0, math.sqrt(COVER * road / (enemies * sum(areas) / sum(_MIX.values()))))
    kinds = {
        name: kind.model_copy(update={"radius": kind.radius * size})
        for name, kind in content.enemies.items()
    }
    return replace(content, enemies=kinds, levels={SETUP.level: _LEVEL})


class Horde:
    """Stocks a match made from `horde_content` and `SETUP`. Call `top_up` before each tick."""

    def __init__(self, match: Match, enemies: int, towers: int) -> None:
        self._match, self._enemies = match, enemies
        self._random = Random(1)
        self._road = cells_of(_LEVEL, {Tile.ROAD})
        self._build(towers)

    def top_up(self) -> None:
        match, random = self._match, self._random
        match.ctx.origin, match.ctx.cause = "horde", None
        missing = self._enemies - len(match.world.enemies)
        for kind in random.choices(list(_MIX), list(_MIX.values()), k=max(0, missing)):
            x, y = random.choice(self._road)
            # HP from next to nothing upward, so that deaths come steadily from the first second.
            hp = random.uniform(0.001, 1) * self._enemies * _HP_PER_ENEMY
            at = complex(x + random.random(), y + random.uniform(0.05, 0.95))
            match.ctx.queue(SpawnEnemy(Breed(kind, hp=hp, speed=_SPEED), at))

    def _build(self, towers: int) -> None:
        """Every kind of tower in turn, at every rank in turn, spread evenly."""
        match, sites = self._match, cells_of(_LEVEL, BUILDABLE)
        match.give(GrantResource("TP", 10**6))
        guns = [
            (k, kind)
            for k, kind in match.content.towers.items()
            if kind.site == "ground" and not kind.aimed
        ]
        kinds = cycle(guns)
        for n in range(towers):
            key, kind = next(kinds)
            match.give(Build(key, sites[n * len(sites) // towers]))
            tower = match.world.towers[max(match.world.towers)]
            goal = kind.ranks()[n // len(guns) % len(kind.ranks())]
            while tower.rank != goal:
                choices = kind.upgrades(tower.rank)
                match.give(Upgrade(tower.id, goal if goal in choices else choices[0]))
