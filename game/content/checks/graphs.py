"""Walks the links between entries without recursion, so that a chain may be of any length."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from graphlib import CycleError, TopologicalSorter

from game.content.problems import quote
from game.content.reading.report import Entry, Reference

MOST_CIRCLES = 20
_MOST_NAMED = 12


class EntryGraph:
    """Entries, joined by the references that each makes to others."""

    def __init__(self, references: Iterable[Reference]) -> None:
        self._named: defaultdict[Entry, dict[Entry, Reference]] = defaultdict(dict)
        self._named_by: defaultdict[Entry, list[Entry]] = defaultdict(list)
        for reference in references:
            self._named[reference.holder].setdefault(reference.target, reference)
            self._named_by[reference.target].append(reference.holder)

    def descendants(self, starts: Iterable[Entry]) -> set[Entry]:
        """Returns these entries and all that they lead to."""
        return _closure(starts, self._named.__getitem__)

    def ancestors(self, ends: Iterable[Entry]) -> set[Entry]:
        """Returns these entries and all that lead to them."""
        return _closure(ends, self._named_by.__getitem__)

    def circles(self) -> Iterator[tuple[Reference, str]]:
        """Yields the reference that closes each circle, and the circle in words."""
        named = {holder: dict(targets) for holder, targets in self._named.items()}
        for _ in range(MOST_CIRCLES):
            try:
                TopologicalSorter(named).prepare()
            except CycleError as error:
                circle = error.args[1][::-1]
                words = " > ".join(quote(key) for _, key in circle[:_MOST_NAMED])
                more = " > ..." if len(circle) > _MOST_NAMED else ""
                yield named[circle[-2]].pop(circle[-1]), words + more
            else:
                return


def _closure(starts: Iterable[Entry], step: Callable[[Entry], Iterable[Entry]]) -> set[Entry]:
    found = set(starts)
    frontier = list(found)
    while frontier:
        fresh = set(step(frontier.pop())) - found
        found |= fresh
        frontier += fresh
    return found
