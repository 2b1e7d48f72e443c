"""The wires between the diagram's nodes: their course, and their pictures."""

import io
import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.inspector.analysis.flow_graph import Link, Role
from game.inspector.panels.flow.layout import LANES, TITLE, FlowLayout
from game.widgets import Box, Canvas, stroke, theme
from game.widgets.box import Point

_THICKEST = 7.0
_HEAVY = 12
"""The least traffic that makes a wire its thickest."""
_SAMPLES = 48
_CORNER = 16
_ARROW = 5


class Wire(NamedTuple):
    """A wire's two ends: an S-curve or, with a `lane`, a U-turn that runs along that x."""

    start: complex
    end: complex
    lane: float | None = None
    run_in: float = 0
    """The length for which an S-curve runs straight at its end, across other wires' lanes."""

    def at(self, share: float) -> complex:
        """The point that lies this share of the way along it."""
        points = _course(self)[0]
        index, part = divmod(min(max(share, 0), 0.9999) * (_SAMPLES - 1), 1)
        return points[int(index)] * (1 - part) + points[int(index) + 1] * part

    @property
    def length(self) -> float:
        return _course(self)[1]

    def distance(self, point: Point) -> float:
        """How near it comes to a point."""
        steps = np.linspace(0, 1, int(self.length / 3) + 2)
        return min(abs(self.at(share) - complex(*point)) for share in steps.tolist())


def wire_of(layout: FlowLayout, link: Link) -> Wire:
    """Routes a link, from the side of each node that the loop's direction asks for."""
    source, target = link
    out, into = layout.nodes[source], layout.nodes[target]
    match source.role, target.role:
        case Role.MANAGER, Role.EVENT:
            return Wire(_right(out), _right(into), layout.lanes[source])
        case Role.SYSTEM, Role.QUEUE:
            return Wire(_right(out), _left(into), run_in=round((into.x - out.right) * LANES * 0.8))
        case Role.HANDLER, Role.QUEUE:
            return Wire(_left(out), _left(into), layout.lanes[source])
    return Wire(_right(out), _left(into)) if out.x < into.x else Wire(_left(out), _right(into))


def thickness(count: int, heaviest: int) -> float:
    """A wire's width for its traffic, beside the heaviest wire's. One command shows too.

    >>> thickness(1, 100), thickness(30, 100), thickness(100, 100), thickness(3, 3)
    (1.0, 3.5, 7.0, 3.0)
    """
    share = count / max(heaviest, _HEAVY)
    return round(2 + 2 * (_THICKEST - 1) * math.pow(share, 0.75)) / 2


@stroke
def draw_wire(ui: Canvas, wire: Wire, width: float, color: theme.Color, opacity: float) -> None:
    """Draws a smooth, translucent wire, which ends in an arrowhead unless it is a hairline."""
    ui.surface.blit(*_picture(wire, width, color, opacity, ui.scale))


def guides(layout: FlowLayout) -> list[Wire]:
    """The loop in five strokes, from each area to the next, for under the wires."""
    systems, queues, managers, events, handlers = (layout.zones[role] for role in Role)
    level, outside = queues.center[1], managers.right + managers.w / 4
    back = queues.x - (queues.x - systems.right) * LANES * 0.75
    return [
        Wire(complex(systems.right, level - 40), complex(queues.x, level - 40)),
        Wire(complex(queues.right, level - 40), complex(managers.x, level - 40)),
        Wire(complex(managers.right, level - 40), _right(events), outside),
        Wire(_left(events), _right(handlers)),
        Wire(_left(handlers), complex(queues.x, level + 40), back),
    ]


def title_arrows(layout: FlowLayout) -> list[Wire]:
    """The arrows from one area's title to the next one's, where those lie side by side."""
    systems, queues, managers, events, handlers = (layout.zones[r].cut_top(TITLE)[0] for r in Role)
    return [
        Wire(_right(systems) - 10, _left(queues) - 4),
        Wire(_right(queues) + 4, _left(managers) - 4),
        Wire(_left(events) - 4, _right(handlers) + 4),
    ]


def _left(box: Box) -> complex:
    return complex(round(box.x), round(box.center[1], 1))


def _right(box: Box) -> complex:
    return complex(round(box.right), round(box.center[1], 1))


def _curves(wire: Wire, arrow: float = _ARROW) -> list[tuple[complex, complex, complex, complex]]:
    """A wire as cubic Béziers. It stops short of its end, where the arrowhead is."""
    start, end, lane, run_in = wire
    if lane is None:
        end -= math.copysign(arrow, end.real - start.real)
        bent = end - run_in
        pull = (bent.real - start.real) * 0.6
        return [(start, start + pull, bent - pull, bent), (bent, bent, end, end)]
    out = math.copysign(1, lane - start.real)
    end += out * arrow
    down = math.copysign(min(_CORNER, abs(end.imag - start.imag) / 2), end.imag - start.imag) * 1j
    first, second = complex(lane, start.imag), complex(lane, end.imag)
    before, after = (first - out * min(_CORNER, abs(lane - x.real)) for x in (start, end))
    after = complex(after.real, end.imag)
    return [
        (start, start, before, before),
        (before, (before + first) / 2, first + down / 2, first + down),
        (first + down, first + down, second - down, second - down),
        (second - down, second - down / 2, (after + second) / 2, after),
        (after, after, end, end),
    ]


@lru_cache(maxsize=512)
def _course(wire: Wire) -> tuple[list[complex], float]:
    """Points at even steps along a wire, and its length."""
    t = np.linspace(0, 1, 16)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    points = np.append((np.array(_curves(wire)) @ weights.T).ravel(), wire.end)
    along = np.append(0, np.abs(np.diff(points)).cumsum())
    even = np.interp(np.linspace(0, along[-1], _SAMPLES), along, points)
    return even.tolist(), float(along[-1])


@lru_cache(maxsize=320)
def _picture(
    wire: Wire, width: float, color: theme.Color, opacity: float, scale: float
) -> tuple[pygame.Surface, tuple[int, int]]:
    curves = _curves(wire, max(_ARROW, width))
    points = np.append(curves, wire.end) * scale
    margin = math.ceil((width + 3) * scale)
    left, top = int(points.real.min()) - margin, int(points.imag.min()) - margin
    size = int(points.real.max()) + margin - left, int(points.imag.max()) + margin - top

    def xy(*places: complex) -> str:
        return " ".join(f"{p.real * scale - left:.2f} {p.imag * scale - top:.2f}" for p in places)

    neck, wing = curves[-1][3], (width * 0.7 + 1.6) * 1j
    path = f"M{xy(wire.start)}" + "".join(f"C{xy(*curve[1:])}" for curve in curves)
    head = f'<path d="M{xy(neck - wing, wire.end, neck + wing)}Z" fill="{color}"/>'
    if width < 1:
        path, head = f"{path}L{xy(wire.end)}", ""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g opacity="{opacity}"><path d="{path}" fill="none" stroke="{color}"'
        f' stroke-width="{width * scale:.2f}" stroke-linejoin="round"/>{head}</g></svg>'
    )
    picture = pygame.image.load(io.BytesIO(svg.encode()), "wire.svg").convert_alpha()
    picture.set_alpha(255, pygame.RLEACCEL)
    return picture, (left, top)
