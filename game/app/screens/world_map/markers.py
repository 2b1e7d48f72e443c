"""Draws what shows the player's progress on the map: markers, footprints and banners."""

import math
from functools import partial
from typing import NamedTuple

from game.app.screens.menu import icon
from game.app.screens.world_map.layout import LAIR, Leg
from game.view.art import Art
from game.widgets import Box, Fact, Tip, Ui, pressable, theme

_DISC = 42
_NAME = theme.Style("title", 14)
_NUMBER = theme.Style("title", 22, theme.WHITE, theme.INK)
_WON, _OPEN, _LOCKED = "#3f7fe0", "#f0563f", "#566076"
_MOST_MEDALS = 4


class Marker(NamedTuple):
    """What the map says of one level."""

    level: str
    name: str
    number: int | None
    """Its place in the campaign, if it has one."""
    won: bool
    stars: int
    most_stars: int
    medals: tuple[bool, ...]
    """Whether each of its challenges is won."""
    boss: tuple[str, str] | None
    """The name and the picture of the boss that first comes there."""
    locked: str
    """What it takes to open it, unless it is open."""

    def tip(self) -> Tip:
        facts = [Fact("Stars", f"{self.stars} of {self.most_stars}")]
        if self.medals:
            facts.append(Fact("Challenges won", f"{sum(self.medals)} of {len(self.medals)}"))
        if self.boss:
            facts.append(Fact("Boss", self.boss[0]))
        return Tip(self.name, facts=facts, warning=self.locked)


def draw_marker(
    ui: Ui, art: Art, place: complex, marker: Marker, room: float, chosen: bool
) -> bool:
    """Draws a level's marker, with its name no wider than `room`. Says whether it was pressed."""
    spot = Box(place.real, place.imag, 0, 0)
    response = pressable(
        ui,
        f"level:{marker.level}",
        spot.centered(62, 74).moved(0, 7),
        tip=None if chosen else marker.tip,
        default=chosen,
    )
    if not ui.visible:
        return response.clicked
    side = _DISC * (0.8 if marker.locked else 1) + 6 * (chosen or response.hovered)
    disc = spot.centered(side, side)
    if marker.boss:
        hop = ui.liveliness * 2 * abs(math.sin(ui.time * 2.5))
        lair = spot.centered(58, 58).moved(LAIR.real, LAIR.imag - hop)
        ui.picture(lair, partial(art.enemy, marker.boss[1]))
    is_next = marker.number is not None and not (marker.won or marker.locked)
    if is_next:
        swell = round(ui.liveliness * (ui.time % 1.4) / 1.4 * 12) / 12
        glow = theme.faded(theme.WHITE, 0.7 * (1 - swell))
        ui.panel(disc.inset(-3 - 14 * swell), None, 99, border=glow, thickness=3)
    _draw_disc(ui, art, disc, marker, chosen)
    if response.focused:
        ui.focus_ring(disc.inset(-3), 99)
    if marker.won:
        _draw_star_arc(ui, art, disc, marker)
    elif is_next:
        flag = spot.centered(30, 30).moved(8, -side / 2 - 12)
        ui.picture(flag, icon(art, "flag"))
    width = min(room, ui.text_width(marker.name, _NAME) + 16)
    plate = spot.centered(width, 21).moved(0, 34)
    ui.panel(plate, theme.TP if chosen else theme.faded(theme.INK, 0.93), 8)
    ink = theme.INK if chosen else "#b9c3d6" if marker.locked else theme.TEXT
    ui.text(plate.inset(4, 0), marker.name, _NAME, ink, "center")
    if marker.won:
        for number, won in enumerate(marker.medals[:_MOST_MEDALS]):
            across = (side / 2 + 7 + 14 * (number // 2)) * (1 if number % 2 else -1)
            medal = spot.centered(23, 23).moved(across, 11)
            ui.picture(medal, icon(art, "medal" if won else "medal_empty"))
    return response.clicked


def _draw_disc(ui: Ui, art: Art, disc: Box, marker: Marker, chosen: bool) -> None:
    color = _LOCKED if marker.locked else _WON if marker.won else _OPEN
    rim = theme.TP if chosen else theme.DIM if marker.locked else "#f4ead0"
    ui.panel(disc.inset(-2).moved(0, 4), "#0b0e1870", 99)
    ui.panel(disc.inset(-2), theme.INK, 99)
    ui.panel(disc, theme.mix(color, theme.INK, 0.25), 99, border=rim, thickness=3.5)
    ui.panel(disc.inset(6).moved(0, -1.5), color, 99)
    if marker.locked:
        ui.picture(disc.inset(7), icon(art, "lock"))
    elif marker.number is None:
        ui.picture(disc.inset(9), icon(art, "crystal"))
    else:
        ui.text(disc.inset(3), str(marker.number), _NUMBER, align="center")


def _draw_star_arc(ui: Ui, art: Art, disc: Box, marker: Marker) -> None:
    step = min(0.66, 2.4 / max(1, marker.most_stars))
    reach = disc.w / 2 + 7
    for number in range(marker.most_stars):
        turn = (number - (marker.most_stars - 1) / 2) * step
        place = disc.centered(22, 22).moved(reach * math.sin(turn), -reach * math.cos(turn))
        ui.picture(place, icon(art, "star" if number < marker.stars else "star_empty"))


def draw_footprints(ui: Ui, leg: Leg) -> None:
    """Dots a stretch of road that the player has walked."""
    for point in leg.points[::6]:
        ui.panel(Box(point.real, point.imag, 0, 0).centered(5.5, 5.5), "#b8402f", 99)


def draw_banner(ui: Ui, art: Art, room: Box, name: str, color: theme.Color, stars: str) -> Box:
    """Draws a ribbon with a region's name and, if they fit, its stars. Gives the ribbon's box."""
    count = ui.text_width(stars, theme.STRONG) + 26 if stars else 0
    wanted = ui.text_width(name, theme.LABEL) + 26
    count *= wanted + count <= room.w - 24
    width = min(room.w - 24, wanted + count)
    ribbon = room.centered(width, room.h)
    cloth = theme.mix(color, theme.INK, 0.55)
    ui.panel(
        ribbon.inset(-11, 3).moved(0, 5), theme.mix(cloth, theme.INK, 0.4), 4, border=theme.INK
    )
    ui.panel(ribbon.inset(-2), theme.INK, 8)
    ui.panel(ribbon, cloth, 6, border=color)
    figure, words = ribbon.inset(10, 0).cut_right(count)
    ui.text(words, name, theme.LABEL, align="center", may_cut=True)
    if count:
        star, figure = figure.cut_left(24, gap=1)
        ui.picture(star.inset(3).moved(2, 0), icon(art, "star"))
        ui.text(figure, stars, theme.STRONG, theme.TP)
    return ribbon
