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
from game.inspector.panels.transport import Keys, draw_speed, draw_tick_map, draw_transport, status
from game.inspector.panels.why import draw_why
from game.view.art import Art
from game.widgets import Box, Ui, tabs, theme
from game.widgets.still import Still

_TABS = (Page.QUEUES, Page.MANAGERS, Page.WHY, Page.ENTITY, Page.TIMERS, Page.PROFILE)
_EDGE = 3
_IDLE_REDRAWS = 4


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
        self._upper, self._lower = Still(), Still()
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
        rooms, inquiry, probe = share_window(ui.screen), self._inquiry, self._inquiry.probe
        selection = inquiry.page, inquiry.filter, inquiry.ticket, inquiry.dossier
        recalled = probe.recall and round(probe.recall.share, 1)
        # Paused, only a caret and the menus' engine move.
        beat = probe.paused and int(ui.time * _IDLE_REDRAWS)
        state = inquiry.edition, selection, probe.paused, probe.speed, probe.notice, recalled, beat
        self._upper.draw(ui, rooms.pages, self._draw_pages, state, eager=probe.paused)
        shows = state, inquiry.holding
        self._lower.draw(ui, rooms.controls, self._draw_controls, shows, eager=probe.paused)

    def _draw_pages(self, ui: Ui, box: Box) -> None:
        inquiry = self._inquiry
        inquiry.holding = False
        ui.fill(box, theme.PANEL)
        edge, box = box.cut_left(_EDGE)
        ui.fill(edge, theme.INK)
        row, body = box.inset(7).cut_top(27, gap=7)
        current = _TABS.index(inquiry.page) if inquiry.page in _TABS else -1
        if (chosen := tabs(ui, "page", row, _TABS, current, gap=5)) != current:
            inquiry.page = _TABS[chosen]
        self._pages[inquiry.page](ui, body, inquiry)

    def _draw_controls(self, ui: Ui, box: Box) -> None:
        inquiry = self._inquiry
        ui.fill(box, theme.PANEL)
        edge, box = box.cut_top(_EDGE)
        ui.fill(edge, theme.INK)
        transport, box = box.inset(8, 6).cut_top(27, gap=6)
        schedule, box = box.cut_top(18, gap=4)
        words, box = box.cut_top(20, gap=2)
        speed, words = words.cut_right(84, gap=4)
        selected, box = box.cut_bottom(detail.HEIGHT, gap=3)
        if ui.visible:
            draw_tick_map(ui, schedule, inquiry.probe)
            sentence, color = status(inquiry)
            ui.text(words.inset(6, 0), sentence, theme.SMALL, color, may_cut=True)
        draw_transport(ui, transport, inquiry, self._keys)
        draw_speed(ui, speed, inquiry.probe)
        self._timeline.draw(ui, box, inquiry)
        detail.draw_detail(ui, selected, inquiry)
