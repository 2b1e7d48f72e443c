"""The view of a match: what the screens call to draw the board and to pick things on it."""

from pygame import Rect, Surface

from game.sim.match import Match
from game.sim.queries import EnemyArrays, all_enemies, living_enemies
from game.sim.units import Points
from game.view import sound_cues
from game.view.actors.body_sprites import BodySprites
from game.view.actors.poses import HOVER
from game.view.art import Art
from game.view.cached_layers import TerrainCache
from game.view.camera import Camera, Pixel
from game.view.enlarging import enlarge
from game.view.markers import BoardMarkers
from game.view.match_renderer import MatchRenderer
from game.view.render_quality import Detail
from game.view.scene import Scene
from game.view.sound import Speaker
from game.view.sprites import Sprites

_PICK_SLACK = 0.15
"""The distance in tiles by which a click may miss a slime."""
_HEARD_TICKS = 20
"""An older animation, such as one found after a seek, starts in silence."""


class BoardView:
    """Draws a match, and plays its sounds if it has a speaker. It never changes the match."""

    def __init__(self, art: Art, speaker: Speaker | None = None) -> None:
        self.speaker = speaker
        self.marks = BoardMarkers(art)
        self.xp_target: Pixel | None = None
        """The pixel that XP orbs fly to."""
        self.writes_xp = True
        """Whether the XP that has landed is written under that pixel."""
        self.reduced_motion = False
        self.reduced_flashing = False
        self.grain = 1
        """How many of the window's pixels, each way, show one pixel of the board."""
        self._small = Surface((0, 0))
        self.detail = Detail()
        """The level of detail of the last frame."""
        self.art = art
        self._terrain = TerrainCache(art)
        self._renderer: MatchRenderer | None = None
        self._heard: dict[str, complex | None] = {}
        """The sounds that the next frame plays, each once however often it is called for."""
        self._last_tick = 0
        self._alpha = 1.0
        self._bodies = BodySprites(Sprites(art))

    @property
    def camera(self) -> Camera:
        """The camera of the last frame."""
        return self.marks.camera

    @property
    def xp_in_flight(self) -> float:
        """The WP that is granted, but whose orbs have not reached the bar."""
        return self._renderer.rewards.in_flight if self._renderer else 0

    @property
    def xp_glow(self) -> float:
        """The glow of the XP bar: 1 as an orb lands, falling to 0."""
        return self._renderer.rewards.glow if self._renderer else 0

    def reset(self) -> None:
        """Forgets every effect that was under way. Call it after a seek."""
        self._renderer = None

    def observe(self, match: Match) -> None:
        """Takes in the events of the last tick or input, each only once."""
        renderer = self._renderer_for(match)
        for ticket, event in match.events_since(renderer.last_event):
            renderer.last_event = ticket
            renderer.react(event)
            if self.speaker and (cue := sound_cues.cue_of_event(match.world, event)):
                self._heard[cue[0]] = cue[1]

    def place(self, match: Match, rect: Rect) -> None:
        """Fits the camera to `rect`. Drawing does this too."""
        self.marks.camera = Camera.fit(match.world.level, rect, self.grain)

    def draw(self, surface: Surface, rect: Rect, match: Match, alpha: float, dt: float) -> None:
        """Draws the match in `rect`, `alpha` through its last tick and `dt` real seconds on."""
        renderer, world = self._renderer_for(match), match.world
        self.place(match, rect)
        self.marks.seconds += 0 if self.reduced_motion else dt
        if rect.width <= 0 or rect.height <= 0:
            return
        tick = match.ticks - 1 + alpha
        # Bodies stop when the match ends, but their last step is still recorded.
        self._alpha = 1 if match.over else alpha
        renderer.clock.advance(tick, dt)
        self.detail = renderer.quality.choose(
            len(world.enemies), renderer.clock.pace, match.ctx.last_id, dt
        )
        if renderer.rewards.advance(dt):
            self._heard["xp"] = None
        semitones = renderer.combos.advance(dt)
        if self.speaker and semitones is not None:
            self.speaker.play("combo", semitones=semitones)
        if self.detail.refreshes:
            self._start_effects(renderer, tick)

        camera = self.camera if self.grain == 1 else self.camera.alone(self.grain)
        if self.grain > 1 and self._small.size != camera.rect.size:
            self._small = Surface(camera.rect.size, 0, surface)
        self._bodies.sprites.zoom.scale = camera.scale
        scene = Scene(
            surface=surface if self.grain == 1 else self._small,
            camera=camera,
            sprites=self._bodies.sprites,
            now=renderer.clock.now,
            tick=tick,
            alpha=self._alpha,
            detail=self.detail,
            reduced_motion=self.reduced_motion,
            reduced_flashing=self.reduced_flashing,
        )
        with camera.clipping(scene.surface):
            renderer.draw(scene, dt)
        if self.grain > 1:
            enlarge(self._small, surface.subsurface(rect.clip(surface.get_rect())))

    def draw_overlay(self, surface: Surface) -> None:
        """Draws the XP orbs, which leave the board, and their sum. Call it after the HUD."""
        if not self._renderer:
            return
        rewards = self._renderer.rewards
        if not self.reduced_motion:
            rewards.draw_orbs(surface, self.camera, self._bodies.sprites, self.xp_target)
        if self.xp_target and self.writes_xp:
            rewards.draw_tally(surface, self.camera, self.xp_target)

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
        enemies = all_enemies(world)
        if enemy := enemies[enemies.id == entity]:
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

    def _start_effects(self, renderer: MatchRenderer, tick: float) -> None:
        """Starts the animations and sounds that have been called for since the last time."""
        world, flashes = renderer.match.world, not self.reduced_flashing
        started = renderer.effects.catch_up(world, renderer.clock, flashes, self.detail)
        if self.speaker:
            recent = (each.shows for each in started if each.born > tick - _HEARD_TICKS)
            self._heard.update(filter(None, map(sound_cues.cue_of_animation, recent)))
            for name, point in self._heard.items():
                # Each sound comes from its side of the board.
                pan = 0 if point is None else 0.7 * (2 * point.real / world.board.width - 1)
                self.speaker.play(name, pan=pan)
        self._heard.clear()

    def _renderer_for(self, match: Match) -> MatchRenderer:
        """Gives the renderer: a new one for another match, an earlier tick or edited pictures."""
        if self.art.edition != self._bodies.sprites.edition:
            self._bodies, self._renderer = BodySprites(Sprites(self.art)), None
        renderer = self._renderer
        if not renderer or renderer.match is not match or match.ticks < self._last_tick:
            renderer = self._renderer = MatchRenderer(match, self._bodies, self._terrain)
        self._last_tick = match.ticks
        return renderer
