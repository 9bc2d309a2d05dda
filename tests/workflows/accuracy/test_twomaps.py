"""Which of two maps is the better, and by how much."""

import numpy as np
import pytest

from expected import assert_close, parts
from helpers import report, write_csv

TRUTH = np.repeat([1, 2], [120, 80])
GOOD = np.where(np.arange(200) % 20 == 0, 3 - TRUTH, TRUTH)
POOR = np.where(np.arange(200) % 3 == 1, 3 - TRUTH, TRUTH)


def compared(first, second, folder):
    sample = write_csv(folder / "s.csv", reference=TRUTH, map=first, other=second)
    return report("comparemaps", SAMPLE=sample, SECOND_MAP_FIELD="other", DESIGN=1)


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (GOOD, POOR, "The first map is more accurate."),
        (POOR, GOOD, "The second map is more accurate."),
        (GOOD, np.where(np.arange(200) % 20 == 1, 3 - TRUTH, TRUTH), "This sample cannot tell"),
    ],
)
def test_the_better_map_is_named(first, second, verdict, tmp_path):
    assert f'<p class="answer">{verdict}' in compared(first, second, tmp_path)["html"]


def test_differences_in_f1_are_the_first_map_less_the_second(tmp_path):
    def f1(mapped, k):
        return 2 * np.sum((mapped == k) & (k == TRUTH)) / (np.sum(mapped == k) + np.sum(k == TRUTH))

    differences = parts(compared(GOOD, POOR, tmp_path)["f1_difference"])
    assert_close(differences, [f1(GOOD, k) - f1(POOR, k) for k in (1, 2)])
    assert (differences > 0.2).all()
