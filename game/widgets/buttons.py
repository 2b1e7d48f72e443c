"""Things to press: buttons, cards, rows and tabs."""

from collections.abc import Sequence

from game.widgets import theme
from game.widgets.box import Box
from game.widgets.input import Response
from game.widgets.shapes import Picture, glyph
from game.widgets.tips import Tip, TipSource, as_tip
from game.widgets.ui import Ui

_LIP = 3
_TALL = 38


def pressable(
    ui: Ui,
    id: str,
    box: Box,
    *,
    label: str = "",
    tip: TipSource = None,
    hotkey: str = "",
    disabled: str = "",
    default: bool = False,
) -> Response:
    """A button that draws nothing. A disabled one can be focused, and says why when pressed."""

    def full_tip() -> Tip:
        own = as_tip(tip)
        title = own.title or ("" if own.text else label)
        return own._replace(
            title=title, hotkey=hotkey or own.hotkey, warning=disabled or own.warning
        )

    has_tip = tip or hotkey or disabled
    response = ui.interact(id, box, label=label, tip=full_tip if has_tip else None, default=default)
    if response.clicked and disabled:
        ui.refuse(disabled)
        return response._replace(clicked=False)
    if response.clicked:
        ui.on_cue("click")
    return response


def button(
    ui: Ui,
    box: Box,
    label: str = "",
    *,
    id: str = "",
    color: theme.Color | None = None,
    text_color: theme.Color | None = None,
    icon: Picture | str | None = None,
    style: theme.Style | None = None,
    tip: TipSource = None,
    hotkey: str = "",
    disabled: str = "",
    default: bool = False,
) -> bool:
    """Draws a button, and says whether it was pressed.

    `color` makes it bright, and `icon` is a picture or a glyph's name.
    `disabled` is the reason why it cannot be pressed. The `default` button gets the focus first,
    and takes Enter while nothing has the focus.
    """
    response = pressable(
        ui,
        id or label,
        box,
        label=label,
        tip=tip,
        hotkey=hotkey,
        disabled=disabled,
        default=default,
    )
    if not ui.visible:
        return response.clicked
    fill, ink = (color, theme.INK) if color else (theme.RAISED, text_color or theme.TEXT)
    if disabled:
        fill, ink = theme.mix(theme.RAISED, theme.PANEL, 0.4), theme.mix(theme.DIM, theme.INK, 0.2)
    elif response.hovered or response.focused:
        fill = theme.mix(fill, theme.WHITE, 0.25 if color else 0.1)
    tall = box.h >= _TALL
    radius = 12 if tall else 8
    face = box
    if tall:
        ui.panel(box.cut_top(_LIP)[1], theme.mix(fill, "#000000", 0.35), radius)
        face = box.cut_bottom(_LIP)[1].moved(0, _LIP - 1 if response.held else 0)
    ui.panel(face, fill, radius)
    if response.focused:
        ui.focus_ring(box, radius)
    picture = glyph(icon, ink) if isinstance(icon, str) else icon
    _caption(ui, face, label, picture, style or (theme.LABEL if tall else theme.STRONG), ink)
    return response.clicked


def _caption(
    ui: Ui, box: Box, label: str, icon: Picture | None, style: theme.Style, ink: theme.Color
) -> None:
    side = min(box.h - 8, style.size * 1.35)
    room = box.inset(min(8, box.w / 12), 0)
    if icon and label:
        width = min(room.w, side + 7 + ui.text_width(label, style))
        place, room = room.centered(width, room.h).cut_left(side, gap=7)
        ui.picture(place, icon)
    elif icon:
        ui.picture(box.centered(side, side), icon)
    ui.text(room, label, style, ink, "center")


def card(
    ui: Ui,
    id: str,
    box: Box,
    *,
    label: str = "",
    selected: bool = False,
    color: theme.Color | None = theme.RAISED,
    border: theme.Color | None = None,
    radius: float = 10,
    tip: TipSource = None,
    hotkey: str = "",
    disabled: str = "",
    default: bool = False,
) -> Response:
    """A pressable panel for the caller to draw on. With no colour it is a row of a list."""
    response = pressable(
        ui, id, box, label=label, tip=tip, hotkey=hotkey, disabled=disabled, default=default
    )
    if (response.hovered or response.focused) and not disabled:
        color = theme.mix(color or theme.PANEL, theme.WHITE, 0.08)
    border = theme.TP if selected else border
    if color or border:
        ui.panel(box, color, radius, border=border)
    if response.focused:
        ui.panel(box, None, radius, border=theme.FOCUS, thickness=3)
    return response


def tabs(
    ui: Ui,
    id: str,
    box: Box,
    labels: Sequence[str],
    current: int,
    *,
    color: theme.Color = theme.FOCUS,
    tips: Sequence[TipSource] = (),
    gap: float = 6,
) -> int:
    """A row of buttons of which one is chosen. Gives the chosen one's index."""
    chosen = current
    for index, (place, label) in enumerate(zip(box.columns(len(labels), gap), labels, strict=True)):
        lit = color if index == current else None
        tip = tips[index] if tips else None
        if button(ui, place, label, id=f"{id}:{index}", color=lit, tip=tip):
            chosen = index
    return chosen
