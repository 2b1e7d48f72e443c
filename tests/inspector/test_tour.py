"""The tour in docs/inspector.md, followed click by click."""

from game.recording.session import Session
from game.sim.setup import Setup
from game.sim.units import cell_at
from tests.app.launching import launch, shipped
from tests.app.scenes import best_sites


def test_every_step_of_the_tour_can_be_done_as_it_is_written():
    user = launch()
    user.app.navigator.play(Session.start(shipped(), Setup(sandbox=True)), inspect=True)
    user.frames(2)
    screen = user.match_screen
    controller, state, camera = screen.controller, screen.inspector.state, screen.view.camera
    road = controller.match.world.board.flow.routes[0]
    bend = road[len(road) // 5]
    site = min(best_sites(controller.match), key=lambda cell: abs(complex(*cell) - bend))

    def click_row(kind):
        rows = (each for each in user.widgets() if each.id.startswith("why:"))
        user.click(next(each.id for each in rows if each.label == kind))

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

    user.click("step:stage")
    user.click("Managers")
    assert user.sees("in batch")
    user.click("step:stage")
    assert len(controller.match.world.enemies) == 2

    user.click("step:tick")
    user.click("Why?")
    assert user.has("Shoot")
    click_row("Damage")
    assert user.sees("Selected Damage")

    user.click(f"entity:{split.message.source}")
    assert user.sees("killed at tick") and user.has("SpawnEnemy")

    timeline = user.ui.rect(user.find("timeline").box)
    user.drag(timeline.center, timeline.move(2, 0).midleft)
    assert controller.match.ticks < split.tick
    user.click("run")
    user.until(lambda: controller.paused, frames=60, dt=0.1)
    assert state.ticket.message == split.message
