"""Turns a definition into JSON-ready data, spelled as YAML spells it."""

from typing import Any

from game.content.definitions.fields import Definition, Vocabulary


def to_plain(definition: Definition, vocabulary: Vocabulary) -> dict[str, Any]:
    """Returns every key of a definition, with defaults filled in."""
    return definition.model_dump(mode="json", by_alias=True, context=vocabulary.word_by_class)
