"""Reference figures, and ways to compare with them. None of this needs QGIS."""

import json
from pathlib import Path

import numpy as np

REFERENCE = Path(__file__).with_name("reference")


def reference(name):
    return json.loads((REFERENCE / f"{name}.json").read_text("utf-8"))


def parts(figures, part="estimate"):
    """One part of a figure or of a list of them, with NaN for null. Figures may be objects, or from JSON."""
    if isinstance(figures, list):
        return np.array([parts(figure, part) for figure in figures])
    return np.array(figures[part] if isinstance(figures, dict) else getattr(figures, part), float)


def assert_close(actual, expected, tolerance=1e-9):
    np.testing.assert_allclose(
        np.array(actual, float), np.array(expected, float), rtol=tolerance, atol=tolerance
    )
