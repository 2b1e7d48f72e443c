"""The one way by which the HUD gives orders."""

from game.control.match_controller import MatchController
from game.sim.commands import Command
from game.sim.orders import refusal
from game.widgets import Ui, sentence


class Orders:
    """Passes the player's orders to the controller, or tells the player why one is refused."""

    def __init__(self, controller: MatchController) -> None:
        self._controller = controller
        self.watching = controller.session.watching
        """Whether the match is a replay, which takes no orders."""

    def why_not(self, command: Command) -> str:
        """The sentence that would refuse an order, or an empty one if it would be accepted."""
        if self.watching:
            return "This is a replay: take over to play"
        return sentence(refusal(self._controller.match.ctx, command) or "")

    def give(self, ui: Ui, command: Command) -> bool:
        """Gives an order or shows its refusal, and says whether it was given."""
        if reason := self.why_not(command):
            ui.refuse(reason)
        else:
            self._controller.give(command)
            if self._controller.match.engine.inputs:
                ui.toast("That applies when this tick ends.")
        return not reason
