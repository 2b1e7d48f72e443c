"""Says in words who shares a value through an anchor."""

from game.content.editing.anchors import Sharing
from game.content.editing.lookup import ValuePath
from game.widgets import first_few

_MOST_NAMED = 4


def who_shares(sharing: Sharing) -> str:
    """Names the others, and the anchor.

    >>> who_shares(Sharing(("pack",), (("waves", 2, "groups", 0, "count"), ("lives",))))
    'group 1 of wave 3 and `lives`, through &pack'
    """
    names, more = first_few(list(dict.fromkeys(map(_name, sharing.paths))), _MOST_NAMED)
    *others, last = [*names, f"{more} more"] if more else names
    listed = f"{', '.join(others)} and {last}" if others else last
    return f"{listed}, through {' and '.join(f'&{name}' for name in sharing.anchors)}"


def _name(path: ValuePath) -> str:
    match path:
        case ("waves", int(wave), "groups", int(group), *_):
            return f"group {group + 1} of wave {wave + 1}"
        case ("waves", int(wave), *_):
            return f"wave {wave + 1}"
        case ("endless", "groups", int(group), *_):
            return f"endless group {group + 1}"
    return f"`{'.'.join(map(str, path))}`"
