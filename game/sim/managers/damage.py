"""Hurting, healing and shielding enemies. An enemy dies here, once."""

import math
from collections.abc import Callable

import numpy as np

from game.engine import Manager
from game.sim.armour import BLOCKED, past_armour
from game.sim.commands import Damage, Heal, Shield
from game.sim.events import Corpse, EnemiesHit, EnemyKilled
from game.sim.physics.throws import LONGEST_THROW
from game.sim.state.entities import Combo
from game.sim.units import Floats, Id, Ids, Rows, direction
from game.sim.world import Ctx, MatchEngine

NO_TARGET = "target is dead or gone"
_GOLDEN = (math.sqrt(5) - 1) / 2
# What rounding may leave of HP that a sum of hits removes exactly.
_LAST_SLIVER = 1e-9

HurtListener = Callable[[Id, Ids, list[float]], None]
"""A function that is told a hit's source, its living targets, and the HP that each has lost."""


class DamageManager(Manager):
    """Changes enemies' HP and shields, and marks the dead."""

    on_hurt: HurtListener | None = None
    """It is called only while a journal is kept."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, Damage, _damage)
        self.handle(engine, Heal, _heal)
        self.handle(engine, Shield, _shield)


def _damage(ctx: Ctx, command: Damage) -> str | None:
    world, enemies = ctx.world, ctx.world.enemies
    rows, found = enemies.living(command.targets)
    if not len(rows):
        return NO_TARGET
    hp = enemies.hp[rows]
    if command.lethal:
        removed = hp
    else:
        dealt = _after_resistance(ctx, rows, command)
        if command.weights:
            dealt *= np.array(command.weights)[found]
        if enemies.any_armour and command.delivery in BLOCKED:
            dealt = past_armour(dealt, enemies.armour_of[enemies.kind[rows]])
        removed = np.minimum(hp, _past_shields(ctx, rows, dealt))
    enemies.hp[rows] = hp = hp - removed
    slain = hp <= _LAST_SLIVER
    if dead := rows[slain].tolist():
        _kill(ctx, dead, command)

    total = math.fsum(removed.tolist())
    ctx.ticket.result = {"removed": total, "hit": len(rows), "killed": len(dead)}
    if ctx.journal is not None:
        ctx.ticket.result |= _first_victim(ctx, rows.item(0), command)
        if on_hurt := ctx.resources[DamageManager].on_hurt:
            on_hurt(command.source, enemies.ids(rows), removed.tolist())
    if tower := world.towers.get(command.source) or world.sold.get(command.source):
        tower.meters[command.delivery] = tower.meters.get(command.delivery, 0) + total
        tower.kills += len(dead)
    if command.delivery != "status" and len(dead) < len(rows):
        if command.delivery not in ("pool", "pressure"):
            enemies.hit_at[rows] = ctx.tick
        survivors = enemies.ids(rows[~slain] if dead else rows)
        weights = command.weights and tuple(np.array(command.weights)[found][~slain].tolist())
        ctx.emit(EnemiesHit(survivors, command.damage, command.source, command.delivery, weights))
    return None


def _after_resistance(ctx: Ctx, rows: Rows, command: Damage) -> Floats:
    enemies = ctx.world.enemies
    parts = [
        enemies.taken[:, enemies.damage_index[kind]][rows] * part.total
        for kind, part in command.damage
        if kind in enemies.damage_index
    ]
    return sum(parts[1:], parts[0]) if parts else np.zeros(len(rows))


def _first_victim(ctx: Ctx, row: int, command: Damage) -> dict[str, object]:
    """Gives the journal the terms of the sum that are the first living target's own."""
    enemies = ctx.world.enemies
    index = enemies.damage_index
    resistance = {k: 1 - enemies.taken.item(row, index[k]) for k, _ in command.damage if k in index}
    victim = enemies.id.item(row)
    weight = {"weight": command.weights[command.targets.index(victim)]} if command.weights else {}
    armour = enemies.armour_of.item(enemies.kind.item(row)) * (command.delivery in BLOCKED)
    blocked = {"armour": armour} if armour and not command.lethal else {}
    return {"victim": victim, "resistance": resistance, **weight, **blocked}


def _past_shields(ctx: Ctx, rows: Rows, dealt: Floats) -> Floats:
    shield = ctx.world.enemies.shield
    if not np.count_nonzero(held := shield[rows]):
        return dealt
    absorbed = np.minimum(held, dealt)
    shield[rows] = held - absorbed
    return dealt - absorbed


def _kill(ctx: Ctx, rows: list[int], blow: Damage) -> None:
    world, enemies, headings = ctx.world, ctx.world.enemies, ctx.world.board.flow.heading
    largest = max(blow.damage, key=lambda part: part[1].total)[0] if blow.damage else blow.delivery
    for row in rows:
        if not enemies.alive[row]:
            continue
        enemies.alive[row], enemies.hp[row] = False, 0
        world.ledger.killed += 1
        if world.has_conditions and enemies.bosses(np.array(row)):
            world.waves.boss_killed_in = world.waves.current
        world.ledger.kills[blow.delivery] = world.ledger.kills.get(blow.delivery, 0) + 1
        entity, heading = enemies.id.item(row), headings.item(enemies.spot.item(row))
        tp, combo = enemies.tp.item(row), 0
        if (rules := world.content.rules.throwing) and blow.delivery in ("slam", "fall"):
            slammed = blow.delivery == "slam"
            combo = _count_combo(ctx, (enemies.slam_push if slammed else enemies.push).item(row))
            tp *= 1 + rules.combo_tp * min(combo - 1, rules.combo_most)
            heading = -enemies.jolt[row] if slammed else enemies.velocity[row]
        corpse = Corpse(
            breed=enemies.breed(row),
            wave=enemies.wave.item(row),
            at=enemies.position.item(row),
            heading=direction(complex(heading)),
            radius=enemies.radius.item(row),
            tp=_whole(world.with_perks(tp, "bounty"), world.ledger.killed),
            xp=_whole(world.with_perks(enemies.xp.item(row), "xp"), world.ledger.killed),
            killer=blow.source,
            damage_kind=largest,
            delivery=blow.delivery,
            combo=combo,
        )
        ctx.emit(EnemyKilled(entity, corpse))


def _count_combo(ctx: Ctx, push: int) -> int:
    """Counts one more kill for a push, and forgets the pushes that can make no more."""
    world = ctx.world
    if push not in world.combos:
        recent = (each for each in world.combos.values() if each.tick + LONGEST_THROW > ctx.tick)
        world.combos = {each.push: each for each in (*recent, Combo(push, 0, ctx.tick))}
    combo = world.combos[push] = Combo(push, world.combos[push].kills + 1, ctx.tick)
    return combo.kills


def _whole(reward: float, kills: int) -> int:
    """Rounds so that fractions even out over a crowd: a reward of 0.1 pays 1 every tenth kill."""
    return math.floor(reward + kills * _GOLDEN % 1)


def _heal(ctx: Ctx, command: Heal) -> str | None:
    enemies = ctx.world.enemies
    rows, _ = enemies.living(command.targets)
    full = enemies.max_hp[rows]
    enemies.hp[rows] = np.minimum(full, enemies.hp[rows] + full * command.share)
    return None if len(rows) else NO_TARGET


def _shield(ctx: Ctx, command: Shield) -> str | None:
    enemies = ctx.world.enemies
    rows, _ = enemies.living(command.targets)
    wanted = enemies.max_hp[rows] * command.share
    enemies.shield[rows] = np.maximum(enemies.shield[rows], wanted) if command.share else 0
    return None if len(rows) else NO_TARGET
