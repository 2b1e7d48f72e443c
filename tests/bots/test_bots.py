from dataclasses import replace

import pytest

from game.bots.maze import plan_walls
from game.bots.roster import bot_names, make_bot
from game.content.definitions.levels import Level
from game.sim.commands import GROUPS, Build
from game.sim.managers.lifecycle import KEYFRAME
from game.sim.match import Match, load
from game.sim.navigation.board import Board
from game.sim.setup import Setup
from tests.bots.playing import inputs_of, play, shipped, start


def last_wave(level, content=None):
    """A match that starts there has the purse of a whole level."""
    return len((content or shipped()).waves_of(level).waves)


def test_an_unknown_bot_is_refused_with_the_choices():
    with pytest.raises(ValueError, match=r"no bot 'only:moat'.*idle, novice, expert, only:dart"):
        make_bot("only:moat", shipped())


def test_idle_gives_no_input():
    match = start()
    inputs = inputs_of(match)
    play(match, "idle", 35)
    assert inputs == []


@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_a_bot_gives_only_a_players_commands_and_none_is_refused(bot):
    match = start("caldera", wave=6)
    inputs = inputs_of(match)
    play(match, bot, 55)
    assert len(inputs) > 10
    assert {type(ticket.message) for ticket in inputs} <= set(GROUPS["player"])
    assert [ticket.reason for ticket in inputs if ticket.reason] == []


@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_a_new_bot_on_a_loaded_match_goes_on_like_the_one_that_saved_it(bot):
    match, player = start("pasture", wave=5), make_bot(bot, shipped())
    loaded = None
    while match.ticks < 1700:
        if match.ticks == 607:
            match.give(KEYFRAME)
            loaded = Match(match.content, match.setup, match.state())
        player.play(match)
        match.tick()
    play(loaded, bot, 60, until=lambda each: each.ticks == match.ticks)
    assert match.world.ledger.killed
    assert loaded.hash() == match.hash()


@pytest.mark.parametrize("bot", [name for name in bot_names(shipped()) if ":" in name])
def test_only_builds_its_one_tower(bot):
    kind = bot.removeprefix("only:")
    level = "pasture" if shipped().towers[kind].site == "field" else "meadow"
    match = play(start(level, wave=5), bot, 4)
    # A beacon by itself helps nobody, so it is never worth its price.
    assert {tower.kind for tower in match.world.towers.values()} == {kind} - {"beacon"}


def test_expert_mixes_roles_and_specialises():
    towers = play(start("forks", wave=last_wave("forks")), "expert", 20).world.towers.values()
    assert len({tower.kind for tower in towers}) >= 3
    assert any(not tower.rank.isdigit() for tower in towers)


TWO_FIELDS = """\
A#,,,,,,##
..,,,,,,.#
..,,,,,,.#
..,,,,,,.#
..,,,,,,.#
..,,,,,,.#
..,,,,,,.#
~~~~~~~~~*
..,,,,,,.#
..,,,,,,.#
..,,,,,,.#
..,,,,,,.#
..,,,,,,.#
..,,,,,,.#
B#,,,,,,##
"""


@pytest.mark.parametrize("level", ["pasture", "two_fields"])
def test_expert_lengthens_the_walk_across_a_field(level):
    two_fields = Level(name="Two fields", map=TWO_FIELDS, waves="caldera")
    content = replace(shipped(), levels={**shipped().levels, "two_fields": two_fields})
    match = Match(content, Setup(level, wave=last_wave(level, content)))
    gates = [cells[0] for cells in match.world.level.gates.values()]
    straight = match.world.board.flow.to_go
    winding = play(match, "expert", 25).world.board.flow.to_go
    assert all(winding[gate] > 1.2 * straight[gate] for gate in gates)


def test_a_planned_maze_is_a_detour_and_leaves_every_gate_a_route():
    level = Level(name="Yard", map="A,,,,,,,\n,,,,,,,,\n,,,,,,,,\nB,,,,,,*\n")
    walls = plan_walls(level)
    board = Board(level, frozenset(cell for wall in walls for cell in wall))
    assert (0, 0) in board.flow.to_go
    assert board.flow.to_go[0, 3] > Board(level).flow.to_go[0, 3] + 2


def test_expert_reads_a_coming_wave_of_flyers_and_builds_no_ground_only_tower(tmp_path):
    waves = tmp_path / "flyers.yaml"
    waves.write_text("- [{enemy: wisp, count: 20}]")
    match = Match(load(waves=waves, level="meadow"), Setup())
    towers = play(match, "expert", 4).world.towers.values()
    assert towers
    assert all(match.world.stats[tower.id].rank.hits_air for tower in towers)


def test_expert_takes_up_a_modders_tower_from_its_numbers_alone(tmp_path):
    (tmp_path / "towers.yaml").write_text(
        "towers:\n  bargain:\n    name: Bargain\n    levels:\n"
        "      - {cost: 40, range: 5, rate: 4, damage: {fire: 20}, weapon: beam}\n"
    )
    match = Match(load(config=tmp_path), Setup())
    inputs = inputs_of(match)
    play(match, "expert", 0.1)
    assert [t.message.tower for t in inputs if isinstance(t.message, Build)] == ["bargain"]


@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_a_bot_plays_a_level_with_nowhere_to_build(bot, tmp_path):
    (tmp_path / "levels").mkdir()
    (tmp_path / "levels/strip.yaml").write_text("name: Strip\nwaves: meadow\nmap: |\n  A###*\n")
    match = Match(load(config=tmp_path), Setup("strip", lives=1))
    assert play(match, bot, 200).outcome == "lost"
