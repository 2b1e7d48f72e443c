"""The buttons of the aimed abilities, with their cooldowns."""

import math
from functools import partial

from game.app.key_bindings import key_mark
from game.app.match.hud.tower_facts import figure
from game.app.match.interaction.selection import Selection
from game.app.match.interaction.tools import held_ability, pick_ability
from game.app.wording import sentences
from game.sim.behaviors.impact import describe_effects
from game.sim.orders import cooldown_timer
from game.sim.units import TICKS_PER_SECOND, in_tiles
from game.widgets import Box, Fact, Tip, Ui, card, compact, theme

_GAP = 5
_SECONDS = theme.Style("title", 17, outline=theme.INK)
_KEY = theme.Style("bold", 12, outline=theme.INK)


def abilities_width(hand: Selection, side: float, most: float) -> float:
    return min(most, max(0, len(hand.content.abilities) * (side + _GAP) - _GAP))


def abilities_state(hand: Selection) -> object:
    return held_ability(hand), [_seconds_left(hand, key) for key in hand.content.abilities]


def _seconds_left(hand: Selection, key: str) -> int:
    return math.ceil(hand.match.ctx.timers.left(cooldown_timer(key)) / TICKS_PER_SECOND)


def draw_abilities(ui: Ui, hand: Selection, box: Box) -> None:
    keys = list(hand.content.abilities)
    for number, (place, key) in enumerate(zip(box.columns(len(keys), _GAP), keys, strict=True), 1):
        left, hotkey = _seconds_left(hand, key), hand.key(f"ability_{number}")
        response = card(
            ui,
            f"ability:{key}",
            place,
            selected=held_ability(hand) == key,
            border=None if left else theme.LINE,
            tip=partial(ability_tip, hand, key),
            hotkey=hotkey,
        )
        if response.clicked:
            pick_ability(ui, hand, key)
        ui.picture(place.inset(4), hand.ability_picture(key))
        if left:
            _draw_cooldown(ui, place, left, _cooldown(hand, key))
        elif place.w > 40:
            ui.text(Box(place.x + 3, place.y + 3, 26, 12), key_mark(hotkey), _KEY)


def ability_tip(hand: Selection, key: str) -> Tip:
    content, ability = hand.content, hand.content.abilities[key]
    facts = [
        Fact(content.damage[kind].name, figure(amount), icon=hand.picture(f"damage/{kind}"))
        for kind, amount in ability.damage.items()
    ]
    facts += [
        Fact("Radius", in_tiles(ability.radius), icon=hand.picture("icons/target")),
        Fact("Cooldown", f"{figure(_cooldown(hand, key))} s", icon=hand.picture("icons/clock")),
    ]
    effects = sentences(describe_effects(content, ability.effects))
    text = "\n".join(filter(None, [ability.blurb, effects]))
    return Tip(ability.name, text, facts, icon=hand.ability_picture(key))


def _cooldown(hand: Selection, key: str) -> float:
    return hand.world.perked(hand.content.abilities[key].cooldown, "cooldown")


def _draw_cooldown(ui: Ui, box: Box, left: int, whole: float) -> None:
    ui.panel(box, theme.faded(theme.INK, 0.3), 10)
    with ui.clipped(box.cut_top(box.h * min(1, left / max(1, whole)))[0]):
        ui.panel(box, theme.faded(theme.INK, 0.5), 10)
    ui.text(box, compact(left), _SECONDS, align="center")
