"""Measures the memory of the process, and of one object with all that it refers to."""

import gc
import sys

import numpy as np


def peak_megabytes() -> int | None:
    """The most memory that this process has held, where the system tells."""
    if sys.platform == "win32":
        return None
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6)


def reachable_megabytes(root: object, outside: list[object]) -> float:
    """The size of all that `root` refers to, without passing through `outside` or a class."""
    seen, ahead, size = set(map(id, outside)), [root], 0
    while ahead:
        if id(each := ahead.pop()) not in seen and not isinstance(each, type):
            seen.add(id(each))
            size += sys.getsizeof(each)
            # A numpy view's memory belongs to its base, which the collector does not list.
            ahead += [each.base] if isinstance(each, np.ndarray) else gc.get_referents(each)
    return size / 1e6
