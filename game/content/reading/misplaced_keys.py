"""Words the error for a key that a definition does not have, and says where the key belongs."""

from collections.abc import Collection
from functools import cache

from game.content.definitions.conditions import Condition
from game.content.definitions.fields import (
    FAMILIES,
    Definition,
    Vocabulary,
    fields_of,
    nested_model,
)
from game.content.definitions.groups import Group
from game.content.definitions.waves import Wave
from game.content.problems import printable, quote
from game.content.reading.advice import broken_pair
from game.content.reading.nodes import Node, Pair, ScalarNode, top_level
from game.content.reading.report import LoadReport, LocatedDefinition
from game.content.reading.spelling import fold, spellings_of, word_for

_MOST_SHOWN = 6
_HOMES = {
    "effect": "it is an effect, and goes under `effects:`, as in `on_spawn: {effects: [...]}`",
    "weapon": "it is a weapon, and goes under a tower's `weapon:`",
    "behavior": "it is a behavior, and goes straight under an enemy's `behaviors:`",
}


def unknown_key(
    pair: Pair, definition: LocatedDefinition, vocabulary: Vocabulary, report: LoadReport
) -> str:
    """Words the error for one key that the definition does not have."""
    text, word = pair.key.text, fold(pair.key.text)
    if message := broken_pair(pair):
        return message
    if text.startswith("-"):
        return f"a space must follow the dash; write {quote('- ' + text[1:])}"
    here = f"unknown key {quote(text)} here"
    if definition.model is Wave and word == "delay":
        return f"{here}; write `countdown`, or move it further in, to each group under `groups:`"
    if "condition" in fields_of(definition.model) and word in map(fold, fields_of(Condition)):
        return f"{here}; to wait for it, write {quote(f'when: {{{text}: {_shown(pair.value)}}}')}"
    if place := _inner_places(definition.model).get(word):
        return f"{here}; it belongs further in, {place}"
    if any(word in spellings_of(outer.model) for outer in definition.lineage()):
        return f"{here}; it belongs further out, so indent it less"
    if "name" in top_level(pair.value) and "name" in fields_of(definition.model):
        return f"{here}; if it is an entry of its own, indent it less"
    for key, field in fields_of(definition.model).items():
        family = FAMILIES.get(nested_model(field.annotation) or Definition)
        for name, settings in vocabulary.words_of(family).items() if family else ():
            if word_for(word, [name]):
                return f"{here}; it belongs further in, under `{key}:`"
            if family == "weapon" and word in map(fold, fields_of(settings)):
                return f"{here}; it belongs further in, as in `{key}: {{{name}: {{{word}: ...}}}}`"
    return f"unknown key {quote(text)}{report.suggest(text, fields_of(definition.model))}"


@cache
def _inner_places(model: type[Definition]) -> dict[str, str]:
    """Returns where each key of the definitions inside this one goes, by its folded spelling."""
    inner = {key: nested_model(field.annotation) for key, field in fields_of(model).items()}
    near: dict[str, str] = {}
    far: dict[str, str] = {}
    for key, nested in reversed(inner.items()):
        if nested and nested is not Condition:
            near |= dict.fromkeys(spellings_of(nested), f"under `{key}:`")
            far |= {
                word: f"under `{key}:` and then {at}" for word, at in _inner_places(nested).items()
            }
    return far | near


def misshapen_groups(definition: LocatedDefinition, enemies: Collection[str]) -> str | None:
    """Words the one error for a wave or a group that is written in another game's shape.

    `enemies` holds the folded keys of the enemies.
    """
    is_wave, written = definition.model is Wave, definition.nodes.keys()
    if not (is_wave or issubclass(definition.model, Group)) or written & {"groups", "enemy", "mix"}:
        return None
    pairs = list(definition.unknown.values())
    if all(fold(key.text) in enemies for key, _ in pairs):
        groups = [f"{{enemy: {key.text}, count: {_count(value)}}}" for key, value in pairs]
        return f"an enemy's name is not a key; give each kind a group: {_as_groups(groups)}"
    keys = [spellings_of(Group).get(fold(key.text)) for key, _ in pairs]
    if is_wave and all(keys) and {"enemy", "mix"}.intersection(keys):
        values = ", ".join(f"{key.text}: {_shown(value)}" for key, value in pairs)
        advice = _as_groups([f"{{{values}}}"])
        return f"these are a group's keys, and a wave holds a list of groups; write {advice}"
    return None


def _as_groups(groups: list[str]) -> str:
    more = ["..."] if len(groups) > _MOST_SHOWN else []
    return printable(f"`groups: [{', '.join(groups[:_MOST_SHOWN] + more)}]`")


def _count(node: Node) -> str:
    return _shown(top_level(node).get("count", node))


def _shown(node: Node) -> str:
    return node.text if isinstance(node, ScalarNode) and 0 < len(node.text) <= 40 else "..."


def word_of_another_family(word: str, family: str, vocabulary: Vocabulary) -> str | None:
    """Words the error for an effect that stands among behaviours, and the like."""
    for other, advice in _HOMES.items():
        if fold(word) in map(fold, vocabulary.words_of(other)):
            return f"there is no {family} {quote(word)}; {advice}"
    return None
