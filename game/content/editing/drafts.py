"""Reads one level's unsaved files as the game would, among the rest of the config."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import Literal, NamedTuple

from game.content.catalog import FOLDERS, TABLES, Content
from game.content.definitions.fields import Vocabulary
from game.content.definitions.levels import Level
from game.content.definitions.waves import Wave, WaveFile
from game.content.editing.document import Document
from game.content.editing.lookup import ValuePath
from game.content.loading import gather_files, read_tables
from game.content.mods.layer import Layer
from game.content.mods.packed_path import ModPath, children
from game.content.problems import Problem
from game.content.reading.config_files import ConfigFiles, yaml_files
from game.content.reading.nodes import Node, Pair, ScalarNode
from game.content.reading.report import LoadReport
from game.content.reading.spelling import fold

FileKind = Literal["levels", "waves"]


class Reading(NamedTuple):
    """What the drafts mean. A definition is None if its file could not be read."""

    level: Level | None
    waves: WaveFile | None
    problems: tuple[Problem, ...]
    """Those of the two files only."""
    lists: Mapping[ValuePath, Node]
    """The list of waves and each list of groups, with whatever `extends` adds to them."""
    content: Content | None
    """The rest of the config, if it was read and is sound."""


class DraftReader:
    """The files of a stack of mods, parsed once, among which drafts can be read again and again."""

    def __init__(self, stack: tuple[Path, ...], vocabulary: Vocabulary) -> None:
        self._stack, self._vocabulary = stack, vocabulary
        self._files = gather_files(stack, vocabulary)
        self._played = self._files.wave_files_by_level()
        self.home: Path | None = None
        """The mod that the drafts will be saved in. If it is not in the stack, it goes on top."""

    @property
    def layers(self) -> list[Layer]:
        """The shipped config, and then each mod."""
        return self._files.layers

    @property
    def levels(self) -> list[str]:
        return list(self._played)

    def waves_key(self, level: str) -> str:
        """Returns the key of the wave file that a level plays."""
        return self._played.get(level, level)

    def levels_playing(self, waves_key: str) -> list[str]:
        return [level for level, key in self._played.items() if key == waves_key]

    def file_of(self, kind: FileKind, key: str) -> tuple[Layer, ModPath] | None:
        """Returns the topmost file of a level or of its waves, and the layer that holds it."""
        for layer in reversed(self.layers):
            for folder in (path for path in children(layer.folder) if fold(path.name) == kind):
                for file in yaml_files(folder):
                    if fold(file.stem) == fold(key):
                        return layer, file
        return None

    def read(
        self, keys: Mapping[FileKind, str], drafts: Mapping[FileKind, Document | None], whole: bool
    ) -> Reading:
        """Reads the drafts. Unless `whole`, it skips the checks that need other files' values."""
        files = self._with_drafts(keys, drafts)
        kept = {"levels": [keys["levels"], *self.levels_playing(keys["waves"])]}
        kept["waves"] = [keys["waves"]]
        for kind in (*FOLDERS, *(() if whole else TABLES)):
            words = set(map(fold, kept.get(kind, ())))
            files.entries[kind] = {
                # A bare node is known by its name, but is not read.
                word: pair if word in words else Pair(pair.key, Node(pair.value.source))
                for word, pair in files.entries[kind].items()
            }
        files.unreadable |= set() if whole else {"rules"}
        tables, report = read_tables(files, self._vocabulary), files.report
        names = {draft.name for draft in drafts.values() if draft}
        problems = tuple(problem for problem in report.problems if problem.file in names)
        is_sound = tables.get("rules") and all(all(tables[kind].values()) for kind in TABLES)
        return Reading(
            tables["levels"].get(keys["levels"]),
            tables["waves"].get(keys["waves"]),
            problems,
            _lists(report),
            Content(**tables, vocabulary=self._vocabulary) if is_sound else None,
        )

    @cached_property
    def _underneath(self) -> ConfigFiles:
        below = list(takewhile(lambda mod: mod != self.home, self._stack))
        return gather_files(below, self._vocabulary)

    def _with_drafts(
        self, keys: Mapping[FileKind, str], drafts: Mapping[FileKind, Document | None]
    ) -> ConfigFiles:
        files = self._files.copy()
        files.underneath = defaultdict(dict)
        kinds: tuple[FileKind, ...] = ("waves", "levels")
        for kind in kinds:
            draft, word = drafts[kind], fold(keys[kind])
            files.entries[kind].pop(word, None)
            if draft and draft.inherits(("name",)) and word in self._underneath.entries[kind]:
                files.entries[kind][word] = self._underneath.entries[kind][word]
            source = draft.node.source if draft else files.rules_file.source
            files.add_document(
                draft.node if draft else None, kind, ScalarNode(source, text=keys[kind])
            )
        return files


def _lists(report: LoadReport) -> dict[ValuePath, Node]:
    lists: dict[ValuePath, Node] = {}
    for file in report.definitions_of(WaveFile):
        lists["waves",] = file.nodes.get("waves", file.node)
    for index, wave in enumerate(report.definitions_of(Wave)):
        lists["waves", index, "groups"] = wave.nodes.get("groups", wave.node)
    return lists
