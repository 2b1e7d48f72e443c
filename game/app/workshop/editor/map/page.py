"""The map editor's page: the board, the tools and the palette, and the level's own values."""

from typing import get_args

from game.app.key_bindings import key_name
from game.app.workshop.editor.fields import Scale, captioned, line_field, number_field
from game.app.workshop.editor.files.draft import Draft
from game.app.workshop.editor.map import grid
from game.app.workshop.editor.map.board_picture import BoardPicture, draw_badge, draw_chevron
from game.app.workshop.editor.map.paints import Paint, paints_for, with_legend_for
from game.app.workshop.editor.map.routes import routes_of, with_map
from game.app.workshop.editor.map.tools import Tool, Tools
from game.content.checks.maps import MAX_COLUMNS, MAX_ROWS
from game.content.definitions.ground import WAYS, Compass
from game.content.definitions.levels import GATE_LETTERS, LEGEND, Cell, Level, Theme
from game.content.editing.document import Document
from game.content.editing.map_rows import cell_at_place, with_rows
from game.content.editing.values import Value
from game.view.art import Art
from game.view.camera import Camera
from game.widgets import Box, Stack, Tip, Ui, button, card, choice, scroll_area, tabs, theme

_PANEL = 262
_SWATCHES_A_ROW = 5
_NAME = theme.Style("text", 11, theme.DIM)
_TOOLS: dict[Tool, tuple[str, str, str, str]] = {
    "brush": ("Brush", "pencil", "b", "Drag to paint. Right-click the map to pick up a tile."),
    "box": ("Box", "frame", "r", "Drag from corner to corner to paint a rectangle."),
    "fill": ("Fill", "drop", "f", "Click to paint a whole patch."),
    "move": (
        "Move",
        "move",
        "m",
        "Drag a gate, a pit or any patch. Drag over grass to frame more.",
    ),
}
"""Each tool's name, glyph, key and hint."""
_NARROW = GATE_LETTERS + "*t^x"
"""The paints whose brush starts one tile wide."""


class MapPage:
    """Edits the level's file. `hint` says what can be done where the pointer is."""

    def __init__(self, draft: Draft, art: Art) -> None:
        self._draft, self._picture, self._tools = draft, BoardPicture(art), Tools()
        self._mark = grid.ROAD
        self._toward: Compass = "east"
        self._sizes: dict[str, int] = {}
        self._shown_for: object = None
        self._strokes = 0
        self._stroke: tuple[Level, Paint] | None = None
        """The level as it was when the drag began, and the paint of that drag."""
        self.hint = ""
        self.camera: Camera | None = None
        """Where the board was last drawn."""

    def draw(self, ui: Ui, room: Box, level: Level) -> None:
        self._follow(level)
        panel, room = room.cut_right(_PANEL)
        values, board = room.cut_top(46)
        ui.fill(values, theme.PANEL)
        ui.fill(panel, theme.PANEL)
        self._draw_values(ui, values.inset(12, 8), level)
        self._draw_panel(ui, panel.inset(12, 8), level)
        self._draw_board(ui, board)

    def _follow(self, level: Level) -> None:
        """Works out again whatever depends on the level, if that has changed."""
        wave = self._draft.cursor.wave + 1
        if (state := (level.map, level.legend, level.theme, wave, self._toward)) == self._shown_for:
            return
        self._shown_for = state
        rows = level.map.split()[:MAX_ROWS] or [""]
        self._rows = grid.resized(tuple(rows), min(MAX_COLUMNS, max(1, *map(len, rows))), len(rows))
        unknown = {
            cell: grid.GRASS
            for cell, mark in grid.marks_of(self._rows).items()
            if mark not in LEGEND and mark not in level.legend
        }
        self._shown = shown = with_map(level, grid.painted(self._rows, unknown))
        self._routes = routes_of(shown.with_changes(shown.changed_in(wave)))
        self._paints = paints_for(shown, self._toward)

    @property
    def _paint(self) -> Paint:
        return next((each for each in self._paints if each.mark == self._mark), self._paints[0])

    def _draw_board(self, ui: Ui, box: Box) -> None:
        tools, rect = self._tools, ui.rect(box)
        camera = self.camera = Camera.fit(self._shown, rect)
        response = ui.interact("map:board", box, focusable=False, tracks=True)
        point = camera.point(ui.input.pixel)
        under = grid.marks_of(self._rows).get(camera.cell(ui.input.pixel) or (-1, -1))
        if response.right_clicked and under:
            self._choose(under)
        if response.pressed and (level := self._draft.reading.level):
            tools.press(self._rows, point)
            self._stroke, self._strokes = (level, self._paint), self._strokes + 1
        if self._stroke and tools.is_dragging:
            if response.held or response.released:
                self._drag_to(point, *self._stroke)
            if not response.held:
                tools.release(point)
        self._tell(camera.cell(ui.input.pixel) if response.hovered else None, under)
        if not ui.visible:
            return
        with ui.clipped(box):
            self._picture.draw(ui, camera, self._shown, self._draft.cursor.wave + 1, self._paints)
            # Nothing else shows a gust, or tells two tides apart.
            badged = (p for p in self._paints if p.mover == "gust" or p is self._paint)
            self._picture.draw_badges(ui, self._shown, badged)
            self._picture.draw_routes(ui, self._routes, self._faults())
            self._picture.draw_cells(ui, tools.selection, theme.FOCUS, 0.15)
            if response.hovered or response.held:
                self._picture.draw_cells(ui, tools.aimed_at(self._rows, point), theme.WHITE, 0.18)

    def _drag_to(self, point: complex, level: Level, paint: Paint) -> None:
        rows = self._tools.dragged_to(point, paint.mark)
        label = "the move" if self._tools.tool == "move" else f"the {paint.name.lower()}"
        self._set_rows(rows, level, label, f"stroke {self._strokes}", paint)

    def _set_rows(
        self, rows: grid.Rows, level: Level, label: str, run: str, paint: Paint | None = None
    ) -> None:
        def change(file: Document) -> Document:
            return with_legend_for(with_rows(file, rows), level, paint, "".join(rows))

        if rows != self._rows and self._draft.edit("levels", label, change, run):
            self._follow(self._draft.reading.level or level)

    def _faults(self) -> list[Cell]:
        file = self._draft.documents["levels"]
        errors = (each for each in self._draft.problems if file and each.file == file.name)
        cells = (cell_at_place(file, each.line, each.column) for each in errors if file)
        return [cell for cell in cells if cell]

    def _tell(self, cell: Cell | None, under: str | None) -> None:
        self.hint = _TOOLS[self._tools.tool][3]
        if cell and (paint := next((each for each in self._paints if each.mark == under), None)):
            self.hint += f"   ·   {paint.name} at column {cell[0] + 1}, row {cell[1] + 1}"

    def _choose(self, mark: str) -> None:
        self._mark = mark
        self._tools.size = self._sizes.get(mark, 1 if mark in _NARROW else 2)
        if self._tools.tool == "move":
            self._tools.tool, self._tools.selection = "brush", set()

    def _draw_panel(self, ui: Ui, box: Box, level: Level) -> None:
        tools, stack = self._tools, Stack(box, gap=8)
        places = stack.take(76).grid(2, 2, gap=6)
        for place, (tool, (name, icon, key, hint)) in zip(places, _TOOLS.items(), strict=True):
            color = theme.FOCUS if tool == tools.tool else None
            tip = Tip(name, hint)
            pressed = button(ui, place, name, icon=icon, color=color, tip=tip, hotkey=key.upper())
            if (pressed or (ui.key and key_name(ui.key) == key)) and not tools.is_dragging:
                tools.tool, tools.selection = tool, set()
        sizes = captioned(ui, stack.take(26), "Brush width")
        size = 1 + tabs(ui, "map:size", sizes, ["1", "2", "3", "4"], tools.size - 1, gap=4)
        if size != tools.size:
            tools.size = self._sizes[self._mark] = size
        foot, swatches = stack.rest.cut_bottom(172, gap=6)
        self._draw_swatches(ui, swatches, level)
        routes, paint = foot.cut_bottom(72, gap=6)
        self._draw_paint(ui, paint)
        self._draw_routes(ui, routes, level)

    def _draw_swatches(self, ui: Ui, box: Box, level: Level) -> None:
        rows, pitch = -(-len(self._paints) // _SWATCHES_A_ROW), box.w / _SWATCHES_A_ROW
        with scroll_area(ui, "map:paints", box, rows * (pitch + 11)) as area:
            for place, paint in zip(area.grid(_SWATCHES_A_ROW, rows), self._paints, strict=False):
                adds = " Painting it adds it to the level's legend." * bool(paint.entry)
                tip = Tip(f"{paint.name}   {paint.mark}", paint.blurb + adds)
                chosen, (name, face) = paint is self._paint, place.inset(4).cut_bottom(11, gap=1)
                id = f"paint:{paint.mark}"
                if card(ui, id, place.inset(1), selected=chosen, color=None, tip=tip).clicked:
                    self._choose(paint.mark)
                ui.picture(face, self._picture.swatch(level, self._paints, paint.mark))
                draw_badge(ui, face, paint)
                ui.text(
                    name.inset(-2, 0), paint.name, _NAME, theme.TEXT if chosen else None, "center"
                )

    def _draw_paint(self, ui: Ui, box: Box) -> None:
        paint = self._paint
        ui.panel(box, theme.INK, 10)
        title, words = box.inset(10, 8).cut_top(26, gap=4)
        ways, title = title.cut_right(116 if paint.toward else 0)
        ui.text(title, paint.name, theme.LABEL)
        ui.paragraph(words, paint.blurb, theme.NOTE, may_cut=True)
        if not paint.toward:
            return
        for place, (way, step) in zip(ways.columns(4, gap=4), WAYS.items(), strict=True):
            is_lit = way == paint.toward
            if button(ui, place, id=f"toward:{way}", color=theme.FOCUS if is_lit else None):
                self._turn(paint, way)
            draw_chevron(ui, place.inset(8), step, theme.INK if is_lit else theme.TEXT)

    def _turn(self, paint: Paint, way: Compass) -> None:
        self._toward = way
        self._follow(self._draft.reading.level or self._shown)
        turned = (p for p in self._paints if (p.mover, p.toward) == (paint.mover, way))
        self._mark = next(turned, paint).mark

    def _draw_routes(self, ui: Ui, box: Box, level: Level) -> None:
        draft, lengths = self._draft, self._routes.lengths
        title, words = box.cut_top(26, gap=4)
        if any(each.becomes for each in level.legend.values()) and draft.reading.waves:
            scale = Scale(1, 1, len(draft.reading.waves.waves))
            field = captioned(ui, title, "The ground in wave")
            wave = number_field(ui, "map:wave", field, draft.cursor.wave + 1, scale)
            if wave != draft.cursor.wave + 1:
                draft.cursor = draft.cursor._replace(wave=int(wave) - 1, group=0)
        else:
            ui.text(title, "The walk to the crystal", theme.CAPTION)
        for place, gate in zip(words.grid(2, 3), self._shown.gates, strict=False):
            walk = f"{lengths[gate]} tiles" if gate in lengths else "no route"
            color = theme.TEXT if gate in lengths else theme.BAD
            ui.text(place, f"Gate {gate}: {walk}", theme.SMALL, color)

    def _draw_values(self, ui: Ui, row: Box, level: Level) -> None:
        shares, gap = (0.19, 0.16, 0.17, 0.15, 0.165, 0.165), 10
        whole, places = row.w - gap * (len(shares) - 1), []
        for share in shares:
            place, row = row.cut_left(whole * share, gap)
            places.append(place)
        name, scenery, coins, lives, across, down = places
        self._set(
            "name", level.name, line_field(ui, "level:name", name, level.name, "Its name", 40)
        )
        themes = get_args(Theme)
        labels, now = [each.title() for each in themes], themes.index(level.theme)
        chosen = choice(ui, "level:theme", scenery, labels, now, tip="The scenery.")
        self._set("theme", level.theme, themes[chosen])
        for key, caption, place, scale in (
            ("tp", "Coins", coins, Scale(10, 0, 1_000_000)),
            ("lives", "Lives", lives, Scale(1, 1, 100_000)),
        ):
            value, tip = getattr(level, key), f"The {caption.lower()} that the player starts with."
            field = captioned(ui, place, caption)
            self._set(key, value, number_field(ui, f"level:{key}", field, value, scale, tip))
        size = width, height = len(self._rows[0]), len(self._rows)
        tip = "The map grows and shrinks at its right and its foot."
        across, down = captioned(ui, across, "Width"), captioned(ui, down, "Height")
        width = int(number_field(ui, "level:width", across, width, Scale(1, 2, MAX_COLUMNS), tip))
        height = int(number_field(ui, "level:height", down, height, Scale(1, 1, MAX_ROWS), tip))
        if (width, height) != size:
            self._resize(level, width, height)

    def _resize(self, level: Level, width: int, height: int) -> None:
        """Resizes the map as it was before this run of steps, so that one too far cuts nothing."""
        self._tools.selection = set()

        def change(file: Document) -> Document:
            place = file.find(("map",))
            rows = tuple(place.span.text.split() if place else level.map.split())
            return with_rows(file, grid.resized(rows, width, height))

        self._draft.edit("levels", "the size", change, "size")

    def _set(self, key: str, old: Value, new: Value) -> None:
        if new != old and new != "":
            label = {"tp": "the coins"}.get(key, f"the {key}")
            self._draft.edit("levels", label, lambda file: file.set((key,), new), key)
