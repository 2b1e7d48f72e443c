"""Writes counts with their nouns, for messages in the terminal and on the screen."""


def counted(count: int, noun: str, plural: str = "s") -> str:
    """Writes a count with its noun, in the plural unless the count is 1.

    >>> counted(1, "slime"), counted(1200, "slime"), counted(2, "match", "es")
    ('1 slime', '1,200 slimes', '2 matches')
    """
    return f"{count:,} {noun}{'' if count == 1 else plural}"
