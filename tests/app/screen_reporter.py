"""Runs the real command line, and after each frame writes what is on screen to a file.

Usage: python -m tests.app.screen_reporter REPORT [ARGUMENTS...].
It only looks; all input comes from outside.
"""

import json
import sys
from pathlib import Path

from game.app.app import App
from game.cli import main
from tests.app.scenes import best_sites


def sight(app):
    ui, screen = app.ui, app.screens.by_state.get("playing")
    seen = {
        "state": app.navigator.state,
        "window": app.window._window.handle,
        "size": ui.surface.get_size(),
        "widgets": {region.id: ui.rect(region.seen).center for region in ui.input.regions},
    }
    if screen:
        cell = best_sites(screen.controller.match)[4]
        seen["site"] = {"cell": cell, "pixel": screen.view.camera.cell_rect(cell).center}
        seen["towers"] = [tower.cell for tower in screen.controller.match.world.towers.values()]
        seen["inspector"] = screen.inspector.mode.name
    return seen


def report_to(report):
    frame = App.frame

    def reporting(app, events, dt):
        frame(app, events, dt)
        draft = report.with_suffix(".draft")
        draft.write_text(json.dumps(sight(app)))
        draft.replace(report)

    App.frame = reporting


if __name__ == "__main__":
    report_to(Path(sys.argv[1]))
    main(sys.argv[2:])
