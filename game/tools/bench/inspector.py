"""What the inspector costs: in a tick, in a frame and in memory."""

import statistics
from time import process_time
from typing import Any

from game.app.app import App
from game.app.main_loop import FRAME
from game.app.match.screen import MatchScreen
from game.bots.horde import SETUP, Horde, horde_content
from game.bots.roster import make_bot
from game.content.catalog import Content
from game.control.match_controller import MatchController
from game.inspector import Inspector, Mode
from game.inspector.state import Page, TicketFilter
from game.inspector.tracing.journal_index import JournalIndex
from game.inspector.tracing.profiler import KEPT_FRAMES
from game.recording.session import Session
from game.sim.setup import Setup
from game.sim.units import ticks
from game.tools.bench.memory import reachable_megabytes
from game.view.board import BoardView

_WARM_UP = ticks(25)
_MEASURED = ticks(40)
_HORDE = 2000
_OTHER_PAGES = (Page.MANAGERS, Page.WHY, Page.WHY_NOT, Page.ENTITY, Page.TIMERS, Page.PROFILE)


def measure_inspector(app: App) -> dict[str, Any]:
    """Measures the inspector on a late wave of the last level, played by the expert bot."""
    played, start = _late_wave(app.config.content)
    return {
        **_tick_costs(app, played, start),
        "dock_ms": _dock_costs(app, played, start),
        "memory_mb": _memory(app),
    }


def _late_wave(content: Content) -> tuple[Session, int]:
    """Records a stretch of a late wave, and gives the tick from which its field is busy."""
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


def _tick_costs(app: App, played: Session, start: int) -> dict[str, float]:
    """Times a tick with the inspector off and on. The two run by turns, to share any noise.

    `journal_share` is what the journal and the profiler's clock add to a tick: 0.1 is 10%.
    """

    def replay_under(mode: Mode) -> MatchController:
        controller, view = MatchController(_replay(played, start)), BoardView(app.art)
        controller.on_advance = view.observe
        Inspector(controller, view, art=app.art, keys=app.preferences.keys).mode = mode
        return controller

    spent = {replay_under(Mode.OFF): 0.0, replay_under(Mode.DOCKED): 0.0}
    for tick in range(_MEASURED):
        for controller in list(spent)[:: 1 if tick % 2 else -1]:
            began = process_time()
            controller.tick()
            spent[controller] += process_time() - began
    off, docked = spent.values()
    return {"tick_ms": 1000 * off / _MEASURED, "journal_share": docked / off - 1}


def _dock_costs(app: App, played: Session, start: int) -> dict[str, tuple[float, float, float]]:
    """The inspector's time in a frame, by page: the mean, the 99th percentile and the worst.

    The worst is as a rule the frame that turns to the page.
    """
    app.navigator.play(_replay(played, start), inspect=True)
    _frames(app, ticks(5), 1 / 30)
    screen = app.current_screen()
    assert isinstance(screen, MatchScreen)
    state = screen.inspector.state

    def frame_ms() -> tuple[float, float, float]:
        _frames(app, KEPT_FRAMES, FRAME)
        times = [1000 * frame.inspecting for frame in state.tracer.profiler.frames]
        return statistics.fmean(times), statistics.quantiles(times, n=100)[-1], max(times)

    costs = {"Flow": frame_ms()}
    state.controller.speed = 1 / 4
    costs["Flow, in slow motion"] = frame_ms()
    state.controller.speed, state.page = 1, Page.QUEUES
    costs["Queues"] = frame_ms()
    state.filter, state.ticket = TicketFilter(), [*state.journal][-1]
    costs["Queues, with list and causes"] = frame_ms()
    state.follow(min(state.match.world.towers))
    for state.page in _OTHER_PAGES:
        costs[state.page.value] = frame_ms()
    return costs


def _frames(app: App, count: int, dt: float) -> None:
    for _ in range(count):
        app.frame([], dt)


def _memory(app: App) -> tuple[float, float]:
    """The journal's size under a horde: when first full, and after as many ticks again."""
    session = Session.start(horde_content(app.config.content, _HORDE), SETUP)
    match = session.match
    horde = Horde(match, _HORDE, 60)
    journal = match.ctx.journal = JournalIndex(session)

    def tick() -> None:
        horde.top_up()
        match.tick()

    while not journal.full:
        tick()
    when_full = reachable_megabytes(journal, outside=[session, match.world])
    for _ in range(match.ticks):
        tick()
    return when_full, reachable_megabytes(journal, outside=[session, match.world])
