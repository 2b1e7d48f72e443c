"""The buttons of the aimed abilities, with their cooldowns."""

import math
from functools import partial

from game.app.key_bindings import key_mark
from game.app.match.hud.tower_facts import written_out
from game.app.match.interaction.tools import pick_ability
from game.app.match.model import HudContext, MatchInfo, Selection
from game.app.wording import sentences
from game.sim.behaviors.impact import describe_effects
from game.sim.orders import cooldown_timer
from game.sim.state.tower_stats import cast_effects
from game.sim.sums import side_damage, stat_sum
from game.sim.units import TICKS_PER_SECOND, in_tiles
from game.widgets import Box, Fact, Tip, Ui, card, compact, theme

_GAP = 5
_SECONDS = theme.Style("title", 17, outline=theme.INK)
_KEY = theme.Style("bold", 12, outline=theme.INK)


def abilities_width(info: MatchInfo, side: float, most: float) -> float:
    """The width of the row of ability buttons, each `side` wide, up to `most` in all."""
    return min(most, max(0, len(info.abilities) * (side + _GAP) - _GAP))


def abilities_state(info: MatchInfo, selection: Selection) -> object:
    """All that the ability buttons show, so that a cached panel knows when to repaint."""
    return selection.held_ability, [_seconds_left(info, key) for key in info.abilities]


def recharged(info: MatchInfo, key: str) -> float:
    """The share of an ability's cooldown that has passed. It is 1 when the ability is ready."""
    left = info.match.ctx.timers.left(cooldown_timer(key)) / TICKS_PER_SECOND
    return 1 - left / max(left, _cooldown(info, key)) if left else 1


def _seconds_left(info: MatchInfo, key: str) -> int:
    return math.ceil(info.match.ctx.timers.left(cooldown_timer(key)) / TICKS_PER_SECOND)


def draw_abilities(ui: Ui, hud: HudContext, box: Box) -> None:
    """Draws a button for each ability, with its hotkey or its cooldown."""
    abilities = hud.info.abilities
    for place, key in zip(box.columns(len(abilities), _GAP), abilities, strict=True):
        left, hotkey = _seconds_left(hud.info, key), hud.keys.label(abilities[key])
        response = card(
            ui,
            f"ability:{key}",
            place,
            selected=hud.selection.held_ability == key,
            border=None if left else theme.TP if key == hud.info.shove else theme.LINE,
            tip=partial(ability_tip, hud.info, key),
            hotkey=hotkey,
        )
        if response.clicked:
            pick_ability(ui, hud, key)
        ui.picture(place.inset(4), hud.info.ability_picture(key))
        if left:
            _draw_cooldown(ui, place, left, _cooldown(hud.info, key))
        elif place.w > 40:
            ui.text(Box(place.x + 3, place.y + 3, 26, 12), key_mark(hotkey), _KEY)


def ability_tip(info: MatchInfo, key: str) -> Tip:
    """Describes an ability: its damage, radius, cooldown and effects."""
    content, ability = info.content, info.content.abilities[key]
    modifiers = info.world.general_modifiers
    facts = [
        Fact(content.damage[kind].name, written_out(part), icon=info.picture(f"damage/{kind}"))
        for kind, part in side_damage(ability.damage, 1, modifiers)
    ]
    cooldown = stat_sum(ability.cooldown, "cooldown", modifiers)
    facts += [
        Fact("Radius", in_tiles(ability.radius), icon=info.picture("icons/target")),
        Fact("Cooldown", f"{written_out(cooldown)} s", icon=info.picture("icons/clock")),
    ]
    cast = cast_effects(content, info.world.ledger.perks, key)
    effects = sentences(describe_effects(content, cast, modifiers))
    text = "\n".join(filter(None, [ability.blurb, effects]))
    return Tip(ability.name, text, facts, icon=info.ability_picture(key))


def _cooldown(info: MatchInfo, key: str) -> float:
    return info.world.with_perks(info.content.abilities[key].cooldown, "cooldown")


def _draw_cooldown(ui: Ui, box: Box, left: int, whole: float) -> None:
    ui.panel(box, theme.faded(theme.INK, 0.3), 10)
    with ui.clipped(box.cut_top(box.h * min(1, left / max(1, whole)))[0]):
        ui.panel(box, theme.faded(theme.INK, 0.5), 10)
    ui.text(box, compact(left), _SECONDS, align="center")
