"""Chooses the mod in which a level's edits are saved, which is never the shipped config."""

import os
import re
from pathlib import Path

from game.app.workshop.editor.files.edited_file import EditedFile
from game.content import paths
from game.content.editing.drafts import DraftReader, FileKind
from game.content.editing.new_level import key_for
from game.content.editing.values import flow
from game.content.mods.layer import Layer, as_stack
from game.content.mods.packed_path import children
from game.content.reading.spelling import fold
from game.control.loaded_config import LoadedConfig
from game.control.mod_library import ModLibrary
from game.recording.disk import write_atomically
from game.sim.behaviors import VOCABULARY


def is_shipped(path: Path) -> bool:
    """Tells whether a path leads, through any links, to the game's own files."""
    real = Path(os.path.realpath(path))
    # The disk is asked, since on macOS a name in other capitals leads to the same folder.
    folders = filter(os.path.exists, (real, *real.parents))
    return any(each.samefile(own) for each in folders for own in (paths.CONFIG, paths.ASSETS))


class Home:
    """The folder that takes a level's saves: that of `--config`, its own mod, or a new mod."""

    def __init__(self, config: LoadedConfig, library: ModLibrary, name: str) -> None:
        self._config, self._library = config, library
        self.reader = found = self._read()
        """The config's files as they were last parsed."""
        known = (key for key in found.levels if fold(key) in (fold(name), fold(key_for(name))))
        self.level = level = next(known, key_for(name))
        """The key of the level of that name, which may be a new one."""
        files = [found.file_of("levels", level), found.file_of("waves", found.waves_key(level))]
        holders = [file[0] for file in files if file]
        top = max(holders, key=found.layers.index, default=None)
        self._needs = [mod for mod in found.layers[1:] if mod in holders]
        choices = (config.folder, top.path if top and top.path.is_dir() else None)
        own = next((folder for folder in choices if folder and not is_shipped(folder)), None)
        self.is_new = own is None
        """Whether the mod has yet to be made, which the first save does."""
        stem = re.sub(r"[^\w-]+", "-", level)
        self.folder = own or library.unused_path(f"my-{stem}" if holders else stem)
        found.home = self.folder
        given = as_stack(config.given)
        self._is_over_given = any(mod.path in given for mod in self._needs)

    def read_again(self) -> None:
        self.reader = self._read()
        self.reader.home = self.folder

    def _read(self) -> DraftReader:
        return DraftReader(tuple(mod for mod in self._config.stack if mod.exists()), VOCABULARY)

    def file(self, kind: FileKind, key: str) -> EditedFile:
        """Returns a level's file or a wave file, which need not exist yet."""
        layer, source = self.reader.file_of(kind, key) or (None, None)
        if layer and layer.path == self.folder and isinstance(source, Path):
            return EditedFile(key, None, source)
        inner = next((p.name for p in children(self.folder) if fold(p.name) == kind), kind)
        return EditedFile(key, source, self.folder / inner / f"{key}.yaml")

    def needed_mods(self) -> list[Path]:
        """Returns the mods that this one says it needs, and those that they need."""
        self.read_again()
        layers = self.reader.layers[1:]
        needed: list[Layer] = [layer for layer in layers if layer.path == self.folder]
        for layer in reversed(layers):
            if any(layer.answers_to(name) for mod in needed for name in mod.manifest.needs):
                needed.append(layer)
        return [layer.path for layer in reversed(needed[1:])]

    def turn_on(self, name: str) -> None:
        """Gives a new mod its `mod.yaml`, and lays it over the config. Raises `OSError`."""
        lines = [f"name: {flow(name, in_brackets=False)}"]
        if self._needs:
            lines.append(f"needs: {flow([mod.name for mod in self._needs])}")
        manifest = "".join(f"{line}\n" for line in lines)
        write_atomically(self.folder / f"{paths.MANIFEST}.yaml", manifest.encode())
        self.is_new = False
        if self._is_over_given:  # It needs a zip of `--config`, so it is on only beside that.
            self._config.given = (*as_stack(self._config.given), self.folder)
        else:
            self._library.turn_on(self.folder)
            self._config.mods = (*self._config.mods, self.folder)
