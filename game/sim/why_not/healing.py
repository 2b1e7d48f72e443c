"""Why a slime is not being healed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.content.definitions.fields import EffectSettings
from game.sim.behaviors.effects.area import AreaEffect
from game.sim.behaviors.effects.heal import HealEffect, wounded
from game.sim.behaviors.enemies.every import Every
from game.sim.behaviors.enemies.regrow import Regrow
from game.sim.behaviors.hooks import own_impact, traits_of
from game.sim.units import NEVER, in_tiles
from game.sim.why_not.answers import Answer, Check, Names, answer, in_seconds, rehearsal
from game.sim.world import Ctx


class _Cure(NamedTuple):
    """A `heal` among a kind's behaviours, and the innermost `area` round it."""

    behavior: int
    area: AreaEffect | None
    heal: HealEffect


def why_not_healed(ctx: Ctx, enemy: int, name: Names) -> Answer:
    """Makes the checks of the healer that comes nearest to healing an enemy, as they stand now."""
    checks = _checks(rehearsal(ctx), enemy, name)
    return answer(f"Why is {name(enemy)} not healed?", checks, "It is about to be healed.")


def _checks(ctx: Ctx, enemy: int, name: Names) -> Iterator[Check]:
    enemies = ctx.world.enemies
    if (row := enemies.living_row(enemy)) is None:
        yield Check("Alive", False, "It is dead or gone.")
        return
    hp = f"It has {enemies.hp.item(row):,.1f} of {enemies.max_hp.item(row):,.1f} HP."
    yield Check("Wounded", bool(wounded(ctx, np.array([row]))[0]), hp)
    attempts = [list(_attempt(ctx, row, *each, name)) for each in _healers(ctx, row)]
    regrowths = (each for each in enemies.behaviors.get(enemy, ()) if isinstance(each, Regrow))
    attempts += [list(_regrowth(ctx, row, each)) for each in regrowths]
    if attempts:
        yield from max(attempts, key=lambda checks: [check.passed for check in checks])
    else:
        yield Check("A healer", False, "No living slime has a heal that could reach it.")


def _regrowth(ctx: Ctx, row: int, regrow: Regrow) -> Iterator[Check]:
    yield Check("A healer", True, regrow.settings.describe(ctx.world.content))
    rest, wait = regrow.ticks_to_rest(ctx, row), max(0, regrow.wake_at - ctx.tick)
    yield Check("Left alone", not rest, f"It needs {in_seconds(rest)} more without a hit.")
    yield Check("Due", not wait, f"It next regrows in {in_seconds(wait)}.")


def _healers(ctx: Ctx, row: int, nearest: int = 8) -> Iterator[tuple[int, _Cure]]:
    """The rows of the nearest enemies of each kind that heals, each with its cure."""
    enemies = ctx.world.enemies
    for index, kind in enumerate(ctx.world.content.enemies.values()):
        for number, trait in enumerate(traits_of(kind)):
            for cure in _cures(number, getattr(trait, "effects", ())):
                rows = (enemies.alive & (enemies.kind == index)).nonzero()[0]
                if cure.area is None or cure.area.others:
                    rows = rows[(rows == row) == (cure.area is None)]
                rows = ctx.snapshot.ranked(rows, "closest", enemies.position.item(row), nearest)
                yield from ((healer, cure) for healer in rows.tolist())


def _cures(
    behavior: int, effects: Sequence[EffectSettings], area: AreaEffect | None = None
) -> Iterator[_Cure]:
    for effect in effects:
        if isinstance(effect, HealEffect):
            yield _Cure(behavior, area, effect)
        elif isinstance(effect, AreaEffect):
            yield from _cures(behavior, effect.effects, effect)


def _attempt(ctx: Ctx, row: int, healer: int, cure: _Cure, name: Names) -> Iterator[Check]:
    enemies, impact = ctx.world.enemies, own_impact(ctx, healer)
    who = name(impact.source)
    yield Check("A healer", True, f"{who} heals {cure.heal.share:.0%} of full HP.")
    treats = bool(cure.heal.treats(ctx, np.array([row]))[0])
    boss = f"It is a boss, and the heal has bosses: {str(cure.heal.bosses).lower()}."
    yield Check(
        "Its kind", treats, boss if enemies.bosses(np.array([row]))[0] else "It is no boss."
    )
    if area := cure.area:
        near = area.in_radius(ctx, impact)
        gap = max(0, abs(enemies.position.item(row) - impact.at) - enemies.radius.item(row))
        figures = f"It is {gap:.2f} from {who}, whose radius is {in_tiles(area.radius)}."
        yield Check("In reach", row in near, figures)
        if area.most and row in near:
            place = ctx.snapshot.ranked(near, "closest", impact.at, len(near)).tolist().index(row)
            reached = enemies.id.item(row) in area.spread(ctx, impact).targets
            figures = f"It is number {place + 1} by nearness, and the heal takes {area.most}."
            yield Check("Near enough", reached, figures)
    behavior = enemies.behaviors[impact.source][cure.behavior]
    if not isinstance(behavior, Every):
        kind = ctx.world.content.enemies[enemies.breed(healer).enemy]
        yield Check("Due", False, traits_of(kind)[cure.behavior].describe(ctx.world.content))
        return
    settings = behavior.settings
    if settings.above or settings.below < 1:
        share = enemies.hp.item(healer) / enemies.max_hp.item(healer)
        bounds = f"from {settings.above:.0%} to {settings.below:.0%}"
        figures = f"{who} has {share:.0%} HP, and heals {bounds}."
        yield Check("In phase", behavior.in_phase(ctx, healer), figures)
    figures = f"{who} next acts in {in_seconds(max(0, behavior.wake_at - ctx.tick))}."
    if behavior.wake_at == NEVER:
        figures = f"{who} has made {behavior.made} of its {settings.times} moves."
    yield Check("Due", behavior.wake_at <= ctx.tick, figures)
