"""What gets a warning is really misread by the loader, and what it reads well gets none."""

import io
from pathlib import Path

import pygame
import pytest

from game.content.checks.svg import svg_problems
from game.content.paths import ASSETS

NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
STOPS = '<stop offset="0" stop-color="red"/><stop offset="1" stop-color="blue"/>'
RULE = "<style>.a { fill: red; }</style>"


def box(attributes=""):
    return f'<rect x="8" y="8" width="16" height="16" {attributes}/>'


def filled(color):
    return box(f'fill="{color}"')


def gradient(attributes="", kind="linear", stops=STOPS, user='fill="url(#g)"'):
    return f'<{kind}Gradient id="g" {attributes}>{stops}</{kind}Gradient>{box(user)}'


RED, CLASSED, HALF = filled("red"), box('class="a"'), box('opacity=".5"')
OUTLINE = 'stroke="red" stroke-width="8"'
LENDER = f'<linearGradient id="h">{STOPS}</linearGradient>'
MISREAD = [
    # What the warning says, what is written, and the same picture as the loader can read it.
    ("`<use>`", f"""<defs>{box('id="r"')}</defs><use xlink:href="#r"/>""", box()),
    *(
        (f"`<{tag}>`", f"<{tag}>{box()}</{tag}>", '<path d=""/>')
        for tag in ("clipPath", "mask", "pattern", "marker", "symbol")
    ),
    ("`<switch>`", f"<switch>{RED}{box()}</switch>", RED),
    *(
        ("is drawn as grey", filled(color), RED)
        for color in ("rgba(255,0,0,1)", "hsl(0,100%,50%)", "rgb(255 0 0)", "Red", "red !important")
    ),
    ("`tomato` is drawn as grey", box('style="fill:tomato"'), filled("#ff6347")),
    ("`currentColor`", filled("currentColor"), box()),
    ("`transparent`", filled("transparent"), filled("none")),
    ("`hsl()`", RULE.replace("red", "hsl(0,100%,50%)") + CLASSED, RED),
    ("alpha of a hex", filled("#00000080"), HALF),
    ("in percent", box('opacity="50%"'), HALF),
    ("a group's `opacity`", f'<g opacity=".5">{box()}{box()}</g>', HALF),
    ("`visibility`", box('visibility="hidden"'), box('display="none"')),
    ("`paint-order`", box(f'{OUTLINE} paint-order="stroke"'), box(OUTLINE) + box()),
    ("`transform-origin`", box('transform="rotate(90)" transform-origin="16 16"'), box()),
    ("as a fraction", gradient('x2="1"'), gradient('x2="100%"')),
    ("as a fraction", gradient('r=".5"', "radial"), gradient('r="50%"', "radial")),
    (
        "`gradientTransform`",
        gradient('gradientTransform="translate(.5)"'),
        gradient('x1="50%" x2="150%"'),
    ),
    (
        "`href`",
        LENDER + gradient('href="#h"', stops=""),
        LENDER + gradient('xlink:href="#h"', stops=""),
    ),
    ("paints nothing", gradient(user='''fill="url('#g')"'''), gradient()),
    (
        "`fill-opacity`",
        gradient(user='fill="url(#g)" fill-opacity="0"'),
        gradient(user='fill="url(#g)" opacity="0"'),
    ),
    ("`.class` rules", RULE.replace(".a", "rect") + CLASSED, RULE + CLASSED),
    ("`.class` rules", RULE.replace(".a", "/* red */ .a") + CLASSED, RED),
    ("`CDATA`", f"<style><![CDATA[.a{{fill:red}}]]></style>{CLASSED}", RED),
    ("comes after it", CLASSED + RULE, RED),
    ("several classes", RULE + box('class="a b"'), RED),
    ("given twice", box('style="fill:red" fill="blue"'), box('fill="blue" style="fill:red"')),
    ("inner `<svg>`", f'<svg x="4">{box()}</svg>', box('transform="translate(4)"')),
    ("in a comment", f"{RED}<!-- {box()}{box()} -->", f"{RED}<!-- {box()} -->"),
]
IGNORED = [
    # What the warning says, what is written, and the same without it.
    ("`<text>`", f'{RED}<text y="20">Hi</text>', RED),
    (
        "`<filter>`",
        '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter>' + box('filter="url(#f)"'),
        box(),
    ),
    ("`filter`", box('style="filter: blur(3px)"'), box()),
    ("`clip-path`", box('clip-path="circle(4px)"'), box()),
    ("`mix-blend-mode`", RED + box('style="mix-blend-mode: screen"'), RED + box()),
    ("`spreadMethod`", gradient('x2="25%" spreadMethod="repeat"'), gradient('x2="25%"')),
    ("`fx` and `fy`", gradient('fx="10%"', "radial"), gradient("", "radial")),
]
AS_EDITORS_WRITE = [
    box('style="fill:#F00;fill-opacity:1;stroke:none;paint-order:markers fill stroke"'),
    filled("rgb(255, 0, 0)"),
    filled("rgb(100%,0%,0%)"),
    f"<defs><style>.b,.a{{fill:red;}}</style></defs><g opacity='1'>{CLASSED}</g>",
]


@pytest.fixture
def drawn(tmp_path):
    """Gives the pixels of a picture with this body on its second line, and its warnings."""

    def draw(body):
        data = f'<svg {NAMESPACES} viewBox="0 0 32 32">\n{body}</svg>'.encode()
        (file := tmp_path / "picture.svg").write_bytes(data)
        picture = pygame.image.load_sized_svg(io.BytesIO(data), (32, 32))
        return pygame.image.tobytes(picture, "RGBA"), svg_problems(file)

    return draw


@pytest.mark.parametrize("case", MISREAD + IGNORED, ids=lambda case: case[0])
def test_what_the_loader_gets_wrong_has_one_warning_at_its_line(case, drawn):
    says, written, other = case
    (pixels, [warning]), (other_pixels, other_warnings) = drawn(written), drawn(other)
    assert (warning.severity, warning.line, other_warnings) == ("warning", 2, [])
    assert says in warning.message
    assert (pixels == other_pixels) == (case in IGNORED)


@pytest.mark.parametrize("body", AS_EDITORS_WRITE)
def test_what_it_reads_well_has_none(body, drawn):
    assert drawn(body) == (drawn(RED)[0], [])


def test_the_ten_colour_names_are_read(drawn):
    names = {"green": "#008000", "grey": "#808080", "gray": "#808080"} | {
        name: "#{:02x}{:02x}{:02x}".format(*pygame.Color(name))
        for name in ("red", "blue", "yellow", "cyan", "magenta", "black", "white")
    }
    for name, color in names.items():
        assert drawn(filled(name)) == (drawn(filled(color))[0], []), name


def test_the_shipped_art_and_the_examples_use_nothing_that_is_misread():
    files = [*ASSETS.rglob("*.svg"), *(Path(__file__).parents[2] / "examples").rglob("*.svg")]
    assert len(files) > 400
    assert [str(problem) for file in files for problem in svg_problems(file)] == []
