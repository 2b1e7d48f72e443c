"""What leaked in a finished match: who, by which route, what they resisted, and what answers it."""

from itertools import pairwise

import pygame

from game.app.portraits import ability_portrait, enemy_portrait, tower_portrait
from game.app.screens.menu import icon
from game.app.wording import for_the_player, lives, sentences
from game.sim.queries.leaks import LeakFacts, leak_facts
from game.sim.queries.routes import GateRoutes, Route
from game.sim.units import centre
from game.sim.world import World
from game.view.art import Art
from game.view.camera import Camera
from game.view.terrain import bake, crystals
from game.widgets import Box, Stack, Tip, Ui, card, scroll_list, theme
from game.widgets.shapes import with_round_corners

_ROW = 130
_UNHARMED = 0.95
"""The share of its HP with which a slime counts as having met no tower."""
_ZOOM = 2
"""The map is drawn this many times as large and scaled down, which smooths its lines."""


class LeakReport:
    """A row for each kind of slime that leaked, beside a small map of the chosen one's routes."""

    def __init__(self, world: World, art: Art) -> None:
        self._world, self._art = world, art
        self.leaks = leak_facts(world)
        self._ways = GateRoutes(world)
        self._chosen = 0
        self._ground: pygame.Surface | None = None
        self._picture: tuple[object, pygame.Surface] | None = None

    def draw(self, ui: Ui, box: Box) -> None:
        place, listed = box.cut_right(box.w * 0.42, gap=10)
        with scroll_list(
            ui, "leakers", listed._replace(h=listed.h + 6), len(self.leaks), _ROW
        ) as rows:
            for index, row in rows:
                self._draw_row(ui, row.cut_bottom(6)[1], index)
        ui.panel(place, theme.INK, 12)
        caption, place = place.inset(8).cut_top(22, gap=4)
        leak = self.leaks[self._chosen]
        kind = self._world.content.enemies[leak.enemy]
        way = "the way that it flew" if kind.flying else "its way past your towers"
        ui.text(caption.inset(4, 0), f"{kind.name}: {way}", theme.LABEL, may_cut=True)
        if ui.visible:
            self._draw_map(ui, place, leak)

    def _draw_row(self, ui: Ui, box: Box, index: int) -> None:
        content, leak = self._world.content, self.leaks[index]
        kind = content.enemies[leak.enemy]
        response = card(
            ui,
            f"leaker:{leak.enemy}",
            box,
            color=theme.INK,
            selected=index == self._chosen,
            radius=12,
            tip=Tip(kind.name, for_the_player(kind.blurb)),
        )
        if response.clicked or response.focused:
            self._chosen = index
        picture, words = box.inset(10, 7).cut_left(62, gap=8)
        ui.picture(picture, enemy_portrait(self._art, content, leak.enemy))
        stack = Stack(words)
        cost, name = stack.take(24).cut_right(250, gap=6)
        ui.text(
            name, f"{leak.bodies:,} × {kind.name}", theme.HEADING._replace(size=18), may_cut=True
        )
        toll = f"cost {lives(leak.lives)}, with {leak.hp_left:.0%} of their HP left"
        ui.text(
            cost,
            toll if leak.bodies > 1 else toll.replace("their", "its"),
            theme.STRONG,
            theme.BAD,
            "right",
        )
        ui.paragraph(stack.take(40), self._why(leak), theme.BODY._replace(size=14), may_cut=True)
        self._draw_answers(ui, stack.take(28), leak)
        reasons = sentences(*dict.fromkeys(answer.why for answer in leak.answers))
        ui.text(stack.take(20), reasons, theme.NOTE, may_cut=True)

    def _why(self, leak: LeakFacts) -> str:
        content = self._world.content
        kinds = [
            f"{share:.0%} {content.damage[k].name.lower()}" for k, share in leak.resisted.items()
        ]
        resisted = f"resisted {', '.join(kinds)}" if kinds else ""
        blurb = for_the_player(content.enemies[leak.enemy].blurb)
        unharmed = "hardly anything hit it: build along its way" * (leak.hp_left >= _UNHARMED)
        # A blurb mostly says again what was evaded, and is in the row's tip.
        return (
            sentences(unharmed, resisted, *leak.evaded or [blurb])
            or "It resisted nothing of yours."
        )

    def _draw_answers(self, ui: Ui, row: Box, leak: LeakFacts) -> None:
        content = self._world.content
        label, row = row.cut_left(30, gap=4)
        ui.text(label, "Try", theme.LABEL, theme.GOOD)
        if not leak.answers:
            words = "more towers along its way, and a shove before it gets far."
            ui.text(row, words, theme.SMALL, may_cut=True)
        for answer in leak.answers:
            table = content.abilities if answer.is_ability else content.towers
            portrait = ability_portrait if answer.is_ability else tower_portrait
            name = table[answer.key].name
            width = 42 + ui.text_width(name, theme.STRONG)
            if width <= row.w:
                chip, row = row.cut_left(width, gap=5)
                ui.panel(chip.inset(0, 1), theme.RAISED, 8)
                picture, title = chip.inset(3, 1).cut_left(28, gap=3)
                ui.picture(picture, portrait(self._art, content, answer.key))
                ui.text(title, name, theme.STRONG)

    def _draw_map(self, ui: Ui, box: Box, leak: LeakFacts) -> None:
        level, size = self._world.level, ui.rect(box).size
        camera = Camera.fit(level, pygame.Rect(0, 0, size[0] * _ZOOM, size[1] * _ZOOM))
        routes = self._routes(leak)
        wanted = size, leak.enemy, theme.BAD
        if not self._picture or self._picture[0] != wanted:
            large = self._paint(camera, routes, leak)
            small = pygame.transform.smoothscale(large, size)
            self._picture = wanted, with_round_corners(small, ui.px(9))
        ui.image(box, self._picture[1])
        taken: list[Box] = []
        for gate, route in routes.items():
            words = f"Gate {gate}: −{leak.gates.get(gate, leak.lives):,}"
            x, y = (side / _ZOOM / ui.scale for side in camera.pixel(route[0]))
            plate = Box(box.x + x, box.y + y - 20, 0, 0)
            plate = plate.centered(ui.text_width(words, theme.CAPTION) + 30, 20).kept_in(
                box.inset(3)
            )
            if not any(plate.overlap(other).area for other in taken):
                taken.append(plate)
                ui.panel(plate, theme.INK, 8, border=theme.BAD, thickness=1.5)
                heart, text = plate.inset(6, 3).cut_right(14, gap=2)
                ui.text(text, words, theme.CAPTION, theme.TEXT)
                ui.picture(heart, icon(self._art, "heart"))

    def _routes(self, leak: LeakFacts) -> dict[str, Route]:
        """The routes from the gates that these slimes came by, or from all if that is unknown."""
        ways = (
            self._ways.flights
            if self._world.content.enemies[leak.enemy].flying
            else self._ways.walks()
        )
        by_gate = dict(zip(self._world.level.gates, ways, strict=True))
        return {gate: by_gate[gate] for gate in leak.gates or by_gate if by_gate.get(gate)}

    def _paint(self, camera: Camera, routes: dict[str, Route], leak: LeakFacts) -> pygame.Surface:
        world, art = self._world, self._art
        if not self._ground or self._ground.size != camera.rect.size:
            self._ground = bake(art, world.level, camera.rect.size, world.board.changed)
            self._ground.fill((170, 170, 182), special_flags=pygame.BLEND_RGB_MULT)
        surface = self._ground.copy()
        for gate, route in routes.items():
            share = leak.gates.get(gate, 0) / max(1, leak.lives)
            _paint_route(surface, camera, route, 0.12 + 0.12 * share)
        stamps = [
            (art.picture("scenery/crystal", camera.length(2.2)), p) for p in crystals(world.level)
        ]
        for tower in world.towers.values():
            name = world.content.towers[tower.kind].art or tower.kind
            stamps.append((art.tower(name, tower.rank, camera.length(2.1)), centre(tower.cell)))
        for picture, point in stamps:
            surface.blit(picture, picture.get_rect(center=camera.pixel(point)))
        return surface


def _paint_route(surface: pygame.Surface, camera: Camera, route: Route, tiles: float) -> None:
    """Draws a line of that half width, with arrowheads along it."""
    steps = [
        (start + (end - start) * part / count, (end - start) / abs(end - start))
        for start, end in pairwise(route)
        for count in [int(abs(end - start) * 10) + 1]
        for part in range(count * (start != end))
    ]
    for color, more in ((theme.INK, 0.08), (theme.BAD, 0)):
        for point, _ in steps:
            pygame.draw.circle(surface, color, camera.pixel(point), camera.length(tiles + more))
    for point, heading in steps[20::40]:
        head = [
            camera.pixel(point + heading * corner) for corner in (0.5, -0.3 + 0.45j, -0.3 - 0.45j)
        ]
        pygame.draw.polygon(surface, theme.WHITE, head)
        pygame.draw.polygon(surface, theme.INK, head, max(1, camera.length(0.08)))
