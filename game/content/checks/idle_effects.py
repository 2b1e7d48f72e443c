"""Warns of an effect that can never do anything, because it skips the only target that it has."""

from typing import Any

from game.content.definitions.enemies import EnemyKind
from game.content.definitions.fields import EffectSettings
from game.content.problems import quote
from game.content.reading.report import LoadReport, LocatedDefinition

_PUSHES = ("knockback", "drag", "lure", "blow", "press")
_NEED_A_TARGET = (
    *_PUSHES, "crush", "dash", "devour", "execute", "heal", "hurt", "inflict", "react", "shield",
)  # fmt: skip
_REACH_OTHERS = "to reach other enemies, put it in `area: {radius: 2, effects: [...]}`"


def check_idle_effects(report: LoadReport) -> None:
    """Warns of each such effect, and says what would make it work."""
    for effect in report.definitions_of(EffectSettings):
        if len(effect.values) == len(effect.nodes) and (reason := _why_idle(effect)):
            report.warn(effect.node, f"{quote(effect.key_path[-1])} does nothing here: {reason}")


def _why_idle(effect: LocatedDefinition) -> str | None:
    word, value = effect.key_path[-1], effect.values_or_defaults()
    *_, entry = effect.lineage()
    has_no_damage = effect.key_path[0] in ("enemies", "pools", "abilities") and not (
        entry.values.get("damage", "damage" in entry.nodes)
    )
    if word in ("hurt", "crush") and has_no_damage and not value.get("damage"):
        return "there is no damage for it to repeat; write `hurt: {damage: {physical: 10}}`"
    if entry.model is not EnemyKind or word not in _NEED_A_TARGET or "area" in effect.key_path[2:]:
        return None
    if effect.key_path[3] == "on_death":
        return f"its only target is the enemy itself, which is dead; {_REACH_OTHERS}"
    if effect.key_path[3] == "on_leak":
        return f"its only target is the enemy itself, which is gone; {_REACH_OTHERS}"
    reason = _why_spared(word, value, entry.values_or_defaults())
    return reason and f"its only target is the enemy itself, and {reason}"


def _why_spared(word: str, effect: dict[str, Any], enemy: dict[str, Any]) -> str | None:
    if word in ("heal", "shield") and enemy["boss"] and effect["share"] and not effect["bosses"]:
        return "it skips bosses; add `bosses: true`"
    if word in ("execute", "devour") and enemy["boss"]:
        return f"it spares bosses; {_REACH_OTHERS}"
    if word in ("inflict", "react") and effect["status"] in enemy["immune"]:
        return f"that is immune to {quote(effect['status'])}; take it out of `immune`"
    if word in _PUSHES and enemy["steadfast"] == 1:
        return f"that has `steadfast: 1`; `dash` moves it anyway, or else, {_REACH_OTHERS}"
    if word == "drag":
        return f"that is at the centre already; {_REACH_OTHERS}"
    if word == "hurt" and all(enemy["resist"].get(kind) == 1 for kind in effect["damage"]):
        return "that resists all of this damage; choose another kind"
    return None
