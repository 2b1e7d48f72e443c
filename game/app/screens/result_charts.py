"""The charts of a finished match: damage by tower, kills by pushing, and lives lost by wave."""

from functools import partial

from game.app.damage_colors import DELIVERY_COLORS
from game.app.wording import coins
from game.sim.state.entities import Tower
from game.sim.state.ledger import Ledger
from game.sim.world import World
from game.view.art import Art
from game.widgets import (
    Box,
    Fact,
    Series,
    Tip,
    Ui,
    chart,
    chart_part,
    compact,
    legend,
    scroll_list,
    theme,
)

_ROW = 34
PUSH_DELIVERIES = ("slam", "pressure", "fall")


def draw_damage(ui: Ui, room: Box, world: World, art: Art) -> None:
    """Draws a bar for each tower, split by the way in which its damage was dealt."""
    towers = sorted((*world.towers.values(), *world.sold.values()), key=_dealt, reverse=True)
    used = [name for name in DELIVERY_COLORS if any(name in tower.meters for tower in towers)]
    series = [Series(name.title(), DELIVERY_COLORS[name], ()) for name in used]
    heading, room = room.cut_top(24)
    key, rows_box = room.cut_top(18, gap=6)
    ui.text(heading, "Damage by tower", theme.LABEL)
    legend(ui, key, series)
    if not towers:
        ui.text(rows_box, "No tower was built.", color=theme.DIM, align="center")
    with scroll_list(ui, "damage", rows_box, len(towers), _ROW) as rows:
        for index, row in rows:
            _tower_row(ui, row, world, art, towers[index], used, most=_dealt(towers[0]) or 1)


def _tower_row(
    ui: Ui, row: Box, world: World, art: Art, tower: Tower, used: list[str], most: float
) -> None:
    kind = world.content.towers[tower.kind]
    title = kind.title(tower.rank) + (" (sold)" if tower.id in world.sold else "")
    facts = [Fact(n.title(), compact(hp)) for n, hp in tower.meters.items()]
    facts += [Fact("Kills", f"{tower.kills:,}"), Fact("Cost", coins(tower.spent))]
    ui.interact(f"dealt:{tower.id}", row, tip=Tip(title, facts=facts), focusable=False)
    picture, row = row.cut_left(_ROW, gap=4)
    name, row = row.cut_left(112, gap=6)
    figure, track = row.cut_right(48, gap=6)
    ui.picture(picture, partial(art.tower, kind.art or tower.kind, tower.rank))
    ui.text(name, title, theme.SMALL, may_cut=True)
    ui.text(figure, compact(round(_dealt(tower))), theme.STRONG, align="right")
    rest = track = track.centered(track.w, 14)
    ui.fill(track, theme.RAISED)
    for index, delivery in enumerate(used):
        if hp := tower.meters.get(delivery):
            part, rest = rest.cut_left(track.w * hp / most)
            chart_part(ui, part._replace(w=max(1, part.w - 1)), DELIVERY_COLORS[delivery], index)


def draw_push_kills(ui: Ui, room: Box, ledger: Ledger) -> None:
    """Draws the kills by slam, pressure and fall, and their share of all kills."""
    kills = {delivery: ledger.kills.get(delivery, 0) for delivery in PUSH_DELIVERIES}
    heading, row = room.cut_top(24, gap=2)
    share, title = heading.cut_right(120)
    ui.text(title, "Kills by pushing", theme.LABEL)
    words = f"{sum(kills.values()) / max(1, ledger.killed):.0%} of all kills"
    ui.text(share, words, theme.NOTE, align="right")
    for place, (delivery, count) in zip(row.columns(len(kills)), kills.items(), strict=True):
        name, figure = place.cut_bottom(18)
        ui.text(figure, f"{count:,}", theme.HEADING, DELIVERY_COLORS[delivery], "center")
        ui.text(name, delivery.title(), theme.NOTE, align="center")


def draw_losses(ui: Ui, room: Box, losses: dict[int, int], art: Art) -> None:
    """Draws the lives lost during each wave, as the HUD numbered it at the time."""
    heading, plot = room.cut_top(24, gap=6)
    ui.text(heading, "Lives lost by wave", theme.LABEL)
    if not any(losses.values()):
        words, picture = plot.centered(plot.w, min(plot.h, 130)).cut_bottom(30)
        ui.picture(picture, partial(art.picture, "icons/crystal"))
        ui.text(words, "Not one slime got through!", theme.LABEL, theme.GOOD, "center")
        return
    lost = Series("Lives lost", theme.BAD, list(losses.values()))
    chart(ui, "leaks", plot, [lost], labels=list(map(str, losses)), heading="Wave {}")


def _dealt(tower: Tower) -> float:
    return sum(tower.meters.values())
