"""Says where the shipped files and the user's own files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the data inside the package, a checkout beside it, and a standalone folder one
# level further up, beside its programs.
_PLACES = (_PACKAGE / "shipped", *_PACKAGE.parents[:2])
_SHIPPED = next((place for place in _PLACES if (place / "assets").is_dir()), _PACKAGE.parent)
ASSETS = _SHIPPED / "assets"
CONFIG = _SHIPPED / "config"
ART = "art"
"""The folder of a config that holds pictures, and the key that names one."""
MANIFEST = "mod"
"""The name, without its suffix, of the file in which a mod says what it is."""
YAML_SUFFIXES = (".yaml", ".yml")


def data_folder() -> Path:
    """Returns the folder of saves, replays, progress and exports."""
    return _home() or platformdirs.user_data_path("slimeline", appauthor=False)


def mods_folder() -> Path:
    """Returns the folder of the player's mods, each of which is a folder or a zip in it."""
    return data_folder() / "mods"


def settings_folder() -> Path:
    """Returns the folder of the player's settings."""
    return _home() or platformdirs.user_config_path("slimeline", appauthor=False)


def cache_folder() -> Path:
    """Returns the folder of files that can be made again, such as synthesised sounds."""
    home = _home()
    return home / "cache" if home else platformdirs.user_cache_path("slimeline", appauthor=False)


def _home() -> Path | None:
    home = os.environ.get("SLIMELINE_HOME")
    return Path(os.path.expanduser(home)) if home else None  # noqa: PTH111 - it never raises.
