"""The controls of a selected tower: targeting and its lock, turning, opening and selling."""

from typing import get_args

from game.app.match.hud.tower_facts import TARGETING
from game.app.match.interaction.tools import pick_turn
from game.app.match.model import HudContext, MatchInfo
from game.app.wording import coins
from game.content.definitions.towers import Targeting
from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.commands import OpenDam, Sell, SetLock, SetTargeting
from game.sim.orders import refund, turn_price
from game.sim.state.entities import Tower
from game.widgets import Box, Tip, Ui, button, card, choice, theme

MODES: tuple[Targeting, ...] = get_args(Targeting)


def picks_targets(info: MatchInfo, tower: Tower) -> bool:
    """Whether a tower chooses whom to shoot at, as a device and a wall do not."""
    armed = info.world.stats[tower.id].rank.weapon
    return bool(armed) and not info.content.towers[tower.kind].aimed


def is_dam(info: MatchInfo, tower: Tower) -> bool:
    """Whether a tower holds a crowd until it is opened."""
    return isinstance(info.world.stats[tower.id].rank.weapon, DamWeapon)


def orders_state(hud: HudContext, tower: Tower) -> object:
    """All that these controls show, so that a cached panel knows when to repaint."""
    cost = turn_price(hud.info.match.ctx, tower)
    return tower.targeting, tower.locked, tower.served, tower.open_until, cost, hud.selection.tool


def targeting_controls(ui: Ui, hud: HudContext, box: Box, tower: Tower) -> None:
    """Draws the controls that change whom a tower aims at, and whether it stays on them."""
    lock, modes = box.cut_right(box.h + 2, gap=4)
    _targeting_choice(ui, hud, modes, tower)
    tip = Tip(
        f"Target lock is {'on' if tower.locked else 'off'}",
        "A locked tower stays on each target until that dies or leaves its range.",
    )
    hotkey = hud.keys.label("lock")
    if card(ui, "lock", lock, selected=tower.locked, radius=8, tip=tip, hotkey=hotkey).clicked:
        hud.orders.give(ui, SetLock(tower.id, not tower.locked))
    ui.picture(lock.inset(4), hud.info.picture("icons/lock"))
    if not tower.locked:
        ui.panel(lock.inset(3), theme.faded(theme.RAISED, 0.55), 6)


def device_controls(ui: Ui, hud: HudContext, box: Box, tower: Tower) -> None:
    """Draws the button that turns a device, and for a dam the one that opens it."""
    if is_dam(hud.info, tower):
        place, box = box.cut_right(box.w * 0.38, gap=4)
        order = OpenDam(tower.id)
        if button(
            ui,
            place,
            "Open",
            id="open_dam",
            color=theme.TP,
            tip=Tip("Open the dam", "Throws the crowd that it holds, the way that it faces."),
            hotkey=hud.keys.label("open_dam"),
            disabled=hud.orders.why_not(order),
        ):
            hud.orders.give(ui, order)
    cost, usual = turn_price(hud.info.match.ctx, tower), hud.info.content.rules.turn_cost
    terms = (
        f" It costs {coins(usual)} during a wave, once the device has been used." if usual else ""
    )
    if button(
        ui,
        box,
        f"Turn: {coins(cost)}" if cost else "Turn: free",
        id="turn",
        color=theme.FOCUS if hud.selection.tool else None,
        tip=Tip("Turn", f"Point the way that it should push, and click.{terms}"),
        hotkey=hud.keys.label("targeting"),
    ):
        pick_turn(ui, hud, tower)


def _targeting_choice(ui: Ui, hud: HudContext, box: Box, tower: Tower) -> None:
    current = MODES.index(tower.targeting)
    tip = Tip("Targeting", TARGETING[tower.targeting], hotkey=hud.keys.label("targeting"))
    chosen = choice(ui, "targeting", box, [mode.title() for mode in MODES], current, tip=tip)
    if chosen != current:
        hud.orders.give(ui, SetTargeting(tower.id, MODES[chosen]))


def sell_button(ui: Ui, hud: HudContext, box: Box, tower: Tower) -> None:
    """Draws the button that sells a tower, with its refund."""
    share = (
        f"{hud.info.content.rules.refund:.0%} of the {coins(tower.spent)} spent on it comes back."
    )
    terms = share if tower.served else "It has not fired yet, so its whole price comes back."
    tip = Tip("Sell", f"{terms} A sale made while paused can be undone.")
    label = f"Sell +{coins(refund(hud.info.world, tower))}"
    if button(
        ui, box, label, id="sell", text_color=theme.BAD, tip=tip, hotkey=hud.keys.label("sell")
    ):
        hud.orders.give(ui, Sell(tower.id))
