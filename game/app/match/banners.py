"""What is announced over the board: waves, bosses, warnings and the end. None takes a click."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.app.match.hand import Hand
from game.app.match.pacing import speed_label
from game.sim.ledger import stars
from game.sim.units import ticks
from game.widgets import Box, Ui, bar, compact, theme

_BANNER_SECONDS = 2.4
_SLIDE_SECONDS = 0.25
_WARNING_SECONDS = 5
_TOO_SLOW = 0.8
_MOST_BOSS_BARS = 3
_BOSS_LOOK_PERIOD = ticks(0.5)
_TITLE = theme.Style("title", 30, outline=theme.INK)
_LINE = theme.Style("title", 16, outline=theme.INK)
_END = theme.Style("title", 64, outline=theme.INK)


@dataclass
class Banner:
    title: str
    line: str
    color: str
    enemy: str | None = None
    age: float = 0


class Banners:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        self._wave = hand.world.waves.current
        self._overflows = hand.match.engine.backlog.overflows
        self._cascade_shown = 0.0
        self._held_for = 0.0
        self._rewards: dict[int, int] = {}
        """Of the waves on the field, by number."""
        self._cleared, self._cleared_shown = "", 0.0
        self._banner: Banner | None = None
        self._ended_for = 0.0
        self._bosses: list[int] = []
        self._looked_at = -_BOSS_LOOK_PERIOD

    def update(self, dt: float) -> None:
        match, waves = self._hand.match, self._hand.world.waves
        if self._banner:
            self._banner.age += dt
            if self._banner.age > _BANNER_SECONDS:
                self._banner = None
        if waves.current != self._wave:
            self._wave, self._banner = waves.current, self._wave_banner(waves.current)
        self._cascade_shown = max(0, self._cascade_shown - dt)
        if match.engine.backlog.overflows != self._overflows:
            self._overflows, self._cascade_shown = match.engine.backlog.overflows, _WARNING_SECONDS
        self._note_cleared_waves(dt)
        self._held_for = self._held_for + dt if waves.held_back else 0
        self._ended_for = self._ended_for + dt if match.over else 0
        if abs(match.ticks - self._looked_at) >= _BOSS_LOOK_PERIOD:
            self._looked_at, self._bosses = match.ticks, self._find_bosses()

    def draw(self, ui: Ui, box: Box, *, paused: bool, speed: float, pace: float) -> None:
        """`pace` is the share of `speed` that the machine manages."""
        if not ui.visible:
            return
        room, foot = self._draw_boss_bars(ui, box), box.inset(8)
        for words, color in self._warnings(paused, speed, pace):
            row, foot = foot.cut_bottom(24, gap=4)
            flag = row.cut_left(min(row.w, ui.text_width(words, theme.STRONG) + 22))[0]
            with ui.floating():
                ui.panel(flag, theme.INK, 12, border=color, thickness=1.5)
                ui.text(flag.inset(8, 0), words, theme.STRONG, color, "center")
        if self._hand.match.over:
            self._draw_end(ui, box)
        elif self._banner:
            self._draw_banner(ui, room, self._banner)

    def _note_cleared_waves(self, dt: float) -> None:
        active = self._hand.world.waves.active
        self._cleared_shown = max(0, self._cleared_shown - dt)
        for number, reward in self._rewards.items():
            if number not in active and not self._hand.match.over:
                pay = f": +{reward:,} TP" if reward else ""
                self._cleared, self._cleared_shown = f"Wave {number} cleared{pay}", _BANNER_SECONDS
        self._rewards = {number: wave.reward for number, wave in active.items()}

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

    def _warnings(self, paused: bool, speed: float, pace: float) -> Iterator[tuple[str, str]]:
        world = self._hand.world
        if paused:
            yield "Paused" if self._hand.watching else "Paused: you can still build", theme.TP
        if self._cleared_shown:
            yield self._cleared, theme.GOOD
        if self._cascade_shown:
            carried = self._hand.match.engine.backlog.last_size
            yield f"Long cascade: {carried:,} carried over to the next commit", theme.BAD
        if self._held_for > 1 and (waiting := world.waves.held_back):
            cap = world.content.rules.max_enemies
            cause = (
                f"the cap is {cap:,} alive" if len(world.enemies) >= cap else "the gate is packed"
            )
            yield f"{waiting:,} more held back: {cause}", theme.FOCUS
        if pace < _TOO_SLOW and speed > 1:
            managed = speed_label(max(1, round(speed * pace)))
            yield f"As fast as this machine goes: about {managed}", theme.DIM

    def _draw_boss_bars(self, ui: Ui, box: Box) -> Box:
        """Gives the room under them."""
        enemies = self._hand.world.enemies
        rows = [row for boss in self._bosses if (row := enemies.living_row(boss)) is not None]
        if not rows:
            return box
        strip, rest = box.cut_top(46)
        room = strip.centered(min(box.w - 24, 420 * len(rows)), 34)
        with ui.floating():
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
        shown = min(1, banner.age / _SLIDE_SECONDS, (_BANNER_SECONDS - banner.age) / _SLIDE_SECONDS)
        widest = max(ui.text_width(banner.title, _TITLE), ui.text_width(banner.line, _LINE))
        portrait = 70 if banner.enemy else 0
        width = min(box.w - 24, widest + 64 + portrait)
        frame = box.cut_top(92)[0].centered(width, 74 if banner.line else 50)
        if not ui.reduced_motion:
            frame = frame.moved(0, -90 * (1 - shown) ** 2)
        with ui.floating(), ui.clipped(box, scrolls=True):
            ui.panel(frame, theme.faded(theme.INK, 0.85), 18, border=banner.color)
            face, words = frame.inset(16, 6).cut_left(portrait)
            if banner.enemy:
                ui.picture(face.centered(72, 72), self._hand.enemy_picture(banner.enemy))
            title, line = words.cut_top(38)
            ui.text(title, banner.title, _TITLE, banner.color, "center")
            ui.text(line, banner.line, _LINE, align="center")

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
