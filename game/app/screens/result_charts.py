"""The charts of a finished match: damage by tower, and leaks by wave."""

from functools import partial

from game.app.damage_colors import DELIVERY_COLORS
from game.sim.state.entities import Tower
from game.sim.world import World
from game.view.art import Art
from game.widgets import Box, Fact, Series, Tip, Ui, chart, compact, legend, scroll_list, theme

_ROW = 34


class ResultCharts:
    """Draws the two charts of the results screen from a finished match's world."""

    def __init__(self, world: World, art: Art) -> None:
        self._world, self._art = world, art
        every = (*world.towers.values(), *world.sold.values())
        self._towers = sorted(every, key=_dealt, reverse=True)
        used = {name for tower in self._towers for name in tower.meters}
        self._colors = {name: color for name, color in DELIVERY_COLORS.items() if name in used}

    def draw_damage(self, ui: Ui, room: Box) -> None:
        """Draws a bar for each tower, split by the way in which its damage was dealt."""
        heading, room = room.cut_top(24)
        key, rows_box = room.cut_top(18, gap=6)
        ui.text(heading, "Damage by tower", theme.LABEL)
        legend(ui, key, [Series(name.title(), color, ()) for name, color in self._colors.items()])
        if not self._towers:
            ui.text(rows_box, "No tower was built.", color=theme.DIM, align="center")
        with scroll_list(ui, "damage", rows_box, len(self._towers), _ROW) as rows:
            for index, row in rows:
                self._tower_row(ui, row, self._towers[index])

    def _tower_row(self, ui: Ui, row: Box, tower: Tower) -> None:
        kind = self._world.content.towers[tower.kind]
        title = kind.title(tower.rank) + (" (sold)" if tower.id in self._world.sold else "")
        facts = [Fact(n.title(), compact(hp), self._colors[n]) for n, hp in tower.meters.items()]
        facts += [Fact("Kills", f"{tower.kills:,}"), Fact("Cost", f"{tower.spent:,} TP")]
        ui.interact(f"dealt:{tower.id}", row, tip=Tip(title, facts=facts), focusable=False)
        picture, row = row.cut_left(_ROW, gap=4)
        name, row = row.cut_left(112, gap=6)
        figure, track = row.cut_right(48, gap=6)
        ui.picture(picture, partial(self._art.tower, kind.art or tower.kind, tower.rank))
        ui.text(name, title, theme.SMALL, may_cut=True)
        ui.text(figure, compact(round(_dealt(tower))), theme.STRONG, align="right")
        track = track.centered(track.w, 12)
        ui.panel(track, theme.RAISED, 6)
        # Drawn longest first, so that each part covers the start of the one after it.
        left, most = _dealt(tower), _dealt(self._towers[0]) or 1
        for delivery, color in reversed(self._colors.items()):
            if hp := tower.meters.get(delivery):
                ui.panel(track._replace(w=max(4, track.w * left / most)), color, 6)
                left -= hp

    def draw_leaks(self, ui: Ui, room: Box) -> None:
        """Draws the lives lost to each wave."""
        heading, plot = room.cut_top(24, gap=6)
        ui.text(heading, "Lives lost by wave", theme.LABEL)
        leaks = self._world.ledger.leaks
        if not any(leaks.values()):
            picture, words = plot.centered(plot.w, 130).cut_top(96)
            ui.picture(picture, partial(self._art.picture, "icons/crystal"))
            ui.text(words, "Not one slime got through!", theme.LABEL, theme.GOOD, "center")
            return
        waves = range(
            min(self._world.setup.wave, *leaks), max(self._world.waves.current, *leaks) + 1
        )
        lost = Series("Lives lost", theme.BAD, [leaks.get(wave, 0) for wave in waves])
        chart(ui, "leaks", plot, [lost], labels=list(map(str, waves)), heading="Wave {}")


def _dealt(tower: Tower) -> float:
    return sum(tower.meters.values())
