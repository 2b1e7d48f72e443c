"""The words on the screen: whole, in the player's terms, in agreement, and never over others."""

import ast
import re
from itertools import pairwise, product
from pathlib import Path

import pytest

import game.app
from game.recording.session import Session
from game.sim.breeds import Breed
from game.sim.commands import Build, Cast, SpawnEnemy, Upgrade
from game.sim.match import load
from game.sim.orders import site_refusal
from game.sim.setup import Setup
from game.widgets import Box, Fact, Series, Tip, legend
from tests.app.driver import SIZES, Driver, Sheet
from tests.app.launching import shipped
from tests.app.match.table import Table

ENGINE_WORDS = re.compile(
    r"\b(commit|tick|flush|queue|cascade|backlog|keyframe|journal|entity|handler|hash)(e?s)?\b",
    re.I,
)
TRICKLE = "first_countdown: 1\ncountdown: 1\nwaves:\n" + "  - [{enemy: drip, count: 1}]\n" * 40


def with_waves(folder, text):
    (file := folder / "waves.yaml").write_text(text, encoding="utf-8")
    return load(waves=file)


def phrases(file):
    """The texts of several words in a source file, other than its docstrings."""
    nodes = list(ast.walk(ast.parse(file.read_text(encoding="utf-8"))))
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    constants = (node for node in nodes if isinstance(node, ast.Constant))
    return [
        str(node.value) for node in constants if node not in docstrings and " " in str(node.value)
    ]


def test_the_hud_and_the_menus_use_no_word_of_the_engines():
    app = Path(game.app.__file__).parent
    files = [*(app / "match").rglob("*.py"), *(app / "screens").rglob("*.py")]
    said = [phrase for file in files for phrase in phrases(file)]
    # The pause menu's way into the inspector says what the inspector is for.
    strays = [
        each for each in said if ENGINE_WORDS.search(each) and "Watch the command" not in each
    ]
    assert len(said) > 200 and strays == []


@pytest.mark.parametrize(("size", "scale"), [(SIZES[0], 1.2), *((size, 1) for size in SIZES)])
def test_no_card_of_any_shipped_rank_cuts_its_text(size, scale):
    t = Table(shipped(), level="meadow", sandbox=True)
    t.app.preferences.change(interface_scale=scale)
    t.resize(size)
    t.press("space")
    cells, cut = list(product(range(t.world.board.width), range(t.world.board.height))), []

    def look():
        t.frames(2, dt=0.2)
        cut.extend(t.ui.audit.shortened(even_if_allowed=True) + t.faults())

    for key in t.screen.hud.info.towers:
        kind = t.content.towers[key]
        for fork in kind.specialisations:
            site = next(cell for cell in cells if not site_refusal(t.world, cell, key))
            t.screen.controller.give(Build(key, site))
            t.screen.hud.selection.select((tower := t.world.tower_on(site)).id)
            while ranks := kind.upgrades(tower.rank):
                if fork == next(iter(kind.specialisations)):
                    look()
                t.screen.controller.give(Upgrade(tower.id, fork if fork in ranks else ranks[0]))
            look()
        t.click(f"build:{key}")
        look()
    assert cut == []


def played_out(content, **setup):
    session = Session.start(content, Setup(**setup))
    while not session.match.over:
        session.tick()
    t = Table(content, level="meadow")
    t.open(session)
    t.frames(4, dt=0.1)
    return t


def test_the_defeat_its_chart_retry_and_the_hud_agree_on_the_wave(tmp_path):
    t = played_out(with_waves(tmp_path, TRICKLE), lives=3)
    wave, leaked_in = t.world.waves.current, max(t.world.ledger.leaks)
    assert wave > leaked_in and t.sees(f"fell in wave {wave}") and t.sees(f"Wave {wave} /")
    t.until(lambda: t.app.navigator.state == "results", dt=0.5)
    t.assert_legible()
    t.click("Towers and waves")
    chart = t.ui.rect(t.find("leaks").box)
    t.hover((chart.right - 2, chart.centery))
    assert t.sees(f"Overrun in wave {wave}") and t.sees(f"Wave {wave} Lives lost 1")
    offered = t.find("retry wave").label.removeprefix("From wave ")
    t.click("Retry")
    t.frames(2, dt=0.1)
    assert offered != "1" and t.sees(f"Wave {offered} / 40")


def test_an_endless_result_has_its_mode_and_seed_and_its_replay_can_be_read(tmp_path):
    t = played_out(with_waves(tmp_path, TRICKLE), endless=True, wave=995, lives=3, seed=123456789)
    t.until(lambda: t.app.navigator.state == "results", dt=0.5)
    assert t.sees("Endless · seed 123456789")
    t.assert_legible()
    t.click("Watch the replay")
    for size in SIZES:
        t.resize(size)
        bar = t.ui.rect(t.find("seek").box)
        numbers = [
            each.ink for each in t.ui.audit if each.text.isdigit() and bar.colliderect(each.ink)
        ]
        gaps = [right.left - left.right for left, right in pairwise(numbers)]
        assert len(gaps) > 3 and min(gaps) >= 8 * t.ui.scale and not t.faults()


def test_a_wave_of_many_kinds_says_how_many_are_not_shown(tmp_path):
    kinds = list(shipped().enemies)
    groups = ", ".join(f"{{enemy: {kind}, count: 2}}" for kind in kinds)
    t = Table(with_waves(tmp_path, "waves:\n" + f"  - [{groups}]\n" * 3), level="meadow")
    shown = sum(each.id.startswith("listed:1:") for each in t.widgets())
    assert f"+{len(kinds) - shown}" in t.texts() and "+2" in t.texts()
    t.hover(t.ui.rect(t.find("listed:1").box).move(4, 0).midleft)
    listed = sum(text.startswith("2 × ") for text in t.texts())
    assert t.sees(f"+{len(kinds) - listed} more kinds") and t.sees("In all")
    t.assert_legible()


def test_bosses_with_no_bar_are_counted():
    t = Table(sandbox=True)
    for x in range(2, 7):
        t.screen.controller.give(SpawnEnemy(Breed("ogre"), complex(x + 0.5, 2.5)))
    t.frames(8, dt=0.1)
    assert t.texts().count("Ogre") == 3 and "+2" in t.texts()


def test_a_long_tip_and_a_long_legend_say_how_much_is_left_out():
    names = [f"Name {n}" for n in range(90)]

    def draw(ui):
        legend(ui, Box(0, 0, 400, 20), [Series(f"Kind {n}", "#ffffff", ()) for n in range(90)])
        ui.show_tip(Tip("Tip", "line\n" * 40, list(map(Fact, names))), Box(900, 300, 9, 9))

    texts = Driver(Sheet(draw)).texts()
    for start in ("Name ", "Kind "):
        assert f"+{90 - sum(text.startswith(start) for text in texts)} more" in texts
    assert f"+{40 - texts.count('line')} more lines" in texts


@pytest.mark.parametrize("size", SIZES)
def test_the_tutorials_bubble_meets_no_tip_toast_or_banner(size):
    t = Table(shipped(), level="meadow", tutorial=True)
    t.resize(size)

    def crossings():
        words = [each for each in t.ui.audit if each.layer]
        return [
            (a.text, b.text)
            for a in words
            for b in words
            if a.layer < b.layer and a.ink.colliderect(b.ink)
        ]

    for target in ("build:cannon", "build:acid", "pause", "speed:2", "listed:1"):
        t.hover(target)
        t.frames(2)
        assert crossings() == [], target
    t.hover("field")
    t.screen.hud.tutorial.learned |= {"build", "call"}
    t.screen.hud.context.orders.give(t.ui, Cast("shove", 1j))
    t.press("n")
    t.ui.toast("Some news that is long enough to reach across a good part of the board")
    t.frames(8, dt=0.1)
    assert t.sees("Speed up") and t.sees("First drops") and crossings() == []
