import numpy as np
import pytest

from synthetic import write_raster
from workbench import run


@pytest.fixture
def land(tmp_path):
    values = np.tile(np.array([1, 1, 1, 2], "u1"), (200, 50))
    return write_raster(tmp_path / "map.tif", values, names=["", "Forest", "Water"])


@pytest.fixture
def draw(land):
    def drawn(output, size=12, **more):
        return run("stratifiedpoints", MAP=land, SIZE=size, OUTPUT=output, **more)["OUTPUT"]

    return drawn
