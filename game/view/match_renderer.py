"""One match's actors and effects, and the order in which they are drawn."""

from dataclasses import replace

from game.sim import events
from game.sim.match import Match
from game.sim.queries.ground import coming_states
from game.view.actors.body_sprites import BodySprites
from game.view.actors.crystal import CrystalRenderer
from game.view.actors.shots import draw_pools, draw_projectiles
from game.view.actors.slimes import SlimeRenderer
from game.view.actors.towers import TowerRenderer
from game.view.cached_layers import CachedLayer, TerrainCache
from game.view.clock import EffectClock
from game.view.effects import sprays
from game.view.effects.combos import Combos
from game.view.effects.ground import show_ground_event
from game.view.effects.particles import Particles
from game.view.effects.player import EffectPlayer
from game.view.effects.rewards import Rewards
from game.view.footings import Footings
from game.view.render_quality import Detail, RenderQuality
from game.view.scene import Scene
from game.view.terrain.hazards import HazardRenderer
from game.view.terrain.motion import MotionRenderer
from game.view.terrain.signs import SignRenderer
from game.widgets import theme
from game.widgets.theme import TP, XP

_GROUND_FADE = 0.9
"""The seconds over which one state of the map gives way to the next."""


class MatchRenderer:
    """Draws one match's actors and effects. It holds no game state, so a seek starts a new one."""

    def __init__(self, match: Match, bodies: BodySprites, terrain: TerrainCache) -> None:
        self.match = match
        self.last_event = -1
        """The id of the last event that it has reacted to."""
        content = match.world.content
        self.clock = EffectClock(match.ticks - 1)
        self.quality = RenderQuality(match.ctx.last_id)
        self.effects = EffectPlayer(content, bodies)
        self.rewards = Rewards()
        self.combos = Combos()
        self._slimes = SlimeRenderer(content, bodies)
        self._terrain = terrain
        # What lies under the slimes, and changes slowly.
        self._floor = CachedLayer(self._draw_ground, self._draw_stains, self._draw_fixtures)
        self._detail = Detail()
        self._towers = TowerRenderer(bodies.sprites, match.world.level)
        self._footings = Footings()
        self._hazards = HazardRenderer()
        self._motion = MotionRenderer(match.world.level)
        self._signs = SignRenderer(match.world)
        self._ground = self._old_ground = match.world.board.changed
        self._old_ground_left = 0.0
        """The seconds until the state of the map before the latest change has faded away."""
        self._crystal = CrystalRenderer(match.world.level)
        # On real time, since the player also builds while the match is paused.
        self._flourishes = Particles(room=256)
        self._seconds = 0.0

    def react(self, event: events.Event) -> None:
        self._slimes.forces.react(event, self.match.ticks - 1)
        self.effects.slams.react(event, self.clock.now)
        if self._signs.openings or self.match.world.level.legend:
            world = self.match.world
            show_ground_event(self.effects, world, self._signs.openings, event, self.clock.now)
        match event:
            case events.EnemyKilled(corpse=corpse):
                self.rewards.add(corpse.at, corpse.xp, corpse.tp)
                # The count stands beyond what was hit, where it hides no slime.
                self.combos.add(corpse.at + 1.3 * corpse.heading, corpse.combo)
            case events.EnemyLeaked():
                if self._crystal.strike() and self._detail.leak_chips:
                    self._flourishes.add(sprays.CHIPS, theme.BAD, event.at, 1.2, self._seconds)
                if event.lives:
                    self.effects.callouts.add("leak", f"-{event.lives}", theme.BAD, event.at)
            case events.TowerChanged():
                self._floor.outdated = True
                self._flourishes.add(sprays.DUST, "#e8dcc4", event.at + 0.15j, 0.55, self._seconds)
                if event.change != "built":
                    self._flourishes.add(sprays.TWINKLES, TP, event.at, 0.6, self._seconds)
            case events.LevelGained():
                for point in self._crystal.points:
                    self._flourishes.add(sprays.RING, XP, point, 1.5, self._seconds)
                    self._flourishes.add(sprays.TWINKLES, XP, point, 1.1, self._seconds)

    def draw(self, scene: Scene, dt: float) -> None:
        """Draws the frame, from the ground up."""
        world, effects, detail = self.match.world, self.effects, scene.detail
        self._seconds += dt
        self._terrain.steady_for += dt
        self._follow_ground(dt, detail)
        if detail.turrets_on_floor != self._detail.turrets_on_floor or not detail.floor_seconds:
            self._floor.outdated = True
        self._detail = detail
        if detail.floor_seconds:
            self._floor.draw(scene, dt)
        else:
            for step in self._floor.steps:
                step(scene)
        if not detail.turrets_on_floor:
            self._towers.draw_tops(scene, world)
        self._signs.draw_signs(scene)
        effects.corpses.draw(scene)
        effects.particles.low.draw(scene, detail.burst_particles // 4)
        self._slimes.draw(scene, world, effects.splits)
        effects.splits.draw_parents(scene)
        self._towers.draw_punches(scene)
        self._crystal.draw(scene, dt)
        effects.particles.air.draw(scene, detail.burst_particles)
        effects.strokes.draw(scene)
        self._motion.draw_streaks(scene)
        if not self.match.over:
            draw_projectiles(scene, world)
        self._flourishes.draw(replace(scene, now=self._seconds), detail.flourish_particles)
        self.rewards.draw_numbers(scene, world)
        self.combos.draw(scene)
        effects.callouts.draw(scene, dt)
        effects.speeches.draw(scene, world)

    def _follow_ground(self, dt: float, detail: Detail) -> None:
        """Starts a fade when the map changes, and otherwise readies its coming states."""
        world = self.match.world
        self._old_ground_left = max(0, self._old_ground_left - dt)
        if world.board.changed != self._ground:
            self._old_ground, self._ground = self._ground, world.board.changed
            self._old_ground_left, self._floor.outdated = _GROUND_FADE, True
        elif world.board.unsettled and detail.refreshes and not self._old_ground_left:
            self._terrain.bake_ahead(world.level, coming_states(world))

    def _draw_ground(self, scene: Scene) -> None:
        world, rect = self.match.world, scene.camera.rect
        terrain = self._terrain.picture(rect.size, world.level, self._ground)
        bases = self._towers.settled_bases(scene, world, any_settle=not self._old_ground_left)
        scene.surface.blit(self._footings.on(terrain, bases), rect)
        if left := self._old_ground_left:
            self._terrain.lay_over(scene.surface, rect, self._old_ground, left / _GROUND_FADE)
        self._motion.draw_belts(scene, world)

    def _draw_stains(self, scene: Scene) -> None:
        self.effects.particles.ground.draw(scene, scene.detail.stain_particles)

    def _draw_fixtures(self, scene: Scene) -> None:
        world = self.match.world
        self._hazards.draw(scene, world)
        draw_pools(scene, world)
        self._motion.draw_warnings(scene, world)
        self._signs.draw_fixtures(scene)
        self._towers.draw_bases(scene)
        if scene.detail.turrets_on_floor:
            self._towers.draw_tops(scene, world)
