"""Describes the ground: what a tile of the legend does, and what a wave changes on the map."""

import math

from game.app.match.model import MatchInfo
from game.content.definitions.ground import Compass, Conveyor, Gust, Slope
from game.content.definitions.levels import WALKABLE, Cell
from game.sim.navigation.ground_forces import ticks_to_gust
from game.sim.queries.ground import Change, ComingChange, changes_in, coming_change
from game.sim.units import TICKS_PER_SECOND, ticks
from game.widgets import Fact, Tip, theme

_WAYS: dict[Compass, str] = {"north": "up", "east": "right", "south": "down", "west": "left"}
_NEWS: dict[Change, str] = {
    "floods": "The tide comes in",
    "drains": "The tide goes out",
    "falls": "The wall falls",
    "opens": "A new way opens",
    "closes": "A way closes",
    "changes": "The ground changes",
}
_WASHED = "Slimes that are caught on it are washed back unharmed."


def change_news(changes: list[Change]) -> list[str]:
    """A few words for each of these changes of the ground."""
    if "floods" not in changes or "drains" not in changes:
        return [_NEWS[change] for change in changes]
    rest = (change for change in changes if change not in ("floods", "drains"))
    return ["The tide turns", *(_NEWS[change] for change in rest)]


def gate_news(info: MatchInfo, wave: int) -> list[str]:
    """A few words for each gate that opens in a wave."""
    return [
        f"Gate {gate} opens" for gate, first in info.previews.gate_openings.items() if first == wave
    ]


def wave_news(info: MatchInfo, wave: int) -> list[str]:
    """All that a coming wave will change on the map."""
    return change_news(changes_in(info.world, wave)) + gate_news(info, wave)


def ground_tip(info: MatchInfo, cell: Cell) -> Tip | None:
    """Says all that is special about a tile, other than being a hazard."""
    world, tips = info.world, []
    for gate, wave in info.previews.gate_openings.items():
        if cell in world.level.gates[gate] and wave > world.waves.current:
            opens = Fact("Opens in", f"wave {wave}", theme.TP)
            tips.append(Tip(f"Gate {gate}", "It is shut: nothing comes this way yet.", [opens]))
    if ground := world.level.ground_at(cell):
        mark = world.board.unsettled.get(cell)
        if mark and (coming := coming_change(world, mark)):
            tips.append(_change_tip(coming))
        if world.board.tile(cell) in WALKABLE:
            tips += [_slope_tip(ground.slope)] if ground.slope else []
            tips += [_belt_tip(ground.conveyor)] if ground.conveyor else []
        tips += [_gust_tip(ground.gust, info.match.ticks)] if ground.gust else []
    if not tips:
        return None
    facts = [fact for tip in tips for fact in tip.facts]
    return Tip(", ".join(tip.title for tip in tips), "\n".join(tip.text for tip in tips), facts)


def _change_tip(coming: ComingChange) -> Tip:
    verb, facts = coming.change.capitalize(), []
    if coming.wave:
        facts.append(Fact(f"{verb} in", f"wave {coming.wave}", theme.TP))
    if coming.slams_left:
        facts.append(Fact("Slams that it can still take", f"{coming.slams_left:,}", theme.TP))
    if coming.change == "falls":
        return Tip("Weak wall", "Once it is down, slimes can come through, for good.", facts)
    title = "Tidal ground" if coming.change in ("floods", "drains") else "Shifting ground"
    washed = f" {_WASHED}" * (coming.change in ("floods", "closes"))
    return Tip(
        title, f"It will turn to {coming.tile}, so nothing can be built here.{washed}", facts
    )


def _slope_tip(slope: Slope) -> Tip:
    facts = [
        Fact("Downhill is", _WAYS[slope.toward]),
        Fact("Walking down", f"{slope.steepness:.0%} faster"),
        Fact("Walking up", f"{slope.steepness:.0%} slower"),
    ]
    return Tip("Slope", "A slime that is thrown downhill rolls a long way.", facts)


def _belt_tip(belt: Conveyor) -> Tip:
    runs = Fact(f"Runs {_WAYS[belt.toward]}", f"{belt.speed:g} tiles/s")
    return Tip("Conveyor", "It carries every slime on the ground, however heavy.", [runs])


def _gust_tip(gust: Gust, tick: int) -> Tip:
    left = ticks_to_gust(gust, tick)
    name, wait = ("Next in", left) if left > 0 else ("Drops in", ticks(gust.lasts) + left)
    facts = [
        Fact(f"Blows {_WAYS[gust.toward]}", f"{gust.speed:g} tiles/s"),
        Fact("Lasts", f"{gust.lasts:g} s in every {gust.every:g}"),
        Fact(name, f"{math.ceil(wait / TICKS_PER_SECOND)} s", theme.TP),
    ]
    text = (
        "They carry light slimes and flyers most. "
        "A slime that clings to an edge in one falls at the least push."
    )
    return Tip("Gusts", text, facts)
