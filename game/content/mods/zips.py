"""Reads a zipped mod as data: in place, within limits, and the same however it was zipped."""

import io
import stat
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath, PureWindowsPath

from game.content.catalog import FOLDERS, KINDS
from game.content.definitions.sounds import SOUNDS
from game.content.mods.packed_path import ModPath, PackedPath, is_file, read_at_most
from game.content.paths import ART, MANIFEST, YAML_SUFFIXES
from game.content.problems import ContentError, quote
from game.content.reading.decoding import source_of
from game.content.reading.nodes import MAX_BYTES, Node, SourceFile, count_values
from game.content.reading.parsing import parse_source
from game.content.reading.spelling import fold

MOST_MEGABYTES = 20
"""The limit on a zip's size, both as it is and unpacked."""
MOST_FILES = 2_000
MOST_VALUES = 500_000
MOST_NAME_LETTERS = 240
_VALUES_OF_A_BROKEN_FILE = 5_000
_MOST_BYTES = MOST_MEGABYTES * 1_000_000
_LISTING_MARK = b"PK\x01\x02"
"""The bytes that start each line of a zip's list of files."""
_UTF8_FLAG, _PASSWORD_FLAG = 0x800, 0x1
_TOP_FILES = (KINDS.keys() - FOLDERS.keys()) | {MANIFEST}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, OverflowError, NotImplementedError)


def open_mod(path: Path) -> ModPath:
    """Returns a mod's top folder: the path itself, or a zip's files. Raises `ContentError`."""
    if not is_file(path):
        return path
    try:
        return unpacked(str(path), read_at_most(path, _MOST_BYTES))
    except OSError as error:
        raise _refusal(str(path), f"the file cannot be read: {error.strerror}") from None


def opened_mods(stack: tuple[Path, ...]) -> list[ModPath]:
    """Returns the top folder of each mod that opens. Loading reports those that do not."""
    folders = []
    for path in stack:
        with suppress(ContentError):
            folders.append(open_mod(path))
    return folders


@lru_cache(maxsize=16)
def unpacked(label: str, data: bytes) -> PackedPath:
    """Returns the top folder of the mod in a zip's bytes. Raises `ContentError`."""
    if b"PK" not in data[:4]:
        raise _refusal(label, "this cannot be read as a config folder or a zip of one")
    if len(data) > _MOST_BYTES:
        raise _refusal(label, f"the zip is larger than {MOST_MEGABYTES} MB, which is the limit")
    if data.count(_LISTING_MARK) > MOST_FILES:  # Counted first, as listing them all is slow.
        raise _refusal(label, f"the zip is past the limit of {MOST_FILES:,} files and folders")
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = _members(label, archive)
            files = {name: _read(label, archive, member) for name, member in members.items()}
    except _DAMAGE as error:
        message = f"the zip is damaged or cut short ({error}); get it again, or zip it again"
        raise _refusal(label, message) from None
    _check_values(label, files)
    return PackedPath.holding(label, files)


def top_of(name: str) -> tuple[str, ...] | None:
    """Returns the folders above the mod that a file belongs to, or None if no mod would read it.

    >>> top_of("Toffee/waves/lane.yaml"), top_of("enemies.yaml"), top_of("notes.txt")
    (('Toffee',), (), None)
    """
    path = PurePosixPath(name)
    folders, suffix = [fold(part) for part in path.parts[:-1]], path.suffix.lower()
    if suffix == ".svg" and ART in folders:
        return path.parts[: len(folders) - 1 - folders[::-1].index(ART)]
    if suffix not in YAML_SUFFIXES:
        return None
    if folders and folders[-1] in (*FOLDERS, SOUNDS):
        return path.parts[:-2]
    return path.parts[:-1] if fold(path.stem) in _TOP_FILES else None


def _members(label: str, archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """Returns the mod's files by the names that they would have in a clean zip."""
    if sum(member.file_size for member in archive.infolist()) > _MOST_BYTES:
        raise _refusal(label, f"the zip unpacks to over {MOST_MEGABYTES} MB, which is the limit")
    named = [(parts, member) for member in archive.infolist() if (parts := _parts(label, member))]
    top = _top(label, ["/".join(parts) for parts, _ in named])
    members: dict[str, zipfile.ZipInfo] = {}
    for parts, member in named:
        if parts[: len(top)] == top and (inside := parts[len(top) :]):
            name = _usual_case(inside)
            if members.setdefault(name, member) is not member:
                raise _refusal(label, f"the zip holds {quote(name)} twice; keep one")
    return members


def _parts(label: str, member: zipfile.ZipInfo) -> tuple[str, ...]:
    """Returns the parts of a file's name, or none for a folder or a hidden file."""
    name = member.filename
    if not member.flag_bits & _UTF8_FLAG:
        with suppress(UnicodeError):  # macOS and Linux write UTF-8 without saying so.
            name = name.encode("cp437").decode()
    if name.endswith(("/", "\\")):
        return ()
    if len(name) > MOST_NAME_LETTERS:
        message = f"the name {quote(name)} is past the limit of {MOST_NAME_LETTERS} characters"
        raise _refusal(label, message)
    # Windows' rules are the stricter: they know both slashes, and drives.
    path = PureWindowsPath(unicodedata.normalize("NFC", name))
    if path.anchor or ".." in path.parts:
        raise _refusal(label, f"the path {quote(name)} leads outside the zip, so it is refused")
    is_hidden = any(part.startswith(".") or part == "__MACOSX" for part in path.parts)
    return () if is_hidden else path.parts


def _top(label: str, names: list[str]) -> tuple[str, ...]:
    """Finds the folders that wrap the mod, as they do when the mod's own folder was zipped."""
    tops = {top for name in names if (top := top_of(name)) is not None}
    if not tops:
        message = "there is no mod in this zip: it needs such files as `enemies.yaml` or `levels/`"
        raise _refusal(label, message)
    first = min(tops, key=lambda top: (len(top), top))
    if beside := [top for top in tops if top[: len(first)] != first]:
        both = " and ".join(quote("/".join(top)) for top in (first, min(beside)))
        raise _refusal(label, f"the zip holds more than one mod, in {both}; zip each by itself")
    return first


def _usual_case(parts: tuple[str, ...]) -> str:
    """Lowers the capitals that made no difference on the system where the mod was written."""
    fixed = {ART: 2, SOUNDS: 1}.get(parts[0].lower(), 0)
    folders = [part.lower() if at < fixed else part for at, part in enumerate(parts[:-1])]
    file = PurePosixPath(parts[-1])
    return "/".join([*folders, file.stem + file.suffix.lower()])


def _read(label: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Unpacks a file as far as its reader looks. One of a type that nothing reads stays empty."""
    name = quote(member.filename)
    if not member.filename.lower().endswith((*YAML_SUFFIXES, ".svg")):
        return b""
    if stat.S_ISLNK(member.external_attr >> 16):
        raise _refusal(label, f"{name} is a link, which a zip may not hold; zip the file itself")
    if member.flag_bits & _PASSWORD_FLAG:
        raise _refusal(label, f"{name} needs a password; zip the mod without one")
    # The other methods cannot be stopped once they have unpacked too much.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _refusal(label, f"{name} is compressed in an unusual way; zip it with Deflate")
    with archive.open(member) as file:
        return file.read(MAX_BYTES + 1)


def _check_values(label: str, files: dict[str, bytes]) -> None:
    """Refuses a zip that would take long to read, as many short files of aliases would."""
    total = 0
    for data in (data for name, data in files.items() if name.endswith(YAML_SUFFIXES)):
        try:
            total += count_values(parse_source(source_of(label, data)))
        except ContentError:  # Loading says what is wrong with it.
            total += max(len(data) // 10, _VALUES_OF_A_BROKEN_FILE)
        if total > MOST_VALUES:
            raise _refusal(label, f"the zip's YAML is past the limit of {MOST_VALUES:,} values")


def _refusal(label: str, message: str) -> ContentError:
    return Node(SourceFile(label)).refusal(message)
