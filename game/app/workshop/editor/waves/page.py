"""The wave editor's page: the graph, the row of waves, the timeline and the chosen group."""

from functools import partial

from game.app.key_bindings import key_name
from game.app.workshop.before_and_after import BeforeAndAfter
from game.app.workshop.editor.fields import DRAG_SLACK, Scale, captioned, line_field, number_field
from game.app.workshop.editor.files.draft import Draft
from game.app.workshop.editor.waves.group_panel import GroupPanel
from game.app.workshop.editor.waves.lanes import Lanes
from game.app.workshop.editor.waves.slimes import slime_picture, slime_tip
from game.app.workshop.editor.waves.wave_edits import WaveEdits
from game.app.workshop.editor.waves.wave_strip import WaveStrip
from game.app.workshop.editor.waves.yaml_fields import YamlFields
from game.app.workshop.graph import choose_measure, draw_wave_chart
from game.app.workshop.result_strip import RESULTS_HEIGHT, draw_results
from game.app.workshop.wave_figures import MEASURES, WaveFigures
from game.content.definitions.waves import WaveFile
from game.content.editing.values import Value
from game.sim.setup import Setup
from game.view.art import Art
from game.widgets import Box, Picture, Ui, scroll_area, theme, toggle
from game.widgets.box import Point

_PANEL = 262
_SLIME = 36
_MEASURES = 252


class WavePage:
    """Edits the level's wave file. `hint` says what can be done on it."""

    hint = "Drag a bar to move it, and its right end to stretch it. Hold Shift for finer steps."

    def __init__(self, draft: Draft, art: Art, difficulty: str, played: BeforeAndAfter) -> None:
        self._played = played
        self._draft, self._art, self._difficulty = draft, art, difficulty
        self._edits = edits = WaveEdits(draft)
        self._strip, self._lanes = WaveStrip(edits), Lanes(edits, art)
        self._typed = YamlFields(draft)
        self._panel = GroupPanel(edits, art, self._typed)
        self._measure = MEASURES.index("Total HP")
        self._figures: WaveFigures | None = None
        self._figured: object = None
        self._pressed_at: Point = (0, 0)
        self._carried: Picture | None = None

    def draw(self, ui: Ui, room: Box, file: WaveFile) -> None:
        self._typed.finish(ui)
        panel, room = room.cut_right(_PANEL)
        ui.fill(room, theme.INK)
        ui.fill(panel, theme.PANEL)
        has_results = self._played.ask(self._draft.key, self._draft.cursor.wave + 1)
        height = max(120, room.h * 0.32) + has_results * RESULTS_HEIGHT * 0.6
        graph, room = room.inset(10).cut_top(height, gap=8)
        strip, room = room.cut_top(32, gap=8)
        self._carried = None
        self._draw_graph(ui, graph, has_results)
        self._strip.draw(ui, strip)
        ui.panel(room, theme.PANEL, 12)
        values, room = room.inset(10).cut_top(28, gap=4)
        words, room = room.cut_top(26, gap=6)
        rows = min(2, -(-len(self._draft.content.enemies) // int(room.w / (_SLIME - 6))))
        slimes, lanes = room.cut_bottom(rows * _SLIME + 8, gap=6)
        self._draw_values(ui, values, file)
        self._draw_words(ui, words, file)
        self._lanes.draw(ui, lanes)
        self._carry_group(ui)
        self._draw_slimes(ui, slimes, rows)
        self._panel.draw(ui, panel.inset(12, 10))
        if self._carried:
            ui.picture(Box(*ui.pointer, 0, 0).centered(48, 48), self._carried)
        self._read_keys(ui)

    def draw_dialogs(self, ui: Ui) -> None:
        self._panel.draw_picker(ui)

    def _draw_graph(self, ui: Ui, box: Box, has_results: bool) -> None:
        draft = self._draft
        if draft.content is not self._figured:
            self._figured, self._figures = draft.content, self._figures_now()
        ui.panel(box, theme.PANEL, 12)
        if not self._figures:
            ui.text(box, "The graph waits for the errors to be mended.", theme.NOTE, align="center")
            return
        plot = box.inset(12, 8)
        if has_results:
            strip, plot = plot.cut_bottom(RESULTS_HEIGHT)
            stale = "Save to play your edits." * bool(draft.unsaved)
            draw_results(ui, strip, self._played, len(self._figures.plans), stale)
        measures = plot.cut_right(_MEASURES)[0].cut_top(22)[0].moved(0, -2)
        wave = draft.cursor.wave
        chosen = draw_wave_chart(ui, plot, self._figures, self._measure, wave, spare=_MEASURES)
        self._measure = choose_measure(ui, measures, self._measure)
        if chosen != draft.cursor.wave:
            self._edits.choose(chosen)

    def _figures_now(self) -> WaveFigures | None:
        draft = self._draft
        try:
            setup = Setup(draft.key, difficulty=self._difficulty)
            return WaveFigures(draft.content, setup) if draft.reading.level else None
        except LookupError:  # The waves name a slime or a tier that the config lacks.
            return None

    def _draw_words(self, ui: Ui, row: Box, file: WaveFile) -> None:
        """Draws the wave's message, and what it waits for. The first wave waits for nothing."""
        edits, index = self._edits, self._draft.cursor.wave
        key = "when" if edits.written_in_wave("condition") is None else "condition"
        written = edits.written_in_wave(key)
        if index or written is not None:
            when, row = row.cut_right(row.w * 0.38 + 12, gap=12)
            hint = file.trigger_of(index + 1)[0] or "an event, or {lives_lost: 3}"
            field = captioned(ui, when, "When")
            self._typed.draw(ui, "wave:when", field, written, hint, partial(edits.set_wave, key))
        old, field = edits.wave.message, captioned(ui, row, "Message")
        new = line_field(ui, "wave:message", field, old, "Shown as the wave starts", longest=200)
        if new != old:
            edits.set_wave("message", new)

    def _draw_values(self, ui: Ui, row: Box, file: WaveFile) -> None:
        edits, number = self._edits, self._draft.cursor.wave + 1
        wave, width = edits.wave, row.w
        title, row = row.cut_left(86, gap=6)
        in_turn, row = row.cut_right(width * 0.17, gap=8)
        countdown, row = row.cut_right(width * 0.21, gap=12)
        reward, name = row.cut_right(width * 0.18, gap=12)
        ui.text(title, f"Wave {number}", theme.HEADING)
        is_triggered = file.trigger_of(number)[0] is not None
        waits = wave.countdown or 0 if is_triggered else file.countdown_of(number)
        pay = partial(number_field, ui, "wave:reward", captioned(ui, reward, "Reward"))
        wait = partial(number_field, ui, "wave:countdown", captioned(ui, countdown, "Countdown"))
        tip = "Runs the groups one after another, instead of side by side."
        changes: dict[str, tuple[Value, Value]] = {
            "name": (wave.name, line_field(ui, "wave:name", name, wave.name, "Its name, if any")),
            "reward": (wave.reward, pay(wave.reward, Scale(5, 0, 10**6), "Coins for clearing it.")),
            "countdown": (waits, wait(waits, Scale(1.0, 0, 3600, " s"), "The wait before it.")),
            "sequence": (
                wave.sequence,
                toggle(ui, in_turn, "One by one", wave.sequence, style=theme.CAPTION, tip=tip),
            ),
        }
        for key, (old, new) in changes.items():
            if new != old:
                edits.set_wave(key, new)

    def _carry_group(self, ui: Ui) -> None:
        """Shows a group on its way to another wave, and copies it there when it is let go."""
        if not self._lanes.carries_group:
            return
        group, wave = self._edits.group, self._strip.wave_at(ui)
        kind = group.enemy or next(iter(group.mix))
        self._carried = slime_picture(self._art, self._draft.content, kind)
        if wave is not None and not ui.input.held:
            self._edits.copy_group_to(wave)

    def _draw_slimes(self, ui: Ui, box: Box, rows: int) -> None:
        content = self._draft.content
        ui.panel(box, theme.INK, 10)
        columns = min(-(-len(content.enemies) // rows), int(box.w / (_SLIME - 8)))
        rows = -(-len(content.enemies) // columns)
        held = None
        with scroll_area(ui, "slimes", box.inset(4), rows * _SLIME) as area:
            area = area._replace(w=min(area.w, columns * (_SLIME + 8)))
            for place, key in zip(area.grid(columns, rows), content.enemies, strict=False):
                response = ui.interact(f"slime:{key}", place, tip=partial(slime_tip, content, key))
                if response.hovered or response.focused:
                    ui.panel(place, theme.RAISED, 8)
                ui.picture(place, slime_picture(self._art, content, key))
                if response.pressed:
                    self._pressed_at = ui.pointer
                if response.held or response.released or response.clicked:
                    held = key, response
        if not held:
            return
        key, response = held
        if response.clicked:
            ui.on_cue("click")
            self._edits.add_group(key)
        elif abs(complex(*ui.pointer) - complex(*self._pressed_at)) > DRAG_SLACK:
            self._carried = slime_picture(self._art, content, key)
            if (drop := self._lanes.drop_at(ui, ui.pointer)) and response.released:
                ui.on_cue("click")
                self._edits.add_group(key, delay=drop[1], index=drop[0])

    def _read_keys(self, ui: Ui) -> None:
        edits, wave = self._edits, self._draft.cursor.wave
        match key_name(ui.key) if ui.key and not ui.input.held else "":
            case "ctrl+d":
                edits.copy_group()
            case "delete" | "backspace" if len(edits.wave.groups) > 1:
                edits.remove_group()
            case "page up" | "pageup":
                edits.choose(max(0, wave - 1))
            case "page down" | "pagedown":
                edits.choose(min(len(edits.waves) - 1, wave + 1))
