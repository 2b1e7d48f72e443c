"""A board as a player sizes it up: the lanes that slimes follow, and the sites beside them."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.bots.aim_map import Rays, aim_map_of
from game.content.definitions.levels import BUILDABLE, Cell, Tile
from game.content.definitions.throwing import Throwing
from game.sim.navigation.board import Board
from game.sim.navigation.flow_field import cells_of
from game.sim.units import Floats, Points, centre, lengths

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
    ground: frozenset[str]
    """The state of the ground in which it is taken, as `Board.changed`."""


class LaneMap:
    """The lanes of a board as waypoints, and how much of them each building site can reach.

    It has the lanes of each of `grounds`, the states of a map that changes, or else today's.
    """

    def __init__(self, board: Board, grounds: Sequence[frozenset[str]] = ()) -> None:
        self.board = board
        self.lanes: list[Lane] = []
        self._points: dict[Board, Points] = {}
        for each in [board.with_ground(ground) for ground in grounds] or [board]:
            first = self.lanes[-1].waypoints.stop if self.lanes else 0
            lanes, self._points[each] = _lanes_of(each, first)
            self.lanes += lanes
        self.waypoints = np.concatenate(list(self._points.values()))
        """A point for each tile of each lane."""
        self.headings = np.concatenate(
            [b.flow.heading[list(map(b.flow.spot, at.tolist()))] for b, at in self._points.items()]
        )
        """The way that a walker goes at each waypoint."""
        self.rays = cache(self._rays)
        self.sites = [c for c in cells_of(board.level, BUILDABLE) if c not in board.unsettled]
        self.site_index = {cell: index for index, cell in enumerate(self.sites)}
        self.places = np.array([centre(cell) for cell in self.sites], np.complex128)
        gaps = lengths(self.places[:, None] - self.waypoints)
        self.reach = cache(lambda tiles: np.clip(tiles + 0.5 - gaps, 0, 1))
        """For a range, by site and waypoint: 1 within it, and fading out over its last tile."""
        pits = np.array([centre(cell) for cell in cells_of(board.level, {Tile.PIT})])
        to_pit = lengths(self.waypoints[:, None] - pits).min(axis=1, initial=_PIT_REACH)
        self.pit_nearness: Floats = np.minimum(1, _PIT_REACH - to_pit)
        """How near a pit is to each waypoint, from 0 to 1."""

    def _rays(self, rules: Throwing) -> Rays:
        """The throws from each waypoint, over the ground as it is when that lane is taken."""
        parts = [aim_map_of(board, rules).rays(at) for board, at in self._points.items()]
        return Rays._make(map(np.concatenate, zip(*parts, strict=True)))

    def beside_the_road(self, cells: Iterable[Cell], gap: float) -> list[Cell]:
        """Those of the cells whose centres are within `gap` tiles of a lane on foot."""
        walked = np.concatenate([self.waypoints[w.waypoints] for w in self.lanes if not w.flying])
        return [cell for cell in sorted(cells) if lengths(walked - centre(cell)).min() <= gap]


def _lanes_of(board: Board, first: int) -> tuple[list[Lane], Points]:
    """The lanes of one state of the ground, and their waypoints, which count from `first`."""
    lanes = []
    waypoints: list[complex] = []
    for gate, cells in board.level.gates.items():
        last = len(cells) - 1
        spread = np.linspace(0, last, min(len(cells), _LANES_PER_GATE)).round().astype(int)
        starts = [(cells[index], False) for index in spread] + [(cells[last // 2], True)]
        for cell, flying in starts:
            start = first + len(waypoints)
            waypoints += board.flow.route(centre(cell), flying)[::_ROUTE_STEPS_PER_TILE]
            lanes.append(Lane(gate, flying, slice(start, first + len(waypoints)), board.changed))
    return lanes, np.array(waypoints)
