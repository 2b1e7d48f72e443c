"""The Profile page: a graph of the last frames, and each system's and manager's time."""

from game.inspector.panels import palette
from game.inspector.panels.rows import FIELD_ROW, ROW, caption, hint
from game.inspector.state import InspectorState
from game.inspector.tracing.profiler import Cost, Profiler
from game.widgets import Box, Canvas, Series, Ui, chart, legend, scroll_list, stroke, theme

_FRAMES = 90


def draw_profile(ui: Ui, box: Box, state: InspectorState) -> None:
    """Draws the Profile page."""
    profiler = state.tracer.profiler
    series, rate = state.cached("frames", lambda: _frames(profiler))
    head, box = box.cut_top(ROW)
    caption(ui, head, "MILLISECONDS A FRAME", rate)
    graph, box = box.cut_top(min(150, box.h * 0.25))
    labels = [str(n) for n in range(1 - len(series[0].values), 1)]
    chart(ui, "frames", graph, series, labels=labels, heading="Frame {}")
    names, box = box.cut_top(ROW, gap=6)
    legend(ui, names.cut_left(46)[1], series)

    costs = state.cached("costs", profiler.costs)
    head, box = box.cut_top(ROW)
    total = sum(cost.mean_ms for cost in costs)
    caption(ui, head, f"A TICK TAKES {total:.2f} MS", "mean and worst of the last 30, in ms")
    if not costs:
        hint(ui, box, "No tick has run since the inspector was opened.")
    managers = {manager.name for manager in state.match.engine.managers}
    with scroll_list(ui, "costs", box, len(costs), FIELD_ROW) as rows:
        for index, row in rows:
            cost = costs[index]
            color = theme.GOOD if cost.name in managers else theme.FOCUS
            color = theme.XP if cost.name in ("queues", "event handlers") else color
            _draw_cost(ui, row, cost, cost.mean_ms / (costs[0].mean_ms or 1), color)


@stroke
def _draw_cost(ui: Canvas, row: Box, cost: Cost, share: float, color: theme.Color) -> None:
    name, rest = row.inset(6, 0).cut_left(160, gap=6)
    worst, rest = rest.cut_right(48)
    mean, track = rest.cut_right(52, gap=6)
    ui.text(name, cost.name, theme.SMALL, color)
    ui.fill(Box(track.x, track.y + 5, max(1, track.w * share), track.h - 10), color)
    ui.text(mean, f"{cost.mean_ms:.3f}", palette.FIGURE, align="right")
    ui.text(worst, f"{cost.worst_ms:.2f}", palette.TINY, align="right")


def _frames(profiler: Profiler) -> tuple[list[Series], str]:
    frames = list(profiler.frames)[-_FRAMES - 1 : -1]
    series = [
        Series("ticks", theme.GOOD, [1000 * frame.ticking for frame in frames]),
        Series("board and HUD", theme.FOCUS, [1000 * frame.drawing for frame in frames]),
        Series("inspector", theme.XP, [1000 * frame.inspecting for frame in frames]),
    ]
    seconds = sum(frame.seconds for frame in frames)
    return series, f"{len(frames) / seconds:.0f} frames a second" if seconds else ""
