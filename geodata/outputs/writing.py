"""Writing a layer to a file, in a form that its format can hold."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from qgis.core import QgsProject, QgsVectorFileWriter
from qgis.PyQt import sip

from ...i18n import listed, tr
from ..gdalerrors import gdal_checked
from ..opening import open_vector
from ..progress import Progress
from ..tables.sheets import sheet_options
from .formats import FORMATS, Format, format_of
from .layers import Layer
from .readback import altered_column, check_whole
from .store import cannot_write
from .styles import save_with_data


@dataclass(frozen=True)
class WriterOptions:
    layer_name: str = ""
    encoding: str = "UTF-8"
    for_dataset: tuple[str, ...] = ()
    for_layer: tuple[str, ...] = ()


def write_layer(path: Path, name: str, layer: Layer, options: WriterOptions, progress: Progress) -> None:
    """`name` is what messages call the file."""
    form = format_of(path)
    if not form.holds_plain_tables and not layer.is_spatial:
        raise cannot_write(name, tr("a plain table needs a format such as CSV or GeoPackage"))
    if not form.holds_geometry:
        layer = layer.without_geometry()
    if not form.holds_blank_numbers:
        layer = layer.with_blanks_as_text()
    if path.suffix.lower() == ".csv":
        layer = layer.without_formulas()
    if (column := layer.column_beyond(options.encoding)) is not None:
        raise cannot_write(
            name,
            tr("“{column}” holds letters that {encoding} lacks", column=column, encoding=options.encoding),
        )
    _fill(path, name, layer, _settings(path, name, form, options), progress)
    if not len(layer) and not form.holds_any_value:
        return
    with sheet_options(HEADERS="FORCE"):
        written = open_vector(str(path))
    try:
        check_whole(written, layer, name)
        if layer.style is not None:
            layer.style(written)
        # Only in a file's one layer can a style be saved; a table's seal needs it even where it is plain.
        if layer.style is not None or (options.layer_name and form.holds_geometry and form.holds_any_value):
            with gdal_checked(OSError):
                save_with_data(written)
    finally:
        sip.delete(written)
    if not form.holds_any_value and (column := altered_column(path, layer, name)) is not None:
        raise cannot_write(name, tr("its format would alter “{column}”. Choose a GeoPackage.", column=column))


def _settings(
    path: Path, name: str, form: Format, options: WriterOptions
) -> QgsVectorFileWriter.SaveVectorOptions:
    driver = form.driver or QgsVectorFileWriter.driverForExtension(path.suffix)
    if not driver:
        raise cannot_write(name, tr("its ending is not one of {formats}", formats=listed(FORMATS)))
    settings = QgsVectorFileWriter.SaveVectorOptions()
    settings.driverName = driver
    settings.layerName = options.layer_name
    settings.fileEncoding = options.encoding
    for attribute, usual, chosen in (
        ("datasourceOptions", QgsVectorFileWriter.defaultDatasetOptions(driver), options.for_dataset),
        (
            "layerOptions",
            QgsVectorFileWriter.defaultLayerOptions(driver),
            (*form.options, *options.for_layer),
        ),
    ):
        values = dict(option.partition("=")[::2] for option in (*usual, *chosen))
        # QGIS 3.22's empty SRID would leave an SQLite file without its CRS.
        setattr(settings, attribute, [f"{key}={value}" for key, value in values.items() if value])
    return settings


def _fill(
    path: Path, name: str, layer: Layer, settings: QgsVectorFileWriter.SaveVectorOptions, progress: Progress
) -> None:
    _, kind, crs = layer.geometry()
    context = QgsProject.instance().transformContext()
    # QGIS passes over some of GDAL's failures to write.
    with gdal_checked(OSError):
        writer = QgsVectorFileWriter.create(str(path), layer.fields(), kind, crs, context, settings)
        try:
            if writer.hasError() != QgsVectorFileWriter.WriterError.NoError:
                raise cannot_write(name, writer.errorMessage())
            layer.fill(writer, progress)
        finally:
            # Deleting the writer closes its file, which a traceback would otherwise hold open.
            sip.delete(writer)
