"""The timeline of one wave: a lane for each group, whose bar is dragged and stretched."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from game.app.wording import applicable
from game.app.workshop.editor.fields import DRAG_SLACK
from game.app.workshop.editor.waves.slimes import slime_name, slime_picture
from game.app.workshop.editor.waves.wave_edits import WaveEdits
from game.app.workshop.timeline import draw_spawns, draw_time_axis
from game.app.workshop.wave_figures import graph_colors
from game.content.definitions.groups import Group, streams_of
from game.content.definitions.plans import Stream
from game.content.definitions.waves import Wave
from game.sim.queries.waves import last_spawn
from game.view.art import Art
from game.widgets import Box, Tip, Ui, button, glyph, scroll_list, theme
from game.widgets.box import Point
from game.widgets.input import key_label

_LANE = 44
_LABEL = 216
_BUTTONS = 62
_CAP = 11
"""How far a bar reaches past its first and its last spawn."""
_GRIP = 14
_SHORTEST_AXIS = 20
_SMALL = theme.NOTE._replace(size=12)
Part = Literal["bar", "end", "label"]


class Lane(NamedTuple):
    """A group, and the streams of spawns that it stands for."""

    group: Group
    streams: Sequence[Stream]
    longer_by: float
    """The seconds that the upper end of its count's range adds."""

    @property
    def start(self) -> float:
        return self.streams[0].start

    @property
    def end(self) -> float:
        return max(map(last_spawn, self.streams))

    @property
    def gaps(self) -> int:
        """The number of intervals between its first spawn and its last."""
        return sum(math.ceil(stream.total / stream.burst) for stream in self.streams) - 1


@dataclass
class _Drag:
    part: Part
    lane: Lane
    origin: Point
    run: str
    has_moved: bool = False


class Lanes:
    """The chosen wave's groups along a time axis. Its scale holds still during a drag."""

    def __init__(self, edits: WaveEdits, art: Art) -> None:
        self._edits, self._art = edits, art
        self._wave: Wave | None = None
        self._lanes: list[Lane] = []
        self._length = float(_SHORTEST_AXIS)
        self._drag: _Drag | None = None
        self._drags = 0
        self._rows: list[tuple[int, Box]] = []
        self.box = self._track = Box(0, 0, 1, 1)
        self.carries_group = False
        """Whether the chosen group is being dragged outside the lanes, or was just let go there."""

    def draw(self, ui: Ui, box: Box) -> None:
        if not ui.input.held:
            last = max(lane.end + lane.longer_by for lane in self.lanes)
            self._length = max(_SHORTEST_AXIS, 5 * math.ceil(last / 4))
        axis, self.box = box.cut_top(16, gap=2)
        left = box.x + _LABEL + _CAP + 10
        self._track = Box(left, 0, box.right - _BUTTONS - _CAP - _GRIP - 16 - left, 0)
        draw_time_axis(ui, axis, self._track._replace(y=self.box.y, h=self.box.h), self._length)
        chosen, count = self._edits.draft.cursor.group, len(self.lanes)
        self.carries_group = False
        with scroll_list(ui, "lanes", self.box, count, _LANE, reveal=chosen) as self._rows:
            for index, row in self._rows:
                if index < len(self.lanes):
                    self._draw_lane(ui, row.inset(0, 2), index)
        if count * _LANE + 30 <= self.box.h:
            spare = self.box.cut_top(count * _LANE)[1].cut_left(_LABEL + 4)[0].cut_top(30)[0]
            ui.text(spare.inset(6, 0), "Drag a slime here to add a group.", _SMALL)

    @property
    def lanes(self) -> list[Lane]:
        if (wave := self._edits.wave) is not self._wave:
            self._wave, self._lanes = wave, _lanes_of(wave)
        return self._lanes

    def drop_at(self, ui: Ui, point: Point) -> tuple[int, float] | None:
        """Gives the index and the delay of a group that is dropped there, and marks the place."""
        if not self.box.holds(point):
            return None
        index = self._index_at(point)
        seconds = max(0, round((point[0] - self._track.x) / self._track.w * self._length))
        x = self._x(seconds)
        ui.fill(Box(x - 1, self.box.y, 2, self.box.h), theme.FOCUS)
        self._mark_gap(ui, index)
        return index, 0 if self._edits.wave.sequence else seconds

    def _x(self, seconds: float) -> float:
        return self._track.x + self._track.w * seconds / self._length

    def _index_at(self, point: Point) -> int:
        below = (index for index, row in self._rows if point[1] < row.center[1])
        return next(below, len(self.lanes))

    def _mark_gap(self, ui: Ui, index: int) -> None:
        first, row = self._rows[0]
        ui.fill(Box(row.x, row.y + (index - first) * _LANE - 1, row.w, 3), theme.FOCUS)

    def _draw_lane(self, ui: Ui, row: Box, index: int) -> None:
        edits, lane = self._edits, self.lanes[index]
        is_chosen = index == edits.draft.cursor.group
        bar = Box(self._x(lane.start) - _CAP, row.y + 4, 0, row.h - 8)
        bar = bar._replace(w=self._x(lane.end) + _CAP + _GRIP - bar.x)
        stretches = "Stretch it to space them out." if lane.gaps else "Stretch it for more slimes."
        parts: dict[Part, tuple[Box, str]] = {
            "label": (row, ""),
            "bar": (bar, "Drag it along to change its delay, or onto a wave's number to copy it."),
            "end": (bar.cut_right(_GRIP)[0].inset(-3, 0), stretches),
        }
        told = {
            part: ui.interact(f"lane:{index}:{part}", box, tip=tip, focusable=part == "label")
            for part, (box, tip) in parts.items()
        }
        is_lit = any(each.hovered or each.held or each.focused for each in told.values())
        if is_chosen or is_lit:
            ui.panel(row, theme.faded(theme.FOCUS if is_chosen else theme.WHITE, 0.09), 8)
        self._draw_label(ui, row.cut_left(_LABEL)[0], index)
        self._draw_bar(ui, bar, lane, is_chosen, told["end"].hovered or told["end"].held)
        for part, response in told.items():
            if response.pressed or (response.clicked and not response.released):
                edits.choose(edits.draft.cursor.wave, index)
                self._drags += 1
                self._drag = _Drag(part, lane, ui.pointer, f"drag {self._drags}")
            elif self._drag and (response.held or response.released):
                self._follow(ui, self._drag, index, is_over=response.released)
        if is_chosen:
            self._draw_buttons(ui, row.cut_right(_BUTTONS)[0].inset(3, 6))

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        copy, delete = box.columns(2, gap=4)
        hotkey = key_label("ctrl+d")
        if button(ui, copy, id="group:copy", icon="copy", tip="Copy the group", hotkey=hotkey):
            self._edits.copy_group()
        only = "A wave needs a group. Add another first." * (len(self.lanes) == 1)
        tip = Tip("Delete the group", hotkey="Delete")
        if button(ui, delete, id="group:delete", icon="bin", tip=tip, disabled=only):
            self._edits.remove_group()

    def _follow(self, ui: Ui, drag: _Drag, index: int, *, is_over: bool) -> None:
        across, down = (now - then for now, then in zip(ui.pointer, drag.origin, strict=True))
        drag.has_moved |= max(abs(across), abs(down)) > DRAG_SLACK
        if not drag.has_moved:
            return
        self.carries_group = drag.part != "end" and ui.pointer[1] < self.box.y - _LANE / 2
        seconds = 0 if self.carries_group else across / self._track.w * self._length
        if drag.part != "label":
            values = _dragged(drag.lane, drag.part, seconds, fine=ui.shift)
            if any(getattr(self._edits.group, key) != value for key, value in values.items()):
                if "count" in values:
                    self._edits.set_count(int(values["count"]), drag.run)
                else:
                    self._edits.set_group(values, drag.run)
        elif not self.carries_group:
            gap = self._index_at(ui.pointer)
            self._mark_gap(ui, gap)
            if is_over:
                self._edits.move_group(gap - (gap > index))

    def _draw_label(self, ui: Ui, box: Box, index: int) -> None:
        content, group = self._edits.draft.content, self.lanes[index].group
        kinds = [group.enemy] if group.enemy else list(group.mix)
        picture, words = box.inset(2, 0).cut_left(box.h, gap=4)
        ui.picture(picture, slime_picture(self._art, content, kinds[0]))
        if self._edits.group_sharing("enemy", index).paths:
            link, words = words.cut_right(16)
            ui.picture(link.centered(14, 14), glyph("link", theme.XP))
        name, facts = words.inset(0, 3).rows(2)
        names = " / ".join(slime_name(content, kind) for kind in kinds)
        count = f"{group.count} to {group.max_count}" if group.max_count else group.count
        ui.text(name, f"{count} × {names}", theme.STRONG, may_cut=True)
        ui.text(facts, _facts_of(self.lanes[index]), _SMALL, may_cut=True)

    def _draw_bar(self, ui: Ui, bar: Box, lane: Lane, is_chosen: bool, is_gripped: bool) -> None:
        content = self._edits.draft.content
        if not all(kind in content.enemies for stream in lane.streams for kind in stream.enemies):
            return
        colors = graph_colors(content)
        color = colors[lane.streams[0].enemies[0]]
        shown = bar.overlap(self.box.inset(-20))
        edge = theme.WHITE if is_chosen else theme.mix(color, theme.PANEL, 0.45)
        if lane.longer_by:
            self._draw_range(ui, bar, lane, color)
        ui.panel(shown, theme.mix(color, theme.INK, 0.72), 9, border=edge, thickness=1.5)
        for stream in lane.streams:
            draw_spawns(ui, self._track._replace(y=bar.y, h=bar.h), stream, self._length, colors)
        grip = bar.cut_right(_GRIP)[0].centered(0, 14)
        for x in (-4, 0):
            ui.fill(grip._replace(w=2).moved(x, 0), theme.FOCUS if is_gripped else edge)

    def _draw_range(self, ui: Ui, bar: Box, lane: Lane, color: theme.Color) -> None:
        """Draws faintly how far the bar reaches if the seed picks the highest count."""
        more = self._track.w * lane.longer_by / self._length
        whole = bar._replace(w=bar.w + more).overlap(self.box.inset(-20))
        edge = theme.mix(color, theme.PANEL, 0.65)
        ui.panel(whole, theme.mix(color, theme.PANEL, 0.92), 9, border=edge, thickness=1)
        words = f"up to {lane.group.max_count:,}"
        if ui.text_width(words, _SMALL) + 16 <= more:
            ui.text(Box(bar.right, bar.y, more - 8, bar.h), words, _SMALL, align="right")


def _lanes_of(wave: Wave) -> list[Lane]:
    """Gives a lane for every group, at its lowest count, timed on a difficulty that it plays on."""
    lanes: dict[int, Lane] = {}
    named = (name for group in wave.groups for name in group.difficulty)
    for difficulty in dict.fromkeys(("normal", *named)):
        played = {n: group for n, group in enumerate(wave.groups) if group.plays_on(difficulty)}
        streams = (each for each, _ in streams_of(played.values(), wave.sequence, random.Random(1)))
        for index, group in played.items():
            fewest = most = _alone(group)
            if group.max_count:
                most = _alone(group.model_copy(update={"count": group.max_count}))
            longer_by = max(0, last_spawn(most[-1]) - last_spawn(fewest[-1]))
            lanes.setdefault(index, Lane(group, list(islice(streams, len(fewest))), longer_by))
    return [lanes[index] for index in sorted(lanes)]


def _alone(group: Group) -> list[Stream]:
    return [stream for stream, _ in streams_of([group], False, random.Random(1))]


def _dragged(lane: Lane, part: Part, seconds: float, *, fine: bool) -> dict[str, float]:
    """Gives the value that a drag of so many seconds leads to, which is a round one."""
    group = lane.group
    if part == "bar":
        key, change, step = "delay", seconds, 0.1 if fine else 0.5
    elif lane.gaps:
        key, change = "interval", seconds / lane.gaps
        step = 0.5 if lane.gaps < 3 else 0.1 if lane.gaps < 25 else 0.05 if lane.gaps < 60 else 0.01
        step /= 5 if fine and step > 0.01 else 1
    else:
        bursts = max(0, round(seconds / (group.interval or 1)))
        return {"count": group.count + bursts * group.burst}
    old: float = getattr(group, key)
    is_unmoved = abs(change) < step / 2
    return {key: old if is_unmoved else max(0, round(round((old + change) / step) * step, 4))}


def _facts_of(lane: Lane) -> str:
    group = lane.group
    facts = {
        f"{'/'.join(group.difficulty)} only": group.difficulty,
        f"on {lane.streams[0].when}": group.when or group.condition,
        f"every {group.interval:g} s": lane.gaps,
        f"{group.burst} at once": group.burst > 1,
        f"{group.formation}": group.formation,
        f"tier {group.tier}": group.tier > 1,
        f"gate {'/'.join(lane.streams[0].own_gates)}": lane.streams[0].own_gates,
        f"shield {group.shield:.0%}": group.shield,
        "/".join(group.status): group.status,
    }
    return ", ".join(applicable(facts))
