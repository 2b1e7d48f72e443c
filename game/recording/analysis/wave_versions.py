"""Plays two versions of a level's waves against one layout, and no wave twice."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.content.catalog import Content
from game.content.loading import content_from_plain, content_to_plain
from game.recording.analysis.jobs import JobError
from game.recording.analysis.layout import Layout, LayoutPlayer, WaveResult
from game.recording.blocks import Block
from game.sim.behaviors import VOCABULARY
from game.sim.forecast import roll_call
from game.sim.match import Match
from game.sim.setup import SetupError

MOST_WAVES = 100
"""The number of waves that one job plays of each version."""


class WaveKey(NamedTuple):
    """All that a wave's result depends on, apart from the layout."""

    number: int
    wave: str
    """A digest of the wave as it is written."""
    rest: str
    """A digest of the rest of the config, without any wave."""


Results = dict[WaveKey, WaveResult]


class Version(NamedTuple):
    """One version of the config for one level, in a form that another process can be given."""

    packed: bytes
    keys: tuple[WaveKey, ...]

    @classmethod
    def of(cls, content: Content, level: str) -> "Version":
        plain = content_to_plain(content, level)
        [file] = plain["waves"].values()
        rest = _digest(plain | {"waves": file | {"waves": None}})
        keys = (WaveKey(n, _digest(wave), rest) for n, wave in enumerate(file["waves"], 1))
        return cls(Block.of(plain).packed, tuple(keys))

    def content(self) -> Content:
        return content_from_plain(Block(self.packed).plain(), VOCABULARY)


def play_versions(
    layout: Layout,
    versions: Sequence[Version],
    known: frozenset[WaveKey] = frozenset(),
    near: int = 1,
    most: int | None = MOST_WAVES,
) -> Iterator[tuple[float, Results]]:
    """Plays the waves that are not `known`, and yields the share done with the results so far.

    Edited waves come first, then those with an edited enemy, and among equals the nearest to wave
    `near`. Raises `JobError` if a version lacks what the layout's setup names.
    """
    try:
        players = [LayoutPlayer(version.content(), layout) for version in versions]
    except SetupError as error:
        raise JobError(f"These towers cannot be used: {error}.") from None
    by_key = {
        key: player
        for version, player in zip(versions, players, strict=True)
        for key in version.keys
    }
    numbers = _most_telling_first(layout, versions, players, near)[:most]
    keys = (key for n in numbers for version in versions for key in version.keys[n - 1 : n])
    wanted = [key for key in dict.fromkeys(keys) if key not in known]
    results: Results = {}
    for key in wanted:
        steps = by_key[key].play(key.number)
        try:
            while True:
                next(steps)
                yield len(results) / len(wanted), results
        except StopIteration as end:
            results[key] = end.value
    yield 1.0, results


def _most_telling_first(
    layout: Layout, versions: Sequence[Version], players: Sequence[LayoutPlayer], near: int
) -> list[int]:
    first, last = players[0].content.enemies, players[-1].content.enemies
    edited = {key for key in first if first[key] != last.get(key)}
    world = Match(players[0].content, layout.setup).world

    def urgency(number: int) -> tuple[bool, bool, int]:
        written = {tuple(key.wave for key in each.keys[number - 1 : number]) for each in versions}
        breeds = roll_call(world.plan(number)) if edited and world.has_wave(number) else ()
        return len(written) == 1, edited.isdisjoint(b.enemy for b in breeds), abs(number - near)

    return sorted(range(1, max(len(each.keys) for each in versions) + 1), key=urgency)


def _digest(plain: object) -> str:
    return hashlib.sha256(json.dumps(plain).encode()).hexdigest()[:16]
