"""The names that Windows keeps for devices, and that a file cannot have there."""

import re

_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9¹²³]", re.IGNORECASE)


def is_device_name(stem: str) -> bool:
    """Tells whether Windows refuses this name for a folder, or for a file with any suffix.

    >>> is_device_name("Aux"), is_device_name("auxiliary")
    (True, False)
    """
    return bool(_DEVICE.fullmatch(stem))
