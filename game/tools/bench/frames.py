"""Times whole frames of the real game: under a horde, and on a late wave at top speed."""

import statistics
from collections import defaultdict
from collections.abc import Callable
from time import perf_counter
from typing import Any

from game.app.app import App
from game.app.main_loop import FRAME
from game.bots.horde import SETUP, Horde, horde_content
from game.bots.roster import make_bot
from game.control.pacing import SPEEDS
from game.recording.session import Session
from game.sim.commands import CallWave
from game.sim.match import Match
from game.sim.setup import Setup
from game.sim.units import TICKS_PER_SECOND
from game.tools.bench.input_playback import InputPlayback

_WARM_UP = 150


class _Stopwatch:
    """Splits each frame into its ticks, by system, and the rest, which is drawing."""

    def __init__(self, app: App, session: Session) -> None:
        self._app = app
        self.frames: list[float] = []
        self.ticks: list[float] = []
        self.systems: defaultdict[str, float] = defaultdict(float)
        self._mark = self._ticking = 0.0
        session.match.engine.lap = self._lap
        session.match.engine.after_tick.append(lambda: self._lap("recording"))

    def frame(self, dt: float, before: Callable[[], None] = lambda: None) -> None:
        self._ticking, began = 0.0, perf_counter()
        before()
        self._app.frame([], dt)
        self._app.window.show()
        self.frames.append(1000 * (perf_counter() - began))
        self.ticks.append(1000 * self._ticking)

    def figures(self) -> dict[str, Any]:
        draws = [frame - tick for frame, tick in zip(self.frames, self.ticks, strict=True)]
        ranked = sorted(self.frames)
        dearest = sorted(self.systems, key=self.systems.__getitem__, reverse=True)
        costs = {name: 1000 * self.systems[name] / len(ranked) for name in dearest}
        return {
            "tick_ms": round(statistics.median(self.ticks), 2),
            "draw_ms": round(statistics.median(draws), 2),
            "frame_ms": round(statistics.median(ranked), 2),
            "frame_p99_ms": round(ranked[len(ranked) * 99 // 100], 2),
            "frame_worst_ms": round(ranked[-1], 2),
            "systems_ms": {name: round(cost, 3) for name, cost in costs.items()},
        }

    def _lap(self, name: str) -> None:
        now = perf_counter()
        if name:
            self.systems[name] += now - self._mark
            self._ticking += now - self._mark
        self._mark = now


def measure_horde(app: App, enemies: int, towers: int, frames: int) -> dict[str, Any]:
    """Times frames of one tick and one draw under a horde.

    A wave starts halfway, with its keyframe and autosave.
    """
    session = Session.start(horde_content(app.config.content, enemies), SETUP)
    match, ledger = session.match, session.match.world.ledger
    horde = Horde(match, enemies, towers)
    app.navigator.play(session)
    for _ in range(_WARM_UP):
        horde.top_up()
        app.frame([], 1 / TICKS_PER_SECOND)

    watch, alive = _Stopwatch(app, session), []
    first_tick, killed, commands = match.ticks, ledger.killed, _commands_so_far(match)

    def call_wave() -> None:
        horde.top_up()
        session.give(CallWave())

    for frame in range(frames):
        watch.frame(1 / TICKS_PER_SECOND, call_wave if frame == frames // 2 else horde.top_up)
        alive.append(len(match.world.enemies))
    ticks = max(1, match.ticks - first_tick)
    figures = {
        "enemies": round(statistics.fmean(alive)),
        "towers": len(match.world.towers),
        "deaths_per_second": round((ledger.killed - killed) * TICKS_PER_SECOND / ticks),
        "commands_per_tick": round((_commands_so_far(match) - commands) / ticks, 1),
        **watch.figures(),
    }
    match.engine.after_tick.append(horde.top_up)
    return figures | _play_in_real_time(app, match, frames // 2 + 1)


def measure_late_wave(app: App, frames: int) -> dict[str, Any]:
    """Times frames at 16× over the last waves of the last level, as the expert bot played it."""
    content = app.config.content
    level = content.campaign()[-1]
    session = Session.start(content, Setup(level), bot=make_bot("expert", content))
    while not session.match.over:
        session.tick()
    playback = InputPlayback(session.recorded())
    start = max(0, session.length - round(frames * FRAME * SPEEDS[-1] * TICKS_PER_SECOND))

    def rewind() -> Match:
        session.seek(start)
        session.take_over()
        session.hand_to(playback)
        app.navigator.play(session, speed=SPEEDS[-1])
        app.frame([], 0)
        return session.match

    match = rewind()
    watch, alive, first_wave = _Stopwatch(app, session), [], match.world.waves.current
    while len(watch.frames) < frames and not match.over:
        watch.frame(FRAME)
        alive.append(len(match.world.enemies))
    figures = {
        "level": level,
        "waves": [first_wave, match.world.waves.current],
        "enemies": round(statistics.fmean(alive)),
        "towers": len(match.world.towers),
        **watch.figures(),
    }
    return figures | _play_in_real_time(app, rewind(), frames)


def _commands_so_far(match: Match) -> int:
    return sum(match.engine.queues.totals.values())


def _play_in_real_time(app: App, match: Match, frames: int) -> dict[str, float]:
    """Measures play under the frame cap, with as many ticks as the clock makes due."""
    app.window.wait()
    began, first_tick, drawn = perf_counter(), match.ticks, 0
    while drawn < frames and not match.over:
        app.frame([], app.window.wait())
        app.window.show()
        drawn += 1
    seconds = perf_counter() - began
    return {
        "frames_per_second": round(drawn / seconds, 1),
        "speed": round((match.ticks - first_tick) / (seconds * TICKS_PER_SECOND), 1),
    }
