"""The start and the end of a match, and its keyframes."""

from game.engine import Manager, TimerControl, WorldLifecycle
from game.sim.commands import Despawn, GrantResource
from game.sim.forecast import wave_totals
from game.sim.state.waves import NEXT_WAVE
from game.sim.state_machine import MatchState, go_to, state_of
from game.sim.world import Ctx, MatchEngine

BEGIN = WorldLifecycle("begin")
KEYFRAME = WorldLifecycle("keyframe")
END = WorldLifecycle("end")


class LifecycleManager(Manager):
    """Begins and ends the match, and asks for its keyframes."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, WorldLifecycle, _apply)


def _apply(ctx: Ctx, command: WorldLifecycle) -> str | None:
    if command == BEGIN:
        if state_of(ctx) != MatchState.SETUP:
            return "the match has begun"
        _begin(ctx)
    elif command == KEYFRAME:
        # The match takes it when this tick or input is done, as state is whole only then.
        ctx.world.keyframe_due = True
    elif command == END:
        _end(ctx)
    else:
        return f"a match cannot {command.action}"
    return None


def _begin(ctx: Ctx) -> None:
    world = ctx.world
    skipped = (world.plan(number) for number in range(1, world.setup.wave))
    if owed := sum(wave_totals(world.content, world.setup.difficulty, p).tp for p in skipped):
        ctx.queue(GrantResource("TP", round(owed)))
    ctx.queue(go_to(MatchState.COUNTDOWN))


def _end(ctx: Ctx) -> None:
    if lingering := (*ctx.world.projectiles, *ctx.world.pools):
        ctx.queue(Despawn(lingering, "expired"))
    if ctx.timers.left(NEXT_WAVE):
        ctx.queue(TimerControl(NEXT_WAVE, "cancel"))
