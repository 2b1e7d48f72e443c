"""What the game's SVG loader drops or misreads, and what to write in its place.

The loader is NanoSVG, by way of SDL_image. The tests draw each of these cases with it.
"""

import re
from collections.abc import Iterator, Mapping

from game.content.problems import quote

SHAPES = {"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"}
GRADIENTS = {"linearGradient", "radialGradient"}

_PAINTED = "and outside `<defs>` its shapes are painted"
_STILL = "does not play; the game moves a picture by itself"
_UNDRAWN = {
    "text": "is not drawn; turn the text into paths",
    "use": "is not drawn; write out a copy of the shape",
    "image": "is not drawn; redraw the bitmap as shapes",
    "foreignObject": "is not drawn; redraw it as shapes",
    "filter": "is ignored; use a gradient for a glow or a shadow",
    "pattern": f"fills nothing, {_PAINTED}; use a colour or a gradient",
    "mask": f"hides nothing, {_PAINTED}; cut the shapes themselves",
    "clipPath": f"clips nothing, {_PAINTED}; cut the shapes themselves",
    "marker": f"marks no line, {_PAINTED}; turn the markers into paths",
    "symbol": f"cannot be used, {_PAINTED}; write out a copy of the shape",
    "switch": "draws all of its choices; keep one",
    **dict.fromkeys(("animate", "animateMotion", "animateTransform", "set"), _STILL),
}
_IGNORED = {
    "visibility": ("visible|inherit", "write `display: none`, or delete the shape"),
    "paint-order": ("normal|(markers )?fill.*|markers", "draw the outline as a shape underneath"),
    "transform-origin": ("0(px)? 0(px)?", "give the centre in `rotate(ANGLE X Y)`"),
    "vector-effect": ("none", "scale the stroke's width yourself"),
    "mix-blend-mode": ("normal", "pick the blended colour yourself"),
    "filter": (r"none|url\(.*", "use a gradient for a glow or a shadow"),
    "clip-path": (r"none|url\(.*", "cut the shapes themselves"),
    "spreadMethod": ("pad", "repeat the stops"),
}
"""For each property, the values that do no harm or have a warning elsewhere, and the advice."""

_NAMED_COLORS = "red|green|blue|yellow|cyan|magenta|black|gray|grey|white"
_READABLE_COLOR = re.compile(
    rf"none|url\(.*|{_NAMED_COLORS}|#([0-9a-fA-F]{{3}}){{1,2}}"
    r"|rgb\(\s*\d+(,\s*\d+){2}\s*\)|rgb\(\s*[\d.]+%(\s*,\s*[\d.]+%){2}\s*\)"
)
_HEX_WITH_ALPHA = re.compile(r"#([0-9a-fA-F]{4}){1,2}")
_PLAIN_NUMBER = re.compile(r"[-+.\d]+")
_GRADIENT_PLACES = ("x1", "y1", "x2", "y2", "cx", "cy", "r")
_CLASS_SELECTORS = re.compile(r"\s*\.[\w-]+\s*(,\s*\.[\w-]+\s*)*")


def declarations(css: str) -> dict[str, str]:
    """Reads the properties of a `style` attribute, or of a rule's block.

    >>> declarations("fill: red; opacity:.5;")
    {'fill': 'red', 'opacity': '.5'}
    """
    pairs = (each.partition(":") for each in css.split(";"))
    return {name.strip(): value.strip() for name, colon, value in pairs if colon}


def element_faults(tag: str, attributes: Mapping[str, str]) -> Iterator[str]:
    """Yields a message for each thing in one element that is not drawn as written."""
    if tag in _UNDRAWN:
        yield f"`<{tag}>` {_UNDRAWN[tag]}"
    style = declarations(attributes.get("style", ""))
    properties = {**attributes, **style}
    yield from _property_faults(properties)
    if tag in GRADIENTS:
        yield from _gradient_faults(attributes)
    if tag in ("g", "svg") and _is_see_through(properties, "opacity"):
        yield "a group's `opacity` fades each shape by itself, so overlaps show; set it on each"
    if len(attributes.get("class", "").split()) > 1:
        yield "an element with several classes gets the style of none; give it one"
    names = list(attributes)
    for name in names[names.index("style") :] if style else ():
        if style.get(name, attributes[name]) != attributes[name]:
            yield f"{quote(name)} is given twice, and the later wins over `style`; keep one"


def style_sheet_faults(css: str) -> Iterator[str]:
    """Yields a message for each thing in a `<style>` that is not drawn as written."""
    for rule in filter(str.strip, css.split("}")):
        selectors, _, block = rule.partition("{")
        if not _CLASS_SELECTORS.fullmatch(selectors):
            yield "only plain `.class` rules with no comments are read; style the shapes themselves"
        yield from _property_faults(declarations(block))


def _property_faults(properties: Mapping[str, str]) -> Iterator[str]:
    for name, value in properties.items():
        if name in ("fill", "stroke", "stop-color"):
            yield from _color_faults(value)
            if value.startswith("url(") and _is_see_through(properties, f"{name}-opacity"):
                yield f"`{name}-opacity` is ignored with a gradient; use `stop-opacity`"
        elif name.endswith("opacity") and value.endswith("%") and value != "100%":
            yield "an opacity in percent is drawn solid; write `0.5` for `50%`"
        elif name in _IGNORED and not re.fullmatch(_IGNORED[name][0], value):
            yield f"`{name}` is ignored; {_IGNORED[name][1]}"


def _color_faults(color: str) -> Iterator[str]:
    if _HEX_WITH_ALPHA.fullmatch(color):
        yield "the alpha of a hex colour is ignored; write `#rrggbb`, and `opacity` for alpha"
    elif color and not _READABLE_COLOR.fullmatch(color):
        function, bracket, _ = color.partition("(")
        shown = f"{function}()" if bracket and function != "rgb" else color
        yield f"{quote(shown)} is drawn as grey; write `#rrggbb` or `none`, and `opacity` for alpha"


def _gradient_faults(attributes: Mapping[str, str]) -> Iterator[str]:
    if "href" in attributes and "xlink:href" not in attributes:
        yield "a gradient's `href` is not followed; write `xlink:href`, or copy the stops"
    for focus, centre in (("fx", "cx"), ("fy", "cy")):
        if focus in attributes and attributes[focus] != attributes.get(centre, "50%"):
            yield "a gradient's `fx` and `fy` are ignored; move its centre, `cx` and `cy`"
    if attributes.get("gradientUnits") == "userSpaceOnUse":
        return
    places = (attributes.get(name, "") for name in _GRADIENT_PLACES)
    if any(_PLAIN_NUMBER.fullmatch(place) and place.strip("-+.0") for place in places):
        yield "a gradient's place as a fraction is misread; write `50%` for `0.5`"
    if "gradientTransform" in attributes:
        yield '`gradientTransform` is misread without `gradientUnits="userSpaceOnUse"`; add that'


def _is_see_through(properties: Mapping[str, str], name: str) -> bool:
    try:
        return float(properties.get(name, 1)) < 1
    except ValueError:
        return False
