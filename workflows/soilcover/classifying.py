"""Classifying a photo into bare soil and cover, and sampling the result."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from qgis.PyQt.QtCore import QBuffer
from qgis.PyQt.QtGui import QImage

from ...errors import InputError
from ...geodata.labels import Label
from ...geodata.legend import Legend
from ...geodata.maps.census import take_census
from ...geodata.maps.classmap import ClassMap
from ...geodata.maps.geotiff import write_windows
from ...geodata.maps.grid import Window
from ...geodata.maps.raster import RasterBand, RasterSource
from ...geodata.maps.surface import scan
from ...geodata.outputs.layers import Column, Layer
from ...geodata.points import Points
from ...geodata.progress import Progress
from ...i18n import tr
from ...metrics.arrays import Array
from ..labels import schema
from ..labels.sampleclasses import class_columns, style_sample
from ..labels.sampleformat import format_column
from ..sampling.drawing import draw_simple
from .model import Model
from .photo import Photo, has_colour

COVER = 0
SOIL = 1
NODATA = 255
LEGEND = Legend({COVER: "cover", SOIL: "soil"}, {COVER: "#f3e7b0", SOIL: "#6b4226"})
_PREVIEW_SIDE = 640


@dataclass(frozen=True)
class Classified:
    photo: Photo
    path: Path
    pixels: int
    soil_pixels: int
    previews: tuple[bytes, ...]  # JPEG and PNG

    @property
    def name(self) -> str:
        return self.photo.source.path.name

    @property
    def cover(self) -> float:
        return 1 - self.soil_pixels / self.pixels


def classify_photo(photo: Photo, model: Model, path: Path, progress: Progress) -> Classified:
    step = -(-max(photo.grid.width, photo.grid.height) // _PREVIEW_SIDE)
    preview = np.zeros((4, -(-photo.grid.height // step), -(-photo.grid.width // step)), np.float32)
    counts: list[tuple[object, ...]] = []

    def classify(window: Window) -> Array:
        rgb, valid = photo.read(window)
        classes = model.classify(rgb, valid).astype(np.uint8)
        classes[~np.asarray(valid)] = NODATA
        rows = -window.top % step
        columns = -window.left % step
        small = np.concatenate([rgb[:, rows::step, columns::step], classes[None, rows::step, columns::step]])
        top = (window.top + rows) // step
        left = (window.left + columns) // step
        preview[:, top : top + small.shape[1], left : left + small.shape[2]] = small
        counts.append(
            (np.count_nonzero(classes != NODATA), np.count_nonzero(classes == SOIL), has_colour(rgb))
        )
        return classes

    write_windows(path, photo.grid, scan([photo], classify, progress), NODATA, LEGEND)
    pixels, soil, coloured = np.array(counts).sum(axis=0).tolist()
    if not pixels:
        raise InputError(tr("“{name}” is empty.", name=photo.name))
    if not coloured:
        raise photo.not_in_colour()
    return Classified(photo, path, pixels, soil, tuple(_previews(preview[:3], preview[3], photo.dtype)))


def validation_sample(results: list[Classified], size: int, seed: int, progress: Progress) -> Layer:
    """Photo after photo, so that each is opened once for labelling. Every photo weighs the same."""
    crs = results[0].photo.grid.crs
    if any(result.photo.grid.crs.isValid() != crs.isValid() for result in results):
        raise InputError(
            tr("Photos with and without a CRS cannot share one sample. Classify them separately.")
        )
    rng = np.random.default_rng(seed)
    positions = []
    labels = []
    owners = []
    for number, result in enumerate(results):
        source = RasterSource(result.photo.name, str(result.path), result.photo.grid.crs)
        part = progress.part(number / len(results), (number + 1) / len(results))
        census = take_census(ClassMap(RasterBand(source), LEGEND), part)
        drawn = draw_simple(census, size, rng, part.part(1, 1))
        centres = result.photo.grid.centres(drawn.columns, drawn.rows).to(crs)
        positions.append([centres.x, centres.y])
        labels += census.codes[drawn.classes].tolist()
        owners += [number] * len(centres)
    classes: list[Label] = [COVER, SOIL]
    count = len(labels)
    columns = {
        schema.ID: Column(int, np.arange(1, count + 1)),
        **class_columns(labels, classes, LEGEND),
        schema.DESIGN: Column(str, [schema.CLUSTERED if len(results) > 1 else schema.SIMPLE] * count),
        schema.STRATUM: Column(int, [0] * count),
        schema.STRATUM_PIXELS: Column(int, [sum(result.pixels for result in results)] * count),
        schema.CLUSTER: Column(int, np.array(owners) + 1),
        schema.IMAGE: Column(str, [results[number].photo.source.uri for number in owners]),
        schema.SEED: Column(int, [seed] * count),
        **format_column(count),
    }
    x, y = np.concatenate(positions, axis=1)
    return Layer(
        columns, points=Points(x, y, crs), style=partial(style_sample, classes=classes, legend=LEGEND)
    )


def _previews(rgb: Array, classes: Array, dtype: np.dtype) -> Iterator[bytes]:
    seen = classes != NODATA
    brightest = 255 if dtype == np.uint8 or not seen.any() else np.quantile(rgb[:, seen], 0.995) or 1
    picture = np.where(seen, np.clip(rgb * (255 / brightest), 0, 255), 255).transpose(1, 2, 0)
    colours = np.full((256, 3), 255)
    for code in (COVER, SOIL):
        colours[code] = list(bytes.fromhex(LEGEND.colours[code][1:]))
    for pixels, kind in ((picture, "JPEG"), (colours[classes.astype(int)], "PNG")):
        data = pixels.astype(np.uint8).tobytes()
        buffer = QBuffer()
        height, width = classes.shape
        QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888).save(buffer, kind)
        yield buffer.data().data()
