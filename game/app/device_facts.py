"""The numbers that matter on a device, for its panel and for the bestiary."""

from collections.abc import Iterator

from game.content.definitions.towers import Rank
from game.sim.behaviors.effects.blow import BlowEffect
from game.sim.behaviors.effects.knockback import KnockbackEffect
from game.sim.behaviors.effects.press import PressEffect
from game.sim.behaviors.impact import Modifiers
from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.sums import Sum, stat_sum


def push_figures(rank: Rank, modifiers: Modifiers = ()) -> Iterator[tuple[str, Sum, str, str]]:
    """Gives the name, sum, unit and icon of each number that says how a device pushes."""
    effects = rank.effects
    if isinstance(rank.weapon, DamWeapon):
        yield "Holds up to", Sum(rank.weapon.longest), " s", "icons/shield"
        effects = (*rank.weapon.holding, *effects)
    for effect in effects:
        if isinstance(effect, KnockbackEffect):
            yield "Throw", stat_sum(effect.force, "push", modifiers), " tiles", "icons/fast"
            yield "Slam power", Sum(effect.power), "×", "icons/sword"
        elif isinstance(effect, BlowEffect):
            yield "Wind", stat_sum(effect.speed, "push", modifiers), " tiles/s", "icons/wing"
        elif isinstance(effect, PressEffect):
            yield "Pressure", Sum(effect.power), "×", "icons/sword"


def strikes(rank: Rank) -> bool:
    """Whether a device acts in blows whose rate matters, as a dam and a steady wind do not."""
    steady = not rank.damage and any(isinstance(each, BlowEffect) for each in rank.effects)
    return bool(rank.weapon) and not (steady or isinstance(rank.weapon, DamWeapon))
