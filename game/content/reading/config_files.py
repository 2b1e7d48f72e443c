"""Gathers the files of a config, each laid over the ones before, still as they were written."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.content.catalog import (
    FOLDERS,
    KINDS,
    NOUNS,
    TABLES,
    find_level,
    waves_key,
)
from game.content.definitions.fields import fields_of
from game.content.definitions.rules import Rules
from game.content.definitions.sounds import SOUNDS
from game.content.device_names import is_device_name
from game.content.mods.layer import Layer, Override
from game.content.mods.packed_path import ModPath, children, is_file
from game.content.mods.zips import open_mod
from game.content.paths import ART, MANIFEST, YAML_SUFFIXES
from game.content.problems import ContentError, quote
from game.content.reading import containers
from game.content.reading.extending import EXTENDS
from game.content.reading.later_files import may_be_unrelated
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
from game.content.reading.report import LoadReport, Removal
from game.content.reading.spelling import as_key, fold, nearest
from game.content.reading.stacking import Stacking
from game.content.reading.versions import CONFIG_MIGRATIONS, migrated

_FOLDER_NAMES = {name.removesuffix("s"): name for name in (*FOLDERS, ART, SOUNDS)}


def is_config_file(path: ModPath) -> bool:
    """Tells whether a path names a YAML file, and not an editor's lock or backup."""
    return path.suffix.lower() in YAML_SUFFIXES and not path.name.startswith((".", "~", "#"))


def yaml_files(folder: ModPath) -> list[ModPath]:
    """Returns the YAML files that are straight in a folder, which need not exist."""
    return [file for file in children(folder) if is_config_file(file) and not file.is_dir()]


@dataclass
class ConfigFiles:
    """The parsed files of a config, before they are read into definitions."""

    without: Path | None = None
    """A file to leave out of the folders that are added."""
    set_aside: frozenset[str] = frozenset()
    """The files of `doubtful` to do without: a table is not read, and `needs` is not enforced."""
    doubtful: set[str] = field(default_factory=set)
    """The files that may be unrelated to the game, and have given an error or may yet give one."""
    report: LoadReport = field(default_factory=LoadReport)
    entries: dict[str, dict[str, Pair]] = field(default_factory=lambda: {k: {} for k in KINDS})
    """Each kind's entries by folded key. The entries of `rules` are its top-level keys."""
    underneath: defaultdict[str, dict[str, Node]] = field(default_factory=lambda: defaultdict(dict))
    """The entries that later ones have replaced whole, by kind and folded key."""
    layers: list[Layer] = field(default_factory=list)
    """The config folders and zips that have been added."""
    unreadable: set[str] = field(default_factory=set)
    """The kinds whose names are not all known, since a file could not be parsed."""
    rules_file: MapNode = field(default_factory=lambda: MapNode(SourceFile("rules.yaml")))
    _laid: defaultdict[str, dict[str, Pair]] = field(default_factory=lambda: defaultdict(dict))
    """The entries of the layer that is being added."""
    _layer_of: dict[tuple[str, str], str] = field(default_factory=dict)
    """The name of the mod that last wrote each entry."""
    _earlier_files: frozenset[str] = frozenset()
    _inherited: int = 0

    @property
    def folders(self) -> list[ModPath]:
        """The top folder of each layer."""
        return [layer.folder for layer in self.layers]

    @property
    def is_whole(self) -> bool:
        """Whether every table's entries can be read, so that what none of them says is known."""
        values = (pair.value for kind in TABLES for pair in self.entries[kind].values())
        return not self.unreadable and all(type(value) is not Node for value in values)

    def copy(self) -> "ConfigFiles":
        """Returns a copy with no problems yet, which can be changed and read apart from this."""
        return replace(
            self,
            report=LoadReport(removed=dict(self.report.removed)),
            entries={kind: dict(entries) for kind, entries in self.entries.items()},
            unreadable=set(self.unreadable),
        )

    def add_folder(self, mod: Path) -> None:
        """Lays a config folder, or a zip of one, over what has been added."""
        try:
            folder = open_mod(mod)
        except ContentError as error:
            self.report.add(error.problems)
            self.unreadable.update(KINDS)
            return
        layer, manifest = Layer(mod, folder), ""
        for path in self._files_in(folder, with_folders=True):
            kind = fold(path.stem)
            if path.is_dir():
                for inner in self._files_in(path):
                    self._lay_file(inner, kind)
                    if is_device_name(inner.stem):
                        message = "Windows keeps this name for a device; rename the file"
                        self.report.warn_of_file(inner, message)
            elif kind == MANIFEST:
                layer.read_manifest(path, self.report)
                manifest = str(path)
            elif kind not in KINDS or kind in FOLDERS:
                meant = nearest(path.stem, [kind for kind in KINDS if kind not in FOLDERS])
                advice = (
                    f"did you mean `{meant}.yaml`?"
                    if meant
                    else "levels go in `levels/`, waves in `waves/` and sounds in `sounds/`"
                )
                self.report.warn_of_file(path, f"this file is not read; {advice}")
            elif str(path) not in self.set_aside:
                self._lay_file(path, kind)
                if self.layers and may_be_unrelated(path):
                    self.doubtful.add(str(path))
        if manifest not in self.set_aside and not layer.check_needs(self.layers, self.report):
            self.doubtful.add(manifest)
            self.unreadable.update(KINDS)  # Any unknown name may be the missing mod's.
        self.layers.append(layer)
        self._settle(layer)

    def add_file(self, path: Path, kind: str, key: str | None = None) -> None:
        """Adds one file. A level or a wave file goes by `key`, or else by its file's name."""
        self._lay_file(path, kind, key)
        self._settle()

    def add_document(self, document: Node | None, kind: str, key: ScalarNode) -> None:
        """Adds a parsed file. None stands for a file that could not be parsed."""
        self._lay_document(document, kind, key)
        self._settle()

    def _lay_file(self, path: ModPath, kind: str, key: str | None = None) -> None:
        try:
            document: Node | None = parse_file(path)
        except ContentError as error:
            self.report.add(error.problems)
            document = None
        self._lay_document(
            document, kind, ScalarNode(SourceFile(str(path)), text=as_key(key or path.stem))
        )

    def _lay_document(self, document: Node | None, kind: str, key: ScalarNode) -> None:
        document = document and migrated(document, kind, CONFIG_MIGRATIONS, self.report)
        if kind in FOLDERS:
            # A bare `Node` holds the place of a file that exists but could not be parsed.
            self._laid[kind][fold(key.text)] = Pair(key, document or Node(key.source))
            return
        entries = document and (document if kind == "rules" else self._table(document, kind))
        if isinstance(entries, MapNode):
            self._laid[kind] |= containers.pairs_by_key(entries, self.report)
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

    def _settle(self, layer: Layer | None = None) -> None:
        """Puts the entries that were laid in their places, with `extends` and `remove` applied."""
        played = {*self.wave_files_by_level().values()}
        for kind, laid in self._laid.items():
            is_known, below = kind not in self.unreadable, self.entries[kind]
            stacking = Stacking(
                kind, laid, below, self.report, is_known, self._has_own, self._inherited
            )
            for word, (verb, node) in stacking.settle().items():
                override = Override(verb, kind, as_key(laid[word].key.text))
                self._place(override, Pair(laid[word].key, node), layer)
            self._inherited = stacking.inherited
        if any(table == "levels" for table, _ in self.report.removed):
            for key in played - {*self.wave_files_by_level().values()}:
                self.entries["waves"].pop(fold(key), None)  # They go with their level.
            if not self.entries["levels"]:
                *_, last = (r for (table, _), r in self.report.removed.items() if table == "levels")
                self.report.error(last.node, "this removes the last level; keep one, or add one")
        sources = (pair.value.source.name for laid in self._laid.values() for pair in laid.values())
        self._earlier_files = self._earlier_files.union(sources)
        self._laid.clear()

    def _place(self, override: Override, entry: Pair, layer: Layer | None) -> None:
        kind, word = at = override.kind, fold(override.key)
        below = self.entries[kind].get(word)
        self.underneath[kind].pop(word, None)
        if override.verb == "removes":
            self.entries[kind].pop(word, None)
            what = f"the {NOUNS[kind]} {quote(override.key)}"
            self.report.removed[at] = Removal(what, entry.value, self._earlier_files)
        else:
            if below and EXTENDS not in top_level(self._laid[kind][word].value):
                self.underneath[kind][word] = below.value
            self.entries[kind][word] = entry
            self.report.removed.pop(at, None)
        if layer and layer is not self.layers[0]:
            layer.overrides.append(override._replace(over=self._layer_of.get(at, "")))
            self._layer_of[at] = layer.name

    def _has_own(self, kind: str, key: str) -> bool:
        """Tells whether there is a wave file of this key, or the top mod has a picture of it."""
        if kind == "waves":
            return any(fold(key) in files.get(kind, ()) for files in (self.entries, self._laid))
        picture = f"{ART}/{kind}/{key}/1.svg" if kind == "towers" else f"{ART}/{kind}/{key}.svg"
        return any(is_file(folder / picture) for folder in self.folders[-1:])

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

    def _files_in(self, folder: ModPath, with_folders: bool = False) -> list[ModPath]:
        try:
            paths = [folder / name for name in sorted(path.name for path in folder.iterdir())]
        except OSError as error:
            message = f"this cannot be read as a config folder: {error.strerror}"
            self.report.error(Node(SourceFile(str(folder))), message)
            return []
        found: dict[tuple[str, bool], ModPath] = {}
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
