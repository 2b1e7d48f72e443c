"""The player is told that a match earns no campaign stars, and why, before it ends and after."""

from game.recording.progress import Progress
from game.sim.match import load
from game.sim.setup import Setup
from tests.app.launching import launch, shipped


def test_changed_waves_are_named_in_the_hud_the_results_and_the_level_list(tmp_path):
    (waves := tmp_path / "easy.yaml").write_text("first_countdown: 0\nwaves: [[enemy: mite]]")
    user = launch(load(waves=waves), waves=waves, level="meadow")
    user.app.preferences.change(tutorial=False)
    user.app.navigator.start(Setup(campaign=True))
    user.frames(2)
    assert user.sees("No campaign stars: changed waves") and user.sees("Modded")
    user.app.navigator.controller.speed = 16
    user.until(lambda: user.app.navigator.state == "results", dt=0.1)
    assert user.sees("No campaign stars: changed waves") and not user.faults()
    user.click("Map")
    user.click("level:meadow")
    assert user.sees("kept apart, under “easy.yaml”") and not user.faults()
    assert Progress().total_stars(shipped()) == 0


def test_a_match_as_shipped_has_no_such_notice():
    user = launch()
    user.app.navigator.start(Setup(campaign=True))
    user.frames(2)
    assert user.sees("Wave") and not user.sees("stars") and not user.sees("Modded")
