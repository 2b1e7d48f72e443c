"""Builds `dist/slimeline`, a folder that plays with no Python installed. See docs/standalone.md."""

import shutil
import sys
from pathlib import Path

import pygame
from packaging.requirements import Requirement
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import copy_metadata

HERE = Path(CONF["specpath"])
ROOT = HERE.parent
PROGRAMS = {"windowed": "Play Slimeline", "console": "slimeline"}
"""Each script's program. A macOS app starts the first."""
SHIPPED = ("assets", "config")
MANUAL = ("docs", "examples")
FROM_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so")
"""A newer Linux's graphics driver does not load beside an older copy of these."""


def game_modules():
    """Names every module of the game, since some are imported by name and would not be found."""
    files = (file.relative_to(ROOT).with_suffix("") for file in ROOT.glob("game/**/*.py"))
    return [".".join(file.parts).removesuffix(".__init__") for file in files]


def game_data():
    """Lists the files that lie among the modules."""
    files = (file for file in ROOT.glob("game/**/*.*") if file.suffix not in (".py", ".pyc"))
    return [(file, file.parent.relative_to(ROOT)) for file in files]


def library_licenses():
    """Lists the libraries' metadata, which holds their licences. pygame's lies among its docs."""
    lines = (ROOT / "requirements.txt").read_text(encoding="utf-8").splitlines()
    names = (Requirement(line).name for line in lines if line and not line.startswith("#"))
    metadata = [entry for name in names for entry in copy_metadata(name, recursive=True)]
    return [*metadata, (Path(pygame.__file__).parent / "docs/generated/LGPL.txt", "pygame")]


def draw_icon():
    """Draws the logo as a PNG, which PyInstaller turns into an `.ico` or an `.icns`."""
    path = Path(CONF["workpath"], "icon.png")
    logo = pygame.image.load_sized_svg(ROOT / "assets/art/icons/logo.svg", (1024, 1024))
    pygame.image.save(logo, path)
    return str(path)


icon = draw_icon()
analysis = Analysis(
    [HERE / f"{script}.py" for script in PROGRAMS],
    pathex=[ROOT],
    hiddenimports=game_modules(),
    datas=game_data() + library_licenses(),
    # Libraries import these if they are there, and play needs none of them.
    excludes=["PIL", "hypothesis", "mypy", "pytest", "setuptools", "tkinter"],
)
modules = PYZ(analysis.pure)
programs = [
    EXE(
        modules,
        [entry for entry in analysis.scripts if entry[0] not in PROGRAMS.keys() - {script}],
        name=name,
        console=script == "console",
        icon=icon,
        exclude_binaries=True,
        contents_directory="libraries",
    )
    for script, name in PROGRAMS.items()
]
libraries = [entry for entry in analysis.binaries if not entry[0].startswith(FROM_THE_SYSTEM)]
folder = COLLECT(*programs, libraries, analysis.datas, name="slimeline")

# These lie beside the programs, where a player finds them, and not among the libraries.
for name in (*SHIPPED, *MANUAL):
    shutil.copytree(ROOT / name, Path(folder.name, name))
shutil.copy(ROOT / "README.md", folder.name)

if sys.platform == "darwin":
    # An app may be moved by itself, so it has its own copy.
    files = (file for name in SHIPPED for file in (ROOT / name).rglob("*") if file.is_file())
    BUNDLE(
        folder,
        [(str(file.relative_to(ROOT)), str(file), "DATA") for file in files],
        name="Slimeline.app",
        icon=icon,
        # PyInstaller would take `slimeline`'s console to mean that the app has no window.
        info_plist={"LSBackgroundOnly": False, "NSHighResolutionCapable": True},
    )
