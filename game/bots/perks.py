"""Which perk suits the towers that stand."""

from game.bots.bot import seeded_random
from game.bots.tower_estimate import boost
from game.content.definitions.combat import Modifier
from game.content.definitions.player import Perk
from game.content.definitions.towers import Rank
from game.sim.match import Match
from game.sim.queries.offers import perk_choices, perks_are_drawn
from game.sim.world import World

_EFFECT = 0.2
"""What an added effect is taken to add to its tower's output."""
_ABILITY_EFFECT = 0.04
"""What an effect on an ability is taken to add to the whole defence."""
_LIFE = 0.008
_OTHER_STATS = {
    "cost": -1,
    "bounty": 0.6,
    "xp": 0.2,
    "cooldown": -0.15,
    "early_call": 0.02,
    "capacity": 0.06,
    "recovery": -0.08,
}
"""What doubling each is worth, as a share of the whole defence."""
_TOWER_STATS = {"push": 0.1, "pool_time": 0.1}
_LEADS_ON = 0.4


def best_perk(match: Match) -> str | None:
    """The best of the perks on offer for its SP, counting some of what it unlocks."""
    world, perks = match.world, match.content.perks
    owned = set(world.ledger.perks)
    worth = {
        key: _worth(world, perk) / max(1, perk.cost) * seeded_random(match, key).uniform(0.7, 1.3)
        for key, perk in perks.items()
        if key not in owned
    }

    def with_successors(key: str) -> float:
        later = (worth[other] for other in worth if key in perks[other].requires)
        return worth[key] + (0 if perks_are_drawn(world) else _LEADS_ON * max(later, default=0))

    return max(perk_choices(world), key=with_successors, default=None)


def _worth(world: World, perk: Perk) -> float:
    worth = _LIFE * perk.lives + _ABILITY_EFFECT * bool(perk.ability and perk.effects)
    worth += sum(_OTHER_STATS.get(term.stat, 0) * _size(term) for term in perk.modifiers)
    spent = sum(tower.spent for tower in world.towers.values()) or 1
    for tower in world.towers.values():
        rank = world.stats[tower.id].rank
        terms = [term for term in perk.modifiers if _applies(term, tower.kind, rank)]
        gain = boost(terms) + sum(_TOWER_STATS.get(term.stat, 0) * _size(term) for term in terms)
        if perk.effects and perk.arms(tower.kind):
            gain += _EFFECT
        worth += gain * tower.spent / spent
    return worth


def _applies(term: Modifier, kind: str, rank: Rank) -> bool:
    return term.tower in (None, kind) and (not term.kind or term.kind in rank.damage)


def _size(term: Modifier) -> float:
    return term.increased + term.more
