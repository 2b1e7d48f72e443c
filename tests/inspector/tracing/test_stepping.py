from random import Random

import pytest

from game.engine import Outcome, Phase, Stage
from game.engine.journal import trace_line
from game.inspector import Mode
from game.recording.session import Session
from game.sim.breeds import Breed
from game.sim.commands import Build, Damage, Sell, SpawnEnemy
from game.sim.sums import Sum
from tests.inspector.desk import END, Desk, first, run, start, unwatched


def test_break_on_replicate_walk_back_to_the_shoot_and_rewind():
    desk, split = Desk(), first("Replicate")
    desk.run_to_break("Replicate")
    assert desk.match.ticks == split["tick"] and desk.sees("Stopped on Replicate")
    assert desk.state.ticket.id == split["id"]

    desk.click("page:Why?")
    chain = ["EnemyKilled", "Damage", "SpawnProjectile", "TowerFired", "Shoot"]
    for kind in chain:
        desk.click(f"why:{desk.state.ticket.cause}")
        assert desk.sees(f"Selected {kind},")
    shot = desk.state.ticket
    assert shot.tick < split["tick"] and desk.sees(f"Dart #{shot.message.tower} at")
    assert {"Replicate", "GrantResource", "SpawnAnimation"} <= set(desk.named("why:").values())

    timeline = desk.ui.rect(desk.find("timeline").box)
    desk.drag(timeline.center, (timeline.x + timeline.w // 8, timeline.centery))
    desk.click("confirm:yes")
    assert 0 < (tick := desk.match.ticks) < split["tick"]
    assert desk.match.hash() == run(start(), tick).match.hash()
    assert desk.session.practice and desk.sees("PRACTICE")
    desk.run_to_break()
    assert desk.state.ticket.id == split["id"]


def test_commands_wait_in_their_queue_then_in_a_batch_and_are_then_applied():
    desk = Desk()
    desk.run_to_break("Replicate")
    ticket, bodies = desk.state.ticket, len(desk.match.world.enemies)
    desk.click("page:Queues")
    assert ticket.outcome is Outcome.QUEUED and desk.sees("Replicate 2 waiting")
    desk.press("f10")
    assert ticket.outcome is Outcome.SUBMITTED and desk.sees("Replicate 2 in batch")
    desk.click("page:Managers")
    assert desk.sees("a child from blob") and len(desk.match.world.enemies) == bodies
    desk.click("step:stage")
    assert ticket.outcome is Outcome.APPLIED and not desk.sees("in batch")
    assert len(desk.match.world.enemies) == bodies + 1


def test_each_stride_stops_where_it_says():
    desk = Desk()
    desk.run_to(5)
    engine, passes = desk.match.engine, desk.match.engine.schedule[Phase.PRE]
    for each in passes:
        desk.click("step:pass")
        assert (engine.stage, engine.pass_name) == (Stage.PASS, each.name)
    for phase in Phase:
        desk.click("step:phase")
        assert (engine.stage, engine.ctx.phase, desk.match.ticks) == (Stage.COMMIT, phase, 5)
    desk.click("step:tick")
    assert (engine.stage, desk.match.ticks) == (Stage.IDLE, 6)
    desk.click("step:wave")
    assert (engine.stage, engine.ctx.event_wave) == (Stage.EVENTS, 1)


def test_slow_motion_runs_an_eighth_of_the_ticks():
    desk = Desk()
    desk.tab_to("slow motion")
    desk.press("left", "left", "left")
    desk.click("run")
    desk.frames(1, dt=0)
    before = desk.match.ticks
    desk.frames(8, dt=0.1)
    assert desk.match.ticks - before == 3


def test_stepping_back_rebuilds_that_ticks_journal_exactly():
    desk, split = Desk(), first("Replicate")["tick"]
    desk.run_to(split + 2)
    desk.press("f5")
    desk.click("confirm:yes")
    desk.wheel(desk.ui.surface.get_rect().move(-100, 0).midright, -3)
    desk.frames(4, dt=0.1)
    assert desk.match.ticks == split + 1 and desk.sees("Replicate")
    rebuilt = [trace_line(ticket) for ticket in desk.state.journal]
    since = desk.state.journal.first_tick
    assert since <= max(0, split + 1 - 150)
    assert rebuilt == [line for line in unwatched()[0] if since <= line["tick"] <= split]


def test_an_order_after_a_rewind_plays_on_from_there():
    desk = Desk()
    desk.run_to(100)
    desk.controller.rewind(50)
    desk.frames(1)
    assert desk.session.length == 100
    desk.click("play from here")
    assert desk.session.length == 50 and not desk.has("play from here")


@pytest.mark.parametrize("seed", [1, 2])
def test_any_use_of_the_inspector_leaves_the_hash_unchanged(seed):
    desk, dice = Desk(), Random(seed)
    # So that no rewind stops at a question.
    desk.session.mark_practice()
    desk.run_to(first("Replicate")["tick"] - 10)
    for _ in range(100):
        room = desk.inspector.game_room(desk.ui.screen)
        docked = [w for w in desk.widgets() if w.seen.h and not room.holds(w.seen.center)]
        if desk.inspector.mode is not Mode.DOCKED:
            desk.press("f3")
        elif dice.random() < 0.2 and not desk.ui.input.focus:
            desk.press(dice.choice(["f3", "f5", "f6", "f7", "f8", "f9", "f10"]))
        elif desk.match.ticks > END - 200:
            desk.controller.rewind(END - 300)
        else:
            desk.click(desk.ui.rect(dice.choice(docked).seen).center, dice.choice([1, 1, 1, 3]))
        assert not desk.faults(), desk.state.page
    desk.controller.finish_tick()
    desk.run_to(END)
    assert desk.match.hash() == unwatched()[1]


def test_breaks_on_an_entity():
    desk = Desk()
    desk.click(desk.match_screen.view.camera.cell_rect((4, 3)).center)
    desk.click("break:entity")
    desk.run_to_break()
    assert desk.sees("Stopped on Dart #2") and desk.state.ticket.message.tower == 2


def test_breaks_on_a_leak_before_the_life_is_lost():
    desk = Desk(start(towers=()))
    desk.run_to_break("leak")
    ledger = desk.match.world.ledger
    assert desk.sees("Stopped on a leak") and ledger.lives == ledger.starting_lives


def test_breaks_on_a_drop_and_on_a_players_order():
    desk = Desk()
    desk.click("Break on…")
    desk.click("break:drop")
    desk.click("break:Build")
    for order, words in ((Sell(999), "a dropped Sell"), (Build("dart", (0, 0)), "Build")):
        desk.controller.finish_tick()
        desk.frames(1)
        desk.session.give(order)
        desk.run_to_break()
        assert desk.sees(f"Stopped on {words}") and desk.state.ticket.message == order


def test_breaks_on_a_cascade_overflow():
    desk = Desk(start(towers=(), sandbox=True))
    for n in range(14):
        desk.session.give(SpawnEnemy(Breed("popper"), complex(1.2 + n * 0.25, 1.5)))
    desk.match.ctx.queue(Damage((1,), (("physical", Sum(99)),)))
    desk.run_to_break("overflow")
    assert desk.sees("Stopped on a cascade overflow") and desk.match.engine.waiting()
    desk.press("f6")
    assert desk.sees("Cascade overflow at tick 0")


def test_an_order_given_inside_a_tick_applies_when_the_inspector_closes():
    desk = Desk()
    desk.press("f8")
    desk.session.give(Sell(1))
    desk.press("f3")
    assert not desk.controller.inside_tick and 1 not in desk.match.world.towers


def test_stepping_stops_at_the_end_of_a_replay_which_rewinds_without_becoming_practice():
    desk = Desk(Session.watch(run(start(), 3).snapshot()))
    desk.press("f9", "f9", "f9", "f9", "f9")
    assert desk.match.ticks == 3 and desk.sees("The replay ends here")
    desk.press("f5")
    assert desk.match.ticks == 2 and not desk.session.practice
