import pytest

from game.widgets.text import wrapped

UNITS = ("s", "s.", "TP", "HP.", "tiles", "tiles,", "/", "×", "seconds.", "Drip,")


@pytest.mark.parametrize(
    "text",
    [
        "Drags slimes 2.4 tiles together, and holds them at the centre for 0.9 s.",
        "Needs 35 more TP, and fires 0.55 / s at anything that has over 12.5k HP.",
        "Calls 5 × Drip, leaps 2.5 tiles, and cannot do so again for 12 seconds.",
    ],
)
def test_no_line_begins_with_a_unit_at_any_width(text):
    for room in range(90, 400):
        lines = wrapped(text, "text", 13, room)
        assert " ".join(lines) == text
        assert not [line for line in lines if line.split()[0] in UNITS], room
