"""What a rank of a device should do to each threat, from each site and facing.

A tower deals so much damage a second, but a device takes a share of every slime that it catches.
These are rules of thumb.
"""

from collections.abc import Sequence

import numpy as np

from game.bots.aim_map import FACINGS, Rays, aim_map_of, harm_shares
from game.bots.lane_map import LaneMap
from game.bots.threats import ThreatForecast
from game.content.definitions.fields import EffectSettings
from game.content.definitions.levels import Cell
from game.content.definitions.throwing import Harm, Throwing
from game.sim.armour import past_armour
from game.sim.behaviors.effects.blow import BlowEffect
from game.sim.behaviors.effects.knockback import KnockbackEffect
from game.sim.behaviors.effects.press import PressEffect
from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.behaviors.weapons.lane import LaneWeapon
from game.sim.navigation.hazards import Hazard
from game.sim.state.tower_stats import TowerStats
from game.sim.sums import stat_sum
from game.sim.units import PULSE_SECONDS, Floats, centre, dot, lengths

_BUNCHED = 1.5
"""How many more a device catches of a pack, which sets it off, than of an even stream."""
_CUSHIONED = 0.75
"""The share of a slam that is left when other slimes are in the way."""
_LAID_OPEN = 0.6
"""The share of its HP that a slime is taken to lose for being laid open or brought into view."""
_WAVE_SECONDS = 15
"""How long a wave is taken to pass a hazard, which recovers all the while."""
_TIME = 0.03
"""The share of a slime's HP that one more second under fire is worth."""


class DeviceEstimate:
    """Shares of each threat's HP, by site, facing and threat."""

    def __init__(
        self,
        rules: Throwing,
        stats: TowerStats,
        cells: Sequence[Cell],
        lane_map: LaneMap,
        forecast: ThreatForecast,
    ) -> None:
        self._rules, self._stats, self._forecast = rules, stats, forecast
        usually_taken = np.minimum(1, np.median(list(forecast.taken.values()), axis=0))
        self._revealed = forecast.opened_by("any") * usually_taken
        """Bringing a slime into view is worth only as much as most towers can then hurt it."""
        aim_map = aim_map_of(lane_map.board, rules)
        rays = lane_map.rays(rules).by_facing()
        self._ahead = dot(FACINGS[:, None], lane_map.headings)[..., None]
        zones = self._zones(cells, lane_map)
        seconds = zones @ forecast.dwell
        caught, plain, best = self._outcomes(rays, seconds)
        patches = aim_map.hazards
        room = [_room_in_a_wave(rules, each) for each in patches]
        enough = np.minimum(1, 2 * np.array([*room, 0])[rays.hazard] / forecast.wave_bulk)

        def mean(by_waypoint: Floats) -> Floats:
            total = zones @ (by_waypoint * forecast.dwell)
            return np.asarray((total / np.maximum(seconds, 1e-9) * caught).transpose(1, 0, 2))

        self.plain = mean(plain) + self._own_damage(seconds).transpose(1, 0, 2)
        """What it does with no help from hazards."""
        self.bonus = mean(np.maximum(best - plain, 0) * enough)
        """What a hazard adds, if the device has it to itself."""
        at_patch = rays.hazard == np.arange(len(patches) + 1)
        self.hazard = (zones @ at_patch).argmax(axis=2).T
        """By site and facing, the hazard that it throws the most at."""

    def _zones(self, cells: Sequence[Cell], lane_map: LaneMap) -> Floats:
        """By facing, site and waypoint: how much of that tile of the lane the device covers."""
        weapon, reach = self._stats.rank.weapon, self._stats.range.total
        offsets = lane_map.waypoints - np.array([centre(cell) for cell in cells])[:, None]
        if isinstance(weapon, LaneWeapon):
            local = offsets / FACINGS[:, None, None]
            along = np.clip(reach + 0.5 - local.real, 0, 1) * (local.real > 0)
            return np.asarray(along * np.clip(weapon.width / 2 + 0.5 - abs(local.imag), 0, 1))
        if isinstance(weapon, DamWeapon):
            behind = dot(offsets, lane_map.headings) < 0
            zone = np.clip(2.2 - lengths(offsets), 0, 1) * behind
        else:
            zone = np.clip(reach + 0.7 - lengths(offsets), 0, 1)
        return np.broadcast_to(zone, (len(FACINGS), *zone.shape))

    def _outcomes(self, rays: Rays, seconds: Floats) -> tuple[Floats, Floats, Floats]:
        """The share that it catches, and what each loses without and with a hazard's help."""
        forecast, rank, rate = self._forecast, self._stats.rank, self._stats.rate.total
        reached = rank.hits_air | ~forecast.flying
        caught = np.minimum(1, seconds * rate * _BUNCHED) * reached
        plain = best = np.zeros((*rays.tiles.shape[:2], len(forecast.hp)))
        for effect in rank.effects:
            if isinstance(effect, KnockbackEffect):
                plain, best = self._thrown(rays, effect)
            elif isinstance(effect, BlowEffect) and isinstance(rank.weapon, LaneWeapon):
                plain, best = self._blown(rays, effect, rank.weapon.width)
                caught = np.minimum(1, seconds * forecast.speed / rank.weapon.width) * reached
        if isinstance(dam := rank.weapon, DamWeapon):
            crowd = np.clip(forecast.density * 3, 1, 20)
            held = np.minimum(dam.longest, dam.strength * forecast.pushability / crowd)
            caught = np.minimum(1, seconds) * np.minimum(1, held / (held + 1 / rate) * _BUNCHED)
            waiting = self._pressed(dam.holding, held / 2 / PULSE_SECONDS, crowd) + held / 2 * _TIME
            plain, best, caught = plain * 0.6 + waiting, best * 0.8 + waiting, caught * reached
        return caught * forecast.loose, plain, best

    def _thrown(self, rays: Rays, push: KnockbackEffect) -> tuple[Floats, Floats]:
        forecast, rules = self._forecast, self._rules
        slides = stat_sum(push.force, "push", self._stats.modifiers).total * forecast.pushability
        slams = rays.slam(rules, slides) * (1 - push.spread / 2)
        share = slams * self._share_of(rules.slam) * push.power * _CUSHIONED
        time = -self._ahead * np.minimum(slides, rays.tiles) / forecast.speed * _TIME
        opened = (slams > 0) * forecast.opened_by("slam") + (slides > 0) * self._revealed
        plain = np.minimum(1, share) + time + opened * _LAID_OPEN - rays.crystal * (slides > 0)
        spiked = np.minimum(1, share * rules.spike_factor) * rays.spikes
        return plain, np.maximum(spiked, rays.falls(rules, slides) & ~forecast.boss)

    def _blown(self, rays: Rays, blow: BlowEffect, width: float) -> tuple[Floats, Floats]:
        forecast, stats = self._forecast, self._stats
        wind = stat_sum(blow.speed, "push", stats.modifiers).total * forecast.sail
        seconds = width / forecast.speed
        at_wall = (wind * seconds > rays.tiles) * rays.squareness * ~forecast.flying
        pressed = self._pressed(
            stats.rank.effects, seconds * stats.rate.total / 2, forecast.density * width
        )
        time = -self._ahead * np.minimum(wind / forecast.speed, 0.5 + forecast.flying) * seconds
        opened = (wind > 0) * (forecast.opened_by("wind") + self._revealed)
        falls = rays.pit & ((wind - 0.3 * forecast.speed) * seconds > rays.tiles)
        return at_wall * pressed + time * _TIME + opened * _LAID_OPEN, 0.8 * (
            falls & ~forecast.flying & ~forecast.boss
        )

    def _pressed(self, effects: Sequence[EffectSettings], times: Floats, crowd: Floats) -> Floats:
        power = sum(effect.power for effect in effects if isinstance(effect, PressEffect))
        share = self._share_of(self._rules.pressure) * power * times * np.minimum(crowd / 10, 1)
        return np.asarray(np.minimum(1, share) * (self._forecast.pushability > 0))

    def _share_of(self, harm: Harm) -> Floats:
        forecast = self._forecast
        taken = forecast.taken[self._rules.damage]
        return np.asarray(harm_shares(harm, forecast.body_hp) * taken)

    def _own_damage(self, seconds: Floats) -> Floats:
        """The share that its own damage takes, with a little more for what that kind sets off."""
        forecast, stats = self._forecast, self._stats
        blow = sum(forecast.taken[kind] * part.total for kind, part in stats.damage)
        blow = past_armour(blow, forecast.armour)
        share = np.minimum(1, seconds * stats.rate.total * blow / forecast.body_hp)
        slows = bool(stats.damage) * np.minimum(1, seconds) * _TIME
        return np.asarray((share + slows) * (stats.rank.hits_air | ~forecast.flying))


def _room_in_a_wave(rules: Throwing, hazard: Hazard) -> float:
    """How many drips a hazard can take from one wave."""
    wear = hazard.rules(rules)
    return wear.takes * len(hazard.cells) * (1 + _WAVE_SECONDS / wear.recovery)
