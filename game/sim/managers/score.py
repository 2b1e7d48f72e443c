"""Score, lives, and the three resources."""

from game.engine import Manager
from game.sim.commands import GrantResource, UpdateScore
from game.sim.events import LevelGained
from game.sim.state.ledger import TOP_LEVEL, wp_for_level
from game.sim.world import Ctx, MatchEngine


class ScoreManager(Manager):
    """Keeps the score, the lives and the purse. No other manager changes them."""

    def init(self, engine: MatchEngine) -> None:
        self.handle(engine, UpdateScore, _update_score)
        self.handle(engine, GrantResource, _grant)

    def charge(self, ctx: Ctx, tp: int = 0, sp: int = 0) -> None:
        """Takes the price of a purchase that another manager is making.

        It is a call rather than a command, so that no two orders of one batch spend the same TP.
        """
        ctx.world.ledger.tp -= tp
        ctx.world.ledger.sp -= sp


def _update_score(ctx: Ctx, command: UpdateScore) -> None:
    world = ctx.world
    difficulty = world.content.rules.difficulties[world.setup.difficulty]
    if points := round(command.points * difficulty.score):
        world.ledger.score += points
        parts = world.ledger.score_parts
        parts[command.part] = parts.get(command.part, 0) + points
    world.ledger.lives = max(0, world.ledger.lives + command.lives)


def _grant(ctx: Ctx, command: GrantResource) -> str | None:
    ledger = ctx.world.ledger
    if command.amount < 0:
        return "a grant cannot be negative"
    match command.resource:
        case "TP":
            ledger.tp += command.amount
        case "SP":
            ledger.sp += command.amount
        case "WP":
            ledger.wp += command.amount
            _gain_levels(ctx)
    return None


def _gain_levels(ctx: Ctx) -> None:
    ledger, rules = ctx.world.ledger, ctx.world.content.rules
    while ledger.level < TOP_LEVEL and ledger.wp >= wp_for_level(rules, ledger.level + 1):
        ledger.level += 1
        ctx.emit(LevelGained(ledger.level))
