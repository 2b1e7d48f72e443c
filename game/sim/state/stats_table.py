"""The numbers of all the towers that stand, each worked out again only when it may have changed."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from game.content.catalog import Content
from game.content.definitions.levels import Cell
from game.sim.state.entities import Tower
from game.sim.state.tower_stats import Placement, TowerStats, tower_stats
from game.sim.units import Flags, Points, centre, lengths


class StatsTable:
    """The towers' numbers under one list of perks. Other perks take a new table."""

    def __init__(self, content: Content, perks: Sequence[str]) -> None:
        self._content = content
        self.perks = tuple(perks)
        self._stats: dict[Placement, TowerStats] = {}
        self._auras = _Auras(content, self.perks, ())

    def stats_for(self, kind: str, rank: str, cell: Cell) -> TowerStats:
        """What a tower would be on this cell, among those of the last `update`."""
        [helpers] = self._auras.helpers([cell])
        return tower_stats(self._content, self.perks, kind, rank, helpers)

    def update(self, towers: Iterable[Tower]) -> dict[int, TowerStats]:
        """Takes these as the towers that stand, and gives the numbers of each by its id."""
        standing = [Placement(each.id, each.kind, each.rank, each.cell) for each in towers]
        known = self._stats
        if changed := _Auras(self._content, self.perks, known.keys() ^ standing):
            self._auras = _Auras(self._content, self.perks, standing)
            touched = changed.reach([each.cell for each in known]).sum(axis=1).tolist()
            known = {each: known[each] for each, hit in zip(known, touched, strict=True) if not hit}
        known |= self._work_out([each for each in standing if each not in known])
        self._stats = {each: known[each] for each in standing}
        return {each.id: stats for each, stats in self._stats.items()}

    def _work_out(self, towers: Sequence[Placement]) -> Iterator[tuple[Placement, TowerStats]]:
        """Gives each tower with its numbers. Those that are alike, and helped alike, share them."""
        alike: dict[tuple[tuple[str, str], ...], TowerStats] = {}
        helped_by = self._auras.helpers([each.cell for each in towers])
        for tower, helpers in zip(towers, helped_by, strict=True):
            ranks = tuple((each.kind, each.rank) for each in (tower, *helpers))
            if ranks not in alike:
                alike[ranks] = tower_stats(self._content, self.perks, *ranks[0], helpers)
            yield tower, alike[ranks]._replace(helpers=tuple(each.id for each in helpers))


class _Auras:
    """Those of some towers that have an aura, highest rank first, and how far each reaches."""

    def __init__(self, content: Content, perks: Sequence[str], towers: Iterable[Placement]) -> None:
        self._content, kinds = content, content.towers
        givers = (each for each in towers if kinds[each.kind].rank(each.rank).aura)
        self._givers = sorted(givers, key=lambda each: -kinds[each.kind].height(each.rank))
        ranks = [(each.kind, each.rank) for each in self._givers]
        ranges = {rank: tower_stats(content, perks, *rank).range.total for rank in set(ranks)}
        self._ranges = np.array([ranges[rank] for rank in ranks])
        self._places = _centres([each.cell for each in self._givers])

    def __len__(self) -> int:
        return len(self._givers)

    def reach(self, cells: Sequence[Cell]) -> Flags:
        """By cell and giver: whether the aura covers the cell. None covers its own."""
        gaps = lengths(_centres(cells)[:, None] - self._places)
        return (gaps > 0) & (gaps <= self._ranges)

    def helpers(self, cells: Sequence[Cell]) -> list[list[Placement]]:
        """For each cell, the givers whose auras count there."""
        covering = (row.nonzero()[0].tolist() for row in self.reach(cells))
        return [self._those_that_count([self._givers[n] for n in each]) for each in covering]

    def _those_that_count(self, givers: Sequence[Placement]) -> list[Placement]:
        """Of each kind, one of each of its highest ranks.

        If lower ranks or equal towers added up, a row of cheap ones would beat an upgrade.
        """
        by_kind: dict[str, list[Placement]] = {}
        for giver in givers:
            chosen = by_kind.setdefault(giver.kind, [giver])
            height = self._content.towers[giver.kind].height
            is_new = all(giver.rank != each.rank for each in chosen)
            if is_new and height(giver.rank) == height(chosen[0].rank):
                chosen.append(giver)
        return [each for chosen in by_kind.values() for each in chosen]


def _centres(cells: Sequence[Cell]) -> Points:
    return np.array([centre(cell) for cell in cells], np.complex128)
