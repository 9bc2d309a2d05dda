"""The soil cover of several photos."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ...errors import InputError
from ...geodata.maps.raster import RasterSource
from ...geodata.outputs.layers import Column, Layer
from ...geodata.progress import Progress
from ...i18n import tr
from ..publishing.audit import Balance, Result
from .classifying import Classified, classify_photo
from .model import Model, NewerFormatError
from .photo import Photo

# From a file's name to where it is written, and where it will be when the run has succeeded.
Placing = Callable[[str], tuple[Path, Path]]


@dataclass(frozen=True)
class Covers(Result):
    model_name: str
    model: Model
    photos: list[Classified]
    rasters: list[Path]

    @property
    def mean_cover(self) -> float:
        return sum(photo.cover for photo in self.photos) / len(self.photos)

    def balances(self) -> list[Balance]:
        return [
            Balance(tr("Pixels"), photo.pixels, [photo.soil_pixels, photo.pixels - photo.soil_pixels])
            for photo in self.photos
        ]

    def layer(self) -> Layer:
        columns = {
            "image": Column(str, [photo.name for photo in self.photos]),
            "cover_pct": Column(float, [100 * photo.cover for photo in self.photos]),
            "pixels": Column(int, [photo.pixels for photo in self.photos]),
            "raster": Column(str, list(map(str, self.rasters))),
        }
        return Layer(columns)


def classify_photos(
    sources: list[RasterSource], model_file: Path, place: Placing, progress: Progress
) -> Covers:
    model = _read_model(model_file)
    stems = [source.path.stem.lower() for source in sources]
    photos = []
    rasters = []
    for number, source in enumerate(sources):
        # Cameras reuse their file names.
        twin = f"_{number + 1}" if stems.count(source.path.stem.lower()) > 1 else ""
        draft, path = place(f"{source.path.stem}{twin}_cover.tif")
        part = progress.part(number / len(sources), (number + 1) / len(sources))
        photos.append(classify_photo(Photo(source), model, draft, part))
        rasters.append(path)
    return Covers(model_file.name, model, photos, rasters)


def _read_model(path: Path) -> Model:
    try:
        return Model.from_json(path.read_bytes())
    except NewerFormatError:
        raise InputError(
            tr("“{name}” was made by a newer MapProof. Update the plugin.", name=path.name)
        ) from None
    except ValueError:
        raise InputError(tr("“{name}” is not a soil-cover model, or is damaged.", name=path.name)) from None
