"""Gathers the files of a config, each laid over the ones before, still as they were written."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.content.catalog import FOLDERS, KINDS, find_level, waves_key
from game.content.definitions.fields import fields_of
from game.content.definitions.rules import Rules
from game.content.definitions.sounds import SOUNDS
from game.content.paths import ART
from game.content.problems import ContentError, quote
from game.content.reading import containers
from game.content.reading.nodes import (
    MapNode,
    Node,
    Pair,
    ScalarNode,
    SourceFile,
    from_plain,
    map_of_one,
    top_level,
)
from game.content.reading.parsing import parse_file
from game.content.reading.report import LoadReport
from game.content.reading.spelling import as_key, fold, nearest
from game.content.reading.versions import CONFIG_MIGRATIONS, migrated

SUFFIXES = (".yaml", ".yml")
_FOLDER_NAMES = {name.removesuffix("s"): name for name in (*FOLDERS, ART, SOUNDS)}


def is_config_file(path: Path) -> bool:
    """Tells whether a path names a YAML file, and not an editor's lock or backup."""
    return path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~", "#"))


def yaml_files(folder: Path) -> list[Path]:
    """Returns the YAML files that are straight in a folder, which need not exist."""
    return sorted(file for file in folder.glob("*") if is_config_file(file) and not file.is_dir())


@dataclass
class ConfigFiles:
    """The parsed files of a config, before they are read into definitions."""

    without: Path | None = None
    """A file to leave out of the folders that are added."""
    report: LoadReport = field(default_factory=LoadReport)
    entries: dict[str, dict[str, Pair]] = field(default_factory=lambda: {k: {} for k in KINDS})
    """Each kind's entries by folded key. The entries of `rules` are its top-level keys."""
    underneath: defaultdict[str, dict[str, Node]] = field(default_factory=lambda: defaultdict(dict))
    """The entries that later ones have replaced, by kind and folded key."""
    folders: list[Path] = field(default_factory=list)
    """The config folders that have been added."""
    unreadable: set[str] = field(default_factory=set)
    """The kinds whose names are not all known, since a file could not be parsed."""
    rules_file: MapNode = field(default_factory=lambda: MapNode(SourceFile("rules.yaml")))

    def add_folder(self, folder: Path) -> None:
        """Lays a config folder over what has been added."""
        self.folders.append(folder)
        for path in self._files_in(folder, with_folders=True):
            kind = fold(path.stem)
            if path.is_dir():
                for inner in self._files_in(path):
                    self.add_file(inner, kind)
            elif kind in KINDS and kind not in FOLDERS:
                self.add_file(path, kind)
            else:
                meant = nearest(path.stem, [kind for kind in KINDS if kind not in FOLDERS])
                advice = (
                    f"did you mean `{meant}.yaml`?"
                    if meant
                    else "levels go in `levels/`, waves in `waves/` and sounds in `sounds/`"
                )
                self.report.warn_of_file(path, f"this file is not read; {advice}")

    def add_file(self, path: Path, kind: str, key: str | None = None) -> None:
        """Adds one file. A level or a wave file goes by `key`, or else by its file's name."""
        try:
            document: Node | None = parse_file(path)
        except ContentError as error:
            self.report.add(error.problems)
            document = None
        self.add_document(
            document, kind, ScalarNode(SourceFile(str(path)), text=as_key(key or path.stem))
        )

    def add_document(self, document: Node | None, kind: str, key: ScalarNode) -> None:
        """Adds a parsed file. None stands for a file that could not be parsed."""
        document = document and migrated(document, kind, CONFIG_MIGRATIONS, self.report)
        if kind in FOLDERS:
            # A bare `Node` holds the place of a file that exists but could not be parsed.
            self._lay(kind, {fold(key.text): Pair(key, document or Node(key.source))})
            return
        entries = document and (document if kind == "rules" else self._table(document, kind))
        if isinstance(entries, MapNode):
            self._lay(kind, containers.pairs_by_key(entries, self.report))
            self.rules_file = entries if kind == "rules" else self.rules_file
            return
        self.unreadable.add(kind)
        if entries:
            self.report.error(entries, f"write the {kind} as `name:` lines, each with its value")

    def wave_files_by_level(self) -> dict[str, str]:
        """Returns the key of the wave file that each level plays."""
        files = {}
        for key, node in self.entries["levels"].values():
            named = top_level(node).get("waves")
            text = named.text if isinstance(named, ScalarNode) and not named.is_null else None
            files[key.text] = waves_key(key.text, text)
        return files

    def own_waves_key(self, level: str) -> str:
        """Returns the key of a wave file that only this level plays, giving it one if need be."""
        used = self.wave_files_by_level()
        level = find_level(level, used)
        key = used.pop(level)
        name, node = self.entries["levels"][fold(level)]
        if key in used.values() and isinstance(node, MapNode):
            key = f"{level} (replaced)"  # Other levels play the same file, and keep it.
            own_file = map_of_one("waves", from_plain(key, node), node)
            self.entries["levels"][fold(level)] = Pair(name, replace(own_file, bases=[node]))
        return key

    def _lay(self, kind: str, pairs: dict[str, Pair]) -> None:
        for key in pairs.keys() & self.entries[kind].keys():
            self.underneath[kind][key] = self.entries[kind][key].value
        self.entries[kind].update(pairs)

    def _table(self, document: Node, kind: str) -> Node | None:
        pairs = (
            containers.pairs_by_key(document, self.report) if isinstance(document, MapNode) else {}
        )
        if kind not in pairs:
            message = f"this file needs the top-level key `{kind}:`, with the entries under it"
            self.report.error(document, message)
            return None
        for word, pair in pairs.items():
            if word != kind and not containers.only_lends_anchors(pair, fields_of(Rules)):
                message = f"unknown key {quote(pair.key.text)}; indent entries under `{kind}:`"
                self.report.error(pair.key, message)
        table = pairs[kind].value
        return MapNode(table.source) if table.is_blank else table

    def _files_in(self, folder: Path, with_folders: bool = False) -> list[Path]:
        try:
            paths = sorted(folder.iterdir())
        except OSError as error:
            message = f"this cannot be read as a config folder: {error.strerror}"
            self.report.error(Node(SourceFile(str(folder))), message)
            return []
        found: dict[tuple[str, bool], Path] = {}
        for path in paths:
            is_folder = path.is_dir()
            if (with_folders and fold(path.name) in FOLDERS) if is_folder else is_config_file(path):
                first = found.setdefault((fold(path.stem), is_folder), path)
                if first != path:
                    message = f"{quote(first.name)} beside it has the same name; keep one"
                    self.report.error(Node(SourceFile(str(path))), message)
            elif with_folders and is_folder:
                meant = _FOLDER_NAMES.get(fold(path.name).removesuffix("s"))
                if meant and not (folder / meant).exists():
                    self.report.warn_of_file(path, f"this folder is not read; name it `{meant}`")
            elif not with_folders and path.name.lower().endswith((".yaml.txt", ".yml.txt")):
                message = "this file is not read; delete `.txt` from its name"
                self.report.warn_of_file(path, message)
        return [path for path in found.values() if path != self.without]
