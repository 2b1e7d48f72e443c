"""The edits that the wave editor makes, each as one step of the draft."""

import re
from collections.abc import Callable, Mapping

from game.app.workshop.editor.files.draft import Draft
from game.content.definitions.groups import Group
from game.content.definitions.waves import Wave
from game.content.editing.anchors import Sharing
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
        file = self.draft.documents["waves"]
        index = self.draft.cursor.group if index is None else index
        return file.sharing((*self._groups, index, key)) if file else Sharing()

    def written(self, key: str) -> Value:
        """Gives a value of the chosen group as the file spells it."""
        file = self.draft.documents["waves"]
        return file.written((*self._groups, self.draft.cursor.group, key)) if file else None

    def group_in_file(self) -> tuple[int, str] | None:
        """Gives the number of the chosen group's first line, and its text on one line."""
        file = self.draft.documents["waves"]
        if not (file and (place := file.find((*self._groups, self.draft.cursor.group)))):
            return None
        start, text = place.written.start, file.text.tidy
        return 1 + text.count("\n", 0, start), re.sub(
            r"\n *", "   ", text[start : place.written.end]
        )

    def set_wave(self, key: str, value: Value) -> None:
        path = (*_WAVES, self.draft.cursor.wave, key)
        self.draft.edit("waves", f"the {key}", lambda f: with_value(f, path, value), str(path))

    def set_group(self, values: Mapping[str, Value], run: str = "") -> None:
        path = (*self._groups, self.draft.cursor.group)

        def change(file: Document) -> Document:
            for key, value in values.items():
                file = file.set((*path, key), value)
            return file

        self._edit(self._groups, f"the {next(iter(values))}", change, run or str((path, *values)))

    def set_enemy(self, enemy: str) -> None:
        self.set_group({"enemy": enemy, "mix": None} if self.group.mix else {"enemy": enemy})

    def add_group(self, enemy: str, delay: float = 0, index: int | None = None) -> None:
        new = self._new_group(enemy) | ({"delay": delay} if delay else {})
        self._insert_group(self.draft.cursor.wave, index, new, "the new group")

    def copy_group_to(self, wave: int) -> None:
        if file := self.draft.documents["waves"]:
            file = with_own_list(file, self._groups, self.draft.reading.lists[self._groups])
            group = file.written((*self._groups, self.draft.cursor.group))
            self._insert_group(wave, None, group, "the copy")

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

    def _insert_group(self, wave: int, index: int | None, new: Value, label: str) -> None:
        groups = (*_WAVES, wave, "groups")
        at = len(self.waves[wave].groups) if index is None else index
        if self._edit(groups, label, lambda file: file.insert((*groups, at), new)):
            self.choose(wave, at)

    def _edit(
        self, items: ValuePath, label: str, change: Callable[[Document], Document], run: str = ""
    ) -> bool:
        """Makes a change within a list, which is first written out if the file only inherits it."""
        whole = self.draft.reading.lists[items]
        return self.draft.edit(
            "waves", label, lambda f: change(with_own_list(f, items, whole)), run
        )
