"""The tokens that travel the diagram: one for each command or event, until it is settled."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import pygame

from game.engine import Outcome, Ticket
from game.inspector.analysis.flow_graph import FlowGraph, Node, Role
from game.inspector.panels import palette
from game.inspector.panels.flow.layout import FlowLayout
from game.inspector.panels.flow.wires import wire_of
from game.inspector.panels.rows import color_of
from game.widgets import Box, Canvas, compact, glyph, theme

MOST_TOKENS = 80
TRAVEL = 0.45
"""The seconds that a token takes along one wire."""
_LEGS = (TRAVEL + 0.3, TRAVEL + 0.1, 0.35)
"""The least seconds for reaching the queue, for reaching the manager, and for being applied."""
_FALL = 1.4
_STAGGER = 0.07
_LEGS_DUE = {Outcome.QUEUED: 1, Outcome.HELD: 1, Outcome.SUBMITTED: 2}
_SIZE = 11
_SLOTS = 3


@dataclass
class Token:
    """A ticket on its way. It never runs ahead of the ticket, but may lag behind it."""

    ticket: Ticket
    starts: list[float] = field(default_factory=list)
    """The time at which each leg begins, for the legs that the ticket has made."""

    def catch_up(self, now: float) -> None:
        """Plans the legs that the ticket has made since the last call."""
        while len(self.starts) < _LEGS_DUE.get(self.ticket.outcome, len(_LEGS)):
            rested = self.starts[-1] + _LEGS[len(self.starts) - 1] if self.starts else now
            self.starts.append(max(now, rested))

    def is_over(self, now: float) -> bool:
        lasts = _FALL if self.ticket.outcome is Outcome.DROPPED else _LEGS[-1]
        return len(self.starts) == len(_LEGS) and now > self.starts[-1] + lasts


class Sighting(NamedTuple):
    """Where a token is: on which leg, and for how many seconds it has been on it."""

    ticket: Ticket
    leg: int
    age: float


class Tokens:
    """The tokens on the diagram. An effect sets out only when its cause has arrived."""

    def __init__(self) -> None:
        self._live: dict[int, Token] = {}
        self._seen: set[int] = set()

    def clear(self) -> None:
        self._live, self._seen = {}, set()

    def watch(self, tickets: Iterable[Ticket], now: float) -> None:
        """Gives a token to each new ticket. If there are too many, each type gets its share."""
        current = {ticket.id: ticket for ticket in tickets}
        self._live = {id: token for id, token in self._live.items() if not token.is_over(now)}
        for token in self._live.values():
            token.catch_up(now)
        turns: Counter[tuple[type, Outcome]] = Counter()
        fresh = []
        for id in sorted(current.keys() - self._seen - self._live.keys()):
            sort = type(current[id].message), current[id].outcome
            fresh.append((turns[sort], id))
            turns[sort] += 1
        self._seen = set(current)
        chosen = sorted(fresh)[: max(0, MOST_TOKENS - len(self._live))]
        for turn, id in sorted(chosen, key=lambda each: each[1]):
            ticket = current[id]
            cause = self._live.get(ticket.cause or 0)
            at_once = cause and cause.ticket.id in current and len(cause.starts) == len(_LEGS)
            start = max(now, cause.starts[-1]) if cause and at_once else now
            self._live[id] = Token(ticket, [start + min(turn, 6) * _STAGGER])
            self._live[id].catch_up(now)

    def sightings(self, now: float) -> Iterator[Sighting]:
        """The tokens that have set out and are not yet over."""
        for token in self._live.values():
            begun = [start for start in token.starts if start <= now]
            if begun and not token.is_over(now):
                yield Sighting(token.ticket, len(begun) - 1, now - begun[-1])


def draw_tokens(
    ui: Canvas,
    graph: FlowGraph,
    layout: FlowLayout,
    tokens: Iterable[Sighting],
    waiting: Counter[Node],
    *,
    jump: bool,
) -> None:
    """Draws tokens on their wires, in their queues, and meeting their ends.

    A node with more `waiting` than it has room to show gets the number. `jump` skips all travel.
    """
    resting: Counter[Node] = Counter()
    reasons: dict[Node, tuple[str, complex]] = {}
    for ticket, leg, age in tokens:
        home = graph.home(ticket)
        stops = graph.takers[home] if leg else [home]
        for stop in stops:
            box = layout.nodes[stop]
            wire = wire_of(layout, (home, stop) if leg else (graph.source(ticket), home))
            if leg == 2 and ticket.outcome is Outcome.DROPPED:
                reasons[stop] = ticket.reason or "", _draw_fall(ui, wire.end, 0 if jump else age)
            elif leg == 2:
                _draw_pulse(ui, box, color_of(ticket), age / _LEGS[-1])
            elif age < TRAVEL and not jump:
                share = age / TRAVEL
                for lag, size in ((0.12, 0.45), (0.06, 0.7), (0, 1)):
                    draw_token(ui, wire.at(_eased(max(0, share - lag))), ticket, size)
            else:
                slot, resting[stop] = resting[stop], resting[stop] + 1
                if slot < _SLOTS:
                    place = _slot(box, slot, stop.role in (Role.QUEUE, Role.HANDLER))
                    draw_token(ui, place, ticket, 1.3 if 0 <= age - TRAVEL < 0.08 else 1)
    for home, count in waiting.items():
        if count > _SLOTS <= resting[home]:
            _draw_count(ui, layout.nodes[home], count)
    for reason, point in reasons.values():
        _draw_reason(ui, reason, point)


def draw_token(ui: Canvas, point: complex, ticket: Ticket, size: float = 1) -> None:
    """Draws a command as a bead, and an event as a ring."""
    draw_bead(ui, point, color_of(ticket), _SIZE * size, hollow=ticket.kind == "event")


def draw_bead(
    ui: Canvas, point: complex, color: theme.Color, size: float, *, hollow: bool = False
) -> None:
    """Draws a glowing dot."""
    bead = _bead(color, ui.px(size), hollow)
    half = bead.width / 2
    ui.surface.blit(bead, (point.real * ui.scale - half, point.imag * ui.scale - half))


def _eased(share: float) -> float:
    return share * share * (3 - 2 * share)


def _slot(box: Box, slot: int, on_right: bool) -> complex:
    """A waiting token's place: in line from its node's right edge, or from its left."""
    x = (box.right - 4 if on_right else box.x + 2) - slot * (_SIZE - 3)
    return complex(x, box.center[1])


def _draw_pulse(ui: Canvas, box: Box, color: theme.Color, share: float) -> None:
    step = int(share * 5)
    ring = theme.faded(theme.mix(color, theme.WHITE, 0.5), 1 - step / 6)
    ui.panel(box.inset(-1 - step), None, 8 + step, border=ring, thickness=2)


def _draw_fall(ui: Canvas, start: complex, age: float) -> complex:
    """Draws a dropped command as a cross that bounces off its manager, and gives its place."""
    time = min(age, 0.6)
    point = start + complex(-8 - 34 * time, -60 * time + 150 * time * time)
    draw_bead(ui, point, theme.BAD, 15)
    ui.picture(Box(point.real - 6, point.imag - 6, 12, 12), glyph("close", theme.INK))
    return point


def _draw_count(ui: Canvas, box: Box, count: int) -> None:
    words = compact(count)
    tag = Box(box.right + 1, box.center[1] - 7, ui.text_width(words, palette.FIGURE) + 9, 14)
    ui.panel(tag, theme.TEXT, 7)
    ui.text(tag, words, palette.FIGURE, theme.INK, "center")


def _draw_reason(ui: Canvas, reason: str, point: complex) -> None:
    width = min(200, ui.text_width(reason, palette.FIGURE) + 14)
    tag = Box(point.real - 11 - width, point.imag - 9, width, 18)
    ui.panel(tag, theme.INK, 9, border=theme.BAD, thickness=1)
    ui.text(tag.inset(6, 0), reason, palette.FIGURE, theme.BAD, "center", may_cut=True)


@lru_cache(maxsize=128)
def _bead(color: theme.Color, side: int, hollow: bool) -> pygame.Surface:
    large = 8 * side
    bead, middle = pygame.Surface((large, large), pygame.SRCALPHA), (large / 2, large / 2)
    bead.fill(theme.faded(color, 0))
    for step in range(8):
        pygame.draw.circle(bead, theme.faded(color, 0.035 * step), middle, side * (4 - step / 5))
    pygame.draw.circle(bead, theme.INK, middle, side * 2.45)
    pygame.draw.circle(bead, theme.mix(color, theme.WHITE, 0.4), middle, side * 2)
    if hollow:
        pygame.draw.circle(bead, theme.INK, middle, side)
    return pygame.transform.smoothscale(bead, (2 * side, 2 * side))
