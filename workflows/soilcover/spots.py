"""Labelled 5 x 5 blocks, cut around points or inside polygons."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from ...errors import InputError
from ...geodata.labels import Label, parse_label
from ...geodata.legend import Legend, Vocabulary
from ...geodata.maps.grid import Window
from ...geodata.maps.polygons import BurnedPolygons
from ...geodata.maps.surface import scan
from ...geodata.progress import Progress
from ...geodata.sieve import Sieve
from ...geodata.tables.table import Table
from ...i18n import listed, tr
from ...metrics.arrays import Ints, renumber
from .contest import FOLDS, Examples
from .photo import Photo, has_colour
from .ratios import BOTH_RATIOS, SIDE, block_inputs


@dataclass(frozen=True)
class Blocks:
    """`classes` and `features` are by block: positions in `names`, and rows of the layer."""

    examples: Examples
    classes: Ints
    features: Ints
    names: list[Label]
    left_out: dict[str, int]

    def folds(self, rng: Generator) -> Ints:
        """Each class is dealt evenly, by whole features if it has several: their blocks are alike."""
        folds = np.zeros(len(self.classes), np.int64)
        dealt = 0
        for k in np.unique(self.classes):
            own = np.flatnonzero(self.classes == k)
            groups = renumber(self.features[own] if len(np.unique(self.features[own])) > 1 else own)
            folds[own] = (dealt + rng.permutation(groups.max() + 1)[groups]) % FOLDS
            dealt += int(groups.max()) + 1
        return folds


def cut_blocks(
    photo: Photo, table: Table, field: str, soil: str, most: int, rng: Generator, progress: Progress
) -> Blocks:
    """At most `most` blocks a class, at random. Every class but `soil` is cover."""
    column = table.require(field)
    vocabulary = Vocabulary(table.legends.get(column, Legend()))
    labels = table.labels(column).mapped(vocabulary)
    sieve = Sieve(len(table))
    names = labels.distinct()
    soil_label = vocabulary(parse_label(soil) or 0)
    sieve.drop("unlabelled", labels.blank())
    if table.is_polygonal:
        left, top, features = _polygon_blocks(photo, table, progress.part(0, 0.5))
    else:
        columns, rows = photo.grid.pixels(table.points(photo.grid.crs))
        features = np.flatnonzero((columns >= 0) & (min(photo.grid.width, photo.grid.height) >= SIDE))
        left = np.clip(columns[features] - SIDE // 2, 0, photo.grid.width - SIDE)
        top = np.clip(rows[features] - SIDE // 2, 0, photo.grid.height - SIDE)
    sieve.drop("no_block", ~np.isin(np.arange(len(table)), features))
    classes = labels.numbered(names)[features]
    picks = [rng.permutation(np.flatnonzero(classes == k))[:most] for k in range(len(names))]
    # Down the photo, since a JPEG can only be decoded that way.
    chosen = sorted((int(i) for pick in picks for i in pick), key=lambda i: top[i])
    blocks = {i: photo.read(Window(int(left[i]), int(top[i]), SIDE, SIDE)) for i in chosen}
    progress.step(1)
    whole = [i for i in chosen if np.all(blocks[i].unmasked)]
    sieve.drop("nodata", np.isin(np.arange(len(table)), np.setdiff1d(features[chosen], features[whole])))

    is_soil = labels.equal_to(soil_label)[features[whole]]
    if is_soil.all() or not is_soil.any():
        raise InputError(
            tr(
                "Training needs blocks of bare soil, class “{soil}”, and of at least one other class. On "
                "this photo, “{name}” has: {classes}.",
                soil=soil,
                name=table.name,
                classes=listed(names[k] for k in np.unique(classes[whole])) or tr("n/a"),
            )
        )
    rgb = np.concatenate([blocks[i].values for i in whole], axis=1)
    if not has_colour(rgb):
        raise photo.not_in_colour()
    return Blocks(
        Examples(block_inputs(rgb, BOTH_RATIOS)[:, 0], is_soil),
        classes[whole],
        features[whole],
        names,
        sieve.left_out,
    )


def _polygon_blocks(photo: Photo, table: Table, progress: Progress) -> Ints:
    """The left, top and feature of each block of the photo's lattice that lies wholly in one polygon."""
    burned = BurnedPolygons(table, np.arange(1, len(table) + 1), photo.grid, progress.part(0, 0))

    def inside(window: Window) -> Ints:
        down = window.height // SIDE
        across = window.width // SIDE
        if not burned.touches(window) or not down * across:
            return np.zeros((3, 0), np.int64)
        owners = burned.read(window).values[: down * SIDE, : across * SIDE].reshape(down, SIDE, across, SIDE)
        least = owners.min(axis=(1, 3))
        rows, columns = np.nonzero((least > 0) & (least == owners.max(axis=(1, 3))))
        return np.stack([window.left + SIDE * columns, window.top + SIDE * rows, least[rows, columns] - 1])

    return np.concatenate([found for _, found in scan([photo], inside, progress)], axis=1)
