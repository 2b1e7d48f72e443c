"""`signal`: tells the wave file that something has happened."""

from game.content.catalog import Content
from game.content.definitions.fields import EventName
from game.engine import Emit
from game.sim.behaviors.impact import Effect, Impact, Modifiers
from game.sim.events import Custom
from game.sim.world import Ctx


class SignalEffect(Effect):
    """Raises a `Custom` event, which a wave's groups can wait for with `when`."""

    name: EventName
    """The event's name."""

    def apply(self, ctx: Ctx, impact: Impact) -> None:
        ctx.queue(Emit(Custom(self.name)))

    def describe(self, content: Content, modifiers: Modifiers = ()) -> str:
        return "calls for help"
