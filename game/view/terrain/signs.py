"""Draws what is still to come on the map: shut gates, cracks, and a sign on ground that changes."""

from collections import Counter

from pygame import Rect

from game.content.definitions.levels import Cell
from game.sim.navigation.routes import patches
from game.sim.queries.ground import ComingChange, coming_change, gate_openings
from game.sim.units import centre
from game.sim.world import World
from game.view.lettering import lettering
from game.view.scene import Scene
from game.view.terrain.features import WALL_BOX, WALL_RISE
from game.view.terrain.padded_map import is_masonry, middle_of
from game.widgets.theme import TP, WHITE

_CRACK_STAGES = 3
_MOST_SIGNS = 4
"""The most patches of one character that get a sign, the largest first."""
_LINE = 0.42


class SignRenderer:
    """Tells on the board itself what will change, and in which wave."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.openings = gate_openings(world)
        """The first wave of each gate that starts shut."""
        level = world.level
        changing = (mark for mark, ground in level.legend.items() if ground.becomes)
        self._places = {mark: _sign_places(world, mark) for mark in changing}

    def draw_fixtures(self, scene: Scene) -> None:
        """Draws the cracks and the shut gates, which lie under the towers."""
        world = self._world
        for mark, slams in world.cracks.items():
            self._draw_cracks(scene, mark, slams)
        for letter, wave in self.openings.items():
            if wave > world.waves.current:
                self._draw_shut_gate(scene, letter)

    def draw_signs(self, scene: Scene) -> None:
        """Writes what is to come. Call it after the towers, which could hide the words."""
        world = self._world
        for letter, wave in self.openings.items():
            # The sign stands on the way out, until the next wave's badge takes that place.
            if wave > world.waves.current and wave != world.waves.upcoming:
                for gate in patches(world.level.gates[letter]):
                    out = world.board.downstream(gate[len(gate) // 2])
                    place = middle_of(gate) + out * (1.3 if out.real else 1)
                    self._write(scene, place, [f"Gate {letter}", f"wave {wave}"], wave)
        for mark, places in self._places.items():
            if coming := coming_change(world, mark):
                for place in places:
                    self._write(scene, place, _sign(coming), coming.wave)

    def _draw_cracks(self, scene: Scene, mark: str, slams: int) -> None:
        level = self._world.level
        if mark not in self._world.board.changed and (most := level.legend[mark].slams):
            stage = 1 + min(slams * _CRACK_STAGES // most, _CRACK_STAGES - 1)
            cracks = scene.sprites.get(
                f"scenery/wall_cracks_{stage}", scene.camera.length(WALL_BOX)
            )
            scene.put_all([(cracks, centre(cell) + WALL_RISE) for cell in level.marked[mark]])

    def _draw_shut_gate(self, scene: Scene, letter: str) -> None:
        cells, camera = self._world.level.gates[letter], scene.camera
        bars = scene.sprites.get("scenery/portcullis", camera.length(1))
        scene.put_all([(bars, centre(cell)) for cell in cells])
        for gate in patches(cells):
            scene.put_all([(scene.sprites.get("icons/lock", camera.length(0.65)), middle_of(gate))])

    def _write(self, scene: Scene, at: complex, lines: list[str], wave: int | None) -> None:
        camera = scene.camera
        color = TP if wave == self._world.waves.upcoming else WHITE
        words = [lettering(line, camera.length(0.34), color) for line in lines]
        pitch = camera.length(_LINE)
        block = Rect(0, 0, max(each.width for each in words), pitch * len(words))
        block = block.move_to(center=camera.pixel(at)).clamp(camera.rect)
        for n, each in enumerate(words):
            scene.surface.blit(
                each, each.get_rect(center=(block.centerx, block.y + pitch * (n + 0.5)))
            )


def _sign(coming: ComingChange) -> list[str]:
    slams = (
        f"{coming.slams_left:,} slam{'s' * (coming.slams_left != 1)}" if coming.slams_left else ""
    )
    if not coming.wave:
        return [f"{coming.change.capitalize()} after", slams]
    return [
        f"{coming.change.capitalize()} in",
        f"wave {coming.wave}",
        *[f"or {slams}"] * bool(slams),
    ]


def _sign_places(world: World, mark: str) -> list[complex]:
    """Where the signs of one character stand: about the middle of each of its largest patches."""
    places: list[complex] = []
    for patch in sorted(patches(world.level.marked[mark]), key=len, reverse=True)[:_MOST_SIGNS]:
        place = _roomiest(patch)
        if is_masonry(world.level.legend[mark]):
            # The sign stands beside a wall, so that the cracks show.
            wide, tall = (len(set(each)) for each in zip(*patch, strict=True))
            place += wide / 2 + 1 if tall >= wide else 1j * (tall / 2 + 0.8)
        if all(abs(place - other) > 3 for other in places):
            places.append(place)
    return places


def _roomiest(patch: tuple[Cell, ...]) -> complex:
    """The point nearest to a patch's middle among those that have the most of it round them."""
    steps = [complex(dx, dy) / 2 for dx in (-1, 0, 1) for dy in (-1, 0, 1)]
    touching = Counter(centre(cell) + step for cell in patch for step in steps)
    # A corner is inside if four tiles touch it, a side's middle if two do, and a centre always.
    inside = [p for p, n in touching.items() if n == 2 ** ((p.real % 1 == 0) + (p.imag % 1 == 0))]
    middle = middle_of(patch)
    return min(inside, key=lambda point: abs(point - middle) - 0.4 * touching[point])
