"""Definitions as JSON-ready data, spelled as YAML spells them."""

from typing import Any

from game.content.definitions.fields import Definition, Vocabulary
from game.content.reading.shapes import FAMILIES, record_of


def to_plain(value: object, vocabulary: Vocabulary) -> Any:
    words = {
        settings: word
        for family in FAMILIES.values()
        for word, settings in family.words(vocabulary).items()
    }

    def convert(value: object) -> Any:
        match value:
            case Definition():
                slots = record_of(type(value)).slots.values()
                fields = {slot.key: convert(getattr(value, slot.attribute)) for slot in slots}
                return {words[type(value)]: fields} if type(value) in words else fields
            case dict():
                return {key: convert(item) for key, item in value.items()}
            case tuple():
                return [convert(item) for item in value]
        return value

    return convert(value)
