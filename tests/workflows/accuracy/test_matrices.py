"""Confusion matrices, typed and exported."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from osgeo import gdal
from qgis.core import QgsProcessingFeedback

from mapproof.errors import InputError
from mapproof.geodata.progress import Progress
from mapproof.workflows.accuracy.matrixreader import parse_matrix_text

from expected import assert_close
from helpers import refused, report, write_csv, write_text
from workbench import run

MATRIX = [[45, 5, 0], [20, 80, 3], [1, 2, 1200]]
ARCGIS = """OBJECTID,ClassValue,C_10,C_20,C_30,Total,U_Accuracy,Kappa
1,C_10,45,5,0,50,0.9,0
2,C_20,20,80,3,103,0.776699,0
3,C_30,1,2,1200,1203,0.997506,0
4,Total,66,87,1203,1356,0,0
5,P_Accuracy,0.681818,0.91954,0.997506,0,0.977139,0
6,Kappa,0,0,0,0,0,0.889
"""
FILES = {
    "bare": "45,5,0\n20,80,3\n1,2,1200\n",
    "spaces": "45  5  0\n20 80  3\n 1  2 1200",
    "one line": "45 5 0; 20 80 3; 1 2 1200",
    "brackets": "[[45, 5, 0], [20, 80, 3], [1, 2, 1200]]",
    "numpy": "[[  45    5    0]\n [  20   80    3]\n [   1    2 1200]]",
    "header": "a,b,c\n45,5,0\n20,80,3\n1,2,1200\n",
    "codes": ",1,2,3\n1,45,5,0\n2,20,80,3\n3,1,2,1200\n",
    "named corner": "map\\reference,1,2,3\n1,45,5,0\n2,20,80,3\n3,1,2,1200\n",
    "reference in rows": "Reference,a,b,c\na,45,20,1\nb,5,80,2\nc,0,3,1200\n",
    "excel": "\ufeffTable 4. Error matrix;;;;\r\n;;;;\r\n;Mata;Água;Solo;Total\r\n"
    "Mata;45;5;;50\r\nÁgua;20;80;3;103\r\nSolo;1;2;1.200;1.203\r\nTotal;66;87;1.203;1.356\r\n",
    "bare totals": "45,5,0,50\n20,80,3,103\n1,2,1200,1203\n66,87,1203,1356\n",
    "columns in another order": "\tc\ta\tb\na\t0\t45\t5\nb\t3\t20\t80\nc\t1200\t1\t2\n",
    "accuracies": ",a,b,c,User's accuracy\na,45,5,0,90%\nb,20,80,3,77.7%\n"
    "c,1,2,1200,99.8%\nProducer's accuracy,68%,92%,99.8%,\n",
    "persian": ",جنگل,آب,خاک,جمع\nجنگل,۴۵,۵,۰,۵۰\nآب,۲۰,۸۰,۳,۱۰۳\nخاک,۱,۲,۱۲۰۰,۱۲۰۳\n",
    "arcgis": ARCGIS,
    "otb": "#Reference labels (rows):1,2,3\n#Produced labels (columns):1,2,3\n45,20,1\n5,80,2\n0,3,1200\n",
}


def parse(text):
    return parse_matrix_text(text, "the matrix", Progress(QgsProcessingFeedback()))


@pytest.mark.parametrize("form", FILES)
def test_every_form_gives_the_same_matrix(form, tmp_path):
    assert report("matrixreport", MATRIX_FILE=write_text(tmp_path / "m.csv", FILES[form]))["counts"] == MATRIX
    assert report("matrixreport", MATRIX=FILES[form].lstrip("\ufeff"))["counts"] == MATRIX


@pytest.mark.parametrize("suffix", ["xlsx", "dbf"])
def test_arcgis_table_in_other_formats(suffix, tmp_path):
    path = tmp_path / f"m.{suffix}"
    gdal.VectorTranslate(
        str(path),
        str(write_text(tmp_path / "m.csv", ARCGIS)),
        format={"dbf": "ESRI Shapefile", "xlsx": "XLSX"}[suffix],
    ).FlushCache()
    result = report("matrixreport", MATRIX_FILE=path)
    assert (result["classes"], result["counts"]) == ([10, 20, 30], MATRIX)


@pytest.mark.parametrize(
    ("text", "first"),
    [("1.000;5\n20;80", 1000), ('"1,000",5\n20,80', 1000), ("1.000 5.000; 20.000 80.000", 1)],
)
def test_thousands_are_told_from_decimals(text, first):
    assert parse(text).counts.tolist() == [[first, 5], [20, 80]]


def test_otb_may_lack_a_class_on_one_side():
    text = "#Reference labels (rows):1,2\n#Produced labels (columns):2,3\n4,1\n9,2\n"
    assert report("matrixreport", MATRIX=text)["counts"] == [[0, 0, 0], [4, 9, 0], [1, 2, 0]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("45 5 1; 20 80 7", "must be square"),
        ("45 5; 20", "same number of cells|No matrix"),
        ("0.45 0.05; 0.2 0.3", "not a whole number"),
        ("45 -5; 20 80", "“-5”"),
        ("0 0; 0 0", "No matrix"),
        ("0,1,2\n1,45,5\n2,20,80", "look like class codes"),
        ("0,10,20,30\n10,45,5,1\n20,20,80,1\n30,1,1,9", "look like class codes"),
        (",a,b\na,1,2\nc,3,4", "name different classes"),
        (",a,a\na,1,2\na,3,4", "named twice"),
        (",a,b,Total\na,45,5,51\nb,20,80,100", "total"),
        (",a,b\na,,5\nb,20,80", "diagonal"),
        ("hello", "No matrix"),
    ],
)
def test_unclear_matrices_are_refused(text, message):
    with refused(message):
        run("matrixreport", MATRIX=text)


def test_areas_join_by_name_or_by_order(tmp_path):
    table = write_csv(
        tmp_path / "a.csv", **{"class": [7, 3], "name": ["Water", "Forest"], "area_ha": [900, 100]}
    )
    for text in (",forest,water\nforest,45,5\nwater,20,80", "45 5; 20 80"):
        assert_close(run("matrixreport", MATRIX=text, STRATA_TABLE=table)["OVERALL_ACCURACY"], 0.81)
    with refused("2 classes, but 3 areas"):
        run("matrixreport", MATRIX="45 5; 20 80", AREAS="1 2 3")


@given(
    st.integers(2, 7).flatmap(
        lambda size: arrays(int, (size, size), elements=st.integers(0, 39), fill=st.nothing())
    ),
    st.sampled_from([",", ";", "\t"]),
    st.sampled_from(["none", "names", "codes"]),
    st.booleans(),
    st.booleans(),
)
def test_any_layout_reads_back(errors, delimiter, labels, totals, title):
    size = len(errors)
    counts = errors + 300 * np.eye(size, dtype=int)
    rows = counts.tolist()
    if totals:
        rows = [[*row, sum(row)] for row in [*rows, counts.sum(axis=0).tolist()]]
    if labels != "none":
        names = [f"Class {k}" if labels == "names" else 10 * k for k in range(size)] + ["Total"] * totals
        rows = [["", *names], *([name, *row] for name, row in zip(names, rows))]
    text = "Error matrix\n\n" * title + "\n".join(delimiter.join(map(str, row)) for row in rows)
    assert parse(text).counts.tolist() == counts.tolist()


@settings(max_examples=400)
@given(
    st.lists(
        st.lists(
            st.sampled_from(["", "1", "2", "45", "0", "a", "b", "Total", "1.5", "OID", '"', "[", " "]),
            max_size=5,
        ),
        max_size=5,
    )
)
def test_any_text_gives_a_square_matrix_or_a_clear_error(rows):
    try:
        matrix = parse("\n".join(",".join(row) for row in rows))
    except InputError as error:
        assert "the matrix" in str(error)
    else:
        assert matrix.counts.shape == (len(matrix.classes),) * 2
        assert matrix.counts.any()


@pytest.mark.parametrize(
    ("folder", "names", "counts", "parameters"),
    [
        ("matrix-total-as-class", "pandas_all jumlah summe totale suma", [[90, 10], [40, 160]], {}),
        (
            "matrix-true-pred-transposed",
            "true_pred true y_true actual_ok",
            [[40, 6, 4], [10, 70, 20], [2, 3, 45]],
            {},
        ),
        ("matrix-tool-reports", "scp rkappa rkappa_m", [[40, 6, 4], [10, 70, 20], [2, 3, 45]], {}),
        ("matrix-with-accuracy-margins", "m", [[45, 5], [20, 80]], {}),
        ("matrix-prefixed-names", "m", [[45, 5], [20, 80]], {}),
        ("matrix-earth-engine", "export", [[45, 5], [20, 80]], {"ROWS": 1}),
    ],
)
def test_what_other_programs_write(folder, names, counts, parameters, faults):
    files = {path.stem: path for path in faults(folder).iterdir()}
    for name in names.split():
        assert report("matrixreport", MATRIX_FILE=files[name], **parameters)["counts"] == counts, name


@pytest.mark.parametrize(
    "text",
    [
        ",a,b,Jumlah,Ketelitian\na,45,5,50,90\nb,20,80,100,80\nJumlah,65,85,150,\nKetelitian,69,94,,83",
        ",a,b,Genauigkeit\na,45,5,90\nb,20,80,80\nGenauigkeit,69,94,83",
        ",a,b,Fehler\na,45,5,10\nb,20,80,20",
        ",Summe,a,b\nSumme,150,65,85\na,50,45,5\nb,100,20,80",
        ",a,b,Area (ha)\na,45,5,100\nb,20,80,900",
        "Predicted a b\nActual\na 45 20\nb 5 80",
        ",a,b,Producer's accuracy\na,45,20,69%\nb,5,80,94%",
    ],
)
def test_margins_are_known_by_their_arithmetic(text):
    assert report("matrixreport", MATRIX=text)["counts"] == [[45, 5], [20, 80]]


def test_a_class_may_be_named_total_and_a_total_may_have_a_slip():
    assert parse(",a,b,Total\na,45,5,2\nb,20,80,1\nTotal,3,4,30").classes == ["a", "b", "Total"]
    with refused("not the sum of its counts"):
        run("matrixreport", MATRIX=",a,b,Summe\na,45,6,50\nb,20,80,100\nSumme,65,85,150")


def test_earth_engine_counts_its_codes_from_zero(faults):
    given = {"MATRIX": "[[0,0,0],[0,45,20],[0,5,80]]", "ROWS": 1}
    assert report("matrixreport", **given)["classes"] == [1, 2]
    for areas in ({"STRATA_TABLE": faults("matrix-earth-engine") / "areas.csv"}, {"AREAS": "100 900"}):
        assert_close(run("matrixreport", **given, **areas)["OVERALL_ACCURACY"], 0.81)


def test_grass_prints_a_wide_matrix_in_panels():
    counts = np.arange(49).reshape(7, 7)
    text = ""
    for panel, columns in enumerate((range(5), range(5, 7)), 1):
        text += (
            f"Panel #{panel} of 2\n\t\t\t  MAP1\n     cat#\t" + "".join(f"{j + 1}\t" for j in columns) + "\n"
        )
        for i, margin in enumerate("MAP2   "):
            text += f" {margin} {i + 1:5}\t" + "".join(f"{counts[i, j]}\t" for j in columns) + "\n"
        text += "Col Sum\t\t\n\n"
    assert parse(text).counts.tolist() == counts.tolist()


def test_a_matrix_of_areas_is_refused_with_the_reason(faults):
    with refused("must hold counts of points"):
        run("matrixreport", MATRIX_FILE=faults("matrix-of-areas") / "m.csv")


@pytest.mark.parametrize("areas", ["540 4.860", "540\t4.860", "540;4.860"])
def test_typed_areas_that_could_have_thousands(areas):
    with refused("“4.860”.*thousands separator"):
        run("matrixreport", MATRIX="45 5; 20 80", AREAS=areas)
