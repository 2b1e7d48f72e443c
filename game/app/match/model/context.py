"""What a part of the HUD needs to offer the player an order."""

from typing import NamedTuple

from game.app.key_bindings import KeyBindings
from game.app.match.model.match_info import MatchInfo
from game.app.match.model.orders import Orders
from game.app.match.model.selection import Selection


class HudContext(NamedTuple):
    """The match as the player has it: what is known, what is picked, the orders and their keys."""

    info: MatchInfo
    selection: Selection
    orders: Orders
    keys: KeyBindings
