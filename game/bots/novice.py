"""`novice`: builds where much road is in range, and leaves every other choice to chance."""

import cmath
from functools import lru_cache

import numpy as np

from game.bots.bot import Bot, attempt, is_bare_wall, seeded_random
from game.bots.casting import progress
from game.bots.lane_map import LaneMap
from game.content.definitions.towers import FIRST_RANK
from game.sim.commands import Build, BuyPerk, Cast, Upgrade
from game.sim.match import Match
from game.sim.orders import price, refusal
from game.sim.queries import living_enemies

_GOOD_SITES = 10
"""The bot picks among this many of the best free sites."""
_ENOUGH_TOWERS = 6
"""With this many towers, the bot is as likely to upgrade as to build."""
_SHOVES_FROM = 0.3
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
            perks = [BuyPerk(key) for key in match.content.perks]
            if choices := [perk for perk in perks if not refusal(match.ctx, perk)]:
                match.give(seeded_random(match, "perk", match.ticks).choice(choices))
        enemies = living_enemies(match.world)
        come = progress(match.world, enemies)
        abilities, chance = match.content.abilities, seeded_random(match, "cast", match.ticks)
        if abilities and len(come):
            key = chance.choice(list(abilities))
            if come.max() > (_SHOVES_FROM if abilities[key].aimed else _ALARM):
                # It shoves at the foremost slime, any way but toward the crystal.
                heading = -enemies.heading.item(come.argmax()) * cmath.rect(
                    1, chance.uniform(-2, 2)
                )
                attempt(match, Cast(key, enemies.position.item(come.argmax()), heading))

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
        armed = [key for key, kind in kinds.items() if kind.rank(FIRST_RANK).damage]
        useful = [key for key in kinds if not is_bare_wall(match.content, key)]
        if not (choices := useful if len(towers) > 2 else armed or useful):
            return
        kind = chance.choice(choices)
        if price(world, kind) > world.ledger.tp:
            return
        lane_map = self._lane_map_of(world.board)
        road = lane_map.reach(kinds[kind].rank(FIRST_RANK).range).sum(axis=1).round(6)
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
