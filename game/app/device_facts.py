"""The numbers that matter on a device, for its panel and for the bestiary."""

import math
from collections.abc import Iterator

from game.content.catalog import Content
from game.content.definitions.towers import Rank
from game.sim.behaviors.effects.blow import BlowEffect
from game.sim.behaviors.effects.knockback import KnockbackEffect
from game.sim.behaviors.effects.press import PressEffect
from game.sim.behaviors.impact import Modifiers
from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.physics.throws import TOP_WIND, longest_push
from game.sim.sums import Sum, stat_sum


def push_figures(
    content: Content, rank: Rank, modifiers: Modifiers = ()
) -> Iterator[tuple[str, Sum, str, str]]:
    """Gives the name, sum, unit and icon of each number that says how a device pushes."""
    effects, rules = rank.effects, content.rules.throwing
    if isinstance(rank.weapon, DamWeapon):
        yield "Holds up to", Sum(rank.weapon.longest), " s", "icons/shield"
        effects = (*rank.weapon.holding, *effects)
    for effect in effects:
        if isinstance(effect, KnockbackEffect):
            force = stat_sum(effect.force, "push", modifiers)
            yield "Throw", _capped(force, longest_push(rules)), " tiles", "icons/fast"
            if rules:
                heaviest = math.floor(10 * force.total / rules.from_push) / 10
                yield "Up to mass", Sum(heaviest), "", "icons/shield"
            yield "Slam power", Sum(effect.power), "×", "icons/sword"
        elif isinstance(effect, BlowEffect):
            wind = stat_sum(effect.speed, "push", modifiers)
            yield "Wind", _capped(wind, TOP_WIND), " tiles/s", "icons/wing"
        elif isinstance(effect, PressEffect):
            yield "Pressure", Sum(effect.power), "×", "icons/sword"


def strikes(rank: Rank) -> bool:
    """Whether a device acts in blows whose rate matters, as a dam and a steady wind do not."""
    steady = not rank.damage and any(isinstance(each, BlowEffect) for each in rank.effects)
    return bool(rank.weapon) and not (steady or isinstance(rank.weapon, DamWeapon))


def _capped(figure: Sum, most: float) -> Sum:
    """The figure, or the limit that the top speed sets, past which force only moves more mass."""
    return figure if figure.total <= most else Sum(round(most, 2))
