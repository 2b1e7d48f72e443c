"""Parses YAML text into nodes, within limits.

The tree is built from the parser's events, not by `yaml.compose`, so that a file is refused as
soon as it passes a limit, before it can exhaust the stack or the memory.
"""

from collections.abc import Iterator
from functools import lru_cache

import yaml

from game.content.mods.packed_path import ModPath
from game.content.problems import quote
from game.content.reading.decoding import read_source
from game.content.reading.nodes import (
    MAX_DEPTH,
    MAX_VALUES,
    TOO_DEEP,
    ListNode,
    MapNode,
    Node,
    Pair,
    ScalarNode,
    SourceFile,
)
from game.content.reading.spelling import suggestion
from game.content.reading.syntax import explain

_PARSER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_LETTERS_A_VALUE = 100
"""A long text counts as several values, or aliases of it would slip under the limit."""
_LONGEST_REMEMBERED = 30_000
"""The characters of the largest file whose nodes are kept for the next load."""
_STANDARD = "tag:yaml.org,2002:"
_PLAIN_TAGS = {_STANDARD + tag for tag in ("str", "int", "float", "bool", "null", "seq", "map")}


def parse_file(path: ModPath) -> Node:
    """Returns a file's one document. Raises `ContentError` if it is not YAML or past a limit."""
    source = read_source(path)
    if sum(map(len, source.lines)) > _LONGEST_REMEMBERED:
        return parse_source(source)
    return _parse_once(source._replace(lines=tuple(source.lines)))


@lru_cache(maxsize=128)
def _parse_once(source: SourceFile) -> Node:
    """Spares a reload the files that have not changed. The nodes are shared: never change one."""
    return parse_source(source)


def yaml_events(source: SourceFile) -> Iterator[yaml.Event]:
    """Yields the parser's events for a file's lines."""
    events: Iterator[yaml.Event] = yaml.parse("\n".join([*source.lines, ""]), _PARSER)
    return events


def parse_source(source: SourceFile) -> Node:
    """Returns the one document in a file's lines, as `parse_file` does."""
    try:
        return _TreeBuilder(source).document()
    except yaml.MarkedYAMLError as error:
        raise explain(error, source) from None
    except (yaml.YAMLError, ValueError) as error:
        raise Node(source).refusal(f"this is not YAML: {error}") from None


class _TreeBuilder:
    def __init__(self, source: SourceFile) -> None:
        self._source = source
        self._events = yaml_events(source)
        self._anchors: dict[str, tuple[Node, list[int]] | None] = {}
        """Each anchor's node and the depths of its values, or None while it is still open."""
        self._depths: list[int] = []
        """The depth of each value so far, with aliases expanded."""

    def document(self) -> Node:
        starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        nodes = (self._node(start, 1) for start in starts)
        documents = (node for node in nodes if not node.is_blank)
        if (first := next(documents, None)) is None:
            raise Node(self._source).refusal("the file is empty; write its content, or delete it")
        if second := next(documents, None):
            raise second.refusal("a second document starts here; delete the `---` above it")
        return first

    def _node(self, event: yaml.Event, depth: int) -> Node:
        assert isinstance(event, yaml.NodeEvent) and event.start_mark
        place = (self._source, event.start_mark.line + 1, event.start_mark.column + 1, False)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", Node(*place), depth)
        if (tag := getattr(event, "tag", None)) and tag not in _PLAIN_TAGS:
            raise Node(*place).refusal(
                f"the tag {quote(tag.replace(_STANDARD, '!!'))} is refused: config is plain data, "
                "with no Python or custom tags; text that starts with `!` needs quotes"
            )
        first = len(self._depths)
        if event.anchor:
            self._anchors[event.anchor] = None
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = ScalarNode(*place, event.value, event.style or "")
            self._count(node, [depth] * (1 + len(node.text) // _LETTERS_A_VALUE))
        elif isinstance(event, yaml.SequenceStartEvent):
            node = ListNode(*place)
            node.items.extend(self._children(node, depth))
        else:
            node = MapNode(*place)
            children = self._children(node, depth)
            for key in children:
                _add_pair(node, key, next(children))
        if event.anchor:
            self._anchors[event.anchor] = node, [at - depth for at in self._depths[first:]]
        return node

    def _children(self, parent: Node, depth: int) -> Iterator[Node]:
        self._count(parent, [depth])
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _alias(self, name: str, place: Node, depth: int) -> Node:
        if name not in self._anchors:
            raise place.refusal(
                f"no anchor {quote('&' + name)} stands above this alias"
                + (suggestion(name, self._anchors) or "; text that starts with `*` needs quotes")
            )
        anchored = self._anchors[name]
        if anchored is None:
            raise place.refusal(
                f"the alias {quote('*' + name)} is circular: it stands inside its own anchor"
            )
        node, depths = anchored
        node.aliased = True
        self._count(place, [depth + at for at in depths])
        return node

    def _count(self, place: Node, depths: list[int]) -> None:
        self._depths += depths
        if max(depths) > MAX_DEPTH:
            raise place.refusal(TOO_DEEP)
        if len(self._depths) > MAX_VALUES:
            raise place.refusal(
                f"the file is past the limit of {MAX_VALUES:,} values, once aliases are expanded"
            )


def _add_pair(node: MapNode, key: Node, value: Node) -> None:
    if not isinstance(key, ScalarNode):
        raise key.refusal("a key must be a word, not a list or a map; check the brackets")
    if key.text != "<<" or key.style:
        node.pairs.append(Pair(key, value))
        return
    for base in value.items if isinstance(value, ListNode) else [value]:
        if not isinstance(base, MapNode):
            raise key.refusal("`<<` merges maps only, as in `<<: *name`")
        node.bases.append(base)
