"""What a rank of a tower should do to each threat, judged from the numbers on its tooltip.

These are rules of thumb. An effect that they do not know counts for nothing.
"""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np

from game.bots.threats import ThreatForecast
from game.content.catalog import Content
from game.content.definitions.combat import Modifier
from game.content.definitions.fields import EffectSettings, WeaponSettings
from game.sim.armour import past_armour
from game.sim.behaviors.effects.area import AreaEffect
from game.sim.behaviors.effects.crush import CrushEffect
from game.sim.behaviors.effects.drag import DragEffect
from game.sim.behaviors.effects.execute import ExecuteEffect
from game.sim.behaviors.effects.hurt import HurtEffect
from game.sim.behaviors.effects.inflict import InflictEffect
from game.sim.behaviors.effects.knockback import KnockbackEffect
from game.sim.behaviors.effects.leave_pool import LeavePoolEffect
from game.sim.behaviors.effects.lure import LureEffect
from game.sim.behaviors.weapons.beam import BeamWeapon
from game.sim.behaviors.weapons.chain import ChainWeapon
from game.sim.behaviors.weapons.projectile import ProjectileWeapon
from game.sim.behaviors.weapons.pulse import PulseWeapon
from game.sim.state.tower_stats import shot_effects, tower_stats
from game.sim.sums import stat_sum
from game.sim.units import Flags, Floats

_TYPICAL_HIT = 25
"""The damage that a flat bonus is measured against."""
_MOST_HELP = 1.2


def boost(modifiers: Iterable[Modifier]) -> float:
    """The share by which these terms raise a typical tower's output."""
    terms = list(modifiers)
    damage = stat_sum(_TYPICAL_HIT, "damage", terms).total / _TYPICAL_HIT
    return damage * stat_sum(1, "rate", terms).total * stat_sum(1, "range", terms).total - 1


class TowerEstimate:
    """The estimated effect of one rank of a tower, as arrays with an entry for each threat."""

    def __init__(
        self, content: Content, perks: Sequence[str], kind: str, rank: str, forecast: ThreatForecast
    ) -> None:
        stats = tower_stats(content, perks, kind, rank)
        self._content, self._forecast = content, forecast
        self._rate = stats.rate.total
        self.range = stats.range.total
        self.aura = boost(stats.rank.aura)
        self.dps = np.zeros(len(forecast.hp))
        self.help = np.zeros(len(forecast.hp))
        """The share that it adds to other towers' damage, by slowing, bunching or weakening."""
        self.falls = np.zeros(len(forecast.hp))
        """The HP that it would throw each second into a pit close by."""
        if weapon := stats.rank.weapon:
            damage = {name: part.total for name, part in stats.damage}
            struck = self._struck(weapon) * (stats.rank.hits_air | ~forecast.flying)
            struck = struck * (1 if stats.rank.sees_hidden else forecast.seen)
            self._hit(damage, struck, self._heat(weapon))
            self._land(shot_effects(content, perks, kind, rank), struck)
            self.help = np.minimum(self.help, _MOST_HELP)

    def _within(self, radius: float) -> Floats:
        """Estimates the number of bodies in a circle round one of them."""
        return np.asarray(1 + self._forecast.density * 1.5 * radius * min(radius, 1.1))

    def _struck(self, weapon: WeaponSettings) -> Floats:
        density = self._forecast.density
        match weapon:
            case ProjectileWeapon():
                volley = np.minimum(weapon.volley, self._within(self.range))
                pierced = np.minimum(weapon.pierce, density)
                return np.asarray(volley * self._within(weapon.splash) + pierced)
            case ChainWeapon():
                jumps = np.minimum(weapon.jumps, (density * weapon.reach) ** 1.5 * 1.5)
                return np.asarray((1 + jumps) * weapon.keeps ** (jumps / 2.2))
            case BeamWeapon():
                return np.asarray(np.minimum(weapon.most, 1 + density * 0.8))
            case PulseWeapon():
                return self._within(weapon.radius or self.range * 0.8)
        return np.ones(len(density))

    def _heat(self, weapon: WeaponSettings) -> Floats | float:
        if not isinstance(weapon, BeamWeapon):
            return 1
        shots = np.sqrt(self._forecast.body_hp) / 4
        return np.asarray(1 + weapon.ramp * np.minimum(weapon.ramp_shots * 0.7, shots))

    def _after_resistance(self, damage: Mapping[str, float]) -> Floats:
        taken = self._forecast.taken
        return sum((taken[kind] * amount for kind, amount in damage.items()), self.dps * 0)

    def _hit(self, damage: Mapping[str, float], struck: Floats, times: Floats | float = 1) -> None:
        blow = past_armour(self._after_resistance(damage) * times, self._forecast.armour)
        # A blow much larger than its victim is mostly wasted.
        useful = blow / np.hypot(1, blow / self._forecast.body_hp)
        self.dps += self._rate * struck * useful
        for kind in damage:
            self._land(self._content.damage[kind].effects, struck, inflicted_only=True)

    def _land(
        self, effects: Sequence[EffectSettings], struck: Floats, inflicted_only: bool = False
    ) -> None:
        forecast = self._forecast
        doses = self._rate * np.minimum(1, struck / self._within(self.range * 0.6))
        for effect in effects:
            match effect:
                case InflictEffect():
                    self._inflict(effect, doses)
                case _ if inflicted_only:
                    pass
                case HurtEffect(damage=damage) if damage:
                    self._hit(damage, struck, effect.times)
                case HurtEffect():
                    self.dps *= 1 + effect.times
                case CrushEffect():
                    self.dps *= 1 + effect.each * np.clip(struck * 1.3 - 1, 0, effect.most)
                case ExecuteEffect():
                    self.dps *= 1 + effect.below / 2
                case AreaEffect():
                    self._land(effect.effects, self._within(effect.radius) * (struck > 0))
                case LeavePoolEffect():
                    self._soak(effect, struck > 0)
                case KnockbackEffect():
                    slide = effect.force * forecast.pushability
                    self.help += doses * slide / forecast.speed * 0.25
                    odds = np.clip(slide * 0.25 - 0.04, 0, 0.5) * ~forecast.flying
                    self.falls += self._rate * struck * odds * forecast.body_hp
                case DragEffect():
                    self.help += doses * np.minimum(1, effect.force * forecast.pushability) * 0.6
                case LureEffect():
                    lost = effect.seconds * (2 if effect.toward == "back" else 1)
                    self.help += doses * lost * (forecast.pushability > 0)

    def _soak(self, effect: LeavePoolEffect, reached: Flags) -> None:
        pool, forecast = self._content.pools[effect.pool], self._forecast
        radius = pool.radius * effect.size
        crossing = np.minimum(pool.seconds, radius / forecast.speed)
        soaked = (crossing + (self._within(radius) - 1) * pool.seconds * 0.7) * reached
        soaked *= ~forecast.flying
        self.dps += self._rate * soaked * self._after_resistance(pool.damage) * effect.power
        kinds = (self._content.damage[kind].effects for kind in pool.damage)
        for effects in (pool.effects, *kinds):
            self._land(effects, soaked * 2, inflicted_only=True)

    def _inflict(self, effect: InflictEffect, doses: Floats) -> None:
        status = self._content.statuses[effect.status]
        stacks = status.max_stacks if status.stacking == "stack" else 1
        most = stacks * status.seconds / (status.seconds + status.immunity)
        held = np.minimum(most, doses * effect.stacks * status.seconds)
        held *= self._forecast.susceptible[effect.status]
        grown = self._content.statuses[status.becomes] if status.becomes else status
        loosened = self._forecast.loosened_by((*status.removes, *grown.removes))
        self.dps += loosened * self._forecast.pushability * self._forecast.body_hp * held / stacks
        slow = np.clip(status.slow * held, 0, 0.7)
        self.help += slow / (1 - slow) + status.weaken * held * 1.5
        self.dps += held * self._within(self.range * 0.6) * self._after_resistance(status.damage)
