"""A photo as 5 x 5 blocks of colour ratios, which do not change with brightness."""

from __future__ import annotations

import numpy as np

from ...metrics.arrays import Array, Flags

SIDE = 5
# The bands that are divided by red.
GREEN_RED = ("green",)
BOTH_RATIOS = ("green", "blue")
_BANDS = {"green": 1, "blue": 2}
_LARGEST_RATIO = 4.0


def block_inputs(rgb: Array, ratios: tuple[str, ...], valid: Flags | None = None) -> Array:
    """From (band, row, column) to (block row, block column, input), ratio after ratio.

    Blocks at the far edges repeat the last pixels. Invalid pixels take their block's mean.

    >>> block_inputs(np.full((3, 7, 5), 9), BOTH_RATIOS).shape
    (2, 1, 50)
    """
    # The tiny term makes black neutral, and pure green as large as a ratio gets.
    tiny = np.float32(1e-9)
    red = np.maximum(rgb[0].astype(np.float32), tiny)
    planes = [
        np.minimum(np.maximum(rgb[_BANDS[name]].astype(np.float32), tiny) / red, _LARGEST_RATIO)
        for name in ratios
    ]
    blocks = np.stack([_tiled(plane) for plane in planes], axis=2)
    blocks = blocks.reshape(*blocks.shape[:3], SIDE * SIDE)
    if valid is not None and not valid.all():
        known = _tiled(valid).reshape(*blocks.shape[:2], 1, -1)
        means = np.where(known, blocks, 0).sum(axis=3, keepdims=True) / np.maximum(
            known.sum(axis=3, keepdims=True), 1
        )
        blocks = np.where(known, blocks, means.astype(np.float32))
    return blocks.reshape(*blocks.shape[:2], -1)


def network_inputs(blocks: Array, ratios: tuple[str, ...]) -> Array:
    """Green/red alone is taken pixel by pixel, as in the paper. Both ratios are each sorted within the block.

    Forty blocks are too few to learn that a pixel's place in its block means nothing. Sorting says so.
    """
    if ratios == GREEN_RED:
        return blocks[..., : SIDE * SIDE]
    return np.sort(blocks.reshape(-1, SIDE * SIDE)).reshape(blocks.shape)


def spread_blocks(values: Array, height: int, width: int) -> Array:
    """Give each pixel its block's value."""
    return np.repeat(np.repeat(values, SIDE, axis=1)[:, :width], SIDE, axis=0)[:height]


def _tiled(plane: Array) -> Array:
    if any(size % SIDE for size in plane.shape):
        plane = np.pad(plane, [(0, -size % SIDE) for size in plane.shape], mode="edge")
    return plane.reshape(len(plane) // SIDE, SIDE, -1, SIDE).swapaxes(1, 2)
