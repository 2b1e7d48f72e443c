"""The view of a match: what the screens call to draw the board and to pick things on it."""

from pygame import Rect, Surface

from game.sim.match import Match
from game.sim.queries import EnemyArrays, all_enemies, living_enemies, position_of
from game.sim.units import Points
from game.view import cues
from game.view.actors.bodies import Bodies
from game.view.actors.poses import HOVER
from game.view.art import Art
from game.view.backdrop import Backdrop
from game.view.camera import Camera, Pixel
from game.view.marks import Marks
from game.view.render_quality import Detail
from game.view.scene import Scene
from game.view.sprites import Sprites
from game.view.staging import Staging

_PICK_SLACK = 0.15
"""Tiles by which a click may miss a slime."""
_HEARD_TICKS = 20
"""An older animation, such as one found after a seek, starts in silence."""


class BoardView:
    """Draws a match, and plays its sounds if it has a speaker. It never changes the match."""

    def __init__(self, art: Art, speaker: cues.SoundPlayer | None = None) -> None:
        self.speaker = speaker
        self.marks = Marks(art)
        self.xp_target: Pixel | None = None
        """Where XP orbs fly to."""
        self.reduced_motion = False
        self.reduced_flashing = False
        self.detail = Detail()
        """The level of detail of the last frame."""
        self._art = art
        self._backdrop = Backdrop(art)
        self._staging: Staging | None = None
        self._last_event = -1
        self._heard: dict[str, complex | None] = {}
        """The sounds that the next frame plays, each once however often it is called for."""
        self._last_tick = 0
        self._alpha = 1.0
        self._forget_sprites()

    @property
    def camera(self) -> Camera:
        """That of the last frame."""
        return self.marks.camera

    @property
    def xp_in_flight(self) -> float:
        """WP that is granted, but whose orbs have not reached the bar."""
        return self._staging.rewards.in_flight if self._staging else 0

    @property
    def xp_glow(self) -> float:
        """1 as an orb lands, falling to 0."""
        return self._staging.rewards.glow if self._staging else 0

    def reset(self) -> None:
        """Forget all that was under way. Call it after a seek."""
        self._staging = None

    def observe(self, match: Match) -> None:
        """Take in the events of the last tick or input. Each counts once, however often called."""
        staging = self._staged(match)
        for ticket in match.engine.bus.this_tick:
            if ticket.id > self._last_event:
                self._last_event = ticket.id
                staging.react(ticket.message)
                if self.speaker and (cue := cues.cue_of_event(match.world, ticket.message)):
                    self._heard[cue[0]] = cue[1]

    def draw(self, surface: Surface, rect: Rect, match: Match, alpha: float, dt: float) -> None:
        """Fill `rect`, `alpha` of the way through the last tick, `dt` real seconds on."""
        staging, world = self._staged(match), match.world
        self.marks.camera = Camera.fit(world.level, rect)
        self.marks.seconds += 0 if self.reduced_motion else dt
        if rect.width <= 0 or rect.height <= 0:
            return
        tick = match.ticks - 1 + alpha
        # Bodies stop when the match ends, but their last step is still recorded.
        self._alpha = 1 if match.over else alpha
        staging.clock.advance(tick, dt)
        self.detail = staging.quality.choose(
            len(world.enemies), staging.clock.pace, match.ctx.last_id, dt
        )
        if staging.rewards.advance(dt):
            self._heard["xp"] = None
        if self.detail.refreshes:
            self._start_effects(staging, tick)

        scene = Scene(
            surface=surface,
            camera=self.camera,
            sprites=self._sprites,
            now=staging.clock.now,
            tick=tick,
            alpha=self._alpha,
            detail=self.detail,
            reduced_motion=self.reduced_motion,
            reduced_flashing=self.reduced_flashing,
        )
        with self.camera.clipping(surface):
            staging.draw(scene, dt)

    def draw_overlay(self, surface: Surface) -> None:
        """Draw the XP orbs, which leave the board. Call it after the HUD."""
        if self._staging and not self.reduced_motion:
            self._staging.rewards.draw_orbs(surface, self.camera, self._sprites, self.xp_target)

    def enemy_at(self, match: Match, pixel: tuple[float, float]) -> int | None:
        """The living enemy nearest to a pixel, if it is under it or nearly so."""
        if not self.camera.rect.collidepoint(pixel):
            return None
        enemies = living_enemies(match.world)
        return enemies.under(self.camera.point(pixel), _PICK_SLACK, self._drawn_places(enemies))

    def tower_at(self, match: Match, pixel: tuple[float, float]) -> int | None:
        cell = self.camera.cell(pixel)
        tower = match.world.tower_on(cell) if cell else None
        return tower.id if tower else None

    def place_of(self, match: Match, entity: int) -> tuple[complex, float] | None:
        """Where an enemy, tower, pool or projectile is drawn, and its radius."""
        world = match.world
        if position_of(world, entity) is not None:
            enemies = all_enemies(world)
            enemy = enemies[enemies.id == entity]
            return self._drawn_places(enemy).item(), enemy.radius.item()
        if tower := world.towers.get(entity):
            return tower.at, 0.5
        if pool := world.pools.get(entity):
            return pool.at, pool.radius
        if shot := world.projectiles.get(entity):
            return shot.position, 0.1
        return None

    def _drawn_places(self, enemies: EnemyArrays) -> Points:
        return enemies.places(self._alpha) - 1j * HOVER * enemies.flying

    def _start_effects(self, staging: Staging, tick: float) -> None:
        """The animations and sounds that have been called for since the last time."""
        world, flashes = staging.match.world, not self.reduced_flashing
        started = staging.director.catch_up(world, staging.clock, flashes, self.detail)
        if self.speaker:
            recent = (each.shows for each in started if each.born > tick - _HEARD_TICKS)
            self._heard.update(filter(None, map(cues.cue_of_animation, recent)))
            cues.play(self.speaker, world, self._heard)
        self._heard.clear()

    def _staged(self, match: Match) -> Staging:
        """The staging, made afresh for another match, an earlier moment or edited pictures."""
        if self._art.edition != self._edition:
            self._forget_sprites()
            self.reset()
        staging = self._staging
        if not staging or staging.match is not match or match.ticks < self._last_tick:
            staging = self._staging = Staging(match, self._sprites, self._bodies, self._backdrop)
            self._last_event = -1
        self._last_tick = match.ticks
        return staging

    def _forget_sprites(self) -> None:
        self._edition = self._art.edition
        self._sprites = Sprites(self._art)
        self._bodies = Bodies(self._sprites)
