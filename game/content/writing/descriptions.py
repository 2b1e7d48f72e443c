"""Collects the definitions' docstrings from the source, for the schemas and the reference.

pydantic's `use_attribute_docstrings` does so at import, which measured 0.1 s more at every start
of the game. This runs only when the generated files are made again.
"""

import ast
import inspect
import sys
from functools import cache
from itertools import pairwise

from game.content.definitions.fields import Definition


def summary(model: type[Definition]) -> str:
    """Returns a definition's docstring as one line."""
    return " ".join((model.__doc__ or "").split())


def description(model: type[Definition], attribute: str) -> str:
    """Returns the docstring under a field, from the class that declares it."""
    owner = next(base for base in model.__mro__ if attribute in inspect.get_annotations(base))
    return _field_docstrings(owner.__module__).get((owner.__name__, attribute), "")


@cache
def _field_docstrings(module: str) -> dict[tuple[str, str], str]:
    found = {}
    for node in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(node, ast.ClassDef):
            for statements in pairwise(node.body):
                match statements:
                    case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                        found[node.name, name] = " ".join(text.split())
    return found
