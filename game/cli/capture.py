"""`capture`: remakes the pictures in the README and the docs from the running game."""

import sys
from importlib.util import find_spec
from pathlib import Path

import click

from game.app.suggested_commands import pip_command
from game.cli.launching import require_pygame_ce, scratch_app
from game.cli.output import json_option, print_result
from game.content.problems import printable
from game.recording.disk import replacing
from game.sim.match import load

_WINDOW = (1280, 720)
_FILM = (1024, 576)


@click.command("capture")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@json_option
def command(folder: Path, as_json: bool) -> None:
    """Remake the docs' pictures in FOLDER. Needs Pillow."""
    if not find_spec("PIL"):
        if getattr(sys, "frozen", False):
            raise click.ClickException("capture needs Pillow, which this build leaves out")
        raise click.ClickException(f"capture needs Pillow; run: {pip_command('install', 'pillow')}")
    require_pygame_ce()
    folder.mkdir(parents=True, exist_ok=True)
    files = [str(path) for path in _capture(folder)]
    print_result(as_json, {"files": files}, "\n".join(map(printable, files)))


def _capture(folder: Path) -> list[Path]:
    from PIL import Image

    from game.tools.pictures.editors import show_editors
    from game.tools.pictures.guide import as_image
    from game.tools.pictures.showreel import FRAMES_A_SECOND, film_play, show_wave_graph
    from game.tools.pictures.tour import capture_tour

    film, graph, content = folder / "play.gif", folder / "wave-graph.png", load()
    with scratch_app(content, _WINDOW) as app:
        frames = [as_image(each).resize(_FILM, Image.Resampling.LANCZOS) for each in film_play(app)]
        with replacing(graph) as file:
            as_image(show_wave_graph(app)).save(file, "png", optimize=True)

    # One palette and no dithering leave the board's pixels alike in every frame, so they pack away.
    samples = frames[::10]
    swatch = Image.new("RGB", (_FILM[0], _FILM[1] * len(samples)))
    for place, sample in enumerate(samples):
        swatch.paste(sample, (0, place * _FILM[1]))
    palette = swatch.quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    with replacing(film) as file:
        first.save(
            file, "gif", save_all=True, append_images=rest, duration=1000 / FRAMES_A_SECOND, loop=0
        )

    editors = []
    with scratch_app(content, _WINDOW) as app:
        for name, picture in show_editors(app):
            editors.append(path := folder / f"{name}.png")
            with replacing(path) as file:
                as_image(picture).save(file, "png", optimize=True)

    with scratch_app(content, _WINDOW) as app:
        return [film, graph, *editors, *capture_tour(app, folder)]
