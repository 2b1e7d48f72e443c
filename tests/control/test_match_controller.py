import pytest

from game.control.match_controller import DebugHooks, MatchController, StepSize
from game.control.save_service import SaveService
from game.engine import Stage
from game.recording.session import Session
from game.sim.commands import Build, CallWave, Sell
from game.sim.match import load
from game.sim.saving.match_state import StateError
from game.sim.setup import Setup
from tests.recording.yard import content, edited


def controller_of(session=None, saves=None, **options):
    controller = MatchController(session or Session.start(content(), Setup()), saves, **options)
    # However busy the machine, a frame runs every tick that is due.
    controller.pacer.budget = float("inf")
    return controller


def defended(**options):
    controller = controller_of(**options)
    for cell in ((3, 3), (4, 3), (7, 2)):
        controller.give(Build("dart", cell))
    return controller


def run_to(controller, tick):
    while controller.match.ticks < tick:
        controller.tick()
    return controller


class BreakAtPass(DebugHooks):
    skipped = 0

    def __init__(self, controller):
        self.controller, controller.hooks = controller, self

    def before_running(self):
        return True

    def should_break(self):
        match = self.controller.match
        return match.ticks == 5 and match.engine.stage is Stage.PASS

    def tick_skipped(self):
        self.skipped += 1


@pytest.mark.parametrize(("speed", "ticks"), [(1 / 8, 3), (1, 24), (16, 384)])
def test_speed_sets_how_many_ticks_the_frames_run(speed, ticks):
    controller = controller_of(speed=speed)
    controller.run(0)
    before = controller.match.ticks
    for _ in range(8):
        controller.run(0.1)
    assert controller.match.ticks - before == ticks


def test_no_time_passes_while_paused_or_held_but_orders_apply():
    paused, held = defended(paused=True), defended()
    paused.run(0.1)
    held.run(0.1, held=True)
    assert (paused.match.ticks, held.match.ticks, held.paused) == (0, 0, False)
    assert len(paused.match.world.towers) == 3


def test_every_tick_and_order_is_announced():
    controller, seen = controller_of(), []
    controller.on_advance = lambda match: seen.append(match.ticks)
    controller.give(CallWave())
    controller.tick()
    controller.step(StepSize.TICK)
    assert seen == [0, 1, 2]


@pytest.mark.parametrize("size", StepSize)
def test_stepping_pauses_and_gives_the_same_match_as_running(size):
    stepped = defended()
    while stepped.match.ticks < 120:
        stepped.step(size)
    stepped.finish_tick()
    assert stepped.paused and not stepped.inside_tick
    assert stepped.match.hash() == run_to(defended(), stepped.match.ticks).match.hash()


def test_a_hook_stops_a_frame_inside_a_tick_which_can_then_be_finished():
    controller = defended(speed=16)
    hooks = BreakAtPass(controller)
    controller.run(0.1)
    assert (controller.paused, controller.inside_tick, controller.match.ticks) == (True, True, 5)
    controller.give(Sell(min(controller.match.world.towers)))
    assert len(controller.match.world.towers) == 3
    controller.finish_tick()
    assert (controller.match.ticks, len(controller.match.world.towers), hooks.skipped) == (6, 2, 1)


def test_a_rewind_pauses_at_the_same_state_keeps_the_future_and_is_practice():
    controller, jumps = run_to(defended(), 100), []
    controller.on_jump = lambda: jumps.append(controller.match.ticks)
    controller.rewind(40)
    assert controller.match.hash() == run_to(defended(), 40).match.hash()
    controller.rewind(controller.tick_before)
    assert (jumps, controller.rewinds, controller.session.length) == ([40, 39], 2, 100)
    assert controller.paused and controller.session.practice and not controller.player_in_charge


def test_a_replay_seeks_without_pausing_ends_with_a_notice_and_can_be_taken_over():
    controller = controller_of(Session.watch(run_to(defended(), 30).session.snapshot()))
    controller.seek(30)
    assert (controller.match.ticks, controller.paused) == (30, False)
    controller.step(StepSize.TICK)
    assert controller.notice == "The replay ends here."
    controller.seek(10)
    controller.take_over()
    assert controller.player_in_charge and controller.paused and controller.session.length == 10


def test_only_a_reload_that_changes_something_is_announced():
    controller, seen = defended(), []
    controller.on_reload = lambda: seen.append(controller.match.content.enemies["drip"].hp)
    controller.step(StepSize.PASS)
    assert not controller.reload(content()) and not controller.inside_tick
    assert controller.reload(edited(hp=123)) and seen == [123]


def test_a_replay_refuses_a_reload():
    controller = controller_of(Session.watch(run_to(defended(), 3).session.snapshot()))
    with pytest.raises(StateError, match="a replay keeps the config"):
        controller.reload(edited(hp=123))


def test_replaying_a_wave_resumes_at_its_start_with_the_same_towers():
    controller = defended(paused=True)
    controller.give(CallWave())
    run_to(controller, 40)
    assert controller.replay_wave() == 1
    assert controller.match.ticks < 40 and not controller.paused
    assert len(controller.match.world.towers) == 3


def test_the_automatic_wave_comes_sooner_and_alike_at_any_speed(tmp_path):
    waves = "countdown: 90\nwaves: [[{enemy: zip, count: 1, speed: 4}], [{enemy: zip, count: 1}]]"
    (file := tmp_path / "waves.yaml").write_text(waves)
    slow = load(waves=file)

    def second_wave_at(speed, auto_wave):
        controller = controller_of(Session.start(slow, Setup()), speed=speed)
        controller.give(CallWave())
        while len(controller.session.wave_starts) < 2:
            controller.run(0.1, auto_wave=auto_wave)
        return controller.session.wave_starts[1].tick

    assert second_wave_at(1, True) == second_wave_at(16, True) < second_wave_at(16, False)


def test_a_wave_is_saved_once_however_many_controllers_have_had_the_session(home):
    saves = SaveService()
    controller = controller_of(controller_of(saves=saves).session, saves)
    controller.give(CallWave())
    run_to(controller, 3)
    saves.library.wait()
    assert len(list((home / "saves").glob("*.slime"))) == 1
