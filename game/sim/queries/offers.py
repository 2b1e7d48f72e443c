"""What a match offers the player: its towers, its abilities and its choice of perks."""

from graphlib import TopologicalSorter

from game.content.campaign import draw, is_bare_wall
from game.content.definitions.player import Perk
from game.sim.world import World

PERK_CHOICES = 3
_INCOME_STATS = ("bounty", "early_call")


def offered_towers(world: World) -> tuple[str, ...]:
    """The kinds of tower that may be built in this match, in their file's order."""
    return world.limits.towers


def offered_abilities(world: World) -> tuple[str, ...]:
    """The abilities that may be cast in this match, in their file's order."""
    return world.limits.abilities


def towers_left(world: World) -> int | None:
    """How many more towers the match's rules allow, bare walls aside, or None for any number."""
    if (most := world.limits.most_towers) is None:
        return None
    standing = sum(not is_bare_wall(world.content, each.kind) for each in world.towers.values())
    return max(0, most - standing)


def perks_are_drawn(world: World) -> bool:
    """Whether perks come as a choice of three, and not from the whole tree."""
    return world.setup.campaign and not world.setup.sandbox


def perk_choices(world: World) -> list[str]:
    """The perks that the next pick is from, whether or not the player has the SP yet.

    In the campaign they are three, which the seed and the picks so far decide. Outside it they are
    all those of the tree whose requirements are met.
    """
    perks, owned = world.content.perks, world.ledger.perks
    if not perks_are_drawn(world):
        left = (key for key in perks if key not in owned)
        return [key for key in left if all(need in owned for need in perks[key].requires)]
    pool = [key for key in perks if key not in owned and _is_of_use(world, perks[key])]
    pick, depths = len(owned) + 1, _depths(perks)
    # One that lies too deep in the tree comes up only if there are too few others.
    pool.sort(key=lambda key: (max(pick, depths[key]), draw(world.setup.seed, pick, key)))
    return pool[:PERK_CHOICES]


def _is_of_use(world: World, perk: Perk) -> bool:
    limits = world.limits
    unpaid = not limits.income and any(term.stat in _INCOME_STATS for term in perk.modifiers)
    if unpaid or (perk.lives and limits.fixed_lives):
        return False
    return perk.is_of_use({*limits.towers, *limits.abilities})


def _depths(perks: dict[str, Perk]) -> dict[str, int]:
    """The length of each perk's longest chain of requirements."""
    depths: dict[str, int] = {}
    for key in TopologicalSorter({key: perks[key].requires for key in perks}).static_order():
        depths[key] = max((depths[need] + 1 for need in perks[key].requires), default=0)
    return depths
