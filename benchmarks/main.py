"""Times MapProof beside its peers, and measures how often its intervals hold."""

from __future__ import annotations

import argparse
import importlib
import os
import platform
import tempfile
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import Qgis

import workbench

SUITES = (
    "rasters",
    "fire",
    "soil",
    "dock",
    "imagery",
    "interfaces",
    "growth",
    "shortcuts",
    "intervals",
    "planning",
    "aiming",
    "randomness",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "suites", nargs="*", metavar="suite", help=f"any of {', '.join(SUITES)}; all by default"
    )
    parser.add_argument("--folder", type=Path, help="keep the inputs here, and reuse those that are there")
    arguments = parser.parse_args()
    workbench.start_processing()
    versions = f"QGIS {Qgis.QGIS_VERSION.split('-')[0]}, GDAL {gdal.__version__}, numpy {np.__version__}"
    print(f"{versions}, {os.cpu_count()} cores, {platform.machine()}")
    with tempfile.TemporaryDirectory() as scratch:
        folder = (arguments.folder or Path(scratch)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for suite in arguments.suites or SUITES:
            importlib.import_module(suite).main(folder)


if __name__ == "__main__":
    main()
