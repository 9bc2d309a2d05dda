"""Array types, and the index arithmetic that several modules share."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Array = NDArray[Any]
    Floats = NDArray[np.floating[Any]]
    Ints = NDArray[np.integer[Any]]
    Flags = NDArray[np.bool_]
else:
    # The numpy of QGIS's macOS builds cannot evaluate those types.
    Array = Floats = Ints = Flags = np.ndarray


def renumber(keys: Ints) -> Ints:
    """Replace keys by 0, 1, 2, ... in their sorted order."""
    if keys.size and keys.min() >= 0 and keys.max() < 4 * keys.size:
        return (np.cumsum(np.bincount(keys) > 0) - 1)[keys]
    return np.unique(keys, return_inverse=True)[1]


def group_rows(*columns: Ints) -> Ints:
    """Number the distinct rows that columns of non-negative integers make up."""
    groups: Ints = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        groups = renumber(groups * (int(column.max(initial=0)) + 1) + column)
    return groups


def one_member_each(groups: Ints) -> Ints:
    """A position in each group. They are numbered from 0, and none is empty."""
    members = np.zeros(groups.max() + 1, np.int64)
    members[groups] = np.arange(len(groups))
    return members


def split_by(keys: Ints) -> list[Ints]:
    """The positions that share each key, in order of key.

    >>> split_by(np.array([7, 2, 7]))
    [array([1]), array([0, 2])]
    """
    order = np.argsort(keys, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(keys[order])) + 1) if len(keys) else []


def expand_ranges(starts: Ints, stops: Ints) -> tuple[Ints, Ints]:
    """Every index in every range, after the number of the range that it came from.

    >>> expand_ranges(np.array([5, 2]), np.array([7, 3]))
    (array([0, 0, 1]), array([5, 6, 2]))
    """
    lengths = stops - starts
    owners = np.repeat(np.arange(len(starts)), lengths)
    return owners, np.arange(len(owners)) + (stops - np.cumsum(lengths))[owners]


def components(size: int, links: Ints) -> Ints:
    """Each node's root: hang each link's larger root under its smaller, and flatten, until none differ."""
    roots = np.arange(size)
    while (links := links[:, roots[links[0]] != roots[links[1]]]).size:
        ends = roots[links]
        roots[ends.max(axis=0)] = ends.min(axis=0)
        while not np.array_equal(roots, higher := roots[roots]):
            roots = higher
    return roots


def as_bits(values: Array) -> Array:
    """To compare, so that NaN equals itself."""
    return np.ascontiguousarray(values).view(f"u{values.itemsize}")
