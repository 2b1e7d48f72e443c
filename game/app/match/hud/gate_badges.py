"""Badges at the gates that the next wave will use. A click on one calls the wave."""

import math
from functools import lru_cache, partial

import pygame

from game.app.match.hud.enemy_facts import wave_tip
from game.app.match.hud.see_through import SeeThrough
from game.app.match.model import HudContext
from game.sim.commands import CallWave
from game.sim.units import centre, direction
from game.widgets import Box, Canvas, Ui, glyph, theme

_TILES_ACROSS = 1.15
_TILES_INSIDE = 1.25
_BOB = 0.05j


class GateBadges:
    """Shows at each gate, during the countdown, who comes through it next."""

    def __init__(self, hud: HudContext) -> None:
        self._hud, self._info = hud, hud.info
        flow = hud.info.world.board.flow
        self._places: dict[str, complex] = {}
        for letter, cells in hud.info.world.level.gates.items():
            inward = direction(sum(flow.heading.item(flow.spot(centre(cell))) for cell in cells))
            self._places[letter] = sum(map(centre, cells)) / len(cells) + inward * _TILES_INSIDE
        self._see_through = {letter: SeeThrough(hud.info, 0.8) for letter in self._places}
        self._leaders = lru_cache(maxsize=1)(self._find_leaders)
        self._badge = lru_cache(maxsize=len(self._places))(self._make_badge)

    def draw(self, ui: Ui) -> None:
        camera = self._info.view.camera
        if not self._info.counting_down:
            return
        number, side = self._info.world.waves.upcoming, camera.length(_TILES_ACROSS)
        bob = ui.liveliness * _BOB * math.sin(ui.time * 5)
        tip = partial(wave_tip, self._info, number)
        for letter, point, kind in self._leaders(number):
            badge = self._badge(kind, side)
            place = badge.get_rect(center=camera.pixel(point + bob))
            if ui.visible:
                badge.set_alpha(round(255 * (1 - self._see_through[letter].sheerness(ui, place))))
                ui.surface.blit(badge, place)
            if self._hud.selection.tool or self._hud.orders.watching:
                continue
            if ui.interact(f"gate:{letter}", ui.box(place), tip=tip, focusable=False).clicked:
                self._hud.orders.give(ui, CallWave())

    def _find_leaders(self, wave: int) -> list[tuple[str, complex, str]]:
        """Each gate that a wave uses, with its badge's place and the kind of slime on it."""
        leader_at = self._info.previews.of(wave).leader_at
        return [(gate, at, kind) for gate, at in self._places.items() if (kind := leader_at(gate))]

    def _make_badge(self, kind: str, side: int) -> pygame.Surface:
        canvas = Canvas()
        canvas.surface, canvas.scale = pygame.Surface((side, side), pygame.SRCALPHA), side / 46
        ring = theme.BAD if self._info.content.enemies[kind].boss else theme.TP
        disc, play = Box(1, 1, 42, 42), Box(28, 28, 18, 18)
        canvas.panel(disc, theme.INK, disc.w, border=ring, thickness=2.5)
        canvas.picture(disc.inset(1), self._info.enemy_picture(kind))
        canvas.panel(play, ring, play.w)
        canvas.picture(play.inset(2), glyph("play", theme.INK))
        return canvas.surface
