"""Planning a sample, and drawing it."""

import numpy as np
import pytest
from qgis.core import QgsApplication, QgsCategorizedSymbolRenderer

from mapproof.metrics import assess_matrix

from expected import assert_close, parts, reference
from helpers import Log, column, fill, opened, pixel_indices, positions, refused, report, write_csv
from synthetic import UTM_GRID, box, landscape, write_layer, write_raster
from workbench import run

NAMES = ["", "Forest", "Pasture", "Water"]


@pytest.fixture(scope="module")
def land(tmp_path_factory):
    mapped, truth = landscape(np.random.default_rng(1), 1200, [0.7, 0.28, 0.02])
    return (
        write_raster(tmp_path_factory.mktemp("land") / "map.tif", mapped, names=NAMES, options=["TILED=YES"]),
        mapped,
        truth,
    )


@pytest.fixture(scope="module")
def olofsson_map(tmp_path_factory):
    values = np.repeat([1, 2, 3, 4], [2000, 1500, 32000, 64500]).astype("u1").reshape(200, 500)
    folder = tmp_path_factory.mktemp("olofsson")
    accuracies = write_csv(
        folder / "expected.csv", **{"class": [1, 2, 3, 4], "accuracy": [0.7, 0.6, 0.9, 0.95]}
    )
    return {"MAP": write_raster(folder / "map.tif", values), "ACCURACY_TABLE": accuracies}


def per_class(sample):
    return np.bincount(column(sample, "map_class"))[1:].tolist()


@pytest.mark.parametrize(
    ("parameters", "size"),
    [
        ({}, 196),
        ({"MARGIN": 0.03}, 544),
        ({"ACCURACY": 0.5, "POPULATION": 2889}, 339),
        ({"ACCURACY": 0.5, "POPULATION": 716}, 250),
    ],
)
def test_published_binomial_sizes(parameters, size):
    result = report("samplesize", **parameters)
    assert result["outputs"]["SIZE"] == size
    assert result["margin_achieved"] == pytest.approx(parameters.get("MARGIN", 0.05), rel=0.002)
    assert f"This gives {size} points." in result["html"]


def test_multinomial_sizes():
    case = reference("multinomial_sample_size")
    for given, expected in zip(case["inputs"]["cases"], case["computed"]["results"]):
        result = run(
            "samplesize",
            METHOD=1,
            CLASSES=given["classes"],
            PROPORTION=given["proportion"],
            MARGIN=given["half_width"],
        )
        assert_close(result["EXACT_SIZE"], expected["n_unrounded"])


def test_olofssons_size_and_its_allocations(olofsson_map):
    expected = reference("olofsson_2014_sample_size")["computed"]
    result = report("samplesize", METHOD=2, STANDARD_ERROR=0.01, **olofsson_map)
    assert result["size"] == 641
    assert_close(result["exact"], expected["n_unrounded"])
    plans = {plan["allocation"]: plan for plan in result["plans"]}
    for ours, theirs in (
        ("equal", "equal"),
        ("proportional", "proportional"),
        ("minimum", "rare_50_rest_proportional"),
    ):
        assert plans[ours]["points"] == expected["allocations_largest_remainder"][theirs]
        assert_close(plans[ours]["se"], expected["anticipated_se_overall"][theirs])
    sample = run("stratifiedpoints", MAP=olofsson_map["MAP"], ALLOCATION_TABLE=result["outputs"]["OUTPUT"])[
        "OUTPUT"
    ]
    assert per_class(sample) == result["plans"][0]["points"]


def test_the_size_for_one_class_reaches_its_precision(olofsson_map):
    result = report(
        "samplesize",
        METHOD=3,
        TARGET_CLASS="1",
        MARGIN=0.25,
        PRODUCERS_ACCURACY=0.8,
        MINIMUM=2,
        **olofsson_map,
    )
    weights, points = np.array([0.02, 0.015, 0.32, 0.645]), np.array(result["plans"][0]["points"])
    area = 0.02 * 0.7 / 0.8
    truly = np.array([0.7, *[(area - 0.02 * 0.7) / 0.98] * 3])
    longer_sides = []
    for found in np.random.default_rng(0).binomial(points, truly, (200, 4)):
        counts = np.diag(points - found)
        counts[0] = np.roll(counts[0], 1)
        counts[:, 0] = found
        quoted = assess_matrix(counts, areas=weights).estimates.area_ha[0]
        longer_sides.append(quoted.high / quoted.estimate - 1)
    assert np.median(longer_sides) == pytest.approx(0.25, rel=0.1)
    assert result["size"] == points.sum() > result["conventional_size"]
    assert "taken as 70.0% and its producer&#39;s accuracy as 80.0%" in result["html"]


def test_many_small_strata_do_not_starve_the_large_ones(tmp_path):
    values = np.ones(200 * 200, "u1")
    values[:6000] = 2 + np.arange(6000) % 39
    counts = per_class(
        run("stratifiedpoints", MAP=write_raster(tmp_path / "m.tif", values.reshape(200, -1)))["OUTPUT"]
    )
    assert sum(counts) < 1000
    assert counts[0] / sum(counts) > 0.85 / 2
    assert min(counts) >= 10


@pytest.mark.parametrize(
    ("parameters", "key"),
    [
        ({"ALLOCATION": 0}, "proportional"),
        ({"ALLOCATION": 1}, "equal"),
        ({}, "rare_50_rest_proportional"),
        ({"MINIMUM": 75}, "rare_75_rest_proportional"),
        ({"ALLOCATION": 4, "MINIMUM": 0}, "neyman_for_overall_accuracy"),
    ],
)
def test_allocations(parameters, key, olofsson_map):
    given = olofsson_map if key.startswith("neyman") else {"MAP": olofsson_map["MAP"]}
    sample = run("stratifiedpoints", SIZE=641, **given, **parameters)["OUTPUT"]
    assert (
        per_class(sample)
        == reference("olofsson_2014_sample_size")["computed"]["allocations_largest_remainder"][key]
    )


def test_the_default_size_gives_every_class_its_minimum(tmp_path):
    path = write_raster(tmp_path / "m.tif", np.repeat(np.arange(1, 14, dtype="u1"), 100).reshape(13, 100))
    assert per_class(run("stratifiedpoints", MAP=path)["OUTPUT"]) == [75] * 13


def test_an_allocation_table_must_cover_the_map(land, tmp_path):
    table = write_csv(tmp_path / "a.csv", **{"class": ["forest", "Pasture"], "points": [5, 6]})
    with refused(r"no row for these classes of the map: 3 \(Water\)"):
        run("stratifiedpoints", MAP=land[0], ALLOCATION_TABLE=table)


@pytest.mark.parametrize(("asked", "drawn"), [(50, 50), (100, 60)])
def test_a_class_of_sixty_pixels(asked, drawn, tmp_path):
    values, log = np.ones((2000, 2000), "u1"), Log()
    values.ravel()[np.random.default_rng(0).choice(values.size, 60, replace=False)] = 2
    sample = run(
        "stratifiedpoints", log, MAP=write_raster(tmp_path / "m.tif", values), SIZE=400, MINIMUM=asked
    )["OUTPUT"]
    assert len(np.unique(positions(sample)[np.array(column(sample, "stratum")) == 2], axis=0)) == drawn
    assert any("Every pixel" in warning for warning in log.warnings) == (asked > 60)
    fill(sample, "ref_class", [1 + (k == 2 and i % 2) for i, k in enumerate(column(sample, "stratum"))])
    assert (report("accuracyreport", SAMPLE=sample)["estimates"]["users_accuracy"][1]["se"] == 0) == (
        asked > 60
    )


def test_a_seed_repeats_the_sample_on_any_number_of_threads(land):
    log, before = Log(), QgsApplication.maxThreads()
    first = run("stratifiedpoints", log, MAP=land[0])
    assert f"Seed: {first['SEED']}" in log.notes
    try:
        for threads in (1, 2):
            QgsApplication.setMaxThreads(threads)
            assert np.array_equal(
                positions(run("stratifiedpoints", MAP=land[0], SEED=first["SEED"])["OUTPUT"]),
                positions(first["OUTPUT"]),
            )
    finally:
        QgsApplication.setMaxThreads(before)
    assert not np.array_equal(
        positions(run("stratifiedpoints", MAP=land[0], SEED=first["SEED"] + 1)["OUTPUT"]),
        positions(first["OUTPUT"]),
    )


@pytest.mark.parametrize("kind", ["stratified", "topped up", "simple", "systematic"])
def test_every_pixel_is_equally_likely(kind, tmp_path, monkeypatch):
    monkeypatch.setattr("mapproof.geodata.maps.grid.WINDOW_PIXELS", 24)
    values = np.random.default_rng(0).choice([1, 1, 2], (12, 12)).astype("u1")
    path, hits, rounds = (
        write_raster(tmp_path / "m.tif", values, options=["BLOCKYSIZE=2"]),
        np.zeros((12, 12)),
        120,
    )
    for seed in range(rounds):
        if kind in ("simple", "systematic"):
            sample = run("simplepoints", MAP=path, SIZE=40, SEED=seed, PATTERN=int(kind == "systematic"))[
                "OUTPUT"
            ]
        else:
            earlier = (
                run("stratifiedpoints", MAP=path, SIZE=20, ALLOCATION=1, SEED=seed)["OUTPUT"]
                if kind == "topped up"
                else None
            )
            sample = run("stratifiedpoints", MAP=path, SIZE=40, ALLOCATION=1, SEED=seed, EXISTING=earlier)[
                "OUTPUT"
            ]
        hits[pixel_indices(sample, UTM_GRID)] += 1
    chance = (
        np.full(values.shape, 40 / 144)
        if kind in ("simple", "systematic")
        else 20 / np.bincount(values.ravel())[values]
    )
    scores = (hits - rounds * chance) / np.sqrt(rounds * chance * (1 - chance))
    assert np.abs(scores).max() < 4
    assert np.mean(scores**2) < 1.45


@pytest.mark.parametrize("name", ["s.gpkg", "s.shp", "s.geojson", "s.csv"])
def test_the_sample_carries_its_design_through_any_format(name, land, tmp_path):
    path, mapped, truth = land
    sample = run("stratifiedpoints", MAP=path, SIZE=300, SEED=5)["OUTPUT"]
    rows, columns = pixel_indices(sample, UTM_GRID)
    fill(sample, "ref_class", truth[rows, columns].tolist())
    result = report(
        "accuracyreport", SAMPLE=run("native:savefeatures", INPUT=sample, OUTPUT=tmp_path / name)["OUTPUT"]
    )
    strata, areas = mapped[rows, columns], np.bincount(mapped.ravel()) * 0.09
    expected = [
        sum(areas[h] * np.mean(truth[rows, columns][strata == h] == k) for h in (1, 2, 3)) for k in (1, 2, 3)
    ]
    assert_close(parts(result["estimates"]["area_ha"]), expected)
    assert (result["names"], result["design"]["seed"]) == (NAMES[1:], 5)


@pytest.mark.parametrize("name", ["memory:", "s.gpkg", "s.shp"])
def test_the_sample_opens_styled_with_a_drop_down(name, land, tmp_path):
    layer = opened(
        run("stratifiedpoints", MAP=land[0], SEED=1, OUTPUT=name if ":" in name else tmp_path / name)[
            "OUTPUT"
        ]
    )
    assert isinstance(layer.renderer(), QgsCategorizedSymbolRenderer)
    assert [category.label() for category in layer.renderer().categories()] == NAMES[1:]
    assert layer.editorWidgetSetup(layer.fields().indexOf("ref_class")).config()["map"] == [
        {"Forest": "1"},
        {"Pasture": "2"},
        {"Water": "3"},
    ]
    assert np.all((positions(layer) - [500_015, 8_699_985]) % 30 == 0)
    assert len(set(column(layer, "stratum")[:40])) == 3


def test_excluded_areas_are_neither_drawn_nor_counted(land, tmp_path):
    west = write_layer(tmp_path / "training.gpkg", [box(400_000, 8_600_000, 518_000, 8_800_000)])
    sample = run("stratifiedpoints", MAP=land[0], EXCLUDE=west)["OUTPUT"]
    assert positions(sample)[:, 0].min() > 518_000
    assert sorted(set(column(sample, "strat_px"))) == sorted(np.bincount(land[1][:, 600:].ravel())[1:])


def test_points_keep_their_distance_and_the_report_says_so(land):
    sample = run("stratifiedpoints", MAP=land[0], SIZE=200, MIN_DISTANCE=900, SEED=1)["OUTPUT"]
    places = positions(sample)
    gaps = np.linalg.norm(places[:, None] - places, axis=2)[np.triu_indices(len(places), 1)]
    assert 899 < gaps.min() < 1000
    assert (
        "at least 900 m apart" in report("accuracyreport", SAMPLE=sample, REFERENCE_FIELD="stratum")["html"]
    )


def test_topping_up_keeps_labels_and_design(land, tmp_path):
    first = run("stratifiedpoints", MAP=land[0], SIZE=160, SEED=1, OUTPUT=tmp_path / "first.gpkg")["OUTPUT"]
    fill(first, "ref_class", [2] * 100)
    more = run(
        "stratifiedpoints", MAP=land[0], SIZE=400, SEED=1, EXISTING=first, OUTPUT=tmp_path / "more.gpkg"
    )["OUTPUT"]
    assert column(more, "id") == list(range(1, 401))
    assert column(more, "ref_class") == [2] * 100 + [None] * 300
    assert np.array_equal(positions(more)[:160], positions(first))
    assert len(np.unique(positions(more), axis=0)) == 400
    assert per_class(more) == per_class(run("stratifiedpoints", MAP=land[0], SIZE=400)["OUTPUT"])
    with refused("not a stratified sample of this map"):
        run("stratifiedpoints", MAP=land[0], NODATA="3", SIZE=400, EXISTING=first)
    with refused("nothing to draw"):
        run("stratifiedpoints", MAP=land[0], SIZE=100, EXISTING=first)


def test_a_simple_sample_is_post_stratified_once_the_map_is_given(land, tmp_path):
    sample = run("simplepoints", MAP=land[0], SIZE=900, SEED=2)["OUTPUT"]
    truth = write_raster(tmp_path / "truth.tif", land[2])
    alone, helped = (
        report("accuracyreport", SAMPLE=sample, REFERENCE=truth, MAP=path) for path in (None, land[0])
    )
    assert (alone["design"]["kind"], helped["design"]["kind"]) == ("simple", "post_stratified")
    assert_close(
        parts(alone["estimates"]["area_ha"]), np.sum(alone["counts"], axis=0) / 900 * land[1].size * 0.09
    )
    assert_close(helped["mapped_area_ha"], np.bincount(land[1].ravel())[1:] * 0.09)


def test_a_polygon_map(tmp_path):
    shapes = [box(500_000, 8_690_000, 503_000, 8_691_000), box(503_000, 8_690_000, 504_000, 8_691_000)]
    path = write_layer(tmp_path / "m.gpkg", shapes, **{"class": ["Forest", "Water"]})
    sample = run("stratifiedpoints", MAP=path, SIZE=120, SEED=1)["OUTPUT"]
    assert (
        column(sample, "map_class") == np.where(positions(sample)[:, 0] < 503_000, "Forest", "Water").tolist()
    )
    fill(sample, "ref_class", column(sample, "map_class"))
    assert_close(parts(report("accuracyreport", SAMPLE=sample)["estimates"]["area_ha"]), [300, 100])
    foreign = write_csv(
        tmp_path / "p.csv",
        x=[502_999.99, 503_000.01, 500_001, 503_500, 600_000],
        y=[8_690_500] * 5,
        reference=["forest", "water", "water", "water", "water"],
    )
    result = report("accuracyreport", SAMPLE=foreign, MAP=path)
    assert (result["counts"], result["left_out"]) == ([[1, 1], [0, 2]], {"off_map": 1})
    assert_close(parts(result["estimates"]["area_ha"]), [150, 250])
