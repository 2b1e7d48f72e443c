"""Refuses a state that has the right shape, but that no match could have reached.

Such a state could stop the physics, or leave a wave that never ends. Each check raises ValueError.
"""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine import DelayedState, Ticket
from game.engine.timers import TimerState
from game.sim.state.waves import NEXT_WAVE, ActiveStream
from game.sim.state_machine import MATCH, MatchState, state_of
from game.sim.units import NEVER
from game.sim.world import Ctx, World

_FAR = 1000
"""A distance in tiles that no map comes near."""
_MOST_COUNTED = 2**53
_HUGE = 1e100
"""The physics can multiply two numbers of this size without overflow."""
_ENEMY_RANGES = {
    "id": (1, _MOST_COUNTED),
    "position": (0, _FAR),
    "previous": (0, _FAR),
    "anchor": (0, _HUGE),
    "steered_to": (0, _HUGE),
    "velocity": (0, _HUGE),
    "jolt": (0, _HUGE),
    "wind": (0, _FAR),
    "thrown_power": (0, _HUGE),
    "radius": (1e-3, _FAR),
    "girth": (0.01, 1),
    "mass": (1e-9, _HUGE),
    "speed": (1e-3, _HUGE),
    "kind": (0, np.inf),
    "born": (0, _MOST_COUNTED),
    "restless_at": (0, NEVER),
    "stacks": (0, _MOST_COUNTED),
    "lives": (0, _MOST_COUNTED),
    "tp": (0, np.inf),
    "xp": (0, np.inf),
}
_ABOVE_ZERO = ("max_hp", "hp_factor", "speed_factor")


def check_enemy_columns(columns: dict[str, NDArray[Any]]) -> None:
    for name, (least, most) in _ENEMY_RANGES.items():
        values = np.abs(columns[name]) if np.iscomplexobj(columns[name]) else columns[name]
        _require(((least <= values) & (values <= most)).all(), f"an enemy's {name} is out of range")
    for name in _ABOVE_ZERO:
        _require((columns[name] > 0).all(), f"an enemy has no {name}")


def check_match(ctx: Ctx, waiting: list[Ticket]) -> None:
    """Checks a restored match. What the last commit left `waiting` may yet put things in order."""
    _check_counters(ctx)
    _check_entities(ctx.world)
    _check_waves(ctx)
    if not waiting:
        _check_progress(ctx)


def _check_counters(ctx: Ctx) -> None:
    world, ledger = ctx.world, ctx.world.ledger
    counters = [ctx.tick, ctx.last_id, world.last_entity, world.last_animation, ledger.level - 1]
    counters += [world.last_push, *(combo.kills for combo in world.combos.values())]
    counters += [world.waves.upcoming - 1, world.waves.current, world.waves.cleared]
    counters.append(world.waves.boss_killed_in)
    _require(all(0 <= each < _MOST_COUNTED for each in counters), "a counter is out of range")
    owned = (ledger.lives, ledger.starting_lives - 1, ledger.tp, ledger.wp, ledger.sp)
    _require(min(owned) >= 0, "the player has less than nothing")
    timers = ctx.timers.by_name.values()
    _require(all(timer.left <= max(0, timer.length) for timer in timers), "a timer has overrun")


def _check_entities(world: World) -> None:
    tables = (world.towers, world.sold, world.projectiles, world.pools, world.animations)
    ids = [entity for table in (*tables, world.enemies.row_of) for entity in table]
    _require(len(set(ids)) == len(ids), "two things have one id")
    _require(all(map(world.has_given, ids)), "an id was never given out")
    sources = [shot.launch.tower for shot in world.projectiles.values()]
    sources += [pool.source for pool in world.pools.values()]
    _require(all(0 <= source <= world.last_entity for source in sources), "a source never was")
    aims = (abs(tower.aim) for tower in world.towers.values())
    _require(all(0.99 < length < 1.01 for length in aims), "a tower faces no direction")
    worn = world.hazards.wear.values()
    _require(all(0 <= each.share <= 1 for each in worn), "a hazard is more than full")
    cells = {tower.cell for tower in world.towers.values()}
    _require(len(cells) == len(world.towers), "two towers stand on one tile")


def _check_waves(ctx: Ctx) -> None:
    enemies = ctx.world.enemies
    bodies = Counter(enemies.wave[enemies.id > 0].tolist())
    bodies.update(birth.wave for birth in ctx.world.births)
    for number, wave in ctx.world.waves.active.items():
        counted = number == wave.number and wave.bodies == bodies[number]
        _require(counted, f"wave {number} has lost count of its enemies")
        for run in wave.runs:
            _require(_can_finish(run, ctx.tick), f"a group of wave {number} could never finish")


def _can_finish(run: ActiveStream, tick: int) -> bool:
    stream = run.stream
    return (
        0 <= run.sent <= stream.total
        and (run.since is None or 0 <= run.since <= tick + 1)
        and (bool(stream.enemies) or not stream.total)
        and min(stream.burst, stream.tier) >= 1
        and min(stream.start, stream.interval, stream.reward, stream.shield) >= 0
        and min(stream.hp, stream.speed) > 0
        and len(stream.slots) in (0, stream.burst)
        and all(0 <= behind < _FAR and abs(side) <= 1 for behind, side in stream.slots)
    )


def _check_progress(ctx: Ctx) -> None:
    enemies = ctx.world.enemies
    _require(enemies.alive.sum() == len(enemies), "a dead enemy was never removed")
    _require(state_of(ctx) != MatchState.SETUP, "the match was never begun")
    if state_of(ctx) == MatchState.COUNTDOWN:
        expected = TimerState.PAUSED if ctx.world.setup.sandbox else TimerState.RUNNING
        held = [ticket.message for ticket in ctx.timers.held.get(NEXT_WAVE, ())]
        opens = DelayedState(MATCH, MatchState.OPENING, NEXT_WAVE) in held
        _require(opens and ctx.timers.state(NEXT_WAVE) is expected, "the countdown leads nowhere")


def _require(condition: object, fault: str) -> None:
    if not condition:
        raise ValueError(fault)
