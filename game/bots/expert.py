"""`expert` and `only:TOWER`: a player who reads every number and every coming wave."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from game.bots.bot import Bot, attempt
from game.bots.casting import best_aim
from game.bots.perks import best_perk
from game.bots.planner import Planner, Purchase
from game.bots.shoving import best_shove
from game.content.campaign import is_bare_wall
from game.content.definitions.enemies import EnemyKind
from game.content.definitions.levels import Cell
from game.content.definitions.towers import FIRST_RANK
from game.sim.behaviors.effects.area import AreaEffect
from game.sim.behaviors.enemies.every import EverySettings
from game.sim.commands import (
    Build,
    BuyPerk,
    CallWave,
    Cast,
    Focus,
    Sell,
    SetTargeting,
    Turn,
    Upgrade,
)
from game.sim.match import Match
from game.sim.orders import cooldown_timer, kind_refusal, price, refund, site_refusal
from game.sim.queries import living_enemies, offered_abilities, offered_towers
from game.sim.units import centre

_PRESSING = 0.55
"""The share of the way after which slimes are worth an ability."""
_SETTLES_FOR = 0.75
"""The bot buys now what has this share of the best merit, rather than save up."""
_GOOD_SHOVE = (5, 0.15)
"""A shove is worth its cooldown if it does this many slimes' harm, or this share of all."""
_TURNED = 0.01
_MOST_TOWERS = 120
"""The bot stops at this many towers. Where they are free, it would otherwise fill the map."""


class Expert(Bot):
    """A bot that buys what removes the most danger for its price, and aims its shoves.

    It can be held to some `kinds`, to a `circle` (a centre and a radius), or to an `order` of
    purchases (each a kind and a rank), for which it still picks the sites.
    """

    def __init__(
        self,
        kinds: Collection[str] | None = None,
        circle: tuple[complex, float] | None = None,
        order: Sequence[tuple[str, str]] | None = None,
    ) -> None:
        self._kinds, self._circle, self._order = kinds, circle, order
        self._planner: Planner | None = None

    def play(self, match: Match) -> None:
        if self._planner and self._planner.world is match.world:
            self._planner.work_ahead()
        super().play(match)

    def think(self, match: Match) -> None:
        world = match.world
        if world.ledger.sp and (perk := best_perk(match)):
            attempt(match, BuyPerk(perk))
        bought = self._shop(match)
        if world.enemies:
            _cast(match)
            _focus_on_bosses(match)
            _focus_on_helpers(match)
        elif not bought:
            attempt(match, CallWave())

    def _shop(self, match: Match) -> bool:
        world = match.world
        if self._planner is None or self._planner.world is not world:
            kinds = [k for k in offered_towers(world) if self._kinds is None or k in self._kinds]
            self._planner = Planner(match, kinds, self._allows)
        purchases = self._planner.shopping_list(everything=self._order is not None)
        if self._order is not None:
            purchases = _next_in_order(match, self._order, purchases)
        best = None
        for purchase in purchases:
            if best is not None and purchase.merit < best * _SETTLES_FOR:
                break
            if not world.tower_on(purchase.cell):
                if len(world.towers) >= _MOST_TOWERS or kind_refusal(world, purchase.kind):
                    continue
                affordable = price(world, purchase.kind) <= world.ledger.tp
                if affordable and site_refusal(world, purchase.cell, purchase.kind):
                    continue
            if _buy(match, purchase):
                return True
            best = best or purchase.merit
        return False

    def _allows(self, cell: Cell) -> bool:
        return not self._circle or abs(centre(cell) - self._circle[0]) <= self._circle[1]


def _next_in_order(
    match: Match, order: Sequence[tuple[str, str]], purchases: list[Purchase]
) -> list[Purchase]:
    """The ways to make the first purchase of the order that is still to make, and can be made."""
    made: Counter[tuple[str, str]] = Counter()
    for tower in match.world.towers.values():
        kind = match.content.towers[tower.kind]
        below = kind.ranks()[: kind.height(tower.rank)]
        made.update((tower.kind, rank) for rank in (*below, tower.rank))
    ways = defaultdict(list)
    for purchase in purchases:
        standing = match.world.tower_on(purchase.cell)
        swap = standing and purchase.rank == FIRST_RANK
        if not standing or not swap or is_bare_wall(match.content, standing.kind):
            ways[purchase.kind, purchase.rank].append(purchase)
    for kind_key, rank in order:
        made[kind_key, rank] -= 1
        if made[kind_key, rank] < 0 and ways[kind_key, rank]:
            return ways[kind_key, rank]
    return []


def _buy(match: Match, purchase: Purchase) -> bool:
    world = match.world
    if standing := world.tower_on(purchase.cell):
        if purchase.rank != FIRST_RANK:
            bought = attempt(match, Upgrade(standing.id, purchase.rank))
            if bought and purchase.facing and abs(purchase.facing - standing.aim) > _TURNED:
                attempt(match, Turn(standing.id, purchase.facing))
            return bought
        if is_bare_wall(match.content, standing.kind) and kind_refusal(world, purchase.kind):
            return False
        if world.ledger.tp + refund(world, standing) < price(world, purchase.kind):
            return False
        match.give(Sell(standing.id))
    return attempt(match, Build(purchase.kind, purchase.cell, purchase.facing))


def _cast(match: Match) -> None:
    """Casts one ability, the harmless first, so that tar is down before the fire lands."""
    abilities = match.content.abilities
    offered = offered_abilities(match.world)
    for key in sorted(offered, key=lambda key: sum(abilities[key].damage.values())):
        ability = abilities[key]
        if match.ctx.timers.left(cooldown_timer(key)):
            continue
        if ability.aimed:
            shove = best_shove(match, ability)
            good = shove and (shove.bodies >= _GOOD_SHOVE[0] or shove.share >= _GOOD_SHOVE[1])
            if shove and good and attempt(match, Cast(key, shove.at, shove.heading)):
                return
            continue
        at = best_aim(match.world, ability.radius, _PRESSING, air=bool(ability.damage))
        if at is not None and attempt(match, Cast(key, at)):
            return


def _focus_on_helpers(match: Match) -> None:
    """Turns all fire on the foremost slime that heals, shields or steadies its neighbours."""
    enemies, kinds = living_enemies(match.world), list(match.content.enemies.values())
    helping = [index for index in set(enemies.kind.tolist()) if _helps(kinds[index])]
    if not helping:
        return
    helpers = enemies[np.isin(enemies.kind, helping)]
    if match.world.focus not in helpers.id:
        match.give(Focus(helpers.id.item(helpers.to_go.argmin())))


def _helps(kind: EnemyKind) -> bool:
    repeated = (trait for trait in kind.behaviors if isinstance(trait, EverySettings))
    effects = (effect for trait in repeated for effect in trait.effects)
    return not kind.boss and any(isinstance(effect, AreaEffect) for effect in effects)


def _focus_on_bosses(match: Match) -> None:
    world, enemies = match.world, living_enemies(match.world)
    bosses = enemies[enemies.boss].position.tolist()
    for tower in world.towers.values():
        if not world.stats[tower.id].damage:
            continue
        reach = world.stats[tower.id].range.total
        usual = match.content.towers[tower.kind].targeting
        near = any(abs(boss - tower.at) <= reach for boss in bosses)
        wanted = "strongest" if near and usual == "first" else usual
        if tower.targeting != wanted:
            match.give(SetTargeting(tower.id, wanted))
