"""An immediate-mode toolkit: text, panels, buttons, lists, tooltips and charts."""

from game.widgets import theme
from game.widgets.box import Box, Stack
from game.widgets.buttons import button, card, pressable, tabs
from game.widgets.cached_panel import CachedPanel
from game.widgets.canvas import Canvas, stroke
from game.widgets.charts import (
    Series,
    bar,
    chart,
    chart_columns,
    chart_part,
    compact,
    legend,
    sparkline,
)
from game.widgets.controls import choice, slider, text_field, toggle
from game.widgets.dialogs import dialog, draw_question
from game.widgets.input import KeyPress, Response
from game.widgets.scrolling import scroll_area, scroll_list, scroll_stack, scroll_to
from game.widgets.shapes import Picture, glyph
from game.widgets.text import first_few, sentence
from game.widgets.tips import Fact, Tip, draw_fact, keycap
from game.widgets.ui import Ui

__all__ = [
    "Box",
    "CachedPanel",
    "Canvas",
    "Fact",
    "KeyPress",
    "Picture",
    "Response",
    "Series",
    "Stack",
    "Tip",
    "Ui",
    "bar",
    "button",
    "card",
    "chart",
    "chart_columns",
    "chart_part",
    "choice",
    "compact",
    "dialog",
    "draw_fact",
    "draw_question",
    "first_few",
    "glyph",
    "keycap",
    "legend",
    "pressable",
    "scroll_area",
    "scroll_list",
    "scroll_stack",
    "scroll_to",
    "sentence",
    "slider",
    "sparkline",
    "stroke",
    "tabs",
    "text_field",
    "theme",
    "toggle",
]
