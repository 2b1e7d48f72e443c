"""The whole tick on one page: systems, event handlers, what they own, and the managers."""

from game.engine import Manager, Owners, Pass, Phase, Schedule, StateChanged, advance_timers
from game.engine.events import Reactions
from game.sim import events
from game.sim.handlers.attacks import run_damage_behaviors, use_ability, use_weapon
from game.sim.handlers.behavior_hooks import (
    run_death_hooks,
    run_hit_hooks,
    run_leak_hooks,
    run_push_hooks,
    run_spawn_hooks,
)
from game.sim.handlers.deaths import lose_lives, remove_corpse, remove_enemy
from game.sim.handlers.match_flow import enter_state, judge_cleared_wave, turn_tide, wake_groups
from game.sim.handlers.rewards import grant_skill_point, pay_for_wave, reward_kill
from game.sim.managers.damage import DamageManager
from game.sim.managers.dams import DamManager
from game.sim.managers.ground import GroundManager
from game.sim.managers.hazards import HazardManager
from game.sim.managers.lifecycle import LifecycleManager
from game.sim.managers.motion import MotionManager
from game.sim.managers.player import PlayerManager
from game.sim.managers.score import ScoreManager
from game.sim.managers.spawn import SpawnManager
from game.sim.managers.statuses import StatusManager
from game.sim.managers.throws import ThrowManager
from game.sim.managers.towers import TowerManager
from game.sim.managers.waves import WaveManager
from game.sim.state_machine import in_play
from game.sim.systems.animations import expire_animations
from game.sim.systems.behavior_hooks import run_tick_hooks
from game.sim.systems.births import release_births
from game.sim.systems.conditions import watch_conditions
from game.sim.systems.dams import tend_dams
from game.sim.systems.gates import spawn_waves
from game.sim.systems.gusts import blow_gusts
from game.sim.systems.movement import move_enemies, steer_enemies
from game.sim.systems.pools import soak_in_pools
from game.sim.systems.projectiles import fly_projectiles
from game.sim.systems.referee import clear_waves, judge_match, open_wave
from game.sim.systems.stalling import lose_patience, squeeze_through_jams
from game.sim.systems.statuses import expire_statuses, tick_statuses
from game.sim.systems.throws import follow_throws
from game.sim.systems.towers import credit_walls, fire_towers, start_cooldowns

# Each of the player's inputs has had a commit of its own by now. Every phase ends in one too.
SCHEDULE: Schedule = {
    Phase.PRE: (
        Pass("clock", advance_timers, when=in_play),
        Pass("waves", open_wave, spawn_waves, release_births, when=in_play),
    ),
    Phase.MAIN: (
        Pass("movement", move_enemies, squeeze_through_jams, lose_patience, when=in_play),
        Pass("crowd", follow_throws, tend_dams, blow_gusts, when=in_play),
        Pass("combat", fire_towers, fly_projectiles, soak_in_pools, tick_statuses, when=in_play),
    ),
    Phase.POST: (
        Pass("referee", watch_conditions, clear_waves, judge_match, when=in_play),
        Pass("towers", start_cooldowns, credit_walls, when=in_play),
        Pass("enemies", expire_statuses, run_tick_hooks, when=in_play),
        Pass("steering", steer_enemies, when=in_play),
        Pass("cleanup", expire_animations),
    ),
}

REACTIONS: Reactions = {
    events.TowerFired: (use_weapon,),
    events.AbilityCast: (use_ability,),
    events.EnemySpawned: (run_spawn_hooks,),
    events.EnemiesHit: (run_damage_behaviors, run_hit_hooks),
    events.EnemiesPushed: (run_push_hooks,),
    events.EnemiesSlammed: (run_push_hooks,),
    events.EnemyKilled: (run_death_hooks, reward_kill, remove_corpse),
    events.EnemyLeaked: (lose_lives, run_leak_hooks),
    events.DespawnEnemy: (remove_enemy,),
    events.LevelGained: (grant_skill_point,),
    events.WaveStarted: (turn_tide,),
    events.WaveCleared: (pay_for_wave, turn_tide, judge_cleared_wave),
    events.Custom: (wake_groups,),
    StateChanged: (enter_state,),
    # Only the view listens to these.
    events.TowerChanged: (),
    events.HazardSpent: (),
    events.WallCracked: (),
    events.GroundChanged: (),
    events.GustComing: (),
}

# What a system or a handler may change itself. Any other write raises, and must be a command.
_BEHAVIORS = ("enemies.behaviors", "enemies.wake_at")
OWNERS: Owners = {
    spawn_waves: ("waves.active.*.runs.*.sent", "waves.held_back"),
    move_enemies: (
        "physics",
        *(f"enemies.{column}" for column in ("position", "previous", "velocity", "jolt", "spot")),
    ),
    squeeze_through_jams: ("enemies.anchor", "enemies.stalls"),
    fly_projectiles: ("projectiles.*",),
    start_cooldowns: ("towers.*.ready_at",),
    steer_enemies: ("physics", "enemies.velocity"),
    run_tick_hooks: _BEHAVIORS,
    run_spawn_hooks: _BEHAVIORS,
    run_hit_hooks: _BEHAVIORS,
    run_push_hooks: _BEHAVIORS,
    run_death_hooks: _BEHAVIORS,
}


def managers() -> tuple[Manager, ...]:
    """Makes the managers, in the order in which they flush."""
    return (
        TowerManager(),
        DamManager(),
        PlayerManager(),
        DamageManager(),
        StatusManager(),
        ThrowManager(),
        MotionManager(),
        HazardManager(),
        GroundManager(),
        ScoreManager(),
        WaveManager(),
        SpawnManager(),
        LifecycleManager(),
    )
