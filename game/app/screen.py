"""What the app asks of whatever fills its window."""

from game.widgets import Ui


class Screen:
    def update(self, dt: float) -> None:
        """Lets time pass. Called once a frame, before `draw`, on the topmost screen only."""

    def draw(self, ui: Ui) -> None:
        """Draws the whole window and reacts to input. It may run several times in a frame."""

    def focus_lost(self) -> None:
        """The player has turned to another window, and wants a pause when that happens."""

    def close(self) -> None:
        """The screen will not be shown again."""
