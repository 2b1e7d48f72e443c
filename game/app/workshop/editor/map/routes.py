"""Works out the ways across a map that is being drawn, and may have none."""

from typing import NamedTuple

import numpy as np

from game.app.workshop.editor.map import grid
from game.content.definitions.levels import GATE_LETTERS, WALKABLE, Cell, Level, Tile
from game.sim.navigation.board import Board
from game.sim.navigation.flow_field import cells_of
from game.sim.navigation.routes import reachable
from game.sim.units import centre


class MapRoutes(NamedTuple):
    """The routes from the gates that have one, and the ground that leads nowhere."""

    walks: list[list[complex]]
    lengths: dict[str, int]
    """The tiles from each of those gates to the crystal."""
    cut_off: set[Cell]
    """The ground that is joined to a gate but not to a crystal."""


def routes_of(level: Level) -> MapRoutes:
    walkable = set(cells_of(level, WALKABLE))
    joined = reachable(walkable, cells_of(level, {Tile.CRYSTAL}))
    cut_off = reachable(walkable, set(cells_of(level, {Tile.GATE})) - joined)
    rows = grid.painted(tuple(level.map.split()), dict.fromkeys(cut_off, grid.GRASS))
    if not any(letter in row for row in rows for letter in GATE_LETTERS):
        return MapRoutes([], {}, cut_off)
    sound = with_map(level, rows)
    flow = Board(sound).flow
    walks = {
        letter: [flow.route(centre(cell)) for cell in cells[:: max(1, len(cells) - 1)]]
        for letter, cells in sound.gates.items()
    }
    lengths = {
        letter: round(float(np.mean([np.abs(np.diff(walk)).sum() for walk in ways])))
        for letter, ways in walks.items()
    }
    return MapRoutes([walk for ways in walks.values() for walk in ways], lengths, cut_off)


def with_map(level: Level, rows: grid.Rows) -> Level:
    """Gives a level with another map. A copy would keep the old one's tiles."""
    fields = {name: getattr(level, name) for name in Level.model_fields}
    return Level.model_construct(**{**fields, "map": "\n".join(rows)})
