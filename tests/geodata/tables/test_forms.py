"""Tables as people save them."""

import csv
import io

import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.core import QgsVectorLayer

from expected import assert_close, parts
from helpers import column, matrix_csv, refused, report, write_csv, write_text
from synthetic import write_raster
from workbench import run

ROWS = [["id", "map", "ref", "note"], *([k, "Água", "Água" if k % 4 else "Mata", ""] for k in range(40))]
ROWS += [[k, "Mata", "Mata", ""] for k in range(40, 60)]
COUNTS = [[20, 0], [10, 30]]


def as_text(rows, delimiter=","):
    csv.writer(text := io.StringIO(), delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


def workbook(path, **sheets):
    """GDAL writes the names of the fields as a first row, so each sheet's own first row names them."""
    book = gdal.GetDriverByName(path.suffix[1:].upper()).Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
    for title, rows in sheets.items():
        sheet = book.CreateLayer(title, geom_type=ogr.wkbNone)
        width = max(map(len, rows))
        for index in range(width):
            sheet.CreateField(ogr.FieldDefn(f"Field{index + 1}"))
        for row in rows:
            feature = ogr.Feature(sheet.GetLayerDefn())
            for index, cell in enumerate(row):
                feature.SetField(index, str(cell))
            sheet.CreateFeature(feature)
    return path


SHEETS = {
    "plain": {"Points": ROWS},
    "title": {"Points": [["Field work, 2024"], [], *ROWS]},
    "offset": {"Points": [[], [], *(["", "", *row] for row in ROWS)]},
    "later": {"Notes": [["Who", "The team"], ["When", "May"]], "Points": ROWS},
    "units": {"Points": [ROWS[0], ["no.", "-", "-"], *ROWS[1:]]},
    "a full stop": {"Points": [*ROWS[:-1], [59, "Mata", "Mata."]]},
    "totals": {"Points": [*ROWS, ["Jumlah", 60, 60]]},
}


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
@pytest.mark.parametrize("form", SHEETS)
def test_spreadsheets_read_as_csv_does(form, suffix, tmp_path):
    path = workbook(tmp_path / f"s.{suffix}", **SHEETS[form])
    for sample in (path, QgsVectorLayer(f"{path}|layername=Points", "s", "ogr")):
        result = report("accuracyreport", SAMPLE=sample)
        assert (result["counts"], result["left_out"]) == (COUNTS, {})


def test_two_sheets_of_one_form_need_a_choice(tmp_path):
    path = workbook(tmp_path / "s.xlsx", North=ROWS[:9], South=ROWS)
    with refused("several tables.*North, South"):
        run("accuracyreport", SAMPLE=path)
    assert run("accuracyreport", SAMPLE=f"{path}|layername=South")["USED"] == 60


def test_a_field_chosen_by_the_name_that_qgis_shows(tmp_path):
    layer = QgsVectorLayer(str(write_text(tmp_path / "s.csv", "Title,,,\n" + as_text(ROWS))), "s", "ogr")
    assert (
        report("accuracyreport", SAMPLE=layer, REFERENCE_FIELD=layer.fields()[2].name())["counts"] == COUNTS
    )


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
@pytest.mark.parametrize("delimiter", ["\t", " ", ";"])
def test_unicode_text_with_any_delimiter(delimiter, encoding, tmp_path):
    (path := tmp_path / "s.txt").write_text(as_text([row[:3] for row in ROWS], delimiter), encoding)
    assert report("accuracyreport", SAMPLE=path)["counts"] == COUNTS


def test_a_table_from_r(faults, tmp_path):
    folder = faults("space-separated-table")
    assert (
        round(run("roccurve", SCORES=folder / "scores.tif", PRESENCE=folder / "presence.csv")["AUC"], 4)
        == 0.5421
    )
    named = write_text(tmp_path / "s.txt", as_text([ROWS[0][1:3], *(row[:3] for row in ROWS[1:])], " "))
    assert report("accuracyreport", SAMPLE=named)["counts"] == COUNTS


@pytest.mark.parametrize("rows", [[20], [20, 45], [60]])
@pytest.mark.parametrize("provider", [None, "delimitedtext"])
def test_a_quote_that_is_never_closed(rows, provider, tmp_path):
    lines = as_text(ROWS).splitlines()
    for row in rows:
        lines[row] += '"cloudy'
    path = write_text(tmp_path / "s.csv", "\n".join(lines) + "\n")
    with refused("never closed.*cloudy"):
        run(
            "accuracyreport",
            SAMPLE=QgsVectorLayer(f"{path.as_uri()}?geomType=none", "s", provider) if provider else path,
        )


def test_a_last_row_with_a_note_of_two_lines_is_a_point(tmp_path):
    rows = [*ROWS[:-1], [*ROWS[-1][:3], 'wet,\nand 5" deep']]
    assert report("accuracyreport", SAMPLE=write_text(tmp_path / "s.csv", as_text(rows)))["counts"] == COUNTS


def test_names_in_the_wrong_encoding(tmp_path):
    (path := tmp_path / "s.csv").write_bytes("x,y,map,ref\n1,1,آب,شن\n2,2,شن,آب\n".encode("cp1256"))
    with refused("could not be read.*encoding"):
        run(
            "accuracyreport",
            SAMPLE=QgsVectorLayer(f"{path.as_uri()}?xField=x&yField=y", "s", "delimitedtext"),
        )


def test_every_folder_of_a_kml_file(tmp_path):
    path = write_raster(
        tmp_path / "m.tif", [[1, 2, 3]], (10, 1, 0, 1, 0, -1), 4326, names=["", "A", "B", "C"]
    )
    mark = "<Placemark><name>p</name><Point><coordinates>{},0.5</coordinates></Point></Placemark>"
    folders = "".join(
        f"<Folder><name>{n}</name>{mark.format(10.5 + k) * 2}</Folder>" for k, n in enumerate("ABC")
    )
    kml = write_text(
        tmp_path / "s.kml",
        f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{folders}</Document></kml>',
    )
    assert (
        report("accuracyreport", SAMPLE=kml, MAP=path, REFERENCE_FIELD="kml_folder")["counts"]
        == (2 * np.eye(3)).tolist()
    )


@pytest.mark.parametrize(
    ("text", "areas"),
    [
        ("class,area_ha\nA,100\nB,900\nTotal,50\n", [100, 900, 50]),
        ("class,area_ha\nA,100\nB,900\nTotal,1000\n", [100, 900, 1000]),
        ("class,area_ha\nSumme,1050\nA,100\nB,900\nTotal,50\n", [100, 900, 50]),
        ("value,count,m2\nA,10,1000000\nB,90,9000000\nTotal,5,500000\nJumlah,105,10500000\n", [100, 900, 50]),
        ("Classe,Área (km²)\nA,1\nB,9\nTotal,0.5\n", [100, 900, 50]),
    ],
)
def test_a_class_named_total_and_totals_of_other_names(text, areas, tmp_path):
    sample = matrix_csv(tmp_path / "s.csv", 2 * np.eye(3, dtype=int), ["A", "B", "Total"])
    result = report("accuracyreport", SAMPLE=sample, STRATA_TABLE=write_text(tmp_path / "a.csv", text))
    assert (result["used"], result["mapped_area_ha"]) == (6, areas)


def test_other_names_for_the_columns_of_strata(faults):
    folder = faults("strata-column-names")
    for name in ("classes_pixels.csv", "sepal.csv"):
        result = report("matrixreport", MATRIX_FILE=folder / "m.csv", STRATA_TABLE=folder / name)
        assert (round(result["outputs"]["OVERALL_ACCURACY"], 9), result["estimates"]["area_ha"]) == (
            0.81,
            None,
        )
    given = {
        "MATRIX_FILE": folder / "m.csv",
        "STRATA_TABLE": write_csv(folder / "a.csv", kelas=["A", "B"], luas=[1, 9]),
    }
    with refused("STRATA_TABLE_CLASS_FIELD"):
        run("matrixreport", **given)
    with refused("STRATA_TABLE_VALUE_FIELD"):
        run("matrixreport", **given, STRATA_TABLE_CLASS_FIELD="kelas")
    chosen = {"STRATA_TABLE_CLASS_FIELD": "kelas", "STRATA_TABLE_VALUE_FIELD": "luas", "STRATA_TABLE_UNIT": 2}
    assert_close(parts(report("matrixreport", **given, **chosen)["estimates"]["area_ha"]), [270, 730])


@pytest.mark.parametrize("name", ["earth_engine", "collect_earth", "lucas"])
def test_other_names_for_coordinates(name, faults):
    folder = faults("sample-coordinate-columns")
    result = run("accuracyreport", SAMPLE=folder / f"{name}.csv", MAP=folder / "map.tif")
    assert (result["OVERALL_ACCURACY"], result["USED"]) == (1, 20)


def test_a_students_sheets_agree(faults):
    folder = faults("student")
    names = write_csv(
        folder / "names.csv",
        **{"class": [1, 2, 3, 4], "new_class": ["Forest", "Shrubland", "Bare soil", "Urban"]},
    )
    given = {
        "MAP": folder / "classified.tif",
        "CLASS_TABLE": names,
        "REFERENCE_CLASS_TABLE": folder / "typos.xlsx",
    }
    first, *others = (
        report("accuracyreport", SAMPLE=folder / f"{name}.xlsx", REFERENCE_FIELD=field, **given)
        for name, field in (("gps", "Land cover"), ("gps_latdd", "Class"), ("gps_utm", "Classe"))
    )
    assert first["used"] > 100
    assert "Forrest" not in first["classes"]
    assert all(other["counts"] == first["counts"] for other in others)


def test_degrees_and_minutes_in_columns_that_are_chosen(tmp_path):
    path = write_raster(tmp_path / "m.tif", [[1, 2]], (-55.5, 0.25, 0, -10, 0, -1), 4326)
    sample = write_csv(
        tmp_path / "s.csv",
        bujur=["55°20'10\"W", "O 55 10,5"],
        lintang=["10º30'S", "-10:30:00"],
        **{"Is labeled as": [1, 2]},
    )
    with refused("X_FIELD, Y_FIELD"):
        run("accuracyreport", SAMPLE=sample, MAP=path)
    assert report("accuracyreport", SAMPLE=sample, MAP=path, X_FIELD="bujur", Y_FIELD="lintang")[
        "counts"
    ] == [[1, 0], [0, 1]]


@pytest.mark.parametrize("name", ["inpe_cut_names.csv", "hms.csv", "mcd14ml.txt"])
def test_other_forms_of_fire_points(name, faults):
    sample = run("firesample", POINTS=faults("fire-point-forms") / name, IMAGE_DATE="2024-08-20")["OUTPUT"]
    assert sorted(column(sample, "seen_utc"))[1] == "2024-08-02T17:10"
