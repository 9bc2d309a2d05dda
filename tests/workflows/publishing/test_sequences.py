"""Whatever is run, in whatever order and onto whatever path, nobody's work is lost."""

import itertools

import numpy as np
import pytest
from hypothesis import Phase, event, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from osgeo import gdal
from qgis.core import QgsProcessingException, QgsProject, QgsVectorFileWriter

from mapproof.geodata.outputs.formats import FORMATS

from helpers import add_column, fill, opened, table_in
from synthetic import box, write_layer, write_raster
from workbench import run

# QGIS cannot edit these in place.
READ_ONLY = (".parquet", ".fgb", ".gml", ".kml")
PICK = st.integers(0, 5)


def snapshot(source):
    """Every cell of every row, read without MapProof."""
    path, _, name = str(source).partition("|layername=")
    dataset = gdal.OpenEx(path, gdal.OF_VECTOR)
    return [feature.items() for feature in dataset.GetLayer(name or 0)]


def labelled_ids(source):
    return {int(row.get("id2") or row["id"]) for row in snapshot(source) if row.get("ref_class")}


class Project(RuleBasedStateMachine):
    """A folder with two inputs, and a few destinations that clash with them and with each other."""

    def __init__(self, folder, suffix):
        super().__init__()
        self.folder, self.suffix, self.words = folder, suffix, itertools.count()
        values = np.tile(np.array([1, 1, 2], "u1"), (30, 10))
        self.map = write_raster(folder / "map.tif", values, names=["", "Forest", "Water"])
        (folder / "map.qml").write_text("<qgis>The map's own style</qgis>")
        self.aoi = write_layer(folder / "all.gpkg", [box(500_000, 8_699_000, 501_000, 8_700_000)])
        self.inputs = {path: path.read_bytes() for path in (self.map, folder / "map.qml")}
        self.typed = {f"{self.aoi}|layername=all": snapshot(self.aoi)}
        self.carried, self.samples, self.runs = {}, [], []
        self.outputs = [
            *(folder / f"{stem}.{suffix}" for stem in ("a", "b", "c", "a", "b", "map")),
            folder / "a.gpkg",
            folder / "a.shp",
            self.aoi,
            *(table_in(self.aoi, name) for name in ("a", "all")),
            table_in(folder / "a.gpkg", "a"),
        ]

    def attempt(self, algorithm, parameters):
        try:
            result = run(algorithm, **parameters, SEED=next(self.words))["OUTPUT"]
        except QgsProcessingException as error:
            assert "Traceback" not in str(error)
        else:
            event(f"{algorithm} succeeded")
            self.runs.append((algorithm, parameters))
            if result not in self.samples:
                self.samples.append(result)
            # Merged and topped-up labels may be nowhere else, so they count as work too.
            if algorithm == "mergelabels" or "EXISTING" in parameters:
                self.carried[result] = self.carried.get(result, set()) | labelled_ids(result)

    def sample(self, pick):
        return self.samples[-1 - pick % len(self.samples)]

    def editable(self, pick):
        choices = [sample for sample in self.samples if not sample.endswith(READ_ONLY)]
        return choices[-1 - pick % len(choices)]

    @initialize()
    def start(self):
        self.draw(self.outputs.index(self.folder / "a.gpkg"))
        self.draw(0)
        assert self.samples

    @rule(output=st.integers(0, 11))
    def draw(self, output):
        given = {"MAP": self.map, "AOI": self.aoi, "SIZE": 8}
        self.attempt("stratifiedpoints", given | {"OUTPUT": self.outputs[output]})

    @rule(pick=PICK, output=st.integers(0, 11), size=st.integers(9, 20))
    def top_up(self, pick, output, size):
        given = {"MAP": self.map, "AOI": self.aoi, "SIZE": size, "EXISTING": self.sample(pick)}
        self.attempt("stratifiedpoints", given | {"OUTPUT": self.outputs[output]})

    @rule(pick=PICK, copy=PICK, output=st.integers(0, 11))
    def merge(self, pick, copy, output):
        given = {"SAMPLE": self.sample(pick), "LABELS": [self.sample(copy)], "OUTPUT_HTML": None}
        self.attempt("mergelabels", given | {"OUTPUT": self.outputs[output]})

    @rule(pick=PICK, output=st.integers(0, 11), page=st.sampled_from(["a.html", "map.qml"]))
    def report(self, pick, output, page):
        given = {"SAMPLE": self.sample(pick), "REFERENCE": self.map, "OUTPUT_HTML": self.folder / page}
        self.attempt("accuracyreport", given | {"OUTPUT": self.outputs[output]})

    @precondition(lambda self: self.runs)
    @rule(pick=PICK)
    def rerun(self, pick):
        self.attempt(*self.runs[-1 - pick % len(self.runs)])

    @rule(pick=PICK, field=st.sampled_from(["ref_class", "ref_class", "ref_note", "ref_state", "classe_ref"]))
    def type_in(self, pick, field):
        sample = self.editable(pick)
        # A MapInfo row soon has no room for another column.
        field = "ref_class" if sample.endswith(".tab") else field
        before, word = snapshot(sample), next(self.words)
        values = [1 + word % 2] * 8 if field == "ref_class" else [f"typed {word}"]
        (fill if opened(sample).fields().lookupField(field) >= 0 else add_column)(sample, field, values)
        if snapshot(sample) != before:
            self.typed |= {source: snapshot(source) for source in (sample, *self.typed)}

    @rule(pick=PICK, output=st.integers(0, 11))
    def draw_while_editing(self, pick, output):
        sample = self.editable(pick)
        layer = QgsProject.instance().addMapLayer(opened(sample))
        layer.startEditing()
        word = f"typed {next(self.words)}"
        layer.changeAttributeValue(
            next(layer.getFeatures()).id(), layer.fields().lookupField("map_name"), word
        )
        self.draw(output)
        self.nothing_is_lost()
        assert layer.commitChanges()
        QgsProject.instance().clear()
        assert snapshot(sample)[0]["map_name"] == word
        self.typed |= {source: snapshot(source) for source in (sample, *self.typed)}

    @invariant()
    def nothing_is_lost(self):
        assert {path: path.read_bytes() for path in self.inputs} == self.inputs
        assert {source: snapshot(source) for source in self.typed} == self.typed
        for source, ids in self.carried.items():
            assert ids <= labelled_ids(source)
        assert not list(self.folder.glob(".mapproof-*"))


@pytest.mark.parametrize("suffix", FORMATS)
def test_no_sequence_of_steps_loses_anything(suffix, qgis_new_project, fresh):
    if suffix not in QgsVectorFileWriter.supportedFormatExtensions():
        pytest.skip("this QGIS cannot write the format")
    # Shrinking a failure would take many minutes, and its steps are printed anyway.
    few = settings(
        max_examples=settings().max_examples // 10, stateful_step_count=14, phases=[Phase.generate]
    )
    run_state_machine_as_test(lambda: Project(fresh(), suffix), settings=few)
