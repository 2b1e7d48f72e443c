"""Everything that a match consists of, apart from the engine's queues, timers and states."""

from collections import deque

from game.content.catalog import Content
from game.content.definitions.combat import Modifier, Stat
from game.content.definitions.conditions import Threshold
from game.content.definitions.fields import EffectSettings
from game.content.definitions.levels import Cell
from game.content.definitions.plans import WavePlan
from game.engine import Context, Engine, Shared
from game.sim.match_rules import MatchLimits
from game.sim.navigation.board import Board, Wall
from game.sim.physics.space import Physics
from game.sim.setup import Setup
from game.sim.state.enemies import Enemies
from game.sim.state.enemy_query import EnemyQuery
from game.sim.state.entities import Animation, Birth, Combo, Pool, Projectile, Sale, Tower
from game.sim.state.hazard_wear import HazardWear
from game.sim.state.ledger import Ledger
from game.sim.state.stats_table import StatsTable
from game.sim.state.status_effects import StatusEffects
from game.sim.state.tower_stats import (
    TowerStats,
    heat_map,
    perk_modifiers,
    shot_effects,
)
from game.sim.state.waves import WaveProgress
from game.sim.sums import stat_sum
from game.sim.units import PLAYER

ANIMATION_IDS = 10**9
"""Animations count their ids from here, so that showing one shifts no other entity's id."""


class World(Shared):
    """The state of a match. Managers change it; systems and handlers get a guarded view."""

    def __init__(self, content: Content, setup: Setup) -> None:
        self.content = content
        self.setup = setup
        self.limits = MatchLimits(content, setup)
        self.level = content.levels[setup.level]
        self.board = Board(self.level, changed=self.level.changed_in(setup.wave))
        self.cracks: dict[str, int] = {}
        """The slams that each wall has borne, by its character in the legend."""
        self.enemies = Enemies(content)
        self.status_effects = StatusEffects(content, self.enemies)
        self.physics = Physics(self.enemies, self.board.walls)
        self.hazards = HazardWear(self.level, content.rules.throwing)
        self.combos: dict[int, Combo] = {}
        self.last_push = 0
        self.open_dams = 0
        self.focus = 0
        """The enemy that the player has told every tower to shoot first. It may be gone."""
        self.heat = heat_map(self.board, ())
        self.barriers: tuple[Wall, ...] = ()
        """The middle line of each closed barrier."""
        self.towers: dict[int, Tower] = {}
        self.sold: dict[int, Tower] = {}
        """The sold towers that have served, which are kept for their meters."""
        self.sales: list[Sale] = []
        """The sales of the latest tick that had any."""
        self.births: deque[Birth] = deque()
        """The enemies that wait for room on the ground, oldest first."""
        self.stats: dict[int, TowerStats] = {}
        self.projectiles: dict[int, Projectile] = {}
        self.pools: dict[int, Pool] = {}
        self.animations: dict[int, Animation] = {}
        lives = setup.lives or self.level.lives
        tp = round(self.level.tp * content.rules.difficulties[setup.difficulty].tp)
        spare = 0 if self.limits.fixed_lives else sum(each.lives for each in content.bonuses)
        self.ledger = Ledger(lives=lives + spare, starting_lives=lives, tp=tp)
        self.waves = WaveProgress(upcoming=setup.wave)
        self.last_entity = 0
        self.last_animation = ANIMATION_IDS
        self.keyframe_due = False
        self._wave_file = content.waves_of(setup.level)
        self.has_conditions = self._wave_file.has_conditions()
        """Whether any wave or group may wait on the lives or a boss. If not, nothing watches."""
        self.general_modifiers: tuple[Modifier, ...] = ()
        self._stats_table = StatsTable(content, ())
        self._effects: dict[tuple[str, str], tuple[EffectSettings, ...]] = {}
        self._apply_general_modifiers()

    def new_id(self) -> int:
        self.last_entity += 1
        return self.last_entity

    def has_given(self, entity: int) -> bool:
        """Whether an id has been given out, to something that may be gone by now."""
        return 0 < entity <= self.last_entity or ANIMATION_IDS < entity <= self.last_animation

    @property
    def room_for_births(self) -> int:
        """How many more enemies fit. Gates stop at the cap, and children get as much room again."""
        cap = self.content.rules.max_enemies
        return max(2 * cap, cap + 100) - len(self.enemies) - len(self.births)

    @property
    def unending(self) -> bool:
        """Whether the waves never end, by the setup or since a victory."""
        return self.setup.unending or self.ledger.victory is not None

    @property
    def last_wave(self) -> int | None:
        """The number of the last wave, or None if the waves never end."""
        return None if self.unending else len(self._wave_file.waves)

    def has_wave(self, number: int) -> bool:
        return self.last_wave is None or number <= self.last_wave

    def plan(self, number: int) -> WavePlan:
        plan = self._wave_file.plan(number, self.setup.seed, self.setup.difficulty)
        income = self.limits.income
        return plan if income == 1 else plan._replace(reward=round(plan.reward * income))

    def trigger_of(self, number: int) -> tuple[str | None, Threshold | None]:
        """What a wave waits for, without the work of planning it."""
        return self._wave_file.trigger_of(number)

    def tower_on(self, cell: Cell) -> Tower | None:
        return next((tower for tower in self.towers.values() if tower.cell == cell), None)

    def stats_for(self, kind: str, rank: str, cell: Cell) -> TowerStats:
        """What a tower would be on this cell, with today's perks and auras."""
        return self._stats_table.stats_for(kind, rank, cell)

    def effects_of(self, kind: str, rank: str) -> tuple[EffectSettings, ...]:
        """What a tower's shot does as it lands, with today's perks."""
        known = self._effects.get((kind, rank))
        return shot_effects(self.content, self.ledger.perks, kind, rank) if known is None else known

    def modifiers_of(self, source: int) -> tuple[Modifier, ...]:
        """A standing tower's terms, or the perks' for an ability. Any other source has none."""
        if source == PLAYER:
            return self.general_modifiers
        return self.stats[source].modifiers if source in self.stats else ()

    def with_perks(self, base: float, stat: Stat) -> float:
        """One of the player's own numbers, such as a bounty or a cooldown, after perks."""
        return (
            stat_sum(base, stat, self.general_modifiers).total if self.general_modifiers else base
        )

    def _apply_general_modifiers(self) -> None:
        self.general_modifiers = tuple(perk_modifiers(self.content, self.ledger.perks, None))
        self.hazards.modify(self.general_modifiers)

    def recompute_towers(self) -> None:
        """Works out all that follows from the towers and the perks. Call it when they change."""
        self._apply_general_modifiers()
        ranks = {(tower.kind, tower.rank) for tower in self.towers.values()}
        self._effects = {r: shot_effects(self.content, self.ledger.perks, *r) for r in ranks}
        if self._stats_table.perks != tuple(self.ledger.perks):
            self._stats_table = StatsTable(self.content, self.ledger.perks)
        self.stats = self._stats_table.update(self.towers.values())
        kinds = self.content.towers
        walls = frozenset(t.cell for t in self.towers.values() if kinds[t.kind].site != "road")
        board = self.board.with_towers(walls)
        if board is not self.board:
            self.board = board
            self.physics.set_walls(board.walls)
        guns = ((tower, self.stats[tower.id]) for tower in self.towers.values())
        self.heat = heat_map(board, [gun for gun in guns if gun[1].rank.weapon])
        self.place_devices()

    def set_ground(self, changed: frozenset[str]) -> None:
        """Has just these characters of the legend be what they become."""
        self.board = self.board.with_ground(changed)
        self.physics.set_walls(self.board.walls)
        self.recompute_towers()

    def boards_to_come(self) -> list[Board]:
        """The board as it stands, and as the ground will yet make it. A sandbox can go back."""
        return self.board.from_wave(
            1 if self.setup.sandbox else max(self.waves.current, self.setup.wave)
        )

    def place_devices(self) -> None:
        """Tells the physics which posts and closed barriers stand on the road."""
        bodies = []
        for tower in self.towers.values():
            body = self.content.towers[tower.kind].body
            if body and not tower.open_until and tower.cell in self.board.open_cells:
                post = tower.at, tower.at
                bodies.append(post if body == "post" else self.board.across(tower.cell))
        self.barriers = tuple((start, end) for start, end in bodies if start != end)
        self.open_dams = sum(bool(tower.open_until) for tower in self.towers.values())
        self.physics.set_devices(bodies)

    def rebuild_physics(self) -> None:
        """Drops what pymunk remembers, so that the columns alone decide what happens next."""
        self.enemies.pack()
        self.physics.rebuild(self.board.walls)


Ctx = Context[World, EnemyQuery]
MatchEngine = Engine[World, EnemyQuery]
