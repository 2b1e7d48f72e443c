"""The level-up animation: the XP bar swells into a golden badge, and stars tumble out."""

import math

from game.widgets import Box, Picture, Ui, theme

_SWELLING, _SETTLING = 0.16, 0.1
"""The shares of the animation in which the badge grows, and in which it shrinks back."""
_THICKNESS = 2.7
"""The badge's height, in heights of the bar."""
_NARROWEST = 110
_OVERSHOOT = 2.2
_STARS = 9
_STAR_SIZE = 22
_GOLDEN_RATIO = 0.618
_SHINE = theme.mix(theme.TP, theme.WHITE, 0.55)
_WORDS, _SMALL_WORDS = theme.Style("title", 20, theme.INK), theme.Style("title", 14, theme.INK)


def draw_flourish(ui: Ui, track: Box, age: float, star: Picture) -> None:
    """Draws the animation at `age`, from 0 to 1. The words go on last, so nothing crosses them."""
    swollen = 1.0 if ui.reduced_motion else _swollen(age)
    height = track.h * (1 + (_THICKNESS - 1) * swollen)
    badge = track.centered(max(track.w + 4, _NARROWEST), 2 * round(height / 2))
    if not ui.reduced_motion:
        _draw_stars(ui, track, age, star)
    with ui.floating():
        ui.panel(badge, theme.TP, badge.h, border=_SHINE)
        if swollen > 0.7:
            style = _WORDS if track.h > 10 else _SMALL_WORDS
            ui.text(badge.inset(6, 0), "Perk point!", style, align="center")


def _swollen(age: float) -> float:
    """The badge's size at that age: it grows a little past 1, holds at 1, and shrinks to 0."""
    if age < _SWELLING:
        to_go = 1 - age / _SWELLING
        return 1 - (1 + _OVERSHOOT) * to_go**3 + _OVERSHOOT * to_go**2
    return min(1, (1 - age) / _SETTLING)


def _draw_stars(ui: Ui, track: Box, age: float, star: Picture) -> None:
    flown = 1 - (1 - age) ** 4
    grown = math.sqrt(min(1, 10 * age, 2.5 * (1 - age)))
    for nth in range(_STARS):
        across = (nth + 0.5) / _STARS
        # Steps of the golden ratio look random, and never give two neighbours the same.
        vigour = 0.6 + 0.4 * (nth * _GOLDEN_RATIO % 1)
        x = track.x + track.w * across + 70 * (across - 0.5) * flown**2
        y = track.y + track.h / 2 + vigour * (50 * flown + 26 * age**2)
        side = 2 * round(_STAR_SIZE / 2 * vigour * grown)
        if side > 4:
            corner = (x - side / 2) * ui.scale, (y - side / 2) * ui.scale
            ui.surface.blit(star(ui.px(side)), corner)
