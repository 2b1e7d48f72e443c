"""The bots, by the names that `--bot` takes."""

from game.bots.bot import Bot
from game.bots.expert import Expert
from game.bots.novice import Novice
from game.content.catalog import Content

ONLY = "only:"


def bot_names(content: Content) -> list[str]:
    """Gives every name that `make_bot` takes."""
    return ["idle", "novice", "expert", *(ONLY + tower for tower in content.towers)]


def make_bot(name: str, content: Content) -> Bot:
    """Makes the bot of that name. Raises ValueError, naming the choices, if there is none."""
    key, names = name.strip().lower(), bot_names(content)
    if key not in names:
        raise ValueError(f"there is no bot {name!r}; choose from {', '.join(names)}")
    if key.startswith(ONLY):
        return Expert(kinds=[key.removeprefix(ONLY)])
    return {"idle": Bot, "novice": Novice, "expert": Expert}[key]()
