"""Checks that an SVG file is whole, and uses only what the game's loader draws.

The file is streamed through expat, which fetches nothing. No tree is built, and an entity that
could swell the file ends the check.
"""

import re
from xml.parsers import expat

from game.content.checks.svg_support import GRADIENTS, SHAPES, element_faults, style_sheet_faults
from game.content.mods.packed_path import (
    ModPath,
    read_at_most,
)
from game.content.problems import Problem, quote
from game.content.reading.nodes import MAX_BYTES, Node, SourceFile

_LONGEST_ENTITY = 100
_MOST_WARNINGS = 20
_NO_ENTITIES = "the game does not expand entities; save the picture as plain SVG"
_REFERENCE = re.compile(r"(?:fill|stroke)\s*:\s*url\(([^)]{0,200})\)")
_SHAPE_TAG = re.compile(rf"<({'|'.join(sorted(SHAPES))})\b")


def svg_problems(path: ModPath) -> list[Problem]:
    """Returns a picture's warnings, each at its line. None is an error, as the game plays on."""
    source = SourceFile(str(path))
    try:
        data = read_at_most(path, MAX_BYTES)
    except OSError as error:
        return [Node(source).problem(f"this picture cannot be read: {error.strerror}", "warning")]
    if len(data) > MAX_BYTES:
        message = "this picture is not drawn: it is larger than 1 MB, which is the limit"
    elif b"\0" in data:
        message = "this picture is not drawn: it is not SVG text; save it as plain SVG, in UTF-8"
    else:
        return _Scan(source._replace(lines=data.decode(errors="replace").split("\n"))).run()
    return [Node(source).problem(message, "warning")]


class _Scan:
    def __init__(self, source: SourceFile) -> None:
        self._source = source
        self._tags: set[str] = set()
        self._found: dict[str, Node] = {}
        """The first place of each warning."""
        self._gradients: set[str] = set()
        self._references: dict[str, Node] = {}
        """The first place at which each `url(...)` is painted with."""
        self._has_classes = False
        self._sheet: tuple[Node, list[str]] | None = None
        """The place and the text so far of the `<style>` that is open."""
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._element
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._text
        self._parser.StartCdataSectionHandler = self._cdata
        self._parser.CommentHandler = self._comment
        self._parser.EntityDeclHandler = self._entity

    def run(self) -> list[Problem]:
        try:
            self._parser.Parse("\n".join(self._source.lines), True)
        except expat.ExpatError as error:
            self._warn(
                f"this picture is cut short or broken ({expat.ErrorString(error.code)}), "
                "so it may be drawn in part or not at all; mend it, or save it again as plain SVG"
            )
        except _SwellingEntityError:
            self._warn(_NO_ENTITIES)
        else:
            self._check_references()
        if not self._found and ("svg" not in self._tags or not self._tags & SHAPES):
            self._found["this picture is blank; draw shapes inside an `<svg>`"] = Node(self._source)
        return [place.problem(message, "warning") for message, place in self._found.items()]

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "svg" and tag in self._tags:
            self._warn("an inner `<svg>` resizes the whole picture; use a `<g>` with a `transform`")
        elif tag == "svg" and not {"viewBox", "width"} & attributes.keys():
            self._warn('with no size, the shapes are stretched to fit; add `viewBox="0 0 128 128"`')
        elif tag == "style":
            self._sheet = self._here(), []
            if self._has_classes:
                self._warn("a `<style>` applies only to what comes after it; move it to the top")
        elif tag in GRADIENTS:
            self._gradients.add(f"#{attributes.get('id')}")
        self._tags.add(tag)
        self._has_classes |= "class" in attributes
        for message in element_faults(tag, attributes):
            self._warn(message)
        paints = (f"{name}:{attributes.get(name)}" for name in ("fill", "stroke", "style"))
        self._note_references(";".join(paints), self._here())

    def _end(self, tag: str) -> None:
        if tag == "style" and self._sheet:
            (place, pieces), self._sheet = self._sheet, None
            for message in style_sheet_faults(css := "".join(pieces)):
                self._warn(message, place)
            self._note_references(css, place)

    def _text(self, text: str) -> None:
        if self._sheet:
            self._sheet[1].append(text)

    def _cdata(self) -> None:
        if self._sheet:
            self._warn("a `<style>` in `CDATA` is not read; delete `<![CDATA[` and `]]>`")

    def _comment(self, text: str) -> None:
        # To the loader, a comment ends at its first `>`.
        if _SHAPE_TAG.search(text.partition(">")[2]):
            self._warn("shapes after the first `>` in a comment are drawn; delete them")

    def _entity(self, _name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        if value is None or len(value) > _LONGEST_ENTITY or "&" in value:
            raise _SwellingEntityError
        if not value.startswith("http"):  # Illustrator names namespaces so, which does no harm.
            self._warn(_NO_ENTITIES)

    def _note_references(self, css: str, place: Node) -> None:
        for target in _REFERENCE.findall(css):
            self._references.setdefault(target, place)

    def _check_references(self) -> None:
        for target, place in self._references.items():
            if target not in self._gradients and "pattern" not in self._tags:
                advice = "name a gradient of this file, as in `url(#glow)`, with no quotes"
                self._warn(f"{quote(f'url({target})')} paints nothing; {advice}", place)

    def _here(self) -> Node:
        parser = self._parser
        return Node(self._source, parser.CurrentLineNumber, parser.CurrentColumnNumber + 1)

    def _warn(self, message: str, place: Node | None = None) -> None:
        if len(self._found) < _MOST_WARNINGS:
            self._found.setdefault(message, place or self._here())


class _SwellingEntityError(Exception):
    """Stops the parser at an entity that is long, nested or external."""
