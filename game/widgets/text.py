"""Text made to fit: measured, shrunk, shortened or wrapped, and kept once drawn. In pixels."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

import pygame

from game.widgets.fonts import main_font, printable, runs
from game.widgets.theme import Color, Face, Style

T = TypeVar("T")
ELLIPSIS = "…"
_LONGEST_LINE = 400
_LONGEST_PARAGRAPH = 4000
_SMALLEST_SHARE = 0.78
_CAPITAL_HEIGHT = 0.71
_UNBROKEN = re.compile(
    r"(?<=[\d%/×]) (?=\w)|(?<=\d[kMBT]) | (?=[/×] |(?:[HSTWX]P|tiles?|seconds?|s)\b)"
)
"""The spaces at which no line may break: those after a number, and those before a unit."""
_AROUND = [(x, y) for x in (-0.7, 0.7) for y in (-0.7, 0.7)] + [(1, 0), (-1, 0), (0, 1), (0, -1)]


class Line(NamedTuple):
    """A drawn line of text."""

    image: pygame.Surface
    middle: int
    """The pixels from the image's top to the middle of a capital, which is what looks centred."""
    shortened: bool


@lru_cache(maxsize=4096)
def width_of(text: str, face: Face, size: int) -> int:
    return _width(printable(text[:_LONGEST_LINE]), face, size)


@lru_cache(maxsize=2048)
def fitted(text: str, style: Style, color: Color, size: int, room: int, shrink: bool) -> Line:
    """Draws `text` no wider than `room`: a little smaller if it may shrink, then cut short."""
    shown = printable(text[:_LONGEST_LINE])
    smallest = round(size * _SMALLEST_SHARE) if shrink else size
    rim = max(1, round(size / 14)) if style.outline else 0
    room -= 2 * rim
    while (shortened := width_of(shown, style.face, size) > room) and size > smallest:
        size -= 1
    if shortened:
        kept = _longest_start(shown, style.face, size, room - 2, ELLIPSIS)
        shown = shown[:kept].rstrip() + ELLIPSIS if kept >= 0 else ""
    image, baseline = _render(shown, style.face, size, color)
    if style.outline:
        image = _outlined(image, _render(shown, style.face, size, style.outline)[0], rim)
    middle = rim + baseline - round(size * _CAPITAL_HEIGHT / 2)
    return Line(image, middle, shortened)


@lru_cache(maxsize=512)
def wrapped(text: str, face: Face, size: int, room: int) -> tuple[str, ...]:
    """Breaks text into lines at newlines and spaces, and inside a word only if it is too wide.

    A number stays on the line of its unit, if any other space will do.
    """
    lines = []
    for paragraph in text[:_LONGEST_PARAGRAPH].splitlines():
        rest = printable(paragraph)
        while (end := max(1, _longest_start(rest[:_LONGEST_LINE], face, size, room))) < len(rest):
            space = _UNBROKEN.sub("_", rest[: end + 20]).rfind(" ", 0, end + 1)
            space = space if space > 0 else rest.rfind(" ", 0, end + 1)
            end = space if space > 0 else end
            lines.append(rest[:end])
            rest = rest[end:].lstrip()
        lines.append(rest)
    return tuple(lines)


def _width(text: str, face: Face, size: int) -> int:
    return sum(font.size(piece)[0] for font, piece in runs(text, face, size))


def _longest_start(text: str, face: Face, size: int, room: int, ending: str = "") -> int:
    """How many characters fit before `ending`; -1 if not even that fits."""
    if _width(text + ending, face, size) <= room:
        return len(text)
    lengths = range(len(text) + 1)
    return bisect_right(lengths, room, key=lambda n: _width(text[:n] + ending, face, size)) - 1


def _render(text: str, face: Face, size: int, color: Color) -> tuple[pygame.Surface, int]:
    """Draws a line, and gives its image and its baseline."""
    pieces = [
        (font.render(piece, True, color), font.get_ascent())
        for font, piece in runs(text, face, size)
        if font.size(piece)[0] > 0
    ]
    if len(pieces) == 1:
        return pieces[0]
    baseline = max((ascent for _, ascent in pieces), default=main_font(face, size).get_ascent())
    height = max((baseline - ascent + part.get_height() for part, ascent in pieces), default=0)
    image = pygame.Surface((sum(part.get_width() for part, _ in pieces), height), pygame.SRCALPHA)
    x = 0
    for part, ascent in pieces:
        image.blit(part, (x, baseline - ascent))
        x += part.get_width()
    return image, baseline


def _outlined(image: pygame.Surface, dark: pygame.Surface, rim: int) -> pygame.Surface:
    framed = pygame.Surface(image.get_rect().inflate(2 * rim, 2 * rim).size, pygame.SRCALPHA)
    framed.fblits([(dark, (round(rim + x * rim), round(rim + y * rim))) for x, y in _AROUND])
    framed.blit(image, (rim, rim))
    return framed


def first_few(items: Sequence[T], places: int) -> tuple[Sequence[T], int]:
    """The items of a list to show in so many places, and the number that are left out.

    If any is left out, the last place is kept for saying so.

    >>> first_few("abc", 3), first_few("abcde", 3)
    (('abc', 0), ('ab', 3))
    """
    shown = items if len(items) <= places else items[: max(0, places - 1)]
    return shown, len(items) - len(shown)


def sentence(words: str) -> str:
    """Gives the words with a capital first letter.

    >>> sentence("needs 5 more coins")
    'Needs 5 more coins'
    """
    return words[:1].upper() + words[1:]
