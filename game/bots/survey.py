"""A board as a player sizes it up: the lanes that slimes follow, and the sites beside them."""

from functools import cache
from typing import NamedTuple

import numpy as np

from game.content.definitions.levels import BUILDABLE, Tile
from game.sim.navigation.board import Board
from game.sim.navigation.flow_field import cells_of
from game.sim.units import Floats, centre

_ROUTE_STEPS_PER_TILE = 5
_LANES_PER_GATE = 3
_BRINK = 2.2
"""Tiles from a pit's centre at which no push is likely to reach it."""


class Lane(NamedTuple):
    gate: str
    flying: bool
    posts: slice
    """Its part of `Survey.posts`."""


class Survey:
    def __init__(self, board: Board) -> None:
        self.lanes: list[Lane] = []
        posts: list[complex] = []
        for gate, cells in board.level.gates.items():
            last = len(cells) - 1
            spread = np.linspace(0, last, min(len(cells), _LANES_PER_GATE)).round().astype(int)
            starts = [(cells[index], False) for index in spread] + [(cells[last // 2], True)]
            for cell, flying in starts:
                line = board.flow.route(centre(cell), flying)[::_ROUTE_STEPS_PER_TILE]
                self.lanes.append(Lane(gate, flying, slice(len(posts), len(posts) + len(line))))
                posts += line
        self.posts = np.array(posts)
        """A point for each tile of each lane."""
        self.sites = cells_of(board.level, BUILDABLE)
        self.site_index = {cell: index for index, cell in enumerate(self.sites)}
        self.places = np.array([centre(cell) for cell in self.sites], np.complex128)
        gaps = np.abs(self.places[:, None] - self.posts)
        self.reach = cache(lambda tiles: np.clip(tiles + 0.5 - gaps, 0, 1))
        """For a range, by site and post: 1 within it, and fading out over its last tile."""
        pits = np.array([centre(cell) for cell in cells_of(board.level, {Tile.PIT})])
        to_pit = np.abs(self.posts[:, None] - pits).min(axis=1, initial=_BRINK)
        self.brink: Floats = np.minimum(1, _BRINK - to_pit)
        """For each post, from 0 to 1: how near a pit is."""
