"""Where, and which way, an aimed ability would do the most good."""

from typing import NamedTuple

import numpy as np

from game.bots.aim_map import FACINGS, aim_map_of, harm_shares
from game.bots.casting import progress
from game.bots.temperament import temperament_of
from game.content.definitions.player import Ability
from game.sim.behaviors.effects.knockback import KnockbackEffect
from game.sim.match import Match
from game.sim.queries import EnemyArrays, living_enemies
from game.sim.queries.hazards import hazard_facts
from game.sim.sums import stat_sum
from game.sim.units import Floats, dot, lengths

_MOST_WEIGHED = 60
_LAST_DITCH = 0.85
"""Past this share of the way, a slime is worth throwing back even if that does it no harm."""
_LAID_OPEN = 0.1
"""The share of its HP that a slime is taken to lose for being laid open by a slam."""


class Shove(NamedTuple):
    """A place and a direction, with what a shove there should achieve."""

    at: complex
    heading: complex
    bodies: float
    """The harm that it does, counted in whole slimes."""
    share: float
    """The same, as a share of the menace on the board."""


def best_shove(match: Match, ability: Ability) -> Shove | None:
    """Gives the best use of an aimed ability now, or None if nobody could be thrown."""
    world, enemies = match.world, living_enemies(match.world)
    push = next((each for each in ability.effects if isinstance(each, KnockbackEffect)), None)
    menace = enemies.hp * (0.3 + progress(world, enemies) ** 2)
    free = (enemies.give > 0) & (enemies.braced_until <= match.ticks) & ~enemies.thrown
    chosen = (free & ~enemies.flying).nonzero()[0]
    if not push or not len(chosen) or not match.content.rules.throwing:
        return None
    every = len(chosen) // _MOST_WEIGHED + 1
    crowd = enemies[chosen[::every]]
    harm = _harm(match, crowd, push) * every
    caught = lengths(crowd.position[:, None] - crowd.position) <= ability.radius + crowd.radius
    # Rounding hides the last bits, in which linear algebra libraries differ.
    worth = (caught @ (harm * menace[chosen[::every], None]) / menace.sum()).round(6)
    place, way = np.unravel_index(worth.argmax(), worth.shape)
    bodies = round(float(harm[caught[place], way].sum()), 6)
    return Shove(crowd.position.item(place), FACINGS.item(way), bodies, worth.item(place, way))


def _harm(match: Match, crowd: EnemyArrays, push: KnockbackEffect) -> Floats:
    """By slime and facing, the share of the slime's HP that the push is worth."""
    world, content = match.world, match.content
    rules = content.rules.throwing
    assert rules
    rays = aim_map_of(world.board, rules).rays(crowd.position)
    slides = (stat_sum(push.force, "push", world.general_modifiers).total * crowd.give)[:, None]
    fills = {each.cells: each.share + each.spent for each in hazard_facts(world, match.ticks)}
    patches = aim_map_of(world.board, rules).hazards
    room = np.array([min(1, max(0, 1.3 - fills[each.cells])) for each in patches] + [0])[
        rays.hazard
    ]
    kinds = list(content.enemies.values())
    present = {index: kinds[index] for index in set(crowd.kind.tolist())}
    taken, opened = np.zeros(len(kinds)), np.zeros(len(kinds))
    for index, kind in present.items():
        taken[index] = 1 - kind.resist.get(rules.damage, 0)
        opened[index] = _LAID_OPEN * (temperament_of(content, kind).opened_by == "slam")
    full_slam = harm_shares(rules.slam, crowd.max_hp) * push.power * taken[crowd.kind]
    slams = rays.slam(rules, slides) * (1 + (rules.spike_factor - 1) * rays.spikes * room)
    harm = np.minimum(1, slams * (full_slam * crowd.max_hp / crowd.hp)[:, None])
    harm += (slams > 0) * opened[crowd.kind, None]
    harm += (1 - harm) * room * (rays.falls(rules, slides) & ~crowd.boss[:, None])
    gained = -dot(FACINGS, crowd.heading[:, None]) * np.minimum(slides, rays.tiles)
    late = progress(world, crowd)[:, None] > _LAST_DITCH
    return np.asarray(harm + gained * np.where(late, 0.15, 0.015) - 2 * rays.crystal)
