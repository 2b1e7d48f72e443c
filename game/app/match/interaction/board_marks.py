"""Marks that several tools put on the board: labels, auras and the preview of a push."""

from collections import Counter
from collections.abc import Sequence

from game.app.match.model import MatchInfo
from game.content.definitions.levels import Cell
from game.sim.behaviors.weapons.lane import LaneWeapon
from game.sim.queries.throws import Ending, ThrowPath, device_paths, device_zone
from game.sim.units import centre
from game.view.aiming import ending_color
from game.widgets import Box, Ui, theme

_LABEL = theme.Style("bold", 13)
_ENDINGS: dict[Ending, str] = {
    "fall": "into the pit",
    "spikes": "onto spikes",
    "slam": "into a wall",
    "leak": "into the crystal!",
}


def mark_aura(ui: Ui, info: MatchInfo, point: complex, reach: float) -> None:
    """Rings the towers that an aura at `point` reaches."""
    for tower in info.world.towers.values():
        if 0 < abs(tower.at - point) <= reach:
            info.view.marks.selection(ui.surface, tower.at, 0.42, theme.TP)


def mark_device(
    ui: Ui, info: MatchInfo, kind: str, rank: str, cell: Cell, facing: complex
) -> list[ThrowPath]:
    """Draws a device's zone, its arrow and where it would send a drip, and gives those paths."""
    world, at = info.world, centre(cell)
    stats = world.stats_for(kind, rank, cell)
    paths = device_paths(world, stats, cell, facing, tick=None)
    along = facing if isinstance(stats.rank.weapon, LaneWeapon) else 1
    info.aiming.zone(ui.surface, device_zone(world, stats, cell, facing), along, theme.FOCUS)
    info.aiming.paths(ui.surface, paths)
    info.aiming.arrow(ui.surface, at + facing * 0.5, at + facing * 1.4, theme.FOCUS)
    return paths


def tell_endings(paths: Sequence[ThrowPath], *, counted: bool) -> tuple[str, str]:
    """Says in a few words, and a colour, what a push comes to. A harmless one has no words."""
    counts = Counter(path.ending for path in paths)
    if not (endings := [ending for ending in _ENDINGS if counts[ending]]):
        return "", theme.WHITE
    parts = (f"{counts[e]} {_ENDINGS[e]}" if counted else _ENDINGS[e] for e in endings)
    return ", ".join(parts), ending_color("leak" if counts["leak"] else endings[0])


def label_behind(
    ui: Ui, info: MatchInfo, point: complex, way: complex, clear: float, words: str, color: str
) -> None:
    """Labels a push `clear` tiles above or under its point, on the side away from its paths."""
    offset = -1j * (clear + 1.4) if way.imag > 0.3 else 1j * (clear - 0.5)
    label_point(ui, info, point + offset, words, color)


def label_point(ui: Ui, info: MatchInfo, point: complex, words: str, color: str) -> None:
    """Draws a small label under a point of the board, unless the tutorial's bubble is there."""
    camera = info.view.camera
    x, y = camera.pixel(point + 0.65j)
    width = ui.text_width(words, _LABEL) + 20
    box = Box(x / ui.scale - width / 2, y / ui.scale, width, 24).kept_in(ui.box(camera.rect))
    if not words or ui.meets_bubble(box, "tutorial"):
        return
    with ui.floating():
        ui.panel(box, theme.INK, 12, border=color, thickness=1.5)
        ui.text(box, words, _LABEL, align="center")
