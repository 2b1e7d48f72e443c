"""The short forms of a wave file: what they mean, what goes wrong, and how they are edited."""

import pytest

from game.content.definitions.waves import WaveFile
from game.content.editing.counts_by_name import in_long_form
from game.content.editing.document import Document
from game.content.loading import content_from_plain, content_to_plain, load_with_warnings
from game.content.problems import ContentError
from game.content.writing.changes import describe_changes
from tests.content.small import VOCABULARY

LONG = "- [{enemy: drip, count: 10}, {enemy: blob, count: 2}]"
BY_NAME = [
    "- enemies: {drip: 10, blob: 2}",
    "- enemies:\n    Drip: 10\n    blob: {count: 2}\n",
    "- enemies:\n  - drip: 10\n    blob:\n      amount: 2\n",
    "- groups:\n  - {drip: 10, blob: 2}\n",
    "- [{drip: 10}, {enemy: blob, count: 2}]",
    "templates: [&a {drip: 10, blob: 2}]\nwaves: [{enemies: *a}]",
    "templates: [&a {enemy: drip, count: 2}]\nwaves: [{enemies: {drip: 10, blob: {<<: *a}}}]",
]
SAME = {
    "count: 8, max_count: 12": [
        "count: 8-12", "count: 8..12", "count: [8, 12]", "count: 8 to 12",
        "count: {min: 8, max: 12}", "min_count: 8, MaxCount: 12",
    ],
    "gates: [A, B]": ["gate: [a, b]", "gate: 'A, B'"],
    "difficulty: [normal]": ["difficulty: Normal", "only_on: normal"],
    "condition: {lives_left: 3}": ["when: {lives: 3}", "trigger: {lives_left: 3}"],
}  # fmt: skip
PROBLEMS = {
    "[{enemy: drip, count: 12-8}]": "write `count: 8-12`",
    "[{enemy: drip, count: 0-8}]": "from 1 to 1,000,000, not `0`",
    "[{enemy: drip, count: [1, 2, 3]}]": "a range has two ends",
    "[{enemy: drip, count: 1-2, max_count: 3}]": "given twice",
    "[{enemy: drip, gate: [A, Z]}]": "has no gate `Z`",
    "[{enemy: drip}, {enemy: drip, difficulty: norml}]": "did you mean `normal`?",
    "[{enemy: drip, shield: 50}]": "for 50% write `0.5`",
    "[{enemy: drip, when: {lives_lots: 3}}]": "did you mean `lives_lost`?",
    "[{enemy: drip, when: {lives_lost: 3, boss_hp: 1}}]": "takes one of",
    "[{enemy: drip, when: lives_lost >= 3}]": "write `when: {lives_lost: 3}`",
    "[{enemy: drip}, {enemy: drip, when: {boss_hp: 0.5}}]": "has `boss: true`",
    "{lives_lost: 2, enemies: {drip: 1}}": "write `when: {lives_lost: 2}`",
    "{when: go, groups: [{enemy: drip, signal: go}]}": "nothing raises `go` before this wave",
    "{enemies: {drp: 10}}": "did you mean `drip`?",
    "{enemies: {drip: 10, Drip: 2}}": "given twice",
    "{enemies: {drip: many}}": "`count` must be a whole number",
}


@pytest.fixture
def load(mod, tmp_path):
    def loaded(text):
        (tmp_path / "own.yaml").write_text(text)
        return load_with_warnings(VOCABULARY, waves=tmp_path / "own.yaml", level="forks")

    return loaded


@pytest.mark.parametrize("text", BY_NAME)
def test_counts_by_name_mean_the_same_as_read_and_as_the_editor_writes_them_out(load, text):
    edited = in_long_form(Document("w", text.encode(), WaveFile), ("waves", 0, "groups"))
    assert edited.written(("waves", 0, "groups", 1, "enemy")).text == "blob"
    assert load(text) == load(edited.data.decode()) == load(LONG)


@pytest.mark.parametrize("long", SAME)
def test_a_short_form_is_its_long_one_in_a_recording_too(load, long):
    meant, *others = (load(f"- [{{enemy: drip, {keys}}}]").content for keys in (long, *SAME[long]))
    assert all(each == meant for each in others)
    assert content_from_plain(content_to_plain(meant), VOCABULARY) == meant


@pytest.mark.parametrize("wave", PROBLEMS)
def test_a_mistake_gets_one_message_at_its_line(load, wave):
    try:
        problems = load(f"- [{{enemy: drip}}]\n- {wave}").warnings
    except ContentError as error:
        problems = error.problems
    [problem] = problems
    assert problem.line == 2 and PROBLEMS[wave] in problem.message


def test_a_reload_names_what_changed(load):
    old = load("- [{enemy: drip, when: {lives_lost: 1}}]").content
    new = load("- [{enemy: drip, gate: [A, B], when: {lives_lost: 3}}]").content
    assert describe_changes(old, new) == [
        "Wave 1 of forks: drip gates none to A/B, drip condition 1 life lost to 3 lives lost."
    ]
