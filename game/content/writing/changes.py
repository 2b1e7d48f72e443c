"""Says in short sentences what a reload changed."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from typing import Any

from game.content.catalog import FOLDERS, NOUNS, TABLES, Content
from game.content.definitions.conditions import Condition
from game.content.definitions.fields import Definition
from game.content.definitions.waves import Wave, WaveFile
from game.content.problems import printable

MOST_DETAILS = 3


def describe_changes(old: Content, new: Content) -> list[str]:
    """Returns a sentence for each change, such as `Wave 3 of meadow: drip count 8 to 12.`

    It is empty only if the two are equal.
    """
    sentences = []
    if old.rules != new.rules:
        sentences.append(_sentence("Rules", _differences("", old.rules, new.rules)))
    for kind in (*TABLES, *FOLDERS):
        before, after, noun = getattr(old, kind), getattr(new, kind), NOUNS[kind].capitalize()
        sentences += [f"{noun} {key} removed." for key in before if key not in after]
        for key, entry in after.items():
            if key not in before:
                sentences.append(f"{noun} {key} added.")
            elif entry != before[key] and kind == "waves":
                sentences += _wave_sentences(key, before[key], entry)
            elif entry != before[key]:
                sentences.append(_sentence(f"{noun} {key}", _differences("", before[key], entry)))
    return [printable(sentence) for sentence in sentences]


def needs_restart(old: Content, new: Content, level_key: str) -> bool:
    """Tells whether the level is gone, or has changed in what a match fixes at its start."""
    if level_key not in new.levels:
        return True
    before, after = old.levels[level_key], new.levels[level_key]
    return (before.map.split(), before.tiles, before.tp, before.lives) != (
        after.map.split(),
        after.tiles,
        after.tp,
        after.lives,
    )


def edited_waves(old: Content, new: Content, level_key: str) -> list[int]:
    """Returns the numbers of the level's written waves that both have, and that differ."""
    if level_key not in old.levels or level_key not in new.levels:
        return []
    pairs = zip(old.waves_of(level_key).waves, new.waves_of(level_key).waves, strict=False)
    return [number for number, (before, after) in enumerate(pairs, 1) if before != after]


def _wave_sentences(key: str, old: WaveFile, new: WaveFile) -> Iterator[str]:
    if len(old.waves) == len(new.waves):
        blocks = [(0, len(old.waves), 0, len(new.waves))]
    else:  # Line the waves up, so that one inserted wave does not read as all later ones changed.
        matcher = SequenceMatcher(None, [*map(repr, old.waves)], [*map(repr, new.waves)])
        blocks = [(a, b, c, d) for _, a, b, c, d in matcher.get_opcodes()]
    for old_start, old_end, new_start, new_end in blocks:
        befores, afters = old.waves[old_start:old_end], new.waves[new_start:new_end]
        for number, (before, after) in enumerate(zip(befores, afters, strict=False), new_start + 1):
            if before != after:
                yield _sentence(f"Wave {number} of {key}", _wave_differences(before, after))
        if len(afters) > len(befores):
            yield f"{_span(new_start + len(befores) + 1, new_end)} of {key} added."
        if len(befores) > len(afters):
            yield f"{_span(old_start + len(afters) + 1, old_end)} of {key} removed."
    if settings := list(_differences("", old, new.model_copy(update={"waves": old.waves}))):
        yield _sentence(f"Waves of {key}", settings)


def _wave_differences(old: Wave, new: Wave) -> Iterator[str]:
    yield from _differences("", old, new.model_copy(update={"groups": old.groups}))
    if len(old.groups) != len(new.groups):
        yield f"{len(old.groups)} to {len(new.groups)} groups"
        return
    for before, after in zip(old.groups, new.groups, strict=True):
        label = (after.enemy or "mix") if before.enemy == after.enemy else ""
        yield from _differences(label, before, after)


def _differences(label: str, old: Any, new: Any) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, Definition) and type(old) is type(new) and not _short(old):
        for name, field in type(old).model_fields.items():
            key = f"{label} {field.alias or name}".strip()
            yield from _differences(key, getattr(old, name), getattr(new, name))
    elif isinstance(old, dict) and old.keys() == new.keys():
        for key in new:
            yield from _differences(f"{label} {key}", old[key], new[key])
    elif isinstance(old, tuple) and len(old) == len(new) and not _short(old):
        for number, values in enumerate(zip(old, new, strict=True), 1):
            yield from _differences(f"{label} {number}" if len(old) > 1 else label, *values)
    elif (before := _short(old)) and (after := _short(new)):
        yield f"{label} {before} to {after}"
    else:
        yield f"{label} changed"


def _short(value: object) -> str | None:
    if value is None or isinstance(value, bool):
        return {None: "default", True: "on", False: "off"}[value]
    if isinstance(value, Condition):
        return str(value.threshold)
    if isinstance(value, tuple) and all(isinstance(name, str) for name in value):
        return _short("/".join(value) or "none")
    if isinstance(value, int | float):
        return f"{value:.10g}"
    return value if isinstance(value, str) and len(value) <= 24 and "\n" not in value else None


def _span(first: int, last: int) -> str:
    return f"Wave {first}" if first == last else f"Waves {first} to {last}"


def _sentence(subject: str, differences: Iterable[str]) -> str:
    details = list(differences)
    more = len(details) - MOST_DETAILS
    return f"{subject}: {', '.join(details[:MOST_DETAILS])}{f' and {more} more' * (more > 0)}."
