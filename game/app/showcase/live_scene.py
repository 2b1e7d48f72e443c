"""Plays a card's scene again and again, as a match of its own, and draws it."""

from collections.abc import Container
from dataclasses import replace

import pygame

from game.app.showcase.staging import CAST_AT, stage
from game.app.showcase.subjects import Subject
from game.content.catalog import Content
from game.content.definitions.levels import Level, Theme
from game.content.definitions.towers import FIRST_RANK
from game.sim.commands import Cast
from game.sim.match import Match
from game.sim.queries import living_enemies
from game.sim.setup import Setup
from game.sim.units import TICKS_PER_SECOND, ticks
from game.view.aiming import AimMarkers
from game.view.art import Art
from game.view.board import BoardView
from game.widgets import Box, Ui, theme
from game.widgets.shapes import with_round_corners

ASPECT = 2
"""The width of the picture over its height."""
_TILES_SHOWN = 11
"""The picture leaves out both ends of the road, and so the gate and the crystal."""
_MAP_SIZE = (14, 8)
_LONGEST, _LINGER, _FADE = ticks(10), ticks(1.7), ticks(0.3)
_AIMING = 1.0
"""The tiles for which the pack walks while the ability is being aimed."""
_STAGE = "stage"


class LiveScene:
    """A tiny sandbox match that shows one subject. It shares nothing with any other match.

    `look` is its scenery, and `offered` limits the other towers that appear in it.
    """

    def __init__(
        self,
        content: Content,
        subject: Subject,
        art: Art,
        look: Theme = "meadow",
        offered: Container[Subject] | None = None,
    ) -> None:
        self.content, self.subject, self.art = content, subject, art
        content = content.as_written
        self._scene = stage(content, subject, offered)
        waves = content.waves_key(next(iter(content.levels)))
        level = Level.model_construct(name="", map=self._scene.map, theme=look, waves=waves)
        self._staged = replace(content, levels={_STAGE: level})
        self._view = BoardView(art)
        self._aiming = AimMarkers(self._view)
        self._owed = self._unshown = 0.0
        self._pace = 1.0
        self._begin()

    def update(self, dt: float) -> None:
        """Lets `dt` seconds pass. A slow frame slows the scene down, and it waits if unwatched."""
        dt *= self._pace
        self._unshown += dt
        due, self._owed = divmod(self._owed + min(dt, 0.1) * TICKS_PER_SECOND, 1)
        for _ in range(int(due)):
            self._tick()

    def draw(self, ui: Ui, box: Box, *, reduced_flashing: bool) -> None:
        if not ui.visible or (size := ui.rect(box).size) < (1, 1):
            return
        ui.attention.hold_for_show()
        self._pace = ui.attention.level
        picture, view = pygame.Surface(size, 0, ui.surface), self._view
        tile = -(-size[0] // _TILES_SHOWN)
        whole = pygame.Rect(0, 0, _MAP_SIZE[0] * tile, _MAP_SIZE[1] * tile)
        whole.center = picture.get_rect().center
        view.reduced_motion, view.reduced_flashing = ui.reduced_motion, reduced_flashing
        view.draw(picture, whole, self.match, self._owed, self._unshown)
        self._unshown = 0
        self._mark(picture)
        now = self.match.ticks
        if (shown := min(now - self._start + 1, self._end - now) / _FADE) < 1:
            picture.fill([round(255 * max(0.25, shown))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        ui.image(box, with_round_corners(picture, ui.px(14)))

    def _begin(self) -> None:
        self.match = match = Match(self._staged, Setup(_STAGE, sandbox=True))
        for spawn in self._scene.slimes:
            match.give(spawn)
        while match.ticks < self._scene.skipped * TICKS_PER_SECOND:
            match.tick()
        for build in self._scene.towers:
            match.give(build)
        self._start, self._end = match.ticks, match.ticks + _LONGEST
        self._ability = self._scene.ability
        """The ability that has yet to be cast."""

    def _tick(self) -> None:
        if self.match.ticks >= self._end:
            self._begin()
        if self._ability and (middle := self._middle()).real >= CAST_AT:
            self.match.give(Cast(self._ability, middle, 1j))
            self._ability = None
        self.match.tick()
        self._view.observe(self.match)
        places = living_enemies(self.match.world).position.real
        if not (places < (_MAP_SIZE[0] + _TILES_SHOWN) / 2 - 1).any():
            self._end = min(self._end, self.match.ticks + _LINGER)

    def _middle(self) -> complex:
        enemies = living_enemies(self.match.world)
        return complex(enemies.position.mean()) if enemies else 0j

    def _mark(self, picture: pygame.Surface) -> None:
        """Draws what a player would see while doing this: an aura's reach, and the aiming."""
        marks = self._view.marks
        for tower in self.match.world.towers.values():
            if (rank := self._staged.towers[tower.kind].rank(FIRST_RANK)).aura:
                marks.range_ring(picture, tower.at, rank.range, theme.TP)
        middle = self._middle()
        if not self._ability or (done := 1 - (CAST_AT - middle.real) / _AIMING) < 0:
            return
        ability = self._staged.abilities[self._ability]
        if ability.aimed:
            start, end = middle - 1.6j, middle + (2.6 * min(done, 1) - 1) * 1j
            self._aiming.arrow(picture, start, end, theme.FOCUS)
            self._aiming.pointer(picture, end, theme.WHITE)
        else:
            marks.aim(picture, middle, ability.radius, ability.art or self._ability)
