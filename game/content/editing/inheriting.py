"""Writes out as much of an extended wave file as an edit needs to have in the file itself."""

from game.content.editing.document import Document, EditError
from game.content.editing.lookup import ValuePath
from game.content.editing.values import Value, Verbatim, flow
from game.content.reading import containers
from game.content.reading.nodes import ListNode, MapNode, Node, ScalarNode
from game.content.reading.report import LoadReport


def with_own_list(file: Document, path: ValuePath, whole: Node) -> Document:
    """Returns the file with the list at this path written in it. `whole` is that list's node."""
    place = file.find(path)
    if not file.inherits(path) or (place and place.span.kind == "list"):
        return file
    if place and "#" in file.text.tidy[place.span.start : file.text.next_line(place.span.end)]:
        raise EditError(
            "That would replace your numbered changes and their comments with a whole list. "
            "Make this edit in a text editor."
        )
    return with_value(
        file, path, list(map(_value_of, containers.list_items(whole, False, LoadReport())))
    )


def with_value(file: Document, path: ValuePath, value: Value) -> Document:
    """Sets a value, under whatever numbers and keys the file lacks on the way to it."""
    written = len(file.root.along(path[:-1]))
    for step in reversed(path[written:]):
        value = {str(step + 1) if isinstance(step, int) else step: value}
    return file.set(path[:written], value)


def _value_of(node: Node) -> Value:
    if isinstance(node, ListNode):
        return [_value_of(item) for item in node.items]
    if isinstance(node, MapNode):
        pairs = node.flattened()
        strongest = {key.text: value for key, value in reversed(pairs)}
        return {key.text: _value_of(strongest[key.text]) for key, _ in pairs}
    assert isinstance(node, ScalarNode)
    is_bare = not node.style and not any(mark in node.text for mark in "[]{},?")
    return Verbatim(node.text if is_bare else flow(node.text))
