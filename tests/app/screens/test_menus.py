from game.app.screens.bestiary_text import chapters
from tests.app.launching import launch, shipped
from tests.app.match.table import quarry
from tests.app.scenes import DEADLY, GENTLE, launch_with_waves, play_out, start


def test_a_level_is_locked_until_the_one_before_it_is_won(tmp_path):
    user = launch_with_waves(tmp_path, GENTLE)
    second = user.app.config.content.campaign()[1]
    user.click("Play")
    user.click(f"level:{second}")
    user.click("start")
    assert (user.app.navigator.state, user.sees("Win Meadow first.")) == ("levels", True)
    user.click("level:meadow")
    user.click("start")
    play_out(user)
    assert user.sees("Victory!") and user.sees("is open!")
    user.click("Next level")
    assert user.match_screen.controller.match.setup.level == second


def test_a_victory_shows_its_stars_and_score_in_the_next_run(tmp_path):
    user = launch_with_waves(tmp_path, GENTLE)
    ledger = start(user).controller.match.world.ledger
    play_out(user)
    again = launch_with_waves(tmp_path, GENTLE)
    assert not again.has("Continue")
    again.click("Play")
    again.click("level:meadow")
    assert again.sees(f"{ledger.score:,} Best score") and again.sees("3 / ")


def test_the_chosen_difficulty_mode_and_seed_reach_the_match():
    user = launch()
    for name in ("Play", "Hard", "Endless", "seed"):
        user.click(name)
    user.press(*["backspace"] * 5)
    user.type("4x2")
    user.click("start")
    setup = user.match_screen.controller.match.setup
    assert (setup.difficulty, setup.endless, setup.seed) == ("hard", True, 42)


def test_the_wave_graph_and_its_sandbox_take_the_chosen_difficulty():
    user = launch()
    for name in ("Play", "Hard", "Wave graph"):
        user.click(name)
    assert user.sees("Meadow · Hard")
    user.click("graph:try")
    assert user.match_screen.controller.match.setup.difficulty == "hard"


def test_a_sandbox_opens_from_the_level_list():
    user = launch()
    user.click("Play")
    user.click("Sandbox")
    assert user.match_screen.controller.match.setup.sandbox


def test_a_defeat_can_be_retried_from_an_earlier_wave(tmp_path):
    user = launch_with_waves(tmp_path, DEADLY)
    start(user)
    play_out(user)
    user.click("Towers and waves")
    assert user.sees("Overrun in wave") and user.sees("From wave 3") and user.has("leaks")
    user.tab_to("retry wave")
    user.press("left")
    user.click("Retry")
    user.frames(3, dt=0.1)
    screen = user.match_screen
    world = screen.controller.match.world
    assert (user.app.navigator.state, world.waves.upcoming, world.ledger.lives) == (
        "playing",
        2,
        20,
    )
    assert len(world.towers) == 3 and screen.controller.session.standing.mod == "waves.yaml"


def test_the_results_give_each_tower_s_damage_and_can_be_put_aside(tmp_path):
    user = launch_with_waves(tmp_path, GENTLE)
    towers = start(user).controller.match.world.towers
    play_out(user, towers=1)
    (tower,) = towers.values()
    user.click("Towers and waves")
    assert user.sees(f"Dart {round(sum(tower.meters.values()))}")
    for state in ("playing", "results"):
        user.press("escape")
        assert user.app.navigator.state == state


def test_a_finished_match_can_be_watched_at_once_and_from_the_list(tmp_path):
    user = launch_with_waves(tmp_path, GENTLE)
    start(user)
    play_out(user)
    user.click("Watch the replay")
    assert user.match_screen.controller.session.watching
    again = launch()
    again.click("Replays")
    assert again.texts().count("Victory") == 1
    again.click("Watch")
    assert again.match_screen.controller.session.watching


def test_the_bestiary_is_made_from_the_config():
    content = shipped()
    book = chapters(content)
    assert [entry.name for entry in book["Slimes"]] == [e.name for e in content.enemies.values()]
    assert len(book["Statuses"]) == len(content.statuses)
    assert "Tarred + Fire" in [entry.name for entry in book["Combos"]]
    user = launch()
    user.click("Bestiary")
    user.click("Blob")
    assert user.sees("7 bodies")


def test_retry_first_offers_the_wave_that_took_half_of_the_lives(tmp_path):
    rush = "[{enemy: zip, count: 12, interval: 0.1, hp: 100, speed: 3}]"
    user = launch_with_waves(tmp_path, f"countdown: 1\nwaves: [{rush}, {rush}]")
    start(user)
    play_out(user, towers=0)
    assert user.sees("From wave 1") and user.sees("coins to spend")


def test_a_pointer_left_over_from_the_last_screen_raises_no_tip():
    user = launch()
    start(user)
    place = user.point("listed:9")
    user.click("menu")
    user.hover(place)
    user.press("escape")
    user.frames(5, dt=0.1)
    assert user.ui.tip is None
    user.hover((place[0] + 1, place[1]))
    assert user.ui.tip


def test_the_bestiary_says_what_causes_a_status_through_damage_pools_and_stacks():
    causes = {
        entry.name: note.text
        for entry in chapters(shipped())["Statuses"]
        for note in entry.notes
        if note.title == "Comes from"
    }
    assert "Prism" in causes["Burning"] and "Frost" in causes["Frozen"]
    assert "Tar Pit" in causes["Tarred"] and "Dart" not in causes["Tarred"]


def test_the_bestiary_explains_throwing_with_the_config_s_numbers():
    book = chapters(quarry())
    notes = {
        (entry.name, note.title): note.text
        for entries in book.values()
        for entry in entries
        for note in entry.notes
    }
    rules = quarry().rules.throwing
    assert f"{4 * rules.from_push:g} tiles or more" in notes["Lump", "Throwing it"]
    assert f"{rules.pit.recovery:g} s" in notes["Hazards", "Pits"]
    assert ("Formations", "Ring") in notes and ("Sluice", "Stands on the road") in notes
    assert "Limpet" in notes["Clinging", "Comes from"]
    boot = next(entry for entry in book["Towers"] if entry.name == "Boot")
    assert boot.figures["Throw"] == "4 tiles" and "Damage" not in boot.figures
