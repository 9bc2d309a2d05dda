import pytest


@pytest.fixture(scope="session", autouse=True)
def _processing():
    """These tests also run where there is no QGIS."""
