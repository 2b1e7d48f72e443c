"""The campaign's menus, on the small campaign in `isles/`."""

import datetime
import json
from dataclasses import replace
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from game.app.screens import daily
from game.app.screens.world_map.layout import lay_out, sheets_of
from game.app.settings import INTERFACE_SCALES
from game.sim.commands import Build, CallWave
from game.sim.match import load
from game.sim.setup import Setup, daily_setup
from game.widgets import Box
from tests.app.launching import launch

SMALL = (960, 540)
OWN = {
    "levels": ("cove", "cape", "crag"),
    "waves": ("cove", "cape", "crag"),
    "towers": ("sling", "coil", "kiln"),
    "upgrades": ("whet", "hone", "stoke"),
    "daily": ("rich", "soft"),
    "regions": ("near", "far"),
    "abilities": (),
    "perks": (),
}


@cache
def isles():
    content = load(Path(__file__).parent / "isles")
    return replace(content, **{t: {k: getattr(content, t)[k] for k in OWN[t]} for t in OWN})


def on_the_map(content=None):
    user = launch(content or isles(), size=SMALL)
    user.click("Play")
    return user


def play_out(user):
    """Builds one sling, runs the open match to its end undrawn, and opens its results."""
    session = user.app.navigator.controller.session
    session.give(Build("sling", (3, 1 if session.setup.level == "cape" else 0)))
    session.give(CallWave())
    while not session.match.over:
        session.tick()
    user.app.navigator.update(0)
    user.app.navigator.act("menu")
    user.frames()
    return session.match


def after_a_victory():
    user = on_the_map()
    user.click("start")
    return user, play_out(user)


def setup_of(user):
    return user.app.navigator.controller.session.setup


def assert_legible(user):
    """Looks at the tightest layout: the smallest window with the largest interface."""
    user.app.preferences.change(interface_scale=max(INTERFACE_SCALES))
    user.frames()
    assert user.faults() == []


@pytest.mark.parametrize("size", [(1066, 388), (1280, 508), (2240, 688)])
@pytest.mark.parametrize(
    "counts", [[1], [2, 3, 4], [5, 5, 5], [6, 6, 6], [1] * 12, [60], [7, 29, 24]]
)
def test_any_campaign_is_laid_out_in_sight_with_no_marker_on_another(counts, size):
    regions = {str(r): [f"{r}.{n}" for n in range(count)] for r, count in enumerate(counts)}
    extras = list("wxyz")
    sheets = sheets_of(regions, extras)
    layouts = [lay_out(sheets, number, size) for number in range(len(sheets))]
    campaign = [key for keys in regions.values() for key in keys]
    assert [stop.level for layout in layouts for stop in layout.stops] == campaign + extras
    assert {leg.to for layout in layouts for leg in layout.legs} == set(campaign[1:])
    for layout in layouts:
        places = [Box(stop.place.real, stop.place.imag, 0, 0) for stop in layout.stops]
        markers = [place.centered(layout.column - 1, 72).moved(0, 9) for place in places]
        assert all(each == each.kept_in(Box(0, 60, size[0], size[1] - 60)) for each in markers)
        assert not any(one.overlap(other).area for one, other in combinations(markers, 2))


def test_every_level_of_a_long_campaign_is_reached_by_turning_the_map():
    cove = isles().levels["cove"].model_copy(update={"waves": "cove"})
    levels = {f"n{n}": cove.model_copy(update={"order": n}) for n in range(22)}
    levels["spare"] = cove.model_copy(update={"order": None})
    user = on_the_map(replace(isles(), levels=levels))
    first = {each.id for each in user.widgets()}
    user.press("page down")
    assert all(f"level:{key}" in first or user.has(f"level:{key}") for key in levels)
    assert_legible(user)
    user.tab_to("level:spare")
    user.press("return", "return")
    assert setup_of(user).level == "spare"


def test_the_map_names_the_regions_what_a_level_brings_its_boss_and_its_lock():
    user = on_the_map()
    assert user.sees("Near Isle 0 / 9") and user.sees("Far Isle 0 / 4")
    user.hover("level:crag")
    assert user.sees("Boss Ogre") and user.sees("Win Cape first.")
    user.click("level:crag")
    assert user.sees("NEW HERE Kiln Tower Ogre Boss") and user.has("Locked")
    user.hover("Hard")
    assert user.sees("Earns up to 4 stars")
    user.click("Easy")
    user.hover("Campaign")
    assert user.sees("2 stars keep 18 of 20 lives 1 star any victory")


def test_a_score_of_release_1_0_0_is_shown_apart(home):
    home.mkdir()
    old = {"levels": {"cove": {"normal": {"won": True, "stars": 2, "score": 12345}}}}
    (home / "progress.json").write_text(
        json.dumps({"format": "slimeline-progress", "version": 1, "data": old})
    )
    user = on_the_map()
    user.click("level:cove")
    assert user.sees("12,345 Best in 1.0.0 – Best score") and user.sees("2 / 13")
    assert_legible(user)


def test_a_challenge_opens_with_its_level_s_victory_and_earns_a_star():
    user = on_the_map()
    user.click("Frail")
    user.click("start")
    assert user.app.navigator.state == "levels" and user.sees("Win Cove first.")
    user.click("Campaign")
    user.click("start")
    play_out(user)
    for name in ("Map", "level:cove", "Frail", "start"):
        user.click(name)
    assert play_out(user).world.ledger.starting_lives == 1
    assert user.sees("Challenge won!") and user.sees("You have earned 1 more star!")
    user.click("Map")
    assert user.sees("Near Isle 4 / 9") and user.find("level:cove").default


def test_a_victory_shows_the_score_s_parts_what_opened_and_the_stars_to_spend():
    user, match = after_a_victory()
    parts = match.world.ledger.score_parts
    assert user.sees(f"Slimes popped {parts['kills']:,}")
    assert user.sees(f"Lives kept {parts['lives']:,}")
    assert user.sees("Cape is open! NEW THERE Coil Tower Tin Slime")
    assert user.sees("Hard earns up to 4 stars.")
    assert user.sees("Win a challenge here for another star: Frail.")
    assert_legible(user)
    user.click("Spend 3 stars on upgrades")
    assert user.app.navigator.state == "upgrades"
    user.press("escape")
    assert user.sees("Victory!")
    user.click("Map")
    assert user.has("Upgrades: 3 to spend") and user.find("level:cape").default


def test_going_on_after_a_victory_says_that_the_victory_is_kept():
    user, _ = after_a_victory()
    user.click("Go on, endless")
    user.frames(3, dt=0.1)
    assert user.sees("Endless Your victory is kept.") and not user.match_screen.view.writes_xp


def test_an_upgrade_bought_from_the_results_goes_into_the_next_level():
    user, _ = after_a_victory()
    for name in ("Spend 3 stars on upgrades", "Whet", "Back"):
        user.click(name)
    assert user.sees("Victory!") and not user.has("Spend 3 stars on upgrades")
    user.click("Next level")
    assert user.match_screen.controller.match.setup.upgrades == ("whet",)


def test_stars_buy_upgrades_that_go_into_the_match_and_come_back_for_free():
    user, _ = after_a_victory()
    user.click("Map")
    user.click("upgrades")
    user.click("Hone")
    assert user.sees("Needs Whet first.") and user.sees("3 to spend")
    assert user.sees("+20% range") and user.sees("no use before Crag")
    for name in ("Whet", "Hone", "Stoke"):
        user.click(name)
    assert user.sees("Needs 1 more star.") and user.sees("0 to spend")
    assert_legible(user)
    user.click("Whet")
    assert user.sees("3 to spend") and not user.sees("Yours")
    for name in ("Stoke", "Take all back", "confirm:yes", "Whet", "Hone", "Back"):
        user.click(name)
    assert user.has("Upgrades")
    user.click("start")
    assert (setup_of(user).campaign, setup_of(user).upgrades) == (True, ("whet", "hone"))


def test_a_victory_goes_on_into_endless_play_with_the_same_towers():
    user, match = after_a_victory()
    towers = list(match.world.towers)
    user.click("Go on, endless")
    user.frames(3, dt=1)
    match = user.app.navigator.controller.match
    assert (user.app.navigator.state, match.over, match.world.last_wave) == ("playing", False, None)
    assert list(match.world.towers) == towers != []
    assert user.app.saves.progress.total_stars(isles()) == 3


def test_the_last_level_s_victory_ends_the_campaign_and_offers_no_next_level():
    user = launch(isles(), size=SMALL)
    user.app.navigator.start(Setup("crag", campaign=True))
    user.frames()
    play_out(user)
    assert user.sees("The campaign is won!") and not user.has("Next level")


def test_a_defeat_says_who_leaked_by_which_gate_what_they_resisted_and_what_answers():
    user = launch(isles(), size=SMALL)
    user.app.navigator.start(Setup("cape", campaign=True))
    user.frames()
    play_out(user)
    assert user.sees("2 × Tin cost 4 lives") and user.sees("Resisted 75% physical.")
    assert user.sees("Hardly anything hit it: build along its way.")
    assert user.sees("Try Coil It is weak to shock.")
    assert user.sees("Gate B: −4") and not user.sees("Gate A")
    assert_legible(user)


def test_the_daily_match_follows_the_clock_and_keeps_the_day_s_best(monkeypatch):
    days = (datetime.date(2030, 1, day) for day in range(1, 31))
    day = next(each for each in days if daily_setup(isles(), each).level == "cove")
    time = datetime.datetime.combine(day, datetime.time(23, 15))
    monkeypatch.setattr(daily, "now", lambda: time)
    user = on_the_map()
    user.click("Daily match")
    assert all(map(user.sees, ("Cove", "Riches Twice the coins.", "Softness", "0 h 45 min")))
    user.press("return")
    assert setup_of(user) == daily_setup(isles(), day)
    score = play_out(user).world.ledger.score
    assert user.sees("Your best today!") and not user.has("Next level")
    assert_legible(user)
    user.click("Map")
    user.click("Daily match")
    assert user.sees(f"{score:,} Today's best score Victory")
    assert_legible(user)
    time += datetime.timedelta(hours=1)
    user.frames()
    assert user.sees("– Today's best score")
