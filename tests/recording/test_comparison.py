"""Two runs are compared: recordings, a match and its edit, and a recording and its replay."""

from dataclasses import replace
from functools import cache

from game.engine import Journal
from game.recording.analysis.comparison import (
    compare_editions,
    compare_recordings,
    compare_with_replay,
    finish,
)
from game.recording.analysis.rerun import Rerun
from game.recording.recording import RecordedContent
from game.recording.session import Session
from game.sim.commands import Build, Damage, GrantResource, Sell, SetTargeting
from game.sim.setup import Setup
from tests.recording import yard

END = 200


def played(content=None, until=END, journal=None):
    session = Session.start(content or yard.content(), Setup(), journal)
    session.give(Build("dart", (3, 3)))
    return yard.idle(session, until)


@cache
def usual():
    return played().snapshot()


def edition(content):
    return RecordedContent.of(content, "meadow")


def test_a_match_is_the_same_as_itself_and_its_waves_add_up():
    session = played(journal=(journal := Journal()))
    result = finish(compare_recordings(usual(), session.snapshot()))
    assert (result.tick, result.a.first, result.state_tick) == (None, None, None)
    world, waves = session.match.world, result.a.waves.values()
    grants = [t.message for t in journal if isinstance(t.message, GrantResource)]
    assert sum(wave.kills for wave in waves) == world.ledger.killed > 0
    assert sum(wave.leaks for wave in waves) == world.ledger.leaked
    assert sum(wave.coins for wave in waves) == sum(g.amount for g in grants if g.resource == "TP")
    [tower] = world.towers.values()
    damage = sum(wave.damage.get("dart at 3,3", 0) for wave in waves)
    assert round(damage) == round(sum(tower.meters.values()))


def test_the_first_command_that_differs_comes_with_its_causes():
    result = finish(compare_recordings(usual(), played(yard.edited(hp=1)).snapshot()))
    a, b = result.a.first.ticket, result.b.first.ticket
    assert isinstance(a.message, Damage) and a.tick == b.tick == result.tick
    assert "result.removed" in [each.key for each in result.differences]
    assert result.state_tick < result.tick and result.parts == ("enemies",)
    chain = [row.ticket for row in result.b.causes]
    assert [ticket.cause for ticket in [*chain[1:], b]] == [ticket.id for ticket in chain]
    assert "Shoot" in [type(ticket.message).__name__ for ticket in chain]
    assert result.b.waves[1].kills > result.a.waves[1].kills


def test_a_shorter_recording_differs_where_it_has_no_more_rows():
    result = finish(compare_recordings(played(until=100).snapshot(), usual()))
    assert result.a.first is None and result.b.first.ticket.tick == result.tick >= 100


def test_an_edit_is_tried_on_the_same_orders_and_spares_the_waves_before_it():
    edit = yard.edited("blob", hp=1)
    result = finish(compare_editions(usual(), None, edition(edit)))
    assert result.a.waves[1] == result.b.waves[1]
    assert result.b.waves == finish(compare_recordings(usual(), played(edit).snapshot())).b.waves
    assert finish(compare_editions(usual(), edition(edit), edition(edit))).tick is None


def test_orders_find_their_towers_although_an_edit_has_shifted_the_ids():
    session = played(until=100)
    world = session.match.world
    session.give(Build("dart", (4, 3)))
    session.give(Sell(max(world.towers)))  # It never served, so no keyframe knows it.
    session.give(Build("dart", (7, 2)))
    session.give(SetTargeting(max(world.towers), "closest"))
    later = yard.content().waves["meadow"].model_copy(update={"first_countdown": 3})
    edit = replace(yard.content(), waves={"meadow": later})
    rerun = Rerun(yard.idle(session, 105).snapshot(), edition(edit))
    for _ in rerun.ticks():
        pass
    towers = rerun.match.world.towers
    assert towers.keys() != world.towers.keys()
    assert [(t.cell, t.targeting) for t in towers.values()] == [
        (t.cell, t.targeting) for t in world.towers.values()
    ]


def test_a_replay_that_diverges_is_set_beside_what_was_recorded():
    assert finish(compare_with_replay(usual())).tick is None
    other_rules = replace(usual(), editions=[edition(yard.edited(hp=1))])
    result = finish(compare_with_replay(other_rules))
    assert result.a.first is None and result.b.first.ticket.tick == result.tick
    assert result.differences[0].key.endswith(" commands")
    assert result.b.waves[1].kills > result.a.waves[1].kills


def test_a_match_with_every_sort_of_order_and_a_reload_reruns_as_recorded():
    session = yard.play(yard.start(), 100)
    session.reload(yard.edited(hp=1))
    result = finish(compare_with_replay(yard.play(session, 200).snapshot()))
    assert (result.tick, result.b.notes) == (None, [])
