"""Defines a level: a tile map drawn as text, and what the player starts with."""

import math
from enum import IntEnum
from functools import cached_property
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from game.content.definitions.fields import ArsenalName, Key, RegionName, Text, Whole
from game.content.definitions.ground import Ground, Mark
from game.content.definitions.match_rules import Challenge, MatchRules

Cell = tuple[int, int]
"""A column and a row, counted from the top left."""
Theme = Literal[
    "meadow", "forest", "desert", "swamp", "cavern", "snow", "ruins", "volcano", "coast",
    "terraces", "foundry", "shore", "sky", "geode", "citadel", "palace",
]  # fmt: skip


class Tile(IntEnum):
    """The kind of ground in one cell of a map."""

    GRASS = 0
    ROAD = 1
    FIELD = 2
    BRIDGE = 3
    ICE = 4
    PIT = 5
    WATER = 6
    TREE = 7
    ROCK = 8
    GATE = 9
    CRYSTAL = 10
    SPIKES = 11


GATE_LETTERS = "ABCDEFGH"
LEGEND = {
    ".": Tile.GRASS,
    "#": Tile.ROAD,
    ",": Tile.FIELD,
    "=": Tile.BRIDGE,
    "_": Tile.ICE,
    "o": Tile.PIT,
    "x": Tile.SPIKES,
    "~": Tile.WATER,
    "t": Tile.TREE,
    "^": Tile.ROCK,
    "*": Tile.CRYSTAL,
    **dict.fromkeys(GATE_LETTERS, Tile.GATE),
}
WALKABLE = frozenset({Tile.ROAD, Tile.FIELD, Tile.BRIDGE, Tile.ICE, Tile.GATE, Tile.CRYSTAL})
BUILDABLE = frozenset({Tile.GRASS, Tile.FIELD})
Site = Literal["ground", "road", "field"]
SITES: dict[Site, frozenset[Tile]] = {
    "ground": BUILDABLE,
    "road": WALKABLE - {Tile.GATE, Tile.CRYSTAL},
    "field": frozenset({Tile.FIELD}),
}
"""The tiles that a tower of each `site` can stand on."""


class WaveSpan(NamedTuple):
    """The first and the last wave in which something holds. The last may be infinite."""

    first: int
    last: float


class Level(MatchRules):
    """A map, its starting purse and its place in the campaign. It takes every match rule too."""

    order: Whole | None = None
    """Its place in the campaign. A level without one is always open, and listed after it."""
    region: RegionName | None = None
    """Its part of the campaign's map. Default: that of the level before it."""
    brings: tuple[ArsenalName, ...] | None = None
    """The towers and abilities that the campaign first offers here. One that nothing brings is
    always offered. A level without this key offers them all; `[]` brings nothing new."""
    challenges: dict[Key, Challenge] = Field(default_factory=dict)
    """Harder ways to play it, by the name that `--challenge` takes."""
    theme: Theme = "meadow"
    """Its scenery."""
    waves: Text | None = None
    """The name of its file in `waves/`. Default: the level's own."""
    tp: Whole = 200
    """Starting TP."""
    lives: Annotated[Whole, Field(ge=1)] = 20
    """Starting lives."""
    map: str
    """One character a tile, at most 64 by 40: `.` grass (build here), `#` road, `,` field (slimes
    walk and towers block), `=` bridge, `_` ice, `o` pit, `x` spikes, `~` water, `t` tree, `^` rock,
    `A` to `H` gates, `*` the crystal. `*` that do not touch are separate crystals."""
    legend: dict[Mark, Ground] = Field(default_factory=dict, max_length=40)
    """Gives further characters of the map a meaning: slopes, belts, gusts, chasms, tides and walls
    that break. Put each character in quotes."""
    nearest_crystal: bool = False
    """Whether walkers make only for the crystal that is the shortest walk away. Otherwise they
    share themselves out as at a fork. Flyers always make for the nearest."""

    @cached_property
    def tiles(self) -> tuple[tuple[Tile, ...], ...]:
        """The map, as `tiles[row][column]`."""
        tiles = LEGEND | {mark: Tile[each.tile.upper()] for mark, each in self.legend.items()}
        return tuple(tuple(tiles[mark] for mark in row) for row in self.map.split())

    @cached_property
    def marked(self) -> dict[str, tuple[Cell, ...]]:
        """The cells of each character of the legend."""
        return {mark: self._cells_marked(mark) for mark in self.legend}

    def ground_at(self, cell: Cell) -> Ground | None:
        """What the legend says of a cell, if anything."""
        return self._grounds.get(cell)

    @cached_property
    def _grounds(self) -> dict[Cell, Ground]:
        return {cell: self.legend[mark] for mark, cells in self.marked.items() for cell in cells}

    def changed_in(self, wave: int) -> frozenset[str]:
        """The characters of the legend that a wave's number has changed."""
        changing = (mark for mark, each in self.legend.items() if each.becomes)
        return frozenset(mark for mark in changing if self.legend[mark].is_changed_in(wave))

    @cached_property
    def ground_states(self) -> dict[frozenset[str], WaveSpan]:
        """Each value that `changed_in` takes, in order, with the waves between which it does."""
        grounds = self.legend.values()
        named = max((wave for g in grounds for wave in (*g.waves, g.from_wave or 0)), default=0)
        states: dict[frozenset[str], WaveSpan] = {}
        for wave in range(1, named + math.lcm(*(each.repeat or 1 for each in grounds)) + 1):
            first = states[changed].first if (changed := self.changed_in(wave)) in states else wave
            states[changed] = WaveSpan(first, wave if wave <= named else math.inf)
        return states

    def with_changes(self, changed: frozenset[str]) -> "Level":
        """This level, with these characters of the legend as the tiles that they become."""
        if not changed:
            return self
        legend = {
            mark: each.model_copy(update={"tile": each.becomes}) if mark in changed else each
            for mark, each in self.legend.items()
        }
        # `model_copy` would keep the cached tiles.
        fields = {name: getattr(self, name) for name in Level.model_fields}
        fields["legend"] = legend
        return Level.model_construct(**fields)

    @cached_property
    def gates(self) -> dict[str, tuple[Cell, ...]]:
        """Each gate's cells, by letter in alphabetical order."""
        return {letter: self._cells_marked(letter) for letter in GATE_LETTERS if letter in self.map}

    def _cells_marked(self, mark: str) -> tuple[Cell, ...]:
        rows = enumerate(self.map.split())
        return tuple((x, y) for y, row in rows for x, each in enumerate(row) if each == mark)
