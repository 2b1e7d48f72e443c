"""Defines a level: a tile map drawn as text, and what the player starts with."""

from enum import IntEnum
from functools import cached_property
from typing import Annotated, Literal

from pydantic import Field

from game.content.definitions.fields import ArsenalName, Key, RegionName, Text, Whole
from game.content.definitions.match_rules import Challenge, MatchRules

Cell = tuple[int, int]
"""A column and a row, counted from the top left."""
Theme = Literal[
    "meadow", "forest", "desert", "swamp", "cavern", "snow", "ruins", "volcano", "coast"
]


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
    `A` to `H` gates, `*` the crystal."""

    @cached_property
    def tiles(self) -> tuple[tuple[Tile, ...], ...]:
        """The map, as `tiles[row][column]`."""
        return tuple(tuple(LEGEND[mark] for mark in row) for row in self.map.split())

    @cached_property
    def gates(self) -> dict[str, tuple[Cell, ...]]:
        """Each gate's cells, by letter in alphabetical order."""
        rows = list(enumerate(self.map.split()))
        return {
            letter: tuple((x, y) for y, row in rows for x, mark in enumerate(row) if mark == letter)
            for letter in GATE_LETTERS
            if letter in self.map
        }
