"""Rules that hold for the whole tree."""

import ast
import doctest
import importlib
import re
import string
import subprocess
import sys

import pytest
from qgis.core import QgsApplication, QgsProcessingModelAlgorithm
from qgis.PyQt.QtCore import QTranslator

import reference
import translations
from helpers import code_blocks
from workbench import ROOT, source_files

MAY_IMPORT = {
    "provider": {"algorithms", "labelling", "geodata", "i18n"},
    "workflows": {"geodata", "metrics", "i18n", "errors"},
    "algorithms": {"workflows", "geodata", "reports", "metrics", "soilcover", "i18n", "errors"},
    "labelling": {"workflows", "geodata", "metrics", "i18n", "errors"},
    "geodata": {"metrics", "soilcover", "i18n", "errors"},
    "reports": {"metrics", "soilcover", "i18n"},
    "soilcover": {"metrics"},
    "metrics": set(),
    "i18n": set(),
    "errors": set(),
    "__init__": {"provider"},
}


def dotted(path):
    return ".".join(["mapproof", *path.relative_to(ROOT).with_suffix("").parts])


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"), feature_version=(3, 9))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = dotted(path).split(".")[: -node.level] if node.level else []
            yield from (".".join([*base, *filter(None, [node.module]), alias.name]) for alias in node.names)


def test_imports_run_one_way():
    for path in source_files():
        layer, names = dotted(path).split(".")[1], list(imports(path))
        ours = {name.split(".")[1] for name in names if name.startswith("mapproof.")}
        others = {name.split(".")[0] for name in names} - {"mapproof", *sys.stdlib_module_names}
        assert ours <= MAY_IMPORT[layer] | {layer}, path
        assert others <= (
            {"numpy"}
            if layer in ("metrics", "soilcover")
            else {"numpy", "osgeo", "jinja2", "qgis", "processing"}
        ), path
        assert layer in ("labelling", "provider") or not any(
            "QtWidgets" in name or "qgis.gui" in name for name in names
        ), path


def test_the_statistics_need_numpy_alone():
    script = """
import sys
sys.modules.update(dict.fromkeys(["qgis", "osgeo", "PyQt5", "jinja2", "scipy", "pandas"]))
import workbench; workbench.import_checkout()
import mapproof.metrics, mapproof.soilcover.contest
print(mapproof.metrics.assess_matrix([[45, 5], [10, 40]]).estimates.overall_accuracy.estimate)
"""
    printed = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT / "scripts", capture_output=True, check=True
    ).stdout
    assert float(printed) == pytest.approx(0.85)


def test_enums_are_scoped_as_qt6_needs():
    for path in source_files():
        module = importlib.import_module(dotted(path).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if (
                isinstance(node, ast.Attribute)
                and isinstance(node.value, ast.Name)
                and node.value.id.startswith("Q")
            ):
                value = getattr(getattr(module, node.value.id, None), node.attr, None)
                assert not isinstance(value, int) or type(value) is int, f"{path}:{node.lineno}"


def test_docstring_examples():
    results = [
        doctest.testmod(importlib.import_module(dotted(path).removesuffix(".__init__")))
        for path in source_files()
    ]
    assert sum(result.attempted for result in results) > 10
    assert not any(result.failed for result in results)


def test_every_algorithm_is_finished():
    algorithms = QgsApplication.processingRegistry().providerById("mapproof").algorithms()
    assert len(algorithms) == 17 + 2
    for algorithm in algorithms:
        assert algorithm.shortHelpString(), algorithm.name()
        assert algorithm.canExecute()[0], algorithm.name()
        if not isinstance(algorithm, QgsProcessingModelAlgorithm):
            assert not algorithm.icon().pixmap(16).isNull(), algorithm.name()
            assert all(parameter.help() for parameter in algorithm.parameterDefinitions())
            assert len(algorithm.parameterDefinitions()) == len(algorithm.parameters())


def test_the_algorithm_reference_is_current():
    assert reference.PAGE.read_text("utf-8") == reference.page(), (
        "run scripts/env python scripts/reference.py"
    )


@pytest.mark.parametrize("code", translations.CATALOGUES)
def test_translations_are_whole_and_current(code):
    def placeholders(text):
        return sorted(name for _, name, _, _ in string.Formatter().parse(text) if name is not None)

    catalogue, compiled = translations.read_catalogue(translations.CATALOGUES[code]), QTranslator()
    assert set(catalogue) == set(translations.source_texts()), (
        "run scripts/env python scripts/translations.py"
    )
    assert compiled.load(str(translations.CATALOGUES[code].with_suffix(".qm")))
    for text, translated in catalogue.items():
        assert translated, text
        assert placeholders(translated) == placeholders(text), text
        assert compiled.translate("MapProof", text.encode()) == translated, text


def test_every_call_fills_its_placeholders():
    for path in source_files():
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "tr":
                wanted = {name for _, name, _, _ in string.Formatter().parse(call.args[0].value) if name}
                assert wanted == {keyword.arg for keyword in call.keywords}, f"{path}:{call.lineno}"


def test_the_statistics_example_in_the_docs(capsys):
    example = code_blocks("scripting.md", "python")[1]
    exec(example, {})
    assert f"# {capsys.readouterr().out}" in example
    assert "21158 ha" in example  # Olofsson et al. (2014)


def test_links_in_the_docs_lead_somewhere():
    for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]:
        for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
                assert anchor in [heading.lower().replace(" ", "-") for heading in headings], (page, anchor)
