"""Badges at the gates that the next wave will use. A click on one calls the wave."""

import math
from functools import partial

import pygame

from game.app.match.enemy_facts import wave_tip
from game.app.match.hand import Hand
from game.sim.commands import CallWave
from game.sim.states import MatchState, state_of
from game.sim.units import centre, direction
from game.widgets import Ui, theme

_TILES_ACROSS = 1.05
_TILES_INSIDE = 1.25


class GateBadges:
    def __init__(self, hand: Hand) -> None:
        self._hand = hand
        flow = hand.world.board.flow
        self._places: dict[str, complex] = {}
        for letter, cells in hand.world.level.gates.items():
            inward = direction(sum(flow.heading.item(flow.spot(centre(cell))) for cell in cells))
            self._places[letter] = sum(map(centre, cells)) / len(cells) + inward * _TILES_INSIDE

    def draw(self, ui: Ui) -> None:
        hand, camera = self._hand, self._hand.view.camera
        if state_of(hand.match.ctx) != MatchState.COUNTDOWN:
            return
        number, side = hand.world.waves.upcoming, camera.length(_TILES_ACROSS)
        lineup = hand.outlook.lineup(number)
        for letter, place in self._places.items():
            streams = (each for each in lineup.plan.streams if each.gate in (None, letter))
            if not (kinds := [kind for each in streams for kind in each.enemies[:1]]):
                continue
            box = ui.box(pygame.Rect(0, 0, side, side).move_to(center=camera.pixel(place)))
            if not (hand.tool or hand.watching):
                tip = partial(wave_tip, hand, number)
                if ui.interact(f"gate:{letter}", box, tip=tip, focusable=False).clicked:
                    hand.order(ui, CallWave())
            boss = lineup.boss if lineup.boss in kinds else None
            throb = 0 if ui.reduced_motion else round(1 + math.sin(ui.time * 5))
            ring = theme.BAD if boss else theme.TP
            ui.panel(box.inset(-throb), theme.INK, box.w, border=ring, thickness=2.5)
            ui.picture(box.inset(1), hand.enemy_picture(boss or kinds[0]))
