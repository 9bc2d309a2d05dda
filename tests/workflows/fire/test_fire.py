"""Fire points against burn evidence."""

import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from osgeo import ogr, osr
from qgis.core import QgsDistanceArea, QgsPointXY

from expected import assert_close, parts
from helpers import column, fill, opened, refused, report, symbol_captions, write_csv, write_text
from synthetic import UTM_GRID, blob, box, points, polygon, spatial_reference, write_layer, write_raster
from workbench import run

SCAR = box(500_000, 8_690_000, 502_000, 8_692_000)
SCENE = box(480_000, 8_670_000, 530_000, 8_720_000)


def moved(pairs, source, target):
    transform = osr.CoordinateTransformation(spatial_reference(source), spatial_reference(target))
    return np.array(transform.TransformPoints(np.asarray(pairs, float).tolist()))[:, :2]


def geodesic(a, b):
    tool = QgsDistanceArea()
    tool.setEllipsoid("EPSG:7030")
    return tool.measureLine(QgsPointXY(*a), QgsPointXY(*b))


def east_of_scar(path, metres, **columns):
    return write_layer(path, points(502_000 + np.array(metres), [8_691_000] * len(metres)), **columns)


@pytest.fixture
def scar(tmp_path):
    return {
        "EVIDENCE": write_layer(tmp_path / "scar.gpkg", [SCAR]),
        "OBSERVED": write_layer(tmp_path / "scene.gpkg", [SCENE]),
    }


def places(reach, count):
    pairs = st.tuples(st.integers(-reach, reach), st.integers(-reach, reach))
    return st.lists(pairs, min_size=count, max_size=count).map(lambda drawn: np.array(drawn) + 0.37)


def days_of_february(count):
    return st.lists(st.integers(8, 22), min_size=count, max_size=count).map(np.array)


@st.composite
def scar_shapes(draw):
    """Rings about the origin: a star, one with a hole, or a bow tie."""
    angles = np.linspace(0, 2 * np.pi, draw(st.sampled_from([4, 9, 70])), endpoint=False)
    radii = np.resize(draw(st.lists(st.integers(300, 3000), min_size=1, max_size=5)), (len(angles), 1))
    outward = np.column_stack([np.cos(angles), np.sin(angles)])
    bow_tie = np.array([[0, 0], [3000, 2000], [3000, 0], [0, 2000]])
    return draw(st.sampled_from([[outward * radii], [outward * 3000, outward * radii / 4], [bow_tie]]))


@given(
    st.lists(scar_shapes(), min_size=6, max_size=6),
    places(9000, 6),
    places(11_000, 12),
    st.none() | st.tuples(days_of_february(12), days_of_february(4)),
    st.sampled_from(
        [(-55, -12, 32721), (20, 70, 32634), (179.99, -17, 32760), (-179.98, 66, 3413), (40, 85, 3413)]
    ),
    st.booleans(),
    st.booleans(),
)
def test_distances_equal_brute_force(
    fresh, shapes, centres, spots, dates, place, projected_scars, projected_points
):
    """In a plane centred on each point, PROJ keeps distances true and GEOS measures them."""
    folder = fresh()
    lon, lat, projected = place
    local = f"+proj=aeqd +lat_0={lat} +lon_0={lon} +datum=WGS84"
    scar_crs, point_crs = (projected if choice else 4326 for choice in (projected_scars, projected_points))
    scars = [
        [moved(ring + centre, local, scar_crs) for ring in rings] for rings, centre in zip(shapes, centres)
    ]
    fires = moved(spots, local, 4326)
    days, burned = dates or (np.full(12, 15), np.full(4, 15))
    # The first and last scars span the days, so that every point is judged.
    burned = [8, *burned, 22] if dates else [15] * 6
    dated = {"EVIDENCE_DATE_FIELD": "day", "EVIDENCE_DATES": 1} if dates else {}
    result = report(
        "verifyfirepoints",
        POINTS=write_layer(
            folder / "p.gpkg",
            points(*moved(fires, 4326, point_crs).T),
            point_crs,
            date=[f"2022-02-{day:02}" for day in days],
        ),
        EVIDENCE=write_layer(
            folder / "s.gpkg",
            [polygon(*rings) for rings in scars],
            scar_crs,
            day=[f"2022-02-{day:02}" for day in burned],
        ),
        OBSERVED=write_layer(
            folder / "o.gpkg",
            [polygon(moved(60_000 * np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]), local, projected))],
            projected,
        ),
        **dated,
    )
    gaps = np.zeros((12, 6))
    for (i, (x, y)), (j, rings) in itertools.product(enumerate(fires), enumerate(scars)):
        if scar_crs == 4326 and abs(lon) > 179:
            rings = [np.column_stack([ring[:, 0] % 360, ring[:, 1]]) for ring in rings]
        shape = ogr.CreateGeometryFromWkt(polygon(*rings))
        shape.Segmentize(0.002 if scar_crs == 4326 else 200)
        centred = spatial_reference(f"+proj=aeqd +lat_0={y} +lon_0={x} +datum=WGS84")
        shape.Transform(osr.CoordinateTransformation(spatial_reference(scar_crs), centred))
        in_time = abs(days[i] - burned[j]) <= 8
        gaps[i, j] = (
            shape.MakeValid().Distance(ogr.CreateGeometryFromWkt("POINT(0 0)")) if in_time else np.inf
        )
    expected = np.where(gaps.min(axis=1) <= 6000, gaps.min(axis=1), np.nan)
    np.testing.assert_allclose(
        np.array(column(result["outputs"]["OUTPUT"], "dist_m"), float), expected, rtol=1e-4, atol=0.3
    )
    detectable = [days.min() <= day <= days.max() for day in burned]
    missed = [np.sum((gaps.min(axis=0) > radius) & detectable) for radius in (1500, 3000, 6000)]
    assert [rate["count"] for rate in result["omission_by_radius"]] == missed


def test_many_points_and_scars_equal_brute_force(tmp_path, scar):
    rng = np.random.default_rng(1)
    shapes = [
        polygon(blob(rng, x, y, r, 40))
        for x, y, r in zip(
            rng.uniform(48e4, 53e4, 300), rng.uniform(867e4, 872e4, 300), rng.uniform(20, 600, 300)
        )
    ]
    places = points(rng.uniform(48e4, 51e4, 9000), rng.uniform(867e4, 872e4, 9000))
    result = report(
        "verifyfirepoints",
        POINTS=write_layer(tmp_path / "p.gpkg", places),
        EVIDENCE=write_layer(tmp_path / "s.gpkg", shapes),
        OBSERVED=scar["OBSERVED"],
        RADII="300, 1500",
    )
    scars, cloud = (
        [ogr.CreateGeometryFromWkt(shape) for shape in shapes],
        ogr.CreateGeometryFromWkt(f"MULTIPOINT({','.join(p[5:] for p in places)})"),
    )
    gaps = (
        np.array(
            [
                min(shape.Distance(ogr.CreateGeometryFromWkt(place)) for shape in scars)
                for place in places[::45]
            ]
        )
        / 0.9996
    )
    measured = np.array(column(result["outputs"]["OUTPUT"], "dist_m")[::45], float)
    np.testing.assert_allclose(measured, np.where(gaps <= 1500, gaps, np.nan), atol=0.2)
    searched = ogr.CreateGeometryFromWkt(SCENE).Intersection(cloud.ConvexHull().Buffer(1500))
    inside = [searched.Contains(shape.Centroid()) for shape in scars]
    assert result["omission"]["count"] == pytest.approx(
        sum(seen and shape.Distance(cloud) / 0.9996 > 1500 for seen, shape in zip(inside, scars)), abs=4
    )


def test_rings_frequencies_and_style(scar, tmp_path):
    result = report(
        "verifyfirepoints",
        POINTS=east_of_scar(tmp_path / "p.gpkg", [-500, 1000, 2000, 5000, 7000, 99_000]),
        **scar,
    )
    layer = result["outputs"]["OUTPUT"]
    assert column(layer, "ring") == [1500, 1500, 3000, 6000, None, None]
    assert column(layer, "dist_m")[:2] == [0, pytest.approx(1000 / 0.9996, abs=0.05)]
    assert symbol_captions(layer) == [
        "Within 1.5 km",
        "Within 1.5 km",
        "Within 3 km",
        "Within 6 km",
        "No evidence",
        "Left out",
    ]
    assert ([ring["count"] for ring in result["rings"]], result["left_out"]) == (
        [2, 1, 1, 1],
        {"unobserved": 1},
    )
    assert_close(parts(result["within"]), [0.4, 0.6, 0.8])
    assert result["distance_quantiles_m"] == {
        "0.25": pytest.approx(1000.4, abs=0.1),
        "0.5": pytest.approx(2000.8, abs=0.1),
        "0.75": pytest.approx(5002, abs=0.1),
        "0.9": None,
    }
    assert (result["mean_offset"]["bearing"], result["mean_offset"]["distance_m"]) == (
        pytest.approx(270, abs=0.1),
        pytest.approx(8000 / 3, abs=2),
    )
    assert "not an estimate of a shift" in result["html"]
    assert "bias" not in result["html"]


def test_chance_is_that_of_the_points_moved_6_to_12_km(scar, tmp_path):
    result = report("verifyfirepoints", POINTS=east_of_scar(tmp_path / "p.gpkg", [0]), **scar)
    steps = np.outer(np.linspace(6, 12, 300), np.exp(1j * np.linspace(0, 2 * np.pi, 300)))
    gaps = np.hypot(np.maximum(np.abs(steps.real + 1) - 1, 0), np.maximum(np.abs(steps.imag) - 1, 0))
    expected = [np.mean(gaps <= radius) for radius in (1.5, 3, 6)]
    assert parts(result["within"], "chance") == pytest.approx(expected, abs=0.012)


def test_circles_are_geodesic(tmp_path):
    places = [(179.99, 70), (-55, -12)]
    fires = write_layer(tmp_path / "p.gpkg", points(*zip(*places)), 4326)
    burns = write_layer(tmp_path / "e.gpkg", points(*zip(*places)), 4326)
    circles = run("verifyfirepoints", POINTS=fires, EVIDENCE=burns, OUTPUT_RINGS="memory:")["OUTPUT_RINGS"]
    assert circles.featureCount() == 6
    for circle in circles.getFeatures():
        lengths = [
            geodesic(places[circle["point"] - 1], vertex) for vertex in circle.geometry().asPolygon()[0]
        ]
        assert lengths == pytest.approx([circle["radius_m"]] * len(lengths), abs=0.01)
        assert circle.geometry().boundingBox().width() < 1
    assert "OUTPUT_RINGS" not in run("verifyfirepoints", POINTS=fires, EVIDENCE=burns)


@pytest.mark.parametrize(
    ("options", "judged"),
    [
        ({}, [0, 1, 1, 1, 1, 1, 0]),
        ({"WINDOW_DAYS": 4}, [0, 0, 0, 0, 1, 1, 0]),
        ({"HALF_MONTHS": True}, [0, 0, 0, 1, 1, 0, 0]),
    ],
)
def test_the_window(options, judged, scar, tmp_path):
    days = [
        "09-03 23:59",
        "09-04 00:00",
        "09-15 12:00",
        "09-16 00:00",
        "10-15 23:00",
        "10-18 23:59",
        "10-19 00:00",
    ]
    fires = east_of_scar(tmp_path / "p.gpkg", [0] * 7, datahora=[f"2018-{day}" for day in days])
    layer = run("verifyfirepoints", POINTS=fires, IMAGE_DATE="2018-10-19", **scar, **options)["OUTPUT"]
    assert [int(reason is None) for reason in column(layer, "left_out")] == judged


@pytest.mark.parametrize(
    ("kind", "dates", "rings"),
    [
        (0, ["2020-07-10", "2020-09-01"], [1500, None, None, None]),
        (1, ["2020-07-08", "2020-09-01"], [1500, 1500, None, None]),
        (0, ["2020-07", "2020-08"], [1500, 1500, 1500, None]),
    ],
)
def test_evidence_confirms_only_points_of_its_period(kind, dates, rings, tmp_path):
    evidence = write_layer(
        tmp_path / "e.gpkg", [SCAR, box(520_000, 8_690_000, 521_000, 8_692_000)], when=dates
    )
    fires = east_of_scar(
        tmp_path / "p.gpkg", [0] * 4, date=["2020-07-01", "2020-07-16", "2020-07-25", "2020-08-20"]
    )
    assert (
        column(
            run(
                "verifyfirepoints",
                POINTS=fires,
                EVIDENCE=evidence,
                EVIDENCE_DATE_FIELD="when",
                EVIDENCE_DATES=kind,
            )["OUTPUT"],
            "ring",
        )
        == rings
    )


def test_scenes_with_a_date_each(scar, tmp_path):
    scenes = write_layer(
        tmp_path / "o.gpkg",
        [box(49e4, 868e4, 503e3, 87e5), box(503e3, 868e4, 52e4, 87e5)],
        date=["2020-07-10", "2020-09-10"],
    )
    fires = east_of_scar(
        tmp_path / "p.gpkg",
        [0, 0, 2000, 2000, 50_000],
        date=["2020-07-01", "2020-09-01"] * 2 + ["2020-07-01"],
    )
    layer = run("verifyfirepoints", POINTS=fires, EVIDENCE=scar["EVIDENCE"], OBSERVED=scenes)["OUTPUT"]
    assert column(layer, "left_out") == [None, "outside_window", "outside_window", None, "unobserved"]
    assert sorted(column(run("firesample", POINTS=fires, OBSERVED=scenes)["OUTPUT"], "image_date")) == [
        "2020-07-10",
        "2020-09-10",
    ]


def test_many_points_beyond_the_evidence_need_the_observed_area(scar, tmp_path):
    with refused("33% of the fire points lie beyond"):
        run(
            "verifyfirepoints",
            POINTS=east_of_scar(tmp_path / "p.gpkg", [0, 5000, 9000]),
            EVIDENCE=scar["EVIDENCE"],
        )


def test_no_point_in_the_window(scar, tmp_path):
    with refused("The points date from 2019-01-02 to 2019-03-04"):
        run(
            "verifyfirepoints",
            POINTS=east_of_scar(tmp_path / "p.gpkg", [0, 0], date=["2019-03-04", "2019-01-02"]),
            IMAGE_DATE="2018-10-19",
            **scar,
        )


@pytest.mark.parametrize(
    "text",
    [
        "latitude,longitude,acq_date,acq_time\n-11.84,-56.97,2022-04-13,0316\n-13145,-56.97,2022-04-13,630\n",
        ",lat,lon,datahora\r\n0,  -11.84 ,  -56.97 ,2022/04/13 03:16:00\r\n1,-13145,-56.97,2022/04/13 "
        "06:30:00\r\n",
        "Focos de calor\n\nLatitude;Longitude;Data\n-11,84;-56,97;13/04/2022 "
        "03:16\n-13.145.000;-56,97;13/04/2022 06:30\n",
    ],
)
def test_fire_tables_as_people_save_them(text, scar, tmp_path):
    result = report(
        "verifyfirepoints", POINTS=write_text(tmp_path / "f.txt", text), IMAGE_DATE="2022-04-14", **scar
    )
    assert (result["used"], result["left_out"]) == (1, {"impossible_coordinates": 1})
    east = moved([[-56.97, -11.84]], 4326, 32721)[0, 0] - 502_000
    assert column(result["outputs"]["OUTPUT"], "dist_m") == [pytest.approx(east / 0.9996, abs=0.1), None]


def test_unclear_dates_stop_and_ask(scar, tmp_path):
    fires = write_csv(tmp_path / "f.csv", lat=[-11.84], lon=[-56.97], date=["03/04/2022"])
    with refused("Set the order of day and month"):
        run("verifyfirepoints", POINTS=fires, IMAGE_DATE="2022-04-14", **scar)
    assert run("verifyfirepoints", POINTS=fires, IMAGE_DATE="2022-04-14", DATE_ORDER=1, **scar)["USED"] == 1


@pytest.mark.parametrize(
    "radii", ["1.5, 3, 6", "1,500", "far", "200000", ",".join(map(str, range(100, 1300, 100)))]
)
def test_unlikely_radii_are_refused(radii, scar, tmp_path):
    with refused("radii in metres|must be numbers"):
        run("verifyfirepoints", POINTS=east_of_scar(tmp_path / "p.gpkg", [0]), RADII=radii, **scar)


@pytest.mark.parametrize("kind", ["mask", "index", "dates"])
def test_a_raster_agrees_with_its_pixels_as_polygons(kind, tmp_path):
    rng = np.random.default_rng(2)
    days, grid = (
        np.where(rng.random((30, 30)) < 0.06, rng.integers(150, 200, (30, 30)), 0).astype("i2"),
        (500_000, 400, 0, 8_700_000, 0, -400),
    )
    days[10:16, 10:16], days[12:14, 12:14] = 170, 0
    values = {
        "mask": (days > 0).astype("u1"),
        "index": np.where(days > 0, 0.27, 0.2699).astype("f4"),
        "dates": days,
    }[kind]
    dates = (np.datetime64("2020-12-31") + days.astype(int)).astype(str)
    cells = np.argwhere(days)
    shapes = [
        box(500_000 + 400 * j, 8_699_600 - 400 * i, 500_400 + 400 * j, 8_700_000 - 400 * i) for i, j in cells
    ]
    fires = write_layer(
        tmp_path / "p.gpkg",
        points(rng.uniform(500e3, 512e3, 200), rng.uniform(8688e3, 87e5, 200)),
        date=rng.choice(dates[days > 0], 200),
    )
    by_date = {"EVIDENCE_DATE_FIELD": "day", "EVIDENCE_DATES": 1} if kind == "dates" else {}
    from_polygons = run(
        "verifyfirepoints",
        POINTS=fires,
        EVIDENCE=write_layer(tmp_path / "s.gpkg", shapes, day=dates[days > 0]),
        **by_date,
    )
    from_raster = run(
        "verifyfirepoints",
        POINTS=fires,
        EVIDENCE=write_raster(tmp_path / "r.tif", values, grid),
        THRESHOLD=0.27 if kind == "index" else None,
    )
    assert_close(column(from_raster["OUTPUT"], "dist_m"), column(from_polygons["OUTPUT"], "dist_m"), 1e-3)


@pytest.mark.parametrize(
    ("row", "reasons", "nodata_is_unburned"),
    [
        ([200, 210, 220, 0, -1, -2, 999], [None] * 4 + ["unobserved"] * 3, False),
        ([200, 210, 220, 999, 999, 999, 999], [None] * 7, True),
    ],
)
def test_what_a_burn_date_raster_observed(row, reasons, nodata_is_unburned, tmp_path):
    fires = write_layer(
        tmp_path / "p.gpkg", points(500_015 + 30 * np.arange(8), [8_699_985] * 8), date=["2021-07-29"] * 8
    )
    result = report(
        "verifyfirepoints",
        POINTS=fires,
        EVIDENCE=write_raster(tmp_path / "r.tif", np.array([row], "i2"), UTM_GRID, nodata=999),
    )
    assert column(result["outputs"]["OUTPUT"], "left_out") == [*reasons, "unobserved"]
    assert column(result["outputs"]["OUTPUT"], "dist_m")[:2] == [pytest.approx(15, abs=0.1), 0]
    assert result["setup"]["nodata_is_unburned"] == nodata_is_unburned


@pytest.mark.parametrize("values", [np.array([[0, 1, 2, 3]], "u1"), np.array([[0.1, 0.5]], "f4")])
def test_an_unclear_raster_is_not_guessed_at(values, tmp_path):
    with refused("Say what"):
        run(
            "verifyfirepoints",
            POINTS=east_of_scar(tmp_path / "p.gpkg", [0]),
            EVIDENCE=write_raster(tmp_path / "r.tif", values),
        )


def test_omission_groups_and_fires(scar, tmp_path):
    evidence = write_layer(
        tmp_path / "e.gpkg",
        [SCAR, box(520_000, 8_710_000, 520_200, 8_710_200), box(503_000, 8_694_000, 503_100, 8_694_100)],
        name=list("abc"),
    )
    fires = east_of_scar(
        tmp_path / "p.gpkg",
        [0, 100, 0, -15_000],
        satelite=["AQUA", "AQUA", "NPP", "NPP"],
        date=["2020-07-01", "2020-07-02", "2020-08-01", "2020-08-01"],
    )
    given = {"POINTS": fires, "EVIDENCE": evidence, "OBSERVED": scar["OBSERVED"]}
    result = report("verifyfirepoints", **given, OUTPUT_MISSED="memory:")
    assert [
        (size["from_ha"], size["scars"], size["missed"][-1]["count"]) for size in result["omission_by_size"]
    ] == [
        (0, 2, 1),
        (100, 1, 0),
    ]
    assert [rate["count"] for rate in result["omission_by_radius"]] == [2, 2, 1]
    missed = result["outputs"]["OUTPUT_MISSED"]
    assert (column(missed, "name"), column(missed, "scar_ha")) == (["b"], [pytest.approx(4, rel=0.001)])
    assert symbol_captions(missed) == ["Scars that no point detected"]
    assert [(group["name"], group["within"][0]["estimate"]) for group in result["groups"]] == [
        ("AQUA", 1),
        ("NPP", 0.5),
    ]
    assert (result["by_fire"]["used"], result["by_fire"]["within"][0]["count"]) == (3, 2)
    assert [group["name"] for group in report("verifyfirepoints", **given, GROUP_FIELD="date")["groups"]] == [
        "2020-07",
        "2020-08",
    ]


def fire_list(path, size):
    rng = np.random.default_rng(0)
    return write_csv(
        path,
        id=np.arange(size + 50),
        lat=rng.uniform(-13, -11, size + 50),
        lon=rng.uniform(-57, -55, size + 50),
        data=["1999-07-20"] * size + ["1999-01-01"] * 50,
    )


@pytest.mark.parametrize(("population", "size"), [(2889, 339), (716, 250)])
def test_the_thesis_protocol(population, size, tmp_path):
    drawn = run(
        "firesample",
        POINTS=fire_list(tmp_path / "f.csv", population),
        IMAGE_DATE="1999-08-10",
        SEED=3,
        OUTPUT=tmp_path / "s.gpkg",
    )
    sample = opened(drawn["OUTPUT"])
    steps = np.diff(sorted(map(int, column(sample, "source_id"))))
    assert (drawn["POPULATION"], drawn["SIZE"], drawn["OUTPUT_RINGS"].featureCount()) == (
        population,
        size,
        3 * size,
    )
    assert set(steps) == {population // size, population // size + 1}
    choices = sample.editorWidgetSetup(sample.fields().indexOf("verdict")).config()["map"]
    assert [code for choice in choices for code in choice.values()] == [
        "1500",
        "3000",
        "6000",
        "none",
        "unobservable",
    ]
    assert set(symbol_captions(sample)) == {"Unlabelled"}

    fill(sample, "verdict", ["1500"] * 150 + ["3000"] * 30 + ["6000"] * 12 + ["none"] * 48)
    result = report("firereport", SAMPLE=drawn["OUTPUT"])
    assert_close(parts(result["within"]), [150 / 240, 180 / 240, 192 / 240])
    assert_close(result["within"][2]["se"] ** 2, 0.8 * 0.2 / 239 * (1 - 240 / population))
    assert result["left_out"] == {"unlabelled": size - 240}
    assert result["within"][2]["high"] - result["within"][2]["low"] == pytest.approx(
        2 * 1.96 * result["within"][2]["se"], rel=0.01
    )


def test_verdicts_made_elsewhere(tmp_path):
    table = write_csv(
        tmp_path / "v.csv", veredito=["1,5 km", "1500", "3", "6000 m", "Sem evidência", "cloud", "NA"]
    )
    result = report("firereport", SAMPLE=table, POPULATION=6)
    assert ([ring["count"] for ring in result["rings"]], result["left_out"]) == (
        [2, 1, 1, 1],
        {"not_observable": 1, "unlabelled": 1},
    )
    assert result["within"][0]["low"] == result["within"][0]["high"]
    with refused("“2”.*is not a verdict"):
        run("firereport", SAMPLE=write_csv(tmp_path / "v.csv", verdict=["2", "none"]))


def test_points_are_not_their_own_evidence(demo):
    with refused("both the fire points and the evidence"):
        run("verifyfirepoints", POINTS=demo / "agreement.gpkg", EVIDENCE=demo / "agreement.gpkg")
