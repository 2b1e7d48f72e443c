"""The enemy columns and their behaviours as plain data: each column is base64, little-endian."""

from base64 import b64decode, b64encode
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine.plain import from_plain
from game.sim.behaviors.hooks import behaviors_of, counters_of
from game.sim.saving.checks import check_enemy_columns
from game.sim.state.enemies import BY_STATUS, COLUMNS, DEFAULTS, Counters
from game.sim.world import World

_DERIVED = ("taken", "pace", "steadfast", "slide", "hidden", "invulnerable", "spot", "wake_at")
"""The columns that are worked out again as a state is restored, and so are not stored."""


def save_enemies(world: World, raw: bool = False) -> dict[str, Any]:
    """With `raw`, each column is left as the bytes whose base64 a state holds."""
    enemies = world.enemies
    rows = enemies.rows_by_age()
    stored = (name for name in COLUMNS if name not in _DERIVED)
    columns = {name: enemies.column(name).take(rows, axis=0).tobytes() for name in stored}
    return {
        "count": len(rows),
        "kinds": list(enemies.kinds),
        "statuses": list(enemies.status_index),
        "columns": columns if raw else {k: b64encode(v).decode() for k, v in columns.items()},
        "behaviors": {
            str(entity): list(map(list, counters_of(behaviors)))
            for entity, behaviors in enemies.behaviors.items()
        },
    }


def restore_enemies(world: World, saved: dict[str, Any]) -> None:
    """Fills a new world's columns. One that the save lacks gets its default."""
    enemies, count = world.enemies, from_plain(int, saved["count"])
    if count * COLUMNS["id"].itemsize > len(saved["columns"]["id"]) or count < 0:
        raise ValueError("it counts more enemies than it holds")
    columns = {
        name: np.full((count, *enemies.column(name).shape[1:]), DEFAULTS[name], COLUMNS[name])
        for name in COLUMNS
    }
    for name in filter(saved["columns"].__contains__, COLUMNS):
        values = np.frombuffer(b64decode(saved["columns"][name], validate=True), COLUMNS[name])
        if not np.isfinite(values).all():
            raise ValueError(f"an enemy's {name} is not a number")
        if name in BY_STATUS:
            columns[name] = _renumber_statuses(world, values, count, saved["statuses"])
        else:
            columns[name] = values.reshape(count).copy()
    check_enemy_columns(columns)
    kinds = [saved["kinds"][index] for index in columns["kind"].tolist()]
    if lost := [kind for kind in kinds if kind not in enemies.kind_index]:
        raise ValueError(f"the enemy {lost[0]} is in play, but not in the config")
    columns["kind"][:] = [enemies.kind_index[kind] for kind in kinds]
    columns["tier"] = columns["tier"].clip(1, len(world.content.rules.tiers))
    enemies.fill(columns)
    if len(enemies) != count or 0 in enemies.row_of:
        raise ValueError("an enemy has no id of its own")

    counters = from_plain(dict[int, Counters], saved["behaviors"])
    world.status_effects.recompute(np.arange(count))
    for (entity, row), kind in zip(enemies.row_of.items(), kinds, strict=True):
        if enemies.alive[row]:
            # An edited map may have put a wall where it stood.
            enemies.position[row] = world.board.open_ground(
                enemies.position[row], enemies.flying[row]
            )
        enemies.spot[row] = world.board.flow.spot(enemies.position[row], enemies.flying[row])
        if behaviors := behaviors_of(world.content.enemies[kind], counters.get(entity, ())):
            enemies.behaviors[entity] = behaviors
        enemies.schedule_wake(row)


def _renumber_statuses(
    world: World, values: NDArray[Any], count: int, names: list[str]
) -> NDArray[Any]:
    index = world.enemies.status_index
    table = np.zeros((count, len(index)), values.dtype)
    for name, column in zip(names, values.reshape(count, len(names)).T, strict=True):
        if name in index:
            table[:, index[name]] = column
    return table
