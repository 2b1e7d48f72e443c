"""The bar under the board: abilities, the nearest waves or the bosses, and the call button."""

import math

from game.app.match.hud.abilities import abilities_state, abilities_width, draw_abilities
from game.app.match.hud.boss_bars import BossBars
from game.app.match.hud.wave_list import draw_wave_strip
from game.app.match.model import HudContext, MatchInfo
from game.app.settings import Preferences
from game.app.wording import coins
from game.sim.commands import CallWave
from game.sim.orders import early_call_bonus
from game.sim.queries import enemies_to_beat
from game.sim.state.waves import NEXT_WAVE
from game.sim.state_machine import state_of
from game.sim.units import TICKS_PER_SECOND
from game.widgets import Box, CachedPanel, Tip, Ui, bar, button, card, compact, theme
from game.widgets.controls import draw_switch


class BottomBar:
    """The bar under the board while the player is in charge and the inspector is not docked."""

    def __init__(self, hud: HudContext, preferences: Preferences, boss_bars: BossBars) -> None:
        self._hud, self._info = hud, hud.info
        self._preferences = preferences
        self._boss_bars = boss_bars
        self._abilities, self._clock, self._middle, self._call = (
            CachedPanel(theme.INK) for _ in range(4)
        )

    def draw(self, ui: Ui, box: Box) -> None:
        """Draws the bar in four cached parts, so that the clock does not repaint the waves."""
        bosses = self._boss_bars.bosses
        left, coming = countdown(self._info), self._info.previews.coming()
        abilities, rest = box.cut_left(
            abilities_width(self._info, box.h - 16, (box.w - 20) / 3) + 24
        )
        call, middle = rest.cut_right(282)
        self._abilities.draw(
            ui, abilities, self._paint_abilities, abilities_state(self._info, self._hud.selection)
        )
        if left is not None or (coming and not bosses):
            clock, middle = middle.cut_left(60)
            self._clock.draw(ui, clock, self._paint_clock, (left, coming))
        health = [(boss.hp, boss.shield) for boss in bosses]
        shows = health or coming or (enemies_to_beat(self._info.world), self._info.match.over)
        self._middle.draw(ui, middle, self._paint_middle, (shows, self._boss_bars.more))
        self._call.draw(ui, call, self._paint_call, call_state(self._hud))

    def _paint_abilities(self, ui: Ui, box: Box) -> None:
        draw_abilities(ui, self._hud, box.inset(10, 8).cut_right(4)[1])

    def _paint_clock(self, ui: Ui, box: Box) -> None:
        box, left = box.inset(0, 8).cut_right(8)[1], countdown(self._info)
        if left is None:
            ui.text(box, "NEXT", theme.CAPTION, align="center")
            return
        whole = self._info.previews.of(self._info.world.waves.upcoming).plan.countdown
        color = theme.BAD if left <= 3 else theme.TEXT
        head, rest = box.cut_top(16)
        track, seconds = rest.cut_bottom(4, gap=3)
        ui.text(head, "NEXT IN", theme.CAPTION, align="center")
        ui.text(seconds, f"{compact(left)} s", theme.HEADING, color, "center")
        bar(ui, track.inset(2, 0), min(1, left / max(1, whole)), theme.TP)

    def _paint_middle(self, ui: Ui, box: Box) -> None:
        room = box.inset(0, 8)
        if self._boss_bars.bosses:
            self._boss_bars.draw(ui, room)
        elif self._info.previews.coming():
            draw_wave_strip(ui, self._info, room.inset(0, 3))
        elif not self._info.match.over:
            ui.text(
                room,
                f"Hold the line: {enemies_to_beat(self._info.world):,} to go",
                theme.LABEL,
                theme.DIM,
            )

    def _paint_call(self, ui: Ui, box: Box) -> None:
        call, rest = box.inset(10, 8).cut_right(210, gap=6)
        self._auto_button(ui, rest.cut_right(48)[0])
        call_button(ui, self._hud, call.inset(0, 1))

    def _auto_button(self, ui: Ui, box: Box) -> None:
        on, hotkey = self._preferences.settings.auto_wave, self._hud.keys.label("auto_wave")
        title = f"Automatic next wave is {'on' if on else 'off'}"
        tip = Tip(title, "Calls each wave as soon as the field is clear.", hotkey=hotkey)
        if card(ui, "auto_wave", box, color=None, tip=tip).clicked:
            self._preferences.change(auto_wave=not on)
        label, place = box.inset(0, 4).cut_top(18)
        ui.text(label, "AUTO", theme.CAPTION, align="center")
        draw_switch(ui, place.centered(34, 18), on)


def call_state(hud: HudContext) -> object:
    """All that the call button shows, so that a cached panel knows when to repaint."""
    ctx, left = hud.info.match.ctx, countdown(hud.info)
    bonus = left and early_call_bonus(ctx)
    return state_of(ctx), ctx.world.waves.upcoming, left, bonus, hud.orders.wave_just_began


def countdown(info: MatchInfo) -> int | None:
    """The seconds to the next wave, or None if no countdown is running."""
    if not info.counting_down or info.world.setup.sandbox:
        return None
    return math.ceil(info.match.ctx.timers.left(NEXT_WAVE) / TICKS_PER_SECOND)


def call_button(ui: Ui, hud: HudContext, box: Box, *, brief: bool = False) -> None:
    """Draws the button that calls the next wave. A `brief` one has a shorter label."""
    reason, bonus = hud.orders.why_not(CallWave()), early_call_bonus(hud.info.match.ctx)
    number = hud.info.world.waves.upcoming
    if not hud.info.world.has_wave(number):
        label = "Last wave"
    elif brief:
        left = countdown(hud.info)
        label = "Call wave" if left is None else f"Call ({compact(left)} s)"
    else:
        label = f"Call now  +{coins(bonus)}" if bonus else f"Call wave {number}"
    paid = "The seconds that you skip are paid in coins." * bool(hud.info.content.rules.early_call)
    tip = Tip("Call the next wave", paid)
    hotkey = hud.keys.label("call_wave")
    if button(
        ui, box, label, id="call_wave", color=theme.TP, tip=tip, hotkey=hotkey, disabled=reason
    ):
        hud.orders.give(ui, CallWave())
