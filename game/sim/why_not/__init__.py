"""Answers to "why not?": the checks that a rule makes, each with its numbers.

No verdict is worked out here. Each comes from the function that the rule itself calls or, for what
is past, from what the rule left on its ticket. This package only asks, and finds the words.
"""

from game.sim.why_not.answers import Answer, Check
from game.sim.why_not.firing import why_not_firing
from game.sim.why_not.healing import why_not_healed
from game.sim.why_not.splitting import why_not_split
from game.sim.why_not.throwing import why_not_thrown
from game.sim.why_not.waves import why_lapsed, why_not_ended, why_not_run, why_not_spawned

__all__ = [
    "Answer",
    "Check",
    "why_lapsed",
    "why_not_ended",
    "why_not_firing",
    "why_not_healed",
    "why_not_run",
    "why_not_spawned",
    "why_not_split",
    "why_not_thrown",
]
