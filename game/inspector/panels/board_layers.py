"""What the inspector draws on the board: layers, and marks on the selection."""

from collections.abc import Callable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

import numpy as np
import pygame

from game.inspector.state import InspectorState
from game.sim.events import Corpse, EnemyKilled
from game.sim.handlers.deaths import DEATH_SECONDS
from game.sim.message_fields import places_of
from game.sim.navigation.flow_field import OPEN, FlowField
from game.sim.queries import all_enemies, position_of
from game.sim.units import Points, centre, direction, ticks
from game.view.board import BoardView
from game.view.camera import Camera
from game.widgets import Box, Ui, theme

_TAG = theme.Style("bold", 12)
_MOST_MARKS = 60
_MOST_TAGS = 4
_MOST_CORPSES = 16


class BoardLayer(NamedTuple):
    """One switchable layer of debug drawing on the board."""

    about: str
    color: theme.Color
    draw: Callable[[Ui, BoardView, InspectorState, theme.Color], "list[Tag] | None"]


class Tag(NamedTuple):
    """A label that is drawn over a point of the board."""

    point: complex
    words: str
    color: theme.Color


def draw_layers(ui: Ui, view: BoardView, state: InspectorState) -> None:
    """Draws the layers that are switched on, and marks the selection."""
    with ui.clipped(ui.box(view.camera.rect)):
        tags: list[Tag] = []
        for name, layer in LAYERS.items():
            if name in state.layers:
                tags += layer.draw(ui, view, state, layer.color) or ()
        with ui.floating():
            _draw_tags(ui, view.camera, _mark_selection(ui, view, state) + tags)


def _mark_selection(ui: Ui, view: BoardView, state: InspectorState) -> list[Tag]:
    marked = {state.details.entity: theme.TP} if state.details else {}
    for entity in state.marked()[:_MOST_MARKS]:
        marked.setdefault(entity, theme.FOCUS)
    tags: list[Tag] = []
    for entity, color in marked.items():
        if place := view.place_of(state.match, entity):
            point, radius = place
            view.marks.selection(ui.surface, point, radius, color)
            if len(tags) < _MOST_TAGS:
                tags.append(Tag(point - 1j * (radius + 0.2), state.journal.names(entity), color))
    for point in places_of(state.ticket.message) if state.ticket else ():
        for arm in (0.16 + 0.16j, 0.16 - 0.16j):
            ends = view.camera.pixel(point - arm), view.camera.pixel(point + arm)
            pygame.draw.line(ui.surface, theme.INK, *ends, ui.px(5))
            pygame.draw.line(ui.surface, theme.FOCUS, *ends, ui.px(2))
    return tags


def _draw_tags(ui: Ui, camera: Camera, tags: list[Tag]) -> None:
    """Draws the labels, leaving out any that would cover an earlier one."""
    taken: list[pygame.Rect] = []
    for point, words, color in tags:
        x, y = (value / ui.scale for value in camera.pixel(point))
        width = min(200, ui.text_width(words, _TAG)) + 12
        box = Box(x - width / 2, y - 18, width, 17).kept_in(ui.box(camera.rect).inset(2))
        if ui.rect(box).collidelist(taken) < 0:
            taken.append(ui.rect(box))
            ui.panel(box, theme.INK, 8, border=color, thickness=1)
            ui.text(box.inset(4, 0), words, _TAG, color, "center", may_cut=True)


def _bodies(ui: Ui, view: BoardView, state: InspectorState, color: theme.Color) -> None:
    enemies, camera = all_enemies(state.match.world), view.camera
    radii = np.maximum(1, np.rint(enemies.radius * enemies.girth * camera.scale))
    corners = _pixels(camera.pixels(enemies.position) - radii * (1 + 1j))
    rings = (_ring(radius, color, 1) for radius in radii.astype(int).tolist())
    ui.surface.fblits(zip(rings, corners, strict=True))


def _contacts(ui: Ui, view: BoardView, state: InspectorState, color: theme.Color) -> None:
    radius = ui.px(2)
    points = view.camera.pixels(state.match.world.physics.contacts()) - radius * (1 + 1j)
    dot = _ring(radius, color, 0)
    ui.surface.fblits((dot, corner) for corner in _pixels(points))


def _pixels(points: Points) -> list[tuple[float, float]]:
    return list(zip(points.real.tolist(), points.imag.tolist(), strict=True))


@lru_cache(maxsize=128)
def _ring(radius: int, color: theme.Color, width: int) -> pygame.Surface:
    ring = pygame.Surface((2 * radius + 1,) * 2, pygame.SRCALPHA)
    pygame.draw.aacircle(ring, color, (radius, radius), radius, width)
    return ring


def _flow_field(ui: Ui, view: BoardView, state: InspectorState, color: theme.Color) -> None:
    board = view.camera.board
    flow = state.match.world.board.flow
    ui.surface.blit(_arrows(flow, board.size, view.camera.scale, color), board)


@lru_cache(maxsize=1)
def _arrows(
    flow: FlowField, size: tuple[int, int], scale: int, color: theme.Color
) -> pygame.Surface:
    sheet = pygame.Surface(size, pygame.SRCALPHA)
    quarters = [complex(x, y) for x in (-0.25, 0.25) for y in (-0.25, 0.25)]
    for point in (centre(cell) + quarter for cell in flow.to_go for quarter in quarters):
        if flow.underfoot[spot := flow.spot(point)] == OPEN:
            way = direction(flow.heading.item(spot)) * 0.18
            tip = point + way
            strokes = (point - way, tip, tip - way * (0.8 + 0.6j), tip, tip - way * (0.8 - 0.6j))
            pixels = [(each.real * scale, each.imag * scale) for each in strokes]
            pygame.draw.aalines(sheet, color, False, pixels)
    sheet.set_alpha(255, pygame.RLEACCEL)
    return sheet


def _ranges(ui: Ui, view: BoardView, state: InspectorState, color: theme.Color) -> None:
    world, camera = state.match.world, view.camera
    for tower in world.towers.values():
        radius = camera.length(world.stats[tower.id].range.total)
        pygame.draw.circle(ui.surface, color, camera.pixel(tower.at), radius, ui.px(1))


def _targets(ui: Ui, view: BoardView, state: InspectorState, color: theme.Color) -> None:
    world, camera = state.match.world, view.camera
    for tower in world.towers.values():
        if (aim := position_of(world, tower.target)) is not None:
            target = camera.pixel(aim)
            pygame.draw.aaline(ui.surface, color, camera.pixel(tower.at), target, ui.px(2))
            pygame.draw.circle(ui.surface, color, target, ui.px(3))


def _corpses(ui: Ui, view: BoardView, state: InspectorState, color: theme.Color) -> list[Tag]:
    def latest() -> list[Corpse]:
        span = range(state.now, state.now - ticks(DEATH_SECONDS), -1)
        messages = (ticket.message for ticket in state.journal.between(span))
        corpses = (each.corpse for each in messages if isinstance(each, EnemyKilled))
        return list(islice(corpses, _MOST_CORPSES))

    tags = []
    for corpse in state.cached("corpses", latest):
        view.marks.selection(ui.surface, corpse.at, corpse.radius - 0.1, color)
        words = f"{corpse.breed.enemy}, {corpse.xp} XP"
        tags.append(Tag(corpse.at - 1j * corpse.radius, words, color))
    return tags


LAYERS = {
    "Flow field": BoardLayer(
        "The heading that a walker takes from each spot.", theme.INK, _flow_field
    ),
    "Ranges": BoardLayer("Each tower's reach, with perks and auras.", theme.TEXT, _ranges),
    "Bodies": BoardLayer("The circles that the physics sees.", theme.FOCUS, _bodies),
    "Contacts": BoardLayer("Where bodies touched in the last step.", theme.TP, _contacts),
    "Targets": BoardLayer("Whom each tower aims at.", theme.BAD, _targets),
    "Corpses": BoardLayer(
        "The latest deaths, and the XP that each corpse carries.", theme.XP, _corpses
    ),
}
