"""Times the orders that change a tower, among few towers and among ten times as many."""

import statistics
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle
from time import perf_counter
from typing import Any

from game.bots.horde import SETUP
from game.content.catalog import Content
from game.content.definitions.levels import BUILDABLE, Level
from game.content.definitions.towers import FIRST_RANK
from game.sim.commands import Build, BuyPerk, Command, GrantResource, Sell, Upgrade
from game.sim.match import Match
from game.sim.navigation.flow_field import cells_of
from game.sim.orders import refusal

COUNTS = 30, 300
_WIDTH = 26
_GRASS = f"{'.' * _WIDTH}\n" * 6
_LEVEL = Level(name="Town", waves="meadow", map=f"{_GRASS}A{'#' * (_WIDTH - 2)}*\n{_GRASS}")
_GUNS_TO_A_BEACON = 7
_ROUNDS = 20


def town(content: Content, towers: int) -> Match:
    """A match in which this many towers stand side by side. One in eight has an aura."""
    match = Match(replace(content, levels={SETUP.level: _LEVEL}), SETUP)
    match.give(GrantResource("TP", 10**7))
    match.give(GrantResource("SP", 1000))
    kinds = {k: kind for k, kind in content.towers.items() if kind.site == "ground"}
    beacon = next(k for k, kind in kinds.items() if kind.rank(FIRST_RANK).aura)
    guns = cycle(k for k, kind in kinds.items() if kind.rank(FIRST_RANK).weapon and not kind.aimed)
    for n, cell in enumerate(sorted(cells_of(_LEVEL, BUILDABLE))[:towers]):
        match.give(Build(next(guns) if (n + 1) % (_GUNS_TO_A_BEACON + 1) else beacon, cell))
    return match


def orders(match: Match) -> Iterator[tuple[str, Command]]:
    """One order of each kind, with its name. Each must be given before the next is asked for.

    A gun and a beacon in the middle are sold, built again and upgraded. Then a perk is bought.
    """
    world = match.world
    middle = sum(each.at for each in world.towers.values()) / len(world.towers)
    for name in ("gun", "beacon"):
        beacon = name == "beacon"
        alike = (t for t in world.towers.values() if bool(world.stats[t.id].rank.aura) == beacon)
        old = min(alike, key=lambda each: abs(each.at - middle))
        yield f"sell_{name}", Sell(old.id)
        yield f"build_{name}", Build(old.kind, old.cell)
        rank = match.content.towers[old.kind].upgrades(FIRST_RANK)[0]
        yield f"upgrade_{name}", Upgrade(world.last_entity, rank)
    perks = (BuyPerk(key) for key in match.content.perks)
    if perk := next((each for each in perks if not refusal(match.ctx, each)), None):
        yield "perk", perk


def measure_building(content: Content) -> dict[str, Any]:
    """The median milliseconds of each kind of order, for each number of towers."""
    figures = {}
    for count in COUNTS:
        match, times = town(content, count), defaultdict(list)
        for _ in range(_ROUNDS):
            for name, order in orders(match):
                began = perf_counter()
                match.give(order)
                times[name].append(1000 * (perf_counter() - began))
        figures[f"ms_among_{count}"] = {
            name: round(statistics.median(each), 3) for name, each in times.items()
        }
    return figures
