"""Pictures of the real game for the README: a staged fight, and the wave graph."""

import cmath
from collections.abc import Iterator

import pygame

from game.app.app import App
from game.app.match.screen import MatchScreen
from game.recording.session import Session
from game.sim.breeds import Breed
from game.sim.commands import Build, CallWave, GrantResource, Replicate, Slam, SpawnEnemy, Upgrade
from game.sim.orders import price
from game.sim.setup import Setup
from game.sim.units import ticks
from game.view.camera import Camera

FRAMES_A_SECOND = 15
_SECONDS = 8
_LEAD_IN = 2.2
"""The seconds from the call of Meadow's first wave until the film starts."""
_TOWERS = (
    (Build("piston", (18, 5), 1 - 0.3j), 2),
    (Build("cannon", (15, 10)), 2),
    (Build("dart", (14, 11)), 2),
    (Build("cannon", (22, 7)), 0),
    (Build("dart", (18, 12)), 1),
)
"""Each tower, with the number of its upgrades."""
_PACKS = (("blob", 4, 7 + 8j), ("drip", 12, 13 + 4.5j))
"""The slimes that are put on the road beside the wave's own: their kind, number and place."""
_DRAG = 3.6 + 3j, 7.4 + 3.2j
_PRESS, _RELEASE = 4, 16
"""The frames in which the shove's drag begins and ends."""
_GRAPHED = "caldera"


def film_play(app: App) -> Iterator[pygame.Surface]:
    """Gives the frames of a fight staged on Meadow: a shove into the pit, a slam and a split."""
    session = _staged_meadow(app)
    app.preferences.change(slimes_met=tuple(app.config.content.enemies))
    app.navigator.play(session)
    for _ in range(ticks(_LEAD_IN)):
        app.frame([], 1 / ticks(1))
    screen = app.current_screen()
    assert isinstance(screen, MatchScreen)
    camera = screen.view.camera
    for frame in range(_SECONDS * FRAMES_A_SECOND):
        app.frame(_drag_events(camera, frame), 1 / FRAMES_A_SECOND)
        yield app.window.surface
    kills, totals = session.match.world.ledger.kills, session.match.engine.queues.totals
    if not (kills.get("fall") and totals[Slam] and totals[Replicate]):
        raise RuntimeError("the film lacks a fall, a slam or a split: it needs another staging")


def _staged_meadow(app: App) -> Session:
    session = Session.start(app.config.content, Setup("meadow", campaign=True))
    world = session.match.world
    for build, upgrades in _TOWERS:
        session.give(GrantResource("TP", price(world, build.tower)))
        session.give(build)
        tower = world.tower_on(build.cell)
        assert tower
        for _ in range(upgrades):
            rank = world.content.towers[tower.kind].upgrades(tower.rank)[0]
            session.give(GrantResource("TP", price(world, tower.kind, rank)))
            session.give(Upgrade(tower.id, rank))
    session.give(CallWave())
    for enemy, count, at in _PACKS:
        for n in range(count):
            session.give(SpawnEnemy(Breed(enemy), at + cmath.rect(0.3 * n**0.5, 2.4 * n)))
    return session


def _drag_events(camera: Camera, frame: int) -> list[pygame.Event]:
    """What the mouse does in one frame of the film."""
    if frame > _RELEASE:
        return [pygame.Event(pygame.MOUSEMOTION, pos=(0, 0), rel=(0, 0), buttons=(0, 0, 0))]
    if frame < _PRESS:
        return []
    start, end = _DRAG
    pixel = camera.pixel(start + (end - start) * (frame - _PRESS) / (_RELEASE - _PRESS))
    events = [pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(1, 0, 0))]
    if kind := {_PRESS: pygame.MOUSEBUTTONDOWN, _RELEASE: pygame.MOUSEBUTTONUP}.get(frame):
        events.append(pygame.Event(kind, pos=pixel, button=pygame.BUTTON_LEFT))
    return events


def show_wave_graph(app: App) -> pygame.Surface:
    """Opens the wave graph on a level's last wave, and gives the window's picture."""
    # This keeps the match behind the menus from showing through.
    app.preferences.change(reduced_motion=True)
    app.navigator.act("leave", "levels")
    app.frame([], 0)
    app.navigator.act("graph", _GRAPHED)
    app.frame([], 0)
    app.frame([], 0)
    app.ui.input.focus = "graph:waves"
    right = pygame.Event(pygame.KEYDOWN, key=pygame.K_RIGHT, scancode=0, mod=0)
    for _ in app.config.content.waves_of(_GRAPHED).waves:
        app.frame([right], 1)
    app.ui.input.focus = None
    app.frame([], 1)
    return app.window.surface
