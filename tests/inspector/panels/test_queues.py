from collections import Counter
from typing import NamedTuple

import pygame

from game.engine import DelayedState, TimerControl
from game.inspector import Mode
from game.sim import match as match_module
from game.sim.commands import Sell
from game.sim.units import Id
from game.widgets import incremental_panel
from tests.inspector.desk import Desk, first, run, start, unwatched


def traced(ticks):
    lines = (line for line in unwatched()[0] if line["tick"] in ticks)
    return Counter(f"cell:{x['type']}:{x['phase']}:{min(3, x['event_wave'])}" for x in lines)


def shown(desk):
    counts = desk.named("cell:")
    desk.wheel("table", -30)
    counts |= desk.named("cell:")
    desk.wheel("table", 30)
    return {cell: int(count) for cell, count in counts.items()}


def test_f3_cycles_off_overlay_docked_and_off_leaves_no_journal_or_clock():
    desk = Desk(presses=0)
    for mode in (Mode.OVERLAY, Mode.DOCKED, Mode.OFF):
        desk.press("f3")
        assert desk.inspector.mode is mode
        assert desk.has("run") == (mode is Mode.DOCKED)
    assert desk.match.ctx.journal is desk.match.engine.lap is desk.inspector.tracer.journal is None


def test_the_counts_shown_equal_the_traces_for_the_same_ticks():
    desk, split = Desk(), first("Replicate")["tick"]
    desk.run_to(split - 4)
    for tick in range(split - 4, split + 3):
        desk.press("f6")
        assert desk.sees(f"tick {tick:,}")
        assert shown(desk) == traced([tick])
    desk.click("span")
    assert shown(desk) == traced(range(split + 3 - 30, split + 3))


def test_opened_mid_match_it_rebuilds_the_seconds_before():
    split = first("Replicate")["tick"]
    desk = Desk(run(start(), split + 1))
    desk.settle()
    assert shown(desk) == traced([split]) != {}
    desk.click("cell:Replicate:main:1")
    assert desk.sees(f"from blob #{first('Replicate')['payload']['source']}")


def test_a_quiet_type_has_no_row_until_it_is_busy_or_all_are_asked_for():
    desk = Desk()
    assert desk.has("type:Build") and not desk.has("type:Shoot")
    desk.click("all types")
    assert desk.has("type:Shoot")
    desk.click("all types")
    desk.run_to(first("Shoot")["tick"] + 160)
    assert desk.has("type:Build") and desk.has("type:Shoot") and not desk.has("type:Sell")
    desk.assert_legible()


def test_the_overlay_shows_counts_by_commit_event_waves_and_held_commands():
    desk, split = Desk(presses=1), first("Replicate")["tick"]
    desk.run_to(5)
    assert desk.sees("Held: DelayedState, for next_wave")
    desk.run_to(split + 1)
    assert desk.sees("PRE MAIN POST") and desk.sees("Replicate · 2 ·")
    deepest = max(line["event_wave"] for line in unwatched()[0] if line["tick"] == split)
    texts = desk.texts()
    assert texts[texts.index("Event waves") + 2] == str(deepest)
    desk.assert_legible()


def test_a_type_that_several_timers_hold_is_counted_across_them():
    desk = Desk()
    desk.match.ctx.queue(TimerControl("other", "start", 900))
    desk.match.ctx.queue(DelayedState("match", "opening", "other"))
    desk.run_to(15)
    assert desk.sees("DelayedState 2 held, 0.5 s")


def test_a_running_table_holds_still_long_enough_to_be_read(monkeypatch):
    monkeypatch.setattr(incremental_panel, "perf_counter", lambda: 0)
    desk = Desk()
    desk.run_to(first("Shoot")["tick"])
    desk.click("run")
    seen = set()
    for _ in range(30):
        desk.frames(1, dt=1 / 30)
        seen.add(next(text for text in desk.texts() if text.startswith("tick ")))
    assert 3 <= len(seen) <= 4


def test_a_live_list_holds_still_under_the_pointer_and_survives_a_pause():
    desk = Desk()
    desk.run_to(first("Damage")["tick"] + 3)
    desk.click("run")
    desk.frames(4, dt=0.1)
    desk.click("type:Shoot")
    rows = desk.named("row:")
    desk.hover(next(iter(rows)))
    assert desk.named("row:") == rows and desk.sees("hold still")
    desk.press("space")
    assert desk.controller.paused and rows.keys() & desk.named("row:").keys()


def test_a_drop_shows_its_reason_and_the_list_filters_by_outcome_text_and_entity():
    desk = Desk()
    desk.run_to(first("Damage")["tick"] + 1)
    desk.session.give(Sell(999))
    desk.click("span")
    desk.click("list")
    assert {"Shoot", "SpawnEnemy"} <= set(desk.named("row:").values())
    for _ in range(3):
        desk.click("filter:outcome")
    assert list(desk.named("row:").values()) == ["Sell"]
    desk.click_row("row", "Sell")
    assert desk.sees(f"TowerManager · dropped: {desk.state.ticket.reason}")
    assert desk.sees("Queued by player")
    for _ in range(4):
        desk.click("filter:outcome")
    desk.click("filter:text")
    desk.type("damagemanager physical")
    assert set(desk.named("row:").values()) == {"Damage"}
    desk.press(pygame.K_BACKSPACE, pygame.K_BACKSPACE, mod=pygame.KMOD_CTRL)
    desk.click(desk.match_screen.view.camera.cell_rect((3, 3)).center)
    desk.click("page:Queues")
    desk.click("filter:entity")
    listed = desk.state.listed(desk.state.filter)
    assert listed and all("Dart #1" in desk.state.words(t) or t.message.source == 1 for t in listed)


class Tickle(NamedTuple):
    victim: Id
    strength: float

    def execute(self, ctx):
        return None


def test_a_command_type_added_later_shows_up_everywhere(monkeypatch):
    monkeypatch.setattr(match_module, "FLUSH_ORDER", (Tickle, *match_module.FLUSH_ORDER))
    desk = Desk()
    desk.match.ctx.queue(Tickle(2, 1.5))
    desk.press("f6")
    desk.click("cell:Tickle:pre:0")
    assert desk.sees("Tickle Dart #2, strength 1.5 applied")
    desk.click_row("row", "Tickle")
    desk.click("entity:2")
    assert "Tickle" in desk.named("touch:").values()
    desk.click("Break on…")
    assert desk.has("break:Tickle")
    desk.press("f3", "f3")
    desk.match.ctx.queue(Tickle(2, 1.5))
    desk.press("f6")
    assert desk.sees("Tickle 1 · ·")
