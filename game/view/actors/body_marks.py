"""What is drawn with a slime's body: its shadow and trail, its statuses, stars and the focus."""

import math

import numpy as np

from game.sim.units import Flags, Points, directions
from game.view.actors.appearance import EnemyAppearance
from game.view.actors.poses import Pose
from game.view.scene import Scene
from game.view.sprites import FADES, TURNS, stepped
from game.widgets import theme
from game.widgets.theme import FOCUS, WHITE

_TRAIL_FROM = 2.5
"""The speed, in tiles a second, from which a thrown slime has a trail."""
_TRAIL_RADII = 6
_TRAIL_TURNS = 2
"""How many of the sprites' steps of turn share one trail."""
_STARS = 3


def draw_under(scene: Scene, pose: Pose, appearance: EnemyAppearance, shadowed: Flags) -> None:
    """Draws the shadows that are no part of a body's sprite, and the trails of the thrown."""
    _mark(scene, pose, shadowed, "effects/shadow", 2.3, pose.place + 0.85j * pose.radius)
    speed = np.abs(pose.trail)
    if len(who := (speed > _TRAIL_FROM).nonzero()[0][: scene.detail.bent_bodies]):
        way, length = directions(pose.trail[who]), pose.radius[who] * _TRAIL_RADII
        turns = np.rint(np.angle(way) * (TURNS / _TRAIL_TURNS / math.tau)).astype(int)
        trails = scene.sprites.cache.pick(
            np.full(len(who), "effects/trail"),
            appearance.trails[pose.enemies.kind[who]],
            stepped(length * scene.camera.scale),
            np.minimum(2 * (speed[who] * 0.7).astype(int), FADES),
            turns * _TRAIL_TURNS % TURNS,
        )
        middles = pose.middle[who] - way * length * 0.38
        scene.put_many(trails, middles)


def draw_over(scene: Scene, pose: Pose, appearance: EnemyAppearance) -> None:
    """Draws ice, shields, stars, and a badge for each status, since a tint alone is only colour."""
    middles, seen = pose.middle, ~pose.enemies.hidden
    held = (pose.enemies.stacks > 0) & seen[:, None]
    _mark(scene, pose, held @ appearance.icy, "effects/ice", 3.1, middles)
    _mark(scene, pose, (pose.enemies.shield > 0) & seen, "effects/shield", 3.1, middles, FOCUS)
    if not scene.detail.status_badges:
        return
    if pose.braced.any():
        _mark(scene, pose, pose.braced & ~pose.dizzy & seen, "effects/brace", 3.3, middles)
        circling = 0 if scene.reduced_motion else scene.now * 9
        for star in range(_STARS):
            angle = pose.enemies.id + (circling + star * math.tau / _STARS)
            above = middles + pose.radius * (np.cos(angle) + 0.35j * np.sin(angle) - 1.25j)
            _mark(scene, pose, pose.dizzy & seen, "effects/dizzy", 0.95, above)
    held[:, appearance.icy] = False
    who, status = held.nonzero()
    if not len(who):
        return
    nth = np.arange(len(who)) - np.searchsorted(who, who)
    shown = np.argsort(-pose.radius[who], kind="stable")[: scene.detail.status_badges]
    who, status, nth = who[shown], status[shown], nth[shown]
    radius = pose.radius[who]
    scale = scene.camera.scale * theme.palette.badges
    sides = stepped(np.minimum(0.2 + 0.4 * radius, 0.4) * scale).tolist()
    badges = list(map(scene.sprites.get, appearance.icons[status], sides))
    around = middles[who] + 1.1 * radius * np.exp(1j * (-0.65 + 0.85 * nth))
    scene.put_many(badges, around)


def draw_focus(scene: Scene, pose: Pose, focus: int) -> None:
    """Draws a turning sight on the slime that the towers are told to shoot first."""
    who = pose.enemies.id == focus
    turn = 0 if scene.reduced_motion else scene.now * 1.5 % (math.tau / 4)
    side = scene.camera.length(3.4 * pose.enemies.radius[who].item() + 0.35)
    scene.put_all([(scene.sprites.get("effects/focus", side, turn=turn), pose.middle[who].item())])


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
        scene.put_many(sprites, places[chosen])
