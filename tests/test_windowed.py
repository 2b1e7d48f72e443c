"""What the standalone folder's program without a console shows when the game stops."""

import sys
import traceback

import pygame
import pytest

from standalone import windowed


def boxes_after(monkeypatch, report):
    def fail():
        report()
        sys.exit(1)

    boxes = []
    monkeypatch.setattr(windowed, "main", fail)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, words, kind: boxes.append(words))
    with pytest.raises(SystemExit):
        windowed.play()
    return boxes


def test_a_printed_mistake_is_shown_in_a_box(monkeypatch):
    assert boxes_after(monkeypatch, lambda: print("No blbo.", file=sys.stderr)) == ["No blbo."]


def test_a_crash_is_not_shown_a_second_time(monkeypatch):
    def crash():
        try:
            raise RuntimeError
        except RuntimeError as error:
            traceback.print_exception(error)

    assert boxes_after(monkeypatch, crash) == []
