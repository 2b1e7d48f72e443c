"""Checks each level's legend: its characters, and that each entry's keys go together."""

from collections.abc import Iterator

from game.content.definitions.ground import WALKED_ON, Ground
from game.content.definitions.levels import LEGEND, Level
from game.content.problems import quote
from game.content.reading.nodes import MapNode
from game.content.reading.report import LoadReport, LocatedDefinition

_HAZARDS = ("pit", "spikes")
_TIMES = ("waves", "from_wave", "slams")


def check_legends(report: LoadReport) -> None:
    """Reports each character that cannot be given a meaning, and each key that can have none."""
    for level in report.definitions_of(Level):
        node = level.nodes.get("legend")
        for key, _ in node.flattened() if isinstance(node, MapNode) else ():
            if key.text in LEGEND:
                meaning = LEGEND[key.text].name.lower()
                message = f"{quote(key.text)} already means {meaning}; choose another character"
                report.error(key, message, level.key_path)
            elif len(key.text) == 1 and key.text not in level.values.get("map", key.text):
                report.warn(key, f"{quote(key.text)} is nowhere on the map, so it has no effect")
    for entry in report.definitions_of(Ground):
        if entry.values.keys() == entry.nodes.keys() and not entry.unknown:
            for name, message in _faults(entry):
                report.error(entry.nodes[name], message, entry.key_path)


def _faults(entry: LocatedDefinition) -> Iterator[tuple[str, str]]:
    """Yields the key and the message of each fault of an entry whose values are all valid."""
    ground = Ground.model_construct(**entry.values)
    given = {key for key, value in entry.values.items() if value}
    if not WALKED_ON & {ground.tile, ground.becomes}:
        for key in sorted(given & {"slope", "conveyor"}):
            yield key, f"no slime walks on {ground.tile}, so a {key} needs a tile such as `road`"
    if ground.slope and ground.conveyor:
        yield "conveyor", "a tile is a slope or a conveyor, not both; keep one"
    if ground.look == "chasm" and ground.tile != "pit":
        yield "look", "a chasm is a pit; write `tile: pit`"
    if ground.tile not in _HAZARDS:
        for key in sorted(given & {"holds", "recovery"}):
            yield key, f"`{key}` is for `tile: pit` or `tile: spikes`"
    if ground.repeat and not ground.waves:
        yield "repeat", "`repeat` repeats `waves`; list the first of them"
    if ground.becomes:
        yield from _change_faults(ground, given)
    else:
        for key in sorted(given.intersection(_TIMES)):
            yield key, f"`{key}` says when the tile changes; add `becomes` to say into what"


def _change_faults(ground: Ground, given: set[str]) -> Iterator[tuple[str, str]]:
    if ground.tile in _HAZARDS:
        yield "becomes", "a pit or a patch of spikes cannot change"
    elif ground.becomes == ground.tile:
        yield "becomes", f"it is {ground.tile} already; give `tile` or `becomes` another value"
    elif given.isdisjoint(_TIMES):
        yield "becomes", "say when it changes, with `waves`, `from_wave` or `slams`"
    elif ground.slams and not ground.opens_for_good:
        example = "`tile: rock` and `becomes: road`, and no `waves`"
        yield "slams", f"slams can only break a wall open for good, as with {example}"
