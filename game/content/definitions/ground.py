"""Defines what a level's legend can say of a tile: how it moves slimes, and when it changes."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from game.content.definitions.fields import Definition, LongSeconds, Share, ShortSeconds, Speed

Mark = Annotated[str, Field(min_length=1, max_length=1)]
"""One character of a map."""
Compass = Literal["north", "east", "south", "west"]
WAYS: dict[Compass, complex] = {"north": -1j, "east": 1 + 0j, "south": 1j, "west": -1 + 0j}
PlainTile = Literal["grass", "road", "field", "bridge", "ice", "water", "tree", "rock"]
"""The tiles that can change. A hazard cannot, as it keeps count of what it has taken."""
WALKED_ON = frozenset({"road", "field", "bridge", "ice"})
WaveNumber = Annotated[int, Field(ge=1, le=1000)]


class Slope(Definition):
    """Walkers are slower up it and faster down it, and a thrown slime rolls on downhill."""

    toward: Compass
    """The way that it falls. North is up the screen."""
    steepness: Annotated[Share, Field(ge=0.05, le=0.7)] = 0.3
    """Share of its pace that a walker gains straight down it, and loses straight up it. A thrown
    slime rolls at 14 times this, in tiles a second."""


class Conveyor(Definition):
    """A belt that carries every slime on the ground, whatever its mass. Walkers go round one that
    runs against them. Where they cannot, it takes at most half of their pace."""

    toward: Compass
    """The way that it runs."""
    speed: Annotated[Speed, Field(ge=0.1, le=4)] = 1
    """Tiles a second."""


class Gust(Definition):
    """A wind that comes and goes, and carries light slimes and flyers most. It adds to a fan's
    wind and to a throw."""

    toward: Compass
    """The way that it blows."""
    speed: Annotated[Speed, Field(ge=0.1, le=6)] = 1.5
    """Tiles a second at which it carries a walker of mass 1."""
    every: Annotated[ShortSeconds, Field(ge=2)] = 12
    """Seconds from the start of one gust to the start of the next."""
    lasts: Annotated[ShortSeconds, Field(ge=0.5)] = 3
    """Seconds for which it blows. At least one second of calm must be left."""
    delay: ShortSeconds = 0
    """Seconds by which it is put off, so that two gusts can take turns."""
    topples: Speed = 2.5
    """A walker that it carries this many tiles a second can be blown into a pit. A slower one
    clings to the edge until something pushes it."""

    @model_validator(mode="after")
    def _leaves_a_calm(self) -> Self:
        if self.lasts > self.every - 1:
            raise ValueError("a gust must drop: make `lasts` at least a second less than `every`")
        return self


class Ground(Definition):
    """The meaning of one character of a level's `legend`."""

    tile: Literal[PlainTile, "pit", "spikes"] = "road"
    """The tile that it is, or that it starts as."""
    slope: Slope | None = None
    """Makes it a slope."""
    conveyor: Conveyor | None = None
    """Makes it a belt."""
    gust: Gust | None = None
    """The gusts that blow over it. Over a tile that is not walked on, they move only flyers."""
    look: Literal["plain", "chasm"] = "plain"
    """A `chasm` is a pit that is drawn as an open drop, with no rails on the bridges beside it."""
    holds: Annotated[float, Field(ge=1, le=1_000_000)] | None = None
    """For a pit or spikes, how many slimes the size of a drip one whole patch takes. Default: what
    the rules of throwing give for its number of tiles."""
    recovery: Annotated[LongSeconds, Field(ge=0.1)] | None = None
    """For a pit or spikes, the seconds to empty from full. Default: as in the rules of throwing."""
    becomes: PlainTile | None = None
    """The tile that it changes to, as `waves`, `from_wave` or `slams` say. All the tiles with this
    character change together, as a wave starts. A walker that is caught on them, or cut off, is
    washed back unharmed to open ground. Nothing can be built on ground that may yet change."""
    waves: Annotated[tuple[WaveNumber, ...], Field(max_length=200)] = ()
    """The waves in which it is changed, as by a tide. In all others it is its `tile`."""
    repeat: Annotated[int, Field(ge=2, le=10)] | None = None
    """Has each of `waves` come again after this many waves, for ever."""
    from_wave: WaveNumber | None = None
    """The wave from which it is changed for good."""
    slams: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    """For a wall that becomes walkable: it breaks for good once this many slimes have been slammed
    into it, even before its `from_wave`."""

    @property
    def opens_for_good(self) -> bool:
        """Whether it is a wall that breaks. That can take no route away, whenever it happens."""
        return self.tile not in WALKED_ON and self.becomes in WALKED_ON and not self.waves

    def is_changed_in(self, wave: int) -> bool:
        """Whether the wave's number alone has it changed.

        >>> tide = Ground(becomes="water", waves=(2, 3), repeat=4)
        >>> [wave for wave in range(1, 9) if tide.is_changed_in(wave)]
        [2, 3, 6, 7]
        """
        if self.from_wave and wave >= self.from_wave:
            return True
        if self.repeat:
            return any(wave >= first and (wave - first) % self.repeat == 0 for first in self.waves)
        return wave in self.waves
