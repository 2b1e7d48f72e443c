"""Badges at the gates that the next wave will use. A click on one calls the wave."""

import math
from functools import partial

import pygame

from game.app.match.hud.enemy_facts import wave_tip
from game.app.match.model import MatchInfo, Orders, Selection
from game.sim.commands import CallWave
from game.sim.state_machine import MatchState, state_of
from game.sim.units import centre, direction
from game.view.board import BoardView
from game.widgets import Box, Ui, glyph, theme
from game.widgets.canvas import Canvas

_TILES_ACROSS = 1.15
_TILES_INSIDE = 1.25
_BOB = 0.05j


class GateBadges:
    def __init__(
        self, info: MatchInfo, selection: Selection, orders: Orders, view: BoardView
    ) -> None:
        self._info, self._selection, self._orders = info, selection, orders
        self._view = view
        flow = info.world.board.flow
        self._places: dict[str, complex] = {}
        for letter, cells in info.world.level.gates.items():
            inward = direction(sum(flow.heading.item(flow.spot(centre(cell))) for cell in cells))
            self._places[letter] = sum(map(centre, cells)) / len(cells) + inward * _TILES_INSIDE
        self._badges: dict[str, pygame.Surface] = {}
        self._made_for = (0, 0)

    def draw(self, ui: Ui) -> None:
        camera = self._view.camera
        if state_of(self._info.match.ctx) != MatchState.COUNTDOWN:
            return
        number, side = self._info.world.waves.upcoming, camera.length(_TILES_ACROSS)
        if self._made_for != (number, side):
            self._made_for = number, side
            leaders = self._leaders(number).items()
            self._badges = {letter: self._badge(kind, side) for letter, kind in leaders}
        bob = 0 if ui.reduced_motion else _BOB * math.sin(ui.time * 5)
        tip = partial(wave_tip, self._info, number)
        for letter, badge in self._badges.items():
            place = badge.get_rect(center=camera.pixel(self._places[letter] + bob))
            if ui.visible:
                ui.surface.blit(badge, place)
            if self._selection.tool or self._orders.watching:
                continue
            if ui.interact(f"gate:{letter}", ui.box(place), tip=tip, focusable=False).clicked:
                self._orders.give(ui, CallWave())

    def _leaders(self, number: int) -> dict[str, str]:
        """For each gate that the wave uses, its boss or else the first kind through it."""
        wave, leaders = self._info.previews.of(number), {}
        for letter in self._places:
            streams = (each for each in wave.plan.streams if each.gate in (None, letter))
            if kinds := [kind for each in streams for kind in each.enemies[:1]]:
                leaders[letter] = wave.boss if wave.boss and wave.boss in kinds else kinds[0]
        return leaders

    def _badge(self, kind: str, side: int) -> pygame.Surface:
        canvas = Canvas()
        canvas.surface, canvas.scale = pygame.Surface((side, side), pygame.SRCALPHA), side / 46
        ring = theme.BAD if self._info.content.enemies[kind].boss else theme.TP
        disc, play = Box(1, 1, 42, 42), Box(28, 28, 18, 18)
        canvas.panel(disc, theme.INK, disc.w, border=ring, thickness=2.5)
        canvas.picture(disc.inset(1), self._info.enemy_picture(kind))
        canvas.panel(play, ring, play.w)
        canvas.picture(play.inset(2), glyph("play", theme.INK))
        return canvas.surface
