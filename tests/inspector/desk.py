"""The whole app on a small match, with the inspector at hand."""

from functools import cache

from game.engine import Journal
from game.engine.journal import trace_line
from game.inspector.state import Page
from game.recording.session import Session
from game.sim.commands import Build
from game.sim.setup import Setup
from tests.app.launching import launch
from tests.recording.yard import content

TOWERS = (Build("dart", (3, 3)), Build("dart", (4, 3)), Build("dart", (7, 2)))
END = 600


def start(towers=TOWERS, journal=None, **setup):
    session = Session.start(content(), Setup(**setup), journal)
    for order in towers:
        session.give(order)
    return session


def run(session, until):
    while session.match.ticks < until:
        session.tick()
    return session


@cache
def unwatched():
    """The trace of the match that nobody inspects, and its hash at `END`."""
    session = run(start(journal=(journal := Journal())), END)
    return [trace_line(ticket) for ticket in journal], session.match.hash()


def first(kind):
    return next(line for line in unwatched()[0] if line["type"] == kind)


class Desk:
    """A driver on a paused match. The inspector is opened with F3, as a player opens it."""

    def __init__(self, session=None, presses=2, page=Page.QUEUES):
        self.session = session or start()
        self.driver = launch(content())
        self.app = self.driver.app
        self.app.preferences.change(tutorial=False)
        self.app.navigator.play(self.session, paused=True)
        self.driver.frames(2)
        self.inspector = self.match_screen.inspector
        self.controller = self.match_screen.controller
        self.state = self.inspector.state
        self.state.page = page or self.state.page
        self.driver.press(*["f3"] * presses)

    def __getattr__(self, name):
        return getattr(self.driver, name)

    @property
    def match(self):
        return self.session.match

    def run_to(self, tick):
        while self.match.ticks < tick:
            self.controller.tick()
        self.frames(1)

    def run_to_break(self, *switches):
        if switches:
            self.click("Break on…")
        for switch in switches:
            self.click(f"break:{switch}")
        self.controller.speed = 16
        self.click("run")
        self.until(lambda: self.controller.paused, dt=0.1)

    def settle(self):
        """Waits for the earlier ticks to be rebuilt."""
        self.frames(1)
        self.until(lambda: not self.inspector.tracer.rebuild)
        self.frames(1)

    def named(self, prefix):
        """The ids and labels of the widgets whose id starts so, in the order drawn."""
        widgets = reversed(self.widgets())
        return {w.id: w.label for w in widgets if w.id.startswith(prefix) and w.label}

    def click_row(self, place, kind):
        self.click(next(id for id, label in self.named(f"{place}:").items() if label == kind))
