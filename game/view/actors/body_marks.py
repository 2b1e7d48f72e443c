"""What is drawn with a slime's body: its shadow and trail, its statuses, stars and the focus."""

import math

import numpy as np
from numpy.typing import NDArray

from game.sim.units import Flags, Points, Rows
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
_STARS = np.arange(3)[:, None] * math.tau / 3
"""The angles of the stars round a dizzy slime's head."""
_BADGE_PLACES = 1.1 * np.exp(1j * (-0.65 + 0.85 * np.arange(15)))
"""Where a slime's first badge and its further ones lie, in radii from its middle."""


def draw_under(scene: Scene, pose: Pose, appearance: EnemyAppearance, shadowed: Flags) -> None:
    """Draws the shadows that are no part of a body's sprite, and the trails of the thrown."""
    who = shadowed.nonzero()[0]
    _mark(scene, pose, who, "effects/shadow", 2.3, offset=0.85j, airborne=False)
    if len(who := pose.trail.nonzero()[0]):
        _draw_trails(scene, pose, appearance, who[np.abs(pose.trail[who]) > _TRAIL_FROM])


def _draw_trails(scene: Scene, pose: Pose, appearance: EnemyAppearance, who: Rows) -> None:
    who = who[: scene.detail.bent_bodies]
    speed, length = np.abs(pose.trail[who]), pose.radius[who] * _TRAIL_RADII
    way = pose.trail[who] / speed
    turns = np.rint(np.angle(way) * (TURNS / _TRAIL_TURNS / math.tau)).astype(int)
    trails = scene.sprites.cache.pick(
        np.full(len(who), "effects/trail"),
        appearance.trails[pose.enemies.kind[who]],
        stepped(length * scene.camera.scale),
        np.minimum(2 * (speed * 0.7).astype(int), FADES),
        turns * _TRAIL_TURNS % TURNS,
    )
    scene.put_many(trails, pose.middle[who] - way * length * 0.38)


def draw_over(scene: Scene, pose: Pose, appearance: EnemyAppearance) -> None:
    """Draws ice, shields, stars, and a badge for each status, since a tint alone is only colour."""
    enemies, seen = pose.enemies, ~pose.enemies.hidden
    who, status = np.divmod((enemies.stacks.ravel() > 0).nonzero()[0], len(appearance.icy) or 1)
    icy, shown = appearance.icy[status], seen[who]
    _mark(scene, pose, who[icy & shown], "effects/ice", 3.1)
    _mark(scene, pose, ((enemies.shield > 0) & seen).nonzero()[0], "effects/shield", 3.1, FOCUS)
    if scene.detail.status_badges:
        _draw_landed(scene, pose, (pose.braced & seen).nonzero()[0])
        shown &= ~icy
        _draw_badges(scene, pose, who[shown], appearance.icons[status[shown]])


def _draw_landed(scene: Scene, pose: Pose, who: Rows) -> None:
    """Draws stars round the heads of the dizzy, and marks the others as braced."""
    if not len(who):
        return
    dizzy = pose.dizzy[who]
    _mark(scene, pose, who[~dizzy], "effects/brace", 3.3)
    who, circling = who[dizzy], 0 if scene.reduced_motion else scene.now * 9
    angles = (pose.enemies.id[who] + (circling + _STARS)).ravel()
    around = np.cos(angles) + 0.35j * np.sin(angles) - 1.25j
    _mark(scene, pose, np.tile(who, len(_STARS)), "effects/dizzy", 0.95, offset=around)


def _draw_badges(scene: Scene, pose: Pose, who: Rows, icons: NDArray[np.object_]) -> None:
    """Draws each icon beside its slime, those of the largest slimes first if there are too many."""
    if not len(who):
        return
    nth = np.arange(len(who)) - who.searchsorted(who)
    shown = (-pose.radius[who]).argsort(kind="stable")[: scene.detail.status_badges]
    who, cache = who[shown], scene.sprites.cache
    radius = pose.radius[who]
    scale = scene.camera.scale * theme.palette.badges
    sides = stepped(np.minimum(0.2 + 0.4 * radius, 0.4) * scale).tolist()
    looks = zip(icons[shown].tolist(), sides, strict=True)
    badges = [cache[icon, WHITE, side, FADES, 0] for icon, side in looks]
    scene.put_many(badges, pose.middle[who] + radius * _BADGE_PLACES.take(nth[shown], mode="wrap"))


def draw_focus(scene: Scene, pose: Pose, focus: int) -> None:
    """Draws a turning sight on the slime that the towers are told to shoot first."""
    who = pose.enemies.id == focus
    turn = 0 if scene.reduced_motion else scene.now * 1.5 % (math.tau / 4)
    side = scene.camera.length(3.4 * pose.enemies.radius[who].item() + 0.35)
    scene.put_all([(scene.sprites.get("effects/focus", side, turn=turn), pose.middle[who].item())])


def _mark(
    scene: Scene,
    pose: Pose,
    who: Rows,
    picture: str,
    radii: float,
    color: str = WHITE,
    *,
    offset: complex | Points = 0,
    airborne: bool = True,
) -> None:
    """Draws a picture for each of these bodies. Its width and `offset` are in the body's radii.

    Unless it is `airborne`, it stays on the ground under a body that is off it.
    """
    if len(who):
        radius, cache = pose.radius[who], scene.sprites.cache
        sides = stepped(radius * (radii * scene.camera.scale)).tolist()
        sprites = [cache[picture, color, side, FADES, 0] for side in sides]
        scene.put_many(sprites, (pose.middle if airborne else pose.place)[who] + radius * offset)
