"""The bar over the board: what the player has, and the pace of the match."""

import math

from game.app.match.hand import Hand
from game.app.match.pacing import speed_label
from game.app.match.sheets import pill
from game.inspector import Inspector
from game.sim.ledger import TOP_LEVEL, wp_for_level
from game.widgets import Box, Fact, Tip, Ui, bar, button, card, compact, theme

SPEED_BUTTONS = (1, 2, 4, 8, 16)
_FLASH_SECONDS = 0.7
_FLOURISH_SECONDS = 1.6
_FIGURE = theme.Style("title", 22)
_LEVEL_UP = theme.Style("title", 22, theme.XP, theme.INK)
_SPARKS = 12


class TopBar:
    def __init__(self, hand: Hand, inspector: Inspector) -> None:
        self._hand = hand
        self._inspector = inspector
        self._lives = hand.world.ledger.lives
        self.level = hand.world.ledger.level
        """As far as the orbs that have landed take it."""
        self.share = 0.0
        """Of the way to the next level."""
        self.flash = 0.0
        """Falls from 1 to 0 after a life is lost."""
        self.flourish = 0.0
        """Falls from 1 to 0 after a level is gained."""
        self._xp_bar = Box(0, 0, 0, 0)

    def update(self, dt: float) -> None:
        hand, ledger, rules = self._hand, self._hand.world.ledger, self._hand.content.rules
        self.flash = 1 if ledger.lives < self._lives else max(0, self.flash - dt / _FLASH_SECONDS)
        self.flourish = max(0, self.flourish - dt / _FLOURISH_SECONDS)
        self._lives = ledger.lives
        landed = ledger.wp - hand.view.xp_in_flight
        before = self.level
        while self.level < ledger.level and landed >= wp_for_level(rules, self.level + 1):
            self.level += 1
        if self.level > before:
            self.flourish = 1
        floor, ceiling = wp_for_level(rules, self.level), wp_for_level(rules, self.level + 1)
        self.share = min(1, max(0, (landed - floor) / (ceiling - floor)))

    def draw(self, ui: Ui, box: Box, mark: str) -> None:
        """`mark` says what is special about the match, as "Practice" does."""
        ledger = self._hand.world.ledger
        ui.fill(box, theme.INK)
        pace, room = box.inset(10, 10).cut_right(270, gap=14)
        lives, room = room.cut_left(84)
        purse, room = room.cut_left(134)
        wave, room = room.cut_right(136, gap=10)
        if mark:
            place, room = room.cut_right(70, gap=8)
            pill(ui, place.inset(0, 6), mark, theme.FOCUS)
        score, room = room.cut_right(min(130, room.w * 0.27), gap=8)
        self._draw_purse(ui, lives, purse, _FIGURE)
        level, room = room.cut_left(68, gap=4)
        perks, track = room.cut_left(min(room.w, 330))[0].cut_right(72, gap=12)
        ui.text(level, f"Level {self.level}", theme.Style("title", 17), theme.XP)
        self._draw_xp(ui, track.centered(track.w, 12))
        self._perks_button(ui, perks.inset(0, 2))
        points = f"{ledger.score:,}" if ledger.score < 10**6 else compact(ledger.score)
        ui.text(score, f"Score {points}", theme.Style("text", 14, theme.DIM), align="center")
        ui.text(wave, self._wave_words(), theme.HEADING, align="right")
        menu, pace = pace.cut_right(36, gap=8)
        pause, *speeds = pace.columns(1 + len(SPEED_BUTTONS), gap=3)
        self._pause_button(ui, pause)
        self._speed_buttons(ui, speeds)
        self._menu_button(ui, menu)

    def draw_compact(self, ui: Ui, box: Box) -> None:
        ui.fill(box, theme.INK)
        pace, room = box.inset(6, 3).cut_right(216, gap=8)
        lives, room = room.cut_left(58)
        purse, room = room.cut_left(98)
        wave, room = room.cut_right(104, gap=6)
        perks, track = room.cut_right(54, gap=6)
        self._draw_purse(ui, lives, purse, theme.LABEL)
        self._draw_xp(ui, track.centered(track.w, 8))
        self._perks_button(ui, perks)
        ui.text(wave, self._wave_words(), theme.LABEL, align="right")
        pause, *speeds, menu = pace.columns(2 + len(SPEED_BUTTONS), gap=2)
        self._pause_button(ui, pause)
        self._speed_buttons(ui, speeds)
        self._menu_button(ui, menu)

    def draw_flourish(self, ui: Ui) -> None:
        """Sparks round the XP bar, and words that drop from it."""
        if not (self.flourish and ui.visible):
            return
        spread = 1 if ui.reduced_motion else 1 - self.flourish**4
        x, y = self._xp_bar.center
        size = round(18 * min(1, self.flourish * 1.5))
        for spark in range(0 if ui.reduced_motion or size < 4 else _SPARKS):
            angle = math.tau * (spark + 0.5) / _SPARKS
            across = math.cos(angle) * (self._xp_bar.w / 2 + 30) * spread
            place = Box(x + across, y + math.sin(angle) * 24 * spread, 0, 0).centered(size, size)
            ui.picture(place, self._hand.picture("icons/star"))
        words = Box(x - 110, y + 14 + 22 * spread, 220, 28)
        with ui.floating():
            ui.text(words, f"Level {self.level}!  +1 SP", _LEVEL_UP, align="center")

    def _draw_purse(self, ui: Ui, lives: Box, purse: Box, style: theme.Style) -> None:
        hand, ledger = self._hand, self._hand.world.ledger
        tip = Tip("Lives", "A slime that reaches the crystal takes some. At 0 the match is lost.")
        ui.interact("lives", lives, tip=tip, focusable=False)
        tip = Tip("Tower points", "Earned by kills, cleared waves and early calls.")
        ui.interact("tp", purse, tip=tip, focusable=False)
        side = style.size + 4
        heart, count = lives.cut_left(side, gap=6)
        swell = 0 if ui.reduced_motion else round(5 * self.flash)
        ui.picture(heart.inset(-swell), hand.picture("icons/heart"))
        ui.text(count, compact(ledger.lives), style, theme.BAD if self.flash else theme.TEXT)
        coin, count = purse.cut_left(side, gap=6)
        ui.picture(coin, hand.picture("icons/coin"))
        tp = "Free" if hand.world.setup.sandbox else f"{compact(ledger.tp)} TP"
        ui.text(count, tp, style, theme.TP)

    def _draw_xp(self, ui: Ui, box: Box) -> None:
        view = self._hand.view
        self._xp_bar = box
        ui.interact("xp", box.inset(0, -8), tip=self._xp_tip, focusable=False)
        color = theme.mix(theme.XP, theme.WHITE, self.glow)
        bar(ui, box, self.share, color)
        view.xp_target = ui.rect(box._replace(w=box.w * self.share)).midright

    @property
    def glow(self) -> float:
        """How white the XP bar is, in steps few enough to be cached."""
        view = self._hand.view
        return 0 if view.reduced_flashing else round(max(view.xp_glow * 0.6, self.flourish) * 5) / 5

    def _xp_tip(self) -> Tip:
        ledger = self._hand.world.ledger
        facts = [Fact("XP earned (WP)", f"{ledger.wp:,}", theme.XP)]
        if ledger.level < TOP_LEVEL:
            goal = wp_for_level(self._hand.content.rules, ledger.level + 1)
            facts.append(Fact("Next level at", f"{goal:,}"))
        return Tip(f"Level {ledger.level}", "Every kill gives XP, and every level 1 SP.", facts)

    def _perks_button(self, ui: Ui, box: Box) -> None:
        hand, points = self._hand, self._hand.world.ledger.sp
        tip = Tip("Perks", "Spend skill points on perks, which last for this match.")
        fill, ink = (theme.XP, theme.INK) if points else (theme.RAISED, theme.DIM)
        if card(
            ui, "perks", box, color=fill, radius=box.h, tip=tip, hotkey=hand.key("perks")
        ).clicked:
            hand.perks_open = True
        ui.text(box.inset(4, 0), f"{points} SP", theme.STRONG, ink, "center")

    def _wave_words(self) -> str:
        world = self._hand.world
        number = world.waves.current or world.waves.upcoming
        return f"Wave {number} / {world.last_wave}" if world.last_wave else f"Wave {number}"

    def _pause_button(self, ui: Ui, box: Box) -> None:
        paused = self._inspector.paused
        tip = Tip("Resume" if paused else "Pause", "You can build and upgrade while paused.")
        icon, color = ("play", theme.TP) if paused else ("pause", None)
        if button(
            ui, box, id="pause", icon=icon, color=color, tip=tip, hotkey=self._hand.key("pause")
        ):
            self._inspector.paused = not paused

    def _speed_buttons(self, ui: Ui, places: list[Box]) -> None:
        """A speed that has no button, such as slow motion, borrows the nearest."""
        inspector, key = self._inspector, self._hand.key
        nearest = min(SPEED_BUTTONS, key=lambda speed: abs(speed - inspector.speed))
        tip = Tip("Speed", facts=[Fact("Faster", key("faster")), Fact("Slower", key("slower"))])
        for place, speed in zip(places, SPEED_BUTTONS, strict=True):
            chosen = speed == nearest
            label = speed_label(inspector.speed if chosen else speed)
            lit = theme.DIM if inspector.paused else theme.GOOD
            style = theme.STRONG if place.w > 32 and len(label) < 4 else theme.CAPTION
            color = lit if chosen else None
            if button(ui, place, label, id=f"speed:{speed}", color=color, style=style, tip=tip):
                inspector.speed, inspector.paused = speed, False

    def _menu_button(self, ui: Ui, box: Box) -> None:
        if button(ui, box, id="menu", icon="menu", tip=Tip("Menu"), hotkey="Esc"):
            self._hand.app.act("menu")
