"""The row of wave numbers, which are clicked to choose a wave and dragged to reorder them."""

from game.app.workshop.editor.fields import DRAG_SLACK
from game.app.workshop.editor.waves.wave_edits import WaveEdits
from game.widgets import Box, Tip, Ui, button, theme

_WIDEST, _NARROWEST = 46, 30
_ADD = 112


class WaveStrip:
    """A chip for each wave, or for as many as fit, and the buttons that add and delete one."""

    def __init__(self, edits: WaveEdits) -> None:
        self._edits = edits
        self._chips: list[tuple[int, Box]] = []
        self._first = 0
        self._pressed_at = 0.0

    def wave_at(self, ui: Ui) -> int | None:
        """Gives the wave whose chip is under the pointer, and lights it as a place to drop on."""
        for index, chip in self._chips:
            if chip.inset(-2, -6).holds(ui.pointer):
                ui.focus_ring(chip, 8)
                return index
        return None

    def draw(self, ui: Ui, row: Box) -> None:
        edits = self._edits
        delete, row = row.cut_right(row.h, gap=4)
        copy, row = row.cut_right(row.h, gap=4)
        add, row = row.cut_right(_ADD, gap=4)
        self._lay_out(ui, row)
        for index, chip in self._chips:
            self._draw_chip(ui, chip, index)
        if button(ui, add, "Add wave", icon="plus", text_color=theme.GOOD):
            edits.add_wave()
        if button(ui, copy, id="wave:copy", icon="copy", tip="Copy the wave"):
            edits.copy_wave()
        only = "A level needs a wave." * (len(edits.waves) == 1)
        if button(ui, delete, id="wave:delete", icon="bin", tip="Delete the wave", disabled=only):
            edits.remove_wave()

    def _lay_out(self, ui: Ui, row: Box) -> None:
        count, chosen = len(self._edits.waves), self._edits.draft.cursor.wave
        shown = max(1, min(count, int(row.w / _NARROWEST)))
        if not ui.input.held:  # The chosen wave has a neighbour in sight on each side.
            self._first = max(
                0, min(chosen - 1, count - shown, max(self._first, chosen + 2 - shown))
            )
        width = min(_WIDEST, row.w / shown)
        first = min(self._first, count - shown)
        self._chips = [
            (first + n, Box(row.x + n * width, row.y, width - 4, row.h)) for n in range(shown)
        ]

    def _draw_chip(self, ui: Ui, chip: Box, index: int) -> None:
        edits, name = self._edits, self._edits.waves[index].name
        tip = Tip(f"Wave {index + 1}" + f": {name}" * bool(name), "Drag it to reorder the waves.")
        response = ui.interact(f"wave:{index + 1}", chip, tip=tip)
        if response.pressed or (response.clicked and not response.released):
            ui.on_cue("click")
            edits.choose(index)
            self._pressed_at = ui.pointer[0]
        is_chosen = index == edits.draft.cursor.wave
        fill = theme.mix(theme.RAISED, theme.WHITE, 0.1 * (response.hovered or response.focused))
        ui.panel(chip, theme.FOCUS if is_chosen else fill, 8)
        ui.text(chip, str(index + 1), theme.STRONG, theme.INK if is_chosen else None, "center")
        is_dragged = abs(ui.pointer[0] - self._pressed_at) > DRAG_SLACK
        if (response.held or response.released) and is_dragged:
            to, place = min(self._chips, key=lambda each: abs(each[1].center[0] - ui.pointer[0]))
            if response.released:
                edits.move_wave(to)
            elif to != index:
                x = place.right + 0.5 if to > index else place.x - 3.5
                ui.fill(Box(x, place.y - 4, 3, place.h + 8), theme.TP)
