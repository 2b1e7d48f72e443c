"""What the inspector costs: in a tick, in a frame and in memory."""

import statistics
from time import process_time
from typing import NamedTuple

from game.app.app import App
from game.app.running import FRAME
from game.bots.horde import SETUP, Horde, horde_content
from game.bots.roster import make_bot
from game.content.catalog import Content
from game.inspector import Inspector, Mode
from game.inspector.journal_index import JournalIndex
from game.inspector.profiler import KEPT_FRAMES
from game.inspector.state import Filter, Page
from game.recording.session import Session
from game.sim.setup import Setup
from game.sim.units import ticks
from game.tools.bench.memory import reachable_megabytes
from game.view.board import BoardView

_WARM_UP = ticks(25)
_MEASURED = ticks(40)
_HORDE = 2000


class InspectorCosts(NamedTuple):
    """On a late wave of the campaign's last level, played by the expert bot."""

    tick_ms: float
    journal_share: float
    """What the journal and the profiler's clock add to a tick: 0.1 is 10%."""
    dock_ms: dict[str, tuple[float, float, float]]
    """The inspector's time in a frame, by page: the mean, the 99th percentile and the worst,
    which is as a rule the frame that turns to the page."""
    memory_mb: tuple[float, float]
    """The journal under 2,000 enemies: when first full, and after as many ticks again."""


def measure_inspector(app: App) -> InspectorCosts:
    played, start = _late_wave(app.content)
    tick_ms, journal_share = _tick_costs(app, played, start)
    return InspectorCosts(tick_ms, journal_share, _dock_costs(app, played, start), _memory(app))


def _late_wave(content: Content) -> tuple[Session, int]:
    """A recorded stretch, and the tick from which its field is busy."""
    level = content.campaign()[-1]
    wave = max(1, len(content.waves_of(level).waves) - 2)
    setup = Setup(level, wave=wave, lives=10**6, endless=True)
    session = Session.start(content, setup, bot=make_bot("expert", content))
    while not session.wave_starts:
        session.tick()
    start = session.match.ticks + _WARM_UP
    while session.match.ticks < start + _MEASURED:
        session.tick()
    return session, start


def _replay(played: Session, start: int) -> Session:
    session = Session.watch(played.snapshot())
    session.seek(start)
    return session


def _tick_costs(app: App, played: Session, start: int) -> tuple[float, float]:
    """Two replays tick by turns, so that the machine's moods fall on both alike."""

    def inspect(mode: Mode) -> Inspector:
        session, view = _replay(played, start), BoardView(app.art)
        return Inspector(session, view, art=app.art, keys=app.keys, mode=mode)

    spent = {inspect(Mode.OFF): 0.0, inspect(Mode.DOCKED): 0.0}
    for tick in range(_MEASURED):
        for inspector in list(spent)[:: 1 if tick % 2 else -1]:
            began = process_time()
            inspector.tick()
            spent[inspector] += process_time() - began
    off, docked = spent.values()
    return 1000 * off / _MEASURED, docked / off - 1


def _dock_costs(app: App, played: Session, start: int) -> dict[str, tuple[float, float, float]]:
    app.play(_replay(played, start), inspect=True)
    _frames(app, ticks(5), 1 / 30)
    assert app.match_screen
    inspector = app.match_screen.inspector
    inquiry = inspector.inquiry

    def frame_ms() -> tuple[float, float, float]:
        _frames(app, KEPT_FRAMES, FRAME)
        times = [1000 * frame.inspecting for frame in inspector.profiler.frames]
        return statistics.fmean(times), statistics.quantiles(times, n=100)[-1], max(times)

    costs = {"Queues": frame_ms()}
    inquiry.filter, inquiry.ticket = Filter(), [*inquiry.casebook][-1]
    costs["Queues, with list and causes"] = frame_ms()
    inquiry.follow(min(inspector.match.world.towers))
    for inquiry.page in (Page.MANAGERS, Page.WHY, Page.ENTITY, Page.TIMERS, Page.PROFILE):
        costs[inquiry.page.value] = frame_ms()
    return costs


def _frames(app: App, count: int, dt: float) -> None:
    for _ in range(count):
        app.frame([], dt)


def _memory(app: App) -> tuple[float, float]:
    session = Session.start(horde_content(app.content, _HORDE), SETUP)
    match = session.match
    horde = Horde(match, _HORDE, 60)
    casebook = match.ctx.journal = JournalIndex(session)

    def tick() -> None:
        horde.top_up()
        match.tick()

    while not casebook.full:
        tick()
    when_full = reachable_megabytes(casebook, outside=[session, match.world])
    for _ in range(match.ticks):
        tick()
    return when_full, reachable_megabytes(casebook, outside=[session, match.world])
