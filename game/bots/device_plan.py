"""What the standing devices should do to each threat, and where another would do the most."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from game.bots.aim_map import FACINGS
from game.bots.device_estimate import DeviceEstimate
from game.content.definitions.levels import Cell
from game.sim.state.entities import Tower
from game.sim.units import Floats, centre, lengths

_SHARED_HAZARD = 0.4
"""Each other device that throws at a hazard leaves this much of its use."""
_BRACED = 0.75
"""Each other device close by leaves this much, as slimes come from it braced."""
_CLOSE = 2.6


class DevicePlan:
    """Adds up the standing devices, which get in each other's way."""

    def __init__(
        self,
        devices: Sequence[Tower],
        sites: Mapping[str, Sequence[Cell]],
        estimate_of: Callable[[str, str], DeviceEstimate],
    ) -> None:
        self._sites, self._estimate_of = sites, estimate_of
        self.devices = [each for each in devices if each.cell in sites.get(each.kind, ())]
        self._hazard = {
            each.id: estimate_of(each.kind, each.rank).hazard.item(
                sites[each.kind].index(each.cell), facing_of(each)
            )
            for each in self.devices
        }
        self.own = {
            each.id: self.instead(each, each.rank)[facing_of(each)] for each in self.devices
        }
        """By id, the share of each threat that a device takes."""

    def anew(self, kind: str, rank: str) -> Floats:
        """By site, facing and threat, the share that one more device would take."""
        return self._shares(kind, rank, slice(None), self.devices)

    def instead(self, device: Tower, rank: str) -> Floats:
        """By facing and threat, the share that a standing device would take at this rank."""
        site = self._sites[device.kind].index(device.cell)
        others = [each for each in self.devices if each is not device]
        return np.asarray(self._shares(device.kind, rank, slice(site, site + 1), others)[0])

    def _shares(self, kind: str, rank: str, sites: slice, others: Sequence[Tower]) -> Floats:
        estimate = self._estimate_of(kind, rank)
        hazard, users = estimate.hazard[sites], Counter(self._hazard[each.id] for each in others)
        left = _SHARED_HAZARD ** np.array([users[n] for n in range(hazard.max(initial=0) + 1)])
        places = np.array([centre(cell) for cell in self._sites[kind][sites]])
        close = (lengths(places[:, None] - [each.at for each in others]) <= _CLOSE).sum(axis=1)
        shares = estimate.plain[sites] + estimate.bonus[sites] * left[hazard][..., None]
        return np.asarray(shares * (_BRACED**close)[:, None, None])


def facing_of(device: Tower) -> int:
    """The place in `FACINGS` of the facing that is nearest to a device's own."""
    return int(lengths(FACINGS - device.aim).argmin())
