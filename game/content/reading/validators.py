"""Builds pydantic validators that take YAML nodes in place of Python values.

pydantic describes every type as a core schema: a dict such as `{"type": "int", "ge": 1}`. This
module puts one wrap validator round each value of that schema, which hands the node to the
`Reader`. So a field of any plain type takes YAML's spellings with no annotation of its own, and a
definition that Python code builds is checked by pydantic alone.
"""

from functools import cache, partial
from typing import Any

from pydantic import TypeAdapter, ValidationInfo, ValidatorFunctionWrapHandler
from pydantic_core import CoreConfig, SchemaValidator
from pydantic_core.core_schema import with_info_wrap_validator_function

from game.content.definitions.fields import Definition

Schema = dict[str, Any]
"""A core schema. Its `metadata` holds the `unit` of a `Unit` mark and the `table` of a `Ref`."""
SCALAR_TYPES = ("int", "float", "bool", "str", "literal")
_CONFIG = CoreConfig(extra_fields_behavior="forbid", allow_inf_nan=False, validate_default=True)
_CONTAINER_TYPES = ("model", "tuple", "dict", "nullable", "function-after")
_STRUCTURAL_TYPES = ("definitions", "definition-ref", "model-fields", "model-field", "default")


@cache
def validator_for(annotation: Any) -> SchemaValidator:
    """Returns the validator of a definition's class, or of one of the field types."""
    if isinstance(annotation, type) and issubclass(annotation, Definition):
        annotation.model_rebuild()
    return SchemaValidator(_taking_nodes(TypeAdapter(annotation).core_schema), _CONFIG)


def mark(schema: Schema, name: str) -> Any:
    """Returns the `unit` or the `table` that a schema is marked with, or None."""
    return schema.get("metadata", {}).get(name)


def _taking_nodes(original: Any) -> Any:
    schema = dict(original)
    if schema["type"] not in (*SCALAR_TYPES, *_CONTAINER_TYPES, *_STRUCTURAL_TYPES):
        raise TypeError(f"a definition cannot hold a field of pydantic's type {schema['type']!r}")
    if schema["type"] in ("tuple", "dict"):
        # pydantic would report a wrong size or wrong items, never both, so the reader checks sizes.
        schema = {key: rule for key, rule in schema.items() if not key.endswith("_length")}
    for key in schema.keys() & {"schema", "keys_schema", "values_schema"}:
        schema[key] = _taking_nodes(schema[key])
    for key in schema.keys() & {"items_schema", "definitions"}:
        schema[key] = [_taking_nodes(inner) for inner in schema[key]]
    if "fields" in schema:
        schema["fields"] = {name: _taking_nodes(field) for name, field in schema["fields"].items()}
    # Checking a plain default again for each definition is slow, so it is done here, once.
    if "default" in schema and original["schema"]["type"] in SCALAR_TYPES:
        checked = SchemaValidator(original["schema"]).validate_python(schema["default"])
        schema.update(default=checked, validate_default=False)
    elif schema.get("default", ()) is None:
        schema["validate_default"] = False
    if schema["type"] in _STRUCTURAL_TYPES:
        return schema
    ref = schema.pop("ref", None)
    # For a whole model pydantic would reuse the class's own validator, so wrap only its fields.
    inner = schema["schema"] if schema["type"] == "model" else schema
    return with_info_wrap_validator_function(partial(_call_reader, original), inner, ref=ref)


def _call_reader(
    schema: Schema, value: Any, check: ValidatorFunctionWrapHandler, info: ValidationInfo
) -> Any:
    return info.context.validate(value, schema, check)  # type: ignore[union-attr]
