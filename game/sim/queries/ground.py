"""What will change on the map, and in which wave: tides, walls, and gates that are still shut."""

from typing import Literal, NamedTuple

from game.content.definitions.ground import WALKED_ON, Ground
from game.sim.world import World

Change = Literal["floods", "drains", "falls", "opens", "closes", "changes"]
_WAVES_SCOUTED = 100


class ComingChange(NamedTuple):
    """The next thing that will happen to the tiles with one character of the legend."""

    change: Change
    tile: str
    """What they will then be."""
    wave: int | None
    """The wave that brings it, or None if no wave will."""
    slams_left: int | None
    """The slams that would bring it sooner, if any can."""


def change_of(ground: Ground, changed: bool) -> Change:
    """What it is called when such ground turns into what it becomes or, without `changed`, back."""
    old, new = (ground.tile, ground.becomes) if changed else (ground.becomes, ground.tile)
    if "water" in (old, new) and "bridge" not in (old, new):
        return "floods" if new == "water" else "drains"
    if (old in WALKED_ON) == (new in WALKED_ON):
        return "changes"
    if old in WALKED_ON:
        return "closes"
    return "falls" if ground.opens_for_good and old == "rock" else "opens"


def changes_between(world: World, before: frozenset[str], after: frozenset[str]) -> list[Change]:
    """Each kind of change that leads from one state of the ground to another."""
    legend = world.level.legend
    return sorted({change_of(legend[mark], mark in after) for mark in before ^ after})


def changes_in(world: World, wave: int) -> list[Change]:
    """Each kind of change that a coming wave will bring."""
    board = world.board
    before = board.changed if wave <= world.waves.upcoming else board.changed_in(wave - 1)
    return changes_between(world, before, board.changed_in(wave))


def coming_change(world: World, mark: str) -> ComingChange | None:
    """The next change of the tiles with this character, or None if nothing more will happen."""
    ground, changed = world.level.legend[mark], mark in world.board.changed
    if not ground.becomes or (changed and ground.opens_for_good):
        return None
    first = world.waves.upcoming
    last = world.last_wave or max(first, *ground.waves, ground.from_wave or 0) + (
        ground.repeat or 1
    )
    wave = next((n for n in range(first, last + 1) if ground.is_changed_in(n) != changed), None)
    slams = max(1, ground.slams - world.cracks.get(mark, 0)) if ground.slams else None
    if not wave and not slams:
        return None
    tile = ground.tile if changed else ground.becomes
    return ComingChange(change_of(ground, not changed), tile, wave, slams)


def coming_states(world: World) -> list[frozenset[str]]:
    """The states that the ground may be in next: after the next change, or one wall less."""
    board, legend = world.board, world.level.legend
    walls = (mark for mark in legend if legend[mark].slams and mark not in board.changed)
    changes = filter(None, (coming_change(world, mark) for mark in legend))
    soonest = sorted(each.wave for each in changes if each.wave)[:1]
    return [*map(board.changed_in, soonest), *(board.changed | {mark} for mark in walls)]


def gate_openings(world: World) -> dict[str, int]:
    """The first wave of each gate that the match's first wave does not use, if it has one."""
    first: dict[str, int] = {}
    gates, start = world.level.gates, world.setup.wave
    for number in filter(world.has_wave, range(1, _WAVES_SCOUTED + 1)):
        for stream in world.plan(number).streams:
            first = dict.fromkeys(stream.own_gates or gates, number) | first
        if len(first) == len(gates):
            break
    return {gate: first[gate] for gate in gates if first.get(gate, 0) > start}
