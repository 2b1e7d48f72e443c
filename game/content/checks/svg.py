"""Checks that an SVG file is whole, and uses only what the game's loader draws.

The file is streamed through expat, which fetches nothing. No tree is built, and an entity that
could swell the file ends the check.
"""

import re
from xml.parsers import expat

from game.content.mods.packed_path import (
    ModPath,
    read_at_most,
)
from game.content.problems import Problem
from game.content.reading.nodes import MAX_BYTES, Node, SourceFile

_LONGEST_ENTITY = 100
_SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
_UNDRAWN = {
    "text": "is not drawn; turn the text into paths",
    "use": "is not drawn; write out a copy of the shape",
    "image": "is not drawn; redraw the bitmap as shapes",
    "filter": "is ignored; use a gradient for a glow or a shadow",
    "pattern": "does not fill anything; use a colour or a gradient",
    "mask": "hides nothing, and its shapes may be painted; cut the shapes themselves",
    "clipPath": "clips nothing, and its shapes may be painted; cut the shapes themselves",
}
_PAINTS = ("fill", "stroke", "stop-color", "style")
_GREY = re.compile(r"\b(rgba|hsla?)\(")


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
        self._parser = expat.ParserCreate()
        self._parser.StartElementHandler = self._element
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
            self._warn("the game does not expand entities; save the picture as plain SVG")
        if not self._found and ("svg" not in self._tags or not self._tags & _SHAPES):
            self._found["this picture is blank; draw shapes inside an `<svg>`"] = Node(self._source)
        return [place.problem(message, "warning") for message, place in self._found.items()]

    def _element(self, tag: str, attributes: dict[str, str]) -> None:
        self._tags.add(tag)
        if tag in _UNDRAWN:
            self._warn(f"`<{tag}>` {_UNDRAWN[tag]}")
        if color := _GREY.search(" ".join(attributes.get(name, "") for name in _PAINTS)):
            self._warn(f"`{color[1]}()` is drawn as grey; write `#rrggbb`, and `opacity` for alpha")

    def _entity(self, _name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        if value is None or len(value) > _LONGEST_ENTITY or "&" in value:
            raise _SwellingEntityError

    def _warn(self, message: str) -> None:
        line, column = self._parser.CurrentLineNumber, self._parser.CurrentColumnNumber + 1
        self._found.setdefault(message, Node(self._source, line, column))


class _SwellingEntityError(Exception):
    """Stops the parser at an entity that is long, nested or external."""
