"""Turns a file's bytes into lines, without the traces of editors, chats and web pages."""

import json
import re

from game.content.mods.packed_path import ModPath, read_at_most
from game.content.problems import ContentError
from game.content.reading.nodes import MAX_BYTES, Node, SourceFile

LINE_BREAK = re.compile("\r\r?\n|[\r\n\x85\u2028\u2029]")
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
INVISIBLE = re.compile("[\ufeff\u200b\u2060]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_CODE_FENCE = re.compile(r" *```[\w ]*")


def read_source(path: ModPath) -> SourceFile:
    """Returns a file's tidied lines. Raises `ContentError` if it cannot be read as text."""
    whole_file = Node(SourceFile(str(path)))
    try:
        if path.is_dir():
            raise whole_file.refusal("this is a folder; name a YAML file")
        data = read_at_most(path, MAX_BYTES)
    except FileNotFoundError:
        raise whole_file.refusal("there is no such file") from None
    except OSError as error:
        raise whole_file.refusal(f"the file cannot be read: {error.strerror}") from None
    return source_of(str(path), data)


def source_of(name: str, data: bytes) -> SourceFile:
    """Returns the tidied lines of a file's bytes. Raises `ContentError` if they are not text."""
    if len(data) > MAX_BYTES:
        raise Node(SourceFile(name)).refusal("the file is larger than 1 MB, which is the limit")
    return _tidy(name, _decode(name, data))


def _decode(name: str, data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding).rstrip("\x1a")  # DOS tools end a file with Ctrl-Z.
    except UnicodeDecodeError as error:
        before = LINE_BREAK.split(error.object[: error.start].decode(encoding, "replace"))
        source = SourceFile(name, LINE_BREAK.split(data.decode(encoding, "replace")))
        expected = "-".join(encoding.upper().split("-")[:2])
        raise Node(source, len(before), len(before[-1]) + 1).refusal(
            f"this character is not {expected}; save the file with the UTF-8 encoding"
        ) from None


def _tidy(name: str, text: str) -> SourceFile:
    text = _ODD_SPACE.sub(" ", INVISIBLE.sub("", text))
    lines: list[str] = []
    source = SourceFile(name, lines)
    problems = []
    for number, written in enumerate(LINE_BREAK.split(text), 1):
        line = "" if _CODE_FENCE.fullmatch(written) else written.rstrip(" \t")
        lines.append(line.replace("\t", " "))
        if control := _CONTROL.search(line):
            raise Node(source, number, control.start() + 1).refusal(
                f"the control character U+{ord(control[0]):04X} cannot stand in YAML; delete it"
            )
        body = line.lstrip(" \t-")
        if "\t" in line[: len(line) - len(line.lstrip(" \t"))] and not body.startswith("#"):
            place = Node(source, number, line.index("\t") + 1)
            problems.append(place.problem("a tab cannot indent YAML; use spaces"))
    if problems:
        raise ContentError(problems)
    return source
