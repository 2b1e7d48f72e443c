"""`python -m tests.samples.freeze` keeps what this release ships, and a sample of all it stores.

The files stand for those that users have, so they are kept for good. Until the release is out,
`--replace` makes them anew.
"""

import gzip
import json
import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from game import __version__
from game.app.placement import Placement
from game.app.settings import Preferences
from game.app.workshop.editor.files.edited_file import EditedFile
from game.bots.roster import make_bot
from game.cli.regenerate import regenerate
from game.content.campaign import default_upgrades
from game.content.loading import content_to_plain
from game.content.paths import CONFIG
from game.control.mod_library import ModLibrary
from game.control.mod_packing import pack
from game.recording.file import write_recording
from game.recording.progress import Progress
from game.recording.records import Best, DailyBest, ModRecords, Records
from game.recording.session import Session
from game.recording.shipped.comparison import frozen_config
from game.sim.match import load
from game.sim.setup import Setup, daily_setup
from tests.recording.test_release_1_0_0 import facts

SWEET_SHOP = CONFIG.parent / "examples" / "sweet-shop"
MANIFEST = 'format: 1\nname: Copy\nversion: "1.2"\nauthor: Me\nblurb: All.\nneeds: [Sweet Shop]\n'


def write_mods(folder, scratch):
    pack(SWEET_SHOP, folder / "sweet-shop.zip")
    (shutil.copytree(CONFIG, scratch / "new") / "mod.yaml").write_bytes(MANIFEST.encode())
    pack(scratch / "new", folder / "new.zip", SWEET_SHOP)


def write_saves(folder):
    shipped, found = load(), {}
    campaign = Setup("quarry", campaign=True, upgrades=default_upgrades(shipped, "quarry"))
    challenge = next(iter(shipped.levels["meadow"].challenges))
    for name, content, setup in (
        ("campaign", shipped, campaign),
        ("challenge", shipped, Setup("meadow", campaign=True, challenge=challenge)),
        ("daily", shipped, daily_setup(shipped, "2027-01-01")),
        ("mod", load(folder / "sweet-shop.zip"), Setup("sweet_lane")),
    ):
        session = Session.start(content, setup, bot=make_bot("expert", content))
        while not is_worth_saving(match := session.match, name == "campaign"):
            assert not match.over, name
            session.tick()
        write_recording(folder / f"{name}.slime", session.snapshot(keyframe=True))
        found[name] = facts(match)
    (folder / "saves.json").write_bytes(json.dumps(found).encode() + b"\n")


def is_worth_saving(match, needs_a_throw):
    enemies = match.world.enemies
    is_busy = match.world.waves.current >= 2 and len(enemies) > 2
    return is_busy and (not needs_a_throw or enemies.thrown.any())


def write_user_files(folder, home):
    """Writes each of the player's own files, with no value left at its default."""
    preferences = Preferences(lambda changes: None)
    switches = vars(preferences.settings).items()
    preferences.change(
        **{name: not value for name, value in switches if isinstance(value, bool)},
        volume=0.25,
        effects_volume=0.5,
        music_volume=0.0,
        interface_scale=1.1,
        window=Placement(-40, 30, 1600, 900, maximized=True),
        board_resolution="half",
        difficulty="hard",
        slimes_met=("drip",),
        keys={"call_wave": "z"},
    )
    preferences.flush()
    ModLibrary().turn_on_only([Path("sweet-shop.zip"), Path("new.zip")])
    records = Records(
        levels={"meadow": {"hard": Best(True, 4, 5200, 12, 9100)}},
        challenges={"meadow": tuple(load().levels["meadow"].challenges)},
        daily={"2027-01-01": DailyBest(True, 800, 7)},
        upgrades=("tar_spill",),
        seen=("towers/dart",),
    )
    progress = Progress()
    progress._campaign.update(lambda _: records)
    progress._mods.update(lambda _: ModRecords({"sweet-shop": records}))
    for name in ("settings", "mods", "progress", "mod-progress"):
        shutil.copy(home / f"{name}.json", folder)
    (level := home / "yard.yaml").write_bytes(b"name: Saved\n")
    EditedFile("yard", None, level).keep_unsaved(b"name: Unsaved\n")
    shutil.copy(next((home / "unsaved").iterdir()), folder / "unsaved")


def main():
    folder = Path(__file__).with_name(__version__)
    if "dev" in __version__ or (folder.exists() and sys.argv[1:] != ["--replace"]):
        raise SystemExit(f"{__version__} is not a new release. Set `game.__version__` first.")
    folder.mkdir(exist_ok=True)
    plain = json.dumps(content_to_plain(load())).encode()
    frozen_config(__version__).write_bytes(gzip.compress(plain, mtime=0))
    regenerate()
    with TemporaryDirectory() as home:
        os.environ["SLIMELINE_HOME"] = home
        write_mods(folder, Path(home))
        write_saves(folder)
        write_user_files(folder, Path(home))


if __name__ == "__main__":
    main()
