"""The player's abilities, focus and perks."""

from game.engine import Manager, TimerControl
from game.sim.commands import BuyPerk, Cast, Focus, UpdateScore
from game.sim.events import AbilityCast
from game.sim.managers.score import ScoreManager
from game.sim.orders import cast_heading, cooldown_timer, refusal
from game.sim.units import ticks
from game.sim.world import Ctx, MatchEngine


class PlayerManager(Manager):
    """Casts abilities, sets the focus of fire and buys perks."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, Cast, _cast)
        self.handle(engine, Focus, _focus)
        self.handle(engine, BuyPerk, _buy_perk)


def _cast(ctx: Ctx, command: Cast) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    world = ctx.world
    if not world.setup.sandbox:
        cooldown = world.with_perks(world.content.abilities[command.ability].cooldown, "cooldown")
        ctx.queue(TimerControl(cooldown_timer(command.ability), "start", ticks(cooldown)))
    heading = cast_heading(world, command.ability, command.at, command.heading)
    ctx.emit(AbilityCast(command.ability, complex(command.at), heading))
    return None


def _focus(ctx: Ctx, command: Focus) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    ctx.world.focus = command.target
    return None


def _buy_perk(ctx: Ctx, command: BuyPerk) -> str | None:
    if reason := refusal(ctx, command):
        return reason
    world = ctx.world
    perk = world.content.perks[command.perk]
    if not world.setup.sandbox:
        ctx.resources[ScoreManager].charge(ctx, sp=perk.cost)
    world.ledger.perks.append(command.perk)
    world.recompute_towers()
    if perk.lives and not world.limits.fixed_lives:
        ctx.queue(UpdateScore(lives=perk.lives))
    return None
