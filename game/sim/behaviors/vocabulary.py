"""The words that YAML may use. A new behaviour is one short file, and one line here."""

from game.content.fields import Vocabulary
from game.sim.behaviors.effects.area import Area
from game.sim.behaviors.effects.crush import Crush
from game.sim.behaviors.effects.dash import Dash
from game.sim.behaviors.effects.devour import Devour
from game.sim.behaviors.effects.drag import Drag
from game.sim.behaviors.effects.execute import Execute
from game.sim.behaviors.effects.heal import Heal
from game.sim.behaviors.effects.hurt import Hurt
from game.sim.behaviors.effects.inflict import Inflict
from game.sim.behaviors.effects.jam import Jam
from game.sim.behaviors.effects.knockback import Knockback
from game.sim.behaviors.effects.leave_pool import LeavePool
from game.sim.behaviors.effects.lure import Lure
from game.sim.behaviors.effects.react import React
from game.sim.behaviors.effects.shield import Shield
from game.sim.behaviors.effects.show import Show
from game.sim.behaviors.effects.signal import Signal
from game.sim.behaviors.effects.summon import Summon
from game.sim.behaviors.enemies.every import EverySettings
from game.sim.behaviors.enemies.merge import MergeSettings
from game.sim.behaviors.enemies.on_death import OnDeathSettings
from game.sim.behaviors.enemies.on_hit import OnHitSettings
from game.sim.behaviors.enemies.on_spawn import OnSpawnSettings
from game.sim.behaviors.enemies.phase import PhaseSettings
from game.sim.behaviors.enemies.split_on_death import SplitOnDeathSettings
from game.sim.behaviors.weapons.beam import Beam
from game.sim.behaviors.weapons.chain import Chain
from game.sim.behaviors.weapons.projectile import Projectile
from game.sim.behaviors.weapons.pulse import Pulse

VOCABULARY = Vocabulary(
    effects={
        "area": Area,
        "crush": Crush,
        "dash": Dash,
        "devour": Devour,
        "drag": Drag,
        "execute": Execute,
        "heal": Heal,
        "hurt": Hurt,
        "inflict": Inflict,
        "jam": Jam,
        "knockback": Knockback,
        "leave_pool": LeavePool,
        "lure": Lure,
        "react": React,
        "shield": Shield,
        "show": Show,
        "signal": Signal,
        "summon": Summon,
    },
    weapons={
        "beam": Beam,
        "chain": Chain,
        "projectile": Projectile,
        "pulse": Pulse,
    },
    behaviors={
        "every": EverySettings,
        "merge": MergeSettings,
        "on_death": OnDeathSettings,
        "on_hit": OnHitSettings,
        "on_spawn": OnSpawnSettings,
        "phase": PhaseSettings,
        "split_on_death": SplitOnDeathSettings,
    },
)
