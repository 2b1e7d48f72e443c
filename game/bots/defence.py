"""What the standing towers should deal to each threat, and what another would add."""

from collections.abc import Callable, Sequence

import numpy as np

from game.bots.appraisal import Appraisal
from game.bots.outlook import Outlook
from game.bots.survey import Survey
from game.sim.entities import Tower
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
        outlook: Outlook,
        appraise: Callable[[str, str], Appraisal],
    ) -> None:
        self._survey, self._outlook, self._appraise = survey, outlook, appraise
        self._sites = [survey.site_index[tower.cell] for tower in towers]
        self._auras: dict[tuple[str, str], Floats] = {}
        """For each rank with an aura: how many of them reach each site."""
        self._boost = np.ones(len(survey.sites))
        appraisals = [appraise(tower.kind, tower.rank) for tower in towers]
        for tower, appraisal in zip(towers, appraisals, strict=True):
            if appraisal.aura:
                near = np.abs(survey.places - tower.at) <= appraisal.range
                before = self._auras.get((tower.kind, tower.rank), self._boost * 0)
                self._boost += appraisal.aura * (near & (before == 0))
                self._auras[tower.kind, tower.rank] = before + near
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
        self._helpable = self._fire / helped
        self.damage: Floats = (self._fire * helped).sum(axis=0)
        if survey.brink.any():
            for site, appraisal in zip(self._sites, appraisals, strict=True):
                self.damage += self._thrown(appraisal, survey.reach(appraisal.range)[site])

    def worth(self, kind: str, rank: str, sites: Sequence[int], standing: bool = False) -> Floats:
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
            others = self._auras.get((kind, rank), self._boost * 0)[self._sites] - standing
            helped = (gaps > 0) & (gaps <= appraisal.range) & (others <= 0)
            worth += helped @ self._own * appraisal.aura
        return np.asarray(worth)

    def relief(self, added: Floats) -> Floats:
        """For each row of added damage: the share of the danger that it takes away."""
        danger = self._outlook.danger
        # Rounding hides the last bits, in which linear algebra libraries differ.
        return np.round(np.log(danger(self.damage) / danger(self.damage + added)), 6)

    def _thrown(self, appraisal: Appraisal, reach: Floats) -> Floats:
        return np.asarray((reach * self._survey.brink) @ self._outlook.dwell * appraisal.falls)

    def _stretch(self, seen: Floats) -> Floats:
        """A stream keeps a tower busy for longer than one body takes to pass it."""
        outlook = self._outlook
        passing = np.maximum(seen, _FAIR_VIEW / outlook.speed)
        return np.asarray(1 + _BUSY * outlook.seconds / passing)
