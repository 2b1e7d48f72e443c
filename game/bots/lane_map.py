"""A board as a player sizes it up: the lanes that slimes follow, and the sites beside them."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from game.bots.aim_map import aim_map_of
from game.content.definitions.levels import BUILDABLE, Cell, Tile
from game.sim.navigation.board import Board
from game.sim.navigation.flow_field import cells_of
from game.sim.units import Floats, centre

_ROUTE_STEPS_PER_TILE = 5
_LANES_PER_GATE = 3
_PIT_REACH = 2.2
"""The distance in tiles from a pit's centre at which no push is likely to reach it."""


class Lane(NamedTuple):
    """One route from a gate to the crystal, on foot or by air."""

    gate: str
    flying: bool
    waypoints: slice
    """The lane's part of `LaneMap.waypoints`."""


class LaneMap:
    """The lanes of a board as waypoints, and how much of them each building site can reach."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.lanes: list[Lane] = []
        waypoints: list[complex] = []
        for gate, cells in board.level.gates.items():
            last = len(cells) - 1
            spread = np.linspace(0, last, min(len(cells), _LANES_PER_GATE)).round().astype(int)
            starts = [(cells[index], False) for index in spread] + [(cells[last // 2], True)]
            for cell, flying in starts:
                line = board.flow.route(centre(cell), flying)[::_ROUTE_STEPS_PER_TILE]
                self.lanes.append(
                    Lane(gate, flying, slice(len(waypoints), len(waypoints) + len(line)))
                )
                waypoints += line
        self.waypoints = np.array(waypoints)
        """A point for each tile of each lane."""
        self.headings = board.flow.heading[[board.flow.spot(point) for point in waypoints]]
        """The way that a walker goes at each waypoint."""
        self.rays = cache(lambda rules: aim_map_of(board, rules).rays(self.waypoints))
        self.sites = cells_of(board.level, BUILDABLE)
        self.site_index = {cell: index for index, cell in enumerate(self.sites)}
        self.places = np.array([centre(cell) for cell in self.sites], np.complex128)
        gaps = np.abs(self.places[:, None] - self.waypoints)
        self.reach = cache(lambda tiles: np.clip(tiles + 0.5 - gaps, 0, 1))
        """For a range, by site and waypoint: 1 within it, and fading out over its last tile."""
        pits = np.array([centre(cell) for cell in cells_of(board.level, {Tile.PIT})])
        to_pit = np.abs(self.waypoints[:, None] - pits).min(axis=1, initial=_PIT_REACH)
        self.pit_nearness: Floats = np.minimum(1, _PIT_REACH - to_pit)
        """How near a pit is to each waypoint, from 0 to 1."""

    def beside_the_road(self, cells: Iterable[Cell], gap: float) -> list[Cell]:
        """Those of the cells whose centres are within `gap` tiles of a lane on foot."""
        walked = np.concatenate([self.waypoints[w.waypoints] for w in self.lanes if not w.flying])
        return [cell for cell in sorted(cells) if np.abs(walked - centre(cell)).min() <= gap]
