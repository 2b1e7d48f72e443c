"""A match's state as plain data, and back.

Content is named, never numbered, so that a state opens under edited content.
"""

import hashlib
import json
from collections import deque
from typing import Any

from game.content.definitions.levels import SITES
from game.engine import EngineError
from game.engine.plain import from_plain, to_plain
from game.engine.saving import restore_engine, save_engine
from game.sim.saving.checks import check_match
from game.sim.saving.enemies import restore_enemies, save_enemies
from game.sim.state.entities import Animation, Birth, Combo, Pool, Projectile, Sale, Tower, Wear
from game.sim.state.ledger import Ledger
from game.sim.state.waves import WaveProgress
from game.sim.world import MatchEngine, World

State = dict[str, Any]
_MISFITS = (ValueError, LookupError, TypeError, AttributeError, OverflowError, EngineError)


class StateError(ValueError):
    """A state is damaged, or uses something that the content lacks."""


def save(engine: MatchEngine, raw: bool = False) -> State:
    world = engine.ctx.world
    animations = tuple(world.animations.values())
    return {
        "engine": save_engine(engine),
        "last_entity": world.last_entity,
        "last_animation": world.last_animation,
        "ledger": to_plain(world.ledger),
        "waves": to_plain(world.waves),
        "enemies": save_enemies(world, raw),
        "towers": to_plain(list(world.towers.values())),
        "sold": to_plain(list(world.sold.values())),
        "sales": to_plain([sale for sale in world.sales if sale.tick == engine.ctx.tick]),
        "births": to_plain(list(world.births)),
        "focus": world.focus,
        "last_push": world.last_push,
        "combos": to_plain(list(world.combos.values())),
        "hazards": to_plain(list(world.hazards.wear.values())),
        "changed_ground": sorted(world.board.changed),
        "cracks": dict(sorted(world.cracks.items())),
        "projectiles": to_plain(list(world.projectiles.values())),
        "pools": to_plain(list(world.pools.values())),
        "animations": animations if raw else to_plain(animations),
    }


def digest(plain: Any) -> str:
    """Hashes plain data. 1 and 1.0 count as the same, since restoring turns one into the other."""
    canonical = json.dumps(json.loads(json.dumps(plain), parse_int=float), sort_keys=True)
    return hashlib.sha256(canonical.encode()).hexdigest()[:16]


def restore(engine: MatchEngine, state: State) -> None:
    """Fills a new engine and its world from a state. Raises `StateError`."""
    world = engine.ctx.world
    try:
        restore_engine(engine, state["engine"])
        world.last_entity = from_plain(int, state["last_entity"])
        world.last_animation = from_plain(int, state.get("last_animation", world.last_animation))
        world.ledger = from_plain(Ledger, state["ledger"])
        world.waves = from_plain(WaveProgress, state["waves"])
        world.waves.active = dict(sorted(world.waves.active.items(), key=lambda w: w[1].cause))
        runs = (run for wave in world.waves.active.values() for run in wave.runs)
        world.has_conditions |= any(run.stream.condition for run in runs)
        world.towers = {each.id: each for each in from_plain(list[Tower], state["towers"])}
        world.sold = {each.id: each for each in from_plain(list[Tower], state["sold"])}
        world.sales = from_plain(list[Sale], state.get("sales", []))
        world.births = _births(world, from_plain(list[Birth], state.get("births", [])))
        world.focus = from_plain(int, state.get("focus", 0))
        world.last_push = from_plain(int, state.get("last_push", 0))
        world.combos = {c.push: c for c in from_plain(list[Combo], state.get("combos", []))}
        world.hazards.wear = {w.cell: w for w in from_plain(list[Wear], state.get("hazards", []))}
        world.projectiles = {p.id: p for p in from_plain(list[Projectile], state["projectiles"])}
        world.pools = {each.id: each for each in from_plain(list[Pool], state["pools"])}
        world.animations = {a.id: a for a in from_plain(list[Animation], state["animations"])}
        _check_names(world)
        _restore_ground(world, state)
        _check_sites(world)
        world.recompute_towers()
        restore_enemies(world, state["enemies"])
        check_match(engine.ctx, engine.waiting())
    except _MISFITS as error:
        cause = f"it lacks {error}" if isinstance(error, KeyError) else str(error).splitlines()[0]
        raise StateError(f"the match cannot be restored: {cause}") from error
    world.rebuild_physics()


def _births(world: World, saved: list[Birth]) -> deque[Birth]:
    """The waiting births, with their tiers kept to those that the content still has."""
    tiers = range(1, len(world.content.rules.tiers) + 1)
    return deque(
        each
        if each.breed.tier in tiers
        else each._replace(breed=each.breed._replace(tier=tiers[-1]))
        for each in saved
    )


def _restore_ground(world: World, state: State) -> None:
    """Puts the map in its saved state, as far as the level's legend still allows."""
    changing = {mark for mark, ground in world.level.legend.items() if ground.becomes}
    changed = changing.intersection(from_plain(list[str], state.get("changed_ground", [])))
    world.board = world.board.with_ground(frozenset(changed))
    cracks = from_plain(dict[str, int], state.get("cracks", {}))
    world.cracks = {mark: max(0, slams) for mark, slams in cracks.items() if mark in changing}


def _check_sites(world: World) -> None:
    board, kinds = world.board, world.content.towers
    sites = {tower.cell: kinds[tower.kind].site for tower in world.towers.values()}
    lost = [cell for cell, site in sites.items() if board.tile(cell) not in SITES[site]]
    if lost := sorted({*lost, *sites.keys() & board.unsettled}):
        raise ValueError(f"a tower stands on {lost[0]}, where the map allows none")
    walls = {cell for cell, site in sites.items() if site != "road"}
    if any(each.is_sealed_by(walls) for each in world.boards_to_come()):
        raise ValueError("on this map, the towers seal the route")


def _check_names(world: World) -> None:
    content = world.content
    ranks = [(tower.kind, tower.rank) for tower in world.towers.values()]
    ranks += [(sale.tower.kind, sale.tower.rank) for sale in world.sales]
    ranks += [(shot.tower_kind, shot.rank) for shot in world.projectiles.values()]
    streams = [run.stream for wave in world.waves.active.values() for run in wave.runs]
    for what, used, known in (
        ("tower", [kind for kind, _ in ranks], content.towers),
        ("tower", [tower.kind for tower in world.sold.values()], content.towers),
        ("pool", [pool.kind for pool in world.pools.values()], content.pools),
        ("perk", world.ledger.perks, content.perks),
        ("enemy", [name for stream in streams for name in stream.enemies], content.enemies),
        ("enemy", [birth.breed.enemy for birth in world.births], content.enemies),
        ("gate", [gate for stream in streams for gate in stream.own_gates], world.level.gates),
    ):
        if lost := [name for name in used if name not in known]:
            raise ValueError(f"the {what} {lost[0]} is in play, but not in the config")
    for kind, rank in ranks:
        if rank not in content.towers[kind].ranks():
            raise ValueError(f"a {kind} of rank {rank} is in play, but not in the config")
