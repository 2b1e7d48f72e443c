"""Takes the pictures of docs/inspector.md by following one blob's death in the real app."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast

import pygame
from PIL import Image

from game.app.app import App
from game.app.match.screen import MatchScreen
from game.content.definitions.levels import BUILDABLE
from game.control.match_controller import StepSize
from game.inspector.panels.dock import dock_layout
from game.inspector.state import InspectorState
from game.recording.disk import replacing
from game.recording.session import Session
from game.sim.commands import Build, GrantResource, Replicate
from game.sim.events import EnemyKilled
from game.sim.match import load
from game.sim.navigation.flow_field import cells_of
from game.sim.orders import price
from game.sim.setup import Setup
from game.sim.units import centre, ticks
from game.widgets import Box

_LEVEL = "meadow"
_WAVES = """
first_countdown: 2
countdown: 3
waves:
  - groups: [{enemy: drip, count: 10, interval: 0.5}]
  - groups: [{enemy: zip, count: 10, interval: 0.5}, {enemy: drip, count: 8}]
  - groups: [{enemy: blob, count: 12, interval: 1.4}, {enemy: drip, count: 30, interval: 0.6}]
  - groups: [{enemy: helm, count: 8}]
"""
_TOWERS = {0.17: "cannon", 0.24: "dart", 0.3: "cannon", 0.4: "dart", 0.55: "frost", 0.8: "tesla"}
"""The towers of the tour, by how far along the road each stands."""
_FRAME = 1 / 30
_PATIENCE = ticks(180)


def capture_tour(app: App, folder: Path) -> list[Path]:
    """Writes the tour's pictures, and gives their paths.

    `app` needs a 1280x720 window and the default settings.
    """
    app.navigator.play(_defended_meadow(), inspect=True)
    app.frame([], _FRAME)
    screen = app.current_screen()
    assert isinstance(screen, MatchScreen)
    state, layout, written = screen.inspector.state, dock_layout(app.ui.screen), []

    def shoot(name: str, box: Box) -> None:
        _point_at(app, (0, 0))
        written.append(path := folder / f"{name}.png")
        picture = as_image(app.ui.surface.subsurface(app.ui.rect(box)))
        with replacing(path) as file:
            # A palette makes the file a third of the size.
            picture.quantize(kmeans=1, dither=Image.Dither.NONE).save(file, "png", optimize=True)

    _run_to_a_split(app, state)
    split = state.ticket
    assert split
    shoot("inspector", app.ui.screen)
    state.controller.step(StepSize.STAGE)
    _click(app, "page:Managers")
    shoot("tour-batches", layout.pages.cut_top(640)[0])
    state.controller.step(StepSize.TICK)
    _click(app, "page:Why?")
    kill = state.journal.cause_of(split)
    assert kill
    _click(app, f"why:{kill.cause}")
    shoot("tour-why", layout.pages)
    state.follow(cast(Replicate, split.message).source)
    shoot("tour-entity", layout.pages.cut_top(440)[0])
    state.controller.rewind(split.tick - ticks(3))
    app.frame([], _FRAME)
    shoot("tour-rewind", layout.controls.cut_top(172)[0])
    return written


def as_image(picture: pygame.Surface) -> Image.Image:
    """Converts a pygame surface to a Pillow image."""
    return Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))


def _defended_meadow() -> Session:
    with TemporaryDirectory() as scratch:
        (waves := Path(scratch) / "waves.yaml").write_text(_WAVES, encoding="utf-8")
        session = Session.start(load(waves=waves, level=_LEVEL), Setup(_LEVEL))
    world = session.match.world
    road, sites = world.board.flow.routes[0], cells_of(world.level, BUILDABLE)
    for share, tower in _TOWERS.items():
        beside = road[int(share * len(road))]
        sites.remove(site := min(sites, key=lambda cell: abs(centre(cell) - beside)))
        session.give(GrantResource("TP", price(world, tower)))
        session.give(Build(tower, site))
    return session


def _run_to_a_split(app: App, state: InspectorState) -> None:
    """Runs undrawn to the blobs' wave, and then on until a cannon's shell has killed one."""
    match = state.match
    while match.world.waves.current < 3:
        state.controller.tick()
    _click(app, "Break on…")
    _click(app, f"break:{Replicate.__name__}")
    for _ in range(_PATIENCE):
        app.frame([], _FRAME)
        if (hit := state.tracer.hit) and hit.ticket:
            kill = state.journal.cause_of(hit.ticket)
            death = kill.message if kill else None
            names = state.journal.names
            if isinstance(death, EnemyKilled) and names.kind(death.corpse.killer) == "Cannon":
                return
            state.controller.paused = False
    raise RuntimeError("no cannon killed a blob: the tour needs other towers or waves")


def _click(app: App, id: str) -> None:
    region = next(each for each in app.ui.input.regions if each.id == id)
    pixel = app.ui.rect(region.seen).center
    _point_at(app, pixel)
    kinds = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    app.frame([pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT) for kind in kinds], 0)


def _point_at(app: App, pixel: tuple[int, int]) -> None:
    app.frame([pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))], 0)
