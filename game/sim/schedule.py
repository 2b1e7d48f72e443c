"""The whole tick on one page: what runs, who applies the commands, and who hears the events."""

from game.engine import Manager, Pass, Phase, Schedule, StateChanged, advance_timers
from game.engine.events import Reactions
from game.sim import events
from game.sim.behaviors import behavior_hooks
from game.sim.handlers import deaths, hits
from game.sim.managers.damage import DamageManager
from game.sim.managers.lifecycle import LifecycleManager
from game.sim.managers.motion import MotionManager
from game.sim.managers.player import PlayerManager
from game.sim.managers.score import ScoreManager
from game.sim.managers.spawn import SpawnManager
from game.sim.managers.statuses import StatusManager
from game.sim.managers.towers import TowerManager
from game.sim.managers.waves import WaveManager
from game.sim.state_machine import in_play
from game.sim.systems import referee
from game.sim.systems.gates import spawn_waves
from game.sim.systems.jams import lose_patience, squeeze_through_jams
from game.sim.systems.lingering import (
    expire_animations,
    expire_statuses,
    soak_in_pools,
    tick_statuses,
)
from game.sim.systems.movement import move_enemies, steer_enemies
from game.sim.systems.projectiles import fly_projectiles
from game.sim.systems.towers import fire_towers, use_weapon

# Each of the player's inputs has had a commit of its own by now. Every phase ends in one too.
SCHEDULE: Schedule = {
    Phase.PRE: (
        Pass("clock", advance_timers, when=in_play),
        Pass("waves", referee.open_wave, spawn_waves, when=in_play),
    ),
    Phase.MAIN: (
        Pass("movement", move_enemies, squeeze_through_jams, lose_patience, when=in_play),
        Pass("combat", fire_towers, fly_projectiles, soak_in_pools, tick_statuses, when=in_play),
    ),
    Phase.POST: (
        Pass("referee", referee.clear_waves, referee.judge_match, when=in_play),
        Pass("enemies", expire_statuses, behavior_hooks.run_tick_hooks, when=in_play),
        Pass("steering", steer_enemies, when=in_play),
        Pass("cleanup", expire_animations),
    ),
}

REACTIONS: Reactions = {
    events.TowerFired: (use_weapon,),
    events.AbilityCast: (hits.use_ability,),
    events.EnemySpawned: (behavior_hooks.run_spawn_hooks,),
    events.EnemiesHit: (hits.run_damage_behaviors, behavior_hooks.run_hit_hooks),
    events.EnemyKilled: (behavior_hooks.run_death_hooks, deaths.reward_kill, deaths.bury),
    events.EnemyLeaked: (deaths.lose_lives,),
    events.DespawnEnemy: (deaths.remove_enemy,),
    events.LevelGained: (referee.grant_skill_point,),
    events.WaveCleared: (referee.pay_for_wave,),
    events.Custom: (referee.wake_groups,),
    StateChanged: (referee.enter_state,),
    # Only the view listens to these.
    events.TowerChanged: (),
    events.WaveStarted: (),
}


def managers() -> tuple[Manager, ...]:
    """In the order in which they flush."""
    return (
        TowerManager(),
        PlayerManager(),
        DamageManager(),
        StatusManager(),
        MotionManager(),
        ScoreManager(),
        WaveManager(),
        SpawnManager(),
        LifecycleManager(),
    )
