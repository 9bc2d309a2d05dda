"""A compressed TIFF that is one strip, read a few rows at a time.

GDAL does that for bytes only. Of wider values it decodes the whole map, once for each thread. So it is shown
the same strip under a header that calls it bytes.
"""

from __future__ import annotations

import struct
import threading
import uuid
import weakref
from html import escape

import numpy as np
from osgeo import gdal

from ...metrics.arrays import Array
from .grid import Window

# TIFF's numbers for the compressions that know nothing of a value's width.
_COMPRESSIONS = {"LZW": 5, "DEFLATE": 8, "PACKBITS": 32773, "LZMA": 34925, "ZSTD": 50000}
_WHOLE_DIFFERENCES = "2"
_BYTE_DIFFERENCES = "3"
_HEADER_BYTES = 256
# GDAL reads fewer rows than this at once in any case.
_LEAST_ROWS = 2001
# Earlier ones may not name the predictor.
_FIRST_GDAL = 3_060_000
_REGION = """<SubfileRegion><Filename>{}</Filename><SourceOffset>{}</SourceOffset>
<DestinationOffset>{}</DestinationOffset><RegionLength>{}</RegionLength></SubfileRegion>"""


def is_one_strip(dataset: gdal.Dataset) -> bool:
    band = dataset.GetRasterBand(1)
    return bool(
        dataset.GetDriver().ShortName == "GTiff"
        and dataset.RasterCount == 1
        and band.YSize >= _LEAST_ROWS
        and band.GetBlockSize() == [band.XSize, band.YSize]
        and band.GetMetadataItem("BLOCK_OFFSET_0_0", "TIFF")
        and band.GetMetadataItem("NBITS", "IMAGE_STRUCTURE") is None
        and dataset.GetMetadataItem("COMPRESSION", "IMAGE_STRUCTURE") in _COMPRESSIONS
        and int(gdal.VersionInfo()) >= _FIRST_GDAL
    )


class OneStrip:
    def __init__(self, dataset: gdal.Dataset, dtype: np.dtype) -> None:
        band = dataset.GetRasterBand(1)
        path = dataset.GetFileList()[0]
        structure = dataset.GetMetadata("IMAGE_STRUCTURE")
        self._dtype = dtype
        self._predictor = structure.get("PREDICTOR")
        self._order = ">" if self._predictor == _BYTE_DIFFERENCES or _is_big_endian(path) else "<"
        self._handles = threading.local()
        start, size = (int(band.GetMetadataItem(f"BLOCK_{item}_0_0", "TIFF")) for item in ("OFFSET", "SIZE"))
        header = _header(
            band.XSize * dtype.itemsize, band.YSize, _COMPRESSIONS[structure["COMPRESSION"]], size
        )
        regions = [
            _REGION.format(self._in_memory(header), 0, 0, _HEADER_BYTES),
            _REGION.format(escape(path), start, _HEADER_BYTES, size),
        ]
        layout = f"<VSISparseFile><Length>{_HEADER_BYTES + size}</Length>{''.join(regions)}</VSISparseFile>"
        self._path = f"/vsisparse/{self._in_memory(layout.encode())}"

    def read(self, window: Window) -> Array:
        if not hasattr(self._handles, "dataset"):
            self._handles.dataset = gdal.Open(self._path)
        band = self._handles.dataset.GetRasterBand(1)
        left, top, width, height = window
        size = self._dtype.itemsize
        rows = np.frombuffer(band.ReadRaster(0, top, band.XSize, height), np.uint8).reshape(height, -1)
        band.FlushCache()
        if self._predictor == _BYTE_DIFFERENCES:
            planes = np.cumsum(rows, axis=1, dtype=np.uint8).reshape(height, size, -1)
            rows = planes.transpose(0, 2, 1).reshape(height, -1)
        bits = rows.view(f"{self._order}u{size}").astype(f"u{size}", copy=False)
        if self._predictor == _WHOLE_DIFFERENCES:
            bits = np.cumsum(bits, axis=1, dtype=bits.dtype)
        return np.ascontiguousarray(bits[:, left : left + width]).view(self._dtype)

    def _in_memory(self, content: bytes) -> str:
        path = f"/vsimem/{uuid.uuid4().hex}"
        gdal.FileFromMemBuffer(path, content)
        weakref.finalize(self, gdal.Unlink, path)
        return path


def _is_big_endian(path: str) -> bool:
    file = gdal.VSIFOpenL(path, "rb")
    try:
        return bool(gdal.VSIFReadL(1, 2, file) == b"MM")
    finally:
        gdal.VSIFCloseL(file)


def _header(width: int, height: int, compression: int, size: int) -> bytes:
    """Of a BigTIFF with one band of bytes, whose strip of that `size` follows."""
    tags = {
        256: width,
        257: height,
        258: 8,
        259: compression,
        262: 1,
        273: _HEADER_BYTES,
        278: height,
        279: size,
    }
    entries = b"".join(struct.pack("<HHQQ", tag, 16, 1, value) for tag, value in tags.items())
    return (struct.pack("<2sHHHQQ", b"II", 43, 8, 0, 16, len(tags)) + entries).ljust(_HEADER_BYTES, b"\0")
