"""Finds whether a match plays by the shipped numbers, whatever else in its config has changed."""

import gzip
import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

from game.content.campaign import arsenal
from game.content.catalog import Content
from game.content.definitions.fields import FAMILIES, Definition
from game.content.loading import content_from_plain
from game.sim.saving.match_state import digest
from game.sim.setup import Setup

DIGESTS = Path(__file__).with_name("digests.json")
_LOOKS = frozenset(
    {"blurb", "message", "art", "tint", "color", "theme", "order", "region", "branch"}
)
"""The keys that no rule reads. So is `name`, except in an effect, where it names an event."""
_IN_EVERY_MATCH = ("towers", "abilities", "perks")
_IF_NAMED = ("enemies", "statuses", "pools", "damage")
"""The tables whose entries are part of a match only if another part names them."""


class ContentParts:
    """A content cut into named parts, such as `enemies/drip`, without what only affects looks."""

    def __init__(self, content: Content) -> None:
        self.content = content
        self._known: dict[str, tuple[str, dict[str, object]]] = {}
        """Each part's digest, and the parts that it names."""
        self.change = cache(self._change)
        """The kind of part, such as `waves`, in which a match is not as shipped, or nothing."""

    def digests(self, setup: Setup) -> dict[str, str]:
        """The digest of each part that can affect a match with this setup."""
        level, content = setup.level, self.content
        waves = content.waves_of(level)
        parts: dict[str, object] = {
            f"level/{level}": _without(content.levels[level], "waves", "challenges", "brings"),
            f"waves/{level}": _without(waves, "endless"),
            **({f"waves/{level}/endless": waves.endless} if setup.unending else {}),
            "rules": _without(content.rules, "difficulties"),
            f"difficulty/{setup.difficulty}": content.rules.difficulties.get(setup.difficulty),
            **{table: getattr(content, table) for table in _IN_EVERY_MATCH},
        }
        if setup.campaign or setup.upgrades:
            parts |= {f"campaign/{level}": arsenal(content, level), "upgrades": content.upgrades}
        if setup.challenge is not None:
            challenges = content.levels[level].challenges
            parts[f"challenge/{level}/{setup.challenge}"] = challenges.get(setup.challenge)
        if setup.daily is not None:
            parts["daily rules"] = content.daily
        for name in (ahead := list(parts)):
            if name not in self._known:
                facts = _facts(parts[name])
                self._known[name] = digest(facts), self._named_by(set(_words(facts)))
            if named := self._known[name][1]:
                ahead += [each for each in named if each not in parts]
                parts |= named
        return {name: self._known[name][0] for name in ahead}

    def _named_by(self, words: set[str]) -> dict[str, object]:
        tables = ((table, getattr(self.content, table)) for table in _IF_NAMED)
        return {
            f"{table}/{key}": entries[key]
            for table, entries in tables
            for key in sorted(words & entries.keys())
        }

    def _change(self, setup: Setup) -> str:
        found = self.digests(setup).items()
        changes = [
            next((name.partition("/")[0] for name, now in found if shipped.get(name) != now), "")
            for shipped in shipped_digests().values()
        ]
        return changes[0] if all(changes) else ""


@cache
def shipped_digests() -> dict[str, dict[str, str]]:
    """The digest of each part as it was shipped: today first, and then by each release."""
    return dict(json.loads(DIGESTS.read_bytes()))


def is_shipped_level(level: str) -> bool:
    """Whether the game itself has a level of that key."""
    return any(f"level/{level}" in shipped for shipped in shipped_digests().values())


def was_in_1_0_0(level: str) -> bool:
    """Whether release 1.0.0 had a level of that key."""
    return f"level/{level}" in shipped_digests().get("1.0.0", ())


def make_digests(content: Content) -> dict[str, dict[str, str]]:
    """What `shipped_digests` holds for a release that ships `content`."""
    digests = {"current": all_digests(content)}
    for file in sorted(DIGESTS.parent.glob(frozen_config("*").name)):
        release = file.name.removeprefix("config-").removesuffix(".json.gz")
        plain = json.loads(gzip.decompress(file.read_bytes()))
        digests[release] = all_digests(content_from_plain(plain, content.vocabulary))
    return digests


def frozen_config(release: str) -> Path:
    """The file that holds a release's content, since a digest changes with any new key."""
    return DIGESTS.with_name(f"config-{release}.json.gz")


def all_digests(content: Content) -> dict[str, str]:
    """The digest of every part that some match can use."""
    parts = ContentParts(content)
    digests: dict[str, str] = {}
    for level in content.levels:
        for difficulty in content.rules.difficulties:
            setup = Setup(level, difficulty=difficulty, endless=True, campaign=True, daily="any")
            digests |= parts.digests(setup)
        for challenge in content.levels[level].challenges:
            digests |= parts.digests(Setup(level, challenge=challenge))
    return dict(sorted(digests.items()))


def _without(definition: Definition, *keys: str) -> Definition:
    return definition.model_copy(update=dict.fromkeys(keys))


def _facts(value: Any) -> Any:
    """A definition as plain data, without its looks."""
    if isinstance(value, Definition):
        keys = type(value).model_fields.keys() - _LOOKS
        facts = {key: _facts(getattr(value, key)) for key in keys}
        if isinstance(value, tuple(FAMILIES)):
            return {type(value).__name__: facts}
        return facts | {"name": None}
    if isinstance(value, dict):
        return {key: _facts(each) for key, each in value.items()}
    return [_facts(each) for each in value] if isinstance(value, tuple | list) else value


def _words(facts: Any) -> Iterator[str]:
    """Every text in plain data, keys included."""
    if isinstance(facts, str):
        yield facts
    elif isinstance(facts, dict | list | tuple):
        for each in facts.items() if isinstance(facts, dict) else facts:
            yield from _words(each)
