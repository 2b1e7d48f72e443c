"""Says what a YAML syntax error most likely comes from, in a modder's words."""

import re
from itertools import pairwise

import yaml

from game.content.problems import ContentError
from game.content.reading.nodes import TOO_DEEP, Node, SourceFile

_MISTAKES_ON_A_LINE = (
    (re.compile(r"^[ -]*\w+(:)[^\s:]"), "a space must follow the colon, as in `count: 5`"),
    (re.compile(r"^ *(-)[A-Za-z{]"), "a space must follow the dash, as in `- enemy: drip`"),
    (re.compile(r"^ *([–—•−*]) "), "a list item starts with a plain dash, `-`"),
    (re.compile(r"^[ -]*\w+ *([=\uff1a])"), "a plain colon goes after a key, as in `count: 5`"),
    (re.compile(r"^ *(//|;)"), "a comment starts with `#`"),
    (
        re.compile(r"^[ -]*\w+: +[^\s\"'{\[&#][^#:]*(:)(?: |$)"),
        "a second colon: give each key a line of its own, or put text with a colon in quotes",
    ),
    (re.compile(r"^[ -]*\w+: +([@`%*])\W?"), "text that starts with this mark needs quotes"),
    (
        re.compile(r"^[ -]*\w+: +([\[{])[^\[\]{}]*[\]}] *[^\s#,\]}]"),
        "text that starts with a bracket needs quotes",
    ),
)
_COMMENT_IN_BRACES = re.compile(r"[^#{]*\{[^#]*: +#(?=\w)")
_CAUSES = {
    "quoted scalar": "this quote is not closed, or holds a stray `\\`; check it",
    "flow mapping": "this `{` is not closed, or a comma is missing inside it",
    "flow sequence": "this `[` is not closed, or a comma is missing inside it",
    "simple key": "this line has no colon; write `key: value`, or start a comment with `#`",
}


def explain(error: yaml.MarkedYAMLError, source: SourceFile) -> ContentError:
    """Returns a parser's error as a `ContentError` that names its likely cause and place."""
    for number, line in enumerate(source.lines, 1):
        if line.startswith("<<<<<<<"):
            return Node(source, number).refusal("a merge conflict is left here; keep one side")
    for number, (line, below) in enumerate(pairwise(source.lines), 1):
        if line.strip().lower() == "map:" and ":" not in below:
            return Node(source, number).refusal("write `map: |`, with the rows indented under it")
    noticed = _place(error.problem_mark, source)
    opened = _place(error.context_mark or error.problem_mark, source)
    cause = next((text for key, text in _CAUSES.items() if key in (error.context or "")), None)
    if "nesting depth" in (error.problem or ""):  # The parser's own limit, met while looking ahead.
        return noticed.refusal(TOO_DEEP)
    for number in (opened.line, _line_before(noticed)):
        if hidden := _COMMENT_IN_BRACES.match(source.lines[number - 1]):
            place = Node(source, number, hidden.end())
            return place.refusal("`#` starts a comment, which hides the rest of the line; quote it")
    # The parser often notices a mistake only on the line after it.
    suspects = [opened.line] if cause else [noticed.line, _line_before(noticed)]
    for number in suspects:
        for pattern, message in _MISTAKES_ON_A_LINE:
            if mistake := pattern.match(source.lines[number - 1]):
                return Node(source, number, mistake.start(1) + 1).refusal(message)
    if cause:
        return opened.refusal(cause)
    return noticed.refusal(
        f"this does not fit what is above it ({error.problem}); "
        "check the indentation, and that each key has a colon and a space after it"
    )


def _place(mark: yaml.Mark | None, source: SourceFile) -> Node:
    if mark is None:
        return Node(source)
    return Node(source, min(mark.line + 1, len(source.lines)), mark.column + 1)


def _line_before(place: Node) -> int:
    above = range(place.line - 1, 0, -1)
    lines = place.source.lines
    return next((n for n in above if lines[n - 1].lstrip()[:1] not in ("", "#")), place.line)
