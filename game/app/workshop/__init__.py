"""The wave workshop: hot reload and the wave graph."""

from typing import TYPE_CHECKING

from game.app.workshop.reloader import Reloader

if TYPE_CHECKING:
    from game.app.app import App


def install(app: "App") -> None:
    """Adds the workshop's hooks to the app."""
    reloader = Reloader(app)
    app.hooks.each_frame.append(reloader.poll)
    app.hooks.overlays.append(reloader.draw)
    app.hooks.dropped.append(reloader.play_file)
