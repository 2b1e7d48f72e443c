"""Works out from the config alone a short scene that shows what a card's subject does."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from game.app.showcase.subjects import Subject
from game.content.catalog import Content
from game.content.definitions.enemies import EnemyKind
from game.content.definitions.towers import FIRST_RANK, Rank
from game.sim.behaviors.effects.area import AreaEffect
from game.sim.behaviors.effects.blow import BlowEffect
from game.sim.behaviors.enemies.every import EverySettings
from game.sim.behaviors.enemies.on_push import OnPushSettings
from game.sim.behaviors.enemies.under_fire import UnderFireSettings
from game.sim.behaviors.hooks import Trait, traits_of
from game.sim.behaviors.impact import Effect
from game.sim.breeds import Breed
from game.sim.commands import Build, SpawnEnemy
from game.sim.queries.status_sources import statuses_left

_ROAD = """
    ..............
    ...t......t...
    ..............
    A############*
    A############*
    .......???....
    ..t....!!!..t.
    ..............
"""
PLAIN = _ROAD.replace("?", ".").replace("!", ".")
PIT = _ROAD.replace("?", "o").replace("!", "o")
SPIKES = _ROAD.replace("?", "x").replace("!", ".")
FIELD = """
    ..............
    ..............
    ...,,,,,,,,...
    A##,,,,,,,,##*
    A##,,,,,,,,##*
    ...,,,,,,,,...
    ..............
    ..............
"""
CAST_AT = 8.2
"""How far along the road, in tiles, the pack is when the scene's ability is cast."""
_POSTS = ((7, 2), (8, 2), (6, 5))
_MAZE = ((5, 2), (5, 3), (5, 4), (8, 3), (8, 4), (8, 5))
_DOWN = 1j
_TOUGHEST, _TOUGHEST_BOSS = 45, 420
"""The HP to which a slime is cut, so that it is hurt and dies within the scene."""
_ARMOURED = 0.3
_FIRST_MOVE = 3.5
"""The seconds into the scene at which a slow boss should make its first move."""


class Scene(NamedTuple):
    """A map, the slimes and towers that start on it, and an ability that is cast at them."""

    map: str
    slimes: list[SpawnEnemy]
    towers: list[Build]
    ability: str | None = None
    skipped: float = 0
    """The seconds that pass unseen, before the towers are built."""


def stage(content: Content, subject: Subject, offered: Container[Subject] | None = None) -> Scene:
    """The scene for a subject. Other towers and abilities appear only if they are `offered`."""
    extras = _Extras(content, offered)
    if subject.table == "towers":
        return _tower_scene(extras, subject.key)
    if subject.table == "enemies":
        return _slime_scene(extras, subject.key)
    ability = content.abilities[subject.key]
    towers = [] if ability.aimed or ability.damage else extras.shooters(1, at=((10, 2),))
    return Scene(PIT if ability.aimed else PLAIN, _pack(extras.plain * 9, 6), towers, subject.key)


class _Extras:
    """Finds the plainest slime, tower and push of a config, for the supporting parts."""

    def __init__(self, content: Content, offered: Container[Subject] | None) -> None:
        self.content = content
        self.towers = {
            key: kind
            for key, kind in content.towers.items()
            if kind.site == "ground" and (offered is None or Subject("towers", key) in offered)
        }
        aimed = [Subject("abilities", key) for key, each in content.abilities.items() if each.aimed]
        self.shove = next((each.key for each in aimed if offered is None or each in offered), None)
        plainest = sorted(content.enemies, key=lambda key: _oddness(content.enemies[key]))
        self.plain = [Breed(key) for key in plainest[:1]]
        self.flyer = [Breed(key) for key in plainest if content.enemies[key].flying][:1]

    def shooters(self, count: int, at: tuple[tuple[int, int], ...] = _POSTS) -> list[Build]:
        """Builds the cheapest tower that deals damage, up to `count` times."""
        armed = [key for key, kind in self.towers.items() if self._first(key).damage]
        armed = [key for key in armed if not self.towers[key].aimed]
        cheapest = min(armed, key=lambda key: self._first(key).cost, default=None)
        return [Build(cheapest, cell) for cell in at[:count] if cheapest]

    def fans(self) -> list[Build]:
        """Builds a device that blows up the road, if there is one."""
        return [Build(key, (8, 2), -1 + 1j) for key in self.towers if _blows(self._first(key))][:1]

    def _first(self, tower: str) -> Rank:
        return self.towers[tower].rank(FIRST_RANK)


def _tower_scene(extras: _Extras, key: str) -> Scene:
    kind = extras.content.towers[key]
    rank, pack = kind.rank(FIRST_RANK), _pack(extras.plain * 8, 3.6, pitch=0.9, abreast=2)
    if kind.site == "field":
        walls = [Build(key, cell, _DOWN) for cell in _MAZE]
        return Scene(FIELD, _pack(extras.plain * 6, 3.2), walls)
    if kind.site == "road":
        # A barrier throws back what it holds, and a post turns it aside.
        built = Build(key, (8, 4), _DOWN) if kind.body != "barrier" else Build(key, (9, 4), -1 + 1j)
        return Scene(PIT, _pack(extras.plain * 12, 6.5), [built])
    if kind.aimed:
        flyers = _pack(extras.flyer * 4, 6.6) if _blows(rank) else []
        return Scene(PIT, flyers + _pack(extras.plain * 8, 5.4), [Build(key, (8, 2), _DOWN)])
    if rank.aura:
        return Scene(PLAIN, pack, [Build(key, (7, 2)), *extras.shooters(2, ((6, 2), (8, 2)))])
    return Scene(PLAIN, pack, [Build(key, (7, 2)), Build(key, (8, 5))])


def _slime_scene(extras: _Extras, key: str) -> Scene:
    content, kind = extras.content, extras.content.enemies[key]
    own = Breed(key, hp=min(1, (_TOUGHEST_BOSS if kind.boss else _TOUGHEST) / kind.hp))
    towers, pushed = extras.shooters(3 if kind.boss else 2), _asks_about_pushes(content, kind)
    ability = extras.shove if pushed and not kind.flying else None
    if kind.boss:
        timed = [each for each in traits_of(kind) if isinstance(each, EverySettings)]
        moves = [each.seconds for each in timed if each.below == 1]
        skipped = min(max(0, min(moves, default=0) - _FIRST_MOVE), 3 / kind.speed)
        start = SpawnEnemy(own, (1.5 if skipped else 5) + 4j)
        return Scene(SPIKES if ability else PLAIN, [start], towers, ability, skipped)
    if kind.radius < 0.2:
        return Scene(PLAIN, _pack([own] * 18, 3.4, pitch=2 * kind.radius, abreast=4), towers)
    if kind.flying:
        return Scene(PLAIN, _pack([own] * 4, 3.6), towers + extras.fans() * kind.wind_only)
    # All keep the subject's pace, so that what it does to its neighbours can be seen.
    pace = kind.speed / content.enemies[extras.plain[0].enemy].speed
    plain = extras.plain[0]._replace(speed=min(1, pace))
    pack = [own, plain, plain, plain, own, plain, plain, plain, own]
    if ability:
        return Scene(SPIKES, _pack(pack, 5), extras.shooters(1, at=((6, 2),)), ability)
    if any(isinstance(effect, AreaEffect) for effect in _effects(traits_of(kind))):
        return Scene(PLAIN, _pack(pack, 3.4), towers)
    return Scene(PLAIN, _pack([own] * 3, 3.4, pitch=1.1, abreast=1), towers)


def _asks_about_pushes(content: Content, kind: EnemyKind) -> bool:
    """Whether a push is what answers a slime, or what it is made to withstand."""
    if not (rules := content.rules.throwing):
        return False
    traits = traits_of(kind)
    if any(isinstance(trait, OnPushSettings) for trait in traits):
        return True
    effects = _effects(trait for trait in traits if not isinstance(trait, UnderFireSettings))
    holds = any(content.statuses[key].steadfast for key in statuses_left(content, (), effects))
    armoured = kind.resist.get(next(iter(content.damage)), 0) >= _ARMOURED
    odd = kind.steadfast or holds or armoured or rules.damage in kind.resist
    return bool(odd) and not kind.boss


def _effects(traits: Iterable[Trait]) -> list[Effect]:
    return [effect for trait in traits for effect in getattr(trait, "effects", ())]


def _blows(rank: Rank) -> bool:
    return any(isinstance(effect, BlowEffect) for effect in rank.effects)


def _oddness(kind: EnemyKind) -> tuple[bool, ...]:
    return kind.boss, kind.flying, bool(kind.behaviors), bool(kind.resist or kind.steadfast)


def _pack(
    breeds: list[Breed], front: float, pitch: float = 0.6, abreast: int = 3
) -> list[SpawnEnemy]:
    """Places slimes on the road in ranks, of which the first is `front` tiles along it."""
    places = (divmod(index, abreast) for index in range(len(breeds)))
    return [
        SpawnEnemy(breed, complex(front - rank * pitch, 4 + (file - (abreast - 1) / 2) * pitch))
        for breed, (rank, file) in zip(breeds, places, strict=True)
    ]
