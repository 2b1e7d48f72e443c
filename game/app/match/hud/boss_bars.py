"""The health of the bosses on the field."""

from game.app.match.hud.see_through import SeeThrough
from game.app.match.model import MatchInfo
from game.sim.queries import EnemyFacts, living_enemies, living_enemy
from game.sim.units import ticks
from game.widgets import Box, Ui, bar, compact, theme

_MOST_BARS = 3
_LOOK_PERIOD = ticks(0.5)
_HEIGHT = 34
_WIDEST = 460
_PORTRAIT = 44


class BossBars:
    """Shows a health bar for each of the first few bosses on the field."""

    def __init__(self, info: MatchInfo) -> None:
        self._info = info
        self.bosses: list[EnemyFacts] = []
        """The bosses that have a bar."""
        self.more = 0
        """The number of bosses that have none."""
        self._ids: tuple[int, ...] = ()
        self._looked_at = -_LOOK_PERIOD
        self._see_through = SeeThrough(info)

    def update(self) -> None:
        """Reads the bosses' health. New bosses are looked for only twice a second."""
        if abs(self._info.match.ticks - self._looked_at) >= _LOOK_PERIOD:
            living = living_enemies(self._info.world)
            ids, self._looked_at = living[living.boss].ids(), self._info.match.ticks
            self._ids, self.more = ids[:_MOST_BARS], len(ids[_MOST_BARS:])
        self.bosses = [boss for id in self._ids if (boss := living_enemy(self._info.world, id))]

    def draw(self, ui: Ui, box: Box) -> None:
        """Draws the bars side by side, and says how many more bosses there are."""
        if self.more:
            mark, box = box.cut_right(40, gap=6)
            ui.panel(mark.centered(mark.w, _HEIGHT), theme.PANEL, _HEIGHT)
            ui.text(mark, f"+{compact(self.more)}", theme.STRONG, theme.BAD, "center")
        room = box.centered(min(box.w, _WIDEST * len(self.bosses)), _HEIGHT)
        for place, boss in zip(room.columns(len(self.bosses), gap=8), self.bosses, strict=True):
            self._draw_bar(ui, place, boss)

    def draw_over_board(self, ui: Ui, field: Box) -> Box:
        """Draws them on the board, where there is no bottom bar, and gives the rest of `field`."""
        if not self.bosses:
            return field
        strip, rest = field.cut_top(_PORTRAIT)
        with ui.floating(), self._see_through.over(ui, strip):
            self.draw(ui, strip.inset(12, 0))
        return rest

    def _draw_bar(self, ui: Ui, place: Box, boss: EnemyFacts) -> None:
        ui.panel(place, theme.PANEL, _HEIGHT)
        face, body = place.inset(0, 4).cut_right(14)[1].cut_left(_PORTRAIT)
        ui.picture(face.centered(_PORTRAIT, _PORTRAIT), self._info.enemy_picture(boss.breed.enemy))
        track, words = body.cut_bottom(9, gap=2)
        left, name = words.cut_right(40, gap=4)
        if name.w > _PORTRAIT:
            ui.text(
                name, self._info.content.enemies[boss.breed.enemy].name, theme.STRONG, may_cut=True
            )
        ui.text(left, compact(round(boss.hp)), theme.CAPTION, align="right")
        bar(ui, track, boss.hp / boss.max_hp, theme.BAD)
        shielded = min(1, boss.shield / boss.max_hp)
        bar(ui, track.cut_top(4)[0], shielded, theme.FOCUS, track=None)
