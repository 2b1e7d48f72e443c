"""Short matches, and the ways to reach each screen of the game."""

from game.recording.session import Session
from game.sim.commands import Build, CallWave
from game.sim.match import load
from game.sim.orders import site_refusal
from game.sim.setup import Setup
from tests.app.launching import launch

GENTLE = "waves: [[{enemy: drip, count: 2}], [{enemy: drip, count: 1}]]"
DEADLY = """
countdown: 1
waves:
  - [{enemy: drip, count: 1}]
  - [{enemy: drip, count: 1}]
  - [{enemy: zip, count: 30, interval: 0.1, hp: 100, speed: 3}]
"""


def launch_with_waves(folder, waves, **options):
    file = folder / "waves.yaml"
    file.write_text(waves, encoding="utf-8")
    return launch(load(waves=file), waves=file, **options)


def start(user):
    user.click("Play")
    user.click("start")
    assert user.app.navigator.state == "playing"
    return user.match_screen


def best_sites(match):
    """The free cells beside the road, from left to right."""
    tiles = match.world.level.tiles
    traffic = match.world.board.flow.traffic
    cells = [(x, y) for y in range(1, len(tiles) - 1) for x in range(1, len(tiles[0]) - 1)]
    beside_road = [(x, y) for x, y in cells if traffic[y - 1 : y + 2, x - 1 : x + 2].any()]
    return sorted(cell for cell in beside_road if not site_refusal(match.world, cell))


def play_out(user, towers=3):
    """Builds a few darts, runs the match to its end undrawn, and waits for the results."""
    session = user.match_screen.controller.session
    for cell in best_sites(session.match)[4 : 4 + towers]:
        session.give(Build("dart", cell))
    session.give(CallWave())
    while not session.match.over:
        session.tick()
    user.until(lambda: user.app.navigator.state == "results", dt=0.5)


def go_home(user):
    """To the title, from anywhere."""
    for _ in range(3):
        user.app.navigator.act("back")
        user.frames()
    if user.app.navigator.state == "editor":  # Its only way out is to the map.
        user.app.navigator.act("levels")
        user.frames()
    user.app.navigator.act("leave", "title")
    user.frames(2)
    assert user.app.navigator.state == "title"


def mid_match(user, setup=None):
    """A wave under way, with a selected tower."""
    user.app.navigator.start(
        setup or Setup(wave=len(user.app.config.content.waves_of("meadow").waves) // 2 + 1)
    )
    user.frames()
    screen = user.match_screen
    for kind, cell in zip(
        user.app.config.content.towers, best_sites(screen.controller.match)[8:11], strict=False
    ):
        screen.controller.session.give(Build(kind, cell))
    screen.controller.session.give(CallWave())
    for _ in range(120):
        screen.controller.tick()
    user.frames()
    tower = next(iter(screen.controller.match.world.towers.values()))
    user.click(screen.view.camera.cell_rect(tower.cell).center)


def perks(user):
    mid_match(user)
    user.click("perks")


def paused(user):
    mid_match(user)
    user.click("menu")


def overlay(user):
    mid_match(user)
    user.press("f3")


def inspector(user):
    overlay(user)
    user.press("f3")


def sandbox(user):
    mid_match(user, Setup(sandbox=True))


def by_the_map(name):
    """A scene that presses one thing on the campaign's map."""

    def scene(user):
        user.click("Play")
        user.click(name)

    return scene


def wave_editor(user):
    by_the_map("Edit")(user)
    user.click("Waves")


def defeat(user):
    user.app.navigator.start(
        Setup(lives=1, wave=len(user.app.config.content.waves_of("meadow").waves))
    )
    user.frames()
    play_out(user, towers=1)


def watching(user):
    mid_match(user)
    user.app.navigator.play(Session.watch(user.match_screen.controller.session.snapshot()))
    user.frames(2)


def replays(user):
    mid_match(user)
    go_home(user)
    user.click("Replays")


SCENES = {
    "title": lambda user: None,
    "levels": by_the_map("Endless"),
    "upgrades": by_the_map("upgrades"),
    "daily": by_the_map("Daily match"),
    "mods": lambda user: user.click("Mods"),
    "bestiary": lambda user: user.click("Bestiary"),
    "settings": lambda user: user.click("Settings"),
    "first match": start,
    "match": mid_match,
    "perks": perks,
    "paused": paused,
    "overlay": overlay,
    "inspector": inspector,
    "sandbox": sandbox,
    "graph": by_the_map("Wave graph"),
    "map editor": by_the_map("Edit"),
    "wave editor": wave_editor,
    "defeat": defeat,
    "watching": watching,
    "replays": replays,
}
"""Each leads from the title to one screen."""
