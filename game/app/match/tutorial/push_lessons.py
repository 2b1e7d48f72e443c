"""The lessons on pushing: shoving a pack into a pit, and aiming a device. Both read the map."""

import math
from functools import lru_cache

import numpy as np

from game.app.match.interaction.cast_tools import swipe
from game.app.match.interaction.tools import ability_refusal
from game.app.match.model import HudContext, MatchInfo
from game.app.match.tutorial.advice import Advice, Lesson
from game.content.definitions.levels import Cell, Tile
from game.content.definitions.towers import FIRST_RANK
from game.sim.commands import Cast
from game.sim.navigation.flow_field import cells_of
from game.sim.queries import living_enemies
from game.sim.queries.hazards import hazard_facts
from game.sim.queries.throws import ability_paths, device_paths
from game.sim.units import cell_at, centre, direction
from game.sim.world import World

_FEWEST, _PLENTY = 3, 6
"""The falls that are worth a lesson once the pack is passing the pit, and while it still comes."""
_NEAR = 4.5
"""The distance in tiles from a hazard within which a push is looked for."""
_DRAG = 3
_DEVICE_WAVE = 3
_WORTH = {"fall": 4, "spikes": 3, "slam": 1, "stop": 0, "leak": -4}
_WAYS = (1 + 0j, -1 + 0j, 1j, -1j)


def first_pit_distance(world: World) -> float:
    """The tiles left to walk where the route first passes a pit, or infinity if it never does."""
    board, flow = world.board, world.board.flow
    brinks = {
        cell_at(centre(cell) + way) for cell in cells_of(world.level, {Tile.PIT}) for way in _WAYS
    }
    walks = (flow.distance.item(flow.spot(centre(cell))) for cell in brinks & board.open_cells)
    return max(walks, default=math.inf)


def first_device(info: MatchInfo) -> str | None:
    """The first device on offer that stands beside the road."""
    towers = info.content.towers
    return next((k for k in info.towers if towers[k].aimed and towers[k].site == "ground"), None)


def _shove(now: HudContext) -> Advice | None:
    info = now.info
    if not info.shove or ability_refusal(now.orders, info.shove):
        return None
    if not (drag := _drag_into_pit(info, info.shove, info.match.ticks)):
        return None
    words = "Shove them into the pit! Hold the mouse button on the pack, drag, and let go."
    keys = f"Or press {now.keys.label('shove')}, and use the arrows and Enter."
    return Advice(f"{words} {keys}", cell_at(drag[0]), drag, holds=True)


def _has_shoved(now: HudContext) -> bool:
    shove = now.info.shove
    return bool(shove and now.orders.has_cast(shove))


@lru_cache(maxsize=1)
def _drag_into_pit(info: MatchInfo, shove: str, tick: int) -> tuple[complex, complex] | None:
    """A drag that would now drop a pack into a pit, unless a better moment is coming."""
    world, enemies = info.world, living_enemies(info.world)
    radius = info.content.abilities[shove].radius
    for pit in hazard_facts(world, tick):
        middle = sum(map(centre, pit.cells)) / len(pit.cells)
        pack = enemies[(np.abs(enemies.position - middle) <= _NEAR) & ~enemies.flying]
        if pit.kind != "pit" or pit.spent or len(pack) < _FEWEST:
            continue
        nearest = pack.position[np.abs(pack.position - middle).argmin()]
        start = complex(pack.position[np.abs(pack.position - nearest) <= 2 * radius].mean())
        drag = start, start + direction(middle - start) * _DRAG
        falls = _falls(info, swipe(info, shove, *drag))
        passing = ((middle - start) / pack.heading.mean()).real < 0.5
        if falls >= (_FEWEST if passing else _PLENTY):
            return drag
    return None


def _falls(info: MatchInfo, cast: Cast) -> int:
    way = direction(cast.heading)
    paths = ability_paths(info.world, cast.ability, cast.at, way, info.match.ticks)
    return sum(path.ending == "fall" for path in paths)


def _aim(now: HudContext) -> Advice | None:
    info, tool = now.info, now.selection.tool
    towers, kind = info.content.towers, first_device(info)
    if not kind or info.world.waves.current < _DEVICE_WAVE or info.shortfall(kind):
        return None
    free = (each for each in _device_sites(info.world, kind) if not info.world.tower_on(each[0]))
    if not (site := next(free, None)):
        return None
    cell, facing = site
    if not tool or tool.tower != kind:
        words = f"A {towers[kind].name} does the shoving for you, the way that you aim it. Pick it."
        return Advice(words, f"build:{kind}")
    if tool.anchor is None:
        words = "Press here, drag across the road, and let go. The lines show where slimes land."
        return Advice(words, cell, (centre(cell), centre(cell) + facing * _DRAG), holds=True)
    words = (
        "Point it so that the lines end in a pit, on spikes or at a wall. Then let go, or click."
    )
    return Advice(words, cell_at(tool.anchor), holds=True)


def _has_device(now: HudContext) -> bool:
    return any(now.info.content.towers[each.kind].aimed for each in now.info.world.towers.values())


@lru_cache(maxsize=1)
def _device_sites(world: World, kind: str) -> list[tuple[Cell, complex]]:
    """The tiles near a hazard from which a device can push across the road, the best first.

    A tile is the better the earlier the road passes it, since fewer slimes get farther.
    """
    flow = world.board.flow
    hazards = [centre(cell) for each in hazard_facts(world, 0) for cell in each.cells]
    worths: dict[tuple[Cell, complex], float] = {}
    for cell in cells_of(world.level, {Tile.GRASS}):
        for way in _WAYS:
            ahead = [(hazard - centre(cell)) / way for hazard in hazards]
            lined_up = any(abs(each.imag) < 0.5 and 0 < each.real <= _NEAR for each in ahead)
            if lined_up and world.board.is_open(centre(cell) + way):
                stats = world.stats_for(kind, FIRST_RANK, cell)
                paths = device_paths(world, stats, cell, way, tick=None)
                to_go = flow.distance.item(flow.spot(centre(cell) + way))
                worths[cell, way] = to_go * sum(_WORTH[path.ending] for path in paths)
    return sorted((site for site in worths if worths[site] > 0), key=lambda site: -worths[site])


SHOVE = Lesson("shove", _shove, _has_shoved, patience=30, empties_hand=True)
AIM = Lesson("aim", _aim, _has_device, patience=30)
