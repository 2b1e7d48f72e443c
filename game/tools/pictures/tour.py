"""Takes the pictures of docs/inspector.md by following its tours in the real app."""

from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from typing import cast

from game.app.app import App
from game.bots.roster import make_bot
from game.content.catalog import Content
from game.content.definitions.levels import BUILDABLE
from game.content.paths import CONFIG
from game.recording.session import Session
from game.sim.breeds import Breed
from game.sim.commands import Build, GrantResource, Replicate, SpawnEnemy, Upgrade
from game.sim.match import load
from game.sim.navigation.flow_field import cells_of
from game.sim.orders import price
from game.sim.queries import kind_of, living_enemies
from game.sim.setup import Setup
from game.sim.units import centre, ticks
from game.tools.pictures.guide import Guide

_LEVEL = "meadow"
_MOD = CONFIG.parent / "examples" / "barnacles"
_WAVES = """
first_countdown: 2
countdown: 3
waves:
  - groups: [{enemy: drip, count: 10, interval: 0.5}]
  - groups: [{enemy: zip, count: 10, interval: 0.5}, {enemy: drip, count: 8}]
  - groups:
      - {enemy: blob, count: 30, interval: 1.4}
      - {enemy: drip, count: 70, interval: 0.6}
      - {enemy: helm, count: 10, interval: 3}
  - groups: [{enemy: helm, count: 8}]
"""
_TOWERS = {
    0.13: "piston",
    0.17: "cannon",
    0.24: "frost",
    0.3: "cannon",
    0.4: "dart",
    0.5: "tesla",
    0.6: "dart",
    0.8: "tesla",
}
"""The towers of the first picture, by how far along the road each stands."""
_BUSY_FROM = ticks(38)


def capture_tour(app: App, folder: Path) -> list[Path]:
    """Writes the tours' pictures, and gives their paths.

    `app` needs a 1280x720 window and the default settings.
    """
    written = [*_show_the_flow(app, folder), *_follow_a_blob(app, folder)]
    # Only a checkout has the examples.
    return written + _find_the_mistake(app, folder) if _MOD.is_dir() else written


def _show_the_flow(app: App, folder: Path) -> list[Path]:
    """Takes the README's picture: a busy wave in slow motion."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        (waves := Path(scratch) / "waves.yaml").write_text(_WAVES, encoding="utf-8")
        content = load(waves=waves, level=_LEVEL)
    session = _defended(content, Setup(_LEVEL), _TOWERS)
    session.bot = make_bot("idle", content)
    guide = Guide(app, session, folder)
    controller = guide.state.controller
    guide.skip_until(lambda: controller.match.ticks >= _BUSY_FROM)
    guide.wait(7)
    controller.speed = 1 / 8
    guide.state.ticket = next(
        each for each in reversed([*guide.state.journal]) if isinstance(each.message, Replicate)
    )

    def bustle() -> int:
        """The number of wires that have a token well on its way, and of tokens that fall."""
        tokens = guide.inspector.dock.flow.tokens.sightings(app.ui.time)
        moving = (each for each in tokens if 0.15 < each.age < 0.32 or each.ticket.reason)
        return len({(type(t.message), leg) for t, leg, _ in moving if leg < 2 or t.reason})

    guide.shoot_best("inspector", bustle, seconds=12)
    return guide.written


def _follow_a_blob(app: App, folder: Path) -> list[Path]:
    session = _defended(load(), Setup(_LEVEL, sandbox=True), {0.2: "cannon"})
    guide, world = Guide(app, session, folder), session.match.world
    state, pages = guide.state, guide.layout.pages
    for rank in ("2", "3"):
        session.give(Upgrade(min(world.towers), rank))
    session.give(SpawnEnemy(Breed("blob"), world.board.flow.routes[0][2]))
    guide.click("Break on…")
    guide.click("break:Replicate")
    guide.wait_until(lambda: state.tracer.hit)
    split = state.ticket
    assert split
    guide.click(f"entity:{cast(Replicate, split.message).source}")
    guide.wait(4)
    guide.shoot("tour-waiting", pages)
    guide.click("step:tick")
    guide.click("page:Why?")
    kill = state.journal.cause_of(split)
    assert kill
    guide.click(f"why:{kill.cause}")
    guide.shoot("tour-why", pages)
    return guide.written


def _find_the_mistake(app: App, folder: Path) -> list[Path]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        enemies = copytree(_MOD, Path(scratch) / "mod") / "enemies.yaml"
        faulty, text = load(enemies.parent), enemies.read_text(encoding="utf-8")
        enemies.write_text(text.replace("physical: 1.0", "physical: 0.1"), encoding="utf-8")
        mended = load(enemies.parent)
    guide = Guide(app, _defended(faulty, Setup(_LEVEL), {0.3: "dart", 0.38: "dart"}), folder)
    state, pages = guide.state, guide.layout.pages
    controller, world = state.controller, state.match.world
    dart = world.towers[min(world.towers)]

    def barnacles_beside_the_dart() -> list[int]:
        slimes = living_enemies(world)
        near = slimes.id[abs(slimes.position - dart.at) < 2].tolist()
        return [each for each in near if kind_of(world, each) == "barnacle"]

    guide.skip_until(barnacles_beside_the_dart)
    controller.paused = True
    guide.click("page:Why not?")
    state.follow(dart.id)
    state.follow(barnacles_beside_the_dart()[0])
    guide.shoot("tour-why-not", pages.cut_top(372)[0])
    guide.skip_until(lambda: not world.waves.active)
    state.diff.on_disk = lambda: mended
    for page, button, task, height in (
        ("Search", "search:leaks", state.search, 320),
        ("Diff", "diff:edit", state.diff, 360),
    ):
        guide.click(f"page:{page}")
        guide.click(button)
        assert task.job
        task.job.wait()
        guide.wait(1)
        guide.shoot(f"tour-{page.lower()}", pages.cut_top(height)[0])
    return guide.written


def _defended(content: Content, setup: Setup, towers: dict[float, str]) -> Session:
    session = Session.start(content, setup)
    world = session.match.world
    road, sites = world.board.flow.routes[0], cells_of(world.level, BUILDABLE)
    for share, tower in towers.items():
        beside = road[int(share * len(road))]
        sites.remove(site := min(sites, key=lambda cell: abs(centre(cell) - beside)))
        session.give(GrantResource("TP", price(world, tower)))
        session.give(Build(tower, site))
    return session
