"""The release and the machine that play a match. A replay is sure to be exact only on the same."""

import platform
import sys
from functools import cache
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field

import game
from game.content.problems import printable
from game.sim.physics.chipmunk import PYMUNK_VERSION

_Text = Annotated[str, Field(max_length=1000)]
_LABELS = {
    "release": "the release",
    "platform": "the platform",
    "python": "Python",
    "cpu_features": "the CPU's features",
}


class Environment(NamedTuple):
    """What decides a match, besides its content, setup and inputs. None stands for unknown."""

    release: _Text
    platform: _Text | None = None
    python: _Text | None = None
    numpy: _Text | None = None
    pymunk: _Text | None = None
    cpu_features: _Text | None = None
    """The names, between spaces, of those by which numpy and the maths library pick kernels."""

    def differences(self) -> dict[str, dict[str, str]]:
        """The known fields that differ in this process, with `recorded` and `current` values."""
        return {
            name: {"recorded": then, "current": now}
            for name, then, now in zip(self._fields, self, current_environment(), strict=True)
            if then is not None and now is not None and then != now
        }

    def explain_differences(self) -> str:
        """A sentence that tells the player how this process differs from the one that recorded."""
        changes = [_describe(name, **values) for name, values in self.differences().items()]
        if not changes:
            return "The release, the platform and the CPU's features are the same as when recorded."
        unknown = "" if self.platform else " The machine that recorded it is not known."
        return printable(f"Changed since it was recorded: {', '.join(changes)}.{unknown}")


@cache
def current_environment() -> Environment:
    """The environment of this process."""
    features = np.show_config("dicts").get("SIMD Extensions", {})
    return Environment(
        release=game.__version__,
        platform=f"{sys.platform} {platform.machine()}",
        python=platform.python_version(),
        numpy=np.__version__,
        pymunk=PYMUNK_VERSION,
        cpu_features=" ".join([*features.get("baseline", ()), *features.get("found", ())]),
    )


def _describe(name: str, recorded: str, current: str) -> str:
    detail = f"{recorded} then, {current} now"
    if name == "cpu_features":
        # The whole lists are long, so only the features that one side lacks are named.
        detail = " ".join(sorted(set(recorded.split()) ^ set(current.split())))
    return f"{_LABELS.get(name, name)} ({detail})"
