"""An impossible result is an error, never a report."""

import numpy as np
import pytest

from mapproof.errors import InputError
from mapproof.geodata.maps import areas
from mapproof.geodata.outputs.layers import Layer
from mapproof.geodata.sieve import Sieve
from mapproof.workflows.publishing.audit import Balance, audit

from helpers import refused
from synthetic import write_raster
from workbench import run


@pytest.mark.parametrize(
    ("total", "parts"),
    [
        (0.0, [0.0]),
        (np.nan, [np.nan]),
        (np.inf, [np.inf]),
        (5.0, [6, -1]),
        (5.0, [2, 2]),
        (10**7, [10**7 - 1]),
    ],
)
def test_sums_that_cannot_be(total, parts):
    with pytest.raises(InputError, match="impossible"):
        audit([Balance("Points", 3, [1, 2]), Balance("Area", total, parts)])


@pytest.mark.parametrize(
    "algorithm", ["classareas", "stratifiedpoints", "simplepoints", "samplesize", "combinemaps"]
)
def test_an_area_of_zero_is_never_published(algorithm, jobs, tmp_path, monkeypatch):
    """As when QGIS had lost the map's CRS, and with it the unit."""
    monkeypatch.setattr(areas, "metres_in_unit", lambda crs: 0.0)
    monkeypatch.setattr(areas, "TOLERANCE", 2)
    with refused("impossible"):
        run(algorithm, **jobs[algorithm], OUTPUT=tmp_path / "out")
    assert not list(tmp_path.iterdir())


def test_more_ground_than_the_earth_has_is_never_published(tmp_path):
    twice_round = write_raster(
        tmp_path / "world.tif", np.ones((18, 54), "u1"), (-180, 10, 0, 90, 0, -10), 4326
    )
    with refused("impossible"):
        run("classareas", MAP=twice_round)


@pytest.mark.parametrize("algorithm", ["verifyfirepoints", "firesample", "firereport"])
def test_points_that_go_uncounted_stop_the_run(algorithm, jobs, monkeypatch):
    def drop_silently(sieve, reason, where):
        sieve.kept = sieve.kept & ~where

    monkeypatch.setattr(Sieve, "drop", drop_silently)
    with refused("impossible"):
        run(algorithm, **jobs[algorithm])


@pytest.mark.parametrize("output", ["memory:", "s.gpkg", "s.shp"])
def test_rows_that_a_writer_drops_stop_the_run(output, draw, tmp_path, monkeypatch):
    monkeypatch.setattr(Layer, "fill", lambda *_: None)
    with refused("not all rows were stored"):
        draw(output if ":" in output else tmp_path / output)
