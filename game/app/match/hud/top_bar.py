"""The bar over the board: what the player has, and the pace of the match."""

from game.app.match.hud.level_up import draw_flourish
from game.app.match.hud.panel_parts import pill
from game.app.match.hud.rules_in_force import rules_tip
from game.app.match.model import HudContext
from game.app.navigator import Navigator
from game.app.wording import applicable, perk_points
from game.control.match_controller import MatchController
from game.control.pacing import speed_label
from game.sim.queries.waves import wave_reached
from game.sim.state.ledger import TOP_LEVEL, wp_for_level
from game.widgets import Box, CachedPanel, Fact, Tip, Ui, bar, button, card, compact, theme

SPEED_BUTTONS = (1, 2, 4, 8, 16)
_FLASH_SECONDS = 0.7
_FLOURISH_SECONDS = 1.6
_BECKON_SECONDS = 1.2
_FIGURE = theme.Style("title", 22)
_XP = theme.Style("title", 17)
_SCORE = theme.Style("text", 14, theme.DIM)


class TopBar:
    """Shows the lives, coins, XP, score and wave, with the pause, speed and menu buttons."""

    def __init__(self, hud: HudContext, controller: MatchController, navigator: Navigator) -> None:
        self._hud, self._info, self._controller = hud, hud.info, controller
        self._navigator = navigator
        self._lives = hud.info.world.ledger.lives
        self.level = hud.info.world.ledger.level
        """The level on show, which counts only the XP orbs that have landed."""
        self.share = 0.0
        """The share of the way to the next level."""
        self.flash = 0.0
        """The strength of the heart's flash, which falls from 1 to 0 after a life is lost."""
        self.flourish = 0.0
        """What is left of the level-up animation, which falls from 1 to 0."""
        self._xp_bar = self._perks_box = Box(0, 0, 0, 0)
        self._purse, self._progress, self._pace = (
            CachedPanel(theme.INK),
            CachedPanel(theme.INK),
            CachedPanel(theme.INK),
        )

    def update(self, dt: float) -> None:
        ledger, rules = self._info.world.ledger, self._info.content.rules
        self.flash = 1 if ledger.lives < self._lives else max(0, self.flash - dt / _FLASH_SECONDS)
        self.flourish = max(0, self.flourish - dt / _FLOURISH_SECONDS)
        self._lives = ledger.lives
        landed = ledger.wp - self._info.view.xp_in_flight
        before = self.level
        while self.level < ledger.level and landed >= wp_for_level(rules, self.level + 1):
            self.level += 1
        if self.level > before:
            self.flourish = 1
        floor, ceiling = wp_for_level(rules, self.level), wp_for_level(rules, self.level + 1)
        self.share = min(1, max(0, (landed - floor) / (ceiling - floor)))

    def draw(self, ui: Ui, box: Box) -> None:
        """Draws the bar, in its compact form if the box is low."""
        ledger, controller, roomy = self._info.world.ledger, self._controller, box.h > 40
        pace, rest = box.cut_right(288 if roomy else 226)
        progress, purse = rest.cut_right(rest.w - (214 if roomy else 158) - self._widening)
        shows = self.level, self.share, self.glow, ledger.sp, ledger.score
        paint = self._paint_progress if roomy else self._paint_compact_progress
        self._purse.draw(ui, purse, self._paint_purse, (ledger.lives, ledger.tp, self.flash))
        self._progress.draw(ui, progress, paint, (shows, self._wave_words(), self._mark()))
        self._pace.draw(ui, pace, self._paint_pace, (controller.paused, controller.speed))

    def _paint_progress(self, ui: Ui, box: Box) -> None:
        wave, room = box.inset(4, 10).cut_right(136, gap=8)
        if mark := self._mark():
            place, room = room.cut_right(ui.text_width(mark, theme.CAPTION) + 20, gap=4)
            ui.interact("mark", place, tip=rules_tip(self._info), focusable=False)
            pill(ui, place.inset(0, 6), mark, theme.FOCUS)
        score, room = room.cut_right(min(150, room.w * 0.28), gap=6)
        label, room = room.cut_left(26, gap=4)
        perks, track = room.cut_left(min(room.w, 370))[0].cut_right(108, gap=10)
        ui.text(label, "XP", _XP, theme.XP)
        self._draw_xp(ui, track.centered(track.w, 12))
        self._perks_button(ui, perks.inset(0, 2))
        points = self._info.world.ledger.score
        figure = f"{points:,}" if points < 10**6 else compact(points)
        ui.text(score, f"Score {figure}", _SCORE, align="center")
        ui.text(wave, self._wave_words(), theme.HEADING, align="right")

    def _paint_compact_progress(self, ui: Ui, box: Box) -> None:
        wave, room = box.inset(2, 4).cut_right(104, gap=6)
        perks, track = room.cut_right(50, gap=6)
        self._draw_xp(ui, track.centered(track.w, 8))
        self._perks_button(ui, perks)
        ui.text(wave, self._wave_words(), theme.LABEL, align="right")

    def _paint_pace(self, ui: Ui, box: Box) -> None:
        room = box.inset(8, 10) if box.h > 40 else box.inset(5, 3)
        menu, room = room.cut_right(room.h + 2, gap=room.h / 5)
        pause, *speeds = room.columns(1 + len(SPEED_BUTTONS), gap=3)
        self._pause_button(ui, pause)
        self._speed_buttons(ui, speeds)
        if button(ui, menu, id="menu", icon="menu", tip=Tip("Menu"), hotkey="Esc"):
            self._navigator.act("menu")

    def _mark(self) -> str:
        """The word that sets this match apart from a plain one that counts, if there is one."""
        session = self._controller.session
        marks = {
            "Replay": session.watching,
            "Sandbox": session.setup.sandbox,
            "Bot": session.bot,
            "Practice": session.practice,
            "Modded": session.standing.mod,
            "No stars": not session.earns,
            "Daily": session.setup.daily,
            "Challenge": session.setup.challenge,
        }
        return next(iter(applicable(marks)), "")

    def draw_flourish(self, ui: Ui) -> None:
        """Draws over the rest of the HUD the level-up, and a ripple round a point to spend."""
        if self._info.world.ledger.sp and self._info.world.setup.campaign and ui.liveliness:
            spread = ui.time % _BECKON_SECONDS / _BECKON_SECONDS
            ring = self._perks_box.inset(-round(1 + 6 * spread))
            shown = round((1 - spread) * ui.liveliness, 1)
            ui.panel(ring, None, ring.h, border=theme.faded(theme.XP, shown))
        if self.flourish and ui.visible:
            draw_flourish(ui, self._xp_bar, 1 - self.flourish, self._info.picture("icons/star"))

    @property
    def _widening(self) -> int:
        """The extra width that the lives need once they have four digits."""
        return 26 if self._info.world.ledger.lives >= 1000 else 0

    def _paint_purse(self, ui: Ui, box: Box) -> None:
        ledger = self._info.world.ledger
        style = _FIGURE if box.h > 40 else theme.LABEL
        purse, lives = box.cut_left(box.h / 4)[1].cut_right((box.w - self._widening) * 0.57)
        tip = Tip("Lives", "A slime that reaches the crystal takes some. At 0 the match is lost.")
        ui.interact("lives", lives, tip=tip, focusable=False)
        earned = "Earned by kills, cleared waves and early calls."
        tip = Tip("Coins", earned if self._info.world.limits.income else "Nothing pays here.")
        ui.interact("tp", purse, tip=tip, focusable=False)
        side = style.size + 4
        heart, count = lives.cut_left(side, gap=6)
        swell = 0 if ui.reduced_motion else round(5 * self.flash)
        ui.picture(heart.inset(-swell), self._info.picture("icons/heart"))
        ui.text(count, compact(ledger.lives), style, theme.BAD if self.flash else theme.TEXT)
        coin, count = purse.cut_left(side, gap=6)
        ui.picture(coin, self._info.picture("icons/coin"))
        tp = "Free" if self._info.world.setup.sandbox else compact(ledger.tp)
        ui.text(count, tp, style, theme.TP)

    def _draw_xp(self, ui: Ui, box: Box) -> None:
        self._xp_bar = box
        ui.interact("xp", box.inset(0, -8), tip=self._xp_tip, focusable=False)
        color = theme.mix(theme.XP, theme.WHITE, self.glow)
        bar(ui, box, self.share, color)
        self._info.view.xp_target = ui.rect(box._replace(w=box.w * self.share)).midright

    @property
    def glow(self) -> float:
        """How white the XP bar is, in steps few enough to be cached."""
        view = self._info.view
        return 0 if view.reduced_flashing else round(view.xp_glow * 3) / 5

    def _xp_tip(self) -> Tip:
        ledger = self._info.world.ledger
        facts = [Fact("XP earned", f"{ledger.wp:,}", theme.XP)]
        if ledger.level < TOP_LEVEL:
            goal = wp_for_level(self._info.content.rules, ledger.level + 1)
            facts.append(Fact("Next perk point at", f"{goal:,}"))
        return Tip("XP", "Every kill gives XP, and each full bar gives a perk point.", facts)

    def _perks_button(self, ui: Ui, box: Box) -> None:
        points, self._perks_box = self._info.world.ledger.sp, box
        tip = Tip("Perks", "Choose a perk, or see those that you have. They last for this match.")
        fill, ink = (theme.XP, theme.INK) if points else (theme.RAISED, theme.DIM)
        if card(
            ui,
            "perks",
            box,
            color=fill,
            radius=box.h,
            tip=tip,
            hotkey=self._hud.keys.label("perks"),
        ).clicked:
            self._hud.selection.perks_open = True
        in_full = perk_points(points) if box.w > 100 else f"+{points}"
        ui.text(box.inset(4, 0), in_full if points else "Perks", theme.STRONG, ink, "center")

    def _wave_words(self) -> str:
        world = self._info.world
        number = wave_reached(self._info.match.ctx) or world.waves.upcoming
        return f"Wave {number} / {world.last_wave}" if world.last_wave else f"Wave {number}"

    def _pause_button(self, ui: Ui, box: Box) -> None:
        paused = self._controller.paused
        tip = Tip("Resume" if paused else "Pause", "You can build and upgrade while paused.")
        icon, color = ("play", theme.TP) if paused else ("pause", None)
        if button(
            ui,
            box,
            id="pause",
            icon=icon,
            color=color,
            tip=tip,
            hotkey=self._hud.keys.label("pause"),
        ):
            self._controller.paused = not paused

    def _speed_buttons(self, ui: Ui, places: list[Box]) -> None:
        """Draws the speeds. One with no button, such as slow motion, borrows the nearest."""
        controller, key = self._controller, self._hud.keys.label
        nearest = min(SPEED_BUTTONS, key=lambda speed: abs(speed - controller.speed))
        tip = f"{key('faster')} faster, {key('slower')} slower"
        for place, speed in zip(places, SPEED_BUTTONS, strict=True):
            chosen = speed == nearest
            label = speed_label(controller.speed if chosen else speed)
            lit = theme.DIM if controller.paused else theme.GOOD
            style = theme.STRONG if place.w > 32 and len(label) < 4 else theme.CAPTION
            color = lit if chosen else None
            if button(ui, place, label, id=f"speed:{speed}", color=color, style=style, tip=tip):
                controller.speed, controller.paused = speed, False
