"""Many enemies at once, as arrays, for code that cannot afford a Python loop over a horde."""

from typing import Any

import numpy as np

from game.sim.units import Flags, Floats, Ids, Ints, Points, Rows, lengths
from game.sim.world import World


class _Copied:
    """An attribute that copies the chosen enemies' part of a column when it is first read.

    `functools.cached_property` takes a lock in Python 3.11, and a frame reads some thirty of these.
    """

    def __init__(self, column: str) -> None:
        self._column = column

    def __get__(self, chosen: "EnemyArrays", _owner: type) -> Any:
        part = getattr(chosen._world.enemies, self._column).take(chosen.slot, 0)
        setattr(chosen, self._column, part)
        return part


_copied: Any = _Copied


class EnemyArrays:
    """Some of the enemies on the board. Each array has one entry an enemy, in the same order.

    An array is copied when it is first read, so the others cost nothing. Read what you need before
    the match moves on. `EnemyFacts` explains the names that the two classes share.
    """

    id: Ints = _copied("id")
    kind: Ints = _copied("kind")
    """The place of each one's kind in `content.enemies`."""
    tier: Ints = _copied("tier")
    generation: Ints = _copied("generation")
    born: Ints = _copied("born")
    position: Points = _copied("position")
    previous: Points = _copied("previous")
    """Where each one was a tick ago."""
    velocity: Points = _copied("velocity")
    flying: Flags = _copied("flying")
    radius: Floats = _copied("radius")
    girth: Floats = _copied("girth")
    """The share of its radius that each one takes up: below 1 while it squeezes through a jam."""
    mass: Floats = _copied("mass")
    thrown: Flags = _copied("thrown")
    """Whether each one is sliding from a throw, which began in the tick `thrown_at`."""
    thrown_at: Ints = _copied("thrown_at")
    braced_until: Ints = _copied("braced_until")
    """The tick until which each one, having landed, cannot be thrown."""
    wind: Points = _copied("wind")
    """The velocity of the wind that carries each one, until the tick `wind_until`."""
    wind_until: Ints = _copied("wind_until")
    hidden: Flags = _copied("hidden")
    """Whether a status hides each one from towers."""
    speed: Floats = _copied("speed")
    pace: Floats = _copied("pace")
    hp: Floats = _copied("hp")
    max_hp: Floats = _copied("max_hp")
    shield: Floats = _copied("shield")
    hit_at: Ints = _copied("hit_at")
    """The tick of each one's latest hit."""
    stacks: Ints = _copied("stacks")
    """Each one's stacks of every status, in the order of `content.statuses`."""

    def __init__(self, world: World, slots: Rows) -> None:
        self._world = world
        self.slot, self.slot_count = slots, len(world.enemies.id)
        """Each enemy has a slot below `slot_count`, under which a caller can keep notes on it.

        Slots are reused, and dealt again at a keyframe, so keep the enemy's id with a note.
        """

    def __len__(self) -> int:
        return len(self.slot)

    def __getitem__(self, chosen: Flags | Rows) -> "EnemyArrays":
        """The enemies that a mask or an array of indices picks out of these."""
        return EnemyArrays(self._world, self.slot[chosen])

    @property
    def boss(self) -> Flags:
        """Whether each one is a boss."""
        return self._world.enemies.bosses(self.slot)

    @property
    def give(self) -> Floats:
        """The tiles that a push of 1 slides each one, unless it is braced."""
        return self._world.enemies.give(self.slot)

    @property
    def to_go(self) -> Floats:
        """How many tiles each one still has to travel to the crystal."""
        return self._world.board.flow.distance[self._world.enemies.spot[self.slot]]

    @property
    def heading(self) -> Points:
        """The direction in which each one's route leads from where it is."""
        return self._world.board.flow.heading[self._world.enemies.spot[self.slot]]

    def last_status(self) -> Ints:
        """The place in `content.statuses` of the last status that each one has, or -1.

        For a horde it is much quicker than `stacks`, which copies a number for every status.
        """
        stacks, last = self._world.enemies.stacks, np.full(self.slot_count, -1)
        rows, statuses = np.divmod((stacks.ravel() != 0).nonzero()[0], stacks.shape[1] or 1)
        last[rows] = statuses
        return last.take(self.slot)

    def ids(self) -> Ids:
        """Their ids as plain numbers, oldest first."""
        return tuple(sorted(self.id.tolist()))

    def places(self, alpha: float) -> Points:
        """Where each one is `alpha` of the way from the tick before last to the last."""
        return self.previous + (self.position - self.previous) * alpha

    def under(self, point: complex, slack: float, places: Points | None = None) -> int | None:
        """The id of the enemy whose edge is nearest to a point, if that is within `slack` tiles.

        Give `places` where the enemies are shown somewhere other than at their positions.
        """
        gaps = lengths((self.position if places is None else places) - point) - self.radius
        return int(self.id[gaps.argmin()]) if len(gaps) and gaps.min() < slack else None


def living_enemies(world: World) -> EnemyArrays:
    """The enemies that are alive."""
    return EnemyArrays(world, world.enemies.alive.nonzero()[0])


def all_enemies(world: World) -> EnemyArrays:
    """Every enemy on the board, including those that have died and are not yet removed."""
    return EnemyArrays(world, (world.enemies.id > 0).nonzero()[0])
