"""The docked layout: pages on the right, and the transport and the timeline under the board."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.loop import AnyEngine
from game.inspector.panels import detail, options, palette, table
from game.inspector.panels.entity import draw_entity
from game.inspector.panels.flow.page import FlowPage
from game.inspector.panels.managers import draw_managers
from game.inspector.panels.profile import draw_profile
from game.inspector.panels.queues import draw_queues
from game.inspector.panels.timeline import Timeline
from game.inspector.panels.timers import draw_timers
from game.inspector.panels.transport import (
    OPTIONS,
    TransportKeys,
    draw_speed,
    draw_tick_map,
    draw_transport,
    spread,
    status,
)
from game.inspector.panels.why import draw_why
from game.inspector.panels.why_not import draw_why_not
from game.inspector.state import InspectorState, Page
from game.inspector.whole_match.diff_page import draw_diff
from game.inspector.whole_match.search_page import draw_search
from game.inspector.whole_match.tasks import progress_of
from game.view.art import Art
from game.widgets import Box, Ui, button, theme
from game.widgets.incremental_panel import IncrementalPanel

_TAB_ROW = 31
_EDGE = 3
_BEATS = 4
"""The number of repaints in a second while the match is paused."""


class DockLayout(NamedTuple):
    """The parts of the window while the inspector is docked."""

    game: Box
    pages: Box
    controls: Box


def dock_layout(screen: Box) -> DockLayout:
    """Shares the window between the game, the pages and the controls."""
    pages, left = screen.cut_right(min(560, screen.w * 0.47))
    controls, game = left.cut_bottom(min(250, screen.h * 0.38))
    return DockLayout(game, pages, controls)


class Dock:
    """The docked inspector: its tabs, its page, the transport buttons and the timeline."""

    def __init__(
        self, state: InspectorState, art: Art, keys: TransportKeys, menus: AnyEngine | None
    ) -> None:
        self._state = state
        self._keys = keys
        self._timeline = Timeline()
        self.flow = FlowPage(state)
        self._tabs, self._page = IncrementalPanel(), IncrementalPanel()
        self._buttons, self._history = IncrementalPanel(), IncrementalPanel()
        self._painters: dict[Page, Callable[[Ui, Box, InspectorState], None]] = {
            Page.FLOW: self.flow.paint,
            Page.QUEUES: draw_queues,
            Page.MANAGERS: draw_managers,
            Page.WHY: draw_why,
            Page.WHY_NOT: draw_why_not,
            Page.ENTITY: partial(draw_entity, art=art),
            Page.TIMERS: partial(draw_timers, menus=menus),
            Page.PROFILE: draw_profile,
            Page.SEARCH: draw_search,
            Page.DIFF: draw_diff,
            Page.BREAKPOINTS: options.draw_breakpoints,
            Page.LAYERS: options.draw_layer_switches,
            Page.EXPORT: options.draw_export,
        }

    def draw(self, ui: Ui) -> None:
        layout, state, controller = dock_layout(ui.screen), self._state, self._state.controller
        selection = state.page, state.filter, state.ticket, state.details, state.tower, state.slime
        rebuilt = state.tracer.rebuild and round(state.tracer.rebuild.share, 1)
        # Paused, a new edition is the answer to a step, and only a caret and the menus move.
        stepped, beat = (
            controller.paused and state.edition,
            controller.paused and int(ui.time * _BEATS),
        )
        shows = selection, stepped, controller.speed, controller.notice
        figures = state.edition, rebuilt, beat, progress_of(state.search, state.diff)
        if state.page is Page.QUEUES:
            # Counted now, the figures do not add to the frame that lays the table out.
            table.lines_of(state, busy_only=False)
        tab_row, page = layout.pages.cut_top(7 + _TAB_ROW * len(_tab_rows(ui, layout.pages)))
        buttons, history = layout.controls.cut_top(61)
        self._tabs.draw(ui, tab_row, self._draw_tabs, shows)
        self._page.draw(ui, page, self._draw_page, shows, figures)
        if state.page is Page.FLOW:
            self.flow.animate(ui)
        self._buttons.draw(ui, buttons, self._draw_buttons, shows)
        self._history.draw(ui, history, self._draw_history, (shows, state.holding), figures)

    def _draw_tabs(self, ui: Ui, box: Box) -> None:
        state = self._state
        rows = _tab_rows(ui, box)
        room = _right_of_edge(ui, box).inset(7, 0).cut_top(7)[1]
        for row, pages in zip(room.rows(len(rows)), rows, strict=True):
            places = spread(row.cut_top(27)[0], [_tab_width(ui, page) for page in pages], gap=3)
            for place, page in zip(places, pages, strict=True):
                lit = theme.FOCUS if page is state.page else None
                if button(ui, place, page, id=f"page:{page}", color=lit, style=palette.FIGURE):
                    state.page = page

    def _draw_page(self, ui: Ui, box: Box) -> None:
        state = self._state
        state.holding = False
        body = _right_of_edge(ui, box).inset(7, 3).cut_bottom(4)[1]
        self._painters[state.page](ui, body, state)

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        ui.fill(box, theme.PANEL)
        edge, box = box.cut_top(_EDGE)
        ui.fill(edge, theme.INK)
        transport, box = box.inset(8, 6).cut_top(27, gap=6)
        draw_transport(ui, transport, self._state, self._keys)
        draw_tick_map(ui, box.cut_top(18)[0], self._state.controller)

    def _draw_history(self, ui: Ui, box: Box) -> None:
        state = self._state
        ui.fill(box, theme.PANEL)
        words, box = box.inset(8, 3).cut_bottom(3)[1].cut_top(20, gap=2)
        speed, words = words.cut_right(84, gap=4)
        selected, box = box.cut_bottom(detail.HEIGHT, gap=3)
        sentence, color = status(state)
        ui.text(words.inset(6, 0), sentence, theme.SMALL, color, may_cut=True)
        draw_speed(ui, speed, state.controller)
        self._timeline.draw(ui, box, state)
        detail.draw_detail(ui, selected, state)


def _tab_width(ui: Ui, page: Page) -> float:
    return ui.text_width(page, palette.FIGURE) * 1.2 + 2


def _tab_rows(ui: Ui, box: Box) -> list[list[Page]]:
    """Every page that has no button under the board, in one row if they fit, or else in two."""
    pages = [page for page in Page if page not in OPTIONS]
    if sum(_tab_width(ui, page) + 3 for page in pages) <= box.w - 14:
        return [pages]
    return [pages[: len(pages) // 2], pages[len(pages) // 2 :]]


def _right_of_edge(ui: Ui, box: Box) -> Box:
    """Clears a part of the right-hand panel, and gives the room inside its edge."""
    ui.fill(box, theme.PANEL)
    edge, rest = box.cut_left(_EDGE)
    ui.fill(edge, theme.INK)
    return rest
