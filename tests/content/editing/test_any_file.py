"""Holds, over random files and edits, that an edit means what was asked and changes no more."""

import copy
import os
import random
import re
from collections import Counter

import pytest

from game.content.definitions.groups import Group
from game.content.definitions.levels import Level
from game.content.definitions.waves import Wave, WaveFile
from game.content.editing.document import Document
from game.content.editing.map_rows import with_rows
from game.content.reading.reader import Reader
from game.content.reading.report import LoadReport
from tests.content.editing.wave_files import ENEMIES, Author

FILES = int(os.environ.get("SLIMELINE_RANDOM_FILES", 60))
EDITS = 5
GROUP_VALUES = {
    "enemy": ENEMIES,
    "count": (1, 9, 250),
    "interval": (1, 0.25, 20),
    "delay": (0, 2.5, 75),
    "gate": (None, "B"),
}
WAVE_VALUES = {"name": ("", "no", "Drips, then: #2"), "reward": (0, 35)}


def meaning(document):
    """The waves as the game's own reader understands them."""
    report = LoadReport()
    file = Reader(report).read(WaveFile, document.node, ("waves", "test"))
    assert not report.failed, report.problems
    waves = file.model_dump()["waves"]
    return {"waves": [{**wave, "groups": list(wave["groups"])} for wave in waves]}


def at(data, path):
    for step in path:
        data = data[step]
    return data


def random_edit(rng, before):
    """Gives a method of `Document`, its arguments, and a function that does the same to data."""
    path = ("waves", rng.randrange(len(before["waves"])))
    is_group = rng.random() < 0.6
    if is_group:
        path += ("groups", rng.randrange(len(at(before, path)["groups"])))
    index, size = path[-1], len(at(before, path[:-1]))
    to, method = rng.randrange(size), rng.choice(["set"] * 4 + ["insert", "duplicate", "move"] * 2)
    if size > 1 and rng.random() < 0.15:
        return "remove", (path,), lambda items: items.pop(index)
    if method == "set":
        key, values = rng.choice([*(GROUP_VALUES if is_group else WAVE_VALUES).items()])
        value = rng.choice(values)
        return method, ((*path, key), value), lambda fields: fields.update({key: value})
    if method == "duplicate":
        return method, (path,), lambda items: items.insert(index, items[index])
    if method == "move":
        return method, (path, to), lambda items: items.insert(to, items.pop(index))
    new, index = {"enemy": "blob", "count": 77}, rng.randint(0, size)
    meant = Group.model_construct(**new).model_dump()
    if not is_group:
        new = {"groups": [new]}
        meant = {**Wave.model_construct(groups=()).model_dump(), "groups": [meant]}
    return method, ((*path[:-1], index), new), lambda items: items.insert(index, meant)


def lines_of(author, document):
    assert document.data.startswith(author.mark)
    text = document.data[len(author.mark) :].decode(author.codec)
    return text.splitlines(keepends=True)


def comments_of(lines):
    return Counter(re.findall(r"# né\d+;", "".join(lines)))


def lines_of_value(document, span, method):
    """The numbers of a value's first and last lines, with a comment above and a line below."""
    tidy = document.text.tidy
    lines, first = tidy.split("\n"), tidy.count("\n", 0, span.start)
    takes_over_dash = method == "set" and lines[first].lstrip().startswith("-")
    while span.entries and first and lines[first - 1].lstrip().startswith("#"):
        first -= 1
    return first, tidy.count("\n", 0, span.end) + takes_over_dash


def is_same_outside(old, new, first, last):
    """The last line is compared without its ending, which it lacks if the file's last did."""
    above, below = "".join(old[:first]), old[last + 1 :]
    is_same_above = "".join(new[:first]) in (above, above.rstrip("\r\n"))
    return is_same_above and new[len(new) - len(below) :] == below


@pytest.mark.parametrize("seed", range(FILES))
def test_an_edit_means_what_was_asked_and_leaves_the_rest_byte_for_byte(seed):
    rng = random.Random(seed)
    author = Author(rng)
    document = Document("test.yaml", author.file(), WaveFile)
    before = meaning(document)
    for _ in range(EDITS):
        method, arguments, change = random_edit(rng, before)
        path, alone = arguments[0], rng.random() < 0.3
        edited = getattr(document.edited(alone=alone), method)(*arguments)
        old, new, after = lines_of(author, document), lines_of(author, edited), meaning(edited)
        story = f"{method}{arguments}, alone={alone}, of\n{''.join(old)}\ngave\n{''.join(new)}"

        meant = copy.deepcopy(before)
        assert not (alone and edited.reached.paths), story
        others = [other[:-1] if method == "set" else other for other in edited.reached.paths]
        for each in (path[:-1], *others):
            change(at(meant, each))
        assert after == meant, story

        if method != "remove":
            assert not comments_of(old) - comments_of(new), story
        hands_anchor_on = alone or method in ("remove", "move")
        if not (hands_anchor_on and "*" in "".join(old)):
            place = document.root.along(path if method == "set" else path[:-1])[-1]
            edges = (lines_of_value(document, span, method) for span in (place.span, place.written))
            assert any(is_same_outside(old, new, *each) for each in edges), story
        if method == "set" and not alone and document.find(path):
            assert (Counter(old) - Counter(new)).total() <= 2, story
        assert new[-1].endswith("\n") == old[-1].endswith("\n"), story
        document, before = edited, after


@pytest.mark.parametrize("seed", range(FILES // 3))
def test_a_redrawn_map_changes_only_the_rows_that_differ(seed):
    rng = random.Random(seed)
    author, indent, ending = Author(rng), " " * rng.randint(1, 4), rng.choice(["\n", "\r\n"])
    above = [author.comment(""), "Name: Café" + author.remark(), "map: |" + author.remark()]
    below = rng.choice([[], ["", author.comment(""), "tp: '90'"]])
    last_ending = rng.choice(["", ending])

    def file_of(rows):
        text = ending.join([*above, *(indent + row for row in rows), *below]) + last_ending
        return author.mark + text.encode(author.codec)

    def random_rows():
        return ["".join(rng.choices(".#", k=3)) for _ in range(rng.randint(1, 5))]

    document = Document("yard.yaml", file_of(random_rows()), Level)
    for _ in range(EDITS):
        document = with_rows(document, rows := random_rows())
        assert document.data == file_of(rows)
