"""Taking back a sale, which is possible for as long as the match stands still."""

from game.app.match.model import HudContext
from game.sim.commands import UndoSale
from game.sim.orders import undoable_sales
from game.widgets import Box, Tip, Ui, button, theme

_SIZE = (200, 38)


def undo_sale(ui: Ui, hud: HudContext) -> None:
    """Puts back the tower that was sold last and selects it, or says why that cannot be done."""
    if not (sold := undoable_sales(hud.info.match.ctx)):
        ui.refuse("There is no sale to undo: one is final once the match moves on")
    elif hud.orders.give(ui, UndoSale(sold[-1].id)):
        hud.selection.select(sold[-1].id)


def draw_undo_button(ui: Ui, hud: HudContext, field: Box) -> None:
    """Draws the button that undoes the last sale in the board's corner, if there is such a sale."""
    if hud.orders.watching or not (sold := undoable_sales(hud.info.match.ctx)):
        return
    box = Box(field.right, field.bottom, *_SIZE).kept_in(field.inset(8))
    name = hud.info.content.towers[sold[-1].kind].title(sold[-1].rank)
    tip = Tip("Undo the sale", f"Puts {name} back for the coins that it paid, until you resume.")
    key, reason = hud.keys.label("undo_sale"), hud.orders.why_not(UndoSale(sold[-1].id))
    with ui.floating(box):
        if button(
            ui,
            box,
            f"Undo sale ({key})",
            id="undo_sale",
            color=theme.FOCUS,
            icon="again",
            tip=tip,
            disabled=reason,
        ):
            undo_sale(ui, hud)
