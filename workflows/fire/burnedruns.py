"""A raster's burned pixels as runs along its rows: the nearest to a point, and the patches that they make."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ...geodata.maps.grid import Grid, Window
from ...geodata.progress import Progress
from ...metrics.arrays import Array, Flags, Floats, Ints, components, expand_ranges, renumber


@dataclass(frozen=True)
class BurnedRuns:
    """In reading order. A run's pixels have one value, and `ends` are one past the last."""

    grid: Grid
    rows: Ints
    starts: Ints
    ends: Ints
    values: Ints

    @staticmethod
    def in_window(values: Array, window: Window) -> Ints:
        """The rows, starts, ends and values of the runs above zero."""
        padded = np.pad(values, ((0, 0), (1, 1))).ravel()
        changes = np.flatnonzero(padded[1:] != padded[:-1])
        firsts = np.flatnonzero(padded[changes + 1])
        rows, starts = np.divmod(changes[firsts], window.width + 2)
        starts += window.left
        lengths = changes[firsts + 1] - changes[firsts]
        return np.array([rows + window.top, starts, starts + lengths, padded[changes[firsts] + 1]], np.int32)

    @classmethod
    def of(cls, grid: Grid, parts: list[Ints]) -> BurnedRuns:
        runs = np.concatenate(parts, axis=1)
        return cls(grid, *runs[:, np.argsort(runs[0].astype(np.int64) * grid.width + runs[1], kind="stable")])

    def __len__(self) -> int:
        return len(self.rows)

    def take(self, which: Array) -> BurnedRuns:
        return BurnedRuns(
            self.grid, self.rows[which], self.starts[which], self.ends[which], self.values[which]
        )

    def _keys(self, rows: Array, columns: Array) -> Array:
        return rows.astype(np.int64) * (self.grid.width + 2) + columns

    def patches(self, alike: Callable[[Ints, Ints], Flags]) -> Ints:
        """Numbers the patches: runs that touch, even at a corner, and whose values are `alike`."""
        starts, ends = (self._keys(self.rows, side) for side in (self.starts, self.ends))
        below = self.grid.width + 2
        upper, lower = expand_ranges(
            np.searchsorted(ends, starts + below), np.searchsorted(starts, ends + below, "right")
        )
        beside = np.flatnonzero(ends[:-1] == starts[1:])
        links = np.array([np.append(upper, beside), np.append(lower, beside + 1)])
        return renumber(components(len(self), links[:, alike(self.values[links[0]], self.values[links[1]])]))

    def nearest(
        self, columns: Floats, rows: Floats, metric: Floats, limit: float, progress: Progress
    ) -> tuple[Floats, Ints]:
        """The step in pixels to the nearest burned ground, and its run: NaN and -1 if none is within `limit`.

        `metric` is u·u, u·v and v·v, in metres, for a step u across and v down. Rows are searched outward.
        """
        steps = np.full((2, len(rows)), np.nan)
        runs = np.full(len(rows), -1)
        best = np.full(len(rows), limit**2 * 1.01)
        uu, uv, vv = metric
        row_gap = vv - uv**2 / uu
        keys = self._keys(self.rows, self.starts).astype(float)
        active = np.flatnonzero(np.isfinite(columns + rows + row_gap) & bool(len(self)))
        active = active[np.argsort(rows[active], kind="stable")]
        reach = -1
        while True:
            reach += 1
            active = active[max(reach - 1, 0) ** 2 * row_gap[active] < best[active]]
            if not len(active):
                return steps, runs
            progress.step(0)
            x, y, a, b, c = (part[active] for part in (columns, rows, uu, uv, vv))
            for row in (np.floor(y) + side for side in {-reach, reach}):
                down = np.clip(0, row - y, row + 1 - y)
                after = np.searchsorted(
                    keys, self._keys(row, np.clip(x - down * b / a, 0, self.grid.width)), "right"
                )
                for run in (np.maximum(after - 1, 0), np.minimum(after, len(self) - 1)):
                    left = self.starts[run] - x
                    right = self.ends[run] - x
                    near = np.flatnonzero(
                        (self.rows[run] == row)
                        & (np.clip(-down * b / a, left, right) ** 2 * a < 4 * best[active])
                    )
                    across = np.clip(-(down * b / a)[near], left[near], right[near])
                    along = np.clip(-across * b[near] / c[near], (row - y)[near], (row + 1 - y)[near])
                    squares = a[near] * across**2 + 2 * b[near] * across * along + c[near] * along**2
                    better = squares < best[active[near]]
                    point = active[near[better]]
                    best[point] = squares[better]
                    steps[:, point] = across[better], along[better]
                    runs[point] = run[near[better]]
