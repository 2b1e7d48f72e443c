"""A config file that can be edited value by value. Each edit changes only its own lines."""

import copy
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from game.content.definitions.fields import Definition, defaults_of, fields_of
from game.content.editing import anchors, reshaping
from game.content.editing.anchors import Sharing
from game.content.editing.entries import Entries
from game.content.editing.file_text import FileText, Splice
from game.content.editing.lookup import Place, Shape, Step, ValuePath
from game.content.editing.spans import Span, span_tree
from game.content.editing.values import (
    Habits,
    Value,
    as_written,
    flow,
    has_unit,
    key_text,
    respelled,
    with_unit,
)
from game.content.problems import ContentError
from game.content.reading.parsing import parse_source

_UNSUPPORTED = "This part of the file is written in a way that only a text editor can change."
_KEPT_AT_DEFAULT = ("count",)
"""The keys that a person writes even when they hold the default."""


class EditError(Exception):
    """Raised for an edit that cannot be made. Its text is a sentence for the user."""


class Document:
    """One version of a file. Every edit returns the next version, or raises `EditError`.

    Making one raises `ContentError` if the bytes are not YAML. A value that an anchor shares is
    changed where it is written, and so for all who share it, unless the edit is made `alone`.
    """

    def __init__(self, name: str, data: bytes, model: type[Definition]) -> None:
        self.name, self.data, self.model = name, data, model
        self.text = FileText(name, data)
        self.node = parse_source(self.text.source)
        """The file as the game's reader takes it."""
        self.reached = Sharing()
        """Who else was changed by the edits since `edited` was called."""
        self._is_alone = False

    @cached_property
    def root(self) -> Place:
        return Place(span_tree(self.text), Shape("one", self.model))

    def edited(self, *, alone: bool = False) -> "Document":
        """Starts a run of edits. With `alone`, they leave those who shared a value as they are."""
        _ = self._habits, self._shareable  # Worked out once, for every run that starts here.
        start = copy.copy(self)
        start.reached, start._is_alone = Sharing(), alone
        return start

    def find(self, path: ValuePath) -> Place | None:
        places = self.root.along(path)
        return places[-1] if len(places) > len(path) else None

    def written(self, path: ValuePath) -> Value:
        """Returns a value in the file's own spellings, or None if the file does not have it."""
        place = self.find(path)
        return place and as_written(place.span, self.text)

    def sharing(self, path: ValuePath) -> Sharing:
        """Returns who else an edit at this path would change."""
        everything = self._shareable
        return anchors.sharing_of(self.root, everything, path) if everything else Sharing()

    def inherits(self, path: ValuePath) -> bool:
        """Tells whether what the file leaves out at this path comes from the one that it extends.

        A list replaces the one underneath whole, and a numbered map changes only its items.
        """
        places = self.root.along(path)[: len(path)]
        return "extends" in self.root.children() and all(p.span.kind == "map" for p in places)

    def set(self, path: ValuePath, value: Value) -> "Document":
        """Gives a key a value. None, and a definition's default, take the key out if they can."""
        file = self._readied(path)
        parent, key = file._place(path[:-1]), path[-1]
        model, place = parent.shape.definition, parent.children().get(key)
        is_default = not file.inherits(path) and (value is None or _is_default(model, key, value))
        if place is None and is_default:
            return self
        if place is None and (bare_key := parent.bare_key):
            word = file._habits.word(model, bare_key)
            return file.spliced(reshaping.under_key(parent, word, file.text)).set(path, value)
        file, bare = file._reaching(path), with_unit(value, model, key)
        if place is None:
            return file._with_pair(parent, key, bare)
        if is_default and file._is_needless(parent, key, value):
            return file._without(path)
        old = place.span
        if old.entries and not old.is_flow:
            return file._without(path).set(path, value)
        new = respelled(value if has_unit(old) else bare, old)
        return file.spliced([Splice(old.body, old.end, new)])

    def insert(self, path: ValuePath, value: Value) -> "Document":
        """Adds an item to a list. The path ends in the index that it will have."""
        file, place, order = self._list_at(path)
        index, span, shape = int(path[-1]), place.span, place.shape.inner(0)
        neighbour = span.entries[order[max(0, index - 1)]]
        value = file._habits.worded(value, shape)
        key = neighbour.key and file.text.tidy[neighbour.key.body : neighbour.key.end] + ":"
        if span.is_flow:
            return file._with_item(path, f"{key or ''} {flow(value)}".lstrip())
        like = None if neighbour.value.target else neighbour.value
        lines = file._habits.lines(key or "-", value, shape, like)
        return file._with_item(path, file._block(span, lines))

    def duplicate(self, path: ValuePath) -> "Document":
        """Adds a copy of a list's item after it. The copy takes none of its anchors."""
        file, place, order = self._list_at(path)
        index = int(path[-1])
        inside = place.span.entries[order[index]].value.within()
        anchored = [span for span in inside if span.anchor and not span.target]
        splices = [anchors.anchor_removal(span, file.text) for span in anchored]
        new = Entries(file.text, place.span).text_of(order[index], splices)
        return file._with_item((*path[:-1], index + 1), new)

    def remove(self, path: ValuePath) -> "Document":
        """Takes an item out of a list. An anchor in it passes to its first alias."""
        file, _, order = self._list_at(path)
        if len(order) == 1:
            raise EditError("A list cannot lose its last item.")
        items, gone = file._items(path[:-1]), order.pop(int(path[-1]))
        del items[int(path[-1])]
        order = [position - (position > gone) for position in order]
        return file._without(path)._ordered(path[:-1], order, items)

    def move(self, path: ValuePath, to: int) -> "Document":
        """Gives a list's item another index. An anchor that would come too late moves up."""
        index = int(path[-1])
        if index == to:
            return self
        file, _, order = self._list_at(path)
        items, is_sorted = file._items(path[:-1]), order == sorted(order)
        for each in (items, order):
            each.insert(to, each.pop(index))
        if not is_sorted:  # The numbers alone give the order.
            return file._ordered(path[:-1], order, items)
        names = []
        while alias := _too_early(file._place(path[:-1]).span, order):
            names.append(alias.anchor)
            file = file.spliced([anchors.written_out(alias, file.text, anchored=True)])
        file = file.spliced(Entries(file.text, file._place(path[:-1]).span).move(index, to))
        for name in names:
            file = file.spliced(anchors.second_anchor_removal(name, file.root.written, file.text))
        return file._ordered(path[:-1], sorted(order), items)

    def spliced(self, splices: Iterable[Splice]) -> "Document":
        """Returns the version that these splices make."""
        if (data := self.text.spliced(splices)) == self.data:
            return self
        try:
            after = Document(self.name, data, self.model)
        except ContentError as error:
            raise EditError(_UNSUPPORTED) from error
        after.reached, after._is_alone = self.reached, self._is_alone
        return after

    @cached_property
    def _shareable(self) -> list[tuple[ValuePath, Place]]:
        has_aliases = any(span.target for span in self.root.written.within())
        return list(self.root.walk()) if has_aliases else []

    @cached_property
    def _habits(self) -> Habits:
        return Habits(self.root, self.text)

    def _place(self, path: ValuePath) -> Place:
        if not (place := self.find(path)):
            raise EditError(_UNSUPPORTED)
        return place

    def _items(self, path: ValuePath) -> list[Any]:
        items = self._place(path).children()
        return [items[index].span.plain() for index in sorted(items)]

    def _reaching(self, path: ValuePath) -> "Document":
        """Returns this version, with a note of who an edit at the path reaches."""
        noted = copy.copy(self)
        noted.reached = self.reached.joined(self.sharing(path))
        return noted

    def _readied(self, path: ValuePath) -> "Document":
        """Returns this version, with all that lies on the path unshared if the edit is alone."""
        file = self
        while file._is_alone and file.sharing(path).paths:
            before, file = file, file._less_shared(path)
            if file is before:
                raise EditError(_UNSUPPORTED)
        return file

    def _less_shared(self, path: ValuePath) -> "Document":
        """Unshares the first value on a path that is shared. What the file means stays the same."""
        places = self.root.along(path)
        for parent, step, place in zip(places, path, places[1:], strict=False):
            written = place.written
            if place.holder and place.holder is not parent.span:
                return self._with_pair(parent, step, as_written(written, self.text))
            if written.target and place.span.kind == "map" and not place.is_numbered:
                return self.spliced(
                    [Splice(written.start, written.end, f"{{<<: *{written.anchor}}}")]
                )
            if written.target:
                return self.spliced([anchors.written_out(written, self.text)])
            if splices := anchors.handing_on(written, self.root.written, self.text):
                return self.spliced(splices)
        return self

    def _is_needless(self, parent: Place, key: Step, value: Value) -> bool:
        """Tells whether a key can go without the loss of a comment, or a merged value showing."""
        place, span = parent.children()[key], parent.span
        is_only_one = sum(parent.shape.key_of(word) == key for _, word, _ in span.pairs()) == 1
        if place.holder is not span or not is_only_one or len(span.entries) == 1:
            return False
        has_comment = not span.is_flow and "#" in self.text.line_at(place.written.end)
        return not has_comment and (value is None or not place.written.anchor)

    def _with_pair(self, parent: Place, key: Step, value: Value) -> "Document":
        """Adds a key to a map, after the last one that its definition lists before it."""
        span, model = parent.span, parent.shape.definition
        if span.kind != "map" or (span.is_flow and self.text.tidy[span.body] != "{"):
            raise EditError(_UNSUPPORTED)
        keys: list[Step] = [*fields_of(model)] if model else []
        later = keys[keys.index(key) :] if key in keys else []
        if isinstance(key, int):
            later = [step for step in parent.children() if isinstance(step, int) and step > key]
        after = [child.entry for step, child in parent.children().items() if step in later]
        earlier = (n for n, entry in enumerate(span.entries, 1) if entry not in after)
        word = str(key + 1) if isinstance(key, int) else self._habits.word(model, key)
        lead = f"{key_text(word)}:"
        if span.is_flow:
            new = f"{lead} {flow(value)}"
        else:
            new = self._block(span, self._habits.lines(lead, value, parent.shape.inner(key)))
        return self.spliced([Entries(self.text, span).insertion(max(earlier, default=0), new)])

    def _block(self, span: Span, lines: list[str]) -> str:
        indent = Entries(self.text, span).indent
        return self.text.native("".join(f"{indent}{line}\n" for line in lines))

    def _without(self, path: ValuePath) -> "Document":
        file, place = self, self._place(path)
        while alias := anchors.left_without_anchor(place.written, file.root.written):
            file = file.spliced([anchors.written_out(alias, file.text, anchored=True)])
            place = file._place(path)
        if not place.holder or not place.entry:
            raise EditError(_UNSUPPORTED)
        index = place.holder.entries.index(place.entry)
        return file.spliced(Entries(file.text, place.holder).removal(index))

    def _list_at(self, path: ValuePath) -> tuple["Document", Place, list[int]]:
        """Readies the list that holds an item. Returns it, and where each item is written in it."""
        file = self._readied(path[:-1])
        if not (place := file._place(path[:-1])).is_listed:
            file = file.spliced(reshaping.as_list(place, file.text))
            place = file._place(path[:-1])
        items, entries = place.children(), place.span.entries
        found = [items[n].entry if n in items else None for n in range(len(entries))]
        order = [entries.index(entry) for entry in found if entry and entry in entries]
        if not order or len(order) != len(entries):
            raise EditError(_UNSUPPORTED)
        return file._reaching(path[:-1]), place, order

    def _with_item(self, path: ValuePath, new: str) -> "Document":
        file, place, order = self._list_at(path)
        index, items = int(path[-1]), file._items(path[:-1])
        position = order[index - 1] + 1 if index else order[0]
        order = [each + (each >= position) for each in order]
        order.insert(index, position)
        file = file.spliced([Entries(file.text, place.span).insertion(position, new)])
        items.insert(index, file._place(path[:-1]).span.entries[position].value.plain())
        return file._ordered(path[:-1], order, items)

    def _ordered(self, path: ValuePath, order: list[int], items: list[Any]) -> "Document":
        """Numbers a numbered map's entries in that order, and checks that the list is as meant."""
        file, span = self, self._place(path).span
        if span.kind == "map":
            numbers = [order.index(position) + 1 for position in range(len(order))]
            file = self.spliced(reshaping.renumbering(span, numbers))
        if file._items(path) != items:
            raise EditError(_UNSUPPORTED)
        return file


def _is_default(model: type[Definition] | None, key: Step, value: Value) -> bool:
    """Tells whether a definition would have this value if the key were left out."""
    return bool(model and key not in _KEPT_AT_DEFAULT and defaults_of(model).get(str(key)) == value)


def _too_early(span: Span, order: list[int]) -> Span | None:
    """Returns the first alias that would stand above its anchor, were the entries in that order."""
    values = [span.entries[position].value for position in order]
    for index, value in enumerate(values):
        for alias in value.within():
            if alias.target and any(later.holds(alias.target) for later in values[index + 1 :]):
                return alias
    return None
