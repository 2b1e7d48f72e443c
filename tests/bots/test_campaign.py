"""A small part of the table in docs/balance.md, and what the shipped content must hold."""

import pytest

from game.bots.targets import IDLE_LOSES_BY, MINUTES
from game.bots.trials import Trial, play_trial
from game.content.definitions.waves import count_enemies
from game.engine import Journal
from game.sim import events
from game.sim.commands import FLUSH_ORDER, MakeRestless, ReleaseBirth, UndoSale
from game.sim.match import Match
from game.sim.setup import Setup
from tests.bots.playing import play, shipped

CAMPAIGN = shipped().campaign()


@pytest.mark.parametrize("level", CAMPAIGN)
def test_idle_loses_by_wave_five(level):
    result = play_trial(shipped(), Trial(level, "idle"))
    assert not result.won
    assert result.last_wave <= IDLE_LOSES_BY


@pytest.mark.parametrize(
    ("level", "bot", "seed"), [("meadow", "novice", 1), ("forks", "expert", 2)]
)
def test_a_bot_wins_in_four_to_twelve_minutes(level, bot, seed):
    result = play_trial(shipped(), Trial(level, bot, seed))
    assert result.won
    assert MINUTES[0] <= result.seconds / 60 <= MINUTES[1]


@pytest.mark.parametrize("bot", ["novice", "only:cannon", "only:prism"])
def test_a_late_level_needs_a_plan_and_more_than_one_tower(bot):
    assert not play_trial(shipped(), Trial("glacier", bot)).won


def test_the_campaign_has_eight_levels_of_15_to_30_waves_that_bring_every_enemy():
    content, met = shipped(), set()
    assert len(CAMPAIGN) == 8
    for level in CAMPAIGN:
        waves = content.waves_of(level)
        assert 15 <= len(waves.waves) <= 30
        for number in range(1, len(waves.waves) + 1):
            met |= {kind for kind, _ in count_enemies(waves.plan(number, 1))}
    assert met == set(content.enemies) - {"droplet"}


def test_every_command_and_event_occurs_in_a_bots_play():
    kinds = [each for each in vars(events).values() if isinstance(each, type)]
    unseen = {each for each in kinds if each.__module__ == events.__name__} - {events.Corpse}
    # A bot neither regrets a sale, holds a slime for minutes nor heaps slimes up. tests/sim does.
    unseen |= set(FLUSH_ORDER) - {UndoSale, MakeRestless, ReleaseBirth}

    class Tally(Journal):
        def add(self, tick, tickets):
            unseen.difference_update(type(ticket.message) for ticket in tickets)

    for level, wave in (
        ("pasture", 1),
        ("bridge", 18),
        ("caldera", 8),
        ("caldera", 15),
        ("caldera", 20),
    ):
        match = Match(shipped(), Setup(level, wave=wave), journal=Tally())
        play(match, "expert", 110, until=lambda match: not unseen)
    assert unseen == set()
