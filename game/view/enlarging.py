"""Enlarges a board that was drawn smaller than the window, on two cores."""

from concurrent.futures import ThreadPoolExecutor

from pygame import Surface, transform

_WORKER = ThreadPoolExecutor(1, "enlarging")


def enlarge(picture: Surface, onto: Surface) -> None:
    """Stretches a picture over all of a surface. Scaling lets other threads run meanwhile."""
    cut = picture.height // 2
    upper, lower = _halves(picture, cut)
    above, below = _halves(onto, cut * onto.height // picture.height)
    other_half = _WORKER.submit(transform.scale, upper, above.size, above)
    transform.scale(lower, below.size, below)
    other_half.result()


def _halves(surface: Surface, cut: int) -> tuple[Surface, Surface]:
    width, height = surface.size
    return surface.subsurface(0, 0, width, cut), surface.subsurface(0, cut, width, height - cut)
