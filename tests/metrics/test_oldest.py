"""What can be shown of the whole plugin with only Python, numpy and Jinja2, at their oldest in CI."""

import ast
import doctest
import importlib
import sys

import numpy as np
import pytest
from jinja2 import Environment

from workbench import ROOT, source_files


@pytest.mark.parametrize("package", ["metrics", "soilcover"])
def test_it_imports_and_its_examples_hold(package):
    names = [
        f"mapproof.{package}.{path.stem}".removesuffix(".__init__") for path in (ROOT / package).glob("*.py")
    ]
    results = [doctest.testmod(importlib.import_module(name)) for name in names]
    assert sum(result.attempted for result in results) > 0
    assert not any(result.failed for result in results)


def test_every_name_taken_from_numpy_or_the_standard_library_exists():
    for path in source_files():
        tree = ast.parse(path.read_text("utf-8"))
        modules = {"np": np}
        for node in tree.body:
            if isinstance(node, ast.Import):
                modules |= {alias.name: importlib.import_module(alias.name) for alias in node.names}
            elif (
                isinstance(node, ast.ImportFrom)
                and not node.level
                and not node.module.startswith(("qgis", "osgeo"))
            ):
                module = importlib.import_module(node.module)
                assert all(hasattr(module, alias.name) for alias in node.names), f"{path}:{node.lineno}"
        for node in ast.walk(tree):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", "") in modules:
                assert hasattr(modules[node.value.id], node.attr), f"{path}:{node.lineno} on {sys.version}"


def test_every_template_compiles():
    templates = list((ROOT / "reports" / "templates").iterdir())
    assert templates
    for path in templates:
        assert Environment(autoescape=True).from_string(path.read_text("utf-8"))
