"""Describes a pit or a patch of spikes as a tooltip."""

import math

from game.app.match.model import MatchInfo
from game.app.throwing_text import pit_words, spike_words
from game.sim.queries.hazards import HazardFacts
from game.widgets import Fact, Tip, theme


def hazard_tip(info: MatchInfo, hazard: HazardFacts) -> Tip:
    """Says what a hazard does, how full it is, and when a spent one works again."""
    rules, is_pit = info.content.rules.throwing, hazard.kind == "pit"
    title = "Chasm" if hazard.chasm else "Pit" if is_pit else "Spikes"
    if not rules or not (wear := hazard.rules):
        return Tip(title, "A slime that is pushed in is gone." if is_pit else "A wall.")
    rules = rules.model_copy(update={hazard.kind: wear})
    color = theme.BAD if hazard.spent else theme.TEXT
    facts = [Fact("Full" if is_pit else "Gummed up", f"{hazard.share:.0%}", color)]
    if hazard.spent:
        facts.append(Fact("Works again in", f"{math.ceil(hazard.share * wear.recovery)} s", color))
    else:
        room = math.ceil((1 - hazard.share) * wear.takes * len(hazard.cells))
        facts.append(Fact("Takes", f"{room:,} more small slime{'s' * (room != 1)}", theme.GOOD))
    return Tip(title, pit_words(rules) if is_pit else spike_words(rules), facts)
