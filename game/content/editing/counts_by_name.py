"""Edits groups that are written as counts by name, as in `{drip: 10, blob: 2}`."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.definitions.groups import Group
from game.content.editing.document import Document, EditError
from game.content.editing.file_text import Splice
from game.content.editing.lookup import Place, Shape, ValuePath
from game.content.editing.values import Value, flow


class WrittenGroup(NamedTuple):
    """Where a group stands: the path of its list's item, and its name in a short form."""

    item: ValuePath
    name: str | None = None


def written_groups(file: Document, groups: ValuePath) -> list[WrittenGroup]:
    """Returns where each group of a wave stands, or nothing if the file only inherits the list."""
    place = file.find(groups)
    if not place or (file.inherits(groups) and place.is_numbered):
        return []
    return [
        WrittenGroup((*groups, index), name)
        for index, item in sorted(place.children().items())
        for name in _names_in(item) or [None]
    ]


def with_group_values(
    file: Document, groups: ValuePath, index: int, values: Mapping[str, Value]
) -> Document:
    """Sets keys of a group. A short form stays, if only its count changes."""
    item, name = written_groups(file, groups)[index]
    if name and [*values] == ["count"] and not isinstance(file.written((*item, name)), Mapping):
        return file.set((*item, name), values["count"])
    file = in_long_form(file, groups)
    for key, value in values.items():
        file = file.set((*groups, index, key), value)
    return file


def in_long_form(file: Document, groups: ValuePath) -> Document:
    """Returns the file with an item for each group of this list, which means the same."""
    items = dict.fromkeys(each.item for each in written_groups(file, groups) if each.name)
    for item in reversed(items):
        counts = file.written(item)
        assert isinstance(counts, Mapping)
        first, *rest = (_long_group(name, value) for name, value in counts.items())
        for group in reversed(rest):
            file = file.insert((*groups, int(item[-1]) + 1), group)
        span = file.root.along(item)[-1].written
        if span.kind == "map" and (span.anchor or "#" in file.text.tidy[span.start : span.end]):
            raise EditError(
                "These groups need their long form, with `enemy:` and `count:`, which would lose "
                "their anchor or their comments. Make this edit in a text editor."
            )
        file = file.spliced([Splice(span.start, span.end, flow(first))])
    return file


def _long_group(name: str, value: Value) -> dict[str, Value]:
    """Returns the group for one name, which wins over the enemy of a template that it merges."""
    keys = value if isinstance(value, Mapping) else {"count": value}
    key_of = Shape("one", Group).key_of
    return {"enemy": name} | {key: each for key, each in keys.items() if key_of(key) != "enemy"}


def _names_in(item: Place) -> list[str | None]:
    keys = item.children()
    return [] if keys.keys() & {"enemy", "mix"} else list(map(str, keys))
