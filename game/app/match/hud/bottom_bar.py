"""The bar under the board: abilities, the nearest waves or the bosses, and the call button."""

import math

from game.app.match.hud.abilities import abilities_state, abilities_width, draw_abilities
from game.app.match.hud.boss_bars import BossBars
from game.app.match.hud.wave_list import draw_wave_strip
from game.app.match.interaction.selection import Selection
from game.sim.commands import CallWave
from game.sim.orders import early_call_bonus
from game.sim.state.waves import NEXT_WAVE
from game.sim.state_machine import MatchState, state_of
from game.sim.units import TICKS_PER_SECOND
from game.widgets import Box, Tip, Ui, bar, button, card, compact, theme
from game.widgets.cached_panel import CachedPanel


class BottomBar:
    def __init__(self, hand: Selection, bosses: BossBars) -> None:
        self._hand = hand
        self._bosses = bosses
        self._abilities, self._clock, self._middle, self._call = (CachedPanel() for _ in range(4))

    def draw(self, ui: Ui, box: Box) -> None:
        """In four parts, so that a second's passing does not repaint the waves."""
        hand, bosses, enemies = self._hand, self._bosses.rows, self._hand.world.enemies
        left, coming = countdown(hand), hand.outlook.coming()
        abilities, rest = box.cut_left(abilities_width(hand, box.h - 16, (box.w - 20) / 3) + 24)
        call, middle = rest.cut_right(282)
        self._abilities.draw(ui, abilities, self._paint_abilities, abilities_state(hand))
        if left is not None or (coming and not bosses):
            clock, middle = middle.cut_left(60)
            self._clock.draw(ui, clock, self._paint_clock, (left, coming))
        health = [(enemies.hp[row], enemies.shield[row]) for row in bosses]
        shows = health or coming or (_slimes_left(hand), hand.match.over)
        self._middle.draw(ui, middle, self._paint_middle, shows)
        self._call.draw(ui, call, self._paint_call, call_state(hand))

    def _paint_abilities(self, ui: Ui, box: Box) -> None:
        ui.fill(box, theme.INK)
        draw_abilities(ui, self._hand, box.inset(10, 8).cut_right(4)[1])

    def _paint_clock(self, ui: Ui, box: Box) -> None:
        ui.fill(box, theme.INK)
        _draw_countdown(ui, self._hand, box.inset(0, 8).cut_right(8)[1])

    def _paint_middle(self, ui: Ui, box: Box) -> None:
        hand, room = self._hand, box.inset(0, 8)
        ui.fill(box, theme.INK)
        if self._bosses.rows:
            self._bosses.draw(ui, room)
        elif hand.outlook.coming():
            draw_wave_strip(ui, hand, room.inset(0, 3))
        elif not hand.match.over:
            ui.text(room, f"Hold the line: {_slimes_left(hand):,} to go", theme.LABEL, theme.DIM)

    def _paint_call(self, ui: Ui, box: Box) -> None:
        ui.fill(box, theme.INK)
        call, rest = box.inset(10, 8).cut_right(210, gap=6)
        _auto_button(ui, self._hand, rest.cut_right(48)[0])
        call_button(ui, self._hand, call.inset(0, 1))


def call_state(hand: Selection) -> object:
    ctx, left = hand.match.ctx, countdown(hand)
    return state_of(ctx), hand.world.waves.upcoming, left, left and early_call_bonus(ctx)


def countdown(hand: Selection) -> int | None:
    """Seconds to the next wave, if its countdown runs."""
    ctx = hand.match.ctx
    if state_of(ctx) != MatchState.COUNTDOWN or hand.world.setup.sandbox:
        return None
    return math.ceil(ctx.timers.left(NEXT_WAVE) / TICKS_PER_SECOND)


def call_button(ui: Ui, hand: Selection, box: Box, *, brief: bool = False) -> None:
    reason, bonus = hand.why_not(CallWave()), early_call_bonus(hand.match.ctx)
    number = hand.world.waves.upcoming
    if not hand.world.has_wave(number):
        label = "Last wave"
    elif brief:
        left = countdown(hand)
        label = "Call wave" if left is None else f"Call ({compact(left)} s)"
    else:
        label = f"Call wave now  +{compact(bonus)} TP" if bonus else f"Call wave {number}"
    tip = Tip("Call the next wave", "The seconds that you skip are paid in TP.")
    hotkey = hand.key("call_wave")
    if button(
        ui, box, label, id="call_wave", color=theme.TP, tip=tip, hotkey=hotkey, disabled=reason
    ):
        hand.order(ui, CallWave())


def switch_auto_wave(hand: Selection) -> None:
    hand.app.change_settings(auto_wave=not hand.app.settings.auto_wave)


def _slimes_left(hand: Selection) -> int:
    runs = (run for wave in hand.world.waves.active.values() for run in wave.runs if run.spawning)
    return len(hand.world.enemies) + sum(run.stream.total - run.sent for run in runs)


def _auto_button(ui: Ui, hand: Selection, box: Box) -> None:
    on = hand.app.settings.auto_wave
    title = f"Automatic next wave is {'on' if on else 'off'}"
    tip = Tip(title, "Calls each wave as soon as the field is clear.", hotkey=hand.key("auto_wave"))
    if card(ui, "auto_wave", box, color=None, tip=tip).clicked:
        switch_auto_wave(hand)
    label, place = box.inset(0, 4).cut_top(18)
    track = place.centered(34, 18)
    knob = (track.cut_right(18) if on else track.cut_left(18))[0].inset(2)
    ui.text(label, "AUTO", theme.CAPTION, align="center")
    ui.panel(track, theme.GOOD if on else theme.LINE, 9)
    ui.panel(knob, theme.INK if on else theme.DIM, 9)


def _draw_countdown(ui: Ui, hand: Selection, box: Box) -> None:
    left = countdown(hand)
    if left is None:
        ui.text(box, "NEXT", theme.CAPTION, align="center")
        return
    whole = hand.outlook.lineup(hand.world.waves.upcoming).plan.countdown
    color = theme.BAD if left <= 3 else theme.TEXT
    head, rest = box.cut_top(16)
    track, seconds = rest.cut_bottom(4, gap=3)
    ui.text(head, "NEXT IN", theme.CAPTION, align="center")
    ui.text(seconds, f"{compact(left)} s", theme.HEADING, color, "center")
    bar(ui, track.inset(2, 0), min(1, left / max(1, whole)), theme.TP)
