"""`novice`: builds by the road that is least guarded, and leaves every other choice to chance."""

import cmath
from functools import lru_cache

import numpy as np

from game.bots.bot import Bot, attempt, seeded_random
from game.bots.casting import best_aim, progress
from game.bots.lane_map import LaneMap
from game.content.campaign import is_bare_wall
from game.content.definitions.towers import FIRST_RANK
from game.sim.commands import Build, BuyPerk, Cast, Upgrade
from game.sim.match import Match
from game.sim.orders import price, refusal
from game.sim.queries import living_enemies, offered_abilities, offered_towers, perk_choices
from game.sim.units import Floats, cell_at, lengths
from game.sim.world import World

_GOOD_SITES = 10
"""The bot picks among this many of the best free sites."""
_ENOUGH_TOWERS = 9
"""With this many towers, the bot is as likely to upgrade as to build."""
_SOME_GUARD = 300
"""The TP of towers, times the tiles that they cover, at which a lane no longer looks bare."""
_NO_ROAD = 10_000
"""A flyer's lane is not drawn on the map, so it looks as safe as one with this much guard."""
_SHOVES_FROM = 0.4
"""The share of the way at which it starts to shove."""
_ALARM = 0.75
"""The share of the way at which a slime frightens it into casting."""


class Novice(Bot):
    """A bot that plays like a beginner."""

    def __init__(self) -> None:
        self._lane_map_of = lru_cache(maxsize=1)(LaneMap)

    def think(self, match: Match) -> None:
        self._shop(match)
        if match.world.ledger.sp:
            perks = [BuyPerk(key) for key in perk_choices(match.world)]
            if choices := [perk for perk in perks if not refusal(match.ctx, perk)]:
                match.give(seeded_random(match, "perk", match.ticks).choice(choices))
        _cast(match)

    def _shop(self, match: Match) -> None:
        world, kinds = match.world, match.content.towers
        towers = list(world.towers.values())
        # The draws stay the same until it has bought something, so it saves up for what it chose.
        chance = seeded_random(match, "shop", len(towers), sum(tower.spent for tower in towers))
        upgrades = [Upgrade(t.id, rank) for t in towers for rank in kinds[t.kind].upgrades(t.rank)]
        if upgrades and chance.random() < len(towers) / (len(towers) + _ENOUGH_TOWERS):
            attempt(match, chance.choice(upgrades))
            return
        # Even a novice starts with something that hurts.
        armed = [key for key in offered_towers(world) if kinds[key].rank(FIRST_RANK).damage]
        useful = [key for key in offered_towers(world) if not is_bare_wall(match.content, key)]
        if not (choices := useful if len(towers) > 2 * len(world.level.gates) else armed or useful):
            return
        kind = chance.choice(choices)
        if price(world, kind) > world.ledger.tp:
            return
        lane_map = self._lane_map_of(world.board, (world.board.changed_in(world.waves.upcoming),))
        road = lane_map.reach(kinds[kind].rank(FIRST_RANK).range) * _bareness(world, lane_map)
        road = road.sum(axis=1).round(6)
        taken = {tower.cell for tower in towers}
        ranked = (lane_map.sites[site] for site in np.argsort(-road, kind="stable"))
        sites = [cell for cell in ranked if cell not in taken][:_GOOD_SITES]
        if kinds[kind].site == "road":
            sites = lane_map.beside_the_road(world.board.open_cells, 0.6)
        elif kinds[kind].aimed:
            sites = lane_map.beside_the_road(set(lane_map.sites) - taken, 1.3)
        chance.shuffle(sites)
        built = any(attempt(match, Build(kind, cell)) for cell in sites)
        if not built and upgrades:
            attempt(match, chance.choice(upgrades))


def _cast(match: Match) -> None:
    """Tries an ability at random. It shoves the thick of a crowd aside, blind to what is there."""
    world, abilities = match.world, match.content.abilities
    enemies, chance = living_enemies(world), seeded_random(match, "cast", match.ticks)
    if not offered_abilities(world) or not len(enemies):
        return
    key, come = chance.choice(offered_abilities(world)), progress(world, enemies)
    if not abilities[key].aimed:
        if come.max() > _ALARM:
            attempt(match, Cast(key, enemies.position.item(come.argmax())))
    elif (at := best_aim(world, abilities[key].radius, _SHOVES_FROM, air=False)) is not None:
        aside = cmath.rect(1, chance.choice((-1, 1)) * chance.uniform(1, 2.6))
        attempt(match, Cast(key, at, world.board.downstream(cell_at(at)) * aside))


def _bareness(world: World, lane_map: LaneMap) -> Floats:
    """By waypoint: 1 on a lane that no tower guards, and less for all the TP that guards it."""
    guarded = np.zeros(len(lane_map.waypoints))
    for tower in world.towers.values():
        if (stats := world.stats[tower.id]).damage:
            guarded += tower.spent * (lengths(lane_map.waypoints - tower.at) <= stats.range.total)
    for lane in lane_map.lanes:
        guarded[lane.waypoints] = guarded[lane.waypoints].sum() + lane.flying * _NO_ROAD
    return (1 + guarded / _SOME_GUARD) ** -2
