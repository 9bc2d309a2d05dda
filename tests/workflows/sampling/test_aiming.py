"""Samples aimed at one class's area, their plans and their top-ups."""

import re
import shutil
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mapproof.metrics.spreading import hilbert_order, spread_choice

from helpers import Log, code_blocks, column, fill, pixel_indices, refused, report, write_csv
from synthetic import UTM_GRID, box, smooth_field, write_layer, write_raster
from workbench import ROOT, run

NAMES = ["", "Forest", "Loss", "Pasture"]
LOSS = 2
HECTARES = 0.09
TILES = ["TILED=YES", "BLOCKXSIZE=16", "BLOCKYSIZE=16"]


@pytest.fixture(scope="module")
def land(tmp_path_factory):
    """Loss is 3% of the map, which errs near its edge."""
    rng = np.random.default_rng(3)
    field = smooth_field(rng, 400, 500, 30)
    rest = np.where(smooth_field(rng, 400, 500, 60) > 0.5, 3, 1)
    blurred = field + 0.15 * smooth_field(rng, 400, 500, 4)
    cut = np.quantile(field, 0.97)
    mapped, truth = (np.where(one > cut, LOSS, rest).astype("u1") for one in (blurred, field))
    mapped[:20] = 0
    folder = tmp_path_factory.mktemp("land")
    scores = 1 / (1 + np.exp(-12 * (blurred - cut)))
    return {
        "mapped": mapped,
        "truth": truth,
        "scores": scores,
        "MAP": write_raster(folder / "map.tif", mapped, nodata=0, names=NAMES),
        "PROBABILITY": write_raster(folder / "p.tif", scores.astype("f4")),
    }


def aimed(land, **more):
    return run("stratifiedpoints", **{"MAP": land["MAP"], "TARGET_CLASS": "loss", "SEED": 1} | more)["OUTPUT"]


def labelled(sample, land):
    fill(sample, "ref_class", land["truth"][pixel_indices(sample, UTM_GRID)].tolist())
    return sample


def distances(inside, most=31):
    """To the nearest pixel on the other side, by trying every step."""
    padded = np.pad(inside, most, "edge")
    found = np.full(inside.shape, most)
    for i, j in np.ndindex(2 * most + 1, 2 * most + 1):
        other = padded[i : i + inside.shape[0], j : j + inside.shape[1]] != inside
        found[other] = np.minimum(found[other], max(abs(i - most), abs(j - most)))
    return found


def members(name, mapped, gaps):
    code, low, high = re.fullmatch(r"(\d+)(?: \[(\d+)(\+|-\d+)? px\])?", str(name)).groups()
    most = np.inf if low is None or high == "+" else int(high[1:] if high else low)
    return (mapped == int(code)) & (gaps >= int(low or 0)) & (gaps <= most)


def by_hand(sample):
    """The stratified estimate of loss, and its standard error."""
    strata, sizes, labels = (np.array(column(sample, name)) for name in ("stratum", "strat_ha", "ref_class"))
    parts = [(sizes[strata == name][0], labels[strata == name] == LOSS) for name in set(strata)]
    area = sum(size * hits.mean() for size, hits in parts)
    return area, sum(size**2 * hits.var(ddof=1) / len(hits) for size, hits in parts) ** 0.5


@pytest.mark.parametrize(
    ("dtype", "factor", "nodata", "options"),
    [
        ("u1", 1, 0, TILES),
        ("u1", 1, 255, []),
        ("u1", 70, 255, TILES),
        ("i2", 1000, -9999, TILES),
        ("i4", 100_000, -1, []),
        ("f4", 1, np.nan, []),
    ],
)
def test_strata_are_the_pixels_at_those_distances(
    dtype, factor, nodata, options, land, tmp_path, monkeypatch
):
    monkeypatch.setattr("mapproof.geodata.maps.grid.WINDOW_PIXELS", 1 << 14)
    mapped = land["mapped"].astype(int) * factor
    values = np.where(mapped, mapped, nodata).astype(dtype)
    path = write_raster(tmp_path / "m.tif", values, nodata=nodata, options=options)
    sample = aimed(land, MAP=path, TARGET_CLASS=LOSS * factor)
    gaps = distances(mapped == LOSS * factor)
    names = column(sample, "stratum")
    masks = {name: members(name, mapped, gaps) for name in set(names)}
    assert len(masks) >= 8
    assert np.array_equal(sum(masks.values()), mapped > 0)
    assert column(sample, "strat_px") == [masks[name].sum() for name in names]
    places = list(zip(*pixel_indices(sample, UTM_GRID)))
    assert all(masks[name][place] for name, place in zip(names, places))
    assert len(set(places)) == 500
    assert column(sample, "map_class") == [mapped[place] for place in places]


def test_the_edge_beyond_an_area_of_interest_still_counts(land, tmp_path):
    west, _, _, north, _, _ = UTM_GRID
    aoi = write_layer(tmp_path / "a.gpkg", [box(west, north - 12_000, west + 7500, north)])
    sample = aimed(land, AOI=aoi)
    gaps = distances(land["mapped"] == LOSS)
    sizes = dict(zip(column(sample, "stratum"), column(sample, "strat_px")))
    assert sizes == {name: members(name, land["mapped"], gaps)[:, :250].sum() for name in sizes}


def test_the_report_needs_only_the_layer_and_gives_the_whole_matrix(land, tmp_path):
    sample = labelled(aimed(land, OUTPUT=tmp_path / "s.gpkg"), land)
    result = report("accuracyreport", SAMPLE=sample)
    area = result["estimates"]["area_ha"][1]
    assert (area["estimate"], area["se"]) == pytest.approx(by_hand(sample))
    assert result["mapped_area_ha"] == pytest.approx(np.bincount(land["mapped"].ravel())[1:] * HECTARES)
    assert min(np.sum(result["counts"], axis=1)) >= 10
    assert "“Loss” covers" in result["html"]
    assert "2 (Loss) [1 px]" in result["html"]
    assert report("accuracyreport", SAMPLE=sample, MAP=land["MAP"])["estimates"] == result["estimates"]
    assert report("areareport", SAMPLE=sample)["fields"][0]["area_ha"][1] == pytest.approx(area, rel=1e-3)


@pytest.mark.parametrize("with_probability", [False, True])
def test_each_label_is_worth_over_two(with_probability, land):
    truth = land["truth"] == LOSS
    zones = (
        np.digitize(land["scores"], [0.01, 0.1, 0.5, 0.9, 0.99])
        if with_probability
        else distances(land["mapped"] == LOSS)
    )

    def variance(sample):
        names = np.array(column(sample, "stratum"))
        places = pixel_indices(sample, UTM_GRID)
        total = 0
        for name, count in Counter(names).items():
            if "[p" in str(name):
                low, high = map(float, re.search(r"p (.*)-(.*)\]", name).groups())
                own = (
                    (land["mapped"] == int(name[0]))
                    & (land["scores"] >= low)
                    & (land["scores"] < high + (high == 1))
                )
            else:
                own = members(name, land["mapped"], zones)
            assert own[places][names == name].all()
            total += own.sum() ** 2 * truth[own].var() / count
        return total

    sample = aimed(land, PROBABILITY=land["PROBABILITY"] if with_probability else None)
    assert variance(aimed(land, TARGET_CLASS=None)) > 2 * variance(sample)


def test_a_probability_in_percent_on_another_grid_serves(land, tmp_path):
    percent = np.rint(100 * land["scores"]).astype("u1").repeat(2, 0).repeat(2, 1)[:, :600]
    path = write_raster(tmp_path / "p.tif", percent, (UTM_GRID[0], 15, 0, UTM_GRID[3], 0, -15))
    sample = aimed(land, PROBABILITY=path)
    sizes = dict(zip(column(sample, "stratum"), column(sample, "strat_px")))
    assert sum(sizes.values()) == np.count_nonzero(land["mapped"])
    doubtful = (land["mapped"] == 1)[:, :300] & (percent[::2, ::2] >= 10)
    assert sizes["1 [p 0.1-1]"] == doubtful.sum()


def test_a_layer_that_is_not_the_probability_is_refused(land, tmp_path):
    with refused("not the probability of that class"):
        aimed(land, PROBABILITY=write_raster(tmp_path / "p.tif", (1 - land["scores"]).astype("f4")))
    with refused("does not hold probabilities"):
        aimed(land, PROBABILITY=write_raster(tmp_path / "n.tif", (land["scores"] - 0.5).astype("f4")))
    with refused("PROBABILITY needs"):
        aimed(land, PROBABILITY=land["PROBABILITY"], TARGET_CLASS=None)
    with refused(r"classes are: 1 \(Forest\), 2 \(Loss\)"):
        aimed(land, TARGET_CLASS="Water")
    with refused(r"classes are: 1 \(Forest\), 2 \(Loss\)"):
        aimed(land, TARGET_CLASS=7)


@given(st.integers(1, 6), st.integers(1, 40))
def test_spreading_gives_every_pixel_the_same_chance(count, candidates):
    rng = np.random.default_rng(count)
    along = hilbert_order(*np.divmod(np.arange(40), 5))
    draws = [rng.permutation(40)[:candidates] for _ in range(800)]
    chosen = np.concatenate([draw[spread_choice(along[draw], count, rng)] for draw in draws])
    expected = 800 * min(count, candidates) / 40
    assert np.abs(np.bincount(chosen, minlength=40) - expected).max() < 5 * expected**0.5


def test_the_hilbert_curve_steps_from_neighbour_to_neighbour():
    x, y = np.divmod(np.argsort(hilbert_order(*np.divmod(np.arange(256), 16), bits=4)), 16)
    assert (np.abs(np.diff(x)) + np.abs(np.diff(y)) == 1).all()


@pytest.mark.parametrize("size", [12, 60, 5000])
def test_any_size_is_met_and_can_be_reported(size, land):
    sample = labelled(aimed(land, SIZE=size), land)
    assert report("accuracyreport", SAMPLE=sample)["used"] == size


def test_a_minimum_distance_holds(land):
    rows, columns = pixel_indices(aimed(land, MIN_DISTANCE=85), UTM_GRID)
    assert (len(rows), len(set(rows % 3)), len(set(columns % 3))) == (500, 1, 1)


def test_polygons_are_aimed_at_without_being_split(tmp_path):
    shapes = [box(500_000, 8_700_000, 500_100, 8_700_300), box(500_100, 8_700_000, 503_000, 8_700_300)]
    layer = write_layer(tmp_path / "m.gpkg", shapes, **{"class": ["Loss", "Forest"]})
    sample = run("stratifiedpoints", MAP=layer, TARGET_CLASS="loss", SIZE=200)["OUTPUT"]
    assert set(column(sample, "stratum")) == {"Loss", "Forest"}
    assert set(column(sample, "mp_target")) == {"Loss"}


def test_classes_are_merged_before_the_draw(land, tmp_path):
    """The codes of the new classes are also codes of the map, with other meanings."""
    fine = np.where(land["mapped"], land["mapped"] + 3 * (np.arange(500) % 2), 0).astype("u1")
    given = {
        "MAP": write_raster(tmp_path / "m.tif", fine, nodata=0, names=["", *"abcdef"]),
        "CLASS_TABLE": write_csv(tmp_path / "t.csv", **{"class": range(1, 7), "new_class": [2, 1, 2] * 2}),
    }
    plain = run("stratifiedpoints", **given, SIZE=200)["OUTPUT"]
    sizes = dict(zip(column(plain, "map_class"), column(plain, "strat_px")))
    assert sizes == {1: np.sum(land["mapped"] == LOSS), 2: np.isin(land["mapped"], (1, 3)).sum()}
    assert set(column(plain, "map_name")) == {"1", "2"}

    sample = run("stratifiedpoints", **given, TARGET_CLASS=1)["OUTPUT"]
    edge = (distances(land["mapped"] == LOSS) == 1) & (land["mapped"] == LOSS)
    assert dict(zip(column(sample, "stratum"), column(sample, "strat_px")))["1 [1 px]"] == edge.sum()
    fill(sample, "ref_class", np.where(land["truth"][pixel_indices(sample, UTM_GRID)] == LOSS, 1, 2).tolist())
    alone = report("accuracyreport", SAMPLE=sample)
    with refused("same CLASS_TABLE"):
        run("accuracyreport", SAMPLE=sample, MAP=given["MAP"])
    with refused("lists no class of the map"):
        run(
            "stratifiedpoints",
            MAP=given["MAP"],
            CLASS_TABLE=write_csv(tmp_path / "u.csv", **{"class": [9], "to": [1]}),
        )
    assert alone["classes"] == [1, 2]
    again = report("accuracyreport", SAMPLE=sample, **given)
    assert (again["counts"], again["estimates"]) == (alone["counts"], alone["estimates"])
    assert again["mapped_area_ha"] == pytest.approx(alone["mapped_area_ha"])


def test_a_plan_is_drawn_as_planned_and_meets_its_margin(land):
    plan = report("samplesize", MAP=land["MAP"], TARGET_CLASS="Loss", MARGIN=0.15)
    assert plan["size"] < plan["size_by_class"]
    sample = run("stratifiedpoints", MAP=land["MAP"], ALLOCATION_TABLE=plan["outputs"]["OUTPUT"], SEED=2)[
        "OUTPUT"
    ]
    assert Counter(column(sample, "stratum")) == dict(
        zip(map(str, plan["strata"]), plan["plans"][0]["points"])
    )
    result = report("accuracyreport", SAMPLE=labelled(sample, land))
    assert 0.08 < result["relative_uncertainty"][1]["quoted"] < 0.15


@pytest.mark.parametrize("first_target", [None, "Loss"])
@pytest.mark.parametrize("has_map", [True, False])
def test_a_top_up_follows_what_the_labels_show(first_target, has_map, land):
    first = labelled(aimed(land, TARGET_CLASS=first_target, SIZE=300), land)
    given = {"EXISTING": first, "MAP": land["MAP"]}
    plan = report("samplesize", **given | ({} if has_map else {"MAP": None}), TARGET_CLASS=LOSS, MARGIN=0.08)
    assert (sum(plan["held"]), plan["more"]) == (300, plan["size"] - 300)
    sample = run("stratifiedpoints", **given, ALLOCATION_TABLE=plan["outputs"]["OUTPUT"], SEED=5)["OUTPUT"]
    assert column(sample, "ref_class") == column(first, "ref_class") + [None] * plan["more"]
    assert LOSS in column(sample, "map_class")[300:]
    counts = Counter(map(str, column(sample, "stratum")))
    assert counts == dict(zip(map(str, plan["strata"]), plan["plans"][0]["points"]))
    result = report("accuracyreport", SAMPLE=labelled(sample, land))
    area = result["estimates"]["area_ha"][1]
    assert (area["estimate"], area["se"]) == pytest.approx(by_hand(sample))
    assert result["relative_uncertainty"][1]["quoted"] < 0.11
    assert result["left_out"] == {}


def test_a_top_up_goes_where_the_labels_found_errors(land):
    first = aimed(land, SIZE=300)
    labels = np.array(column(first, "map_class"))

    def added_to_pasture():
        fill(first, "ref_class", labels.tolist())
        more = run("stratifiedpoints", MAP=land["MAP"], EXISTING=first, SIZE=600)["OUTPUT"]
        return column(more, "map_class")[300:].count(3)

    before = added_to_pasture()
    labels[np.flatnonzero(labels == 3)[::3]] = LOSS
    assert added_to_pasture() > 2 * before


def test_a_sample_that_is_enough_needs_no_more(land):
    log = Log()
    outputs = run("samplesize", log, EXISTING=labelled(aimed(land), land), MARGIN=0.5)
    assert (outputs["SIZE"], outputs["MORE"]) == (500, 0)
    assert any("are enough" in note for note in log.notes)


def test_a_top_up_for_overall_accuracy_learns_from_the_labels(land):
    sample = aimed(land, TARGET_CLASS=None, SIZE=300)
    sizes = []
    for step in (100, 4):
        labels = np.array(column(sample, "map_class"))
        labels[::step] = labels[::step] % 3 + 1
        fill(sample, "ref_class", labels.tolist())
        sizes.append(run("samplesize", EXISTING=sample, MARGIN=0.03)["SIZE"])
    assert sizes[0] < 400
    assert sizes[1] == pytest.approx(1.96**2 * 0.25 * 0.75 / 0.03**2, rel=0.2)


def test_a_top_up_needs_the_inputs_of_the_draw(land):
    by_edge = aimed(land)
    by_score = aimed(land, PROBABILITY=land["PROBABILITY"])
    with refused("again as PROBABILITY"):
        aimed(land, EXISTING=by_score, SIZE=600)
    with refused("PROBABILITY needs"):
        aimed(land, EXISTING=by_edge, SIZE=600, PROBABILITY=land["PROBABILITY"])
    with refused(r"made for class 2 \(Loss\)"):
        aimed(land, EXISTING=by_edge, SIZE=600, TARGET_CLASS="Forest")
    with refused("not those of this map and sample"):
        aimed(land, EXISTING=by_edge, ALLOCATION_TABLE=run("samplesize", MAP=land["MAP"], METHOD=2)["OUTPUT"])
    assert len(aimed(land, EXISTING=by_score, SIZE=600, PROBABILITY=land["PROBABILITY"])) == 600


def test_every_pixel_of_a_stratum_has_the_same_chance(tmp_path):
    """The far stratum is drawn from the pixels noted in the scan, and the others by rank."""
    mapped = np.ones((90, 90), "u1")
    mapped[:12, :12] = LOSS
    path = write_raster(tmp_path / "m.tif", mapped)
    seen = {}
    for seed in range(60):
        sample = run("stratifiedpoints", MAP=path, TARGET_CLASS=LOSS, SIZE=40, SEED=seed)["OUTPUT"]
        for name, *place in zip(column(sample, "stratum"), *pixel_indices(sample, UTM_GRID)):
            seen.setdefault(name, []).append(place)
    assert len(seen) > 1
    for name, places in seen.items():
        every = np.argwhere(members(name, mapped, distances(mapped == LOSS)))
        assert (
            np.abs(np.mean(places, axis=0) - every.mean(axis=0)) < 3 * every.std(axis=0) / len(places) ** 0.5
        ).all()
        assert np.std(places, axis=0) == pytest.approx(every.std(axis=0), rel=0.1)


def test_the_worked_example_in_the_docs(demo, tmp_path, monkeypatch):
    import processing

    monkeypatch.chdir(shutil.copytree(demo, tmp_path / "work"))
    exec(code_blocks("sampling.md", "python")[0], {"processing": processing})
    page = " ".join((ROOT / "docs" / "sampling.md").read_text("utf-8").split())
    for name in ("first.html", "second.html"):
        answer = re.search(r"covers (\S+) ha \(95% interval: (\S+) to (\S+)\)", Path(name).read_text("utf-8"))
        assert re.search(r"{} ha, [^.]* {} to {}\.".format(*answer.groups()), page), answer[0]
