"""Collects the definitions' docstrings from the source, for the schemas and the reference.

pydantic's `use_attribute_docstrings` does so at import, which measured 0.1 s more at every start
of the game. This runs only when the generated files are made again.
"""

import ast
import inspect
from functools import cache
from itertools import pairwise

from game.content.definitions.fields import Definition


def description(model: type[Definition], attribute: str) -> str:
    """Returns the docstring under a field, from the class that declares it."""
    owner = next(base for base in model.__mro__ if attribute in inspect.get_annotations(base))
    return _field_docstrings(owner).get(attribute, "")


@cache
def _field_docstrings(model: type) -> dict[str, str]:
    statements = ast.iter_child_nodes(ast.parse(inspect.getsource(model)).body[0])
    return {
        ast.unparse(field.target): " ".join(ast.literal_eval(below.value).split())
        for field, below in pairwise(statements)
        if isinstance(field, ast.AnnAssign) and isinstance(below, ast.Expr)
    }
