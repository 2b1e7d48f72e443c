"""Notes where each group of a wave file is written, and keeps that with a recording."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from pydantic import PositiveInt, TypeAdapter

from game.content.definitions.groups import Group
from game.content.definitions.sources import GroupSource
from game.content.definitions.waves import WaveFile
from game.content.reading.nodes import ListNode, MapNode, Node
from game.content.reading.report import LoadReport, LocatedDefinition

_LONGEST_KEPT = 200_000
"""The characters of the largest file whose text a recording keeps."""
_Stored = tuple[str, PositiveInt, PositiveInt, int, int]


def locate_groups(report: LoadReport) -> None:
    """Gives every group that a sound config's files hold its source."""
    siblings: defaultdict[int, list[LocatedDefinition]] = defaultdict(list)
    for located in report.definitions_of(Group):
        if located.node.source.lines:
            siblings[id(located.parent)].append(located)
    for written in siblings.values():
        if not (wave := written[0].parent) or "groups" not in wave.values:
            continue
        head = wave.node.line, wave.nodes["groups"].line
        for group, located in zip(wave.values["groups"], written, strict=False):
            node = located.node
            last = max(_lines_of(node, node))
            group.place_at(GroupSource(node.source.name, node.line, last, head, node.source.lines))


def _lines_of(node: Node, group: Node) -> Iterator[int]:
    if node.source is group.source:
        yield node.line
    if isinstance(node, MapNode):
        for key, value in node.pairs:
            yield from _lines_of(key, group)
            yield from _lines_of(value, group)
    elif isinstance(node, ListNode):
        for item in node.items:
            yield from _lines_of(item, group)


def every_group(waves: WaveFile) -> list[Group]:
    """Lists a wave file's groups in order, with the endless ones last."""
    return [*(group for wave in waves.waves for group in wave.groups), *waves.endless.groups]


def copy_sources(original: WaveFile, twin: WaveFile) -> None:
    """Gives the groups of `twin`, which holds the same waves, the sources of `original`."""
    for model, group in zip(every_group(original), every_group(twin), strict=False):
        group.place_at(model.source)


def sources_to_plain(waves: WaveFile) -> dict[str, Any]:
    """Gives the sources of a wave file's groups, and the text of their files, as plain data.

    A file goes by its name alone, since a recording is shared and its author's folders are not.
    """
    written = (group.source for group in every_group(waves))
    sources = [replace(source, file=PurePath(source.file).name) for source in written]
    texts = {source.file: source.text for source in sources if source}
    return {
        "files": {
            name: list(text) for name, text in texts.items() if sum(map(len, text)) <= _LONGEST_KEPT
        },
        "groups": [[s.file, s.line, s.last_line, *s.wave_lines] if s else None for s in sources],
    }


def restore_sources(waves: WaveFile, plain: Any) -> None:
    """The inverse of `sources_to_plain`. Raises `ValueError` if the data does not fit."""
    parts = TypeAdapter(dict[str, Any]).validate_python(plain)
    texts = TypeAdapter(dict[str, list[str]]).validate_python(parts.get("files"))
    stored = TypeAdapter(list[_Stored | None]).validate_python(parts.get("groups"))
    for group, each in zip(every_group(waves), stored, strict=True):
        if each:
            file, line, last, start, stop = each
            group.place_at(GroupSource(file, line, last, (start, stop), texts.get(file, ())))
