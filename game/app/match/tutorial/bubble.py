"""Where the tutorial's bubble goes, the tail that joins it to its subject, and a drag acted out."""

import pygame

from game.app.match.model import MatchInfo
from game.sim.units import cell_at, direction
from game.widgets import Box, Ui, theme

TAIL = 12
_DRAG_SECONDS = 1.8
_STEP = 40
_MOST_STEPS = 5
_CROSSING_COST = 400
_ROAD_COST = 45
"""How much farther a bubble goes from its subject to uncover one tile of road."""


def place_bubble(ui: Ui, info: MatchInfo, subject: Box, clear: Box, size: Box, room: Box) -> Box:
    """Places the bubble near its subject, off `clear`, and over as little road as it can."""
    nearest = subject.centered(size.w, size.h).kept_in(room)
    steps = range(-_MOST_STEPS * _STEP, _MOST_STEPS * _STEP + 1, _STEP)
    places = {nearest.moved(across, down).kept_in(room) for across in steps for down in steps}
    clear = clear.inset(-_STEP / 2)
    middle = complex(*subject.center)
    beyond = complex(*clear.center) - middle
    beyond *= abs(beyond) > 1

    def cost(place: Box) -> tuple[float, float, Box]:
        root = _nearest(place, middle)
        off_centre = abs(complex(*place.center) - middle) / 10
        away = abs(root - middle) + off_centre
        covered = place.overlap(clear).area
        # A tail across the drag would seem to point at the drag's far end.
        crosses = _CROSSING_COST * (((root - middle) * beyond.conjugate()).real > 0)
        return covered, away + crosses + _ROAD_COST * _road_under(ui, info, place), place

    return min(places, key=cost)


def draw_tail(ui: Ui, frame: Box, subject: Box, field: Box, color: str) -> None:
    """Draws a wedge towards the subject. It stops at the board's edge, short of any button."""
    if ui.visible:
        root = _nearest(frame.inset(TAIL), complex(*subject.center))
        tip = _nearest(field, _nearest(subject.inset(-6), root))
        across = direction(tip - root) * 1j * TAIL * 0.75
        corners = [corner * ui.scale for corner in (root + across, tip, root - across)]
        points = [(corner.real, corner.imag) for corner in corners]
        pygame.draw.polygon(ui.surface, color, points)
        pygame.draw.aalines(ui.surface, color, False, points)


def act_out(ui: Ui, info: MatchInfo, start: complex, end: complex, color: str) -> Box:
    """Shows a pointer that drags from `start` to `end`, and gives the box that the drag needs."""
    if ui.visible:
        done = min(max(ui.time % _DRAG_SECONDS - 0.3, 1 - ui.liveliness), 1)
        info.view.marks.selection(ui.surface, start, 0.3, color)
        info.aiming.arrow(ui.surface, start + direction(end - start) * 0.5, end, color)
        info.aiming.pointer(ui.surface, start + (end - start) * done, theme.WHITE)
    first, last = (info.view.camera.cell_rect(cell_at(point)) for point in (start, end))
    return ui.box(first.union(last).inflate(first.w, first.h))


def _road_under(ui: Ui, info: MatchInfo, box: Box) -> int:
    camera, rect = info.view.camera, ui.rect(box)
    first, last = camera.point(rect.topleft), camera.point(rect.bottomright)
    rows = slice(max(0, int(first.imag)), max(0, int(last.imag) + 1))
    columns = slice(max(0, int(first.real)), max(0, int(last.real) + 1))
    return int((info.world.board.flow.traffic[rows, columns] > 0).sum())


def _nearest(box: Box, point: complex) -> complex:
    x, y, _, _ = Box(point.real, point.imag, 0, 0).kept_in(box)
    return complex(x, y)
