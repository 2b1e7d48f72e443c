"""The expert's shopping list: every purchase, by the danger that it removes for each TP."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from game.bots.appraisal import Appraisal
from game.bots.bot import dice
from game.bots.defence import Defence
from game.bots.maze import plan_walls
from game.bots.outlook import Outlook
from game.bots.survey import Survey
from game.content.levels import Cell, Tile
from game.content.towers import FIRST_RANK
from game.sim.board import Board
from game.sim.entities import Tower
from game.sim.match import Match
from game.sim.orders import price

_TASTE = 0.15
"""How far a seed's liking for a rank may stray from its numbers, so that seeds build apart."""
_SAMENESS = 0.94
"""Each copy of a rank makes the next worth this much: kinds of damage combine, and copies don't."""
_WALL_BUDGET = 0.45
"""The share of all spending that may go on walls, priced at the cheapest tower."""
_WALL_WORTH = 0.04
"""The share of the danger that a tower is taken to remove by being part of a wall."""
_SPARE_SITES = 2


class Purchase(NamedTuple):
    merit: float
    kind: str
    rank: str
    cell: Cell
    """A tower that stands there is upgraded, or sold to make room."""


class Planner:
    """Belongs to one match. All that it keeps is worked out from that match's state."""

    def __init__(self, match: Match, kinds: Sequence[str]) -> None:
        self.world, self._kinds = match.world, kinds
        self._walls = plan_walls(self.world.level)
        self._taste = {
            (kind, rank): 1 + dice(match, kind, rank).uniform(-_TASTE, _TASTE)
            for kind in kinds
            for rank in match.content.towers[kind].ranks()
        }
        self._surveys: dict[int, Survey] = {}
        self._outlooks: dict[object, Outlook] = {}
        self._appraisals: dict[tuple[str, str], Appraisal] = {}
        self._lists: dict[object, list[Purchase]] = {}

    def shopping_list(self) -> list[Purchase]:
        """Best first, whatever the purse holds."""
        world = self.world
        walls = self._walls_due()
        scene = walls, world.waves.upcoming, len(world.ledger.perks)
        key = scene, tuple((tower.id, tower.rank) for tower in world.towers.values())
        if key not in self._lists:
            if walls not in self._surveys:
                blocked = frozenset(cell for wall in self._walls[:walls] for cell in wall)
                self._surveys = {
                    walls: Survey(Board(world.level, blocked) if walls else self._bare)
                }
            if scene not in self._outlooks:
                self._outlooks = {scene: Outlook(world, self._surveys[walls])}
                self._appraisals = {}
            purchases = self._purchases(walls, self._surveys[walls], self._outlooks[scene])
            self._lists = {key: sorted((p for p in purchases if p.merit > 0), reverse=True)}
        return self._lists[key]

    @property
    def _bare(self) -> Board:
        return self.world.board.with_towers(frozenset())

    def _walls_due(self) -> int:
        """How many of the maze's walls should be up, or going up, by now."""
        world = self.world
        if not self._walls:
            return 0
        brick = min(price(world, kind) for kind in self._kinds)
        budget = _WALL_BUDGET * sum(tower.spent for tower in world.towers.values())
        costs = np.cumsum([len(wall) * brick for wall in self._walls])
        return max(1, int((costs <= budget).sum()))

    def _purchases(self, walls: int, survey: Survey, outlook: Outlook) -> Iterator[Purchase]:
        world = self.world
        if not len(outlook.hp):
            return

        def appraise(kind: str, rank: str) -> Appraisal:
            if (kind, rank) not in self._appraisals:
                perks = world.ledger.perks
                self._appraisals[kind, rank] = Appraisal(world.content, perks, kind, rank, outlook)
            return self._appraisals[kind, rank]

        towers = [tower for tower in world.towers.values() if tower.cell in survey.site_index]
        defence = Defence(towers, survey, outlook, appraise)
        copies = Counter((tower.kind, tower.rank) for tower in towers)
        kin = Counter(tower.kind for tower in towers)
        for each in (
            *self._builds(walls, survey, defence),
            *self._changes(towers, survey, defence),
        ):
            same = kin[each.kind] if each.rank == FIRST_RANK else copies[each.kind, each.rank]
            liking = self._taste[each.kind, each.rank] * _SAMENESS**same
            yield each._replace(merit=each.merit * liking)

    def _builds(self, walls: int, survey: Survey, defence: Defence) -> Iterator[Purchase]:
        world = self.world
        taken = {tower.cell for tower in world.towers.values()}
        gaps = {cell for wall in self._walls[:walls] for cell in wall} - taken
        # Any other tower on a field could block the planned route.
        allowed = gaps | {cell for cell in survey.sites if world.board.tile(cell) is Tile.GRASS}
        cells = sorted(allowed - taken)
        sites = [survey.site_index[cell] for cell in cells]
        walling = _WALL_WORTH * np.array([cell in gaps for cell in cells])
        for kind in self._kinds if cells else ():
            relief = defence.relief(defence.worth(kind, FIRST_RANK, sites)) + walling
            for best in np.argsort(-relief, kind="stable")[: _SPARE_SITES + len(gaps)]:
                merit = relief[best] / max(1, price(world, kind))
                yield Purchase(float(merit), kind, FIRST_RANK, cells[best])

    def _changes(
        self, towers: Sequence[Tower], survey: Survey, defence: Defence
    ) -> Iterator[Purchase]:
        """Upgrades, and swaps of a first level for a dearer kind."""
        world = self.world
        groups: defaultdict[tuple[str, str], list[Cell]] = defaultdict(list)
        for tower in towers:
            groups[tower.kind, tower.rank].append(tower.cell)
        for (kind, rank), cells in groups.items():
            steps = {(kind, up): 0.0 for up in world.content.towers[kind].upgrades(rank)}
            if rank == FIRST_RANK:
                cost = price(world, kind)
                dearer = (other for other in self._kinds if price(world, other) > cost)
                steps |= {(other, rank): cost * world.content.rules.refund for other in dearer}
            if kind not in self._kinds or not steps:
                continue
            sites = [survey.site_index[cell] for cell in cells]
            now = defence.worth(kind, rank, sites, standing=True)
            for step, refund in steps.items():
                relief = defence.relief(defence.worth(*step, sites) - now)
                merit = relief.max() / max(1, price(world, *step) - refund)
                yield Purchase(float(merit), *step, cells[relief.argmax()])
