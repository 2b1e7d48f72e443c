"""Drawing in design units, sharp at the window's own size."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Concatenate, Literal, NamedTuple, ParamSpec

import pygame

from game.widgets import theme
from game.widgets.audit import DrawnText
from game.widgets.box import Box, Point
from game.widgets.shapes import Picture, draw_flat, draw_rounded
from game.widgets.text import ELLIPSIS, fitted, width_of, wrapped

Align = Literal["left", "center", "right"]
DESIGN_SIZE = (1280, 720)
P = ParamSpec("P")


class DrawCall(NamedTuple):
    """A drawing call that was put off, and the clip and the layer that it was made in."""

    draw: Callable[["Canvas"], None]
    clip: Box
    scrolls: bool
    layer: int


def stroke(
    draw: Callable[Concatenate["Canvas", P], None],
) -> Callable[Concatenate["Canvas", P], None]:
    """Marks a function that only draws, so that it can be skipped unseen, or recorded."""

    @wraps(draw)
    def made(canvas: "Canvas", /, *args: P.args, **options: P.kwargs) -> None:
        if canvas._recorded is not None:
            setting = canvas._clip, canvas._scrolls, canvas._layer
            canvas._recorded.append(DrawCall(lambda other: draw(other, *args, **options), *setting))
        elif canvas.visible:
            draw(canvas, *args, **options)

    return made


class Canvas:
    """A surface that is at least 1280 by 720 design units, divided by the interface scale."""

    def __init__(self) -> None:
        self.surface = pygame.Surface((1, 1))
        self.interface_scale = 1.0
        self.scale = 1.0
        """The number of pixels in a design unit."""
        self.screen = Box(0, 0, *DESIGN_SIZE)
        self.visible = True
        """False in a pass that only takes input. Skip costly drawing of your own then."""
        self.audit: list[DrawnText] | None = None
        """While this is a list, it collects every text of the frame."""
        self._clip = self.screen
        self._scrolls = False
        self._layer = 0
        self._recorded: list[DrawCall] | None = None

    def attach(self, surface: pygame.Surface) -> None:
        width, height = surface.get_size()
        self.surface = surface
        self.scale = min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1]) * self.interface_scale
        self.screen = self._clip = Box(0, 0, width / self.scale, height / self.scale)

    def px(self, length: float) -> int:
        """Converts a length to pixels, and gives at least one."""
        return int(length * self.scale + 0.5) or 1

    def rect(self, box: Box) -> pygame.Rect:
        """Converts a box to pixels. Boxes that touch still do."""
        x, y, w, h = box
        scale = self.scale
        # Here and in `text`, `int` does the rounding: `round` is several times slower.
        left, top = int(x * scale + 0.5), int(y * scale + 0.5)
        right, bottom = int((x + w) * scale + 0.5), int((y + h) * scale + 0.5)
        return pygame.Rect(left, top, right - left, bottom - top)

    def box(self, rect: pygame.Rect) -> Box:
        """Converts a rectangle of pixels to design units."""
        (x, y, w, h), scale = rect, self.scale
        return Box(x / scale, y / scale, w / scale, h / scale)

    @contextmanager
    def clipped(self, box: Box, *, scrolls: bool = False) -> Iterator[None]:
        """Keeps this block's drawing and input inside `box`."""
        outer = self._clip, self._scrolls
        self._clip, self._scrolls = box.overlap(self._clip), scrolls or self._scrolls
        self.surface.set_clip(self.rect(self._clip))
        try:
            yield
        finally:
            self._clip, self._scrolls = outer
            self.surface.set_clip(self.rect(self._clip))

    @contextmanager
    def recording(self) -> Iterator[list[DrawCall]]:
        """Records what this block draws, for `replay`, and leaves the surface as it is."""
        self._recorded = []
        try:
            yield self._recorded
        finally:
            self._recorded = None

    def replay(self, call: DrawCall) -> None:
        """Makes a drawing call that was recorded at the same scale. Its clip stays set."""
        draw, clip, self._scrolls, self._layer = call
        if clip is not self._clip:
            self._clip = clip
            self.surface.set_clip(self.rect(clip))
        draw(self)

    @stroke
    def fill(self, box: Box, color: theme.Color) -> None:
        draw_flat(self.surface, self.rect(box), color)

    @stroke
    def panel(
        self,
        box: Box,
        color: theme.Color | None = theme.PANEL,
        radius: float = 10,
        *,
        border: theme.Color | None = None,
        thickness: float = 2,
    ) -> None:
        """A rounded rectangle. With no colour it is only a border; with a large radius, a pill."""
        corner = int(radius * self.scale + 0.5)
        draw_rounded(self.surface, self.rect(box), corner, color, border, self.px(thickness))

    @stroke
    def line(self, start: Point, end: Point, color: theme.Color, thickness: float = 1) -> None:
        ends = pygame.Vector2(start) * self.scale, pygame.Vector2(end) * self.scale
        pygame.draw.line(self.surface, color, *ends, self.px(thickness))

    @stroke
    def picture(self, box: Box, picture: Picture) -> None:
        """Draws a picture as the largest square that fits, centred."""
        self.image(box, picture(self.px(min(box.w, box.h))))

    @stroke
    def image(self, box: Box, image: pygame.Surface) -> None:
        """Draws a ready surface, centred and not scaled."""
        self.surface.blit(image, image.get_rect(center=self.rect(box).center))

    @stroke
    def plot(self, box: Box, plot: Callable[[tuple[int, int]], pygame.Surface]) -> None:
        """Fills the box with the surface that `plot` makes for its size in pixels."""
        rect = self.rect(box)
        self.surface.blit(plot(rect.size), rect)

    @stroke
    def text(
        self,
        box: Box,
        text: str,
        style: theme.Style = theme.BODY,
        color: theme.Color | None = None,
        align: Align = "left",
        *,
        may_cut: bool = False,
    ) -> None:
        """One line, centred from top to bottom and never wider than the box.

        Too long a text shrinks a little and then ends in an ellipsis. With `may_cut` it keeps its
        size, and the audit does not count the ellipsis as a fault.
        """
        if not text:
            return
        x, y, w, h = box
        scale = self.scale
        room = int(w * scale + 1)
        size = int(style.size * scale + 0.5)
        line = fitted(text, style, color or style.color, size, room, not may_cut)
        left = x * scale
        if align != "left":
            spare = w * scale - line.image.width
            left += spare if align == "right" else spare / 2
        place = int(left + 0.5), int((y + h / 2) * scale + 0.5) - line.middle
        self.surface.blit(line.image, place)
        if self.audit is not None:
            ink = line.image.get_bounding_rect(96).move(place)
            setting = self.rect(self._clip), self._layer, self._scrolls
            self.audit.append(DrawnText(text, ink, *setting, line.shortened, may_cut))

    def paragraph(
        self,
        box: Box,
        text: str,
        style: theme.Style = theme.BODY,
        color: theme.Color | None = None,
        align: Align = "left",
        *,
        may_cut: bool = False,
    ) -> float:
        """Draws wrapped text from the top, as many lines as fit, and gives the height used."""
        lines = self.lines(text, box.w, style)
        fitting = max(1, int(box.h / style.line_height + 0.05))
        for number, line in enumerate(lines[:fitting]):
            row = Box(box.x, box.y + number * style.line_height, box.w, style.line_height)
            if number == fitting - 1 and len(lines) > fitting:
                line = " ".join(lines[number : number + 3]) + ELLIPSIS * (len(lines) > number + 3)
            self.text(row, line, style, color, align, may_cut=may_cut)
        return min(fitting, len(lines)) * style.line_height

    def lines(self, text: str, width: float, style: theme.Style = theme.BODY) -> tuple[str, ...]:
        return wrapped(text, style.face, self.px(style.size), int(width * self.scale))

    def text_width(self, text: str, style: theme.Style = theme.BODY) -> float:
        return width_of(text, style.face, self.px(style.size)) / self.scale

    def paragraph_height(self, text: str, width: float, style: theme.Style = theme.BODY) -> float:
        return len(self.lines(text, width, style)) * style.line_height
