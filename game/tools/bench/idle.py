"""Measures what the game costs while it is left alone, through the real main loop."""

from time import perf_counter, process_time

from game.app.app import App
from game.app.main_loop import play_while
from game.bots.roster import make_bot
from game.recording.session import Session
from game.sim.setup import Setup
from game.widgets.attention import FADE_SECONDS, HOLD_SECONDS

_SETTLING_SECONDS = HOLD_SECONDS + FADE_SECONDS + 1.5
_MEASURED_SECONDS = 10
_WAVE, _SLIMES = 6, 15


def measure_idle(app: App) -> dict[str, float]:
    """Gives the share of one core that the whole process takes on each of a few still screens."""
    content = app.config.content
    setup = Setup(content.campaign()[-1])
    session = Session.start(content, setup, bot=make_bot("expert", content))
    world = session.match.world
    while not session.match.over and (world.waves.current < _WAVE or len(world.enemies) < _SLIMES):
        session.tick()

    app.navigator.act("settings")
    figures = {"still_menu_core_share": _share_once_settled(app)}
    app.navigator.act("back")
    app.navigator.play(session, paused=True)
    figures["paused_core_share"] = _share_once_settled(app)
    app.navigator.act("paused")
    return figures | {"pause_menu_core_share": _share_once_settled(app)}


def _share_once_settled(app: App) -> float:
    settled = perf_counter() + _SETTLING_SECONDS
    marks: list[tuple[float, float]] = []

    def goes_on() -> bool:
        if (now := perf_counter()) >= settled:
            marks.append((now, process_time()))
        return not marks or now < marks[0][0] + _MEASURED_SECONDS

    app.frame([], 0)
    play_while(app, goes_on)
    (began, used_before), (ended, used) = marks[0], marks[-1]
    return (used - used_before) / (ended - began)
