"""Read-only questions about a match's enemies, for all the code outside `sim`.

Every answer is a value or a copy, so nothing can be changed through it. How the enemies are stored
is known only here and in the rules.
"""

from game.sim.queries.enemy_arrays import EnemyArrays, all_enemies, living_enemies
from game.sim.queries.offers import offered_abilities, offered_towers, perk_choices
from game.sim.queries.single_enemy import (
    EnemyFacts,
    HeldStatus,
    enemy_facts,
    kind_of,
    living_enemy,
    position_of,
)
from game.sim.queries.waves import enemies_to_beat
from game.sim.state.enemies import BehaviorState

__all__ = [
    "BehaviorState",
    "EnemyArrays",
    "EnemyFacts",
    "HeldStatus",
    "all_enemies",
    "enemies_to_beat",
    "enemy_facts",
    "kind_of",
    "living_enemies",
    "living_enemy",
    "offered_abilities",
    "offered_towers",
    "perk_choices",
    "position_of",
]
