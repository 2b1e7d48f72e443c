"""Why a tower is not firing at a slime."""

from collections.abc import Iterator
from itertools import takewhile

import numpy as np

from game.sim.behaviors.impact import Weapon
from game.sim.behaviors.targeting import TargetPicker
from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.behaviors.weapons.lane import LaneWeapon
from game.sim.behaviors.weapons.projectile import ProjectileWeapon
from game.sim.state.entities import Tower
from game.sim.state_machine import in_play
from game.sim.systems.towers import SCAN_PERIOD, aim_and_fire, is_jammed, ready_towers, windup_left
from game.sim.units import in_tiles
from game.sim.why_not.answers import Answer, Check, Names, answer, in_seconds, rehearsal
from game.sim.world import Ctx

_MEASURES = {
    "first": "tiles from the crystal",
    "last": "tiles from the crystal",
    "strongest": "HP",
    "weakest": "HP",
    "closest": "tiles away",
}
"""What each mode of targeting compares."""


def why_not_firing(ctx: Ctx, tower: int, enemy: int, name: Names) -> Answer:
    """Makes the checks of `fire_towers` for one tower and one enemy, as they stand now."""
    question = f"Why is {name(tower)} not firing at {name(enemy)}?"
    return answer(question, _checks(rehearsal(ctx), tower, enemy, name), "It is about to fire.")


def _checks(ctx: Ctx, entity: int, enemy: int, name: Names) -> Iterator[Check]:
    world = ctx.world
    tower, row = world.towers.get(entity), world.enemies.living_row(enemy)
    if not in_play(ctx):
        yield Check("In play", False, "The match is over.")
    elif tower is None:
        yield Check("Standing", False, f"{name(entity)} has been sold.")
    elif row is None:
        yield Check("Alive", False, f"{name(enemy)} is dead or gone.")
    elif not isinstance(weapon := world.stats[entity].rank.weapon, Weapon):
        yield Check("Armed", False, f"Its rank, {tower.rank}, has no weapon.")
    elif isinstance(weapon, DamWeapon):
        yield Check("Armed", False, f"A dam takes no aim. Its strain is {tower.strain:.0%}.")
    else:
        # The towers before it have their turn first, and their shots may make its own needless.
        picker = TargetPicker(ctx)
        aim_and_fire(ctx, picker, takewhile(lambda each: each.id != entity, world.towers.values()))
        most = weapon.volley if isinstance(weapon, ProjectileWeapon) else 1
        chosen = picker.pick(tower, world.stats[entity], weapon, most).tolist()
        fit = [*_reach(ctx, tower, weapon, row), _sight(ctx, picker, tower, row)]
        if world.content.rules.spare_shots:
            fit.append(_worth(ctx, picker, tower, row, row in chosen))
        yield from fit
        if all(check.passed for check in fit):
            yield _choice(ctx, tower, weapon, row, chosen, name)
        yield from _readiness(ctx, tower, weapon)


def _reach(ctx: Ctx, tower: Tower, weapon: Weapon, row: int) -> Iterator[Check]:
    enemies, stats = ctx.world.enemies, ctx.world.stats[tower.id]
    at = enemies.position.item(row)
    if enemies.flying[row]:
        able = row in ctx.snapshot.within(at, 0, stats.rank.hits_air)
        setting = f"hits_air: {str(stats.rank.hits_air).lower()}"
        yield Check("Hits flyers", able, f"It flies, and rank {tower.rank} has {setting}.")
    skyward = stats._replace(rank=stats.rank.model_copy(update={"hits_air": True}))
    reach = in_tiles(stats.range.total)
    if isinstance(weapon, LaneWeapon):
        local = (at - tower.at) / tower.aim
        figures = (
            f"It is {abs(local.real):.2f} {'ahead' if local.real >= 0 else 'behind'} and"
            f" {abs(local.imag):.2f} aside. The lane is {reach} long, {weapon.width / 2:g} aside."
        )
    else:
        gap = max(0, abs(at - tower.at) - enemies.radius.item(row))
        figures = f"Its edge is {gap:.2f} tiles away, and the range is {reach}."
    yield Check("In reach", row in weapon.in_reach(ctx, tower, skyward), figures)


def _sight(ctx: Ctx, picker: TargetPicker, tower: Tower, row: int) -> Check:
    seen = bool(len(picker.in_sight(tower, ctx.world.stats[tower.id], np.array([row]))))
    if not ctx.world.enemies.hidden[row]:
        return Check("In sight", seen, "It is in plain view.")
    ability = "that does not stop this tower" if seen else "the tower has sees_hidden: false"
    return Check("In sight", seen, f"It is hidden, and {ability}.")


def _worth(ctx: Ctx, picker: TargetPicker, tower: Tower, row: int, chosen: bool) -> Check:
    enemies, stats = ctx.world.enemies, ctx.world.stats[tower.id]
    worth = chosen or bool(picker.worth_a_shot(tower, stats, np.array([row]))[0])
    left = enemies.hp.item(row) + enemies.shield.item(row)
    coming = picker.damage_on_its_way(row)
    figures = f"It has {left:,.1f} HP, and {coming:,.1f} damage is on its way."
    if not worth and coming < left:
        kinds = " and ".join(kind for kind, _ in stats.damage)
        immune = f"It takes 0% of {kinds}" if kinds else "The shot does no damage"
        figures = f"{immune}, and no effect of the shot would touch it."
    return Check("Worth a shot", worth, figures)


def _choice(
    ctx: Ctx, tower: Tower, weapon: Weapon, row: int, chosen: list[int], name: Names
) -> Check:
    mode = tower.targeting
    if row in chosen or not chosen:
        return Check("First choice", row in chosen, f"The tower's targeting is {mode}.")
    rival = ctx.world.enemies.id.item(chosen[0])
    if rival == ctx.world.focus:
        figures = f"The player has all towers focus on {name(rival)}."
    elif rival == tower.target and (tower.locked or weapon.holds_target):
        figures = f"The tower stays on {name(rival)}, after {tower.streak} shots."
    elif mode in _MEASURES:
        best, own = abs(ctx.snapshot.costs(np.array([chosen[0], row]), mode, tower.at))
        both = f"{best:,.2f} {_MEASURES[mode]}, against {own:,.2f}"
        figures = f"By {mode} it prefers {name(rival)}: {both}."
    else:
        figures = f"By {mode} it prefers {name(rival)}, which has more bodies round it."
    return Check("First choice", False, figures)


def _readiness(ctx: Ctx, tower: Tower, weapon: Weapon) -> Iterator[Check]:
    tick, rate = ctx.tick, ctx.world.stats[tower.id].rate.total
    jammed = is_jammed(tower, tick)
    jam = f"It is jammed for {in_seconds(tower.jammed_until - tick)} more."
    yield Check("Not jammed", not jammed, jam if jammed else "No slime has jammed it.")
    ready = bool(ready_towers([tower], tick))
    figures = f"It fires {rate:.3g} times a second."
    if tower.ready_at > tick:
        figures = (
            f"It reloads for {in_seconds(tower.ready_at - tick)} more, at {rate:.3g} a second."
        )
    elif not ready:
        figures = f"With no target it looks round every {SCAN_PERIOD} ticks, and not in this one."
    yield Check("Ready", ready, figures)
    if weapon.windup_ticks:
        left = windup_left(tower, weapon, tick)
        figures = f"{in_seconds(max(0, left))} of its {in_seconds(weapon.windup_ticks)} are left."
        yield Check("Wound up", left <= 0, figures)
