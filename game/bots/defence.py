"""What the standing towers should deal to each threat, and what another would add."""

from collections.abc import Callable, Sequence

import numpy as np

from game.bots.lane_map import LaneMap
from game.bots.threats import ThreatForecast
from game.bots.tower_estimate import TowerEstimate
from game.sim.state.entities import Tower
from game.sim.units import Floats, lengths

_BUSY = 0.35
"""The share of a stream's length for which a tower beside its lane has a target."""
_FAIR_VIEW = 5
"""The tiles of a lane that a tower must see for that."""


class DefenceEstimate:
    """Estimates the damage that the standing towers deal to each threat."""

    def __init__(
        self,
        towers: Sequence[Tower],
        lane_map: LaneMap,
        forecast: ThreatForecast,
        estimate_of: Callable[[str, str], TowerEstimate],
        shares: Floats,
    ) -> None:
        self._shares = shares
        """The share of each threat that the standing devices take."""
        self._lane_map, self._forecast, self._estimate_of = lane_map, forecast, estimate_of
        self._sites = [lane_map.site_index[tower.cell] for tower in towers]
        estimates = [estimate_of(tower.kind, tower.rank) for tower in towers]
        self._auras = {
            site: estimate.aura
            * (lengths(lane_map.places - lane_map.places[site]) <= estimate.range)
            for site, estimate in zip(self._sites, estimates, strict=True)
            if estimate.aura
        }
        """By the site of each tower with an aura: the boost that it offers to every site."""
        self._boost = 1 + self._best_aura()
        self._fire = np.zeros(forecast.dwell.shape)
        """By waypoint and threat: the damage dealt there, before any help."""
        self._help = np.zeros(forecast.dwell.shape)
        self._own = np.zeros((len(towers), len(forecast.hp)))
        for index, (site, estimate) in enumerate(zip(self._sites, estimates, strict=True)):
            reach = lane_map.reach(estimate.range)[site]
            seen = reach @ forecast.dwell
            strength = self._boost[site] * self._stretch(seen) * estimate.dps
            self._fire += reach[:, None] * forecast.dwell * strength
            self._help += reach[:, None] * estimate.help
            self._own[index] = seen * strength / self._boost[site]
        # Slows overlap, so each one adds less than the last.
        helped = np.sqrt(1 + 2 * self._help)
        self._dwell = forecast.dwell * helped
        self._helpable = self._fire / helped**2
        self.damage: Floats = (self._fire * helped).sum(axis=0)
        if lane_map.pit_nearness.any():
            for site, estimate in zip(self._sites, estimates, strict=True):
                self.damage += self._thrown(estimate, lane_map.reach(estimate.range)[site])

    def worth(self, kind: str, rank: str, sites: Sequence[int]) -> Floats:
        """Gives the damage that a tower would add, its help included, by site and threat."""
        estimate, lane_map = self._estimate_of(kind, rank), self._lane_map
        reach = lane_map.reach(estimate.range)[sites]
        seen = reach @ self._dwell
        worth = seen * self._stretch(seen) * estimate.dps * self._boost[sites, None]
        if estimate.help.any():
            worth += reach @ self._helpable * estimate.help
        if lane_map.pit_nearness.any():
            worth += self._thrown(estimate, reach)
        if estimate.aura and self._sites:
            gaps = lengths(lane_map.places[sites, None] - lane_map.places[self._sites])
            rivals = np.tile(self._boost[self._sites] - 1, (len(sites), 1))
            for row, site in enumerate(sites):
                if site in self._auras:
                    rivals[row] = self._best_aura(without=site)[self._sites]
            helped = (gaps > 0) & (gaps <= estimate.range)
            worth += (helped * np.maximum(0, estimate.aura - rivals)) @ self._own
        return np.asarray(worth)

    def relief(self, damage: Floats | float = 0, shares: Floats | float = 0) -> Floats:
        """Gives the share of the danger that each row of added damage or shares takes away."""
        before = self._forecast.danger(self.damage, self._shares)
        after = self._forecast.danger(self.damage + damage, self._shares + shares)
        # Rounding hides the last bits, in which linear algebra libraries differ.
        return np.asarray(np.log(before / after).round(6))

    def _best_aura(self, without: int | None = None) -> Floats:
        offers = [offer for site, offer in self._auras.items() if site != without]
        return np.asarray(np.max([np.zeros(len(self._lane_map.sites)), *offers], axis=0))

    def _thrown(self, estimate: TowerEstimate, reach: Floats) -> Floats:
        return np.asarray(
            (reach * self._lane_map.pit_nearness) @ self._forecast.dwell * estimate.falls
        )

    def _stretch(self, seen: Floats) -> Floats:
        """Gives how many times longer a stream keeps a tower busy than one passing body does."""
        forecast = self._forecast
        passing = np.maximum(seen, _FAIR_VIEW / forecast.speed)
        return np.asarray(1 + _BUSY * forecast.seconds / passing)
