"""Straining, opening and closing dams."""

from game.engine import Manager
from game.sim.commands import CloseDam, OpenDam, StrainDam
from game.sim.events import TowerFired
from game.sim.orders import NO_TOWER, refusal
from game.sim.state.entities import Tower
from game.sim.units import ticks
from game.sim.world import Ctx, MatchEngine


class DamManager(Manager):
    """Opens a dam for the player or under strain, and closes it again."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, OpenDam, _open_by_hand)
        self.handle(engine, StrainDam, _strain)
        self.handle(engine, CloseDam, _close)


def _open_by_hand(ctx: Ctx, command: OpenDam) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    _open(ctx, ctx.world.towers[command.tower])
    return None


def _strain(ctx: Ctx, command: StrainDam) -> str | None:
    if reason := refusal(ctx, OpenDam(command.tower)):
        return reason
    dam = ctx.world.towers[command.tower]
    dam.strain, dam.served = dam.strain + command.share, True
    ctx.ticket.result = {"strain": min(dam.strain, 1)}
    if dam.strain >= 1:
        _open(ctx, dam)
    return None


def _open(ctx: Ctx, dam: Tower) -> None:
    seconds = 1 / max(ctx.world.stats[dam.id].rate.total, 0.01)
    dam.strain, dam.fired_at, dam.served = 0, ctx.tick, True
    dam.open_until = ctx.tick + max(1, ticks(seconds))
    ctx.world.place_devices()
    ctx.emit(TowerFired(dam.id, 0, dam.at))


def _close(ctx: Ctx, command: CloseDam) -> str | None:
    if not (dam := ctx.world.towers.get(command.tower)):
        return NO_TOWER
    dam.open_until = 0
    ctx.world.place_devices()
    return None
