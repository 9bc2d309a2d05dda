"""Labelled samples from anywhere, as people really keep them."""

import re

import numpy as np
import pytest
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorLayer,
)

from expected import assert_close, parts
from helpers import (
    Log,
    areas_csv,
    column,
    fill,
    matrix_csv,
    positions,
    refused,
    report,
    symbol_captions,
    write_csv,
    write_text,
)
from synthetic import box, points, write_layer, write_raster
from workbench import run

X = 500_015 + 30 * np.arange(6)
Y = np.full(6, 8_699_985)
TRUE = [1, 1, 2, 2, 2, 1]
COUNTS = [[2, 1], [1, 2]]


@pytest.fixture
def strip(tmp_path):
    return write_raster(
        tmp_path / "map.tif", [[1, 1, 1, 2, 2, 2, 0, 1]], nodata=0, names=["", "Forest", "Water"]
    )


@pytest.mark.parametrize("form", ["other crs", "multipoint", "z", "table", "table in degrees"])
def test_points_in_any_form(form, strip, tmp_path):
    pattern = {"multipoint": "MULTIPOINT(({} {}))", "z": "POINT Z({} {} 7)"}.get(form, "POINT({} {})")
    sample = write_layer(tmp_path / "s.gpkg", map(pattern.format, X, Y), ref_class=TRUE)
    if form in ("other crs", "table in degrees"):
        sample = run("native:reprojectlayer", INPUT=sample, TARGET_CRS="EPSG:4326", OUTPUT="memory:")[
            "OUTPUT"
        ]
    if form.startswith("table"):
        x, y = positions(sample).T
        sample = write_csv(tmp_path / "s.csv", X=x, Y=y, ref_class=TRUE)
    assert report("accuracyreport", SAMPLE=sample, MAP=strip)["counts"] == COUNTS


def test_every_point_is_used_or_counted(strip, tmp_path):
    shapes = [*points(X, Y), "POINT(0 0)", "POINT(500195 8699985)", None, "POINT(500015 8699985)"]
    result = report(
        "accuracyreport",
        SAMPLE=write_layer(tmp_path / "s.gpkg", shapes, ref_class=[*TRUE, 1, 1, 1, None]),
        MAP=strip,
    )
    assert result["counts"] == COUNTS
    assert result["left_out"] == {"off_map": 1, "nodata": 1, "no_geometry": 1, "unlabelled": 1}
    layer = result["outputs"]["OUTPUT"]
    assert column(layer, "left_out")[5:] == [None, "off_map", "nodata", "no_geometry", "unlabelled"]
    assert column(layer, "agreement")[:7] == [
        "agree",
        "agree",
        "disagree",
        "agree",
        "agree",
        "disagree",
        "left_out",
    ]
    assert symbol_captions(layer)[1:3] == ["Map and reference agree", "They disagree"]


@pytest.mark.parametrize(
    "labels",
    [
        ["1", "1.0", " 2 ", "2,0", "۲", "1.000000e+00"],
        ["Forest", "forest ", "WATER", "water", "2", " Forest"],
    ],
)
def test_labels_however_they_are_typed(labels, strip, tmp_path):
    result = report(
        "accuracyreport", SAMPLE=write_csv(tmp_path / "s.csv", x=X, y=Y, ref_class=labels), MAP=strip
    )
    assert (result["classes"], result["counts"]) == ([1, 2], COUNTS)


def test_labels_that_share_nothing_with_the_map(strip, tmp_path):
    with refused(r"1 \(Forest\), 2 \(Water\).*Floresta = \d; Rio = \d$"):
        run(
            "accuracyreport",
            SAMPLE=write_csv(tmp_path / "s.csv", x=X, y=Y, ref_class=["Floresta", "Rio"] * 3),
            MAP=strip,
        )


def test_arcgis_fields(tmp_path):
    sample = write_layer(
        tmp_path / "s.shp", points(X, Y), Classified=[1, 1, 2, 2, -1, 2], GrndTruth=[1, 2, 2, -1, 1, 2]
    )
    result = report("accuracyreport", SAMPLE=sample)
    assert (result["counts"], result["left_out"]) == ([[1, 1], [0, 2]], {"no_map_class": 1, "unlabelled": 1})


def test_minus_one_is_a_class_where_the_map_has_it(tmp_path):
    assert (
        report("accuracyreport", SAMPLE=matrix_csv(tmp_path / "s.csv", COUNTS, [-1, 1]))["counts"] == COUNTS
    )


def test_a_class_that_is_not_on_the_map(tmp_path):
    matrix = [[45, 5, 0], [0, 0, 0], [10, 0, 40]]
    result = report(
        "accuracyreport",
        SAMPLE=matrix_csv(tmp_path / "s.csv", matrix),
        STRATA_TABLE=areas_csv(tmp_path / "a.csv", [7, 7], [1, 3]),
    )
    assert result["counts"] == matrix
    assert result["estimates"]["users_accuracy"][1]["estimate"] is None
    assert_close(result["outputs"]["OVERALL_ACCURACY"], 0.85)
    assert "n/a" in result["html"]


def test_three_strata_with_two_sampled(tmp_path):
    given = {
        "SAMPLE": matrix_csv(tmp_path / "s.csv", COUNTS),
        "STRATA_TABLE": areas_csv(tmp_path / "a.csv", [10, 20, 1234.5]),
    }
    with refused("no labelled point.*3: 1,234.50 ha"):
        run("accuracyreport", **given)
    result = report("accuracyreport", **given, SAMPLED_AREA_ONLY=True)
    assert_close(parts(result["estimates"]["area_ha"]).sum(), 30)
    assert "cover the sampled area only" in result["html"]


def test_weighted_and_count_based_figures_are_both_named(tmp_path):
    sample = matrix_csv(tmp_path / "s.csv", [[45, 5], [20, 80]])
    result = report("accuracyreport", SAMPLE=sample, STRATA_TABLE=areas_csv(tmp_path / "a.csv", [0.1, 0.9]))
    assert_close(
        [result[key]["overall_accuracy"]["estimate"] for key in ("estimates", "sample_counts")],
        [0.81, 125 / 150],
    )
    assert all(text in result["html"] for text in ("Design-weighted", "81.00%", "By count", "83.33%"))


def test_85_right_of_100(tmp_path):
    result = report("accuracyreport", SAMPLE=matrix_csv(tmp_path / "s.csv", [[45, 5], [10, 40]]))
    assert round(result["outputs"]["OVERALL_ACCURACY_SE"], 3) == 0.036
    assert "Map and reference agree at 85.0% of the 100 points." in result["html"]
    assert "overall accuracy is" not in result["html"]


def test_class_names_stay_text(tmp_path):
    names = ["<script>alert(1)</script>", "=1+1"]
    result = report(
        "accuracyreport", SAMPLE=matrix_csv(tmp_path / "s.csv", COUNTS, names), OUTPUT=tmp_path / "out.csv"
    )
    assert "<script>" not in result["html"]
    assert "&lt;script&gt;" in result["html"]
    written = (tmp_path / "out.csv").read_text("utf-8")
    assert written.count("=1+1") == written.count("'=1+1") > 0
    assert report("accuracyreport", SAMPLE=tmp_path / "out.csv")["names"] == names


@pytest.mark.parametrize(
    "text",
    [
        "class,area_ha\n1,1200.5\n2,300\n",
        "\ufeffClass;Area (ha)\r\n1;1.200,5\r\n2;300\r\nTotal;1.500,5\r\n;\r\n",
        'Class areas,\n,\nstratum,area_ha\n1,"1,200.5"\n 2 , 300\n\nSource: my thesis\n',
        "sep=;\nclass;area_km2\n1;12,005\n2;3,0\n",
        "class\tarea_ha\n۱\t۱۲۰۰٫۵\n۲\t۳۰۰\n",
    ],
)
def test_strata_tables_as_people_save_them(text, tmp_path):
    result = report(
        "accuracyreport",
        SAMPLE=matrix_csv(tmp_path / "s.csv", COUNTS),
        STRATA_TABLE=write_text(tmp_path / "a.csv", text),
    )
    assert_close(result["mapped_area_ha"], [1200.5, 300])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("class;area_ha\n1;1.200\n2;300\n", "“1.200”.*thousands separator"),
        ('class,area_ha\n1,"1,200"\n2,300\n', "“1,200”.*thousands separator"),
        ("class,area_ha\n1,1200,5\n2,300\n", "more cells than there are column names"),
        ("class,area_ha\n1,5\n1,6\n2,3\n", "occurs twice"),
        ("class,area_ha\n1,-5\n2,3\n", "not a number of 0 or more"),
        ("class,area_ha\n1,\n2,3\n", "Class 1 has no number"),
        ("class,size\n1,5\n2,3\n", "needs a column named “area_ha”"),
        ("class,area_ha\n1,5\n7,3\n", "have points but no area: 2"),
        ("", "is empty"),
    ],
)
def test_unclear_strata_tables_are_refused(text, message, tmp_path):
    with refused(message):
        run(
            "accuracyreport",
            SAMPLE=matrix_csv(tmp_path / "s.csv", COUNTS),
            STRATA_TABLE=write_text(tmp_path / "a.csv", text),
        )


def test_another_encoding_is_named_and_can_be_chosen(tmp_path):
    path = tmp_path / "s.csv"
    path.write_bytes("map,reference\nÁgua,Água\nMata,Água\n".encode("cp1252"))
    with refused("not UTF-8"):
        run("accuracyreport", SAMPLE=path)
    layer = QgsVectorLayer(str(path), "s", "ogr")
    layer.setProviderEncoding("windows-1252")
    assert set(report("accuracyreport", SAMPLE=layer)["names"]) == {"Água", "Mata"}


def test_strata_without_areas_are_refused(tmp_path):
    with refused("areas are unknown"):
        run(
            "accuracyreport",
            SAMPLE=write_csv(tmp_path / "s.csv", stratum=[1, 1, 2], map=[1, 2, 2], reference=[1, 2, 2]),
        )


def test_merging_classes_keeps_the_strata(tmp_path):
    sample = matrix_csv(tmp_path / "s.csv", [[8, 1, 1], [2, 6, 2], [0, 5, 15]])
    merges = write_csv(tmp_path / "m.csv", **{"class": [1, 2], "new_class": ["Land", "Land"]})
    result = report(
        "accuracyreport",
        SAMPLE=sample,
        STRATA_TABLE=areas_csv(tmp_path / "a.csv", [90, 10, 100]),
        CLASS_TABLE=merges,
    )
    assert (result["classes"], result["counts"], result["mapped_area_ha"]) == (
        [3, "Land"],
        [[15, 5], [3, 17]],
        [100, 100],
    )
    land = result["estimates"]["users_accuracy"][1]
    assert_close(
        [land["estimate"], land["se"] ** 2], [0.9 * 0.9 + 0.1 * 0.8, 0.81 * 0.09 / 9 + 0.01 * 0.16 / 9]
    )


def test_a_revised_map_is_judged_on_the_old_strata(tmp_path):
    old, new, truth = (
        write_raster(tmp_path / f"{i}.tif", [row])
        for i, row in enumerate(([1] * 8 + [2] * 2, [1] * 6 + [2] * 4, [1] * 5 + [2] * 5))
    )
    sample = run("stratifiedpoints", MAP=old)["OUTPUT"]
    result = report("accuracyreport", SAMPLE=sample, MAP=new, REFERENCE=truth)
    assert not result["design"]["strata_are_map_classes"]
    assert_close([result["outputs"]["OVERALL_ACCURACY"], *result["mapped_area_ha"]], [0.9, 0.54, 0.36])
    assert_close(run("comparemaps", SAMPLE=sample, SECOND_MAP=new, REFERENCE=truth)["DIFFERENCE"], 0.7 - 0.9)


def test_pixels_of_one_polygon_are_a_cluster(tmp_path):
    values = np.random.default_rng(0).integers(1, 3, (6, 4), "u1")
    path, classes = write_raster(tmp_path / "m.tif", values), [1, 2, 1, 2, 2, 1]
    polygons = write_layer(
        tmp_path / "r.gpkg",
        [box(500_000, 8_699_970 - 30 * i, 500_120, 8_700_000 - 30 * i) for i in range(6)],
        reference=classes,
    )
    rows, columns = np.divmod(np.arange(24), 4)
    table = write_csv(
        tmp_path / "s.csv", x=X[columns], y=Y[0] - 30 * rows, plot=rows, label=np.take(classes, rows)
    )
    result = report("accuracyreport", MAP=path, SAMPLE=polygons, DESIGN=1)
    by_field = report("accuracyreport", MAP=path, SAMPLE=table, REFERENCE_FIELD="label", CLUSTER_FIELD="plot")
    assert result["design"]["clusters"] == 6
    assert result["estimates"] == by_field["estimates"]
    right = values == np.array(classes)[:, None]
    residuals = right - np.array([0, right[values == 1].mean(), right[values == 2].mean()])[values]
    assert_close(
        result["outputs"]["OVERALL_ACCURACY_SE"] ** 2, 6 / 5 * np.sum((residuals.sum(axis=1) / 24) ** 2)
    )


def test_findings_and_flags(strip, tmp_path):
    sample = matrix_csv(tmp_path / "s.csv", [[20, 0], [1, 99]])
    result = report("accuracyreport", SAMPLE=sample, STRATA_TABLE=areas_csv(tmp_path / "a.csv", [10, 990]))
    assert result["recheck"] == [21]
    assert np.flatnonzero(column(result["outputs"]["OUTPUT"], "recheck")).tolist() == [20]
    assert "50% of the estimated area of “1” rests on a few points" in result["html"]
    assert "fewer than the customary 50 points, so their figures are rough: 1 (20)" in result["html"]
    training = write_layer(tmp_path / "t.gpkg", [box(500_000, 8_699_000, 500_060, 8_701_000)])
    result = report(
        "accuracyreport",
        SAMPLE=write_csv(tmp_path / "p.csv", x=X, y=Y, ref_class=TRUE),
        MAP=strip,
        TRAINING=training,
    )
    assert (result["in_training"], column(result["outputs"]["OUTPUT"], "training")) == (2, [1, 1, 0, 0, 0, 0])


def test_an_area_of_interest_limits_points_and_areas(strip, tmp_path):
    aoi = write_layer(tmp_path / "aoi.gpkg", [box(500_030, 8_699_000, 500_150, 8_701_000)])
    result = report(
        "accuracyreport", SAMPLE=write_csv(tmp_path / "p.csv", x=X, y=Y, ref_class=TRUE), MAP=strip, AOI=aoi
    )
    assert result["left_out"] == {"outside_aoi": 2}
    assert_close(result["mapped_area_ha"], [0.18, 0.18])


def test_a_part_of_a_sample_or_two_copies_are_refused(tmp_path):
    values = np.tile(np.array([1, 1, 1, 2], "u1"), (40, 10))
    sample = run("stratifiedpoints", MAP=write_raster(tmp_path / "m.tif", values), SIZE=200, SEED=1)["OUTPUT"]
    fill(sample, "ref_class", column(sample, "map_class"))

    def only(expression):
        return run("native:extractbyexpression", INPUT=sample, EXPRESSION=expression, OUTPUT="memory:")[
            "OUTPUT"
        ]

    assert run("accuracyreport", SAMPLE=only("id <= 60"))["USED"] == 60
    with refused("holds only"):
        run("accuracyreport", SAMPLE=only("$x < 500600"))
    with refused("holds only|no labelled point.*36.00 ha"):
        run("accuracyreport", SAMPLE=only("stratum = 1"))
    with refused("occur twice"):
        run(
            "accuracyreport",
            SAMPLE=run("native:mergevectorlayers", LAYERS=[sample, only("id < 9")], OUTPUT="memory:")[
                "OUTPUT"
            ],
        )


def test_a_stratum_that_got_no_point_is_not_forgotten(tmp_path):
    values = np.ones((40, 40), "u1")
    values[0, 0] = 2
    sample = run("stratifiedpoints", MAP=write_raster(tmp_path / "m.tif", values), SIZE=20, ALLOCATION=0)[
        "OUTPUT"
    ]
    with refused("no labelled point.*0.09 ha"):
        run("accuracyreport", SAMPLE=sample, REFERENCE_FIELD="stratum")


def test_a_selection_stops_the_run_only_if_it_is_used(qgis_new_project, tmp_path):
    layer = QgsProject.instance().addMapLayer(
        QgsVectorLayer(str(matrix_csv(tmp_path / "s.csv", COUNTS)), "s", "ogr")
    )
    layer.selectByExpression("map_class = ref_class")
    with refused("A filter or a selection hides part"):
        run("accuracyreport", SAMPLE=QgsProcessingFeatureSourceDefinition(layer.id(), True))
    assert run("accuracyreport", SAMPLE=layer)["USED"] == 6


def test_too_many_rows_are_refused(tmp_path):
    with refused("the limit is 2,000,000"):
        run("accuracyreport", SAMPLE=write_text(tmp_path / "s.csv", "map,ref\n" + "1,1\n" * 2_000_001))


def test_a_row_of_totals_is_not_a_point(tmp_path):
    sample = write_text(tmp_path / "s.csv", "id,map,ref\n1,1,1\n2,2,1\nTotal,3,2\n")
    assert report("accuracyreport", SAMPLE=sample)["counts"] == [[1, 0], [1, 0]]


def test_two_maps_by_region(tmp_path):
    sample = write_csv(
        tmp_path / "s.csv", ref=[1] * 6, map=[1, 1, 1, 2, 2, 1], other=[1, 2, 2, 1, 2, 1], zone=list("aaabbb")
    )
    regions = report("comparemaps", SAMPLE=sample, SECOND_MAP_FIELD="other", REGION_FIELD="zone")["regions"]
    assert_close([region["difference"]["estimate"] for region in regions], [2 / 3, -1 / 3])


def test_values_are_checked_where_processing_would_not(tmp_path):
    algorithm, log = QgsApplication.processingRegistry().createAlgorithmById("mapproof:matrixreport"), Log()
    assert not algorithm.run({"MATRIX": "45 5; 20 80", "CONFIDENCE": 95}, QgsProcessingContext(), log)[1]
    assert "such as 0.95" in log.errors[0]


@pytest.mark.parametrize("algorithm", ["accuracyreport", "comparemaps"])
def test_polygons_of_more_pixels_than_a_table_holds(algorithm, tmp_path, monkeypatch):
    rng = np.random.default_rng(0)
    values, other = rng.integers(0, 4, (2, 60, 40), "u1")
    classes = rng.integers(1, 4, 12)
    bands = [box(500_000, 8_699_850 - 150 * i, 501_200, 8_700_000 - 150 * i) for i in range(12)]
    halves = [box(500_000 + 600 * i, 8_690_000, 500_600 + 600 * i, 8_700_000) for i in range(2)]
    job = {
        "MAP": write_raster(tmp_path / "m.tif", values, nodata=0),
        "SAMPLE": write_layer(tmp_path / "r.gpkg", bands, reference=classes),
        "REGIONS": write_layer(tmp_path / "z.gpkg", halves, name=["West", "East"]),
    }
    if algorithm == "comparemaps":
        job["SECOND_MAP"] = write_raster(tmp_path / "o.tif", other, nodata=0)
    else:
        job["TRAINING"] = write_layer(tmp_path / "t.gpkg", [box(500_000, 8_690_000, 500_300, 8_700_000)])
    apart = report(algorithm, **job)
    monkeypatch.setattr("mapproof.geodata.tables.source.MOST_ROWS", 1000)
    monkeypatch.setattr("mapproof.workflows.accuracy.polygonsample._MOST_APART", 500)
    merged = report(algorithm, **job)
    if algorithm == "accuracyreport":
        truth = np.repeat(classes, 5)[:, None]
        cells = [[np.sum((values == i) & (truth == j)) for j in (1, 2, 3)] for i in (1, 2, 3)]
        assert merged["counts"] == cells
        assert merged["left_out"] == {"nodata": np.sum(values == 0)}
        assert sum(column(merged["outputs"]["OUTPUT"], "pixels")) == values.size
    texts = [re.sub(r"<(svg|footer).*?</\1>", "", r["html"], flags=re.DOTALL) for r in (apart, merged)]
    assert re.findall(r">([^<]+)<", texts[1]) == re.findall(r">([^<]+)<", texts[0])
