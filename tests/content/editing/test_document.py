"""Shows, edit by edit, that the YAML written is what a person would have typed."""

import pytest

from game.content.definitions.levels import Level
from game.content.definitions.waves import WaveFile
from game.content.editing.counts_by_name import with_group_values
from game.content.editing.document import Document, EditError
from game.content.editing.map_rows import with_rows
from game.content.editing.merging import merged

FIRST = ("waves", 0, "groups", 0)
SHARED = """\
waves:
  - groups:
      - &pack {enemy: drip, count: 8}
  # The same again.
  - groups:
      - *pack
"""


def waves(text):
    return Document("lane.yaml", text.encode(), WaveFile)


@pytest.mark.parametrize(
    ("written", "key", "value", "expected"),
    [
        ("interval: 1500ms", "interval", 0.25, "interval: 250ms"),
        ("delay: 1:30", "delay", 65, "delay: 1:05"),
        ("delay: 2 min", "delay", 100, "delay: 100 s"),
        ("hp: 150%", "hp", 1.2, "hp: 120%"),
        ('Amount: "12"', "count", 13, 'Amount: "13"'),
        ("count: 2", "count", 1, "count: 1"),
        ("count: 2", "hp", 12, "count: 2, hp: 12x"),
        ("count: 2, tier: 2", "delay", 0.5, "count: 2, delay: 0.5, tier: 2"),
        ("delay: 3, tier: 2", "delay", 0, "tier: 2"),
    ],
)
def test_a_value_keeps_its_spelling_and_a_default_is_left_out(written, key, value, expected):
    edited = waves(f"- [{{type: drip, {written}}}]").set((*FIRST, key), value)
    assert edited.data.decode() == f"- [{{type: drip, {expected}}}]"


def test_a_new_wave_is_written_in_the_habits_of_the_file():
    text = "waves:\r\n  1:\r\n    enemies:\r\n    - type: drip\r\n      amount: 3  # few\r\n"
    new = {"reward": 30, "groups": [{"enemy": "blob", "count": 2}]}
    added = "  2:\r\n    reward: 30\r\n    enemies:\r\n    - type: blob\r\n      amount: 2\r\n"
    assert waves(text).insert(("waves", 1), new).data.decode() == text + added


def test_a_shared_value_changes_at_its_anchor_and_names_who_shares_it():
    edited = waves(SHARED).set(("waves", 1, "groups", 0, "count"), 9)
    assert edited.data.decode() == SHARED.replace("8", "9")
    assert edited.reached == (("pack",), ((*FIRST, "count"),))


def test_an_edit_made_alone_becomes_a_merge():
    edited = waves(SHARED).edited(alone=True).set(("waves", 1, "groups", 0, "count"), 9)
    assert edited.data.decode() == SHARED.replace("- *pack", "- {<<: *pack, count: 9}")


def test_a_moved_wave_takes_its_comment_along_and_the_anchor_stays_first():
    lines = SHARED.splitlines(keepends=True)
    expected = "".join([lines[0], lines[3], *lines[1:3], *lines[4:]])
    assert waves(SHARED).move(("waves", 1), 0).data.decode() == expected


def test_a_list_over_several_lines_keeps_its_comments():
    text = "- [{enemy: drip},  # first\n   {enemy: zip}]  # last\n"
    assert waves(text).remove(("waves", 0, "groups", 1)).data.count(b"#") == 2


def test_a_list_keeps_its_last_item():
    with pytest.raises(EditError, match="last item"):
        waves(SHARED).remove(FIRST)


def test_a_map_changes_only_in_the_rows_that_differ():
    text = "map: |  # the yard\r\n    A#* \r\n\r\n    ...\r\nname: Y\u200bard"
    level = Document("yard.yaml", text.encode("utf-16"), Level)
    grown = with_rows(level, ["A#*", ".t.", "~~~"])
    assert grown.data.decode("utf-16") == text.replace("...\r\n", ".t.\r\n    ~~~\r\n")
    assert with_rows(grown, ["A#*", "..."]).data == level.data


def test_changes_to_other_lines_merge_and_changes_to_one_line_do_not():
    base = b"a: 1\r\nb: 2\r\nc: 3"
    assert merged(base, b"a: 9\r\nb: 2\r\nc: 3", b"a: 1\r\nb: 2\r\nc: 8") == b"a: 9\r\nb: 2\r\nc: 8"
    assert merged(base, b"a: 9\r\nb: 2\r\nc: 3", b"a: 8\r\nb: 2\r\nc: 3") is None
    assert merged(base, b"x: 0\r\n" + base, b"y: 0\r\n" + base) is None


def test_counts_by_name_stay_short_for_a_count_and_are_written_out_for_more():
    groups = ("waves", 0, "groups")
    short = waves("- enemies:\n    - {drip: 10, blob: 2}  # both\n")
    assert with_group_values(short, groups, 1, {"count": 3}).data == short.data.replace(b"2", b"3")
    assert with_group_values(short, groups, 1, {"delay": 4}).data.decode() == (
        "- enemies:\n    - {enemy: drip, count: 10}  # both\n"
        "    - {enemy: blob, count: 2, delay: 4}\n"
    )
