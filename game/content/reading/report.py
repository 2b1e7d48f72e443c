"""Collects what reading the files finds: problems, and the place of each definition and name."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, NamedTuple

from game.content.definitions.fields import Definition, defaults_of
from game.content.mods.packed_path import ModPath
from game.content.problems import ContentError, Problem, quote
from game.content.reading.nodes import MapNode, Node, Pair, SourceFile
from game.content.reading.spelling import as_key, fold, nearest, suggestion

KeyPath = tuple[str, ...]
"""The keys that lead to a value, such as `("enemies", "blob", "behaviors")`."""
Entry = tuple[str, str]
"""A table and a key in it, such as `("enemies", "blob")`."""
MOST_SUGGESTIONS = 200


class Reference(NamedTuple):
    """A use of a name or number that is defined elsewhere."""

    table: str
    name: Any
    node: Node
    key_path: KeyPath
    owner: "LocatedDefinition | None"
    """The innermost definition in which the name is written."""

    @property
    def holder(self) -> Entry:
        """The entry in which the name is written."""
        return self.key_path[0], as_key(self.key_path[1])

    @property
    def target(self) -> Entry:
        return self.table, self.name


@dataclass(eq=False)
class Removal:
    """A `remove: true`, and the files that lay under it."""

    what: str
    """The entry as a message calls it, such as "the tower `dart`"."""
    node: Node
    earlier_files: frozenset[str]


class LocatedDefinition(NamedTuple):
    """One definition with the place of each of its values, kept even if some are invalid."""

    model: type[Definition]
    node: Node
    key_path: KeyPath
    parent: "LocatedDefinition | None"
    """The definition that holds this one, such as a group's wave."""
    nodes: dict[str, Node]
    """The node of each known key that was written. Give one to `warn` to point at that value."""
    values: dict[str, Any]
    """The value of each of those keys, unless it is invalid."""
    unknown: dict[str, Pair]
    """The keys that the definition does not have."""

    def values_or_defaults(self) -> dict[str, Any]:
        """Returns a value for every key: the one understood, the default, or else None."""
        return defaults_of(self.model) | self.values

    def lineage(self) -> Iterator["LocatedDefinition"]:
        """Yields this definition and then those round it, ending with its entry or file."""
        definition: LocatedDefinition | None = self
        while definition:
            yield definition
            definition = definition.parent

    def spelling_of(self, key: str) -> str:
        """Returns a key as it was written, such as `health` for `hp`."""
        pairs = self.node.flattened() if isinstance(self.node, MapNode) else []
        return next((name.text for name, value in pairs if value is self.nodes[key]), key)

    def has_misspelled(self, key: str) -> bool:
        """Tells whether an unknown key probably means this one, so one mistake gives one error."""
        return any(word.startswith(key) or nearest(word, [key]) for word in islice(self.unknown, 5))


@dataclass
class LoadReport:
    """The problems, definitions and references of one load. The checks read it and add to it."""

    references: list[Reference] = field(default_factory=list)
    definitions: defaultdict[type[Definition], list[LocatedDefinition]] = field(
        default_factory=lambda: defaultdict(list)
    )
    removed: dict[Entry, Removal] = field(default_factory=dict)
    """The entries that mods have removed, by table and folded key."""
    dangling: list[tuple[Reference, Removal]] = field(default_factory=list)
    """The uses of those entries."""
    # A dict keeps one copy of a problem that many aliases lead to.
    _problems: dict[Problem, None] = field(default_factory=dict)
    _suggestions: dict[tuple[str, ...], str] = field(default_factory=dict)

    def error(self, node: Node, message: str, key_path: KeyPath = ()) -> None:
        if key_path and not node.source.lines:  # Plain data has no lines, so the keys say where.
            message = f"in {'.'.join(key_path)}: {message}"
        self.add([node.problem(message)])

    def warn(self, node: Node, message: str) -> None:
        self.add([node.problem(message, "warning")])

    def warn_of_file(self, path: ModPath, message: str) -> None:
        self.warn(Node(SourceFile(str(path))), message)

    def add(self, problems: Collection[Problem]) -> None:
        self._problems.update(dict.fromkeys(problems))

    def suggest(self, word: str, known: Collection[str]) -> str:
        """Returns advice on the nearest name. The search is slow, so only the first 200 get it."""
        question = (word, *islice(known, 10))
        if question not in self._suggestions and len(self._suggestions) < MOST_SUGGESTIONS:
            self._suggestions[question] = suggestion(word, known)
        return self._suggestions.get(question, "")

    def twice(self, what: str, first: Node, second: Node) -> None:
        """Reports a key that is given twice, naming both lines."""
        lines = f"on line {first.line} and on line {second.line}"
        self.error(second, f"{what} is given twice, {lines}; keep one")

    def missing(self, node: Node, noun: str, name: str, known: Collection[str]) -> None:
        """Reports a name that is not among the `known`, and suggests the nearest."""
        self.error(node, f"there is no {noun} {quote(name)}{self.suggest(name, known)}")

    def dangles(self, use: Reference, tables: Collection[str]) -> bool:
        """Tells whether an unknown name is that of a removed entry, and if so notes the use."""
        for table in tables:
            if removal := self.removed.get((table, fold(use.name))):
                self.dangling.append((use, removal))
                return True
        return False

    def definitions_of(self, model: type[Definition]) -> Iterator[LocatedDefinition]:
        """Yields every definition of this class or of a subclass."""
        for kind, found in self.definitions.items():
            if issubclass(kind, model):
                yield from found

    def references_to(self, table: str) -> Iterator[Reference]:
        """Yields every use of a name from this table."""
        return (reference for reference in self.references if reference.table == table)

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(sorted(self._problems, key=lambda p: (p.file, p.line, p.column)))

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.severity == "error"]

    @property
    def failed(self) -> bool:
        return any(problem.severity == "error" for problem in self._problems)

    def raise_errors(self) -> None:
        """Raises `ContentError`, with every problem, if any of them is an error."""
        if self.failed:
            raise ContentError(self.problems)
