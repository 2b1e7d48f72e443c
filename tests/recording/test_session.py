from collections import Counter
from dataclasses import replace

import pytest

from game.engine import Journal, Stage
from game.engine.journal import trace_line
from game.recording.file import read_recording, write_recording
from game.recording.session import Session
from game.recording.shipped.comparison import all_digests
from game.recording.verifying import verify
from game.sim.commands import GROUPS, Build, CallWave, GrantResource, Sell, SetTargeting, Upgrade
from game.sim.match import Match
from game.sim.saving.match_state import StateError
from game.sim.setup import Setup
from tests.recording.yard import Fidget, content, edited, finished, idle, play, start, without

pytestmark = pytest.mark.usefixtures("yard_is_shipped")


def assert_replays(session, tmp_path):
    write_recording(tmp_path / "match.slime", session.snapshot())
    verdict = verify(read_recording(tmp_path / "match.slime"))
    assert verdict.divergence is None
    assert verdict.match.hash() == session.match.hash()


def lines(journal, ticks):
    return [trace_line(ticket) for tick in ticks for ticket in journal.at(tick)]


def test_recording_does_not_change_a_match():
    match = Match(content(), Setup())
    while not match.over:
        Fidget().play(match)
        match.tick()
    assert match.hash() == finished()[1]


def test_seeking_either_way_finds_the_state_that_the_match_had():
    session, hashes = start(), {}
    for tick in (0, 1, 29, 30, 31, 119, 120, 200, 333):
        hashes[tick] = play(session, tick).match.hash()
    end = play(session).match.hash()
    for tick in (200, 0, 333, 29, 30, 31, 120, 119, 1):
        session.seek(tick)
        assert (session.match.ticks, session.match.hash()) == (tick, hashes[tick])
    session.seek(10**9)
    assert session.match.hash() == end
    assert not session.practice and not session.take_notices()


@pytest.mark.parametrize("tick", [3, 170, 350])
def test_a_seek_rebuilds_the_last_seconds_of_the_journal_exactly(tick):
    live = Journal()
    session = play(start(live))
    session.seek(tick, rebuilt := Journal())
    last_seconds = range(max(0, tick - 150), tick)
    assert lines(rebuilt, last_seconds) == lines(live, last_seconds) != []


def test_a_match_that_had_a_journal_gets_a_fresh_one_when_rewound():
    session = play(start(live := Journal()), 100)
    session.seek(50)
    assert lines(session.match.ctx.journal, range(100)) == lines(live, range(50))


def test_commands_per_tick_equal_the_journals_through_a_reload():
    session = play(start(journal := Journal()), 70)
    session.give(CallWave())
    session.reload(edited(hp=5))
    play(session)
    for tick, counts in enumerate(session.commands_per_tick.tolist()):
        kinds = Counter(type(t.message) for t in journal.at(tick) if t.kind == "command")
        assert counts == [sum(kinds[kind] for kind in group) for group in GROUPS.values()]


def test_playing_on_after_a_rewind_follows_the_recorded_inputs():
    session = play(start())
    session.seek(40)
    assert session.following
    assert idle(session).match.hash() == finished()[1]
    assert not session.practice


@pytest.mark.parametrize("through", ["session", "match"])
def test_an_input_after_a_rewind_cuts_the_future_and_makes_it_practice(tmp_path, through):
    session = play(start())
    session.seek(42)
    (session if through == "session" else session.match).give(GrantResource("TP", 500))
    assert (session.length, session.practice, session.earns) == (42, True, False)
    assert session.wave_starts == [(1, 30)]
    assert_replays(idle(session), tmp_path)


def test_an_input_given_inside_a_followed_tick_takes_over_when_that_ends(tmp_path):
    session = play(start())
    session.seek(41)
    session.step()
    session.give(GrantResource("TP", 500))
    assert idle(session, 45).length == 45
    assert_replays(session, tmp_path)


def test_a_match_stepped_through_its_engine_is_recorded_like_one_that_ticks(tmp_path):
    session = start()
    while not session.match.over or session.match.engine.stage is not Stage.IDLE:
        if session.match.engine.stage is Stage.IDLE:
            Fidget().play(session.match)
        session.match.engine.step()
    assert session.match.hash() == finished()[1]
    assert_replays(session, tmp_path)


def test_a_bot_plays_once_a_tick_whether_stepped_or_not_and_earns_nothing():
    session = Session.start(content(), Setup(), bot=Fidget())
    while session.match.ticks < 100:
        session.step()
    assert idle(session).match.hash() == finished()[1]
    assert not session.earns


def test_a_match_can_be_marked_as_practice_without_losing_its_future():
    session = play(start(), 100)
    session.seek(50)
    session.mark_practice()
    assert (session.practice, session.earns, session.length) == (True, False, 100)


def test_listeners_hear_of_each_new_match():
    session, heard = play(start(), 100), []
    session.on_match.append(heard.append)
    session.seek(50)
    session.tick()
    session.reload(edited(hp=5))
    assert len(heard) == 2 and heard[-1] is session.match


def test_watching_ignores_inputs_and_stops_at_the_end():
    recording, ending = finished()
    session = Session.watch(recording)
    session.give(CallWave())
    for _ in range(session.length + 5):
        session.tick()
    assert not session.following and session.watching and not session.earns
    assert session.match.hash() == ending


def test_a_watched_match_can_be_taken_over_without_harming_its_recording(tmp_path):
    recording, ending = finished()
    session = Session.watch(recording)
    session.seek(140)
    session.take_over()
    assert (session.watching, session.practice, session.length) == (False, True, 140)
    assert_replays(idle(session), tmp_path)
    assert verify(recording).match.hash() == ending != session.match.hash()


def test_a_retry_after_a_defeat_starts_that_wave_again_and_still_earns(tmp_path, yard_is_shipped):
    frail = content().levels["meadow"].model_copy(update={"lives": 12})
    shipped = replace(content(), levels={"meadow": frail})
    yard_is_shipped.update(all_digests(shipped))
    session = idle(Session.start(shipped, Setup()))
    assert session.match.outcome == "lost"
    second = session.wave_starts[1]
    session.retry(2)
    assert session.match.ticks == session.length == second.tick
    assert session.match.world.waves.upcoming == 2 and session.earns
    assert_replays(play(session), tmp_path)


def test_a_retry_before_a_defeat_is_practice():
    session = idle(start(), 150)
    with pytest.raises(StateError, match="wave 3 has not begun"):
        session.retry(3)
    session.retry(1)
    assert session.practice


def test_a_reload_applies_at_once_and_is_replayed_at_its_tick(tmp_path):
    session = play(start(), 20)
    assert session.reload(edited(hp=77))
    assert play(session, 35).match.world.enemies.max_hp.max() == 77
    ending = play(session).match.hash()
    assert_replays(session, tmp_path)
    session.seek(10)
    assert session.match.content.enemies["drip"].hp == 20
    assert idle(session).match.hash() == ending


def test_a_reload_that_changes_nothing_is_no_input():
    session = play(start(), 50)
    assert not session.reload(edited(hp=20.0))
    assert play(session).match.hash() == finished()[1]


def test_a_refused_reload_leaves_everything_as_it_was():
    session = play(start(), 40)
    match, levels = session.match, content().levels
    with pytest.raises(StateError, match="drip is in play"):
        session.reload(without("drip"))
    with pytest.raises(StateError, match="map has changed"):
        session.reload(replace(content(), levels={"meadow": levels["maze"]}))
    with pytest.raises(StateError, match="no level"):
        session.reload(replace(content(), levels={"maze": levels["maze"]}))
    with pytest.raises(StateError, match="map has changed"):
        session.replay_wave(replace(content(), levels={"meadow": levels["maze"]}))
    assert session.match is match and not session.practice
    assert play(session).match.hash() == finished()[1]


def test_a_wave_is_replayed_as_edited_against_the_towers_that_stand_now(tmp_path):
    def defence():
        towers = session.match.world.towers.values()
        return {tower.cell: (tower.kind, tower.rank, tower.targeting) for tower in towers}

    session = start()
    session.give(Build("dart", (2, 0)))
    session.give(Build("frost", (3, 0)))
    dart, frost = session.match.world.towers
    idle(session, 50)
    session.give(GrantResource("TP", 1000))
    for command in (Upgrade(dart, "2"), SetTargeting(dart, "closest"), Sell(frost)):
        session.give(command)
    for column in range(3, 9):
        session.give(Build("cannon", (column, 0)))
    before = defence()
    assert session.replay_wave(edited(hp=77)) == 1
    assert (session.match.ticks, session.practice) == (30, True)
    assert defence() == before and len(before) == 7
    assert idle(session, 35).match.world.enemies.max_hp.max() == 77
    session.replay_wave()
    assert defence() == before and session.match.content.enemies["drip"].hp == 77
    assert_replays(idle(session), tmp_path)


def test_no_wave_can_be_replayed_before_the_first():
    with pytest.raises(StateError, match="no wave has begun"):
        start().replay_wave()
