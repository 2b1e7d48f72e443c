"""Draws the enemies a whole array at a time, with no Python loop over them."""

import numpy as np

from game.content.catalog import Content
from game.sim.queries import EnemyArrays, all_enemies
from game.sim.units import Flags, Ints, Points, Rows
from game.sim.world import World
from game.view.actors import body_marks
from game.view.actors.appearance import EnemyAppearance
from game.view.actors.body_sprites import BOX, PLUMP, SHIMMERS, BodySprites
from game.view.actors.forces import ForceAnimator
from game.view.actors.poses import Pose, PoseAnimator
from game.view.actors.stamps import Stamps
from game.view.effects.splits import SplitEffects
from game.view.scene import Scene
from game.view.sprites import Sprite, stepped

_LEAST_BARRED = 0.12
"""The radius below which the bars of a pile would merge into one dark slab over it."""


class SlimeRenderer:
    """Draws every enemy, with its shadow, statuses and health bar."""

    def __init__(self, content: Content, bodies: BodySprites) -> None:
        self._appearance = EnemyAppearance(content, bodies.sprites)
        self._bodies = bodies
        self._stamps = Stamps(self._appearance.stamp, self._appearance.count)
        self._animator = PoseAnimator()
        self.forces = ForceAnimator()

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
        focused = enemies.id == world.focus
        tiny &= ~(focused | enemies.hidden)
        self._stamp(scene, enemies, tiny.nonzero()[0], places, tints)
        posed = (~tiny).nonzero()[0]
        if not len(posed):
            return
        back_to_front = posed[np.argsort(places.imag[posed] + 1000 * enemies.flying[posed])]
        pose = self._animator.pose(scene, enemies[back_to_front], enemies, places[back_to_front])
        self.forces.bend(scene, world, pose)
        splits.pull_apart(scene, pose)
        # Bars lie under the bodies, or a packed crowd would show bars in the place of faces.
        foremost = self._appearance.boss[pose.enemies.kind] | focused[back_to_front]
        self._draw_bars(scene, pose, ~foremost)
        self._draw_bodies(scene, pose, tints[back_to_front])
        body_marks.draw_over(scene, pose, self._appearance)
        if focused.any():
            body_marks.draw_focus(scene, pose, world.focus)
        self._draw_bars(scene, pose, foremost)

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
        enemies, bodies = pose.enemies, self._bodies
        pictures, washes = self._appearance.pictures[enemies.kind], self._appearance.tints[tints]
        boxes = stepped(pose.radius * (BOX * PLUMP * scene.camera.scale))
        left, hidden = enemies.heading.real < -0.3, enemies.hidden
        bent = ((pose.stretch != 0) | (pose.spin != 0)) & ~hidden
        bent &= bent.cumsum() <= scene.detail.bent_bodies
        standing = (pose.lift < 0.04) & ~bent
        body_marks.draw_under(scene, pose, self._appearance, ~standing & ~hidden)
        plain = pictures, boxes, pose.squash, left, washes, enemies.tier, standing
        sprites = bodies.cache.pick(*plain)
        most_made = bodies.bent.made + scene.detail.new_bent_sprites
        shapes = pictures, boxes, left, washes, pose.stretch, pose.axis, pose.spin
        for n, *key in zip(*bent.nonzero(), *(each[bent].tolist() for each in shapes), strict=True):
            if tuple(key) in bodies.bent or bodies.bent.made < most_made:
                sprites[n] = bodies.bent[tuple(key)]
        for n in hidden.nonzero()[0].tolist():
            sprites[n] = self._hidden_body(scene, pose, n, boxes.item(n), left.item(n))
        scene.put_many(sprites, pose.middle)

    def _hidden_body(self, scene: Scene, pose: Pose, n: int, box: int, left: bool) -> Sprite:
        """The cover of a status that hides a slime or, if none has one, a shimmer of the slime."""
        enemies, appearance = pose.enemies, self._appearance
        if len(covers := appearance.covers[appearance.covering & (enemies.stacks[n] > 0)]):
            return self._bodies.cache[covers[0], box, pose.squash.item(n), left, "", 1, False]
        frame = 0 if scene.reduced_motion else int(scene.now * 10 + enemies.id.item(n)) % SHIMMERS
        return self._bodies.shimmers[appearance.pictures[enemies.kind[n]], box, left, frame]

    def _draw_bars(self, scene: Scene, pose: Pose, among: Flags) -> None:
        """Draws the bars of the hurt and the shielded, the largest first if there are too many."""
        if not among.any():
            return
        enemies, scale = pose.enemies, scene.camera.scale
        full = enemies.max_hp
        health, shield = enemies.hp / full, np.minimum(enemies.shield / full, 1)
        boss = self._appearance.boss[enemies.kind]
        hurt = ((health < 1) | (shield > 0)) & (enemies.radius >= _LEAST_BARRED)
        # A bar would give a hidden slime away, and a pack's bars would hide its flight.
        barred = (boss | hurt & ~enemies.thrown) & ~enemies.hidden
        who = (among & barred & (pose.radius > 0)).nonzero()[0]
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
        scene.put_many(bars, tops)
