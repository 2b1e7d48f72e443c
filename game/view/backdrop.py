"""The opaque pictures that each frame starts from."""

from pygame import Surface


def new_backdrop(size: tuple[int, int]) -> Surface:
    """Makes an opaque surface whose copy onto the frame stays in the processor's cache.

    SDL copies rows that are a multiple of 16 bytes apart straight to memory, and every sprite that
    is then drawn over them takes three times as long. So these rows are an odd number of pixels
    apart.
    """
    return Surface((size[0] | 1, size[1]), depth=32).subsurface((0, 0), size)
