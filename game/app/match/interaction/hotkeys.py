"""What each key does during a match. `game/app/actions.py` says which key that is."""

import pygame

from game.app.match.hud.bottom_bar import switch_auto_wave
from game.app.match.hud.tower_panel import MODES, UPGRADE_KEYS
from game.app.match.interaction.board_input import Field
from game.app.match.interaction.selection import Selection
from game.app.match.interaction.tools import pick_ability, pick_tower
from game.control.pacing import next_speed
from game.inspector import Inspector
from game.sim.commands import CallWave, Sell, SetTargeting, Upgrade
from game.sim.state.entities import Tower
from game.widgets import Ui

_NUMBERED_TOWERS = 9
_NUMBERED_ABILITIES = 3


def read_keys(ui: Ui, hand: Selection, field: Field, inspector: Inspector) -> None:
    if ui.right_clicked:
        hand.let_go()
    if ui.key is None:
        return
    if press := ui.take_key(pygame.K_ESCAPE):
        if not press.repeat:
            _back_out(ui, hand)
        return
    _pace_keys(ui, hand, inspector)
    _picking_keys(ui, hand, field)
    _tower_keys(ui, hand)


def _back_out(ui: Ui, hand: Selection) -> None:
    if ui.focus:
        ui.set_focus(None)
    elif not hand.let_go():
        hand.app.act("menu")


def _pace_keys(ui: Ui, hand: Selection, inspector: Inspector) -> None:
    pressed = hand.app.keys.pressed
    if pressed(ui, "pause"):
        inspector.paused = not inspector.paused
    elif pressed(ui, "faster"):
        inspector.speed = next_speed(inspector.speed, 1)
    elif pressed(ui, "slower"):
        inspector.speed = next_speed(inspector.speed, -1)
    elif pressed(ui, "call_wave"):
        hand.order(ui, CallWave())
    elif pressed(ui, "auto_wave"):
        switch_auto_wave(hand)
        ui.toast(f"Automatic next wave is {'on' if hand.app.settings.auto_wave else 'off'}")
    elif pressed(ui, "perks"):
        hand.perks_open = True


def _picking_keys(ui: Ui, hand: Selection, field: Field) -> None:
    pressed, held = hand.app.keys.pressed, hand.tool
    for number, kind in enumerate(list(hand.content.towers)[:_NUMBERED_TOWERS], start=1):
        if pressed(ui, f"tower_{number}"):
            pick_tower(ui, hand, kind)
    for number, key in enumerate(list(hand.content.abilities)[:_NUMBERED_ABILITIES], start=1):
        if pressed(ui, f"ability_{number}"):
            pick_ability(ui, hand, key)
    if hand.tool and hand.tool is not held:
        field.show_cursor(ui)
    for action, step in (("next_tower", 1), ("previous_tower", -1)):
        if pressed(ui, action):
            _cycle_towers(ui, hand, field, step)


def _cycle_towers(ui: Ui, hand: Selection, field: Field, step: int) -> None:
    """From left to right across the board."""
    towers = sorted(hand.world.towers.values(), key=lambda tower: tower.cell)
    if not towers:
        ui.refuse("There is no tower yet")
        return
    place = towers.index(hand.tower) + step if hand.tower else min(0, step)
    tower = towers[place % len(towers)]
    hand.select(tower.id)
    field.move_cursor(tower.at)


def _tower_keys(ui: Ui, hand: Selection) -> None:
    for action in (*UPGRADE_KEYS, "targeting", "sell"):
        if not hand.app.keys.pressed(ui, action):
            continue
        if not (tower := hand.tower):
            ui.refuse("Select a tower first")
        elif action == "sell":
            hand.order(ui, Sell(tower.id))
        elif action == "targeting":
            following = MODES[(MODES.index(tower.targeting) + 1) % len(MODES)]
            hand.order(ui, SetTargeting(tower.id, following))
        else:
            _upgrade(ui, hand, tower, UPGRADE_KEYS.index(action))


def _upgrade(ui: Ui, hand: Selection, tower: Tower, choice: int) -> None:
    ranks = hand.content.towers[tower.kind].upgrades(tower.rank)
    if choice < len(ranks):
        hand.order(ui, Upgrade(tower.id, ranks[choice]))
    else:
        ui.refuse("This tower has no choice to make yet" if ranks else "This tower is at its best")
