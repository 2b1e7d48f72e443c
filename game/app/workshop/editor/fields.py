"""The fields of the editors' panels: numbers that can be stepped, dragged or typed, and texts."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from game.widgets import Box, Ui, button, text_field, theme
from game.widgets.focus import SIDEWAYS
from game.widgets.tips import TipSource

_STEP_BUTTON = 26
_DRAG_A_STEP = 7
DRAG_SLACK = 4
"""How far the pointer may stray between press and release, for it to be a click."""


class Scale(NamedTuple):
    """The values that a number's field offers."""

    step: float
    low: float
    high: float
    unit: str = ""

    def held(self, value: float) -> float:
        """Gives the nearest value within the bounds, which is whole if the step is."""
        value = min(self.high, max(self.low, value))
        return round(value) if isinstance(self.step, int) else round(value, 4)

    def stepped(self, value: float, steps: float) -> float:
        """Gives the value so many whole steps on, or the next round one in that direction.

        >>> Scale(0.5, 0, 9).stepped(1.2, 1), Scale(0.5, 0, 9).stepped(1.2, -1)
        (1.5, 1.0)
        """
        start = (math.floor if steps > 0 else math.ceil)(round(value / self.step, 6))
        return self.held((start + steps) * self.step) if steps else value


@dataclass
class _FieldState:
    pressed_at: float = 0
    start: float = 0
    is_dragged: bool = False
    typed: str | None = None


def number_field(
    ui: Ui, id: str, box: Box, value: float, scale: Scale, tip: TipSource = None
) -> float:
    """A number between a minus and a plus. A sideways drag changes it, and a click types it."""
    state = ui.memory(f"{id}:state", _FieldState)
    side = min(_STEP_BUTTON, box.w / 4)  # In a narrow field, the number comes first.
    less, rest = box.cut_left(side, gap=2)
    more, middle = rest.cut_right(side, gap=2)
    down, up = (
        button(ui, place, id=f"{id}:{icon}", icon=icon, style=theme.CAPTION._replace(size=10))
        for place, icon in ((less, "minus"), (more, "plus"))
    )
    value = scale.stepped(value, up - down)
    if state.typed is not None and ui.input.focus == id:
        state.typed = text_field(ui, id, middle, state.typed, hint=f"{value:g}", longest=9)
        try:
            return scale.held(float(state.typed.replace(",", ".")))
        except ValueError:
            return value
    state.typed = None
    response = ui.interact(id, middle, tip=tip, keys=SIDEWAYS, tracks=True)
    if response.pressed:
        state.pressed_at, state.start, state.is_dragged = ui.pointer[0], value, False
    if response.held or response.released:
        moved = ui.pointer[0] - state.pressed_at
        state.is_dragged |= abs(moved) > DRAG_SLACK
        value = scale.stepped(state.start, int(moved / _DRAG_A_STEP))
    if response.clicked and not (response.released and state.is_dragged):
        state.typed, ui.input.focus = "", id
    is_lit = response.hovered or response.held or response.focused
    ui.panel(middle, theme.INK, 8, border=theme.FOCUS if is_lit else None, thickness=1.5)
    ui.text(middle.inset(3, 0), f"{value:,.7g}{scale.unit}", theme.STRONG, align="center")
    return scale.stepped(value, response.step)


def line_field(ui: Ui, id: str, box: Box, text: str, hint: str = "", longest: int = 80) -> str:
    """A text field that shows what is being typed, even while the file has a tidier form of it."""
    state = ui.memory(f"{id}:state", _FieldState)
    if ui.input.focus != id or state.typed is None:
        state.typed = text
    before = state.typed
    state.typed = text_field(ui, id, box, before, hint=hint, longest=max(longest, len(text)))
    return text if state.typed == before else state.typed.strip()


def captioned(ui: Ui, box: Box, caption: str) -> Box:
    """Writes a caption at the left of a box, and gives the rest."""
    words, rest = box.cut_left(ui.text_width(caption, theme.CAPTION) + 2, gap=6)
    ui.text(words, caption, theme.CAPTION)
    return rest
