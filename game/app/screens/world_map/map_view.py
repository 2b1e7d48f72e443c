"""The map as a widget: one sheet at a time, with a marker to press for each level."""

import pygame

from game.app.screens.world_map.landscape import SEA, paint_landscape
from game.app.screens.world_map.layout import Island, Layout, lay_out, sheets_of
from game.app.screens.world_map.markers import Marker, draw_banner, draw_footprints, draw_marker
from game.content.campaign import novelties, regions
from game.content.catalog import Content
from game.content.definitions.regions import Region
from game.control.save_service import SaveService
from game.recording.progress import stars_to_earn
from game.view.art import Art
from game.widgets import Box, Fact, Tip, Ui, button, theme

_EXTRA = Region(name="Extra", blurb="These levels are always open.", color=theme.DIM)
_NAMELESS = Region(name="Campaign")


class MapView:
    """Shows one content's campaign, with the progress that the player had when it was made."""

    def __init__(self, content: Content, saves: SaveService, art: Art, level: str) -> None:
        self.content, self._art = content, art
        self._regions = regions(content)
        extras = [key for key in content.levels if key not in content.campaign()]
        self._sheets = sheets_of(self._regions, extras)
        self._markers = {key: _marker(content, saves, key) for key in content.levels}
        self._sheet = next(
            number
            for number, sheet in enumerate(self._sheets)
            if any(level in island.levels for island in sheet)
        )
        self._asked_for: object = None

    def draw(self, ui: Ui, box: Box, chosen: str) -> str | None:
        """Draws the map in a box at the screen's corner, and gives the level that was pressed."""
        layout = lay_out(self._sheets, self._sheet, (box.w, box.h))
        if ui.visible:
            self._draw_landscape(ui, box, layout)
            for leg in layout.legs:
                if leg.to not in self._markers or not self._markers[leg.to].locked:
                    draw_footprints(ui, leg)
        for island, room in layout.banners:
            self._draw_banner(ui, room.kept_in(box.inset(0, 10)), island)
        pressed = None
        for stop in layout.stops:
            marker = self._markers[stop.level]
            if draw_marker(ui, self._art, stop.place, marker, layout.column, stop.level == chosen):
                pressed = stop.level
        return pressed

    def draw_pager(self, ui: Ui, box: Box) -> Box:
        """Offers the other sheets, if there are any, at the left of the box. Gives the rest."""
        if len(self._sheets) == 1:
            return box
        pager, rest = box.cut_left(150, gap=12)
        back, words, on = pager.columns(3)
        count = f"{self._sheet + 1} / {len(self._sheets)}"
        ui.text(words, count, theme.LABEL._replace(outline=theme.INK), align="center")
        for place, step, way, key in (
            (back, -1, "left", pygame.K_PAGEUP),
            (on, 1, "right", pygame.K_PAGEDOWN),
        ):
            tip, hotkey = ("Further on", "PgDn") if step > 0 else ("Further back", "PgUp")
            if button(ui, place, id=f"map:{way}", icon=way, tip=tip, hotkey=hotkey) or ui.take_key(
                key
            ):
                self._sheet = (self._sheet + step) % len(self._sheets)
        return rest

    def _draw_landscape(self, ui: Ui, box: Box, layout: Layout) -> None:
        """Paints the land once its size has held for a frame, so that a resize does not stall."""
        kept: dict[object, pygame.Surface] = ui.memory("landscape", dict)
        rect, levels = ui.rect(box), self.content.levels
        lands = tuple((levels[stop.level].theme, levels[stop.level].map) for stop in layout.stops)
        lairs = frozenset(key for key, marker in self._markers.items() if marker.boss)
        wanted = rect.size, layout.stops, lands, lairs, self._art.scenery_edition
        if wanted not in kept and wanted == self._asked_for:
            kept.clear()
            kept[wanted] = paint_landscape(self._art, layout, levels, lairs, rect.size)
        self._asked_for = wanted
        if wanted in kept:
            ui.image(box, kept[wanted])
        else:
            ui.fill(box, SEA)

    def _draw_banner(self, ui: Ui, room: Box, island: Island) -> None:
        region, stars = _EXTRA, ""
        if island.region is not None:
            region = self.content.regions.get(island.region, _NAMELESS)
            levels = self._regions[island.region]
            earned = sum(
                self._markers[key].stars + sum(self._markers[key].medals) for key in levels
            )
            stars = f"{earned} / {stars_to_earn(self.content, levels)}"
        ribbon = draw_banner(ui, self._art, room, region.name, region.color, stars)
        tip = Tip(region.name, region.blurb, [Fact("Stars", stars)] if stars else [])
        ui.interact(f"region:{island.levels[0]}", ribbon, tip=tip, focusable=False)


def _marker(content: Content, saves: SaveService, key: str) -> Marker:
    campaign, progress, level = content.campaign(), saves.progress, content.levels[key]
    new = novelties(content, key).enemies
    bosses = [(each.name, each.art or kind) for kind in new if (each := content.enemies[kind]).boss]
    stars, won = progress.best(key, content=content).stars, progress.challenges_won(content, key)
    return Marker(
        level=key,
        name=level.name,
        number=campaign.index(key) + 1 if key in campaign else None,
        won=progress.is_won(content, key),
        stars=stars,
        most_stars=max(stars, len(content.rules.stars)),
        medals=tuple(each in won for each in level.challenges),
        boss=bosses[-1] if bosses else None,
        locked=saves.why_locked(content, key),
    )
