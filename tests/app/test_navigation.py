import pygame
import pytest

from game.app import main_loop
from game.engine import Journal, Outcome
from game.recording.file import read_recording
from game.recording.session import Session
from game.sim.commands import Build
from game.sim.setup import Setup
from tests.app.driver import click_events, key_events
from tests.app.launching import launch
from tests.app.scenes import GENTLE, best_sites, launch_with_waves, start


@pytest.fixture
def user():
    return launch()


def build_one(screen):
    screen.controller.session.give(Build("dart", best_sites(screen.controller.match)[0]))


def just_over(folder):
    user = launch_with_waves(folder, GENTLE)
    session = start(user).controller.session
    while not session.match.over:
        session.tick()
    return user


@pytest.mark.parametrize("page", ["Play", "Bestiary", "Replays", "Mods", "Settings"])
def test_escape_leads_back_from_every_page(user, page):
    user.click(page)
    assert user.app.navigator.state != "title"
    user.press("escape")
    assert user.app.navigator.state == "title"


@pytest.mark.parametrize("action", ["playing", "results", "menu", "restart", "play", "nonsense"])
def test_an_action_that_needs_a_match_is_dropped_without_one(user, action):
    journal = user.app.navigator.engine.ctx.journal = Journal()
    tick = user.app.navigator.engine.ctx.tick
    user.app.navigator.act(action)
    user.frames()
    assert (journal.at(tick)[-1].outcome, user.app.navigator.state) == (Outcome.DROPPED, "title")


def test_the_guard_keeps_an_open_match_from_the_title_and_the_results(user):
    start(user)
    for state in ("title", "results"):
        user.app.navigator.act(state)
        user.frames()
        assert user.app.navigator.state == "playing"


def test_keys_in_one_frame_each_meet_the_screen_before_them(user):
    user.send(*key_events("return"), *key_events("return"), *key_events("escape"))
    assert user.app.navigator.state == "paused"


def test_each_request_in_one_frame_keeps_its_own_payload(user):
    navigator, content = user.app.navigator, user.app.config.content
    level = content.campaign()[1]
    navigator.act("levels")
    navigator.act("graph", level)
    navigator.act("nonsense", "meadow")
    user.frames()
    assert user.sees(content.levels[level].name)

    first, second = (Session.start(content, Setup(seed=seed)) for seed in (1, 2))
    navigator.play(first, paused=True)
    navigator.play(second, speed=4)
    user.frames()
    controller = navigator.controller
    assert (controller.session, controller.paused, controller.speed) == (second, False, 4)
    assert user.app.saves.library.resume().setup.seed == 1


def test_a_held_escape_goes_back_only_once(user):
    start(user)
    user.press("escape")
    user.click("Settings")
    down, up = key_events("escape")
    user.send(down, down, down, up)
    assert user.app.navigator.state == "paused"


def test_menus_stop_the_match_and_leave_its_hash_alone(user):
    screen = start(user)
    user.press("escape")
    before = screen.controller.match.hash()
    for page in ("Settings", "Bestiary"):
        user.click(page)
        user.press("n", "1")
        user.send(*click_events((5, 300)), dt=0.1)
        user.press("escape")
        assert user.app.navigator.state == "paused"
    assert screen.controller.match.hash() == before


def test_the_results_wait_for_the_last_death_behind_a_timer(tmp_path):
    user = just_over(tmp_path)
    user.frames(20, dt=0.1)
    assert (user.app.navigator.state, list(user.app.navigator.engine.ctx.timers.held)) == (
        "playing",
        ["outro"],
    )
    user.frames(7, dt=0.1)
    assert user.app.navigator.state == "results"


def test_a_restart_during_the_outro_shows_no_results(tmp_path):
    user = just_over(tmp_path)
    user.frames(2, dt=0.1)
    user.app.navigator.act("restart")
    user.frames(8, dt=0.5)
    assert (user.app.navigator.state, user.app.navigator.engine.ctx.timers.held) == ("playing", {})


def test_restart_asks_first_and_then_clears_the_board(user):
    build_one(start(user))
    user.press("escape")
    user.click("Restart")
    user.press("escape")
    assert (user.app.navigator.state, len(user.match_screen.controller.match.world.towers)) == (
        "paused",
        1,
    )
    user.click("Restart")
    user.click("confirm:yes")
    assert (user.app.navigator.state, user.match_screen.controller.match.world.towers) == (
        "playing",
        {},
    )


def test_continue_restores_the_match_that_the_window_was_closed_on(user):
    assert not user.has("Continue")
    screen = start(user)
    build_one(screen)
    user.frames(5, dt=0.1)
    user.send(pygame.Event(pygame.QUIT))
    assert not user.app.navigator.running
    user.app.close()
    again = launch()
    again.click("Continue")
    again.frames(3, dt=0.1)
    assert again.match_screen.controller.match.hash() == screen.controller.match.hash()


def test_the_pause_menu_leads_to_the_map_and_saves_the_match(user):
    start(user)
    user.press("escape")
    user.click("Map")
    assert (user.app.navigator.state, user.match_screen) == ("levels", None)
    user.click("Back")
    assert user.has("Continue")


def test_leaving_for_the_main_menu_offers_to_continue(user):
    start(user)
    user.press("escape")
    user.click("Main menu")
    assert (user.app.navigator.state, user.match_screen, user.has("Continue")) == (
        "title",
        None,
        True,
    )


def test_a_damaged_save_is_reported_and_left_alone(user, home):
    start(user)
    user.app.close()
    (save,) = (home / "saves").glob("*.slime")
    cut = save.read_bytes()[:40]
    save.write_bytes(cut)
    again = launch()
    assert again.sees("It is left as it is")
    assert (again.has("Continue"), save.read_bytes()) == (False, cut)


def test_a_dropped_recording_is_watched_and_a_bad_one_refused(user, home, tmp_path):
    start(user)
    user.app.close()
    again = launch()
    (bad := tmp_path / "letter.slime").write_text("Dear slime,")
    again.send(pygame.Event(pygame.DROPFILE, file=str(bad)))
    assert (again.app.navigator.state, again.ui.toasts.shown[0].mood) == ("title", "bad")
    again.click("Settings")
    again.send(pygame.Event(pygame.DROPFILE, file=str(next((home / "saves").glob("*.slime")))))
    assert again.match_screen.controller.session.watching


@pytest.mark.parametrize("wanted", [True, False])
def test_losing_the_focus_pauses_if_the_player_wants_that(user, wanted):
    user.app.preferences.change(pause_unfocused=wanted, tutorial=False)
    screen = start(user)
    user.send(pygame.Event(pygame.WINDOWFOCUSLOST))
    ticks = screen.controller.match.ticks
    user.frames(3, dt=0.1)
    assert (screen.controller.match.ticks == ticks) == wanted


def test_a_crash_leaves_a_recording_and_the_last_good_save(user, home, capsys):
    start(user)
    user.app.saves.library.save(user.match_screen.controller.session)
    saves = {path: path.read_bytes() for path in (home / "saves").iterdir()}
    user.app.reloader.poll = lambda: 1 / 0
    assert not main_loop.run(user.app, frames=3)
    (crash,) = (home / "crashes").glob("*.slime")
    assert str(crash) in capsys.readouterr().err
    assert "ZeroDivisionError" in read_recording(crash).crash.error
    assert {path: path.read_bytes() for path in (home / "saves").iterdir()} == saves


def test_a_bot_plays_behind_the_title(user):
    user.frames(20, dt=0.1)
    match = user.app.demo.match
    assert match.world.towers and match.ticks > 50
    assert user.sees("A bot is playing")
