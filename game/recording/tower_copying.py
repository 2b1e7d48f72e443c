"""Puts a player's towers and perks into a match that was rewound, by ordinary inputs."""

from cmath import isclose

from game.sim.commands import (
    Build,
    BuyPerk,
    GrantResource,
    Resource,
    Sell,
    SetLock,
    SetTargeting,
    Turn,
    Upgrade,
)
from game.sim.match import Match
from game.sim.orders import kind_refusal, price, site_refusal, turn_price
from game.sim.state.entities import Tower
from game.sim.world import World


def copy_towers_and_perks(model: World, match: Match) -> list[str]:
    """Gives `match` the towers and perks of `model`, granting whatever TP and SP it lacks.

    Returns the reason for each tower that could not be placed.
    """
    world = match.world
    for tower in list(world.towers.values()):
        wanted = model.tower_on(tower.cell)
        if not wanted or wanted.kind != tower.kind or _upgrades(world, tower, wanted.rank) is None:
            match.give(Sell(tower.id))
    for perk in model.ledger.perks:
        if perk in world.content.perks and perk not in world.ledger.perks:
            _top_up(match, "SP", world.content.perks[perk].cost - world.ledger.sp)
            match.give(BuyPerk(perk))
    refusals = (_copy_tower(wanted, match) for wanted in model.towers.values())
    return [refusal for refusal in refusals if refusal]


def _copy_tower(wanted: Tower, match: Match) -> str | None:
    world = match.world
    if not world.tower_on(wanted.cell) and (reason := kind_refusal(world, wanted.kind)):
        return reason
    if not world.tower_on(wanted.cell) and not site_refusal(world, wanted.cell, wanted.kind):
        _top_up(match, "TP", price(world, wanted.kind) - world.ledger.tp)
        match.give(Build(wanted.kind, wanted.cell, wanted.aim))
    if not (tower := world.tower_on(wanted.cell)):
        return site_refusal(world, wanted.cell, wanted.kind)
    for rank in _upgrades(world, tower, wanted.rank) or ():
        _top_up(match, "TP", price(world, tower.kind, rank) - world.ledger.tp)
        match.give(Upgrade(tower.id, rank))
    if tower.targeting != wanted.targeting:
        match.give(SetTargeting(tower.id, wanted.targeting))
    if tower.locked != wanted.locked:
        match.give(SetLock(tower.id, wanted.locked))
    if world.content.towers[tower.kind].aimed and not isclose(tower.aim, wanted.aim):
        _top_up(match, "TP", turn_price(match.ctx, tower) - world.ledger.tp)
        match.give(Turn(tower.id, wanted.aim))
    return None


def _upgrades(world: World, tower: Tower, goal: str) -> list[str] | None:
    """The ranks that lead from a tower's own to `goal`, or None if none do."""
    kind, rank, path = world.content.towers[tower.kind], tower.rank, []
    while rank != goal:
        if not (choices := kind.upgrades(rank)):
            return None
        rank = goal if goal in choices else choices[0]
        path.append(rank)
    return path


def _top_up(match: Match, resource: Resource, short: int) -> None:
    if short > 0:
        match.give(GrantResource(resource, short))
