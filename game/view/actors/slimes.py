"""Draws the enemies a whole array at a time, with no Python loop over them."""

import numpy as np

from game.content.catalog import Content
from game.sim.queries import EnemyArrays, all_enemies
from game.sim.units import Flags, Ints, Points, Rows
from game.sim.world import World
from game.view.actors.appearance import EnemyAppearance
from game.view.actors.body_sprites import BOX, PLUMP, BodySprites
from game.view.actors.poses import Pose, PoseAnimator
from game.view.actors.stamps import Stamps
from game.view.effects.splits import SplitEffects
from game.view.scene import Scene
from game.view.sprites import FADES, blit_centred, stepped
from game.widgets.theme import FOCUS, WHITE

_LEAST_BARRED = 0.12
"""The radius below which the bars of a pile would merge into one dark slab over it."""


class SlimeRenderer:
    """Draws every enemy, with its shadow, statuses and health bar."""

    def __init__(self, content: Content, bodies: BodySprites) -> None:
        self._appearance = EnemyAppearance(content, bodies.sprites)
        self._bodies = bodies
        self._stamps = Stamps(self._appearance.stamp, self._appearance.count)
        self._animator = PoseAnimator()

    def draw(self, scene: Scene, world: World, splits: SplitEffects) -> None:
        if not world.enemies:
            return
        enemies = all_enemies(world)
        places = enemies.places(scene.alpha)
        flashes = scene.detail.hit_flashes and not scene.reduced_flashing
        tints = self._appearance.tints_of(enemies, scene.tick, flashes=flashes)
        tiny = enemies.radius < (
            scene.detail.stamp_below if Stamps.can_draw_on(scene.surface) else 0
        )
        self._stamp(scene, enemies, tiny.nonzero()[0], places, tints)
        posed = (~tiny).nonzero()[0]
        if not len(posed):
            return
        back_to_front = posed[np.argsort(places.imag[posed] + 1000 * enemies.flying[posed])]
        pose = self._animator.pose(scene, enemies[back_to_front], enemies, places[back_to_front])
        splits.pull_apart(scene, pose)
        self._draw_bodies(scene, pose, tints[back_to_front])
        self._draw_conditions(scene, pose)
        self._draw_bars(scene, pose)

    def _stamp(
        self, scene: Scene, enemies: EnemyArrays, tiny: Rows, places: Points, tints: Ints
    ) -> None:
        if len(tiny):
            widths = (enemies.radius.take(tiny) * (2 * scene.camera.scale) + 1.5).astype(np.int64)
            # Each width is a pass of its own, so wide stamps come in even widths only.
            widths[widths > 8] &= ~1
            looks = enemies.kind.take(tiny) * len(self._appearance.tints) + tints.take(tiny)
            self._stamps.draw(scene.surface, scene.camera.pixels(places.take(tiny)), widths, looks)

    def _draw_bodies(self, scene: Scene, pose: Pose, tints: Ints) -> None:
        enemies, grounded = pose.enemies, pose.lift < 0.04
        _mark(scene, pose, ~grounded, "effects/shadow", 2.3, pose.place + 0.85j * pose.radius)
        sprites = self._bodies.cache.pick(
            self._appearance.pictures[enemies.kind],
            stepped(pose.radius * (BOX * PLUMP * scene.camera.scale)),
            pose.squash,
            enemies.heading.real < -0.3,
            self._appearance.tints[tints],
            enemies.tier,
            grounded,
        )
        blit_centred(scene.surface, sprites, scene.camera.pixels(pose.place - 1j * pose.lift))

    def _draw_conditions(self, scene: Scene, pose: Pose) -> None:
        """Draws ice, shields, and a badge for each status, since a tint alone is only colour."""
        middles = pose.place - 1j * pose.lift
        held = pose.enemies.stacks > 0
        _mark(scene, pose, held @ self._appearance.icy, "effects/ice", 3.1, middles)
        _mark(scene, pose, pose.enemies.shield > 0, "effects/shield", 3.1, middles, FOCUS)
        if not scene.detail.status_badges:
            return
        held[:, self._appearance.icy] = False
        who, status = held.nonzero()
        if not len(who):
            return
        nth = np.arange(len(who)) - np.searchsorted(who, who)
        shown = np.argsort(-pose.radius[who], kind="stable")[: scene.detail.status_badges]
        who, status, nth = who[shown], status[shown], nth[shown]
        radius = pose.radius[who]
        sides = stepped(np.minimum(0.2 + 0.4 * radius, 0.4) * scene.camera.scale).tolist()
        badges = list(map(scene.sprites.get, self._appearance.icons[status], sides))
        around = middles[who] + 1.1 * radius * np.exp(1j * (-0.65 + 0.85 * nth))
        blit_centred(scene.surface, badges, scene.camera.pixels(around))

    def _draw_bars(self, scene: Scene, pose: Pose) -> None:
        """Draws bars over the hurt and the shielded, the largest first if there are too many."""
        enemies, scale = pose.enemies, scene.camera.scale
        full = enemies.max_hp
        health, shield = enemies.hp / full, np.minimum(enemies.shield / full, 1)
        boss = self._appearance.boss[enemies.kind]
        hurt = ((health < 1) | (shield > 0)) & (enemies.radius >= _LEAST_BARRED)
        who = ((hurt | boss) & (pose.radius > 0)).nonzero()[0]
        if not len(who):
            return
        who = who[np.argsort(-pose.radius[who], kind="stable")[: scene.detail.health_bars]]
        radius, boss = pose.radius[who], boss[who]
        width = np.rint(np.maximum(enemies.radius[who], 0.2) * (1.9 + boss) * scale)
        bars = self._bodies.bars.pick(
            width.astype(int),
            np.maximum(np.rint((0.07 + 0.08 * boss) * scale), 2).astype(int),
            np.ceil(health[who] * width).astype(int),
            np.ceil(shield[who] * width).astype(int),
        )
        tops = pose.place[who] - 1j * (pose.lift[who] + 1.5 * radius + 0.16 + 0.2 * boss)
        blit_centred(scene.surface, bars, scene.camera.pixels(tops))


def _mark(
    scene: Scene,
    pose: Pose,
    chosen: Flags,
    picture: str,
    radii: float,
    places: Points,
    color: str = WHITE,
) -> None:
    """Draws a picture, `radii` wide, for each chosen body."""
    if np.count_nonzero(chosen):
        sides = stepped(pose.radius[chosen] * (radii * scene.camera.scale)).tolist()
        sprites = [scene.sprites.cache[picture, color, side, FADES, 0] for side in sides]
        blit_centred(scene.surface, sprites, scene.camera.pixels(places[chosen]))
