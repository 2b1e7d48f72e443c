"""A search of a whole recording agrees with that match's trace."""

import shutil
from collections import Counter
from functools import cache
from unittest.mock import patch

import pytest

from game.content import paths
from game.control.config_follower import ConfigFollower
from game.engine import Journal, Outcome
from game.engine.journal import trace_line
from game.recording.analysis.query import Query
from game.recording.analysis.search import OTHERS, Search
from game.recording.analysis.trace_keys import QueryError, check_key
from game.recording.file import read_recording, write_recording
from game.recording.session import Session
from game.recording.trace import unfinished
from game.sim.commands import Build, Damage, SpawnEnemy
from game.sim.events import EnemyKilled, EnemyLeaked
from game.sim.match import load
from game.sim.setup import Setup
from tests.recording import yard

WAVES = """\
first_countdown: 0.1
waves:
  - name: Twins
    groups:
      - {enemy: drip, count: 2, interval: 0.1}
      # The same again.
      - enemy: drip
        count: 2
        interval: 0.1
      - {enemy: blob, count: 1, repeat: 2, interval: 0.1}
"""


@cache
def played():
    session = yard.play(yard.start(journal := Journal(10**6)), 300)
    return session.snapshot(), list(map(trace_line, [*journal, *unfinished(session.match)]))


def under(tmp_path, text):
    (file := tmp_path / "waves.yaml").write_text(text)
    with patch.object(paths, "CONFIG", yard.CONFIG):
        return load(waves=file)


def spawn_lines(journal):
    return Counter(t.source.line for t in journal if isinstance(t.message, SpawnEnemy))


def test_a_search_finds_the_rows_of_the_trace_and_keeps_only_those_asked_for():
    recording, trace = played()
    found = Search(Query(), "type", skip=40, most_rows=10).run(recording)
    assert found.count == len(trace)
    assert found.groups == Counter(row["type"] for row in trace)
    assert [trace_line(row.ticket) for row in found.rows] == trace[40:50]


def test_drops_are_counted_by_reason_in_a_bounded_number_of_groups():
    recording, trace = played()
    reasons = Counter(row["reason"] for row in trace if row["outcome"] == "dropped")
    found = Search(Query(outcome=Outcome.DROPPED), "reason", most_groups=2).run(recording)
    kept = dict(list(reasons.items())[:2])
    assert found.groups == kept | {OTHERS: reasons.total() - sum(kept.values())}


def test_a_towers_work_in_one_wave_ends_where_the_next_wave_starts():
    recording, trace = played()
    starts = [row["tick"] for row in trace if row["type"] == "WaveStarted"]
    hits = [r for r in trace if r["type"] == "Damage" and starts[1] <= r["tick"] < starts[2]]
    tower = next(row["payload"]["source"] for row in hits if row["payload"]["source"])
    found = Search(Query(Damage, wave=2, entity=tower)).run(recording)
    expected = [row["id"] for row in hits if row["payload"]["source"] == tower]
    assert [row.ticket.id for row in found.rows] == expected


def test_kills_are_counted_by_their_corpses_delivery():
    recording, trace = played()
    kills = Counter(r["payload"]["corpse"]["delivery"] for r in trace if r["type"] == "EnemyKilled")
    key = check_key("payload.corpse.delivery")
    assert Search(Query(EnemyKilled), key).run(recording).groups == kills != {}
    with pytest.raises(QueryError, match=r"did you mean `payload\.corpse\.killer`"):
        check_key("killer")


def test_a_leak_lists_the_hp_that_each_tower_took_from_it(tmp_path):
    waves = "first_countdown: 0.1\nwaves: [[{enemy: drip, hp: 1000, speed: 3}]]"
    session = Session.start(under(tmp_path, waves), Setup())
    session.give(Build("dart", (3, 3)))
    session.give(Build("dart", (7, 2)))
    towers = yard.idle(session).match.world.towers.values()
    [leak] = Search(Query(EnemyLeaked)).run(session.snapshot()).rows
    assert dict(leak.hurt_by) == pytest.approx({t.id: sum(t.meters.values()) for t in towers})
    assert all(leak.names(tower).startswith("Dart #") for tower, _ in leak.hurt_by)


def test_a_spawn_and_its_line_lead_to_each_other_after_the_file_is_gone(tmp_path):
    (folder := tmp_path / "mod").mkdir()
    session = yard.idle(Session.start(under(folder, WAVES), Setup(), journal := Journal()), 60)
    assert spawn_lines(journal) == {5: 2, 7: 2, 10: 2}
    write_recording(saved := tmp_path / "match.slime", session.snapshot())
    shutil.rmtree(folder)
    recording = read_recording(saved)
    first, second = Search(Query(line=8)).run(recording).rows
    assert trace_line(first.ticket)["source"] == {"file": "waves.yaml", "line": 7}
    assert not any(tmp_path.name in str(each.block.plain()) for each in recording.editions)
    assert [text for _, text in second.ticket.source.numbered_lines()] == WAVES.split("\n")[6:9]
    assert [Search(Query(line=line)).run(recording).count for line in (3, 6)] == [6, 0]


def test_a_comment_moves_the_lines_and_changes_nothing_else(tmp_path):
    plain, commented = under(tmp_path, WAVES), under(tmp_path, f"# A remark.\n{WAVES}")
    unwatched = yard.idle(Session.start(commented, Setup()), 60)
    session = Session.start(plain, Setup(), journal := Journal())
    assert plain == commented and not session.reload(commented)
    ConfigFollower(session, session.match.content).take(commented)
    assert yard.idle(session, 60).match.hash() == unwatched.match.hash()
    assert spawn_lines(journal) == {6: 2, 8: 2, 11: 2}


def test_an_endless_wave_leads_to_the_group_that_it_has_grown_from(tmp_path):
    setup = Setup(endless=True, wave=5)
    session = Session.start(
        under(tmp_path, f"countdown: 0.1\n{WAVES}"), setup, journal := Journal()
    )
    yard.idle(session, 20)
    assert set(spawn_lines(journal)) == {6, 8, 11}
