"""`lure`: makes the targets walk the wrong way."""

from typing import Literal

from game.content.catalog import Content
from game.content.definitions.fields import Moment
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.commands import Steer
from game.sim.units import Flags, Rows
from game.sim.world import Ctx


class LureEffect(Effect):
    """Turns the targets toward the impact, or back along their route."""

    seconds: Moment = 1
    """How long."""
    toward: Literal["centre", "back"] = "centre"
    """Where they walk."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        if impact.targets:
            goal = impact.at if self.toward == "centre" else None
            ctx.queue(Steer(impact.targets, goal, self.seconds))

    def affects(self, ctx: Ctx, rows: Rows) -> Flags:
        return ctx.world.enemies.steadfast[rows] < 1

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        way = "holds slimes at the centre" if self.toward == "centre" else "turns slimes back"
        return f"{way} for {self.seconds:g} s"
