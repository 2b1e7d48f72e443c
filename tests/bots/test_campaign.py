"""A small part of the table in docs/balance.md, and what the shipped content must hold."""

from dataclasses import replace

import pytest

from game.bots.expert import Expert
from game.bots.targets import IDLE_LOSES_BY, MINUTES
from game.bots.trials import Trial, play_trial
from game.content.definitions.levels import Level
from game.content.definitions.waves import WaveFile, count_enemies
from game.engine import Journal
from game.sim import events
from game.sim.breeds import Breed
from game.sim.commands import (
    FLUSH_ORDER,
    CallWave,
    Cast,
    Damage,
    GoEndless,
    MakeRestless,
    Merge,
    OpenDam,
    ReleaseBirth,
    SetLock,
    SetTargeting,
    SpawnEnemy,
    Turn,
    UndoSale,
)
from game.sim.match import Match
from game.sim.queries import living_enemies
from game.sim.setup import Setup
from tests.bots.playing import play, shipped
from tests.sim.arena import damage

CAMPAIGN = shipped().campaign()


@pytest.mark.parametrize("level", CAMPAIGN)
def test_idle_loses_by_wave_five(level):
    result = play_trial(shipped(), Trial(level, "idle", campaign=True))
    assert not result.won
    assert result.last_wave <= IDLE_LOSES_BY


@pytest.mark.parametrize(
    ("level", "bot", "seed"), [("meadow", "novice", 1), ("forks", "expert", 2)]
)
def test_a_bot_wins_in_four_to_twelve_minutes(level, bot, seed):
    result = play_trial(shipped(), Trial(level, bot, seed, campaign=True))
    assert result.won
    assert MINUTES[0] <= result.seconds / 60 <= MINUTES[1]


@pytest.mark.parametrize("bot", ["novice", "only:cannon", "only:prism"])
def test_a_late_level_needs_a_plan_and_more_than_one_tower(bot):
    assert not play_trial(shipped(), Trial(CAMPAIGN[-1], bot, campaign=True)).won


def test_the_campaign_has_fifteen_levels_of_12_to_20_waves_that_bring_every_enemy():
    content, met = shipped(), set()
    assert len(CAMPAIGN) == 15
    for level in CAMPAIGN:
        waves = content.waves_of(level)
        assert 12 <= len(waves.waves) <= 20
        for number in range(1, len(waves.waves) + 1):
            met |= {kind for kind, _ in count_enemies(waves.plan(number, 1))}
    assert met == set(content.enemies) - {"droplet"}


def caldera_with(*groups):
    """The shipped content, with a rich Caldera whose one wave has these groups."""
    waves = WaveFile.model_validate({"first_countdown": 10, "waves": [{"groups": groups}]})
    level = shipped().levels["caldera"].model_copy(update={"tp": 4000, "waves": "caldera"})
    return replace(shipped(), levels={"caldera": level}, waves={"caldera": waves})


def ground_content():
    """The shipped content, on a map whose ground does all that ground can."""
    legend = {
        "W": {"tile": "rock", "becomes": "road", "slams": 9},
        "g": {"gust": {"toward": "north", "speed": 6, "every": 4, "lasts": 2}},
        "u": {"tile": "grass", "becomes": "water", "waves": [2]},
    }
    level = Level(name="Yard", map="A####W##*\n.#u....#.\n.##ggg##.", legend=legend)
    drip = {"groups": [{"enemy": "drip", "count": 1}]}
    waves = WaveFile.model_validate({"waves": [drip, drip]})
    return replace(shipped(), levels={"yard": level}, waves={"yard": waves})


def test_every_command_and_event_occurs_in_play_with_the_shipped_towers_and_enemies():
    kinds = [each for each in vars(events).values() if isinstance(each, type)]
    unseen = {each for each in kinds if each.__module__ == events.__name__} - {events.Corpse}
    # A bot neither regrets a sale, goes on after a victory, holds a slime for minutes nor heaps
    # slimes up. tests/sim does.
    unseen |= set(FLUSH_ORDER) - {UndoSale, GoEndless, MakeRestless, ReleaseBirth}

    class Tally(Journal):
        def add(self, tick, tickets):
            unseen.difference_update(type(ticket.message) for ticket in tickets)

    def start(*groups):
        return Match(caldera_with(*groups), Setup("caldera", lives=1000), journal=Tally())

    # Beads merge only in a crush, and Magmaw eats only when it is hurt and has company.
    match = start({"enemy": "magmaw"}, {"enemy": "bead", "count": 80, "interval": 0.1})
    match.give(CallWave())
    play(match, "idle", 1)
    enemies = living_enemies(match.world)
    [boss] = enemies.id[enemies.boss].tolist()
    match.give(Damage((boss,), damage(physical=enemies.hp.max() / 2)))
    play(match, "idle", 20, until=lambda match: not unseen & {Merge, events.DespawnEnemy})

    match = start(
        *(
            {"enemy": key, "count": 1 if kind.boss else 4, "interval": 0.3, "signal": "out"}
            for key, kind in shipped().enemies.items()
        )
    )
    bot = Expert(order=[(kind, "1") for kind in shipped().towers])
    play(match, bot, 20)
    # No bot gives two of these orders, and the expert gives the others only now and then.
    towers = {tower.kind: tower.id for tower in match.world.towers.values()}
    for order in SetLock(towers["dart"], True), OpenDam(towers["dam"]), Turn(towers["piston"], 1j):
        match.give(order)
    match.give(SetTargeting(towers["dart"], "last"))
    play(match, bot, 40)
    play(match, "expert", 20)

    # The ground has a map of its own: a gust, a wall to slam, and a tile that wave 2 floods.
    match = Match(ground_content(), Setup("yard"), journal=Tally())
    match.give(CallWave())
    match.give(SpawnEnemy(Breed("drip", hp=100), 3.5 + 0.5j))
    match.give(SpawnEnemy(Breed("drip", speed=0.2), 4.5 + 2.5j))
    match.give(Cast("shove", 3 + 0.5j, 1 + 0j))
    play(match, "idle", 4)
    match.give(CallWave())
    match.tick()
    assert unseen == set()
