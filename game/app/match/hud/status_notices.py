"""Small notices in the board's corner, about the state of the match."""

from collections.abc import Iterator

from game.app.match.hud.see_through import SeeThrough
from game.app.match.model import MatchInfo
from game.app.wording import coins
from game.control.match_controller import MatchController
from game.control.pacing import speed_label
from game.widgets import Box, Ui, theme

_CLEARED_SECONDS = 2.4
_CASCADE_SECONDS = 5
_NO_STARS_SECONDS = 8
_TOO_SLOW = 0.8
_HEIGHT = 24
_GAP = 4


class StatusNotices:
    """Says in the board's corner that the match is paused, held back, overloaded and so on."""

    def __init__(self, info: MatchInfo, controller: MatchController) -> None:
        self._info, self._controller = info, controller
        self._see_through = SeeThrough(info)
        self._overflows = info.match.engine.backlog.overflows
        self._held_for = 0.0
        self._rewards: dict[int, int] = {}
        """The reward of each wave on the field, by its number."""
        self._news: dict[str, tuple[str, float]] = {}
        """The latest passing notice of each colour, with the seconds that it has left."""
        self._why_no_stars = ""

    def update(self, dt: float) -> None:
        self._news = {
            color: (words, left - dt) for color, (words, left) in self._news.items() if left > dt
        }
        backlog = self._info.match.engine.backlog
        if backlog.overflows != self._overflows:
            self._overflows = backlog.overflows
            words = "Huge chain reaction! It takes a moment to play out"
            self._news[theme.TP] = words, _CASCADE_SECONDS
        self._note_cleared_waves()
        session = self._controller.session
        why = "" if session.watching or session.bot else session.standing.why_no_stars
        if why and (why != self._why_no_stars or self._controller.paused):
            self._news[theme.XP] = why, _NO_STARS_SECONDS
        self._why_no_stars = why
        self._held_for = self._held_for + dt if self._info.world.waves.held_back else 0

    def draw(self, ui: Ui, box: Box, *, waiting: bool) -> Box:
        """Draws the notices, and gives the room above them. `waiting` is the tutorial's hold."""
        if not (notices := list(self._notices(waiting))):
            return box
        widths = [min(box.w - 16, ui.text_width(words, theme.STRONG) + 22) for words, _ in notices]
        foot = box.inset(8).cut_bottom((_HEIGHT + _GAP) * len(notices) - _GAP)[0]
        rows = reversed(foot.rows(len(notices), _GAP))
        with ui.floating(), self._see_through.over(ui, foot._replace(w=max(widths))):
            for row, width, (words, color) in zip(rows, widths, notices, strict=True):
                notice = row._replace(w=width)
                ui.panel(notice, theme.INK, 12, border=color, thickness=1.5)
                ui.text(notice.inset(8, 0), words, theme.STRONG, color, "center")
        return box._replace(h=foot.y - box.y)

    def _note_cleared_waves(self) -> None:
        active = self._info.world.waves.active
        for number, reward in self._rewards.items():
            if number not in active and not self._info.match.over:
                pay = f": +{coins(reward)}" if reward else ""
                self._news[theme.GOOD] = f"Wave {number} cleared{pay}", _CLEARED_SECONDS
        self._rewards = {number: wave.reward for number, wave in active.items()}

    def _notices(self, waiting: bool) -> Iterator[tuple[str, str]]:
        world, speed = self._info.world, self._controller.speed
        if self._controller.paused:
            yield (
                "Paused" if self._controller.session.watching else "Paused: you can still build",
                theme.TP,
            )
        elif waiting:
            yield "Take your time: the slimes wait while you build", theme.FOCUS
        for color, (words, _) in self._news.items():
            yield words, color
        if self._held_for > 1 and (held := world.waves.held_back):
            cap = world.content.rules.max_enemies
            cause = (
                f"the board is full at {cap:,}"
                if len(world.enemies) >= cap
                else "the gate is packed"
            )
            yield f"{held:,} more held back: {cause}", theme.FOCUS
        if (pace := self._controller.pacer.pace) < _TOO_SLOW and speed > 1:
            managed = speed_label(max(1, round(speed * pace)))
            yield f"As fast as this machine goes: about {managed}", theme.DIM
