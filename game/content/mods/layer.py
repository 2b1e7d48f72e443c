"""Describes one mod of a stack: what it is called, what it needs and what it overrides."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, NamedTuple, TypeAlias

from game.content.definitions.manifest import MANIFEST_FORMAT, Manifest
from game.content.mods.packed_path import ModPath, is_file
from game.content.paths import MANIFEST
from game.content.problems import ContentError, printable, quote
from game.content.reading import containers
from game.content.reading.nodes import Node, ScalarNode
from game.content.reading.parsing import parse_file
from game.content.reading.reader import Reader
from game.content.reading.report import LoadReport
from game.content.reading.spelling import fold

ConfigPaths: TypeAlias = Path | Sequence[Path] | None
"""A mod's folder or zip, or several, each of which is laid over the ones before it."""


def as_stack(config: ConfigPaths) -> tuple[Path, ...]:
    """Returns the mods from the lowest to the topmost. One that is named twice lies at its last."""
    given = [config] if isinstance(config, str | os.PathLike) else config or ()
    unique = {os.path.realpath(path): Path(path) for path in reversed(given)}
    return tuple(reversed(unique.values()))


def short_name(path: Path) -> str:
    """Returns the name of a mod's folder, or that of its zip without `.zip`."""
    named = Path(os.path.normpath(path.absolute()))
    is_zip = named.suffix.lower() == ".zip" and is_file(named)
    return printable(named.stem if is_zip else named.name)


class Override(NamedTuple):
    """One thing that a mod does to what lies under it."""

    verb: Literal["adds", "changes", "replaces", "removes"]
    kind: str
    """A kind of config file, such as `enemies`, or else `art` or `sounds`."""
    key: str
    over: str = ""
    """The name of the mod that it overrides. It is empty for what is shipped, or new."""


@dataclass
class Layer:
    """A mod as it lies in a stack. The shipped config is the lowest layer."""

    path: Path
    folder: ModPath
    """Its top folder, which for a zip is inside the zip."""
    manifest: Manifest = field(default_factory=Manifest.model_construct)
    overrides: list[Override] = field(default_factory=list)
    _needs: list[Node] = field(default_factory=list)

    @property
    def name(self) -> str:
        return printable(self.manifest.name or "") or short_name(self.path)

    def answers_to(self, name: str) -> bool:
        """Tells whether another mod's `needs` means this one."""
        return fold(name) in map(fold, (self.name, short_name(self.path), self.path.name))

    def read_manifest(self, path: ModPath, report: LoadReport) -> None:
        """Takes what is sound in `mod.yaml`. The rest only warns, as the mod plays without it."""
        own = LoadReport()
        try:
            Reader(own).read(Manifest, parse_file(path), (MANIFEST,))
        except ContentError as error:
            own.add(error.problems)
        report.add([replace(problem, severity="warning") for problem in own.problems])
        for written in own.definitions_of(Manifest):
            self.manifest = Manifest.model_construct(**written.values)
            if self.manifest.format > MANIFEST_FORMAT:
                message = "this mod is for a newer Slimeline, and may play wrongly; update the game"
                report.warn(written.nodes["format"], message)
            if self.manifest.needs:
                self._needs = containers.list_items(written.nodes["needs"], False, own)

    def check_needs(self, below: Iterable["Layer"], report: LoadReport) -> bool:
        """Reports each mod that this one needs and that is not under it. True if there is none."""
        layers = list(below)
        missing = [
            need
            for need in self._needs
            if isinstance(need, ScalarNode) and not any(m.answers_to(need.text) for m in layers)
        ]
        for need in missing:
            report.error(
                need,
                f"this mod needs {quote(need.text)} under it; turn that on first, "
                "or give it with an earlier `--config`",
            )
        return not missing
