"""Published figures, and cases computed with R's survey package, through the algorithms."""

import csv

import numpy as np
import pytest

from expected import REFERENCE, assert_close, parts, reference
from helpers import areas_csv, matrix_csv, report, write_csv


def assert_matches(estimates, expected):
    for key, figure in expected.items():
        if key == "cell_proportions":
            assert_close(estimates[key], figure["estimate"])
            assert_close(estimates["cell_proportions_se"], figure["se"])
        elif key != "tool":
            for part in ("estimate", "se"):
                assert_close(
                    parts(estimates["area_ha" if key.startswith("area_ha") or key == "area" else key], part),
                    figure[part],
                )


def survey_case(name, tmp_path, algorithm="accuracyreport", **parameters):
    case = reference(f"survey/{name}")
    given = case["inputs"]
    pixels = given.get("stratum_pixels") or given.get("map_class_pixels")
    if "stratum_area_ha" in given:
        table = areas_csv(tmp_path / "strata.csv", given["stratum_area_ha"])
    elif pixels:
        table = areas_csv(tmp_path / "strata.csv", np.multiply(pixels, given["pixel_area_ha"]))
    else:
        whole = given.get("population_pixels") or given["population_clusters"] * given["pixels_per_cluster"]
        table = areas_csv(tmp_path / "strata.csv", [whole * given["pixel_area_ha"]], ["all"])
    fields = {
        "SAMPLE": REFERENCE / "survey" / f"{name}.csv",
        "MAP_FIELD": "map",
        "REFERENCE_FIELD": "reference",
    }
    return report(algorithm, **{**fields, "STRATA_TABLE": table, **parameters}), case["computed"]


@pytest.mark.parametrize(
    "name",
    [
        "stratified_by_map",
        "strata_differ_from_map",
        "simple_random",
        "unlabelled_points",
        "map_class_absent_from_reference",
        "reference_class_absent_from_map",
    ],
)
def test_survey_designs(name, tmp_path):
    result, computed = survey_case(name, tmp_path)
    assert_matches(result["estimates"], computed["no_fpc"])


def test_survey_post_stratified(tmp_path):
    result, computed = survey_case("simple_random_poststratified", tmp_path)
    assert_matches(result["estimates"], computed["as_stratified"]["no_fpc"])


def test_survey_unequal_pixel_areas(tmp_path):
    result, computed = survey_case("unequal_pixel_areas", tmp_path, UNIT_AREA_FIELD="pixel_area_ha")
    assert_matches(result["estimates"], computed["separate_ratio"]["no_fpc"])


@pytest.mark.parametrize("name", ["cluster_one_stage", "cluster_two_stage"])
def test_survey_clusters(name, tmp_path):
    result, computed = survey_case(name, tmp_path, CLUSTER_FIELD="cluster")
    assert_matches(result["estimates"], computed["no_fpc"])
    # Student's t for 44 and 9 degrees of freedom, from tables.
    assert result["critical_value"] == pytest.approx(
        {44: 2.0154, 9: 2.2622}[computed["degrees_of_freedom"]], abs=1e-4
    )


def test_survey_photos_as_strata(tmp_path):
    with (REFERENCE / "survey" / "cluster_two_stage.csv").open() as file:
        photos = sorted({row["cluster"] for row in csv.DictReader(file)})
    table = areas_csv(tmp_path / "photos.csv", [1] * len(photos), photos)
    result, computed = survey_case("cluster_two_stage", tmp_path, STRATUM_FIELD="cluster", STRATA_TABLE=table)
    assert_matches(result["estimates"], computed["photos_as_strata_no_fpc"])


def test_survey_regions(tmp_path):
    result, computed = survey_case("domain", tmp_path, REGION_FIELD="region")
    assert_matches(result["estimates"], computed["no_fpc"]["whole"])
    assert [region["name"] for region in result["regions"]] == ["north", "south"]
    for region in result["regions"]:
        assert_matches(region["estimates"], computed["no_fpc"][region["name"]])


def test_survey_paired_maps(tmp_path):
    result, computed = survey_case("paired_maps", tmp_path, "comparemaps", SECOND_MAP_FIELD="map_b")
    expected = computed["no_fpc"]
    assert_matches(result["first"]["estimates"], expected["map_a"])
    assert_matches(result["second"]["estimates"], expected["map_b"])
    difference = expected["overall_accuracy_a_minus_b"]
    assert_close(
        [result["difference"]["estimate"], result["difference"]["se"], result["p_value"]],
        [difference["estimate"], difference["se"], difference["p_two_sided_normal"]],
    )
    assert result["mcnemar"] is None
    for key in ("users", "producers"):
        first, second = (
            np.array(expected[side][f"{key}_accuracy"]["estimate"]) for side in ("map_a", "map_b")
        )
        assert_close(parts(result[f"{key}_difference"]), first - second)


def test_olofsson_2014(tmp_path):
    case = reference("olofsson_2014")
    table = areas_csv(tmp_path / "areas.csv", np.multiply(case["inputs"]["mapped_pixels"], 0.09))
    result = report(
        "accuracyreport", SAMPLE=matrix_csv(tmp_path / "s.csv", case["inputs"]["matrix"]), STRATA_TABLE=table
    )
    areas = result["estimates"]["area_ha"]
    assert np.round(parts(areas)).tolist() == case["published"]["area_ha"]
    assert np.round(1.96 * parts(areas, "se")).tolist() == case["published"]["area_half_width_ha"]
    assert_matches(result["estimates"], case["computed"]["survey"])
    assert_close(result["sample_counts"]["kappa"]["estimate"], case["computed"]["WRONG_unweighted"]["kappa"])
    assert "21,158" in result["html"]
    assert "6,158" in result["html"]


@pytest.mark.parametrize("name", ["olofsson_2013_example_1", "tutorial_matrix"])
def test_matrix_with_areas(name):
    case = reference(name)
    result = report("matrixreport", MATRIX=case["inputs"]["matrix"], AREAS=case["inputs"]["mapped_area"])
    assert_matches(result["estimates"], case["computed"].get("area_weighted", case["computed"])["survey"])


def test_tutorial_matrix(tmp_path):
    case = reference("tutorial_matrix")
    result = report("accuracyreport", SAMPLE=matrix_csv(tmp_path / "s.csv", case["inputs"]["matrix"]))
    outputs = result["outputs"]
    assert_close(
        [outputs[key] for key in ("OVERALL_ACCURACY", "QUANTITY_DISAGREEMENT", "ALLOCATION_DISAGREEMENT")],
        [0.8475, 0.0125, 0.14],
    )
    assert round(outputs["KAPPA"], 3) == 0.791
    assert_close(result["estimates"]["conditional_kappa"][0]["estimate"], 0.8)
    assert result["estimates"]["area_ha"] is None
    assert "(85 + 112 + 92 + 50) / 400 = 0.8475" in result["html"]
    assert "100 × 100 + 130 × 135" in result["html"]


def test_varella_with_the_reference_in_rows():
    result = report("matrixreport", MATRIX="735 154; 25 86", ROWS=1)
    assert result["counts"] == reference("varella_2002")["inputs"]["matrix"]
    assert_close(result["outputs"]["OVERALL_ACCURACY"], 0.821)
    assert round(result["estimates"]["omission"][0]["estimate"], 4) == 0.1732
    assert_close(result["estimates"]["largest_class_accuracy"]["estimate"], 0.889)
    assert "would score 88.9%" in result["html"]


def test_stehman_2014(tmp_path):
    case = reference("stehman_2014")
    sample = write_csv(tmp_path / "s.csv", **case["inputs"]["units"])
    result = report(
        "accuracyreport",
        SAMPLE=sample,
        STRATA_TABLE=areas_csv(tmp_path / "a.csv", case["inputs"]["stratum_pixels"]),
    )
    assert_matches(result["estimates"], case["computed"]["survey_no_fpc"])
    assert (
        round(result["estimates"]["users_accuracy"][1]["se"], 3) == case["published"]["users_accuracy_B_se"]
    )


@pytest.mark.parametrize("name", ["matrix_1", "matrix_2"])
def test_congalton_and_green(name):
    case = reference("congalton_green")
    result = report("matrixreport", MATRIX=case["inputs"][name])
    plain, expected = result["sample_counts"], case["computed"][name]["counts"]
    assert_close(
        [plain["kappa"]["estimate"], plain["kappa"]["se"] ** 2],
        [expected["kappa"], expected["kappa_variance"]],
    )
    assert_close(result["kappa_z"]["sample_counts"], expected["kappa_z"])
    for ours, theirs in (
        ("conditional_kappa", "conditional_kappa_users"),
        ("conditional_kappa_producers",) * 2,
    ):
        assert_close(parts(plain[ours]), expected[theirs])
        assert_close(parts(plain[ours], "se") ** 2, expected[f"{theirs}_variance"])


@pytest.mark.parametrize("name", ["matrix_sas", "matrix_five_classes"])
def test_weighted_kappa(name):
    case = reference("weighted_kappa")
    result = report("matrixreport", MATRIX=case["inputs"][name], ORDERED=True)
    for kind in ("linear", "quadratic"):
        figure, expected = result["sample_counts"][f"weighted_kappa_{kind}"], case["computed"][name][kind]
        assert_close([figure["estimate"], figure["se"]], [expected["kappa"], expected["se"]])
    assert "Weighted kappa, linear" in result["html"]


@pytest.mark.parametrize("name", ["stratified", "wundram"])
def test_pontius_components(name):
    case = reference("pontius_components")
    estimates = report(
        "matrixreport",
        MATRIX=case["inputs"][f"matrix_{name}"],
        AREAS=case["inputs"].get(f"mapped_area_{name}"),
    )["estimates"]
    ours = [
        estimates[key]["estimate"]
        for key in ("quantity_disagreement", "allocation_disagreement", "exchange", "shift")
    ]
    assert_close(
        ours, [case["computed"][name][key] for key in ("quantity", "allocation", "exchange", "shift")]
    )


@pytest.mark.parametrize("index", range(4))
def test_mcnemar(index, tmp_path):
    case = reference("mcnemar")
    counts = np.ravel(case["inputs"]["tables"][index])
    sample = write_csv(
        tmp_path / "s.csv",
        reference=[1] * counts.sum(),
        map=np.repeat([1, 1, 2, 2], counts),
        other=np.repeat([1, 2, 1, 2], counts),
    )
    test = report("comparemaps", SAMPLE=sample, SECOND_MAP_FIELD="other")["mcnemar"]
    for key in ("chi2", "p", "chi2_corrected", "p_corrected", "p_exact"):
        assert test[key] == pytest.approx(case["computed"]["results"][index][key], rel=1e-9)
