"""From a pixel's rank within its class to its place on the map."""

from __future__ import annotations

import numpy as np

from ...metrics.arrays import Array, Ints, split_by
from ..progress import Progress
from .census import Census

# Past this many classes in a window, one sort beats a search for each.
_FEW_CLASSES = 12
# Up to this many ranks in a class, halving beats listing all its pixels.
_FEW_RANKS = 4
_LISTED_AT_ONCE = 32_000


def locate(census: Census, classes: Ints, ranks: Ints, progress: Progress) -> tuple[Ints, Ints]:
    """The column and row of each (position in census.codes, rank). Pixels rank window by window."""
    counts = np.zeros((len(census.codes), len(census.windows)), np.int64)
    for number, (_, tally) in enumerate(census.windows):
        place = np.minimum(np.searchsorted(census.codes, tally.keys), len(census.codes) - 1)
        real = (census.codes[place] == tally.keys) & (tally.pixels > 0)
        counts[place[real], number] = tally.pixels[real]
    ends = np.cumsum(counts.ravel())
    overall = ranks + (np.cumsum(census.pixels) - census.pixels)[classes]
    cells = np.searchsorted(ends, overall, "right")
    within = overall - (ends - counts.ravel())[cells]
    numbers = cells % len(census.windows)
    groups = split_by(numbers)

    def find(group: Ints) -> tuple[Ints, Ints]:
        window = census.windows[numbers[group[0]]][0]
        values, unmasked = census.map.surface.read(window)
        candidates = None if unmasked is None else np.flatnonzero(unmasked)
        flat = values.ravel() if candidates is None else values.ravel()[candidates]
        found = _nth_occurrences(flat, census.codes[classes[group]], within[group])
        rows, columns = np.divmod(found if candidates is None else candidates[found], window.width)
        return columns + window.left, rows + window.top

    columns, rows = np.zeros((2, len(ranks)), np.int64)
    for group, found in zip(groups, progress.in_threads(find, groups)):
        columns[group], rows[group] = found
    return columns, rows


def _nth_occurrences(values: Array, codes: Ints, ranks: Ints) -> Ints:
    wanted = codes.astype(values.dtype)
    distinct = np.unique(wanted)
    if len(distinct) > _FEW_CLASSES and values.itemsize <= 2:
        order = np.argsort(values, kind="stable")
        return order[np.searchsorted(values, wanted, sorter=order) + ranks]
    found = np.zeros(len(codes), np.int64)
    for code in distinct:
        matches = values == code
        own = np.flatnonzero(wanted == code)
        if len(own) > _FEW_RANKS:
            found[own] = np.flatnonzero(matches)[ranks[own]]
        else:
            found[own] = [_nth_true(matches, rank) for rank in ranks[own].tolist()]
    return found


def _nth_true(flags: Array, rank: int) -> int:
    """By halves, since counting flags is far quicker than listing them."""
    start = 0
    while len(flags) > _LISTED_AT_ONCE:
        half = len(flags) // 2
        before = int(np.count_nonzero(flags[:half]))
        flags, start, rank = (
            (flags[:half], start, rank) if rank < before else (flags[half:], start + half, rank - before)
        )
    return start + int(np.flatnonzero(flags)[rank])
