"""A weapon turns a shot into an impact, and effects turn an impact into commands."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, cast

import numpy as np

from game.content.catalog import Content
from game.content.definitions.combat import Modifier
from game.content.definitions.fields import EffectSettings, WeaponSettings
from game.sim.breeds import Breed, Scale
from game.sim.commands import Damage, Delivery
from game.sim.physics.throws import longest_push
from game.sim.state.entities import Tower
from game.sim.state.tower_stats import TowerStats
from game.sim.sums import DamageMap, side_damage, stat_sum
from game.sim.units import Flags, Ids, Rows, in_tiles
from game.sim.world import Ctx

Modifiers = Sequence[Modifier]
"""The terms that perks and auras add to a source's numbers."""


class Impact(NamedTuple):
    """Where a shot, a pool, an ability or an enemy's move lands, and whom it reaches."""

    at: complex
    heading: complex
    targets: Ids
    source: int
    damage: DamageMap
    delivery: Delivery
    power: float = 1
    """Multiplies an effect's own damage: a pool's strength, or an enemy's tier."""
    breed: Breed | None = None
    """The source's breed, if it is an enemy, so that what it summons is as strong."""
    wave: int = 0
    weights: Mapping[int, float] | None = None
    """Each target's share of `damage`, if they differ, as they do along a chain."""


class Shot(NamedTuple):
    """What a weapon is given when its tower fires."""

    tower: Tower
    stats: TowerStats
    effects: Sequence[EffectSettings]
    target: int
    at: complex


class Offspring(NamedTuple):
    """Children that an enemy can leave: of another kind or, with None, of its own."""

    enemy: str | None
    bodies: float
    scale: Scale


class Effect(EffectSettings):
    """Something that an impact does. Having no state, its settings and its rule are one class."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        raise NotImplementedError

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        """Which of these enemies it could do anything to. A tower with no use for one skips it."""
        return np.ones(len(rows), bool)

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        """Says what it does under these perks and auras, or nothing if it is only for show."""
        return ""

    def offspring(self) -> list[Offspring]:
        return []

    def own_shield(self, boss: bool) -> float:
        """The shield, as a share of its HP, that an enemy gets by running this on itself."""
        return 0


class Weapon(WeaponSettings):
    """The way in which a tower's shot reaches its targets."""

    @property
    def holds_target(self) -> bool:
        """Whether its tower stays on one enemy for as long as that is alive and in range."""
        return False

    @property
    def never_misses(self) -> bool:
        """Whether its target is sure to take the shot's damage."""
        return True

    @property
    def windup_ticks(self) -> int:
        """How long its tower waits between finding a first target and firing."""
        return 0

    def in_reach(self, ctx: Ctx, tower: Tower, stats: TowerStats) -> Rows:
        """The enemies that it could fire at now."""
        return ctx.snapshot.within(tower.at, stats.range.total, stats.rank.hits_air)

    def fire(self, ctx: Ctx, shot: Shot) -> None:
        raise NotImplementedError

    def describe(self, content: Content) -> str:
        raise NotImplementedError


def as_effects(settings: Sequence[EffectSettings]) -> Sequence[Effect]:
    """Gives settings their real type: the loader makes each from the vocabulary's `Effect`s."""
    return cast(Sequence[Effect], settings)


def fire(ctx: Ctx, shot: Shot) -> None:
    if isinstance(weapon := shot.stats.rank.weapon, Weapon):
        ctx.origin = type(weapon).__name__
        weapon.fire(ctx, shot)


def deal_damage(ctx: Ctx, impact: Impact) -> None:
    """Deals the impact's own damage."""
    if impact.targets and impact.damage:
        shares = impact.weights
        weights = tuple(shares.get(target, 1.0) for target in impact.targets) if shares else ()
        ctx.queue(Damage(impact.targets, impact.damage, impact.source, impact.delivery, weights))


def apply_effects(ctx: Ctx, impact: Impact, effects: Sequence[EffectSettings]) -> None:
    """Runs effects in order, each named as the origin of what it queues."""
    origin = ctx.origin
    for effect in as_effects(effects):
        ctx.origin = type(effect).__name__
        effect.apply(ctx, impact)
    ctx.origin = origin


def push_force(ctx: Ctx, impact: Impact, base: float) -> float:
    """An effect's force, after its source's perks and auras."""
    return stat_sum(base, "push", ctx.world.modifiers_of(impact.source)).total


def main_kind(damage: DamageMap) -> str:
    return damage[0][0] if damage else ""


def describe_effects(
    content: Content, effects: Sequence[EffectSettings], modifiers: Modifiers = ()
) -> str:
    phrases = (effect.describe(content, modifiers) for effect in as_effects(effects))
    return ", ".join(filter(None, phrases))


def describe_damage(
    content: Content, damage: Mapping[str, float], times: float = 1, modifiers: Modifiers = ()
) -> str:
    """Says what the damage of a pool, an effect or an ability comes to."""
    parts = side_damage(damage, times, modifiers)
    return " + ".join(f"{round(n.total, 2):g} {content.damage[k].name.lower()}" for k, n in parts)


def describe_push(content: Content, force: float, modifiers: Modifiers) -> str:
    """Says how far a push slides a body of mass 1, which the top speed limits."""
    longest = longest_push(content.rules.throwing)
    return in_tiles(min(stat_sum(force, "push", modifiers).total, longest))


def own_shield_of(effects: Sequence[EffectSettings], boss: bool) -> float:
    """The shield that effects run together give. A shield is topped up, so the largest counts."""
    return max((effect.own_shield(boss) for effect in as_effects(effects)), default=0)


def offspring_of(effects: Sequence[EffectSettings], times: float = 1) -> list[Offspring]:
    broods = (brood for effect in as_effects(effects) for brood in effect.offspring())
    return [brood._replace(bodies=brood.bodies * times) for brood in broods]
