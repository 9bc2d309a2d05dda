"""Fire points by ring, and the scars that they miss."""

import numpy as np

from mapproof.metrics.rings import missed_by_size

from expected import assert_close


def test_the_missed_area_weighs_each_scar_by_its_size():
    everything, small, large = missed_by_size(
        np.array([2.0, 6, 200, 792]), np.array([2, 0, 1, 0]), [1500, 3000], 0.95
    )
    assert_close(everything.missed_area, [202 / 1000, 2 / 1000])
    assert_close(small.missed_area, [2 / 8, 2 / 8])
    assert_close(large.missed_area, [200 / 992, 0])
