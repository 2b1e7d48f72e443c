"""The edits that the wave editor makes, each as one step of the draft."""

import re
from collections.abc import Callable, Mapping

from game.app.workshop.editor.files.draft import Draft
from game.content.definitions.groups import Group
from game.content.definitions.waves import Wave
from game.content.editing.anchors import Sharing
from game.content.editing.counts_by_name import (
    WrittenGroup,
    in_long_form,
    with_group_values,
    written_groups,
)
from game.content.editing.document import Document
from game.content.editing.inheriting import with_own_list, with_value
from game.content.editing.lookup import ValuePath
from game.content.editing.values import Value

_WAVES = ("waves",)
_REWARD_STEP = 5
_GROUP_HP, _FEWEST, _MOST = 10, 3, 20
"""A new group has about the HP of so many of the first slime, within these counts."""


class WaveEdits:
    """Changes the chosen wave and group of a draft whose wave file can be read."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._found: tuple[Document | None, ValuePath, list[WrittenGroup]] = None, (), []

    @property
    def waves(self) -> tuple[Wave, ...]:
        file = self.draft.reading.waves
        return file.waves if file else ()

    @property
    def wave(self) -> Wave:
        return self.waves[self.draft.cursor.wave]

    @property
    def group(self) -> Group:
        return self.wave.groups[self.draft.cursor.group]

    def choose(self, wave: int, group: int = 0) -> None:
        self.draft.cursor = self.draft.cursor._replace(wave=wave, group=group)

    def group_sharing(self, key: str, index: int | None = None) -> Sharing:
        """Tells who else has this value of a group, which by default is the chosen one."""
        file, (item, name) = self._written_group(index)
        return file.sharing((*item, name or key))

    def written(self, key: str) -> Value:
        """Gives a value of the chosen group as the file spells it, or None if it has none."""
        file, (item, name) = self._written_group()
        if name and not isinstance(count := file.written((*item, name)), Mapping):
            return count if key == "count" else None
        return file.written((*item, name, key) if name else (*item, key))

    def written_in_wave(self, key: str) -> Value:
        """Gives a value of the chosen wave as the file spells it, or None if it has none."""
        file = self.draft.documents["waves"]
        return file.written((*_WAVES, self.draft.cursor.wave, key)) if file else None

    def group_in_file(self) -> tuple[int, str] | None:
        """Gives the number of the chosen group's first line, and its text on one line."""
        file, (item, _) = self._written_group()
        if not (place := file.find(item)):
            return None
        start, text = place.written.start, file.text.tidy
        lines = text[start : place.written.end]
        return 1 + text.count("\n", 0, start), re.sub(r"\n *", "   ", lines)

    def set_wave(self, key: str, value: Value) -> None:
        path = (*_WAVES, self.draft.cursor.wave, key)
        self.draft.edit("waves", f"the {key}", lambda f: with_value(f, path, value), str(path))

    def set_group(self, values: Mapping[str, Value], run: str = "") -> None:
        groups, index = self._groups, self.draft.cursor.group
        whole = self.draft.reading.lists[groups]

        def change(file: Document) -> Document:
            return with_group_values(with_own_list(file, groups, whole), groups, index, values)

        label = f"the {next(iter(values))}"
        self.draft.edit("waves", label, change, run or str((groups, index, *values)))

    def set_count(self, count: int, run: str = "") -> None:
        """Sets the count, and moves the upper end of a range with it."""
        most = self.group.max_count and count + self.group.max_count - self.group.count
        if most and self.written("max_count") is not None:
            self.set_group({"count": count, "max_count": most}, run)
        else:
            self.set_group({"count": f"{count}-{most}" if most else count}, run)

    def set_enemy(self, enemy: str) -> None:
        self.set_group({"enemy": enemy, "mix": None} if self.group.mix else {"enemy": enemy})

    def add_group(self, enemy: str, delay: float = 0, index: int | None = None) -> None:
        new = self._new_group(enemy) | ({"delay": delay} if delay else {})
        groups, at = self._groups, len(self.wave.groups) if index is None else index
        if self._edit(groups, "the new group", lambda file: file.insert((*groups, at), new)):
            self.choose(self.draft.cursor.wave, at)

    def copy_group_to(self, wave: int) -> None:
        source, index = self._groups, self.draft.cursor.group
        groups, at = (*_WAVES, wave, "groups"), len(self.waves[wave].groups)

        def change(file: Document) -> Document:
            return file.insert((*groups, at), self._opened(file, source).written((*source, index)))

        if self._edit(groups, "the copy", change):
            self.choose(wave, at)

    def copy_group(self) -> None:
        _, wave, group = self.draft.cursor
        path = (*self._groups, group)
        if self._edit(self._groups, "the copy", lambda file: file.duplicate(path)):
            self.choose(wave, group + 1)

    def move_group(self, to: int) -> None:
        _, wave, group = self.draft.cursor
        path = (*self._groups, group)
        if self._edit(self._groups, "the move", lambda file: file.move(path, to)):
            self.choose(wave, to)

    def remove_group(self) -> None:
        path = (*self._groups, self.draft.cursor.group)
        self._edit(self._groups, "the deletion", lambda file: file.remove(path))

    def add_wave(self) -> None:
        """Adds a last wave, of the slime that leads the wave before it."""
        last, index = self.waves[-1], len(self.waves)
        kinds, first = self.draft.content.enemies, last.groups[0].enemy
        enemy = first if first and first in kinds and not kinds[first].boss else next(iter(kinds))
        new: dict[str, Value] = {"reward": last.reward + _REWARD_STEP} if last.reward else {}
        new["groups"] = [self._new_group(enemy)]
        if self._edit(_WAVES, "the new wave", lambda file: file.insert((*_WAVES, index), new)):
            self.choose(index)

    def copy_wave(self) -> None:
        index = self.draft.cursor.wave
        if self._edit(_WAVES, "the copy", lambda file: file.duplicate((*_WAVES, index))):
            self.choose(index + 1)

    def move_wave(self, to: int) -> None:
        index = self.draft.cursor.wave
        if self._edit(_WAVES, "the move", lambda file: file.move((*_WAVES, index), to)):
            self.choose(to)

    def remove_wave(self) -> None:
        path = (*_WAVES, self.draft.cursor.wave)
        self._edit(_WAVES, "the deletion", lambda file: file.remove(path))

    @property
    def _groups(self) -> ValuePath:
        return (*_WAVES, self.draft.cursor.wave, "groups")

    def _new_group(self, enemy: str) -> dict[str, Value]:
        kinds = self.draft.content.enemies
        if kinds[enemy].boss:
            return {"enemy": enemy}
        count = round(_GROUP_HP * next(iter(kinds.values())).hp / kinds[enemy].hp)
        return {"enemy": enemy, "count": min(_MOST, max(_FEWEST, count))}

    def _written_group(self, index: int | None = None) -> tuple[Document, WrittenGroup]:
        file = self.draft.documents["waves"]
        assert file
        if self._found[:2] != (file, self._groups):
            self._found = file, self._groups, written_groups(file, self._groups)
        index = self.draft.cursor.group if index is None else index
        return file, next(iter(self._found[2][index:]), WrittenGroup((*self._groups, index)))

    def _edit(self, items: ValuePath, label: str, change: Callable[[Document], Document]) -> bool:
        """Makes a change to the items of a list."""
        return self.draft.edit("waves", label, lambda file: change(self._opened(file, items)))

    def _opened(self, file: Document, items: ValuePath) -> Document:
        """Writes a list out item by item, if the file inherits it or has it in a short form."""
        file = with_own_list(file, items, self.draft.reading.lists[items])
        return file if items == _WAVES else in_long_form(file, items)
