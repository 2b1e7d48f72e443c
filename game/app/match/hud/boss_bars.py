"""The health of the bosses on the field."""

from game.app.match.hud.see_through import SeeThrough
from game.app.match.interaction.selection import Selection
from game.sim.units import ticks
from game.widgets import Box, Ui, bar, compact, theme

_MOST_BARS = 3
_LOOK_PERIOD = ticks(0.5)
_HEIGHT = 34
_WIDEST = 460
_PORTRAIT = 44


class BossBars:
    def __init__(self, hand: Selection) -> None:
        self._hand = hand
        self._bosses: list[int] = []
        self._looked_at = -_LOOK_PERIOD
        self._veil = SeeThrough(hand)

    @property
    def rows(self) -> list[int]:
        """Of those that have a bar."""
        enemies = self._hand.world.enemies
        return [row for boss in self._bosses if (row := enemies.living_row(boss)) is not None]

    def update(self) -> None:
        now, enemies = self._hand.match.ticks, self._hand.world.enemies
        if abs(now - self._looked_at) >= _LOOK_PERIOD:
            living = enemies.alive.nonzero()[0]
            self._bosses = sorted(enemies.ids(living[enemies.bosses(living)]))[:_MOST_BARS]
            self._looked_at = now

    def draw(self, ui: Ui, box: Box) -> None:
        rows = self.rows
        room = box.centered(min(box.w, _WIDEST * len(rows)), _HEIGHT)
        for place, row in zip(room.columns(len(rows), gap=8), rows, strict=True):
            self._draw_bar(ui, place, row)

    def draw_over_board(self, ui: Ui, field: Box) -> Box:
        """For when the bottom bar has no room. Gives the rest of the field."""
        if not self.rows:
            return field
        strip, rest = field.cut_top(_PORTRAIT)
        with ui.floating(), self._veil.over(ui, strip):
            self.draw(ui, strip.inset(12, 0))
        return rest

    def _draw_bar(self, ui: Ui, place: Box, row: int) -> None:
        hand, enemies = self._hand, self._hand.world.enemies
        kind, whole = enemies.kinds[enemies.kind[row]], enemies.max_hp[row]
        ui.panel(place, theme.PANEL, _HEIGHT)
        face, body = place.inset(0, 4).cut_right(14)[1].cut_left(_PORTRAIT)
        ui.picture(face.centered(_PORTRAIT, _PORTRAIT), hand.enemy_picture(kind))
        track, words = body.cut_bottom(9, gap=2)
        left, name = words.cut_right(40, gap=4)
        if name.w > _PORTRAIT:
            ui.text(name, hand.content.enemies[kind].name, theme.STRONG, may_cut=True)
        ui.text(left, compact(round(enemies.hp[row])), theme.CAPTION, align="right")
        bar(ui, track, enemies.hp[row] / whole, theme.BAD)
        shielded = min(1, enemies.shield[row] / whole)
        bar(ui, track.cut_top(4)[0], shielded, theme.FOCUS, track=None)
