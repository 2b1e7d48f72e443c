"""The tours in docs/inspector.md, followed click by click."""

from game.engine import Outcome
from game.recording.session import Session
from game.sim.breeds import Breed
from game.sim.commands import Build, SpawnEnemy
from game.sim.match import Match, load
from game.sim.setup import Setup
from game.sim.units import cell_at, centre
from game.sim.why_not import why_not_firing
from tests.app.launching import launch, shipped
from tests.app.scenes import best_sites
from tests.recording.yard import ROOT


def test_every_step_of_the_tour_can_be_done_as_it_is_written():
    user = launch()
    user.app.navigator.play(Session.start(shipped(), Setup(sandbox=True)), inspect=True)
    user.frames(2)
    screen = user.match_screen
    controller, state, camera = screen.controller, screen.inspector.state, screen.view.camera
    road = controller.match.world.board.flow.routes[0]
    bend = road[len(road) // 5]
    site = min(best_sites(controller.match), key=lambda cell: abs(complex(*cell) - bend))

    user.click("build:cannon")
    user.click(camera.cell_rect(site).center)
    user.click(camera.cell_rect(site).center)
    user.click("upgrade:0")
    user.click("upgrade:0")
    user.click("Break on…")
    user.click("break:Replicate")
    user.click("spawn:blob")
    user.click(camera.cell_rect(cell_at(road[2])).center)
    controller.speed = 16
    user.until(lambda: controller.paused, frames=60, dt=0.1)
    assert user.sees("Stopped on Replicate")
    split = state.ticket

    user.click(f"entity:{split.message.source}")
    lit = {node.name for link in screen.inspector.dock.flow.shown.wires for node in link}
    assert {"SpawnProjectile", "EnemyKilled", "GrantResource"} <= lit and "Build" not in lit

    user.click("step:stage")
    assert split.outcome is Outcome.SUBMITTED
    user.click("step:stage")
    assert len(controller.match.world.enemies) == 2

    user.click("step:tick")
    user.click("flow:manager:DamageManager")
    assert user.sees("applied, killed 1")
    for _ in range(2):
        user.click(f"row:{state.journal.cause_of(split).cause}")
    assert user.has("Shoot") and user.sees("ignores HP no") and not user.sees("lethal")

    user.click("page:Flow")
    timeline = user.ui.rect(user.find("timeline").box)
    user.drag(timeline.center, timeline.move(2, 0).midleft)
    assert controller.match.ticks < split.tick
    user.click("run")
    user.until(lambda: controller.paused, frames=60, dt=0.1)
    assert state.ticket.message == split.message


def test_the_mod_of_the_second_tour_has_the_mistake_that_why_not_finds():
    match = Match(load(ROOT / "examples" / "barnacles"), Setup(sandbox=True))
    match.give(Build("dart", site := best_sites(match)[0]))
    match.give(SpawnEnemy(Breed("barnacle"), centre(site)))
    answer = why_not_firing(match.ctx, 1, 2, str)
    assert answer.obstacle.figures.startswith("It takes 0% of physical")
