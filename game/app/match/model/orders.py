"""The one way by which the HUD gives orders."""

from collections import Counter

from game.app.wording import for_the_player
from game.control.match_controller import MatchController
from game.sim.commands import CallWave, Cast, Command
from game.sim.orders import cooldown_timer, refusal
from game.sim.queries.waves import wave_reached
from game.widgets import Ui, sentence

_CALL_GUARD_SECONDS = 0.8
"""The real time after a wave's start in which a call was surely meant for that wave."""


class Orders:
    """Passes the player's orders to the controller, or tells the player why one is refused."""

    def __init__(self, controller: MatchController) -> None:
        self._controller = controller
        self.watching = controller.session.watching
        """Whether the match is a replay, which takes no orders."""
        self.given: Counter[type] = Counter()
        """The number of orders given so far, by type."""
        inputs = [] if self.watching else controller.session.recorded().inputs
        earlier = (each.command for each in inputs if each.tick <= controller.match.ticks)
        self._cast_before = {each.ability for each in earlier if isinstance(each, Cast)}
        self._wave = wave_reached(controller.match.ctx)
        self._guard_left = 0.0

    @property
    def wave_just_began(self) -> bool:
        """Whether a wave began a moment ago, by the player's clock and at any speed."""
        return self._guard_left > 0 or self._wave != wave_reached(self._controller.match.ctx)

    def has_cast(self, ability: str) -> bool:
        """Whether an ability is recharging, or was cast before the match was taken up again."""
        timers = self._controller.match.ctx.timers
        return ability in self._cast_before or bool(timers.left(cooldown_timer(ability)))

    def update(self, dt: float) -> None:
        """Lets `dt` seconds of real time pass."""
        self._guard_left -= dt
        if self._wave != (wave := wave_reached(self._controller.match.ctx)):
            self._wave, self._guard_left = wave, _CALL_GUARD_SECONDS

    def why_not(self, command: Command) -> str:
        """The sentence that would refuse an order, or an empty one if it would be accepted."""
        if self.watching:
            return "This is a replay: take over to play"
        reason = refusal(self._controller.match.ctx, command)
        if not reason and isinstance(command, CallWave) and self.wave_just_began:
            return "A wave has only just begun"
        return sentence(for_the_player(reason or ""))

    def give(self, ui: Ui, command: Command) -> bool:
        """Gives an order or shows its refusal, and says whether it was given."""
        if reason := self.why_not(command):
            ui.refuse(reason)
        else:
            self._controller.give(command)
            self.given[type(command)] += 1
            if isinstance(command, CallWave):
                self._guard_left = _CALL_GUARD_SECONDS
            if self._controller.match.engine.inputs:
                ui.toast("That happens as soon as the match moves on.")
        return not reason
