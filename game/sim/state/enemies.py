"""Enemies, as numpy columns: one row a body.

A row is reused once its enemy is removed; an id never is. Free rows stay in the columns with
`alive` false, so array code works on whole columns and masks the result. The last row is always
free, so that row -1 can stand for an enemy that is gone.

A new column is one line in `Enemies`. Its default, which is 0 unless the line gives another, fills
it for a new enemy and for a save that was written before the column existed.
"""

import heapq
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import repeat
from types import MappingProxyType
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from game.content.catalog import Content
from game.content.definitions.levels import GATE_LETTERS
from game.engine import Shared
from game.sim.breeds import Breed
from game.sim.units import NEVER, Flags, Floats, Ids, Ints, Points, Rows

THINNEST = 0.2
"""The least `girth` that an enemy can squeeze to."""
_SPARE_ROWS = 32


Counters = tuple[tuple[str, dict[str, int]], ...]
"""The whole numbers that an enemy's behaviours remember, each under its class's name."""


@dataclass(kw_only=True)
class BehaviorState:
    """What one of an enemy's behaviours remembers. `Behavior` adds the hooks.

    Besides `settings`, its fields are whole numbers: they are cloned by `Replicate`, and saved.
    """

    wake_at: int = NEVER
    """The tick in which its `on_tick` next runs."""

    def clone(self) -> Self:
        return type(self)(**vars(self))


def _default(value: float) -> Any:
    """Marks the value that a column starts with."""
    return value


class Enemies(Shared):
    """The columns, and the table from an enemy's id to its row."""

    id: Ints
    """The enemy's id, or 0 in a free row."""
    alive: Flags
    """False from the lethal hit on, though the row stays until `Despawn`."""
    kind: Ints
    """The index of its kind in `kinds`."""
    tier: Ints
    wave: Ints
    generation: Ints
    """How many splits lie behind it."""
    gate: Ints
    """The gate that it or its parent came from: 1 for `A`, and 0 for none."""
    born: Ints
    cause: Ints
    """The ticket that made it."""
    hp_factor: Floats
    speed_factor: Floats
    reward_factor: Floats

    position: Points
    previous: Points
    """Where it was a tick ago: always open ground."""
    velocity: Points
    spot: Ints
    """Its index into the flow field."""
    flying: Flags
    radius: Floats
    girth: Floats = _default(1)
    """The share of its radius that it takes up: below 1 while it squeezes through a jam."""
    anchor: Points
    """Where it was when its progress was last checked."""
    stalls: Ints
    mass: Floats
    jolt: Points
    """How much the last step's contacts changed its velocity."""
    steadfast: Floats
    speed: Floats
    pace: Floats = _default(1)
    """What its statuses multiply its speed by."""
    restless_at: Ints
    restless: Flags
    """From `restless_at` on, no push or slow holds it back."""
    steered_until: Ints
    steered_to: Points
    steered_back: Flags
    thrown: Flags
    """Whether it is sliding from a throw, and does not steer."""
    thrown_at: Ints
    thrown_until: Ints
    """Until this tick it is off balance, and would fall into a pit. No throw outlasts it."""
    thrown_by: Ints
    """Who gets the credit for its latest push. The next three columns are of that push too."""
    thrown_cause: Ints
    thrown_power: Floats = _default(1)
    push: Ints
    """The push's number, by which the kills of a combo are counted."""
    slam_push: Ints
    """The push of its latest slam, which another may replace before the slam's damage lands."""
    braced_until: Ints
    slide: Floats = _default(1)
    """What its statuses multiply the length of a throw by."""
    wind: Points
    wind_until: Ints
    hidden: Flags
    invulnerable: Flags

    hp: Floats
    max_hp: Floats
    shield: Floats
    hit_at: Ints = _default(-NEVER)
    tp: Floats
    xp: Floats
    lives: Ints
    wake_at: Ints = _default(NEVER)
    """The next tick in which one of its behaviours wants to run."""

    taken: Floats
    """The share of each damage kind that it takes: 1 − resistance, statuses included."""
    stacks: Ints
    """Its doses of each status. The next three columns are by status too."""
    status_until: Ints
    status_source: Ints
    status_cause: Ints

    def __init__(self, content: Content) -> None:
        self.kinds = tuple(content.enemies)
        self.kind_index = {name: index for index, name in enumerate(self.kinds)}
        self.status_index = {name: index for index, name in enumerate(content.statuses)}
        self.damage_index = {name: index for index, name in enumerate(content.damage)}
        self._rows: dict[int, int] = {}
        self.row_of = MappingProxyType(self._rows)
        self.behaviors: dict[int, list[BehaviorState]] = {}
        """The behaviours of the enemies that have any, by id."""
        self._is_boss = np.array([kind.boss for kind in content.enemies.values()])
        kinds = content.enemies.values()
        self.bounce_of = np.array([kind.bounce for kind in kinds], np.float64)
        """By kind, as are the next two."""
        self.sail_of = np.array([kind.sail * (1 + kind.flying) for kind in kinds], np.float64)
        self.solid_of = np.array([not kind.wind_only for kind in kinds], bool)
        self.armour_of = np.array([kind.armour for kind in kinds], np.float64)
        """By kind too."""
        self.any_armour = bool(self.armour_of.any())
        self._free: list[int] = []
        statuses = len(content.statuses)
        widths = {"taken": (len(content.damage),)} | dict.fromkeys(BY_STATUS, (statuses,))
        for name, dtype in COLUMNS.items():
            setattr(self, name, np.zeros((0, *widths.get(name, ())), dtype))
        self._add_free_rows()

    def __len__(self) -> int:
        """The number of bodies on the board, the dying included."""
        return len(self.row_of)

    def column(self, name: str) -> NDArray[Any]:
        return np.asarray(getattr(self, name))

    def claim(self, entity: int, **values: object) -> int:
        """Gives an entity the lowest free row, with these values and defaults for the rest."""
        if len(self._free) == 1:
            self._add_free_rows()
        row = self._rows[entity] = heapq.heappop(self._free)
        columns = vars(self)
        for name, value in (DEFAULTS | values).items():
            columns[name][row] = value
        self.id[row] = entity
        return row

    def release(self, row: int) -> None:
        entity = self.id.item(row)
        del self._rows[entity]
        self.behaviors.pop(entity, None)
        self.id[row] = self.alive[row] = self.speed[row] = self.velocity[row] = 0
        self.stacks[row] = self.status_until[row] = self.steered_until[row] = 0
        self.thrown[row] = self.wind_until[row] = 0
        heapq.heappush(self._free, row)

    def pack(self) -> None:
        """Moves the bodies to the first rows, oldest first, and lets go of spare memory."""
        self._start_from(vars(self), self.rows_by_age())

    def fill(self, columns: dict[str, NDArray[Any]]) -> None:
        """Replaces every column with these, which have no free rows."""
        self._start_from(columns, np.arange(len(columns["id"])))

    def rows_by_age(self) -> Rows:
        return np.array([self.row_of[entity] for entity in sorted(self.row_of)], np.intp)

    def living_row(self, entity: int) -> int | None:
        row = self.row_of.get(entity)
        return row if row is not None and self.alive[row] else None

    def living(self, targets: Ids) -> tuple[Rows, Flags]:
        """The rows of the targets that are alive, and which of the targets those are."""
        rows = np.fromiter(map(self.row_of.get, targets, repeat(-1)), np.intp, len(targets))
        found = self.alive[rows]
        return rows[found], found

    def holding(self, targets: Ids, status: str) -> Rows:
        """The rows of the living targets that have a status."""
        rows, _ = self.living(targets)
        return rows[self.stacks[:, self.status_index[status]][rows].nonzero()]

    def bosses(self, rows: Rows) -> Flags:
        return self._is_boss[self.kind[rows]]

    def hurt_by(self, kinds: Iterable[str], rows: Rows) -> Flags:
        """Which of these would take anything from one of these kinds of damage."""
        hurt = np.zeros(len(rows), bool)
        for kind in kinds:
            hurt |= self.taken[:, self.damage_index[kind]][rows] > 0
        return hurt

    def give(self, rows: Rows) -> Floats:
        """The tiles that a push of 1 slides each of these, unless it is braced."""
        give: Floats = (1 - self.steadfast[rows]) / self.mass[rows]
        return np.where(self.solid_of[self.kind[rows]], give, 0)

    def wind_give(self, rows: Rows) -> Floats:
        """The share of a wind's speed at which each of these is carried."""
        sail: Floats = self.sail_of[self.kind[rows]]
        return sail * (1 - self.steadfast[rows]) / self.mass[rows]

    def ids(self, rows: Rows) -> Ids:
        return tuple(self.id[rows].tolist())

    def gate_of(self, row: int) -> str:
        """The letter of the gate that an enemy or its parent came from, or nothing."""
        number: int = self.gate.item(row)
        return GATE_LETTERS[number - 1] if 0 < number <= len(GATE_LETTERS) else ""

    def breed(self, row: int) -> Breed:
        return Breed(
            self.kinds[self.kind.item(row)],
            self.tier.item(row),
            self.hp_factor.item(row),
            self.speed_factor.item(row),
            self.reward_factor.item(row),
        )

    def schedule_wake(self, row: int) -> None:
        """Sets `wake_at` to the earliest tick that one of the enemy's behaviours wants."""
        behaviors = self.behaviors.get(self.id.item(row), ())
        self.wake_at[row] = min((behavior.wake_at for behavior in behaviors), default=NEVER)

    def _lay_out(self, columns: dict[str, NDArray[Any]], rows: Rows) -> range:
        """Makes new columns from these rows of others, and gives the blank rows that follow."""
        blank = range(len(rows), len(rows) + max(_SPARE_ROWS, len(rows) // 8))
        for name, dtype in COLUMNS.items():
            column = np.zeros((blank.stop, *columns[name].shape[1:]), dtype)
            columns[name].take(rows, axis=0, out=column[: blank.start], mode="clip")
            setattr(self, name, column)
        return blank

    def _start_from(self, columns: dict[str, NDArray[Any]], rows: Rows) -> None:
        self._free = list(self._lay_out(columns, rows))
        self._rows = {entity: row for row, entity in enumerate(self.id[: len(rows)].tolist())}
        self.row_of = MappingProxyType(self._rows)

    def _add_free_rows(self) -> None:
        self._free.extend(self._lay_out(vars(self), np.arange(len(self.id))))


_DTYPES = {Ints: "<i8", Floats: "<f8", Points: "<c16", Flags: "?"}
COLUMNS = {name: np.dtype(_DTYPES[kind]) for name, kind in Enemies.__annotations__.items()}
DEFAULTS = {name: getattr(Enemies, name, 0) for name in COLUMNS}
BY_STATUS = ("stacks", "status_until", "status_source", "status_cause")
