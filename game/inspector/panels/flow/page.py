"""The Flow page: the diagram with its traffic, its tokens, and the list that a click opens."""

from collections import Counter
from functools import partial
from itertools import groupby
from typing import NamedTuple

from game.engine import Stage
from game.inspector.analysis.flow_graph import (
    Link,
    Node,
    Role,
    Traffic,
    TripCounter,
    Trips,
    path_of,
    trips_of,
)
from game.inspector.panels import palette
from game.inspector.panels.flow.layout import TITLE, FlowLayout, lay_out
from game.inspector.panels.flow.nodes import Look, draw_node, node_color, node_tip
from game.inspector.panels.flow.tokens import Tokens, draw_bead, draw_tokens
from game.inspector.panels.flow.wires import (
    Wire,
    draw_wire,
    guides,
    thickness,
    title_arrows,
    wire_of,
)
from game.inspector.panels.queues import draw_list
from game.inspector.panels.rows import chip
from game.inspector.state import InspectorState
from game.inspector.tracing.journal_index import JournalIndex
from game.sim.message_fields import touches
from game.widgets import Box, Canvas, Ui, glyph, stroke, theme

_TITLES = {
    Role.SYSTEM: "SYSTEMS ASK",
    Role.QUEUE: "QUEUES HOLD",
    Role.MANAGER: "MANAGERS APPLY",
    Role.EVENT: "EVENTS TELL",
    Role.HANDLER: "HANDLERS REACT",
}
_JUST_RAN = {
    Stage.QUEUES: Role.QUEUE,
    Stage.MANAGERS: Role.MANAGER,
    Stage.EVENTS: Role.HANDLER,
}
_TITLE = theme.Style("bold", 11)
_NOTE = theme.Style("text", 10, theme.DIM)
_LIST_SHARE = 0.27
_HAIRLINE = 0.8
_GUIDE = 17
_REACH = 6
_DRIFT = 70
"""The speed, in units a second, of the specks that show which way a running match flows."""


class DrawnWire(NamedTuple):
    """A wire as it was last drawn."""

    wire: Wire
    width: float
    color: theme.Color
    lit: bool


class Scene(NamedTuple):
    """The diagram as it stands on the screen, over which the tokens move."""

    area: Box
    layout: FlowLayout
    wires: dict[Link, DrawnWire]
    """The wires that carry traffic."""


class FlowPage:
    """Paints the diagram, which the dock keeps as a picture, and animates it in every frame."""

    def __init__(self, state: InspectorState) -> None:
        self.tokens = Tokens()
        self.shown: Scene | None = None
        self._state = state
        self._journal: JournalIndex | None = None
        self._counter = TripCounter()
        self._last_busy: Counter[Node] = Counter()
        self._senders: set[Node] = set()
        self._colors: dict[Node, theme.Color] = {}
        self._waiting: Counter[Node] = Counter()
        self._watched: object = None

    def paint(self, ui: Ui, box: Box, state: InspectorState) -> None:
        """Draws all that holds still between two refreshes, and takes the clicks."""
        if wanted := state.filter:
            listing, box = box.cut_bottom(box.h * _LIST_SHARE, gap=4)
        trips = self._trips()
        traffic = state.cached(("traffic", state.details), partial(state.graph.traffic, trips))
        chosen = wanted.through if wanted else ()
        self._last_busy |= Counter(dict.fromkeys(traffic.passed, state.edition))
        self._senders.update(source for source, _ in traffic.links)
        near = state.graph.traffic(trips, chosen).passed
        self._colors = {node: node_color(state.graph, node) for node in state.graph.code}
        # Until they have been busy, each group of commands gets its first few names.
        groups = groupby(self._colors, key=self._colors.get)
        turns = {node: turn for _, group in groups for turn, node in enumerate(group)}

        def rank(node: Node) -> tuple[float, ...]:
            return node in near, self._last_busy[node], traffic.passed[node], -turns[node]

        ui.panel(box.inset(-3, 0), theme.INK, 10)
        layout = lay_out(state.graph, box.inset(2, 4), rank, self._senders)
        pointed = self._take_input(ui, box, layout, traffic)
        # The list takes its room from the diagram, which leaves the pointer on another node.
        ui.pointer_left_over |= bool(state.filter and not wanted)
        self._draw_zones(ui, layout)
        focus = chosen or ((pointed,) if pointed and pointed in traffic.passed else ())
        picked = state.graph.traffic(trips, focus) if focus else None
        wires = self._draw_wires(ui, layout, traffic, picked)
        for node, place in layout.nodes.items():
            ring = theme.TEXT if node == pointed else theme.FOCUS if node in chosen else None
            ring = ring or (theme.FOCUS if self._has_just_run(node) else None)
            busy, dropped = node in traffic.passed, node in traffic.dropped
            breaks = state.graph.code[node] in state.tracer.breakpoints.types
            look = Look(self._colors[node], node in layout.named, busy, dropped, ring, breaks)
            draw_node(ui, place, node, look)
        self._draw_key(ui, layout.key)
        if wanted:
            draw_list(ui, listing, state, state.filter or wanted)
        _show(ui, self, Scene(box, layout, wires))

    def animate(self, ui: Ui) -> None:
        """Draws what moves: tokens while stepping or in slow motion, and otherwise a drift."""
        state, controller = self._state, self._state.controller
        if not (ui.visible and (scene := self.shown)):
            return
        with ui.clipped(scene.area), ui.floating():
            if controller.paused or controller.speed < 1:
                self._watch(ui.time)
                seen = self.tokens.sightings(ui.time)
                jump = ui.reduced_motion
                draw_tokens(ui, state.graph, scene.layout, seen, self._waiting, jump=jump)
            else:
                self.tokens.clear()
                self._watched = None
                if not ui.reduced_motion:
                    _draw_drift(ui, scene)

    def _trips(self) -> Trips:
        """The followed entity's whole path, or else everything of the last five seconds."""
        state = self._state

        def count() -> Trips:
            if state.journal is not self._journal:
                self._journal, self._counter = state.journal, TripCounter()
            if state.details:
                return trips_of(path_of(state.journal, state.details.history))
            return self._counter.count(state.journal, state.now)

        return state.cached(("trips", state.details), count)

    def _watch(self, now: float) -> None:
        """Hands the tokens the tickets of the latest tick, whenever the loop has moved."""
        state, ctx = self._state, self._state.match.ctx
        subject = id(state.journal), state.details and state.details.entity
        moment = subject, ctx.tick, ctx.last_id, state.tracer.changes
        if moment == self._watched:
            return
        if not isinstance(self._watched, tuple) or self._watched[0] != subject:
            self.tokens.clear()
        self._watched, journal = moment, state.journal
        first = ctx.tick - (not state.controller.inside_tick)
        tickets = [*journal.between(range(first, ctx.tick + 1)), *journal.pending()]
        if state.details:
            entity = state.details.entity
            tickets = path_of(journal, [each for each in tickets if touches(each, entity)])
        self.tokens.watch(tickets, now)
        self._waiting = Counter(state.graph.home(each) for each in tickets if each.tick < 0)

    def _take_input(self, ui: Ui, box: Box, layout: FlowLayout, traffic: Traffic) -> Node | None:
        """Makes the wires, the phases and the nodes clickable, and gives the node pointed at."""
        state, pointed = self._state, None
        if ui.interact("flow:wires", box, focusable=False).clicked and self.shown:
            wires = self.shown.wires
            gaps = {link: drawn.wire.distance(ui.pointer) for link, drawn in wires.items()}
            if gaps and gaps[link := min(gaps, key=gaps.__getitem__)] <= _REACH:
                state.list_through(link)
            else:
                state.filter = None
        for phase, card in layout.phases.items():
            tip = "Lists all that this phase's commit handled."
            if ui.interact(f"flow:{phase}", card.cut_top(TITLE)[0], tip=tip).clicked:
                state.list_through((), phase)
        for node, place in layout.nodes.items():
            response = ui.interact(
                f"flow:{node.role}:{node.name}",
                place.inset(0, -0.8),
                tip=partial(node_tip, state.graph, node, traffic),
                focusable=node in layout.named,
            )
            if response.clicked:
                state.list_through((node,))
            if response.right_clicked and isinstance(kind := state.graph.code.get(node), type):
                state.tracer.breakpoints.types ^= {kind}
            if response.focused or (response.hovered and not ui.pointer_left_over):
                pointed = node
        return pointed

    def _has_just_run(self, node: Node) -> bool:
        engine = self._state.match.engine
        return engine.stage is Stage.PASS and self._state.graph.passes.get(node) == engine.pass_name

    def _draw_zones(self, ui: Ui, layout: FlowLayout) -> None:
        state, engine = self._state, self._state.match.engine
        for role, zone in layout.zones.items():
            lit = _JUST_RAN.get(engine.stage) is role
            if role is not Role.SYSTEM:
                ui.panel(zone, theme.PANEL, 9, border=theme.FOCUS if lit else None, thickness=1)
            title = zone.cut_top(TITLE)[0].inset(-4, 0)
            ui.text(title, _TITLES[role], _TITLE, theme.TEXT, "center", may_cut=True)
        for arrow in title_arrows(layout):
            draw_wire(ui, arrow, 2, theme.DIM, 1)
        for phase, card in layout.phases.items():
            lit = state.controller.inside_tick and engine.ctx.phase is phase
            ui.panel(card, theme.PANEL, 9, border=theme.FOCUS if lit else None, thickness=1)
            color = theme.FOCUS if lit else None
            ui.text(card.cut_top(TITLE)[0], phase.upper(), theme.CAPTION, color, "center")

    def _draw_wires(
        self, ui: Ui, layout: FlowLayout, traffic: Traffic, picked: Traffic | None
    ) -> dict[Link, DrawnWire]:
        """Draws the idle routes as hairlines, and over them the traffic, the heaviest lowest."""
        graph, wires = self._state.graph, {}
        for guide in guides(layout):
            draw_wire(ui, guide, _GUIDE, theme.RAISED, 0.55)
        for home, takers in graph.takers.items():
            for link in ((home, taker) for taker in takers):
                if link not in traffic.links and layout.named.issuperset(link):
                    draw_wire(ui, wire_of(layout, link), _HAIRLINE, theme.LINE, 0.7)
        heaviest = max(traffic.links.values(), default=0)
        for link, count in traffic.links.most_common():
            color = self._colors[next(node for node in link if node in graph.takers)]
            lit = not picked or link in picked.links
            wires[link] = DrawnWire(wire_of(layout, link), thickness(count, heaviest), color, lit)
        for wire, width, color, lit in sorted(wires.values(), key=lambda each: each.lit):
            bright = 0.95 if picked or self._state.details else 0.7
            draw_wire(ui, wire, width, color, bright if lit else 0.12)
        return wires

    def _draw_key(self, ui: Ui, box: Box) -> None:
        state = self._state
        if not state.details:
            _draw_marks(ui, box)
            return
        label = f"only {state.journal.names(entity := state.details.entity)} ×"
        place, tip = box.centered(box.w, min(box.h, 26)), "Only its path is lit. Click for all."
        if chip(ui, "flow:unfollow", place, label, theme.TP, tip=tip, may_cut=True):
            state.forget(entity)


@stroke
def _show(_: Canvas, page: FlowPage, scene: Scene) -> None:
    """Hands over a scene with its picture's last stroke, which may come frames after its layout."""
    page.shown = scene


def _draw_drift(ui: Ui, scene: Scene) -> None:
    for wire, width, color, lit in scene.wires.values():
        if lit:
            share = (ui.time * _DRIFT + wire.start.imag * 7 + wire.end.imag * 3) / wire.length
            for speck in range(count := 1 + int(wire.length / 250)):
                draw_bead(ui, wire.at((share + speck / count) % 1), color, 3 + width / 2)


@stroke
def _draw_marks(ui: Canvas, box: Box) -> None:
    """Draws the key to the tokens, as far as there is room."""
    marks = {"command": palette.OTHER, "event": palette.EVENT, "dropped": theme.BAD, "last 5 s": ""}
    rows = box.inset(3, 0).rows(round(box.h / TITLE))
    cells = [cell for row in rows for cell in row.cut_left(row.w * 0.62)]
    for cell, (words, color) in zip(cells, marks.items(), strict=False):
        mark, place = cell.cut_left(11, gap=3) if color else (cell, cell)
        if words == "dropped":
            ui.picture(mark, glyph("close", color))
        elif color:
            draw_bead(ui, complex(*mark.center), color, 8, hollow=words == "event")
        ui.text(place, words, _NOTE, may_cut=True)
