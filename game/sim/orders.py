"""What a player's commands cost, and why one would be refused.

The managers decide with these functions, and the HUD and the bots ask them beforehand.
"""

import cmath
import math
from typing import get_args

import numpy as np

from game.content.campaign import is_bare_wall
from game.content.definitions.levels import SITES, Cell, Tile
from game.content.definitions.towers import FIRST_RANK, Targeting
from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.commands import (
    Build,
    BuyPerk,
    CallWave,
    Cast,
    Command,
    Focus,
    GoEndless,
    OpenDam,
    Sell,
    SetLock,
    SetTargeting,
    Turn,
    UndoSale,
    Upgrade,
)
from game.sim.navigation.routes import distances
from game.sim.queries.offers import perk_choices, perks_are_drawn, towers_left
from game.sim.setup import LAST_ENDLESS_WAVE
from game.sim.state.entities import Sale, Tower
from game.sim.state.tower_stats import perk_modifiers
from game.sim.state.waves import NEXT_WAVE
from game.sim.state_machine import MatchState, in_play, state_of
from game.sim.sums import stat_sum
from game.sim.units import TICKS_PER_SECOND, cell_at, centre, direction
from game.sim.world import Ctx, World

NO_TOWER = "that tower is gone"
_NO_DIRECTION = "that is not a direction"
_NOT_OFFERED = "that is not offered in this match"
_DEVICE_GAP = 1.5


def price(world: World, kind: str, rank: str = FIRST_RANK) -> int:
    """The TP that building a tower, or upgrading it to `rank`, costs now."""
    if world.setup.sandbox:
        return 0
    base = world.content.towers[kind].rank(rank).cost
    modifiers = perk_modifiers(world.content, world.ledger.perks, kind)
    return round(stat_sum(base, "cost", modifiers).total)


def refund(world: World, tower: Tower) -> int:
    """The TP that selling a tower pays. One that has never served gives back all that it cost."""
    return round(tower.spent * world.content.rules.refund) if tower.served else tower.spent


def turn_price(ctx: Ctx, tower: Tower) -> int:
    """The TP that turning a device costs now. It is free between waves, and until its first use."""
    world = ctx.world
    between_waves = state_of(ctx) == MatchState.COUNTDOWN or not world.waves.active
    free = between_waves or world.setup.sandbox or not tower.served
    return 0 if free else world.content.rules.turn_cost


def default_facing(world: World, cell: Cell) -> complex:
    """The way that a device faces unless told: at the nearest road, or up the one it is on."""
    board, at = world.board, centre(cell)
    if cell in board.open_cells:
        return -board.downstream(cell)
    return direction(min(map(centre, sorted(board.open_cells)), key=lambda p: abs(p - at)) - at)


def cast_heading(world: World, ability: str, at: complex, heading: complex) -> complex:
    """The direction that a cast takes. An aimed one that is given none points back up the road."""
    if not world.content.abilities[ability].aimed:
        return 1 + 0j
    return direction(heading or -world.board.downstream(cell_at(at)))


def open_sales(ctx: Ctx) -> list[Sale]:
    """The sales since the last tick ran, which can still be undone. The latest is last."""
    return [sale for sale in ctx.world.sales if sale.tick == ctx.tick]


def undoable_sales(ctx: Ctx) -> list[Tower]:
    """The towers that `UndoSale` can still name. The latest to be sold is last."""
    return [sale.tower for sale in open_sales(ctx)]


def cooldown_timer(ability: str) -> str:
    return f"ability:{ability}"


def early_call_bonus(ctx: Ctx) -> int:
    """The TP that calling the next wave now would pay."""
    world = ctx.world
    if not (skipped := seconds_skipped(ctx)):
        return 0
    return math.floor(world.with_perks(skipped * world.content.rules.early_call, "early_call"))


def seconds_skipped(ctx: Ctx) -> float:
    """The seconds of countdown that calling the next wave now would skip."""
    world = ctx.world
    if refusal(ctx, CallWave()) or world.setup.sandbox:
        return 0
    if state_of(ctx) == MatchState.COUNTDOWN:
        return ctx.timers.left(NEXT_WAVE) / TICKS_PER_SECOND
    return world.plan(world.waves.upcoming).countdown


def refusal(ctx: Ctx, command: Command) -> str | None:
    """Why a player's command would be dropped now, in words for the player, or None."""
    world = ctx.world
    if isinstance(command, GoEndless):
        return None if state_of(ctx) == MatchState.WON else "only a victory can go on"
    if not in_play(ctx):
        return "the match is over"
    match command:
        case Build(_, _, way) | Turn(_, way) | Cast(_, _, way) if way and not _is_direction(way):
            return _NO_DIRECTION
        case Build(kind, cell):
            reason = kind_refusal(world, kind) or site_refusal(world, cell, kind)
            return reason or _too_dear(world, price(world, kind))
        case Upgrade(entity, rank):
            if not (tower := world.towers.get(entity)):
                return NO_TOWER
            if rank not in world.content.towers[tower.kind].upgrades(tower.rank):
                return "that upgrade does not come next"
            return _too_dear(world, price(world, tower.kind, rank))
        case SetTargeting(_, mode) if mode not in get_args(Targeting):
            return f"there is no targeting mode called {mode}"
        case Sell(entity) | SetTargeting(entity, _) | SetLock(entity, _):
            return None if entity in world.towers else NO_TOWER
        case Focus(target):
            gone = target and world.enemies.living_row(target) is None
            return "that slime is gone" if gone else None
        case Turn(entity, facing):
            return _turn_refusal(ctx, entity, facing)
        case OpenDam(entity):
            return _opening_refusal(world, entity)
        case UndoSale(entity):
            return _undo_refusal(ctx, entity)
        case Cast(ability, at):
            return _cast_refusal(ctx, ability, at)
        case BuyPerk(perk):
            return _perk_refusal(world, perk)
        case CallWave(wave):
            return _call_refusal(ctx, wave)
    return None


def kind_refusal(world: World, kind: str) -> str | None:
    """Why no tower of this kind can be built now, wherever and at whatever price."""
    if kind not in world.content.towers:
        return f"there is no tower called {kind}"
    if kind not in world.limits.towers:
        return _NOT_OFFERED
    if towers_left(world) == 0 and not is_bare_wall(world.content, kind):
        return f"this match allows no more than {world.limits.most_towers} at once"
    return None


def site_refusal(world: World, cell: Cell, kind: str | None = None) -> str | None:
    """Why a tower of this kind, or an ordinary one, cannot stand on a cell, whatever it costs."""
    tile, site = world.board.tile(cell), world.content.towers[kind].site if kind else "ground"
    if tile is None:
        return "that is off the map"
    if cell in world.board.unsettled:
        return "this ground will change"
    if tile not in SITES[site]:
        if site == "ground":
            return f"can't build on the {tile.name.lower()}"
        return "it must stand on the road" if site == "road" else "it must stand on a field"
    if world.tower_on(cell):
        return "a tower stands there"
    if kind and site == "road":
        return _road_refusal(world, cell, kind)
    if tile is not Tile.FIELD:
        return None
    # A slime may lean a little over the edge: the new wall eases it off.
    return _blocking_refusal(world, cell, clearance=0.5) or _detour_refusal(world, cell)


def _is_direction(way: complex) -> bool:
    """Whether a vector can be scaled to length 1 without overflow or loss of precision."""
    return 1e-100 < abs(way.real) + abs(way.imag) < 1e100


def _road_refusal(world: World, cell: Cell, kind: str) -> str | None:
    """Keeps posts from closing a road, alone or side by side."""
    kinds = world.content.towers
    others = (tower for tower in world.towers.values() if kinds[tower.kind].site == "road")
    if any(abs(other.at - centre(cell)) < _DEVICE_GAP for other in others):
        return "too close to another device on the road"
    start, end = world.board.across(cell)
    narrow = kinds[kind].body == "post" and abs(end - start) < _DEVICE_GAP
    return "the road is too narrow here" if narrow else None


def _turn_refusal(ctx: Ctx, entity: int, facing: complex) -> str | None:
    if not (tower := ctx.world.towers.get(entity)):
        return NO_TOWER
    if not ctx.world.content.towers[tower.kind].aimed:
        return "only a device can be turned"
    if not facing:
        return _NO_DIRECTION
    if cmath.isclose(direction(facing), tower.aim):
        return "it faces that way already"
    return _too_dear(ctx.world, turn_price(ctx, tower))


def _opening_refusal(world: World, entity: int) -> str | None:
    if not (tower := world.towers.get(entity)):
        return NO_TOWER
    if not isinstance(world.stats[entity].rank.weapon, DamWeapon):
        return "that is not a dam"
    return "it is open already" if tower.open_until else None


def _blocking_refusal(world: World, cell: Cell, clearance: float) -> str | None:
    """Why a field's cell cannot be blocked. Walkers must be `clearance` radii away from it."""
    enemies = world.enemies
    walking = enemies.alive & ~enemies.flying
    walkers = enemies.position[walking]
    offsets = walkers - centre(cell)
    gaps = np.maximum(np.abs(offsets.real), np.abs(offsets.imag)) - 0.5
    if (gaps <= enemies.radius[walking] * clearance).any():
        return "a slime is in the way"
    connected = world.board.still_connected(blocking=cell)
    if not all(connected.issuperset(gate) for gate in world.level.gates.values()):
        return "that would seal the route"
    if any(board.is_sealed_by({cell}) for board in world.boards_to_come()[1:]):
        return "that would seal the route once the ground changes"
    if not connected.issuperset(map(cell_at, walkers.tolist())):
        return "that would wall a slime in"
    return None


def _detour_refusal(world: World, cell: Cell) -> str | None:
    """Forbids lengthening a restless walker's way, or moving walls could hold a wave for ever."""
    enemies, board = world.enemies, world.board
    restless = enemies.position[enemies.alive & enemies.restless & ~enemies.flying]
    if not len(restless):
        return None
    before, after = board.flow.to_go, distances(board.open_cells - {cell}, board.crystal)
    places = set(map(cell_at, restless.tolist())) & before.keys()
    longer = any(after[place] > before[place] + 1e-6 for place in places)
    return "these slimes have walked long enough: no more detours" if longer else None


def _undo_refusal(ctx: Ctx, entity: int) -> str | None:
    world = ctx.world
    if not (sale := next((each for each in open_sales(ctx) if each.tower.id == entity), None)):
        return "a sale can be undone only until play goes on"
    cell = sale.tower.cell
    if world.tower_on(cell):
        return "a tower stands there"
    reason = None
    if world.content.towers[sale.tower.kind].site == "road":
        reason = _road_refusal(world, cell, sale.tower.kind)
    elif world.board.tile(cell) is Tile.FIELD:
        # The walls as they were before the sale are no detour, but with a new one they may be.
        rebuilt = world.last_entity > sale.last_entity
        reason = _blocking_refusal(world, cell, clearance=0)
        reason = reason or (_detour_refusal(world, cell) if rebuilt else None)
    return reason or kind_refusal(world, sale.tower.kind) or _too_dear(world, sale.refund)


def _too_dear(world: World, cost: int) -> str | None:
    short = cost - world.ledger.tp
    return f"needs {short} more TP" if short > 0 else None


def _cast_refusal(ctx: Ctx, ability: str, at: complex) -> str | None:
    board = ctx.world.board
    if ability not in ctx.world.content.abilities:
        return f"there is no ability called {ability}"
    if ability not in ctx.world.limits.abilities:
        return _NOT_OFFERED
    if left := ctx.timers.left(cooldown_timer(ability)):
        return f"ready in {math.ceil(left / TICKS_PER_SECOND)} s"
    on_map = 0 <= at.real < board.width and 0 <= at.imag < board.height
    return None if on_map else "that is off the map"


def _perk_refusal(world: World, key: str) -> str | None:
    perks, ledger = world.content.perks, world.ledger
    if key not in perks:
        return f"there is no perk called {key}"
    if key in ledger.perks:
        return "you have that perk"
    if perks_are_drawn(world):
        if key not in perk_choices(world):
            return "that perk is not among the choices"
    elif missing := [perks[need].name for need in perks[key].requires if need not in ledger.perks]:
        return f"needs {' and '.join(missing)} first"
    short = perks[key].cost - ledger.sp
    return f"needs {short} more SP" if short > 0 and not world.setup.sandbox else None


def _call_refusal(ctx: Ctx, wave: int | None) -> str | None:
    world = ctx.world
    if wave is not None and not world.setup.sandbox:
        return "only a sandbox can jump to a wave"
    if wave is not None and not 1 <= wave <= LAST_ENDLESS_WAVE:
        return f"there is no wave {wave}"
    if not world.has_wave(world.waves.upcoming):
        return "that was the last wave"
    if state_of(ctx) not in (MatchState.COUNTDOWN, MatchState.CLEARING):
        return "this wave is still arriving"
    return None
