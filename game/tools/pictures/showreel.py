"""Pictures of the real game for the README: a bot's play, and the wave graph."""

from collections.abc import Iterator

import pygame

from game.app.app import App
from game.bots.roster import make_bot
from game.recording.session import Session
from game.sim.commands import Replicate
from game.sim.setup import Setup
from game.sim.units import ticks

FRAMES_A_SECOND = 15
_FILMED = Setup("forks")
_SECONDS = 6
_GRAPHED = "caldera"


def film_play(app: App) -> Iterator[pygame.Surface]:
    """Gives the frames of the stretch of a bot's match with the most deaths and splits."""
    session = Session.start(app.config.content, _FILMED, bot=make_bot("expert", app.config.content))
    action = []
    while not session.match.over:
        session.tick()
        splits = session.match.engine.queues.totals[Replicate]
        action.append(session.match.world.ledger.killed + splits)
    length = ticks(_SECONDS)
    start = max(range(len(action) - length), key=lambda t: action[t + length] - action[t])

    # Played again from the start, so that it shows as a live match rather than as a replay.
    session = Session.start(app.config.content, _FILMED, bot=session.bot)
    lead_in = ticks(6)
    while session.match.ticks < start - lead_in:
        session.tick()
    app.navigator.play(session)
    for _ in range(lead_in):
        app.frame([], 1 / ticks(1))
    for _ in range(_SECONDS * FRAMES_A_SECOND):
        app.frame([], 1 / FRAMES_A_SECOND)
        yield app.window.surface


def show_wave_graph(app: App) -> pygame.Surface:
    """Opens the wave graph on a level's last wave, and gives the window's picture."""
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
