"""Fonts, and which of them has the glyph for a character."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, groupby

import pygame
import pygame.freetype

from game.content.paths import ASSETS
from game.widgets.theme import Face

_FREDOKA = str(ASSETS / "fonts" / "FredokaOne-Regular.ttf")
_ROBOTO = str(ASSETS / "fonts" / "Roboto-Regular.ttf")
_ROBOTO_BOLD = str(ASSETS / "fonts" / "Roboto-Bold.ttf")
_SHIPPED: dict[Face, tuple[str, ...]] = {
    "title": (_FREDOKA, _ROBOTO_BOLD),
    "text": (_ROBOTO,),
    "bold": (_ROBOTO_BOLD,),
}
_SYSTEM_FAMILIES = (
    *("dejavusans", "notosans", "segoeui", "segoeuisymbol", "segoeuiemoji", "applesymbols"),
    *("notosanscjksc", "notosanscjkjp", "droidsansfallback", "wenquanyimicrohei"),
    *("microsoftyahei", "yugothic", "malgungothic", "pingfangsc", "hiraginosansgb"),
    *("applesdgothicneo", "arialunicodems", "nirmalaui", "notoemoji", "symbola", "unifont"),
)
_CRAMPED_SIZE = 13
"""Up to this many pixels, Roboto's space rounds down so far that words run together."""
_WIDE_SPACE = "\N{THREE-PER-EM SPACE}"
_UNPRINTABLE = frozenset({"Cc", "Cs", "Cf", "Zl", "Zp"})


def printable(text: str) -> str:
    """One line with nothing in it that a font refuses or that reorders its neighbours.

    >>> printable("two\\nlines\\x00")
    'two lines'
    """
    if text.isprintable():
        return text
    spaced = (" " if mark.isspace() else mark for mark in text)
    return "".join(mark for mark in spaced if unicodedata.category(mark) not in _UNPRINTABLE)


def main_font(face: Face, size: int) -> pygame.Font:
    return _font(_SHIPPED[face][0], size)


def runs(text: str, face: Face, size: int) -> list[tuple[pygame.Font, str]]:
    """Splits printable text into pieces, each with a font that has its glyphs."""
    if face != "title" and size <= _CRAMPED_SIZE:
        text = text.replace(" ", _WIDE_SPACE)
    if text.replace(_WIDE_SPACE, "").isascii():
        return [(main_font(face, size), text)]
    by_file = groupby(text, lambda mark: _file_with(mark, face))
    return [(_font(file, size), "".join(marks)) for file, marks in by_file]


@lru_cache(maxsize=128)
def _font(file: str, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(file, max(1, size))


@lru_cache(maxsize=8192)
def _file_with(mark: str, face: Face) -> str:
    for file in chain(_SHIPPED[face], _system_files()):
        glyphs = _glyph_table(file)
        if glyphs and glyphs.get_metrics(mark)[0]:
            return file
    return _ROBOTO


def _system_files() -> Iterator[str]:
    """Finds fallback fonts lazily, since listing them is slow and most players need none."""
    for family in _SYSTEM_FAMILIES:
        if family in pygame.font.get_fonts() and (file := pygame.font.match_font(family)):
            yield file


@cache
def _glyph_table(file: str) -> pygame.freetype.Font | None:
    """Opens a font with `freetype`, which alone tells a missing glyph from a present one."""
    pygame.freetype.init()
    try:
        font = pygame.freetype.Font(file, 12)
    except (OSError, pygame.error):
        return None
    return font if font.scalable else None
