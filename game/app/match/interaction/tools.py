"""Picking a tool up: a tower to build, an ability to cast, or a device to turn."""

from game.app.match.interaction.build_tools import TurnTool, build_tool
from game.app.match.interaction.cast_tools import cast_tool
from game.app.match.model import HudContext, Orders
from game.sim.commands import Build, Cast, Turn
from game.sim.state.entities import Tower
from game.widgets import Ui


def pick_tower(ui: Ui, hud: HudContext, kind: str) -> None:
    """Picks a tower to build, or puts it back. One that is too dear can still be planned with."""
    if hud.orders.watching or hud.info.match.over:
        ui.refuse(hud.orders.why_not(Build(kind, (0, 0))))
        return
    held = hud.selection.held_tower == kind
    hud.selection.select(tool=None if held else build_tool(hud.info.content, kind))
    ui.input.focus = None


def pick_ability(ui: Ui, hud: HudContext, key: str) -> None:
    """Picks an ability to aim or puts it back, or says why it cannot be cast."""
    if reason := ability_refusal(hud.orders, key):
        ui.refuse(f"{hud.info.content.abilities[key].name}: {reason}")
        return
    held = hud.selection.held_ability == key
    hud.selection.select(tool=None if held else cast_tool(hud.info.content, key))
    ui.input.focus = None


def pick_turn(ui: Ui, hud: HudContext, device: Tower) -> None:
    """Starts or stops turning a device, or says why it cannot be turned."""
    if hud.selection.tool:
        hud.selection.select(device.id)
    elif reason := hud.orders.why_not(Turn(device.id, -device.aim)):
        ui.refuse(reason)
    else:
        tool = TurnTool(device.id)
        tool.anchor = device.at
        hud.selection.select(device.id, tool)
        ui.input.focus = None


def ability_refusal(orders: Orders, key: str) -> str:
    """The reason why an ability cannot be cast now, or nothing if it can."""
    return orders.why_not(Cast(key, 0j))
