"""Changing the map: tides, and walls that crack and break."""

from game.engine import Manager
from game.sim.commands import ChangeGround, CrackWall
from game.sim.events import GroundChanged, WallCracked
from game.sim.navigation.flow_field import WALL
from game.sim.navigation.washing import landings
from game.sim.world import Ctx, MatchEngine


class GroundManager(Manager):
    """Turns the tiles of a level's legend into what they become, and back."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, CrackWall, _crack)
        self.handle(engine, ChangeGround, _change)


def _crack(ctx: Ctx, command: CrackWall) -> str | None:
    world = ctx.world
    if not (mark := world.board.breakable.get(command.cell)):
        return "no wall there can be broken"
    most = world.level.legend[mark].slams or 1
    world.cracks[mark] = slams = min(most, world.cracks.get(mark, 0) + max(0, command.slams))
    ctx.ticket.result = {"slams_left": most - slams}
    if slams < most:
        ctx.emit(WallCracked(command.cell, slams / most))
    else:
        _set_ground(ctx, world.board.changed | {mark})
    return None


def _change(ctx: Ctx, command: ChangeGround) -> str | None:
    world, enemies = ctx.world, ctx.world.enemies
    if (wanted := world.board.changed_in(command.wave)) == world.board.changed:
        return "the ground is like that already"
    # Tides that never end could turn a slow slime back for ever, and its wave would never end.
    if world.last_wave is None and (enemies.alive & enemies.restless & ~enemies.flying).any():
        return "it waits for the slimes that have walked long enough"
    _set_ground(ctx, wanted)
    return None


def _set_ground(ctx: Ctx, changed: frozenset[str]) -> None:
    world, enemies, before = ctx.world, ctx.world.enemies, ctx.world.board
    world.set_ground(changed)
    flow = world.board.flow
    caught = ((enemies.id > 0) & (flow.underfoot[enemies.spot] == WALL)).nonzero()[0]
    starts = tuple(enemies.position[caught].tolist())
    ends = tuple(landings(before, world.board, enemies, caught)) if starts else ()
    for row, place in zip(caught.tolist(), ends, strict=True):
        enemies.position[row] = enemies.previous[row] = place
        enemies.velocity[row], enemies.spot[row] = 0, flow.spot(place)
        world.physics.replace(row)
    ctx.ticket.result = {"washed": len(caught)}
    ctx.emit(GroundChanged(tuple(sorted(changed ^ before.changed)), starts, ends))
