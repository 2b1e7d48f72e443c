"""Building, changing and firing towers."""

from game.engine import Manager
from game.sim.commands import (
    Aim,
    Build,
    GrantResource,
    Jam,
    MarkServed,
    Sell,
    SetLock,
    SetTargeting,
    Shoot,
    Turn,
    UndoSale,
    Upgrade,
)
from game.sim.events import TowerChanged, TowerFired
from game.sim.managers.damage import NO_TARGET
from game.sim.managers.score import ScoreManager
from game.sim.orders import NO_TOWER, default_facing, open_sales, price, refund, refusal, turn_price
from game.sim.state.entities import Sale, Tower
from game.sim.units import direction, ticks
from game.sim.world import Ctx, MatchEngine


class TowerManager(Manager):
    """Makes every change to a tower, except to its cooldown, its meters and a dam's gate."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, Build, _build)
        self.handle(engine, Upgrade, _upgrade)
        self.handle(engine, Sell, _sell)
        self.handle(engine, UndoSale, _undo_sale)
        self.handle(engine, SetTargeting, _set_targeting)
        self.handle(engine, SetLock, _set_lock)
        self.handle(engine, Turn, _turn)
        self.handle(engine, Aim, _aim)
        self.handle(engine, Shoot, _shoot)
        self.handle(engine, MarkServed, _mark_served)
        self.handle(engine, Jam, _jam)


def _build(ctx: Ctx, command: Build) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    world = ctx.world
    cost = price(world, command.tower)
    kind = world.content.towers[command.tower]
    tower = Tower(world.new_id(), command.tower, command.cell, kind.targeting, spent=cost)
    if kind.aimed:
        tower.aim = direction(command.facing or default_facing(world, command.cell))
    ctx.resources[ScoreManager].charge(ctx, tp=cost)
    world.towers[tower.id] = tower
    ctx.ticket.result = {"entity": tower.id, "cost": cost}
    _announce(ctx, tower, "built")
    return None


def _upgrade(ctx: Ctx, command: Upgrade) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    tower = ctx.world.towers[command.tower]
    cost = price(ctx.world, tower.kind, command.rank)
    ctx.resources[ScoreManager].charge(ctx, tp=cost)
    tower.spent += cost
    tower.rank = command.rank
    ctx.ticket.result = {"cost": cost}
    _announce(ctx, tower, "upgraded")
    return None


def _sell(ctx: Ctx, command: Sell) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    tower = ctx.world.towers.pop(command.tower)
    if tower.served:
        ctx.world.sold[tower.id] = tower
    sale = Sale(tower, refund(ctx.world, tower), ctx.tick, ctx.world.last_entity)
    ctx.world.sales = [*open_sales(ctx), sale]
    ctx.queue(GrantResource("TP", sale.refund))
    _announce(ctx, tower, "sold")
    return None


def _undo_sale(ctx: Ctx, command: UndoSale) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    world = ctx.world
    sale = next(each for each in world.sales if each.tower.id == command.tower)
    world.sales.remove(sale)
    world.sold.pop(command.tower, None)
    ctx.resources[ScoreManager].charge(ctx, tp=sale.refund)
    # Towers act in the order of their ids, so it takes its old place among them.
    world.towers = dict(sorted((world.towers | {command.tower: sale.tower}).items()))
    _announce(ctx, sale.tower, "built")
    return None


def _announce(ctx: Ctx, tower: Tower, change: str) -> None:
    ctx.world.recompute_towers()
    ctx.emit(TowerChanged(tower.id, change, tower.at))


def _set_targeting(ctx: Ctx, command: SetTargeting) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    tower = ctx.world.towers[command.tower]
    if tower.targeting != command.mode:
        tower.targeting, tower.target = command.mode, 0
    return None


def _set_lock(ctx: Ctx, command: SetLock) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    ctx.world.towers[command.tower].locked = command.locked
    return None


def _turn(ctx: Ctx, command: Turn) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    tower = ctx.world.towers[command.tower]
    ctx.ticket.result = {"cost": (cost := turn_price(ctx, tower))}
    ctx.resources[ScoreManager].charge(ctx, tp=cost)
    tower.aim = direction(command.facing)
    ctx.emit(TowerChanged(tower.id, "turned", tower.at))
    return None


def _aim(ctx: Ctx, command: Aim) -> str | None:
    if not (tower := ctx.world.towers.get(command.tower)):
        return NO_TOWER
    if not tower.target:
        tower.armed_at = ctx.tick
    tower.target, tower.streak = command.target, 0
    return None


def _shoot(ctx: Ctx, command: Shoot) -> str | None:
    world = ctx.world
    if not (tower := world.towers.get(command.tower)):
        return NO_TOWER
    if (row := world.enemies.living_row(command.target)) is None:
        return NO_TARGET
    at = world.enemies.position.item(row)
    if not world.content.towers[tower.kind].aimed:
        tower.aim = direction(at - tower.at)
    tower.fired_at, tower.served = ctx.tick, True
    tower.streak += 1
    for helper in world.stats[tower.id].helpers:
        world.towers[helper].served = True
    ctx.emit(TowerFired(tower.id, command.target, at))
    return None


def _mark_served(ctx: Ctx, command: MarkServed) -> str | None:
    towers = [ctx.world.towers[entity] for entity in command.towers if entity in ctx.world.towers]
    for tower in towers:
        tower.served = True
    return None if towers else NO_TOWER


def _jam(ctx: Ctx, command: Jam) -> str | None:
    towers = [ctx.world.towers[entity] for entity in command.towers if entity in ctx.world.towers]
    for tower in towers:
        tower.jammed_until = max(tower.jammed_until, ctx.tick + ticks(command.seconds))
    return None if towers else NO_TOWER
