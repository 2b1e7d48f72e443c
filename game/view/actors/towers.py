"""Draws the towers: they turn to their targets, recoil, and show when they are jammed."""

import cmath
import math
from dataclasses import dataclass, field

from game.content.definitions.levels import Cell, Level
from game.sim.queries import position_of
from game.sim.state.entities import Pool, Tower
from game.sim.world import World
from game.view.actors.device_sprites import DeviceSprites
from game.view.actors.devices import Device, Poser, is_punching, poser_of
from game.view.actors.shots import POOL_BOX
from game.view.camera import TILE_BOX
from game.view.footings import beside_changing_ground, cells_reaching
from game.view.markers import TOWER_BOX
from game.view.scene import Scene
from game.view.sprites import FADES, Blit, Sprite, Sprites, blit_all, turn_of
from game.widgets.theme import WHITE

_RECOIL_TICKS = 6
_SWOLLEN_ABOVE = 0.5
"""A tower with no head to recoil swells for the first part of its kick."""
_TURN_RATE = 22
_SPINNING = "towers/vortex/"
"""These heads are spirals, which spin and do not aim."""
_JAMMED = "#7a7488"


@dataclass(slots=True, eq=False)
class _TowerPose:
    tower: Tower
    at: complex
    base: str
    head: str | None
    spins: bool
    angle: float
    posed_at: float
    aimed: bool
    poser: Poser | None
    box: float | None
    """The width of its base in tiles, or None for a body on the road, which is all in motion."""
    top: list[Blit] = field(default_factory=list)


class TowerRenderer:
    """Draws the towers, and remembers where each one's head points."""

    def __init__(self, sprites: Sprites, level: Level) -> None:
        self._beside_changing_ground = beside_changing_ground(level)
        self._loose: list[_TowerPose] = []
        self._settled: list[Blit] = []
        self._settled_for: object = None
        self._shapes = DeviceSprites(sprites)
        self._standing: list[_TowerPose] = []
        self._stats: object = None
        self._board: object = None
        self._frames = 0

    def settled_bases(self, scene: Scene, world: World, *, any_settle: bool) -> list[Blit]:
        """Gives the bases that can be painted on the terrain, since nothing moves under them.

        They are placed from the corner of the camera's rectangle. `draw_bases` draws the others.
        """
        self._sync_with(scene, world)
        moving = self._beside_changing_ground.union(*map(_cells_under, world.pools.values()))
        settled, self._loose = [], []
        for each in self._standing:
            if each.box and any_settle and each.tower.cell not in moving:
                settled.append(each)
            elif each.box:
                self._loose.append(each)
                x, y = each.tower.cell
                moving.add((x, y + 1))  # The tower below stands in front of this one.
        camera = scene.camera.alone()
        setting = settled, camera, [_color(scene, each.tower) for each in settled]
        if setting != self._settled_for:
            self._settled_for = setting
            self._settled = [_base(scene, each).at(*camera.pixel(each.at)) for each in settled]
        return self._settled

    def draw_bases(self, scene: Scene) -> None:
        """Draws the bases that were not settled."""
        scene.put_all([(_base(scene, each), each.at) for each in self._loose])

    def draw_tops(self, scene: Scene, world: World) -> None:
        """Draws the parts that move: heads, swells and the stars of a jam."""
        self._sync_with(scene, world)
        self._frames += 1
        moved = scene.camera.board != self._board
        self._board = scene.camera.board
        side = scene.camera.length(TOWER_BOX)
        posed = self._standing
        if scene.detail.turrets_moved != "all" and not moved:
            posed = [] if scene.detail.turrets_moved == "none" else posed[self._frames % 2 :: 2]
        for each in posed:
            _pose(scene, world, each, side, self._shapes)
        blit_all(scene.surface, [blit for each in self._standing for blit in each.top])

    def draw_punches(self, scene: Scene) -> None:
        """Draws the punching pistons again, over the crowd that would hide their rams."""
        if not scene.detail.turrets_on_floor:
            for each in self._standing:
                if each.poser and is_punching(each.poser, each.tower, scene.tick):
                    blit_all(scene.surface, each.top)

    def _sync_with(self, scene: Scene, world: World) -> None:
        # The world makes new stats whenever a tower is built, changed or sold.
        if world.stats is self._stats:
            return
        self._stats, self._board = world.stats, None
        angles = {each.tower.id: each.angle for each in self._standing}
        self._standing = []
        for tower in sorted(world.towers.values(), key=lambda tower: tower.cell[1]):
            kind = world.content.towers[tower.kind]
            base, head = scene.sprites.tower_parts(kind.art or tower.kind, tower.rank)
            angle = angles.get(tower.id, cmath.phase(tower.aim))
            spins = base.startswith(_SPINNING)
            poser = poser_of(kind, kind.rank(tower.rank))
            # Walls fill their tiles exactly, so that a row of them is one wall.
            box = None if kind.body else TILE_BOX if kind.site == "field" else TOWER_BOX
            look = base, head, spins, angle, scene.now, kind.aimed, poser, box
            self._standing.append(_TowerPose(tower, tower.at, *look))


def _base(scene: Scene, each: _TowerPose) -> Sprite:
    side = scene.camera.length(each.box or 0)
    return scene.sprites.cache[each.base, _color(scene, each.tower), side, FADES, 0]


def _cells_under(pool: Pool) -> frozenset[Cell]:
    return cells_reaching(pool.at, pool.radius * POOL_BOX / 2)


def _color(scene: Scene, tower: Tower) -> str:
    return _JAMMED if tower.jammed_until > scene.tick + 1 else WHITE


def _kick(scene: Scene, tower: Tower) -> float:
    """The strength of a tower's recoil: 1 as it fires, falling to 0."""
    since = scene.tick - tower.fired_at
    if since >= _RECOIL_TICKS or tower.fired_at < 0 or scene.reduced_motion:
        return 0
    return min(1 - since / _RECOIL_TICKS, 1)


def _pose(scene: Scene, world: World, each: _TowerPose, side: int, shapes: DeviceSprites) -> None:
    tower, sprites, scale = each.tower, scene.sprites, scene.camera.scale
    color, kick = _color(scene, tower), _kick(scene, tower)
    x, y = scene.camera.board.x + each.at.real * scale, scene.camera.board.y + each.at.imag * scale
    if each.poser:
        parts = each.poser(scene, world, shapes, Device(tower, each.base, each.head, color))
        each.top = [sprite.at(*scene.camera.pixel(at)) for sprite, at in parts]
    elif each.head:
        if each.aimed:
            each.angle = cmath.phase(tower.aim)
        elif color != _JAMMED:
            _turn(scene, world, each, kick)
        recoil = cmath.rect(0 if each.spins else 0.13 * kick * scale, each.angle)
        head = sprites.cache[each.head, color, side, FADES, turn_of(each.angle)]
        each.top = [head.at(x - recoil.real, y - recoil.imag)]
    elif kick > _SWOLLEN_ABOVE:
        each.top = [sprites.get(each.base, side * 1.08, color).at(x, y)]
    else:
        each.top = []
    if color == _JAMMED:
        sway = 0 if scene.reduced_motion else 0.08 * math.sin(scene.now * 7)
        stars = sprites.get("statuses/stunned", side * 0.5)
        each.top.append(stars.at(x + sway * scale, y - 0.42 * scale))
    each.posed_at = scene.now


def _turn(scene: Scene, world: World, each: _TowerPose, kick: float) -> None:
    seconds = scene.now - each.posed_at
    if each.spins:
        each.angle += 0 if scene.reduced_motion else seconds * (2 + 14 * kick)
        return
    aim = each.tower.aim
    if not kick and (target := position_of(world, each.tower.target)) is not None:
        aim = target - each.at
    left_to_turn = math.remainder(cmath.phase(aim) - each.angle, math.tau)
    # A shot has left already, so the head snaps to where it went.
    each.angle += left_to_turn * (1 if kick else min(seconds * _TURN_RATE, 1))
