"""What is announced over the board: the level, waves, bosses and the end. None takes a click."""

from dataclasses import dataclass

from game.app.match.hud.ground_facts import change_news, gate_news
from game.app.match.hud.see_through import SeeThrough
from game.app.match.model import MatchInfo, Selection
from game.app.wording import for_the_player
from game.sim.queries.ground import changes_between
from game.sim.queries.score import most_stars, victory_of
from game.widgets import Box, Ui, theme

_SLIDE_SECONDS = 0.25
_GREETING_SECONDS = 8
_NEWS_SECONDS = 4
_LETTERS_A_SECOND = 15
_MESSAGE_WIDTH = 560
_HEIGHT = 34
"""A banner's height, which is less than the map's top row, where few roads run."""
_TITLE = theme.Style("title", 22, outline=theme.INK)
_LINE = theme.Style("title", 16, outline=theme.INK)
_END = theme.Style("title", 64, outline=theme.INK)


@dataclass
class Banner:
    """One announcement, and how long it has been on show."""

    title: str
    line: str
    color: str
    enemy: str | None = None
    seconds: float = 2.4
    age: float = 0
    message: str = ""
    """What the wave file has the wave say. It is shown under the banner."""


def _greeting(info: MatchInfo) -> Banner | None:
    """Announces the day's rules or the challenge, or else the idea of the level."""
    title, line = info.world.level.name, info.world.level.blurb
    if info.world.setup.daily:
        title, line = "Daily match", " and ".join(rule.name for rule in info.special_rules)
    elif info.special_rules:
        title, line = info.special_rules[0].name, for_the_player(info.special_rules[0].blurb)
    return Banner(title, line, theme.FOCUS, seconds=_GREETING_SECONDS) if line else None


def _message_box(ui: Ui, box: Box, message: str) -> Box:
    """The place under the banner that a wave's message needs. With no message it is empty."""
    if not message:
        return Box(box.x, box.y, 0, 0)
    width = min(box.w - 52, _MESSAGE_WIDTH, ui.text_width(message, theme.BODY) + 4)
    height = ui.paragraph_height(message, width) + 16
    return box.cut_top(_HEIGHT + 6)[1].cut_top(height)[0].centered(width + 28, height)


class Banners:
    """Announces the level, each wave and the end of the match over the board."""

    def __init__(self, info: MatchInfo, selection: Selection, *, greets: bool) -> None:
        """With `greets`, a match that has yet to begin opens with its level's description, and
        one that goes on after its victory says so.
        """
        self._info, self._selection = info, selection
        self._wave = info.world.waves.current
        self._ground = info.world.board.changed
        self._banner: Banner | None = None
        self._ended_for = 0.0
        self._see_through = SeeThrough(info)
        if greets and not self._wave:
            self._banner = _greeting(info)
        elif greets and info.world.unending and not info.world.setup.unending:
            line = "Your victory is kept. How far can you go?"
            self._banner = Banner("Endless", line, theme.FOCUS, seconds=_GREETING_SECONDS)

    def update(self, dt: float) -> None:
        match, waves = self._info.match, self._info.world.waves
        if self._banner:
            self._banner.age += dt
            if self._banner.age > self._banner.seconds:
                self._banner = None
        if not waves.current and (self._selection.tool or self._selection.site):
            self._banner = None
        before, self._ground = self._ground, self._info.world.board.changed
        news = change_news(changes_between(self._info.world, before, self._ground))
        if waves.current != self._wave:
            self._wave, self._banner = waves.current, self._wave_banner(waves.current)
            if news := news + gate_news(self._info, waves.current):
                self._banner.line, self._banner.seconds = "! ".join(news) + "!", _NEWS_SECONDS
            if message := self._info.previews.of(waves.current).plan.message:
                self._banner.message = message
                self._banner.seconds = _NEWS_SECONDS + len(message) / _LETTERS_A_SECOND
        elif news and self._banner and self._banner.message:
            self._banner.line = "! ".join(news) + "!"
        elif news:
            self._banner = Banner(f"{news[0]}!", "", theme.TP, seconds=_NEWS_SECONDS)
        self._ended_for = self._ended_for + dt if match.over else 0

    def draw(self, ui: Ui, box: Box) -> None:
        if not ui.visible:
            return
        # The XP is written along the same edge of the board.
        self._info.view.writes_xp = not self._banner
        if self._info.match.over:
            self._draw_end(ui, box)
        elif self._banner:
            self._draw_banner(ui, ui.toasts.room_under(box), self._banner)

    def room_under(self, ui: Ui, box: Box) -> Box:
        """The part of `box` that neither a toast nor a banner covers."""
        note = _message_box(ui, box, self._banner.message if self._banner else "")
        return ui.toasts.room_under(box).cut_top(_HEIGHT + note.h)[1]

    def _wave_banner(self, number: int) -> Banner:
        wave = self._info.previews.of(number)
        if wave.boss:
            name = self._info.content.enemies[wave.boss].name
            return Banner(name, f"Boss wave {number}", theme.BAD, wave.boss)
        title = "Last wave" if number == self._info.world.last_wave else f"Wave {number}"
        return Banner(title, wave.plan.name, theme.TP)

    def _draw_banner(self, ui: Ui, box: Box, banner: Banner) -> None:
        shown = min(1, banner.age / _SLIDE_SECONDS, (banner.seconds - banner.age) / _SLIDE_SECONDS)
        portrait = _HEIGHT + 6 if banner.enemy else 0
        title_width = min(box.w / 3, ui.text_width(banner.title, _TITLE) + 4)
        line_width = ui.text_width(banner.line, _LINE) + 16 if banner.line else 0
        width = min(box.w - 24, portrait + title_width + line_width + 36)
        frame = box.cut_top(_HEIGHT + 6)[0].centered(width, _HEIGHT)
        note = _message_box(ui, box, banner.message)
        if not ui.reduced_motion:
            rise = -(_HEIGHT + 6 + note.h) * (1 - shown) ** 2
            frame, note = frame.moved(0, rise), note.moved(0, rise)
        whole = frame.centered(max(frame.w, note.w), frame.h)._replace(h=frame.h + note.h)
        see_through = self._see_through.over(ui, whole.inset(0, -3))
        with ui.floating(), ui.clipped(box, scrolls=True), see_through:
            if banner.message:
                ui.panel(note, theme.faded(theme.INK, 0.85), 12)
                ui.paragraph(note.inset(14, 8), banner.message, align="center")
            ui.panel(frame, theme.faded(theme.INK, 0.85), _HEIGHT, border=banner.color)
            face, words = frame.inset(18, 0).cut_left(portrait)
            if banner.enemy:
                ui.picture(face.inset(0, -3), self._info.enemy_picture(banner.enemy))
            title, line = words.cut_left(title_width, gap=12)
            ui.text(title, banner.title, _TITLE, banner.color)
            ui.text(line, banner.line, _LINE)

    def _draw_end(self, ui: Ui, box: Box) -> None:
        ledger, rules = self._info.world.ledger, self._info.content.rules
        won = self._info.match.outcome == "won"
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
            fell = f"The crystal fell in wave {self._info.world.waves.current}"
            ui.text(line, kept if won else fell, _LINE, align="center")
            count = most_stars(rules, self._info.world.setup.difficulty) if won else 0
            victory = victory_of(self._info.match.ctx)
            earned = min(victory.stars if victory else 0, int(self._ended_for / 0.35))
            for index, place in enumerate(row.centered(52 * count, row.h).columns(count)):
                ui.picture(
                    place,
                    self._info.picture("icons/star" if index < earned else "icons/star_empty"),
                )
