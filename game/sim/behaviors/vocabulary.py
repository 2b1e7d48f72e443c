"""The words that YAML may use. A new behaviour is one short file, and one line here."""

from game.content.definitions.fields import Vocabulary
from game.sim.behaviors.effects.area import AreaEffect
from game.sim.behaviors.effects.blow import BlowEffect
from game.sim.behaviors.effects.crush import CrushEffect
from game.sim.behaviors.effects.dash import DashEffect
from game.sim.behaviors.effects.devour import DevourEffect
from game.sim.behaviors.effects.drag import DragEffect
from game.sim.behaviors.effects.execute import ExecuteEffect
from game.sim.behaviors.effects.heal import HealEffect
from game.sim.behaviors.effects.hurt import HurtEffect
from game.sim.behaviors.effects.inflict import InflictEffect
from game.sim.behaviors.effects.jam import JamEffect
from game.sim.behaviors.effects.knockback import KnockbackEffect
from game.sim.behaviors.effects.leave_pool import LeavePoolEffect
from game.sim.behaviors.effects.lure import LureEffect
from game.sim.behaviors.effects.press import PressEffect
from game.sim.behaviors.effects.react import ReactEffect
from game.sim.behaviors.effects.shield import ShieldEffect
from game.sim.behaviors.effects.show import ShowEffect
from game.sim.behaviors.effects.signal import SignalEffect
from game.sim.behaviors.effects.summon import SummonEffect
from game.sim.behaviors.enemies.every import EverySettings
from game.sim.behaviors.enemies.merge import MergeOnContactSettings
from game.sim.behaviors.enemies.on_death import OnDeathSettings
from game.sim.behaviors.enemies.on_hit import OnHitSettings
from game.sim.behaviors.enemies.on_leak import OnLeakSettings
from game.sim.behaviors.enemies.on_push import OnPushSettings
from game.sim.behaviors.enemies.on_spawn import OnSpawnSettings
from game.sim.behaviors.enemies.phase import BossPhaseSettings
from game.sim.behaviors.enemies.regrow import RegrowSettings
from game.sim.behaviors.enemies.split_on_death import SplitOnDeathSettings
from game.sim.behaviors.enemies.under_fire import UnderFireSettings
from game.sim.behaviors.weapons.beam import BeamWeapon
from game.sim.behaviors.weapons.chain import ChainWeapon
from game.sim.behaviors.weapons.dam import DamWeapon
from game.sim.behaviors.weapons.lane import LaneWeapon
from game.sim.behaviors.weapons.projectile import ProjectileWeapon
from game.sim.behaviors.weapons.pulse import PulseWeapon

VOCABULARY = Vocabulary(
    effects={
        "area": AreaEffect,
        "blow": BlowEffect,
        "crush": CrushEffect,
        "dash": DashEffect,
        "devour": DevourEffect,
        "drag": DragEffect,
        "execute": ExecuteEffect,
        "heal": HealEffect,
        "hurt": HurtEffect,
        "inflict": InflictEffect,
        "jam": JamEffect,
        "knockback": KnockbackEffect,
        "leave_pool": LeavePoolEffect,
        "lure": LureEffect,
        "press": PressEffect,
        "react": ReactEffect,
        "shield": ShieldEffect,
        "show": ShowEffect,
        "signal": SignalEffect,
        "summon": SummonEffect,
    },
    weapons={
        "beam": BeamWeapon,
        "chain": ChainWeapon,
        "dam": DamWeapon,
        "lane": LaneWeapon,
        "projectile": ProjectileWeapon,
        "pulse": PulseWeapon,
    },
    behaviors={
        "every": EverySettings,
        "merge": MergeOnContactSettings,
        "on_death": OnDeathSettings,
        "on_hit": OnHitSettings,
        "on_leak": OnLeakSettings,
        "on_push": OnPushSettings,
        "on_spawn": OnSpawnSettings,
        "phase": BossPhaseSettings,
        "regrow": RegrowSettings,
        "split_on_death": SplitOnDeathSettings,
        "under_fire": UnderFireSettings,
    },
)
