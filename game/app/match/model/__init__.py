"""What the HUD's parts share, in three pieces, so that each part is given only those that it uses.

`MatchInfo` is what can be read, `Selection` is what the player has picked, and `Orders` is the one
way to change the match. A part that offers orders gets all three, as a `HudContext`.
"""

from game.app.match.model.context import HudContext
from game.app.match.model.match_info import MatchInfo
from game.app.match.model.orders import Orders
from game.app.match.model.selection import DRAG, Selection, Tool

__all__ = ["DRAG", "HudContext", "MatchInfo", "Orders", "Selection", "Tool"]
