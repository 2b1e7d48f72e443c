"""A match of the campaign: what it offers, its cards, its rules and its choice of perks."""

from dataclasses import replace
from functools import cache

import pygame
import pytest

from game.bots.roster import make_bot
from game.content.definitions.combat import Modifier
from game.content.definitions.match_rules import Challenge
from game.content.definitions.player import StarUpgrade
from game.recording.session import Session
from game.sim.breeds import Breed
from game.sim.commands import GrantResource, SpawnEnemy
from game.sim.queries import perk_choices
from game.sim.setup import Setup
from tests.app.driver import mouse
from tests.app.launching import shipped
from tests.app.match.table import Table, yard
from tests.app.match.tutorial.test_tutorial import follow_until


@cache
def campaign():
    """The yard, with an upgrade, and a challenge without the first tower and the ability."""
    bare = Challenge.model_construct(
        name="Bare", blurb="No slings.", without=("sling", "zap"), most_towers=1
    )
    keen = StarUpgrade.model_construct(
        name="Keen", blurb="Half as much again.", modifiers=(Modifier(increased=0.5),)
    )
    level = yard().levels["yard"].model_copy(update={"challenges": {"bare": bare}})
    return replace(yard(), levels={"yard": level}, upgrades={"keen": keen}, daily={})


def on_show(t):
    card = t.screen.hud.introductions.card
    return card and card.subject.key


def dismiss(t, how):
    t.frames(1, dt=0.5)
    how()
    return on_show(t)


def with_no_cards_left(**setup):
    t = Table(campaign(), campaign=True, prompts=True, **setup)
    assert dismiss(t, lambda: t.press("escape")) is None
    return t


def test_only_what_is_offered_is_shown_and_each_tower_keeps_its_key():
    t = Table(campaign(), campaign=True, challenge="bare")
    assert t.has("build:drum") and not (t.has("build:sling") or t.has("ability:zap"))
    t.press("1", "q")
    assert t.screen.hud.selection.tool is None
    t.press("2")
    assert t.screen.hud.selection.held_tower == "drum"
    t.press("escape")
    t.click(t.tile((4, 1)))
    assert t.has("ring:drum") and not t.has("ring:sling")


def test_a_challenge_and_the_upgrades_are_shown_and_counted():
    t = Table(campaign(), campaign=True, challenge="bare", upgrades=("keen",))
    assert t.sees("Bare No slings. Room for 1 more tower YOUR UPGRADES") and not t.faults()
    t.hover("brought:0")
    assert t.sees("Keen Half as much again.")
    t.hover("build:folly")
    assert t.sees("1 × 1.5 = 1.5") and t.sees("These figures count Keen.")


def test_each_new_thing_is_shown_once_and_the_match_waits_unchanged():
    t = Table(campaign(), campaign=True, prompts=True)
    before = t.match.hash()
    t.press("x")
    assert on_show(t) == "goo", "what the level brings comes first"
    assert dismiss(t, lambda: t.click(t.tile((0, 0)))) == "sling"
    assert t.sees("NEW TOWER") and not t.faults()
    assert dismiss(t, lambda: t.press("n")) == "drum"
    assert t.match.hash() == before and not t.screen.hud.selection.site

    t = Table(campaign(), campaign=True, prompts=True)
    shown = [on_show(t), *(dismiss(t, lambda: t.press("space")) for _ in range(3))]
    assert shown == ["drum", "folly", "zap", None] and not t.screen.controller.paused


def test_cards_come_three_at_a_time_and_the_rest_wait_for_another_match():
    def cards_of_a_match():
        t = Table(campaign(), campaign=True, prompts=True)
        return [on_show(t), *(dismiss(t, lambda: t.press("x")) for _ in range(3))]

    assert cards_of_a_match() == ["goo", "sling", "drum", None]
    assert cards_of_a_match() == ["folly", "zap", None, None]


def test_a_towers_card_gives_its_price_its_figures_and_what_it_can_become():
    t = Table(campaign(), campaign=True, prompts=True)
    sling = t.content.towers[dismiss(t, lambda: t.press("x"))]
    assert t.sees(f"{sling.rank('1').cost} coins") and t.sees(f"Range {sling.rank('1').range:g}")
    assert all(t.sees(f"Can become: {sling.title(rank)}") for rank in sling.specialisations)


def test_a_slime_is_shown_just_before_its_wave_but_not_during_a_drag():
    t = with_no_cards_left()
    assert t.screen.hud.info.newcomers(2) == ["tin", "moth"]
    t.press("n")
    t.send(mouse(pygame.MOUSEBUTTONDOWN, t.tile((2, 0))))
    t.frames(35, dt=0.1)
    assert on_show(t) is None
    t.send(mouse(pygame.MOUSEBUTTONUP, t.tile((2, 0))))
    t.press("escape")
    t.frames(2)
    assert on_show(t) == "tin" and t.world.waves.current == 1


@pytest.mark.parametrize("who", ["bot", "replay", "script", "sandbox"])
def test_no_card_opens_unless_a_player_is_playing(who):
    t = Table(campaign(), prompts=True, sandbox=True)
    t.app.window.unattended = who == "script"
    setup = Setup("yard", campaign=True, sandbox=who == "sandbox")
    session = Session.start(
        campaign(), setup, bot=make_bot("idle", campaign()) if who == "bot" else None
    )
    t.open(Session.watch(session.snapshot()) if who == "replay" else session)
    assert on_show(t) is None and not t.app.saves.progress.cards_seen


def test_the_first_minute_belongs_to_the_shove_and_what_a_lesson_teaches_gets_no_card():
    t = Table(shipped(), level="meadow", tutorial=True, prompts=True, campaign=True)
    start, end = follow_until(t, "into the pit").drag
    t.drag(t.spot(start), t.spot(end))
    t.frames(10, dt=0.1)
    assert on_show(t) is None
    t.run_until(lambda: on_show(t))
    seen = t.app.saves.progress.cards_seen
    assert on_show(t) == "cannon" and {"towers/piston", "abilities/shove"} <= set(seen)


def test_a_perk_is_chosen_from_three_by_key_or_click_and_can_be_reviewed():
    t = Table(campaign(), campaign=True)
    t.screen.controller.give(GrantResource("SP", 2))
    t.press("p")
    t.frames(1, dt=0.5)
    offered = perk_choices(t.world)
    assert len(offered) == 3 and all(t.has(f"perk:{key}") for key in offered) and not t.faults()
    t.press("2", "1")
    assert t.world.ledger.perks == [offered[1]] and t.has(f"taken:{offered[1]}")
    t.frames(1, dt=0.5)
    t.click(f"perk:{offered[0]}")
    assert t.world.ledger.perks == [offered[1], offered[0]] and not t.sees("Choose a perk")
    t.press("p")
    assert t.sees("Your perks") and t.sees(t.content.perks[offered[0]].name) and not t.faults()


def test_the_choice_opens_by_itself_only_once_the_field_is_clear_and_only_once():
    t = with_no_cards_left()
    t.screen.controller.give(SpawnEnemy(Breed("goo"), 9.5 + 2.5j))
    t.screen.controller.give(GrantResource("WP", t.content.rules.level_xp))
    t.frames(4, dt=0.1)
    assert t.world.ledger.sp == 1 and len(t.world.enemies) and not t.sees("Choose a perk")
    t.until(lambda: t.sees("Choose a perk"), frames=30, dt=0.1)
    t.frames(1, dt=0.5)
    t.press("1")
    t.frames(1, dt=0.5)
    t.press("return")
    assert not t.world.ledger.perks
    t.click("Later")
    t.frames(3, dt=0.1)
    assert not t.sees("Choose a perk")
