import pygame
import pytest

from game.widgets import (
    Box,
    Tip,
    button,
    choice,
    draw_question,
    scroll_list,
    slider,
    tabs,
    text_field,
    toggle,
)
from tests.app.driver import Driver, Sheet, click_events, key_events


class Form:
    def __init__(self):
        self.pressed, self.hotkeys = [], []
        self.on = False
        self.tab = self.mode = 0
        self.volume, self.text = 0.5, ""

    def draw(self, ui):
        if press := ui.take_key(pygame.K_x, pygame.K_SPACE):
            self.hotkeys.append(press.key)
        rows = Box(100, 100, 300, 400).rows(8, gap=10)
        for place, label in zip(rows[0].columns(2, 10), "AB", strict=True):
            if button(ui, place, label, tip=Tip("Hint", "More words"), hotkey="F9"):
                self.pressed.append(label)
        if button(ui, rows[1], "Dear", disabled="Not enough TP"):
            self.pressed.append("Dear")
        if button(ui, rows[2], "Ask"):
            ui.ask("Sure?", "Really.", "Yes", lambda: self.pressed.append("Yes"))
        self.on = toggle(ui, rows[3], "Switch", self.on)
        self.tab = tabs(ui, "tabs", rows[4], ["One", "Two"], self.tab)
        self.mode = choice(ui, "mode", rows[5], ["First", "Last", "Near"], self.mode)
        self.volume = slider(ui, "volume", rows[6], self.volume)
        self.text = text_field(ui, "filter", rows[7], self.text)
        with scroll_list(ui, "list", Box(500, 100, 200, 200), 100_000, 20) as shown:
            for index, row in shown:
                if button(ui, row, f"Row {index}"):
                    self.pressed.append(index)
        draw_question(ui)


@pytest.fixture
def form():
    return Form()


@pytest.fixture
def user(form):
    return Driver(Sheet(form.draw))


def test_every_click_and_key_of_one_frame_counts_in_order(form, user):
    a, b = click_events(user.point("A")), click_events(user.point("B"))
    user.send(*a, *b, *key_events("x"), *a, *key_events("x"))
    assert form.pressed == ["A", "B", "A"]
    assert form.hotkeys == [pygame.K_x] * 2


def test_input_meets_the_dialog_that_the_same_frame_opened(form, user):
    ask, a = click_events(user.point("Ask")), click_events(user.point("A"))
    user.send(
        *ask,
        *a,
        *key_events("x"),
        *key_events("tab"),
        *key_events("tab"),
        *key_events("return"),
        *a,
    )
    assert form.pressed == ["Yes", "A"]
    assert form.hotkeys == []


@pytest.mark.parametrize("key", ["return", "escape"])
def test_no_single_key_consents_to_a_question(form, user, key):
    user.click("Ask")
    user.press(key)
    user.frames()
    assert form.pressed == [] and not user.sees("Really.")


@pytest.mark.parametrize("mod", [pygame.KMOD_LCTRL, pygame.KMOD_RALT, pygame.KMOD_LGUI])
def test_a_modifier_keeps_keys_from_buttons_and_from_the_focus(form, user, mod):
    user.tab_to("A")
    user.press("return", "space", "tab", "right", "x", mod=mod)
    assert (form.pressed, form.hotkeys, user.ui.input.focus) == ([], [], "A")


def test_a_click_with_alt_held_presses_nothing(form, user, monkeypatch):
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LALT)
    user.click("A")
    assert form.pressed == []


def test_a_text_field_takes_what_altgr_types_and_ctrl_backspace(form, user):
    user.click("filter")
    down, up = key_events("s", pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    user.send(down, pygame.Event(pygame.TEXTINPUT, text="ś"), up)
    user.type("a")
    assert form.text == "śa"
    user.press("backspace", mod=pygame.KMOD_LCTRL)
    assert form.text == ""


def test_on_macos_ctrl_click_is_a_right_click_and_command_is_ctrl(form, user, monkeypatch):
    monkeypatch.setattr("game.widgets.input._ON_MAC", True)
    user.click("filter")
    user.type("abc")
    user.press("backspace", mod=pygame.KMOD_LGUI)
    assert form.text == ""
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LCTRL)
    _, down, up = click_events(user.point("A"))
    assert user.ui.input.read(down).response.right_clicked
    assert user.ui.input.read(up) is None


def test_a_click_lands_in_the_frame_of_a_resize(form, user):
    x, y = user.point("B")
    user.app.resize((3840, 2160))
    user.send(*click_events((3 * x, 3 * y)))
    assert form.pressed == ["B"]


def test_letting_go_elsewhere_is_no_click(form, user):
    user.drag("A", "B")
    assert form.pressed == []


def test_a_disabled_button_says_why(form, user):
    user.click("Dear")
    assert form.pressed == []
    assert user.sees("Not enough TP")


def test_space_is_a_hotkey_after_a_click_and_a_press_after_tab(form, user):
    user.click("A")
    user.press("space")
    user.tab_to("B")
    user.press("space")
    assert (form.pressed, form.hotkeys) == (["A", "B"], [pygame.K_SPACE])


def test_the_arrows_work_every_control(form, user):
    user.press("down", "down", "down", "down", "return")
    user.press("down", "right", "return", "down", "left", "down", "right")
    assert (form.on, form.tab, form.mode, form.volume) == (True, 1, 2, 0.55)


def test_a_slider_follows_a_drag_and_stops_at_its_end(form, user):
    user.drag("volume", (1200, 10))
    assert form.volume == 1


def test_a_text_field_keeps_letters_from_hotkeys_until_it_is_left(form, user):
    user.click("filter")
    user.type("ox en")
    user.press("left", "backspace", "home")
    user.type("b")
    user.press("escape", "x")
    assert (form.text, form.hotkeys) == ("box n", [pygame.K_x])


def test_a_tip_shows_its_hotkey_on_hover_and_on_focus(user):
    assert not user.sees("F9")
    user.hover("A")
    assert user.sees("F9 Hint More words")
    user.hover((5, 5))
    assert not user.sees("F9")
    user.tab_to("B")
    assert user.sees("F9 Hint More words")


def test_a_long_list_draws_only_what_is_in_sight(form, user):
    user.wheel("Row 3", -10)
    assert len(user.ui.audit) < 30
    user.click("Row 30")
    user.drag("list:bar", (695, 700))
    user.frames()
    user.click("Row 99999")
    assert form.pressed == [30, 99_999]


def test_a_list_follows_the_focus(form, user):
    user.tab_to("Row 0")
    user.press(*["down"] * 25, "return")
    assert form.pressed == [25]
    assert user.sees("Row 25")


def test_a_row_scrolled_out_of_sight_takes_no_click(form, user):
    user.click((550, 305))
    assert form.pressed == []
