"""What the standing towers should deal to each threat, and what another would add."""

from collections.abc import Callable, Sequence

import numpy as np

from game.bots.appraisal import Appraisal
from game.bots.survey import Survey
from game.bots.threats import ThreatForecast
from game.sim.state.entities import Tower
from game.sim.units import Floats

_BUSY = 0.35
"""The share of a stream's length for which a tower beside its lane has a target."""
_FAIR_VIEW = 5
"""The tiles of a lane that a tower must see for that."""


class Defence:
    def __init__(
        self,
        towers: Sequence[Tower],
        survey: Survey,
        outlook: ThreatForecast,
        appraise: Callable[[str, str], Appraisal],
    ) -> None:
        self._survey, self._outlook, self._appraise = survey, outlook, appraise
        self._sites = [survey.site_index[tower.cell] for tower in towers]
        appraisals = [appraise(tower.kind, tower.rank) for tower in towers]
        self._auras = {
            site: appraisal.aura * (np.abs(survey.places - survey.places[site]) <= appraisal.range)
            for site, appraisal in zip(self._sites, appraisals, strict=True)
            if appraisal.aura
        }
        """By the site of each tower with an aura: the boost that it offers to every site."""
        self._boost = 1 + self._best_aura()
        self._fire = np.zeros(outlook.dwell.shape)
        """By post and threat: the damage dealt there, before any help."""
        self._help = np.zeros(outlook.dwell.shape)
        self._own = np.zeros((len(towers), len(outlook.hp)))
        for index, (site, appraisal) in enumerate(zip(self._sites, appraisals, strict=True)):
            reach = survey.reach(appraisal.range)[site]
            seen = reach @ outlook.dwell
            strength = self._boost[site] * self._stretch(seen) * appraisal.dps
            self._fire += reach[:, None] * outlook.dwell * strength
            self._help += reach[:, None] * appraisal.help
            self._own[index] = seen * strength / self._boost[site]
        # Slows overlap, so each one adds less than the last.
        helped = np.sqrt(1 + 2 * self._help)
        self._dwell = outlook.dwell * helped
        self._helpable = self._fire / helped**2
        self.damage: Floats = (self._fire * helped).sum(axis=0)
        if survey.brink.any():
            for site, appraisal in zip(self._sites, appraisals, strict=True):
                self.damage += self._thrown(appraisal, survey.reach(appraisal.range)[site])

    def worth(self, kind: str, rank: str, sites: Sequence[int]) -> Floats:
        """By site and threat: the damage that comes of this tower, its help to others included."""
        appraisal, survey = self._appraise(kind, rank), self._survey
        reach = survey.reach(appraisal.range)[sites]
        seen = reach @ self._dwell
        worth = seen * self._stretch(seen) * appraisal.dps * self._boost[sites, None]
        if appraisal.help.any():
            worth += reach @ self._helpable * appraisal.help
        if survey.brink.any():
            worth += self._thrown(appraisal, reach)
        if appraisal.aura and self._sites:
            gaps = np.abs(survey.places[sites, None] - survey.places[self._sites])
            rivals = np.tile(self._boost[self._sites] - 1, (len(sites), 1))
            for row, site in enumerate(sites):
                if site in self._auras:
                    rivals[row] = self._best_aura(without=site)[self._sites]
            helped = (gaps > 0) & (gaps <= appraisal.range)
            worth += (helped * np.maximum(0, appraisal.aura - rivals)) @ self._own
        return np.asarray(worth)

    def relief(self, added: Floats) -> Floats:
        """For each row of added damage: the share of the danger that it takes away."""
        danger = self._outlook.danger
        # Rounding hides the last bits, in which linear algebra libraries differ.
        return np.asarray(np.log(danger(self.damage) / danger(self.damage + added)).round(6))

    def _best_aura(self, without: int | None = None) -> Floats:
        offers = [offer for site, offer in self._auras.items() if site != without]
        return np.asarray(np.max([np.zeros(len(self._survey.sites)), *offers], axis=0))

    def _thrown(self, appraisal: Appraisal, reach: Floats) -> Floats:
        return np.asarray((reach * self._survey.brink) @ self._outlook.dwell * appraisal.falls)

    def _stretch(self, seen: Floats) -> Floats:
        """A stream keeps a tower busy for longer than one body takes to pass it."""
        outlook = self._outlook
        passing = np.maximum(seen, _FAIR_VIEW / outlook.speed)
        return np.asarray(1 + _BUSY * outlook.seconds / passing)
