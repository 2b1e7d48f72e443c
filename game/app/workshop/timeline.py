"""One wave's spawns along a time axis: a lane for each group."""

import math
from functools import partial

from game.app.wording import applicable
from game.app.workshop.wave_figures import graph_colors
from game.content.catalog import Content
from game.content.definitions.plans import Stream, WavePlan
from game.sim.queries.waves import last_spawn
from game.view.art import Art
from game.widgets import Box, Ui, compact, scroll_list, theme

_LANE = 30
_LABEL = 310
_MOST_MARKS = 160
_STEPS = [step * 10**power for power in range(12) for step in (1, 2, 5)]
_AXIS = theme.Style("text", 12, theme.DIM)


def draw_timeline(ui: Ui, box: Box, plan: WavePlan, content: Content, art: Art) -> None:
    """Draws a lane for each of a wave's groups, with its spawns along a time axis."""
    length = max(5.0, max(map(last_spawn, plan.streams), default=0))
    colors = graph_colors(content)
    axis, lanes = box.cut_top(16, gap=2)
    track = Box(box.x + _LABEL + 16, 0, box.w - _LABEL - 52, 0)
    draw_time_axis(ui, axis, track._replace(y=lanes.y, h=lanes.h), length)
    with scroll_list(ui, f"timeline:{plan.number}", lanes, len(plan.streams), _LANE) as rows:
        for index, row in rows:
            stream = plan.streams[index]
            kind = content.enemies[stream.enemies[0]]
            icon, words = row.cut_left(_LABEL)[0].cut_left(_LANE, gap=4)
            ui.picture(icon, partial(art.enemy, kind.art or stream.enemies[0]))
            ui.text(words, _describe(stream, content), theme.SMALL, may_cut=True)
            draw_spawns(ui, track._replace(y=row.y, h=row.h), stream, length, colors)


def draw_time_axis(ui: Ui, row: Box, track: Box, length: float) -> None:
    """Draws round times along `row`, each with a line down the track."""
    step = next(s for s in _STEPS if length / s <= 8)
    for n in range(int(length / step) + 1):
        x = track.x + track.w * n * step / length
        ui.text(Box(x - 28, row.y, 56, row.h), f"{compact(n * step)} s", _AXIS, align="center")
        ui.fill(Box(x, track.y, 1 / ui.scale, track.h), theme.RAISED)


def _describe(stream: Stream, content: Content) -> str:
    names = "/".join(content.enemies[kind].name for kind in dict.fromkeys(stream.enemies))
    facts = {
        f"{stream.total:,} × {names}": True,
        f"on {stream.when}": stream.when,
        f"tier {stream.tier}": stream.tier > 1,
        f"gate {'/'.join(stream.own_gates)}": stream.own_gates,
        f"shield {stream.shield:.0%}": stream.shield,
        "/".join(stream.statuses): stream.statuses,
        f"HP ×{stream.hp:.3g}": stream.hp != 1,
    }
    return ", ".join(applicable(facts))


def draw_spawns(
    ui: Ui, track: Box, stream: Stream, length: float, colors: dict[str, theme.Color]
) -> None:
    """Draws a dot for each spawn and a bar for each burst, faintly if they await a signal."""
    bursts = math.ceil(stream.total / stream.burst)
    height = 9 if stream.burst == 1 else 20
    for burst in range(0, bursts, math.ceil(bursts / _MOST_MARKS) or 1):
        x = track.x + track.w * (stream.start + burst * stream.interval) / length
        color = colors[stream.enemies[burst * stream.burst % len(stream.enemies)]]
        mark = Box(x, track.y, 0, track.h).centered(9, height)
        ui.panel(mark, theme.mix(color, theme.PANEL, 0.5) if stream.when else color, 5)
