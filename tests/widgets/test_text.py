import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.widgets import Box, Fact, Series, Tip, chart, theme
from game.widgets.fonts import main_font, runs
from game.widgets.text import width_of
from tests.app.driver import Driver, Sheet

BOX = Box(100, 100, 120, 60)


@settings(max_examples=40)
@given(st.text(st.characters(), max_size=60), st.sampled_from([theme.BODY, theme.BANNER]))
@example("a\0b\nc\ud800\u200b\u202e", theme.BODY)
@example("\u200b", theme.BANNER)
@example("W" * 100_000, theme.BODY)
@example("日本語のスライム 😀 Слизень " * 9, theme.BANNER)
def test_any_text_stays_as_narrow_as_its_box(text, style):
    def draw(ui):
        ui.text(BOX, text, style, align="right")
        ui.paragraph(BOX.moved(0, 200), text, style)

    for drawn in Driver(Sheet(draw)).ui.audit:
        assert not drawn.ink or BOX.x - 1 <= drawn.ink.left <= drawn.ink.right <= BOX.right + 1


def test_a_paragraph_breaks_between_words_and_loses_none():
    words = "Slimes jostle, pile up at narrows and fly when hit."
    user = Driver(Sheet(lambda ui: ui.paragraph(BOX._replace(h=200), words)))
    assert len(user.texts()) > 2
    assert " ".join(user.texts()) == words


def test_a_title_borrows_the_glyphs_that_its_font_lacks():
    (latin, _), (cyrillic, piece) = runs("aЖ", "title", 20)
    assert latin is main_font("title", 20)
    assert (cyrillic, piece) == (main_font("bold", 20), "Ж")


def test_the_audit_finds_overlapping_clipped_and_shortened_text():
    def draw(ui):
        ui.text(BOX, "under")
        ui.text(BOX, "over")
        ui.text(BOX.moved(-110, 100), "outside")
        ui.text(BOX.moved(0, 200), "far too many words for so small a box")
        with ui.floating():
            ui.text(BOX, "above")

    assert Driver(Sheet(draw)).faults() == [
        "'outside' is clipped",
        "'over' overlaps 'under'",
        "'far too many words for so small a box' is cut short",
    ]


@pytest.mark.parametrize("corner", [(0, 0), (1240, 0), (0, 680), (1240, 680)])
def test_a_tip_stays_on_the_screen(corner):
    tip = Tip("Title", "word " * 500, [Fact("Speed", "1.2")] * 60, "F1", "No TP")
    user = Driver(Sheet(lambda ui: ui.show_tip(tip, Box(*corner, 40, 40))))
    assert user.sees("No TP")
    user.assert_legible()


@pytest.mark.parametrize("lines", [False, True])
@pytest.mark.parametrize("values", [[], [0], [3, 1e18], range(2000)])
def test_a_chart_is_legible_whatever_its_figures(values, lines):
    series = [Series("Drip", theme.GOOD, values), Series("Zip", theme.TP, values[:1])]
    user = Driver(Sheet(lambda ui: chart(ui, "c", Box(20, 20, 500, 200), series, lines=lines)))
    user.assert_legible()


def test_a_chart_tells_the_figures_of_the_focused_column():
    series = [Series("Drip", theme.GOOD, [3, 47])]
    user = Driver(Sheet(lambda ui: chart(ui, "c", Box(20, 20, 500, 200), series, heading="W{}")))
    user.press("tab", "right")
    assert user.sees("W2 Drip 47")


@pytest.mark.parametrize("size", [(60, 40), (600, 400)])
def test_a_panel_is_filled_and_has_round_corners(size):
    box = Box(10, 10, *size)
    user = Driver(Sheet(lambda ui: ui.panel(box, theme.RAISED, 12, border=theme.TP)))
    x, y = box.center
    seen = [user.ui.surface.get_at(point) for point in ((10, 10), (10, y), (x, 10), (x, y))]
    assert seen == [pygame.Color(c) for c in (theme.INK, theme.TP, theme.TP, theme.RAISED)]


def test_small_words_do_not_run_together():
    for size in range(9, 14):
        assert width_of("1 1", "text", size) - width_of("11", "text", size) >= 3
