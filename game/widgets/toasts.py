"""Short notices that slide in at the top of the screen and leave by themselves."""

from dataclasses import dataclass
from typing import Literal

from game.widgets import theme
from game.widgets.box import Box
from game.widgets.canvas import Canvas
from game.widgets.shapes import glyph

Mood = Literal["info", "good", "bad"]

_GLYPHS = {"info": "right", "good": "check", "bad": "alert"}
_MOST_SHOWN = 3
_MOST_LINES = 5
_WIDEST = 560
_SLIDE_SECONDS = 0.15


@dataclass
class Toast:
    text: str
    mood: Mood
    seconds: float
    age: float = 0


class Toasts:
    """The notices that are showing, oldest first."""

    def __init__(self) -> None:
        self.shown: list[Toast] = []
        self.room: Box | None = None
        """Where a screen wants them in this frame, to keep them off its panels."""
        self.frame = Box(0, 0, 0, 0)
        """The box round all of them, as they were last drawn."""

    def room_under(self, box: Box) -> Box:
        """Gives the part of `box` below the toasts, as they were last drawn."""
        return box.cut_top(max(0, self.frame.bottom - box.y))[1]

    def add(self, text: str, mood: Mood, seconds: float | None = None, replaces: str = "") -> None:
        """Shows a toast, or restarts its time if it is showing. A longer text stays longer."""
        others = [toast for toast in self.shown if toast.text not in (text, replaces)]
        age = _SLIDE_SECONDS if any(toast.text == text for toast in self.shown) else 0
        toast = Toast(text, mood, seconds or min(12, 2 + len(text) / 18), age)
        self.shown = [*others, toast][-_MOST_SHOWN:]

    def age(self, dt: float) -> None:
        for toast in self.shown:
            toast.age += dt
        self.shown = [toast for toast in self.shown if toast.age < toast.seconds]

    def draw(self, canvas: Canvas, *, reduced_motion: bool) -> None:
        room, self.room = self.room or canvas.screen.cut_top(52)[1], None
        y, widest = room.y + 10, 0.0
        for toast in self.shown:
            width = min(_WIDEST, room.w - 74, canvas.text_width(toast.text) + 2)
            lines = min(_MOST_LINES, len(canvas.lines(toast.text, width)))
            height = max(1, lines) * theme.BODY.line_height + 18
            arriving = 0 if reduced_motion else max(0, 1 - toast.age / _SLIDE_SECONDS)
            frame = Box(room.x + (room.w - width - 58) / 2, y - 8 * arriving, width + 58, height)
            color = {"good": theme.GOOD, "bad": theme.BAD}.get(toast.mood, theme.FOCUS)
            canvas.panel(frame.moved(0, 3), "#00000050", 12)
            canvas.panel(frame, theme.INK, 12, border=color)
            mark, words = frame.inset(14, 9).cut_left(20, gap=10)
            canvas.panel(mark.centered(20, 20), color, 10)
            canvas.picture(mark.centered(14, 14), glyph(_GLYPHS[toast.mood], theme.INK))
            canvas.paragraph(words, toast.text, may_cut=True)
            y, widest = y + height + 8, max(widest, frame.w)
        self.frame = Box(room.center[0] - widest / 2, 0, widest, y - 4 if self.shown else 0)
