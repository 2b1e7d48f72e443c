"""No text is clipped or overlaps, on any screen, at any size, whatever things are called."""

from dataclasses import replace
from functools import cache
from itertools import cycle

import pytest

from game.app.settings import INTERFACE_SCALES
from tests.app.driver import SIZES
from tests.app.launching import launch, shipped
from tests.app.scenes import GENTLE, SCENES, launch_with_waves, play_out, start

NAMES = (
    "Достопочтеннейший Верховный Слизень Северного Королевства " * 3,
    "とても長い名前のスライムの王様と愉快な仲間たち😀" * 4,
    "W" * 400,
    "x",
    "two\nlines\0 {0} %s [bold]\u202e",
)


@cache
def renamed():
    """The shipped content, with an awkward name and blurb for everything."""
    names = cycle(NAMES)

    def rename(definition):
        changes = {}
        for field, value in definition:
            if field in ("name", "blurb", "branch"):
                changes[field] = next(names)
            elif field in ("specialisations", "difficulties"):
                changes[field] = {key: rename(each) for key, each in value.items()}
            elif field in ("levels", "waves") and isinstance(value, tuple):
                changes[field] = tuple(map(rename, value))
        return definition.model_copy(update=changes)

    content = shipped()
    tables = {
        name: {key: rename(each) for key, each in table.items()}
        for name, table in vars(content).items()
        if isinstance(table, dict)
    }
    return replace(content, rules=rename(content.rules), **tables)


def each_page(user):
    """Turns to each of the screen's own pages in turn, if it has any."""
    pages = [each.id for each in user.widgets() if each.id.startswith(("page:", "chapter:"))]
    yield
    for page in pages:
        user.click(page)
        user.frames()
        yield


def faults_at(user, size, interface_scale=1.0, **options):
    user.app.preferences.change(interface_scale=interface_scale)
    user.resize(size)
    place = f"{size} at {interface_scale:.0%}"
    return [f"{place}: {fault}" for _ in each_page(user) for fault in user.faults(**options)]


@pytest.mark.parametrize("scene", SCENES)
def test_every_screen_is_legible_at_every_size(scene):
    user = launch(size=SIZES[0])
    SCENES[scene](user)
    faults = faults_at(user, SIZES[0], max(INTERFACE_SCALES))
    assert faults + [fault for size in SIZES for fault in faults_at(user, size)] == []


@pytest.mark.parametrize("scene", [name for name in SCENES if name != "settings"])
def test_long_and_foreign_names_break_no_layout(scene):
    user = launch(renamed(), size=SIZES[0])
    SCENES[scene](user)
    assert faults_at(user, SIZES[0], long_names=True) == []


def test_a_victory_is_legible(tmp_path):
    user = launch_with_waves(tmp_path, GENTLE)
    start(user)
    play_out(user)
    user.assert_legible()


@pytest.mark.parametrize("scene", ["bestiary", "levels"])
def test_every_entry_of_a_list_is_legible(scene):
    user = launch(size=SIZES[0])
    SCENES[scene](user)
    faults = []
    for _ in each_page(user):
        seen = set()
        while waiting := [
            each
            for each in user.widgets()
            if each.id.startswith(("entry:", "level:")) and each.id not in seen and each.seen.area
        ]:
            for entry in waiting:
                seen.add(entry.id)
                if not entry.default:
                    user.click(entry.id)
                    faults += user.faults()
            user.wheel(waiting[0].id, -3)
            user.frames(3, dt=0.1)
    assert faults == []
