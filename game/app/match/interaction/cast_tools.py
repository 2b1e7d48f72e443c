"""The tools that cast: an ability at a point, an aimed one, and the shove of a plain drag."""

from dataclasses import dataclass

import numpy as np

from game.app.match.interaction.board_marks import label_behind, tell_endings
from game.app.match.model import DRAG, MatchInfo, Orders, Tool
from game.content.catalog import Content
from game.sim.commands import Cast
from game.sim.queries import living_enemies
from game.sim.queries.throws import ability_paths
from game.sim.units import Ints, Points, direction
from game.widgets import Ui, theme

_ARROW_TAIL = 1.1
_SWEEP_STEP = 0.25


@dataclass
class CastTool(Tool):
    """An ability that the player is about to cast at a point."""

    ability: str
    hint = "Click the board to cast it."

    def exists_in(self, content: Content) -> bool:
        known = self.ability in content.abilities
        return known and type(cast_tool(content, self.ability)) is type(self)

    def preview(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> None:
        ability = info.content.abilities[self.ability]
        info.view.marks.aim(ui.surface, point, ability.radius, ability.art or self.ability)

    def use(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> bool:
        return orders.give(ui, Cast(self.ability, point))


class AimedCastTool(CastTool):
    """An ability that takes a place and then a direction."""

    hint = "Drag from the crowd the way to throw it. Or choose the place, then the way, with Enter."

    def preview(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> None:
        if self.anchor is None or abs(point - self.anchor) < DRAG:
            at = point if self.anchor is None else self.anchor
            super().preview(ui, info, orders, at)
            if self.anchor is not None:
                radius = info.content.abilities[self.ability].radius
                label_behind(ui, info, at, 1, radius, "Point the way to throw", theme.TP)
        else:
            show_cast(ui, info, orders, Cast(self.ability, self.anchor, point - self.anchor))

    def use(self, ui: Ui, info: MatchInfo, orders: Orders, point: complex) -> bool:
        if self.anchor is None:
            self.anchor = point
        elif abs(point - self.anchor) >= DRAG:
            return orders.give(ui, Cast(self.ability, self.anchor, direction(point - self.anchor)))
        return False


def cast_tool(content: Content, ability: str) -> CastTool:
    """The tool with which an ability is cast."""
    return (AimedCastTool if content.abilities[ability].aimed else CastTool)(ability)


def swipe(info: MatchInfo, ability: str, start: complex, end: complex) -> Cast:
    """The cast that a plain drag means.

    A drag across a crowd begins beside it, so the circle slides along the first stretch of the
    drag to where it catches the most.
    """
    reach = min(abs(end - start), 2 * info.content.abilities[ability].radius)
    places = start + direction(end - start) * np.arange(0, reach + _SWEEP_STEP / 2, _SWEEP_STEP)
    return Cast(ability, complex(places[_caught(info, ability, places).argmax()]), end - start)


def give_swipe(ui: Ui, info: MatchInfo, orders: Orders, cast: Cast) -> None:
    """Casts a plain drag, unless it catches nobody: a slip of the hand costs no cooldown."""
    name = info.content.abilities[cast.ability].name
    if reason := orders.why_not(cast):
        ui.refuse(f"{name}: {reason}")
    elif not _caught(info, cast.ability, np.array([cast.at])).any():
        ui.refuse(f"{name}: Drag across some slimes")
    else:
        orders.give(ui, cast._replace(heading=direction(cast.heading)))


def show_cast(ui: Ui, info: MatchInfo, orders: Orders, cast: Cast) -> None:
    """Draws an aimed cast's circle and arrow, and where it would send each slime."""
    radius, way = info.content.abilities[cast.ability].radius, direction(cast.heading)
    reason = orders.why_not(cast)
    paths = ability_paths(info.world, cast.ability, cast.at, way, info.match.ticks)
    color = theme.DIM if reason else theme.FOCUS
    info.view.marks.range_ring(ui.surface, cast.at, radius, color)
    info.aiming.paths(ui.surface, [] if reason else paths)
    tail = cast.at - way * (radius + 0.1)
    info.aiming.arrow(ui.surface, tail - way * _ARROW_TAIL, tail + way * 0.5, color)
    words, color = (reason, theme.BAD) if reason else tell_endings(paths, counted=True)
    label_behind(ui, info, cast.at, way, radius + 1.2 * abs(way.imag), words, color)


def _caught(info: MatchInfo, ability: str, places: Points) -> Ints:
    """How many slimes an ability would catch at each place."""
    enemies = living_enemies(info.world)
    gaps = np.abs(enemies.position - places[:, None]) - enemies.radius
    counts: Ints = (gaps <= info.content.abilities[ability].radius).sum(axis=1)
    return counts
