"""Plays the interface as a user does, with real pygame events, and reads what it shows."""

from collections import Counter

import pygame

from game.widgets import Ui
from tests.widgets.legibility import Audit

SIZES = [(960, 540), (1280, 720), (1920, 1080)]
FRAME = 1 / 60


class Sheet:
    """Stands in for the app around one drawing function, to test a panel on its own."""

    def __init__(self, draw, size=(1280, 720)):
        pygame.display.init()
        if pygame.display.get_surface() is None:
            pygame.display.set_mode((1, 1))
        self.ui = Ui()
        self.draw = draw
        self.resize(size)

    def resize(self, size):
        self.surface = pygame.Surface(size)

    def frame(self, events, dt):
        self.surface.fill("#141a26")
        self.ui.run(self.surface, events, dt, self.draw)


def mouse(kind, pos, button=pygame.BUTTON_LEFT):
    if kind == pygame.MOUSEMOTION:
        return pygame.Event(kind, pos=pos, rel=(0, 0), buttons=(0, 0, 0))
    return pygame.Event(kind, pos=pos, button=button)


def click_events(pos, button=pygame.BUTTON_LEFT):
    kinds = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    return [mouse(kind, pos, button) for kind in kinds]


def key_events(key, mod=0, scancode=None):
    """`key` is a pygame key, or a name such as "escape", "f3" or "1"."""
    key = pygame.key.key_code(key) if isinstance(key, str) else key
    if scancode is None:
        scancode = getattr(pygame, f"KSCAN_{pygame.key.name(key).upper()}", 0)
    return [
        pygame.Event(kind, key=key, scancode=scancode, mod=mod, unicode="")
        for kind in (pygame.KEYDOWN, pygame.KEYUP)
    ]


class Driver:
    """Drives an `App` or a `Sheet`. A target is a widget's id or label, or a point in pixels."""

    def __init__(self, app):
        self.app = app
        self.ui = app.ui
        self.ui.audit = Audit()
        self.frames(2)

    @property
    def match_screen(self):
        """The screen of the open match, which may lie under a menu."""
        return self.app.screens.by_state.get("playing")

    def send(self, *events, dt=FRAME):
        self.app.frame(list(events), dt)

    def frames(self, count=1, dt=FRAME):
        for _ in range(count):
            self.send(dt=dt)

    def until(self, condition, frames=600, dt=FRAME):
        for _ in range(frames):
            if condition():
                return
            self.send(dt=dt)
        raise AssertionError(f"Still not so after {frames} frames. On screen: {self.texts()}")

    def widgets(self):
        """Those that can be reached now, the topmost first."""
        regions = reversed(self.ui.input.regions)
        return [each for each in regions if each.modal == self.ui.input.modal]

    def has(self, name):
        return any(name in (each.id, each.label) for each in self.widgets())

    def find(self, name):
        for region in self.widgets():
            if name in (region.id, region.label) and region.seen.w and region.seen.h:
                return region
        raise AssertionError(f"No {name!r} in sight among {[each.id for each in self.widgets()]}")

    def point(self, target):
        return self.ui.rect(self.find(target).seen).center if isinstance(target, str) else target

    def click(self, target, button=pygame.BUTTON_LEFT):
        self.send(*click_events(self.point(target), button))

    def right_click(self, target):
        self.click(target, pygame.BUTTON_RIGHT)

    def hover(self, target):
        """Rests the pointer there until a tip shows."""
        self.send(mouse(pygame.MOUSEMOTION, self.point(target)))
        self.frames(4, dt=0.1)

    def drag(self, start, end):
        start, end = self.point(start), self.point(end)
        self.send(mouse(pygame.MOUSEBUTTONDOWN, start))
        self.send(mouse(pygame.MOUSEMOTION, end))
        self.send(mouse(pygame.MOUSEBUTTONUP, end))

    def wheel(self, target, notches):
        """Up is positive."""
        turn = pygame.Event(pygame.MOUSEWHEEL, x=0, y=notches)
        self.send(mouse(pygame.MOUSEMOTION, self.point(target)), turn)

    def press(self, *keys, mod=0):
        for key in keys:
            self.send(*key_events(key, mod))

    def type(self, text):
        for mark in text:
            down, up = key_events(ord(mark.lower()))
            self.send(down, pygame.Event(pygame.TEXTINPUT, text=mark), up)

    def tab_to(self, name):
        """Presses Tab until that widget has the focus."""
        for _ in range(200):
            focused = self.ui.input.focused()
            if focused and name in (focused.id, focused.label):
                return
            self.press(pygame.K_TAB)
        raise AssertionError(f"Tab never reaches {name!r}")

    def resize(self, size):
        getattr(self.app, "window", self.app).resize(size)
        self.frames(2)

    def texts(self):
        return [drawn.text for drawn in self.ui.audit if drawn.ink.colliderect(drawn.clip)]

    def sees(self, words):
        return words in " ".join(self.texts())

    def faults(self, *, long_names=False):
        """Text that cannot be read, and ids used twice. Long names may end in an ellipsis."""
        audit = self.ui.audit
        ids = Counter(region.id for region in self.ui.input.regions)
        twice = [f"the id {name!r} is used twice" for name, count in ids.items() if count > 1]
        shortened = [] if long_names else audit.shortened()
        return audit.clipped() + audit.overlapping() + shortened + twice

    def assert_legible(self, sizes=SIZES, *, long_names=False):
        before = self.ui.surface.get_size()
        for size in sizes:
            self.resize(size)
            faults = self.faults(long_names=long_names)
            assert not faults, f"At {size}: {faults}"
        self.resize(before)

    def screenshot(self, path):
        pygame.image.save(self.ui.surface, path)
