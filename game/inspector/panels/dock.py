"""The docked layout: pages on the right, and the transport and the timeline under the board."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.engine.loop import AnyEngine
from game.inspector.inquiry import Inquiry, Page
from game.inspector.panels import detail, options
from game.inspector.panels.entity import draw_entity
from game.inspector.panels.managers import draw_managers
from game.inspector.panels.profile import draw_profile
from game.inspector.panels.queues import draw_queues
from game.inspector.panels.timeline import Timeline
from game.inspector.panels.timers import draw_timers
from game.inspector.panels.transport import Keys, draw_tick_map, draw_transport, status
from game.inspector.panels.why import draw_why
from game.view.art import Art
from game.widgets import Box, Ui, tabs, theme

_TABS = (Page.QUEUES, Page.MANAGERS, Page.WHY, Page.ENTITY, Page.TIMERS, Page.PROFILE)
_EDGE = 3


class Rooms(NamedTuple):
    game: Box
    pages: Box
    controls: Box


def share_window(screen: Box) -> Rooms:
    pages, left = screen.cut_right(min(560, screen.w * 0.47))
    controls, game = left.cut_bottom(min(250, screen.h * 0.38))
    return Rooms(game, pages, controls)


class Dock:
    def __init__(self, inquiry: Inquiry, art: Art, keys: Keys, menus: AnyEngine | None) -> None:
        self._inquiry = inquiry
        self._keys = keys
        self._timeline = Timeline()
        self._pages: dict[Page, Callable[[Ui, Box, Inquiry], None]] = {
            Page.QUEUES: draw_queues,
            Page.MANAGERS: draw_managers,
            Page.WHY: draw_why,
            Page.ENTITY: partial(draw_entity, art=art),
            Page.TIMERS: partial(draw_timers, menus=menus),
            Page.PROFILE: draw_profile,
            Page.BREAKPOINTS: options.draw_breakpoints,
            Page.LAYERS: options.draw_layer_switches,
            Page.EXPORT: options.draw_export,
        }

    def draw(self, ui: Ui) -> None:
        rooms = share_window(ui.screen)
        ui.fill(rooms.pages, theme.PANEL)
        ui.fill(rooms.controls, theme.PANEL)
        ui.fill(rooms.pages.cut_left(_EDGE)[0], theme.INK)
        ui.fill(rooms.controls.cut_top(_EDGE)[0], theme.INK)
        self._draw_pages(ui, rooms.pages.cut_left(_EDGE)[1].inset(7))
        self._draw_controls(ui, rooms.controls.cut_top(_EDGE)[1].inset(8, 6))

    def _draw_pages(self, ui: Ui, box: Box) -> None:
        inquiry = self._inquiry
        row, body = box.cut_top(27, gap=7)
        current = _TABS.index(inquiry.page) if inquiry.page in _TABS else -1
        if (chosen := tabs(ui, "page", row, _TABS, current, gap=5)) != current:
            inquiry.page = _TABS[chosen]
        self._pages[inquiry.page](ui, body, inquiry)

    def _draw_controls(self, ui: Ui, box: Box) -> None:
        inquiry = self._inquiry
        transport, box = box.cut_top(27, gap=6)
        schedule, box = box.cut_top(18, gap=2)
        words, box = box.cut_top(19)
        selected, box = box.cut_bottom(detail.HEIGHT, gap=3)
        draw_tick_map(ui, schedule, inquiry.probe)
        sentence, color = status(inquiry.probe)
        ui.text(words.inset(6, 0), sentence, theme.SMALL, color, may_cut=True)
        draw_transport(ui, transport, inquiry, self._keys)
        self._timeline.draw(ui, box, inquiry)
        detail.draw_detail(ui, selected, inquiry)
