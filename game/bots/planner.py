"""The expert's shopping list: every purchase, by the danger that it removes for each TP."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache, partial
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from game.bots.aim_map import FACINGS
from game.bots.bot import seeded_random
from game.bots.defence import DefenceEstimate
from game.bots.device_estimate import DeviceEstimate
from game.bots.device_plan import DevicePlan
from game.bots.lane_map import LaneMap
from game.bots.maze import plan_walls, sites_off_route
from game.bots.threats import ThreatForecast, grounds_in_view
from game.bots.tower_estimate import TowerEstimate
from game.content.campaign import is_bare_wall
from game.content.definitions.levels import SITES, Cell
from game.content.definitions.towers import FIRST_RANK
from game.sim.match import Match
from game.sim.navigation.flow_field import cells_of
from game.sim.orders import price, site_refusal
from game.sim.state.entities import Tower
from game.sim.state.tower_stats import tower_stats

_TASTE = 0.1
"""How far a seed's liking for a rank may stray from its numbers, so that seeds build apart."""
_SAMENESS = 0.92
"""Each copy of a rank makes the next worth this much: kinds of damage combine, and copies don't."""
_WALL_BUDGET = 0.45
"""The share of all spending that may go on walls, priced at the cheapest tower."""
_WALL_WORTH = 0.3
"""The share of the danger that a finished wall is taken to remove."""
_SPARE_SITES = 2
_WEIGHED_EACH_TICK = 6


class Purchase(NamedTuple):
    """A build, upgrade or swap, with the danger that it removes for each TP as its merit."""

    merit: float
    kind: str
    rank: str
    cell: Cell
    """The tile to build on. A tower that stands there is upgraded, or sold to make room."""
    facing: complex = 0j
    """The way that a device should then face."""


class _Step(NamedTuple):
    """A change to a standing tower, judged by the `goal` that it leads to and the cost of that."""

    kind: str
    rank: str
    goal: str
    cost: float


class _Outlook(NamedTuple):
    """The coming waves, with what each rank would do to them."""

    forecast: ThreatForecast
    tower: Callable[[str, str], TowerEstimate]
    device_sites: dict[str, list[Cell]]
    device: Callable[[str, str], DeviceEstimate]


class Planner:
    """Ranks the purchases of one match. All that it keeps is worked out from the match's state."""

    def __init__(self, match: Match, kinds: Sequence[str], allowed: Callable[[Cell], bool]) -> None:
        self.world, unsettled = match.world, match.world.board.unsettled
        self._allowed: Callable[[Cell], bool] = lambda c: c not in unsettled and allowed(c)
        towers, throwing = match.content.towers, match.content.rules.throwing
        self._devices = [kind for kind in kinds if towers[kind].aimed and throwing]
        self._kinds = [k for k in kinds if not towers[k].aimed and towers[k].site != "road"]
        self._walls = plan_walls(self.world.level, self._allowed) if self._kinds else []
        self._off_route = set(filter(self._allowed, sites_off_route(self.world.board, self._walls)))
        self._taste = {
            (kind, rank): 1 + seeded_random(match, kind, rank).uniform(-_TASTE, _TASTE)
            for kind in kinds
            for rank in match.content.towers[kind].ranks()
        }
        self._lanes_behind = lru_cache(maxsize=1)(self._map_lanes)
        self._device_sites = lru_cache(maxsize=1)(self._find_device_sites)
        self._forecast_for = lru_cache(maxsize=1)(self._forecast)
        self._listed_for: object = None
        self._list: list[Purchase] = []
        self._unweighed: Iterator[Purchase] = iter(())

    def shopping_list(self, everything: bool = False) -> list[Purchase]:
        """Gives the worthwhile purchases, or all of them, best first, affordable or not."""
        self.work_ahead(None)
        worthwhile = (purchase for purchase in self._list if purchase.merit > 0 or everything)
        return sorted(worthwhile, key=lambda purchase: purchase[:-1], reverse=True)

    def work_ahead(self, most: int | None = _WEIGHED_EACH_TICK) -> None:
        """Works on the list ahead of need, so that no one frame pays for all of it."""
        world = self.world
        towers = [(tower.id, tower.rank) for tower in world.towers.values()]
        state = world.waves.upcoming, len(world.ledger.perks), towers, world.board.changed
        if state != self._listed_for:
            self._listed_for, self._list, self._unweighed = state, [], self._purchases()
            most = most and 1
        self._list += islice(self._unweighed, most)

    def _map_lanes(self, walls: int, grounds: tuple[frozenset[str], ...]) -> LaneMap:
        """Maps the lanes as they will be with this many of the walls up, on each such ground."""
        board = self.world.board.with_towers(frozenset(chain(*self._walls[:walls])))
        return LaneMap(board.with_ground(grounds[0]) if grounds else board, grounds)

    def _forecast(self, lane_map: LaneMap, _wave: int, perks: tuple[str, ...]) -> _Outlook:
        """Gives the waves that will come by these lanes, and ways to judge a rank against them.

        `_wave` is there so that a kept result lapses when the next wave starts.
        """
        content, forecast = self.world.content, ThreatForecast(self.world, lane_map)
        sites = self._device_sites(lane_map)

        def judge_device(kind: str, rank: str) -> DeviceEstimate:
            assert content.rules.throwing
            stats = tower_stats(content, perks, kind, rank)
            return DeviceEstimate(content.rules.throwing, stats, sites[kind], lane_map, forecast)

        judge_tower = partial(TowerEstimate, content, perks, forecast=forecast)
        return _Outlook(forecast, cache(judge_tower), sites, cache(judge_device))

    def _find_device_sites(self, lane_map: LaneMap) -> dict[str, list[Cell]]:
        """By kind of device, the cells beside a lane or, for one that stands there, on it."""
        board, walls = lane_map.board, set(chain(*self._walls))
        road = filter(self._allowed, set(cells_of(board.level, SITES["road"])) - walls)
        on = lane_map.beside_the_road(road, 0.6)
        beside = lane_map.beside_the_road(self._off_route | (walls & board.blocked), 1.8)
        towers = self.world.content.towers
        sites = {kind: on if towers[kind].site == "road" else beside for kind in self._devices}
        return {kind: cells for kind, cells in sites.items() if cells}

    def _walls_due(self) -> int:
        """How many of the maze's walls should be up, or going up, by now."""
        world = self.world
        if not self._walls:
            return 0
        brick = min(price(world, kind) for kind in self._kinds)
        budget = _WALL_BUDGET * sum(tower.spent for tower in world.towers.values())
        costs = np.cumsum([len(wall) * brick for wall in self._walls])
        return max(1, int((costs <= budget).sum()))

    def _purchases(self) -> Iterator[Purchase]:
        world, walls = self.world, self._walls_due()
        lane_map, perks = (
            self._lanes_behind(walls, grounds_in_view(world)),
            tuple(world.ledger.perks),
        )
        outlook = self._forecast_for(lane_map, world.waves.upcoming, perks)
        if not len(outlook.forecast.hp):
            return
        standing = list(world.towers.values())
        devices = DevicePlan(standing, outlook.device_sites, outlook.device)
        shares = sum(devices.own.values(), np.zeros(len(outlook.forecast.hp)))
        towers = [
            t for t in standing if t.cell in lane_map.site_index and t.kind not in self._devices
        ]
        defence = DefenceEstimate(towers, lane_map, outlook.forecast, outlook.tower, shares)
        yield from self._device_builds(outlook.device_sites, devices, defence)
        yield from self._device_changes(devices, defence)
        yield from self._builds(walls, lane_map, defence)
        yield from self._changes(towers, lane_map, defence)

    def _device_builds(
        self, sites: dict[str, list[Cell]], devices: DevicePlan, defence: DefenceEstimate
    ) -> Iterator[Purchase]:
        world = self.world
        # A bare wall may give way to a device, which blocks the field as well.
        taken = {t.cell for t in world.towers.values() if not is_bare_wall(world.content, t.kind)}
        for kind, cells in sites.items():
            relief = defence.relief(shares=devices.anew(kind, FIRST_RANK))
            merit = relief.max(axis=1) * self._liking(kind, FIRST_RANK) / max(1, price(world, kind))
            on_road = world.content.towers[kind].site == "road"
            free = (
                site
                for site in np.argsort(-merit, kind="stable")
                if cells[site] not in taken
                and not (on_road and site_refusal(world, cells[site], kind))
            )
            for site in islice(free, _SPARE_SITES):
                facing = FACINGS.item(relief[site].argmax())
                yield Purchase(float(merit[site]), kind, FIRST_RANK, cells[site], facing)

    def _device_changes(self, devices: DevicePlan, defence: DefenceEstimate) -> Iterator[Purchase]:
        for device in devices.devices:
            for step in self._upgrades(device.kind, device.rank):
                added = devices.instead(device, step.goal) - devices.own[device.id]
                relief = defence.relief(shares=added)
                merit = relief.max() / max(1, step.cost) * self._liking(step.kind, step.goal)
                facing = FACINGS.item(relief.argmax())
                yield Purchase(float(merit), step.kind, step.rank, device.cell, facing)

    def _builds(
        self, walls: int, lane_map: LaneMap, defence: DefenceEstimate
    ) -> Iterator[Purchase]:
        world = self.world
        taken = {tower.cell for tower in world.towers.values()}
        unfinished = [set(wall) - taken for wall in self._walls[:walls]]
        gaps = {cell: _WALL_WORTH / len(missing) for missing in unfinished for cell in missing}
        cells = sorted((gaps.keys() | self._off_route) - taken)
        sites = [lane_map.site_index[cell] for cell in cells]
        walling = np.array([gaps.get(cell, 0) for cell in cells])
        for kind in self._kinds if cells else ():
            if self.world.content.towers[kind].site == "field" and not gaps:
                continue
            relief = defence.relief(defence.worth(kind, FIRST_RANK, sites)) + walling
            relief *= self._liking(kind, FIRST_RANK)
            for best in np.argsort(-relief, kind="stable")[: _SPARE_SITES + len(gaps)]:
                merit = relief[best] / max(1, price(world, kind))
                yield Purchase(float(merit), kind, FIRST_RANK, cells[best])

    def _changes(
        self, towers: Sequence[Tower], lane_map: LaneMap, defence: DefenceEstimate
    ) -> Iterator[Purchase]:
        """Weighs upgrades, and swaps of a first level for a dearer kind."""
        groups: defaultdict[tuple[str, str], list[Cell]] = defaultdict(list)
        for tower in towers:
            groups[tower.kind, tower.rank].append(tower.cell)
        for (kind, rank), cells in groups.items():
            if kind not in self._kinds or not (steps := list(self._steps(kind, rank))):
                continue
            sites = [lane_map.site_index[cell] for cell in cells]
            now = defence.worth(kind, rank, sites)
            for step in steps:
                relief = defence.relief(defence.worth(step.kind, step.goal, sites) - now)
                merit = relief.max() / max(1, step.cost) * self._liking(step.kind, step.goal)
                yield Purchase(float(merit), step.kind, step.rank, cells[relief.argmax()])

    def _upgrades(self, kind: str, rank: str) -> Iterator[_Step]:
        world, tower = self.world, self.world.content.towers[kind]
        ahead = [_Step(kind, up, up, price(world, kind, up)) for up in tower.upgrades(rank)]
        for step in ahead:
            yield step
            for later in tower.upgrades(step.goal):
                ahead.append(step._replace(goal=later, cost=step.cost + price(world, kind, later)))

    def _steps(self, kind: str, rank: str) -> Iterator[_Step]:
        world = self.world
        yield from self._upgrades(kind, rank)
        if rank == FIRST_RANK:
            paid = price(world, kind)
            for other in self._kinds:
                if (cost := price(world, other)) > paid:
                    yield _Step(other, rank, rank, cost - paid * world.content.rules.refund)

    def _liking(self, kind: str, rank: str) -> float:
        kin = [tower.rank for tower in self.world.towers.values() if tower.kind == kind]
        copies = len(kin) if rank == FIRST_RANK else kin.count(rank)
        copies *= not is_bare_wall(self.world.content, kind)
        return self._taste[kind, rank] * _SAMENESS**copies
