"""For developers: `python -m game.cli.regenerate` rewrites the files that are generated.

Those are the schemas, the field reference, and the digests of the shipped config.
"""

import json
from pathlib import Path

from game.content.paths import CONFIG
from game.content.writing.reference import reference
from game.content.writing.schemas import schemas
from game.recording.disk import write_atomically
from game.recording.shipped.comparison import DIGESTS, make_digests
from game.sim.behaviors import VOCABULARY
from game.sim.match import load


def generated_files() -> dict[Path, str]:
    """What each generated file of a checkout should hold."""
    files = {CONFIG.parent / "docs" / "reference.md": reference(VOCABULARY)}
    for name, schema in schemas(VOCABULARY).items():
        text = json.dumps(schema, indent=1, ensure_ascii=False)
        files[CONFIG / "schemas" / f"{name}.json"] = text + "\n"
    files[DIGESTS] = json.dumps(make_digests(load()), indent=1) + "\n"
    return files


def regenerate() -> None:
    """Writes every generated file."""
    for path, text in generated_files().items():
        write_atomically(path, text.encode())


if __name__ == "__main__":
    regenerate()
