"""`expert` and `only:TOWER`: a player who reads every number and every coming wave."""

from game.bots.bot import Bot, attempt
from game.bots.casting import best_aim
from game.bots.perks import best_perk
from game.bots.planner import Planner, Purchase
from game.content.definitions.towers import FIRST_RANK
from game.sim.commands import Build, BuyPerk, CallWave, Cast, Sell, SetTargeting, Upgrade
from game.sim.match import Match
from game.sim.orders import cooldown_timer, price, refund, site_refusal
from game.sim.queries import living_enemies

_PRESSING = 0.55
"""The share of the way after which slimes are worth an ability."""
_SETTLES_FOR = 0.75
"""The bot buys now what has this share of the best merit, rather than save up."""
_MOST_TOWERS = 80
"""The bot stops at this many towers. Where they are free, it would otherwise fill the map."""


class Expert(Bot):
    """A bot that buys what removes the most danger for its price, from `only` one kind if given."""

    def __init__(self, only: str | None = None) -> None:
        self._only = only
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
        elif not bought:
            attempt(match, CallWave())

    def _shop(self, match: Match) -> bool:
        world = match.world
        if self._planner is None or self._planner.world is not world:
            kinds = [kind for kind in match.content.towers if self._only in (None, kind)]
            self._planner = Planner(match, kinds)
        best = 0.0
        for purchase in self._planner.shopping_list():
            if purchase.merit < best * _SETTLES_FOR:
                break
            if not world.tower_on(purchase.cell):
                if len(world.towers) >= _MOST_TOWERS:
                    continue
                affordable = price(world, purchase.kind) <= world.ledger.tp
                if affordable and site_refusal(world, purchase.cell):
                    continue
            if _buy(match, purchase):
                return True
            best = best or purchase.merit
        return False


def _buy(match: Match, purchase: Purchase) -> bool:
    world = match.world
    if standing := world.tower_on(purchase.cell):
        if purchase.rank != FIRST_RANK:
            return attempt(match, Upgrade(standing.id, purchase.rank))
        if world.ledger.tp + refund(world, standing) < price(world, purchase.kind):
            return False
        match.give(Sell(standing.id))
    return attempt(match, Build(purchase.kind, purchase.cell))


def _cast(match: Match) -> None:
    """Casts one ability, the harmless first, so that tar is down before the fire lands."""
    abilities = match.content.abilities
    for key in sorted(abilities, key=lambda key: sum(abilities[key].damage.values())):
        ability = abilities[key]
        if match.ctx.timers.left(cooldown_timer(key)):
            continue
        at = best_aim(match.world, ability.radius, _PRESSING, air=bool(ability.damage))
        if at is not None and attempt(match, Cast(key, at)):
            return


def _focus_on_bosses(match: Match) -> None:
    world, enemies = match.world, living_enemies(match.world)
    bosses = enemies[enemies.boss].position.tolist()
    for tower in world.towers.values():
        reach = world.stats[tower.id].range.total
        usual = match.content.towers[tower.kind].targeting
        near = any(abs(boss - tower.at) <= reach for boss in bosses)
        wanted = "strongest" if near and usual == "first" else usual
        if tower.targeting != wanted:
            match.give(SetTargeting(tower.id, wanted))
