"""Compares words as people spell them, and finds the nearest one to a misspelling."""

import difflib
import re
import unicodedata
from collections.abc import Collection
from functools import cache, lru_cache
from itertools import islice

from game.content.definitions.fields import Definition, fields_of
from game.content.problems import quote

QUOTES = "“”„‘’«»"  # noqa: RUF001
SYNONYMS = {
    "type": ("enemy", "kind"),
    "kind": ("enemy",),
    "enemytype": ("enemy",),
    "amount": ("count",),
    "quantity": ("count",),
    "enemies": ("groups",),
    "spawns": ("groups",),
    "spawninterval": ("interval",),
    "title": ("name",),
    "description": ("blurb",),
    "health": ("hp",),
    "price": ("cost",),
    "duration": ("seconds",),
    "colour": ("color",),
    "behaviours": ("behaviors",),
    "specializations": ("specialisations",),
    **dict.fromkeys(("mincount", "countmin"), ("count",)),
    "countmax": ("max_count",),
    **dict.fromkeys(("difficulties", "onlyon"), ("difficulty",)),
    "statuses": ("status",),
    "shields": ("shield",),
    **dict.fromkeys(("say", "announce", "announcement"), ("message",)),
    **dict.fromkeys(("trigger", "waitfor", "startwhen"), ("when",)),
    **dict.fromkeys(("lives", "livesremaining"), ("lives_left",)),
    **dict.fromkeys(("bosshealth", "bosshpbelow", "bossbelow"), ("boss_hp",)),
    **dict.fromkeys(("armor", "flatarmor", "flatarmour"), ("armour",)),
    **dict.fromkeys(("regen", "regenerate", "regeneration", "regrowth"), ("regrow",)),
    **dict.fromkeys(("onescape", "onexit"), ("on_leak",)),
}
"""Folded words that stand for a key or a behaviour, wherever they are not one themselves."""

_SEPARATORS = re.compile(r"[\s_-]+")
_MOST_COMPARED = 300
_MOST_LISTED = 20


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """Returns a word without its case and separators, for comparing it with others.

    >>> fold("Max-Stacks") == fold("max_stacks") == fold("maxStacks")
    True
    """
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", word).casefold()).strip(QUOTES)


@cache
def spellings_of(model: type[Definition]) -> dict[str, str]:
    """Returns the key of the model that each folded word stands for."""
    fields = fields_of(model)
    synonyms = {word: key for word, keys in SYNONYMS.items() for key in keys if key in fields}
    return synonyms | {fold(key): key for key in fields}


def word_for(typed: str, words: Collection[str]) -> str | None:
    """Returns the vocabulary's word that was typed, or else the one that it is a synonym of.

    >>> word_for("Regen", ["regrow"]), word_for("Regen", ["regrow", "regen"])
    ('regrow', 'regen')
    """
    same = (word for word in words if fold(word) == fold(typed))
    synonyms = (word for word in SYNONYMS.get(fold(typed), ()) if word in words)
    return next(same, None) or next(synonyms, None)


def as_key(word: str) -> str:
    """Returns the one spelling under which an entry or a file is known."""
    return unicodedata.normalize("NFC", word.strip().lower())


def nearest(word: str, known: Collection[str]) -> str | None:
    """Returns the known word that is most like this one, or None if none is close."""
    folded = {fold(name): name for name in islice(known, _MOST_COMPARED)}
    return next((folded[m] for m in difflib.get_close_matches(fold(word)[:60], folded, 1)), None)


def suggestion(word: str, known: Collection[str]) -> str:
    """Returns the end of a message about an unknown word: the nearest known one, or them all."""
    if match := nearest(word, known):
        return f"; did you mean {quote(match)}?"
    if not known:
        return ""
    more = " and more" if len(known) > _MOST_LISTED else ""
    return f"; choose from {', '.join(map(quote, islice(known, _MOST_LISTED)))}{more}"
