"""Checks a mod, and writes it as one zip."""

import io
import os
import re
import stat
import zipfile
from pathlib import Path
from typing import NamedTuple

from game.content.checks.asset_files import asset_files
from game.content.checks.files import check_mod
from game.content.mods.layer import ConfigPaths
from game.content.mods.packed_path import name_within, read_at_most, size_of
from game.content.mods.zips import MOST_FILES, MOST_MEGABYTES, top_of, unpacked
from game.content.problems import ContentError, Problem
from game.content.reading.config_files import yaml_files
from game.content.reading.nodes import Node, SourceFile
from game.recording.disk import write_atomically
from game.sim.behaviors import VOCABULARY

_NOTES = re.compile(r"(readme|licen[cs]e|copying|credits|changelog)(\.(md|txt))?", re.IGNORECASE)
_SCHEMAS = "schemas/"


class Packed(NamedTuple):
    """What `pack` put in a zip, what it left out, and the mod's warnings."""

    files: list[str]
    left_out: list[str]
    """The files that the game would not read. Hidden ones and the schemas are not listed."""
    warnings: tuple[Problem, ...]


def pack(folder: Path, target: Path, under: ConfigPaths = None) -> Packed:
    """Checks a mod over those `under` it, and writes it atomically. The same files give the same
    bytes. Raises `ContentError`, and writes nothing, if it has an error; or `OSError`."""
    if not folder.is_dir():
        raise _refusal(folder, "this is not a folder; name the mod's folder, and then the zip")
    if target.is_dir() or (target.is_file() and size_of(target) and not zipfile.is_zipfile(target)):
        raise _refusal(target, "this is not a zip, and would be lost; name a file of its own")
    files, left_out = mod_files(folder)
    problems = check_mod(folder, VOCABULARY, under)
    if any(problem.severity == "error" for problem in problems):
        raise ContentError(problems)
    data = _zipped(files)
    unpacked(str(target), data)  # It must be within the limits at which a friend's game refuses.
    write_atomically(target, data)
    itself = os.path.realpath(target)
    left_out = [name for name in left_out if os.path.realpath(folder / name) != itself]
    return Packed(list(files), left_out, problems)


def mod_files(folder: Path) -> tuple[dict[str, bytes], list[str]]:
    """Returns the files of a mod's folder that the game reads, with its README and licence, and
    the names of the others. Raises `ContentError` past a zip's limits, or `OSError`."""
    files: dict[str, bytes] = {}
    left_out = []
    room = MOST_MEGABYTES * 1_000_000
    # The game follows a link that stands for a whole folder, such as `levels`.
    linked = [path for path in folder.iterdir() if path.is_symlink() and path.is_dir()]
    found = [file for top in (folder, *linked) for file in asset_files(top)]
    # A leading `_` sets a picture aside, but a YAML file is read all the same.
    found += [file for top in folder.iterdir() for file in yaml_files(top)]
    for name in sorted({name_within(path, folder) for path in found}):
        if top_of(name) == () or _NOTES.fullmatch(name):
            files[name] = read_at_most(folder / name, room)
            room -= len(files[name])
        elif not name.startswith((_SCHEMAS, ".")):
            left_out.append(name)
        if room < 0 or len(files) > MOST_FILES:
            limit = f"{MOST_FILES:,} files and {MOST_MEGABYTES} MB"
            raise _refusal(folder, f"this mod is past the limit of {limit}")
    if all(map(_NOTES.fullmatch, files)):
        message = "there is no mod here: it needs such files as `enemies.yaml` or `levels/`"
        raise _refusal(folder, message)
    return files, left_out


def _zipped(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files.items():
            member = zipfile.ZipInfo(name)  # Its date is always 1980-01-01.
            member.create_system, member.external_attr = 3, (stat.S_IFREG | 0o644) << 16
            archive.writestr(member, content, zipfile.ZIP_DEFLATED)
    return data.getvalue()


def _refusal(path: Path, message: str) -> ContentError:
    return Node(SourceFile(str(path))).refusal(message)
