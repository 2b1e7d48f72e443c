"""Works out who shares a value, and the splices that keep every alias valid through an edit."""

import re
from typing import NamedTuple

from game.content.editing.file_text import FileText, Splice
from game.content.editing.lookup import Place, ValuePath
from game.content.editing.spans import Span
from game.content.editing.values import as_written, flow


class Sharing(NamedTuple):
    """The anchors through which a value is shared, and the other paths that lead to it."""

    anchors: tuple[str, ...] = ()
    paths: tuple[ValuePath, ...] = ()

    def joined(self, other: "Sharing") -> "Sharing":
        anchors, paths = self.anchors + other.anchors, self.paths + other.paths
        return Sharing(tuple(dict.fromkeys(anchors)), tuple(dict.fromkeys(paths)))


def sharing_of(root: Place, everything: list[tuple[ValuePath, Place]], path: ValuePath) -> Sharing:
    """Returns who else a change at this path would reach. Its last key may not be written yet."""
    places = root.along(path)
    found = places[-1]
    if len(places) > len(path):
        others = [
            other
            for other, place in everything
            if place.span is found.span and place.shape.container == found.shape.container
        ]
    elif found.bare_key:  # The new key will go beside the list, which stays as it is.
        others = []
    else:
        others = [
            (*other, path[-1])
            for other, place in everything
            if _is_or_merges(place.span, found.span)
            and place.shape.container == found.shape.container
            and path[-1] not in place.children()
        ]
    if not (others := [other for other in others if other != path]):
        return Sharing()
    aliases = (span for span in root.written.within() if span.target)
    anchors = [alias.anchor for alias in aliases if alias.resolved.holds(found.span)]
    return Sharing(tuple(dict.fromkeys(anchors)), tuple(others))


def _is_or_merges(span: Span, base: Span) -> bool:
    return span is base or any(_is_or_merges(each, base) for each in span.bases())


def anchor_removal(span: Span, text: FileText) -> Splice:
    """Returns the splice that takes a value's anchor off it."""
    found = re.compile(f"&{re.escape(span.anchor)} *").search(text.tidy, span.start)
    assert found
    start, end = found.span()
    return Splice(start - (text.tidy[start - 1] == " " and text.tidy[end] == "\n"), end)


def written_out(alias: Span, text: FileText, *, anchored: bool = False) -> Splice:
    """Returns the splice that puts its value in an alias's place, with its anchor or without."""
    anchor = f"&{alias.anchor} " if anchored else ""
    return Splice(alias.start, alias.end, anchor + flow(as_written(alias, text)))


def handing_on(value: Span, root: Span, text: FileText) -> list[Splice]:
    """Returns the splices that hand a value's anchor to its first alias, if it has one."""
    for alias in root.within():
        if alias.target is value:
            return [written_out(alias, text, anchored=True), anchor_removal(value, text)]
    return []


def left_without_anchor(doomed: Span, root: Span) -> Span | None:
    """Returns the first alias whose anchor would go if a value were removed."""
    outside = (span for span in root.within() if not doomed.holds(span))
    return next((alias for alias in outside if alias.target and doomed.holds(alias.target)), None)


def second_anchor_removal(name: str, root: Span, text: FileText) -> list[Splice]:
    """Returns the splice that mends an anchor which is given twice, for equal values.

    The later value becomes an alias, unless that would lose lines or anchors of its own.
    """
    given = [span for span in root.within() if span.anchor == name and not span.target]
    if len(given) < 2:
        return []
    later = given[-1]
    has_anchors = any(span.anchor and not span.target for span in [*later.within()][1:])
    if has_anchors or "\n" in text.tidy[later.start : later.end]:
        return [anchor_removal(later, text)]
    return [Splice(later.start, later.end, f"*{name}")]
