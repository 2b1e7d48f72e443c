import json
from itertools import groupby

import pygame

from game.bots.horde import SETUP, Horde, horde_content
from game.inspector.panels.board_layers import LAYERS
from game.inspector.state import Page
from game.inspector.tracing import profiler
from game.inspector.tracing.journal_index import JournalIndex
from game.recording.session import Session
from game.sim.breeds import Breed
from game.sim.commands import Damage, Replicate, Sell, SpawnEnemy
from game.sim.setup import Setup
from game.sim.sums import Sum
from tests.app.driver import mouse
from tests.app.launching import shipped
from tests.inspector.desk import END, Desk, first, run, start, unwatched
from tests.recording.yard import edited


def pixels(desk):
    desk.frames(1, dt=0)
    return pygame.image.tobytes(desk.ui.surface.subsurface(board(desk).camera.rect), "RGB")


def board(desk):
    return desk.match_screen.view


def test_an_entity_is_followed_from_a_click_on_the_board_to_after_its_death():
    desk, split = Desk(), first("Replicate")
    blob = split["payload"]["source"]
    desk.run_to(split["tick"])
    desk.click(board(desk).camera.pixel(board(desk).place_of(desk.match, blob)[0]))
    assert desk.sees(f"blob #{blob} alive") and desk.sees("SplitOnDeath, splits left 2")
    desk.run_to(split["tick"] + 100)
    assert desk.sees(f"killed at tick {split['tick']:,} by Dart #") and desk.sees("since its birth")
    assert {"Damage", "Replicate", "Despawn"} <= set(desk.named("touch:").values())
    desk.wheel("touch", -30)
    assert list(desk.named("touch:").values())[-1] == "SpawnEnemy"


def test_a_damage_row_shows_its_sum_by_kind_with_the_resistance():
    session = Session.start(edited("drip", resist={"fire": 0.25}, hp=100), Setup(sandbox=True))
    desk = Desk(session)
    session.give(SpawnEnemy(Breed("drip"), 2 + 2j))
    session.give(Damage((1,), (("fire", Sum(10, 2, 0.5, 2)), ("cold", Sum(4)))))
    desk.frames(1)
    desk.click("cell:Damage:pre:0")
    desk.click_row("row", "Damage")
    desk.click("page:Why?")
    assert desk.sees("fire (10 + 2 flat) × 1.5 increased × 2 more × (1 − 0.25 resisted) = 27")
    assert desk.sees("cold (4 + 0 flat) × 1 increased × 1 more × (1 − 0 resisted) = 4")
    assert desk.sees("31 HP off")
    desk.click("entity:1")
    assert desk.sees("burning ×1 from the player")


def test_selecting_a_row_and_each_layer_mark_the_board():
    desk = Desk()
    desk.app.preferences.change(reduced_motion=True)
    desk.run_to(first("Replicate")["tick"] + 2)
    world = desk.match.world
    while not (len(world.physics.contacts()) and world.towers[3].target in world.enemies.row_of):
        desk.controller.tick()
    desk.frames(5, dt=1)
    plain = pixels(desk)
    assert pixels(desk) == plain
    desk.click("Layers")
    for name in LAYERS:
        desk.click(f"layer:{name}")
        assert pixels(desk) != plain, name
        desk.click(f"layer:{name}")
    assert pixels(desk) == plain
    desk.state.ticket = desk.state.journal.by_id[first("Shoot")["id"]]
    assert pixels(desk) != plain


def test_timers_show_what_they_hold_and_both_state_machines():
    desk = Desk()
    desk.run_to(15)
    desk.click("page:Timers")
    assert desk.sees("next_wave running, 0.5 s of 1.0 s DelayedState match to opening")
    assert desk.sees("MATCH STATE") and desk.sees("lost: lives remain")
    assert desk.sees("GAME STATE") and desk.sees("results: the match is not over")


def test_the_profile_names_systems_and_managers():
    desk = Desk()
    desk.run_to(first("Damage")["tick"] + 1)
    desk.click("page:Profile")
    assert desk.sees("move_enemies") and desk.sees("DamageManager") and desk.has("frames")


def test_time_with_the_inspector_off_or_under_a_menu_makes_no_long_frame(monkeypatch):
    desk = Desk(presses=0)
    monkeypatch.setattr(profiler, "perf_counter", lambda: desk.ui.time)
    desk.press("f3", "f3", "f3")
    desk.frames(20, dt=0.1)
    desk.press("f3", "f3", "escape")
    desk.frames(20, dt=0.1)
    desk.press("escape")
    desk.frames(2)
    assert (
        max(max(each.seconds, each.drawing) for each in desk.inspector.tracer.profiler.frames) < 0.3
    )


def test_the_timeline_tells_the_tick_under_a_moving_pointer():
    desk = Desk()
    desk.run_to(400)
    plot = desk.ui.rect(desk.find("timeline").box)
    for share, tick in ((0.25, 150), (0.5, 300)):
        desk.send(mouse(pygame.MOUSEMOTION, (plot.x + plot.w * share, plot.centery)))
        assert desk.sees(f"tick {tick}:")
        desk.frames(5, dt=0.1)


def test_a_large_tree_keeps_the_causes_together_above_the_selected_row():
    desk = Desk(start(towers=(), sandbox=True))
    for _ in range(60):
        desk.session.give(SpawnEnemy(Breed("blob"), 2 + 2j))
    desk.session.give(Damage(tuple(range(1, 61)), (), lethal=True))
    splits = [each for each in desk.state.journal if isinstance(each.message, Replicate)]
    desk.state.ticket = splits[-1]
    desk.click("page:Why?")
    assert list(desk.named("why:").values())[:3] == ["Damage", "EnemyKilled", "Replicate"]
    assert list(desk.named("why:"))[2] == f"why:{splits[-1].id}" and desk.sees("more effects")


def test_a_cause_older_than_the_journal_is_said_to_be_and_can_be_looked_up():
    desk, split = Desk(), first("Replicate")
    desk.state.journal.capacity = 1
    desk.run_to_break("Replicate")
    desk.click("page:Why?")
    assert desk.sees("is older") and "Shoot" not in desk.named("why:").values()
    desk.click("recall")
    desk.settle()
    assert not desk.sees("is older") and next(iter(desk.named("why:").values())) == "Shoot"
    assert desk.has(f"why:{split['id']}")


def test_the_journal_and_its_indexes_are_bounded():
    session = start()
    journal = session.match.ctx.journal = JournalIndex(session, capacity=40)
    run(session, END)
    kept = [line["id"] for line in unwatched()[0] if line["tick"] >= journal.first_tick]
    assert [ticket.id for ticket in journal] == kept == list(journal.by_id)
    assert len(journal) <= 40 < len(unwatched()[0]) / 5
    gone = first("SpawnEnemy")["result"]["entity"]
    assert journal.names(gone) == f"entity #{gone}" and journal.names(1) == "Dart #1"


def test_exports_say_where_they_went_and_never_overwrite(home):
    desk = Desk()
    desk.settle()
    desk.run_to(100)
    desk.click("Export")
    for export in ("journal", "journal", "timings"):
        desk.click(f"export:{export}")
    second, journal, timings = sorted((home / "exports").iterdir())
    assert desk.state.exported == f"Written to {timings}" and desk.sees("Written to")
    lines = [json.loads(line) for line in journal.read_text().splitlines()]
    assert lines == [line for line in unwatched()[0] if line["tick"] < 100]
    assert second.read_text() == journal.read_text()
    slices = [each for each in json.loads(timings.read_text())["traceEvents"] if each["ph"] == "X"]
    tick = next(each for each in slices if each["args"] == {"tick": 99})
    inside = [
        s for s in slices if tick["ts"] <= s["ts"] <= s["ts"] + s["dur"] <= tick["ts"] + tick["dur"]
    ]
    assert {"pre", "main", "post", "move_enemies"} <= {each["name"] for each in inside}


def test_the_timings_outlast_a_reload_and_a_rewind_and_leave_out_an_input_and_its_pause(home):
    desk = Desk()
    desk.run_to(4)
    assert desk.controller.reload(edited(hp=55))
    desk.frames(1)
    desk.run_to(8)
    desk.controller.rewind(6)
    desk.frames(1)
    desk.controller.give(Sell(1))
    desk.run_to(7)
    desk.click("Export")
    desk.click("export:timings")
    events = json.loads(next((home / "exports").iterdir()).read_text())["traceEvents"]
    assert [each["args"]["tick"] for each in events if each["name"] == "tick"] == [*range(7)]
    assert "TowerManager" not in {each["name"] for each in events}


def test_the_timings_are_complete_events_that_nest_on_each_track(home):
    desk = Desk()
    desk.run_to_break("Replicate")
    desk.press("f10", "f8", "f6", "f7")
    desk.click("Export")
    desk.click("export:timings")
    events = json.loads(next((home / "exports").iterdir()).read_text())["traceEvents"]
    names = {each["tid"]: each["args"]["name"] for each in events if each["name"] == "thread_name"}
    slices = [each for each in events if each["ph"] != "M"]
    assert {tuple(sorted(each)) for each in slices} == {
        ("args", "cat", "dur", "name", "ph", "pid", "tid", "ts")
    }
    assert {names[each["tid"]] for each in slices} == {"ticks", "frames"}
    slices.sort(key=lambda each: (each["tid"], each["ts"], -each["dur"]))
    for _, track in groupby(slices, lambda each: each["tid"]):
        open_until = []
        for each in track:
            end = each["ts"] + each["dur"]
            open_until = [outer for outer in open_until if outer > each["ts"]]
            assert each["ts"] <= end <= min(open_until, default=end)
            open_until.append(end)


def test_an_export_that_cannot_be_written_says_why(home):
    desk = Desk()
    home.mkdir(exist_ok=True)
    (home / "exports").write_text("in the way")
    desk.click("Export")
    desk.click("export:journal")
    assert desk.sees("Could not export")


def test_it_follows_a_reload_and_a_replayed_wave():
    desk = Desk()
    desk.run_to(first("Replicate")["tick"] + 1)
    journal = desk.state.journal
    desk.session.reload(edited("drip", hp=5))
    desk.press("f6")
    assert desk.state.journal is journal is desk.match.ctx.journal
    desk.session.replay_wave()
    desk.settle()
    assert desk.state.journal is desk.match.ctx.journal
    assert max(desk.state.journal.pages) <= desk.match.ticks


def test_every_page_can_be_read_at_three_sizes_with_2000_enemies():
    session = Session.start(horde_content(shipped(), 2000), SETUP)
    horde, desk = Horde(session.match, 2000, 60), Desk(session)
    for _ in range(12):
        horde.top_up()
        desk.controller.tick()
    desk.press("f9")
    desk.click("span")
    desk.click("list")
    desk.state.ticket = max(
        desk.state.journal, key=lambda t: len(getattr(t.message, "targets", ()))
    )
    desk.state.follow(desk.state.ticket.message.targets[0])
    for size, scale in (((960, 540), 1.2), ((960, 540), 1), ((1280, 720), 1), ((1920, 1080), 1)):
        desk.app.preferences.change(interface_scale=scale)
        desk.resize(size)
        for desk.state.page in Page:
            desk.frames(1)
            assert not desk.faults(), (size, scale, desk.state.page)
