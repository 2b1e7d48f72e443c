"""What is announced over the board: the level, waves, bosses and the end. None takes a click."""

from dataclasses import dataclass

from game.app.match.hand import Hand
from game.app.match.veil import Veil
from game.sim.ledger import stars
from game.sim.units import ticks
from game.widgets import Box, Ui, bar, compact, theme

_SLIDE_SECONDS = 0.25
_GREETING_SECONDS = 8
_MOST_BOSS_BARS = 3
_BOSS_LOOK_PERIOD = ticks(0.5)
_HEIGHT = 34
"""Of a banner or a boss bar: less than the map's top row, where few roads run."""
_TITLE = theme.Style("title", 22, outline=theme.INK)
_LINE = theme.Style("title", 16, outline=theme.INK)
_END = theme.Style("title", 64, outline=theme.INK)


@dataclass
class Banner:
    title: str
    line: str
    color: str
    enemy: str | None = None
    seconds: float = 2.4
    age: float = 0


class Banners:
    def __init__(self, hand: Hand, *, greets: bool) -> None:
        """If it `greets`, a match that has yet to begin is told what its level is about."""
        self._hand = hand
        self._wave = hand.world.waves.current
        self._banner: Banner | None = None
        self._ended_for = 0.0
        self._bosses: list[int] = []
        self._looked_at = -_BOSS_LOOK_PERIOD
        self._banner_veil, self._boss_veil = Veil(hand), Veil(hand)
        if greets and not self._wave and (level := hand.world.level).blurb:
            self._banner = Banner(level.name, level.blurb, theme.FOCUS, seconds=_GREETING_SECONDS)

    def update(self, dt: float) -> None:
        match, waves = self._hand.match, self._hand.world.waves
        if self._banner:
            self._banner.age += dt
            if self._banner.age > self._banner.seconds:
                self._banner = None
        if waves.current != self._wave:
            self._wave, self._banner = waves.current, self._wave_banner(waves.current)
        self._ended_for = self._ended_for + dt if match.over else 0
        if abs(match.ticks - self._looked_at) >= _BOSS_LOOK_PERIOD:
            self._looked_at, self._bosses = match.ticks, self._find_bosses()

    def draw(self, ui: Ui, box: Box) -> None:
        if not ui.visible:
            return
        room = self._draw_boss_bars(ui, box)
        if self._hand.match.over:
            self._draw_end(ui, box)
        elif self._banner:
            self._draw_banner(ui, ui.toasts.room_under(room), self._banner)

    def _wave_banner(self, number: int) -> Banner:
        hand = self._hand
        lineup = hand.outlook.lineup(number)
        if lineup.boss:
            name = hand.content.enemies[lineup.boss].name
            return Banner(name, f"Boss wave {number}", theme.BAD, lineup.boss)
        title = "Last wave" if number == hand.world.last_wave else f"Wave {number}"
        return Banner(title, lineup.plan.name, theme.TP)

    def _find_bosses(self) -> list[int]:
        enemies = self._hand.world.enemies
        rows = enemies.alive.nonzero()[0]
        return sorted(enemies.ids(rows[enemies.bosses(rows)]))[:_MOST_BOSS_BARS]

    def _draw_boss_bars(self, ui: Ui, box: Box) -> Box:
        """Gives the room under them."""
        enemies = self._hand.world.enemies
        rows = [row for boss in self._bosses if (row := enemies.living_row(boss)) is not None]
        if not rows:
            return box
        strip, rest = box.cut_top(_HEIGHT + 6)
        room = strip.centered(min(box.w - 24, 420 * len(rows)), _HEIGHT)
        with ui.floating(), self._boss_veil.over(ui, room.inset(0, -3)):
            for place, row in zip(room.columns(len(rows), gap=8), rows, strict=True):
                self._draw_boss_bar(ui, place, row)
        return rest

    def _draw_boss_bar(self, ui: Ui, place: Box, row: int) -> None:
        hand, enemies = self._hand, self._hand.world.enemies
        kind, whole = enemies.kinds[enemies.kind[row]], enemies.max_hp[row]
        ui.panel(place, theme.faded(theme.INK, 0.85), 17)
        face, body = place.inset(0, 4).cut_right(14)[1].cut_left(44)
        ui.picture(face.centered(44, 44), hand.enemy_picture(kind))
        track, words = body.cut_bottom(9, gap=2)
        left, name = words.cut_right(56, gap=4)
        ui.text(name, hand.content.enemies[kind].name, theme.STRONG, may_cut=True)
        ui.text(left, compact(round(enemies.hp[row])), theme.CAPTION, align="right")
        bar(ui, track, enemies.hp[row] / whole, theme.BAD)
        shielded = min(1, enemies.shield[row] / whole)
        bar(ui, track.cut_top(4)[0], shielded, theme.FOCUS, track=None)

    def _draw_banner(self, ui: Ui, box: Box, banner: Banner) -> None:
        shown = min(1, banner.age / _SLIDE_SECONDS, (banner.seconds - banner.age) / _SLIDE_SECONDS)
        portrait = _HEIGHT + 6 if banner.enemy else 0
        title_width = min(box.w / 3, ui.text_width(banner.title, _TITLE) + 4)
        line_width = ui.text_width(banner.line, _LINE) + 16 if banner.line else 0
        width = min(box.w - 24, portrait + title_width + line_width + 36)
        frame = box.cut_top(_HEIGHT + 6)[0].centered(width, _HEIGHT)
        if not ui.reduced_motion:
            frame = frame.moved(0, -(_HEIGHT + 6) * (1 - shown) ** 2)
        veil = self._banner_veil.over(ui, frame.inset(0, -3))
        with ui.floating(), ui.clipped(box, scrolls=True), veil:
            ui.panel(frame, theme.faded(theme.INK, 0.85), _HEIGHT, border=banner.color)
            face, words = frame.inset(18, 0).cut_left(portrait)
            if banner.enemy:
                ui.picture(face.inset(0, -3), self._hand.enemy_picture(banner.enemy))
            title, line = words.cut_left(title_width, gap=12)
            ui.text(title, banner.title, _TITLE, banner.color)
            ui.text(line, banner.line, _LINE)

    def _draw_end(self, ui: Ui, box: Box) -> None:
        hand, ledger, rules = self._hand, self._hand.world.ledger, self._hand.content.rules
        won = hand.match.outcome == "won"
        color = theme.TP if won else theme.BAD
        opened = 1 if ui.reduced_motion else min(1, self._ended_for / _SLIDE_SECONDS)
        band = box.centered(box.w, 176 if won else 130)
        with ui.floating(), ui.clipped(band.centered(band.w, band.h * opened), scrolls=True):
            ui.fill(band, theme.faded(theme.INK, 0.8))
            ui.fill(band.cut_top(3)[0], color)
            ui.fill(band.cut_bottom(3)[0], color)
            title, rest = band.inset(12).cut_top(76)
            line, row = rest.cut_bottom(26, gap=4)
            ui.text(title, "Victory!" if won else "Defeat", _END, color, "center")
            kept = f"{ledger.lives:,} of {ledger.starting_lives:,} lives kept"
            fell = f"The crystal fell in wave {hand.world.waves.current}"
            ui.text(line, kept if won else fell, _LINE, align="center")
            count = len(rules.stars) if won else 0
            earned = min(stars(rules, ledger), int(self._ended_for / 0.35))
            for index, place in enumerate(row.centered(52 * count, row.h).columns(count)):
                ui.picture(
                    place, hand.picture("icons/star" if index < earned else "icons/star_empty")
                )
