"""How another part of the app joins the match screen."""

from game.widgets import Box, Ui


class AddOn:
    strip_height: float = 0
    """Of a strip of its own under the board. There is none beside the docked inspector."""

    def update(self, dt: float) -> None:
        """Called once a frame, before the ticks run."""

    def draw_strip(self, ui: Ui, box: Box) -> None:
        """Fills its strip."""

    def draw(self, ui: Ui) -> None:
        """Draws over the HUD, and reads its keys."""
